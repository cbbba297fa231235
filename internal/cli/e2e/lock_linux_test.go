package e2e

import (
	"slices"
	"testing"
)

const (
	// outsidePage has a reserved name. Every world's proxy is the scripted model's server, which answers "not found".
	outsidePage = "http://pages.test/"
	fetch       = "curl -s --max-time 5 " + outsidePage
)

func TestTheLockFollowsAConversation(t *testing.T) {
	for _, h := range []struct {
		host      string
		newClient func(*testing.T) *client
		// sequels are the arguments that carry on from the latest conversation.
		sequels [][]string
		// promptArgs is how many of the client's last arguments give the prompt.
		promptArgs int
		// subagent starts one and waits for it. It plays the script up to the next zero step.
		subagent step
	}{
		{"claude", newClaude, [][]string{{"--continue"}, {"--continue", "--fork-session"}}, 0,
			step{"Agent", `{"description":"Child","prompt":"Look it up","run_in_background":false}`}},
		{"codex", newCodex, [][]string{{"resume", "--last"}}, 1, step{}},
		{"gemini", newGemini, [][]string{{"--resume", "latest"}}, 0, step{}},
		{"copilot", newCopilot, [][]string{{"--continue"}}, 0,
			step{"task", `{"description":"Child","prompt":"Look it up","agent_type":"task","name":"child","mode":"sync"}`}},
		{"qwen", newQwen, [][]string{{"--continue"}}, 0,
			step{"agent", `{"description":"Child","prompt":"Look it up","subagent_type":"general-purpose","run_in_background":false}`}},
		{"pi", newPi, [][]string{{"--continue"}}, 0, step{}},
		{"opencode", newOpenCode, [][]string{{"--continue"}}, 1,
			step{"task", `{"description":"Child","prompt":"Look it up","subagent_type":"general"}`}},
	} {
		t.Run(h.host, func(t *testing.T) {
			c := h.newClient(t)
			if c.fairlead("install", h.host); h.host == "codex" {
				c.trustHooks()
			}
			push, fresh := c.allowPush(), c.args
			for _, sequel := range h.sequels {
				for first, runs := range map[string]bool{fetch: false, "true": true} {
					c.converse(c.shell(first))
					c.args = slices.Insert(slices.Clone(fresh), len(fresh)-h.promptArgs, sequel...)
					// Claude Code writes a fork's transcript a moment late, and until then the fork counts as locked.
					c.converse(c.shell("sleep 2"), push)
					c.args = fresh
					c.expect("pushed", runs)
				}
			}
			if h.subagent.tool != "" {
				c.converse(h.subagent, c.shell(fetch), step{}, c.shell(harmless), push)
				c.expect("harmless", true)
				c.expect("pushed", false)
			}
		})
	}
}
