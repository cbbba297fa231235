package report_test

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"fairlead/internal/cli/report"
	"fairlead/internal/cli/scan"
	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/view/risk"
	"fairlead/internal/workspace/fake"
)

func reportOn(command string) *report.Report {
	g := &guard.Guard{Workspace: fake.Standard(), Config: config.Default()}
	result := g.Check(&effect.Call{Tool: "Bash", Kind: effect.Shell, Command: command, Dir: fake.Project})
	rating := scan.Rate(g, result)
	return report.New(g, result, &rating, risk.Assess(rating.Facts(risk.Record{})))
}

func TestColourAddsNothingElse(t *testing.T) {
	r := reportOn("npm run clean && git push")
	plain, coloured := r.Explanation(report.Style{}, true), r.Explanation(report.Style{Colour: true}, true)
	if coloured == plain || regexp.MustCompile("\x1b\\[[0-9;]+m").ReplaceAllString(coloured, "") != plain {
		t.Errorf("plain:\n%s\ncoloured:\n%s", plain, coloured)
	}
}

func TestLongListsAreCutButObjectionsStay(t *testing.T) {
	got := reportOn("cat {1..20}.txt .env").Explanation(report.Style{}, true)
	if !strings.Contains(got, "and 13 more") || !strings.Contains(got, "ask secret.show") {
		t.Error(got)
	}
}

func TestTextStaysText(t *testing.T) {
	const active = "\x1b[2J\r\u009b\u202e\x7f\U000e0041"
	command := "sudo rm '" + active + "'"
	var scan report.Scan
	scan.Add(report.Documented{File: active, Command: command, MissingTask: active, Report: reportOn(command)})
	var line, sarif strings.Builder
	if report.WriteJSON(&line, scan.Findings[0]) != nil || report.WriteJSON(&sarif, scan.SARIF("1")) != nil {
		t.Fatal("cannot write JSON")
	}
	every := func(*report.Documented) bool { return true }
	for _, out := range []string{reportOn(command).Explanation(report.Style{}, true), scan.Table(report.Style{}, every), line.String(), sarif.String()} {
		if strings.ContainsAny(out, "\x1b\r\u009b\u202e\x7f\U000e0041") {
			t.Errorf("%q", out)
		}
	}
	var decoded struct{ Command string }
	if err := json.Unmarshal([]byte(line.String()), &decoded); err != nil || decoded.Command != command {
		t.Errorf("got %q back, %v", decoded.Command, err)
	}
}
