package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"fairlead/internal/config"
	"fairlead/internal/store/snapshot"
	"fairlead/internal/text"
	"fairlead/internal/workspace/disk"
	"fairlead/internal/workspace/xdg"
)

type undoFlags struct {
	force, dryRun, diff, all bool
}

func newUndoCommand() *cobra.Command {
	var flags undoFlags
	cmd := &cobra.Command{
		Use:   "undo [ID [PATH...]]",
		Short: "List snapshots, or bring back the work in one",
		Long: `fairlead keeps your unsaved work before each turn, and before each call that could lose it.
With no ID, undo lists those snapshots. With one, it puts back what that call changed, byte for
byte, with modes, symlinks and what was staged. A turn's or a conversation's first snapshot puts
back all the unsaved work as it was then. "last" is the latest call that changed something.

A file that holds newer work is left alone, and the exit status is then 1.
Every restore takes a snapshot first, so it can be undone too.`,
		Example: `  fairlead undo
  fairlead undo last
  fairlead undo 3fa9c2d1 --diff
  fairlead undo 3fa9c2d1 src/app.py --force`,
		RunE: func(cmd *cobra.Command, args []string) error {
			store, err := openSnapshots()
			switch {
			case err != nil:
				return err
			case len(args) > 0:
				return restoreSnapshot(cmd, store, args, flags)
			case flags.force || flags.diff:
				return errors.New("--force and --diff need the id of a snapshot; `fairlead undo` lists them")
			default:
				return listSnapshots(cmd.Context(), cmd.OutOrStdout(), store, flags.all)
			}
		},
	}
	cmd.Flags().BoolVar(&flags.force, "force", false, "overwrite newer work too")
	cmd.Flags().BoolVarP(&flags.dryRun, "dry-run", "n", false, "show each file and what would happen to it")
	cmd.Flags().BoolVar(&flags.diff, "diff", false, "show how each file would change, and change nothing")
	cmd.Flags().BoolVar(&flags.all, "all", false, "restore all that the snapshot holds, or list repeated snapshots too")
	return cmd
}

func openSnapshots() (*snapshot.Store, error) {
	machine := disk.New()
	stateDir := xdg.StateDir(machine)
	if stateDir == "" {
		return nil, errors.New("there is no state folder, because neither HOME nor XDG_STATE_HOME is set")
	}
	return snapshot.Open(stateDir, config.Load(machine, config.Options{StartDir: realWorkingDir()}).Snapshots), nil
}

func restoreSnapshot(cmd *cobra.Command, store *snapshot.Store, args []string, flags undoFlags) error {
	ctx, out, dir := cmd.Context(), cmd.OutOrStdout(), realWorkingDir()
	scope := snapshot.Scope{All: flags.all}
	for _, arg := range args[1:] {
		if !filepath.IsAbs(arg) {
			arg = filepath.Join(dir, arg)
		}
		scope.Paths = append(scope.Paths, filepath.ToSlash(filepath.Clean(arg)))
	}
	var chosen *snapshot.Snapshot
	var err error
	if args[0] == "last" {
		chosen, err = store.Last(ctx, dir, scope.Paths)
	} else if chosen, err = store.Find(args[0]); err == nil {
		scope.All = scope.All || chosen.IsStart()
	}
	if err != nil {
		return err
	}
	steps, err := store.Compare(ctx, chosen, scope)
	if err != nil {
		return err
	}
	summary, _ := store.Summarize(chosen)
	defer printShortfall(out, &summary)
	switch {
	case flags.diff:
		return printRestoreDiff(ctx, out, store, steps, flags.force)
	case flags.dryRun:
		printRestoreSteps(out, steps, func(step *snapshot.Step) bool { return !step.Mode.IsDir() || isNewer(step) })
		return nil
	}

	newer := printRestoreSteps(out, steps, isNewer)
	restored, err := store.Restore(ctx, chosen, steps, flags.force)
	printRestored(out, chosen, restored, err == nil && newer == 0)
	if newer == 0 || flags.force {
		return err
	}
	fmt.Fprintf(out, "Left %s alone because of newer work. To overwrite it, add --force.\n", text.Count(newer, "path"))
	if err != nil {
		return err
	}
	return exitStatus(exitFailed)
}

func isNewer(step *snapshot.Step) bool { return step.Status == snapshot.Newer }

// printRestoreSteps names the steps that picks chooses, and counts them.
func printRestoreSteps(out io.Writer, steps []snapshot.Step, picks func(*snapshot.Step) bool) (count int) {
	for i := range steps {
		if step := &steps[i]; picks(step) {
			status := step.Status.String()
			if step.Absent && step.Status == snapshot.Lost {
				status = "remove"
			}
			fmt.Fprintf(out, "%-6s  %s\n", status, text.Neutral(step.Label()))
			count++
		}
	}
	return count
}

func printRestored(out io.Writer, from *snapshot.Snapshot, restored snapshot.Restored, isWhole bool) {
	if len(restored.Steps) == 0 && isWhole {
		fmt.Fprintf(out, "Nothing to restore: all is as it is in snapshot %s.\n", from.ID)
		return
	}
	files, removed := map[string]bool{}, 0
	var others []string
	for _, step := range restored.Steps {
		switch {
		case step.Kind == snapshot.Tree:
			others = append(others, "the working tree "+text.Neutral(step.Path))
		case step.Mode.IsDir():
		case step.Absent && step.Kind != snapshot.Staged:
			removed++
		case step.Kind == snapshot.Ref || step.Kind == snapshot.Stash:
			others = append(others, text.Neutral(step.Label()))
		default:
			files[step.Path] = true
		}
	}
	if len(files) > 0 || len(others) == 0 {
		others = append(others, text.Count(len(files), "file"))
	}
	what := strings.Join(others, ", ")
	fmt.Fprintf(out, "Restored %s from snapshot %s, taken before %s.\n", what, from.ID, occasionOf(from))
	if removed > 0 {
		fmt.Fprintf(out, "Took away %s that had not been there.\n", text.Count(removed, "item"))
	}
	if restored.Before != nil {
		fmt.Fprintf(out, "To undo this restore: `%s`.\n", restored.Before.UndoCommand())
	}
}

// printShortfall names what a snapshot does not hold.
func printShortfall(out io.Writer, s *snapshot.Summary) {
	for _, e := range s.LeftOut {
		what := text.Neutral(e.Path)
		if e.Mode.IsDir() {
			what = "some or all of " + what
		}
		fmt.Fprintf(out, "The snapshot has no copy of %s: %s.\n", what, text.Neutral(e.Name))
	}
	if s.Missing != "" {
		fmt.Fprintf(out, "A part of the snapshot is missing: %s.\n", text.Neutral(s.Missing))
	} else if s.Incomplete {
		fmt.Fprintln(out, "The command may have lost more than this snapshot holds.")
	}
}
