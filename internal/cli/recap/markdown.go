package recap

import (
	"fmt"
	"path"
	"strings"

	"fairlead/internal/text"
)

// Markdown is the whole of a recap, for a pull request. Home is shown as ~.
func Markdown(r *Recap, home string) string {
	var out strings.Builder
	fmt.Fprintf(&out, "## Conversation %s (%s)\n\n%s\n", r.ID, code(r.agent()), spaced(r.span(), r.allClear()))
	for _, section := range r.sections() {
		fmt.Fprintf(&out, "\n### %s\n\n", section.title)
		if section.summary != "" {
			out.WriteString(section.summary + ".\n\n")
		}
		for _, one := range section.rows {
			out.WriteString(markdownRow(&one, home))
		}
	}
	if r.Undo != "" {
		fmt.Fprintf(&out, "\nTo bring back the unsaved work as it was at the start: %s\n", code(r.Undo))
	}
	return out.String()
}

func spaced(pieces ...string) string { return strings.TrimSpace(strings.Join(pieces, " ")) }

func markdownRow(one *row, home string) string {
	const widest = 300
	fit := func(s string) string { return code(text.Line(tilde(s, home), widest)) }
	mark := one.mark
	if word, isSign := map[string]string{"+": "Added", "~": "Changed", "-": "Deleted"}[mark]; isSign {
		mark = word
	}
	line := "- " + spaced(mark, fit(one.subject))
	if one.note != "" {
		line += " (" + prose(one.note) + ")"
	}
	if one.detail != "" {
		line += ": " + prose(text.Line(tilde(one.detail, home), widest))
	}
	if one.undo != "" {
		line += ". Undo: " + code(one.undo)
	}
	return line + "\n"
}

// code makes a code span, in which nothing is a link, a mention, an image or HTML.
func code(s string) string {
	s, fence := text.Neutral(s), "`"
	for strings.Contains(s, fence) {
		fence += "`"
	}
	if len(fence) > 1 || s == "" {
		s = " " + s + " "
	}
	return fence + s + fence
}

// prose is for a sentence that may hold a stranger's words. Plain words stay as they are, and any other becomes code.
func prose(sentence string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'-"
	pieces := strings.Split(sentence, "`")
	var words []string
	for i, piece := range pieces {
		if isQuoted := i%2 == 1 && i < len(pieces)-1; isQuoted {
			words = append(words, code(piece))
			continue
		}
		for word := range strings.FieldsSeq(piece) {
			core := strings.TrimRight(word, ",.:")
			if isClock := strings.Trim(core, "0123456789:") == ""; !isClock && strings.Trim(core, plain) != "" {
				word = code(core) + word[len(core):]
			}
			words = append(words, word)
		}
	}
	return strings.Join(words, " ")
}

// MarkdownLines gives each conversation one item of a list.
func MarkdownLines(recaps []*Recap) string {
	var out strings.Builder
	for _, r := range recaps {
		fmt.Fprintf(&out, "- `%s` in %s, %s, %s: %s\n", r.ID, code(path.Base(r.Project)),
			r.Began.Local().Format(dayAndTime), r.length(), notes(r.tally()))
	}
	return out.String()
}
