package analyze

import "sync"

// commandBlock is room for the first commands of a call. They are the largest thing that
// the analysis allocates, so a stream of calls takes turns with the same few blocks.
type commandBlock struct {
	commands [16]command
	used     int
}

var commandBlocks = sync.Pool{New: func() any { return &commandBlock{} }}

func borrowCommandBlock() *commandBlock {
	block, _ := commandBlocks.Get().(*commandBlock)
	return block
}

// next returns a zero command. The block may be nil.
func (b *commandBlock) next() *command {
	if b == nil || b.used == len(b.commands) {
		return &command{}
	}
	b.used++
	return &b.commands[b.used-1]
}

// giveBack must wait for the end of the call: a listing refers to its command for as long as a variable holds it.
func (b *commandBlock) giveBack() {
	clear(b.commands[:b.used])
	b.used = 0
	commandBlocks.Put(b)
}
