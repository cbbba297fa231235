package importer

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"fairlead/internal/config/yamledit"
	"fairlead/internal/text"
)

// convertLonglineTests makes a golden file. ruleIDs are the person's own rules, whose ids carry over.
func convertLonglineTests(c *Conversion, node *yaml.Node, ruleIDs []string) {
	s, tests := yamledit.String, yamledit.List()
	var foreign []string
	for _, test := range items(at(node, "tests")) {
		id, decision, rule := textAt(test, "id"), textAt(test, "expected.decision"), textAt(test, "expected.rule_id")
		if at(test, "command") == nil || !text.Among(decision, "allow ask deny") {
			c.lose("the test on line %d: it needs a command and an expected decision", test.Line)
			continue
		}
		overlay, ok := testOverlay(c, test, ruleIDs)
		if !ok {
			continue
		}
		expected := record(s("decision"), s(decision))
		expected.Style = yaml.FlowStyle
		if slices.Contains(ruleIDs, rule) || slices.Contains(idsOf(overlay), rule) {
			expected = with(expected, "rule_id", rule)
		} else if rule != "" && !slices.Contains(foreign, rule) {
			foreign = append(foreign, rule)
		}
		converted := record(s("id"), s(id), s("command"), s(textAt(test, "command")), s("expected"), expected)
		if overlay != nil {
			converted.Content = append(converted.Content, s("config"), overlay)
		}
		tests.Content = append(tests.Content, converted)
	}
	if len(foreign) > 0 {
		c.lose("rule ids that are none of your own rules, so only the decision is checked: %s", strings.Join(foreign, ", "))
	}
	if len(tests.Content) > 0 {
		c.Tests = record(s("version"), yamledit.Plain("1"), s("tests"), tests)
	}
}

// testOverlay converts the overlay that one test carries as text, under that test's profile.
func testOverlay(c *Conversion, test *yaml.Node, ruleIDs []string) (settings *yaml.Node, ok bool) {
	id, profile := textAt(test, "id"), textAt(test, "profile")
	root, err := parse("its overlay", textAt(test, "overlay"))
	if err != nil {
		c.lose("test %q: %v", id, err)
		return nil, false
	}
	if profile != "" && profile != "default" && yamledit.Get(root, "profiles", profile) == nil {
		c.lose("test %q: its profile %q is not in its overlay", id, profile)
		return nil, false
	}
	if profile != "" {
		root = yamledit.Merged(root, yamledit.Nest([]string{"defaults", "claude"}, yamledit.String(profile)))
	}
	overlay := &Conversion{}
	convertLongline([]*longlineFile{newLonglineFile(overlay, root)}, ruleIDs)
	for _, lost := range overlay.Lost {
		c.lose("test %q: %s", id, lost)
	}
	return overlay.Settings, true
}

func idsOf(settings *yaml.Node) []string {
	var ids []string
	for _, rule := range items(at(settings, "rules")) {
		if id := textAt(rule, "id"); id != "" {
			ids = append(ids, id)
		}
	}
	return ids
}
