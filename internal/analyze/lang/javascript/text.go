package javascript

import (
	"strings"

	"fairlead/internal/analyze/lang/script"
	"fairlead/internal/effect"
)

func (p *parser) text() *script.Node {
	quote := p.Source[p.Start]
	text, end := p.characters(p.Start+1, quote)
	p.Seek(end + 1)
	return text
}

func (p *parser) template() *script.Node {
	template := script.New(script.Concat)
	for at := p.Start + 1; ; at = p.Start + 1 {
		text, end := p.characters(at, '`')
		template.Add(text)
		if !strings.HasPrefix(p.Source[end:], "${") {
			p.Seek(end + 1)
			return template
		}
		p.Seek(end + 2)
		template.Add(p.expressions())
		if p.Text != "}" {
			p.Failed = true
			return template
		}
	}
}

// characters scans up to a closing quote, or in a template up to a field.
func (p *parser) characters(at int, quote byte) (text *script.Node, end int) {
	var value strings.Builder
	for ; at < len(p.Source) && (quote == '`' || p.Source[at] != '\n'); at++ {
		switch rest := p.Source[at:]; {
		case rest[0] == quote || quote == '`' && strings.HasPrefix(rest, "${"):
			return script.Named(script.String, value.String()), at
		case rest[0] == '\\' && len(rest) > 1 && strings.IndexByte("`$/.", rest[1]) >= 0:
			at++
			value.WriteByte(rest[1])
		case rest[0] == '\\':
			decoded, length := script.Unescape(rest[1:])
			value.WriteString(decoded)
			at += length
		default:
			value.WriteByte(rest[0])
		}
	}
	p.Failed = true
	return script.Named(script.String, effect.Hole), min(at, len(p.Source))
}

func (p *parser) regex() *script.Node {
	inClass := false
	for at := p.Start + 1; at < len(p.Source) && p.Source[at] != '\n'; at++ {
		switch c := p.Source[at]; {
		case c == '\\':
			at++
		case c == '[' || c == ']':
			inClass = c == '['
		case c == '/' && !inClass:
			p.Seek(len(p.Source) - len(strings.TrimLeft(p.Source[at+1:], "dgimsuvy")))
			return script.New(script.Opaque)
		}
	}
	return p.Fail()
}
