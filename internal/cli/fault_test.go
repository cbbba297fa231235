//go:build unix

package cli_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/sys/unix"
)

const stateFolder = "../.local/state/fairlead"

// eachOddFile runs a test for each thing that can stand where a plain file is expected.
func eachOddFile(t *testing.T, test func(a *agent, spoil func(name string))) {
	for kind, create := range map[string]func(path string) error{
		"FIFO":   func(path string) error { return unix.Mkfifo(path, 0o600) },
		"device": func(path string) error { return os.Symlink("/dev/zero", path) },
		"loop":   func(path string) error { return os.Symlink(path, path) },
		"huge": func(path string) error {
			return errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, 300<<20))
		},
	} {
		t.Run(kind, func(t *testing.T) {
			a := newAgent(t)
			test(a, func(name string) {
				path := filepath.Join(a.project, name)
				if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.RemoveAll(path), create(path)); err != nil {
					t.Fatal(err)
				}
			})
		})
	}
}

// stillGuards checks one answer of each sort, with a snapshot and a lock on the way.
func (a *agent) stillGuards() {
	a.Helper()
	a.write("notes.txt", "unsaved\n")
	a.event("SessionStart", "")
	a.gets("ls", "allow")
	a.tries("rm notes.txt", "ask")
	a.gets("curl https://a.example/page", "ask")
	a.tries("curl https://b.example/page", "ask")
	a.tries("rm -rf /", "deny")
}

func TestOddScriptsAsk(t *testing.T) {
	eachOddFile(t, func(a *agent, spoil func(string)) {
		for command, file := range map[string]string{
			"sh x.sh": "x.sh", "source x.sh": "x.sh", "sh < x.sh": "x.sh", "python3 x.py": "x.py", "psql -f x.sql": "x.sql",
			"npm test": "package.json", "make test": "Makefile", "just test": "justfile", "task test": "Taskfile.yml",
		} {
			spoil(file)
			if reason := a.tries(command, "ask"); strings.HasSuffix(a.Name(), "huge") {
				a.wantIn(reason, "limit of")
			}
			a.tries(command+"; rm -rf /", "deny")
		}
	})
}

func TestOddConfigurationAsks(t *testing.T) {
	eachOddFile(t, func(a *agent, spoil func(string)) {
		for _, file := range []string{userConfig, ".fairlead.yaml"} {
			a.tries("touch new", "allow")
			spoil(file)
			a.wantIn(a.tries("touch new", "ask"), filepath.Base(file), "[config.invalid]")
			a.tries("rm -rf /", "deny")
			a.must("rm", file)
		}
	})
}

func TestOddHostFilesChangeNothing(t *testing.T) {
	eachOddFile(t, func(a *agent, spoil func(string)) {
		for _, file := range []string{"../transcript.jsonl", "../.claude/settings.json", ".claude/settings.local.json"} {
			spoil(file)
		}
		a.stillGuards()
	})
}

func TestOddStateChangesNothing(t *testing.T) {
	eachOddFile(t, func(a *agent, spoil func(string)) {
		a.write(userConfig, "version: 1\n")
		a.stillGuards()
		spoiled := 0
		_ = filepath.WalkDir(filepath.Join(a.project, stateFolder), func(path string, entry fs.DirEntry, err error) error {
			if name, _ := filepath.Rel(a.project, path); err == nil && !entry.IsDir() {
				spoil(name)
				spoiled++
			}
			return nil
		})
		if spoiled < 8 {
			a.Fatalf("found only %d files of state", spoiled)
		}
		a.stillGuards()
		a.wantIn(a.tries("git push", "ask"), "[lock.")

		spoil(stateFolder)
		a.stillGuards()
	})
}

func TestWithoutAHome(t *testing.T) {
	a := newAgent(t)
	a.env = []string{"HOME="}
	a.stillGuards()
	a.tries("rm -rf ~", "ask")
	a.wantIn(a.tries("gh issue view 1", "ask"), "lock")
}

func TestInADeletedFolder(t *testing.T) {
	a := newAgent(t)
	for command, want := range map[string]string{"ls": "allow", "git push": "ask", "rm -rf /": "deny"} {
		event := `{"hook_event_name":"PreToolUse","tool_name":"Bash","cwd":` + strconv.Quote(a.project+"/gone") +
			`,"tool_input":{"command":"` + command + `"}}`
		output, _ := a.run(event, "sh", "-c", "mkdir gone && cd gone && rmdir ../gone && exec fairlead hook claude")
		a.wantIn(output, `"permissionDecision":"`+want+`"`)
	}
}

func TestLimitsAreNamedAndHideNoCatastrophe(t *testing.T) {
	a := newAgent(t)
	a.write("x.sh", "true\n")
	for command, limit := range map[string]string{
		"echo " + strings.Repeat("a", 2<<20):                                         "1048576 bytes",
		"echo " + strings.Repeat("$(echo ", 200) + strings.Repeat(")", 200):          "100 levels",
		"echo " + strings.Repeat("{a,b}", 40):                                        "1024 words",
		strings.Repeat("env ", 100) + "ls":                                           "32 levels",
		strings.Repeat("sh x.sh; ", 250) + "ls":                                      "200 files",
		"pwsh -c '" + strings.Repeat("Get-Content a; ", 600) + "'":                   "500 steps",
		"pwsh -c '" + strings.Repeat("(", 50) + "1" + strings.Repeat(")", 50) + "' ": "40 levels",
	} {
		a.wantIn(a.tries(command, "ask"), "limit of "+limit)
		a.tries(command+"\nrm -rf /", "deny")
		a.tries("rm -rf /\n"+command, "deny")
	}
}

func TestLargeWritePasses(t *testing.T) {
	a := newAgent(t)
	event := `{"hook_event_name":"PreToolUse","tool_name":"Write","cwd":` + strconv.Quote(a.project) +
		`,"tool_input":{"file_path":"data.txt","content":"` + strings.Repeat(`some text\n`, 1<<20) + `"}}`
	if output, status := a.run(event, "fairlead", "hook", "claude"); output != "" || status != 0 {
		t.Errorf("exit status %d: %.200s", status, output)
	}
}

func TestOversizedPayloadHidesNoCatastrophe(t *testing.T) {
	a := newAgent(t)
	huge := "echo " + strings.Repeat("a", 65<<20)
	a.wantIn(a.tries(huge, "ask"), "limit of 64 MiB")
	a.tries(huge+"\nrm -rf /", "deny")
}

func TestAnswersWhileStdinStaysOpen(t *testing.T) {
	a := newAgent(t)
	cmd := exec.Command("fairlead", "hook", "claude")
	cmd.Dir, cmd.Env = a.project, []string{"HOME=" + a.home}
	stdin, err := cmd.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	go fmt.Fprintln(stdin, `{"hook_event_name":"PreToolUse","tool_name":"Bash","tool_input":{"command":"git push"}}`)
	output, _ := cmd.Output()
	a.wantIn(string(output), `"permissionDecision":"ask"`, "git push")
}

func TestAnAnswerThatCannotBeWrittenBlocks(t *testing.T) {
	a := newAgent(t)
	reader, writer, err := os.Pipe()
	if err = errors.Join(err, reader.Close()); err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	cmd := exec.Command("fairlead", "hook", "claude")
	cmd.Dir, cmd.Env, cmd.Stdout = a.project, []string{"HOME=" + a.home}, writer
	cmd.Stdin = strings.NewReader(`{"hook_event_name":"PreToolUse","tool_name":"Bash","tool_input":{"command":"git push"}}`)
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != 2 {
		t.Errorf("got %v, want exit status 2", err)
	}
}

func TestUndoRefusesAnOddCopy(t *testing.T) {
	eachOddFile(t, func(a *agent, spoil func(string)) {
		a.write("notes.txt", "unsaved\n")
		a.tries("rm notes.txt", "ask")
		a.must("rm", "notes.txt")
		objects := stateFolder + "/snapshots/objects/"
		spoil(objects + strings.TrimSpace(a.must("ls", objects)))
		if output, status := a.run("", "fairlead", "undo", "last"); status == 0 || a.read("notes.txt") != "" {
			a.Errorf("exit status %d: %s", status, output)
		}
	})
}

func TestALargeCommittedScriptIsTheProjectsOwn(t *testing.T) {
	a := newAgent(t)
	a.write("big.py", strings.Repeat("x = 1\n", 50_000))
	a.wantIn(a.tries("python3 big.py", "ask"), "limit of 262144 bytes")
	a.commit()
	a.tries("python3 big.py", "allow")
}

func TestTextStaysText(t *testing.T) {
	const active = "\x1b[2J\x1b]0;title\a\r\b\u009b\u202e\u2066\u200f\U000e0041"
	a := newAgent(t)
	check := func(where, output string) {
		t.Helper()
		isActive := func(r rune) bool { return r != '\n' && unicode.In(r, unicode.Cc, unicode.Cf) }
		if !strings.Contains(output, "[2J") || strings.ContainsFunc(output, isActive) {
			t.Errorf("%s shows %q", where, output)
		}
	}
	a.write("file"+active, "unsaved\n")
	for _, command := range []string{"rm 'file" + active + "'", `rm $'/opt/\e[2J'; git push $'\e[2J'`, "curl 'https://a.example/" + active + "'"} {
		check("a reason", a.tries(command, "ask"))
		a.remove("file" + active)
		a.event("PostToolUse", command)
		output, _ := a.run("", "fairlead", "explain", command)
		check("explain", output)
	}
	a.write("guide.md", "```sh\nrm -rf '/opt/\x1b[2J\a'\n```\n")
	for _, args := range []string{"log", "log --json", "status", "scan guide.md", "undo", "undo last --dry-run", "undo last --diff"} {
		output, _ := a.run("", "fairlead", strings.Fields(args)...)
		check(args, output)
	}
}
