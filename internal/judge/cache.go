package judge

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"fairlead/internal/store/state"
)

const (
	cacheVersion = 2
	cacheLife    = 24 * time.Hour
	// An entry's file is named by this many digits of its key. A newer answer
	// takes the place of one that shares them, so the cache needs no sweeping.
	cacheNameDigits = 3
	largestEntry    = 1 << 16
)

// cacheEntry is the place of one request's answer. The request itself is kept only as a hash.
type cacheEntry struct {
	path, key string
}

type cachedAnswer struct {
	Version int     `json:"version"`
	Key     string  `json:"key"`
	Expires int64   `json:"expires"`
	Answer  *Answer `json:"answer"`
}

func (j *Judge) cacheEntry(question string) cacheEntry {
	if j.StateDir == "" {
		return cacheEntry{}
	}
	c := &j.Config
	whole := append([]string{c.Provider, c.BaseURL, c.APIVersion, j.model(), instructions, answerSchema, question}, c.Command...)
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", whole))
	key := hex.EncodeToString(sum[:])
	return cacheEntry{path: filepath.Join(j.StateDir, "judge", key[:cacheNameDigits]+".json"), key: key}
}

func (e cacheEntry) load() *Answer {
	if info, err := os.Lstat(e.path); err != nil || !info.Mode().IsRegular() || info.Size() > largestEntry {
		return nil
	}
	var cached cachedAnswer
	data, err := os.ReadFile(e.path)
	if err != nil || json.Unmarshal(data, &cached) != nil {
		return nil
	}
	if cached.Version != cacheVersion || cached.Key != e.key || cached.Expires < time.Now().Unix() {
		return nil
	}
	return cached.Answer
}

// save ignores a failure, which costs only another request.
func (e cacheEntry) save(answer *Answer) {
	data, err := json.Marshal(cachedAnswer{cacheVersion, e.key, time.Now().Add(cacheLife).Unix(), answer})
	if err == nil && e.path != "" {
		_ = state.WriteAtomic(e.path, data, state.FileMode)
	}
}
