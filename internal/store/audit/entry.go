// Package audit keeps the log of decisions: JSON lines, described in docs/reference/log.md.
package audit

import (
	"cmp"
	"time"

	"fairlead/internal/effect"
	"fairlead/internal/text"
	"fairlead/internal/text/redact"
	"fairlead/internal/text/wire"
)

const (
	version    = 1
	timeLayout = "2006-01-02T15:04:05.000Z"

	// The most characters that are kept of a command or reason, and of any other field.
	longField  = 2000
	shortField = 400
)

// Entry is one decision.
type Entry struct {
	Time               time.Time
	Host, Conversation string
	// CallID is the host's id for the call or, if it has none, a digest of the call.
	CallID          string
	Mode, Tool, Dir string
	// At most one of Command, Path, URL and Query is set.
	Command, Path, URL, Query string

	// Decision is the verdict. Answer is what the host was told, which may be "silent".
	Decision, Answer string
	Rule, Reason     string
	Taint            string
	ParseFailed      bool
	// Unattended says that nobody was there to answer a prompt.
	Unattended bool
	Watched    Watched
	// Details add further members, such as a risk or a judge's opinion. They must redact their own text.
	Details []func(*wire.Writer)

	resources []touched

	// The rest is filled in by [Log.Read].

	// Truncated and Redacted say that the subject is not the text that was judged.
	Truncated, Redacted bool
	// Ran says that the call went on to run although the verdict was not allow.
	Ran bool
	// Run is what came of the call, or nil.
	Run *Run
	// SnapshotMissing says why its checkpoint, or a part of it, could not be taken.
	SnapshotMissing string
	// Line is the entry as it is stored.
	Line string
}

// SetCall fills in the tool, the directory and the subject.
func (e *Entry) SetCall(call *effect.Call) {
	e.Tool, e.Dir = call.Tool, call.Dir
	switch subject := call.Subject(); {
	case call.Kind.RunsCommands():
		e.Command = subject
	case len(call.Files) > 0:
		e.Path = subject
	case len(call.URLs) > 0:
		e.URL = subject
	default:
		e.Query = subject
	}
}

// Subject is the command, path, address or query.
func (e *Entry) Subject() string { return cmp.Or(e.Command, e.Path, e.URL, e.Query) }

func (e *Entry) encode() []byte {
	var w wire.Writer
	w.Int("version", version)
	w.String("time", e.Time.UTC().Format(timeLayout))
	w.String("host", e.Host)
	w.String("conversation", short(e.Conversation))
	w.String("call_id", short(e.CallID))
	w.String("mode", short(e.Mode))
	w.String("tool", short(e.Tool))
	w.String("cwd", short(e.Dir))
	writeSubject(&w, "command", e.Command)
	writeSubject(&w, "path", e.Path)
	writeSubject(&w, "url", e.URL)
	writeSubject(&w, "query", e.Query)
	w.String("decision", e.Decision)
	w.String("answer", e.Answer)
	w.String("rule", short(e.Rule))
	reason, _, _ := fitToKeep(e.Reason)
	w.String("reason", reason)
	w.String("taint", e.Taint)
	w.Bool("parse_failed", e.ParseFailed)
	w.Flag("unattended", e.Unattended)
	e.writeResources(&w)
	writeVersions(&w, "files", e.Watched.Files)
	writeVersions(&w, "reflogs", e.Watched.Reflogs)
	for _, add := range e.Details {
		add(&w)
	}
	return w.Line()
}

func short(s string) string { return text.Truncate(s, shortField) }

func writeSubject(w *wire.Writer, name, subject string) {
	kept, truncated, redacted := fitToKeep(subject)
	w.String(name, kept)
	w.Flag("truncated", truncated)
	w.Flag("redacted", redacted)
}

// fitToKeep redacts before it truncates, since half a credential no longer has the shape of one.
func fitToKeep(s string) (kept string, truncated, redacted bool) {
	clean := redact.Text(s)
	kept = text.Truncate(clean, longField)
	return kept, kept != clean, clean != s
}

func decode(line string) (Entry, bool) {
	row, err := wire.Parse(line)
	when, timeErr := time.Parse(time.RFC3339, row.String("time"))
	return Entry{
		Time: when, Host: row.String("host"), Conversation: row.String("conversation"), CallID: row.String("call_id"),
		Mode: row.String("mode"), Tool: row.String("tool"), Dir: row.String("cwd"),
		Command: row.String("command"), Path: row.String("path"), URL: row.String("url"), Query: row.String("query"),
		Decision: row.String("decision"), Answer: row.String("answer"), Rule: row.String("rule"), Reason: row.String("reason"),
		Taint: row.String("taint"), ParseFailed: row.Bool("parse_failed"), Unattended: row.Bool("unattended"),
		Watched:         Watched{readVersions(row, "files"), readVersions(row, "reflogs")},
		SnapshotMissing: row.String("snapshot_missing"),
		Truncated:       row.Bool("truncated"), Redacted: row.Bool("redacted"), Line: line,
	}, err == nil && timeErr == nil
}
