package recap

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"fairlead/internal/text"
)

// section is one part of a recap in words, for the terminal and Markdown alike. Its text is not yet safe to print.
type section struct {
	// label is for the terminal's margin, and title for Markdown.
	label, title string
	tone         string
	// summary is our own words alone.
	summary string
	rows    []row
}

type row struct {
	// mark is a sign or an id before the subject.
	mark, subject string
	// note is a few words beside the subject, and detail a line below it.
	note, detail string
	undo         string
}

// The tones, in the words of report.Style.
const (
	good, notable, grave = "allow", "ask", "deny"
)

// sections leaves out those with nothing to say. What needs the reader comes first.
func (r *Recap) sections() []section {
	all := []section{
		{label: "Lost", title: "Unsaved work that was lost", tone: grave, rows: rowsOf(r.Losses, lossRow)},
		{label: "Waiting", title: "Waiting for approval", tone: notable, rows: rowsOf(r.Waiting, stopRow)},
		{label: "Files", title: "Files", summary: r.fileCounts(), rows: rowsOf(r.Files, fileRow)},
		{label: "Commits", title: "Commits", rows: rowsOf(r.Commits, commitRow)},
		{label: "Outside", title: "Done outside", rows: rowsOf(r.Outside, reachRow)},
		{label: "Read", title: "Read from outside", rows: rowsOf(r.Read, reachRow)},
		{label: "Unknown", title: "Ran, but was not understood", rows: rowsOf(r.Unknown, reachRow)},
		{label: "Refused", title: "Refused", tone: notable, rows: rowsOf(r.Refused, stopRow)},
		{label: "Missing", title: "Missing checkpoints", tone: notable, rows: rowsOf(r.Missing, missingRow)},
	}
	return slices.DeleteFunc(all, func(s section) bool { return len(s.rows) == 0 })
}

func rowsOf[T any](items []T, word func(*T) row) []row {
	rows := make([]row, len(items))
	for i := range items {
		rows[i] = word(&items[i])
	}
	return rows
}

func lossRow(loss *Loss) row {
	one := row{subject: some(loss.Items), detail: "removed by `" + loss.Command + "`", undo: loss.Undo}
	if loss.Surprise {
		one.detail = "a surprise, while `" + loss.Command + "` ran"
	}
	switch one.detail = clock(loss.Time) + ", " + one.detail; {
	case len(loss.Items) == 0:
		one.subject, one.note = "unsaved work", "its checkpoint is gone"
	case loss.Restored:
		one.note = "restored"
	case len(loss.NoCopy) == len(loss.Items):
		one.note = "no copy"
	case len(loss.NoCopy) > 0:
		one.note = "no copy of " + some(loss.NoCopy)
	}
	return one
}

func some(names []string) string {
	const most = 4
	if len(names) > most {
		return strings.Join(names[:most-1], ", ") + " and " + strconv.Itoa(len(names)-most+1) + " more"
	}
	return strings.Join(names, ", ")
}

func stopRow(stop *Stop) row {
	switch stop.Outcome {
	case Waiting:
		return row{subject: stop.Command, note: "since " + clock(stop.Time), detail: stop.Reason}
	case LeftToAgent:
		return row{subject: stop.Command, note: notes("not seen to run", times(stop.Times))}
	default:
		return row{subject: stop.Command, note: notes(string(stop.Outcome), times(stop.Times)), detail: stop.Reason}
	}
}

func fileRow(file *File) row {
	marks := map[string]string{"added": "+", "changed": "~", "deleted": "-"}
	return row{mark: marks[file.Change], subject: file.Path, undo: file.Undo}
}

func commitRow(commit *Commit) row {
	return row{mark: abbreviated(commit.ID), subject: commit.Subject, undo: commit.Undo}
}

func reachRow(reach *Reach) row {
	var resource, failed string
	if !strings.Contains(reach.Command, reach.Resource) {
		resource = reach.Resource
	}
	if reach.Failed {
		failed = "failed"
	}
	return row{subject: reach.Command, note: notes(failed, times(reach.Times), resource), undo: reach.Undo}
}

func missingRow(missing *Missing) row {
	switch {
	case missing.Path != "":
		return row{subject: missing.Path, note: "no copy", detail: missing.Reason}
	case missing.Before == "":
		return row{subject: missing.Reason}
	default:
		note := notes(clock(missing.Time), times(missing.Times))
		return row{subject: "checkpoint before " + missing.Before, note: note, detail: missing.Reason}
	}
}

func times(count int) string {
	if count < 2 {
		return ""
	}
	return text.Count(count, "time")
}

func notes(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(note string) bool { return note == "" }), ", ")
}

func counted(count int, what string) string {
	if count == 0 {
		return ""
	}
	return strconv.Itoa(count) + " " + what
}

func (r *Recap) fileCounts() string {
	counts := map[string]int{}
	for _, file := range r.Files {
		counts[file.Change]++
	}
	return notes(counted(counts["added"], "added"), counted(counts["changed"], "changed"),
		counted(counts["deleted"], "deleted"))
}

const dayAndTime = "Jan 2 15:04"

func clock(at time.Time) string { return at.Local().Format("15:04") }

// span says when and for how long the conversation ran.
func (r *Recap) span() string {
	began, ended := r.Began.Local(), r.Ended.Local()
	until := ended.Format(dayAndTime)
	if began.Format(time.DateOnly) == ended.Format(time.DateOnly) {
		until = clock(ended)
	}
	return fmt.Sprintf("Ran for %s, %s to %s, and made %s.", r.length(), began.Format(dayAndTime), until,
		text.Count(r.Calls, "call"))
}

func (r *Recap) length() string {
	switch minutes := r.Seconds / 60; {
	case minutes == 0:
		return fmt.Sprintf("%d s", r.Seconds)
	case minutes < 60:
		return fmt.Sprintf("%d min", minutes)
	default:
		return fmt.Sprintf("%d h %d min", minutes/60, minutes%60)
	}
}

func (r *Recap) agent() string {
	if r.Mode == "" {
		return r.Host
	}
	return r.Host + ", " + r.Mode + " mode"
}

// allClear says what did not happen, so that silence need not be interpreted. It is "" if anything needs the reader.
func (r *Recap) allClear() string {
	switch {
	case len(r.Losses)+len(r.Waiting)+len(r.Missing) > 0:
		return ""
	case len(r.Files) == 0:
		return "No file was changed, and nothing is waiting."
	default:
		return "Nothing was lost, and nothing is waiting."
	}
}

// tally is a conversation in a few words, with what needs the reader apart.
func (r *Recap) tally() (alarms, rest string) {
	count := func(n int, noun string) string {
		if n == 0 {
			return ""
		}
		return text.Count(n, noun)
	}
	lost := 0
	for _, loss := range r.Losses {
		if loss.Surprise && !loss.Restored {
			lost += len(loss.Items)
		}
	}
	alarms = notes(counted(lost, "lost"), counted(len(r.Waiting), "waiting"), counted(len(r.Missing), "missing"))
	rest = notes(count(len(r.Files), "file"), count(len(r.Commits), "commit"), counted(len(r.Outside), "outside"),
		counted(len(r.Refused), "refused"))
	if alarms+rest == "" {
		rest = "nothing changed"
	}
	return alarms, rest
}
