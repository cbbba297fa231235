package workspace

import (
	"path"
	"strings"
)

// A path has one form everywhere in fairlead, on every system: forward slashes, from "/" or from a
// drive such as "C:/". [OS.Join] brings the system's own spelling into that form, and [Join] a command's.

// Within reports whether file is dir or lies below it.
func Within(file, dir string) bool {
	rest, ok := strings.CutPrefix(file, dir)
	return ok && dir != "" && (rest == "" || rest[0] == '/' || dir == "/")
}

// Parent is [path.Dir] for a path that is clean already, which spares reading all of it again at each step upwards.
func Parent(file string) string {
	switch slash := strings.LastIndexByte(file, '/'); slash {
	case -1:
		return "."
	case 0:
		return "/"
	default:
		return file[:slash]
	}
}

// IsAbs reports whether a path starts at the root or at a Windows drive.
func IsAbs(file string) bool { return strings.HasPrefix(file, "/") || HasDrive(file) }

// HasDrive reports whether a path starts like C:/ or C:\.
func HasDrive(file string) bool {
	if len(file) < 2 || file[1] != ':' {
		return false
	}
	letter := file[0] | ('a' - 'A')
	return 'a' <= letter && letter <= 'z' && (len(file) == 2 || file[2] == '/' || file[2] == '\\')
}

// Join makes a path from a command absolute and clean, without looking at the disk.
// A drive counts on any system, since a command under WSL can start a Windows program.
func Join(dir, file string) string {
	switch {
	case HasDrive(file):
		// A ".." goes no higher than the drive.
		return strings.TrimSuffix(file[:2]+path.Clean("/"+Windows.Slashed(file[2:])), "/")
	case IsAbs(file):
		return path.Clean(file)
	case HasDrive(dir):
		return Join("", dir+"/"+file)
	case dir == "":
		return path.Join(file)
	default:
		// This is path.Join, less a copy.
		return path.Clean(dir + "/" + file)
	}
}

// Expand is [Join] for a path from a setting, where a leading ~ is home.
func Expand(home, dir, file string) string {
	if Within(file, "~") {
		return path.Join(home, file[1:])
	}
	return Join(dir, file)
}

// Touches reports whether the change is at, below or above one of the paths.
func (c Change) Touches(paths []string) bool {
	for _, file := range paths {
		if Within(c.Path, file) || Within(file, c.Path) {
			return true
		}
	}
	return false
}
