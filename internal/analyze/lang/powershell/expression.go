package powershell

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/cmd"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// expression reads operands and operators, and returns their values if they are only a list.
func (r *reader) expression(tokens []token) (values []string) {
	isList := true
	for i, t := range tokens {
		if t.operator == "," {
			continue
		}
		isList = isList && (i == 0 || tokens[i-1].operator == ",")
		if t.isWord() && !t.startsQuoted {
			r.types(t)
		}
		if t.operator == "&" || t.isWord() && !t.quoted && strings.Contains(t.bare(), "=") {
			r.unknown("has a PowerShell expression that is not understood")
		}
		values = append(values, r.operand(tokens, i)...)
	}
	if !isList {
		return []string{effect.Hole}
	}
	return values
}

// types objects to each [type] that could do something merely by being converted to.
func (r *reader) types(t token) {
	for _, p := range t.parts {
		for _, piece := range strings.Split(strings.ToLower(p.text), "[")[1:] {
			name, _, _ := strings.Cut(strings.TrimPrefix(piece, "system."), "]")
			if name != "" && name[0] > '9' && !text.Among(name, harmlessTypes) {
				r.unknown("uses the .NET type " + name)
			}
		}
	}
}

// operand returns the values of token i, which may be the arguments of a method.
func (r *reader) operand(tokens []token, i int) []string {
	t := tokens[i]
	values := r.values(t)
	if i == 0 || !t.attached || !t.isBracket() || len(tokens[i-1].parts) == 0 {
		return values
	}
	callee := tokens[i-1].parts
	last := strings.ToLower(callee[len(callee)-1].text)
	dot := strings.LastIndexAny(last, ".:")
	if dot < 0 && last != "" && !tokens[i-1].quoted || strings.HasSuffix(last, "]") {
		return values
	}
	r.method(last[:max(dot, 0)], last[dot+1:], values)
	return []string{effect.Hole}
}

func (r *reader) method(owner, name string, args []string) {
	typeName := strings.Trim(strings.Replace(owner, "[system.", "[", 1), "[]:")
	isStatic := strings.HasSuffix(owner, "]:")
	switch {
	case name == "delete" && isStatic && text.Among(typeName, "io.file io.directory"):
		r.touch(effect.Delete, args[:min(1, len(args))], true)
	case name == "delete":
		r.touch(effect.Delete, []string{effect.Hole}, true)
	case typeName == "io.file" && strings.HasPrefix(name, "readall"):
		r.touch(effect.Read, args[:min(1, len(args))], false)
	case typeName == "io.file" && (strings.HasPrefix(name, "writeall") || strings.HasPrefix(name, "appendall")):
		r.touch(effect.Write, args[:min(1, len(args))], false)
	case typeName == "environment" && name == "getenvironmentvariables":
		r.touch(effect.Read, []string{"env:"}, false)
	case strings.HasPrefix(name, "download"):
		r.downloaded = true
		r.unknown("downloads with .NET")
	case name == "frombase64string":
		r.decoded = true
	case name == "create" && typeName == "scriptblock", name == "invoke", name == "invokescript":
		r.runsText()
	case isStatic && text.Among(typeName, "math string datetime timespan guid") && name != "new":
	case !text.Among(name, harmlessMethods):
		r.unknown("calls the method " + name)
	}
}

// values reads the code in a token, and returns what the token stands for.
func (r *reader) values(t token) []string {
	switch t.operator {
	case "(", "@(":
		return r.block(t.inner)
	case "{":
		r.block(t.inner)
	case "@{":
		r.table(t.inner)
	case "":
		return []string{r.text(t)}
	}
	return []string{effect.Hole}
}

// block reads statements that may run any number of times, or not at all.
func (r *reader) block(tokens []token) []string {
	r.blocks++
	defer func() { r.blocks-- }()
	r.forget(tokens)
	return r.statements(tokens)
}

func (r *reader) table(tokens []token) {
	for _, entry := range split(tokens, ";", "\n") {
		at := slices.IndexFunc(entry, func(t token) bool {
			return len(t.parts) > 0 && !t.startsQuoted && strings.Contains(t.parts[0].text, "=")
		})
		if at < 0 {
			r.expression(entry)
			continue
		}
		r.expression(entry[:at])
		// The value may be in the same word as its key.
		value := entry[at]
		key, rest, _ := strings.Cut(value.parts[0].text, "=")
		value.parts = slices.Clone(value.parts)
		if value.parts[0].text = rest; value.quoted {
			value.startsQuoted = value.quoteAt == len(key)+1
		}
		if rest == "" && len(value.parts) == 1 {
			r.statement(entry[at+1:])
		} else {
			r.statement(append([]token{value}, entry[at+1:]...))
		}
	}
}

func (r *reader) text(t token) string {
	var out strings.Builder
	for i, p := range t.parts {
		switch {
		case p.code != nil:
			r.block(p.code)
			out.WriteString(effect.Hole)
		case p.variable != "":
			out.WriteString(r.variable(p.variable))
		case i > 0 && !t.quoted && (strings.HasPrefix(p.text, ".") || strings.HasPrefix(p.text, "[")):
			// A member of the variable, not text after it.
			out.Reset()
			out.WriteString(effect.Hole)
		default:
			out.WriteString(p.text)
		}
	}
	return out.String()
}

func (r *reader) variable(name string) string {
	if value, ok := r.variables[name]; ok {
		return value
	}
	switch scope, inner, isScoped := strings.Cut(name, ":"); {
	case name == "home":
		return "~"
	case name == "pwd":
		return "."
	case name == "true" || name == "false":
		return "$" + name
	case isScoped && scope == "env":
		value := cmd.Variable(inner)
		if value == effect.Hole {
			r.add(lang.Step{Action: effect.Reveal, Target: strings.ToUpper(inner)})
		}
		return value
	case isScoped && !text.Among(scope, "script global local using"):
		r.unknown("reads " + name + " as a variable")
	}
	return effect.Hole
}
