package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"fairlead/internal/store/conversation"
	"fairlead/internal/text"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace/disk"
)

func newStatusCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "status",
		Short: "Show which conversations are locked, and by what",
		Long: `A conversation is locked once it has read outside content, such as a web page or an issue.
From then on its outward actions need your approval, while local work goes on as before.`,
		Example: `  fairlead status
  fairlead status --json`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			locked, err := lockedConversations()
			if err != nil {
				return err
			}
			_, err = io.WriteString(command.OutOrStdout(), formatLocks(locked, asJSON))
			return err
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print one JSON object for each lock")
	return command
}

// lockedConversations lists them with the latest last, nearest the prompt.
func lockedConversations() ([]*conversation.Conversation, error) {
	locked, err := conversation.NewStore(disk.New()).Locked()
	if err != nil {
		return nil, fmt.Errorf("reading the locks: %w", err)
	}
	slices.SortFunc(locked, func(a, b *conversation.Conversation) int { return a.Causes()[0].At.Compare(b.Causes()[0].At) })
	return locked, nil
}

func formatLocks(locked []*conversation.Conversation, asJSON bool) string {
	var out strings.Builder
	for _, c := range locked {
		if asJSON {
			out.Write(lockJSON(c))
		} else {
			out.WriteString(describeLock(c) + "\n")
		}
	}
	switch {
	case asJSON:
		return out.String()
	case len(locked) == 0:
		return "No conversation is locked.\n"
	default:
		return out.String() + "To clear one: fairlead unlock " + locked[len(locked)-1].ShortID() + "\n"
	}
}

func describeLock(c *conversation.Conversation) string {
	var out strings.Builder
	out.WriteString(c.ShortID() + "  locked")
	if c.Host != "" {
		out.WriteString(text.Neutral("  " + c.Host + " conversation " + c.ID + " in " + c.Dir))
	}
	for _, source := range c.Causes() {
		fmt.Fprintf(&out, "\n    %s (%s): %s",
			source.At.Local().Format(time.DateTime), text.Ago(time.Since(source.At)), text.Neutral(source.What))
	}
	return out.String() + "\n"
}

func lockJSON(c *conversation.Conversation) []byte {
	var w wire.Writer
	w.String("id", c.ShortID())
	w.String("host", c.Host)
	w.String("conversation", c.ID)
	w.String("cwd", c.Dir)
	causes := c.Causes()
	w.Objects("sources", len(causes), func(i int) {
		w.String("time", causes[i].At.UTC().Format(time.RFC3339))
		w.String("what", causes[i].What)
	})
	return w.Line()
}
