package script

import "strconv"

// Beyond these, names stay shared, which only costs precision.
const (
	maxLocals      = 12
	maxLocalSource = 64 << 10
)

// Localise keeps the plain names among targets apart from others of the same spelling, in the
// targets and in the nodes that can see them. A local name is its spelling, a space and a position.
func (c *Cursor) Localise(targets []*Node, scope ...*Node) {
	if len(c.Source) > maxLocalSource {
		return
	}
	locals := map[string]string{}
	for _, target := range targets[:min(len(targets), maxLocals)] {
		if target.Form == Assign || target.Form == Spread {
			target = target.Children[0]
		}
		if target.Form == Name {
			locals[target.Text] = target.Text + " " + strconv.Itoa(c.Start)
			target.Text = locals[target.Text]
		}
	}
	for _, n := range scope {
		c.rename(n, locals, 0)
	}
}

// rename stops at the depth and the work at which the tracer does.
func (c *Cursor) rename(n *Node, locals map[string]string, depth int) {
	if depth > maxDepth || len(locals) == 0 {
		return
	}
	if c.renamed++; c.renamed > maxWork {
		c.Failed = true
		return
	}
	if n.Form == Name && locals[n.Text] != "" {
		n.Text = locals[n.Text]
	}
	for _, child := range n.Children {
		c.rename(child, locals, depth+1)
	}
}
