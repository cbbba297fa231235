package hook

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"

	"fairlead/internal/text"
	"fairlead/internal/wire"
)

// MaxPayload is far above the largest file that a model writes in one call.
const MaxPayload = 64 << 20

// decode fills in the event as far as it can. Its error completes "The payload ...".
func (t *turn) decode(stdin io.Reader) error {
	data, err := readPayload(stdin)
	var payload wire.Object
	if err == nil {
		payload, err = wire.Parse(data)
	}
	if err == nil {
		err = t.Host.Decode(payload, t.Workspace, &t.event)
	}
	call := &t.event.Call
	call.Dir = absolute(call.Dir)
	if call.StartDir != "" {
		call.StartDir = absolute(call.StartDir)
	}
	if err == nil && call.Dir == "" {
		return errors.New("names no directory, and the hook's own is gone")
	}
	return err
}

func readPayload(stdin io.Reader) (string, error) {
	const usual = 4 << 10
	var all strings.Builder
	chunk := make([]byte, usual)
	for {
		n, err := stdin.Read(chunk)
		// Grow doubles, where Write alone would copy a large payload many times over.
		all.Grow(n)
		all.Write(chunk[:n])
		switch {
		case all.Len() > MaxPayload:
			// A host that cannot finish writing may take the hook for broken and ignore its answer.
			_, _ = io.CopyN(io.Discard, stdin, 16*MaxPayload)
			return "", fmt.Errorf("is over the limit of %d MiB", MaxPayload>>20)
		case errors.Is(err, io.EOF):
			return decoded(all.String()), nil
		case err != nil:
			return "", fmt.Errorf("cannot be read: %w", err)
		case n == usual && len(chunk) == usual:
			chunk = make([]byte, 16*usual)
		}
	}
}

// decoded converts the UTF-16 that a PowerShell pipe sends, and spares plain JSON the extra passes.
func decoded(data string) string {
	if strings.HasPrefix(data, `{"`) {
		return data
	}
	return text.Decode(data)
}

// absolute resolves a directory against the hook's own. It is "" if that is gone.
func absolute(dir string) string {
	if path.IsAbs(dir) || filepath.IsAbs(dir) {
		return path.Clean(dir)
	}
	own, err := os.Getwd()
	if err != nil {
		return ""
	}
	return path.Join(filepath.ToSlash(own), dir)
}
