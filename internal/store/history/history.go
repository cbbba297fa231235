// Package history remembers how commands of each shape have fared in each
// project, and which asks the person approved. Its size is bounded, and so is
// the cost of each call.
package history

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"fairlead/internal/effect"
	"fairlead/internal/store/state"
	"fairlead/internal/view/risk"
)

// Store is the history in one state folder. It opens its file on first use, and is not safe for concurrent use.
type Store struct {
	dir  string
	file *os.File
	// unreadable spares a bulk run from trying a missing file for every command.
	unreadable bool
}

// Open returns the history in a state folder.
func Open(stateDir string) *Store { return &Store{dir: filepath.Join(stateDir, "history")} }

// Close releases the store's file.
func (s *Store) Close() error {
	if s.file == nil {
		return nil
	}
	file := s.file
	s.file = nil
	return file.Close()
}

// CallID joins the event before a call to the event after it.
type CallID uint64

// Identify names a call by the host's id for it or, for a host that has none, by its command.
func Identify(session, idOrCommand string) CallID { return CallID(hash(session, idOrCommand)) }

// askedBit is the low bit of a pending call's value. A shape's key leaves it clear.
const askedBit = 1

func shapeKey(analysis *effect.Analysis) uint64 {
	return hash(analysis.Project, Shape(analysis)) &^ askedBit
}

// Record says how commands of this shape have fared in this project. It
// creates nothing, and a history that cannot be read is an empty one.
func (s *Store) Record(analysis *effect.Analysis) risk.Record {
	if s.file == nil && (s.unreadable || s.open(0) != nil) {
		s.unreadable = true
		return risk.Record{}
	}
	b, err := shapes.load(s.file, shapeKey(analysis))
	if err != nil {
		return risk.Record{}
	}
	return outcomes(b.get()).record()
}

// Begin notes a call that may be about to run. ask is nil unless a person is being asked about it.
func (s *Store) Begin(id CallID, analysis *effect.Analysis, ask *Ask) error {
	if err := s.open(os.O_CREATE); err != nil {
		return err
	}
	pending, err := pendingCalls.load(s.file, uint64(id))
	if err != nil {
		return err
	}
	if ask == nil {
		return pending.put(shapeKey(analysis))
	}
	return errors.Join(pending.put(shapeKey(analysis)|askedBit), s.appendAsk(id, ask))
}

// Outcome is how a call ended.
type Outcome uint8

// The outcomes. Ran is for a host that does not say, and for a command left in the background.
const (
	Ran Outcome = iota
	Succeeded
	Failed
)

// Finish notes that a call ran, which also means that an ask about it was
// approved. It needs no analysis, and ignores a call that did not begin.
func (s *Store) Finish(id CallID, outcome Outcome) error {
	if err := s.open(0); errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	pending, err := pendingCalls.load(s.file, uint64(id))
	if err != nil || pending.get() == 0 {
		return err
	}
	value := pending.get()
	err = pending.put(0)
	if value&askedBit != 0 {
		err = errors.Join(err, s.appendApproval(id))
	}
	if outcome != Ran {
		err = errors.Join(err, s.count(value&^askedBit, outcome))
	}
	return err
}

func (s *Store) count(key uint64, outcome Outcome) error {
	b, err := shapes.load(s.file, key)
	if err != nil {
		return err
	}
	return b.put(uint64(outcomes(b.get()).with(outcome)))
}

// open makes the folder only when it is missing.
func (s *Store) open(flags int) (err error) {
	if s.file != nil {
		return nil
	}
	path := filepath.Join(s.dir, "outcomes.v1")
	if s.file, err = openTable(path, flags); errors.Is(err, fs.ErrNotExist) && flags&os.O_CREATE != 0 {
		if err = os.MkdirAll(s.dir, state.DirMode); err == nil {
			s.file, err = openTable(path, flags)
		}
	}
	return err
}

// outcomes holds the latest eight runs of a shape, a byte each, so that old runs stop counting.
type outcomes uint64

func (o outcomes) with(latest Outcome) outcomes { return o<<8 | outcomes(latest) }

func (o outcomes) record() risk.Record {
	var record risk.Record
	for ; o != 0; o >>= 8 {
		switch Outcome(o & 0xff) {
		case Succeeded:
			record.Succeeded++
		case Failed:
			record.Failed++
		case Ran:
		}
	}
	return record
}
