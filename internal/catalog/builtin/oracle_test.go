package builtin_test

import (
	"context"
	"flag"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"fairlead/internal/analyze"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/workspace/disk"
)

var oracleTime = flag.Duration("oracle", 0, "compare output with the real programs' for this long")

// readers are the only commands that the oracle runs. Each reads and prints whatever flags it gets from flagsOf.
// The value names the operands that it may be given. The list does not come from the catalog, which is on trial.
var readers = map[string]string{
	"cat": "files", "head": "files", "tail": "files", "tac": "files", "sort": "files", "shuf": "files", "uniq": "file",
	"wc": "files", "sha256sum": "files", "sha1sum": "files", "md5sum": "files", "b2sum": "files", "cksum": "files",
	"sum": "files", "shasum": "files", "less": "file", "more": "file", "tee": "",
	"grep a": "files", "egrep a": "files", "fgrep a": "files", "rg a": "files", "rg --files": "paths",
	"ls": "paths", "dir": "paths", "vdir": "paths", "realpath": "paths", "readlink": "paths",
	"basename": "paths", "dirname": "paths", "pwd": "", "true": "", "false": "", "which": "words",
	"echo": "words", "printf %s": "words", "seq": "numbers", "factor": "numbers", "date": "formats",
	"whoami": "", "logname": "", "nproc": "", "tty": "", "hostid": "", "getconf": "settings", "id": "", "groups": "",
	"uname": "", "arch": "", "hostname": "", "uuidgen": "", "tput": "capabilities", "pgrep bash": "", "pidof bash": "",
	"dirs": "", "jobs": "", "umask": "", "ulimit": "", "wait": "",
	"git rev-parse": "revisions", "git rev-list": "revisions", "git merge-base HEAD": "revisions",
	"git describe --always": "revisions", "git symbolic-ref HEAD": "", "git branch --show-current": "",
	"git hash-object": "files", "git ls-files": "paths", "git ls-tree HEAD": "paths",
}

var operandPools = map[string][]string{
	"file":         {"a.txt", "sub/c.txt"},
	"files":        {"a.txt", "b.txt", "sub/c.txt", "../beside.txt", "-"},
	"paths":        {".", "sub", "sub/", "a.txt", "sub/c.txt", "link", "./sub/../b.txt", "sub//"},
	"words":        {"ls", "a", "'b c'", `'d\te'`, "../f", "''"},
	"numbers":      {"1", "3", "12"},
	"formats":      {"+%s", "+%F", "+%D", "+%x", "+/%Y", "+..", "+%c"},
	"settings":     {"PATH", "PAGESIZE", "_NPROCESSORS_ONLN"},
	"capabilities": {"cols", "lines", "bold", "longname"},
	"revisions":    {"HEAD", "HEAD~0", "main", "../beside.txt", "HEAD:./a.txt"},
}

// gitFlags stand in for the help that git keeps in its manual.
const gitFlags = "--short --abbrev-ref --git-dir --absolute-git-dir --git-common-dir --show-toplevel --show-cdup " +
	"--show-prefix --git-path --verify --sq --count --objects --pretty --oneline --header --format=%B --all --tags " +
	"--stage --full-name --name-only --full-tree --others -z -r"

// neverGiven are the flags that write, wait, signal or start another program.
var neverGiven = regexp.MustCompile(`^(tail -[fF]|(sort|shuf|less) -[oOT]|hostname -[bF]|date -s|shuf -r|git.* -w)$|` +
	` --(out|temp|compress|follow|retry|pid|set|file$|boot|repeat$|log|LOG|pre|hostname-bin|signal|help|version|save)`)

var flagInHelp = regexp.MustCompile(`[ ,\[](--[a-z][a-z0-9-]+|-[a-zA-Z0-9])\b`)

// canary is in every line of the files, which a program that is said to print plain words must not show.
const canary = "kanari"

const input = "a" + canary + "2\na" + canary + "1\na" + canary + "1\nb" + canary + "3\n"

type oracle struct {
	*testing.T
	root, dir string
	flags     map[string][]string
}

func TestOutputIsWhatTheRealProgramPrints(t *testing.T) {
	o := newOracle(t)
	var installed []string
	for reader := range readers {
		if _, ok := o.run("command -v " + strings.Fields(reader)[0]); ok {
			installed = append(installed, reader)
		}
	}
	slices.Sort(installed)
	random := rand.New(rand.NewPCG(12, 12))
	const quickRounds = 4
	compared, wrong := 0, map[string]int{}
	for start, round := time.Now(), 0; round < quickRounds || time.Since(start) < *oracleTime; round++ {
		for _, reader := range installed {
			command := o.generate(random, reader, round)
			printed, ok := o.run(fed(command))
			if !ok {
				continue
			}
			compared++
			const mostReports = 6
			if fault := o.fault(command, printed); fault != "" && wrong[reader] < mostReports {
				wrong[reader]++
				t.Errorf("%s %s: %.80q", command, fault, printed)
			}
		}
	}
	if compared < len(installed) {
		t.Errorf("only %d commands ran", compared)
	}
	t.Logf("%d commands of %d programs were compared", compared, len(installed))
}

func newOracle(t *testing.T) *oracle {
	t.Helper()
	for _, program := range []string{"bash", "git"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skip("needs " + program)
		}
	}
	root, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	o := &oracle{T: t, root: root, dir: root, flags: map[string][]string{}}
	setUp := "mkdir -p repo/work/sub repo/other && cd repo/work && ln -s ../other link && " +
		"for f in a.txt b.txt sub/c.txt ../beside.txt ../other/d.txt; do printf '" + input + "' > $f; done && " +
		"git init -q -b main .. && git add .. && " +
		"git -c user.name=a -c user.email=a@example.com commit -qm 'see / and ..'"
	if _, ok := o.run(setUp); !ok {
		t.Fatal("the folder could not be set up")
	}
	o.dir = root + "/repo/work"
	t.Setenv("HOME", root)
	t.Setenv("USER", "")
	if name, ok := o.run("id -un"); ok {
		t.Setenv("USER", strings.TrimSpace(name))
	}
	return o
}

// run returns the start of what a script prints, and whether it succeeded.
func (o *oracle) run(script string) (string, bool) {
	ctx, cancel := context.WithTimeout(o.Context(), time.Minute)
	defer cancel()
	bash := exec.CommandContext(ctx, "bash", "--norc", "--noprofile", "-c", script)
	bash.Dir = o.dir
	bash.Env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + o.root, "LC_ALL=C", "TERM=xterm", "GIT_CONFIG_NOSYSTEM=1",
	}
	output, err := bash.StdoutPipe()
	if err != nil || bash.Start() != nil {
		o.Fatalf("bash did not start: %v", err)
	}
	printed, _ := io.ReadAll(io.LimitReader(output, 1<<16))
	_ = output.Close()
	return string(printed), bash.Wait() == nil
}

// flagsOf asks the program itself, so that flags which the catalog forgot are tried too.
func (o *oracle) flagsOf(reader string) []string {
	program := strings.Fields(reader)[0]
	if flags, ok := o.flags[program]; ok {
		return flags
	}
	flags := strings.Fields(gitFlags)
	if program != "git" {
		help, _ := o.run("help " + program + " 2>/dev/null || " + program + " --help 2>&1")
		flags = nil
		for _, match := range flagInHelp.FindAllStringSubmatch(help, -1) {
			if !neverGiven.MatchString(program + " " + match[1]) {
				flags = append(flags, match[1])
			}
		}
	}
	o.flags[program] = flags
	return flags
}

// generate gives a reader no flag in the first round, and up to two later.
func (o *oracle) generate(random *rand.Rand, reader string, round int) string {
	words, flags, pool := []string{reader}, o.flagsOf(reader), operandPools[readers[reader]]
	// These would take a stray number for the time, the machine's name, a limit or a file to write.
	mayTakeNumber := readers[reader] != "" && reader != "date" && reader != "uniq"
	for range min(round, len(flags), 1+random.IntN(2)) {
		words = append(words, flags[random.IntN(len(flags))])
		if mayTakeNumber && random.IntN(4) == 0 {
			words = append(words, "2")
		}
	}
	most := 2
	if readers[reader] == "file" {
		most = 1
	}
	for range min(len(pool), random.IntN(most+1)) {
		words = append(words, pool[random.IntN(len(pool))])
	}
	return strings.Join(words, " ")
}

func fed(command string) string { return "printf '" + input + "' | " + command }

func (o *oracle) analyze(script string) *effect.Analysis {
	return analyze.Call(&effect.Call{Kind: effect.Shell, Command: script, Dir: o.dir}, disk.New(), analyze.Options{})
}

// fault says how the output differs from what the analysis and the catalog take it for.
func (o *oracle) fault(command, printed string) string {
	analysis := o.analyze(`: "$(` + fed(command) + `)"`)
	if analysis.Any(effect.Unknown) {
		// Such a call is never granted.
		return ""
	}
	at := slices.IndexFunc(analysis.Parts, func(part effect.Part) bool { return part.Program == ":" })
	predicted := strings.Join(analysis.Parts[at].Args, "")
	printed = strings.TrimRight(strings.ReplaceAll(printed, "\x00", ""), "\n")
	switch {
	case strings.HasPrefix(command, "which ") && effect.Known(predicted):
		// Any system folder stands for the real one.
		predicted, printed = filepath.Base(predicted), filepath.Base(printed)
		fallthrough
	case effect.Known(predicted):
		// Shells differ on echo's backslashes, so the analysis keeps Bash's reading and then the other.
		isFirstReading := strings.HasPrefix(command, "echo ") && strings.HasPrefix(predicted, printed+"\n")
		if predicted != printed && !isFirstReading {
			return "is said to print " + predicted
		}
	case predicted == effect.NameHole:
		if strings.Contains(printed, canary) || slices.ContainsFunc(strings.Fields(printed), o.isNotPlain) {
			return "is said to print plain words"
		}
	case !o.linesArePredicted(command, printed):
		return "is said to print lines of its input"
	case !o.namesStayBelowOperands(command, printed):
		return "is said to print paths below its operands"
	}
	return ""
}

// isNotPlain reports whether a word, taken as a path, names one of the files or leads out of the folder.
func (o *oracle) isNotPlain(word string) bool {
	_, err := os.Lstat(filepath.Join(o.dir, word))
	return err == nil || !filepath.IsLocal(word)
}

// linesArePredicted has the analysis take the output for a program, which makes it spell out each line that it expects.
func (o *oracle) linesArePredicted(command, printed string) bool {
	var expected []string
	for _, part := range o.analyze(`"$(` + fed(command) + `)"`).Parts {
		if strings.Contains(part.Program, canary) {
			expected = append(expected, part.Program)
		}
	}
	unexpected := func(line string) bool { return line != "" && !slices.Contains(expected, line) }
	return len(expected) == 0 || !slices.ContainsFunc(strings.Split(printed, "\n"), unexpected)
}

func (o *oracle) namesStayBelowOperands(command, printed string) bool {
	words := strings.Fields(command)
	parsed := parse(command)
	if parsed.Output != "names" || parsed.Traits.Has(catalog.Reshapes) {
		return true
	}
	roots := []string{o.dir}
	if slices.Contains(words, "link") {
		roots = append(roots, o.root+"/repo/other")
	}
	for line := range strings.Lines(printed) {
		file := strings.TrimSpace(line)
		if !filepath.IsAbs(file) {
			file = filepath.Join(o.dir, file)
		}
		_, err := os.Lstat(file)
		isBelow := func(root string) bool { return strings.HasPrefix(file+"/", root+"/") }
		// No program deletes or overwrites "..", which `ls -a` prints.
		if err == nil && strings.Trim(line, "./\n") != "" && !slices.ContainsFunc(roots, isBelow) {
			return false
		}
	}
	return true
}
