package analyze

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog/builtin"
	"fairlead/internal/effect"
	"fairlead/internal/text/redact"
	"fairlead/internal/workspace"
)

// inheritedPath stands for the PATH that the shell starts with.
const inheritedPath = "/usr/bin"

// Getenv implements shell.System. The hook's own environment is not the shell's,
// so only the few variables that the two share are known.
func (a *analyzer) Getenv(name string) shell.Data {
	value := ""
	switch name {
	case "HOME":
		value = a.ws.Home()
	case "PATH":
		value = inheritedPath
	case "TMPDIR":
		return shell.Text(a.ws.Getenv(name))
	default:
		if builtin.Variables.Shared.Has(name) {
			value = a.ws.Getenv(name)
		}
	}
	switch {
	case value != "":
		return shell.Text(value)
	case redact.NamesCredential(name):
		return shell.Data{Text: effect.Hole, Flow: effect.FromSecretValue, Origin: "$" + name, From: -1}
	default:
		return shell.Unknown()
	}
}

// variables is what a program gets when it asks for a variable, or for all of them.
func (a *analyzer) variables(inv *shell.Invocation, name string) shell.Data {
	if name == "" || !effect.Known(name) {
		return shell.Environment(inv.Part)
	}
	if value, ok := inv.State.Exported(name); ok {
		return value
	}
	return a.Getenv(name)
}

// export sets a variable for what a wrapper runs.
func (a *analyzer) export(inv *shell.Invocation, name string, value shell.Data) {
	inv.State = inv.State.Export(name, value)
	a.Export(inv, name, value)
}

// Export implements shell.System.
func (a *analyzer) Export(inv *shell.Invocation, name string, value shell.Data) {
	known := &builtin.Variables
	key, text := strings.ToUpper(name), strings.TrimSpace(value.Text)
	changesWhatRuns := false
	switch {
	case !effect.Known(name):
		changesWhatRuns = !value.Flow.Has(effect.FromSecretFile)
	case weakensVerification(key, text):
		a.doubtVariable(inv, name, "lets another server pass for the real one")
	case text == "" || text == "/dev/null":
	case known.InstallsGlobally.Has(key):
		a.Report(inv.Part, effect.InstallGlobal, "sets "+name+", which installs outside the project")
	case skipsChecks(name, text):
		a.add(effect.Effect{
			Action: effect.SkipChecks, Part: inv.Part, Target: name, Note: "sets " + name + ", which skips the project's checks",
		})
	case known.LoadsCode.Has(key), known.NamesTrace.Has(key) && strings.Contains(text, "/"):
		changesWhatRuns = true
	case known.NamesProgram.Has(key):
		if changesWhatRuns = !a.isHarmlessHelper(text); changesWhatRuns && value.Known() && strings.Contains(text, " ") {
			plain := *inv
			plain.State = shell.NewState(inv.State.Dir())
			a.runInline(&plain, shellLanguage, value, nil)
		}
	case known.HoldsOptions.Has(key):
		isPartlyKnown := strings.Contains(text, effect.Hole) && text != effect.Hole
		changesWhatRuns = isPartlyKnown || known.OptionsThatLoadCode.Has(text)
	case known.HoldsFolders.Has(key):
		isUnusual := func(dir string) bool { return !a.isUsualFolder(inv, name, dir) }
		changesWhatRuns = slices.ContainsFunc(strings.Split(text, ":"), isUnusual)
	case known.NamesOutput.Has(key):
		a.redirectsOutput(inv, name, text)
	case known.NamesHostname.Has(key) && isAddress(text):
		a.request(accessOf(inv), effect.Fetch, text, shell.Data{}, shell.Data{})
	}
	// A committed task file may choose its own tools, but not load code into every program.
	if changesWhatRuns && (known.LoadsCode.Has(key) || strings.Contains(text, "/tmp/") || !a.inOwnTask()) {
		a.doubtVariable(inv, name, "changes what gets run")
	}
}

func (a *analyzer) doubtVariable(inv *shell.Invocation, name, which string) {
	note := "sets " + name + ", which " + which
	a.add(effect.Effect{Action: effect.Obscured, Part: inv.Part, Target: name, Redirect: true, Note: note})
}

// isAddress tells a host from a socket's path, and from the words that GOPROXY also takes.
func isAddress(value string) bool {
	return !strings.HasPrefix(value, "/") && !strings.HasPrefix(value, "unix:") && value != "off" && value != "direct"
}

// redirectsOutput judges a variable that tells a tool where to write. A cache is the tool's own business.
func (a *analyzer) redirectsOutput(inv *shell.Invocation, name, file string) {
	at := a.locate(inv.State.Dir(), file, true)
	isUsersCache := strings.Contains(at.Real, "/.cache/") || strings.Contains(at.Real, "/Library/Caches/")
	if !effect.Known(at.Real) || place.IsCache(at.Real) || isUsersCache {
		return
	}
	if location := a.places.Location(at.Real); location == effect.Outside {
		a.add(effect.Effect{
			Action: effect.Create, Part: inv.Part, Target: at.Real,
			Place:    location | a.marks(at)&(effect.HookSetup|effect.StartUp|effect.State),
			Redirect: true, Note: "sets " + name + ", so that tools change " + at.Real + ", outside the project",
		})
	}
}

func weakensVerification(key, value string) bool {
	switch {
	case builtin.Variables.SkipsVerification.Has(key):
		// Git looks only at whether its variable is set.
		return value != "" || key == "GIT_SSL_NO_VERIFY"
	case builtin.Variables.KeepsVerification.Has(key):
		return !effect.Known(value) || slices.Contains([]string{"0", "false", "no", "off"}, strings.ToLower(value))
	default:
		isSystems := workspace.Within(path.Clean(value), "/etc") || workspace.Within(path.Clean(value), "/usr")
		return builtin.Variables.NamesAuthority.Has(key) && value != "" && !isSystems
	}
}

func skipsChecks(name, value string) bool {
	if builtin.Variables.RunsChecks.Has(name) {
		return value == "0" || value == "false"
	}
	return builtin.Variables.SkipsChecks.Has(name) && value != "0"
}

// isHarmlessHelper reports whether a pager, editor, shell or compiler is an ordinary one.
func (a *analyzer) isHarmlessHelper(command string) bool {
	for i, word := range strings.Fields(command) {
		if dir := path.Dir(word); dir != "." && place.IsProgramDir(dir, a.ws.Home()) {
			word = path.Base(word)
		}
		isFlag := i > 0 && word[0] == '-' && len(word) <= 5 && strings.Trim(word[1:], "FRSXKrn0123456789") == ""
		// Only a compiler cache is followed by another program.
		mayBeProgram := i == 0 || strings.Contains(command, "ccache ")
		isOrdinary := mayBeProgram && builtin.Variables.OrdinaryPrograms.Has(strings.TrimRight(word, "-0123456789"))
		if !isFlag && !isOrdinary {
			return false
		}
	}
	return true
}

// isUsualFolder reports whether programs or libraries are ordinarily found in a folder.
func (a *analyzer) isUsualFolder(inv *shell.Invocation, variable, dir string) bool {
	if variable != "PATH" && (dir == effect.Hole || dir == "") {
		return true
	}
	folder := a.locate(inv.State.Dir(), dir, true)
	changed := false
	a.files.Below(folder.Real, func(_ string, c *overlay.Change) { changed = changed || !c.Built })
	if relative, ok := a.inProject(folder.Real); ok && effect.Known(folder.Real) {
		isBuilt := place.IsBuildFolder(relative) && path.Base(relative) != "bin"
		holdsTools := isBuilt || isToolFolder(folder.Spelled)
		return variable != "PATH" || holdsTools && !changed
	}
	isInstalled := place.IsProgramDir(folder.Spelled, a.ws.Home()) || workspace.Within(folder.Spelled, "/lib")
	return isInstalled && !changed && effect.Known(folder.Real)
}
