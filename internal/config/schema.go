package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"fairlead/internal/effect"
	"fairlead/internal/policy"
)

// Names that the file and the command line share.
var (
	// TaintCategories run from the loosest to the strictest.
	TaintCategories = []string{"safe", "unsafe", "acting", "unsafe_acting"}
	// Classes are the keys of the knowledge section.
	Classes = []string{"safe", "conditional", "dangerous", "skip"}
)

// The values of the ordered settings, from the loosest to the strictest.
var (
	levels       = []string{"critical", "high", "strict"}
	decisions    = []string{"allow", "ask", "deny"}
	grants       = []string{"all", "tests", "reads", "none"}
	asks         = []string{"critical", "known", "all"}
	lockAnswers  = []string{"off", "ask", "deny"}
	fallbacks    = []string{"allow", "ask", "block"}
	trueOrFalse  = []string{"true", "false"}
	falseOrTrue  = []string{"false", "true"}
	reviewTopics = []string{"git_history", "obfuscation", "remote_execution", "unknown"}
)

// schema does without sync.OnceValue, which would allocate at start-up.
var schema struct {
	once  sync.Once
	shape *shape
}

func fileShape() *shape {
	schema.once.Do(func() { schema.shape = newFileShape() })
	return schema.shape
}

func newFileShape() *shape {
	allowlists := key("allowlists", mapping(
		key("commands", layered(commandShape()), "Commands, by their first words, whose unknown, strict and high objections are lifted."),
		key("paths", layered(scalar(glob)), "Globs of files that are not secret."),
		key("hosts", layered(scalar(plainHostname)), "Hosts that count as listed. *.example.com covers subdomains."),
		key("scopes", layered(scopeShape()), "What `fairlead allow` has made permanent."),
	), "What is fine.")
	taint := key("taint", taintShape(), "The lock on conversations that have read untrusted content.")
	roots := key("project_roots", layered(scalar(anyText)), "Further folders that count as the project.")
	allowlists.repeatable, taint.repeatable, roots.repeatable = true, true, true
	return mapping(
		key("$schema", scalar(anyText), "For editors."),
		key("version", scalar(formatVersion, "integer"), "The version of this format: 1."),
		key("safety_level", choice(levels...), "Switches on the rules of this level and of those above it."),
		key("default_decision", choice(decisions...), "The answer for what is unknown, and for what a switched-off high or critical rule matches."),
		key("obscured_decision", choice(decisions[1:]...), "The answer for a command that hides what it would do."),
		key("modes", modesShape(), "What is granted and asked in each of the agent's permission modes."),
		key("remember_approvals", flag(), "Whether an approval covers its like for the rest of the conversation. False at the strict level."),
		roots,
		key("environments", keyed([]string{"prod", "staging", "dev"}, layered(scalar(oneWord))),
			"Contexts, profiles, hosts and databases whose names do not give their environment away. A name may hold *."),
		key("protected_branches", layered(scalar(glob)), "Globs for the branches to which a push is critical."),
		key("categories", keyed(Categories(), flag()), "false switches a category of rules off; true switches it on at any level."),
		key("disable_rules", layered(scalar(oneWord)), "The ids of rules to switch off."),
		allowlists,
		key("rules", layered(ruleShape()), "Your own rules."),
		key("programs", &shape{kind: programsShape}, "Catalog entries for your own tools."),
		key("mcp_servers", &shape{kind: serversShape}, "Profiles of your own MCP servers."),
		key("knowledge", keyed(Classes, mapping(
			key("exact", layered(scalar(anyText)), "Whole commands."),
			key("patterns", layered(scalar(pattern)), "JavaScript regular expressions, anchored at the start."),
		)), "Your own classes for commands. In the hook, safe ones are allowlisted and dangerous ones ask."),
		taint,
		key("judge", judgeShape(), "The optional language model."),
		key("log", mapping(
			key("path", scalar(anyText), "The audit log's file."),
			key("max_bytes", size(), "The size at which it is rotated."),
			key("keep", count(), "How many rotated files are kept."),
		), "The audit log."),
		key("snapshots", mapping(
			key("enabled", flag(), "Whether unsaved work is kept before a call that could lose it."),
			key("routine", flag(), "Whether to take one before each turn and each call that could lose work, or only before a prompt."),
			key("max_bytes", size(), "The largest snapshot."),
			key("max_files", count(), "The most files in a snapshot."),
			key("total_bytes", size(), "The size of all snapshots together."),
			key("keep", duration(day, 3650*day, "such as 12h or 14d"), "How long each new snapshot is kept."),
		), "What is kept for undo."),
		key("hosts", mapping(
			key("gemini", mapping(key("ask", flag(), "Send real prompts. Gemini CLI hangs on one when headless.")), "Gemini CLI."),
			key("codex", mapping(key("approve", flag(), "Answer permission requests, which can take a command out of the sandbox.")), "Codex CLI."),
		), "What is opt-in for one agent."),
	)
}

func flag() *shape  { return scalar(boolean, "boolean") }
func count() *shape { return scalar(wholeNumber, "integer") }
func size() *shape  { return scalar(byteSize, "string", "integer") }

// Categories lists the categories of rules that can be switched.
func Categories() []string {
	var names []string
	for _, rule := range builtInRules() {
		if rule.Switchable() && !slices.Contains(names, rule.Category) {
			names = append(names, rule.Category)
		}
	}
	slices.Sort(names)
	return names
}

func builtInRules() []*policy.Rule { return new(policy.Policy).Rules() }

func builtInAndLockRules() []*policy.Rule { return slices.Concat(builtInRules(), policy.LockRules()) }

func scopeShape() *shape {
	return scalar(scopeEntry).or(mapping(
		required("scope", scalar(scopeEntry), "A kind and its words, such as: branches origin."),
		key("project", scalar(anyText), "The only project in which it holds."),
	))
}

func commandShape() *shape {
	return scalar(commandEntry).or(mapping(
		required("command", scalar(commandEntry), "The program and its first arguments."),
		key("reason", scalar(anyText), "A note for readers."),
		key(learnedKey, flag(), "Added by fairlead suggest. A learned allowlist entry lifts no change in prod."),
		key("trust", choice("minimal", "standard"), "longline's trust level. Entries at these two are in force."),
	))
}

func modesShape() *shape {
	return keyed([]string{"default", "acceptEdits", "plan", "auto", "bypassPermissions", "dontAsk", "unattended"}, mapping(
		key("grant", choice(grants...), "Which allowed commands skip the agent's own checks."),
		key("ask", choice(asks...), "Which built-in rules prompt. The rest are left to the agent."),
	))
}

func taintShape() *shape {
	return mapping(
		key("when_locked", choice(lockAnswers...), "The answer for an outward action in a locked conversation."),
		key("exceptions", flag(), "Whether a side branch with its pull request, and an address from a search, pass the lock."),
		key("allow_when_locked", layered(commandShape()), "Commands that the lock lets through."),
		key("trusted_hosts", layered(scalar(plainHostname)), "Your own hosts, whose text does not lock. *.example.com covers subdomains."),
		key("tools", keyed(TaintCategories, layered(scalar(oneWord))), "Names of tools, by category."),
		key("bash_patterns", keyed(append([]string{"override_safe"}, TaintCategories...), layered(scalar(pattern))),
			"JavaScript regular expressions for invocations, by category."),
		key("mcp_tools", mappingOf(choice(TaintCategories...)), "Categories of MCP tools, by name or glob."),
		key("mcp_default", choice(TaintCategories...), "The category of an MCP tool that has no profile and may act."),
	)
}

func judgeShape() *shape {
	return mapping(
		key("provider", choice("anthropic", "openai", "azure", "gemini", "command"), "The API to speak. openai also covers Ollama and llama.cpp."),
		key("base_url", scalar(address), "The API's address."),
		key("model", scalar(anyText), "The model's name."),
		key("api_key_env", scalar(variableName), "The environment variable that holds the key."),
		key("api_version", scalar(anyText), "Azure's API version."),
		key("command", listOf(scalar(func(s string) (string, error) { return s, nil })), "The program and arguments of the command provider."),
		key("timeout", duration(time.Second, 20*time.Second, "of at most 20s"), "The deadline for an answer."),
		key("review", layered(choice(reviewTopics...)), "What the model sees."),
		key("llm_fallback", choice(fallbacks...), "The answer when there is no model or it fails."),
	)
}

func ruleShape() *shape {
	return mapping(
		required("id", scalar(ruleID), "The rule's name in reasons, in the log and in disable_rules."),
		key("level", choice(levels...), "The rule is on at this safety level and at stricter ones. Without one it is a high rule that is always on."),
		required("match", matchShape(), "Conditions, all of which must hold."),
		required("decision", choice(decisions...), "The answer."),
		key("overrides", listOf(scalar(overriddenID)), "The ids of critical asks that this allow rule lifts for what it matches."),
		key("reason", scalar(anyText), "Why, for the person and the agent."),
		key("examples", mappingOf(choice(decisions...)), "Commands with their verdicts, which `fairlead test` checks."),
	).verified(soundRule)
}

func soundRule(v value) error {
	if v.get("overrides").exists() && v.get("decision").text != "allow" {
		return errors.New("has overrides, which only an allow rule takes")
	}
	return nil
}

func overriddenID(s string) (string, error) {
	neverYields := func(r *policy.Rule) bool {
		isFirm := r.Layer == policy.LockLayer || r.Fixed || r.Decision == policy.Deny || r.Doubt == policy.Obscured
		return r.ID == s && isFirm
	}
	if slices.ContainsFunc(builtInAndLockRules(), neverYields) {
		return "", errors.New("is a rule that never yields: only asks about what is understood can be overridden")
	}
	return oneWord(s)
}

func ruleID(s string) (string, error) {
	reserved := []string{policy.AllowlistID, policy.KnownSafeID, policy.KnownDangerID, policy.BrokenConfigID}
	if slices.Contains(reserved, s) || slices.ContainsFunc(builtInAndLockRules(), func(r *policy.Rule) bool { return r.ID == s }) {
		return "", errors.New("is the id of a built-in rule; choose another, and list that one under disable_rules to replace it")
	}
	return oneWord(s)
}

// names is one value, a list, or {any_of: [...]}.
func names(item *shape) *shape {
	return listOf(item).verified(notEmpty).or(mapping(required("any_of", listOf(item).verified(notEmpty), "One of these.")))
}

func notEmpty(v value) error {
	if v.text == "" {
		return errors.New("is empty")
	}
	return nil
}

func matchShape() *shape {
	programs, globs, texts := names(scalar(programName)), listOf(scalar(glob)), listOf(scalar(anyText))
	flags := mapping(
		key("any_of", texts, "One of these flags is given."),
		key("all_of", texts, "All of these flags are given."),
		key("none_of", texts, "None of these flags is given."),
		key("starts_with", texts, "Some argument starts with one of these."),
	)
	args := mapping(
		key("any_of", globs, "Some argument matches one of these globs."),
		key("all_of", globs, "Each of these globs matches some argument."),
		key("none_of", globs, "No argument matches one of these globs."),
		key("subcommand", texts, "The first operand after global options is one of these."),
		key("argv_first_not", texts, "The very first argument is none of these."),
		key("min_args", count(), "The least count of arguments from the subcommand on."),
		key("case_insensitive", flag(), "Ignore letter case."),
	)
	stage := mapping(required("command", programs, "The stage's program."), key("flags", flags, "Its flags."), key("args", args, "Its arguments."))
	conditions := []field{
		key("path", names(scalar(glob)), "A file that is read or changed matches one of these globs."),
		key("environment", names(scalar(glob)), "It works in prod, staging, dev or unknown, or on a system of this name."),
		key("branch", names(scalar(glob)), "The branch that is pushed to, or else the current one, matches one of these globs."),
		key("command", programs, "The program's name."),
		key("flags", flags, "Conditions on flags."),
		key("args", args, "Conditions on arguments."),
		key("env", envShape(), "Conditions on NAME=value prefixes."),
		key("git_config", gitConfigShape(), "A git -c key=value before the subcommand."),
		key("pipeline", mapping(required("stages", listOf(stage).verified(notEmpty), "Stages in this order; gaps are allowed.")), "A pipeline."),
		key("redirect", mapping(
			key("op", names(choice(">", ">>", "<", "<>", ">&", "<&", ">|", "&>", "&>>")), "The operator."),
			key("target", names(scalar(glob)), "Globs for the file."),
		), "A redirection."),
		key("find", mapping(key("deletes", flag(), "It deletes what it finds."), key("runs", programs, "It runs this program.")).verified(findsSomething), "A find command."),
		key("effect", mapping(
			key("kind", names(choice(effectKinds()...)), "What is done."),
			key("place", names(choice((^effect.Place(0)).Names()...)), "Where."),
			key("target", names(scalar(glob)), "Globs for the path, host or name."),
		).verified(notEmpty), "An effect, however it is spelled."),
	}
	inner := mapping(conditions...).verified(notEmpty)
	return mapping(append([]field{
		key("tool", names(scalar(glob)), "The agent's name for the tool; globs are allowed."),
		key("input", mappingOf(names(scalar(anyText))).verified(notEmpty), "Wildcards for each of these arguments of the tool."),
		key("match", inner, "Conditions on what that tool is given."),
	}, conditions...)...).verified(soundMatch)
}

func soundMatch(v value) error {
	for condition := range v.get("match").items() {
		if v.get(condition.key).exists() {
			return fmt.Errorf("has %s both inside and beside its nested match", condition.key)
		}
	}
	for condition := range v.items() {
		if condition.text != "" || condition.key == "redirect" || condition.key == "env" {
			return nil
		}
	}
	return errors.New("has no condition, so it would match everything")
}

func findsSomething(v value) error {
	if deletes := v.get("deletes"); deletes.exists() && !deletes.isTrue() {
		return errors.New("takes only deletes: true; leave the key out otherwise")
	}
	return notEmpty(v)
}

func envShape() *shape {
	return mapping(
		key("any_of", listOf(scalar(glob)), "Globs for the names."),
		key("case_insensitive", flag(), "Ignore letter case."),
		key("except", listOf(mapping(
			required("names", listOf(scalar(glob)).verified(notEmpty), "Globs for the names."),
			key("name_case_insensitive", flag(), "Ignore letter case."),
			required("value_class", choice("shell-noop"), "shell-noop is the word true."),
		)), "Assignments that do not count."),
	)
}

func gitConfigShape() *shape {
	return mapping(
		key("command", names(scalar(programName)), "The program; git by default."),
		key("source", choice("cli-c"), "Where the setting is given."),
		required("keys", listOf(scalar(anyText)), "The settings' names."),
		key("key_case_insensitive", flag(), "Ignore letter case."),
		key("except_value_class", choice("shell-noop"), "Leave out a setting whose value is the word true."),
	)
}

func effectKinds() []string {
	var kinds []string
	for _, action := range effect.Actions() {
		kinds = append(kinds, string(action))
		if kind, _, refined := strings.Cut(string(action), "."); refined {
			kinds = append(kinds, kind)
		}
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}
