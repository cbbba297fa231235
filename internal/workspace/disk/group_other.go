//go:build !unix

package disk

import "os/exec"

// EndWithChildren leaves the default, which ends the command alone.
func EndWithChildren(*exec.Cmd) {}
