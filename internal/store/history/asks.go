package history

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/tidwall/gjson"

	"fairlead/internal/store/state"
	"fairlead/internal/text/wire"
)

// Asks are JSON lines: {"call", "time", "project", "dir", "command", "branches", "prod"}
// when the person is asked, and {"approved": call} when the call then runs. A
// full file replaces the one before it.
const (
	asksFile      = "asks.v1.jsonl"
	olderAsksFile = "asks.v1.older.jsonl"
	asksFileLimit = 1 << 20
	// longestCommand keeps scripts out: no allowlist entry could be made of one.
	longestCommand = 4096
)

// Ask is a question that the person was asked about a command.
type Ask struct {
	Time         time.Time
	Project, Dir string
	// Command must hold no credential.
	Command string
	// Prod says that the command would have changed a production system.
	Prod bool
	// Branches is the scope of all side branches, if the command pushed one or changed its pull request.
	Branches string
	// Approved is filled in by [Store.Asks].
	Approved bool
}

func (s *Store) appendAsk(id CallID, ask *Ask) error {
	command := ask.Command
	if len(command) > longestCommand {
		command = ""
	}
	var w wire.Writer
	w.String("call", id.String())
	w.Int("time", ask.Time.Unix())
	w.String("project", ask.Project)
	w.String("dir", ask.Dir)
	w.String("command", command)
	w.String("branches", ask.Branches)
	w.Bool("prod", ask.Prod)
	return s.appendLine(w.Line())
}

func (s *Store) appendApproval(id CallID) error {
	var w wire.Writer
	w.String("approved", id.String())
	return s.appendLine(w.Line())
}

func (id CallID) String() string { return strconv.FormatUint(uint64(id), 16) }

func (s *Store) appendLine(line []byte) error {
	path := filepath.Join(s.dir, asksFile)
	end, err := state.Append(path, line)
	// Only the write that crosses the limit rotates, so two hooks never both do. Twice the limit means that it failed.
	crossed := end >= asksFileLimit && end-int64(len(line)) < asksFileLimit
	if err == nil && (crossed || end >= 2*asksFileLimit) {
		err = os.Rename(path, filepath.Join(s.dir, olderAsksFile))
	}
	return err
}

// Asks lists the asks that are remembered, oldest first. A damaged line is skipped.
func (s *Store) Asks() ([]Ask, error) {
	var lines strings.Builder
	for _, name := range []string{olderAsksFile, asksFile} {
		if err := s.copyFile(&lines, name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		lines.WriteByte('\n')
	}
	return parseAsks(lines.String()), nil
}

func (s *Store) copyFile(to io.Writer, name string) error {
	file, err := os.OpenFile(filepath.Join(s.dir, name), os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return err
	}
	_, err = io.Copy(to, io.LimitReader(file, 4*asksFileLimit))
	return errors.Join(err, file.Close())
}

func parseAsks(lines string) []Ask {
	var asks []Ask
	latest := map[string]int{}
	for line := range strings.Lines(lines) {
		if !gjson.Valid(line) {
			continue
		}
		row := gjson.Parse(line)
		if at, ok := latest[row.Get("approved").Str]; ok {
			asks[at].Approved = true
		}
		call, command := row.Get("call").Str, row.Get("command").Str
		delete(latest, call)
		if call != "" && command != "" {
			latest[call] = len(asks)
			asks = append(asks, Ask{
				Time: time.Unix(row.Get("time").Int(), 0), Project: row.Get("project").Str, Dir: row.Get("dir").Str,
				Command: command, Branches: row.Get("branches").Str, Prod: row.Get("prod").Bool(),
			})
		}
	}
	return asks
}
