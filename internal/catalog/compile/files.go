package compile

import (
	"errors"
	"fmt"
	"io/fs"

	"go.yaml.in/yaml/v3"
)

// Family is one file of entries.
type Family struct {
	File     string
	Examples []Example
}

// Files compiles every YAML file of a folder of programs into one table, and reports every mistake.
func Files(folder fs.FS) (table string, families []Family, err error) {
	return compileFiles(folder, (*Compiler).Add)
}

// ServerFiles does the same for a folder of MCP servers' profiles.
func ServerFiles(folder fs.FS) (table string, families []Family, err error) {
	return compileFiles(folder, (*Compiler).AddServers)
}

func compileFiles(folder fs.FS, add func(*Compiler, *yaml.Node)) (table string, families []Family, err error) {
	files, err := fs.Glob(folder, "*.yaml")
	var c Compiler
	for _, file := range files {
		data, readErr := fs.ReadFile(folder, file)
		var document yaml.Node
		if readErr == nil {
			readErr = yaml.Unmarshal(data, &document)
		}
		if readErr != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", file, readErr))
			continue
		}
		c.Errors, c.Examples = nil, nil
		add(&c, &document)
		for _, mistake := range c.Errors {
			err = errors.Join(err, fmt.Errorf("%s: %w", file, mistake))
		}
		families = append(families, Family{file, c.Examples})
	}
	return c.Table(), families, err
}
