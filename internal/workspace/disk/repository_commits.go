package disk

import (
	"context"
	"path"
	"strconv"
	"strings"
	"time"
)

// CommittedSince gives the time of the latest commit of each file that the current branch has changed since a time.
func (r *Repository) CommittedSince(ctx context.Context, since time.Time) map[string]time.Time {
	question := []string{
		"log", "-z", "--name-only", "--no-renames", "--no-show-signature", "--format=/%ct", "--max-count=1000",
		"--max-age=" + strconv.FormatInt(since.Unix(), 10), "HEAD", "--",
	}
	latest := map[string]time.Time{}
	var committed time.Time
	// Git fails before the first commit.
	_ = r.records(ctx, question, func(record string) bool {
		// No path starts with a slash.
		if stamp, isCommit := strings.CutPrefix(record, "/"); isCommit {
			seconds, _ := strconv.ParseInt(stamp, 10, 64)
			committed = time.Unix(seconds, 0)
		} else if file := path.Join(r.git.root, strings.TrimPrefix(record, "\n")); committed.After(latest[file]) {
			latest[file] = committed
		}
		return true
	})
	return latest
}
