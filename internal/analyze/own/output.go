package own

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// IsID reports whether a word could be the id of a process that a call started. Low ids are the system's.
func IsID(word string) bool {
	number, err := strconv.ParseUint(word, 10, 31)
	return err == nil && number >= 300
}

// Clashes reports whether a server has found its port taken, which makes that port someone else's.
func Clashes(output string) bool {
	output = strings.ToLower(output)
	return strings.Contains(output, "eaddrinuse") || strings.Contains(output, "in use")
}

// Listening lists the ports that a server's output announces.
func Listening(output string) (claims []string) {
	const announcements = "listening serving running started starting ready local"
	beforePort := []string{"localhost:", "127.0.0.1:", "0.0.0.0:", "[::]:", "[::1]:", " :", "port ", "port: "}
	for line := range strings.Lines(strings.ToLower(withoutColours(output))) {
		words := strings.FieldsFunc(line, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		has := func(list string) bool {
			return slices.ContainsFunc(words, func(word string) bool { return text.Among(word, list) })
		}
		if !has(announcements) || has("already use error failed not connected connecting proxy proxying") {
			continue
		}
		for _, before := range beforePort {
			_, rest, _ := strings.Cut(line, before)
			if port, ok := portNumber(rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]); ok {
				claims = append(claims, port)
			}
		}
	}
	return claims
}

func withoutColours(output string) string {
	pieces := strings.Split(output, "\x1b[")
	for i := 1; i < len(pieces); i++ {
		pieces[i] = strings.TrimPrefix(strings.TrimLeft(pieces[i], "0123456789;"), "m")
	}
	return strings.Join(pieces, "")
}

// IDs finds the ids in a call's output that are those of its own jobs, or of processes that are claimed already.
func IDs(analysis *effect.Analysis, output string, claims []string) (ids []string) {
	for _, printed := range analysis.Leaves.IDs {
		if printed.Of != "" && !Covers(claims, printed.Of) {
			continue
		}
		var found []string
		for line := range strings.Lines(output) {
			rest, starts := strings.CutPrefix(strings.TrimRight(line, "\r\n"), printed.Before)
			if id, ends := strings.CutSuffix(rest, printed.After); starts && ends && IsID(id) {
				found = append(found, id)
			}
		}
		// A line of the same shape may have come from another part.
		if len(found) == 1 || len(analysis.Parts) == 1 {
			ids = append(ids, found...)
		}
	}
	return append(ids, inTables(analysis, output, claims)...)
}

// inTables reads the rows of `lsof -i` and `ps aux`, which have the id in their second column.
func inTables(analysis *effect.Analysis, output string, claims []string) (ids []string) {
	lists := func(grammar string) bool {
		return slices.ContainsFunc(analysis.Parts, func(part effect.Part) bool {
			return part.Grammar == grammar && !part.InContainer && part.FlagValue("-o", "-O", "--format") == ""
		})
	}
	sockets, processes := lists("lsof"), lists("ps")
	if !sockets && !processes {
		return nil
	}
	for line := range strings.Lines(output) {
		columns := strings.Fields(line)
		if len(columns) < 8 || !IsID(columns[1]) {
			continue
		}
		address := columns[len(columns)-2]
		listens := columns[len(columns)-1] == "(LISTEN)" &&
			slices.Contains(claims, Port+address[strings.LastIndexByte(address, ':')+1:])
		if sockets && listens || processes && mentionsName(claims, strings.Join(columns[7:], " ")) {
			ids = append(ids, columns[1])
		}
	}
	return ids
}
