package analyze

import (
	"strings"

	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
)

// locate resolves a word in the files as the call has left them.
func (a *analyzer) locate(dir, word string, followLast bool) overlay.Location {
	return a.files.Locate(dir, word, followLast)
}

func (a *analyzer) isSecret(at overlay.Location) bool {
	return a.places.IsSecret(at.Real) || at.Spelled != at.Real && a.places.IsSecret(at.Spelled)
}

// access is one part's use of the file system.
type access struct {
	*shell.Invocation
	dir       string
	redirect  bool
	recursive bool
	search    overlay.Search
	// traits are those of the program that acts.
	traits catalog.Trait
	// method is that of its requests, if it names one.
	method string
}

func accessOf(inv *shell.Invocation) access { return access{Invocation: inv, dir: inv.State.Dir()} }

// ReadFile implements shell.System.
func (a *analyzer) ReadFile(inv *shell.Invocation, file shell.Data) shell.Data {
	use := accessOf(inv)
	use.redirect = true
	if a.socket(use, file.Text, shell.Data{}, effect.Fetch) {
		return shell.Data{Text: effect.Hole, Flow: effect.FromDownload}
	}
	return a.read(use, effect.Read, file)
}

// read records a List, Load or Read, and returns the content if it is a Read.
func (a *analyzer) read(use access, action effect.Action, word shell.Data) shell.Data {
	if content, ok := stream(use, word); ok {
		return content
	}
	at := a.locate(use.dir, word.Text, true)
	e := effect.Effect{
		Action: action, Target: at.Real, Part: use.Part, Redirect: use.redirect, Recursive: use.recursive,
	}
	if !strings.Contains(at.Real, effect.Hole) {
		e.Place = a.places.Location(at.Real)
	}
	if a.isSecret(at) {
		e.Place |= effect.Secret
	}
	a.add(e)
	if action != effect.Read {
		return shell.Data{}
	}
	content, origin, _ := a.files.Written(at.Real)
	content = a.walker.Afford(content)
	content.File, content.Is = at.Real, content.Is|shell.Copy
	secret := ""
	switch {
	case e.Place.Has(effect.Secret):
		if secret = at.Real; a.holdsOnlySettings(at.Real) {
			content.Is |= shell.Settings
		}
	case origin != "" && a.places.IsSecret(origin):
		secret = origin
	case word.Listing != nil && strings.Contains(word.Text, effect.Hole):
		secret, content.File = a.listedSecret(use, word), ""
	case word.Flow.Has(effect.FromDecoding) ||
		word.Flow.Has(effect.FromLostTrack) && strings.HasSuffix(word.Text, effect.Hole):
		a.Report(use.Part, effect.Obscured, "reads a file whose name is built in a way that is not followed")
	case use.recursive:
		secret = a.secretBelow(use, word, at)
	}
	if secret != "" {
		content.Absorb(shell.Data{Flow: effect.FromSecretFile, Origin: secret, From: use.Part})
	}
	return content
}

// stream returns the content behind a name that is no file.
func stream(use access, word shell.Data) (shell.Data, bool) {
	if word.Pipe != nil {
		return *word.Pipe, true
	}
	switch word.Text {
	case "-", "/dev/stdin", "/dev/fd/0":
		return use.Stdin, true
	case "/dev/null", "":
		return shell.Data{}, true
	case "/dev/zero", "/dev/random", "/dev/urandom":
		return shell.Data{Text: effect.Hole, Is: shell.Endless}, true
	default:
		return shell.Data{}, false
	}
}
