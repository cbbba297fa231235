package shell

import (
	"errors"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"fairlead/internal/effect"
)

// To Bash a carriage return or a byte order mark is part of a word, so `\` before CRLF continues nothing and
// `cd build` fails. Shells on Windows drop them. Text that holds them is therefore walked both ways.

const byteOrderMark = "\ufeff"

// withoutEditorMarks is text as its author saw it.
func withoutEditorMarks(text string) string {
	return strings.ReplaceAll(strings.TrimPrefix(text, byteOrderMark), "\r\n", "\n")
}

// hideReturns swaps carriage returns, which the parser takes for blanks, for a byte that it takes for a letter.
// Offsets stay as they are. The returned function puts them back into the parsed words.
func hideReturns(text string) (hidden string, restore func([]*syntax.Stmt), err error) {
	if !strings.Contains(text, "\r") {
		return text, func([]*syntax.Stmt) {}, nil
	}
	for candidate := '\x0e'; candidate < ' '; candidate++ {
		if standIn := string(candidate); !strings.Contains(text, standIn) {
			restore = func(stmts []*syntax.Stmt) { restoreReturns(stmts, standIn) }
			return strings.ReplaceAll(text, "\r", standIn), restore, nil
		}
	}
	return "", nil, errors.New("it holds too many kinds of control character")
}

func restoreReturns(stmts []*syntax.Stmt, standIn string) {
	syntax.Walk(&syntax.File{Stmts: stmts}, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.Lit:
			n.Value = strings.ReplaceAll(n.Value, standIn, "\r")
		case *syntax.SglQuoted:
			n.Value = strings.ReplaceAll(n.Value, standIn, "\r")
		}
		return true
	})
}

// byteForByte walks text with its carriage returns and byte order mark in place.
func (w *Walker) byteForByte(text string, kind source, st *State, io streams) outcome {
	kind.marked = true
	src, err := parse(text)
	if err != nil {
		// `then` or `do` before CRLF is a syntax error, at which the shell stops.
		var sure bool
		if src, sure = parseUpToError(text); !sure {
			w.report("", effect.Unparsed, "has carriage returns that change how it is parsed")
		}
	}
	return w.walkSource(src, kind, st, io)
}

// parseUpToError returns the statements before a syntax error, and whether Bash is sure to stop there too.
func parseUpToError(text string) (src *source, sure bool) {
	src = &source{text: text}
	hidden, restore, err := hideReturns(text)
	if err != nil {
		return src, false
	}
	var failure syntax.ParseError
	for stmt, err := range syntax.NewParser().StmtsSeq(strings.NewReader(hidden)) {
		if err == nil {
			src.stmts = append(src.stmts, stmt)
		} else if !errors.As(err, &failure) {
			break
		}
	}
	restore(src.stmts)
	// Bash takes a here-document that never ends, and `list=(a b)` before CRLF, which it reads as plain text.
	lines := strings.Split(text, "\n")
	if !failure.Pos.IsValid() || strings.Contains(failure.Text, "here-doc") {
		return src, false
	}
	lines = lines[:min(len(lines), int(failure.Pos.Line()))]
	if strings.Contains(lines[len(lines)-1], "=(") {
		return src, false
	}
	return src, !slices.ContainsFunc(lines, leavesExpansionOpen)
}

// leavesExpansionOpen reports whether a line ends inside something that Bash parses only when it
// gets there. An error in that stops one command, and not the script.
func leavesExpansionOpen(line string) bool {
	if strings.HasPrefix(strings.TrimSpace(line), "#") {
		return false
	}
	open := func(start, end string) bool { return strings.LastIndex(line, start) > strings.LastIndex(line, end) }
	return strings.Count(line, "`")%2 == 1 || open("((", "))") || open("${", "}") || open("$[", "]") || open("=(", ")")
}

// isMisspelt reports whether an editor's marks have become part of a command's words. A flag in the place of the
// program is the rest of a line that was not continued.
func (w *Walker) isMisspelt(words []Data) bool {
	if !w.source.marked || len(words) == 0 {
		return false
	}
	return namesNoProgram(words[0]) ||
		slices.ContainsFunc(words, func(word Data) bool { return strings.Contains(word.Text, "\r") })
}

func namesNoProgram(word Data) bool {
	return word.Text == "\r" || strings.HasPrefix(word.Text, byteOrderMark) || strings.HasPrefix(word.Text, "-")
}

// asMeant walks a misspelt command without its carriage returns, which shows whether the program is a known one.
func (w *Walker) asMeant(inv *Invocation, st *State, io streams) {
	if namesNoProgram(inv.Words[0]) {
		return
	}
	meant := *inv
	meant.Misspelt, meant.Written, meant.Words = false, nil, nil
	for _, word := range inv.Words {
		if word.Text != "\r" {
			word.Text = strings.ReplaceAll(word.Text, "\r", "")
			meant.Words = append(meant.Words, word)
		}
	}
	w.Perhaps(func(branch *Branch) {
		meant.Branch, meant.Part = branch, w.system.Begin(&meant)
		w.capture(st, io, func(st *State, io streams) outcome { return w.dispatch(&meant, st, io, true) })
	})
}
