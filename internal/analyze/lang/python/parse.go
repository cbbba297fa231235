package python

import (
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/script"
	"fairlead/internal/text"
)

var symbols = [...]string{
	"**=", "//=", ">>=", "<<=", "...", "**", "//", ">>", "<<", "<=", ">=", "==", "!=", "->", ":=",
	"+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=",
}

type parser struct {
	script.Cursor
	// brackets counts those that are open, inside which a line break ends nothing.
	brackets int
}

func parse(source lang.Source) (program *script.Node, complete bool) {
	text := strings.ReplaceAll(strings.ReplaceAll(source.Text, "\r\n", "\n"), "\r", "\n")
	p := parser{Cursor: script.Cursor{Source: strings.TrimPrefix(text, "\uFEFF"), Space: space, Symbols: symbols[:]}}
	p.Seek(0)
	program = script.New(script.Sequence, p.statements(-1)...)
	return program, !p.Failed && !declaresOddEncoding(text)
}

// declaresOddEncoding reports whether the first lines name an encoding in which a comment could hide code.
func declaresOddEncoding(text string) bool {
	lines := strings.SplitN(text, "\n", 3)
	for _, line := range lines[:min(len(lines), 2)] {
		line = strings.ToLower(strings.TrimSpace(line))
		if strings.HasPrefix(line, "#") && (strings.Contains(line, "coding:") || strings.Contains(line, "coding=")) {
			return !strings.Contains(line, "utf-8") && !strings.Contains(line, "utf8")
		}
	}
	return false
}

func space(source string, at int) (end int, newLine bool) {
	for at < len(source) {
		switch c := source[at]; {
		case c == '\n':
			newLine = true
		case c == '#':
			for at+1 < len(source) && source[at+1] != '\n' {
				at++
			}
		case strings.HasPrefix(source[at:], "\\\n"):
			at++
		case c != ' ' && c != '\t' && c != '\f':
			return at, newLine
		}
		at++
	}
	return at, newLine
}

func (p *parser) column() int { return p.Start - strings.LastIndexByte(p.Source[:p.Start], '\n') - 1 }

// ended reports whether the token is past the end of the statement.
func (p *parser) ended() bool {
	return p.Class == script.End || p.brackets == 0 && (p.NewLine || p.Text == ";")
}

// continues takes the token if it goes on with the statement.
func (p *parser) continues(text string) bool { return !p.ended() && p.Accept(text) }

// statements parses the lines that are indented more than outer.
func (p *parser) statements(outer int) (nodes []*script.Node) {
	for p.Class != script.End && (!p.NewLine || p.column() > outer) {
		start := p.Start
		nodes = append(nodes, p.Nested(p.statement))
		if p.Start == start {
			p.Fail()
		}
	}
	return nodes
}

func (p *parser) statement() *script.Node {
	column := p.column()
	p.Accept("async")
	switch p.Text {
	case "while":
		p.Next()
		condition := p.expression()
		start := p.Start
		body := p.suite(column)
		return script.While(condition, body, p.Source[start:p.Start])
	case "if", "elif":
		p.Next()
		return script.New(script.Block, script.NewTest(p.expression()), p.suite(column))
	case "else", "try", "finally":
		p.Next()
		return p.suite(column)
	case "except":
		p.Next()
		p.Accept("*")
		return script.New(script.Block, p.contexts(true), p.suite(column))
	case "with":
		p.Next()
		return script.New(script.Sequence, p.contexts(false), p.suite(column))
	case "for":
		return script.New(script.Block, p.loop(p.expressions), p.suite(column))
	case "def":
		return p.function(column)
	case "class":
		return p.class(column)
	case "@":
		p.Next()
		decorator := p.expression()
		return script.New(script.Invoke, decorator, p.Nested(p.statement))
	default:
		return p.line()
	}
}

func (p *parser) suite(column int) *script.Node {
	p.Expect(":")
	if p.NewLine {
		return script.New(script.Block, p.statements(column)...)
	}
	return script.New(script.Block, p.line())
}

// contexts parses the head of a with or except statement.
func (p *parser) contexts(isExcept bool) *script.Node {
	return script.New(script.Sequence, p.Items(":", func() *script.Node {
		value := p.expression()
		if isExcept {
			value = script.New(script.Opaque, script.New(script.Test, value))
		}
		return p.alias(value)
	})...)
}

func (p *parser) alias(value *script.Node) *script.Node {
	if p.continues("as") {
		return script.New(script.Assign, p.primary(), value)
	}
	return value
}

func (p *parser) loop(container func() *script.Node) *script.Node {
	p.Expect("for")
	target := p.tuple(func() *script.Node { return p.starred(p.primary) })
	p.Expect("in")
	return script.New(script.Loop, target, container())
}

func (p *parser) function(column int) *script.Node {
	p.Next()
	name := p.Identifier()
	annotations := script.New(script.Test)
	parameters := p.bracketed("(", ")", func() *script.Node { return p.parameters(")", annotations) })
	if p.Accept("->") {
		annotations.Add(p.annotation())
	}
	start := p.Start
	body := p.suite(column)
	// Both can reach past a parameter to the variable of its name.
	if source := p.Source[start:p.Start]; !strings.Contains(source, "global") && !strings.Contains(source, "class") {
		p.Localise(parameters.Children, body)
	}
	function := script.Named(script.Function, name, parameters, annotations, body)
	return script.New(script.Assign, script.Named(script.Name, name), function)
}

// parameters parses those of a function, or of a lambda, which has no annotations.
func (p *parser) parameters(closer string, annotations *script.Node) *script.Node {
	list := script.New(script.List)
	p.Items(closer, func() *script.Node {
		if p.Accept("/") {
			return nil
		}
		stars := p.Text
		isRest := p.Accept("*") || p.Accept("**")
		if isRest && p.Text == "," {
			return nil
		}
		parameter := script.Named(script.Name, p.Identifier())
		if annotations != nil && p.Accept(":") {
			annotations.Add(p.annotation())
		}
		if isRest {
			parameter = script.Named(script.Spread, strings.TrimPrefix(stars, "*"), parameter)
		} else if p.Accept("=") {
			// A default is evaluated even if the function is never called.
			parameter = script.New(script.Assign, parameter, p.expression())
			if annotations != nil {
				annotations.Add(parameter.Children[1])
			}
		}
		list.Add(parameter)
		return nil
	})
	return list
}

// annotation keeps a type only if it has a call in it, since naming a type does nothing.
func (p *parser) annotation() *script.Node {
	start := p.Start
	node := p.expression()
	if strings.ContainsAny(p.Source[start:p.Start], "(") {
		return node
	}
	return script.New(script.Opaque)
}

// class gives up its methods, whose callers are not followed, and is harmless to call.
func (p *parser) class(column int) *script.Node {
	p.Next()
	name := p.Identifier()
	class := script.New(script.Opaque)
	if p.Text == "(" {
		class.Add(p.arguments()...)
	}
	for _, member := range p.suite(column).Children {
		// The statements of a line are given up one by one.
		if member.Form == script.Sequence {
			class.Add(member.Children...)
		} else {
			class.Add(member)
		}
	}
	constructor := script.New(script.Function, script.New(script.List), class)
	return script.New(script.Assign, script.Named(script.Name, name), constructor)
}

// line parses simple statements up to the end of the line.
func (p *parser) line() *script.Node {
	line := script.New(script.Sequence, p.simple())
	for p.Accept(";") && !p.ended() {
		line.Add(p.simple())
	}
	if !p.ended() {
		p.Failed = true
	}
	return line
}

func (p *parser) simple() *script.Node {
	switch p.Text {
	case "pass", "break", "continue":
		p.Next()
		return script.New(script.Opaque)
	case "global", "nonlocal":
		p.Next()
		p.Items("", func() *script.Node { return script.Named(script.Name, p.Identifier()) })
		return script.New(script.Opaque)
	case "import":
		p.Next()
		return script.New(script.Sequence, p.Items("", p.module)...)
	case "from":
		return p.importFrom()
	case "return":
		p.Next()
		return script.New(script.Return, p.optional())
	case "assert":
		p.Next()
		condition := script.NewTest(p.expression())
		if p.continues(",") {
			return script.New(script.Opaque, condition, p.expression())
		}
		return condition
	case "raise":
		p.Next()
		raise := script.New(script.Opaque, p.optional())
		if p.continues("from") {
			raise.Add(p.expression())
		}
		return raise
	case "del":
		p.Next()
		return script.New(script.Sequence, p.Items("", p.deletion)...)
	default:
		return p.assignment()
	}
}

func (p *parser) deletion() *script.Node {
	target := p.primary()
	if target.Form == script.List || target.Form == script.Name && text.Among(target.Text, harmful) {
		return script.Named(script.Unreadable, "deletes a name that may hide a built-in")
	}
	return script.New(script.Assign, target, script.New(script.Opaque))
}

func (p *parser) optional() *script.Node {
	if p.ended() || p.Text == ")" {
		return script.New(script.Opaque)
	}
	return p.expressions()
}

func (p *parser) assignment() *script.Node {
	target := p.expressions()
	switch {
	case p.continues(":"):
		annotation := script.New(script.Test, p.annotation())
		if p.continues("=") {
			return script.New(script.Sequence, annotation, script.New(script.Assign, target, p.expressions()))
		}
		return script.New(script.Sequence, annotation, script.New(script.Test, declared(target)))
	case p.continues("="):
		return script.New(script.Assign, target, p.Nested(p.assignment))
	case !p.ended() && len(p.Text) > 1 && strings.HasSuffix(p.Text, "="):
		operator := strings.TrimSuffix(p.Next(), "=")
		// A list is changed in place, under all of its names.
		changed := script.New(script.Test, script.New(script.Opaque, target))
		return script.New(script.Sequence, changed, script.New(script.Assign, target, binary(operator, target, p.expressions())))
	default:
		return target
	}
}

// declared is a target that is annotated but not assigned, which for a bare name does nothing.
func declared(target *script.Node) *script.Node {
	if target.Form == script.Name {
		return script.New(script.Opaque)
	}
	return target
}

func (p *parser) dotted() string {
	dots := 0
	for p.Text == "." || p.Text == "..." {
		dots += len(p.Next())
	}
	name := strings.Repeat(".", dots)
	if p.Text == "import" {
		return name
	}
	var parts []string
	for parts = append(parts, p.Identifier()); p.continues("."); {
		parts = append(parts, p.Identifier())
	}
	return name + strings.Join(parts, ".")
}

func (p *parser) module() *script.Node {
	name := p.dotted()
	module := script.Named(script.Import, name)
	if p.Text == "as" {
		return p.alias(module)
	}
	top, _, _ := strings.Cut(name, ".")
	return script.New(script.Sequence, module, script.New(script.Assign, script.Named(script.Name, top), script.Named(script.Import, top)))
}

func (p *parser) importFrom() *script.Node {
	p.Next()
	module := script.Named(script.Import, p.dotted())
	p.Expect("import")
	if p.Accept("*") {
		return script.New(script.Sequence, module, script.Named(script.Unreadable, "imports every name of "+module.Text))
	}
	names := func() *script.Node {
		return script.New(script.Sequence, p.Items(")", func() *script.Node {
			member := script.Named(script.Member, p.Identifier(), module)
			if p.Text == "as" {
				return p.alias(member)
			}
			return script.New(script.Assign, script.Named(script.Name, member.Text), member)
		})...)
	}
	if p.Text == "(" {
		return p.bracketed("(", ")", names)
	}
	return names()
}
