package javascript

import (
	"strings"

	"fairlead/internal/analyze/lang/script"
	"fairlead/internal/text"
)

const reserved = `break case catch const continue debugger default do else enum export extends finally for if in instanceof
	let return switch throw try var while with`

func (p *parser) expressions() *script.Node {
	first := p.expression()
	if p.Text != "," {
		return first
	}
	sequence := script.New(script.Sequence, first)
	for p.Accept(",") {
		sequence.Add(p.expression())
	}
	return sequence
}

func (p *parser) expression() *script.Node { return p.Nested(p.assignment) }

func (p *parser) assignment() *script.Node {
	if p.Accept("yield") {
		p.Accept("*")
		return script.New(script.Return, script.New(script.Opaque, p.expression()))
	}
	left := p.operation(1)
	switch {
	case p.Accept("="):
		return script.New(script.Assign, left, p.expression())
	case p.Class == script.Symbol && strings.HasSuffix(p.Text, "=") && precedence(p.Text) == 0:
		operator := strings.TrimSuffix(p.Next(), "=")
		return script.New(script.Block, script.New(script.Assign, left, binary(operator, left, p.expression())))
	case p.Text == "?" && !text.Among(p.Peek().Text, ": , )"):
		p.Next()
		chosen := script.New(script.Either, p.expression())
		p.Expect(":")
		chosen.Add(p.expression())
		return script.New(script.Sequence, script.NewTest(left), chosen)
	default:
		return left
	}
}

const (
	comparison = 4
	shift      = 5
)

func precedence(operator string) int {
	switch operator {
	case "||", "??":
		return 1
	case "&&":
		return 2
	case "|", "^", "&":
		return 3
	case "==", "!=", "===", "!==", "<", ">", "<=", ">=", "in", "instanceof", "as", "satisfies":
		return comparison
	case "<<":
		return shift
	case "+", "-":
		return 6
	case "*", "/", "%", "**":
		return 7
	default:
		return 0
	}
}

func (p *parser) operation(lowest int) *script.Node {
	left := p.Nested(p.unary)
	for precedence(p.Text) >= lowest {
		if p.Text == "as" || p.Text == "satisfies" {
			if p.NewLine {
				break
			}
			p.Next()
			p.expectType()
			continue
		}
		// This starts a comment in a script that is not a module.
		if strings.HasPrefix(p.Source[p.Start:], "<!--") {
			p.Failed = true
		}
		operator := p.Next()
		for (operator == ">" || operator == "<<") && p.Accept(">") {
			operator = "<<"
		}
		left = binary(operator, left, p.operation(precedence(operator)+1))
	}
	return left
}

func binary(operator string, left, right *script.Node) *script.Node {
	switch {
	case operator == "||" || operator == "??" || operator == "&&":
		return script.New(script.Either, left, right)
	case precedence(operator) == comparison:
		return script.New(script.Test, left, right)
	case operator == "+":
		return script.New(script.Concat, left, right)
	default:
		return script.New(script.Arithmetic, left, right)
	}
}

// increment stands for ++ or --.
func increment(target *script.Node) *script.Node {
	return script.New(script.Block, script.New(script.Assign, target, script.New(script.Arithmetic, target)))
}

func (p *parser) unary() *script.Node {
	switch {
	case p.Accept("!"), p.Accept("typeof"), p.Accept("void"):
		return script.NewTest(p.Nested(p.unary))
	case p.Accept("-"), p.Accept("+"), p.Accept("~"):
		return script.New(script.Arithmetic, p.Nested(p.unary))
	case p.Accept("++"), p.Accept("--"):
		return increment(p.Nested(p.unary))
	case p.Accept("delete"):
		return script.New(script.Block, script.New(script.Assign, p.Nested(p.unary), script.New(script.Opaque)))
	case p.Accept("await"):
		return p.Nested(p.unary)
	}
	node := p.postfix()
	if !p.NewLine && (p.Accept("++") || p.Accept("--")) {
		return increment(node)
	}
	return node
}

func (p *parser) postfix() *script.Node {
	isNew := p.Accept("new")
	node := p.Nested(p.atom)
	for {
		optional := p.Accept("?.")
		switch {
		case p.Text == "(" || p.atTypeArguments():
			node, isNew = script.New(script.Invoke, append([]*script.Node{node}, p.list("(", ")").Children...)...), false
		case p.Accept("["):
			node = script.New(script.Index, node, p.expressions())
			p.Expect("]")
		case optional || p.Accept("."):
			p.Accept("#")
			node = member(node, p.Identifier())
		case p.Text == "`":
			node = script.New(script.Invoke, node, p.template())
		case p.Text == "!" && !p.NewLine:
			p.Next()
		case isNew:
			return script.New(script.Invoke, node)
		default:
			return node
		}
	}
}

func member(owner *script.Node, name string) *script.Node {
	// The name of a value's class is only text.
	if name == "name" && owner.Form == script.Member && owner.Text == "constructor" {
		return script.New(script.Test, owner.Children[0])
	}
	return script.Named(script.Member, name, owner)
}

// atTypeArguments steps over the type arguments of a call, if that is what comes.
func (p *parser) atTypeArguments() bool {
	if p.Text != "<" {
		return false
	}
	start := p.Cursor
	if p.skipTypeArguments() && p.Text == "(" {
		return true
	}
	p.Cursor = start
	return false
}

func (p *parser) list(opener, closer string) *script.Node {
	p.Expect(opener)
	list := script.New(script.List, p.Items(closer, p.item)...)
	p.Expect(closer)
	return list
}

func (p *parser) item() *script.Node {
	switch {
	case p.Text == ",":
		return script.New(script.Opaque)
	case p.Accept("..."):
		return script.New(script.Spread, p.expression())
	default:
		return p.expression()
	}
}

// parameters parses what may yet turn out to be an expression in parentheses.
func (p *parser) parameters() *script.Node {
	p.Expect("(")
	list := script.New(script.List, p.Items(")", func() *script.Node {
		parameter := p.item()
		p.Accept("?")
		if p.annotation(); p.Accept("=") {
			return script.New(script.Assign, parameter, p.expression())
		}
		return parameter
	})...)
	p.Expect(")")
	return list
}

func (p *parser) groupOrArrow() *script.Node {
	parameters := p.parameters()
	if start := p.Cursor; p.Accept(":") && (!p.skipType() || p.Text != "=>") {
		p.Cursor = start
	}
	switch {
	case p.Text == "=>":
		return p.arrow(parameters)
	case len(parameters.Children) == 1:
		return parameters.Children[0]
	default:
		return script.New(script.Sequence, parameters.Children...)
	}
}

func (p *parser) arrow(parameters *script.Node) *script.Node {
	p.Expect("=>")
	if p.Text != "{" {
		return p.scoped(script.New(script.Function, parameters, script.New(script.Return, p.expression())))
	}
	arrow := p.scoped(script.New(script.Function, parameters, p.block()))
	// Nothing can follow such a body, so a slash here starts a regular expression.
	if p.Text == "/" || p.Text == "/=" {
		p.Failed = true
	}
	return arrow
}

func (p *parser) scoped(function *script.Node) *script.Node {
	p.Localise(function.Children[0].Children, function)
	return function
}

func (p *parser) genericArrow() *script.Node {
	if p.skipTypeArguments() && p.Text == "(" {
		if arrow := p.groupOrArrow(); arrow.Form == script.Function {
			return arrow
		}
	}
	return p.Fail()
}

func (p *parser) atom() *script.Node {
	switch p.Text {
	case "<":
		return p.genericArrow()
	case `"`, "'":
		return p.text()
	case "`":
		return p.template()
	case "/", "/=":
		return p.regex()
	case "(":
		return p.groupOrArrow()
	case "[":
		return p.list("[", "]")
	case "{":
		p.Next()
		object := script.New(script.Dict, p.Items("}", func() *script.Node { return p.Nested(p.property) })...)
		p.Expect("}")
		return object
	case "function":
		return script.New(script.Block, declare(p.function()))
	case "class":
		return script.New(script.Block, declare(p.class()))
	default:
		return p.word()
	}
}

func (p *parser) word() *script.Node {
	switch {
	case p.Class == script.Digits:
		number := script.Named(script.Number, p.Next())
		if p.Text == "n" && !p.NewLine {
			p.Next()
		}
		return number
	case p.Accept("true"):
		return script.Named(script.Number, "1")
	case p.Accept("false"):
		return script.Named(script.Number, "0")
	case p.properties == 0 && p.Accept("this"):
		return script.Named(script.Name, "globalThis")
	case p.Accept("null"), p.Accept("this"):
		return script.New(script.Opaque)
	case p.Class != script.Word || text.Among(p.Text, reserved):
		return p.Fail()
	}
	name := script.Named(script.Name, p.Next())
	switch {
	case p.Text == "=>":
		return p.arrow(script.New(script.List, name))
	case name.Text == "async" && !p.NewLine && (p.Text == "(" || p.Class == script.Word):
		function := p.Nested(p.atom)
		if function.Form != script.Function && function.Form != script.Block {
			p.Failed = true
		}
		return function
	default:
		return name
	}
}

// property parses a member of an object or a class.
func (p *parser) property() *script.Node {
	if p.Accept("...") {
		return script.New(script.Spread, p.expression())
	}
	p.properties++
	defer func() { p.properties-- }()
	isAccessor := false
	for text.Among(p.Text, "async get set static public private readonly") && !text.Among(p.Peek().Text, "( : , } = ;") {
		isAccessor = text.Among(p.Next(), "get set") || isAccessor
	}
	_ = p.Accept("*") || p.Accept("#")
	key := p.key()
	var value *script.Node
	switch {
	case p.Text == "(" && isAccessor:
		value = script.New(script.Opaque, p.method(""))
	case p.Text == "(":
		value = p.method(key.Text)
	case p.Accept(":"):
		if value = p.expression(); value.Form == script.Function {
			value.Text = key.Text
		}
	case p.Accept("="):
		value = script.New(script.Assign, script.Named(script.Name, key.Text), p.expression())
	default:
		value = script.Named(script.Name, key.Text)
	}
	if key.Text == "__proto__" {
		p.Failed = true
	}
	return script.New(script.Entry, key, value)
}

func (p *parser) key() *script.Node {
	switch {
	case p.Accept("["):
		key := script.New(script.Sequence, p.expression())
		p.Expect("]")
		return key
	case p.Class == script.Word || p.Class == script.Digits:
		return script.Named(script.String, p.Next())
	case p.Text == `"` || p.Text == "'":
		return p.text()
	default:
		return p.Fail()
	}
}
