package audit

import (
	"cmp"
	"errors"
	"io/fs"
	"iter"
	"math"
	"os"
	"strconv"

	"fairlead/internal/store/state"
	"fairlead/internal/text/lines"
	"fairlead/internal/workspace/xdg"
)

const runsBytes = 4 << 20

var errNoHome = errors.New("there is no home folder to keep the log in: set HOME or XDG_STATE_HOME")

// Log is the decisions, and beside them what came of the calls that ran.
type Log struct {
	decisions, runs journal
}

// Options place and bound the log.
type Options struct {
	// Path is absolute, or empty for the state folder.
	Path     string
	MaxBytes int64
	// Keep is how many rotated files are kept.
	Keep int
}

// Open locates the log. It touches no file.
func Open(env xdg.Environment, settings Options) *Log {
	log := &Log{
		decisions: journal{path: settings.Path, maxBytes: settings.MaxBytes, keep: settings.Keep},
		runs:      journal{maxBytes: runsBytes, keep: settings.Keep},
	}
	if dir := xdg.StateDir(env); dir != "" {
		log.decisions.path, log.runs.path = cmp.Or(settings.Path, dir+"/log.jsonl"), dir+"/ran.jsonl"
	}
	return log
}

// Path is the file that decisions are written to, or "" if there is nowhere.
func (l *Log) Path() string { return l.decisions.path }

// Write adds a decision, with its credentials redacted and its text truncated.
func (l *Log) Write(entry *Entry) error { return l.decisions.append(entry.encode()) }

// Read visits the decisions, latest first, until visit returns false. It returns
// how many damaged lines it passed over. A log that does not exist is empty.
func (l *Log) Read(visit func(*Entry) bool) (damaged int, err error) {
	// The decisions are worth reading without the runs.
	nextRun, stop := iter.Pull(func(yield func(string) bool) { _ = l.runs.backward(yield) })
	defer stop()
	runs := map[callKey][]*Run{}
	var oldest *Run
	err = l.decisions.backward(func(line string) bool {
		entry, ok := decode(line)
		if !ok {
			damaged++
			return true
		}
		for more := true; more && (oldest == nil || oldest.Time.Add(disorder).After(entry.Time)); {
			line, more = nextRun()
			if run, ok := decodeRun(line); ok {
				call := callKey{run.Conversation, run.CallID}
				runs[call], oldest = append(runs[call], run), run
			}
		}
		// Where a digest stands for the id, equal calls share it, and a run belongs to the last one before it.
		call := callKey{entry.Conversation, entry.CallID}
		for len(runs[call]) > 0 && !runs[call][0].Time.Before(entry.Time) {
			entry.Run, runs[call] = runs[call][0], runs[call][1:]
			entry.Ran = !entry.Run.Routine || entry.Decision != "allow"
		}
		return visit(&entry)
	})
	return damaged, err
}

type callKey struct{ conversation, id string }

// journal is a file of lines that moves to path.1, path.2 and so on as it fills.
type journal struct {
	path     string
	maxBytes int64
	keep     int
}

func (j journal) name(age int) string {
	if age == 0 {
		return j.path
	}
	return j.path + "." + strconv.Itoa(age)
}

// append takes no lock. A line written while another hook rotates lands in the file that moved.
func (j journal) append(line []byte) error {
	if j.path == "" {
		return errNoHome
	}
	size, err := state.Append(j.path, line)
	if err != nil || j.maxBytes <= 0 || size < j.maxBytes {
		return err
	}
	return state.Locked(j.path+".lock", j.rotate)
}

func (j journal) rotate() error {
	// Another hook may have got there first.
	if info, err := os.Stat(j.path); err != nil || info.Size() < j.maxBytes {
		return ignoreMissing(err)
	}
	if j.keep <= 0 {
		return os.Remove(j.path)
	}
	oldest := 1
	for oldest < j.keep && exists(j.name(oldest)) {
		oldest++
	}
	for age := oldest; age > 0; age-- {
		if err := os.Rename(j.name(age-1), j.name(age)); err != nil {
			return err
		}
	}
	return nil
}

func (j journal) backward(visit func(line string) bool) error {
	if j.path == "" {
		return errNoHome
	}
	// The current file is missing just after a rotation.
	for age, more := 0, true; more && (age == 0 || exists(j.name(age))); age++ {
		err := lines.Backward(j.name(age), math.MaxInt64, func(line string) bool {
			more = visit(line)
			return more
		})
		if ignoreMissing(err) != nil {
			return err
		}
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func ignoreMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
