package grammar

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// items splits a stream into the arguments that xargs would make of it.
func items(input shell.Data, wholeLines bool) []shell.Data {
	var words []shell.Data
	if strings.ContainsAny(input.Text, `'"\`) {
		// xargs reads quotes itself, unless told otherwise, so the words are kept both ways.
		input.Text += "\n" + text.Without(input.Text, `'"\`)
	}
	separators := "\n\x00 \t"
	if wholeLines {
		separators = "\n\x00"
	}
	for text := range strings.FieldsFuncSeq(input.Text, func(r rune) bool {
		return strings.ContainsRune(separators, r)
	}) {
		word := input
		word.Text, word.Is, word.File = text, word.Is&shell.Listed, ""
		if len(words) == 0 || words[len(words)-1] != word {
			words = append(words, word)
		}
	}
	return words
}

// substitute puts an item in the place of a marker such as {}.
func substitute(words []shell.Data, marker string, item shell.Data) []shell.Data {
	filled := slices.Clone(words)
	for i, word := range filled {
		if pieces := strings.Split(word.Text, marker); len(pieces) > 1 {
			parts := []shell.Data{word.Derive(pieces[0])}
			for _, piece := range pieces[1:] {
				parts = append(parts, item, shell.Text(piece))
			}
			filled[i] = shell.Join(parts, "")
		}
	}
	return filled
}

// forEachItem runs a command with the items at its end, or once for each in the place of a marker.
func (c *Command) forEachItem(words, all []shell.Data, marker string, run func([]shell.Data) shell.Data) shell.Data {
	if marker == "" || len(all) == 0 {
		return run(slices.Concat(words, all))
	}
	if len(all) > maxSpelledItems {
		item := shell.Join(all, "").Derive(effect.Hole)
		item.Listing, item.Is = &shell.Lines{Items: shell.Texts(all)}, shell.Listed
		all = []shell.Data{item}
	}
	outputs := make([]shell.Data, len(all))
	for i, item := range all {
		outputs[i] = run(substitute(words, marker, item))
	}
	return shell.Join(outputs, "")
}

func (c *Command) listInput() shell.Data {
	if file, ok := c.ValueOf("-a", "--arg-file"); ok {
		return c.Host.Read(effect.Read, file)
	}
	if !c.Piped {
		return shell.Unknown()
	}
	return c.Stdin
}

func (c *Command) xargs() shell.Data {
	words, input := c.Wrapped(), c.listInput()
	if len(words) == 0 {
		words = []shell.Data{shell.Text("echo")}
	}
	marker, replaces := c.ValueOf("-I", "-J", "-i", "--replace")
	if replaces && marker.Text == "" {
		marker.Text = "{}"
	}
	if delimiter, ok := c.ValueOf("-d", "--delimiter"); ok && delimiter.Text != "" {
		input.Text = strings.ReplaceAll(input.Text, shell.Unescape(delimiter.Text), "\n")
	}
	all := items(input, replaces || c.Has("-0", "--null", "-d", "--delimiter"))
	if words[0].Text == "kill" && ProcessOf(input) != input.Text {
		// The words of a file of process ids stand for that file.
		all = []shell.Data{input}
	}
	return c.forEachItem(words, all, marker.Text, func(words []shell.Data) shell.Data {
		return c.Host.RunRepeatedly(c.Invocation, words)
	})
}

// parallel joins its words into a command line, with each item quoted in the place of {} or at the end.
func (c *Command) parallel() shell.Data {
	words, all := c.Wrapped(), items(c.listInput(), true)
	startsItems := func(word shell.Data) bool { return strings.HasPrefix(word.Text, ":::") }
	spellsItems := func(word shell.Data) bool { return word.Text == ":::" }
	if at := slices.IndexFunc(words, startsItems); at >= 0 {
		all = []shell.Data{shell.Unknown()}
		if spellsItems(words[at]) {
			all = slices.DeleteFunc(slices.Clone(words[at:]), spellsItems)
		}
		words = words[:at]
	}
	line := shell.Join(words, " ")
	switch {
	case len(words) == 0:
		return c.runLine(c.Invocation, shell.Join(all, "\n"), nil)
	case strings.Contains(strings.ReplaceAll(line.Text, "{}", ""), "{"):
		c.Report(effect.Obscured, "uses a replacement string that is not followed")
	case !strings.Contains(line.Text, "{}"):
		line.Text += " {}"
	}
	line.Text = `for item in "$@"; do ` + strings.ReplaceAll(line.Text, "{}", `"$item"`) + "\ndone"
	return c.runLine(c.Invocation, line, all)
}

// maxSpelledItems is how many items are put into a command one by one. More are judged as a listing.
const maxSpelledItems = 32
