//go:build unix

package disk

import (
	"os/exec"
	"syscall"
)

// EndWithChildren makes the deadline end the command's whole process group, since a program is often a wrapper.
func EndWithChildren(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
