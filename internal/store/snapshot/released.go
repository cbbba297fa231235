package snapshot

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"time"
)

const releasedSuffix = ".json"

// releasedSnapshot is the first release's format: one JSON file for each snapshot, with the same content store.
type releasedSnapshot struct {
	Version    int
	ID         string
	Time       time.Time
	Command    string
	Dir        escaped
	Repository escaped
	Incomplete bool
	Entries    []struct {
		Path, Link escaped
		Mode       fs.FileMode
		Size       int64
		// Staged is the blob that was in git's index.
		Hash, Staged string
	}
}

// escaped is a path with Go's escapes, since JSON cannot hold one that is not UTF-8.
type escaped string

// UnmarshalText implements [encoding.TextUnmarshaler].
func (e *escaped) UnmarshalText(text []byte) error {
	name, err := strconv.Unquote(`"` + string(text) + `"`)
	*e = escaped(name)
	return err
}

func (s *Store) releasedPath(id string) string { return s.dir + "/" + id + releasedSuffix }

// eachReleased returns an error for each snapshot that cannot be read.
func (s *Store) eachReleased(visit func(*Snapshot)) (failures error) {
	eachFile(s.dir, func(name string) {
		id, ok := strings.CutSuffix(name, releasedSuffix)
		if !ok {
			return
		}
		if n, err := s.readReleased(id); err == nil {
			visit(n)
		} else {
			failures = errors.Join(failures, fmt.Errorf("snapshot %s cannot be read: %w", id, err))
		}
	})
	return failures
}

func (s *Store) readReleased(id string) (*Snapshot, error) {
	data, err := readFile(s.releasedPath(id), 0)
	if err != nil {
		return nil, err
	}
	var old releasedSnapshot
	err = json.Unmarshal(data, &old)
	switch {
	case old.Version > 1:
		return nil, errors.New("a newer fairlead wrote it")
	case err != nil:
		return nil, err
	case old.ID != id || len(old.Entries) == 0:
		return nil, errors.New("it is not a snapshot")
	}
	n := &Snapshot{ID: id, Time: old.Time, Project: string(old.Repository), Incomplete: old.Incomplete}
	n.Moment = Moment{Occasion: BeforeCall, Command: old.Command, Dir: string(old.Dir), Asked: true}
	for _, e := range old.Entries {
		n.released = append(n.released, Entry{
			Path: string(e.Path), Mode: e.Mode, Size: e.Size, Hash: e.Hash, Link: string(e.Link), Object: e.Staged,
		})
	}
	n.released = n.released.sorted()
	return n, nil
}
