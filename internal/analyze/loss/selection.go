package loss

import (
	"fairlead/internal/workspace"
)

// Unsaved lists every state in which git does not hold a file's content.
var Unsaved = []workspace.State{workspace.Modified, workspace.Untracked, workspace.Ignored}

// Selection is the files at or below a path that were in one of some states before the call.
type Selection struct {
	Path   string
	States []workspace.State
}

// Within narrows selections to a path.
func Within(selections []Selection, dir string) (narrowed []Selection) {
	for _, s := range selections {
		if workspace.Within(dir, s.Path) {
			s.Path = dir
		}
		if workspace.Within(s.Path, dir) {
			narrowed = append(narrowed, s)
		}
	}
	return narrowed
}

// Discards notes that an effect takes away some files of the working tree at root.
func (b *Ledger) Discards(index int, root string, selections ...Selection) {
	b.DiscardsUnlessClean(index, root, false, selections...)
}

// DiscardsUnlessClean is like Discards. If provable is set and git says that the files hold no unsaved work,
// the effect becomes an ordinary git command.
func (b *Ledger) DiscardsUnlessClean(index int, root string, provable bool, selections ...Selection) {
	for _, s := range selections {
		b.atRisk = append(b.atRisk, risk{effect: index, root: root, path: s.Path, states: s.States, ifProved: provable})
	}
}
