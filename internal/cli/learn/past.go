// Package learn looks back over a person's own use: it judges past commands
// again, suggests entries for the asks that were approved, and turns the log into tests.
package learn

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"fairlead/internal/effect"
	"fairlead/internal/host"
	"fairlead/internal/store/audit"
)

// Command is one command line, with all else that its verdict depends on.
type Command struct {
	Tool          string
	Kind          effect.CallKind
	Text          string
	Dir, StartDir string
}

func (c Command) call() *effect.Call {
	return &effect.Call{Tool: c.Tool, Kind: c.Kind, Command: c.Text, Dir: c.Dir, StartDir: c.StartDir}
}

// Past gathers the commands that agents have tried to run. Each distinct one is kept once, with a count.
type Past struct {
	// Since leaves out what is older. Dir stands in for a working directory that was not recorded.
	Since time.Time
	Dir   string

	// Skipped counts log entries that were truncated or redacted, and Damaged its lines that could not be read.
	Skipped, Damaged int

	commands []Command
	counts   map[Command]int
	seen     map[string]bool
}

func (p *Past) add(call *effect.Call) {
	if p.counts == nil {
		p.counts = map[Command]int{}
	}
	dir := cmp.Or(call.Dir, call.StartDir, p.Dir)
	command := Command{call.Tool, call.Kind, call.Command, dir, cmp.Or(call.StartDir, dir)}
	if p.counts[command] == 0 {
		p.commands = append(p.commands, command)
	}
	p.counts[command]++
}

// Distinct is how many different commands have been gathered.
func (p *Past) Distinct() int { return len(p.commands) }

// AddTranscript gathers a transcript's commands, less those that a fork repeats. It says how many calls the file held.
func (p *Past) AddTranscript(transcriptReader host.TranscriptReader, path string) (calls int, err error) {
	if p.seen == nil {
		p.seen = map[string]bool{}
	}
	err = transcriptReader.Calls(path, func(past host.PastCall) {
		calls++
		tooOld := !past.Time.IsZero() && past.Time.Before(p.Since)
		if tooOld || !past.Call.Kind.RunsCommands() || past.Call.Command == "" {
			return
		}
		// Some hosts number their calls afresh in each conversation, so an id alone is not enough.
		identity := fmt.Sprint(past.ID, past.Time.UnixMilli(), past.Call.Command)
		if past.ID == "" || !p.seen[identity] {
			p.seen[identity] = true
			p.add(&past.Call)
		}
	})
	return calls, err
}

// AddLog gathers the commands in the audit log, of one host or of all.
func (p *Past) AddLog(log *audit.Log, hostName string) (err error) {
	p.Damaged, err = log.Read(func(entry *audit.Entry) bool {
		switch {
		case entry.Command == "", entry.Time.Before(p.Since), hostName != "" && entry.Host != hostName:
		case entry.Truncated || entry.Redacted:
			p.Skipped++
		default:
			p.add(&effect.Call{Tool: entry.Tool, Kind: kindOf(entry), Command: entry.Command, Dir: entry.Dir})
		}
		return true
	})
	return err
}

func kindOf(entry *audit.Entry) effect.CallKind {
	if strings.EqualFold(entry.Tool, "PowerShell") {
		return effect.PowerShell
	}
	return effect.Shell
}
