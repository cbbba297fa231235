//go:build !unix

package setup

import "io/fs"

func keepOwner(string, fs.FileInfo) {}
