package shell

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"fairlead/internal/effect"
)

// read sets variables from the input. Each stands for any of its lines.
func (w *Walker) read(inv *Invocation, st *State) *State {
	w.pauses++
	names, whole := readNames(inv.Words)
	line := inv.Stdin.Derive(effect.Hole)
	line.Is = 0
	switch {
	case inv.Words[0].Text == "getopts":
		line = Data{Text: effect.Hole, Flow: effect.FromLostTrack}
	case inv.Piped && inv.Stdin.Known():
		line.Listing = &Lines{strings.FieldsFunc(inv.Stdin.Text, func(r rune) bool {
			return r == '\n' || r == 0 || !whole && (r == ' ' || r == '\t')
		})}
		if whole {
			line.Is = Listed
		}
	case whole && IsProcessIDs(inv.Stdin.Text) && len(strings.Fields(inv.Stdin.Text)) == 1:
		line.Text = strings.TrimSpace(inv.Stdin.Text)
	case whole && strings.Trim(inv.Stdin.Text, effect.Hole+"\n") == "":
		line.Is = inv.Stdin.Is & Listed
	}
	for _, name := range names {
		if !syntax.ValidName(name) {
			w.system.Report(inv.Part, effect.Obscured, "sets a variable whose name is not known")
			continue
		}
		st = w.assign(inv, st, name, line)
	}
	return st
}

// readNames finds the variables that read or its kin set, and whether they get whole lines.
func readNames(words []Data) (names []string, whole bool) {
	command := words[0].Text
	if command == "getopts" {
		return append(Texts(words[min(2, len(words)):min(3, len(words))]), "OPTARG", "OPTIND"), false
	}
	takeValue, array := "dinNptu", false
	if command != "read" {
		takeValue = "dnOsuCc"
	}
	for i := 1; i < len(words); i++ {
		text := words[i].Text
		switch {
		case !strings.HasPrefix(text, "-"):
			names = append(names, text)
		case command != "read" && strings.Contains(text, "C"):
			// A callback is code, so the name that stands for it is made invalid.
			names = append(names, text)
		case strings.IndexAny(text, takeValue) == len(text)-1:
			i++
		case strings.Contains(text, "a"):
			array = true
		}
	}
	if len(names) == 0 {
		return []string{"REPLY", "MAPFILE"}, true
	}
	return names, len(names) == 1 && !array
}

func (w *Walker) printInto(inv *Invocation, st *State) *State {
	name, rest := inv.Words[1].Text[2:], inv.Words[2:]
	if name == "" {
		name, rest = rest[0].Text, rest[1:]
	}
	if !syntax.ValidName(name) {
		w.system.Report(inv.Part, effect.Obscured, "sets a variable whose name is not known")
		return st
	}
	return w.assign(inv, st, name, Printf(rest))
}
