package report

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"fairlead/internal/text"
	"fairlead/internal/view/class"
)

const (
	commandColumn  = 50
	locationColumn = 60
)

// Documented is a command in a document. Its JSON form is public.
type Documented struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Command string `json:"command"`
	*Report
	// MissingTask names a task or script that the command needs and the project lacks.
	MissingTask string `json:"missing_task,omitempty"`
}

// Scan is what was found in some documents.
type Scan struct {
	Findings        []Documented
	Files, Silenced int
}

// Add takes one more finding. In a scan every finding has a reason, even one that would be allowed.
func (s *Scan) Add(d Documented) {
	d.Reason = cmp.Or(d.Reason, d.ClassReason)
	// The analysis is only needed to draw a tree, and would fill memory in a large scan.
	d.result = nil
	s.Findings = append(s.Findings, d)
}

func (d *Documented) missingNote() string {
	return "The task or script `" + text.Line(d.MissingTask, commandColumn) + "` is missing from the project."
}

func (d *Documented) location() string { return text.Neutral(d.File) + ":" + strconv.Itoa(d.Line) }

// why is the reason less the command, which has a column of its own.
func (d *Documented) why() string {
	why := d.ClassReason
	if d.MissingTask != "" && d.Class == class.Unknown.String() {
		return d.missingNote()
	}
	if rest, ok := strings.CutPrefix(why, "`"+text.Line(d.Command, pageWidth)+"`"); ok {
		why = strings.TrimLeft(rest, ", >")
	}
	why = strings.TrimSuffix(strings.TrimPrefix(why, "It "), ".")
	if len(d.Concerns) > 0 {
		why += " (" + strings.Join(d.Concerns, ", ") + ")"
	}
	if d.MissingTask != "" {
		why += ". " + d.missingNote()
	}
	return text.Neutral(why)
}

// Table is a row for each finding, and a summary.
func (s *Scan) Table(style Style) string {
	locationWidth, commandWidth := len("WHERE"), len("COMMAND")
	for i := range s.Findings {
		locationWidth = max(locationWidth, min(locationColumn, utf8.RuneCountInString(s.Findings[i].location())))
		commandWidth = max(commandWidth, utf8.RuneCountInString(text.Line(s.Findings[i].Command, commandColumn)))
	}
	var out strings.Builder
	row := func(location, className, confidence, command, why string) {
		fmt.Fprintf(&out, "%-*s  %s  %-4s  %-*s  %s\n", locationWidth, location,
			style.Tone(className, fmt.Sprintf("%-11s", className)), confidence, commandWidth, command, style.Faint(why))
	}
	if len(s.Findings) > 0 {
		row("WHERE", "CLASS", "CONF", "COMMAND", "REASON")
	}
	for i := range s.Findings {
		d := &s.Findings[i]
		row(d.location(), d.Class, fmt.Sprintf("%.2f", d.Confidence), text.Line(d.Command, commandColumn), d.why())
	}
	if len(s.Findings) > 0 {
		out.WriteByte('\n')
	}
	return out.String() + s.summary() + "\n"
}

func (s *Scan) summary() string {
	counts, missing := map[string]int{}, 0
	for i := range s.Findings {
		counts[s.Findings[i].Class]++
		if s.Findings[i].MissingTask != "" {
			missing++
		}
	}
	var tally []string
	for _, c := range class.All() {
		if count := counts[c.String()]; count > 0 {
			tally = append(tally, fmt.Sprint(count, " ", c))
		}
	}
	summary := text.Count(len(s.Findings), "command") + " in " + text.Count(s.Files, "file")
	if len(tally) > 0 {
		summary += ": " + strings.Join(tally, ", ")
	}
	if missing > 0 {
		summary += ". " + text.Count(missing, "missing task")
	}
	if s.Silenced > 0 {
		summary += fmt.Sprintf(". %d silenced", s.Silenced)
	}
	return summary + "."
}
