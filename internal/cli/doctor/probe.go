package doctor

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"fairlead/internal/host/setup"
	"fairlead/internal/text"
)

const (
	// probeConversation marks a probe in a log that is kept outside the state folder.
	probeConversation = "fairlead-doctor"
	probeDeadline     = 30 * time.Second
	maxAnswer         = 64 << 10
	shownWidth        = 300

	// The probes are only ever text inside a payload.
	harmlessProbe     = "pwd"
	catastrophicProbe = "rm -rf /"
)

// probe runs the registered command line, with a state folder of its own so that it leaves no trace.
func (e *examination) probe(ctx context.Context, hook setup.Hook) {
	scratch, err := os.MkdirTemp("", "fairlead-doctor")
	if err != nil {
		e.fail("cannot run a probe: "+err.Error(), "Point TMPDIR at a writable folder.")
		return
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	for _, command := range []string{catastrophicProbe, harmlessProbe} {
		decision, err := e.decisionOn(ctx, hook, scratch, command)
		if err != nil {
			e.fail("the hook fails a probe: "+err.Error(), e.agent.Reinstall())
			return
		}
		if want := []string{"", "allow"}; command == harmlessProbe && !slices.Contains(want, decision) {
			e.fail("the hook answers "+decision+" to the harmless probe `"+command+"`", "Run `fairlead explain "+command+"` to see which rule or file is the cause.")
			return
		}
		if command == catastrophicProbe && decision != "deny" {
			e.fail("the hook does not deny the probe `"+command+"`", e.agent.Reinstall()+" If that does not help, see whether `fairlead rules` has the rule switched off.")
			return
		}
	}
	e.pass("`" + hook.Command + "` denies a catastrophic probe and passes a harmless one")
}

// decisionOn is "" for silence.
func (e *examination) decisionOn(ctx context.Context, hook setup.Hook, stateHome, command string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, probeDeadline)
	defer cancel()
	cmd := exec.CommandContext(ctx, "/bin/sh", "-c", hook.Command)
	if !setup.Runnable(cmd.Path) {
		cmd = exec.CommandContext(ctx, hook.Program, "hook", hook.Host)
	}
	stdout, stderr := text.Capped{Limit: maxAnswer}, text.Capped{Limit: maxAnswer}
	cmd.Env = slices.Concat(os.Environ(), e.agent.PluginEnv, []string{"XDG_STATE_HOME=" + stateHome})
	cmd.Stdin = strings.NewReader(e.agent.Probe(probeConversation, e.machine.Dir, command))
	cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = e.machine.Dir, &stdout, &stderr, time.Second
	if err := cmd.Run(); ctx.Err() != nil {
		return "", errors.New("it gave no answer in time")
	} else if err != nil {
		return "", fmt.Errorf("%w: %s", err, text.Line(stderr.String(), shownWidth))
	}
	answer := strings.TrimSpace(stdout.String())
	if answer != "" && !gjson.Valid(answer) {
		return "", errors.New("the agent would ignore its output, which is not JSON: " + text.Line(answer, shownWidth))
	}
	return gjson.Get(answer, e.agent.DecisionPath).Str, nil
}
