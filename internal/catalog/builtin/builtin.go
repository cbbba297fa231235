// Package builtin holds the catalog that ships with fairlead, compiled from the YAML files in ../programs.
package builtin

import (
	_ "embed" // for the table

	"fairlead/internal/catalog"
)

//go:generate go run ./gen

//go:embed table.txt
var table string

// Table is the built-in catalog.
func Table() catalog.Table { return catalog.Table(table) }

var programs catalog.Memo

// Program finds a program in the built-in catalog.
func Program(name string) (catalog.Entry, bool) { return programs.Program(Table(), name) }

//go:embed tools.txt
var tools string

// Tools holds the built-in profiles of MCP servers, compiled from ../tools.
func Tools() catalog.Table { return catalog.Table(tools) }
