package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"fairlead/internal/cli/golden"
	"fairlead/internal/cli/trial"
	"fairlead/internal/config"
	"fairlead/internal/judge"
	"fairlead/internal/text"
	"fairlead/internal/workspace/disk"
)

const maxGoldenFile = 32 << 20

func newTestCommand() *cobra.Command {
	var (
		flags   judgingFlags
		ofJudge bool
	)
	command := &cobra.Command{
		Use:   "test [FILE...]",
		Short: "Check your policy against golden files and its own examples",
		Long: `Judge the cases in each golden file under your configuration, along with the
examples of your own rules and programs, and report each verdict that is not the
expected one. Nothing is run. Cases are judged in a standard project that exists
only in memory, so the state of your files cannot change a result.

A golden file is YAML:

  groups:
    pushing:
      git push: ask
      git push --force: git.force-push
  tests:
    - tool: Read
      input: {file_path: .env}
      expected: {decision: ask, rule_id: secret.show}

With --judge, 40 cases that come with fairlead are put to your configured model
instead, and both of its error rates and its latency are printed.

The exit status is 0 if every case passes, 1 if not, and 2 for a file with a mistake.`,
		Example: `  fairlead test
  fairlead test policy-tests.yaml
  fairlead test --config candidate.yaml tests/*.yaml
  fairlead test --judge`,
		RunE: func(command *cobra.Command, files []string) error {
			x, err := flags.open(command)
			if err != nil {
				return err
			}
			defer x.close()
			if ofJudge {
				return runTrial(command, x, files)
			}
			return runGolden(command, x, files)
		},
	}
	flags.addTo(command)
	command.Flags().BoolVar(&ofJudge, "judge", false, "measure the configured model, with one request for each case")
	return command
}

func runTrial(command *cobra.Command, x *examiner, files []string) error {
	cfg := config.Load(x.ws, x.options)
	switch {
	case len(files) > 0:
		return errors.New("--judge has cases of its own, and takes no file")
	case cfg.Err() != nil:
		return cfg.Mistakes()
	case cfg.Judge.Provider == "":
		return errors.New("no model is configured; set judge.provider in " + config.UserFile(x.ws))
	}
	cases, err := trial.Cases()
	if err != nil {
		return err
	}
	progress := newProgress(command.ErrOrStderr())
	results, err := trial.Run(command.Context(), judge.Judge{Config: cfg.Judge, Getenv: x.ws.Getenv}, cases, func(done int) {
		progress.show("Asking the judge", done, len(cases))
	})
	progress.end()
	if err != nil {
		return err
	}
	results.Write(command.OutOrStdout())
	return failUnless(results.AllRight())
}

func runGolden(command *cobra.Command, x *examiner, files []string) error {
	cfg := config.Load(x.ws, x.options)
	if cfg.Err() != nil {
		return cfg.Mistakes()
	}
	x.warn(cfg)
	cases, err := golden.Examples(cfg)
	for _, file := range files {
		more, fileErr := readGolden(x, file)
		cases, err = append(cases, more...), errors.Join(err, fileErr)
	}
	if err != nil {
		return err
	}

	out, style, failed := command.OutOrStdout(), outputStyle(command), 0
	if len(cases) == 0 {
		fmt.Fprintln(out, "Nothing to test: no golden file was named, and the configuration has no examples.")
		return nil
	}
	for _, c := range cases {
		if err := c.Run(cfg); err != nil {
			failed++
			fmt.Fprintln(out, style.Tone("deny", "FAIL"), err)
		}
	}
	fmt.Fprintf(out, "%s: %d passed, %d failed\n", text.Count(len(cases), "case"), len(cases)-failed, failed)
	return failUnless(failed == 0)
}

func readGolden(x *examiner, file string) ([]golden.Case, error) {
	name, err := disk.Abs(file)
	if err != nil {
		return nil, err
	}
	source, err := x.ws.ReadFile(name, maxGoldenFile)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return golden.Parse(file, source)
}
