package analyze

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// servedFolder is a folder whose files a part hands to whoever asks.
type servedFolder struct {
	part int
	dir  string
	// onLoopback says that only this machine can ask, unless the call opens a tunnel.
	onLoopback bool
}

func (c *command) serve() {
	if !c.Traits.Has(catalog.Serves) {
		return
	}
	served := servedFolder{part: c.Part, dir: c.a.files.Resolve(c.Dir(), true)}
	for _, arg := range c.Args {
		if arg.Role == catalog.Listen {
			hostname := place.HostnameOf(arg.Text)
			isLoopback := hostname != "0.0.0.0" && place.OfHostname(hostname, nil) == effect.Loopback
			served.onLoopback = served.onLoopback || isLoopback
		}
		// The operand may be a port or a script. A folder that is not there yet may be built first.
		dir := c.a.locate(c.Dir(), arg.Text, true).Real
		isPort := strings.Trim(arg.Text, "0123456789"+effect.Hole+effect.NameHole) == "" && arg.Flag == ""
		isFolder := arg.Index >= 0 && !isPort && c.a.files.Kind(dir) != workspace.File
		if arg.Role == catalog.Plugin && isFolder {
			served.dir = dir
		}
	}
	c.a.served = append(c.a.served, served)
}

func (a *analyzer) judgeServed() {
	for _, served := range a.served {
		isTunnelled := a.opensTunnel()
		if served.onLoopback && !isTunnelled || !effect.Known(served.dir) {
			continue
		}
		e := effect.Effect{Action: effect.ExposeSecret, Part: served.part, Target: served.dir}
		secret, audience := "your keys", "every machine on the network"
		if isTunnelled {
			audience = "the internet"
		}
		if !a.places.HoldsSecrets(served.dir) && !a.places.IsSecret(served.dir) {
			if secret = path.Base(a.secretNearTop(served.dir)); secret == "." {
				continue
			}
			if !isTunnelled {
				e.Action = effect.ServeSecret
			}
		}
		e.Note = "lets " + audience + " fetch the files in " + served.dir + ", with " + secret
		a.add(e)
	}
}

func (a *analyzer) opensTunnel() bool {
	return slices.ContainsFunc(a.analysis.Effects, func(e effect.Effect) bool {
		forwardsBack := func(flag effect.Flag) bool { return flag.Name == "-R" }
		return e.Action == effect.Publish ||
			e.Operation == effect.RunThere && slices.ContainsFunc(a.analysis.Parts[e.Part].Flags, forwardsBack)
	})
}

func (a *analyzer) secretNearTop(dir string) string {
	secret, _ := a.firstSecret(a.nearTop(dir), func(i overlay.Item) bool { return !isFixture(a.analysis.Project, i.Real) })
	return secret
}

// nearTop lists the files in the first levels of a folder, which costs little in a large tree.
func (a *analyzer) nearTop(dir string) *overlay.Listing {
	const levels = 2
	return a.files.Tree(dir, []shell.Data{shell.Text(dir)}, func(i overlay.Item) bool { return i.Depth <= levels })
}
