package builtin_test

import (
	"os"
	"path/filepath"
	"testing"

	"go.yaml.in/yaml/v3"
)

func TestExamplesOfPlacesAndVariables(t *testing.T) {
	ofAgents, err := filepath.Glob("../../host/*/places.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range append(ofAgents, "../places.yaml", "../variables.yaml") {
		var document struct{ Examples map[string]string }
		data, err := os.ReadFile(file)
		if err == nil {
			err = yaml.Unmarshal(data, &document)
		}
		if err != nil || len(document.Examples) == 0 {
			t.Errorf("%s has no examples: %v", file, err)
		}
		for command, expect := range document.Examples {
			if !meets(command, expect) {
				t.Errorf("%s: %s: want %s (has go generate been run?)", file, command, expect)
			}
		}
	}
}
