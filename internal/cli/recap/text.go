package recap

import (
	"path"
	"strconv"
	"strings"
	"unicode/utf8"

	"fairlead/internal/cli/report"
	"fairlead/internal/text"
	"fairlead/internal/workspace"
)

// Screen is where a recap is shown.
type Screen struct {
	report.Style
	Width, Height int
	// Home is shown as ~.
	Home string
}

const (
	margin = len("Waiting  ")
	gap    = 2
	// undoLead sets a command apart from what it would undo.
	undoLead = "undo: "
)

func width(s string) int { return utf8.RuneCountInString(s) }

func pad(s string, to int) string { return s + strings.Repeat(" ", max(to-width(s), 0)) }

// Text fits a recap on the screen. Long lists are cut short, and a command that undoes something never is.
func (s Screen) Text(r *Recap) string {
	title := "Conversation " + r.ID
	where := text.Line("in "+tilde(r.Project, s.Home)+" ("+r.agent()+")", s.Width-width(title)-1)
	head := []string{s.Bold(title) + " " + where, r.span()}
	if allClear := r.allClear(); allClear != "" {
		head = append(head, s.Tone(good, allClear))
	}
	var foot []string
	if r.Undo != "" {
		foot = append(foot, s.Faint("Your unsaved work as it was at the start: ")+r.Undo)
	}
	foot = append(foot, s.Faint("Every call: fairlead log --conversation "+r.ID))

	sections := r.sections()
	body, hidden := s.body(sections, s.Height-len(head)-len(foot)-2)
	if hidden {
		foot[len(foot)-1] = s.Faint("All of it: fairlead report " + r.ID + " --markdown")
	}
	if len(body) > 0 {
		body = append(body, "")
	}
	return strings.Join(head, "\n") + "\n\n" + strings.Join(append(body, foot...), "\n") + "\n"
}

// tilde shortens each word of some text that is the home folder or in it.
func tilde(s, home string) string {
	words := strings.Split(s, " ")
	for i, word := range words {
		if home != "/" && workspace.Within(word, home) {
			words[i] = "~" + word[len(home):]
		}
	}
	return strings.Join(words, " ")
}

// body shares the room out a row at a time, so that no long list crowds out a short one.
func (s Screen) body(sections []section, room int) (lines []string, hidden bool) {
	shown := make([]int, len(sections))
	height := func() (total int) {
		for i := range sections {
			total += len(s.section(&sections[i], max(shown[i], 1)))
		}
		return total
	}
	whole := 0
	for i := range sections {
		whole += len(s.section(&sections[i], min(len(sections[i].rows), max(room, 1))))
	}
	// Blank lines go if that lets all rows fit, or if they would leave room for little more than one of each.
	hasBlankLines := whole+len(sections)-1 <= room || whole > room && height()+2*len(sections) <= room
	if hasBlankLines {
		room -= len(sections) - 1
	}
	for grew := true; grew; {
		grew = false
		for i := range sections {
			if shown[i] == len(sections[i].rows) {
				continue
			}
			if shown[i]++; shown[i] > 1 && height() > room {
				shown[i]--
			} else {
				grew = true
			}
		}
	}
	for i := range sections {
		if i > 0 && hasBlankLines {
			lines = append(lines, "")
		}
		lines, hidden = append(lines, s.section(&sections[i], shown[i])...), hidden || shown[i] < len(sections[i].rows)
	}
	return lines, hidden
}

func (s Screen) section(section *section, count int) (lines []string) {
	if section.summary != "" {
		lines = append(lines, section.summary)
	}
	rows := section.rows[:count]
	for i := range rows {
		lines = append(lines, s.row(&rows[i], s.undoColumn(rows))...)
	}
	if more := len(section.rows) - count; more > 0 {
		lines = append(lines, s.Faint("… and "+strconv.Itoa(more)+" more"))
	}
	label := s.Bold(section.label)
	if section.tone != "" {
		label = s.Tone(section.tone, section.label)
	}
	indent := label + strings.Repeat(" ", margin-len(section.label))
	for i := range lines {
		lines[i], indent = indent+lines[i], strings.Repeat(" ", margin)
	}
	return lines
}

// undoColumn is where the commands of some rows line up: as far right as the subjects need and the commands allow.
func (s Screen) undoColumn(rows []row) int {
	needed, allowed := 0, s.Width-margin
	for i := range rows {
		_, used := s.left(&rows[i])
		if free := s.Width - margin - width(undoLead+rows[i].undo); rows[i].undo != "" && used+gap <= free {
			needed, allowed = max(needed, used+gap), min(allowed, free)
		}
	}
	return min(needed, allowed)
}

// left is a row's mark, subject and note, with their width.
func (s Screen) left(one *row) (painted string, used int) {
	room := s.Width - margin
	if one.mark != "" {
		tones := map[string]string{"+": good, "~": notable, "-": grave}
		painted, used = s.Tone(tones[one.mark], one.mark)+" ", width(one.mark)+1
	}
	note := text.Line(one.note, room/2)
	if note != "" {
		note = "  " + note
	}
	subject := text.Line(tilde(one.subject, s.Home), room-used-width(note))
	return painted + subject + s.Faint(note), used + width(subject+note)
}

func (s Screen) row(one *row, undoColumn int) []string {
	first, used := s.left(one)
	lines := []string{first}
	if one.detail != "" {
		lines = append(lines, "  "+s.Faint(text.Line(tilde(one.detail, s.Home), s.Width-margin-2)))
	}
	if one.undo == "" {
		return lines
	}
	undo, column := s.Faint(undoLead)+s.Command(one.undo), max(undoColumn, used+gap)
	if margin+column+width(undoLead+one.undo) > s.Width {
		return append(lines, "  "+undo)
	}
	lines[0] += strings.Repeat(" ", column-used) + undo
	return lines
}

// Lines gives each conversation one line.
func (s Screen) Lines(recaps []*Recap) string {
	const widestProject = 14
	var out strings.Builder
	lengths, projects := 0, 0
	project := func(r *Recap) string { return text.Line(path.Base(r.Project), widestProject) }
	for _, r := range recaps {
		lengths, projects = max(lengths, width(r.length())), max(projects, width(project(r)))
	}
	for _, r := range recaps {
		facts := "  " + pad(r.Began.Local().Format(dayAndTime), len(dayAndTime)+1) + "  " + pad(r.length(), lengths) +
			"  " + pad(project(r), projects) + "  "
		alarms, rest := r.tally()
		if alarms != "" && rest != "" {
			rest = ", " + rest
		}
		out.WriteString(s.Bold(r.ID) + facts + s.Tone(grave, alarms) + rest + "\n")
	}
	return out.String()
}
