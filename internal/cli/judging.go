package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"fairlead/internal/cli/report"
	"fairlead/internal/cli/scan"
	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/judge"
	"fairlead/internal/policy"
	"fairlead/internal/store/history"
	"fairlead/internal/text"
	"fairlead/internal/view/risk"
	"fairlead/internal/workspace"
	"fairlead/internal/workspace/disk"
	"fairlead/internal/workspace/xdg"
)

const (
	// maxCommandInput bounds a command or a case that is read from standard input.
	maxCommandInput = 64 << 20
	maxCachedGuards = 1000
)

// judgingFlags are the flags of the subcommands that judge calls without an agent.
type judgingFlags struct {
	cwd, level, configFile string
	// asker is set only by the subcommands that say what an agent would be told.
	asker askerFlags
}

func (f *judgingFlags) addTo(command *cobra.Command) {
	command.Flags().StringVar(&f.cwd, "cwd", "", "work as if started in `DIR`")
	command.Flags().StringVar(&f.level, "level", "", "use the safety `LEVEL` critical, high or strict")
	command.Flags().StringVar(&f.configFile, "config", "", "add `FILE` as a trusted layer of configuration")
}

// examiner judges calls and reports on them. It changes no state, and is safe for concurrent use.
type examiner struct {
	ws *disk.Cached
	// options.StartDir is the folder of a call that names none.
	options  guard.Options
	warnings io.Writer
	// asker is nil where no agent waits for an answer.
	asker *asker

	mu      sync.Mutex
	guards  map[string]*guard.Guard
	warned  map[string]bool
	history *history.Store
}

func (f *judgingFlags) open(command *cobra.Command) (*examiner, error) {
	x := &examiner{ws: disk.NewCached(), warnings: command.ErrOrStderr(), guards: map[string]*guard.Guard{}, warned: map[string]bool{}}
	var err error
	if x.options.StartDir, err = disk.Abs(f.cwd); err != nil {
		return nil, err
	}
	if info, err := os.Stat(x.options.StartDir); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("%s is not a folder", x.options.StartDir)
	}
	if f.level != "" {
		var ok bool
		if x.options.Level, ok = policy.ParseLevel(strings.ToLower(f.level)); !ok {
			return nil, fmt.Errorf("unknown level %q: use critical, high or strict", f.level)
		}
	}
	if f.configFile != "" {
		if x.options.ConfigFile, err = disk.Abs(f.configFile); err != nil {
			return nil, err
		}
		if _, err := x.ws.ReadFile(x.options.ConfigFile, 0); err != nil && !errors.Is(err, workspace.ErrTooLarge) {
			return nil, fmt.Errorf("--config %s: %w", f.configFile, err)
		}
	}
	if err := f.asker.check(x); err != nil {
		return nil, err
	}
	x.asker = f.asker.asker()
	if dir := xdg.StateDir(x.ws); dir != "" && x.ws.Lstat(dir).Type != workspace.Missing {
		x.history = history.Open(dir)
	}
	return x, nil
}

func (x *examiner) close() {
	if x.history != nil {
		_ = x.history.Close() // It was only read.
	}
}

// guardFor returns the guard of an agent started in dir, and warns once of each mistake in the configuration.
func (x *examiner) guardFor(dir string) *guard.Guard {
	x.mu.Lock()
	defer x.mu.Unlock()
	if g := x.guards[dir]; g != nil {
		return g
	}
	if len(x.guards) == maxCachedGuards {
		clear(x.guards)
	}
	options := x.options
	options.StartDir = dir
	g := guard.New(x.ws, options)
	x.guards[dir] = g
	x.warn(g.Config)
	return g
}

func (x *examiner) warn(cfg *config.Config) {
	for _, problem := range slices.Concat(cfg.Problems, cfg.Warnings) {
		if message := problem.Error(); !x.warned[message] {
			x.warned[message] = true
			fmt.Fprintln(x.warnings, "fairlead: warning:", message)
		}
	}
}

// report takes a call down the guard's path, and gathers every view of it.
func (x *examiner) report(g *guard.Guard, call *effect.Call, facts guard.Facts) *report.Report {
	var rating scan.Rating
	facts.Evidence = func(byRules *guard.Result) risk.Facts {
		rating = scan.Rate(g, byRules)
		return rating.Facts(x.pastOf(byRules.Analysis))
	}
	if x.asker != nil {
		x.asker.join(&facts, x, call)
	}
	result := g.Decide(call, &facts)
	judged := report.New(g, result, &rating, result.Risk)
	if x.asker != nil {
		judged.AddAnswer(x.asker.String())
	}
	return judged
}

// pastOf is how commands of this shape have fared.
func (x *examiner) pastOf(analysis *effect.Analysis) risk.Record {
	if x.history == nil {
		return risk.Record{}
	}
	x.mu.Lock()
	defer x.mu.Unlock()
	return x.history.Record(analysis)
}

// consultation is the judge outside a conversation. With no state folder it caches nothing.
type consultation struct {
	judge.Judge
	ctx    context.Context
	report *judge.Report
}

// Review implements [guard.Reviewer].
func (c *consultation) Review(result *guard.Result) guard.Review {
	if c.report = c.Judge.Review(c.ctx, judge.CaseOf(result, nil)); c.report == nil {
		return guard.Review{}
	}
	return c.report.Review
}

// examineArgument reports on the command that is a subcommand's one argument, or on standard input for "-".
func (f *judgingFlags) examineArgument(command *cobra.Command, args []string) (*report.Report, error) {
	if len(args) != 1 {
		return nil, fmt.Errorf("give one command, in single quotes: %s 'git push --force'", command.CommandPath())
	}
	line := args[0]
	if line == "-" {
		input, err := io.ReadAll(io.LimitReader(command.InOrStdin(), maxCommandInput+1))
		if err != nil {
			return nil, fmt.Errorf("reading the command: %w", err)
		}
		if len(input) > maxCommandInput {
			return nil, fmt.Errorf("the command is over %d MiB", maxCommandInput>>20)
		}
		line = text.Code(string(input))
	}
	x, err := f.open(command)
	if err != nil {
		return nil, err
	}
	defer x.close()
	g := x.guardFor(x.options.StartDir)
	reviewer := &consultation{Judge: judge.Judge{Config: g.Config.Judge, Getenv: x.ws.Getenv}, ctx: command.Context()}
	call := &effect.Call{Tool: "Bash", Kind: effect.Shell, Command: line, Dir: x.options.StartDir}
	judged := x.report(g, call, guard.Facts{Judge: reviewer})
	judged.Review = reviewer.report
	return judged, nil
}

// hintAtQuotes is for a subcommand that takes a command, whose flags are easily mistaken for its own.
func hintAtQuotes(command *cobra.Command, err error) error {
	return fmt.Errorf("%w\nPut the command in single quotes, or see '%s --help'", err, command.CommandPath())
}

// outputStyle is colour for a terminal, unless NO_COLOR says otherwise.
func outputStyle(command *cobra.Command) report.Style {
	return report.Style{Colour: writesToTerminal(command.OutOrStdout()) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"}
}

func writesToTerminal(out io.Writer) bool {
	file, ok := out.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// failUnless turns an outcome into the exit status 0 or 1.
func failUnless(ok bool) error {
	if ok {
		return nil
	}
	return exitStatus(exitFailed)
}
