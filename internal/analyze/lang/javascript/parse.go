package javascript

import (
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/script"
	"fairlead/internal/text"
)

// Shifts to the right are left to the parser, since their characters also close type arguments.
var symbols = [...]string{
	"===", "!==", "**=", "<<=", "&&=", "||=", "??=", "...", "=>", "==", "!=", "<=", ">=", "&&", "||", "??", "?.", "++", "--", "**",
	"<<", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=",
}

type parser struct {
	script.Cursor
	// prints says that the value of a statement may be printed.
	prints bool
	// properties counts the members of objects and classes that are open. Outside them "this" is the global object.
	properties int
}

func parse(source lang.Source) (program *script.Node, complete bool) {
	text := strings.TrimPrefix(source.Text, "\uFEFF")
	if strings.HasPrefix(text, "#!") {
		text = "//" + text[2:]
	}
	p := parser{Cursor: script.Cursor{Source: text, Space: space, Symbols: symbols[:]}, prints: source.Dialect == "print"}
	p.Seek(0)
	program = script.New(script.Sequence, p.statements("")...)
	if p.prints {
		program = script.New(script.Opaque, program)
	}
	return program, !p.Failed
}

const lineBreaks = "\n\r\u2028\u2029"

func space(source string, at int) (end int, newLine bool) {
	for at < len(source) {
		rest := source[at:]
		switch {
		case rest[0] == '\n' || rest[0] == '\r':
			at, newLine = at+1, true
		case rest[0] == ' ' || rest[0] == '\t':
			at++
		case strings.HasPrefix(rest, "//"):
			length := strings.IndexAny(rest, lineBreaks)
			if length < 0 {
				return len(source), newLine
			}
			at += length
		case strings.HasPrefix(rest, "/*"):
			comment, _, closed := strings.Cut(rest[2:], "*/")
			if !closed {
				return at, newLine
			}
			at, newLine = at+len(comment)+4, newLine || strings.ContainsAny(comment, lineBreaks)
		default:
			return at, newLine
		}
	}
	return at, newLine
}

func nothing() *script.Node { return script.New(script.Either) }

func (p *parser) statements(closer string) (nodes []*script.Node) {
	for p.Class != script.End && p.Text != closer {
		start := p.Start
		nodes = append(nodes, p.statement())
		if p.Start == start {
			p.Fail()
		}
	}
	return nodes
}

func (p *parser) block() *script.Node {
	p.Expect("{")
	block := script.New(script.Block, p.statements("}")...)
	p.Expect("}")
	return block
}

func (p *parser) statement() *script.Node { return p.Nested(p.compound) }

func (p *parser) compound() *script.Node {
	switch p.Text {
	case "{":
		return p.block()
	case ";":
		p.Next()
		return script.New(script.Opaque)
	case "if":
		p.Next()
		node := script.New(script.Block, script.NewTest(p.parenthesized()), p.statement())
		if p.Accept("else") {
			node.Add(p.statement())
		}
		return node
	case "while":
		p.Next()
		return p.loopBody(p.parenthesized())
	case "do":
		p.Next()
		body := p.statement()
		p.Expect("while")
		return script.New(script.Block, body, script.NewTest(p.parenthesized()))
	case "for":
		return p.loop()
	case "try":
		return p.try()
	case "switch":
		p.Next()
		return script.New(script.Block, script.NewTest(p.parenthesized()), p.block())
	case "case", "default":
		label := script.New(script.Test)
		if p.Next() == "case" {
			label.Add(p.expressions())
		}
		p.Expect(":")
		return label
	default:
		return p.declaration()
	}
}

func (p *parser) declaration() *script.Node {
	next := p.Peek()
	isNamed := next.Class == script.Word && !next.NewLine
	switch {
	case p.Text == "function", p.Text == "async" && next.Text == "function" && isNamed:
		p.Accept("async")
		return declare(p.function())
	case p.Text == "class":
		return declare(p.class())
	case p.Text == "export" && next.Text != "{" && next.Text != "*":
		p.Next()
		p.Accept("default")
		return script.New(script.Opaque, p.statement())
	case p.Text == "interface" && isNamed:
		for p.Text != "{" && (p.Class == script.Word || text.Among(p.Text, "< > , .")) {
			p.Next()
		}
		p.expectType()
		return script.New(script.Opaque)
	case p.Text == "type" && isNamed && !text.Among(next.Text, "in instanceof"):
		p.Next()
		p.expectType()
		p.Expect("=")
		p.expectType()
		return script.New(script.Opaque)
	case p.Class == script.Word && next.Text == ":":
		p.Next()
		p.Next()
		return p.statement()
	}
	node := p.simple()
	if !p.Accept(";") && !p.ended() {
		p.Failed = true
	}
	return node
}

// declare binds a function or a class to its name.
func declare(function *script.Node) *script.Node {
	if function.Text == "" {
		return function
	}
	return script.New(script.Assign, script.Named(script.Name, function.Text), function)
}

func (p *parser) ended() bool {
	return p.NewLine || p.Class == script.End || p.Text == "}" || p.Text == ";"
}

func (p *parser) simple() *script.Node {
	switch {
	case p.atVariables():
		return p.variables()
	case p.Text == "import" && !text.Among(p.Peek().Text, "( ."):
		return p.importStatement()
	case p.Accept("return"):
		if p.ended() {
			return script.New(script.Return, script.New(script.Opaque))
		}
		return script.New(script.Return, p.expressions())
	case p.Accept("throw"):
		return script.New(script.Opaque, p.expressions())
	case p.Accept("break"), p.Accept("continue"):
		if !p.ended() {
			p.Identifier()
		}
		return script.New(script.Opaque)
	}
	node := p.expressions()
	if p.prints && node.Form != script.Assign {
		return script.New(script.Opaque, node)
	}
	return node
}

func (p *parser) atVariables() bool { return p.Text == "const" || p.Text == "let" || p.Text == "var" }

func (p *parser) variables() *script.Node {
	p.Next()
	return script.New(script.Sequence, append(p.Items("", p.variable), nothing())...)
}

func (p *parser) variable() *script.Node {
	target := p.Nested(p.atom)
	p.annotation()
	if p.Accept("=") {
		return script.New(script.Assign, target, p.expression())
	}
	// Declaring a name again does not clear it, so this hides no built-in.
	return script.New(script.Block, script.New(script.Assign, target, nothing()))
}

func (p *parser) parenthesized() *script.Node {
	p.Expect("(")
	node := p.expressions()
	p.Expect(")")
	return node
}

func (p *parser) loopBody(condition *script.Node) *script.Node {
	start := p.Start
	body := p.statement()
	return script.While(condition, body, p.Source[start:p.Start])
}

func (p *parser) loop() *script.Node {
	p.Next()
	p.Accept("await")
	p.Expect("(")
	if each := p.each(); each != nil {
		p.Expect(")")
		return script.New(script.Block, each, p.statement())
	}
	loop, condition := script.New(script.Block), script.Named(script.Number, "1")
	if p.atVariables() {
		loop.Add(p.variables())
	} else if p.Text != ";" {
		loop.Add(p.expressions())
	}
	if p.Expect(";"); p.Text != ";" {
		condition = p.expressions()
	}
	if p.Expect(";"); p.Text != ")" {
		loop.Add(p.expressions())
	}
	p.Expect(")")
	loop.Add(p.loopBody(condition))
	return loop
}

// each parses the head of a loop with "of" or "in", and is nil for any other.
func (p *parser) each() *script.Node {
	start := p.Cursor
	if p.atVariables() {
		p.Next()
	}
	ahead := *p
	if ahead.Class == script.Word {
		ahead.Next()
	} else if !ahead.skipBrackets() {
		ahead.Text = ""
	}
	if ahead.Text != "of" && ahead.Text != "in" {
		p.Cursor = start
		return nil
	}
	target := p.Nested(p.atom)
	if p.Next() == "in" {
		return script.New(script.Loop, target, script.New(script.Opaque, p.expressions()))
	}
	return script.New(script.Loop, target, p.expression())
}

func (p *parser) try() *script.Node {
	p.Next()
	node := script.New(script.Block, p.block())
	if p.Accept("catch") {
		if p.Accept("(") {
			node.Add(script.New(script.Assign, p.Nested(p.atom), script.New(script.Opaque)))
			p.annotation()
			p.Expect(")")
		}
		node.Add(p.block())
	}
	if p.Accept("finally") {
		node.Add(p.block())
	}
	return node
}

func (p *parser) importStatement() *script.Node {
	p.Next()
	module := script.New(script.Import)
	statement := script.New(script.Sequence, module)
	bind := func(name string, value *script.Node) {
		statement.Add(script.New(script.Assign, script.Named(script.Name, name), value))
	}
	if p.Text == "type" && p.Peek().Text != "from" && p.Peek().Text != "," {
		p.Next()
	}
	for p.Text != `"` && p.Text != "'" && p.Class != script.End && !p.Failed {
		switch {
		case p.Accept("*"):
			p.Expect("as")
			bind(p.Identifier(), module)
		case p.Accept("{"):
			p.Items("}", func() *script.Node {
				p.importName(module, bind)
				return nil
			})
			p.Expect("}")
		default:
			bind(p.Identifier(), module)
		}
		if !p.Accept(",") {
			p.Expect("from")
		}
	}
	module.Text = p.Nested(p.atom).Text
	if !p.NewLine && (p.Accept("with") || p.Accept("assert")) {
		statement.Add(p.Nested(p.atom))
	}
	return statement
}

func (p *parser) importName(module *script.Node, bind func(string, *script.Node)) {
	if next := p.Peek(); p.Text == "type" && next.Class == script.Word && next.Text != "as" {
		p.Next()
	}
	member := script.Named(script.Member, p.Identifier(), module)
	if p.Accept("as") {
		bind(p.Identifier(), member)
	} else {
		bind(member.Text, member)
	}
}

func (p *parser) function() *script.Node {
	p.Expect("function")
	p.Accept("*")
	name := ""
	if p.Class == script.Word {
		name = p.Next()
	}
	return p.method(name)
}

// method parses a function from its parameters on.
func (p *parser) method(name string) *script.Node {
	p.skipTypeArguments()
	parameters := p.parameters()
	p.annotation()
	return p.scoped(script.Named(script.Function, name, parameters, p.block()))
}

// class gives up its members, whose callers are not followed, and is harmless to call.
func (p *parser) class() *script.Node {
	p.Next()
	name := ""
	if p.Class == script.Word && p.Text != "extends" {
		name = p.Next()
	}
	members := script.New(script.Opaque)
	if p.Accept("extends") {
		members.Add(p.postfix())
	}
	p.Expect("{")
	for p.Text != "}" && p.Class != script.End && !p.Failed {
		if !p.Accept(";") {
			members.Add(p.Nested(p.property))
		}
	}
	p.Expect("}")
	return script.Named(script.Function, name, script.New(script.List), members)
}
