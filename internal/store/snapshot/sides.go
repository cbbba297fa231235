package snapshot

import (
	"bytes"
	"context"
	"errors"
	"io"
)

// ErrNotComparable says that a step is not about the content of a file, or that the file is too large to show.
var ErrNotComparable = errors.New("there is no content to compare")

// Sides gives the content that is in a step's place now, and the content that a restore would leave.
func (s *Store) Sides(ctx context.Context, step *Step) (now, then []byte, err error) {
	const largest = 8 << 20
	hasContent := func(e *Entry) bool {
		isFile := e.Absent || e.isRegular() || e.Kind == Staged
		return isFile && e.Size <= largest
	}
	if step.Kind > Staged || !hasContent(&step.Entry) || !hasContent(&step.Now) {
		return nil, nil, ErrNotComparable
	}
	if step.Now.isRegular() {
		now = readStart(step.Path, largest)
	} else if repository := new(repositories).at(ctx, repositoryOf(step.Path)); !step.Now.Absent && repository != nil {
		err = repository.Objects(ctx, []string{step.Now.Object}, func(_ string, _ int64, content io.Reader) {
			now, _ = io.ReadAll(io.LimitReader(content, largest))
		})
	}
	var kept bytes.Buffer
	if err == nil && !step.Absent {
		err = s.writeContent(ctx, &kept, &step.Entry)
	}
	return now, kept.Bytes(), err
}
