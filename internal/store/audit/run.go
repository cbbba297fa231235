package audit

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"fairlead/internal/text/redact"
	"fairlead/internal/text/wire"
)

// Run is what came of a call. There is none for a call that only read on this machine and met no objection.
type Run struct {
	// Began is when the call was judged, if that is known, and Time when it returned.
	Began, Time          time.Time
	Conversation, CallID string
	// Journal is the key of the conversation's journal, which its subagents share.
	Journal string
	// Routine says that nothing had objected to the call.
	Routine   bool
	Failed    bool
	Files     []FileChange
	Commits   []Commit
	Crossings []Crossing
}

// Fate is what a call did to a file. The words are stored.
type Fate string

// The fates.
const (
	Added   Fate = "added"
	Changed Fate = "changed"
	Deleted Fate = "deleted"
	// Reverted is back at a version that git had.
	Reverted Fate = "reverted"
)

// FileChange is a file that was different after a call.
type FileChange struct {
	// Path ends in a slash for a folder that came or went as a whole.
	Path string
	Fate Fate
	// Stamp is of the file as the call left it.
	Stamp Stamp
	// Named says that the call named the file. Otherwise it only changed while the call ran.
	Named bool
}

// Commit is one that was made while a call ran.
type Commit struct {
	// Tree is the root of the working tree.
	Tree, ID, Subject string
	// Amends is the id of the commit that it replaces, or "".
	Amends string
	Merge  bool
	// Named says that the call was seen to run git.
	Named bool
}

// Way is how a call reached past the project. The words are stored.
type Way string

// The ways.
const (
	Reads Way = "reads"
	Acts  Way = "acts"
	// Unknown is a program that is not understood, and so could have done either.
	Unknown Way = "unknown"
)

// Crossing is a part of a call that reached past the project.
type Crossing struct {
	Way Way
	// What is the command, or the tool with its subject. Resource is what it reached, if that is known.
	What, Resource string
}

// Stamp tells one version of a file from the next. Its zero value stands for no file.
type Stamp struct {
	Size int64
	// Modified counts nanoseconds since 1970.
	Modified int64
}

// FolderStamp stands for any folder.
var FolderStamp = Stamp{Size: -1}

func (s Stamp) String() string {
	if s == (Stamp{}) {
		return ""
	}
	return strconv.FormatInt(s.Size, 10) + "@" + strconv.FormatInt(s.Modified, 10)
}

func parseStamp(text string) (s Stamp) {
	size, modified, _ := strings.Cut(text, "@")
	s.Size, _ = strconv.ParseInt(size, 10, 64)
	s.Modified, _ = strconv.ParseInt(modified, 10, 64)
	return s
}

// WriteRun records a call that has run, with its credentials redacted.
func (l *Log) WriteRun(run *Run) error {
	var w wire.Writer
	w.Int("version", version)
	w.String("time", run.Time.UTC().Format(timeLayout))
	w.String("conversation", short(run.Conversation))
	w.String("call_id", short(run.CallID))
	w.String("journal", run.Journal)
	if !run.Began.IsZero() {
		w.String("began", run.Began.UTC().Format(timeLayout))
	}
	w.Flag("routine", run.Routine)
	w.Flag("failed", run.Failed)
	w.Objects("files", len(run.Files), func(i int) {
		file := &run.Files[i]
		w.String("path", redact.Text(file.Path))
		w.String("fate", string(file.Fate))
		w.String("stamp", file.Stamp.String())
		w.Flag("named", file.Named)
	})
	w.Objects("commits", len(run.Commits), func(i int) {
		commit := &run.Commits[i]
		w.String("tree", redact.Text(commit.Tree))
		w.String("id", commit.ID)
		w.String("subject", short(redact.Text(commit.Subject)))
		w.String("amends", commit.Amends)
		w.Flag("merge", commit.Merge)
		w.Flag("named", commit.Named)
	})
	w.Objects("crossings", len(run.Crossings), func(i int) {
		crossing := &run.Crossings[i]
		w.String("way", string(crossing.Way))
		w.String("what", short(redact.Text(crossing.What)))
		w.String("resource", short(redact.Text(crossing.Resource)))
	})
	return l.runs.append(w.Line())
}

func decodeRun(line string) (*Run, bool) {
	row, err := wire.Parse(line)
	when, timeErr := time.Parse(time.RFC3339, row.String("time"))
	run := &Run{
		Time: when, Conversation: row.String("conversation"), CallID: row.String("call_id"),
		Journal: row.String("journal"), Routine: row.Bool("routine"), Failed: row.Bool("failed"),
	}
	run.Began, _ = time.Parse(time.RFC3339, row.String("began"))
	for _, o := range row.Objects("files") {
		run.Files = append(run.Files, FileChange{
			Path: o.String("path"), Fate: Fate(o.String("fate")), Stamp: parseStamp(o.String("stamp")),
			Named: o.Bool("named"),
		})
	}
	for _, o := range row.Objects("commits") {
		run.Commits = append(run.Commits, Commit{
			Tree: o.String("tree"), ID: o.String("id"), Subject: o.String("subject"), Amends: o.String("amends"),
			Merge: o.Bool("merge"), Named: o.Bool("named"),
		})
	}
	for _, o := range row.Objects("crossings") {
		run.Crossings = append(run.Crossings, Crossing{Way(o.String("way")), o.String("what"), o.String("resource")})
	}
	return run, err == nil && timeErr == nil
}

// disorder is how much later than its time a line can be written, which is within a hook's own deadline.
const disorder = time.Minute

// Unbounded is the limit of a reader that can take its time.
const Unbounded = math.MaxInt

// Runs lists the runs of all conversations since a time, oldest first, from at most the latest limit bytes.
// A file or commit that one conversation only saw appear, and another named, is left to the one that named it.
func (l *Log) Runs(since time.Time, limit int) (runs []*Run) {
	_ = l.runs.backward(func(line string) bool {
		run, ok := decodeRun(line)
		if ok && run.Time.After(since) {
			runs = append(runs, run)
		}
		limit -= len(line)
		return limit > 0 && (!ok || run.Time.Add(disorder).After(since))
	})
	slices.Reverse(runs)
	slices.SortStableFunc(runs, func(a, b *Run) int { return a.Time.Compare(b.Time) })
	credit(runs)
	return runs
}

// Version is one state of a file.
type Version struct {
	Path  string
	Stamp Stamp
}

// Version is the state in which the call left the file.
func (f *FileChange) Version() Version { return Version{f.Path, f.Stamp} }

func credit(runs []*Run) {
	writers, committers := map[Version]string{}, map[string]string{}
	for _, run := range runs {
		for _, file := range run.Files {
			if file.Named {
				writers[file.Version()] = run.Journal
			}
		}
		for _, commit := range run.Commits {
			if commit.Named {
				committers[commit.ID] = run.Journal
			}
		}
	}
	for _, run := range runs {
		isAnother := func(journal string) bool { return journal != "" && journal != run.Journal }
		run.Files = slices.DeleteFunc(run.Files, func(file FileChange) bool {
			return !file.Named && isAnother(writers[file.Version()])
		})
		run.Commits = slices.DeleteFunc(run.Commits, func(commit Commit) bool {
			return !commit.Named && isAnother(committers[commit.ID])
		})
	}
}
