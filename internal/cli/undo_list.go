package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"text/tabwriter"
	"time"

	"fairlead/internal/store/snapshot"
	"fairlead/internal/text"
)

func listSnapshots(ctx context.Context, out io.Writer, store *snapshot.Store, all bool) error {
	expireErr := store.Expire(ctx)
	snapshots, err := store.List(all)
	if len(snapshots) == 0 {
		fmt.Fprintln(out, "There are no snapshots.")
		return errors.Join(expireErr, err)
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ID\tTAKEN\tFILES\tSIZE\tBEFORE\tIN\tTHEN")
	for _, s := range snapshots {
		fmt.Fprintf(table, "%s\t%s\t%d\t%s\t%s\t%s\t%s\n", s.ID, s.Time.Local().Format(time.DateTime), s.Files,
			snapshot.FormatBytes(s.Bytes), occasionOf(s.Snapshot), text.Neutral(s.Dir), outcomeOf(s.Snapshot))
	}
	fmt.Fprintln(table, "\nRestore one with `fairlead undo ID`. Add --diff to see what that would change.")
	return errors.Join(table.Flush(), expireErr, err)
}

// occasionOf completes "taken before".
func occasionOf(s *snapshot.Snapshot) string {
	const commandWidth = 60
	if s.Occasion == snapshot.BeforeTurn {
		return "a turn"
	}
	return "`" + text.Line(s.Command, commandWidth) + "`"
}

func outcomeOf(s *snapshot.Snapshot) string {
	switch {
	case s.Lost:
		return "work was lost"
	case s.Changed:
		return "changed"
	case s.Background:
		return "ran in the background"
	case !s.Ran.IsZero():
		return "unchanged"
	case s.CallID != "":
		return "not seen to run"
	default:
		return "-"
	}
}
