package cli

import (
	"bufio"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"fairlead/internal/analyze/place"
	"fairlead/internal/cli/parallel"
	"fairlead/internal/cli/report"
	"fairlead/internal/cli/scan"
	"fairlead/internal/view/class"
	"fairlead/internal/view/risk"
	"fairlead/internal/workspace"
	"fairlead/internal/workspace/disk"
)

func init() { subcommands = append(subcommands, newScanCommand) }

func newScanCommand() *cobra.Command {
	var (
		flags           judgingFlags
		asJSON, asSARIF bool
		all, update     bool
		baselineFile    string
		failOn          []string
	)
	command := &cobra.Command{
		Use:   "scan [PATH...]",
		Short: "Classify the commands in Markdown files",
		Long: `Find the commands in Markdown files and class each as dangerous, conditional, safe,
skip (not a real command) or unknown. Tasks and scripts that the project no longer
has are flagged too. Nothing is run. Folders are searched, respecting .gitignore.
The table lists what is dangerous or missing or meets --fail-on, and counts the rest.

To silence one finding, put <!-- fairlead-ignore --> on its line or before its
block, or "# fairlead-ignore" after the command.

The exit status is 1 if --fail-on is met, 2 if a file cannot be read, and 0 otherwise.`,
		Example: `  fairlead scan
  fairlead scan --fail-on dangerous,missing README.md docs
  fairlead scan --baseline .fairlead-baseline.jsonl --update-baseline
  fairlead scan --baseline .fairlead-baseline.jsonl --fail-on dangerous,missing
  fairlead scan --sarif > commands.sarif`,
		RunE: func(command *cobra.Command, paths []string) error {
			for _, name := range failOn {
				if _, ok := class.Parse(name); !ok && name != report.Missing {
					return fmt.Errorf("--fail-on %q: use dangerous, conditional, safe, skip, unknown or missing", name)
				}
			}
			if update && baselineFile == "" {
				return errors.New("--update-baseline needs --baseline FILE")
			}
			x, err := flags.open(command)
			if err != nil {
				return err
			}
			defer x.close()
			tuneForBulk()
			documents, findErr := x.findDocuments(paths)
			scan, readErr := x.scanDocuments(documents)
			matters := func(d *report.Documented) bool { return d.IsFinding() || fails(d, failOn) }
			if baselineFile != "" {
				accepted, err := x.openBaseline(baselineFile, update)
				if err == nil && update {
					// A baseline of half a scan would drop what was accepted in the other half.
					if err = errors.Join(findErr, readErr); err == nil {
						err = accepted.update(documents, scan, matters)
					}
				}
				if err != nil {
					return err
				}
				accepted.subtractFrom(scan, matters)
			}

			out := bufio.NewWriter(command.OutOrStdout())
			switch {
			case asJSON:
				err = writeJSONLines(out, scan.Findings)
			case asSARIF:
				err = report.WriteJSON(out, scan.SARIF(Version()))
			default:
				_, err = out.WriteString(scan.Table(outputStyle(command), func(d *report.Documented) bool {
					return all || matters(d)
				}))
			}
			if err = errors.Join(findErr, readErr, err, out.Flush()); err != nil {
				return err
			}
			return failUnless(!slices.ContainsFunc(scan.Findings, func(f report.Documented) bool { return fails(&f, failOn) }))
		},
	}
	flags.addTo(command)
	command.Flags().BoolVar(&asJSON, "json", false, "print one line of JSON for each command")
	command.Flags().BoolVar(&asSARIF, "sarif", false, "print SARIF 2.1.0, for code scanning")
	command.Flags().StringSliceVar(&failOn, "fail-on", nil, "exit with 1 on a command of this `CLASS` or a graver one, or on a missing task")
	command.Flags().BoolVar(&all, "all", false, "list every command in the table")
	command.Flags().StringVar(&baselineFile, "baseline", "", "leave out the findings that this `FILE` accepts")
	command.Flags().BoolVar(&update, "update-baseline", false, "accept today's findings, by writing the --baseline file")
	command.MarkFlagsMutuallyExclusive("json", "sarif")
	return command
}

func fails(f *report.Documented, failOn []string) bool {
	found, _ := class.Parse(f.Class)
	return slices.ContainsFunc(failOn, func(name string) bool {
		if name == report.Missing {
			return f.MissingTask != ""
		}
		bar, _ := class.Parse(name)
		graverThanSafe := bar == class.Safe && found == class.Conditional
		return found == bar || found == class.Dangerous || graverThanSafe
	})
}

// document is a file to scan, and the folder in which its commands are judged.
type document struct {
	file, dir string
}

func (x *examiner) findDocuments(paths []string) ([]document, error) {
	if len(paths) == 0 {
		paths = []string{"."}
	}
	var (
		documents []document
		errs      []error
	)
	seen := map[string]bool{}
	for _, name := range paths {
		name = disk.OS.Join(x.options.StartDir, name)
		files, err := scan.Find(x.ws, name)
		errs = append(errs, err)
		for _, file := range files {
			if !seen[file] {
				seen[file] = true
				documents = append(documents, document{file, x.projectOf(file, name)})
			}
		}
	}
	return documents, errors.Join(errs...)
}

// projectOf is a file's repository. Without one it is the current folder, or else the one that was named.
func (x *examiner) projectOf(file, named string) string {
	root, start := place.Repository(x.ws, path.Dir(file)), x.options.StartDir
	switch {
	case root != "" && place.ProjectRoot(x.ws, root) == root:
		return root
	case workspace.Within(file, start) && place.ProjectRoot(x.ws, start) != "":
		return start
	case file == named:
		return path.Dir(file)
	default:
		return named
	}
}

func (x *examiner) scanDocuments(documents []document) (*report.Scan, error) {
	scans, errs := make([]report.Scan, len(documents)), make([]error, len(documents))
	parallel.For(len(documents), func(i int) { scans[i], errs[i] = x.scanDocument(documents[i]) })

	var all report.Scan
	for _, scan := range scans {
		all.Files += scan.Files
		all.Silenced += scan.Silenced
		all.Findings = append(all.Findings, scan.Findings...)
	}
	return &all, errors.Join(errs...)
}

func (x *examiner) scanDocument(d document) (report.Scan, error) {
	g := x.guardFor(d.dir)
	findings, err := scan.Scan(g, d.dir, d.file)
	if err != nil {
		return report.Scan{}, err
	}
	shown := d.file
	if relative, err := filepath.Rel(x.options.StartDir, d.file); err == nil && filepath.IsLocal(relative) {
		shown = filepath.ToSlash(relative)
	}
	scan := report.Scan{Files: 1}
	for _, f := range findings {
		if f.Silenced {
			scan.Silenced++
			continue
		}
		scan.Add(report.Documented{
			File: shown, Line: f.Line, Command: f.Command, MissingTask: f.MissingTask, Report: report.New(g, f.Result, &f.Rating, risk.Assess(f.Rating.Facts(x.pastOf(f.Result.Analysis)))),
		})
	}
	return scan, nil
}
