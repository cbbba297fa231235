package analyze

import (
	"path"

	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

func (a *analyzer) listedSecret(use access, word shell.Data) string {
	l, onDisk := word.Listing.(*overlay.Listing)
	if !onDisk {
		word.Is |= shell.Listed
		words, _ := overlay.Spell(word)
		for _, w := range words {
			if content := a.read(use, effect.Read, w); content.Flow.Has(effect.FromSecretFile) {
				return content.Origin
			}
		}
		return ""
	}
	if use.search.Harmless() && !a.startsNearSecrets(l) {
		return ""
	}
	return a.findSecret(use, l, func(overlay.Item) bool { return true })
}

// secretBelow finds a secret that a recursive read of a folder would show.
func (a *analyzer) secretBelow(use access, word shell.Data, at overlay.Location) string {
	if a.places.HoldsSecrets(at.Real) {
		return at.Real
	}
	if use.search.Harmless() || a.files.Kind(at.Real) != workspace.Dir {
		return ""
	}
	word.Text += "/"
	return a.findSecret(use, a.files.Tree(use.dir, []shell.Data{word}, use.search.Takes), func(i overlay.Item) bool {
		return len(use.search.Patterns) == 0 || place.IsEnvFile(path.Base(i.Real))
	})
}

func (a *analyzer) findSecret(use access, l *overlay.Listing, wanted func(overlay.Item) bool) string {
	secret, complete := a.firstSecret(l, wanted)
	if !complete {
		a.limit(use.Part, "reads folders that may hold a secret,", overlay.MaxEntries, "names")
	}
	return secret
}

// firstSecret finds a secret among the paths, of those that wanted accepts.
func (a *analyzer) firstSecret(l *overlay.Listing, wanted func(overlay.Item) bool) (secret string, complete bool) {
	for _, root := range l.Roots {
		if at := a.locate(l.Dir, root.Text, true); !effect.Known(at.Real) {
			if a.isSecret(at) {
				return at.Real, true
			}
			return "", true
		} else if a.isSecret(at) && a.files.Kind(at.Real) == workspace.Missing {
			return at.Real, true
		}
	}
	complete = l.Walk(overlay.IsBulk, func(i overlay.Item) bool {
		if i.Kind == workspace.Symlink {
			if i.Real = a.files.Resolve(i.Real, true); a.files.Kind(i.Real) == workspace.Dir {
				i.Kind = workspace.Dir
			}
		}
		if i.Kind != workspace.Dir && a.places.IsSecret(i.Real) && wanted(i) {
			secret = i.Real
		}
		return secret == ""
	})
	return secret, complete || secret != ""
}

// startsNearSecrets reports whether a root is home or a secret folder.
func (a *analyzer) startsNearSecrets(l *overlay.Listing) bool {
	for _, root := range l.Roots {
		if at := a.locate(l.Dir, root.Text, true); a.isSecret(at) || a.places.HoldsSecrets(at.Real) {
			return true
		}
	}
	return false
}
