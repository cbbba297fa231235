package snapshot

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"fairlead/internal/workspace/disk"
)

var errNoRepository = errors.New("git cannot open its repository")

func (r *restoring) writer(root string) (disk.Writer, error) {
	if repository := r.git.at(r.ctx, root); repository != nil {
		return disk.Writer{Repository: repository}, nil
	}
	return disk.Writer{}, errNoRepository
}

func (r *restoring) putRef(step *Step) error {
	w, err := r.writer(step.Path)
	if err != nil {
		return err
	}
	if step.Absent {
		return w.DeleteRef(r.ctx, step.ref())
	}
	// Git may still have the commits, so only a failure to set the ref counts.
	if pack, err := openRegular(r.objectPath(step.Hash)); err == nil {
		defer pack.Close()
		if !slices.Contains(r.unpacked, step.Hash) {
			r.unpacked = append(r.unpacked, step.Hash)
			_ = w.Unpack(r.ctx, pack)
		}
	}
	return w.SetRef(r.ctx, step.ref())
}

func (r *restoring) putTree(step *Step) error {
	w, err := r.writer(step.Link)
	if err != nil {
		return err
	}
	return w.AddWorktree(r.ctx, step.Path, step.Name, step.Object)
}

// putStaged sets each repository's index in one step. A version whose repository is gone is put beside its file.
func (r *restoring) putStaged() {
	byRoot := map[string][]Step{}
	for _, step := range r.steps {
		if step.Kind != Staged {
			continue
		}
		root := repositoryOf(step.Path)
		if tree := r.trees.covering(Tree, step.Path); tree != nil && tree.Path != root {
			root = ""
		}
		byRoot[root] = append(byRoot[root], step)
	}
	for root, steps := range byRoot {
		w, err := r.writer(root)
		if err != nil {
			r.putBeside(steps)
			continue
		}
		blobs := map[string]disk.Blob{}
		for _, step := range steps {
			if blobs[step.Path], err = r.blobFor(w, &step); err != nil {
				break
			}
		}
		if err == nil {
			err = w.Stage(r.ctx, blobs)
		}
		if err != nil {
			r.failures = errors.Join(r.failures, fmt.Errorf("restoring what was staged in %s: %w", root, err))
		} else {
			r.done.Steps = append(r.done.Steps, steps...)
		}
	}
}

// blobFor makes sure that the repository has a staged version.
func (r *restoring) blobFor(w disk.Writer, step *Step) (blob disk.Blob, err error) {
	if step.Absent {
		return blob, nil
	}
	blob = disk.Blob{Mode: step.Name, ID: step.Object}
	if w.Has(r.ctx, blob.ID) {
		return blob, nil
	}
	if err := r.writeContent(r.ctx, io.Discard, &step.Entry); err != nil {
		return blob, err
	}
	content, err := openRegular(r.objectPath(step.Hash))
	if err != nil {
		return blob, err
	}
	defer content.Close()
	blob.ID, err = w.AddBlob(r.ctx, content)
	return blob, err
}

func (r *restoring) putBeside(steps []Step) {
	for _, step := range steps {
		beside := Step{Entry: Entry{Path: step.Path + ".staged", Mode: 0o600, Hash: step.Hash, Size: step.Size}}
		if step.Absent || look(r.ctx, step.Path).Hash == step.Hash || look(r.ctx, beside.Path).Hash == step.Hash {
			continue
		}
		err := errNoRepository
		if !exists(beside.Path) {
			err = r.put(&beside)
		}
		if err != nil {
			r.fail(&step, err)
		} else {
			r.done.Steps = append(r.done.Steps, beside)
		}
	}
}
