//go:build unix

package analyze_test

import (
	"slices"
	"strings"
	"testing"
)

// expectLosses checks that each command loses just the files that are named after it. None is run.
func (r gitRepository) expectLosses(cases map[string]string) {
	r.t.Helper()
	for command, want := range cases {
		got := r.predictedLoss(command)
		slices.Sort(got)
		if names := strings.ReplaceAll(strings.Join(slices.Compact(got), " "), r.root+"/", ""); names != want {
			r.t.Errorf("`%s` loses %q, want %q", command, names, want)
		}
	}
}

func (r gitRepository) prepare(script string) {
	r.t.Helper()
	if output, err := r.run("set -e\n" + script); err != nil {
		r.t.Fatalf("%v\n%s", err, output)
	}
}

func TestGitLosesOnlyWhatIsInItsWay(t *testing.T) {
	r := newGitRepository(t)
	r.prepare("git worktree add -q ../tree; git update-ref refs/remotes/origin/theirs other")
	for _, name := range []string{"old.txt", "new.db", "mine.txt", "mine.db", "src/d.txt", "slot/s.txt", "../tree/t.db"} {
		r.write(name, "only copy\n")
	}
	r.expectLosses(map[string]string{
		"git checkout HEAD~1 -- old.txt":     "old.txt",
		"git restore -s base old.txt":        "old.txt",
		"git checkout $REV -- mine.txt":      "mine.txt",
		"git reset --hard other":             "new.db old.txt slot/s.txt",
		"git reset --hard $REV":              "new.db old.txt slot/s.txt",
		"git archive base | tar -x":          "old.txt",
		"git bisect start other base":        "new.db",
		"git checkout other":                 "new.db",
		"git switch theirs":                  "new.db",
		"git mv new.db k; git merge other":   "new.db",
		"git merge other":                    "new.db",
		"git cherry-pick other":              "new.db",
		"git add src && git rm -rf src":      "src/d.txt",
		"git add mine.txt; git reset --hard": "mine.txt",
		"git stash -u && git stash drop":     "mine.txt old.txt slot/s.txt src/d.txt",
		"git worktree remove ../tree":        r.home + "/tree/t.db",

		"git checkout base":                 "",
		"git checkout -b fresh":             "",
		"git checkout $BRANCH":              "",
		"git checkout other -- src":         "",
		"git checkout src":                  "",
		"git merge base":                    "",
		"git pull":                          "",
		"git reset --hard":                  "",
		"git add -u && git reset --hard":    "",
		"git add -A && git restore a.txt":   "",
		"git add src && git rm -r src":      "",
		"git stash && git stash pop":        "",
		"mv new.db k.db && git merge other": "",
	})
}

func TestGitLosesWhatTheCallHasUnstaged(t *testing.T) {
	r := newGitRepository(t)
	for _, name := range []string{"a.txt", "new.db", "slot/s.txt"} {
		r.write(name, "only copy\n")
	}
	r.prepare("git add -f new.db slot")
	r.expectLosses(map[string]string{
		"git reset other; git stash":               "slot/s.txt",
		"git reset; git checkout other":            "new.db slot/s.txt",
		"git checkout -m other":                    "slot/s.txt",
		"git rm --cached a.txt; git checkout base": "a.txt",
		"git reset; git checkout base":             "",
		"git checkout -m base":                     "",
	})
	r.prepare("git rm -q --cached a.txt")
	r.expectLosses(map[string]string{"git stash": "", "git stash && git stash drop": "a.txt new.db slot/s.txt"})
}

func TestWhatAFilterKeepsOutOfGitIsUnsaved(t *testing.T) {
	r := newGitRepository(t)
	r.write(".gitattributes", "*.ipynb filter=strip\n")
	r.write("ran.ipynb", "code\noutput\n")
	r.write("blank.ipynb", "code\n")
	r.prepare("git config filter.strip.clean 'grep -v output'")
	r.prepare("touch -t 202001010000 *.ipynb; git add .; git commit -qm notebooks")
	r.expectLosses(map[string]string{
		"rm ran.ipynb": "ran.ipynb", "git reset --hard": "ran.ipynb", "rm blank.ipynb a.txt": "",
	})
}

func TestAnArchiveLosesOnlyWhatItNames(t *testing.T) {
	r := newGitRepository(t)
	r.prepare("tar -czf ../src.tgz src; git archive -o ../all.zip HEAD; git archive -o ../new.tar --prefix=new/ HEAD")
	r.write("src/b.txt", "only copy\n")
	r.write("src/d.txt", "only copy\n")
	r.expectLosses(map[string]string{
		"tar -xzf ../src.tgz":                            "src/b.txt",
		"tar xz < ../src.tgz":                            "src/b.txt",
		"unzip -o ../all.zip":                            "src/b.txt",
		"tar -xf ../new.tar --strip-components=1":        "src/b.txt",
		"tar -C src -xf ../src.tgz --strip-components 1": "src/b.txt",
		"tar -xf ../unread.tar.xz -C src":                "src/b.txt src/d.txt",
		"tar -xf ../new.tar":                             "",
		"tar -xkf ../src.tgz":                            "",
		"unzip -n ../all.zip":                            "",
		"tar -xf ../src.tgz -C src":                      "",
	})
}
