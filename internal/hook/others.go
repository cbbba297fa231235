package hook

import (
	"context"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"fairlead/internal/effect"
	"fairlead/internal/store/audit"
	"fairlead/internal/store/conversation"
	"fairlead/internal/workspace"
	"fairlead/internal/workspace/disk"
)

const (
	// mostRunBytes is how much of the record of runs is read: several thousand calls.
	mostRunBytes  = 2 << 20
	longestOthers = 4 * time.Second
)

// claim is another conversation's latest change to a file or folder.
type claim struct {
	audit.FileChange
	by string
	at time.Time
}

// othersWork implements [effect.Others]. Git is asked only if another conversation has changed something in the tree.
func (t *turn) othersWork(root string) (files []effect.OthersFile) {
	claims := t.othersClaims(root)
	if len(claims) == 0 {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), longestOthers)
	defer cancel()
	repository, err := disk.New().Repository(ctx, root)
	var unsaved map[string]disk.PathStatus
	if err == nil {
		t.dropCommitted(ctx, repository, root, claims)
		unsaved, err = statusOf(ctx, repository, claims)
	}
	for _, name := range slices.Sorted(maps.Keys(claims)) {
		by := conversation.ShortID(claims[name].by)
		if err != nil {
			// Without git's word any of them may be unsaved, and staged.
			files = append(files, effect.OthersFile{Path: name, By: by, Tracked: true, Staged: true})
		} else if status, isUnsaved := statusAt(unsaved, name); isUnsaved {
			isKnown := status.State == workspace.Modified || status.State == workspace.Removed
			files = append(files, effect.OthersFile{
				Path: name, By: by, Tracked: status.Committed, Staged: isKnown && isStaged(status),
				Ignored: status.State == workspace.Ignored,
			})
		}
	}
	return files
}

func isStaged(status disk.PathStatus) bool { return status.Staged.ID != "" || !status.EditedSince }

// othersClaims finds what others have changed since this conversation began, less what has been wiped out.
func (t *turn) othersClaims(root string) map[string]claim {
	journal := t.journal.open()
	if journal.Began.IsZero() {
		return nil
	}
	claims, own := map[string]claim{}, map[audit.Version]bool{}
	for _, run := range t.log().Runs(journal.Began, mostRunBytes) {
		for _, file := range run.Files {
			name := strings.TrimSuffix(file.Path, "/")
			isOwn := run.Journal == journal.Key
			switch {
			case !workspace.Within(name, root):
			case file.Fate == audit.Reverted, isOwn && file.Fate != audit.Changed:
				delete(claims, name)
			case !isOwn:
				claims[name] = claim{file, run.Journal, run.Time}
			}
			own[file.Version()] = own[file.Version()] || isOwn
		}
	}
	// What changed while the calls of both ran may be either's.
	maps.DeleteFunc(claims, func(_ string, c claim) bool { return !c.Named && own[c.Version()] })
	return claims
}

// dropCommitted ends the claims on files that have been committed and then changed again.
func (t *turn) dropCommitted(ctx context.Context, repository *disk.Repository, root string, claims map[string]claim) {
	headMoved := audit.StampOf(t.reflogOf(root)).Modified
	changedAt, since := map[string]time.Time{}, t.now
	for name, c := range claims {
		at := c.at
		if c.Stamp.Modified != 0 {
			at = time.Unix(0, c.Stamp.Modified)
		}
		// A commit's own time is in whole seconds, which cannot tell before from after.
		mayBeCommitted := headMoved == 0 || headMoved >= at.UnixNano()
		if mayBeCommitted && audit.StampOf(name) != c.Stamp {
			if changedAt[name] = at.Truncate(time.Second); at.Before(since) {
				since = changedAt[name]
			}
		}
	}
	if len(changedAt) == 0 {
		return
	}
	for name, committed := range repository.CommittedSince(ctx, since) {
		if at, ok := changedAt[name]; ok && !committed.Before(at) {
			delete(claims, name)
		}
	}
}

// statusOf asks about the claimed paths. A claim on a folder gives way to claims on the unsaved files in it.
func statusOf(
	ctx context.Context, repository *disk.Repository, claims map[string]claim,
) (map[string]disk.PathStatus, error) {
	status, err := repository.Status(ctx, slices.Collect(maps.Keys(claims)))
	for name := range status.Paths {
		for dir := path.Dir(name); dir != path.Dir(dir); dir = path.Dir(dir) {
			if c, ok := claims[dir]; ok && c.Fate == audit.Deleted && status.Paths[name].State == workspace.Removed {
				claims[name] = c
			}
		}
	}
	return status.Paths, err
}

// statusAt also finds a file in a folder that git names as a whole.
func statusAt(unsaved map[string]disk.PathStatus, name string) (disk.PathStatus, bool) {
	if status, ok := unsaved[name]; ok || audit.StampOf(name) == (audit.Stamp{}) {
		return status, ok
	}
	for dir := path.Dir(name); dir != path.Dir(dir); dir = path.Dir(dir) {
		if status, ok := unsaved[dir]; ok {
			// Otherwise it is a submodule, or a tree of its own.
			return status, status.State != workspace.Modified && audit.StampOf(dir+"/.git") == audit.Stamp{}
		}
	}
	return disk.PathStatus{}, false
}
