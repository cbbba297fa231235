package config

import (
	"fairlead/internal/effect"
	"fairlead/internal/policy"
)

func (l *layer) rule(v value) policy.Rule {
	rule := policy.Rule{Category: "own", Level: policy.High, Always: true, Layer: l.Layer, File: l.Path, Line: v.line}
	for item := range v.items() {
		switch item.key {
		case "id":
			rule.ID = item.text
		case "level":
			rule.Level, _ = policy.ParseLevel(item.text)
			rule.Always = false
		case "decision":
			rule.Decision, _ = policy.ParseDecision(item.text)
		case "overrides":
			rule.Overrides = item.texts()
		case "reason":
			rule.Summary = item.text
		case "match":
			rule.Match = new(policy.Match)
			fillMatch(rule.Match, item)
		case "examples":
			for example := range item.items() {
				decision, _ := policy.ParseDecision(example.text)
				rule.Examples = append(rule.Examples, policy.Example{Command: example.key, Decision: decision, Line: example.line})
			}
		}
	}
	return rule
}

// entry makes a rule of one item of allowlists.commands, knowledge.safe or knowledge.dangerous.
func (l *layer) entry(id string, form policy.Form, v value) policy.Rule {
	rule := policy.Rule{
		ID: id, Category: "knowledge", Level: policy.High, Always: true, Summary: v.text,
		Entry: policy.Entry{Form: form, Text: v.text}, Layer: l.Layer, File: l.Path, Line: v.line,
		Learned: id == policy.KnownSafeID || v.key == learnedKey,
	}
	switch id {
	case policy.AllowlistID, policy.ScopesID:
		rule.Category = "allowlists"
	case policy.KnownDangerID:
		rule.Level, rule.Decision, rule.Summary = policy.Critical, policy.Ask, "it is listed as dangerous"
	}
	return rule
}

func fillMatch(m *policy.Match, v value) {
	for item := range v.items() {
		switch item.key {
		case "match":
			fillMatch(m, item)
		case "tool":
			m.Tools = item.texts()
		case "input":
			for argument := range item.items() {
				m.Input = append(m.Input, policy.Argument{Name: argument.key, Patterns: argument.texts()})
			}
		case "path":
			m.Paths = item.texts()
		case "environment":
			m.Environments = item.texts()
		case "branch":
			m.Branches = item.texts()
		case "command":
			m.Commands = item.texts()
		case "flags":
			m.Flags = new(wordsOf(item))
		case "args":
			m.Args = argsOf(item)
		case "env":
			m.Env = envOf(item)
		case "git_config":
			fillGitConfig(m, item)
		case "pipeline":
			for stage := range item.get("stages").items() {
				m.Pipeline = append(m.Pipeline, policy.Match{})
				fillMatch(&m.Pipeline[len(m.Pipeline)-1], stage)
			}
		case "redirect":
			m.Redirect = &policy.RedirectMatch{Ops: item.get("op").texts(), Targets: item.get("target").texts()}
		case "find":
			m.Find = &policy.Find{Deletes: item.get("deletes").isTrue(), Runs: item.get("runs").texts()}
		case "effect":
			m.Effect = effectOf(item)
		}
	}
}

func wordsOf(v value) policy.Words {
	return policy.Words{
		AnyOf: v.get("any_of").texts(), AllOf: v.get("all_of").texts(), NoneOf: v.get("none_of").texts(),
		StartsWith: v.get("starts_with").texts(),
	}
}

func argsOf(v value) *policy.Args {
	args := &policy.Args{
		Words: wordsOf(v), Subcommands: v.get("subcommand").texts(), FirstNot: v.get("argv_first_not").texts(),
		FoldCase: v.get("case_insensitive").isTrue(),
	}
	if least := v.get("min_args"); least.exists() {
		args.Least = int(least.number())
	}
	return args
}

func envOf(v value) *policy.Env {
	env := &policy.Env{Names: v.get("any_of").texts(), FoldCase: v.get("case_insensitive").isTrue()}
	for except := range v.get("except").items() {
		env.Except = append(env.Except, policy.Env{Names: except.get("names").texts(), FoldCase: except.get("name_case_insensitive").isTrue()})
	}
	return env
}

func fillGitConfig(m *policy.Match, v value) {
	m.GitConfig = &policy.GitConfig{
		Keys: v.get("keys").texts(), FoldCase: v.get("key_case_insensitive").isTrue(), ExceptNoop: v.get("except_value_class").exists(),
	}
	if programs := v.get("command"); programs.exists() {
		m.Commands = programs.texts()
	} else if m.Commands == nil {
		m.Commands = []string{"git"}
	}
}

func effectOf(v value) *policy.EffectMatch {
	match := &policy.EffectMatch{Kinds: v.get("kind").texts(), Targets: v.get("target").texts()}
	for name := range v.get("place").items() {
		place, _ := effect.ParsePlace(name.text)
		match.Place |= place
	}
	return match
}
