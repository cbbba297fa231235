package config

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"fairlead/internal/config/yamledit"
	"fairlead/internal/text"
)

const problemWidth = 300

// Problem is a mistake in a file.
type Problem struct { //nolint:errname // It is listed for people far more often than it is returned.
	File string
	// Line is 0 where the file as a whole is at fault.
	Line    int
	Message string
}

func (p *Problem) Error() string {
	where := text.Neutral(p.File)
	if p.Line > 0 {
		where += ":" + strconv.Itoa(p.Line)
	}
	return where + ": " + text.Line(p.Message, problemWidth)
}

// Err joins the problems of all layers, one a line. It is nil if there are none.
func (c *Config) Err() error { return join(c.Problems) }

// Mistakes is [Config.Err] with the warnings.
func (c *Config) Mistakes() error { return join(slices.Concat(c.Problems, c.Warnings)) }

func join(problems []*Problem) error {
	var errs []error
	for _, problem := range problems {
		errs = append(errs, problem)
	}
	return errors.Join(errs...)
}

// ParseYAML reads one YAML or JSON document. The node is nil for a file that holds nothing.
func ParseYAML(file, source string) (*yaml.Node, *Problem) {
	decoder := yaml.NewDecoder(strings.NewReader(yamledit.FromJSON(source)))
	var root *yaml.Node
	for {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, syntaxProblem(file, source, err)
		case len(document.Content) == 0 || yamledit.IsNull(document.Content[0]):
		case root != nil:
			return nil, &Problem{file, document.Line, "a second YAML document starts here; remove the --- line"}
		default:
			root = document.Content[0]
		}
	}
}

func syntaxProblem(file, source string, err error) *Problem {
	problem := &Problem{File: file, Line: 1, Message: strings.TrimPrefix(err.Error(), "yaml: ")}
	if _, err := fmt.Sscanf(problem.Message, "line %d:", &problem.Line); err == nil {
		_, problem.Message, _ = strings.Cut(problem.Message, ": ")
	}
	cause := problem.Message
	if problem.Message = "not valid YAML: " + cause; strings.HasSuffix(file, ".json") {
		problem.Message = "not valid JSON: " + cause
	}
	for i, line := range strings.Split(source, "\n") {
		content := strings.TrimLeft(line, " \t\u00a0")
		indent := line[:len(line)-len(content)]
		switch {
		case strings.HasPrefix(line, "<<<<<<<"):
			return &Problem{file, i + 1, "a merge conflict is not resolved"}
		case strings.HasPrefix(line, "```"):
			return &Problem{file, i + 1, "remove the Markdown fence"}
		case strings.Contains(line, ":\u00a0"):
			return &Problem{file, i + 1, "a no-break space follows the colon; YAML takes plain spaces only"}
		case strings.ContainsFunc(line, func(r rune) bool { return r < '\t' || r == 0x1a }):
			return &Problem{file, i + 1, "the line holds a control character, or the file is UTF-16 with no byte order mark; save it as plain UTF-8"}
		case i+1 >= problem.Line-1 && strings.ContainsAny(indent, "\t\u00a0") && !strings.HasPrefix(source, "{"):
			return &Problem{file, i + 1, "the line is indented with a tab or a no-break space; YAML takes plain spaces only"}
		}
	}
	switch {
	case strings.Contains(cause, "escape"), strings.Contains(cause, "hexdecimal"):
		problem.Message += "; put text with backslashes in single quotes"
	case strings.Contains(cause, "anchor"), strings.Contains(cause, "alphabetic or numeric"):
		problem.Message += "; put text that starts with * or & in quotes"
	}
	return problem
}
