package workspace

import (
	"path"
	"strings"
)

// OS is an operating system, as Go names it. Any that is not listed here is treated like Linux.
type OS string

// The systems that behave differently.
const (
	Linux   OS = "linux"
	MacOS   OS = "darwin"
	Windows OS = "windows"
)

// FoldsCase reports whether the system's disks usually take SRC and src for the same name.
func (os OS) FoldsCase() bool { return os == MacOS || os == Windows }

// Fold returns a text that is equal for all spellings of one path.
func (os OS) Fold(file string) string {
	if os.FoldsCase() {
		return strings.ToLower(file)
	}
	return file
}

// Slashed gives a path of the system forward slashes.
func (os OS) Slashed(file string) string {
	if os == Windows {
		return strings.ReplaceAll(file, `\`, "/")
	}
	return file
}

// IsAbs reports whether the system reads a path without a current folder.
func (os OS) IsAbs(file string) bool {
	return strings.HasPrefix(os.Slashed(file), "/") || os == Windows && HasDrive(file)
}

// Join makes a path of the system, such as one from an agent or a flag, absolute and clean.
func (os OS) Join(dir, file string) string {
	if !os.IsAbs(file) && dir != "" {
		file = dir + "/" + file
	}
	switch file = os.Slashed(file); {
	case os != Windows:
		return path.Clean(file)
	case strings.HasPrefix(file, "//"):
		// The second slash makes it a network share.
		return "/" + path.Clean(file)
	default:
		return Join("", file)
	}
}
