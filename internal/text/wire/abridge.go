package wire

import (
	"bufio"
	"errors"
	"io"
)

// Abridge reads JSON text that is too large to hold, and cuts the middle out of
// each long string, leaving a line break there and at least keep bytes at each
// end. It returns "" if the input fails, or if what is left is still over limit.
func Abridge(from io.Reader, keep, limit int) string {
	in := bufio.NewReaderSize(from, 64<<10)
	var out []byte
	for len(out) <= limit {
		c, err := in.ReadByte()
		if errors.Is(err, io.EOF) {
			return string(out)
		} else if err != nil {
			break
		}
		if out = append(out, c); c == '"' {
			out = abridgeString(in, out, keep)
		}
	}
	return ""
}

// abridgeString copies the rest of a string, with its closing quote.
func abridgeString(in *bufio.Reader, out []byte, keep int) []byte {
	// The head ends at headEnd, and the tail is sure to be kept from mark on.
	headEnd, mark := -1, len(out)
	for owed := 0; ; {
		if owed == 0 && len(out)-mark >= keep {
			if headEnd < 0 {
				headEnd = len(out)
			} else if mark > headEnd {
				out = append(append(out[:headEnd], `\n`...), out[mark:]...)
			}
			mark = len(out)
		}
		c, err := in.ReadByte()
		if err != nil {
			return out
		}
		// owed counts the bytes that an escape still lacks, so that no cut falls inside one.
		switch out = append(out, c); {
		case owed == 1 && c == 'u' && out[len(out)-2] == '\\':
			owed = len("0000")
		case owed > 0:
			owed--
		case c == '\\':
			owed = 1
		case c == '"':
			return out
		}
	}
}
