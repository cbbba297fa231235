package importer

import (
	"cmp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"fairlead/internal/config/yamledit"
	"fairlead/internal/text"
)

// birdCategories holds what each of better-drinking-bird's categories blocks. It never asks, so these deny.
var birdCategories = []struct{ name, rules string }{
	{"ci_bypass", `
  - id: bdb-ci-bypass
    match: {effect: {kind: skip-checks}}
    decision: deny
    reason: Fix what the checks report instead of skipping them
  - id: bdb-ci-bypass
    match: {flags: {any_of: [--no-verify, --no-gpg-sign, --skip-hooks]}}
    decision: deny
    reason: Fix what the checks report instead of skipping them
  - id: bdb-ci-bypass
    match: {env: {any_of: [HUSKY, PRE_COMMIT_ALLOW_NO_CONFIG]}}
    decision: deny
    reason: Fix what the checks report instead of skipping them`},
	{"destructive_git", `
  - id: bdb-git-reset
    match: {command: git, args: {subcommand: [reset]}, flags: {any_of: [--hard]}}
    decision: deny
    reason: Discards uncommitted work
  - id: bdb-git-clean
    match: {command: git, args: {subcommand: [clean]}, flags: {any_of: [-f, --force]}}
    decision: deny
    reason: Deletes untracked files
  - id: bdb-git-restore
    match: {command: git, args: {subcommand: [checkout, restore], any_of: [.]}}
    decision: deny
    reason: Discards uncommitted work
  - id: bdb-git-force-push
    match: {command: git, args: {subcommand: [push]}, flags: {any_of: [-f, --force, --force-with-lease]}}
    decision: deny
    reason: Overwrites history on the remote
  - id: bdb-git-delete-branch
    match: {command: git, args: {subcommand: [branch]}, flags: {any_of: [-D, -d]}}
    decision: deny
    reason: Deletes a branch`},
	{"interactive_git", `
  - id: bdb-git-interactive
    match: {effect: {kind: interactive.git}}
    decision: deny
    reason: Waits for a person at the terminal`},
	{"dangerous_files", `
  - id: bdb-rm
    match: {command: rm, flags: {all_of: [-r, -f]}, args: {any_of: ["/**", "~**", '\***']}}
    decision: deny
    reason: Deletes a tree by an absolute path or a wildcard`},
	{"git_history", `
  - id: bdb-git-log
    match: {command: git, args: {subcommand: [log]}, flags: {none_of: [--oneline]}}
    decision: deny
    reason: Read the code as it is instead of searching its history
  - id: bdb-git-blame
    match: {command: git, args: {subcommand: [blame]}}
    decision: deny
    reason: Read the code as it is instead of searching its history`},
	{"credential_access", `
  - id: bdb-credentials
    match: {command: cat, args: {any_of: ["**/*.env*", "**/*credentials*", "**/*.pem*", "**/*_rsa*"], case_insensitive: true}}
    decision: deny
    reason: Shows a credential`},
}

const birdFixedRules = `
judge:
  review: [obfuscation, remote_execution]
rules:
  - id: bdb-protected-paths
    match: {path: ["**/.git/hooks/", "**/.github/workflows/", "*pre-commit*"]}
    decision: deny
    reason: Hooks and CI workflows are left to the person`

func isFalse(node *yaml.Node) bool {
	return node != nil && text.Among(strings.ToLower(node.Value), "false no off")
}

func convertBird(c *Conversion, node *yaml.Node) {
	for key, value := range pairs(node) {
		switch key {
		case "llm":
			convertBirdModel(c, value)
		case "hooks":
			for hook := range pairs(value) {
				if hook != "pre_tool" {
					c.lose("hooks.%s: it is not about the safety of commands", hook)
				}
			}
		case "blocklist":
			for _, entry := range items(value) {
				c.lose("blocklist %q: better-drinking-bird never applies it; write a deny rule if you want it", textAt(entry, "pattern"))
			}
		default:
			c.lose("%s: it is not about the safety of commands", key)
		}
	}
	hook := at(node, "hooks.pre_tool")
	if isFalse(at(hook, "enabled")) {
		c.lose("hooks.pre_tool: it is switched off, so none of its categories was carried over; fairlead's own rules stay on")
		return
	}
	c.adopt(birdFixedRules)
	c.set("judge.llm_fallback", at(hook, "llm_fallback"))
	convertBirdCategories(c, at(hook, "categories"))
}

func convertBirdCategories(c *Conversion, switches *yaml.Node) {
	for _, category := range birdCategories {
		if !isFalse(at(switches, category.name)) {
			c.adopt("rules:" + category.rules)
		}
	}
	for name, value := range pairs(switches) {
		if name == "git_history" {
			continue
		}
		switchedOff := c.set("categories."+name, value) && isFalse(value)
		if switchedOff && name != "branch_switching" {
			c.note("With %s off, what it matched gets default_decision until it is allowlisted.", name)
		}
	}
	if value := at(switches, "branch_switching"); value != nil && !isFalse(value) {
		c.note("branch_switching now asks; better-drinking-bird did not act on it.")
	}
}

func convertBirdModel(c *Conversion, llm *yaml.Node) {
	provider, address := strings.ToLower(cmp.Or(textAt(llm, "provider"), "openai")), textAt(llm, "base_url")
	keyVariable := map[string]string{"openai": "OPENAI_API_KEY", "anthropic": "ANTHROPIC_API_KEY", "azure": "AZURE_OPENAI_API_KEY"}[provider]
	model := cmp.Or(textAt(llm, "deployment"), textAt(llm, "model"), "gpt-4o-mini")
	if provider == "ollama" {
		address = strings.TrimSuffix(strings.TrimRight(cmp.Or(address, "http://localhost:11434"), "/"), "/v1") + "/v1"
		provider = "openai"
	}
	keyVariable = cmp.Or(textAt(llm, "api_key_env"), keyVariable)
	for _, setting := range [][2]string{
		{"provider", provider}, {"base_url", address}, {"model", model}, {"api_key_env", keyVariable},
		{"api_version", textAt(llm, "api_version")}, {"timeout", birdTimeout(c, textAt(llm, "timeout"))},
	} {
		if value := yamledit.String(setting[1]); setting[1] != "" {
			value.Line = llm.Line
			c.set("judge."+setting[0], value)
		}
	}
	for key := range pairs(llm) {
		switch key {
		case "provider", "base_url", "model", "deployment", "api_key_env", "api_version", "timeout":
		case "api_key":
			c.lose("llm.api_key: a key is never written to the configuration; put it in %s", cmp.Or(keyVariable, "the variable that judge.api_key_env names"))
		default:
			c.lose("llm.%s: there is no such setting", key)
		}
	}
}

func birdTimeout(c *Conversion, written string) string {
	const longest = 20
	seconds, err := strconv.ParseFloat(written, 64)
	switch {
	case err != nil:
		return written
	case seconds > longest:
		c.lose("llm.timeout: %s seconds is past the judge's limit, so it is %d", written, longest)
		return strconv.Itoa(longest) + "s"
	default:
		return written + "s"
	}
}
