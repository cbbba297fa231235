package recap

import (
	"io"
	"maps"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"fairlead/internal/store/audit"
	"fairlead/internal/store/snapshot"
	"fairlead/internal/text/redact"
	"fairlead/internal/text/wild"
	"fairlead/internal/workspace"
)

// command quotes each word for a shell. It is "" if one cannot be written, or would show a credential.
func (g *gathering) command(start string, words ...string) string {
	for _, word := range words {
		var home string
		if rest, isInHome := strings.CutPrefix(word, g.Workspace.Home()+"/"); isInHome && g.Workspace.Home() != "" {
			home, word = "~/", rest
		}
		quoted, err := syntax.Quote(word, syntax.LangBash)
		if err != nil || redact.Text(word) != word || strings.Contains(word, "[redacted]") {
			return ""
		}
		start += " " + home + quoted
	}
	return start
}

func abbreviated(commit string) string {
	const enough = 8
	return commit[:min(len(commit), enough)]
}

// gitIn gives git's arguments for a command in a working tree.
func (g *gathering) gitIn(root string, words ...string) []string {
	if workspace.Within(g.Dir, root) {
		return words
	}
	return append([]string{"-C", root}, words...)
}

// undoForFiles gives each file the command that puts it back as it was before the conversation changed it.
func (g *gathering) undoForFiles(stories map[string]*story) map[string]string {
	undo := map[string]string{}
	kept, saved := map[*snapshot.Snapshot][]string{}, map[string][]string{}
	for name, s := range stories {
		var root string
		if g.baseline != nil {
			root, _ = g.baseline.TreeOf(name)
		}
		switch {
		case s.fate() == audit.Added && isFolder(name):
			undo[name] = g.command("rm -r", g.near(name))
		case s.fate() == audit.Added:
			undo[name] = g.command("rm", g.near(name))
		case root != "" && g.baseline.Holds(name):
			kept[g.baseline.Snapshot] = append(kept[g.baseline.Snapshot], name)
		default:
			if n := g.keptBefore(s.firstRun, name); n != nil {
				kept[n] = append(kept[n], name)
			} else if root != "" {
				saved[root] = append(saved[root], name)
			}
		}
	}
	for n, names := range kept {
		maps.Copy(undo, g.fromSnapshot(n, names))
	}
	for root, names := range saved {
		maps.Copy(undo, g.fromGit(root, names))
	}
	return undo
}

// keptBefore is the snapshot of a run's own call, if that holds a file or what was in a folder.
func (g *gathering) keptBefore(run *audit.Run, name string) *snapshot.Snapshot {
	for _, n := range slices.Backward(g.snapshots) {
		if run == nil || n.CallID != run.CallID || n.Time.After(run.Time) || !g.Checkpoints.IsAvailable(n) {
			continue
		}
		isHeld := func(c snapshot.Change) bool {
			return c.Kept && workspace.Within(c.Path, strings.TrimSuffix(name, "/"))
		}
		if changes, _ := g.Checkpoints.Changes(n); slices.ContainsFunc(changes, isHeld) {
			return n
		}
		break
	}
	return nil
}

// fromSnapshot adds --force where `undo` would otherwise leave the file alone.
func (g *gathering) fromSnapshot(n *snapshot.Snapshot, names []string) map[string]string {
	steps, _ := g.Checkpoints.Compare(g.ctx, n, snapshot.Scope{All: n.IsStart()})
	undo := map[string]string{}
	for _, name := range names {
		words := []string{g.near(name)}
		if slices.ContainsFunc(steps, func(step snapshot.Step) bool {
			return step.Status == snapshot.Newer && workspace.Within(step.Path, strings.TrimSuffix(name, "/"))
		}) {
			words = append(words, "--force")
		}
		undo[name] = g.command(n.UndoCommand(), words...)
	}
	return undo
}

// fromGit is for files that held nothing unsaved, as far as the commit that the conversation began on has them.
func (g *gathering) fromGit(root string, names []string) map[string]string {
	_, commit := g.baseline.TreeOf(root)
	repository, err := g.Workspace.Repository(g.ctx, root)
	if err != nil || commit == "" {
		return nil
	}
	undo, objects := map[string]string{}, make([]string, len(names))
	for i, name := range names {
		objects[i] = commit + ":" + strings.TrimPrefix(name, root+"/")
	}
	_ = repository.Objects(g.ctx, objects, func(object string, _ int64, _ io.Reader) {
		name := root + "/" + strings.TrimPrefix(object, commit+":")
		spec := g.near(name)
		if !workspace.Within(g.Dir, root) {
			spec = name
		}
		undo[name] = g.command("git", g.gitIn(root, "restore", "-s", abbreviated(commit), wild.Quote(spec))...)
	})
	return undo
}
