package analyze_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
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

var bashFor = flag.Duration("bash-for", 0, "compare new scripts with real bash for this long")

// These scripts run themselves once more, in another folder or with other variables, or hold unusual bytes.
var scriptFiles = map[string]string{
	"work/moves.sh":     "zorp moves $1\nif [ -z \"$again\" ]; then export again=1; cd sub; bash ../moves.sh $1; fi\n",
	"work/sets.sh":      "zorp sets $y\n[ \"$y\" = inner ] || y=inner bash \"$0\"\n",
	"work/sourced.sh":   "zorp sourced $x\n[ \"$x\" = inner ] && return\nx=inner; . ./sourced.sh\n",
	"work/windows.sh":   "zorp one \\\r\nblick two\r\ncd sub\r\nzorp three\r\nexit\r\nzorp four\r\n",
	"work/with-nul.sh":  "#!/bin/sh\nzorp before\nzo\x00rp after\n",
	"work/with-mark.sh": "\ufeff# ; zorp marked\n",
}

type scriptWriter struct {
	*rand.Rand
	functions int
}

func (w *scriptWriter) one(choices ...string) string { return pick(w.Rand, choices) }

func (w *scriptWriter) word(depth int) string {
	if depth > 0 && w.IntN(8) == 0 {
		return fmt.Sprintf(w.one(`"$( %s)"`, `$( %s)`, `"x$( %s)"`), w.command(depth-1))
	}
	if w.IntN(12) == 0 {
		control := w.one("\r", "\r", "\x01", "\v", "\f", "\x0e", "\x1b", "\x7f")
		return fmt.Sprintf(w.one("%s", "a%sb", "%s#c", "'%s'", `"$x%s"`, `\%s`, "${z:-%s}", "{a,%s}"), control)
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

// leaving is a command that ends the shell or a function, or only seems to.
func (w *scriptWriter) leaving() string {
	return w.one(
		"exit", "exit 1", "exit $x", "logout", "return", "return 1", "exec", "exec zorp e", "exec blick",
		"exit < missing", "return < missing", "cd sub < missing", "command exit", "exit\r",
	)
}

func (w *scriptWriter) script() string {
	lines := []string{
		"x=a.b y='p q' z= program=zorp list=(s 't u'); set -- one two", w.command(3),
		w.one("", "", "zorp \\", "zorp \r# ; blick hidden", "# \rzorp comment"), w.command(2), "zorp $x $y",
	}
	var script strings.Builder
	for _, line := range lines {
		script.WriteString(line + w.one("\n", "\n", "\n", "\n", "\n", "\n", "\r\n"))
	}
	return script.String()
}

func (w *scriptWriter) command(depth int) string {
	switch w.IntN(24) {
	case 0, 1:
		return w.leaving()
	case 2:
		return w.one(
			"bash moves.sh m", "bash sets.sh", ". ./sourced.sh", "bash windows.sh", ". ./windows.sh",
			"bash with-nul.sh", "bash with-mark.sh",
		)
	}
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
	end := time.Now().Add(*bashFor)
	if *bashFor > 0 {
		w.Rand = rand.New(rand.NewPCG(uint64(end.Unix()), 6))
	}
	scripts, exact, total, excused := 0, 0, 0, 0
	for ; scripts < 150 || time.Now().Before(end); scripts++ {
		script := w.script()
		call := &effect.Call{Kind: effect.Shell, Command: script, Dir: root + "/work"}
		analysis := analyze.Call(call, disk.New(), analyze.Options{})
		for _, record := range runWithStubs(t, bash, root, script) {
			dir, invocation, _ := strings.Cut(record, "\x1f")
			covers := func(p effect.Part) bool {
				return predicts([]string{p.Dir}, dir) && predicts(append([]string{p.Program}, p.Args...), invocation)
			}
			isExact := func(p effect.Part) bool { return effect.Known(p.Program+strings.Join(p.Args, "")) && covers(p) }
			switch total++; {
			case slices.ContainsFunc(analysis.Parts, isExact):
				exact++
			case slices.ContainsFunc(analysis.Parts, covers):
			case analysis.Any(effect.Unparsed) || analysis.Any(effect.Limit):
				excused++
			default:
				t.Errorf("bash ran %q in %s, which was not predicted for:\n%q", invocation, dir, script)
			}
		}
	}
	if exact < total*3/4 {
		t.Errorf("only %d of %d invocations were predicted word for word", exact, total)
	}
	t.Logf("%d scripts, %d invocations: %d predicted word for word, %d missed in calls that ask as unparsed or too long",
		scripts, total, exact, excused)
}

func oracleFolder(t *testing.T, bash string) string {
	t.Helper()
	root, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{"work/a.txt": "", "work/b.txt": "", "work/sub/c.txt": "", "home/q": ""}
	maps.Copy(files, scriptFiles)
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
	var status *exec.ExitError
	if output, err := run.CombinedOutput(); err != nil && (!errors.As(err, &status) || ctx.Err() != nil) {
		t.Fatalf("%v\n%s\n%s", err, output, script)
	}
	data, err := os.ReadFile(record)
	if err != nil {
		t.Fatal(err)
	}
	return strings.FieldsFunc(string(data), func(r rune) bool { return r == '\x1e' })
}
