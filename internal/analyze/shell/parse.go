package shell

import (
	"fmt"
	"strings"
	"sync"

	"mvdan.cc/sh/v3/syntax"

	"fairlead/internal/effect"
)

var parsers = sync.Pool{New: func() any { return syntax.NewParser() }}

// source is parsed code.
type source struct {
	text  string
	stmts []*syntax.Stmt
	zsh   bool
	// file says that this is a script file, and secret that its values must stay out of sight.
	file, secret bool
	// marked says that the text is read with its CRLF line ends or byte order mark in place.
	marked bool
}

// parse tries Bash and then zsh, since the host does not say which it uses.
func parse(text string) (*source, error) {
	hidden, restore, err := hideReturns(text)
	if err != nil {
		return nil, err
	}
	parser, _ := parsers.Get().(*syntax.Parser)
	file, err := parser.Parse(strings.NewReader(hidden), "")
	parsers.Put(parser)
	if err == nil {
		restore(file.Stmts)
		return &source{text: text, stmts: file.Stmts}, nil
	}
	zsh := syntax.NewParser(syntax.Variant(syntax.LangZsh))
	if file, zshErr := zsh.Parse(strings.NewReader(hidden), ""); zshErr == nil {
		restore(file.Stmts)
		return &source{text: text, stmts: file.Stmts, zsh: true}, nil
	}
	return nil, err
}

// code walks text in the current shell.
func (w *Walker) code(text string, kind source, st *State, io streams) (result outcome) {
	// The parser refuses bytes that are not UTF-8. To a shell they are letters.
	text = strings.ToValidUTF8(text, effect.NameHole)
	clean := withoutEditorMarks(text)
	if clean == text || len(text) > MaxSourceBytes {
		return w.parseAndWalk(text, kind, st, io)
	}
	w.maybe(func() { result = w.parseAndWalk(clean, kind, st, io) })
	w.maybe(func() { result = w.both(result, w.byteForByte(text, kind, st, io)) })
	return result
}

func (w *Walker) parseAndWalk(text string, kind source, st *State, io streams) outcome {
	if !w.spend(len(text)/bytesPerWork) && w.depth > 0 {
		return either(st)
	}
	if len(text) > MaxSourceBytes {
		w.report(text, effect.Limit, fmt.Sprintf("is longer than the limit of %d bytes", MaxSourceBytes))
		return w.salvage(text, kind, st, io)
	}
	src, err := parse(text)
	if err == nil {
		return w.walkSource(src, kind, st, io)
	}
	if kind.secret {
		w.report("", effect.Unparsed, "loads a secret file that is not valid shell")
		return either(st)
	}
	w.report(text, effect.Unparsed, "cannot be parsed: "+err.Error())
	return w.salvage(text, kind, st, io)
}

func (w *Walker) walkSource(src *source, kind source, st *State, io streams) outcome {
	src.file, src.secret, src.marked = kind.file, kind.secret, kind.marked
	outer := w.source
	w.source = src
	defer func() { w.source = outer }()
	return w.stmts(src.stmts, []*State{st}, io)
}

// salvage walks the pieces of unparsable text that parse by themselves. The call
// asks already; this finds the catastrophic command that must still be denied.
func (w *Walker) salvage(text string, kind source, st *State, io streams) outcome {
	const longestPiece = 4096
	var pieces []string
	seen := map[string]bool{}
	lines := strings.NewReplacer("&&", "\n", "||", "\n").Replace(text)
	for piece := range strings.FieldsFuncSeq(lines, func(r rune) bool { return r == '\n' || r == ';' }) {
		if len(piece) <= longestPiece && !seen[piece] {
			if pieces = append(pieces, piece); len(seen) < maxSalvaged {
				seen[piece] = true
			}
		}
	}
	for i, piece := range pieces {
		if i >= maxSalvaged && i < len(pieces)-maxSalvaged {
			continue
		}
		if src, err := parse(piece); err == nil {
			if after := w.walkSource(src, kind, st, io).ok; len(after) > 0 {
				st = after[0]
			}
		}
	}
	return either(st)
}

// span is a node's own text.
func (w *Walker) span(from, to syntax.Pos) string {
	start, end := int(from.Offset()), min(int(to.Offset()), len(w.source.text))
	switch {
	case w.source.secret:
		return "a line of a secret file"
	case start >= end:
		return ""
	default:
		return w.source.text[start:end]
	}
}
