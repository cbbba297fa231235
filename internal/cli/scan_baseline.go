package cli

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/cli/report"
	"fairlead/internal/store/state"
	"fairlead/internal/text"
	"fairlead/internal/workspace/disk"
)

// baselineMode lets everyone read a file that is meant to be committed.
const baselineMode = 0o644

// acceptedFinding is a line of a baseline. Its fields are among those of `scan --json`, whose output therefore
// serves as a baseline too. It has no line number, so that a command may move within its file.
type acceptedFinding struct {
	File        string `json:"file"`
	Command     string `json:"command"`
	Class       string `json:"class"`
	MissingTask string `json:"missing_task,omitempty"`
}

// key makes a command the same however it is indented or wrapped.
func (a acceptedFinding) key() acceptedFinding {
	a.Command = strings.Join(strings.Fields(strings.ReplaceAll(a.Command, "\\\n", " ")), " ")
	return a
}

// baseline is the findings that a project has accepted.
type baseline struct {
	file string
	// root is the folder that its paths start from, and start the one that a scan's paths do.
	root, start string
	accepted    []acceptedFinding
}

func (x *examiner) openBaseline(name string, mayBeNew bool) (*baseline, error) {
	start := x.options.StartDir
	b := &baseline{file: disk.OS.Join(start, name), root: cmp.Or(place.Repository(x.ws, start), start), start: start}
	content, err := os.ReadFile(b.file)
	switch absent := errors.Is(err, fs.ErrNotExist); {
	case absent && !mayBeNew:
		return nil, fmt.Errorf("the baseline %s does not exist: add --update-baseline to make it", name)
	case err != nil && !absent:
		return nil, fmt.Errorf("cannot read the baseline: %w", err)
	}
	for i, line := range strings.Split(text.Decode(string(content)), "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		var entry acceptedFinding
		if err := json.Unmarshal([]byte(line), &entry); err != nil || entry.File == "" || entry.Class == "" {
			return nil, fmt.Errorf("%s:%d: this is not a line of a baseline: mend it, "+
				"or delete the file and make it again with --update-baseline", name, i+1)
		}
		b.accepted = append(b.accepted, entry.key())
	}
	return b, nil
}

// pathOf spells a document's path the same from wherever in the repository a scan is run.
func (b *baseline) pathOf(file string) string {
	if relative, err := filepath.Rel(b.root, disk.OS.Join(b.start, file)); err == nil {
		return filepath.ToSlash(relative)
	}
	return file
}

func (b *baseline) entryFor(d *report.Documented) acceptedFinding {
	return acceptedFinding{b.pathOf(d.File), d.Command, d.Class, d.MissingTask}.key()
}

// update accepts the findings of a scan, and keeps those of the other documents that still exist.
func (b *baseline) update(documents []document, scan *report.Scan, matters func(*report.Documented) bool) error {
	scanned := map[string]bool{}
	for _, d := range documents {
		scanned[b.pathOf(d.file)] = true
	}
	b.accepted = slices.DeleteFunc(b.accepted, func(entry acceptedFinding) bool {
		_, err := os.Stat(disk.OS.Join(b.root, entry.File))
		return scanned[entry.File] || errors.Is(err, fs.ErrNotExist)
	})
	for i := range scan.Findings {
		if d := &scan.Findings[i]; matters(d) {
			b.accepted = append(b.accepted, b.entryFor(d))
		}
	}
	slices.SortStableFunc(b.accepted, func(x, y acceptedFinding) int {
		return cmp.Or(strings.Compare(x.File, y.File), strings.Compare(x.Command, y.Command))
	})
	var content bytes.Buffer
	if err := writeJSONLines(&content, b.accepted); err != nil {
		return err
	}
	return state.WriteDurably(b.file, content.Bytes(), baselineMode)
}

// subtractFrom takes the accepted findings out of a scan. Each line stands for one, so a further copy is new.
func (b *baseline) subtractFrom(scan *report.Scan, matters func(*report.Documented) bool) {
	left := map[acceptedFinding]int{}
	for _, entry := range b.accepted {
		left[entry]++
	}
	scan.Findings = slices.DeleteFunc(scan.Findings, func(d report.Documented) bool {
		entry := b.entryFor(&d)
		if !matters(&d) || left[entry] == 0 {
			return false
		}
		left[entry]--
		scan.Baselined++
		return true
	})
}
