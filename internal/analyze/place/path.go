package place

import "fairlead/internal/workspace"

// Within is [workspace.Within].
func Within(file, dir string) bool { return workspace.Within(file, dir) }

// IsAbs is [workspace.IsAbs].
func IsAbs(file string) bool { return workspace.IsAbs(file) }

// HasDrive is [workspace.HasDrive].
func HasDrive(file string) bool { return workspace.HasDrive(file) }

// Join is [workspace.Join].
func Join(dir, file string) string { return workspace.Join(dir, file) }
