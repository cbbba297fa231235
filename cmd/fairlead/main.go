// Command fairlead is a safety hook for AI coding agents.
package main

import (
	"os"

	"fairlead/internal/cli"
)

func main() {
	status, handled := cli.Hook(os.Args[1:])
	if !handled {
		status = cli.Main(os.Args[1:])
	}
	os.Exit(status)
}
