package task

import (
	"strings"

	"fairlead/internal/effect"
)

// withEnvFile adds the variables of a .env file, if it is there. Those that are set already win.
func (c composeFile) withEnvFile(file string) composeFile {
	if isUnknown(file) {
		c.unclear("takes its variables from a file that is not known")
		return c
	}
	content, _ := c.read(file)
	outer, values := c.getenv, map[string]string{}
	c.getenv = func(name string) (string, bool) {
		if value, set := outer(name); set {
			return value, true
		}
		value, set := values[name]
		return value, set
	}
	for line := range strings.Lines(content) {
		line = strings.TrimPrefix(strings.TrimSpace(line), "export ")
		end := strings.IndexAny(line, "=:")
		if end < 0 || line[0] == '#' {
			continue
		}
		name, value := strings.TrimSpace(line[:end]), c.settingValue(strings.TrimSpace(line[end+1:]))
		if earlier, repeated := values[name]; repeated && earlier != value {
			// One of the two may lie inside a value that spans lines.
			value = effect.Hole
		}
		values[name] = value
	}
	return c
}

func (c composeFile) settingValue(written string) string {
	if written == "" || written[0] != '"' && written[0] != '\'' {
		written, _, _ = strings.Cut(written, " #")
		return c.expand(strings.TrimSpace(written))
	}
	value, _, closed := strings.Cut(written[1:], written[:1])
	switch {
	case !closed || strings.Contains(value, `\`):
		return effect.Hole
	case written[0] == '"':
		return c.expand(value)
	default:
		return value
	}
}

// expand fills in $NAME and ${NAME}. A variable that is not set and has no default is a hole.
func (c composeFile) expand(written string) string {
	if !strings.Contains(written, "$") {
		return written
	}
	if !c.enter() {
		return effect.Hole
	}
	defer c.leave()
	var expanded strings.Builder
	for expanded.Len() <= maxText {
		before, rest, found := strings.Cut(written, "$")
		if expanded.WriteString(before); !found {
			break
		}
		value, length := c.reference(rest)
		expanded.WriteString(value)
		written = rest[length:]
	}
	return c.bounded(expanded.String())
}

// reference reads what follows a dollar sign, and returns its value and its length.
func (c composeFile) reference(rest string) (value string, length int) {
	if strings.HasPrefix(rest, "$") {
		return "$", 1
	}
	if !strings.HasPrefix(rest, "{") {
		length = nameLength(rest)
		return c.variable(rest[:length], ""), length
	}
	depth := 0
	for i, char := range rest {
		switch char {
		case '{':
			depth++
		case '}':
			depth--
		}
		if depth == 0 {
			inside := rest[1:i]
			return c.variable(inside[:nameLength(inside)], inside[nameLength(inside):]), i + 1
		}
	}
	return effect.Hole, len(rest)
}

func nameLength(text string) int { return len(text) - len(strings.TrimLeftFunc(text, isNameRune)) }

func (c composeFile) variable(name, modifier string) string {
	value, set := c.getenv(name)
	modifier, emptyIsUnset := strings.CutPrefix(modifier, ":")
	set = set && (value != "" || !emptyIsUnset)
	switch fallback, hasDefault := strings.CutPrefix(modifier, "-"); {
	case set && !strings.HasPrefix(modifier, "+"):
		return value
	case hasDefault:
		return c.expand(fallback)
	default:
		return effect.Hole
	}
}
