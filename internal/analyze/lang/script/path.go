package script

import (
	"strings"

	"fairlead/internal/effect"
)

// Join joins parts of a path. With restart, a part that is absolute drops those before it.
func (t *Tracer) Join(restart bool, parts ...Set) Set {
	joined := One(Text, "")
	for _, part := range parts {
		joined = Combine(joined, t.Texts(part), func(left, right string) string {
			if left == "" || restart && isAbsolute(right) {
				return right
			}
			return strings.TrimSuffix(left, "/") + "/" + strings.TrimPrefix(right, "/")
		})
	}
	return joined
}

func isAbsolute(path string) bool {
	return strings.HasPrefix(path, "/") || strings.HasPrefix(path, Home) || strings.HasPrefix(path, WorkDir) ||
		len(path) > 2 && path[1] == ':'
}

// CurrentDir is the directory that the script starts in.
func (t *Tracer) CurrentDir() Set {
	t.usesWorkDir = true
	return One(Text, WorkDir)
}

// Absolute makes paths absolute, which decides what their parents are.
func (t *Tracer) Absolute(paths Set) Set { return t.Join(true, t.CurrentDir(), paths) }

// OwnFile is the path of the script.
func (t *Tracer) OwnFile() Set {
	if t.Source.File == "" {
		return One(Text, effect.Hole)
	}
	return One(Text, t.Source.File)
}

// Parent is the folder that holds each path.
func (t *Tracer) Parent(paths Set) Set {
	return t.Texts(paths).Map(func(v Value) Value {
		path := v.Text
		for strings.HasSuffix(path, "/.") {
			path = strings.TrimSuffix(path, "/.")
		}
		slash := strings.LastIndexByte(path, '/')
		switch last := path[slash+1:]; {
		case last == WorkDir || last == Home || last == ".." && isAbsolute(path):
			v.Text = path + "/.."
		case last == "" || last == ".." || strings.Contains(last, effect.Hole):
			return v.blurred()
		case slash < 0:
			v.Text = "."
		default:
			v.Text = path[:max(slash, 1)]
		}
		return v
	})
}

// Base is the last part of each path.
func (t *Tracer) Base(paths Set) Set {
	return t.Texts(paths).Map(func(v Value) Value {
		v.Kind, v.Text = Text, v.Text[strings.LastIndexByte(v.Text, '/')+1:]
		if strings.Trim(v.Text, ".") == "" || strings.Contains(v.Text, "**") || strings.ContainsAny(v.Text, effect.Hole+Home+WorkDir) {
			return v.blurred()
		}
		return v
	})
}

// ExpandHome replaces a leading tilde.
func (t *Tracer) ExpandHome(paths Set) Set {
	return t.Texts(paths).Map(func(v Value) Value {
		switch {
		case v.Text == "~" || strings.HasPrefix(v.Text, "~/"):
			v.Text = Home + v.Text[1:]
		case strings.HasPrefix(v.Text, "~"):
			return v.blurred()
		}
		return v
	})
}

// Matches is the paths that patterns match. Unlike a shell's, these wildcards may match a leading dot.
func (t *Tracer) Matches(patterns Set) (matches Set) {
	for _, v := range t.Texts(patterns) {
		v.Glob = true
		matches = matches.With(v)
		if slash := strings.LastIndexByte(v.Text, '/'); v.Text[slash+1:] == "*" {
			v.Text = v.Text[:slash+1] + ".[!.]*"
			matches = matches.With(v)
		} else if strings.HasPrefix(v.Text[slash+1:], "*env") || strings.HasPrefix(v.Text[slash+1:], "*.env") {
			v.Text = v.Text[:slash+1] + ".env*"
			matches = matches.With(v)
		}
	}
	return matches
}

// Temporary is a fresh name in the temporary folder.
func Temporary() Set { return One(Text, "/tmp/tmp"+effect.NameHole) }

// spell writes out the marks in a text as the analysis knows them. A mark that is only part of a name is a hole.
func spell(text string) string {
	for _, mark := range [...][2]string{{WorkDir, "."}, {Home, "~"}} {
		if rest, found := strings.CutPrefix(text, mark[0]); found && (rest == "" || rest[0] == '/') {
			text = mark[1] + rest
		}
		text = strings.ReplaceAll(text, mark[0], effect.Hole)
	}
	return text
}

// spellCommand does the same in a command line, where quotes would keep a tilde from being expanded.
func spellCommand(line string) string {
	words := strings.Split(line, " ")
	for i, word := range words {
		if words[i] = spell(word); strings.ContainsAny(line, `'"`) {
			words[i] = strings.ReplaceAll(strings.ReplaceAll(word, WorkDir, effect.Hole), Home, effect.Hole)
		}
	}
	return strings.Join(words, " ")
}

func isOneWord(argument string) bool {
	return !strings.Contains(argument, effect.Hole) && !strings.ContainsAny(argument, "*?[")
}
