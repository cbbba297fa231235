package learn

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fairlead/internal/cli/golden"
	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/store/audit"
	"fairlead/internal/text"
)

const goldenHead = "version: 1\ntests:\n"

// Tests is a golden file made of log entries.
type Tests struct {
	File string
	// Cases counts those that run, and Differing those that are commented out.
	Cases, Differing int
	// Skipped counts the entries that were truncated or redacted, and NoCommand those of other tools.
	Skipped, NoCommand int
}

// ToTests makes a case of each distinct command among the entries, which come
// latest first. A golden case runs in the standard project, so one whose logged
// verdict rested on other files, the lock or the judge is commented out.
func ToTests(entries []*audit.Entry, cfg *config.Config) Tests {
	var tests Tests
	var cases []string
	seen := map[string]bool{}
	for _, entry := range entries {
		switch {
		case entry.Truncated || entry.Redacted:
			tests.Skipped++
		case entry.Command == "":
			tests.NoCommand++
		case !seen[entry.Command]:
			seen[entry.Command] = true
			test := caseFor(entry)
			if err := passes(test, cfg); err != nil {
				tests.Differing++
				test = commentedOut(test, err)
			} else {
				tests.Cases++
			}
			cases = append(cases, test)
		}
	}
	slices.Reverse(cases)
	tests.File = goldenHead + strings.Join(cases, "")
	return tests
}

// caseFor quotes as Go does, which YAML reads alike, so that no text from the log can break the file.
func caseFor(entry *audit.Entry) string {
	sum := sha256.Sum256([]byte(entry.Command))
	test := fmt.Sprintf("  - id: log-%x\n", sum[:4])
	if entry.ParseFailed {
		test += "    why: The command could not be parsed.\n"
	}
	if kindOf(entry) == effect.PowerShell {
		test += "    tool: PowerShell\n"
	}
	expected := "decision: " + strconv.Quote(entry.Decision)
	if entry.Rule != "" && entry.Decision != "allow" {
		expected += ", rule_id: " + strconv.Quote(entry.Rule)
	}
	return test + "    command: " + strconv.Quote(entry.Command) + "\n    expected: {" + expected + "}\n"
}

func passes(test string, cfg *config.Config) error {
	cases, err := golden.Parse("log", goldenHead+test)
	if err != nil {
		return err
	}
	return cases[0].Run(cfg)
}

func commentedOut(test string, why error) string {
	const whyWidth = 160
	commented := strings.ReplaceAll("\n"+test, "\n  ", "\n  # ")
	return "  # In the standard project: " + text.Line(why.Error(), whyWidth) + commented
}
