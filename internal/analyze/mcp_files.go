package analyze

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/catalog/mcp"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

var pathRoles = []catalog.Role{
	catalog.List, catalog.Read, catalog.Load, catalog.Search, catalog.Upload, catalog.Write, catalog.Edit,
	catalog.Append, catalog.Create, catalog.Delete, catalog.Move, catalog.Copy,
}

// touchFiles records what is done to the tool's paths, and reports whether it has some and all are on this machine.
func (t *toolCall) touchFiles() (allHere bool) {
	paths, here := 0, 0
	for _, arg := range t.Args {
		if !slices.Contains(pathRoles, arg.Role) {
			continue
		}
		given := t.a.ws.OS().Slashed(arg.Words[0])
		isHere := t.isHere(arg, given)
		if paths++; isHere {
			here++
		}
		if arg.Perhaps && !isHere {
			continue
		}
		for _, form := range t.a.fileForms(t.inv.State.Dir(), []effect.FileAccess{{Path: given}}) {
			t.touch(arg.Role, form.Path)
		}
	}
	return paths > 0 && here == paths
}

// isHere tells a path on this machine from one in a service, such as /users or /Photos/a.jpg.
func (t *toolCall) isHere(arg mcp.Arg, given string) bool {
	a, file := t.a, t.a.withHome(strings.TrimSpace(given)).Text
	at := a.locate(t.inv.State.Dir(), file, true)
	if workspace.IsAbs(file) {
		isOwn := a.places.Location(at.Real) != effect.Outside || workspace.Within(at.Spelled, a.ws.Home())
		return isOwn || a.isSecret(at)
	}
	// A tool that deletes what is not here has files of its own, such as notes or a cloud drive.
	if arg.Perhaps && arg.Role != catalog.Write || t.Guessed && arg.Role == catalog.Delete {
		return a.files.Kind(at.Real) != workspace.Missing
	}
	return a.files.Kind(path.Dir(at.Real)) == workspace.Dir || arg.Role == catalog.Write || arg.Role == catalog.Create
}

func (t *toolCall) touch(role catalog.Role, file string) {
	a, use, word := t.a, accessOf(t.inv), t.a.withHome(file)
	// A host's own tool is let off for overwriting a file, since the host has it read first. A server checks nothing.
	a.fileTool = role != catalog.Write
	switch role {
	case catalog.Search:
		search := effect.Call{Pattern: ".", Glob: strings.Join(t.Texts(catalog.Include), " ")}
		if patterns := t.Texts(catalog.Pattern); len(patterns) > 0 {
			search.Pattern = patterns[0]
		}
		if file != "" {
			search.Files = []effect.FileAccess{{Path: file}}
		}
		a.searchTool(use, &search)
	case catalog.Upload:
		t.sent.Absorb(a.read(use, effect.Read, word))
		t.uploads = true
	case catalog.Move, catalog.Copy:
		use.recursive = true
		for _, dest := range t.Texts(catalog.Dest) {
			a.transfer(transfer{access: use, how: role}, []shell.Data{word}, a.withHome(a.ws.OS().Slashed(dest)))
		}
	case catalog.Create:
		use.traits = catalog.MakesFolders
		a.write(use, effect.Create, word, shell.Unknown())
	case catalog.Write, catalog.Edit, catalog.Append:
		content := shell.Unknown()
		if pieces := t.Texts(catalog.Content); len(pieces) > 0 {
			content = shell.Text(strings.Join(pieces, "\n"))
		}
		a.write(use, fileAction(role), word, content)
	case catalog.Delete:
		a.fileAccess(use, effect.FileAccess{Action: effect.Delete, Path: file})
	case catalog.Read:
		a.fileAccess(use, effect.FileAccess{Action: effect.Read, Path: file})
	case catalog.Load:
		a.read(use, effect.Load, word)
	default:
		a.read(use, effect.List, word)
	}
}
