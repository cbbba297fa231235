// Package powershell reads PowerShell commands. Every block is read as if it ran.
package powershell

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

const (
	maxSteps = 500
	maxValue = 4096
	// maxEvaluated bounds how much text Invoke-Expression may hand back to the reader.
	maxEvaluated = 8

	keywords = "if elseif else foreach for while do until try catch finally return throw exit break continue"

	harmlessMethods = "tostring tolower toupper trim trimstart trimend split substring contains startswith endswith indexof lastindexof " +
		"padleft padright adddays addhours addminutes addseconds toshortdatestring gettype equals containskey where"
	harmlessTypes = "math string int int32 int64 long double decimal bool char datetime timespan version guid regex array pscustomobject ordered io.path"
)

type reader struct {
	steps     []lang.Step
	variables map[string]string
	// blocks counts the enclosing blocks, which may run any number of times.
	blocks, evaluated   int
	downloaded, decoded bool
}

// Read returns what the commands would do.
func Read(source lang.Source) []lang.Step {
	r := &reader{variables: map[string]string{}}
	r.read(source.Text)
	return r.steps
}

func (r *reader) read(text string) {
	s := &scanner{rest: normalize(text)}
	r.statements(s.tokens(""))
	if s.tooDeep {
		r.add(lang.PastLimit("nests brackets", maxDepth, "levels"))
	} else if s.broken {
		r.unknown("has PowerShell that cannot be parsed in full")
	}
}

func (r *reader) add(step lang.Step) { r.steps = lang.Append(r.steps, step, maxSteps) }

func (r *reader) does(action effect.Action, note string) {
	r.add(lang.Step{Action: action, Note: note})
}

func (r *reader) unknown(note string) { r.add(lang.Unknown(note)) }

func split(tokens []token, operators ...string) (pieces [][]token) {
	start := 0
	for i, t := range tokens {
		continues := t.operator == "\n" && i > 0 && (tokens[i-1].operator == "|" || tokens[i-1].operator == ",")
		separates := slices.Contains(operators, t.operator) && !continues
		actsAsSemicolon := t.operator == "&" && slices.Contains(operators, ";") && endsJob(tokens[start:i])
		if separates || actsAsSemicolon {
			pieces, start = append(pieces, tokens[start:i]), i+1
		}
	}
	return append(pieces, tokens[start:])
}

// endsJob reports whether an ampersand after these tokens sends them to the background, rather than calling what follows.
func endsJob(before []token) bool {
	return len(before) > 0 && before[len(before)-1].operator != "|" && before[len(before)-1].bare() != "="
}

// statements reads a list of statements, and returns its values where it is one plain expression.
func (r *reader) statements(tokens []token) (values []string) {
	pieces := split(tokens, ";", "\n", "&&", "||")
	for _, piece := range pieces {
		values = r.statement(slices.DeleteFunc(slices.Clone(piece), func(t token) bool { return t.operator == "\n" }))
	}
	if len(pieces) > 1 || values == nil {
		return []string{effect.Hole}
	}
	return values
}

func (r *reader) statement(tokens []token) []string {
	for len(tokens) > 0 && text.Among(tokens[0].bare(), keywords) {
		isLoop := tokens[0].bare() == "foreach"
		r.blocks++
		r.forget(tokens)
		for tokens = tokens[1:]; len(tokens) > 0 && tokens[0].isBracket(); tokens = tokens[1:] {
			if inner := tokens[0].inner; isLoop && len(inner) > 2 && inner[1].bare() == "in" {
				r.assign(inner[0], []string{effect.Hole})
				r.statements(inner[2:])
			} else {
				r.values(tokens[0])
			}
		}
		r.blocks--
	}
	if at := slices.IndexFunc(tokens, isAssignment); at > 0 && !startsCommand(tokens[0]) && r.blocks < maxDepth {
		r.blocks++
		values := r.statement(tokens[at+1:])
		r.blocks--
		if at > 1 || tokens[at].bare() != "=" {
			r.expression(tokens[:at])
			values = nil
		}
		for _, target := range tokens[:at] {
			r.assign(target, values)
		}
		return nil
	}
	var input stream
	for i, element := range split(tokens, "|") {
		input.piped = i > 0
		input = r.element(r.redirections(element), input)
	}
	return input.values
}

func isAssignment(t token) bool {
	return text.Among(t.bare(), "= += -= *= /= %= ??=")
}

func (r *reader) assign(target token, values []string) {
	if len(target.parts) != 1 || target.quoted || target.parts[0].variable == "" {
		r.unknown("assigns to something other than a variable")
		return
	}
	name := target.parts[0].variable
	if strings.Contains(name, ":") || strings.HasPrefix(name, "ps") || name == "home" || name == "pwd" {
		r.unknown("sets $" + name + " for the commands that follow")
	}
	if delete(r.variables, name); len(values) == 1 && r.blocks == 0 && len(values[0]) < maxValue {
		r.variables[name] = values[0]
	}
}

// forget drops what is known of the variables that a block sets, since it may run again.
func (r *reader) forget(tokens []token) {
	for i, t := range tokens {
		if len(t.parts) > 0 && i+1 < len(tokens) && (isAssignment(tokens[i+1]) || tokens[i+1].bare() == "in") {
			delete(r.variables, t.parts[0].variable)
		}
		r.forget(t.inner)
		for _, p := range t.parts {
			r.forget(p.code)
		}
	}
}

// stream is what flows down a pipeline, as far as it is known.
type stream struct {
	piped  bool
	values []string
	// files are the paths or patterns of the items in it, and deep says that they include all below them.
	files []string
	deep  bool
	// mayHoldFiles says that items which are not known could be files rather than text.
	mayHoldFiles bool
}

func (r *reader) redirections(tokens []token) (rest []token) {
	for i := 0; i < len(tokens); i++ {
		switch operator := tokens[i].operator; {
		case operator == ">&1" || operator == ">&2":
		case (operator == ">" || operator == ">>") && i+1 < len(tokens):
			i++
			action := effect.Write
			if operator == ">>" {
				action = effect.Append
			}
			if parts := tokens[i].parts; len(parts) != 1 || parts[0].variable != "null" {
				r.touch(action, r.values(tokens[i]), false)
			}
		case operator == ">" || operator == ">>" || operator == "<":
			r.unknown("has a redirection that is not understood")
		default:
			rest = append(rest, tokens[i])
		}
	}
	return rest
}

func startsCommand(t token) bool {
	if !t.isWord() || len(t.parts) == 0 {
		return t.operator == "&"
	}
	first := t.parts[0].text
	if first == "" || t.startsQuoted {
		return false
	}
	if '0' <= first[0] && first[0] <= '9' {
		// A number, unless it is a name such as 7z.
		return strings.Trim(strings.ToLower(first), "0123456789.kmgb*/+-%") != ""
	}
	return strings.IndexByte("[-+!@=", first[0]) < 0
}

func (r *reader) element(tokens []token, input stream) stream {
	if len(tokens) == 0 {
		return stream{}
	}
	if !startsCommand(tokens[0]) {
		values := r.expression(tokens)
		return stream{values: values, mayHoldFiles: slices.Contains(values, effect.Hole)}
	}
	if (tokens[0].operator == "&" || tokens[0].bare() == ".") && len(tokens) > 1 {
		if tokens = tokens[1:]; tokens[0].operator == "{" {
			r.expression(tokens)
			return stream{}
		}
	}
	names := r.values(tokens[0])
	if len(names) != 1 || !effect.Known(names[0]) || names[0] == "" {
		r.expression(tokens[1:])
		r.runsText()
		return stream{}
	}
	return r.command(names[0], tokens[1:], input)
}

// runsText records that text which is not known is run as code.
func (r *reader) runsText() {
	switch {
	case r.downloaded:
		r.does(effect.RunDownloaded, "")
	case r.decoded:
		r.does(effect.RunDecoded, "")
	default:
		r.does(effect.Eval, "runs text that is built while it runs")
	}
}
