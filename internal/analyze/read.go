package analyze

import (
	"path"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// location is a path both as it was spelled and with its symlinks followed. Marks of either count.
type location struct{ spelled, real string }

// locate resolves a word. A trailing slash follows a final symlink, as the kernel does.
func (a *analyzer) locate(dir, word string, followLast bool) location {
	at := location{spelled: join(dir, word)}
	full := at.spelled
	if strings.Contains(word, "..") && effect.Known(at.spelled) && !place.HasDrive(word) {
		if full = word; !place.IsAbs(word) {
			full = dir + "/" + word
		}
	}
	at.real = a.files.resolve(full, followLast || strings.HasSuffix(word, "/") || strings.HasSuffix(word, "/.") || word == ".")
	return at
}

func (a *analyzer) isSecret(at location) bool {
	return a.places.IsSecret(at.real) || at.spelled != at.real && a.places.IsSecret(at.spelled)
}

// access is one part's use of the file system.
type access struct {
	*shell.Invocation
	dir       string
	redirect  bool
	recursive bool
	search    search
}

func accessOf(inv *shell.Invocation) access { return access{Invocation: inv, dir: inv.State.Dir()} }

// ReadFile implements shell.Host.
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
	e := effect.Effect{Action: action, Target: at.real, Part: use.Part, Redirect: use.redirect, Recursive: use.recursive}
	if !strings.Contains(at.real, effect.Hole) {
		e.Place = a.places.Location(at.real)
	}
	if a.isSecret(at) {
		e.Place |= effect.Secret
	}
	a.add(e)
	if action != effect.Read {
		return shell.Data{}
	}
	content, origin, _ := a.files.written(at.real)
	content = a.walker.Afford(content)
	content.File, content.Is = at.real, content.Is|shell.Copy
	secret := ""
	switch {
	case e.Place.Has(effect.Secret):
		if secret = at.real; a.holdsOnlySettings(at.real) {
			content.Is |= shell.Settings
		}
	case origin != "" && a.places.IsSecret(origin):
		secret = origin
	case word.Listing != nil && strings.Contains(word.Text, effect.Hole):
		secret, content.File = a.listedSecret(use, word), ""
	case word.Flow.Has(effect.FromDecoding) || word.Flow.Has(effect.FromLostTrack) && strings.HasSuffix(word.Text, effect.Hole):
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

func (a *analyzer) listedSecret(use access, word shell.Data) string {
	l, onDisk := word.Listing.(*listing)
	if !onDisk {
		word.Is |= shell.Listed
		words, _ := spell(word)
		for _, w := range words {
			if content := a.read(use, effect.Read, w); content.Flow.Has(effect.FromSecretFile) {
				return content.Origin
			}
		}
		return ""
	}
	if use.search.harmless() && !l.startsNearSecrets() {
		return ""
	}
	return a.findSecret(use, l, func(item) bool { return true })
}

// secretBelow finds a secret that a recursive read of a folder would show.
func (a *analyzer) secretBelow(use access, word shell.Data, at location) string {
	if a.places.HoldsSecrets(at.real) {
		return at.real
	}
	if use.search.harmless() || a.files.kind(at.real) != workspace.Dir {
		return ""
	}
	word.Text += "/"
	return a.findSecret(use, a.tree(use.dir, []shell.Data{word}, use.search.takes), func(i item) bool {
		return len(use.search.patterns) == 0 || place.IsEnvFile(path.Base(i.real))
	})
}

func (a *analyzer) findSecret(use access, l *listing, wanted func(item) bool) string {
	secret, complete := l.firstSecret(wanted)
	if !complete {
		a.limit(use.Part, "reads folders that may hold a secret,", maxEntries, "names")
	}
	return secret
}
