// Command fairlead is a safety hook for AI coding agents.
package main

import (
	"os"

	"fairlead/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
