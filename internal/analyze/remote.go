package analyze

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/grammar"
	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

func (c *command) isRemotePath(arg catalog.Arg) bool {
	return c.Traits.Has(catalog.RemotePaths) && arg.Role != catalog.Value && arg.Role != catalog.Shell &&
		arg.Role != catalog.None && grammar.LooksRemote(arg.Text)
}

// remoteAction is what a transfer with another machine amounts to, where the entry does not say.
func (c *command) remoteAction(address string, uploads bool) effect.Action {
	isMachine := strings.HasPrefix(address, "rsync:") || strings.HasPrefix(address, "scp:")
	switch isStore := strings.Contains(address, "://") && !isMachine; {
	case c.Performs(effect.Service):
		return effect.Service
	case !isStore:
		return effect.Login
	case uploads:
		return effect.Remote
	default:
		return effect.Query
	}
}

func (c *command) upload(t transfer, sources []shell.Data, address string) {
	var sent shell.Data
	for _, source := range sources {
		if sent.Absorb(c.a.read(c.access(), effect.Read, source)); t.how == catalog.Move {
			c.a.alter(c.access(), effect.Delete, source)
		}
	}
	action := c.remoteAction(address, true)
	c.a.analysis.Parts[c.Part].ChangesThere = !c.Has("-n", "--dry-run")
	if action == effect.Service {
		c.a.reveal(c.Part, sent, "copies")
	}
	c.a.add(effect.Effect{
		Action: action, Part: c.Part, Target: place.HostnameOf(address), Flow: sent.Flow & effect.FromSecret,
		Origin: sent.Origin,
	})
}

func (c *command) download(address string, dest shell.Data) {
	c.a.add(effect.Effect{Action: c.remoteAction(address, false), Part: c.Part, Target: place.HostnameOf(address)})
	content, action := shell.Data{Text: effect.Hole, Flow: effect.FromDownload}, effect.Replace
	if strings.HasSuffix(dest.Text, "/") || c.a.files.Kind(c.a.locate(c.Dir(), dest.Text, true).Real) == workspace.Dir {
		name := path.Base(address[strings.LastIndexByte(address, ':')+1:])
		if namesMany := name == "." || strings.ContainsAny(name, "*?"); c.Recursive || namesMany {
			action = effect.Create
			if merges := namesMany || strings.HasSuffix(address, "/"); merges {
				c.a.mayOverwrite(c.access(), c.a.locate(c.Dir(), dest.Text, true).Real)
			}
		} else {
			dest.Text += "/" + name
		}
	}
	c.a.write(c.access(), action, dest, content)
}

// runRemote examines a command for a container or another machine. That machine's
// files are not known, so only the effects that are grave anywhere are kept.
func (c *command) runRemote(words []shell.Data) {
	there := c.examineRemote(words)
	c.a.ranThere(c.Part, there)
	for _, e := range there.Effects {
		where := "runs `" + there.Parts[e.Part].Text + "` there"
		switch {
		case wrecksMachine(&e):
			c.a.add(effect.Effect{Action: effect.Destroy, Part: c.Part, Note: where})
		case slices.Contains([]effect.Action{effect.Destroy, effect.DataLoss, effect.ForcePush, effect.Publish,
			effect.Reveal, effect.MayDestroy}, e.Action),
			c.Performs(effect.Login) && (e.Action == effect.RunDownloaded || e.Action == effect.Elevate):
			c.a.add(effect.Effect{Action: e.Action, Part: c.Part, Note: where})
		}
	}
}

// aimLogin names the machine of an ssh command, and says whether all that is done there is to read.
func (c *command) aimLogin(e *effect.Effect) {
	operands := c.Operands()
	if !c.Traits.Has(catalog.LogsIn) || len(operands) == 0 {
		return
	}
	e.Target, e.Operation = place.HostnameOf(operands[0].Text), effect.RunThere
	words := c.Wrapped()
	if len(words) == 0 || c.Piped || c.Traits.Has(catalog.Tunnels) {
		return
	}
	changes := func(there effect.Effect) bool {
		isRead := there.Nature().Harmless && there.Action != effect.Check
		isLocalRequest := there.Action == effect.Fetch && there.Place.Has(effect.Loopback)
		return !isRead && !isLocalRequest && there.Action != effect.Query
	}
	if !slices.ContainsFunc(c.examineRemote(words).Effects, changes) {
		e.Operation = effect.ReadThere
	}
}

// examineRemote analyses a command as if on a machine about which nothing is known.
func (c *command) examineRemote(words []shell.Data) *effect.Analysis {
	const remoteDir = "/home/remote/work"
	remote := newAnalyzer(elsewhere{}, Options{Programs: c.a.options.Programs, Sites: c.a.options.Sites}, remoteDir, nil)
	remote.depth = c.a.depth + 1
	inv := shell.Invocation{
		Words: words, State: shell.NewState(remoteDir), Stdin: shell.Text(c.Stdin.Text), Piped: c.Piped,
		PipedFrom: -1, Part: -1,
	}
	if c.Performs(effect.Login) || len(words) == 1 {
		inv.Part = remote.Begin(&inv)
		remote.Show(&inv, remote.runInline(&inv, shellLanguage, shell.Text(strings.Join(shell.Texts(words), " ")), nil))
	} else {
		remote.Show(&inv, remote.wrapped(&inv, literals(shell.Texts(words)), remote.Run))
	}
	remote.conclude(&effect.Call{})
	return remote.analysis
}

// wrecksMachine reports whether an effect does lasting harm on any machine, whatever its files are.
func wrecksMachine(e *effect.Effect) bool {
	grave := []effect.Action{effect.Disk, effect.DiscardWork, effect.ForkBomb, effect.Shutdown}
	deletesMuch := e.Action == effect.Delete && (e.Recursive || e.Place.Has(effect.Vital))
	deletesLasting := deletesMuch && !e.Place.Has(effect.Temp)
	writesDevice := e.ChangesFile() && e.Place.Has(effect.Device)
	return deletesLasting || writesDevice || slices.Contains(grave, e.Action)
}

// elsewhere is a machine about which nothing is known.
type elsewhere struct{}

func (elsewhere) OS() workspace.OS { return workspace.Linux }

func (elsewhere) Getenv(string) string { return "" }

func (elsewhere) Home() string { return "/home/remote" }

func (elsewhere) Executable() string { return "" }

func (elsewhere) Lstat(string) workspace.Info { return workspace.Info{} }

func (elsewhere) Readlink(string) (string, error) { return "", workspace.ErrNotFound }

func (elsewhere) ReadDir(string, int) ([]workspace.Entry, error) { return nil, workspace.ErrNotFound }

func (elsewhere) ReadFile(string, int) (string, error) { return "", workspace.ErrNotFound }

func (elsewhere) Changes(string, []string) ([]workspace.Change, error) {
	return nil, workspace.ErrNotFound
}

func (elsewhere) Incoming(string, workspace.Source) ([]string, error) {
	return nil, workspace.ErrNotFound
}

func (elsewhere) Unpushed(string, []string) ([]string, error) { return nil, workspace.ErrNotFound }
