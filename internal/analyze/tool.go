package analyze

import (
	"strings"

	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
)

// tool analyses a call that is no POSIX shell command. It meets the same code, and so the same rules, as one that is.
func (a *analyzer) tool(call *effect.Call, dir string) {
	inv := &shell.Invocation{Text: strings.TrimSpace(call.Tool + " " + call.Subject()), State: shell.NewState(dir), PipedFrom: -1}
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
	case effect.WebSearch:
		a.Report(inv.Part, effect.QueryContent, "searches the web")
	case effect.MCP, effect.OtherTool:
		a.add(effect.Effect{Action: effect.UseTool, Part: inv.Part, Target: call.Tool})
	default:
	}
	for _, address := range call.URLs {
		if file, local := strings.CutPrefix(address, "file://"); local {
			a.Show(inv, a.read(use, effect.Read, shell.Text(file)))
		} else {
			a.request(use, effect.Fetch, address, shell.Data{}, shell.Data{})
		}
	}
	for _, file := range call.Files {
		a.fileAccess(use, file)
	}
}

func (a *analyzer) toolPath(file string) shell.Data {
	if file == "~" || strings.HasPrefix(file, "~/") {
		return shell.Text(a.Getenv("HOME").Text + file[1:])
	}
	return shell.Text(file)
}

func (a *analyzer) fileAccess(use access, file effect.FileAccess) {
	switch word := a.toolPath(file.Path); {
	case file.Action == effect.Move:
		a.transfer(transfer{access: use, how: catalog.Move}, []shell.Data{word}, a.toolPath(file.To))
	case file.Action == effect.Delete:
		use.recursive = true
		a.alter(use, file.Action, word)
	case file.Action.ChangesFile():
		a.write(use, file.Action, word, shell.Unknown())
	default:
		a.reveal(use.Part, a.read(use, file.Action, word), "shows")
	}
}

func (a *analyzer) searchTool(use access, call *effect.Call) {
	use.recursive, use.search.patterns = true, []string{call.Pattern}
	if call.Glob != "" {
		use.search.include = []string{call.Glob}
	}
	action, files := effect.Read, call.Files
	if call.NamesOnly {
		action = effect.Load
	}
	if len(files) == 0 {
		files = []effect.FileAccess{{Path: "."}}
	}
	for _, file := range files {
		a.reveal(use.Part, a.read(use, action, a.toolPath(file.Path)), "shows")
	}
}
