package overlay

import (
	"strings"

	"fairlead/internal/workspace"
)

// respell gives all spellings of one path the same text, on a system that has several. The call's
// own changes and the project are then found under any of them. Asking the disk for the true
// spelling would mean listing every folder on the way, so the first one that is met is kept.
func (v *View) respell(file string) string {
	system := v.ws.OS()
	if !system.FoldsCase() {
		return file
	}
	if system == workspace.Windows {
		file = withDrive(file)
	}
	if v.spellings == nil {
		v.spellings = map[string]string{}
	}
	spelled := ""
	for name := range strings.SplitAfterSeq(file, "/") {
		bare, more := strings.CutSuffix(name, "/")
		spelled += bare
		if first, met := v.spellings[system.Fold(spelled)]; met {
			spelled = first
		} else {
			v.spellings[system.Fold(spelled)] = spelled
		}
		if more {
			spelled += "/"
		}
	}
	return spelled
}

// withDrive turns Git Bash's /c/Users into C:/Users.
func withDrive(file string) string {
	letter, rest, _ := strings.Cut(strings.TrimPrefix(file, "/"), "/")
	if drive := strings.ToUpper(letter) + ":"; strings.HasPrefix(file, "/") && len(letter) == 1 &&
		workspace.HasDrive(drive) {
		return workspace.Join(drive, rest)
	}
	return file
}
