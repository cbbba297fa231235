package scan

import "strings"

// maxContext bounds the bytes of one block that are read for the sake of a command near it.
const maxContext = 4 << 10

// outline is a document as a list of blocks. The first is empty, and stands for no block.
type outline struct {
	source string
	blocks []outlined
}

// outlined is a paragraph, a heading or a code block.
type outlined struct {
	start int
	// level is that of a heading, or 0.
	level int
	// under numbers the heading that it stands under.
	under  int
	isCode bool
	// showsFile says that it holds a file's content rather than commands to type.
	showsFile bool
}

// add appends a block and returns its number.
func (o *outline) add(block outlined) int {
	last := len(o.blocks) - 1
	block.start = max(block.start, o.blocks[last].start)
	if block.under = last; o.blocks[last].level == 0 {
		block.under = o.blocks[last].under
	}
	for block.level > 0 && o.blocks[block.under].level >= block.level {
		block.under = o.blocks[block.under].under
	}
	o.blocks = append(o.blocks, block)
	return last + 1
}

func (o *outline) text(block int) string {
	start, end := o.blocks[block].start, len(o.source)
	if block+1 < len(o.blocks) {
		end = o.blocks[block+1].start
	}
	return o.source[start:min(end, start+maxContext)]
}

// around is the prose that may say where a block's commands are run: its headings,
// and the paragraph itself or, for a code block, its comments and the paragraph before it.
func (o *outline) around(block int) string {
	var pieces []string
	if own := o.text(block); o.blocks[block].isCode {
		for line := range strings.Lines(own) {
			_, comment, _ := strings.Cut(line, "#")
			pieces = append(pieces, comment)
		}
		if !o.blocks[block-1].isCode {
			pieces = append(pieces, o.text(block-1))
		}
	} else {
		pieces = append(pieces, own)
	}
	for heading := o.blocks[block].under; heading > 0; heading = o.blocks[heading].under {
		pieces = append(pieces, o.text(heading))
	}
	return strings.Join(pieces, "\n")
}

// shownFiles is the text of the blocks that show a file, each with the paragraph that introduces it.
func (o *outline) shownFiles() string {
	var shown strings.Builder
	for i, block := range o.blocks {
		if block.showsFile {
			shown.WriteString(o.text(i-1) + "\n" + o.text(i) + "\n")
		}
	}
	return shown.String()
}
