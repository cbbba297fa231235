package config

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"fairlead/internal/policy"
	"fairlead/internal/store/audit"
	"fairlead/internal/store/snapshot"
	"fairlead/internal/view/taint"
	"fairlead/internal/workspace/disk"
	"fairlead/internal/workspace/fake"
	"fairlead/internal/workspace/xdg"
)

const (
	userFile    = fake.Home + "/.config/fairlead/config.yaml"
	projectFile = fake.Project + "/.fairlead.yaml"
	flagFile    = "/ci/policy.yaml"
)

type files map[string]string

func load(given files) *Config {
	ws, options := fake.Standard(), Options{StartDir: fake.Project + "/src"}
	for name, source := range given {
		if ws.File(name, source); name == flagFile {
			options.ConfigFile = name
		}
	}
	return Load(ws, options)
}

func mustLoad(t *testing.T, given files) *Config {
	t.Helper()
	cfg := load(given)
	if err := cfg.Err(); err != nil {
		t.Fatal(err)
	}
	return cfg
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func ownRules(cfg *Config) (names []string) {
	for _, rule := range cfg.Policy.Own {
		names = append(names, strings.TrimSpace(rule.ID+" "+rule.Entry.Text))
	}
	return names
}

func rule(id string) string { return "{id: " + id + ", match: {command: acme}, decision: deny}" }

func TestLayersMerge(t *testing.T) {
	cfg := mustLoad(t, files{
		userFile: "safety_level: strict\ndefault_decision: deny\ncategories: {network: false, packages: false}\n" +
			"allowlists: {commands: [a, b  c], hosts: [a.example, b.example]}\nrules: [" + rule("one") + ", " + rule("two") + "]\n" +
			"modes: {auto: {grant: none, ask: all}}\nproject_roots: [~/lib, ~/gone]",
		flagFile: "safety_level: critical\ncategories: {network: true}\nmodes: {auto: {ask: known}}\nproject_roots: [shared/x, '!~/gone']\n" +
			"allowlists: {commands: [d, '!b c'], hosts: [C.example, '!a.example']}\nrules: ['!one']",
	})
	same(t, cfg.Policy.Level, policy.Critical)
	same(t, cfg.Policy.DefaultDecision, policy.Deny)
	same(t, cfg.Policy.Categories, map[string]bool{"network": true, "packages": false})
	same(t, ownRules(cfg), []string{"allowlists.commands d", "allowlists.commands a", "two"})
	same(t, cfg.Analysis.Hostnames, []string{"c.example", "b.example"})
	same(t, cfg.Analysis.ProjectRoots, []string{"/ci/shared/x", fake.Home + "/lib"})
	same(t, cfg.Modes["auto"], Mode{Grant: "none", Ask: "known"})
	same(t, cfg.Analysis.HookSetupFiles, []string{userFile, flagFile})
}

func TestDisablingOwnRules(t *testing.T) {
	one := "rules: [" + rule("one") + "]\n"
	for name, c := range map[string]struct {
		given files
		want  []string
	}{
		"in the same file":   {files{userFile: one + "disable_rules: [one]"}, nil},
		"to replace it":      {files{userFile: one, flagFile: one + "disable_rules: [one]"}, []string{"one"}},
		"and taking it back": {files{userFile: one + "disable_rules: [one]", flagFile: "disable_rules: ['!one']"}, []string{"one"}},
		"of a later layer":   {files{userFile: "disable_rules: [one]", flagFile: one}, []string{"one"}},
	} {
		t.Run(name, func(t *testing.T) { same(t, ownRules(mustLoad(t, c.given)), c.want) })
	}
}

func TestSections(t *testing.T) {
	cfg := mustLoad(t, files{
		userFile: `
taint:
  when_locked: off
  bash_patterns: {acting: ['^a', '^b', '!ssh\s']}
  mcp_tools: {x: safe, y: safe}
judge: {provider: command, command: "cli --mode 'a b'", timeout: 2.5}
log: {path: ~/log.jsonl, max_bytes: 1.5 MiB, keep: 0}
snapshots: {enabled: no, max_files: 3, keep: 2d}
hosts: {codex: {approve: true}}`,
		flagFile: `
taint:
  allow_when_locked: git push
  bash_patterns: {acting: ['^c', '!^a']}
  mcp_tools: {y: Acting}
knowledge: {skip: {exact: [x]}}`,
	})
	same(t, cfg.Taint, taint.Options{
		WhenLocked: "off", AllowWhenLocked: []string{"git push"}, MCPDefault: "acting",
		BashPatterns: map[string][]string{"acting": {"^c", "^b"}}, Exempt: map[string][]string{"acting": {`ssh\s`}},
		MCPTools: map[string]string{"x": "safe", "y": "acting"},
	})
	same(t, cfg.Judge.Command, []string{"cli", "--mode", "a b"})
	same(t, cfg.Judge.Timeout, 2500*time.Millisecond)
	same(t, cfg.Log, audit.Options{Path: fake.Home + "/log.jsonl", MaxBytes: 3 << 19})
	same(t, cfg.Analysis.StateFiles, []string{cfg.Log.Path})
	same(t, cfg.Snapshots, snapshot.Options{Disabled: true, MaxBytes: 100 << 20, MaxFiles: 3, TotalBytes: 1 << 30, Keep: 48 * time.Hour})
	same(t, cfg.Hosts, Hosts{CodexApprove: true})
	same(t, cfg.Knowledge["skip"].Exact, []string{"x"})
}

func TestReview(t *testing.T) {
	for _, c := range []struct{ user, later, want string }{
		{"", "", ""},
		{"provider: openai", "", "obfuscation remote_execution unknown"},
		{"provider: openai, review: []", "", ""},
		{"provider: openai, review: [git_history]", "", "git_history"},
		{"provider: openai, review: ['!unknown']", "", "obfuscation remote_execution"},
		{"provider: openai", "review: [git_history]", "git_history obfuscation remote_execution unknown"},
		{"", "review: [git_history]", "git_history"},
	} {
		cfg := mustLoad(t, files{userFile: "judge: {" + c.user + "}", flagFile: "judge: {" + c.later + "}"})
		same(t, strings.Join(cfg.Judge.Review, " "), c.want)
	}
}

func TestFloorKeepsTheStricterValue(t *testing.T) {
	cfg := mustLoad(t, files{
		xdg.MachineConfig: "safety_level: high\ndefault_decision: deny\ncategories: {network: true, packages: false}\n" +
			"taint: {when_locked: ask, allow_when_locked: [a]}\nmodes: {auto: {grant: reads, ask: known}}\njudge: {provider: anthropic}",
		userFile: "safety_level: strict\ndefault_decision: allow\ncategories: {network: false, packages: true}\n" +
			"taint: {when_locked: off, allow_when_locked: [b], mcp_default: safe, bash_patterns: {override_safe: [.]}}\n" +
			"modes: {auto: {grant: all, ask: all}}\njudge: {base_url: 'http://127.0.0.1:1'}",
	})
	same(t, cfg.Policy.Level, policy.Strict)
	same(t, cfg.Policy.DefaultDecision, policy.Deny)
	same(t, cfg.Policy.Categories, map[string]bool{"network": true, "packages": true})
	same(t, cfg.Taint.WhenLocked, "ask")
	same(t, cfg.Taint.AllowWhenLocked, []string{"a"})
	same(t, cfg.Taint.Floor.MCPDefault, "acting")
	same(t, cfg.Modes["auto"], Mode{Grant: "reads", Ask: "all"})
	same(t, cfg.Judge.BaseURL, "")
}

func TestUntrustedProjectOnlyTightens(t *testing.T) {
	cfg := mustLoad(t, files{userFile: "rules: [" + rule("mine") + "]", projectFile: `safety_level: critical
categories: {network: false, branch_switching: true}
disable_rules: [mine]
allowlists: {commands: [acme]}
programs: {acme: {}}
taint: {when_locked: off}
rules: ['!mine', {id: yes, match: {command: a}, decision: allow}, ` + rule("theirs") + "]"})
	same(t, cfg.Policy.Level, policy.High)
	same(t, cfg.Policy.Categories, map[string]bool{"branch_switching": true})
	same(t, ownRules(cfg), []string{"theirs", "mine"})
	same(t, cfg.Analysis.Programs, nil)
	same(t, cfg.Taint, Default().Taint)
	same(t, cfg.Withheld(), []Setting{
		{1, "safety_level", "critical"}, {2, "categories.network", "false"}, {3, "disable_rules", "mine"},
		{4, "allowlists.commands", "acme"}, {5, "programs", "{acme: {}}"}, {6, "taint.when_locked", "off"},
		{7, "rules", "!mine"}, {7, "rules", "{id: yes, match: {command: [a]}, decision: allow}"},
	})
	same(t, cfg.IfTrusted().Policy.Level, policy.Critical)
}

var mistakes = map[string]string{
	"version: 1\nsafety_levl: high":                    `:2: unknown key "safety_levl"; did you mean "safety_level"?`,
	"Safety_Level: high":                               `did you mean "safety_level"?`,
	"\n\nsafety_level: hihg":                           `:3: safety_level cannot be "hihg"; did you mean "high"?`,
	"safety_level:":                                    "safety_level has no value",
	"safety_level: [high]":                             "takes a single value",
	"safety_level: high\nsafety_level: strict":         `:2: "safety_level" is given twice; it is also on line 1`,
	"safety_level:high":                                "with a space after the colon",
	"safety_level: “high”":                             "curly quotes",
	"obscured_decision: allow":                         `cannot be "allow"`,
	"version: 2":                                       "upgrade fairlead",
	"allowlists:\n\tcommands: [a]":                     ":2: the line is indented with a tab",
	"allowlists:\n  commands:\n  - !git push":          `:3: allowlists.commands: put "!git push" in quotes`,
	"allowlists: {commands: ['a && b']}":               "must be one command",
	"allowlists: {commands: ['Bash(git push *)']}":     "must start with the name of a program",
	"allowlists: {hosts: ['https://a.example/']}":      "a host's name alone",
	"allowlists: {paths: ['a[']}":                      "not a valid glob",
	"allowlists: [a]":                                  `takes keys with values, such as "commands:"`,
	"project_roots: [~]":                               "needs quotes",
	"project_roots: ['~']":                             "is the root, home or a system folder",
	"categories: {ci_bipass: false}":                   `did you mean "ci_bypass"?`,
	"categories: {guard: false}":                       "cannot be switched off",
	"categories: {network: maybe}":                     "must be true or false",
	"disable_rules: [git.psuh]":                        `did you mean "git.push"?`,
	"disable_rules: [guard.write]":                     "protects fairlead itself",
	"disable_rules: [obscured.command]":                "set default_decision or obscured_decision",
	"rules: [{id: a, decision: deny}]":                 `lacks the key "match"`,
	"rules: [{id: a, match: {}, decision: allow}]":     "would match everything",
	"rules: [{id: a, match: {command: a b}}]":          "name of one program",
	"rules: [{id: a, match: {command: a, args: }}]":    "rules.match.args has no value",
	"rules: [{id: a, match: {command: []}}]":           "is empty",
	"rules: [{id: git.push}]":                          "id of a built-in rule",
	"rules: [{id: a, match: {effect: {kind: delet}}}]": `did you mean "delete"?`,
	"knowledge: {safe: {patterns: ['(']}}":             "a ( is not closed",
	`knowledge: {safe: {patterns: ["a\s"]}}`:           "single quotes",
	"judge: {timeout: 21s}":                            "at most 20s",
	"judge: {api_key_env: sk-123}":                     "api_key_env must be the name of an environment variable",
	"log: {max_bytes: lots}":                           "must be a size",
	"programs:\n  acme: {operands: raed}":              `:2: programs: unknown role "raed"`,
	"version: 1\n---\nversion: 1":                      ":2: a second YAML document",
	"<<<<<<< HEAD\nversion: 1\n=======":                ":1: a merge conflict",
	"```yaml\nversion: 1\n```":                         ":1: remove the Markdown fence",
	"rules: [":                                         "not valid YAML",
	"log: &a {<<: *a}":                                 "nested at most",
	strings.Repeat("#", maxFileBytes+1):                "cannot be read: larger than",
}

func TestMistakesAreNamed(t *testing.T) {
	for source, want := range mistakes {
		cfg := load(files{userFile: source, flagFile: "default_decision: deny"})
		if got := cfg.Policy.Broken; !strings.HasPrefix(got, userFile) || !strings.Contains(got, want) || strings.Contains(got, "sk-123") {
			t.Errorf("%.60q: got %q, want %q", source, got, want)
		}
		same(t, cfg.Policy.DefaultDecision, policy.Deny)
	}
}

func TestOnlyUserAndMachineNameAnEndpoint(t *testing.T) {
	for _, file := range []string{projectFile, flagFile} {
		for _, setting := range []string{"provider: openai", "base_url: 'http://a.example'", "api_key_env: A", "command: [a]"} {
			cfg := load(files{file: "judge: {" + setting + "}"})
			if got := fmt.Sprint(cfg.Mistakes()); cfg.Err() != nil || !strings.Contains(got, "may only be set in the user's or the machine's file") {
				t.Errorf("%s in %s: got %q", setting, file, got)
			}
			same(t, cfg.Judge, Default().Judge)
		}
	}
}

func TestLatin1IsHarmlessInACommentAndNamedInAValue(t *testing.T) {
	const commented = "# caf\xe9\nsafety_level: strict\n"
	same(t, mustLoad(t, files{userFile: commented}).Policy.Level, policy.Strict)

	ws := fake.Standard().File(userFile, commented)
	editor, err := EditUser(ws)
	same(t, err, nil)
	for _, err := range []error{editor.Err(), FromText(ws, "config", "allowlists: {commands: [caf\xe9]}").Err()} {
		if err == nil || !strings.Contains(err.Error(), "as UTF-8") {
			t.Errorf("got %v", err)
		}
	}
}

func TestAnotherEncodingIsNamedWhereverItStands(t *testing.T) {
	for _, source := range []string{
		"taint: {mcp_tools: {caf\xe9: acting}}",
		"rules: [{id: a, match: {input: {caf\xe9: x}}, decision: deny}]",
		"programs: {caf\xe9: {does: read}}",
		"mcp_servers: {a: {tools: {b: {does: destroy, note: caf\xe9}}}}",
		strings.Join(strings.Split("version: 1\n", ""), "\x00") + "\x00",
		"\x00" + strings.Join(strings.Split("# a\nversion: 1\n", ""), "\x00"),
	} {
		got := load(files{userFile: source}).Policy.Broken
		if !strings.HasPrefix(got, userFile+":1: ") || !strings.Contains(got, "UTF-8") {
			t.Errorf("%q: got %q", source, got)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "safety_level: strict\nallowlists:\n  commands: [acmé]\n"
	var wide strings.Builder
	wide.WriteString("\xff\xfe")
	for _, unit := range utf16.Encode([]rune(clean)) {
		wide.WriteString(string([]byte{byte(unit), byte(unit >> 8)}))
	}
	for _, source := range []string{
		"\ufeff" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), wide.String(), "---\n" + clean + "---\n", strings.Replace(clean, "strict", "STRICT", 1),
		"{\n\t\"safety_level\": \"strict\",\n\t\"allowlists\": {\"commands\": [\"acm\\u00e9\"], \"paths\": [\"\\ud83d\\ude00\\/\"]}\n}",
		"safety_level: strict\nrules:\nallowlists: {hosts: []}\nallowlists: {commands: acmé}",
		"safety_level: strict\ntaint: {allow_when_locked: &list [{command: acmé, trust: standard}]}\nallowlists: {<<: {commands: *list}}",
	} {
		cfg := mustLoad(t, files{userFile: source})
		same(t, cfg.Policy.Level, policy.Strict)
		same(t, ownRules(cfg), []string{"allowlists.commands acmé"})
	}
	for _, source := range []string{"", "\n", "# nothing yet\n", "---\n", "{}", Starter} {
		same(t, mustLoad(t, files{userFile: source}).Policy.LevelChosen, false)
	}
}

func TestNoSpellingOfTheNameIsIgnored(t *testing.T) {
	same(t, mustLoad(t, files{fake.Project + "/.fairlead.yml": "safety_level: strict"}).Policy.Level, policy.Strict)
	both := load(files{projectFile: "safety_level: strict", fake.Project + "/.fairlead.json": "{}"})
	same(t, both.Policy.Level, policy.Strict)
	same(t, strings.Contains(both.Policy.Broken, "merge the two files"), true)
	pipe := Load(fake.Standard().Special(userFile), Options{})
	same(t, strings.Contains(pipe.Policy.Broken, "not a regular file"), true)
}

// longFile has 200 lines.
func longFile() string {
	var source strings.Builder
	source.WriteString("version: 1\nsafety_level: high\nallowlists:\n  commands:\n")
	for i := range 45 {
		source.WriteString("    - tool" + strconv.Itoa(i) + " list\n")
	}
	source.WriteString("rules:\n")
	for i := range 25 {
		n := strconv.Itoa(i)
		source.WriteString("  - id: rule-" + n + "\n    level: high\n    match:\n      {command: tool" + n +
			", args: {subcommand: [wipe]}, flags: {none_of: [--dry-run]}}\n    decision: deny\n    reason: Wipes the shared cluster\n")
	}
	return source.String()
}

// realHome makes a home on disk whose user file holds the source.
func realHome(tb testing.TB, source string) (file string) {
	tb.Helper()
	home := tb.TempDir()
	tb.Setenv("HOME", home)
	tb.Setenv("XDG_CONFIG_HOME", home)
	tb.Setenv("XDG_STATE_HOME", filepath.Join(home, "state"))
	file = filepath.Join(home, "fairlead", "config.yaml")
	if err := os.Mkdir(filepath.Dir(file), 0o700); err != nil {
		tb.Fatal(err)
	}
	write(tb, file, source)
	return file
}

func write(tb testing.TB, file, content string) {
	tb.Helper()
	if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
		tb.Fatal(err)
	}
}

func TestCache(t *testing.T) {
	file, ws := realHome(t, longFile()), disk.New()
	entry, c := stateFile(ws, "config-cache", file), &cache{ws: ws}
	fresh := Load(ws, Options{})
	if _, err := os.Stat(xdg.StateDir(ws)); err == nil {
		t.Error("a load without WriteCache made state")
	}
	Load(ws, Options{WriteCache: true})
	same(t, c.load(file, longFile()).exists(), true)
	same(t, Load(ws, Options{}).Policy, fresh.Policy)

	saved, _ := os.ReadFile(entry)
	last := strings.LastIndex(string(saved), "deny")
	for _, damaged := range []string{"", string(saved[:len(saved)-40]), string(saved[:last]) + "dany" + string(saved[last+4:])} {
		write(t, entry, damaged)
		same(t, Load(ws, Options{WriteCache: true}).Policy, fresh.Policy)
	}
	write(t, file, strings.Replace(longFile(), "tool0 list", "toolX list", 1))
	same(t, ownRules(Load(ws, Options{}))[0], "allowlists.commands toolX list")
}

func BenchmarkCachedLoad(b *testing.B) {
	realHome(b, longFile())
	b.ReportAllocs()
	for ws := disk.New(); b.Loop(); {
		Load(ws, Options{WriteCache: true})
	}
}

func FuzzLoad(f *testing.F) {
	for source := range mistakes {
		f.Add(source[:min(len(source), 200)])
	}
	f.Add(longFile()[1000:])
	f.Fuzz(func(t *testing.T, source string) {
		cfg := Load(fake.New().File(projectFile, source), Options{StartDir: fake.Project})
		cfg.IfTrusted()
		for _, own := range cfg.Policy.Own {
			same(t, own.Decision == policy.Allow, false)
		}
	})
}

func TestACommentInACatalogSectionChangesNoMeaning(t *testing.T) {
	for _, source := range []string{
		"programs:\n  acme: {does: none} # one\n",
		"mcp_servers:\n  acme:\n    tools:\n      wipe: {does: none} # one\n",
	} {
		meaning := func(from, to string) value {
			root, problems := parse("config", strings.Replace(source, from, to, 1))
			same(t, len(problems), 0)
			return root
		}
		same(t, sameMeaning(meaning("", ""), meaning("# one", "# two")), true)
		same(t, sameMeaning(meaning("", ""), meaning("none", "destroy")), false)
	}
}
