package shell

import (
	"strconv"
	"strings"

	"fairlead/internal/effect"
)

// unescape drops a backslash before one of the special characters, as double quotes and here-documents do.
func unescape(text, special string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	var out strings.Builder
	for at := 0; at < len(text); at++ {
		if text[at] == '\\' && at+1 < len(text) && strings.IndexByte(special, text[at+1]) >= 0 {
			if at++; text[at] == '\n' {
				continue
			}
		}
		out.WriteByte(text[at])
	}
	return out.String()
}

// Unescape reads the C escapes of $'...', printf and echo -e.
func Unescape(text string) string {
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, `\`)
		out.WriteString(before)
		if !found {
			return out.String()
		}
		var decoded string
		decoded, text = escape(after)
		out.WriteString(decoded)
	}
}

func escape(text string) (decoded, rest string) {
	const letters, meanings = `abeEfnrtv\'"?`, "\a\b\x1b\x1b\f\n\r\t\v\\'\"?"
	if text == "" {
		return `\`, ""
	}
	if at := strings.IndexByte(letters, text[0]); at >= 0 {
		return meanings[at : at+1], text[1:]
	}
	digits, base, width := text[1:], 16, 0
	switch c := text[0]; {
	case c == 'x':
		width = 2
	case c == 'u':
		width = 4
	case c == 'U':
		width = 8
	case c == 'c':
		return effect.Hole, digits
	case c == '0' && len(text) > 3 && isNumber(text[:4]):
		// echo reads three digits after the zero, and printf two.
		return effect.Hole, text[4:]
	case c >= '0' && c <= '7':
		digits, base, width = text, 8, 3
	}
	for ; width > 0; width-- {
		if n, err := strconv.ParseUint(digits[:min(width, len(digits))], base, 31); err == nil {
			if rest = digits[min(width, len(digits)):]; text[0] == 'u' || text[0] == 'U' {
				return string(rune(n)), rest
			}
			return string([]byte{byte(n)}), rest
		}
	}
	return `\` + text[:1], text[1:]
}

// Echo is what echo prints. zsh and dash read escapes even without -e, so they are always read.
func Echo(args []Data) Data {
	end, escapes := "\n", false
	for len(args) > 0 && len(args[0].Text) > 1 && args[0].Text[0] == '-' &&
		strings.Trim(args[0].Text[1:], "neE") == "" {
		if strings.Contains(args[0].Text, "n") {
			end = ""
		}
		if last := strings.LastIndexAny(args[0].Text, "eE"); last >= 0 {
			escapes = args[0].Text[last] == 'e'
		}
		args = args[1:]
	}
	output := Join(args, " ")
	if strings.Contains(output.Text, `\`) {
		// Where Bash would print something else, both readings are kept.
		common := strings.Count(output.Text, `\n`) + strings.Count(output.Text, `\t`)
		if read := Unescape(output.Text); !escapes || strings.Count(output.Text, `\`) > common {
			output.Text += "\n" + read
		} else {
			output.Text = read
		}
	}
	output.Text += end
	output.Is &^= Copy
	return output
}

// Printf is what printf prints.
func Printf(args []Data) Data {
	if len(args) > 0 && args[0].Text == "--" {
		args = args[1:]
	}
	if len(args) == 0 {
		return Data{}
	}
	var out builder
	format := args[0]
	for args = args[1:]; ; {
		left := len(args)
		if args = formatOnce(&out, format, args); len(args) == 0 || len(args) == left ||
			len(out.data.Text) > maxTextBytes/2 {
			if len(args) > 0 && len(args) != left {
				out.add(lost(args...))
			}
			return out.result()
		}
	}
}

func formatOnce(out *builder, format Data, args []Data) []Data {
	for rest := format.Text; ; {
		before, after, found := strings.Cut(rest, "%")
		out.add(format.Derive(Unescape(before)))
		flags := len(after) - len(strings.TrimLeft(after, "-+ #0123456789.*"))
		if !found || flags == len(after) {
			return args
		}
		verb := after[flags]
		if rest = after[flags+1:]; verb == '%' {
			out.add(Text("%"))
			continue
		}
		var arg Data
		if len(args) > 0 {
			arg, args = args[0], args[1:]
		}
		switch {
		case verb == 's' && flags == 0:
			out.add(arg)
		case verb == 'b' && flags == 0:
			out.add(arg.Derive(Unescape(arg.Text)))
		case strings.IndexByte("diuxXofeg", verb) >= 0:
			out.add(arg.Derive(effect.NameHole))
		default:
			out.add(lost(arg))
		}
	}
}
