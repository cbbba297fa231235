package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fairlead/internal/cli/importer"
	"fairlead/internal/config"
	"fairlead/internal/config/yamledit"
	"fairlead/internal/store/state"
	"fairlead/internal/text"
	"fairlead/internal/workspace"
	"fairlead/internal/workspace/disk"
)

type importFlags struct{ yes, dryRun, user, project bool }

func newImportCommand() *cobra.Command {
	var flags importFlags
	cmd := &cobra.Command{
		Use:   "import [FILE...]",
		Short: "Convert the files of longline, lockbox and other tools",
		Long: `Convert the files of longline, lockbox, better-drinking-bird, command-verify and
Gemini CLI, or take in another fairlead configuration. With no FILE, look for them
in your home and in this project.

It shows what it would add and what it cannot carry over, and then asks. A project's
files go to its .fairlead.yaml and all others to yours. The originals stay as they are.`,
		Example: `  fairlead import
  fairlead import --yes ~/.claude/lockbox.json
  fairlead import --project ../other/.fairlead.yaml`,
		RunE: func(cmd *cobra.Command, args []string) error { return runImport(cmd, args, flags) },
	}
	cmd.Flags().BoolVarP(&flags.yes, "yes", "y", false, "do not ask")
	cmd.Flags().BoolVar(&flags.dryRun, "dry-run", false, "only show the result")
	cmd.Flags().BoolVar(&flags.user, "user", false, "put everything in your own file")
	cmd.Flags().BoolVar(&flags.project, "project", false, "put everything in the project's file")
	cmd.MarkFlagsMutuallyExclusive("user", "project")
	return cmd
}

// An importPlan holds all that would be written.
type importPlan struct {
	ws      workspace.Workspace
	out     io.Writer
	editors []*config.Editor
	goldens []goldenFile
}

type goldenFile struct{ path, content string }

func runImport(cmd *cobra.Command, args []string, flags importFlags) error {
	plan := &importPlan{ws: disk.New(), out: cmd.OutOrStdout()}
	conversions, err := convertFiles(plan.ws, args)
	if err != nil {
		return err
	}
	if len(conversions) == 0 {
		fmt.Fprintln(plan.out, "Found no file of longline, lockbox, better-drinking-bird, command-verify or Gemini CLI. Name one to import it.")
		return nil
	}
	for _, c := range conversions {
		staysWithProject := c.Project && !flags.user
		if err := plan.add(c, flags.project || staysWithProject); err != nil {
			return err
		}
	}
	switch {
	case !plan.changesAnything():
		fmt.Fprintln(plan.out, "There is nothing new to write.")
	case flags.dryRun:
	case flags.yes || answersYes(cmd, "Write this?"):
		return plan.write()
	default:
		fmt.Fprintln(plan.out, "Nothing was written. Pass --yes to import without being asked.")
		return exitStatus(exitFailed)
	}
	return nil
}

func convertFiles(ws workspace.Workspace, args []string) ([]*importer.Conversion, error) {
	dir, err := currentDir()
	if err != nil {
		return nil, err
	}
	var files []string
	for _, arg := range args {
		files = append(files, disk.OS.Join(dir, arg))
	}
	if files == nil {
		files = importer.Find(ws, dir)
	}
	return importer.Convert(ws, dir, files)
}

func (p *importPlan) add(c *importer.Conversion, project bool) error {
	fmt.Fprintf(p.out, "%s (%s)\n", text.Neutral(c.File), c.Format)
	var err error
	switch {
	case c.Settings != nil:
		err = p.addSettings(c, project)
	case c.Tests != nil:
		err = p.addTests(c)
	default:
		fmt.Fprintln(p.out, "  has nothing to carry over.")
	}
	for _, note := range c.Notes {
		fmt.Fprintln(p.out, "  Note:", text.Neutral(note))
	}
	for _, lost := range c.Lost {
		fmt.Fprintln(p.out, "  Not carried over:", text.Neutral(lost))
	}
	fmt.Fprintln(p.out)
	return err
}

func (p *importPlan) show(verb, file, content string) {
	fmt.Fprintf(p.out, "  %s %s:\n", verb, text.Neutral(file))
	for line := range strings.Lines(text.NeutralLines(content)) {
		fmt.Fprint(p.out, "    ", line)
	}
}

func (p *importPlan) addSettings(c *importer.Conversion, project bool) error {
	editor, err := p.editor(project)
	if err != nil {
		return err
	}
	content, err := yamledit.Render(c.Settings)
	p.show("adds to", editor.Path, content)
	editor.Merge(c.Settings)
	return errors.Join(err, editor.Err())
}

func (p *importPlan) editor(project bool) (*config.Editor, error) {
	opened, err := openConfig(p.ws, project)
	if err != nil {
		return nil, err
	}
	for _, editor := range p.editors {
		if editor.Path == opened.Path {
			return editor, nil
		}
	}
	p.editors = append(p.editors, opened)
	return opened, nil
}

func (p *importPlan) addTests(c *importer.Conversion) error {
	file := strings.TrimSuffix(c.File, filepath.Ext(c.File)) + ".fairlead.yaml"
	content, err := yamledit.Render(c.Tests)
	p.show("becomes", file, content)
	if _, statErr := os.Lstat(file); errors.Is(statErr, fs.ErrNotExist) {
		p.goldens = append(p.goldens, goldenFile{file, content})
	} else if held, _ := config.ReadSource(p.ws, file); held != content {
		return fmt.Errorf("%s exists already; move it away first", file)
	}
	return err
}

func (p *importPlan) changesAnything() bool {
	return len(p.goldens) > 0 || slices.ContainsFunc(p.editors, (*config.Editor).Changed)
}

func (p *importPlan) write() error {
	for _, editor := range p.editors {
		if !editor.Changed() {
			continue
		}
		if err := saveConfig(p.out, editor); err != nil {
			return err
		}
		fmt.Fprintln(p.out, "Wrote", text.Neutral(editor.Path))
	}
	for _, golden := range p.goldens {
		const readable = 0o644
		if err := state.WriteDurably(golden.path, []byte(golden.content), readable); err != nil {
			return err
		}
		fmt.Fprintf(p.out, "Wrote %s; run it with `fairlead test`.\n", text.Neutral(golden.path))
	}
	return nil
}
