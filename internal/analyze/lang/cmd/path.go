package cmd

import (
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/effect"
)

// Variable returns what a variable of the Windows environment usually holds, or a hole.
func Variable(name string) string {
	switch strings.ToLower(name) {
	case "userprofile", "home", "homepath":
		return "~"
	case "appdata":
		return "~/AppData/Roaming"
	case "localappdata":
		return "~/AppData/Local"
	case "temp", "tmp":
		return "~/AppData/Local/Temp"
	case "systemroot", "windir":
		return "C:/Windows"
	case "systemdrive":
		return "C:"
	case "programfiles":
		return "C:/Program Files"
	case "programdata":
		return "C:/ProgramData"
	case "username", "computername":
		return effect.NameHole
	default:
		return effect.Hole
	}
}

// Path spells a Windows path with forward slashes.
func Path(word string) string {
	path := strings.TrimPrefix(strings.ReplaceAll(word, `\`, "/"), "//?/")
	if len(path) < 2 || path[1] != ':' {
		return path
	}
	switch {
	case len(path) == 2:
		path += "/"
	case path[2] != '/':
		// Relative to that drive's own directory, which is not known.
		return effect.Hole
	}
	return strings.ToUpper(path[:1]) + path[1:]
}

func startsAtDrive(word string) bool { return len(word) > 2 && word[1:3] == `:\` }

// FileStep is an action on a Windows path.
func FileStep(action effect.Action, word string, recursive bool) lang.Step {
	path := Path(word)
	if strings.HasSuffix(path, "*.*") {
		path = strings.TrimSuffix(path, ".*")
	}
	switch {
	case strings.HasPrefix(strings.ToLower(path), "//./physicaldrive") && action.ChangesFile():
		return lang.Step{Action: effect.Disk}
	case strings.HasPrefix(path, "//") && action == effect.Delete:
		return lang.Step{Action: effect.Destroy, Note: "deletes files on another machine"}
	case strings.HasPrefix(path, "//"):
		return lang.Unknown("uses a file on another machine")
	case path == "", action == effect.Read && strings.Contains(path, effect.Hole):
		return lang.Unknown("uses a file whose name is not known")
	}
	return lang.Step{Action: action, Target: path, Glob: strings.ContainsAny(path, "*?"), Recursive: recursive}
}

// Program is the step for a program and its arguments.
func Program(words []string) lang.Step {
	argv := append([]string{Path(words[0])}, words[1:]...)
	if !strings.Contains(argv[0], "/") {
		argv[0] = strings.ToLower(argv[0])
		for _, extension := range [...]string{".exe", ".com", ".cmd"} {
			argv[0] = strings.TrimSuffix(argv[0], extension)
		}
	}
	for i, word := range argv {
		// Windows takes either slash in a path, and places are known by the forward one.
		isRelative := strings.HasPrefix(word, `.\`) || strings.HasPrefix(word, `..\`) || strings.HasPrefix(word, `~\`)
		if isRelative || startsAtDrive(word) {
			argv[i] = Path(word)
		}
	}
	step := lang.Step{Argv: argv}
	if strings.Contains(argv[0], "/") {
		step.Batch = argv[0]
	}
	return step
}
