package report

import (
	"slices"

	"fairlead/internal/policy"
	"fairlead/internal/text"
)

// mostLines is the height past which a tree is folded.
const mostLines = 24

// folding cuts a tree down to its findings, and the parts that lead to them.
type folding struct {
	lead *policy.Finding
	// kept holds the text of the parts that each rule is shown in, and dropped counts its other findings.
	kept       map[*policy.Rule][]string
	dropped    map[*policy.Rule]int
	rules      []*policy.Rule
	quietParts int
}

func height(nodes []*node) (lines int) {
	for _, n := range nodes {
		lines += 1 + len(n.remarks) + height(n.children)
	}
	return lines
}

func (f *folding) fold(nodes []*node, part string) []*node {
	return slices.DeleteFunc(nodes, func(n *node) bool {
		within := part
		if n.part != "" {
			within = n.part
		}
		isShown := false
		for _, finding := range n.findings {
			isShown = f.keeps(finding, within) || isShown
		}
		if n.part != "" && !n.holdsFinding() {
			f.quietParts++
		}
		n.children = f.fold(n.children, within)
		return !isShown && len(n.children) == 0
	})
}

func (n *node) holdsFinding() bool {
	return len(n.findings) > 0 || slices.ContainsFunc(n.children, (*node).holdsFinding)
}

// keeps shows a rule's first few parts, and more of a grave one's.
func (f *folding) keeps(finding *policy.Finding, part string) bool {
	const few, fewIfGrave = 3, 10
	rule, most := finding.Rule, few
	isCritical := rule.Level == policy.Critical && finding.Doubt == policy.Understood
	if isCritical || finding.Decision == policy.Deny {
		most = fewIfGrave
	}
	if !slices.Contains(f.rules, rule) {
		f.rules = append(f.rules, rule)
	}
	isRepeat := slices.Contains(f.kept[rule], part)
	if finding == f.lead || !isRepeat && len(f.kept[rule]) < most {
		f.kept[rule] = append(f.kept[rule], part)
		return true
	}
	f.dropped[rule]++
	return false
}

// summary says what was folded away.
func (f *folding) summary() string {
	var folded []string
	if f.quietParts > 0 {
		folded = append(folded, text.Count(f.quietParts, "part")+" that no rule objects to")
	}
	for _, rule := range f.rules {
		if count := f.dropped[rule]; count > 0 {
			folded = append(folded, text.Count(count, "more finding")+" of "+text.Neutral(rule.ID))
		}
	}
	if len(folded) == 0 {
		return ""
	}
	return "Not shown: " + text.List(folded) + ". --verbose shows all."
}
