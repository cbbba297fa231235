package task

import (
	"path"
	"strconv"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/text"
)

type tokenKind uint8

const (
	symbolToken tokenKind = iota
	nameToken
	textToken
	commandToken
)

type token struct {
	kind tokenKind
	text string
}

func (t token) is(symbol string) bool { return t.kind <= nameToken && t.text == symbol }

func literals(tokens []token) (texts []string) {
	for _, t := range tokens {
		if t.kind == textToken {
			texts = append(texts, t.text)
		} else if t.kind != symbolToken {
			texts = append(texts, effect.Hole)
		}
	}
	return texts
}

// scanJust reads tokens up to the first end that is outside brackets.
func scanJust(s, end string) (tokens []token, rest string) {
	for depth := 0; s != ""; {
		if after, ok := strings.CutPrefix(s, end); ok && depth <= 0 {
			return tokens, after
		}
		size := 1
		switch c := s[0]; {
		case c == ' ' || c == '\t' || c == '\n':
		case strings.HasPrefix(s, "\\\n"):
			size = 2
		case c == '#':
			comment, _, _ := strings.Cut(s, "\n")
			size = len(comment)
		case c == '"' || c == '\'' || c == '`':
			var t token
			t, size = scanJustText(s)
			tokens = append(tokens, t)
		case isNameRune(rune(c)):
			for size < len(s) && continuesName(s, size) {
				size++
			}
			tokens = append(tokens, token{nameToken, s[:size]})
		default:
			if len(s) > 1 && text.Among(s[:2], ":= == != =~ !~ && ||") {
				size = 2
			}
			depth += strings.Count("([{", s[:1]) - strings.Count(")]}", s[:1])
			tokens = append(tokens, token{symbolToken, s[:size]})
		}
		s = s[size:]
	}
	return tokens, ""
}

// continuesName takes in the dashes of a name, and the "::" after a module's.
func continuesName(s string, at int) bool {
	inSeparator := strings.HasPrefix(s[at:], "::") || strings.HasPrefix(s[at-1:], "::")
	return isNameRune(rune(s[at])) || s[at] == '-' || inSeparator
}

func scanJustText(s string) (t token, size int) {
	mark := s[:1]
	if strings.HasPrefix(s, mark+mark+mark) {
		mark = s[:3]
	}
	end := len(mark)
	for ; end < len(s) && !strings.HasPrefix(s[end:], mark); end++ {
		if s[end] == '\\' && s[0] == '"' {
			end++
		}
	}
	if end >= len(s) {
		return token{textToken, effect.Hole}, len(s)
	}
	t = token{textToken, s[len(mark):end]}
	if s[0] == '`' {
		t.kind = commandToken
	} else if s[0] == '"' && strings.Contains(t.text, `\`) {
		var err error
		if t.text, err = strconv.Unquote(`"` + t.text + `"`); err != nil {
			t.text = effect.Hole
		}
	}
	return t, end + len(mark)
}

// expression evaluates just's expressions. Both sides of a condition are evaluated, for the commands in them.
type expression struct {
	*justfile
	tokens []token
	locals map[string]string
}

func (j *justfile) evaluate(tokens []token, locals map[string]string) string {
	e := &expression{justfile: j, tokens: tokens, locals: locals}
	result := e.value()
	for len(e.tokens) > 0 {
		e.value()
		result = effect.Hole
	}
	return result
}

func (j *justfile) variable(name string) string {
	if _, known := j.values[name]; !known {
		j.values[name] = effect.Hole
		if tokens, defined := j.variables[name]; defined {
			j.values[name] = j.evaluate(tokens, nil)
		}
	}
	return j.values[name]
}

func (e *expression) next() (t token) {
	if len(e.tokens) > 0 {
		t, e.tokens = e.tokens[0], e.tokens[1:]
	}
	return t
}

func (e *expression) accept(symbol string) bool {
	found := len(e.tokens) > 0 && e.tokens[0].is(symbol)
	if found {
		e.next()
	}
	return found
}

// skipTerm steps over a word, a call or a bracket, and returns its tokens.
func (e *expression) skipTerm() []token {
	start := e.tokens
	first := e.next()
	if first.is("(") || first.kind == nameToken && e.accept("(") {
		for depth := 1; depth > 0 && len(e.tokens) > 0; {
			if t := e.next(); t.is("(") {
				depth++
			} else if t.is(")") {
				depth--
			}
		}
	}
	return start[:len(start)-len(e.tokens)]
}

func (e *expression) value() string {
	if !e.enter() {
		e.tokens = nil
		return effect.Hole
	}
	defer e.leave()
	if e.accept("if") {
		return e.conditional()
	}
	if e.accept("/") {
		return "/" + e.value()
	}
	left := e.term()
	switch {
	case e.accept("+"):
		return e.bounded(left + e.value())
	case e.accept("/"):
		return e.bounded(left + "/" + e.value())
	case e.accept("||"), e.accept("&&"):
		e.value()
		return effect.Hole
	default:
		return left
	}
}

func (e *expression) conditional() string {
	left, operator, right := e.value(), e.next(), e.value()
	branch := func() string {
		braced := e.accept("{")
		result := e.value()
		if braced {
			e.accept("}")
		}
		return result
	}
	then := branch()
	e.accept("else")
	otherwise := branch()
	switch {
	case then == otherwise:
		return then
	case isUnknown(left+right) || !operator.is("==") && !operator.is("!="):
		return effect.Hole
	case (left == right) == operator.is("=="):
		return then
	default:
		return otherwise
	}
}

func (e *expression) term() string {
	switch t := e.next(); {
	case t.kind == textToken:
		return t.text
	case t.kind == commandToken:
		return e.command(t.text, nil)
	case t.is("("):
		defer e.accept(")")
		return e.value()
	case t.kind != nameToken:
		return effect.Hole
	case e.accept("("):
		var args []string
		for len(e.tokens) > 0 && !e.accept(")") {
			args = append(args, e.value())
			e.accept(",")
		}
		return e.function(t.text, args)
	default:
		if value, ok := e.locals[t.text]; ok {
			return value
		}
		return e.variable(t.text)
	}
}

func (e *expression) command(shell string, args []string) string {
	if !e.DryRun {
		e.add(Step{Task: e.current, Files: e.paths, Dir: e.directory(&recipe{}), Shell: shell, Args: args})
	}
	return effect.Hole
}

func (e *expression) function(name string, args []string) string {
	switch strings.Replace(name, "directory", "dir", 1) {
	case "justfile_dir", "source_dir":
		return e.dir()
	case "invocation_dir", "invocation_dir_native":
		return e.Dir
	case "justfile", "source_file":
		return e.path
	case "home_dir":
		return e.environment("HOME")
	case "just_executable":
		return "just"
	case "os", "os_family", "arch", "num_cpus", "uuid":
		return effect.NameHole
	}
	if len(args) == 0 {
		return effect.Hole
	}
	switch name {
	case "shell":
		return e.command(args[0], args[1:])
	case "env", "env_var", "env_var_or_default":
		if _, set := e.Env[args[0]]; !set && len(args) == 2 {
			return args[1]
		}
		return e.environment(args[0])
	case "quote":
		return e.bounded(quote(args[0]))
	case "trim":
		return strings.TrimSpace(args[0])
	case "require", "which":
		return args[0]
	case "join", "absolute_path", "clean":
		joined := ""
		if name == "absolute_path" {
			joined = e.dir()
		}
		for _, arg := range args {
			joined = absolute(joined, arg)
		}
		return e.bounded(path.Clean(joined))
	default:
		return effect.Hole
	}
}
