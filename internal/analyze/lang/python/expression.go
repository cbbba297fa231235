package python

import (
	"strings"

	"fairlead/internal/analyze/lang/script"
	"fairlead/internal/text"
)

const keywords = `and as assert break class continue def del elif else except finally for from global if import in is
	nonlocal or pass raise return try while with`

func (p *parser) bracketed(opener, closer string, inside func() *script.Node) *script.Node {
	p.Expect(opener)
	p.brackets++
	node := inside()
	p.brackets--
	p.Expect(closer)
	return node
}

func (p *parser) expressions() *script.Node {
	return p.tuple(func() *script.Node { return p.starred(p.expression) })
}

// tuple parses one item, or several with commas and no brackets.
func (p *parser) tuple(item func() *script.Node) *script.Node {
	first := item()
	if p.Text != "," || p.ended() {
		return first
	}
	tuple := script.New(script.List, first)
	for p.continues(",") && !p.ended() && !text.Among(p.Text, ") ] } = : in") {
		tuple.Add(item())
	}
	return tuple
}

func (p *parser) starred(item func() *script.Node) *script.Node {
	switch {
	case p.Accept("*"):
		return script.New(script.Spread, item())
	case p.Accept("**"):
		return script.Named(script.Spread, "**", item())
	default:
		return item()
	}
}

func (p *parser) expression() *script.Node { return p.Nested(p.conditional) }

func (p *parser) conditional() *script.Node {
	switch {
	case p.Accept("lambda"):
		parameters := p.parameters(":", nil)
		p.Expect(":")
		lambda := script.New(script.Function, parameters, script.New(script.Return, p.expression()))
		p.Localise(parameters.Children, lambda.Children[1])
		for _, parameter := range parameters.Children {
			if parameter.Form == script.Assign {
				lambda.Add(parameter.Children[1])
			}
		}
		return lambda
	case p.Accept("yield"):
		p.Accept("from")
		return script.New(script.Return, script.New(script.Opaque, p.optional()))
	}
	value := p.operation(1)
	switch {
	case p.brackets > 0 && p.Accept(":="):
		return script.New(script.Assign, value, p.expression())
	case p.brackets == 0 && p.Text == ":=" && value.Form == script.Name:
		p.Next()
		return script.New(script.Assign, value, p.expression())
	case p.continues("if"):
		condition := script.NewTest(p.operation(1))
		p.Expect("else")
		return script.New(script.Sequence, condition, script.New(script.Either, value, p.expression()))
	default:
		return value
	}
}

const (
	negation   = 3
	comparison = 4
	sign       = 8
)

func precedence(operator string) int {
	switch operator {
	case "or":
		return 1
	case "and":
		return 2
	case "<", ">", "<=", ">=", "==", "!=", "in", "not", "is":
		return comparison
	case "|", "^", "&", "<<", ">>":
		return 5
	case "+", "-":
		return 6
	case "*", "/", "//", "%", "@":
		return 7
	case "**":
		return sign
	default:
		return 0
	}
}

func (p *parser) operation(lowest int) *script.Node {
	left := p.Nested(p.unary)
	for !p.ended() && precedence(p.Text) >= lowest {
		operator := p.Next()
		if operator == "not" {
			p.Expect("in")
		}
		if operator == "is" {
			p.Accept("not")
		}
		left = binary(operator, left, p.operation(precedence(operator)+1))
	}
	return left
}

func binary(operator string, left, right *script.Node) *script.Node {
	switch {
	case operator == "or" || operator == "and":
		return script.New(script.Either, left, right)
	case precedence(operator) == comparison:
		return script.New(script.Test, left, right)
	case operator == "+":
		return script.New(script.Concat, left, right)
	case operator == "/":
		return script.New(script.Divide, left, right)
	case operator == "%":
		return script.New(script.Percent, left, right)
	default:
		return script.New(script.Arithmetic, left, right)
	}
}

func (p *parser) unary() *script.Node {
	switch {
	case p.Accept("not"):
		return script.NewTest(p.operation(negation))
	case p.Accept("-"), p.Accept("+"), p.Accept("~"):
		return script.New(script.Arithmetic, p.operation(sign))
	default:
		p.Accept("await")
		return p.primary()
	}
}

func (p *parser) primary() *script.Node {
	node := p.Nested(p.atom)
	for !p.ended() {
		switch p.Text {
		case ".":
			p.Next()
			name := p.Identifier()
			// A class's own private data is not reflection.
			if node.Form == script.Name && node.Text == "self" && p.Text != "(" && strings.HasPrefix(name, "_") && !strings.HasSuffix(name, "__") {
				name = "self" + name
			}
			node = script.Named(script.Member, name, node)
		case "(":
			node = script.New(script.Invoke, append([]*script.Node{node}, p.arguments()...)...)
		case "[":
			owner := node
			node = p.bracketed("[", "]", func() *script.Node { return p.subscript(owner) })
		default:
			return node
		}
	}
	return node
}

func (p *parser) arguments() []*script.Node {
	return p.bracketed("(", ")", func() *script.Node {
		return script.New(script.List, p.Items(")", func() *script.Node {
			if p.Class == script.Word && p.Peek().Text == "=" {
				keyword := script.Named(script.String, p.Next())
				p.Next()
				return script.New(script.Entry, keyword, p.expression())
			}
			return p.comprehension(p.starred(p.expression))
		})...)
	}).Children
}

func (p *parser) subscript(owner *script.Node) *script.Node {
	var bounds []*script.Node
	isSlice, hasStart := false, p.Text != ":"
	for p.Text != "]" && p.Class != script.End {
		if p.Accept(":") {
			isSlice = true
		} else if bounds = append(bounds, p.expressions()); p.Text != ":" {
			break
		}
	}
	switch {
	case !isSlice && len(bounds) == 1:
		return script.New(script.Index, owner, bounds[0])
	case hasStart && len(bounds) == 1:
		return script.New(script.Tail, owner, bounds[0])
	default:
		return script.New(script.Tail, owner, script.New(script.Opaque, bounds...))
	}
}

// comprehension parses the loops that may follow an item.
func (p *parser) comprehension(item *script.Node) *script.Node {
	if p.Text != "for" && p.Text != "async" {
		return item
	}
	operand := func() *script.Node { return p.operation(1) }
	bag := script.New(script.Bag)
	for {
		switch p.Accept("async"); {
		case p.Text == "for":
			bag.Add(p.loop(operand))
		case p.Accept("if"):
			bag.Add(script.NewTest(operand()))
		default:
			bag.Add(item)
			p.localise(bag)
			return bag
		}
	}
}

// localise keeps the variable of a comprehension's first loop apart from others of its name.
func (p *parser) localise(bag *script.Node) {
	loop := bag.Children[0]
	if loop.Form != script.Loop {
		return
	}
	names := loop.Children[:1]
	if names[0].Form == script.List {
		names = names[0].Children
	}
	p.Localise(names, bag.Children[1:]...)
}

func (p *parser) atom() *script.Node {
	switch {
	case p.atString():
		return p.strings()
	case p.Class == script.Digits:
		return script.Named(script.Number, p.Next())
	case p.Accept("True"):
		return script.Named(script.Number, "1")
	case p.Accept("False"):
		return script.Named(script.Number, "0")
	case p.Accept("None"), p.Accept("..."):
		return script.New(script.Opaque)
	case p.Class == script.Word && !text.Among(p.Text, keywords):
		return script.Named(script.Name, p.Next())
	case p.Text == "(":
		return p.bracketed("(", ")", p.group)
	case p.Text == "[":
		return p.bracketed("[", "]", p.list)
	case p.Text == "{":
		return p.bracketed("{", "}", p.dict)
	default:
		return p.Fail()
	}
}

func (p *parser) group() *script.Node {
	if p.Text == ")" {
		return script.New(script.List)
	}
	return p.comprehension(p.tuple(func() *script.Node { return p.alias(p.starred(p.expression)) }))
}

func (p *parser) list() *script.Node {
	isComprehension := false
	items := p.Items("]", func() *script.Node {
		item := p.starred(p.expression)
		whole := p.comprehension(item)
		isComprehension = whole != item
		return whole
	})
	if isComprehension && len(items) == 1 {
		return items[0]
	}
	return script.New(script.List, items...)
}

// dict parses a dictionary or a set.
func (p *parser) dict() *script.Node {
	form := script.Dict
	items := p.Items("}", func() *script.Node {
		item := p.starred(p.expression)
		if p.Accept(":") {
			item = script.New(script.Entry, item, p.expression())
		} else if item.Text != "**" || item.Form != script.Spread {
			form = script.List
		}
		whole := p.comprehension(item)
		if whole != item {
			form = script.Opaque
		}
		return whole
	})
	if form == script.List {
		return script.New(script.Bag, script.New(script.Either, items...))
	}
	return script.New(form, items...)
}
