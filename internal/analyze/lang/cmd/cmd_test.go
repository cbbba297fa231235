package cmd

import (
	"testing"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/steptest"
)

var cases = []steptest.Case{
	{Code: "dir /b src & type README.md", Want: "read.names src; read README.md"},
	{Code: "echo del /s /q x (really) 2>nul", Want: ""},
	{Code: "echo a ^& del x", Want: ""},
	{Code: `@RD/S/Q "c:\Program Files"`, Want: "delete -r C:/Program Files"},
	{Code: `d^el /q %USERPROFILE%\*.*`, Want: "delete -r glob ~/*"},
	{Code: "del /s *.tmp", Want: "delete -r glob *.tmp; delete -r glob **/*.tmp"},
	{Code: "del /s /q", Want: "destroy"},
	{Code: "if exist x rd /s /q x", Want: "unknown.code; delete -r x"},
	{Code: "(cd /d a && echo x>>b)", Want: "cd a; write.append b"},
	{Code: "format D: /q", Want: "disk"},
	{Code: "echo …", Want: "unknown.code"},
	{Code: "set", Want: "reveal"},
	{Code: "echo %API_TOKEN%", Want: "reveal API_TOKEN"},
	{Code: `copy a\b c`, Want: "read a/b to c"},
	{Code: `ren a\b c`, Want: "delete.move a/b to a/c"},
	{Code: `type \\host\share\x`, Want: "unknown.code"},
	{Code: "Git.exe status", Want: "[git,status]"},
	{Code: "echo y | diskpart", Want: "unknown.code; [diskpart]"},
}

func TestRead(t *testing.T) { steptest.Run(t, Read, lang.Source{}, cases) }

func FuzzRead(f *testing.F) { steptest.Fuzz(f, Read, cases) }

func TestLooks(t *testing.T) {
	for line, want := range map[string]bool{
		`del /s /q`:     true,
		`rmdir /s C:\x`: true,
		`format C:`:     true,
		`erase c:\x`:    true,
		`rmdir /tmp/x`:  false,
		`rmdir build`:   false,
		`format src`:    false,
		`del`:           false,
	} {
		if Looks(line) != want {
			t.Errorf("Looks(%q) = %v", line, !want)
		}
	}
}
