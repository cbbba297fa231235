package analyze

import (
	"net/url"
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/loss"
	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// tool analyses a call that is no POSIX shell command. It meets the same code, and so the same rules, as one that is.
func (a *analyzer) tool(call *effect.Call, dir string) {
	text := strings.TrimSpace(call.Tool + " " + call.Subject())
	inv := &shell.Invocation{Text: text, State: shell.NewState(dir), PipedFrom: -1}
	if call.Kind == effect.PowerShell {
		inv.Text = call.Command
	} else if len(call.Files) > 1 {
		inv.Text = call.Tool
	}
	inv.Part = a.Begin(inv)
	use := accessOf(inv)
	a.fileTool = !call.Kind.RunsCommands()
	switch call.Kind {
	case effect.PowerShell:
		a.Show(inv, a.runInline(inv, "powershell", shell.Text(call.Command), nil))
	case effect.Search:
		a.searchTool(use, call)
		return
	case effect.Acting:
		a.act(use, call)
		return
	case effect.WebSearch:
		a.Report(inv.Part, effect.QueryContent, "searches the web")
	case effect.MCP:
		a.mcpTool(call, inv)
	case effect.OtherTool:
		a.add(effect.Effect{Action: effect.UseTool, Part: inv.Part, Target: call.Tool})
	default:
	}
	for _, address := range call.URLs {
		if file, local := localFile(address); local {
			a.Show(inv, a.read(use, effect.Read, shell.Text(file)))
		} else {
			a.request(use, effect.Fetch, address, shell.Data{}, shell.Data{})
		}
	}
	for _, file := range a.fileForms(dir, call.Files) {
		a.fileAccess(use, file)
	}
}

// localFile is the path that a file: address names.
func localFile(address string) (string, bool) {
	if len(address) < len("file:") || !strings.EqualFold(address[:len("file:")], "file:") {
		return "", false
	}
	if parsed, err := url.Parse(address); err == nil && parsed.Path != "" {
		return parsed.Path, true
	}
	return strings.TrimPrefix(address[len("file:"):], "//"), true
}

// fileForms adds the other files that a host's tool may take a path for. Unlike the kernel, most of them trim
// it, take a file: address, and settle ".." before they follow any symlink.
func (a *analyzer) fileForms(dir string, files []effect.FileAccess) []effect.FileAccess {
	forms := slices.Clip(files)
	for _, file := range files {
		given := file.Path
		file.Path = strings.TrimSpace(given)
		if local, ok := localFile(file.Path); ok {
			file.Path = local
		}
		if strings.Contains(file.Path, "../") {
			file.Path = path.Clean(a.withHome(file.Path).Text)
		}
		if file.Path != given && file.Path != "" {
			forms = append(forms, file)
		}
		if file.BySuffix {
			for _, file.Path = range a.endingIn(dir, given) {
				forms = append(forms, file)
			}
		}
	}
	return forms
}

// endingIn finds the files near the top of dir whose paths end in a relative one that names no file itself.
func (a *analyzer) endingIn(dir, suffix string) (found []string) {
	// The hosts that do this give up ten times sooner.
	const mostFolders = 500
	if workspace.IsAbs(suffix) || a.files.Kind(a.locate(dir, suffix, true).Real) != workspace.Missing {
		return nil
	}
	suffix = strings.ReplaceAll(suffix, `\`, "/")
	folders := []string{dir}
	for i := 0; i < len(folders) && i < mostFolders; i++ {
		entries, _ := a.files.ReadDir(folders[i])
		for _, entry := range entries {
			switch below := path.Join(folders[i], entry.Name); {
			case entry.Type == workspace.Dir && !overlay.IsBulk(overlay.Item{Real: below}):
				folders = append(folders, below)
			case entry.Name == path.Base(suffix) && strings.HasSuffix(below, suffix):
				found = append(found, below)
			}
		}
	}
	return found
}

// withHome is a path that no shell has expanded, with home in the place of a leading ~.
func (a *analyzer) withHome(file string) shell.Data {
	if workspace.Within(file, "~") {
		return shell.Text(a.Getenv("HOME").Text + file[1:])
	}
	return shell.Text(file)
}

func (a *analyzer) fileAccess(use access, file effect.FileAccess) {
	switch word := a.withHome(file.Path); {
	case file.Action == effect.Move:
		a.transfer(transfer{access: use, how: catalog.Move}, []shell.Data{word}, a.withHome(file.To))
	case file.Action == effect.Delete:
		use.recursive = true
		a.alter(use, file.Action, word)
	case file.Action.ChangesFile():
		a.write(use, file.Action, word, shell.Unknown())
	default:
		a.reveal(use.Part, a.read(use, file.Action, word), "shows")
	}
}

// act records what a host's own tool does. The files that it reads go where the act does.
func (a *analyzer) act(use access, call *effect.Call) {
	var sent shell.Data
	for _, file := range a.fileForms(use.dir, call.Files) {
		if file.Action == effect.Read {
			sent.Absorb(a.read(use, file.Action, a.withHome(file.Path)))
		} else {
			a.fileAccess(use, file)
		}
	}
	index := a.add(effect.Effect{
		Action: call.Act.Action, Note: call.Act.Note, Part: use.Part,
		Flow: sent.Flow & effect.FromSecret, Origin: sent.Origin,
	})
	if call.Act.Action != effect.DiscardWork {
		return
	}
	// Only a linked working tree can be removed, and its .git is a file.
	if root := place.Repository(a.ws, use.dir); root != "" && a.files.Kind(root+"/.git") == workspace.File {
		states := []workspace.State{workspace.Modified, workspace.Untracked}
		a.losses.Discards(index, "", loss.Selection{Path: root, States: states})
	}
}

func (a *analyzer) searchTool(use access, call *effect.Call) {
	use.recursive, use.search.Patterns, use.search.Include = true, []string{call.Pattern}, globForms(call.Glob)
	action, files := effect.Read, call.Files
	if call.NamesOnly {
		action = effect.Load
	}
	if len(files) == 0 {
		files = []effect.FileAccess{{Path: "."}}
	}
	for _, file := range a.fileForms(use.dir, files) {
		a.reveal(use.Part, a.read(use, action, a.withHome(file.Path)), "shows")
	}
}

// globForms adds the pieces of a glob, since some hosts take one with blanks or commas for a list.
func globForms(glob string) (forms []string) {
	for word := range strings.FieldsSeq(glob) {
		if strings.Contains(word, "{") {
			forms = append(forms, word)
		} else {
			forms = append(forms, strings.Split(word, ",")...)
		}
	}
	if len(forms) > 1 && !strings.HasPrefix(glob, "!") {
		forms = append(forms, glob)
	}
	return forms
}
