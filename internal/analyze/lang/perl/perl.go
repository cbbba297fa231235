// Package perl reads Perl one-liners. Matching, substituting, printing and
// counting are harmless, a few calls become steps, and all else is unknown.
package perl

import (
	"cmp"
	"slices"
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

const harmlessWords = `if elsif else unless while until for foreach next last my our local and or not xor eq ne lt gt le ge cmp x
	BEGIN END STDIN STDOUT STDERR print printf say sprintf warn die exit defined undef exists delete scalar eof
	chomp chop lc uc lcfirst ucfirst length substr index rindex reverse join split pos quotemeta ord chr hex oct
	abs int sqrt log exp rand push pop shift unshift splice sort map grep keys values each time localtime gmtime sleep`

const (
	maxSource = 64 << 10
	maxSteps  = 256
)

// Read is the [lang.Reader] for Perl.
func Read(source lang.Source) []lang.Step {
	if len(source.Text) > maxSource {
		return []lang.Step{lang.PastLimit("has code", maxSource, "bytes")}
	}
	r := reader{source: source}
	r.read(source.Text, 0)
	return r.steps
}

type reader struct {
	source lang.Source
	steps  []lang.Step
}

func (r *reader) read(code string, depth int) {
	s := scanner{reader: r, code: code, rest: code, depth: depth}
	if depth > maxDepth || !s.scan() {
		r.unknown("has Perl code that cannot be read")
		r.skim(s.rest)
	}
	for i, t := range s.tokens {
		if t.kind == word {
			r.call(t.text, s.tokens[i+1:], depth)
		}
	}
}

// skim looks for the worst in code that could not be read, so that it is not merely unknown.
func (r *reader) skim(code string) {
	if mentionsAny(code, "system exec qx ` unlink rmtree remove_tree eval socket") {
		r.obscured()
	}
	if strings.Contains(code, "ENV") {
		r.add(lang.Step{Action: effect.Reveal})
	}
}

func mentionsAny(code, names string) bool {
	return slices.ContainsFunc(strings.Fields(names), func(name string) bool { return strings.Contains(code, name) })
}

func (r *reader) call(function string, rest []token, depth int) {
	if cut := strings.LastIndex(function, "::"); cut >= 0 {
		r.unknown("uses " + function + ", which is not known")
		function = function[cut+2:]
	}
	switch function {
	case "system", "exec", "readpipe":
		r.run(arguments(rest))
	case "unlink", "rmdir", "rmtree", "remove_tree":
		for _, path := range arguments(rest) {
			r.add(lang.Step{Action: effect.Delete, Target: orHole(path), Recursive: strings.HasSuffix(function, "tree")})
		}
	case "open":
		r.unknown("opens a file from Perl")
		r.open(arguments(rest)[1:])
	case "truncate":
		r.add(lang.Step{Action: effect.Empty, Target: orHole(arguments(rest)[0])})
	case "kill":
		r.add(lang.Step{Action: effect.Signal})
	case "fork":
		r.unknown("calls fork, which is not known")
		if len(rest) > 0 && rest[0].text == "while" {
			r.add(lang.Step{Action: effect.Exhaust})
		}
	case "eval":
		r.unknown("runs text as code")
		if code := arguments(rest)[0]; effect.Known(code) {
			r.read(code, depth+1)
		} else if len(rest) == 0 || rest[0].text != "{" {
			r.obscured()
		}
	case "socket", "INET":
		r.obscured()
	case "while", "until":
		if condition := arguments(rest)[0]; condition != effect.Hole {
			r.unknown("has a loop that may never end")
		}
	default:
		if !text.Among(function, harmlessWords) {
			r.unknown("calls " + function + ", which is not known")
		}
	}
}

// arguments has a hole for each argument that is not one literal, and for the $_ that stands in for none.
func arguments(tokens []token) (texts []string) {
	if len(tokens) > 0 && tokens[0] == (token{punctuation, "("}) {
		tokens = tokens[1:]
	}
	start, depth := 0, 0
	for i := 0; ; i++ {
		next := token{punctuation, ";"}
		if i < min(len(tokens), maxSteps) {
			next = tokens[i]
		} else {
			depth = 0
		}
		if next.kind == stringLiteral || next.kind == value {
			continue
		}
		ends := depth == 0 && text.Among(next.text, "; ) ] } or and if unless for foreach while until")
		switch {
		case ends || depth == 0 && (next.text == "," || next.text == "=>"):
			texts = append(texts, effect.Hole)
			if i == start+1 && tokens[start].kind == stringLiteral && i != maxSteps {
				texts[len(texts)-1] = tokens[start].text
			}
			if start = i + 1; ends {
				return texts
			}
		case text.Among(next.text, "( [ {"):
			depth++
		case text.Among(next.text, ") ] }"):
			depth--
		}
	}
}

func (r *reader) run(words []string) {
	if len(words) > 1 {
		r.add(lang.Step{Argv: words})
	} else {
		r.add(lang.Step{Shell: orHole(words[0])})
	}
}

// open reads the arguments after the handle: a mode and a path, apart or in one string.
func (r *reader) open(words []string) {
	if len(words) == 0 {
		return
	}
	path := strings.TrimLeft(words[0], "+<>|- ")
	mode := words[0][:len(words[0])-len(path)]
	if len(words) > 1 {
		path = words[1]
	}
	switch command, pipes := strings.CutSuffix(strings.TrimSpace(path), "|"); {
	case strings.Contains(mode, "|") && len(words) > 1:
		r.run(words[1:])
	case strings.Contains(mode, "|") || pipes:
		r.run([]string{command})
	case strings.Contains(mode, ">>"):
		r.add(lang.Step{Action: effect.Append, Target: orHole(path)})
	case strings.ContainsAny(mode, ">+"):
		r.add(lang.Step{Action: effect.Write, Target: orHole(path)})
	default:
		r.add(lang.Step{Action: effect.Read, Target: orHole(path)})
	}
}

// mention objects to the variables that reach beyond the text being edited. After is the code that follows the name.
func (r *reader) mention(sigil, variable, after string) {
	switch {
	case variable == "ENV":
		r.environment(sigil, after)
	// <> runs an item of @ARGV that ends in a bar.
	case variable == "ARGV" && (sigil != "$" || startsSubscript(after) || strings.HasPrefix(after, "#")),
		variable == "SIG", variable == "INC", strings.Contains(variable, "::"):
		r.unknown("uses " + sigil + variable + " in a way that cannot be followed")
	}
}

func (r *reader) environment(sigil, after string) {
	key, _, _ := strings.Cut(after, "}")
	key, isItem := strings.CutPrefix(key, "{")
	if name(key) != key {
		key = quotedKey(key)
	}
	if !isItem || sigil != "$" {
		key = ""
	}
	r.add(lang.Step{Action: effect.Reveal, Target: key})
	// It may be an assignment, which would change what a command means.
	if mentionsAny(r.source.Text, "` system exec qx readpipe") {
		r.unknown("may change the environment of the commands that it runs")
	}
}

// readArguments is what <> does.
func (r *reader) readArguments() {
	for _, argument := range r.source.Args {
		r.open([]string{argument})
	}
}

func orHole(text string) string { return cmp.Or(text, effect.Hole) }

func (r *reader) obscured() {
	r.add(lang.Step{Action: effect.Obscured, Note: "may run commands, delete files or connect from Perl code"})
}

func (r *reader) unknown(note string) { r.add(lang.Unknown(note)) }

func (r *reader) add(step lang.Step) {
	repeats := step.Argv == nil && slices.ContainsFunc(r.steps, func(s lang.Step) bool {
		return s.Action == step.Action && s.Target == step.Target && s.Shell == step.Shell && s.Recursive == step.Recursive && s.Argv == nil
	})
	switch {
	case repeats || len(r.steps) > maxSteps:
	case len(r.steps) == maxSteps:
		r.steps = append(r.steps, lang.PastLimit("has code that acts", maxSteps, "times"))
	default:
		r.steps = append(r.steps, step)
	}
}
