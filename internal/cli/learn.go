package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/policy"
	"fairlead/internal/text"
	"fairlead/internal/text/jsregex"
	"fairlead/internal/workspace/disk"
)

type learnFlags struct {
	class, taint string
	project      bool
}

func newLearnCommand() *cobra.Command {
	var flags learnFlags
	cmd := &cobra.Command{
		Use:   "learn --as CLASS [--taint CATEGORY] COMMAND",
		Short: "Record what a command really is",
		Long: `Record the class of one exact command in your configuration, or in the project's.

In the hook a safe command counts as allowlisted and a dangerous one asks.
--taint also says how the lock treats it. Learning it again replaces the entry.`,
		Example: `  fairlead learn --as safe 'acme list'
  fairlead learn --project --as conditional --taint acting 'acme deploy'`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			command := strings.TrimSpace(args[0])
			if len(args) > 1 {
				command = policy.JoinWords(args)
			}
			flags.class, flags.taint = strings.ToLower(flags.class), strings.ToLower(flags.taint)
			return runLearn(cmd.OutOrStdout(), command, flags)
		},
	}
	cmd.Flags().StringVar(&flags.class, "as", "", strings.Join(config.Classes, ", "))
	cmd.Flags().StringVar(&flags.taint, "taint", "", strings.Join(config.TaintCategories, ", "))
	cmd.Flags().BoolVar(&flags.project, "project", false, "record it in the project's .fairlead.yaml")
	cmd.MarkFlagsOneRequired("as", "taint")
	return cmd
}

func (f learnFlags) check(command string) error {
	onlyTaint := f.class == "" && f.taint != ""
	switch {
	case command == "":
		return errors.New("the command is empty")
	case command[0] == '!':
		return errors.New("leave out the leading !, which in a list means removing an entry")
	case !onlyTaint && !slices.Contains(config.Classes, f.class):
		return fmt.Errorf("--as takes one of %s, not %q", strings.Join(config.Classes, ", "), f.class)
	case f.taint != "" && !slices.Contains(config.TaintCategories, f.taint):
		return fmt.Errorf("--taint takes one of %s, not %q", strings.Join(config.TaintCategories, ", "), f.taint)
	default:
		return nil
	}
}

func runLearn(out io.Writer, command string, flags learnFlags) error {
	dir, err := currentDir()
	if err = errors.Join(err, flags.check(command)); err != nil {
		return err
	}
	ws := disk.New()
	editor, err := openConfig(ws, flags.project)
	if err != nil {
		return err
	}
	judge := func() *guard.Result {
		return guard.New(ws, guard.Options{StartDir: dir}).Check(&effect.Call{Tool: "Bash", Kind: effect.Shell, Command: command, Dir: dir})
	}
	if flags.class != "" {
		moveEntry(editor, "knowledge.%s.exact", config.Classes, flags.class, command)
	}
	if flags.taint != "" {
		if err := learnTaint(editor, judge().Analysis, flags.taint); err != nil {
			return err
		}
	}
	if err := saveConfig(out, editor); err != nil {
		return err
	}
	fmt.Fprintln(out, "Recorded in", text.Neutral(editor.Path))
	result := judge()
	if lead := result.Verdict.Lead(nil); lead != nil && flags.class == "safe" && editor.Trusted {
		fmt.Fprintf(out, "The answer is still %s, for an objection that a safe entry does not lift:\n%s\n", lead.Decision, result.Reason(lead))
	}
	return nil
}

// moveEntry puts an entry in one of several lists and takes it out of the others.
func moveEntry(editor *config.Editor, keyFormat string, lists []string, chosen, entry string) {
	for _, list := range lists {
		if list != chosen {
			editor.Remove(fmt.Sprintf(keyFormat, list), entry)
		}
	}
	editor.Add(fmt.Sprintf(keyFormat, chosen), entry)
}

func learnTaint(editor *config.Editor, analysis *effect.Analysis, category string) error {
	outermost := slices.DeleteFunc(slices.Clone(analysis.Parts), func(part effect.Part) bool { return part.Parent >= 0 })
	if len(outermost) != 1 || outermost[0].Program == "" {
		return errors.New("--taint takes one command at a time, because the lock judges each invocation alone")
	}
	invocation := strings.Join(append([]string{outermost[0].Program}, outermost[0].Args...), " ")
	if !effect.Known(invocation) {
		return errors.New("--taint takes a command that is spelled out, with no variable or substitution")
	}
	// A correction must come before the person's broader patterns, and safe is checked last.
	if category == "safe" {
		category = "override_safe"
	}
	lists := append([]string{"override_safe"}, config.TaintCategories...)
	moveEntry(editor, "taint.bash_patterns.%s", lists, category, "^"+jsregex.Quote(invocation)+"$")
	return nil
}
