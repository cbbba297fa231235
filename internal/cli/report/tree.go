package report

import (
	"slices"
	"strconv"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/policy"
	"fairlead/internal/text"
)

// maxQuietEffects is how many of a part's effects are shown among those that no rule objects to.
const maxQuietEffects = 8

// node is one line of the tree, with the remarks and the nodes below it.
type node struct {
	label    string
	remarks  []string
	children []*node
	// part is the text of the part that the node stands for, and findings are its objections, lifted or not.
	part     string
	findings []*policy.Finding
}

type treeBuilder struct {
	*guard.Result
	policy  *policy.Policy
	style   Style
	lead    *policy.Finding
	verbose bool
}

// drawTree shows each part, its effects, and the rules that each of those met.
// Unless it is verbose, a long tree is folded.
func drawTree(result *guard.Result, p *policy.Policy, style Style, verbose bool) string {
	b := &treeBuilder{Result: result, policy: p, style: style, lead: result.Verdict.Lead(nil), verbose: verbose}
	var out strings.Builder
	roots := b.build()
	f := folding{lead: b.lead, kept: map[*policy.Rule][]string{}, dropped: map[*policy.Rule]int{}}
	if !verbose && height(roots) > mostLines {
		roots = f.fold(roots, "")
	}
	for _, root := range roots {
		b.draw(&out, root, "", "")
	}
	if summary := f.summary(); summary != "" {
		out.WriteString(style.Faint(wrap(summary)) + "\n")
	}
	return out.String()
}

// remark adds a finding to a node. A rule that is off and objects to nothing is of interest only in a verbose tree.
func (b *treeBuilder) remark(n *node, f *policy.Finding) {
	objects := f.Decision != policy.Allow || f.LiftedBy != nil
	if objects {
		n.findings = append(n.findings, f)
	}
	if objects || b.verbose {
		n.remarks = append(n.remarks, b.ruleLine(f))
	}
}

func (b *treeBuilder) build() []*node {
	parts := make([]*node, len(b.Analysis.Parts))
	for i, part := range b.Analysis.Parts {
		parts[i] = &node{label: b.partLabel(&part), part: part.Text}
	}
	call := &node{label: b.style.Bold(text.Line(b.Call.Tool, pageWidth))}
	owner := func(part int) *node {
		if part < 0 || part >= len(parts) {
			return call
		}
		return parts[part]
	}

	met := map[int][]*policy.Finding{}
	for i := range b.Verdict.Findings {
		if f := &b.Verdict.Findings[i]; f.Effect >= 0 {
			met[f.Effect] = append(met[f.Effect], f)
		} else {
			b.remark(owner(f.Part), f)
		}
	}
	b.addEffects(owner, met)

	var roots []*node
	for i, part := range b.Analysis.Parts {
		if part.Parent < 0 {
			roots = append(roots, parts[i])
		} else {
			parts[part.Parent].children = append(parts[part.Parent].children, parts[i])
		}
	}
	for _, part := range parts {
		if len(part.children)+len(part.remarks) == 0 {
			part.label += b.style.Faint("  no effect")
		}
	}
	if len(call.children)+len(call.remarks) > 0 {
		roots = append(roots, call)
	}
	return roots
}

func (b *treeBuilder) addEffects(owner func(int) *node, met map[int][]*policy.Finding) {
	quiet := map[*node]int{}
	for i := range b.Analysis.Effects {
		e := &b.Analysis.Effects[i]
		part := owner(e.Part)
		if !slices.ContainsFunc(met[i], func(f *policy.Finding) bool { return f.Decision != policy.Allow }) {
			if quiet[part]++; quiet[part] > maxQuietEffects {
				continue
			}
		}
		line := &node{label: policy.Describe(b.Analysis, e, nil)}
		for _, f := range met[i] {
			b.remark(line, f)
		}
		part.children = append(part.children, line)
	}
	for part, count := range quiet {
		if count > maxQuietEffects {
			more := "and " + strconv.Itoa(count-maxQuietEffects) + " more that no rule objects to"
			part.children = append(part.children, &node{label: b.style.Faint(more)})
		}
	}
}

func (b *treeBuilder) partLabel(part *effect.Part) string {
	label := b.style.Bold(text.Line(effect.Show(part.Text), pageWidth))
	if part.Via != "" {
		label = b.style.Faint(text.Line(effect.Show(part.Via), pageWidth)+" > ") + label
	}
	return label
}

// ruleLine is what a finding comes to, the rule with its level and layer, and why the two differ.
func (b *treeBuilder) ruleLine(f *policy.Finding) string {
	decision := f.Decision.String()
	line := b.style.Tone(decision, decision) + " " + text.Neutral(f.Rule.ID)
	if b.verbose || f.Rule.Layer != policy.BuiltInLayer {
		line += " " + b.style.Faint("("+origin(f.Rule)+")")
	}
	switch {
	case f.LiftedBy != nil:
		line += ", lifted by " + nameOf(f.LiftedBy) + " " + b.style.Faint("("+origin(f.LiftedBy)+")")
	case f.Rule.Doubt != policy.Understood, b.policy.IsOn(f.Rule):
	case f.Doubt == policy.Unknown:
		line += ", switched off, so default_decision applies"
	default:
		return b.style.Faint("off " + text.Neutral(f.Rule.ID) + " (" + origin(f.Rule) + ")")
	}
	if f == b.lead {
		line += b.style.Tone(decision, "  ← decides")
	}
	return line
}

// nameOf is a rule's id, with the text of an entry.
func nameOf(rule *policy.Rule) string {
	return text.Neutral(strings.TrimSpace(rule.ID + " " + rule.Entry.Text))
}

func origin(rule *policy.Rule) string {
	words := string(rule.Layer)
	if rule.Level != policy.None && rule.Doubt == policy.Understood && rule.Decision != policy.Allow {
		words = rule.Level.String() + ", " + words
	}
	if source := rule.Source(); source != "" {
		words += ": " + text.Neutral(source)
	}
	return words
}

// draw recurses as deep as wrappers and tasks nest, which the analysis bounds.
func (b *treeBuilder) draw(out *strings.Builder, n *node, first, rest string) {
	out.WriteString(b.style.Faint(first) + n.label + "\n")
	stem := "  "
	if len(n.children) > 0 {
		stem = "│ "
	}
	for _, remark := range n.remarks {
		out.WriteString(b.style.Faint(rest+stem) + remark + "\n")
	}
	for i, child := range n.children {
		if i < len(n.children)-1 {
			b.draw(out, child, rest+"├─ ", rest+"│  ")
		} else {
			b.draw(out, child, rest+"└─ ", rest+"   ")
		}
	}
}
