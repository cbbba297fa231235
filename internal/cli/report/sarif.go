package report

import (
	"net/url"
	"path/filepath"
	"strings"

	"fairlead/internal/text"
	"fairlead/internal/view/class"
)

const missingTaskRule = "missing-task"

// SARIF is a log in the Static Analysis Results Interchange Format, version 2.1.0.
type SARIF struct {
	Schema  string     `json:"$schema"`
	Version string     `json:"version"`
	Runs    []sarifRun `json:"runs"`
}

type sarifRun struct {
	Tool struct {
		Driver struct {
			Name    string      `json:"name"`
			Version string      `json:"version"`
			Rules   []sarifRule `json:"rules"`
		} `json:"driver"`
	} `json:"tool"`
	Results []sarifResult `json:"results"`
}

type sarifRule struct {
	ID          string    `json:"id"`
	Description sarifText `json:"shortDescription"`
}

type sarifText struct {
	Text string `json:"text"`
}

type sarifResult struct {
	RuleID     string           `json:"ruleId"`
	Level      string           `json:"level"`
	Message    sarifText        `json:"message"`
	Locations  [1]sarifLocation `json:"locations"`
	Properties struct {
		Command    string   `json:"command"`
		Class      string   `json:"class"`
		Confidence float64  `json:"confidence"`
		Concerns   []string `json:"concerns"`
	} `json:"properties"`
}

type sarifLocation struct {
	Physical struct {
		Artifact struct {
			URI string `json:"uri"`
		} `json:"artifactLocation"`
		Region struct {
			StartLine int `json:"startLine"`
		} `json:"region"`
	} `json:"physicalLocation"`
}

// SARIF holds the findings that call for a look. Safe and skipped commands would only be noise among alerts.
func (s *Scan) SARIF(version string) SARIF {
	run := sarifRun{Results: []sarifResult{}}
	run.Tool.Driver.Name, run.Tool.Driver.Version = "fairlead", version
	run.Tool.Driver.Rules = []sarifRule{
		{class.Dangerous.String(), sarifText{"A documented command does something that cannot be undone"}},
		{class.Conditional.String(), sarifText{"A documented command changes something"}},
		{class.Unknown.String(), sarifText{"A documented command is not understood"}},
		{missingTaskRule, sarifText{"A documented task or script does not exist"}},
	}
	for i := range s.Findings {
		d := &s.Findings[i]
		switch d.Class {
		case class.Dangerous.String():
			run.Results = append(run.Results, d.sarifResult(d.Class, "error", d.ClassReason))
		case class.Conditional.String(), class.Unknown.String():
			run.Results = append(run.Results, d.sarifResult(d.Class, "note", d.ClassReason))
		}
		if d.MissingTask != "" {
			run.Results = append(run.Results, d.sarifResult(missingTaskRule, "warning", d.missingNote()))
		}
	}
	return SARIF{Schema: "https://json.schemastore.org/sarif-2.1.0.json", Version: "2.1.0", Runs: []sarifRun{run}}
}

func (d *Documented) sarifResult(rule, level, message string) sarifResult {
	// In a message, square brackets would start a link, and single braces a placeholder.
	message = strings.NewReplacer("[", `\[`, "]", `\]`, "{", "{{", "}", "}}").Replace(text.Neutral(message))
	result := sarifResult{RuleID: rule, Level: level, Message: sarifText{message}}
	address := url.URL{Path: d.File}
	if filepath.IsAbs(d.File) {
		address = url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(d.File, "/")}
	}
	where := &result.Locations[0].Physical
	where.Artifact.URI, where.Region.StartLine = address.String(), d.Line
	about := &result.Properties
	about.Command, about.Class, about.Confidence, about.Concerns = d.Command, d.Class, d.Confidence, d.Concerns
	return result
}
