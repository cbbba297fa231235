package config

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/policy"
	"fairlead/internal/text"
	"fairlead/internal/text/wild"
	"fairlead/internal/workspace"
	"fairlead/internal/workspace/xdg"
)

// These checks depend on a file's layer, the other layers or the machine, so their results are never cached.

func (l *layer) wideRoots(home string) []*Problem {
	var problems []*Problem
	for v := range l.root.get("project_roots").items() {
		root, removes := l.absolute(home, v.text), isRemoval(v.text)
		if tooWide := root == home || path.Dir(root) == "/"; tooWide && !removes {
			problems = append(problems, &Problem{l.Path, v.line, "project_roots: " + quoted(v.text) + " is the root, home or a system folder; name a folder inside it"})
		}
	}
	return problems
}

// maySet keeps a repository from deciding where commands and keys are sent.
func (l *layer) maySet(judgeKey string) bool {
	return l.Layer == policy.UserLayer || l.Layer == policy.MachineLayer || !isEndpoint(judgeKey)
}

func isEndpoint(judgeKey string) bool {
	return text.Among(judgeKey, "provider base_url api_key_env api_version command")
}

func (l *layer) ignoredEndpoint() []*Problem {
	var problems []*Problem
	for v := range l.root.get("judge").items() {
		if !l.maySet(v.key) {
			problems = append(problems, &Problem{l.Path, v.line, "judge." + v.key + " may only be set in the user's or the machine's file"})
		}
	}
	return problems
}

// checkDisabled checks disable_rules. While a file is broken, the ids of its rules are not known.
func (l *loader) checkDisabled(of *layer, allRead bool) {
	list := of.root.get("disable_rules")
	if list.text == "" {
		return
	}
	switchable, fixed := l.ruleIDs()
	for v := range list.items() {
		id := strings.TrimPrefix(v.text, "!")
		if slices.Contains(fixed, id) {
			l.reject(of, &Problem{of.Path, v.line, "disable_rules: " + quoted(id) + whyFixed(id)})
			continue
		}
		if !allRead || slices.Contains(switchable, id) {
			continue
		}
		problem := &Problem{of.Path, v.line, "disable_rules: no rule has the id " + quoted(id) + "; " + suggest(id, switchable)}
		if isOfUnknownFamily(id, slices.Concat(switchable, fixed)) {
			l.warnings = append(l.warnings, problem)
		} else {
			l.reject(of, problem)
		}
	}
}

func (l *loader) ruleIDs() (switchable, fixed []string) {
	for _, rule := range builtInAndLockRules() {
		if rule.Switchable() {
			switchable = append(switchable, rule.ID)
		} else {
			fixed = append(fixed, rule.ID)
		}
	}
	for _, each := range l.layers {
		for rule := range each.root.get("rules").items() {
			switchable = append(switchable, rule.get("id").text)
		}
	}
	return switchable, fixed
}

// isOfUnknownFamily picks an id that a newer fairlead may have, since a team's file is read by several versions.
func isOfUnknownFamily(id string, known []string) bool {
	family, _, dotted := strings.Cut(strings.ToLower(id), ".")
	return dotted && !slices.ContainsFunc(known, func(other string) bool { return strings.HasPrefix(other, family+".") })
}

func whyFixed(id string) string {
	switch family, _, _ := strings.Cut(id, "."); family {
	case "guard":
		return " protects fairlead itself and cannot be switched off"
	case "lock":
		return " cannot be switched off; set taint.when_locked instead"
	default:
		return " cannot be switched off; set default_decision or obscured_decision instead"
	}
}

// deadEntries finds what is well formed but can have no effect.
func deadEntries(cfg *Config) []*Problem {
	var problems []*Problem
	for i := range cfg.Policy.Own {
		rule := &cfg.Policy.Own[i]
		if rule.Match == nil {
			continue
		}
		for _, id := range rule.Overrides {
			if !slices.ContainsFunc(cfg.Policy.Rules(), func(other *policy.Rule) bool { return other.ID == id }) {
				problems = append(problems, &Problem{rule.File, rule.Line, "overrides: no rule has the id " + quoted(id)})
			}
		}
		for _, tool := range rule.Match.Tools {
			if meant := text.Nearest(tool, effect.CommonTools); !wild.Has(tool) && text.IsSlip(tool, meant) {
				problems = append(problems, &Problem{rule.File, rule.Line, "no tool is called " + quoted(tool) + "; did you mean " + quoted(meant) + "?"})
			}
		}
	}
	for _, l := range cfg.layers {
		if address := l.root.get("judge").get("base_url"); address.exists() && cfg.Judge.Provider == "" && l.maySet("base_url") {
			problems = append(problems, &Problem{l.Path, address.line, "the judge is off until judge.provider is set"})
		}
	}
	return problems
}

// strayFile finds a project's file that lies where the agent was started, below the root where it is looked for.
func (l *loader) strayFile(startDir, usual string) {
	if stray := startDir + "/" + xdg.ProjectConfig; usual != "" && stray != usual && l.ws.Lstat(stray).Type != workspace.Missing {
		l.warnings = append(l.warnings, &Problem{File: stray, Message: "only the file at the project's root is read; move it to " + path.Dir(usual)})
	}
}
