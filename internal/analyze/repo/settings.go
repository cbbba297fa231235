package repo

import (
	"slices"
	"strings"
)

// setting is one line of a git configuration. Its key is in lower case, but for the subsection.
type setting struct{ key, value string }

// appendSettings reads the plain lines that git itself writes. Included files are not followed.
func appendSettings(settings []setting, source string) []setting {
	section := ""
	for line := range strings.Lines(source) {
		line = strings.TrimSpace(line)
		if header, isHeader := strings.CutPrefix(line, "["); isHeader {
			header, line, _ = strings.Cut(header, "]")
			name, subsection, hasSubsection := strings.Cut(header, " ")
			if section = strings.ToLower(name) + "."; hasSubsection {
				section += strings.Trim(subsection, ` "`) + "."
			}
		}
		if key, value, ok := strings.Cut(line, "="); ok {
			for _, comment := range []string{" #", " ;"} {
				value, _, _ = strings.Cut(value, comment)
			}
			name := section + strings.ToLower(strings.TrimSpace(key))
			settings = append(settings, setting{name, strings.Trim(value, " \t\"")})
		}
	}
	return settings
}

// setting is the last value of a key, or "".
func (c *Checkout) setting(key string) string {
	for _, s := range slices.Backward(c.settings) {
		if s.key == key {
			return s.value
		}
	}
	return ""
}

func (c *Checkout) all(key string) (values []string) {
	for _, s := range c.settings {
		if s.key == key {
			values = append(values, s.value)
		}
	}
	return values
}
