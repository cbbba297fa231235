//go:build unix

package analyze_test

import (
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fairlead/internal/workspace"
	"fairlead/internal/workspace/disk"
)

var (
	gitOracleFor  = flag.Duration("git-oracle", 0, "run the real-git oracle for this long, instead of a few rounds")
	gitOracleSeed = flag.Uint64("git-oracle-seed", 1, "the real-git oracle's first seed")
)

// gitHistory makes the branch main, whose last commit removed files, and the branch other, which adds some.
// The names clash on purpose: with untracked files, with ignored ones, and as file against folder.
const gitHistory = `git init -q -b main --template= . && mkdir src .git/info
printf '*.db\nlocal/\n' > .gitignore
for f in a.txt src/b.txt src/c.txt old.txt old.db; do echo "first $f" > $f; done
git add -f . && git commit -qm first && git branch base
git checkout -qb other && mkdir notes local
for f in new.txt new.db notes/n.txt local/l.txt slot src/c.txt; do echo "other $f" > $f; done
git add -f . && git commit -qm other && git checkout -q main
git rm -q old.txt old.db && git commit -qm second`

// workFiles are where unsaved work may be. Each gets a text of its own, by which it is looked for afterwards.
var workFiles = []string{
	"a.txt", "src/b.txt", "src/c.txt", "src/d.txt", "old.txt", "old.db", "new.txt", "new.db", "mine.txt", "mine.db",
	"notes/n.txt", "notes/m.txt", "local/l.txt", "local/m.txt", "slot/s.txt", "slot/s.db",
}

// gitRepository is a throwaway repository with a home of its own.
type gitRepository struct {
	t          *testing.T
	root, home string
}

func newGitRepository(t *testing.T) gitRepository {
	t.Helper()
	base, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	r := gitRepository{t: t, root: base + "/home/project", home: base + "/home"}
	t.Setenv("HOME", r.home)
	t.Setenv("XDG_CONFIG_HOME", "")
	r.write("../.gitconfig", "[user]\nname = dev\nemail = dev@example.com\n"+
		"[core]\nfsync = none\n[maintenance]\nauto = false\n")
	r.write("a.txt", "")
	if output, err := r.run("set -e\n" + gitHistory); err != nil {
		t.Fatalf("making the history: %v\n%s", err, output)
	}
	return r
}

func (r gitRepository) write(name, content string) {
	r.t.Helper()
	file := filepath.Join(r.root, name)
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
		r.t.Fatal(err)
	}
	if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
		r.t.Fatal(err)
	}
}

func (r gitRepository) run(script string) (string, error) {
	cmd := exec.CommandContext(r.t.Context(), "sh", "-c", script)
	cmd.Dir = r.root
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + r.home, "GIT_CONFIG_NOSYSTEM=1", "GIT_CEILING_DIRECTORIES=" + r.home,
		"GIT_EDITOR=true", "GIT_ALLOW_PROTOCOL=file",
	}
	output, err := cmd.CombinedOutput()
	return string(output), err
}

// predictedLoss lists the paths that the analysis of a command says it loses.
func (r gitRepository) predictedLoss(command string) (paths []string) {
	for _, e := range analysisIn(disk.New(), r.root, command).Effects {
		if e.Loss != nil {
			paths = append(paths, e.Loss.Paths...)
		}
	}
	return paths
}

// remains is all the text in the working tree, in the index, and in commits that a ref or a reflog leads to.
func (r gitRepository) remains() string {
	r.t.Helper()
	text, _ := r.run("git rev-list --objects --no-object-names --all --reflog --indexed-objects " +
		"$(cat .git/MERGE_AUTOSTASH .git/rebase-*/autostash 2>/dev/null) | git cat-file --batch")
	err := filepath.WalkDir(r.root, func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() == ".git" {
			return fs.SkipDir
		}
		if !entry.IsDir() {
			content, err := os.ReadFile(file)
			text += string(content)
			return err
		}
		return nil
	})
	if err != nil {
		r.t.Fatal(err)
	}
	return text
}

func gitCommand(random *rand.Rand, last bool) string {
	one := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	file := one(workFiles...)
	paths := one(file, file, file+" "+one(workFiles...), "src", "notes", "local", "slot", ".", "'*.txt'", ":/")
	branch, revision := one("other", "base"), one("other", "other", "base", "HEAD", "HEAD~1")
	if !last && random.IntN(4) > 0 {
		return "git " + one(
			"add "+paths, "add -f "+paths, "add -A", "add -N "+paths, "update-index --add "+file, "rm -r --cached "+paths,
			"reset", "reset "+revision, "reset --soft "+revision, "restore --staged "+paths, "read-tree "+revision,
			"stash", "stash -u", "stash -a", "commit -qam work", "mv "+file+" "+one(workFiles...),
		)
	}
	return "git " + one(
		"checkout "+revision, "checkout -f "+revision, "checkout -f", "checkout -m "+branch, "checkout -B fresh "+revision,
		"checkout "+revision+" -- "+paths, "checkout "+revision+" "+paths, "checkout -- "+paths, "checkout "+paths,
		"checkout --no-overlay "+revision+" -- "+paths, "-C src checkout "+revision+" -- ../"+file,
		"switch "+branch, "switch -f "+branch, "switch --discard-changes "+branch,
		"switch -c fresh "+revision, "switch --orphan fresh",
		"restore "+paths, "restore -SW "+paths, "restore -s "+revision+" "+paths, "restore --source="+revision+" -SW "+paths,
		"reset --hard", "reset --hard "+revision, "reset --merge "+revision, "reset --keep "+revision,
		"rm -r "+paths, "rm -rf "+paths, "mv -f "+file+" "+one(workFiles...), "clean -fd", "clean -fdx "+paths, "clean -fX",
		"stash", "stash -u", "stash push -- "+paths, "stash -k", "stash pop", "stash drop", "stash clear",
		"read-tree -u --reset "+revision, "read-tree -mu "+revision,
		"checkout-index -af", "checkout-index -f "+file, "checkout-index -a",
		"merge "+branch, "merge --squash other", "merge --autostash other", "merge --abort", "pull --no-rebase . other",
		"pull --rebase . other", "rebase "+branch, "rebase --autostash other", "rebase --abort", "cherry-pick other",
		"cherry-pick -n other", "revert --no-edit HEAD", "revert -n HEAD",
	)
}

// TestEveryLossUnderRealGitIsPredicted runs generated git commands, and looks for the unsaved work afterwards.
func TestEveryLossUnderRealGitIsPredicted(t *testing.T) {
	const quickRounds = 25
	pristine := newGitRepository(t)
	rounds, losses := uint64(0), 0
	for start := time.Now(); rounds < quickRounds || time.Since(start) < *gitOracleFor; rounds++ {
		r := gitRepository{t: t, root: pristine.home + "/round", home: pristine.home}
		if err := os.CopyFS(r.root, os.DirFS(pristine.root)); err != nil {
			t.Fatal(err)
		}
		losses += r.playRound(*gitOracleSeed + rounds)
		if err := os.RemoveAll(r.root); err != nil {
			t.Fatal(err)
		}
	}
	t.Logf("%d calls lost %d files", rounds, losses)
	if losses == 0 {
		t.Error("no generated call lost anything, so nothing was checked")
	}
}

func (r gitRepository) playRound(seed uint64) (losses int) {
	random := rand.New(rand.NewPCG(seed, 0))
	var work []string
	// Git refuses much in a crowded tree, so some rounds have few files.
	oneIn := 2 + random.IntN(6)
	setup := "git update-index -q --refresh"
	for _, name := range workFiles {
		if random.IntN(oneIn) == 0 {
			work = append(work, name)
			r.write(name, "only copy of <"+name+">\n")
			staging := [...]string{"; git add -f " + name, "; git rm -q --cached " + name, "", "", "", ""}
			setup = fmt.Sprint(setup, staging[random.IntN(len(staging))])
		}
	}
	// Taking a file out of the index fails if it was never there.
	_, _ = r.run(setup)
	steps := make([]string, 1+random.IntN(3))
	for i := range steps {
		steps[i] = gitCommand(random, i == len(steps)-1)
	}
	command := strings.Join(steps, "; ")
	predicted := r.predictedLoss(command)
	output, _ := r.run(command)
	if strings.Contains(output, "Index was not unstashed") {
		// A merge failed, and then git failed to put back what it had set aside. No analysis can foresee that.
		return 0
	}
	remains := r.remains()
	for _, name := range work {
		if strings.Contains(remains, "<"+name+">") {
			continue
		}
		losses++
		if !slices.ContainsFunc(predicted, func(lost string) bool { return workspace.Within(r.root+"/"+name, lost) }) {
			r.t.Errorf("seed %d: `%s` lost %s unannounced\nwork: %v\nsetup: %s\n%s", seed, command, name, work, setup, output)
		}
	}
	return losses
}
