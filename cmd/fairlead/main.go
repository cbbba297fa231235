// Command fairlead is a safety hook for AI coding agents.
//
// A process this short has no use for a goroutine that watches the number of processors, nor for reading a container's limit on them.
//
//go:debug containermaxprocs=0
//go:debug updatemaxprocs=0
package main

import (
	"os"

	"fairlead/internal/cli"
	_ "fairlead/internal/hook/startup" // for its effect on the stack
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
