package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"fairlead/internal/analyze/place"
	"fairlead/internal/cli/recap"
	"fairlead/internal/cli/report"
	"fairlead/internal/config"
	"fairlead/internal/store/audit"
	"fairlead/internal/store/conversation"
	"fairlead/internal/store/snapshot"
	"fairlead/internal/text"
	"fairlead/internal/workspace/disk"
	"fairlead/internal/workspace/xdg"
)

type reportFlags struct {
	since, configFile string
	json, markdown    bool
}

func newReportCommand() *cobra.Command {
	var flags reportFlags
	command := &cobra.Command{
		Use:   "report [ID]",
		Short: "Say what happened in a conversation, and how to undo it",
		Long: `Say on one screen what happened in a conversation: what was lost or is waiting, the files and
commits, what it did and read outside, what was refused, and the command that undoes each.

With no ID it is this project's latest. An ID is the short one that prompts show, or the agent's own.`,
		Example: `  fairlead report
  fairlead report --since 12h
  fairlead report 3fa9c2d1 --markdown`,
		Args: cobra.MaximumNArgs(1),
		RunE: flags.show,
	}
	set := command.Flags()
	set.StringVar(&flags.since, "since", "",
		"a line on each conversation of the last `AGE`, such as 12h or 7d, or from a date")
	set.BoolVar(&flags.json, "json", false, "print one JSON object for each conversation")
	set.BoolVar(&flags.markdown, "markdown", false, "print all of it as Markdown, for a pull request")
	set.StringVar(&flags.configFile, "config", "", "the hook's --config `FILE`, if that moves the log")
	command.MarkFlagsMutuallyExclusive("json", "markdown")
	return command
}

func (f *reportFlags) show(command *cobra.Command, args []string) error {
	ws, dir := disk.New(), realWorkingDir()
	cfg := config.Load(ws, config.Options{StartDir: dir, ConfigFile: f.configFile})
	sources := recap.Sources{
		Index: recap.NewIndex(ws, audit.Open(ws, cfg.Log)), Workspace: ws, Dir: dir,
		Checkpoints: snapshot.Open(xdg.StateDir(ws), cfg.Snapshots), CheckpointsOff: cfg.Snapshots.Disabled,
	}
	project := cmp.Or(place.ProjectRoot(ws, dir), dir)
	chosen, err := f.choose(sources.Index, args, project)
	if err != nil {
		return err
	}
	if len(chosen) == 0 {
		message := "No conversation has made a call in " + text.Neutral(project) +
			". `fairlead report --since 7d` lists those of all projects."
		if f.since != "" {
			message = "No conversation has made a call in that time."
		}
		fmt.Fprintln(command.ErrOrStderr(), message)
		return nil
	}
	recaps, err := sources.Gather(command.Context(), chosen)
	if err != nil {
		return err
	}
	return f.print(command.OutOrStdout(), screenOf(command, ws.Home()), recaps)
}

func (f *reportFlags) choose(index *recap.Index, args []string, project string) ([]*conversation.Conversation, error) {
	var one *conversation.Conversation
	since, err := parseSince(f.since, time.Now())
	switch {
	case err != nil:
	case f.since != "" && len(args) > 0:
		err = errors.New("give an ID or --since, not both")
	case f.since != "":
		return index.Since(since)
	case len(args) > 0:
		one, err = index.Find(args[0])
	default:
		one, err = index.Latest(project)
	}
	if one == nil {
		return nil, err
	}
	return []*conversation.Conversation{one}, err
}

func (f *reportFlags) print(out io.Writer, screen recap.Screen, recaps []*recap.Recap) (err error) {
	switch {
	case f.json:
		for _, one := range recaps {
			err = cmp.Or(err, report.WriteJSON(out, one))
		}
	case f.markdown && f.since != "":
		_, err = io.WriteString(out, recap.MarkdownLines(recaps))
	case f.markdown:
		_, err = io.WriteString(out, recap.Markdown(recaps[0], screen.Home))
	case f.since != "":
		_, err = io.WriteString(out, screen.Lines(recaps))
	default:
		_, err = io.WriteString(out, screen.Text(recaps[0]))
	}
	return err
}

// screenOf is the terminal's size, within what reads well, with a line to spare for the next prompt.
func screenOf(command *cobra.Command, home string) recap.Screen {
	screen := recap.Screen{Style: outputStyle(command), Width: 80, Height: 38, Home: home}
	if file, ok := command.OutOrStdout().(*os.File); ok {
		if width, height, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
			screen.Width, screen.Height = min(max(width, 60), 120), min(max(height-1, 23), 60)
		}
	}
	return screen
}
