package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"fairlead/internal/config"
	"fairlead/internal/text"
	"fairlead/internal/workspace/disk"
)

type initFlags struct {
	project, force, schema bool
	preset                 string
}

func newInitCommand() *cobra.Command {
	var flags initFlags
	cmd := &cobra.Command{
		Use:   "init",
		Short: "Write a short, commented configuration file",
		Long: `Write a short, commented configuration file: yours, or the project's with --project.

A file that exists is left alone, except that a preset is merged into it.`,
		Example: `  fairlead init
  fairlead init --project --preset supervised
  fairlead init --schema > fairlead.schema.json`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return runInit(cmd.OutOrStdout(), flags) },
	}
	cmd.Flags().BoolVar(&flags.project, "project", false, "write the project's .fairlead.yaml")
	cmd.Flags().StringVar(&flags.preset, "preset", "", "supervised: the judge reviews all four categories, and changing branch asks")
	cmd.Flags().BoolVar(&flags.force, "force", false, "replace a file that exists")
	cmd.Flags().BoolVar(&flags.schema, "schema", false, "print the JSON Schema for editors, and write nothing")
	return cmd
}

func runInit(out io.Writer, flags initFlags) error {
	if flags.schema {
		schema, err := config.JSONSchema()
		fmt.Fprintf(out, "%s", schema)
		return err
	}
	if flags.preset != "" && flags.preset != "supervised" {
		return fmt.Errorf("unknown preset %q; the only one is \"supervised\"", flags.preset)
	}
	editor, err := openConfig(disk.New(), flags.project)
	if err != nil {
		return err
	}
	switch {
	case !editor.Existed || flags.force:
		editor.Replace(config.Starter)
	case flags.preset == "":
		return errors.New(editor.Path + " exists already; edit it, or replace it with --force")
	}
	if flags.preset != "" {
		preset, problem := config.ParseYAML(flags.preset, config.Supervised)
		if problem != nil {
			return problem
		}
		editor.Merge(preset)
	}
	if err := saveConfig(out, editor); err != nil {
		return err
	}
	fmt.Fprintln(out, "Wrote", text.Neutral(editor.Path))
	return nil
}
