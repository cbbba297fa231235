// Package sql reads what is given to a database client: SQL, and the client's own commands.
package sql

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/script"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// The dialects. DuckDB is read as sqlite, whose shell it shares.
const (
	postgres = "postgres"
	mysql    = "mysql"
	sqlite   = "sqlite"
)

const (
	maxSteps = 200
	maxDepth = 4
	// maxWork bounds the tokens that are looked at again.
	maxWork = 5_000_000
)

type reader struct {
	dialect     string
	steps       []lang.Step
	depth, work int
}

// Read returns what the statements would do. With no particular dialect, they are read in two and both count.
func Read(source lang.Source) []lang.Step {
	r := &reader{}
	dialects := []string{source.Dialect}
	if !text.Among(source.Dialect, "postgres mysql sqlite") {
		dialects = []string{postgres, mysql}
	}
	for _, r.dialect = range dialects {
		r.scan(source.Text)
	}
	return r.steps
}

// Looks reports whether a line is an SQL statement rather than a shell command.
func Looks(line string) bool {
	if !script.StartsWithOneOf(line, "drop create alter delete insert truncate update select") {
		return false
	}
	words := strings.Fields(strings.ToLower(strings.TrimRight(line, "; \t\n")))
	if len(words) < 2 {
		return false
	}
	switch first, second := words[0], words[1]; first {
	case "drop", "create", "alter":
		return text.Among(second, objects) || second == "or" || second == "unique"
	case "delete":
		return second == "from"
	case "insert":
		return second == "into"
	case "truncate":
		// The program of that name needs a flag.
		return !strings.Contains(line, " -") && (second == "table" || strings.HasPrefix(strings.TrimSpace(line), "TRUNCATE"))
	case "update":
		return len(words) > 3 && words[2] == "set"
	case "select":
		isShellMenu := len(words) > 2 && (words[2] == "in" || words[2] == "do")
		return !isShellMenu && slices.Contains(words, "from")
	default:
		return false
	}
}

// add keeps a step. Past the limit only new kinds of step are kept, so that a long dump still shows its DROP.
func (r *reader) add(step lang.Step) {
	isPlain := step.Action != "" && step.Target == ""
	if isPlain && slices.ContainsFunc(r.steps, func(s lang.Step) bool {
		return s.Action == step.Action && (s.Note == step.Note || len(r.steps) > maxSteps/10)
	}) {
		return
	}
	if !isPlain && len(r.steps) >= maxSteps {
		r.add(lang.PastLimit("uses files and commands", maxSteps, "steps"))
		return
	}
	r.steps = append(r.steps, step)
}

func (r *reader) does(action effect.Action, note string) {
	r.add(lang.Step{Action: action, Note: note})
}

func (r *reader) unknown(note string) { r.add(lang.Unknown(note)) }

func (r *reader) file(action effect.Action, path string) {
	switch {
	case strings.Contains(path, "://"):
		if action == effect.Read || action == effect.Load {
			r.add(lang.Step{Action: effect.Fetch, Target: path})
		} else {
			r.add(lang.Step{Action: effect.Send, Target: path})
		}
	case path == "" || strings.HasPrefix(path, "file:") || !effect.Known(path) && action == effect.Read:
		r.unknown("uses a file that it does not name plainly")
	case path != ":memory:":
		r.add(lang.Step{Action: action, Target: path, Glob: action == effect.Read && strings.ContainsAny(path, "*?")})
	}
}

func (r *reader) shell(command string) {
	if command = strings.TrimSpace(command); command == "" {
		r.does(effect.Interactive, "")
	} else {
		r.add(lang.Step{Shell: command})
	}
}

// nested reads SQL that a statement holds as text.
func (r *reader) nested(text string) {
	if r.depth == maxDepth {
		r.add(lang.PastLimit("has SQL inside SQL", maxDepth, "levels"))
		return
	}
	r.depth++
	r.scan(text)
	r.depth--
}

// afford accounts for another pass over some tokens.
func (r *reader) afford(s statement) bool {
	if r.work += len(s); r.work > maxWork {
		r.add(lang.PastLimit("has SQL", maxWork, "tokens"))
	}
	return r.work <= maxWork
}
