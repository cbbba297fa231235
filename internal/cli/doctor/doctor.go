// Package doctor proves that the hook is live, and says how to mend what is not.
package doctor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"fairlead/internal/analyze/place"
	"fairlead/internal/config"
	"fairlead/internal/host/setup"
	"fairlead/internal/judge"
	"fairlead/internal/store/audit"
	"fairlead/internal/store/state"
	"fairlead/internal/text"
	"fairlead/internal/workspace/disk"
	"fairlead/internal/workspace/xdg"
)

// Status is the outcome of a check.
type Status string

// The outcomes. A note is worth knowing, but leaves the hook live. Unsure is for what may keep it from running.
const (
	Passed Status = "ok"
	Noted  Status = "note"
	Unsure Status = "unsure"
	Failed Status = "fail"
)

// Check is one finding. Its JSON form is public.
type Check struct {
	Status Status `json:"status"`
	What   string `json:"what"`
	Fix    string `json:"fix,omitempty"`
}

// Section is the findings about one agent, or about fairlead itself. Its JSON form is public.
type Section struct {
	// Host is empty for fairlead itself.
	Host   string  `json:"host,omitempty"`
	Title  string  `json:"title"`
	Checks []Check `json:"checks"`
}

// Has reports whether any check came to a status.
func (s *Section) Has(status Status) bool {
	return slices.ContainsFunc(s.Checks, func(check Check) bool { return check.Status == status })
}

// Report is all that was found. Its JSON form is public.
type Report struct {
	// Live says that no check failed, and that none is unsure.
	Live     bool      `json:"live"`
	Problems int       `json:"problems"`
	Sections []Section `json:"sections"`
}

func reportOn(sections []Section) Report {
	report := Report{Live: true, Sections: sections}
	for _, section := range sections {
		report.Live = report.Live && !section.Has(Failed) && !section.Has(Unsure)
		for _, check := range section.Checks {
			if check.Status == Failed {
				report.Problems++
			}
		}
	}
	return report
}

func (s *Section) pass(what string) { s.Checks = append(s.Checks, Check{Passed, what, ""}) }

func (s *Section) note(what, fix string) { s.Checks = append(s.Checks, Check{Noted, what, fix}) }

func (s *Section) fail(what, fix string) { s.Checks = append(s.Checks, Check{Failed, what, fix}) }

// Examine checks each agent, and then what they share.
func Examine(ctx context.Context, m setup.Machine, ws *disk.Disk, agents []*setup.Agent) Report {
	cfg := config.Load(ws, config.Options{StartDir: filepath.ToSlash(m.Dir)})
	log := audit.Open(ws, cfg.Log)
	var sections []Section
	for _, agent := range agents {
		e := examination{Section: Section{Host: agent.Name, Title: agent.Title}, machine: m, agent: agent}
		var last time.Time
		if e.run(ctx) {
			last = e.lastCalled(log)
		}
		e.unreadEvent(ws, last)
		sections = append(sections, e.Section)
	}
	own := Section{Title: "fairlead"}
	own.configuration(cfg)
	own.storage(xdg.StateDir(ws), log.Path())
	own.git(ctx, ws, filepath.ToSlash(m.Dir))
	own.judge(ctx, cfg.Judge, m.Getenv)
	return reportOn(append(sections, own))
}

func (e *examination) lastCalled(log *audit.Log) (last time.Time) {
	_, err := log.Read(func(entry *audit.Entry) bool {
		if entry.Host == e.agent.Name && entry.Conversation != probeConversation {
			last = entry.Time
		}
		return last.IsZero()
	})
	switch {
	case !last.IsZero():
		e.pass(fmt.Sprintf("last called %s (%s)", last.Local().Format("2006-01-02 15:04"), text.Ago(time.Since(last))))
	case err != nil:
		e.note("cannot tell when it was last called: "+err.Error(), "")
	default:
		e.note("never called so far; have the agent run a command, then look again", "")
	}
	return last
}

func (s *Section) configuration(cfg *config.Config) {
	for _, problem := range cfg.Problems {
		s.fail("configuration: "+problem.Error(), "Correct the file. Until then it is ignored, and all but reading asks.")
	}
	for _, warning := range cfg.Warnings {
		s.note("configuration: "+warning.Error(), "Correct or remove the entry, which has no effect.")
	}
	if cfg.Mistakes() == nil {
		s.pass("the configuration is valid (" + text.Count(len(cfg.Files), "file") + ")")
	}
	if withheld := cfg.Withheld(); len(withheld) > 0 {
		s.note("the project's file is not trusted, which holds back "+text.Count(len(withheld), "setting"), "Review it with `fairlead trust`.")
	}
}

func (s *Section) storage(stateDir, logPath string) {
	const ownerOnly = 0o077
	if err := tryWriting(stateDir); err != nil {
		s.fail("the state folder is not writable: "+err.Error(), "Make "+stateDir+" a folder of your own, or point XDG_STATE_HOME elsewhere.")
		return
	}
	s.pass("the state folder is writable: " + stateDir)
	if info, err := os.Stat(stateDir); err == nil && info.Mode()&ownerOnly != 0 && filepath.Separator == '/' {
		s.note("other users can look into the state folder", "Run `chmod 700 "+setup.ShellQuote(stateDir)+"`.")
	}
	if err := tryAppending(logPath); err != nil {
		s.fail("the log is not writable: "+err.Error(), "Make "+logPath+" a file of your own, or set log.path.")
	}
}

func (s *Section) git(ctx context.Context, ws *disk.Disk, dir string) {
	const consequence = " Until then no file counts as recoverable, so deleting or overwriting one asks."
	root := place.Repository(ws, dir)
	version, err := ws.GitVersion(ctx, cmp.Or(root, place.ProjectRoot(ws, dir), os.TempDir()))
	if err != nil {
		s.fail(err.Error(), "Install a current git."+consequence)
		return
	}
	s.pass(version + " is new enough")
	if root == "" {
		return
	}
	if _, err := ws.Changes(root, []string{root + "/.gitignore"}); err != nil {
		s.note("git cannot read this repository: "+err.Error(), "If another user owns it, list it under git's safe.directory."+consequence)
	}
}

func tryWriting(dir string) error {
	if dir == "" {
		return errors.New("there is no home folder")
	}
	if err := os.MkdirAll(dir, state.DirMode); err != nil {
		return err
	}
	file, err := os.CreateTemp(dir, ".doctor")
	if err != nil {
		return err
	}
	_, err = file.WriteString("A full disk refuses this.")
	return errors.Join(err, file.Close(), os.Remove(file.Name()))
}

func tryAppending(path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return tryWriting(filepath.Dir(path))
	case !info.Mode().IsRegular():
		return errors.New("it is not a regular file")
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	return file.Close()
}

func (s *Section) judge(ctx context.Context, settings config.Judge, getenv func(string) string) {
	if settings.Provider == "" {
		s.pass("no judge is configured, and none is needed")
		return
	}
	report, err := (&judge.Judge{Config: settings, Getenv: getenv}).Probe(ctx)
	if err != nil {
		s.fail("the judge does not answer: "+err.Error(),
			"Check the judge: section, and that its server is up and its key is in the agent's environment. Until then llm_fallback ("+settings.Fallback+") applies.")
		return
	}
	s.pass(fmt.Sprintf("the judge answers (%s, %s)", settings.Provider, report.Latency.Round(time.Millisecond)))
}
