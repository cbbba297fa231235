// Package early answers `fairlead hook HOST` before the rest of the program has started.
//
// Go initialises a package as soon as its imports are ready. The hook imports
// neither the Markdown parser, nor the HTTP and TLS stack, nor the command tree,
// so answering from init and exiting skips all of theirs: about a seventh of a
// call. Only an event that the judge may review is left for main.
package early

import (
	"fmt"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"

	"fairlead/internal/hook"
	"fairlead/internal/host/all"
	"fairlead/internal/workspace/disk"
)

// Hosts take this status, with text on stderr, for a denial.
const blocks = 2

// Deferred is the event that was read but needs the judge, or nil.
var Deferred *hook.Pending

func init() {
	h, ok := parse(os.Args[1:])
	if !ok {
		return
	}
	if Deferred = Read(h); !Deferred.NeedsReviewer() {
		os.Exit(Answer(Deferred, nil))
	}
}

// parse takes only the forms that install writes. The command tree handles the others, and reports mistakes.
func parse(args []string) (h *hook.Hook, ok bool) {
	if len(args) < 2 || args[0] != "hook" {
		return nil, false
	}
	h = &hook.Hook{Host: all.Find(args[1])}
	for args = args[2:]; len(args) >= 2; args = args[2:] {
		switch args[0] {
		case "--config":
			h.ConfigFile = args[1]
		case "--event":
			h.EventName = args[1]
		default:
			return nil, false
		}
	}
	return h, h.Host != nil && len(args) == 0
}

// Read reads the event on standard input, for this machine.
func Read(h *hook.Hook) *hook.Pending {
	h.Workspace = disk.New()
	time.AfterFunc(hook.Deadline, giveUp)
	event := h.Read(os.Stdin)
	nothingToBlock.Store(!event.WantsVerdict())
	return event
}

// nothingToBlock says that the event is known not to be a tool call that waits.
var nothingToBlock atomic.Bool

// giveUp ends a hook that is stuck, as on a dead network mount, before the host
// does so and runs the call. It blocks, because the verdict might have been deny.
func giveUp() {
	fmt.Fprintf(os.Stderr, "fairlead: no answer within the limit of %v. Try a shorter command, or run `fairlead doctor`.\n", hook.Deadline)
	if nothingToBlock.Load() {
		os.Exit(0)
	}
	os.Exit(blocks)
}

// Answer writes an event's answer, and returns the exit status.
func Answer(event *hook.Pending, reviewer hook.Reviewer) int {
	if answer := event.Answer(reviewer); len(answer) > 0 {
		// Death by this signal is no denial.
		signal.Ignore(syscall.SIGPIPE)
		if _, err := os.Stdout.Write(answer); err != nil {
			fmt.Fprintln(os.Stderr, "fairlead: cannot write the answer:", err)
			return blocks
		}
	}
	return 0
}
