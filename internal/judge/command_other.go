//go:build !unix

package judge

import "os/exec"

// endWithChildren leaves the default, which ends the command alone.
func endWithChildren(*exec.Cmd) {}
