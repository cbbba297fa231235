package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fairlead/internal/store/conversation"
)

func newUnlockCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "unlock ID",
		Short: "Clear a conversation's lock",
		Long: `Clear the lock on one conversation. ID is the short id from the hook's reason or from
"fairlead status", or the agent's own id for the conversation.

What the conversation read is still in its context, so unlock it only if you trust that.
You confirm on the terminal itself: neither a flag nor a pipe can answer for you.`,
		Example: "  fairlead unlock 3fa85f64",
		Args:    cobra.ExactArgs(1),
		RunE:    func(command *cobra.Command, args []string) error { return unlock(command.OutOrStdout(), args[0]) },
	}
}

func unlock(out io.Writer, id string) error {
	c, err := findLock(id)
	if err != nil {
		return err
	}
	shown := c.Causes()
	agreed, err := askOnTerminal(describeLock(c) + "Let this conversation act outside without asking? [y/N] ")
	if err != nil {
		return fmt.Errorf("unlock needs a terminal to confirm on, so run it in your own: %w", err)
	}
	if !agreed {
		fmt.Fprintln(out, "Left locked.")
		return exitStatus(exitFailed)
	}
	unchanged := true
	err = c.Change(func(r *conversation.Record) bool {
		if unchanged = len(r.Causes()) <= len(shown); unchanged {
			r.Unlock()
		}
		return true
	})
	switch {
	case err != nil:
		return fmt.Errorf("unlocking %s: %w", c.ShortID(), err)
	case !unchanged:
		return errors.New("the conversation read more while you were deciding, so it stays locked: run unlock again")
	}
	_, err = fmt.Fprintf(out, "Unlocked %s.\n", c.ShortID())
	return err
}

func findLock(id string) (*conversation.Conversation, error) {
	const shortestPrefix = 4
	locked, err := lockedConversations()
	if err != nil {
		return nil, err
	}
	locked = slices.DeleteFunc(locked, func(c *conversation.Conversation) bool {
		byID := id != "" && c.ID == id
		byPrefix := len(id) >= shortestPrefix && strings.HasPrefix(c.Key, strings.ToLower(id))
		return !byID && !byPrefix
	})
	switch len(locked) {
	case 0:
		return nil, fmt.Errorf("no locked conversation has the id %q: see `fairlead status`", id)
	case 1:
		return locked[0], nil
	default:
		return nil, fmt.Errorf("%q fits %d locked conversations: use an id from `fairlead status`", id, len(locked))
	}
}

// askOnTerminal goes around standard input, which whoever started the process controls.
func askOnTerminal(question string) (bool, error) {
	keyboard, screen := "/dev/tty", "/dev/tty"
	if runtime.GOOS == "windows" {
		keyboard, screen = "CONIN$", "CONOUT$"
	}
	in, err := os.Open(keyboard)
	if err != nil {
		return false, err
	}
	defer func() { _ = in.Close() }()
	out, err := os.OpenFile(screen, os.O_WRONLY, 0)
	if err != nil {
		return false, err
	}
	_, err = out.WriteString(question)
	if err = errors.Join(err, out.Close()); err != nil {
		return false, err
	}
	// The end of input is a no.
	answer, _ := readAnswer(in)
	return isYes(answer), nil
}
