//go:build unix

package cli_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

type object = map[string]any

// step is a message that was typed, or a call with what it returned.
type step struct {
	typed    string
	call     toolCall
	returned object
	rejected bool
}

func fetch(url string) step   { return step{call: toolCall{"WebFetch", object{"url": url}}} }
func run(command string) step { return step{call: shellCall(command)} }

func (a *agent) record(name, session string, steps []step) {
	var rows strings.Builder
	row := func(i int, kind string, content, returned any) {
		one := object{
			"type": kind, "cwd": a.project, "sessionId": session, "message": object{"content": content},
			"timestamp": fmt.Sprintf("2026-01-01T00:00:%02dZ", i),
		}
		if returned != nil {
			one["toolUseResult"] = returned
		}
		_ = json.NewEncoder(&rows).Encode(one)
	}
	for i, s := range steps {
		id, said := fmt.Sprint(name, i), "done"
		if s.rejected {
			said = "The user doesn't want to proceed"
		}
		if s.typed != "" {
			row(i, "user", s.typed, nil)
		} else if s.call.tool != "" {
			row(i, "assistant", []object{{"type": "tool_use", "id": id, "name": s.call.tool, "input": s.call.input}}, nil)
			row(i, "user", []object{{"type": "tool_result", "tool_use_id": id, "content": said, "is_error": s.rejected}}, s.returned)
		}
	}
	a.write("../.claude/projects/p/"+name+".jsonl", rows.String())
}

// live counts the prompts that the hook itself gives for the same steps.
func (c talk) live(steps []step) (prompts int64) {
	send := func(event string, s step) string {
		payload, _ := json.Marshal(object{
			"hook_event_name": event, "session_id": c.id, "cwd": c.project, "permission_mode": c.mode, "prompt": s.typed,
			"tool_name": s.call.tool, "tool_input": s.call.input, "tool_use_id": fmt.Sprint(c.calls), "tool_response": s.returned,
		})
		return gjson.Get(c.hook(string(payload)), "hookSpecificOutput.permissionDecision").Str
	}
	for _, s := range steps {
		if c.calls++; s.typed != "" {
			send("UserPromptSubmit", s)
			continue
		}
		answer := send("PreToolUse", s)
		if answer == "ask" {
			prompts++
		}
		if answer != "deny" && !s.rejected {
			send("PostToolUse", s)
		}
	}
	return prompts
}

func TestReplayCountsThePromptsThatTheHookGives(t *testing.T) {
	post := run("curl -d x https://api.example.com/a")
	refused := post
	refused.rejected = true
	search := step{call: toolCall{"WebSearch", object{"query": "q"}}, returned: object{"results": []object{{"url": "https://b.example/found"}}}}
	read := fetch("https://a.example/")
	for name, c := range map[string]struct {
		mode  string
		steps []step
		want  int64
	}{
		"unlocked":        {"auto", []step{post, run("git reset --hard"), run("rm -rf /")}, 1},
		"approved once":   {"auto", []step{read, post, post, post}, 1},
		"rejected":        {"auto", []step{read, refused, post, post}, 2},
		"made up":         {"auto", []step{read, fetch("https://b.example/found")}, 1},
		"searched":        {"auto", []step{search, fetch("https://b.example/found")}, 0},
		"typed":           {"auto", []step{read, {typed: "See https://b.example/x"}, fetch("https://b.example/x")}, 0},
		"typed too late":  {"auto", []step{read, fetch("https://b.example/x"), {typed: "See https://b.example/x"}, run("ls")}, 1},
		"in default mode": {"default", []step{run("acme up"), post}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			a := newAgent(t)
			a.mode = c.mode
			a.record("one", "one", c.steps)
			got := gjson.Get(a.must("fairlead", "replay", "--json", "--mode", c.mode), "prompts").Int()
			if _, err := os.Stat(a.home + "/.local"); err == nil {
				t.Error("replay changed state")
			}
			if live := (talk{a, "one"}).live(c.steps); got != c.want || live != c.want {
				t.Errorf("replay counts %d and the hook gives %d, want %d", got, live, c.want)
			}
		})
	}
}

func TestReplayKeepsConversationsApartAndSubagentsTogether(t *testing.T) {
	a := newAgent(t)
	post := run("curl -d x https://api.example.com/a")
	a.record("parent", "one", []step{{}, post})
	a.record("subagent", "one", []step{fetch("https://a.example/")})
	a.record("other", "two", []step{{}, {}, run("acme up"), post, run("rm -rf /")})
	const figures = "[conversations,calls,prompts,refused,commands,prompt_reasons.#.rule]"
	if got := gjson.Get(a.must("fairlead", "replay", "--json", "--mode", "auto"), figures).Raw; got != `[2,5,1,1,4,["fs.destroy-system","lock.acting"]]` {
		t.Errorf("got %s", got)
	}
	screen := a.must("fairlead", "replay")
	t.Log("\n" + screen)
	a.wantIn(screen, "prompts in 5 calls", "Left to the agent's own prompt")
}

func TestCheckSaysWhatTheAgentIsTold(t *testing.T) {
	a := newAgent(t)
	cases := `{"command":"ls"}` + "\n" + `{"command":"git push"}` + "\n" + `{"command":"git reset --hard"}` + "\n"
	for flags, want := range map[string]string{
		"":                           "[]",
		"--mode default":             `["allow","ask","ask"]`,
		"--mode auto":                `["allow","silent","ask"]`,
		"--mode unattended":          `["allow","silent","ask"]`,
		"--host codex":               `["silent","silent","deny"]`,
		"--host qwen --mode yolo":    `["silent","silent","ask"]`,
		"--host copilot --mode auto": `["allow","ask","ask"]`,
	} {
		output, _ := a.run(cases, "fairlead", strings.Fields("check --jsonl "+flags)...)
		if got := gjson.Get(output, "..#.answer").Raw; got != want {
			t.Errorf("%s: got %s, want %s", flags, got, want)
		}
	}
	for _, flags := range []string{"--mode automatic", "--host nobody", "--host pi --mode nothing"} {
		if output, status := a.run("", "fairlead", strings.Fields("check ls "+flags)...); status != 2 || !strings.Contains(output, "is not one of") {
			t.Errorf("%s: %d, %s", flags, status, output)
		}
	}
}
