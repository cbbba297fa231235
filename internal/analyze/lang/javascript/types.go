package javascript

import (
	"fairlead/internal/analyze/lang/script"
	"fairlead/internal/text"
)

// TypeScript's types do nothing, so they are only stepped over.

// maxTypeTokens bounds each look ahead, so that parsing stays linear.
const maxTypeTokens = 400

func (p *parser) annotation() {
	if p.Accept(":") {
		p.expectType()
	}
}

func (p *parser) expectType() {
	if !p.skipType() {
		p.Failed = true
	}
}

func (p *parser) skipType() bool {
	_ = p.Accept("|") || p.Accept("&")
	for {
		isGroup := p.Text == "("
		if !p.skipSimpleType() {
			return false
		}
		for !p.NewLine && p.Text == "[" {
			if !p.skipBrackets() {
				return false
			}
		}
		if !p.Accept("|") && !p.Accept("&") && (!isGroup || !p.Accept("=>")) {
			return true
		}
	}
}

func (p *parser) skipSimpleType() bool {
	_ = p.Accept("typeof") || p.Accept("keyof") || p.Accept("readonly")
	switch {
	case p.Text == `"` || p.Text == "'":
		p.text()
	case p.Class == script.Digits:
		p.Next()
	case p.Class == script.Word:
		for p.Next(); p.Accept("."); {
			p.Identifier()
		}
		p.skipTypeArguments()
	default:
		return p.skipBrackets()
	}
	return true
}

// skipBrackets steps over brackets and what is between them.
func (p *parser) skipBrackets() bool {
	depth := 0
	for range maxTypeTokens {
		switch p.Text {
		case "(", "[", "{":
			depth++
		case ")", "]", "}":
			depth--
		case `"`, "'":
			p.text()
			continue
		case "", "`", "/":
			return false
		}
		if depth < 0 || depth == 0 && !text.Among(p.Text, ") ] }") {
			return false
		}
		if p.Next(); depth == 0 {
			return true
		}
	}
	return false
}

// skipTypeArguments steps over angle brackets if nothing between them could be a call or an assignment.
func (p *parser) skipTypeArguments() bool {
	if p.Text != "<" || p.NewLine {
		return false
	}
	start, depth := p.Cursor, 0
	for range maxTypeTokens {
		if p.Class != script.Word && !text.Among(p.Text, "< > , | [ ] { } : ; ?") {
			break
		}
		switch p.Next() {
		case "<":
			depth++
		case ">":
			if depth--; depth == 0 {
				return true
			}
		}
	}
	p.Cursor = start
	return false
}
