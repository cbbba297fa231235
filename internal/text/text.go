// Package text makes other people's text safe to show, and reads files as editors save them.
package text

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// Neutral spells out control characters, escape sequences and invisible
// formatting, so that text cannot move a cursor or pass for another line.
func Neutral(s string) string {
	if utf8.ValidString(s) && strings.IndexFunc(s, IsActive) < 0 {
		return s
	}
	var out strings.Builder
	for _, r := range s {
		if IsActive(r) {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// IsActive reports whether a terminal or a reader of lines would act on a character, or hide it.
func IsActive(r rune) bool {
	if r < utf8.RuneSelf {
		return r < ' ' || r == 0x7f
	}
	return unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp)
}

// Truncate cuts s to at most limit characters, the last of them an ellipsis.
func Truncate(s string, limit int) string {
	count, cut := 0, 0
	for at := range s {
		if count == limit {
			return s[:cut] + "…"
		}
		count, cut = count+1, at
	}
	return s
}

// Line fits s on one neutral line of at most limit characters.
func Line(s string, limit int) string {
	s = Truncate(strings.TrimSpace(s), 4*limit)
	return Truncate(Neutral(strings.Join(strings.Fields(s), " ")), limit)
}

// Without returns s less every one of the characters.
func Without(s, characters string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(characters, r) {
			return -1
		}
		return r
	}, s)
}

// Count spells a number with its noun: "1 file", "2 files".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Decode turns a text file into UTF-8 with LF line endings. It takes UTF-8 and
// UTF-16, with or without a byte order mark, and reads anything else as Latin-1.
func Decode(data string) string {
	switch {
	case strings.HasPrefix(data, "\xff\xfe"), len(data) > 1 && data[0] != 0 && data[1] == 0:
		data = fromUTF16(data, 0, 1)
	case strings.HasPrefix(data, "\xfe\xff"), len(data) > 1 && data[0] == 0 && data[1] != 0:
		data = fromUTF16(data, 1, 0)
	case !utf8.ValidString(data):
		data = fromMixedLatin1(data)
	}
	data = strings.TrimLeft(data, "\ufeff")
	return strings.ReplaceAll(strings.ReplaceAll(data, "\r\n", "\n"), "\r", "\n")
}

// Code returns a file of code as an interpreter reads it: its own bytes, less a byte order mark.
// Only UTF-16, which nothing runs byte by byte, is decoded.
func Code(data string) string {
	if strings.HasPrefix(data, "\xff\xfe") || strings.HasPrefix(data, "\xfe\xff") {
		return Decode(data)
	}
	return strings.TrimPrefix(data, "\ufeff")
}

func fromUTF16(data string, low, high int) string {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = uint16(data[2*i+low]) | uint16(data[2*i+high])<<8
	}
	return string(utf16.Decode(units))
}

func fromMixedLatin1(data string) string {
	var out strings.Builder
	for len(data) > 0 {
		r, size := utf8.DecodeRuneInString(data)
		if r == utf8.RuneError && size == 1 {
			r = rune(data[0])
		}
		out.WriteRune(r)
		data = data[size:]
	}
	return out.String()
}

// NeutralLines is [Neutral] for text whose line breaks are meant.
func NeutralLines(s string) string {
	lines := strings.Split(s, "\n")
	for i, line := range lines {
		lines[i] = Neutral(line)
	}
	return strings.Join(lines, "\n")
}
