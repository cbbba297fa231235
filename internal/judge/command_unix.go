//go:build unix

package judge

import (
	"os/exec"
	"syscall"
)

// endWithChildren makes the deadline end the command's whole process group, since a CLI is often a wrapper.
func endWithChildren(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
