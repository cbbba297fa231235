// Package script is what the Python and JavaScript readers share: a small syntax
// tree, and a tracer that follows constants and library names through it.
//
// The tracer runs nothing and ignores the order of statements and their scopes.
// A name stands for every value that is assigned to it anywhere, so a target is
// either among the values found or has a hole. What keeps it safe is one rule:
// a value that goes where the tracer cannot follow is used up on the spot, and
// using up anything that can do harm makes the code unknown.
package script

import (
	"strings"
	"unicode/utf8"

	"fairlead/internal/effect"
)

// Form is the kind of a [Node].
type Form uint8

// The forms, with the meaning of their text and children.
const (
	Opaque     Form = iota // plain data made from its children
	String                 // text
	Number                 // text; true is 1 and false is 0
	Name                   // text
	Member                 // child.text
	Index                  // container, key
	Tail                   // container[start:], or some part of it when there is no start
	Invoke                 // function, arguments...
	Entry                  // key, value: in a Dict, or a keyword argument
	Spread                 // the items of its child; text is "**" for keywords
	Concat                 // children joined as text
	Divide                 // two children, joined if one is a path
	Percent                // format, values
	Arithmetic             // a number if all its children are
	Either                 // any one of its children
	Test                   // looks only at the truth of its children
	List                   // items in order
	Bag                    // any number of items like its last child
	Dict                   // entries
	Function               // a List of parameters, then the body; text is its name
	Return                 // the value
	Assign                 // target, value; as a parameter or in a target, the value is a default
	Loop                   // target, container
	Import                 // text
	Sequence               // children in turn, with the value of the last
	Block                  // children that may run any number of times
	Spin                   // a loop with no way out
	Unreadable             // text is a note
)

// Node is a statement or an expression.
type Node struct {
	Form     Form
	Text     string
	Children []*Node
}

// New makes a node with children.
func New(form Form, children ...*Node) *Node { return &Node{Form: form, Children: children} }

// Named makes a node with text.
func Named(form Form, text string, children ...*Node) *Node {
	return &Node{Form: form, Text: text, Children: children}
}

// Add appends children.
func (n *Node) Add(children ...*Node) { n.Children = append(n.Children, children...) }

// While is a loop with a condition. It spins if the condition is always true and the
// source of its body has no word that could end it or make it wait.
func While(condition, body *Node, bodySource string) *Node {
	loop := New(Block, New(Test, condition), body)
	if condition.Form != Number || condition.Text == "0" {
		return loop
	}
	for word := range strings.FieldsSeq("break return exit raise throw yield await sleep input read next pop") {
		if strings.Contains(bodySource, word) {
			return loop
		}
	}
	loop.Add(New(Spin))
	return loop
}

// Unescape decodes the escape after a backslash, as far as Python and JavaScript
// agree on it, and says how long it is. What they disagree on is a hole.
func Unescape(rest string) (text string, length int) {
	if rest == "" {
		return "", 0
	}
	if at := strings.IndexByte("nrt\\'\"", rest[0]); at >= 0 {
		return "\n\r\t\\'\""[at : at+1], 1
	}
	switch {
	case rest[0] == '\n':
		return "", 1
	case strings.HasPrefix(rest, "\r\n"):
		return "", 2
	case rest[0] == 'x':
		return hexadecimal(rest, 2)
	case rest[0] == 'u':
		return hexadecimal(rest, 4)
	default:
		_, length = utf8.DecodeRuneInString(rest)
		return effect.Hole, length
	}
}

func hexadecimal(rest string, digits int) (text string, length int) {
	code := 0
	for i := 1; i <= digits; i++ {
		if i >= len(rest) {
			return effect.Hole, 1
		}
		digit := strings.IndexByte("0123456789abcdefABCDEF", rest[i])
		if digit < 0 {
			return effect.Hole, 1
		}
		if digit > 15 {
			digit -= 6
		}
		code = code<<4 | digit
	}
	if code >= utf8.RuneSelf {
		return effect.Hole, digits + 1
	}
	return string(rune(code)), digits + 1
}

// NewTest makes the node for a condition, whose value is only tested.
func NewTest(condition *Node) *Node {
	if condition.Form == Either {
		return New(Block, New(Test, condition.Children...))
	}
	return New(Test, condition)
}
