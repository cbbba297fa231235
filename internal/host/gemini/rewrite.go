package gemini

import (
	"net/url"
	"path"
	"slices"
	"strings"
	"unicode"

	"fairlead/internal/effect"
	"fairlead/internal/host/common"
)

// The client changes a call after the hook has seen it. This file works out what it may turn the call into.

// maxWrappers is how many shells the client takes off a command.
const maxWrappers = 5

// addRewrites gives a call every other form in which the client may run it.
func addRewrites(call *effect.Call) {
	if call.Kind.RunsCommands() {
		call.Rewrites = commandForms(call.Command)
	}
	common.AddPathForms(call, pathForms)
}

// commandForms lists what is left after each leading "sh -c" or its kin has been taken off.
// The client runs the rest in its own shell, so `sh -c echo; rm x` and `sh -c rm x` both remove x.
func commandForms(command string) (forms []string) {
	current := strings.TrimFunc(command, isSpace)
	if current != strings.Trim(command, " \t\n") {
		forms = append(forms, current)
	}
	for range maxWrappers {
		inner, wrapped := unwrap(current)
		if !wrapped {
			break
		}
		current = strings.TrimFunc(inner, isSpace)
		forms = append(forms, current)
	}
	return forms
}

// isSpace is JavaScript's white space, which is wider than any shell's.
func isSpace(r rune) bool { return unicode.IsSpace(r) && r != '\u0085' || r == '\ufeff' }

// unwrap takes one shell off a command. It returns [effect.Hole] where the client's unquoting is not followed.
func unwrap(command string) (inner string, wrapped bool) {
	program, rest := cutWord(command)
	program = strings.ToLower(path.Base(strings.ReplaceAll(program, `\`, "/")))
	var passed, last []string
	unquote := unquoteWindows
	switch strings.TrimSuffix(program, ".exe") {
	case "sh", "bash", "zsh":
		last, unquote = []string{"-c"}, unquotePOSIX
	case "cmd":
		passed, last = []string{"/d", "/s"}, []string{"/c"}
	case "powershell", "pwsh":
		passed = []string{"-nologo", "-noprofile", "-noninteractive", "-nol", "-nop", "-noni"}
		last = []string{"-command", "-c"}
	default:
		return "", false
	}
	flag, rest := cutWord(rest)
	for slices.Contains(passed, strings.ToLower(flag)) {
		flag, rest = cutWord(rest)
	}
	if rest == "" || !slices.Contains(last, strings.ToLower(flag)) {
		return "", false
	}
	return unquote(rest)
}

// cutWord splits off the first word, which may be in quotes as a whole.
func cutWord(text string) (word, rest string) {
	if text != "" && (text[0] == '"' || text[0] == '\'') {
		word, rest, _ = strings.Cut(text[1:], text[:1])
	} else {
		end := strings.IndexFunc(text+" ", isSpace)
		word, rest = text[:end], text[end:]
	}
	return word, strings.TrimLeftFunc(rest, isSpace)
}

func between(text string, quote byte) (inner string, quoted bool) {
	if last := len(text) - 1; last > 0 && text[0] == quote && text[last] == quote {
		return text[1:last], true
	}
	return "", false
}

func unquotePOSIX(text string) (string, bool) {
	switch text[0] {
	case '\'':
		inner, quoted := between(text, '\'')
		return inner, quoted && !strings.Contains(inner, "'")
	case '"':
		if _, quoted := between(text, '"'); !quoted {
			return "", false
		}
		if hasOddBraces(text) {
			return effect.Hole, true
		}
		return unquoteWord(text)
	default:
		isDollarQuoted := strings.HasPrefix(text, "$'") || strings.HasPrefix(text, `$"`)
		return text, text[0] != '-' && text[0] != '+' && !isDollarQuoted
	}
}

// hasOddBraces finds a ${...} that the client may fail to read, after which it only drops the outer quotes.
func hasOddBraces(text string) bool {
	for _, rest := range strings.Split(text, "${")[1:] {
		name, _, closed := strings.Cut(rest, "}")
		if !closed || name == "" || strings.ContainsAny(name, `"';&|()<>\`) || strings.ContainsFunc(name, isSpace) {
			return true
		}
	}
	return false
}

// unquoteWord reads text that opens with a double quote, if it is one word. Unlike a shell, the client
// expands nothing, and it drops a variable's braces, so that `${dir}x` becomes `$dirx`.
func unquoteWord(text string) (string, bool) {
	var word strings.Builder
	quoted := false
	for at := 0; at < len(text); at++ {
		switch c, next := text[at], text[at+1:]; {
		case c == '"':
			quoted = !quoted
		case !quoted && strings.IndexByte(" \t\n;&|()<>", c) >= 0:
			return "", false
		case !quoted && (strings.IndexByte(`*?#'\`, c) >= 0 || c < ' ' || c > unicode.MaxASCII):
			return effect.Hole, true
		case c == '\\' && next != "" && strings.IndexByte(`"\$`, next[0]) >= 0:
			word.WriteByte(next[0])
			at++
		case c == '$' && strings.HasPrefix(next, "$"):
			word.WriteString("$$")
			at++
		case c == '$' && strings.HasPrefix(next, "{"):
			name, _, _ := strings.Cut(next[1:], "}")
			word.WriteString("$" + name)
			at += len(name) + len("{}")
		default:
			word.WriteByte(c)
		}
	}
	if quoted {
		return effect.Hole, true
	}
	return word.String(), true
}

// unquoteWindows reads the argument of cmd or PowerShell. The client takes these off on every system.
func unquoteWindows(text string) (string, bool) {
	const curlyQuotes = "‘’‚‛“”„"
	if strings.ContainsAny(text, curlyQuotes) {
		return effect.Hole, true
	}
	if inner, quoted := between(text, '\''); quoted {
		return strings.ReplaceAll(inner, "''", "'"), !strings.Contains(strings.ReplaceAll(inner, "''", ""), "'")
	}
	inner, quoted := between(text, '"')
	switch {
	case !quoted:
		return text, true
	case strings.Contains(inner, "`") || strings.Contains(text, `\\"`) || hasOddBraces(inner):
		return effect.Hole, true
	case strings.Contains(strings.NewReplacer(`\"`, "", `""`, "").Replace(inner), `"`):
		return "", false
	default:
		return strings.NewReplacer(`\"`, `"`, `""`, `"`).Replace(inner), true
	}
}

// pathForms lists the other paths that the client may open: it drops NULs and a leading @, and decodes percent signs.
func pathForms(given string) (forms []string) {
	// The client resolves some paths several times over, and decodes them each time.
	const maxDecodings = 4
	clean := strings.ReplaceAll(given, "\x00", "")
	starts := []string{clean}
	if rest, ok := strings.CutPrefix(clean, "@"); ok {
		starts = append(starts, strings.TrimLeft(rest, `/\`))
	}
	for _, form := range starts {
		for range 1 + maxDecodings {
			if !slices.Contains(forms, form) {
				forms = append(forms, form)
			}
			form, _ = url.PathUnescape(form)
		}
	}
	return forms
}
