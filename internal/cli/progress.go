package cli

import (
	"fmt"
	"io"
	"sync"
	"time"
)

// progress says how far a long run has come, and nothing about a short one. It is safe for concurrent use.
type progress struct {
	out      io.Writer
	terminal bool

	mu    sync.Mutex
	next  time.Time
	drawn bool
}

func newProgress(out io.Writer) *progress {
	return &progress{out: out, terminal: writesToTerminal(out), next: time.Now().Add(time.Second)}
}

func (p *progress) show(doing string, done, total int) {
	const redraw, newLine = 100 * time.Millisecond, 5 * time.Second
	p.mu.Lock()
	defer p.mu.Unlock()
	switch now := time.Now(); {
	case now.Before(p.next):
	case p.terminal:
		fmt.Fprintf(p.out, "\r\x1b[K%s: %d of %d", doing, done, total)
		p.next, p.drawn = now.Add(redraw), true
	default:
		fmt.Fprintf(p.out, "%s: %d of %d\n", doing, done, total)
		p.next = now.Add(newLine)
	}
}

func (p *progress) end() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.drawn {
		fmt.Fprint(p.out, "\r\x1b[K")
		p.drawn = false
	}
}
