package catalog_test

import (
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"fairlead/internal/catalog"
	"fairlead/internal/catalog/builtin"
	"fairlead/internal/catalog/compile"
)

const entries = `
pack:
  aliases: [gpack]
  style: gnu
  operands: copy... dest
  flags:
    -o, --output: write
    --outline, -q, -r: none
    -i, --in-place: value optional
    --named: read pair
    -W*: none
    -n, --dry-run: none
    --force: +destroy
  cases:
    -n: {operands: list}
ship:
  global_flags: {-C: dir}
  groups: [fleet]
  commands:
    "list, get-*": {does: query, any_flag: true, flags: {--save-to: write}}
    add: {flags: {-g: +install.global}}
    exec: {operands: value command}
    script: {operands: "file:python arg..."}
gotool:
  style: go
  flags: {-o: write, -race: none}
old:
  style: tar
  flags: {-c: none, -f: write, -C: dir}
`

func compiled(text string) (catalog.Table, error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		return "", err
	}
	table, err := compile.Programs(&document)
	return catalog.Table(table), err
}

func spell(parsed catalog.Parsed) string {
	words := strings.Fields(parsed.Does)
	for _, arg := range parsed.Args {
		if arg.Role != catalog.None {
			words = append(words, string(arg.Role)+"="+arg.Text)
		}
	}
	for _, added := range parsed.Added {
		words = append(words, "+"+string(added.Action))
	}
	if parsed.OnlyHelp {
		return "help"
	}
	if parsed.Unknown != "" {
		words = append(words, "?")
	}
	return strings.Join(words, " ")
}

func TestParse(t *testing.T) {
	table, err := compiled(entries)
	if err != nil {
		t.Fatal(err)
	}
	for command, want := range map[string]string{
		"gpack a b c":                  "copy=a copy=b dest=c",
		"pack -qro x a b":              "write=x copy=a dest=b",
		"pack -qox":                    "write=x",
		"pack a b --output=x":          "copy=a dest=b write=x",
		"pack --outp x":                "write=x",
		"pack --out x":                 "copy=x ?",
		"pack -- -o b":                 "copy=-o dest=b",
		"pack -i a b":                  "copy=a dest=b",
		"pack -i.bak a":                "value=.bak copy=a",
		"pack --named n f":             "read=f",
		"pack -Wall -5":                "",
		"pack -z --force":              "+destroy ?",
		"pack a --dry-run":             "list=a",
		"pack a --dry-run=false":       "copy=a",
		"pack a -n --no-dry-run":       "copy=a ?",
		"pack a -n --dry-run=false":    "copy=a",
		"pack a --dry-run false":       "copy=a dest=false",
		"pack --help":                  "help",
		"pack a --help":                "copy=a",
		"ship -C d fleet get-all -x":   "query dir=d",
		"ship list --save f":           "query write=f ?",
		"ship -g add p":                "value=p +install.global",
		"ship --zone z list":           "query ?",
		"ship sink":                    "?",
		"ship sink all --help":         "help",
		"ship exec box rm -r x":        "value=box command=rm",
		"ship script s.py --delete -o": "file:python=s.py arg=--delete arg=-o",
		"gotool --race -o=x":           "write=x",
		"gotool -ox":                   "?",
		"old cfC out dir a":            "write=out dir=dir value=a",
	} {
		words := strings.Fields(command)
		entry, _ := table.Program(words[0])
		if got := spell(catalog.Parse(entry, words[1:])); got != want {
			t.Errorf("%s: got %q, want %q", command, got, want)
		}
	}
}

func TestMistakesInEntriesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"a:\n  operand: read":                                  `line 2: unknown key "operand"; did you mean "operands"?`,
		"a:\n  does: destrox":                                  `line 2: unknown action "destrox"; did you mean "destroy"?`,
		"a:\n  flags: {-o: wirte}":                             `did you mean "write"?`,
		"a:\n  flags: {o: write}":                              `"o" is no flag name`,
		"a:\n  cases: {-n: none}":                              `names "-n", which is not among the flags`,
		"a:\n  flags: {'-a, -b, -c, -n': }\n  cases: {-n: }":   `a key that holds only its own names`,
		"a: {aliases: [b]}\nb: {}":                             `"b" is defined twice`,
		"a:\n  commands: {db drop: destroy}":                   `separate names with commas`,
		"a: &self\n  commands: {b: *self, c: *self, d: *self}": ``,
	} {
		if _, err := compiled(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, line := range []string{"git -C a commit -anm b --", "tar czf a -C b --ex=c", "jq --arg a", "aws --x y s3 rm", "sed -i  -né"} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		words := strings.Split(line, " ")
		entry, _ := builtin.Table().Program(words[0])
		for _, arg := range catalog.Parse(entry, words[1:]).Args {
			if arg.Index < 0 || arg.Index >= len(words)-1 || !strings.HasSuffix(words[arg.Index+1], arg.Text) {
				t.Errorf("%+v is not from its word", arg)
			}
		}
	})
}

func FuzzCompile(f *testing.F) {
	f.Add(entries, "pack -qo x a")
	f.Fuzz(func(t *testing.T, text, line string) {
		table, err := compiled(text)
		if err != nil {
			return
		}
		for _, name := range table.Programs() {
			entry, ok := table.Program(name)
			if !ok {
				t.Errorf("%q compiles but is not found", name)
			}
			catalog.Parse(entry, strings.Fields(line))
		}
	})
}
