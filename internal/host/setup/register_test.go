package setup

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/tidwall/gjson"
)

const binary = "/opt/bin/fairlead"

var lenient = Dialect{Comments: true, TrailingCommas: true, ByteOrderMark: true}

func testAgent(t *testing.T, dialect Dialect, content string) (*Agent, Machine) {
	t.Helper()
	home := t.TempDir()
	agent := &Agent{
		Name: "acme", File: filepath.Join(home, "settings.json"), Dialect: dialect, Events: []string{"Before", "After"},
		Entry: func(_, command string) string { return `{"hooks":[{"command":` + Quote(command) + `}]}` },
	}
	write(t, agent.File, content)
	return agent, Machine{Home: home}
}

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o700); err != nil {
		t.Fatal(err)
	}
}

// applied returns a function that makes a planned change and gives the new content.
func applied(t *testing.T) func(*Change, error) string {
	t.Helper()
	return func(change *Change, err error) string {
		t.Helper()
		if err == nil && change.Needed() {
			err = change.Apply()
		}
		if err != nil {
			t.Fatal(err)
		}
		return string(change.After)
	}
}

var layouts = []string{
	"{}\n",
	`{"z":1,"a":2}`,
	`{"z":1} // no line break follows`,
	"{\n  \"z\": 1e3,\n  \"big\": 12345678901234567890,\n  \"text\": \"<&> \\u00e9 caf\xe9\"\n}\n",
	"\ufeff{\r\n\t\"z\": [1, 2]\r\n}\r\n",
	"// top\n{\n    \"z\": 1 // why\n    /* end */\n}",
	"{\n  \"z\": 1,\n}\n",
	"{\n  // nothing yet\n}\n",
	"{\n  \"hooks\": {\n    \"Before\": [\n      {\"hooks\": [{\"command\": \"other hook acme\"}]} // theirs\n    ]\n  },\n  \"z\": 1\n}\n",
	`{"hooks":{"Before":[{"hooks":[{"command":"fairlead hook acme | tee seen"},{"command":"echo fairlead hook acme"}]}]}}`,
	`{"hooks":{"Old":[1]},"hooks":{"New":[2]}}`,
}

func TestUninstallRestoresEveryByte(t *testing.T) {
	for _, original := range layouts {
		agent, m := testAgent(t, lenient, original)
		installed := applied(t)(agent.Install(m, binary))
		if hooks, err := agent.Hooks(m, agent.File); len(hooks) != 2 || hooks[0].Program != binary {
			t.Errorf("installing into %q gave %v, %v:\n%s", original, hooks, err, installed)
		}
		if strings.Contains(original, "\r\n") && strings.Count(installed, "\n") != strings.Count(installed, "\r\n") {
			t.Errorf("line endings are mixed: %q", installed)
		}
		if again := applied(t)(agent.Install(m, binary)); again != installed {
			t.Errorf("a second install changed\n%s\nto\n%s", installed, again)
		}
		if restored := applied(t)(agent.Uninstall(m)); restored != original {
			t.Errorf("got %q, want %q", restored, original)
		}
	}
}

func TestInstallFollowsTheLayout(t *testing.T) {
	agent, m := testAgent(t, lenient, "{\n\t\"z\": 1 // why\n}\n")
	agent.Events, agent.Entry = []string{"Before"}, func(_, command string) string { return `{"bash":` + Quote(command) + `}` }
	want := "{\n\t\"z\": 1, // why\n\t\"hooks\": {\n\t\t\"Before\": [\n\t\t\t{\n\t\t\t\t\"bash\": \"/opt/bin/fairlead hook acme\"\n\t\t\t}\n\t\t]\n\t}\n}\n"
	if got := applied(t)(agent.Install(m, binary)); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestInstallMendsEarlierEntries(t *testing.T) {
	agent, m := testAgent(t, Dialect{}, `{"hooks":{
		"Before":[
			{"matcher":"Bash","hooks":[{"command":"~/old/fairlead hook acme --config 'a b.yaml' || exit 2"}]},
			{"hooks":[{"command":"theirs"},{"command":"/x/fairlead","args":["hook","acme"]}]}],
		"Gone":[{"hooks":[{"command":"\"$HOME/fairlead\" hook acme"}]}]}}`)
	got := applied(t)(agent.Install(m, "/it's here/fairlead"))
	ours := `{"hooks":[{"command":"'/it'\\''s here/fairlead' hook acme --config 'a b.yaml'"}]}`
	if want := `{"hooks":{"Before":[` + ours + `,{"hooks":[{"command":"theirs"}]}],"After":[` + ours + `]}}`; !sameJSON(got, want) {
		t.Errorf("got %s\nwant %s", got, want)
	}
	if hooks, _ := agent.Hooks(m, agent.File); hooks[0].Program != "/it's here/fairlead" {
		t.Errorf("the path reads back as %q", hooks[0].Program)
	}
}

func TestInstallRefusesWhatTheAgentWouldNotLoad(t *testing.T) {
	for content, cause := range map[string]string{
		"{\n\"a\": }":                        "line 2",
		`{"a":1`:                             "unexpected EOF",
		`[]`:                                 "not a JSON object",
		"{} // note\n":                       "comment",
		`{"a":[1,]}`:                         "comma",
		`{"hooks":[]}`:                       `"hooks" should have the form {…}`,
		`{"hooks":{"After":{}}}`:             `"After" should have the form […]`,
		strings.Repeat("[", 5*maxContainers): "too many",
	} {
		agent, m := testAgent(t, Dialect{}, content)
		if _, err := agent.Install(m, binary); err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), agent.File) {
			t.Errorf("%.20q: got %v, want the file and %q", content, err, cause)
		}
	}
}

func TestInstallRecodesWhatTheAgentCannotRead(t *testing.T) {
	const plain = `{"name":"é"}`
	var wide []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + plain)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	clean, m := testAgent(t, Dialect{}, plain)
	want := applied(t)(clean.Install(m, binary))
	for _, content := range []string{"\ufeff" + plain, string(wide)} {
		agent, m := testAgent(t, Dialect{}, content)
		if got := applied(t)(agent.Uninstall(m)); got != content {
			t.Errorf("uninstall touched a file without the hook: %q", got)
		}
		if got := applied(t)(agent.Install(m, binary)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func FuzzInstall(f *testing.F) {
	for _, seed := range layouts {
		f.Add(seed)
	}
	f.Add("{\"hooks\":{\"Before\":[1, // a\n{\"command\":\"fairlead hook x\"} /*b*/, 2],\"X\":[ // c\n{\"command\":\"fairlead hook x\"}]}}")
	agent := &Agent{Name: "acme", Events: []string{"Before"}, Entry: func(_, command string) string { return `{"command":` + Quote(command) + `}` }}
	f.Fuzz(func(t *testing.T, source string) {
		doc, err := parseDocument([]byte(source), lenient)
		if err != nil {
			return
		}
		before := gjson.Parse(compact(&doc.root)).Map()
		if agent.register(doc, "/home/dev", binary) != nil {
			return
		}
		for _, want := range []int{1, 0} {
			if doc, err = parseDocument(doc.bytes(), lenient); err != nil || len(doc.hooks("")) != want {
				t.Fatalf("%q no longer parses (%v), or does not have %d of our hooks", source, err, want)
			}
			after := gjson.Parse(compact(&doc.root)).Map()
			for name, value := range before {
				if name != "hooks" && after[name].Raw != value.Raw {
					t.Fatalf("%q lost %q", source, name)
				}
			}
			doc.unregister("", func(Hook) bool { return true })
		}
	})
}
