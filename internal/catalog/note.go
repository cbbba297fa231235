package catalog

import (
	"slices"
	"strings"
)

// Objects lists the operands that name what the program works on. With none, it lists the values of flags that
// are called a name or an id. Files and commands are left out, since they have effects of their own.
func (p *Parsed) Objects() (objects []string) {
	var named []string
	for at, arg := range p.Args {
		if arg.Flag != "" {
			if arg.Role == Value && arg.Text != "" && namesAnObject(arg.Flag) {
				named = append(named, arg.Text)
			}
			continue
		}
		// A word after a flag that is not listed may be its value. A list that lacks its first name would mislead.
		if at > 0 && p.Args[at-1].unlisted {
			if namesAnObject(p.Args[at-1].Flag) {
				named = append(named, arg.Text)
			} else if len(objects) == 0 {
				return named
			}
		} else if slices.Contains([]Role{Value, Package, Revision}, arg.Role) {
			objects = append(objects, arg.Text)
		}
	}
	if len(objects) == 0 {
		return named
	}
	return objects
}

func namesAnObject(flag string) bool {
	last := flag[strings.LastIndexByte(flag, '-')+1:]
	return slices.Contains([]string{"name", "names", "id", "ids", "identifier", "app", "bucket", "service"}, last)
}

// FillNote puts the call's words in a note: "scales <objects|a workload> to <--replicas|more or fewer> replicas".
// Each gap takes the first of its choices that the call gives, or else the last as it stands.
func FillNote(note string, objects []string, valueOf func(flag string) string) string {
	before, rest, _ := strings.Cut(note, "<")
	gap, after, closed := strings.Cut(rest, ">")
	choices := strings.Split(gap, "|")
	if !closed || len(choices) < 2 {
		return note
	}
	filled := choices[len(choices)-1]
	for _, choice := range slices.Backward(choices[:len(choices)-1]) {
		if choice == "objects" && len(objects) > 0 {
			filled = strings.Join(objects, " ")
		} else if value := valueOf(choice); value != "" {
			filled = value
		}
	}
	return before + filled + FillNote(after, objects, valueOf)
}
