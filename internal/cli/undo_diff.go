package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/rogpeppe/go-internal/diff"

	"fairlead/internal/store/snapshot"
	"fairlead/internal/text"
)

// printRestoreDiff shows the change from what is there now to what a restore would leave.
func printRestoreDiff(
	ctx context.Context, out io.Writer, store *snapshot.Store, steps []snapshot.Step, force bool,
) error {
	var failures error
	changes := 0
	for i := range steps {
		step := &steps[i]
		if step.Status == snapshot.Intact {
			continue
		}
		changes++
		label := text.Neutral(step.Label())
		if step.Status == snapshot.Newer && !force {
			fmt.Fprintf(out, "%s holds newer work, and changes only with --force.\n", label)
		}
		now, then, err := store.Sides(ctx, step)
		isText := err == nil && !bytes.Contains(now, []byte{0}) && !bytes.Contains(then, []byte{0})
		switch {
		case err != nil && !errors.Is(err, snapshot.ErrNotComparable):
			failures = errors.Join(failures, fmt.Errorf("%s: %w", label, err))
		case isText && !bytes.Equal(now, then):
			printUnified(out, label, step, now, then)
		default:
			fmt.Fprintf(out, "%s: %s -> %s\n", label, describeVersion(&step.Now), describeVersion(&step.Entry))
		}
	}
	if changes == 0 {
		fmt.Fprintln(out, "Nothing would change.")
	}
	return failures
}

func printUnified(out io.Writer, label string, step *snapshot.Step, now, then []byte) {
	name := func(e *snapshot.Entry) string {
		if e.Absent {
			return "/dev/null"
		}
		return label
	}
	for line := range strings.Lines(string(diff.Diff(name(&step.Now), now, name(&step.Entry), then))) {
		cells := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		for i, cell := range cells {
			cells[i] = text.Neutral(cell)
		}
		fmt.Fprintln(out, strings.Join(cells, "\t"))
	}
}

func describeVersion(e *snapshot.Entry) string {
	const shortID = 12
	switch {
	case e.Absent:
		return "nothing"
	case e.Kind != snapshot.File:
		return e.Object[:min(len(e.Object), shortID)]
	case e.Link != "":
		return "a symlink to " + text.Neutral(e.Link)
	case e.Mode.IsDir():
		return fmt.Sprintf("a folder, mode %o", e.Mode.Perm())
	default:
		return fmt.Sprintf("%s, mode %o", snapshot.FormatBytes(e.Size), e.Mode.Perm())
	}
}
