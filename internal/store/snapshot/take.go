package snapshot

import (
	"cmp"
	"context"
	"io"
	"slices"

	"fairlead/internal/workspace"
	"fairlead/internal/workspace/disk"
)

const idLength = 8

// Take keeps what a plan asks for. It gives nil if there turns out to be nothing to keep. A failure is
// no error, since it must not change a verdict: [Snapshot.Missing] gives the reason, also to later readers.
func (s *Store) Take(ctx context.Context, plan *Plan, moment Moment) *Snapshot {
	t := taking{Store: s, ctx: ctx, isSecret: plan.IsSecret, claim: claim{urgent: plan.Foreseen}}
	t.snapshot = s.newSnapshot(moment, plan.Project)
	n := t.snapshot
	n.foreseen, n.Incomplete, n.Missing = plan.Foreseen, plan.Incomplete, plan.Missing
	if len(plan.Trees) > 0 || len(plan.Repositories) > 0 || n.Missing != "" {
		t.begin()
	}
	// What is about to be lost comes first, in case time or room runs out.
	if plan.namesPaths() && plan.Foreseen {
		t.add("", t.named(plan))
	}
	for _, root := range plan.Repositories {
		t.add("", t.refs(root))
	}
	for _, root := range plan.Trees {
		t.add(root, t.tree(root))
	}
	if plan.namesPaths() && !plan.Foreseen {
		t.add("", t.named(plan))
	}
	if len(n.parts) == 0 && n.Missing == "" && !t.begun {
		return nil
	}
	t.begin()
	if err := s.recordKept(n); err != nil {
		n.parts, n.Missing = nil, reasonFor(err)
	}
	return n
}

func (s *Store) newSnapshot(moment Moment, project string) *Snapshot {
	n := &Snapshot{Moment: moment, Project: project, Time: s.now()}
	n.ID = hashOf(newLine().text(n.Conversation, n.CallID).time(n.Time).end())[:idLength]
	if !s.options.InDoubt {
		n.expires = n.Time.Add(s.options.Keep)
	}
	return n
}

// taking is the making of one snapshot's lists.
type taking struct {
	*Store
	claim
	ctx      context.Context
	isSecret func(path string) bool
	// snapshot is nil where the lists are only for a comparison.
	snapshot *Snapshot
	begun    bool
}

// made is a list's name, or the reason that there is none. Both are empty if there was nothing to list.
type made struct {
	list string
	err  error
}

// begin records that the snapshot is due, so that a report can say that it is missing should this process be killed.
func (t *taking) begin() {
	if t.snapshot != nil && !t.begun {
		t.begun = true
		if err := t.recordBegun(t.snapshot); err != nil {
			t.snapshot.Missing = reasonFor(err)
		}
	}
}

func (t *taking) add(tree string, m made) {
	switch {
	case m.err != nil:
		t.snapshot.Missing = cmp.Or(t.snapshot.Missing, reasonFor(m.err))
	case m.list != "":
		t.snapshot.parts, t.pinned = append(t.snapshot.parts, part{tree, m.list}), append(t.pinned, m.list)
	}
}

// request sums up what a list is made for, limits included.
func (t *taking) request(groups ...[]string) string {
	line := newLine().number(t.mostBytes(), int64(t.options.MaxFiles))
	for _, group := range groups {
		line.text(group...).end()
	}
	return shortHash(string(line.data))
}

// unchanged gives the list that was last made for a request, if it is still true.
func (t *taking) unchanged(key, request string) (list string, ok bool) {
	withWatch(t.watchPath(key), func(w *watch) { list, ok = w.list, w.request == request && w.holds() })
	return list, ok && (list == "" || exists(t.listPath(list)))
}

func (t *taking) tree(root string) made {
	request := t.request()
	if list, ok := t.unchanged(root, request); ok {
		return made{list: list}
	}
	v := t.newSurvey(t.ctx, t.isSecret)
	if err := v.tree(root); err != nil {
		return made{err: err}
	}
	return t.keep(v, root, root, request)
}

func (t *taking) named(plan *Plan) made {
	key := "named in " + plan.Project
	request := t.request(plan.Lost, plan.Overwritten, plan.Whole, plan.Expected, plan.Trees)
	if list, ok := t.unchanged(key, request); ok {
		return made{list: list}
	}
	v := t.newSurvey(t.ctx, t.isSecret)
	if err := v.named(plan); err != nil {
		return made{err: err}
	}
	askedGit := len(v.watcher.git.data) > 0
	// What is expected to go matters only to the comparison of a tree.
	informsTree := len(plan.Trees) > 0 && len(plan.Expected) > 0
	if len(v.found) == 0 && len(v.short) == 0 && !informsTree {
		if !askedGit {
			return made{}
		}
		// Only git's answer is worth remembering, and failing to loses nothing.
		_ = t.keeping(t.ctx, t.claim, func(k *keeper) error {
			k.watch(key, v.watcher.encode(request, "", t.now().Add(t.options.Keep)))
			return nil
		})
		return made{}
	}
	if v.trustedWatch {
		v.watcher.addGit(plan.Project)
	}
	return t.keep(v, key, plan.Project, request)
}

// keep stores what a survey found, as far as it fits, and then its list and its watch.
func (t *taking) keep(v *survey, key, root, request string) (m made) {
	t.begin()
	v.choose()
	m.err = t.keeping(t.ctx, t.claim, func(k *keeper) (err error) {
		c := copying{keeper: k, survey: v, files: t.options.MaxFiles, bytes: t.mostBytes()}
		c.recall(key, root)
		entries := c.copyAll()
		// These are the largest things in memory, and are done with.
		v.found, v.short, c.earlier = nil, nil, nil
		if m.list, err = k.list(withFolders(entries, root)); err != nil {
			return err
		}
		if c.mayDoBetter {
			request = ""
		}
		k.watch(key, v.watcher.encode(request, m.list, t.now().Add(t.options.Keep)))
		return nil
	})
	return m
}

// refs keeps a repository's branches, tags and stashes, with the commits that nothing else holds.
func (t *taking) refs(root string) (m made) {
	repository, err := disk.New().Repository(t.ctx, root)
	if err != nil {
		return made{err: err}
	}
	refs, err := repository.Refs(t.ctx)
	if err != nil || len(refs) == 0 {
		return made{err: err}
	}
	m.err = t.keeping(t.ctx, t.claim, func(k *keeper) (err error) {
		var pack Entry
		var entries list
		keepPack := func(content io.Reader) error { return k.unsized(&pack, content, 0) }
		if err := repository.Pack(t.ctx, refs, keepPack); err != nil {
			// The names alone bring a branch back until git collects its commits.
			reason := "the commits of its branches and stashes: " + reasonFor(err)
			pack, entries = Entry{}, list{{Kind: LeftOut, Path: root + "/.git", Name: reason, minor: true}}
		}
		for i, ref := range refs {
			e := entryForRef(root, ref)
			e.Hash, e.Size, e.order = pack.Hash, pack.Size, i
			entries = append(entries, e)
		}
		m.list, err = k.list(entries.sorted())
		return err
	})
	return m
}

func entryForRef(root string, ref disk.Ref) Entry {
	if ref.Name == disk.StashRef {
		return Entry{Kind: Stash, Path: root, Name: ref.Message, Object: ref.ID}
	}
	return Entry{Kind: Ref, Path: root, Name: ref.Name, Object: ref.ID}
}

func (e *Entry) ref() disk.Ref {
	if e.Kind == Stash {
		return disk.Ref{Name: disk.StashRef, ID: e.Object, Message: e.Name}
	}
	return disk.Ref{Name: e.Name, ID: e.Object}
}

func within(name string, dirs []string) bool {
	return slices.ContainsFunc(dirs, func(dir string) bool { return workspace.Within(name, dir) })
}
