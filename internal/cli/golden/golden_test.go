package golden_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fairlead/internal/cli/golden"
	"fairlead/internal/config"
)

// TestGoldenFiles runs the project's own cases. -run 'GoldenFiles/git' picks one file.
func TestGoldenFiles(t *testing.T) {
	t.Chdir("../../..")
	files, err := filepath.Glob("testdata/golden/*.yaml")
	if err != nil || len(files) == 0 {
		t.Fatalf("found no golden files: %v", err)
	}
	for _, file := range files {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".yaml"), func(t *testing.T) {
			source, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			cases, err := golden.Parse(file, string(source))
			if err != nil {
				t.Fatal(err)
			}
			for _, c := range cases {
				if err := c.Run(config.Default()); err != nil {
					t.Error(err)
				}
			}
		})
	}
}

var mistakes = []struct{ source, want string }{
	{"", "f.yaml: has no cases"},
	{"tests: [", "f.yaml:"},
	{"- ls", "f.yaml:1: a golden file must be a mapping"},
	{"version: 2", `f.yaml:1: this fairlead reads version 1, not "2"`},
	{"test: []", `f.yaml:1: a golden file has no key "test"; the nearest is "tests"`},
	{"tests: {}", "f.yaml:1: tests must be a list"},
	{"tests:\n- command: ls", "f.yaml:2: a test needs expected"},
	{"tests:\n- command: ls\n  expect: allow", `f.yaml:3: a test has no key "expect"; the nearest is "expected"`},
	{"tests:\n- expected: allow", "f.yaml:2: a test needs either command, or tool and input"},
	{"tests:\n- {command: [ls], expected: allow}", "f.yaml:2: command must be text"},
	{"tests:\n- {command: ls, expected: {}}", "f.yaml:2: decision must be"},
	{"tests:\n- {command: ls, expected: {decision: yes}}", "f.yaml:2: decision must be"},
	{"tests:\n- {command: ls, level: low, expected: ask}", "f.yaml:2: level must be"},
	{"tests:\n- {tool: Read, input: {}, expected: ask}", "file_path"},
	{"tests:\n- {tool: Read, input: x, expected: ask}", "f.yaml:2: input must be a mapping"},
	{"tests:\n- {commands: {ls: safe}, expected: ask}", "f.yaml:2: a test with commands takes no"},
	{"files:\n  a: {state: dirty}", "f.yaml:2: state must be"},
	{"groups:\n  g:\n    ls: safe\n    ls: ask", `"ls"`},
	{"groups:\n  g:\n    ls:", `f.yaml:3: "" is not safe`},
	{"groups:\n  g:\n    [ -f x ]: safe", "f.yaml:3: a key in a group of commands must be text"},
}

func TestMistakesAreNamed(t *testing.T) {
	for _, m := range mistakes {
		if _, err := golden.Parse("f.yaml", m.source); err == nil || !strings.Contains(err.Error(), m.want) {
			t.Errorf("%q: got %v, want %q", m.source, err, m.want)
		}
	}
}

func TestWrongExpectationsFail(t *testing.T) {
	for test, want := range map[string]string{
		"{command: ls, expected: ask}":                                                          "want ask, got safe",
		"{command: touch a, expected: safe}":                                                    "want safe, got allow, meeting fs.change",
		"{command: git push, expected: deny git.push, why: Because}":                            "why: Because",
		"{command: git push, expected: git.psuh}":                                               `the nearest is "git.push"`,
		"{command: git push && sudo ls, expected: git.push}":                                    "got ask priv.elevate",
		"{command: ls, expected: safe, config: {safety_levl: high}}":                            "has a mistake in its config",
		"{command: git push, expected: git.push, config: {allowlists: {commands: [git push]}}}": "got allow",
	} {
		cases, err := golden.Parse("f.yaml", "\ufefftests:\r\n- "+test)
		if err != nil {
			t.Fatal(err)
		}
		err = cases[0].Run(config.Default())
		if err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "f.yaml:2: ") {
			t.Errorf("%s: got %v, want %q", test, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, m := range mistakes {
		f.Add(m.source)
	}
	f.Add("files: {a/: {state: ignored}, b: {link: a}}\ngroups: &g {g: {ls b: safe}}\ntests: [{commands: *g}]")
	f.Fuzz(func(t *testing.T, source string) {
		if cases, err := golden.Parse("f.yaml", source); (err == nil) == (len(cases) == 0) {
			t.Errorf("%d cases with the error %v", len(cases), err)
		}
	})
}
