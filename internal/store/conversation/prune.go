package conversation

import (
	"os"
	"strings"
	"time"

	"fairlead/internal/store/state"
)

const (
	day = 24 * time.Hour
	// keepFor is how long a record outlives its conversation's last prompt. It
	// is as long as Claude Code keeps a transcript to resume from.
	keepFor = 30 * day
	// pruneBatch bounds the work of one call. A call that reaches it leaves the rest to the next.
	pruneBatch = 1000
)

// prune removes old records, and the drafts of hooks that were killed, at most
// once a day. Nothing depends on its success.
func (s Store) prune(now time.Time) {
	stamp := s.dir + "/.pruned"
	if info, err := os.Lstat(stamp); err == nil && now.Sub(info.ModTime()).Abs() < day {
		return
	}
	entries, _ := os.ReadDir(s.dir)
	removed := 0
	for _, entry := range entries {
		info, err := entry.Info()
		if err != nil || !expired(entry.Name(), now.Sub(info.ModTime())) || os.Remove(s.dir+"/"+entry.Name()) != nil {
			continue
		}
		_ = os.Remove(s.witness(strings.TrimSuffix(entry.Name(), extension)))
		if removed++; removed == pruneBatch {
			return
		}
	}
	_ = state.WriteAtomic(stamp, nil, state.FileMode)
}

func expired(name string, age time.Duration) bool {
	return strings.HasSuffix(name, extension) && age > keepFor || strings.HasSuffix(name, ".tmp") && age > day
}
