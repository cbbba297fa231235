package importer

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"fairlead/internal/cli/golden"
	"fairlead/internal/config"
	"fairlead/internal/config/yamledit"
	"fairlead/internal/workspace/fake"
)

// Each archive in testdata holds another tool's files, by their paths from home, and then what to expect:
// "verdicts" is a golden file, "settings" is the result, and "said" holds a piece of each note and loss.
func TestFormats(t *testing.T) {
	names, _ := filepath.Glob("testdata/*.txtar")
	if len(names) == 0 {
		t.Fatal("found no archives")
	}
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			ws, want := unpack(t, name)
			conversions, err := Convert(ws, fake.Project, Find(ws, fake.Project))
			if err != nil {
				t.Fatal(err)
			}
			var layers [2]string
			var said []string
			for _, c := range conversions {
				said = slices.Concat(said, c.Notes, c.Lost)
				if layer := &layers[map[bool]int{true: 1}[c.Project]]; c.Settings != nil {
					if *layer, err = yamledit.Merge(*layer, c.Settings); err != nil {
						t.Fatal(err)
					}
				}
			}
			if got := layers[0] + layers[1]; want["settings"] != "" && got != want["settings"] {
				t.Errorf("got the settings\n%s", got)
			}
			checkSaid(t, said, strings.Split(strings.TrimSpace(want["said"]), "\n"))
			checkVerdicts(t, config.FromText(ws, "user", layers[0]).Extended(ws, "project", layers[1]), want["verdicts"])
		})
	}
}

func unpack(t *testing.T, name string) (ws *fake.Workspace, want map[string]string) {
	t.Helper()
	archive, err := txtar.ParseFile(name)
	if err != nil {
		t.Fatal(err)
	}
	ws, want = fake.Standard(), map[string]string{}
	for _, file := range archive.Files {
		if want[file.Name] = string(file.Data); strings.HasPrefix(file.Name, "~") {
			ws.File(file.Name, string(file.Data))
		}
	}
	return ws, want
}

func checkSaid(t *testing.T, said, want []string) {
	t.Helper()
	if !slices.EqualFunc(said, want, strings.Contains) {
		t.Errorf("said\n%s", strings.Join(said, "\n"))
	}
}

func checkVerdicts(t *testing.T, cfg *config.Config, verdicts string) {
	t.Helper()
	if err := cfg.Err(); err != nil {
		t.Fatal(err)
	}
	if verdicts == "" {
		return
	}
	cases, err := golden.Parse("verdicts", verdicts)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range cases {
		if err := c.Run(cfg); err != nil {
			t.Error(err)
		}
	}
}

var samples = map[string]string{
	"override_safety_level: strict":                       longlineRules,
	"allowlists: {commands: [{command: a, trust: full}]}": longlineRules,
	"tests: [{id: a, command: b, overlay: '['}]":          longlineTests,
	"\ufeff{\"tools\": {\"acting\": [\"X\"]}}\r\n":        "lockbox",
	"hooks: {pre_tool: {enabled: false}}":                 "better-drinking-bird",
	`{"validationRules": {}}`:                             "command-verify knowledge",
	"{// why\n\"coreTools\": [\"ShellTool(ls)\",]}":       "Gemini CLI settings",
	"allowlists: {commands: [a]}":                         "fairlead configuration",
	"name: something else":                                "",
	"a: &a [*a]":                                          "",
}

func TestFormatsAreToldByContent(t *testing.T) {
	for source, want := range samples {
		conversions, err := Convert(fake.New().File("/x", source), "/", []string{"/x"})
		if (err != nil) != (want == "") || err == nil && conversions[0].Format != want {
			t.Errorf("%q: got %v, %v; want %q", source, conversions, err, want)
		}
	}
}

func FuzzConvert(f *testing.F) {
	for source := range samples {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		conversions, err := Convert(fake.New().File("/x", source), "/", []string{"/x"})
		if err == nil && conversions[0].Settings != nil {
			if err := config.Check(conversions[0].Settings); err != nil {
				t.Errorf("the settings are not valid: %v", err)
			}
		}
	})
}
