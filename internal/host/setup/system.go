package setup

import "runtime"

// BySystem picks the path for the operating system that fairlead runs on.
func BySystem(linux, macOS, windows string) string {
	switch runtime.GOOS {
	case "darwin":
		return macOS
	case "windows":
		return windows
	default:
		return linux
	}
}
