package audit

import (
	"os"
	"strings"

	"fairlead/internal/text/redact"
	"fairlead/internal/text/wire"
)

// Watched is how things stood before a call, for the event after it to compare with.
type Watched struct {
	// Files are those that the call changes by name.
	Files []Version
	// Reflogs are git's records of where HEAD has been, which grow with each commit.
	Reflogs []Version
}

// StampOf looks at a file as it is now.
func StampOf(path string) Stamp {
	info, err := os.Lstat(strings.TrimSuffix(path, "/"))
	switch {
	case err != nil:
		return Stamp{}
	case info.IsDir():
		return FolderStamp
	default:
		return Stamp{Size: info.Size(), Modified: info.ModTime().UnixNano()}
	}
}

func writeVersions(w *wire.Writer, name string, versions []Version) {
	w.Objects(name, len(versions), func(i int) {
		w.String("path", redact.Text(versions[i].Path))
		w.String("stamp", versions[i].Stamp.String())
	})
}

func readVersions(row wire.Object, name string) (versions []Version) {
	for _, o := range row.Objects(name) {
		versions = append(versions, Version{o.String("path"), parseStamp(o.String("stamp"))})
	}
	return versions
}

// Latest finds a call's latest decision near the end of the log, or gives nil.
func (l *Log) Latest(conversation, callID string) (found *Entry) {
	left := 2 << 20
	var w wire.Writer
	w.String("conversation", short(conversation))
	w.String("call_id", short(callID))
	members := strings.TrimSuffix(string(w.Line()[1:]), "}\n")
	_ = l.decisions.backward(func(line string) bool {
		if strings.Contains(line, members) {
			if entry, ok := decode(line); ok {
				found = &entry
			}
		}
		left -= len(line)
		return found == nil && left > 0
	})
	return found
}
