package main

import (
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

// unlockOnTerminal runs unlock with a pseudo-terminal of its own, on which a reply has been typed.
func (w *world) unlockOnTerminal(id, reply string) string {
	w.t.Helper()
	keyboard, err := os.OpenFile("/dev/ptmx", os.O_RDWR|syscall.O_NOCTTY, 0)
	if err != nil {
		w.t.Skip("no pseudo-terminals: ", err)
	}
	defer keyboard.Close()
	w.must(unix.IoctlSetPointerInt(int(keyboard.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetUint32(int(keyboard.Fd()), unix.TIOCGPTN)
	w.must(err)
	terminal, err := os.OpenFile("/dev/pts/"+strconv.Itoa(int(number)), os.O_RDWR|syscall.O_NOCTTY, 0)
	w.must(err)
	defer terminal.Close()
	_, err = keyboard.WriteString(reply)
	w.must(err)

	cmd := w.command("unlock", id)
	cmd.Stdin, cmd.SysProcAttr.Setctty = terminal, true
	out, _ := cmd.CombinedOutput()
	return string(out)
}

func TestUnlockTakesAYesOnTheTerminalAlone(t *testing.T) {
	w := newWorld(t)
	c, other := w.chat("a").lock(), w.chat("b").lock()
	c.run(fetch("https://docs.example.com/"), "ask")
	_, after, _ := strings.Cut(c.expectLocked(), "fairlead unlock ")
	id, _, _ := strings.Cut(after, "`")
	contains(t, w.output("status"), id+"  locked  claude conversation a in "+w.project, "WebSearch `news`", "docs.example.com")

	piped := w.command("unlock", id)
	piped.Stdin = strings.NewReader("y\n")
	out, _ := piped.CombinedOutput()
	contains(t, string(out), "needs a terminal")
	contains(t, w.unlockOnTerminal(id, "\n"), "Left locked")
	c.expectLocked()

	contains(t, w.unlockOnTerminal(id, "y\n"), "Unlocked "+id)
	c.start("resume").expectClean()
	other.expectLocked()
	c.lock().try(fetch("https://docs.example.com/"), "ask")
}
