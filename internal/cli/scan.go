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

type scanFlags struct {
	judgingFlags
	json, sarif, all, update bool
	baselineFile             string
	failOn                   []string
}

func newScanCommand() *cobra.Command {
	var flags scanFlags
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
		RunE: flags.run,
	}
	flags.addTo(command)
	command.Flags().BoolVar(&flags.json, "json", false, "print one line of JSON for each command")
	command.Flags().BoolVar(&flags.sarif, "sarif", false, "print SARIF 2.1.0, for code scanning")
	command.Flags().StringSliceVar(&flags.failOn, "fail-on", nil, "exit with 1 on a command of this `CLASS` or a graver one, or on a missing task")
	command.Flags().BoolVar(&flags.all, "all", false, "list every command in the table")
	command.Flags().StringVar(&flags.baselineFile, "baseline", "", "leave out the findings that this `FILE` accepts")
	command.Flags().BoolVar(&flags.update, "update-baseline", false, "accept today's findings, by writing the --baseline file")
	command.MarkFlagsMutuallyExclusive("json", "sarif")
	return command
}

func (f *scanFlags) check() error {
	for _, name := range f.failOn {
		if _, ok := class.Parse(name); !ok && name != report.Missing {
			return fmt.Errorf("--fail-on %q: use dangerous, conditional, safe, skip, unknown or missing", name)
		}
	}
	if f.update && f.baselineFile == "" {
		return errors.New("--update-baseline needs --baseline FILE")
	}
	return nil
}

func (f *scanFlags) run(command *cobra.Command, paths []string) error {
	if err := f.check(); err != nil {
		return err
	}
	x, err := f.open(command)
	if err != nil {
		return err
	}
	defer x.close()
	tuneForBulk()

	documents, findErr := x.findDocuments(paths)
	found, readErr := x.scanDocuments(documents)
	if f.baselineFile != "" {
		accepted, err := x.openBaseline(f.baselineFile, f.update)
		if err == nil && f.update {
			// A baseline of half a scan would drop what was accepted in the other half.
			if err = errors.Join(findErr, readErr); err == nil {
				err = accepted.update(documents, found, f.matters)
			}
		}
		if err != nil {
			return err
		}
		accepted.subtractFrom(found, f.matters)
	}
	if err := errors.Join(findErr, readErr, f.print(command, found)); err != nil {
		return err
	}
	return failUnless(!slices.ContainsFunc(found.Findings, func(d report.Documented) bool { return f.fails(&d) }))
}

func (f *scanFlags) print(command *cobra.Command, found *report.Scan) (err error) {
	out := bufio.NewWriter(command.OutOrStdout())
	switch {
	case f.json:
		err = writeJSONLines(out, found.Findings)
	case f.sarif:
		err = report.WriteJSON(out, found.SARIF(Version()))
	default:
		isListed := func(d *report.Documented) bool { return f.all || f.matters(d) }
		_, err = out.WriteString(found.Table(outputStyle(command), isListed))
	}
	return errors.Join(err, out.Flush())
}

// matters picks the commands that the table lists and a baseline holds.
func (f *scanFlags) matters(d *report.Documented) bool { return d.IsFinding() || f.fails(d) }

func (f *scanFlags) fails(d *report.Documented) bool {
	found, _ := class.Parse(d.Class)
	return slices.ContainsFunc(f.failOn, func(name string) bool {
		if name == report.Missing {
			return d.MissingTask != ""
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
	found := report.Scan{Files: 1}
	for _, f := range findings {
		if f.Silenced {
			found.Silenced++
			continue
		}
		rated := risk.Assess(f.Rating.Facts(x.pastOf(f.Result.Analysis)))
		found.Add(report.Documented{
			File: shown, Line: f.Line, Command: f.Command, MissingTask: f.MissingTask,
			Report: report.New(g, f.Result, &f.Rating, rated),
		})
	}
	return found, nil
}
