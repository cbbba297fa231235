package place

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"fairlead/internal/catalog"
	"fairlead/internal/catalog/builtin"
	"fairlead/internal/workspace"
)

// spellings are the ways in which a list may name one file. All are in lower case.
type spellings struct {
	// file is the absolute path, or "" to go by inHome alone.
	file   string
	inHome []string
}

// in reports whether the file is an entry of a list, or lies below one.
func (s spellings) in(list catalog.PatternSet) bool {
	for i := range list {
		if s.match(&list[i].Match) && !s.match(&list[i].Except) {
			return true
		}
	}
	return false
}

func (s spellings) match(patterns *catalog.Patterns) bool {
	for _, name := range s.inHome {
		if within(name, patterns.Home) || within(name, patterns.Anywhere) {
			return true
		}
	}
	return within(s.file, patterns.Root) || anywhere(s.file, patterns.Anywhere...) ||
		patterns.HasName(s.file[strings.LastIndexByte(s.file, '/')+1:])
}

// within reports whether file is one of some paths or globs, or lies below one.
func within(file string, entries []string) bool {
	if file == "" {
		return false
	}
	for _, entry := range entries {
		// Most entries are ruled out by their first bytes, which matters to a search that walks over many files.
		if entry[0] != file[0] && !isWildcard(entry[0]) {
			continue
		}
		same := 0
		for same < len(entry) && same < len(file) && entry[same] == file[same] && !isWildcard(entry[same]) {
			same++
		}
		isGlob := same < len(entry) && isWildcard(entry[same])
		if !isGlob && same < len(entry) {
			continue
		}
		if workspace.Within(file, entry) || isGlob && matchesGlob(entry, file) {
			return true
		}
	}
	return false
}

// matchesGlob reports whether file matches a glob, or lies below a match.
func matchesGlob(glob, file string) bool {
	// A glob for any folder would be tried at each depth of every file, so its first name is looked for beforehand.
	if rest, isAnywhere := strings.CutPrefix(glob, "**/"); isAnywhere {
		if name, _, _ := strings.Cut(rest, "/"); !strings.Contains(file, name) && !strings.ContainsAny(name, `*?[{\`) {
			return false
		}
	}
	return doublestar.MatchUnvalidated(glob+"{,/**}", file)
}

func isWildcard(c byte) bool { return c == '*' || c == '?' }

// anywhere reports whether file is, or lies below, one of some paths in any folder.
func anywhere(file string, entries ...string) bool {
	return slices.ContainsFunc(entries, func(entry string) bool {
		return strings.Contains(file, entry) && strings.Contains(file+"/", "/"+entry+"/")
	})
}

// isExactly reports whether a folder is itself an entry of the list.
func isExactly(dir string, list catalog.PatternSet) bool {
	return slices.ContainsFunc(list, func(group catalog.Group) bool { return slices.Contains(group.Match.Root, dir) })
}

// holds reports whether an entry of the list lies below a folder in home.
func holds(inHome string, list catalog.PatternSet) bool {
	isBelow := func(entry string) bool { return entry != inHome && workspace.Within(entry, inHome) }
	return slices.ContainsFunc(list, func(group catalog.Group) bool {
		return slices.ContainsFunc(group.Match.Home, isBelow)
	})
}

// withoutPrivate gives the usual name of a path below /private, where macOS keeps /etc, /tmp and /var.
func withoutPrivate(file string) string {
	if strings.HasPrefix(file, "/private/") {
		return file[len("/private"):]
	}
	return file
}

// IsEnvFile reports whether a file's name is that of a file of secret variables.
func IsEnvFile(name string) bool {
	if name = strings.ToLower(name); !builtin.Places.EnvFile.Has(name) {
		return false
	}
	words := strings.FieldsFunc(name, func(r rune) bool { return r == '.' || r == '-' || r == '_' })
	return !slices.ContainsFunc(words, builtin.Places.EnvTemplate.Has)
}

func (s spellings) isSecret() bool {
	return s.in(builtin.Places.Secret) || IsEnvFile(path.Base(s.file)) && path.Ext(s.file) != ".pub"
}

func (s spellings) isStartUp() bool {
	inGit, ok := belowGit(s.file)
	if !ok {
		return s.in(builtin.Places.StartUp)
	}
	isOwn := within(inGit, []string{"hooks", "config", "config.worktree", "commondir", "info/attributes"})
	isLinked := strings.HasPrefix(inGit, "modules/") || strings.HasPrefix(inGit, "worktrees/")
	switch {
	case isOwn && !strings.HasSuffix(inGit, ".sample"):
		return true
	case isLinked && anywhere(inGit, "hooks", "config", "config.worktree", "commondir", "gitdir"):
		return true
	default:
		return spellings{inHome: s.inHome}.in(builtin.Places.StartUp)
	}
}

// belowGit returns the part of a path inside a .git folder.
func belowGit(file string) (string, bool) {
	at := strings.LastIndex(file+"/", "/.git/")
	if at < 0 {
		return "", false
	}
	return strings.TrimPrefix(file[at+len("/.git"):], "/"), true
}

func isGitData(file string) bool {
	inGit, ok := belowGit(file)
	if !ok || strings.HasSuffix(file, ".lock") {
		return false
	}
	data := []string{"objects", "refs", "logs", "head", "index", "packed-refs", "reftable", "modules", "worktrees", "lfs"}
	return inGit == "" || within(inGit, data)
}

// isInstalledFairlead finds the program in anyone's usual folders, whether or not it is the one that is running.
func isInstalledFairlead(file string) bool {
	if !strings.HasSuffix(file, "bin/fairlead") || isInTemp(file) {
		return false
	}
	return IsProgramDir(path.Dir(file), "") || anywhere(path.Dir(file), ".local/bin", "go/bin")
}

// IsAgentFolder reports whether a folder of this name holds an agent's settings.
func IsAgentFolder(name string) bool { return builtin.Places.AgentFolder.Has(name) }

// IsTranscript recognises an agent's record of a conversation, which holds whatever that one fetched.
func IsTranscript(file string) bool {
	return spellings{file: strings.ToLower(file)}.in(builtin.Places.Transcript)
}

// windowsForm spells a drive as Windows does, where Git Bash, WSL or Cygwin mounted it.
func windowsForm(file string) string {
	for _, mount := range [...]string{"/mnt/", "/cygdrive/", "/"} {
		if rest, ok := strings.CutPrefix(file, mount); ok && workspace.Within(rest, "c") {
			return "c:" + rest[1:]
		}
	}
	return file
}

func isVital(file string) bool {
	if file = windowsForm(file); workspace.HasDrive(file) {
		file = "c:" + strings.TrimSuffix(file[2:], "/")
	}
	return isExactly(file, builtin.Places.Vital)
}

func isTempRoot(file string) bool {
	if isExactly(file, builtin.Places.Temp) {
		return true
	}
	// macOS gives each user a folder such as /var/folders/xx/yyyy/T.
	const userTempDepth = 5
	short := withoutPrivate(file)
	depth := strings.Count(short, "/")
	isUsers := depth == userTempDepth && len(path.Base(short)) == 1
	return strings.HasPrefix(short, "/var/folders/") && (depth < userTempDepth || isUsers)
}

func isInTemp(file string) bool { return spellings{file: file}.in(builtin.Places.Temp) }

// IsProgramDir reports whether a folder is one where programs are ordinarily installed.
func IsProgramDir(dir, home string) bool {
	return spellingsUnder(home, dir).in(builtin.Places.ProgramFolder)
}

// IsTemp reports whether a path is in a temporary folder, even if a project lies there.
func IsTemp(file, home string) bool { return spellingsUnder(home, file).in(builtin.Places.Temp) }

// spellingsUnder is for a path that is judged without a [Map], by the person's own home alone.
func spellingsUnder(home, file string) spellings {
	file = withoutDataVolume(file)
	s := spellings{file: strings.ToLower(file)}
	if workspace.Within(file, home) {
		s.inHome = []string{strings.ToLower(strings.TrimPrefix(file[len(home):], "/"))}
	}
	return s
}

// IsPublic reports whether a file outside the project holds nothing of the person's: a dependency, a system file, a skill.
func (m *Map) IsPublic(file string) bool { return m.spellingsOf(file).in(builtin.Places.Public) }

// IsWorkflow reports whether a path from a repository's root is, or is a folder of, what CI runs.
func IsWorkflow(inRepository string) bool {
	return spellings{file: "/" + strings.ToLower(inRepository)}.in(builtin.Places.Workflow)
}
