package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"fairlead/internal/guard"
	"fairlead/internal/store/snapshot"
	"fairlead/internal/text"
	"fairlead/internal/workspace/disk"
	"fairlead/internal/workspace/xdg"
)

func init() { subcommands = append(subcommands, newUndoCommand) }

type undoFlags struct {
	force, dryRun bool
}

func newUndoCommand() *cobra.Command {
	var flags undoFlags
	cmd := &cobra.Command{
		Use:   "undo [ID [PATH...]]",
		Short: "List snapshots, or restore the files in one",
		Long: `Before it asks about a command that would lose files, fairlead copies them into a snapshot.
With no ID, undo lists the snapshots. With one, or with "last", it puts the files back byte for
byte, with their modes and symlinks. Paths narrow it to some of them.

A file that holds newer work is left alone, and the exit status is then 1.`,
		Example: `  fairlead undo
  fairlead undo last
  fairlead undo 3fa9c2d1 --dry-run
  fairlead undo 3fa9c2d1 src/app.py --force`,
		RunE: func(cmd *cobra.Command, args []string) error {
			store, err := openSnapshots()
			switch {
			case err != nil:
				return err
			case len(args) > 0:
				return restoreSnapshot(cmd, store, args, flags)
			case flags.force:
				return errors.New("--force needs the id of a snapshot; `fairlead undo` lists them")
			default:
				return listSnapshots(cmd.OutOrStdout(), store)
			}
		},
	}
	cmd.Flags().BoolVar(&flags.force, "force", false, "overwrite newer work, after taking a snapshot of it")
	cmd.Flags().BoolVarP(&flags.dryRun, "dry-run", "n", false, "show each file and what would happen to it")
	return cmd
}

func openSnapshots() (*snapshot.Store, error) {
	machine := disk.New()
	stateDir := xdg.StateDir(machine)
	if stateDir == "" {
		return nil, errors.New("there is no state folder, because neither HOME nor XDG_STATE_HOME is set")
	}
	dir, _ := os.Getwd()
	limits := guard.New(machine, guard.Options{StartDir: filepath.ToSlash(dir)}).Config.Snapshots
	return snapshot.Open(stateDir, limits), nil
}

func listSnapshots(out io.Writer, store *snapshot.Store) error {
	const commandWidth = 60
	expireErr := store.Expire()
	snapshots, err := store.List()
	if len(snapshots) == 0 {
		fmt.Fprintln(out, "There are no snapshots.")
		return errors.Join(expireErr, err)
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ID\tTAKEN\tFILES\tSIZE\tBEFORE\tIN")
	for _, s := range snapshots {
		files, size := s.Size()
		fmt.Fprintf(table, "%s\t%s\t%d\t%s\t%s\t%s\n", s.ID, s.Time.Local().Format(time.DateTime), files,
			snapshot.FormatBytes(size), text.Line(s.Command, commandWidth), text.Neutral(string(s.Dir)))
	}
	fmt.Fprintln(table, "\nRestore one with `fairlead undo ID`.")
	return errors.Join(table.Flush(), expireErr, err)
}

func restoreSnapshot(cmd *cobra.Command, store *snapshot.Store, args []string, flags undoFlags) error {
	chosen, err := store.Find(args[0])
	if err != nil {
		return err
	}
	paths, err := pathsInSnapshot(chosen, args[1:])
	if err != nil {
		return err
	}
	out, steps := cmd.OutOrStdout(), chosen.Compare(cmd.Context(), paths)
	newer := printRestoreSteps(out, steps, flags)
	if flags.dryRun {
		return nil
	}
	restored, err := store.Restore(cmd.Context(), chosen, steps, flags.force)
	fmt.Fprintf(out, "Restored %s from snapshot %s.\n", text.Count(restored.Files, "file"), chosen.ID)
	if restored.Displaced != nil {
		fmt.Fprintf(out, "What they replaced is in snapshot %s.\n", restored.Displaced.ID)
	}
	if chosen.Incomplete {
		fmt.Fprintln(out, "The command may have lost more than this snapshot holds.")
	}
	if newer == 0 || flags.force {
		return err
	}
	fmt.Fprintf(out, "Left %s alone because of newer work. To overwrite it, add --force.\n", text.Count(newer, "path"))
	if err != nil {
		return err
	}
	return exitStatus(exitFailed)
}

// pathsInSnapshot spells each path as the snapshot does, with the symlinks in the working directory resolved.
func pathsInSnapshot(chosen *snapshot.Snapshot, args []string) ([]string, error) {
	dir, _ := os.Getwd()
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		dir = resolved
	}
	paths := make([]string, len(args))
	for i, arg := range args {
		if paths[i] = filepath.ToSlash(filepath.Join(dir, arg)); filepath.IsAbs(arg) {
			paths[i] = filepath.ToSlash(filepath.Clean(arg))
		}
		if !chosen.Holds(paths[i]) {
			return nil, fmt.Errorf("snapshot %s does not hold %s; --dry-run lists what it does", chosen.ID, paths[i])
		}
	}
	return paths, nil
}

// printRestoreSteps names every file in a dry run, and otherwise those with newer work, which it counts.
func printRestoreSteps(out io.Writer, steps []snapshot.Step, flags undoFlags) (newer int) {
	for _, step := range steps {
		if step.Status == snapshot.Newer {
			newer++
		} else if !flags.dryRun || step.Mode.IsDir() {
			continue
		}
		fmt.Fprintf(out, "%-6s  %s\n", step.Status, text.Neutral(string(step.Path)))
	}
	return newer
}
