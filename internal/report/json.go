package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"unicode"
	"unicode/utf16"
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
	if !slices.ContainsFunc(line, func(c byte) bool { return c >= del }) {
		return line
	}
	escaped := make([]byte, 0, len(line))
	for _, r := range string(line) {
		if r < del || !unicode.In(r, unicode.Cc, unicode.Cf) {
			escaped = append(escaped, string(r)...)
			continue
		}
		for _, unit := range utf16.Encode([]rune{r}) {
			escaped = fmt.Appendf(escaped, `\u%04x`, unit)
		}
	}
	return escaped
}
