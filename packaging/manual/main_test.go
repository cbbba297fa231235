package main

import (
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestGenerate(t *testing.T) {
	dir := t.TempDir()
	if err := generate(dir); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"man/fairlead.1.gz":         "fairlead-doctor(1)",
		"man/fairlead-install.1.gz": "dry-run",
		"completions/fairlead.bash": "__start_fairlead",
		"completions/_fairlead":     "#compdef fairlead",
		"completions/fairlead.fish": "complete -c fairlead",
	} {
		file, err := os.Open(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		var content io.Reader = file
		if strings.HasSuffix(name, ".gz") {
			if content, err = gzip.NewReader(file); err != nil {
				t.Fatal(err)
			}
		}
		if got, _ := io.ReadAll(content); !strings.Contains(string(got), want) {
			t.Errorf("%s lacks %q", name, want)
		}
	}
}
