package scan

import (
	"slices"
	"strings"

	"fairlead/internal/effect"
)

// standIn takes a placeholder's place while a command is analysed.
const standIn = "PLACEHOLDER"

const maxPlaceholder = 60

// fillPlaceholders puts a plain word in the place of each <name> and {{name}} outside quotes.
func fillPlaceholders(command string) string {
	if !strings.Contains(command, "<") && !strings.Contains(command, "{{") {
		return command
	}
	var out strings.Builder
	for at := 0; at < len(command); {
		if strings.HasPrefix(command[at:], "<<") {
			// What follows a heredoc's line is data.
			line, _, _ := strings.Cut(command[at:], "\n")
			if len(line) < len(command[at:]) {
				return out.String() + command[at:]
			}
			out.WriteString("<<")
			at += len("<<")
		} else if size := placeholderAt(command[at:]); size > 0 {
			out.WriteString(standIn)
			at += size
		} else {
			end := afterToken(command, at)
			out.WriteString(command[at:end])
			at = end
		}
	}
	return out.String()
}

// placeholderAt is the length of the placeholder that text starts with, or 0.
func placeholderAt(text string) int {
	text = text[:min(len(text), maxPlaceholder)]
	if rest, ok := strings.CutPrefix(text, "{{"); ok {
		if name, _, closed := strings.Cut(rest, "}}"); closed && madeOf(name, " _-./") && !strings.HasPrefix(strings.TrimSpace(name), ".") {
			return len("{{" + name + "}}")
		}
	}
	rest, ok := strings.CutPrefix(text, "<")
	name, _, closed := strings.Cut(rest, ">")
	// "sort <in >out" has a space before its ">", and "<in 2>log" a descriptor.
	if !ok || !closed || !madeOf(name, " _-./:|@,=#'") || !isLetter(name[0]) && name != "..." ||
		strings.HasSuffix(name, " ") || strings.HasSuffix(name, " 2") || strings.HasSuffix(name, " 1") {
		return 0
	}
	return len("<" + name + ">")
}

// endsInsidePath reports whether a placeholder starts a path, as in <prefix>/bin, where a shell would see a write to /bin.
func endsInsidePath(command string) bool {
	return strings.Contains(command, ">/") && strings.Contains(fillPlaceholders(command), standIn+"/")
}

// dropOptional takes out the [options], {names} and ellipses of a usage line.
func dropOptional(command string) string {
	words := splitWords(command)
	var kept []string
	depth := 0
	for _, word := range words {
		text := word.Text
		opens := len(text) > 1 && (text[0] == '[' || text[0] == '{' && !strings.Contains(text, ",")) && (isLetter(text[1]) || text[1] == '-')
		if depth > 0 || opens {
			depth += strings.Count(text, "[") + strings.Count(text, "{") - strings.Count(text, "]") - strings.Count(text, "}")
		} else if text != "..." && text != "…" {
			kept = append(kept, text)
		}
	}
	if len(kept) == len(words) || depth != 0 || strings.Contains(command, "\n") {
		return command
	}
	if len(kept) == 0 || kept[0] != words[0].Text {
		return standIn
	}
	return strings.Join(kept, " ")
}

// isSlashCommand takes /verify and /plugin:run, but not /usr/bin/tool or /entrypoint.sh.
func isSlashCommand(word string) bool {
	name, ok := strings.CutPrefix(word, "/")
	return ok && madeOf(name, "-_:") && isLetter(name[0])
}

func onlyStandInsAreUnknown(analysis *effect.Analysis) bool {
	found := false
	for _, e := range analysis.Effects {
		if !e.IsUnknown() && !e.IsObscured() {
			continue
		}
		part := analysis.Parts[e.Part]
		if !isStandInName(part.Program) && !isStandInName(part.MissingTask) && !strings.Contains(part.Path, "path/to/") {
			return false
		}
		found = true
	}
	return found
}

// isStandInName takes names that writers make up. "my-tool" is not one: people do name their own tools so.
func isStandInName(name string) bool {
	if len(name) > 2 && madeOf(name, "_") && name == strings.ToUpper(name) && isLetter(name[0]) {
		return true
	}
	pieces := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return r == '-' || r == '_' || r == '.' })
	return slices.ContainsFunc(pieces, func(piece string) bool {
		switch piece {
		case "your", "yourapp", "yourtool", "example", "placeholder", "foo", "foobar", "xxx":
			return true
		default:
			return false
		}
	})
}
