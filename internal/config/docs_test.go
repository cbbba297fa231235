package config_test

import (
	"os"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"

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

func TestEveryCategoryIsDocumented(t *testing.T) {
	page := readFile(t, "../../docs/reference/configuration.md")
	for _, category := range config.Categories() {
		if !strings.Contains(page, "`"+category+"`") {
			t.Errorf("docs/reference/configuration.md lacks the category %s", category)
		}
	}
}
