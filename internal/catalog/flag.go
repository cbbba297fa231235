package catalog

import (
	"slices"
	"strings"
)

// flagList is groups of names, each followed by its meaning: " -o --output :write; -r :none recursive;".
type flagList string

// flag is what a list says about one name.
type flag struct {
	name string
	role Role
	// rest holds its traits and "+action" words.
	rest string
}

func (f flag) traits() Trait { return traitsIn(f.rest) }

func (f flag) takesValue() bool { return f.role != None }

// harmless reports whether mistaking an unlisted flag for f would tell nothing new.
func (f flag) harmless() bool {
	return (f.role == None || f.role == Value) && !strings.Contains(f.rest, "+")
}

// at reads the flag whose name starts at an offset. It fails inside a meaning, where "+action" looks like a name.
func (l flagList) at(offset int) (flag, bool) {
	name, rest, _ := strings.Cut(string(l[offset:]), " ")
	group, _, _ := strings.Cut(rest, ";")
	_, meaning, ok := strings.Cut(group, " :")
	if strings.HasPrefix(group, ":") {
		meaning, ok = group[1:], true
	}
	role, rest, _ := strings.Cut(meaning, " ")
	return flag{name: name, role: Role(role), rest: rest}, ok && !strings.Contains(name, ";")
}

func (l flagList) exact(name string) (flag, bool) {
	if l == "" || strings.ContainsAny(name, " ;") {
		return flag{}, false
	}
	if offset := strings.Index(string(l), " "+name+" "); offset >= 0 {
		return l.at(offset + 1)
	}
	return flag{}, false
}

// MostAliases is how many names a key may hold and still be one flag, as in "-r, -R, --recursive".
const MostAliases = 3

// namesOf returns every name of a flag that has a key of its own.
func (l flagList) namesOf(name string) []string {
	for group := range strings.SplitSeq(string(l), ";") {
		spelled, _, _ := strings.Cut(group, " :")
		if names := strings.Fields(spelled); len(names) <= MostAliases && slices.Contains(names, name) {
			return names
		}
	}
	return nil
}

// byPattern finds the longest name ending in a star that word starts with.
func (l flagList) byPattern(word string) (best flag, found bool) {
	for from := 0; ; {
		star := strings.Index(string(l[from:]), "* ")
		if star < 0 {
			return best, found
		}
		star += from
		start := strings.LastIndexByte(string(l[:star]), ' ') + 1
		if strings.HasPrefix(word, string(l[start:star])) && star+1-start > len(best.name) {
			best, found = l.at(start)
		}
		from = star + 1
	}
}

// completions appends the flags whose names start with prefix.
func (l flagList) completions(prefix string, flags []flag) []flag {
	for from := 0; ; {
		offset := strings.Index(string(l[from:]), " "+prefix)
		if offset < 0 {
			return flags
		}
		from += offset + 1
		if f, ok := l.at(from); ok && !strings.HasSuffix(f.name, "*") {
			flags = append(flags, f)
		}
	}
}
