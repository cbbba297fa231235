// Package learn looks back over a person's own use: it judges past commands
// again, suggests entries for the asks that were approved, and turns the log into tests.
package learn

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"fairlead/internal/effect"
	"fairlead/internal/host"
	"fairlead/internal/host/all"
	"fairlead/internal/store/audit"
	"fairlead/internal/workspace"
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

// conversation is the calls of one conversation, and of its subagents.
type conversation struct {
	host  host.Host
	calls []*pastCall
}

type conversationID struct{ host, id string }

type pastCall struct {
	host.PastCall
	unattended bool
	// counts is false for a call that is too old, or that a fork repeats. Such a call still leaves its marks.
	counts bool
}

// Past gathers what agents have tried to do: each conversation's calls, and each distinct command with a count.
type Past struct {
	// Since leaves out what is older. Dir stands in for a working directory that was not recorded.
	Since time.Time
	Dir   string
	// System is the one that the agents ran on.
	System workspace.OS

	// Skipped counts log entries that were truncated or redacted, and Damaged its lines that could not be read.
	Skipped, Damaged int

	commands []Command
	counts   map[Command]int

	conversations []*conversation
	byID          map[conversationID]*conversation
	// firstIn gives the conversation in which each call was first seen.
	firstIn map[string]string
}

func (p *Past) add(h host.Host, call *pastCall) {
	if p.counts == nil {
		p.counts, p.byID = map[Command]int{}, map[conversationID]*conversation{}
	}
	c := &call.Call
	c.Dir = cmp.Or(c.Dir, c.StartDir, p.Dir)
	c.StartDir = cmp.Or(c.StartDir, c.Dir)
	id := conversationID{h.Name(), call.Conversation}
	if p.byID[id] == nil {
		p.byID[id] = &conversation{host: h}
		p.conversations = append(p.conversations, p.byID[id])
	}
	p.byID[id].calls = append(p.byID[id].calls, call)
	if call.counts && c.Kind.RunsCommands() && c.Command != "" {
		command := Command{c.Tool, c.Kind, c.Command, c.Dir, c.StartDir}
		if p.counts[command] == 0 {
			p.commands = append(p.commands, command)
		}
		p.counts[command]++
	}
}

// Distinct is how many different commands have been gathered.
func (p *Past) Distinct() int { return len(p.commands) }

// Calls is how many calls there are to play.
func (p *Past) Calls() (count int) {
	for _, c := range p.conversations {
		count += len(c.calls)
	}
	return count
}

// Transcriber is a host whose transcripts can be read.
type Transcriber interface {
	host.Host
	host.TranscriptReader
}

// AddTranscript gathers a transcript's calls, and says how many it held. Those that a fork repeats count once.
func (p *Past) AddTranscript(h Transcriber, path string) (count int, err error) {
	if p.firstIn == nil {
		p.firstIn = map[string]string{}
	}
	var calls []*pastCall
	err = h.Calls(p.System, path, func(past host.PastCall) {
		past.Conversation = cmp.Or(past.Conversation, path)
		calls = append(calls, &pastCall{PastCall: past, counts: past.Time.IsZero() || !past.Time.Before(p.Since)})
	})
	for _, call := range calls {
		// Some hosts number their calls afresh in each conversation, so an id alone is not enough.
		identity := fmt.Sprint(call.ID, call.Time.UnixMilli(), call.Call.Subject())
		first, isRepeat := p.firstIn[identity]
		if isRepeat && call.ID != "" {
			// A copied row may still name the conversation that it was copied from.
			if call.Conversation, call.counts = calls[len(calls)-1].Conversation, false; call.Conversation == first {
				continue
			}
		} else {
			p.firstIn[identity] = call.Conversation
		}
		p.add(h, call)
	}
	return len(calls), err
}

// AddLog gathers the commands and fetches in the audit log, of one host or of all. It holds too little of other calls.
func (p *Past) AddLog(log *audit.Log, hostName string) (err error) {
	var entries []*audit.Entry
	p.Damaged, err = log.Read(func(entry *audit.Entry) bool {
		switch isOld := entry.Time.Before(p.Since); {
		case isOld, hostName != "" && entry.Host != hostName, entry.Command == "" && entry.URL == "":
		case entry.Command != "" && (entry.Truncated || entry.Redacted):
			p.Skipped++
		default:
			entries = append(entries, entry)
		}
		return true
	})
	for _, entry := range slices.Backward(entries) {
		past := host.PastCall{Call: callOf(entry), Conversation: entry.Conversation, Mode: entry.Mode, Time: entry.Time}
		if entry.Decision != "allow" && !entry.Ran {
			past.Outcome = host.Rejected
		}
		h := cmp.Or(all.Find(entry.Host), all.Find("claude"))
		p.add(h, &pastCall{PastCall: past, unattended: entry.Unattended, counts: true})
	}
	return err
}

func callOf(entry *audit.Entry) effect.Call {
	if entry.Command == "" {
		return effect.Call{Tool: entry.Tool, Kind: effect.WebFetch, URLs: []string{entry.URL}, Dir: entry.Dir}
	}
	return effect.Call{Tool: entry.Tool, Kind: kindOf(entry), Command: entry.Command, Dir: entry.Dir}
}

func kindOf(entry *audit.Entry) effect.CallKind {
	if strings.EqualFold(entry.Tool, "PowerShell") {
		return effect.PowerShell
	}
	return effect.Shell
}
