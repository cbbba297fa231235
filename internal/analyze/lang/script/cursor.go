package script

import (
	"strings"

	"fairlead/internal/effect"
)

// Class is the kind of a [Token].
type Class uint8

// The classes of tokens. A string is only its opening quote, since the parser scans what is in it.
const (
	End Class = iota
	Word
	Digits
	Symbol
)

// Token is a word, a number or a symbol.
type Token struct {
	Class Class
	Text  string
	Start int
	// NewLine says that a line break comes before it.
	NewLine bool
}

// Cursor is a parser's place in its source. Copying it saves that place.
type Cursor struct {
	Token
	Source string
	// Space steps over the blanks and comments at an offset.
	Space func(source string, offset int) (end int, newLine bool)
	// Symbols are those of several characters, longest first.
	Symbols []string
	// Failed says that the source has a part that could not be parsed.
	Failed bool
	depth  int
	// renamed counts the nodes that Localise has visited.
	renamed int
}

const maxNesting = 120

// Seek moves to the first token at or after offset.
func (c *Cursor) Seek(offset int) {
	start, newLine := c.Space(c.Source, min(offset, len(c.Source)))
	rest := c.Source[start:]
	class, length := Symbol, 1
	switch {
	case rest == "":
		class, length = End, 0
	case strings.HasPrefix(rest, effect.NameHole):
		class, length = Digits, len(effect.NameHole)
	case isDigit(rest[0]) || len(rest) > 1 && rest[0] == '.' && isDigit(rest[1]):
		class, length = Digits, numberLength(rest)
	case isLetter(rest[0]):
		class = Word
		for length < len(rest) && (isLetter(rest[length]) || isDigit(rest[length])) {
			length++
		}
	default:
		for _, symbol := range c.Symbols {
			if symbol[0] == rest[0] && strings.HasPrefix(rest, symbol) {
				length = len(symbol)
				break
			}
		}
	}
	c.Token = Token{Class: class, Text: rest[:length], Start: start, NewLine: newLine}
}

// Next moves on, and returns the text of the token that it leaves.
func (c *Cursor) Next() string {
	text := c.Text
	c.Seek(c.Start + len(text))
	return text
}

// Peek is the token after this one.
func (c *Cursor) Peek() Token {
	ahead := *c
	ahead.Next()
	return ahead.Token
}

// Accept moves on if the token has this text.
func (c *Cursor) Accept(text string) bool {
	if c.Text != text {
		return false
	}
	c.Next()
	return true
}

// Expect is Accept for a token that must come.
func (c *Cursor) Expect(text string) {
	if !c.Accept(text) {
		c.Failed = true
	}
}

// Identifier takes a word that must come.
func (c *Cursor) Identifier() string {
	if c.Class != Word {
		c.Failed = true
		return ""
	}
	return c.Next()
}

// Fail gives up on the token, so that parsing goes on after it.
func (c *Cursor) Fail() *Node {
	c.Failed = true
	c.Next()
	return New(Opaque)
}

// Nested calls parse, unless the source is nested too deeply.
func (c *Cursor) Nested(parse func() *Node) *Node {
	if c.depth >= maxNesting {
		return c.Fail()
	}
	c.depth++
	node := parse()
	c.depth--
	return node
}

// Items parses items that are separated by commas. It stops at closer, and leaves it to the caller.
func (c *Cursor) Items(closer string, item func() *Node) []*Node {
	var items []*Node
	for c.Text != closer && c.Class != End {
		items = append(items, item())
		if !c.Accept(",") {
			break
		}
	}
	return items
}

// numberLength stops where a keyword may follow without a space, as in Python's "1if".
func numberLength(rest string) int {
	if len(rest) > 2 && rest[0] == '0' && strings.IndexByte("xXoObB", rest[1]) >= 0 {
		return len(rest) - len(strings.TrimLeft(rest[2:], "0123456789abcdefABCDEF_"))
	}
	after := strings.TrimLeft(rest, "0123456789_")
	after = strings.TrimLeft(strings.TrimPrefix(after, "."), "0123456789_")
	if len(after) > 1 && after[0]|0x20 == 'e' && (isDigit(after[1]) || after[1] == '-' || after[1] == '+') {
		after = strings.TrimLeft(after[2:], "0123456789")
	}
	return len(rest) - len(after)
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// Letters beyond ASCII are left out: Python folds look-alikes onto the names of its built-ins.
func isLetter(c byte) bool { return c == '_' || c == '$' || c|0x20 >= 'a' && c|0x20 <= 'z' }
