package hook

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"fairlead/internal/store/conversation"
	"fairlead/internal/text"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace/disk"
)

// MaxPayload is far above the largest file that a model writes in one call.
const MaxPayload = 64 << 20

var errOversized = errors.New("is over the limit of 64 MiB")

// decode fills in the event as far as it can. Its error completes "The payload ...".
func (t *turn) decode(stdin io.Reader) error {
	payload, err := readPayload(stdin)
	if err == nil || payload != nil {
		t.recognise(payload)
		err = cmp.Or(err, t.Host.Decode(payload, t.Workspace, &t.event), t.unknownEvent(payload))
	}
	call := &t.event.Call
	call.Dir = t.absolute(call.Dir)
	if call.StartDir != "" {
		call.StartDir = t.absolute(call.StartDir)
	}
	if err == nil && call.Dir == "" {
		return errors.New("names no directory, and the hook's own is gone")
	}
	return err
}

// readPayload gives an abridged payload along with errOversized.
func readPayload(stdin io.Reader) (wire.Object, error) {
	const usual, largestTried = 4 << 10, 1 << 20
	var all strings.Builder
	chunk := make([]byte, usual)
	for {
		n, err := stdin.Read(chunk)
		// Grow doubles, where Write alone would copy a large payload many times over.
		all.Grow(n)
		all.Write(chunk[:n])
		switch {
		case all.Len() > MaxPayload:
			return abridged(io.MultiReader(strings.NewReader(all.String()), io.LimitReader(stdin, 16*MaxPayload))), errOversized
		case errors.Is(err, io.EOF):
			return wire.Parse(decoded(all.String()))
		case err != nil:
			return nil, fmt.Errorf("cannot be read: %w", err)
		case all.Len() <= largestTried && bytes.HasSuffix(bytes.TrimSpace(chunk[:n]), []byte("}")):
			// A whole event is answered even if the host keeps the pipe open.
			if payload, err := wire.Parse(all.String()); err == nil {
				return payload, nil
			}
		}
		if n == usual && len(chunk) == usual {
			chunk = make([]byte, 16*usual)
		}
	}
}

// abridged keeps both ends of each long string, which tell what the event is and may hold a command to deny.
func abridged(whole io.Reader) wire.Object {
	const keep = 1 << 20
	payload, _ := wire.Parse(wire.Abridge(whole, keep, MaxPayload))
	// A host that cannot finish writing may take the hook for broken and ignore its answer.
	_, _ = io.Copy(io.Discard, whole)
	return payload
}

// decoded converts the UTF-16 that a PowerShell pipe sends, and spares plain JSON the extra passes.
func decoded(data string) string {
	if strings.HasPrefix(data, `{"`) {
		return data
	}
	return text.Decode(data)
}

// absolute resolves a directory against the hook's own. It is "" if that is gone.
func (t *turn) absolute(dir string) string {
	if system := t.Workspace.OS(); system.IsAbs(dir) {
		return system.Join("", dir)
	}
	dir, _ = disk.Abs(dir)
	return dir
}

// callID ties a call's events together, even for a host that gives it no id.
func (t *turn) callID() string {
	const longest = 100
	if id := t.event.CallID; id != "" && len(id) <= longest {
		return id
	}
	call := &t.event.Call
	return conversation.Digest(t.event.CallID, call.Tool, call.Dir, call.Subject(), strings.Join(call.URLs, " "))
}
