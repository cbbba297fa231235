package powershell

import (
	"strings"

	"fairlead/internal/effect"
)

const maxDepth = 40

// token is an operator, a word, or a bracket with what it holds.
type token struct {
	// operator is a separator, a redirection, or the opening of a bracket.
	operator string
	inner    []token
	parts    []part
	// quoted says that a word has quotes, the first of them after quoteAt bytes of text.
	quoted, startsQuoted bool
	quoteAt              int
	// attached says that no space comes before it.
	attached bool
}

// part is a piece of a word: text, a variable or a $(subexpression).
type part struct {
	text     string
	variable string
	code     []token
}

func (t token) isWord() bool { return t.operator == "" }

func (t token) isBracket() bool {
	return strings.HasSuffix(t.operator, "(") || strings.HasSuffix(t.operator, "{")
}

// bare returns the text, in lower case, of a word with no quotes or variables.
func (t token) bare() string {
	if t.quoted || len(t.parts) != 1 {
		return ""
	}
	return strings.ToLower(t.parts[0].text)
}

type scanner struct {
	rest  string
	depth int
	// broken says that some text could not be read, and tooDeep that nesting was the cause.
	broken, tooDeep bool
}

// normalize replaces the typographic quotes, dashes and spaces that PowerShell takes for plain ones.
func normalize(text string) string {
	return strings.Map(func(c rune) rune {
		switch c {
		case '‘', '’', '‚', '‛':
			return '\''
		case '“', '”', '„':
			return '"'
		case '–', '—', '―':
			return '-'
		case '\u00a0', '\u0085', '\f', '\v':
			return ' '
		case '\r':
			return '\n'
		default:
			return c
		}
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

func (s *scanner) take(prefixes ...string) string {
	for _, prefix := range prefixes {
		if rest, ok := strings.CutPrefix(s.rest, prefix); ok {
			s.rest = rest
			return prefix
		}
	}
	return ""
}

// until returns the text before an end mark, and steps over both.
func (s *scanner) until(end string) string {
	before, rest, found := strings.Cut(s.rest, end)
	s.rest, s.broken = rest, s.broken || !found
	return before
}

// tokens reads up to a closing bracket, or to the end if there is none to wait for.
func (s *scanner) tokens(closing string) (tokens []token) {
	if s.depth++; s.depth > maxDepth {
		s.rest, s.broken, s.tooDeep = "", true, true
	}
	defer func() { s.depth-- }()
	for attached := false; s.rest != ""; {
		if s.skipSpace() {
			attached = false
			continue
		}
		if end := s.take(")", "}"); end == closing && end != "" {
			return tokens
		} else if end != "" {
			s.broken = true
			continue
		}
		t := s.token()
		t.attached, attached = attached, t.isWord() || t.isBracket()
		tokens = append(tokens, t)
	}
	s.broken = s.broken || closing != ""
	return tokens
}

func (s *scanner) skipSpace() bool {
	comment := ""
	switch s.take(" ", "\t", "`\n", "<#", "#") {
	case "":
		return false
	case "<#":
		comment = s.until("#>")
	case "#":
		comment, _, _ = strings.Cut(s.rest, "\n")
		s.rest = s.rest[len(comment):]
	}
	s.broken = s.broken || strings.Contains(comment, effect.Hole) || strings.HasPrefix(strings.ToLower(comment), "requires")
	return true
}

func (s *scanner) token() token {
	if len(s.rest) > 1 && s.rest[1] == '>' && strings.IndexByte("123456*", s.rest[0]) >= 0 {
		s.rest = s.rest[1:]
	}
	switch operator := s.take("(", "@(", "{", "@{", "&&", "||", "|", ";", "\n", ",", "&", ">&1", ">&2", ">>", ">", "<"); operator {
	case "(", "@(":
		return token{operator: operator, inner: s.tokens(")")}
	case "{", "@{":
		return token{operator: operator, inner: s.tokens("}")}
	case "":
		return s.word()
	default:
		return token{operator: operator}
	}
}

func (s *scanner) word() (t token) {
	switch s.take("@'\n", "@\"\n") {
	case "@'\n":
		return token{quoted: true, startsQuoted: true, parts: []part{{text: s.until("\n'@")}}}
	case "@\"\n":
		t.startsQuoted = true
		s.expandable(&t, "\n\"@")
		return t
	}
	t.startsQuoted = s.rest[0] == '\'' || s.rest[0] == '"'
	for s.rest != "" && strings.IndexByte(" \t\n|;(){},&>", s.rest[0]) < 0 && !strings.HasPrefix(s.rest, "`\n") {
		if !t.quoted && len(t.parts) > 0 {
			t.quoteAt = len(t.parts[0].text)
		}
		switch s.take("'", `"`) {
		case "'":
			t.quoted = true
			for t.addText(s.until("'")); s.take("'") != ""; {
				t.addText("'" + s.until("'"))
			}
		case `"`:
			s.expandable(&t, `"`)
		default:
			s.broken = s.broken || strings.HasPrefix(s.rest, effect.Hole)
			// After a variable, as in `$a=ls`, the sign is an operator.
			if s.rest[0] == '=' && (len(t.parts) == 0 || t.parts[0].variable != "") {
				if len(t.parts) == 0 {
					t.addText(s.take("="))
				}
				return t
			}
			if s.rest[0] == '#' && len(t.parts) > 0 && (t.parts[0].text == "" || t.parts[0].text[0] <= '9') {
				// It starts a comment in an expression, and is text in an argument.
				s.broken = true
			}
			s.piece(&t, " \t\n|;(){},&>'\"=#")
		}
		if t.startsQuoted {
			break
		}
	}
	return t
}

func (s *scanner) expandable(t *token, end string) {
	t.quoted = true
	t.addText("")
	for {
		switch {
		case s.rest == "":
			s.broken = true
			return
		case end == `"` && s.take(`""`) != "":
			t.addText(`"`)
		case s.take(end) != "":
			return
		default:
			s.piece(t, "\"\n")
		}
	}
}

// piece reads an escape, a variable, a subexpression or a run of plain text.
func (s *scanner) piece(t *token, stops string) {
	switch {
	case s.take("$(") != "":
		t.parts = append(t.parts, part{code: append([]token{}, s.tokens(")")...)})
	case s.take("${") != "":
		t.parts = append(t.parts, part{variable: strings.ToLower(s.until("}"))})
	case s.rest[0] == '$' && variableLength(s.rest[1:]) > 0:
		size := 1 + variableLength(s.rest[1:])
		t.parts, s.rest = append(t.parts, part{variable: strings.ToLower(s.rest[1:size])}), s.rest[size:]
	case s.rest[0] == '`' && len(s.rest) > 1:
		if strings.IndexByte("0abefnrtuv", s.rest[1]) >= 0 {
			t.addText(effect.Hole)
		} else {
			t.addText(s.rest[1:2])
		}
		s.rest = s.rest[2:]
	default:
		size := len(s.rest)
		if end := strings.IndexAny(s.rest[1:], stops+"$`"+effect.Hole); end >= 0 {
			size = 1 + end
		}
		t.addText(s.rest[:size])
		s.rest = s.rest[size:]
	}
}

func (t *token) addText(text string) {
	// Adding to one part without end would take quadratic time.
	const longestPart = 4096
	last := len(t.parts) - 1
	endsInText := last >= 0 && t.parts[last].variable == "" && t.parts[last].code == nil
	if endsInText && len(t.parts[last].text) < longestPart {
		t.parts[last].text += text
	} else {
		t.parts = append(t.parts, part{text: text})
	}
}

func variableLength(s string) int {
	endsScope := func(at int) bool {
		return s[at] == ':' && at > 0 && at+1 < len(s) && isNameByte(s[at+1]) && s[at-1] != ':'
	}
	size := 0
	for size < len(s) && (isNameByte(s[size]) || endsScope(size)) {
		size++
	}
	return size
}

func isNameByte(c byte) bool {
	return c == '_' || c == '?' || '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z'
}
