package config_test

import (
	"os"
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

func readFile(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// validator checks YAML against the schema.
func validator(t *testing.T) func(source string) error {
	t.Helper()
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(readFile(t, "../../docs/config.schema.json")))
	compiler := jsonschema.NewCompiler()
	if err != nil || compiler.AddResource("schema.json", document) != nil {
		t.Fatal("the schema is not JSON")
	}
	schema := compiler.MustCompile("schema.json")
	return func(source string) error {
		var settings any
		if err := yaml.Unmarshal([]byte(source), &settings); err != nil {
			return err
		}
		return schema.Validate(settings)
	}
}

func TestSchemaRefusesMistakes(t *testing.T) {
	validate := validator(t)
	for _, source := range []string{"safety_levl: high", "safety_level: low", "rules: [{id: a}]", "categories: {network: 3}"} {
		if validate(source) == nil {
			t.Errorf("the schema accepts %q", source)
		}
	}
}

func TestStarterWorksUncommented(t *testing.T) {
	_, settings, _ := strings.Cut(config.Starter, "version: 1")
	cfg := config.FromText(fake.New(), "starter", strings.ReplaceAll(settings, "\n# ", "\n"))
	if err := cfg.Err(); err != nil || len(cfg.Policy.Own) != 2 {
		t.Errorf("%d rules, %v", len(cfg.Policy.Own), err)
	}
}

// TestDocumentedExamples loads each YAML block, and checks its examples and the table of answers after it.
func TestDocumentedExamples(t *testing.T) {
	validate := validator(t)
	row := regexp.MustCompile("(?m)^\\| (?:(\\w+) \\| )?`(.+)` \\| (allow|ask|deny) \\|$")
	for _, page := range []string{"configuration.md", "writing-rules.md"} {
		for _, section := range strings.Split(readFile(t, "../../docs/"+page), "```yaml\n")[1:] {
			source, after, _ := strings.Cut(section, "```")
			if err := validate(source); err != nil {
				t.Errorf("%s: the schema refuses an example: %v", page, err)
			}
			var tests strings.Builder
			tests.WriteString("tests:\n- {command: ls, expected: allow}\n")
			for _, cells := range row.FindAllStringSubmatch(after, -1) {
				call := "command: " + strconv.Quote(cells[2])
				if cells[1] != "" {
					call = "tool: " + cells[1] + ", input: " + cells[2]
				}
				tests.WriteString("- {" + call + ", expected: " + cells[3] + "}\n")
			}
			checkAnswers(t, config.FromText(fake.Standard(), page, source), page, tests.String())
		}
	}
}

func checkAnswers(t *testing.T, cfg *config.Config, page, tests string) {
	t.Helper()
	cases, err := golden.Parse(page, tests)
	examples, examplesErr := golden.Examples(cfg)
	if err != nil || examplesErr != nil || cfg.Err() != nil {
		t.Fatal(err, examplesErr, cfg.Err())
	}
	for _, c := range append(cases, examples...) {
		if err := c.Run(cfg); err != nil {
			t.Error(err)
		}
	}
}

func TestEveryCategoryIsDocumented(t *testing.T) {
	page := readFile(t, "../../docs/configuration.md")
	for _, category := range config.Categories() {
		if !strings.Contains(page, "`"+category+"`") {
			t.Errorf("docs/configuration.md lacks the category %s", category)
		}
	}
}
