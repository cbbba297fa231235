package cli_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"

	"fairlead/internal/cli/golden"
	"fairlead/internal/config"
	"fairlead/internal/workspace/fake"
)

// TestManualSettingsAndAnswers loads each YAML block. A table of answers is judged in the standard project, under
// the latest YAML block of its section or else the defaults.
func TestManualSettingsAndAnswers(t *testing.T) {
	schema := jsonschema.NewCompiler().MustCompile(repository + "/docs/config.schema.json")
	for _, page := range manualPages(t) {
		t.Run(page.Name, func(t *testing.T) {
			defaults := config.FromText(fake.Standard(), page.Name, "")
			cfg := defaults
			for _, block := range page.Blocks {
				switch {
				case block.Language == "heading":
					cfg = defaults
				case block.Language == "table":
					runGolden(t, cfg, answersIn(t, block.Text))
				case block.Language != "yaml":
				case block.Options["kind"] == "golden":
					runGolden(t, defaults, block.Text)
				default:
					cfg = loadExample(t, schema, block.Text)
				}
			}
		})
	}
}

// loadExample checks a configuration against the schema and the loader, and judges the examples that it holds.
func loadExample(t *testing.T, schema *jsonschema.Schema, source string) *config.Config {
	t.Helper()
	var settings any
	if err := yaml.Unmarshal([]byte(source), &settings); err != nil {
		t.Fatalf("%v:\n%s", err, source)
	}
	if err := schema.Validate(settings); err != nil {
		t.Errorf("the schema refuses an example: %v", err)
	}
	cfg := config.FromText(fake.Standard(), "example", source)
	examples, err := golden.Examples(cfg)
	if err != nil || cfg.Err() != nil {
		t.Fatal(err, cfg.Err())
	}
	runCases(t, cfg, examples)
	return cfg
}

// answersIn turns a table whose last columns are "Command | Answer" or "Tool | Input | Answer" into a golden file.
func answersIn(t *testing.T, table string) string {
	t.Helper()
	rows := strings.Split(strings.TrimSpace(table), "\n")
	ofTools := strings.HasSuffix(rows[0], "| Tool | Input | Answer |")
	if !ofTools && !strings.HasSuffix(rows[0], "| Command | Answer |") {
		return ""
	}
	var tests strings.Builder
	tests.WriteString("tests:\n")
	for _, row := range rows[2:] {
		cells := strings.Split(strings.Trim(row, "| "), " | ")
		expected := strings.ReplaceAll(cells[len(cells)-1], "`", "")
		spans := regexp.MustCompile("`([^`]+)`").FindAllStringSubmatch(cells[len(cells)-2], -1)
		if len(spans) == 0 {
			t.Errorf("a row of answers has no call: %s", row)
		}
		for _, span := range spans {
			call := "command: " + strconv.Quote(strings.ReplaceAll(span[1], `\|`, "|"))
			if ofTools {
				call = "tool: " + strings.Trim(cells[len(cells)-3], "`") + ", input: " + span[1]
			}
			tests.WriteString("- {" + call + ", expected: " + expected + "}\n")
		}
	}
	return tests.String()
}

func runGolden(t *testing.T, cfg *config.Config, source string) {
	t.Helper()
	if source == "" {
		return
	}
	cases, err := golden.Parse("example", source)
	if err != nil {
		t.Fatal(err)
	}
	runCases(t, cfg, cases)
}

func runCases(t *testing.T, cfg *config.Config, cases []golden.Case) {
	t.Helper()
	for _, c := range cases {
		if err := c.Run(cfg); err != nil {
			t.Error(err)
		}
	}
}
