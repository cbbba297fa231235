package perl

import (
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/script"
	"fairlead/internal/effect"
)

// quoted reads the string or pattern that an operator such as qq or s introduces.
func (s *scanner) quoted(operation string) bool {
	body, opener, closed := s.delimited()
	// An escaped delimiter loses its backslash first, so this one could start an array.
	if !closed || opener == "@" && strings.Contains(body, `\@`) {
		return false
	}
	switch operation {
	case "q":
		s.emit(stringLiteral, strings.NewReplacer(`\\`, `\`, `\`+opener, opener).Replace(body), operator)
	case "qq":
		s.emit(stringLiteral, s.interpolate(body), operator)
	case "qx":
		s.add(lang.Step{Shell: orHole(s.interpolate(body))})
		s.emit(value, "", operator)
	case "qw":
		s.emit(value, "", operator)
	default:
		return s.pattern(operation, body, opener)
	}
	return true
}

func (s *scanner) pattern(operation, body, opener string) bool {
	replacement := ""
	if operation != "m" && operation != "qr" {
		if closerOf(opener[0]) == opener[0] {
			s.rest = s.code[len(s.code)-len(s.rest)-1:]
		} else if s.rest = strings.TrimLeft(s.rest, blanks); strings.HasPrefix(s.rest, "#") {
			return false
		}
		var closed bool
		if replacement, _, closed = s.delimited(); !closed {
			return false
		}
	}
	flags := s.take(len(name(s.rest)))
	s.emit(value, "", operator)
	if operation == "tr" || operation == "y" {
		return true
	}
	// An escaped delimiter loses its backslash before the pattern is compiled.
	if plain := strings.ReplaceAll(body, `\`+opener, opener); runsCode(body) || opener != "(" && runsCode(plain) {
		s.unknown("runs code inside a pattern")
	}
	s.interpolate(body)
	if strings.Contains(flags, "e") {
		s.unknown("runs a replacement as code")
		s.read(replacement, s.depth+1)
	} else {
		s.interpolate(replacement)
	}
	return strings.Trim(flags, "msixpodualngcer") == ""
}

func runsCode(pattern string) bool {
	return strings.Contains(pattern, "(?{") || strings.Contains(pattern, "(??{") || strings.Contains(pattern, "(*{")
}

// delimited takes text between delimiters, of which brackets nest.
func (s *scanner) delimited() (body, opener string, closed bool) {
	if s.rest == "" || strings.IndexByte("/|#!,:;~%'\"`({[<=+^@", s.rest[0]) < 0 {
		return "", "", false
	}
	open, closer, depth := s.rest[0], closerOf(s.rest[0]), 0
	for i := 1; i < len(s.rest); i++ {
		switch c := s.rest[i]; {
		case c == '\\':
			i++
		case c == closer && depth == 0:
			whole := s.take(i + 1)
			return whole[1:i], whole[:1], true
		case c == closer:
			depth--
		case c == open:
			depth++
		}
	}
	return "", "", false
}

func closerOf(opener byte) byte {
	if at := strings.IndexByte("([{<", opener); at >= 0 {
		return ")]}>"[at]
	}
	return opener
}

// interpolate is the text of a string in double quotes. A subscript or a block in one is code.
func (s *scanner) interpolate(body string) string {
	var result strings.Builder
	for body != "" {
		c := body[:1]
		switch body = body[1:]; {
		case c == `\` && body != "" && name(body) == "" && body[0] < 0x80:
			c, body = body[:1], body[1:]
		case c == `\`:
			var length int
			c, length = script.Unescape(body)
			body = body[length:]
		case c == "$" || c == "@":
			c, body = effect.Hole, s.interpolated(c, body)
		}
		result.WriteString(c)
	}
	return result.String()
}

// interpolated steps over the variable after a sigil in a string.
func (s *scanner) interpolated(sigil, body string) (rest string) {
	if sigil == "$" {
		// Perl allows space after the sigil.
		body = strings.TrimLeft(body, blanks)
	}
	spelled := name(body)
	rest = body[len(spelled):]
	measuresReference := strings.HasPrefix(body, "#") && (startsSubscript(body[1:]) || strings.HasPrefix(body[1:], "$"))
	switch {
	case strings.HasPrefix(body, "{"):
		inner, after, _ := strings.Cut(body[1:], "}")
		if inner == "" || name(inner) != inner {
			s.unknown("runs code inside a string")
			s.read(strings.TrimLeft(inner, `\`), s.depth+1)
		}
		s.mention(sigil, inner, after)
		return s.subscript(after)
	case strings.HasPrefix(body, "$") || measuresReference:
		s.unknown("follows a reference or calls a method")
	case spelled != "":
		// An apostrophe is the old way to write "::".
		after, hasApostrophe := strings.CutPrefix(rest, "'")
		if hasApostrophe && name(after) != "" && strings.Trim(spelled, "0123456789") != "" {
			spelled += "::"
		}
		s.mention(sigil, spelled, rest)
	case sigil == "@" && !strings.HasPrefix(body, "+") && !strings.HasPrefix(body, "-"):
		return body
	case body != "":
		// A variable named by punctuation, or the end of a line in a pattern.
		if mark := strings.TrimLeft(body[1:], "ABCDEFGHIJKLMNOPQRSTUVWXYZ_"); body[0] == '^' || body[0] == '#' {
			s.subscript(mark)
		}
		s.subscript(body[1:])
		return body
	}
	return s.subscript(rest)
}

// subscript accepts one subscript that is a plain key, number or variable.
func (s *scanner) subscript(rest string) string {
	if arrow, found := strings.CutPrefix(rest, "->"); found && startsSubscript(arrow) {
		s.unknown("follows a reference or calls a method")
	}
	if !startsSubscript(rest) {
		return rest
	}
	key, after, _ := strings.Cut(rest[1:], string(closerOf(rest[0])))
	plain := strings.TrimPrefix(key, "$")
	isVariableOrKey := name(plain) == plain && (plain != key || rest[0] == '{')
	isNumbers := strings.Trim(key, "-.,0123456789") == ""
	isPlain := isVariableOrKey || isNumbers || quotedKey(key) != ""
	if !isPlain || startsSubscript(strings.TrimPrefix(after, "->")) {
		s.unknown("runs code inside a string")
	}
	return after
}

// quotedKey is the name between quotes, if there is nothing else.
func quotedKey(key string) string {
	isQuoted := len(key) > 2 && (key[0] == '"' || key[0] == '\'') && key[len(key)-1] == key[0]
	if isQuoted && len(name(key[1:])) == len(key)-2 {
		return key[1 : len(key)-1]
	}
	return ""
}
