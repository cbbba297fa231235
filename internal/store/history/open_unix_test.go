//go:build unix

package history

import (
	"os"
	"syscall"
	"testing"
)

func TestAFIFOIsAnErrorNotAWait(t *testing.T) {
	store := open(t)
	must(t, os.Mkdir(store.dir, 0o700))
	must(t, syscall.Mkfifo(store.dir+"/outcomes.v1", 0o600))
	if store.Begin(Identify("s", "1"), command("/p", "ls"), nil) == nil {
		t.Error("a FIFO was taken for the table")
	}
}
