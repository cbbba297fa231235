// Command gen compiles the built-in catalog.
package main

import (
	"fmt"
	"os"
	"strings"

	"fairlead/internal/catalog"
	"fairlead/internal/catalog/compile"
)

func main() {
	if err := generate(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func generate() error {
	table, _, err := compile.Files(os.DirFS("../programs"))
	if err != nil {
		return err
	}
	if err := os.WriteFile("table.txt", []byte(table), 0o600); err != nil {
		return err
	}
	tools, _, err := compile.ServerFiles(os.DirFS("../tools"))
	if err != nil {
		return err
	}
	if err := os.WriteFile("tools.txt", []byte(tools), 0o600); err != nil {
		return err
	}
	if err := writeLists(); err != nil {
		return err
	}
	return os.WriteFile("../../text/redact/programs.go", []byte(passwordFlags(catalog.Table(table))), 0o600)
}

// passwordFlags writes code for package redact, which looks at every word of a text and may not import the catalog.
func passwordFlags(table catalog.Table) string {
	var cases strings.Builder
	for line := range strings.Lines(string(table)) {
		name, _, _ := strings.Cut(strings.TrimSpace(line), "\t")
		if entry, ok := table.Program(name); ok && entry.PasswordFlag() != "" {
			fmt.Fprintf(&cases, "\tcase %q:\n\t\treturn %q\n", name, entry.PasswordFlag())
		}
	}
	return `// Code generated from the catalog's password trait. DO NOT EDIT.

package redact

// passwordFlag is the short flag with which a program takes a password, or "".
func passwordFlag(program string) string {
	switch program {
` + cases.String() + `	default:
		return ""
	}
}
`
}
