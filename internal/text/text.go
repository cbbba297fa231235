// Package text makes other people's text safe to show, and reads files as editors save them.
package text

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	encodings "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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

// Decode turns a text file into UTF-8 with LF line endings. A byte order mark selects UTF-16. Without one the
// file is UTF-8, and a byte that is not becomes U+FFFD. Never use it on text that will be run: a shell decodes nothing.
func Decode(data string) string {
	// These decoders replace what they cannot read, and never fail.
	data, _, _ = transform.String(encodings.BOMOverride(encodings.UTF8.NewDecoder()), data)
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

// NeutralLines is [Neutral] for text whose line breaks are meant.
func NeutralLines(s string) string {
	lines := strings.Split(s, "\n")
	for i, line := range lines {
		lines[i] = Neutral(line)
	}
	return strings.Join(lines, "\n")
}

// List joins items as a sentence does: "a, b and c".
func List(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}
