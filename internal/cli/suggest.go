package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"fairlead/internal/analyze/place"
	"fairlead/internal/cli/learn"
	"fairlead/internal/cli/report"
	"fairlead/internal/store/history"
	"fairlead/internal/text"
	"fairlead/internal/workspace/disk"
)

type suggestFlags struct {
	least                  int
	yes, project, json     bool
	exportFile, importFile string
}

func newSuggestCommand() *cobra.Command {
	var flags suggestFlags
	cmd := &cobra.Command{
		Use:   "suggest",
		Short: "Propose allowlist entries for the asks that you keep approving",
		Long: `Find the asks that you approved again and again, propose the narrowest entry for each, and add
those that you accept to your configuration. Nothing is proposed for a critical rule, for a
change in prod, or where it would also cover a command that you turned down.`,
		Example: `  fairlead suggest
  fairlead suggest --project --min 5
  fairlead suggest --export entries.yaml
  fairlead suggest --import entries.yaml --project`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			x, err := new(judgingFlags).open(cmd)
			if err != nil {
				return err
			}
			defer x.close()
			switch {
			case flags.exportFile != "":
				return exportEntries(cmd, x, flags.exportFile)
			case flags.importFile != "":
				return importEntries(cmd, x, &flags)
			default:
				return suggestEntries(cmd, x, &flags)
			}
		},
	}
	set := cmd.Flags()
	set.IntVar(&flags.least, "min", 3, "propose an entry that would have saved at least `N` prompts")
	set.BoolVarP(&flags.yes, "yes", "y", false, "accept every entry without asking")
	set.BoolVar(&flags.project, "project", false, "use only this project's asks, and write to its .fairlead.yaml")
	set.BoolVar(&flags.json, "json", false, "print the proposals as JSON lines, and change nothing")
	set.StringVar(&flags.exportFile, "export", "", "write the allowlisted commands, hosts and knowledge in force here to a new `FILE`, or - for stdout")
	set.StringVar(&flags.importFile, "import", "", "propose the entries in an exported `FILE`")
	cmd.MarkFlagsMutuallyExclusive("export", "import", "json")
	cmd.MarkFlagsMutuallyExclusive("yes", "json")
	return cmd
}

// offer is an entry with the reason to add it.
type offer struct {
	learn.Entry
	why string
}

func suggestEntries(cmd *cobra.Command, x *examiner, flags *suggestFlags) error {
	if flags.least < 1 {
		return errors.New("--min must be at least 1")
	}
	asks, err := rememberedAsks(x, flags.project)
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	var offers []offer
	for _, s := range learn.Suggest(asks, x.guardFor, flags.least) {
		switch {
		case flags.json:
			err = errors.Join(err, report.WriteJSON(out, s))
		case s.NeedsProject() && !flags.project:
			fmt.Fprintf(out, "`%s` names a file of one project. Run `fairlead suggest --project` there.\n", text.Neutral(s.Value))
		default:
			offers = append(offers, offer{s.Entry, fmt.Sprintf("would have saved %s [%s]", text.Count(s.Saved, "prompt"), s.Rule)})
		}
	}
	if flags.json {
		return err
	}
	if len(offers) == 0 {
		fmt.Fprintf(out, "Nothing to suggest: no entry would have saved %s, among %s on record.\n",
			text.Count(flags.least, "prompt"), text.Count(len(asks), "ask"))
		return nil
	}
	return applyOffers(cmd, x, offers, flags)
}

func rememberedAsks(x *examiner, thisProject bool) ([]history.Ask, error) {
	if x.history == nil {
		return nil, nil
	}
	asks, err := x.history.Asks()
	if thisProject {
		root := place.ProjectRoot(x.ws, x.options.StartDir)
		asks = slices.DeleteFunc(asks, func(ask history.Ask) bool { return ask.Project != root })
	}
	return asks, err
}

func applyOffers(cmd *cobra.Command, x *examiner, offers []offer, flags *suggestFlags) error {
	editor, err := openConfig(x.ws, flags.project)
	if err != nil {
		return err
	}
	if err := editor.Err(); err != nil {
		return err
	}
	out, accepted := cmd.OutOrStdout(), 0
	for _, o := range offers {
		fmt.Fprintf(out, "%s: %s\n    %s\n", o.Key, text.Neutral(o.Value), o.why)
		if flags.yes || answersYes(cmd, "    Add it?") {
			editor.Merge(o.Settings())
			accepted++
		}
	}
	if accepted == 0 {
		fmt.Fprintln(out, "Nothing was changed. To accept them all, add --yes.")
		return nil
	}
	if err := saveConfig(out, editor); err != nil {
		return err
	}
	fmt.Fprintf(out, "Added %d of %d to %s.\n", accepted, len(offers), text.Neutral(editor.Path))
	return nil
}

func exportEntries(cmd *cobra.Command, x *examiner, file string) error {
	cfg := x.guardFor(x.options.StartDir).Config
	entries := learn.Entries(cfg)
	content, err := learn.Export(entries)
	if err = errors.Join(err, cfg.Err()); err != nil {
		return err
	}
	if file == "-" {
		_, err = io.WriteString(cmd.OutOrStdout(), content)
		return err
	}
	// An export holds only entries, so it must never take the place of a whole configuration.
	created, err := os.OpenFile(file, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = created.WriteString(content)
	if err = errors.Join(err, created.Close()); err == nil {
		fmt.Fprintf(cmd.OutOrStdout(), "Exported %d to %s.\n", len(entries), text.Neutral(file))
	}
	return err
}

func importEntries(cmd *cobra.Command, x *examiner, flags *suggestFlags) error {
	file, err := disk.Abs(flags.importFile)
	if err != nil {
		return err
	}
	entries, err := learn.Import(x.ws, file)
	if err != nil {
		return err
	}
	held := learn.Entries(x.guardFor(x.options.StartDir).Config)
	var offers []offer
	for _, entry := range entries {
		if !slices.Contains(held, entry) {
			offers = append(offers, offer{entry, "from " + text.Neutral(flags.importFile)})
		}
	}
	if len(offers) == 0 {
		fmt.Fprintf(cmd.OutOrStdout(), "%s has no entry that is not in force here already.\n", text.Neutral(flags.importFile))
		return nil
	}
	return applyOffers(cmd, x, offers, flags)
}
