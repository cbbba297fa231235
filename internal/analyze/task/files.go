package task

import (
	"errors"
	"path"
	"strings"
	"unicode"

	"fairlead/internal/effect"
	"fairlead/internal/text"
	"fairlead/internal/workspace"
)

// read returns a file's text and whether it is there.
func (r *resolver) read(file string) (string, bool) {
	content, err := r.files.Read(file)
	if errors.Is(err, workspace.ErrNotFound) {
		return "", false
	}
	if err != nil {
		report := r.unclear
		if errors.Is(err, workspace.ErrTooLarge) {
			report = r.unclearByLimit
		}
		report("needs " + path.Base(file) + ", which cannot be read: " + err.Error())
		return "", true
	}
	if content = text.Code(content); strings.Contains(content, "\x00") {
		r.unclear("needs " + path.Base(file) + ", which holds a NUL byte")
	}
	// Every runner takes CRLF for a line end. A carriage return by itself reaches the shell.
	return strings.ReplaceAll(content, "\r\n", "\n"), true
}

// source is a task file with its text.
type source struct{ path, text string }

func (s source) dir() string { return path.Dir(s.path) }

// anyCase is a name for [resolver.first] that matches in any letter case.
func anyCase(name string) string { return anyCasePrefix + name }

const anyCasePrefix = "\x00"

// spelling finds how a file in dir spells a name that matches in any letter case.
func (r *resolver) spelling(dir, name string) string {
	var pattern strings.Builder
	for _, c := range name {
		if unicode.IsLower(c) {
			pattern.WriteString("[" + string(c) + string(unicode.ToUpper(c)) + "]")
		} else {
			pattern.WriteRune(c)
		}
	}
	return append(r.glob(dir, pattern.String()), name)[0]
}

// first returns the first of the named files that is in dir.
func (r *resolver) first(dir string, names ...string) (source, bool) {
	for _, name := range names {
		if plain, ok := strings.CutPrefix(name, anyCasePrefix); ok {
			name = r.spelling(dir, plain)
		}
		file := absolute(dir, name)
		if content, ok := r.read(file); ok {
			return source{file, content}, true
		}
	}
	return source{}, false
}

// locate finds the file that the request names, or else the nearest with one of the names.
func (r *resolver) locate(names ...string) (source, bool) {
	dirs := upwards(r.Dir)
	if r.File != "" {
		dirs, names = dirs[:1], []string{r.File}
	}
	for _, dir := range dirs {
		if file, ok := r.first(dir, names...); ok {
			r.plan.Found = true
			return file, true
		}
	}
	return source{}, false
}

// upwards lists dir and the folders above it.
func upwards(dir string) []string {
	dirs := []string{dir}
	for parent := path.Dir(dir); parent != dir && parent != "."; dir, parent = parent, path.Dir(parent) {
		dirs = append(dirs, parent)
	}
	return dirs
}

func absolute(dir, file string) string {
	if strings.Contains(file, effect.Hole) {
		return effect.Hole
	}
	return workspace.Join(dir, file)
}

// inHome is absolute for runners that expand a leading tilde.
func (r *resolver) inHome(dir, file string) string {
	if file == "~" || strings.HasPrefix(file, "~/") {
		file = r.environment("HOME") + file[1:]
	}
	return absolute(dir, file)
}

// glob matches a pattern below dir, whose own name may hold wildcard characters.
func (r *resolver) glob(dir, pattern string) []string {
	var escaped strings.Builder
	for _, c := range dir {
		if strings.ContainsRune(`*?[]{}\`, c) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(c)
	}
	return r.files.Glob(absolute(escaped.String(), pattern))
}
