// Package unread keeps the latest event of each host that the hook could not read, so that doctor can tell of it.
// It keeps the cause and none of the payload.
package unread

import (
	"os"
	"strings"
	"time"

	"fairlead/internal/store/state"
	"fairlead/internal/workspace/xdg"
)

// Event is when a payload came. Its Cause completes "The payload ...".
type Event struct {
	At    time.Time
	Cause string
}

// File is where a host's event is kept, or "" with no home.
func File(env xdg.Environment, host string) string {
	if dir := xdg.StateDir(env); dir != "" {
		return dir + "/unread/" + host
	}
	return ""
}

// Note replaces a host's event. A failure to write changes no answer.
func Note(env xdg.Environment, host string, event Event) {
	if file := File(env, host); file != "" {
		_ = state.WriteAtomic(file, []byte(event.At.Format(time.RFC3339Nano)+" "+event.Cause+"\n"), state.FileMode)
	}
}

// Latest returns a host's event, if it has one.
func Latest(env xdg.Environment, host string) (Event, bool) {
	data, _ := os.ReadFile(File(env, host))
	stamp, cause, _ := strings.Cut(strings.TrimSpace(string(data)), " ")
	at, err := time.Parse(time.RFC3339Nano, stamp)
	return Event{At: at, Cause: cause}, err == nil
}
