package analyze_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fairlead/internal/analyze"
	"fairlead/internal/effect"
	"fairlead/internal/workspace/disk"
)

// The scripts call only these made-up programs, which record how they were called.
// PATH holds nothing else but bash, and every path in a script is relative.
var stubs = map[string]string{"zorp": "", "blick": "exit 1", "quux": "echo made up"}

type scriptWriter struct {
	*rand.Rand
	functions int
}

func (w *scriptWriter) one(choices ...string) string { return pick(w.Rand, choices) }

func (w *scriptWriter) word(depth int) string {
	if depth > 0 && w.IntN(8) == 0 {
		return fmt.Sprintf(w.one(`"$( %s)"`, `$( %s)`, `"x$( %s)"`), w.command(depth-1))
	}
	return w.one(
		"a", "b.txt", "'c d'", `"e f"`, `g\ h`, `$'i\x41'`, "-k", `""`, "{m,n}o", "p{1..3}", "{a,b{c,d}}", "*.txt", "sub/*", "?.none", `"*.txt"`, "[ab].txt",
		"$x", `"$x"`, "${x}y", `"$y/z"`, "$y", "${z:-dflt}", `"${x:+alt}"`, "${x%.*}", "${y#?}", "${x/a/B}", "${x^^}", "${y:1:2}", "${#x}", "$((1 + 2))",
		`"${list[@]}"`, `"${list[*]}"`, "${list[1]}", `"$@"`, "$1", `"$2"`, "$(echo u v)", `"$(printf '%s-' u v)"`, `"$PWD"`, "~", "~/q",
	)
}

func (w *scriptWriter) words(depth int) string {
	var words []string
	for range w.IntN(3) {
		words = append(words, w.word(depth))
	}
	return strings.Join(words, " ")
}

func (w *scriptWriter) command(depth int) string {
	if depth == 0 || w.IntN(3) == 0 {
		return w.one(
			"zorp "+w.words(depth), "zorp "+w.words(depth), "blick "+w.words(depth), "quux "+w.words(depth), "$program "+w.words(depth),
			"x="+w.word(depth), "y="+w.word(depth), "x+=.t", "export y", "unset z", "z=", "program=blick", "list=("+w.words(depth)+")",
			"list+=(r)", "set -- "+w.words(depth), "shift", "cd sub", "cd missing", "x=t zorp $x", "command zorp c",
		)
	}
	a, b := w.command(depth-1), w.command(depth-1)
	w.functions++
	return w.one(
		"{ "+a+"; "+b+"; }", "{ "+a+"; "+b+"; }", "{ "+a+" && "+b+"; }", "{ "+a+" || "+b+"; }", "{ "+a+" | "+b+"; }", "( "+a+" )", "{ ! "+a+"; }",
		"if "+a+"; then "+b+"; else "+w.command(depth-1)+"; fi",
		"for x in "+w.words(depth-1)+"; do "+a+"; "+w.one(b, "blick || break", "zorp && continue")+"; done",
		"while "+a+"; do "+b+"; break; done",
		"case "+w.word(0)+" in a*) "+a+" ;; *) "+b+" ;; esac",
		fmt.Sprintf("{ f%d() { %s; %s; }; f%d %s; }", w.functions, w.one("local x=l", ":"), a, w.functions, w.words(depth-1)),
		"bash -c "+quote(a)+" name "+w.words(0), "eval "+quote(a),
		"{ read y <<< "+w.word(0)+"; "+a+"; }",
	)
}

// predicts reports whether predicted words cover real ones. A hole stands for any text, and so for any number of words.
func predicts(predicted []string, actual string) bool {
	pattern := strings.NewReplacer(effect.NameHole, effect.Hole).Replace(strings.Join(predicted, "\x1f"))
	pieces := strings.Split(pattern, effect.Hole)
	if len(pieces) == 1 {
		return pattern == actual
	}
	for i, piece := range pieces {
		piece = strings.Trim(piece, "\x1f")
		at := strings.Index(actual, piece)
		if at < 0 || i == 0 && at > 0 {
			return false
		}
		actual = actual[at+len(piece):]
	}
	return true
}

func TestEveryInvocationThatBashMakesIsPredicted(t *testing.T) {
	bash, err := exec.LookPath("bash")
	if err != nil || exec.CommandContext(t.Context(), bash, "-c", "((BASH_VERSINFO[0] >= 4))").Run() != nil {
		t.Skip("needs bash 4 or later")
	}
	root := oracleFolder(t, bash)
	t.Setenv("HOME", root+"/home")
	w := scriptWriter{Rand: rand.New(rand.NewPCG(6, 6))}
	exact, total := 0, 0
	for range 150 {
		script := "x=a.b y='p q' z= program=zorp list=(s 't u'); set -- one two\n" + w.command(3) + "\n" + w.command(2) + "\nzorp $x $y"
		call := &effect.Call{Kind: effect.Shell, Command: script, Dir: root + "/work"}
		analysis := analyze.Call(call, disk.New(), analyze.Options{})
		for _, record := range runWithStubs(t, bash, root, script) {
			dir, invocation, _ := strings.Cut(record, "\x1f")
			covers := func(p effect.Part) bool {
				return predicts([]string{p.Dir}, dir) && predicts(append([]string{p.Program}, p.Args...), invocation)
			}
			if total++; slices.ContainsFunc(analysis.Parts, func(p effect.Part) bool { return effect.Known(p.Program+strings.Join(p.Args, "")) && covers(p) }) {
				exact++
			} else if !slices.ContainsFunc(analysis.Parts, covers) && !analysis.Any(effect.Unparsed) {
				t.Errorf("bash ran %q in %s, which was not predicted for:\n%s", invocation, dir, script)
			}
		}
	}
	if exact < total*3/4 {
		t.Errorf("only %d of %d invocations were predicted word for word", exact, total)
	}
	t.Logf("%d invocations, %d of them predicted word for word", total, exact)
}

func oracleFolder(t *testing.T, bash string) string {
	t.Helper()
	root, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{"work/a.txt": "", "work/b.txt": "", "work/sub/c.txt": "", "home/q": ""}
	for name, ending := range stubs {
		files["bin/"+name] = "#!/bin/sh\nline=\"$PWD\x1f" + name + "\"\nfor word; do line=\"$line\x1f$word\"; done\n" +
			"printf '%s\x1e' \"$line\" >> \"$RECORD\"\n" + ending + "\n"
	}
	for name, content := range files {
		file := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, []byte(content), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Symlink(bash, root+"/bin/bash"); err != nil {
		t.Fatal(err)
	}
	return root
}

func runWithStubs(t *testing.T, bash, root, script string) []string {
	t.Helper()
	record := root + "/record"
	if err := os.WriteFile(record, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	run := exec.CommandContext(ctx, bash, "--norc", "--noprofile", "-c", script)
	run.Dir, run.Env = root+"/work", []string{"PATH=" + root + "/bin", "HOME=" + root + "/home", "RECORD=" + record, "LC_ALL=C"}
	if output, err := run.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s\n%s", err, output, script)
	}
	data, err := os.ReadFile(record)
	if err != nil {
		t.Fatal(err)
	}
	return strings.FieldsFunc(string(data), func(r rune) bool { return r == '\x1e' })
}
