package grammar

import (
	"cmp"
	"strconv"
	"strings"

	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
)

func (c *Command) dd() shell.Data {
	content, dest := c.Stdin, shell.Data{}
	action, counted := effect.Write, false
	for _, word := range c.OperandWords() {
		key, value, _ := strings.Cut(word.Text, "=")
		switch word.Text = value; key {
		case "if":
			content = c.Host.Read(effect.Read, word)
		case "of":
			dest = word
		case "count":
			counted = true
		case "bs", "ibs", "obs", "cbs", "skip", "seek", "iseek", "oseek", "status", "conv", "iflag", "oflag":
		default:
			c.Report(effect.Obscured, "has an operand that is not understood")
		}
	}
	if content.Is.Has(shell.Endless) {
		// Zeros or noise in the place of a file are no edit of it.
		action = effect.Replace
	}
	if counted {
		content = content.Derive(effect.Hole)
		if content.Is = 0; ddBytes(c.OperandWords()) > fillsDisk {
			c.Report(effect.Exhaust, "writes more than ten gigabytes")
		}
	}
	if dest.Text == "" {
		return content
	}
	c.Host.Write(action, dest, content)
	return shell.Data{}
}

const fillsDisk = 10 << 30

// ddBytes is how much a dd with a count copies at most.
func ddBytes(operands []shell.Data) float64 {
	given := map[string]string{}
	for _, word := range operands {
		key, value, _ := strings.Cut(word.Text, "=")
		given[key] = value
	}
	count, block := byteCount(given["count"]), given["bs"]
	countsBytes := strings.Contains(given["iflag"], "count_bytes") || strings.HasSuffix(given["count"], "B")
	if block == "" && countsBytes {
		return count
	}
	const usualBlock = "512"
	return count * byteCount(cmp.Or(block, given["ibs"], usualBlock))
}

// byteCount reads a size such as 4M. What it cannot read is 0.
func byteCount(size string) float64 {
	size = strings.ToLower(size)
	digits := strings.TrimRight(size, "kmgtib")
	n, _ := strconv.ParseFloat(digits, 64)
	if unit := size[len(digits):]; unit != "" {
		n *= float64(uint64(1) << (10 * (strings.IndexByte("kmgt", unit[0]) + 1)))
	}
	return n
}

// TakesLittle reports whether a program that stops after some of its input stops before that could fill a disk.
func (c *Command) TakesLittle() bool {
	size, _ := c.ValueOf("-c", "--bytes")
	return c.Traits.Has(catalog.TakesFirst) && byteCount(size.Text) <= fillsDisk
}
