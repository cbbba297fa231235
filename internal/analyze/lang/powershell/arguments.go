package powershell

import (
	"slices"
	"strings"

	"fairlead/internal/effect"
)

const (
	commonValues   = "erroraction ea warningaction wa informationaction progressaction"
	commonSwitches = "verbose debug confirm whatif"
)

// signature lists a cmdlet's parameters: those that take a value by position, the other values, and the switches.
type signature struct{ positional, values, switches string }

// arguments maps each parameter that is given to its values.
type arguments map[string][]string

func (a arguments) has(name string) bool {
	values, given := a[name]
	return given && !slices.Contains(values, "$false")
}

func (a arguments) first(name string) string {
	if len(a[name]) == 0 {
		return ""
	}
	return a[name][0]
}

// resolve finds the parameter that a name or an abbreviation stands for.
func (s signature) resolve(name string) (full string, takesValue bool) {
	values := strings.Fields(s.positional + " " + s.values + " " + commonValues)
	all := slices.Concat(values, strings.Fields(s.switches+" "+commonSwitches))
	at := slices.Index(all, name)
	if at < 0 {
		// An ambiguous abbreviation is an error, so whichever is taken errs on the safe side.
		at = slices.IndexFunc(all, func(parameter string) bool { return strings.HasPrefix(parameter, name) })
	}
	if at < 0 {
		return "", false
	}
	return all[at], at < len(values)
}

func (r *reader) bind(s signature, tokens []token) arguments {
	args := arguments{}
	var unnamed [][]string
	for len(tokens) > 0 {
		name, attachedValue, isParameter := parameterName(tokens[0])
		if !isParameter {
			var values []string
			values, tokens = r.argument(tokens)
			unnamed = append(unnamed, values)
			continue
		}
		full, takesValue := s.resolve(name)
		if tokens = tokens[1:]; attachedValue != nil {
			if takesValue = true; len(attachedValue.parts) > 0 {
				tokens = append([]token{*attachedValue}, tokens...)
			}
		}
		if full == "" {
			r.unknown("has a parameter that is not known: -" + name)
			// As in `rm -rf x`, which is the system's own rm outside Windows.
			if strings.Trim(name, "rfv") == "" {
				args["recurse"] = nil
			}
		}
		if args[full] = nil; takesValue && len(tokens) > 0 {
			args[full], tokens = r.argument(tokens)
		}
	}
	if literal, ok := args["literalpath"]; ok {
		args["path"] = literal
	}
	for name := range strings.FieldsSeq(s.positional) {
		if _, given := args[name]; !given && len(unnamed) > 0 {
			args[name], unnamed = unnamed[0], unnamed[1:]
		}
	}
	if len(unnamed) > 0 {
		r.unknown("has more arguments than are understood")
		args["path"] = append(args["path"], slices.Concat(unnamed...)...)
	}
	return args
}

// parameterName takes apart -Name and -Name:value.
func parameterName(t token) (name string, value *token, ok bool) {
	if len(t.parts) == 0 || t.startsQuoted {
		return "", nil, false
	}
	text := t.parts[0].text
	if len(text) < 2 || text[0] != '-' || text[1] <= '9' {
		return "", nil, false
	}
	name, rest, hasValue := strings.Cut(text[1:], ":")
	if hasValue || len(t.parts) > 1 {
		value = &token{parts: t.parts[1:], quoted: t.quoted}
		if rest != "" {
			value.parts = append([]part{{text: rest}}, value.parts...)
		}
	}
	return strings.ToLower(name), value, true
}

// argument reads one argument, which may be a list, and returns the tokens after it.
func (r *reader) argument(tokens []token) (values []string, rest []token) {
	end := 0
	for ; end < len(tokens); end++ {
		t := tokens[end]
		if t.operator == "," {
			continue
		}
		if end > 0 && tokens[end-1].operator != "," && !t.attached {
			break
		}
		more := r.operand(tokens, end)
		if strings.HasPrefix(t.bare(), "@") || t.bare() == "--%" {
			r.unknown("takes its parameters from elsewhere")
			more = []string{effect.Hole}
		}
		if end > 0 && t.attached && len(values) > 0 {
			values[len(values)-1], more = effect.Hole, nil
		}
		values = append(values, more...)
	}
	return values, tokens[end:]
}

// words reads arguments with no regard to parameters.
func (r *reader) words(tokens []token) (words []string) {
	for len(tokens) > 0 {
		var values []string
		values, tokens = r.argument(tokens)
		words = append(words, values...)
	}
	return words
}
