//go:build unix

package config

import "golang.org/x/sys/unix"

// buildStamp tells one program file from any other, at the cost of one system call. Different builds
// can have one size, and packages fix the modification time, but no tool can set the time of the last change.
func buildStamp(program string) (stamp [3]int64, err error) {
	var file unix.Stat_t
	err = unix.Stat(program, &file)
	return [3]int64{file.Size, int64(file.Ino), file.Ctim.Nano()}, err //nolint:gosec // Only compared.
}
