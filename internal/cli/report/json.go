package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"unicode/utf16"
	"unicode/utf8"

	"fairlead/internal/text"
)

// WriteJSON writes a value as one line. It also escapes the controls and invisible
// formatting that JSON lets through, so that the line is safe on a terminal.
func WriteJSON(w io.Writer, value any) error {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	_, err := w.Write(escapeActive(line.Bytes()))
	return err
}

func escapeActive(line []byte) []byte {
	const del = 0x7f
	if !slices.ContainsFunc(line, func(b byte) bool { return b >= del }) {
		return line
	}
	var escaped []byte
	copied := 0
	for at, r := range string(line) {
		if r < del || !text.IsActive(r) {
			continue
		}
		escaped, copied = appendEscaped(append(escaped, line[copied:at]...), r), at+utf8.RuneLen(r)
	}
	if escaped == nil {
		return line
	}
	return append(escaped, line[copied:]...)
}

func appendEscaped(line []byte, r rune) []byte {
	for _, unit := range utf16.AppendRune(nil, r) {
		line = fmt.Appendf(line, `\u%04x`, unit)
	}
	return line
}
