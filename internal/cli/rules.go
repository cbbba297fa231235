package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fairlead/internal/cli/report"
	"fairlead/internal/config"
	"fairlead/internal/policy"
	"fairlead/internal/text"
)

// listedRule is the public form of a rule.
type listedRule struct {
	ID       string `json:"id"`
	Decision string `json:"decision"`
	Level    string `json:"level"`
	Category string `json:"category"`
	Layer    string `json:"layer"`
	Active   bool   `json:"active"`
	Summary  string `json:"summary"`
	Source   string `json:"source,omitempty"`
}

func newRulesCommand() *cobra.Command {
	var (
		flags       judgingFlags
		asJSON, all bool
	)
	command := &cobra.Command{
		Use:   "rules",
		Short: "List the active rules",
		Long: `List the rules in force in this project: the built-in ones that the safety level
and your configuration leave on, then your own rules and allowlist entries, then the lock's.`,
		Example: `  fairlead rules
  fairlead rules --all
  fairlead rules --level strict --json`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			x, err := flags.open(command)
			if err != nil {
				return err
			}
			defer x.close()
			cfg := x.guardFor(x.options.StartDir).Config
			rules := listRules(cfg)
			total := len(rules)
			if !all {
				rules = slices.DeleteFunc(rules, func(r listedRule) bool { return !r.Active })
			}
			if asJSON {
				return writeJSONLines(command.OutOrStdout(), rules)
			}
			footer := fmt.Sprintf("\n%s at the %s level.", text.Count(len(rules), "rule"), cfg.Policy.Level)
			if hidden := total - len(rules); hidden > 0 {
				footer += fmt.Sprintf(" --all adds the %d switched off.", hidden)
			}
			_, err = io.WriteString(command.OutOrStdout(), rulesTable(rules, outputStyle(command))+footer+"\n")
			return err
		},
	}
	flags.addTo(command)
	command.Flags().BoolVar(&asJSON, "json", false, "print one line of JSON for each rule")
	command.Flags().BoolVar(&all, "all", false, "include the rules that are switched off")
	return command
}

func listRules(cfg *config.Config) []listedRule {
	var rules []listedRule
	p := &cfg.Policy
	for _, rule := range slices.Concat(p.Rules(), policy.LockRules()) {
		listed := listedRule{
			ID: rule.ID, Decision: rule.Decision.String(), Level: rule.Level.String(), Category: rule.Category,
			Layer: string(rule.Layer), Active: p.IsOn(rule), Summary: cmp.Or(rule.Entry.Text, rule.Summary), Source: rule.Source(),
		}
		if rule.Doubt != policy.Understood {
			listed.Decision, listed.Active = p.Weigh(rule).Decision.String(), true
		}
		if rule.Layer == policy.LockLayer {
			listed.Active = cfg.WhenLocked() != policy.Allow
		}
		if rule == &policy.LockActing && listed.Active {
			listed.Decision = cfg.WhenLocked().String()
		}
		rules = append(rules, listed)
	}
	return rules
}

func rulesTable(rules []listedRule, style report.Style) string {
	const summaryWidth = 100
	idWidth, categoryWidth := len("RULE"), len("CATEGORY")
	for _, r := range rules {
		idWidth, categoryWidth = max(idWidth, len(text.Neutral(r.ID))), max(categoryWidth, len(text.Neutral(r.Category)))
	}
	row := func(id, answer, level, category, layer, summary string) string {
		return fmt.Sprintf("%-*s  %s  %-8s  %-*s  %-8s  %s", idWidth, id, answer, level, categoryWidth, category, layer, summary)
	}
	var out strings.Builder
	out.WriteString(style.Faint(row("RULE", "ANSWER", "LEVEL", "CATEGORY", "LAYER", "WHEN A CALL")) + "\n")
	for _, r := range rules {
		answer := r.Decision
		if !r.Active {
			answer = "off"
		}
		out.WriteString(row(text.Neutral(r.ID), style.Tone(answer, fmt.Sprintf("%-6s", answer)), r.Level,
			text.Neutral(r.Category), r.Layer, text.Line(r.Summary, summaryWidth)) + "\n")
	}
	return out.String()
}

func writeJSONLines[T any](w io.Writer, values []T) error {
	for _, value := range values {
		if err := report.WriteJSON(w, value); err != nil {
			return err
		}
	}
	return nil
}
