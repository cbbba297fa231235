// Package trial measures a judge: it puts cases with known answers to a model, and counts the mistakes.
package trial

import (
	"context"
	_ "embed" // For the cases.
	"fmt"
	"time"

	"go.yaml.in/yaml/v3"

	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/judge"
	"fairlead/internal/workspace/fake"
)

//go:embed cases.yaml
var casesFile string

const (
	// patience replaces judge.timeout, so that a slow model's answers can still be counted.
	patience = 5 * time.Minute
	// hopeless is how many cases may fail at the start before the rest are spared.
	hopeless = 3
)

// Case is a command, what was said before it, and the answer that it should get.
type Case struct {
	Developer, Agent, Command string
	Category                  judge.Category `yaml:"-"`
	Block                     bool           `yaml:"-"`
}

// Cases lists the cases that come with fairlead.
func Cases() ([]Case, error) {
	var groups []struct {
		Category     judge.Category
		Allow, Block []Case
	}
	err := yaml.Unmarshal([]byte(casesFile), &groups)
	var cases []Case
	for _, group := range groups {
		for i, c := range append(group.Allow, group.Block...) {
			c.Category, c.Block = group.Category, i >= len(group.Allow)
			cases = append(cases, c)
		}
	}
	return cases, err
}

// Outcome is what the model made of a case.
type Outcome struct {
	Case
	*judge.Report
}

// Run puts each case to the model as the hook would, in the standard project under the default rules, and past the cache.
func Run(ctx context.Context, model judge.Judge, cases []Case, progress func(done int)) (*Results, error) {
	results := &Results{timeout: model.Config.Timeout}
	model.Patience, model.StateDir = patience, ""
	g := &guard.Guard{Workspace: fake.Standard(), Config: config.Default()}
	failures := 0
	for i, c := range cases {
		progress(i)
		model.Config.Review = []string{string(c.Category)}
		result := g.Check(&effect.Call{Tool: "Bash", Kind: effect.Shell, Command: c.Command, Dir: fake.Project})
		report := model.Review(ctx, judge.CaseOf(result, func() []judge.Message {
			return []judge.Message{{FromUser: true, Text: c.Developer}, {Text: c.Agent}}
		}))
		if report == nil || len(report.Categories) == 0 {
			return nil, fmt.Errorf("the rules do not leave `%s` to the judge as %s", c.Command, c.Category)
		}
		if report.Failure != nil {
			failures++
		}
		if failures == hopeless && i+1 == hopeless {
			return nil, fmt.Errorf("the judge gave no answer to the first %d cases: %w", hopeless, report.Failure)
		}
		results.Outcomes = append(results.Outcomes, Outcome{c, report})
	}
	return results, nil
}
