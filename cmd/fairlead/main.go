// Command fairlead is a safety hook for AI coding agents.
//
// A process this short has no use for a goroutine that watches the number of processors.
//
//go:debug updatemaxprocs=0
package main

import (
	"os"

	"fairlead/internal/cli"
	_ "fairlead/internal/startup" // for its effect on the stack
)

func main() {
	status, handled := cli.Hook(os.Args[1:])
	if !handled {
		status = cli.Main(os.Args[1:])
	}
	os.Exit(status)
}
