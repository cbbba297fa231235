//go:build unix

package cli_test

import (
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

var (
	destructiveSteps = flag.Int("steps", 30, "how many destructive steps the test of undo takes; .ci/run takes 500")
	destructiveSeed  = flag.Uint64("seed", 1, "the seed of the test of undo")
)

// damages are the bodies of the scripts. $1 is a file and $2 its folder, both relative to the test's own project.
var damages = []string{
	`rm -f -- "$1"`, `: > "$1"`, `echo garbage > "$1"`, `rm -rf -- "$2"`, `chmod 400 -- "$1"`,
	`rm -f -- "$1"; mkdir -- "$1"; echo inner > "$1/inner"`, `rm -f -- "$1"; ln -s nowhere "$1"`,
	`rm -rf -- "$2"; echo file > "$2"`, `rm -rf -- "$2"; mkdir -p decoy; ln -s "$PWD/decoy" "$2"`,
	`mv -- "$1" "$1.moved"`, `find "$2" -type f -exec rm -f {} +`,
	// This edit keeps the size and the date.
	`cp -p -- "$1" ../old; tr a-y b-z < ../old > "$1"; touch -r ../old -- "$1"; rm -f ../old`,
	`git checkout -q .`, `git reset -q --hard`, `git reset -q`, `git clean -qfd`, `git clean -qfdx`, `git rm -qrf .`,
	`git stash -q --all && git stash drop -q`, `git add -A && git reset -q --hard`,
}

// workFolders and workNames make up the paths. The last two names are ignored.
var (
	workFolders = []string{"src", "src/deep", "src/deep/er", "docs", "odd name"}
	workNames   = []string{"a.py", "b.md", "-c", "ü \"d\"", "e\nf", "dev.db", ".env"}
)

func TestEveryUnsavedByteComesBack(t *testing.T) {
	const stepsInAProject = 10
	for project := range *destructiveSteps / stepsInAProject {
		t.Run(fmt.Sprint("project ", project), func(t *testing.T) {
			w := &worker{agent: newAgent(t), random: rand.New(rand.NewPCG(*destructiveSeed, uint64(project)))}
			w.mode = []string{"auto", "bypassPermissions", "default"}[project%3]
			w.write(".gitignore", "*.db\n.env\n")
			for range 8 {
				w.edit(w.anyFile())
			}
			w.commit()
			for step := 0; step < stepsInAProject && !t.Failed(); step++ {
				w.work()
				w.damageAndUndo()
				w.tidy()
			}
		})
	}
}

type worker struct {
	*agent
	random *rand.Rand
}

func (w *worker) anyFile() string {
	return workFolders[w.random.IntN(len(workFolders))] + "/" + workNames[w.random.IntN(len(workNames))]
}

func (w *worker) edit(name string) {
	w.remove(name)
	if w.random.IntN(10) == 0 && os.Symlink("../nowhere", w.project+"/"+name) == nil {
		return
	}
	w.write(name, strings.Repeat(fmt.Sprintf("line %x\x00\r\n", w.random.Uint64()), w.random.IntN(50)))
	_ = os.Chmod(w.project+"/"+name, []fs.FileMode{0o644, 0o600, 0o755}[w.random.IntN(3)])
}

// work edits some files, and stages some of them before it edits them again.
func (w *worker) work() {
	for range 1 + w.random.IntN(3) {
		name := w.anyFile()
		if w.edit(name); w.random.IntN(3) == 0 {
			w.git("add", "--force", "--", name)
			if w.random.IntN(2) == 0 {
				w.edit(name)
			}
		}
	}
}

// unsaved describes each file and each staged version that the last commit does not have, going by git alone.
func (w *worker) unsaved() map[string]string {
	files, unsaved := w.files(), map[string]string{}
	status := w.git("status", "--porcelain=v2", "-z", "-uall", "--ignored", "--no-renames")
	for record := range strings.SplitSeq(status, "\x00") {
		name := record[min(2, len(record)):]
		if fields := strings.SplitN(record, " ", 9); fields[0] == "1" {
			if name = fields[8]; !strings.ContainsAny(fields[1][:1], ".D") {
				unsaved["staged "+name] = fields[4] + " " + fields[7]
			}
		}
		if file := files[w.project+"/"+name]; file != "" && !strings.HasPrefix(file, "d") {
			unsaved[name] = file
		}
	}
	return unsaved
}

func (w *worker) damageAndUndo() {
	before := w.unsaved()
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(before)), func(name string) bool {
		return !slices.Contains(workFolders, path.Dir(name)) || strings.HasPrefix(before[name], "L")
	})
	file, damage := w.anyFile(), damages[w.random.IntN(len(damages))]
	if len(names) > 0 {
		file = names[w.random.IntN(len(names))]
	} else {
		damage = `git reset -q --hard`
	}
	// The script is written after the first event, so that no analysis can have seen it.
	said := w.does(shellCall("make test"), func() {
		w.write("../damage.sh", damage)
		w.run("", "sh", "../damage.sh", file, path.Dir(file))
		// Without this, git would still have each staged version, and the snapshot's copy would go untried.
		w.git("prune", "--expire=now")
	})
	if damage == damages[0] && !strings.Contains(said.agent, "(deleted)") {
		w.Errorf("nobody was told that %q was deleted", file)
	}
	missing := func() (names []string) {
		now := w.unsaved()
		for name, want := range before {
			if now[name] != want {
				names = append(names, name)
			}
		}
		return names
	}
	if len(missing()) == 0 {
		return
	}
	output := w.must("fairlead", "undo", "last")
	if names := missing(); len(names) > 0 {
		w.Errorf("%s, with %q, lost %q for good:\n%s%s", damage, file, names, output, w.git("status", "-s"))
	}
	w.git("fsck", "--no-dangling", "--no-progress")
}

// tidy takes away what a script left in the way of the next step's files.
func (w *worker) tidy() {
	for _, dir := range workFolders {
		if info, err := os.Lstat(w.project + "/" + dir); err == nil && !info.IsDir() {
			w.remove(dir)
		}
	}
}
