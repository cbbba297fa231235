package python

import (
	"strings"

	"fairlead/internal/analyze/lang/script"
	"fairlead/internal/text"
)

func (p *parser) atString() bool {
	if p.Text == `"` || p.Text == "'" {
		return true
	}
	after := p.Source[p.Start+len(p.Text):]
	return p.Class == script.Word && len(p.Text) <= 2 && strings.Trim(p.Text, "rbfuRBFU") == "" &&
		after != "" && (after[0] == '"' || after[0] == '\'')
}

// strings parses literals that stand side by side.
func (p *parser) strings() *script.Node {
	joined := script.New(script.Concat, p.literal()...)
	for !p.ended() && p.atString() {
		joined.Add(p.literal()...)
	}
	if len(joined.Children) == 1 {
		return joined.Children[0]
	}
	return joined
}

// literal parses one string into its texts and the fields between them.
func (p *parser) literal() (parts []*script.Node) {
	at, prefix := p.Start, ""
	if p.Class == script.Word {
		at, prefix = at+len(p.Text), strings.ToLower(p.Text)
	}
	quote := p.Source[at : at+1]
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(p.Source[at:], triple) {
		quote = triple
	}
	isRaw, hasFields := strings.Contains(prefix, "r"), strings.Contains(prefix, "f")
	var text strings.Builder
	for at += len(quote); !strings.HasPrefix(p.Source[at:], quote); {
		rest := p.Source[at:]
		switch {
		case rest == "" || rest[0] == '\n' && len(quote) == 1:
			p.Failed = true
			p.Seek(at)
			return append(parts, script.New(script.Opaque))
		case hasFields && (strings.HasPrefix(rest, "{{") || strings.HasPrefix(rest, "}}")):
			text.WriteByte(rest[0])
			at += 2
		case hasFields && rest[0] == '{':
			parts = append(parts, script.Named(script.String, text.String()), p.field(&at))
			text.Reset()
		case rest[0] == '\\' && len(rest) > 1 && (!hasFields || rest[1] != '{' && rest[1] != '}'):
			decoded, length := unescape(rest[1:], isRaw)
			text.WriteString(decoded)
			at += 1 + length
		default:
			text.WriteByte(rest[0])
			at++
		}
	}
	p.Seek(at + len(quote))
	return append(parts, script.Named(script.String, text.String()))
}

func unescape(rest string, isRaw bool) (text string, length int) {
	if isRaw || strings.IndexByte("\n\\'\"abfnrtv01234567xNuU", rest[0]) < 0 {
		return `\` + rest[:1], 1
	}
	return script.Unescape(rest)
}

// field parses the braces at an offset in an f-string, and moves the offset past them.
func (p *parser) field(at *int) *script.Node {
	p.Seek(*at + 1)
	p.brackets++
	value := p.expressions()
	p.brackets--
	if *at = p.Start; p.Text == "}" {
		*at++
		return value
	}
	formatted := script.New(script.Opaque, value)
	if strings.HasPrefix(strings.TrimLeft(p.Source[p.Start:], ":0123456789d"), "}") && strings.HasPrefix(p.Source[p.Start:], ":0") {
		formatted.Form = script.Arithmetic
	}
	if !text.Among(p.Text, "= ! :") {
		p.Failed = true
		return formatted
	}
	for *at < len(p.Source) && p.Source[*at] != '}' {
		switch p.Source[*at] {
		case '{':
			start := *at
			formatted.Add(p.Nested(func() *script.Node { return p.field(at) }))
			*at = max(*at, start+1)
		case '"', '\'', '\n', '\\':
			p.Failed = true
			return formatted
		default:
			*at++
		}
	}
	*at = min(*at+1, len(p.Source))
	return formatted
}
