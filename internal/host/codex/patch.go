package codex

import (
	"path"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/host/common"
)

// shellPatch recognises a command that is one literal patch and nothing else,
// perhaps after "cd DIR &&". Codex applies it without a shell.
func shellPatch(command string) (call effect.Call, ok bool) {
	first, body, _ := strings.Cut(strings.TrimSpace(command), "\n")
	dir, first, plain := cutDirectory(first)
	opener, named := strings.CutPrefix(first, patchTool)
	opener, fed := strings.CutPrefix(strings.TrimSpace(opener), "<<")
	call.Tool = patchTool
	isOnlyAPatch := plain && named && fed && isLiteralHeredoc(strings.TrimSpace(opener), body)
	if !isOnlyAPatch || common.Patch(&call, body) != nil {
		return call, false
	}
	for i := range call.Files {
		file := &call.Files[i]
		file.Path, file.To = below(dir, file.Path), below(dir, file.To)
	}
	return call, true
}

// cutDirectory takes "cd DIR &&" from the start of a line.
// plain is false if a shell could make more of DIR than a name.
func cutDirectory(line string) (dir, rest string, plain bool) {
	operand, changes := strings.CutPrefix(line, "cd ")
	if !changes {
		return "", line, true
	}
	operand, rest, _ = strings.Cut(operand, "&&")
	dir, quoted := unquote(strings.TrimSpace(operand))
	special := "$`\\'\""
	if !quoted {
		special += " \t;&|<>(){}[]*?~#!"
	}
	return dir, strings.TrimSpace(rest), dir != "" && dir[0] != '-' && !strings.ContainsAny(dir, special)
}

// isLiteralHeredoc reports whether the body ends at its delimiter and holds nothing that a shell would expand.
func isLiteralHeredoc(opener, body string) bool {
	word, quoted := unquote(opener)
	expands := !quoted && strings.ContainsAny(body, "$`\\")
	if word == "" || strings.Trim(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_") != "" || expands {
		return false
	}
	_, after, closed := strings.Cut("\n"+body+"\n", "\n"+word+"\n")
	return closed && after == ""
}

func unquote(word string) (inner string, quoted bool) {
	if last := len(word) - 1; last > 0 && word[0] == word[last] && (word[0] == '\'' || word[0] == '"') {
		return word[1:last], true
	}
	return word, false
}

// below does not clean the path, since what ".." means depends on symlinks.
func below(dir, file string) string {
	if dir == "" || file == "" || path.IsAbs(file) {
		return file
	}
	return dir + "/" + file
}
