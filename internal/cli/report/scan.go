package report

import (
	"cmp"
	"fmt"
	"slices"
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

// Missing is the one kind of finding that is no class.
const Missing = "missing"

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
	// Baselined counts the findings that were left out because the baseline has them.
	Baselined int
}

// Add takes one more finding. In a scan every finding has a reason, even one that would be allowed.
func (s *Scan) Add(d Documented) {
	d.Reason = cmp.Or(d.Reason, d.ClassReason)
	// The analysis is only needed to draw a tree, and would fill memory in a large scan.
	d.result = nil
	s.Findings = append(s.Findings, d)
}

// IsFinding reports whether the command calls for a maintainer's decision.
func (d *Documented) IsFinding() bool {
	return d.Class == class.Dangerous.String() || d.MissingTask != ""
}

// label is the one word that matters most about the command.
func (d *Documented) label() string {
	if d.MissingTask != "" && d.Class != class.Dangerous.String() {
		return Missing
	}
	return d.Class
}

func (d *Documented) missingNote() string {
	return "The task or script `" + text.Line(d.MissingTask, commandColumn) + "` is missing from the project."
}

func (d *Documented) location() string { return text.Neutral(d.File) + ":" + strconv.Itoa(d.Line) }

// why is the reason less the command, which has a column of its own.
func (d *Documented) why() string {
	why := d.ClassReason
	if d.label() == Missing {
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

// labels are in the order in which they deserve a look.
func labels() []string {
	return []string{
		class.Dangerous.String(), Missing, class.Conditional.String(), class.Unknown.String(),
		class.Safe.String(), class.Skip.String(),
	}
}

// Table is a row for each command that is listed, the gravest first, and a summary of them all.
func (s *Scan) Table(style Style, listed func(*Documented) bool) string {
	var rows []*Documented
	locationWidth, commandWidth := len("WHERE"), len("COMMAND")
	for i := range s.Findings {
		if d := &s.Findings[i]; listed(d) {
			rows = append(rows, d)
			locationWidth = max(locationWidth, min(locationColumn, utf8.RuneCountInString(d.location())))
			commandWidth = max(commandWidth, utf8.RuneCountInString(text.Line(d.Command, commandColumn)))
		}
	}
	if len(rows) == 0 {
		return s.summary() + "\n"
	}
	order := labels()
	slices.SortStableFunc(rows, func(a, b *Documented) int {
		return slices.Index(order, a.label()) - slices.Index(order, b.label())
	})
	var out strings.Builder
	row := func(location, label, command, why string) {
		fmt.Fprintf(&out, "%-*s  %s  %-*s  %s\n", locationWidth, location,
			style.Tone(label, fmt.Sprintf("%-11s", label)), commandWidth, command, style.Faint(why))
	}
	row("WHERE", "FINDING", "COMMAND", "REASON")
	for _, d := range rows {
		row(d.location(), d.label(), text.Line(d.Command, commandColumn), d.why())
	}
	return out.String() + "\n" + s.summary() + "\n"
}

func (s *Scan) summary() string {
	counts := map[string]int{}
	for i := range s.Findings {
		counts[s.Findings[i].label()]++
	}
	var tally []string
	for _, label := range labels() {
		if counts[label] > 0 {
			tally = append(tally, fmt.Sprint(counts[label], " ", label))
		}
	}
	summary := text.Count(len(s.Findings), "command") + " in " + text.Count(s.Files, "file")
	if len(tally) > 0 {
		summary += ": " + strings.Join(tally, ", ")
	}
	if s.Silenced > 0 {
		summary += fmt.Sprintf(". %d more silenced", s.Silenced)
	}
	if s.Baselined > 0 {
		summary += fmt.Sprintf(". %d more in the baseline", s.Baselined)
	}
	return summary + "."
}
