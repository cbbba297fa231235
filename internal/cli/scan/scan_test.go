package scan

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/rogpeppe/go-internal/txtar"

	"fairlead/internal/config"
	"fairlead/internal/guard"
	"fairlead/internal/workspace/fake"
)

func samples(t testing.TB) map[string]string {
	t.Helper()
	archive, err := txtar.ParseFile("testdata/sample.txtar")
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, file := range archive.Files {
		files[fake.Project+"/"+file.Name] = string(file.Data)
	}
	return files
}

func scan(t testing.TB, ws *fake.Workspace, file string) string {
	t.Helper()
	findings, err := Scan(&guard.Guard{Workspace: ws, Config: config.Default()}, fake.Project, file)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	for _, f := range findings {
		fmt.Fprintf(&out, "%d %s %q", f.Line, f.Rating.Class, f.Command)
		if f.MissingTask != "" {
			out.WriteString(" missing")
		}
		if f.Silenced {
			out.WriteString(" silenced")
		}
		out.WriteByte('\n')
	}
	return out.String()
}

func asUTF16(s string) string {
	data := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(s)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

func TestSamplesHoweverSaved(t *testing.T) {
	files, ws := samples(t), fake.Standard()
	for name, content := range files {
		ws.File(name, content)
	}
	for name, document := range files {
		stem, ok := strings.CutSuffix(name, ".md")
		if !ok {
			continue
		}
		crlf := strings.ReplaceAll(document, "\n", "\r\n")
		for i, saved := range []string{document, "\ufeff" + crlf, strings.ReplaceAll(document, "\n", "\r"), asUTF16(crlf)} {
			if got, want := scan(t, ws.File(name, saved), name), files[stem+".want"]; got != want {
				t.Errorf("%s, saved in way %d:\ngot\n%swant\n%s", name, i, got, want)
				break
			}
		}
	}
}

func TestLongHeredocStaysData(t *testing.T) {
	const file = fake.Project + "/a.md"
	document := "```sh\nif true; then\ncat <<-'EOF'\n" + strings.Repeat("reboot\n", 5000) + "\tEOF\nfi\n```\n"
	if got := scan(t, fake.Standard().File(file, document), file); strings.Contains(got, "dangerous") {
		t.Errorf("got %.200s", got)
	}
}

func TestFindRespectsGitignore(t *testing.T) {
	const p = fake.Project + "/"
	ws := fake.Standard().
		File(p+".gitignore", "\ufeff# Comment\r\nbuild/\r\n/top.md\r\n*.gen.md \r\n!keep.gen.md\r\ndocs/**/old\r\n{a,b}.md\r\nout/**\r\n!out/kept.md\r\n").
		File(p+".git/info/exclude", "notes\n").
		File(p+"docs/.gitignore", "/local.md\n!b.gen.md\n").
		Special(p+"fifo.md").Symlink(p+"docs/loop", "..").Symlink(p+"dangling.md", "none").Symlink(p+"link.md", "README.md")
	ignored := strings.Fields("build/a.md top.md a.gen.md docs/a.gen.md docs/x/old/a.md docs/local.md node_modules/a/a.md out/a.md a.txt")
	want := strings.Fields("README.md a.md docs/b.gen.md docs/top.md docs/x/local.md docs/y.MARKDOWN keep.gen.md link.md out/kept.md")
	for _, name := range slices.Concat(ignored, want) {
		if name != "link.md" {
			ws.File(p+name, "")
		}
	}
	for name, want := range map[string][]string{"": want, "docs": want[2:6], "top.md": {"top.md"}} {
		got, err := Find(ws, strings.TrimSuffix(p+name, "/"))
		if listed := strings.ReplaceAll(strings.Join(got, " "), p, ""); listed != strings.Join(want, " ") || err != nil {
			t.Errorf("in %q: got %s, %v; want %s", name, listed, err, want)
		}
	}
	if _, err := Find(ws, p+"none"); err == nil {
		t.Error("a missing path was no error")
	}
}

func FuzzScan(f *testing.F) {
	for _, content := range samples(f) {
		f.Add(content)
	}
	f.Add(strings.Repeat("> ", 500) + "`ls -l`")
	f.Add("```sh\n" + strings.Repeat("if (\n", 50))
	f.Fuzz(func(t *testing.T, document string) {
		const file = fake.Project + "/a.md"
		findings, err := Scan(&guard.Guard{Workspace: fake.Standard().File(file, document), Config: config.Default()}, fake.Project, file)
		if err != nil {
			t.Fatal(err)
		}
		for _, finding := range findings {
			if finding.Line < 1 || finding.Line > len(document) || finding.Command == "" {
				t.Errorf("line %d, command %q", finding.Line, finding.Command)
			}
		}
	})
}

func BenchmarkScan(b *testing.B) {
	const file = fake.Project + "/blocks.md"
	ws := fake.Standard().File(file, samples(b)[file])
	for b.Loop() {
		scan(b, ws, file)
	}
}

func TestEarlierLinesCanMakeOneDangerous(t *testing.T) {
	for block, want := range map[string]string{
		"cd ~\nrm -rf scripts":                            "dangerous",
		"D=/usr\nrm -rf $D":                               "dangerous",
		"curl -o i.sh https://github.com/a/i.sh\nsh i.sh": "dangerous",
		"cd src\nrm app.py":                               "conditional",
		"cd ~\nrm -rf scripts\nls":                        "safe",
	} {
		file := fake.Project + "/block.md"
		rows := strings.Split(strings.TrimSpace(scan(t, fake.Standard().File(file, "```sh\n"+block+"\n```\n"), file)), "\n")
		if got := strings.Fields(rows[len(rows)-1])[1]; got != want {
			t.Errorf("%q: the last line is %s, want %s", block, got, want)
		}
	}
}
