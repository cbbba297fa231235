package history

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fairlead/internal/effect"
	"fairlead/internal/view/risk"
)

func command(project, line string) *effect.Analysis {
	words := strings.Fields(line)
	return &effect.Analysis{Project: project, Parts: []effect.Part{{Parent: -1, Program: words[0], Args: words[1:]}}}
}

func open(t testing.TB) *Store {
	t.Helper()
	store := Open(t.TempDir())
	t.Cleanup(func() { _ = store.Close() })
	return store
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func run(t testing.TB, store *Store, analysis *effect.Analysis, outcome Outcome) {
	t.Helper()
	id := Identify("session", Shape(analysis))
	must(t, store.Begin(id, analysis, nil))
	must(t, store.Finish(id, outcome))
}

func TestRecordIsPerShapeAndProject(t *testing.T) {
	store := open(t)
	run(t, store, command("/p", "acme sync -v --to=a x.txt"), Succeeded)
	run(t, store, command("/p", "acme sync --to=b -v y.txt"), Succeeded)
	run(t, store, command("/p", "acme sync --to=b -v y.txt"), Failed)
	run(t, store, command("/p", "acme sync --to=b -v y.txt"), Ran)
	for _, c := range []struct {
		project, line string
		want          risk.Record
	}{
		{"/p", "acme sync -v --to=c z.txt", risk.Record{Succeeded: 2, Failed: 1}},
		{"/other", "acme sync -v --to=c z.txt", risk.Record{}},
		{"/p", "acme wipe -v --to=c z.txt", risk.Record{}},
		{"/p", "acme sync --force", risk.Record{}},
	} {
		if got := store.Record(command(c.project, c.line)); got != c.want {
			t.Errorf("%s in %s: got %+v, want %+v", c.line, c.project, got, c.want)
		}
	}
}

func TestOldRunsStopCounting(t *testing.T) {
	store, analysis := open(t), command("/p", "make")
	for _, outcome := range []Outcome{Succeeded, Failed} {
		for range 20 {
			run(t, store, analysis, outcome)
		}
	}
	if got := store.Record(analysis); got != (risk.Record{Failed: 8}) {
		t.Errorf("got %+v", got)
	}
}

func TestReadingCreatesNothing(t *testing.T) {
	store := open(t)
	store.Record(command("/p", "ls"))
	must(t, store.Finish(Identify("s", "1"), Succeeded))
	asks, err := store.Asks()
	must(t, err)
	if _, err := os.Stat(store.dir); err == nil || len(asks) > 0 {
		t.Error("an empty history was written to")
	}
}

func TestOnlyAsksThatRanAreApproved(t *testing.T) {
	store, analysis := open(t), command("/p", "acme list")
	ask := &Ask{Project: "/p", Dir: "/p/sub", Command: "acme list \"x\"\n"}
	// A host without call ids uses one id for every run of a command.
	id := Identify("s", ask.Command)
	must(t, store.Begin(id, analysis, ask))
	must(t, store.Begin(id, analysis, ask))
	must(t, store.Finish(id, Failed))
	must(t, store.Finish(id, Failed))
	must(t, store.Begin(id, analysis, ask))
	must(t, store.Begin(id, analysis, nil))
	must(t, store.Finish(id, Succeeded))
	asks, err := store.Asks()
	must(t, err)
	if len(asks) != 3 || asks[0].Approved || !asks[1].Approved || asks[2].Approved || asks[1].Command != ask.Command {
		t.Errorf("got %+v", asks)
	}
	if got := store.Record(analysis); got != (risk.Record{Succeeded: 1, Failed: 1}) {
		t.Errorf("a repeated event was counted twice: %+v", got)
	}
}

func TestSizeIsBounded(t *testing.T) {
	store := open(t)
	long := strings.Repeat("x", 2000)
	for i := range 3000 {
		id := Identify("s", fmt.Sprint(i))
		must(t, store.Begin(id, command("/p", fmt.Sprint("tool", i)), &Ask{Command: long}))
		must(t, store.Finish(id, Succeeded))
	}
	files, err := filepath.Glob(store.dir + "/*")
	must(t, err)
	var total int64
	for _, file := range files {
		info, err := os.Stat(file)
		must(t, err)
		total += info.Size()
	}
	if len(files) != 3 || total > 4<<20 {
		t.Errorf("%d files of %d bytes", len(files), total)
	}
	if got := store.Record(command("/p", "tool7")); got.Succeeded != 1 {
		t.Errorf("an early shape was forgotten: %+v", got)
	}
}

func TestShapeNamesTheTaskButNotItsSteps(t *testing.T) {
	analysis := &effect.Analysis{Parts: []effect.Part{
		{Parent: -1, Program: "npm", Subcommand: []string{"run"}, Args: []string{"run", "check", "--", "-x"}, Match: effect.ExactMatch},
		{Parent: 0, Via: "check", Program: "env"},
		{Parent: 1, Program: "tsc"},
		{Parent: 0, Via: "check", Program: "eslint"},
		{Parent: -1, Program: "tail", Args: []string{"-n", "5"}, Match: effect.ExactMatch},
	}}
	if got, want := Shape(analysis), "npm run check ; tail -n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzParseAsks(f *testing.F) {
	f.Add("{\"call\":\"1\",\"command\":\"ls\"}\n{\"approved\":\"1\"}\n{\"call\":")
	f.Fuzz(func(t *testing.T, lines string) {
		for _, ask := range parseAsks(lines) {
			if ask.Command == "" {
				t.Error("an ask with no command")
			}
		}
	})
}

func BenchmarkCall(b *testing.B) {
	store, analysis := open(b), command("/p", "go test -run X ./...")
	for b.Loop() {
		store.Record(analysis)
		run(b, store, analysis, Succeeded)
	}
}
