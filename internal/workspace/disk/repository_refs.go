package disk

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
)

// StashRef is the name of every [Ref] that is a stash.
const StashRef = "refs/stash"

// Ref is a branch, a tag, a stash or another name that keeps commits alive.
type Ref struct {
	Name, ID string
	// Message is a stash's description.
	Message string
}

// Refs lists the refs that are not a remote's, and then the stashes from the oldest on.
func (r *Repository) Refs(ctx context.Context) ([]Ref, error) {
	listing, err := r.answer(ctx, nil, "for-each-ref", "--format=%(objectname) %(refname) %(symref)")
	var refs, stashes []Ref
	for line := range strings.Lines(listing) {
		switch fields := strings.Fields(line); {
		case len(fields) != 2 || strings.HasPrefix(fields[1], "refs/remotes/"):
		case fields[1] == StashRef:
			stashes = r.stashes(ctx)
		default:
			refs = append(refs, Ref{Name: fields[1], ID: fields[0]})
		}
	}
	slices.Reverse(stashes)
	return append(refs, stashes...), err
}

// stashes come latest first, as git numbers them.
func (r *Repository) stashes(ctx context.Context) (stashes []Ref) {
	question := []string{"log", "--walk-reflogs", "-z", "--no-show-signature", "--format=%H %gs", StashRef, "--"}
	// Git fails where there is no stash.
	_ = r.records(ctx, question, func(record string) bool {
		id, message, _ := strings.Cut(record, " ")
		stashes = append(stashes, Ref{Name: StashRef, ID: id, Message: message})
		return true
	})
	return stashes
}

// Pack hands keep a pack of what the refs reach and neither the current commit nor a remote's branch does.
func (r *Repository) Pack(ctx context.Context, refs []Ref, keep func(pack io.Reader) error) error {
	safe, err := r.answer(ctx, nil, "rev-parse", "--remotes", "--revs-only", "HEAD")
	if err != nil {
		return err
	}
	var revisions []string
	for _, ref := range refs {
		revisions = append(revisions, ref.ID)
	}
	for id := range strings.FieldsSeq(safe) {
		revisions = append(revisions, "^"+id)
	}
	// With one thread the same objects give the same bytes, which are then stored once.
	question := []string{"pack-objects", "--revs", "--stdout", "--quiet", "--threads=1"}
	return r.stream(ctx, lines(revisions), question, func(out *bufio.Reader) error { return keep(out) })
}

// Descends reports whether a commit has another among its ancestors.
func (r *Repository) Descends(ctx context.Context, commit, ancestor string) bool {
	_, err := r.answer(ctx, nil, "merge-base", "--is-ancestor", ancestor, commit)
	return err == nil
}

// Has reports whether the repository holds an object.
func (r *Repository) Has(ctx context.Context, id string) bool {
	_, err := r.answer(ctx, nil, "cat-file", "-e", id)
	return err == nil
}

// Writer changes a repository. Only a restore, which a person asks for, may use one.
type Writer struct{ *Repository }

func (w Writer) do(ctx context.Context, stdin io.Reader, args ...string) error {
	_, err := w.answer(ctx, stdin, args...)
	return err
}

// Unpack adds the objects of a pack.
func (w Writer) Unpack(ctx context.Context, pack io.Reader) error {
	return w.do(ctx, pack, "unpack-objects", "-q")
}

// SetRef points a ref at its commit, or pushes a stash.
func (w Writer) SetRef(ctx context.Context, ref Ref) error {
	if ref.Name == StashRef {
		return w.do(ctx, nil, "update-ref", "--create-reflog", "-m", ref.Message, ref.Name, ref.ID)
	}
	return w.do(ctx, nil, "update-ref", "-m", "fairlead undo", ref.Name, ref.ID)
}

// DeleteRef deletes a ref, or drops a stash.
func (w Writer) DeleteRef(ctx context.Context, ref Ref) error {
	if ref.Name != StashRef {
		return w.do(ctx, nil, "update-ref", "-d", ref.Name)
	}
	if at := slices.IndexFunc(w.stashes(ctx), func(stash Ref) bool { return stash.ID == ref.ID }); at >= 0 {
		return w.do(ctx, nil, "stash", "drop", "--quiet", fmt.Sprintf("stash@{%d}", at))
	}
	return nil
}

// AddBlob stores content exactly as it is, and gives its id.
func (w Writer) AddBlob(ctx context.Context, content io.Reader) (string, error) {
	return w.answer(ctx, content, "hash-object", "-w", "--no-filters", "--stdin")
}

// Stage sets the files' versions in the index, in one step. An empty blob takes a file out.
func (w Writer) Stage(ctx context.Context, blobs map[string]Blob) error {
	var added, removed strings.Builder
	for file, blob := range blobs {
		if name := strings.TrimPrefix(file, w.git.root+"/"); blob.ID == "" {
			removed.WriteString(name + "\x00")
		} else {
			added.WriteString(blob.Mode + " " + blob.ID + "\t" + name + "\x00")
		}
	}
	if err := w.do(ctx, strings.NewReader(added.String()), "update-index", "-z", "--index-info"); err != nil {
		return err
	}
	return w.do(ctx, strings.NewReader(removed.String()), "update-index", "-z", "--force-remove", "--stdin")
}

// AddWorktree checks a commit out in a new working tree, on its branch if that is still there and has not moved.
func (w Writer) AddWorktree(ctx context.Context, root, branch, commit string) error {
	if tip, _ := w.answer(ctx, nil, "rev-parse", "--quiet", "--verify", "refs/heads/"+branch); tip == commit {
		return w.do(ctx, nil, "worktree", "add", "--quiet", "--force", "--", root, branch)
	}
	return w.do(ctx, nil, "worktree", "add", "--quiet", "--force", "--detach", "--", root, commit)
}
