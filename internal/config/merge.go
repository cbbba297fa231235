package config

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"fairlead/internal/policy"
	"fairlead/internal/view/class"
	"fairlead/internal/workspace"
)

// A layer is one file's checked content.
type layer struct {
	File
	root value
}

// A merger folds layers into a configuration, the lowest first.
type merger struct {
	*Config
	layer *layer
	// own gathers the rules of the layer at hand.
	own []policy.Rule
	// shelved keeps the disabled rules by id, since a later layer may switch them on again.
	shelved map[string][]policy.Rule
	// set holds the ordered settings that a lower layer gave.
	set         []string
	reviewGiven bool
}

func merge(home string, layers []*layer) *Config {
	m := &merger{Config: Default()}
	m.Policy.Home = home
	for _, m.layer = range layers {
		m.own = make([]policy.Rule, 0, ruleCount(m.layer.root))
		if m.layer.Trusted {
			m.apply(m.layer.root)
		} else {
			m.tighten(m.layer.root)
		}
		m.Policy.Own = append(m.own, m.Policy.Own...)
	}
	m.Analysis.FindBranches = slices.ContainsFunc(m.Policy.Own, func(r policy.Rule) bool {
		return r.Match != nil && len(r.Match.Branches) > 0
	})
	if !m.reviewGiven && m.Judge.Provider != "" {
		m.Judge.Review = defaultReview()
	}
	return m.Config
}

func ruleCount(root value) int {
	return root.get("rules").count() + root.get("allowlists").get("commands").count()
}

func (m *merger) isFloor() bool { return m.layer.Layer == policy.MachineLayer }

// ordered returns the value of a setting whose values run from loose to strict.
// The last layer wins, except that the machine's floor leaves a stricter choice alone.
func (m *merger) ordered(name, current string, v value, order []string) string {
	if m.isFloor() && slices.Contains(m.set, name) && slices.Index(order, current) > slices.Index(order, v.text) {
		return current
	}
	m.set = append(m.set, name)
	return v.text
}

func (m *merger) apply(root value) {
	p := &m.Policy
	for v := range root.items() {
		switch v.key {
		case "safety_level":
			p.Level, _ = policy.ParseLevel(m.ordered(v.key, p.Level.String(), v, levels))
			p.LevelChosen = true
		case "default_decision":
			p.DefaultDecision, _ = policy.ParseDecision(m.ordered(v.key, p.DefaultDecision.String(), v, decisions))
			p.DefaultChosen = true
		case "obscured_decision":
			p.ObscuredDecision, _ = policy.ParseDecision(m.ordered(v.key, p.ObscuredDecision.String(), v, decisions))
			p.ObscuredChosen = true
		case "categories":
			m.categories(v)
		case "environments":
			sites := &m.Analysis.Sites
			sites.Prod, sites.Dev = addUp(sites.Prod, v.get("prod").texts()), addUp(sites.Dev, v.get("dev").texts())
			sites.Staging = addUp(sites.Staging, v.get("staging").texts())
		case "protected_branches":
			m.protect(v.texts())
		case "project_roots":
			m.projectRoots(v)
		case "allowlists":
			m.entries(policy.AllowlistID, policy.Prefix, v.get("commands"))
			m.Analysis.NotSecret = addUp(m.Analysis.NotSecret, v.get("paths").texts())
			m.hostnames(v.get("hosts").texts())
			m.scopes(v.get("scopes"))
		case "remember_approvals":
			m.RememberApprovals = m.ordered(v.key, m.RememberApprovals, v, trueOrFalse)
		case "rules":
			m.rules(v)
		case "programs", "mcp_servers":
			m.Analysis.Programs = append([]string{v.get("table").text}, m.Analysis.Programs...)
		case "knowledge":
			m.knowledge(v)
		default:
			m.section(v)
		}
	}
	m.disable(root.get("disable_rules"))
}

// addUp puts a layer's entries before those of the lower layers. A "!entry" takes that entry out instead.
func addUp(lower, entries []string) []string {
	if len(entries) == 0 {
		return lower
	}
	sum := make([]string, 0, len(entries)+len(lower))
	for _, entry := range entries {
		if !isRemoval(entry) {
			sum = append(sum, entry)
		}
	}
	for _, entry := range lower {
		if !slices.Contains(entries, entry) && !slices.Contains(entries, "!"+entry) {
			sum = append(sum, entry)
		}
	}
	return sum
}

func (m *merger) protect(branches []string) {
	m.Analysis.Sites.ProtectedBranches = addUp(m.Analysis.Sites.ProtectedBranches, branches)
}

func isRemoval(entry string) bool { return strings.HasPrefix(entry, "!") }

func put[V any](into *map[string]V, key string, v V) {
	if *into == nil {
		*into = map[string]V{}
	}
	(*into)[key] = v
}

func (m *merger) categories(v value) {
	for category := range v.items() {
		current := strconv.FormatBool(m.Policy.Categories[category.key])
		put(&m.Policy.Categories, category.key, m.ordered("categories."+category.key, current, category, falseOrTrue) == "true")
	}
}

func (m *merger) hostnames(entries []string) {
	for _, entry := range entries {
		hostname, removes := strings.CutPrefix(entry, "!")
		m.Unlisted = slices.DeleteFunc(m.Unlisted, func(other string) bool { return other == hostname })
		overridesBuiltIn := m.isFloor() || !slices.Contains(m.Analysis.Hostnames, hostname)
		if removes && overridesBuiltIn {
			m.Unlisted = append(m.Unlisted, hostname)
		}
	}
	m.Analysis.Hostnames = addUp(m.Analysis.Hostnames, entries)
}

func (m *merger) projectRoots(v value) {
	roots := v.texts()
	for i, root := range roots {
		if rest, removes := strings.CutPrefix(root, "!"); removes {
			roots[i] = "!" + m.layer.absolute(m.Policy.Home, rest)
		} else {
			roots[i] = m.layer.absolute(m.Policy.Home, root)
		}
	}
	m.Analysis.ProjectRoots = addUp(m.Analysis.ProjectRoots, roots)
}

// absolute resolves a path that a file names, from that file's folder.
func (l *layer) absolute(home, name string) string {
	first, rest, _ := strings.Cut(name, "/")
	if home != "" && (first == "~" || first == "$HOME" || first == "${HOME}") {
		return path.Join(home, rest)
	}
	return workspace.Join(path.Dir(l.Path), name)
}

func (m *merger) removeLower(matches func(policy.Rule) bool) {
	m.Policy.Own = slices.DeleteFunc(m.Policy.Own, matches)
}

func (m *merger) entries(id string, form policy.Form, list value) {
	for v := range list.items() {
		if text, removes := strings.CutPrefix(v.text, "!"); removes {
			m.removeLower(func(r policy.Rule) bool { return r.ID == id && r.Entry == policy.Entry{Form: form, Text: text} })
		} else {
			m.own = append(m.own, m.layer.entry(id, form, v))
		}
	}
}

func (m *merger) scopes(list value) {
	for v := range list.items() {
		written := cmp.Or(v.get("scope").text, v.text)
		scope, removes := strings.CutPrefix(written, "!")
		entry := policy.ScopeEntry(scope)
		if removes {
			m.removeLower(func(r policy.Rule) bool { return r.ID == policy.ScopesID && r.Entry == entry })
			continue
		}
		rule := m.layer.entry(policy.ScopesID, entry.Form, v)
		rule.Entry, rule.Summary = entry, scope
		if project := v.get("project"); project.exists() {
			rule.Project = m.layer.absolute(m.Policy.Home, project.text)
		}
		m.own = append(m.own, rule)
	}
}

func (m *merger) rules(list value) {
	for v := range list.items() {
		if v.kind == scalarValue {
			m.removeLower(hasID(v.text[1:]))
		} else {
			m.own = append(m.own, m.layer.rule(v))
		}
	}
}

func hasID(id string) func(policy.Rule) bool {
	return func(r policy.Rule) bool { return r.ID == id && r.Match != nil }
}

// disable switches rules off. A layer's own rule stays where it replaces a lower one of the same id.
func (m *merger) disable(list value) {
	ids := list.texts()
	m.Policy.Disabled = addUp(m.Policy.Disabled, ids)
	for _, id := range ids {
		if again, removes := strings.CutPrefix(id, "!"); removes {
			m.own = append(m.own, m.shelved[again]...)
			delete(m.shelved, again)
			continue
		}
		from := &m.own
		if slices.ContainsFunc(m.Policy.Own, hasID(id)) {
			from = &m.Policy.Own
		}
		*from = slices.DeleteFunc(*from, func(r policy.Rule) bool {
			if hasID(id)(r) {
				put(&m.shelved, id, append(m.shelved[id], r))
			}
			return hasID(id)(r)
		})
	}
}

func (m *merger) knowledge(v value) {
	for listed := range v.items() {
		exact, patterns, lower := listed.get("exact"), listed.get("patterns"), m.Knowledge[listed.key]
		known := class.Known{Exact: addUp(lower.Exact, exact.texts()), Patterns: addUp(lower.Patterns, patterns.texts())}
		put((*map[string]class.Known)(&m.Knowledge), listed.key, known)
		if id := "knowledge." + listed.key; id == policy.KnownSafeID || id == policy.KnownDangerID {
			m.entries(id, policy.Exact, exact)
			m.entries(id, policy.Pattern, patterns)
		}
	}
}

// tighten applies what a file may say before it is trusted.
func (m *merger) tighten(root value) {
	p := &m.Policy
	if p.DefaultDecision == policy.Deny {
		// What a switched-off rule matches is denied now, and switching the rule on would soften that to an ask.
		for _, rule := range builtInRules() {
			if rule.Level > policy.Strict && !p.IsOn(rule) {
				p.Disabled = append(p.Disabled, rule.ID)
			}
		}
	}
	if level, ok := policy.ParseLevel(root.get("safety_level").text); ok && level <= p.Level {
		m.set = append(m.set, "safety_level")
		// Raising the level would also switch on the lower layers' allow rules of that level, which loosens.
		m.removeLower(func(r policy.Rule) bool { return r.Decision == policy.Allow && !p.IsOn(&r) })
		p.Level, p.LevelChosen = level, true
	}
	if root.get("remember_approvals").text == "false" {
		m.set, m.RememberApprovals = append(m.set, "remember_approvals"), "false"
	}
	m.protect(slices.DeleteFunc(root.get("protected_branches").texts(), isRemoval))
	for category := range root.get("categories").items() {
		if category.isTrue() {
			m.set = append(m.set, "categories."+category.key)
			put(&p.Categories, category.key, true)
		}
	}
	for v := range root.get("rules").items() {
		if isAskOrDeny(v) {
			m.own = append(m.own, m.layer.rule(v))
		}
	}
}

// isAskOrDeny picks the rules that can only tighten.
func isAskOrDeny(rule value) bool {
	return rule.kind == mappingValue && rule.get("decision").text != "allow"
}
