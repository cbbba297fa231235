package hook

import (
	"fmt"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"
)

// A hook that runs past the host's 30 s lets the call through, so the slow steps end by a time counted from its start.
const (
	reviewEndsBy    = 21 * time.Second
	snapshotEndsBy  = 24 * time.Second
	longestSnapshot = 8 * time.Second
	// Deadline is when the process is ended, whatever it waits for.
	Deadline = 27 * time.Second
)

// Hosts take this exit status, with text on stderr, for a denial.
const blocks = 2

// Serve answers the event on this process's standard input, and returns the exit status.
func (h *Hook) Serve() int {
	var nothingWaits atomic.Bool
	time.AfterFunc(Deadline, func() { giveUp(nothingWaits.Load()) })
	answer, refusal := h.answer(os.Stdin, func() { nothingWaits.Store(true) })
	if len(answer) == 0 {
		return 0
	}
	// Death by this signal is no denial.
	signal.Ignore(syscall.SIGPIPE)
	if _, err := os.Stdout.Write(answer); err != nil {
		fmt.Fprintln(os.Stderr, "fairlead: cannot write the answer:", err)
		return blocks
	}
	if refusal != "" {
		fmt.Fprintln(os.Stderr, refusal)
		return blocks
	}
	return 0
}

// giveUp ends a hook that is stuck, as on a dead network mount, before the host
// does so and runs the call. It blocks, because the verdict might have been deny.
func giveUp(nothingWaits bool) {
	fmt.Fprintf(os.Stderr,
		"fairlead: no answer within the limit of %v. Try a shorter command, or run `fairlead doctor`.\n", Deadline)
	if nothingWaits {
		os.Exit(0)
	}
	os.Exit(blocks)
}
