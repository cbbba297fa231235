//go:build unix

package setup

import (
	"io/fs"
	"os"
	"syscall"
)

// keepOwner stops a run under sudo from leaving a file that its owner cannot read.
// Only root can give a file away, so for anyone else a failure changes nothing.
func keepOwner(path string, original fs.FileInfo) {
	if stat, ok := original.Sys().(*syscall.Stat_t); ok {
		_ = os.Lchown(path, int(stat.Uid), int(stat.Gid))
	}
}
