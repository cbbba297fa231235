package config

import (
	"os"
	"strings"
	"testing"

	"fairlead/internal/workspace/disk"
)

func editorOf(t *testing.T) *Editor {
	t.Helper()
	editor, err := EditUser(disk.New())
	if err != nil {
		t.Fatal(err)
	}
	editor.Add("allowlists.commands", "acme")
	return editor
}

func TestSaveKeepsLinkModeAndLineEndings(t *testing.T) {
	file := realHome(t, "\ufeff# mine\r\nversion: 1\r\n")
	target := file + ".real"
	if err := os.Rename(file, target); err != nil || os.Symlink(target, file) != nil {
		t.Skip("no symlinks here")
	}
	same(t, editorOf(t).Save(), nil)
	saved, _ := os.ReadFile(target)
	same(t, string(saved), "\ufeff# mine\r\nversion: 1\r\nallowlists:\r\n  commands:\r\n    - acme\r\n")
	info, _ := os.Stat(target)
	same(t, info.Mode().Perm(), 0o600)
}

func TestSaveRefuses(t *testing.T) {
	for want, prepare := range map[string]func(file string) *Editor{
		"Fix that first": func(file string) *Editor {
			write(t, file, "rulez: []")
			return editorOf(t)
		},
		"was changed meanwhile": func(file string) *Editor {
			defer write(t, file, "version: 1")
			return editorOf(t)
		},
		"not a valid pattern": func(string) *Editor {
			editor := editorOf(t)
			editor.Add("knowledge.safe.patterns", "(")
			return editor
		},
	} {
		file := realHome(t, "")
		if err := prepare(file).Save(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		saved, _ := os.ReadFile(file)
		same(t, strings.Contains(string(saved), "acme"), false)
	}
}
