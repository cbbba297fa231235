package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"fairlead/internal/host"
	"fairlead/internal/store/state"
	"fairlead/internal/text"
	"fairlead/internal/workspace/disk"
)

// pipeGrace is how long a child of the command may keep its output open.
const pipeGrace = 200 * time.Millisecond

// pipe gives the request to a command on its standard input, in an empty
// folder, so that it reads none of the project's settings or instructions.
func (j *Judge) pipe(ctx context.Context, req request) (reply, error) {
	if len(j.Config.Command) == 0 {
		return reply{}, errors.New("the provider command needs judge.command")
	}
	program, err := findProgram(j.Config.Command[0], req.project)
	if err != nil {
		return reply{}, err
	}
	dir, err := j.emptyFolder()
	if err != nil {
		return reply{}, err
	}
	defer func() { _ = os.RemoveAll(dir) }()

	stdout, stderr := text.Capped{Limit: largestReply}, text.Capped{Limit: largestReply}
	cmd := exec.CommandContext(ctx, program, j.arguments()...) //nolint:gosec // Only the person's or the machine's layer names it.
	cmd.Dir, cmd.WaitDelay = dir, pipeGrace
	// Claude Code declines to start inside what it takes for one of its own sessions.
	cmd.Env = slices.DeleteFunc(cmd.Environ(), func(v string) bool { return strings.HasPrefix(v, "CLAUDECODE=") })
	cmd.Env = append(cmd.Env, host.JudgingVariable+"=1")
	prompt := instructions + "\n\n" + req.question
	if programName(j.Config.Command[0]) == "gemini" {
		// Gemini CLI exits in a folder that is not trusted, and replaces an unescaped @path by that file.
		cmd.Env = append(cmd.Env, "GEMINI_CLI_TRUST_WORKSPACE=true")
		prompt = strings.ReplaceAll(prompt, "@", `\@`)
	}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(prompt), &stdout, &stderr
	disk.EndWithChildren(cmd)
	if err := cmd.Run(); err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		said := text.Line(cmp.Or(stderr.String(), stdout.String(), "no output"), failureWidth)
		return reply{}, &retryable{error: fmt.Errorf("%s: %w: %s", programName(program), err, said)}
	}
	got, err := unwrapOutput(stdout.String())
	if err != nil {
		return got, &retryable{error: err}
	}
	return got, nil
}

// emptyFolder prefers the state folder. Agents' programs take settings and instructions
// from the folders above their own, and any call may write to the temporary one.
func (j *Judge) emptyFolder() (string, error) {
	if j.StateDir != "" {
		if err := os.MkdirAll(j.StateDir, state.DirMode); err != nil {
			return "", err
		}
	}
	return os.MkdirTemp(j.StateDir, "fairlead-judge-")
}

// findProgram refuses a name that PATH resolves into the project, whose files an agent can write.
func findProgram(name, project string) (string, error) {
	if rest, ok := strings.CutPrefix(name, "~/"); ok {
		home, err := os.UserHomeDir()
		if err != nil {
			return "", err
		}
		name = filepath.Join(home, rest)
	}
	program, err := exec.LookPath(name)
	if err != nil || filepath.IsAbs(name) {
		return program, err
	}
	if !filepath.IsAbs(program) || project != "" && strings.HasPrefix(filepath.ToSlash(program), project+"/") {
		return "", fmt.Errorf("judge.command would run %s from the project; give its absolute path", program)
	}
	return program, nil
}

// arguments adds the flags that make Claude Code answer once, with no tools and no hooks.
func (j *Judge) arguments() []string {
	args := slices.Clone(j.Config.Command[1:])
	if programName(j.Config.Command[0]) != "claude" {
		return args
	}
	add := func(words ...string) {
		if !slices.ContainsFunc(args, func(arg string) bool { return arg == words[0] || strings.HasPrefix(arg, words[0]+"=") }) {
			args = append(args, words...)
		}
	}
	add("-p")
	if j.Config.Model != "" {
		add("--model", j.Config.Model)
	}
	add("--strict-mcp-config")
	add("--no-session-persistence")
	add("--settings", `{"disableAllHooks":true}`)
	add("--tools", "")
	return args
}

func programName(program string) string {
	return strings.TrimSuffix(strings.TrimSuffix(filepath.Base(program), ".exe"), ".cmd")
}

// unwrapOutput takes plain text, or the envelope that Claude Code and Gemini CLI print with --output-format json.
func unwrapOutput(output string) (reply, error) {
	if !gjson.Valid(output) || gjson.Get(output, "decision").Exists() {
		return reply{text: output}, nil
	}
	envelope := gjson.Parse(output)
	got := anthropicUsage(envelope)
	got.text = cmp.Or(envelope.Get("structured_output").Raw, envelope.Get("result").Str, envelope.Get("response").Str, output)
	return got, envelopeFailure(envelope)
}

func envelopeFailure(envelope gjson.Result) error {
	subtype, stop := envelope.Get("subtype").Str, envelope.Get("stop_reason").Str
	// Claude Code delivers structured output through a tool.
	viaTool := stop == "tool_use" && envelope.Get("structured_output").Exists()
	switch {
	case envelope.Get("is_error").Bool(), envelope.Get("error").IsObject():
		return endedEarly(cmp.Or(envelope.Get("error.message").Str, "an error"))
	case subtype != "" && subtype != "success":
		return endedEarly(subtype)
	case stop != "" && stop != "end_turn" && !viaTool:
		return endedEarly(stop)
	default:
		return nil
	}
}
