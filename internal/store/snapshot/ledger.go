package snapshot

import (
	"bytes"
	"fmt"
	"os"
	"syscall"
	"time"

	"fairlead/internal/store/state"
)

// ledger is the store's running account.
type ledger struct {
	file *os.File
	// used counts all bytes, and losses those that real losses held at the last collection.
	used, losses int64
	// limit is the cap. It is stored for the times when the configuration cannot be read.
	limit     int64
	collected time.Time
}

// ledgerSize never changes, so that the ledger can be rewritten on a full disk.
const ledgerSize = 128

func (s *Store) readLedger() (l ledger, ok bool) {
	data, _ := readFile(s.ledgerPath(), ledgerSize)
	r, whole := readLine(string(bytes.TrimRight(data, " ")))
	l.used, l.losses, l.limit, l.collected = r.number(), r.number(), r.number(), r.time()
	return l, whole
}

func (s *Store) openLedger() (*ledger, error) {
	l, ok := s.readLedger()
	if !ok {
		if l = (ledger{used: s.measure()}); l.used == 0 {
			l.collected = s.now()
		}
	}
	if !s.options.InDoubt || l.limit < s.options.TotalBytes {
		l.limit = s.options.TotalBytes
	}
	var err error
	l.file, err = os.OpenFile(s.ledgerPath(), os.O_WRONLY|os.O_CREATE|syscall.O_NONBLOCK, state.FileMode)
	return &l, err
}

func (l *ledger) add(size int64) error {
	l.used += size
	line := new(lineWriter).number(l.used, l.losses, l.limit).time(l.collected).end()
	_, err := l.file.WriteAt(fmt.Appendf(nil, "%-*s", ledgerSize, line), 0)
	return err
}

// measure counts the store's bytes afresh.
func (s *Store) measure() (bytes int64) {
	for _, dir := range s.countedDirs() {
		eachFile(dir, func(name string) {
			m, _ := lstat(dir + name)
			bytes += m.size
		})
	}
	return bytes
}

// eachFile visits the names in a folder without holding them all.
func eachFile(dir string, visit func(name string)) {
	file, err := os.OpenFile(dir, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return
	}
	defer file.Close()
	for err == nil {
		var names []string
		names, err = file.Readdirnames(1024)
		for _, name := range names {
			visit(name)
		}
	}
}
