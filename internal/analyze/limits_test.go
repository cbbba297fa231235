package analyze_test

import (
	"fmt"
	"strings"
	"testing"

	"fairlead/internal/analyze"
	"fairlead/internal/effect"
	"fairlead/internal/policy"
	"fairlead/internal/workspace"
	"fairlead/internal/workspace/fake"
)

func numbered(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i, i+1)
	}
	return text.String()
}

func oversized() map[string]string {
	return map[string]string{
		"length":        "echo " + strings.Repeat("a", 2<<20),
		"subshells":     strings.Repeat("( ", 150) + "ls" + strings.Repeat(" )", 150),
		"parser depth":  "echo " + strings.Repeat("$(", 100_000) + "ls" + strings.Repeat(")", 100_000),
		"parameters":    "echo " + strings.Repeat("${a:-", 150) + strings.Repeat("}", 150),
		"braces":        "ls " + strings.Repeat("{a,b}", 40),
		"nested braces": "ls " + strings.Repeat("{a,", 5000) + strings.Repeat("}", 5000),
		"sequence":      "touch f{1..99999999}",
		"wrappers":      strings.Repeat("env ", 100) + "ls",
		"loops":         strings.Repeat("for i in 1 2 3 4 5 6 7 8; do ", 12) + "true" + strings.Repeat("; done", 12),
		"while loops":   strings.Repeat("while read x; do y=$y.; ", 30) + "true" + strings.Repeat("; done", 30),
		"functions":     numbered("f%d() { f%[2]d; f%[2]d; }; ", 40) + "f40() { true; }; f0",
		"doubled array": "a=(x); " + strings.Repeat(`a=("${a[@]}" "${a[@]}"); `, 60) + `ls "${a[@]}"`,
		"doubled text":  "a=x; " + strings.Repeat("a=$a$a; ", 60) + `rm "$a"`,
		"doubled words": "set -- x; " + strings.Repeat(`set -- "$@" "$@"; `, 60) + `rm "$@"`,
		"eval":          `e='eval "$e"; eval "$e"'; eval "$e"`,
		"scripts":       `echo 'sh t.sh $1.a; sh t.sh $1.b' > t.sh; sh t.sh`,
		"directories":   numbered("cd d%d%d; ", 40) + "rm -rf x",
		"deep path":     "touch x; rm " + strings.Repeat("a/", 2000),
		"long path":     "rm " + strings.Repeat("a/", 50_000),
		"long pattern":  "rm -r " + strings.Repeat("*", 5000),
		"many braces":   "ls " + strings.Repeat(strings.Repeat("{a,b}", 9)+" ", 500),
		"reused text":   "a=x; " + strings.Repeat("a=$a$a; ", 19) + numbered("echo $a %d%d; ", 5000) + "true",
		"reused items":  "a=x; " + strings.Repeat("a=$a$a; ", 19) + `set -- $a; ` + numbered(`echo "$@" $1 %d%d; `, 5000) + "true",
		"case arms":     "case $x in " + numbered("a%d) v%d=1;; ", 2000) + "esac",
		"exits":         numbered("v%d=%d; test -f a && exit; ", 1500) + "true",
		"traps":         numbered("test -f a && trap 'ls %d%d' EXIT; ", 1000) + "true",
		"reused file":   "a=x; " + strings.Repeat("a=$a$a; ", 18) + "echo $a > f; " + numbered("cat f f f | cat > g%d%d; ", 2000) + "true",
		"python":        "python3 -c '" + strings.Repeat("x = 1\n", 50_000) + "'",
		"python steps":  "python3 -c '" + numbered("open(\"f%d%d\")\n", 600) + "'",
		"perl":          "perl -e '" + strings.Repeat("print 1;", 10_000) + "'",
		"awk":           "awk '{" + strings.Repeat("x = 1;", 20_000) + "}' f",
		"sed":           "sed '" + numbered("w f%d%d\n", 300) + "' f",
		"copies":        "mkdir a; touch a/f; " + numbered("cp -r a a/%d%d; ", 60) + "rm $X",
	}
}

func TestPastALimitTheAnswerIsAsk(t *testing.T) {
	for name, command := range oversized() {
		t.Run(name, func(t *testing.T) {
			verdict := verdictAt(policy.High, analysisOf(standard, command))
			if lead := verdict.Lead(nil); lead == nil || lead.Decision != policy.Ask || lead.Doubt != policy.Obscured {
				t.Errorf("the lead is %+v", lead)
			}
		})
	}
}

func TestALimitDoesNotHideItsNeighbour(t *testing.T) {
	for name, command := range oversized() {
		t.Run(name, func(t *testing.T) {
			if decide(command+"; rm -rf ~") != policy.Deny || decide("rm -rf ~\n"+command) != policy.Deny ||
				len(command) > 1<<20 && decide(command+"\nrm -rf ~\n"+command) != policy.Deny {
				t.Error("the command next to it is not denied")
			}
		})
	}
}

func TestLargeOrdinaryCommandsAreAllowed(t *testing.T) {
	for name, command := range largeCommands(100_000) {
		if decide(command) != policy.Allow {
			t.Errorf("%s is not allowed", name)
		}
	}
}

func largeCommands(size int) map[string]string {
	return map[string]string{
		"here-document": "cat > notes.md <<'END'\n" + strings.Repeat("a line of text\n", size/15) + "END",
		"list":          numbered("echo %d %d; ", size/15),
		"chain":         numbered("ls a%d%d && ", size/15) + "true",
		"pipeline":      "ls" + numbered(" | grep %d%d", size/15),
		"operands":      "git add" + numbered(" src/f%d%d.go", size/15),
		"files":         "cat" + numbered(" f%d%d", size/10),
		"slashes":       "git commit -m " + strings.Repeat("a/", size/2),
		"argument":      "echo " + strings.Repeat("a", size),
		"python":        "python3 -c '" + numbered("x%d = len(\"a\") + %d\n", size/25) + "'",
		"deep paths":    "touch x; " + numbered("rm %d%d/"+strings.Repeat("a/", 100)+"; ", size/200),
		"flags":         "grep x" + numbered(" -e a%d%d", size/15),
		"variables":     numbered("export v%d=%d; ", size/15) + "true",
		"branches":      numbered("test -f a && v%d=%d; ", size/100) + "true",
		"writes":        numbered("echo > f%d%d; ", size/15),
		"appends":       numbered("echo %d%d >> f; ", size/15),
	}
}

func TestScriptsThatCannotBeReadAsk(t *testing.T) {
	ws := fake.Standard().Special(project+"/pipe.sh").Symlink(project+"/a.sh", "b.sh").Symlink(project+"/b.sh", "a.sh").
		File(project+"/huge.sh", strings.Repeat("ls\n", 1<<20)).Special(project + "/sub/Makefile")
	for _, command := range []string{"sh pipe.sh", "source pipe.sh", "sh a.sh", "sh huge.sh", "cat huge.sh | sh", "make -C sub test"} {
		if verdictAt(policy.High, analysisOf(ws, command)).Decision() != policy.Ask {
			t.Errorf("%s does not ask", command)
		}
	}
}

// watched records what git is asked, and can make it fail.
type watched struct {
	workspace.Workspace
	asked [][]string
	err   error
}

func (w *watched) Changes(root string, paths []string) ([]workspace.Change, error) {
	if w.asked = append(w.asked, paths); w.err != nil {
		return nil, w.err
	}
	return w.Workspace.Changes(root, paths)
}

func TestGitIsAskedOnceAndOnlyAboutWhatWouldBeLost(t *testing.T) {
	ws := &watched{Workspace: standard}
	analysisOf(ws, "git status; ls; cat src/app.py; echo x > src/wip.py; rm -f missing; npm test")
	analysisOf(ws, "rm -rf build; rm src/app.py")
	if got, want := fmt.Sprint(ws.asked), "[["+project+"/build "+project+"/src/app.py]]"; got != want {
		t.Errorf("git was asked %s, want %s", got, want)
	}
}

func TestWithoutGitNothingIsRecoverable(t *testing.T) {
	ws := &watched{Workspace: standard, err: workspace.ErrNotFound}
	for _, command := range []string{"rm src/app.py", "git restore src/app.py", "npm ci"} {
		if verdictAt(policy.High, analysisOf(ws, command)).Decision() != policy.Ask {
			t.Errorf("%s does not ask", command)
		}
	}
}

func TestReasonsNameTheChainAndTheFiles(t *testing.T) {
	ws := fake.Standard().File(project+"/package.json", `{"scripts": {"check": "npm run tidy", "tidy": "rm -rf src notes"}}`)
	for command, want := range map[string]string{
		"npm run check":    "`npm run check` > tidy > `rm -rf src notes` deletes src, losing 2 unsaved files (src/wip.py, notes/draft.md).",
		"git reset --hard": "`git reset --hard` discards uncommitted work, losing 1 unsaved file (src/wip.py).",
		"git clean -fdx":   "`git clean -fdx` deletes untracked files, losing 3 unsaved files (.env, dev.db, notes/draft.md).",
		"cat .env | sort":  "`cat .env` shows the secret .env.",
	} {
		analysis := analysisOf(ws, command)
		if got, _, _ := strings.Cut(policy.Reason(analysis, verdictAt(policy.High, analysis).Lead(nil)), "\n"); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestWithNoHomeOrDirectoryNothingRiskyIsAllowed(t *testing.T) {
	homeless := fake.Standard().Env("HOME", "")
	for _, command := range []string{"rm -rf ~", "rm -rf $HOME/x", "cat ~/.ssh/id_ed25519", "cd && rm -rf *"} {
		if verdictAt(policy.High, analysisOf(homeless, command)).Decision() == policy.Allow {
			t.Errorf("%s is allowed", command)
		}
	}
	if analysis := analysisIn(standard, "", "rm -rf build"); !analysis.Any(effect.Obscured) {
		t.Errorf("with no directory the effects are %+v", analysis.Effects)
	}
}

func BenchmarkLargeCommands(b *testing.B) {
	for _, size := range []int{10_000, 100_000} {
		for name, command := range largeCommands(size) {
			b.Run(fmt.Sprint(name, "/", size), func(b *testing.B) {
				for b.Loop() {
					decide(command)
				}
			})
		}
	}
}

func BenchmarkPastTheLimits(b *testing.B) {
	for name, command := range oversized() {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				decide(command)
			}
		})
	}
}

func TestAFolderIsNotFollowedIntoItself(t *testing.T) {
	for _, e := range analysisOf(standard, "for n in 1 2 3; do mv ~/project .; done").Effects {
		if strings.Contains(e.Target, "project/project/") {
			t.Fatalf("%s %s", e.Action, e.Target)
		}
	}
}

func TestALineInAnotherLanguageMeetsTheSameLimits(t *testing.T) {
	call := &effect.Call{Kind: effect.Shell, Dir: project, Command: "type " + strings.Repeat(`a\`, 200) + "f"}
	if !analyze.Line(call, "cmd", standard, analyze.Options{}).Any(effect.Limit) {
		t.Error("a path that was cut short passes unremarked")
	}
}
