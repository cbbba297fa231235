package e2e

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

const (
	clientsVariable = "FAIRLEAD_E2E_CLIENTS"
	binaryVariable  = "FAIRLEAD_E2E_BINARY"
	stageVariable   = "FAIRLEAD_E2E_STAGE"
	// ordinaryUser is who the tests appear to be, as Claude Code refuses some modes to root.
	ordinaryUser = 1000
)

// TestMain starts the test binary twice more: in a new network namespace, where it
// is root and can raise loopback, and then as an ordinary user, to run the tests.
func TestMain(m *testing.M) {
	var err error
	switch stage := os.Getenv(stageVariable); {
	case os.Getenv(clientsVariable) == "", stage == "tests":
		os.Exit(m.Run())
	case stage == "network":
		if err = raiseLoopback(); err == nil {
			err = again("tests", 0, ordinaryUser)
		}
	default:
		err = buildAndIsolate()
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		os.Exit(exit.ExitCode())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "cannot isolate the clients (are unprivileged user namespaces allowed?):", err)
		os.Exit(1)
	}
}

func buildAndIsolate() error {
	dir, err := os.MkdirTemp("", "fairlead-e2e")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	binary := filepath.Join(dir, "fairlead")
	build := exec.Command("go", "build", "-o", binary, "fairlead/cmd/fairlead")
	build.Stderr = os.Stderr
	if err := errors.Join(build.Run(), os.Setenv(binaryVariable, binary)); err != nil {
		return err
	}
	return again("network", syscall.CLONE_NEWNET, 0)
}

func again(stage string, namespaces uintptr, id int) error {
	cmd := exec.Command("/proc/self/exe", os.Args[1:]...)
	cmd.Env = append(os.Environ(), stageVariable+"="+stage)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	cmd.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | namespaces,
		UidMappings: []syscall.SysProcIDMap{{ContainerID: id, HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{ContainerID: id, HostID: os.Getgid(), Size: 1}},
	}
	return cmd.Run()
}

func raiseLoopback() error {
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM, 0)
	if err != nil {
		return err
	}
	request, err := unix.NewIfreq("lo")
	if err == nil {
		request.SetUint16(unix.IFF_UP | unix.IFF_LOOPBACK | unix.IFF_RUNNING)
		err = unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, request)
	}
	return errors.Join(err, unix.Close(socket))
}
