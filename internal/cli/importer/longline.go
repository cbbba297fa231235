package importer

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"fairlead/internal/config"
	"fairlead/internal/config/yamledit"
	"fairlead/internal/policy"
	"fairlead/internal/text"
	"fairlead/internal/workspace"
)

// A longlineFile is a base file with what it includes, or an overlay.
type longlineFile struct {
	*Conversion
	root           *yaml.Node
	entries, rules []*yaml.Node
	// safety and trust are the levels that this file sets, or "".
	safety, trust string
	// removed holds the ids of rules in the user's files that this project's file switches off.
	removed []string
}

func isLongline(file string, node *yaml.Node) bool {
	shared := []string{"version", "default_decision", "safety_level", "allowlists", "rules", "disable_rules"}
	onlyShared := at(node, "allowlists.hosts") == nil
	for key := range pairs(node) {
		if text.Among(key, "include trust_level profiles defaults ai_judge allow_rules") || strings.HasPrefix(key, "override_") {
			return true
		}
		onlyShared = onlyShared && slices.Contains(shared, key)
	}
	near := path.Base(path.Dir(file)) + "/" + path.Base(file)
	switch {
	case !onlyShared:
		return false
	case slices.ContainsFunc(items(at(node, "allowlists.commands")), func(entry *yaml.Node) bool { return at(entry, "trust") != nil }):
		return true
	default:
		hasRules := at(node, "rules") != nil || at(node, "disable_rules") != nil
		rulesOfAnotherTool := hasRules && !strings.Contains(near, "fairlead")
		return strings.Contains(near, "longline") || rulesOfAnotherTool
	}
}

func readLongline(ws workspace.Workspace, c *Conversion, root *yaml.Node) (*longlineFile, error) {
	f := newLonglineFile(c, root)
	includes := items(at(root, "include"))
	if len(includes) == 0 {
		return f, nil
	}
	if len(f.entries)+len(f.rules) > 0 {
		c.lose("rules and allowlists beside include: longline ignores them too")
	}
	f.entries, f.rules = nil, nil
	for _, name := range includes {
		file := name.Value
		if !path.IsAbs(file) {
			file = path.Join(path.Dir(c.File), file)
		}
		included, err := read(ws, file)
		if err != nil {
			return nil, err
		}
		f.gather(included)
	}
	return f, nil
}

func newLonglineFile(c *Conversion, root *yaml.Node) *longlineFile {
	f := &longlineFile{
		Conversion: c, root: root,
		safety: cmp.Or(textAt(root, "override_safety_level"), textAt(root, "safety_level")),
		trust:  cmp.Or(textAt(root, "override_trust_level"), textAt(root, "trust_level")),
	}
	f.gather(root)
	for key := range pairs(root) {
		switch key {
		case "version", "default_decision", "safety_level", "trust_level", "override_safety_level", "override_trust_level",
			"include", "allowlists", "rules", "disable_rules", "profiles", "defaults":
		case "ai_judge":
			c.lose("ai_judge: fairlead's judge has its own prompt")
		default:
			c.lose("%s: longline does not accept it either", key)
		}
	}
	return f
}

func (f *longlineFile) gather(node *yaml.Node) {
	f.entries = append(f.entries, items(at(node, "allowlists.commands"))...)
	f.rules = append(f.rules, items(at(node, "rules"))...)
	for _, entry := range items(at(node, "allowlists.paths")) {
		f.lose("allowlists.paths %q: longline never uses it, and here it would exempt secrets", entry.Value)
	}
}

// convertLongline converts the layers together, because one layer's levels, profile and disabled ids reach into the others.
// held are the ids of the rules that the configuration has already.
func convertLongline(files []*longlineFile, held []string) {
	for i, f := range files {
		for _, id := range items(at(f.root, "disable_rules")) {
			switch {
			case f.remove(files[:i], id.Value):
			case slices.Contains(held, id.Value) && !slices.Contains(idsOf(f.root), id.Value):
				f.add("disable_rules", id.Value, id.Line)
			case slices.Contains(held, id.Value):
				f.removed = append(f.removed, id.Value)
			default:
				f.lose("disable_rules %q: it names none of your own rules, and fairlead's built-in ones have other ids; see `fairlead rules`", id.Value)
			}
		}
	}
	applyProfile(files)
	var user, both longlineLevels
	for _, f := range files {
		if both.take(f); !f.Project {
			user.take(f)
		}
	}
	for _, f := range files {
		if f.Project {
			f.emit(files, both, user)
		} else {
			f.emit(files, user, longlineLevels{})
		}
	}
}

// remove takes a rule out of the layers below, and reports whether one had it.
func (f *longlineFile) remove(below []*longlineFile, id string) (found bool) {
	hasID := func(rule *yaml.Node) bool { return textAt(rule, "id") == id }
	for _, lower := range below {
		if !slices.ContainsFunc(lower.rules, hasID) {
			continue
		}
		if found = true; lower.Project == f.Project {
			lower.rules = slices.DeleteFunc(slices.Clone(lower.rules), hasID)
		} else {
			f.removed = append(f.removed, id)
		}
	}
	return found
}

// applyProfile folds in the profile that Claude Code would get, and names the others.
func applyProfile(files []*longlineFile) {
	name := "default"
	for _, f := range files {
		name = cmp.Or(textAt(f.root, "defaults.claude"), name)
	}
	var chain []string
	for !slices.Contains(chain, name) {
		chain = append(chain, name)
		parent := "default"
		for _, f := range files {
			parent = cmp.Or(textAt(yamledit.Get(f.root, "profiles", name), "extends"), parent)
		}
		name = parent
	}
	for _, name := range slices.Backward(chain) {
		for i, f := range files {
			f.applyStep(files[:i+1], name)
		}
	}
	for _, f := range files {
		for name := range pairs(at(f.root, "profiles")) {
			if !slices.Contains(chain, name) {
				f.lose("profile %q: only the profile in force for Claude Code is carried over", name)
			}
		}
		if codex := textAt(f.root, "defaults.codex"); codex != "" && codex != chain[0] {
			f.lose("defaults.codex: one policy serves every agent")
		}
	}
}

func (f *longlineFile) applyStep(layers []*longlineFile, name string) {
	profile := yamledit.Get(f.root, "profiles", name)
	for _, rule := range items(at(profile, "rules")) {
		f.remove(layers, textAt(rule, "id"))
	}
	f.gather(profile)
	f.safety = cmp.Or(textAt(profile, "safety_level"), f.safety)
	if at(profile, "ai_judge") != nil {
		f.lose("profile %q, ai_judge: fairlead's judge has its own prompt", name)
	}
}

type longlineLevels struct{ safety, trust string }

func (l *longlineLevels) take(f *longlineFile) {
	l.safety, l.trust = cmp.Or(f.safety, l.safety), cmp.Or(f.trust, l.trust)
}

func (l longlineLevels) trusts(entry *yaml.Node) bool {
	order := []string{"minimal", "standard", "full"}
	return slices.Index(order, textAt(entry, "trust")) <= slices.Index(order, cmp.Or(l.trust, "standard"))
}

func (l longlineLevels) activates(rule *yaml.Node) bool {
	setting, _ := policy.ParseLevel(cmp.Or(l.safety, "high"))
	level, _ := policy.ParseLevel(textAt(rule, "level"))
	return level >= setting
}

func commandOf(entry *yaml.Node) string { return cmp.Or(textAt(entry, "command"), entry.Value) }

// emit writes one file's settings. levels are those in force, and below are those of the user's files alone.
func (f *longlineFile) emit(files []*longlineFile, levels, below longlineLevels) {
	// A default is not written out: it would count as the person's own choice, and then prompt in every mode.
	changesLevel := f.safety != "" && levels.safety != cmp.Or(below.safety, "high")
	if changesLevel && f.set("safety_level", yamledit.String(levels.safety)) && levels.safety == "strict" {
		f.note("At the strict level fairlead also asks about every local change, such as an edit or a commit.")
	}
	if decision := at(f.root, "default_decision"); decision != nil && decision.Value != "ask" {
		f.set("default_decision", decision)
	}
	f.emitEntries(files, levels, below)
	for _, id := range f.removed {
		f.add("rules", "!"+id, 0)
	}
	var promoted []string
	for _, rule := range f.rules {
		yieldsToAllow := textAt(rule, "decision") == "ask" && textAt(rule, "level") != "critical"
		if yieldsToAllow && levels.activates(rule) && isAllowedToo(files, rule) {
			promoted = append(promoted, textAt(rule, "id"))
			rule = with(rule, "level", "critical")
		}
		if err := config.Check(yamledit.Nest([]string{"rules"}, yamledit.List(rule))); err != nil {
			f.lose("rule %q: %v", textAt(rule, "id"), err)
		} else {
			f.addEach("rules", []*yaml.Node{rule})
		}
	}
	if len(promoted) > 0 {
		f.note("These ask rules are now critical, so that an allowlist entry does not lift them, as in longline: %s.", strings.Join(promoted, ", "))
	}
}

func (f *longlineFile) emitEntries(files []*longlineFile, levels, below longlineLevels) {
	var untrusted []string
	for _, entry := range f.entries {
		if levels.trusts(entry) {
			f.add("allowlists.commands", commandOf(entry), entry.Line)
		} else {
			untrusted = append(untrusted, commandOf(entry))
		}
	}
	if len(untrusted) > 0 {
		f.lose("allowlist entries above your trust level, which longline asks about too: %s", strings.Join(untrusted, ", "))
	}
	if f.trust != "" && at(f.root, "include") == nil && f.trust != "standard" {
		f.lose("the trust level %s: it was applied to your own entries; fairlead's built-in policy has no such levels", f.trust)
	}
	for _, lower := range files {
		for _, entry := range lower.entries {
			switch {
			case !f.Project || lower.Project || levels.trusts(entry) == below.trusts(entry):
			case levels.trusts(entry):
				f.add("allowlists.commands", commandOf(entry), entry.Line)
			default:
				f.add("allowlists.commands", "!"+commandOf(entry), entry.Line)
			}
		}
	}
}

func programsOf(rule *yaml.Node) []string {
	var programs []string
	for _, key := range []string{"match.command", "match.git_config.command"} {
		for _, name := range items(cmp.Or(at(rule, key+".any_of"), at(rule, key))) {
			programs = append(programs, name.Value)
		}
	}
	return programs
}

// isAllowedToo reports whether some allowlist entry or allow rule is about the same program as the rule.
func isAllowedToo(files []*longlineFile, rule *yaml.Node) bool {
	programs := programsOf(rule)
	named := func(program string) bool { return slices.Contains(programs, program) }
	for _, f := range files {
		for _, entry := range f.entries {
			if program, _, _ := strings.Cut(commandOf(entry), " "); named(program) {
				return true
			}
		}
		for _, other := range f.rules {
			bothUse := func(matcher string) bool { return at(other, matcher) != nil && at(rule, matcher) != nil }
			overlaps := bothUse("match.pipeline") || bothUse("match.redirect") || slices.ContainsFunc(programsOf(other), named)
			if overlaps && textAt(other, "decision") == "allow" {
				return true
			}
		}
	}
	return false
}

func convertLonglineJudge(c *Conversion, node *yaml.Node) {
	for key := range pairs(node) {
		c.lose("%s: fairlead's judge has its own protocol and settings, under judge", key)
	}
}
