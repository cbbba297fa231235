package shell

import (
	"path"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// absentIf returns the file that is missing if a plain test of it succeeds, or fails. It is "" for any other statement.
func absentIf(test *syntax.Stmt, succeeds bool, st *State) string {
	file, negated := testedFile(test.Cmd, st)
	if file == "" || (negated != test.Negated) != succeeds || strings.ContainsAny(file, `~*?[{\`) {
		return ""
	}
	if path.IsAbs(file) {
		return file
	}
	return st.dir + "/" + file
}

func testedFile(command syntax.Command, st *State) (file string, negated bool) {
	switch c := command.(type) {
	case *syntax.TestClause:
		test, _ := c.X.(*syntax.UnaryTest)
		if negated = test != nil && test.Op == syntax.TsNot; negated {
			test, _ = test.X.(*syntax.UnaryTest)
		}
		if test != nil && (test.Op == syntax.TsExists || test.Op == syntax.TsRegFile) {
			if word, ok := test.X.(*syntax.Word); ok {
				return plainText(word), negated
			}
		}
	case *syntax.CallExpr:
		words := c.Args
		if len(words) < 3 {
			break
		}
		name := words[0].Lit()
		_, redefined := st.find(functionPrefix + name)
		isBracketed := name == "[" && words[len(words)-1].Lit() == "]"
		if isTest := name == "test" || isBracketed; redefined || !isTest {
			break
		}
		if words = words[1:]; name == "[" {
			words = words[:len(words)-1]
		}
		if negated = words[0].Lit() == "!"; negated {
			words = words[1:]
		}
		if len(words) == 2 && (words[0].Lit() == "-e" || words[0].Lit() == "-f") {
			return plainText(words[1]), negated
		}
	}
	return "", false
}

// plainText is a word that holds no expansion, bare or in double quotes.
func plainText(word *syntax.Word) string {
	if quoted, ok := word.Parts[0].(*syntax.DblQuoted); ok && len(word.Parts) == 1 {
		return (&syntax.Word{Parts: quoted.Parts}).Lit()
	}
	return word.Lit()
}

func (w *Walker) whileAbsent(file string, work func()) {
	if file != "" {
		defer func(outer string) { w.absent = outer }(w.absent)
		w.absent = file
	}
	work()
}
