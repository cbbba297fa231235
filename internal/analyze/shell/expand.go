package shell

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"fairlead/internal/effect"
	"fairlead/internal/text"
	"fairlead/internal/text/wild"
)

// expander expands the words of one command. Expansions can assign, so it carries the state along.
type expander struct {
	walker *Walker
	state  *State
	io     streams
	// expanded says that some word differs from how it was written.
	expanded bool
	// assignedData gathers the sources of what was assigned, which `set -x` would print.
	assignedData Data
}

func (w *Walker) expander(st *State, io streams) *expander {
	return &expander{walker: w, state: st, io: io}
}

// field is a word being built, both as text and as a pattern in which only unquoted wildcards are live.
type field struct {
	builder
	// pieces are its text as a pattern would have it. Few words are patterns, so they are put together only on demand.
	pieces []patternPiece
	isGlob bool
	// present says that the word exists even if it is empty, as "" does.
	present bool
}

type patternPiece struct {
	text     string
	isQuoted bool
}

func (f *field) pattern() string {
	var pattern strings.Builder
	for _, piece := range f.pieces {
		if piece.isQuoted {
			piece.text = wild.Quote(piece.text)
		}
		pattern.WriteString(piece.text)
	}
	return pattern.String()
}

// splitter collects the fields that one word expands to.
type splitter struct {
	x       *expander
	current field
	fields  []Data
	// whole keeps the word in one piece, with no splitting and no globbing.
	whole bool
}

func (x *expander) fields(words []*syntax.Word) []Data {
	s := splitter{x: x, fields: make([]Data, 0, len(words))}
	for _, word := range words {
		if lit, ok := word.Parts[0].(*syntax.Lit); ok && len(word.Parts) == 1 && standsForItself(lit.Value) {
			s.fields = append(s.fields, Text(lit.Value))
			continue
		}
		for _, parts := range x.braces(word) {
			s.parts(parts, false)
			s.flush()
		}
		// A command's words are charged once they are all there, which is too late for this many.
		if w := x.walker; w.work <= w.budget && w.work+len(s.fields) > w.budget {
			w.spend(len(s.fields))
		}
	}
	return s.fields
}

// standsForItself reports whether unquoted text has no escape, wildcard, brace or tilde.
func standsForItself(text string) bool {
	for i := range len(text) {
		switch text[i] {
		case '\\', '*', '?', '[', '{', '~', '(':
			return false
		}
	}
	return true
}

// value expands a word without splitting or globbing it.
func (x *expander) value(word *syntax.Word) Data { return x.wholeWord(word, false).result() }

// assignedValue is value for the right of an assignment, where a tilde also follows a colon.
func (x *expander) assignedValue(word *syntax.Word) Data { return x.wholeWord(word, true).result() }

// pattern expands a word as a pattern, and says whether package wild matches it just as the shell would.
func (x *expander) pattern(word *syntax.Word) (pattern string, exact bool) {
	pattern = x.wholeWord(word, false).pattern()
	return pattern, effect.Known(pattern) && !strings.Contains(pattern, anyName)
}

func (x *expander) wholeWord(word *syntax.Word, assigned bool) *field {
	s := splitter{x: x, whole: true}
	if word != nil {
		s.parts(word.Parts, assigned)
	}
	return &s.current
}

// anyName is the pattern that stands for an extended glob. It matches all that one could.
const anyName = "*?*"

func (s *splitter) parts(parts []syntax.WordPart, assigned bool) {
	for i, part := range parts {
		switch p := part.(type) {
		case *syntax.Lit:
			s.literal(p.Value, i == 0, i == len(parts)-1, assigned)
		case *syntax.SglQuoted:
			if p.Dollar {
				s.quoted(Text(Unescape(p.Value)))
			} else {
				s.quoted(Text(p.Value))
			}
		case *syntax.DblQuoted:
			s.doubleQuoted(p)
		case *syntax.ExtGlob:
			// To zsh, *(e:code:) and *(+name) are qualifiers that run code.
			if strings.ContainsAny(p.Pattern.Value, "$`:'\"{+ ") {
				s.x.walker.unhandled(p)
			}
			s.live(p.Op.String()+p.Pattern.Value+")", anyName)
		default:
			for j, item := range s.x.expansion(part) {
				s.separate(j)
				s.unquoted(item)
			}
		}
	}
}

// separate ends a field between the items of "$@" or of an array.
func (s *splitter) separate(index int) {
	switch {
	case index == 0:
	case s.whole:
		s.quoted(Text(" "))
	default:
		s.flush()
	}
}

func (s *splitter) doubleQuoted(quotes *syntax.DblQuoted) {
	s.current.present = s.current.present || len(quotes.Parts) == 0
	for _, part := range quotes.Parts {
		if lit, ok := part.(*syntax.Lit); ok {
			s.quoted(Text(unescape(lit.Value, "$`\"\\\n")))
			continue
		}
		items := s.x.expansion(part)
		if param, ok := part.(*syntax.ParamExp); ok && joinsItems(param) {
			items = []Data{Join(items, " ")}
		}
		for i, item := range items {
			s.separate(i)
			s.quoted(item)
		}
	}
}

func (s *splitter) quoted(data Data) {
	s.current.add(data)
	s.current.pieces = append(s.current.pieces, patternPiece{text: data.Text, isQuoted: true})
	s.current.present = true
}

func (s *splitter) live(text, pattern string) {
	s.current.add(Text(text))
	s.current.pieces = append(s.current.pieces, patternPiece{text: pattern})
	s.current.isGlob = s.current.isGlob || strings.ContainsAny(pattern, "*?[")
	s.current.present = true
}

func (s *splitter) literal(text string, first, last, assigned bool) {
	if s.x.walker.source.zsh && strings.Contains(text, "(") && !strings.Contains(text, `\(`) {
		text = s.dropQualifier(text)
	}
	for from := 0; ; {
		at := strings.IndexByte(text[from:], '~')
		if at < 0 {
			break
		}
		at += from
		end := at + 1 + strings.IndexAny(text[at+1:]+"/", "/:")
		// Bash expands a tilde only after NAME=, but programs do it for --flag=~/x themselves.
		afterEquals := at > 0 && text[at-1] == '=' && first
		afterColon := at > 0 && text[at-1] == ':' && assigned
		atStart := at == 0 && first
		starts := atStart || afterEquals || afterColon
		if home, ok := s.x.tilde(text[at+1 : end]); ok && starts && (end < len(text) || last) {
			if at > 0 {
				s.live(wild.Unquote(text[:at]), text[:at])
			}
			s.quoted(home)
			s.x.expanded = true
			text, from, first = text[end:], 0, false
		} else {
			from = at + 1
		}
	}
	if text != "" {
		s.live(wild.Unquote(text), text)
	}
}

// dropQualifier handles zsh's glob(qualifier), which can hold code.
func (s *splitter) dropQualifier(text string) string {
	pattern, qualifier, _ := strings.Cut(text, "(")
	if strings.Trim(qualifier, "N./@omOn[]0123456789,)") != "" || !wild.Has(pattern) && !s.current.isGlob {
		s.x.walker.report(text, effect.Obscured, "uses a zsh pattern that is not followed")
	}
	return pattern
}

func (x *expander) tilde(user string) (Data, bool) {
	switch home := x.walker.system.Getenv("HOME").Text; {
	case user == "":
		if b, assigned := x.state.find("HOME"); assigned && b.value.Text != "" {
			return b.value, true
		}
		// Without the variable the shell asks the password database.
		return Text(home), true
	case user == "+":
		return Text(x.state.dir), true
	case user == "-":
		return x.parameter("OLDPWD"), true
	case strings.HasSuffix(home, "/"+user):
		return Text(home), true
	case user == "root":
		return Text("/root"), true
	default:
		return Text("/home/" + user), syntax.ValidName(text.Without(user, "-."))
	}
}

// unquoted splits the result of an expansion into fields, whose wildcards are live.
func (s *splitter) unquoted(data Data) {
	separators := " \t\n"
	if b, ok := s.x.state.find("IFS"); ok && b.set {
		if separators = b.value.Text; !b.value.Known() {
			data = data.forgotten()
		}
	}
	if s.whole || !effect.Known(separators) {
		separators = ""
	}
	for rest := data.Text; ; {
		end := strings.IndexAny(rest, separators)
		piece := data
		if piece.Text = rest; end >= 0 {
			piece.Text = rest[:end]
		}
		if piece.Text != "" {
			s.current.add(piece)
			s.current.pieces = append(s.current.pieces, patternPiece{text: strings.ReplaceAll(piece.Text, `\`, `\\`)})
			s.current.isGlob = s.current.isGlob || strings.ContainsAny(piece.Text, "*?[")
			s.current.present = true
		}
		if end < 0 {
			return
		}
		s.flush()
		rest = rest[end+1:]
	}
}

func (s *splitter) flush() {
	current := &s.current
	defer func() { s.current = field{pieces: s.current.pieces[:0]} }()
	if !current.present {
		return
	}
	word := current.result()
	s.x.walker.spend(len(word.Text) / bytesPerWork)
	pattern := ""
	if current.isGlob {
		pattern = current.pattern()
	}
	if !wild.Has(pattern) {
		s.fields = append(s.fields, word)
		return
	}
	word.Glob, s.x.expanded = pattern, true
	matches, complete := s.x.walker.system.Glob(s.x.state.dir, pattern, s.x.state.options&dotGlob != 0)
	if len(matches) == 0 && complete {
		s.fields = append(s.fields, word)
	}
	for _, match := range matches {
		word.Text = match
		s.fields = append(s.fields, word)
	}
	if !complete {
		word.Text = strings.ReplaceAll(wild.Unquote(pattern), "*", effect.Hole)
		word.Flow |= effect.FromLostTrack
		s.fields = append(s.fields, word)
	}
}

// written is a word as the person wrote it, less its quotes.
func (x *expander) written(word *syntax.Word) string {
	if len(word.Parts) == 1 {
		return x.writtenPart(word.Parts[0])
	}
	var text strings.Builder
	for _, part := range word.Parts {
		text.WriteString(x.writtenPart(part))
	}
	return text.String()
}

func (x *expander) writtenPart(part syntax.WordPart) string {
	switch p := part.(type) {
	case *syntax.Lit:
		return wild.Unquote(p.Value)
	case *syntax.SglQuoted:
		return p.Value
	case *syntax.DblQuoted:
		return x.written(&syntax.Word{Parts: p.Parts})
	default:
		return x.walker.span(part.Pos(), part.End())
	}
}
