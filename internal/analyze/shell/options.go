package shell

import (
	"strings"

	"fairlead/internal/effect"
)

func (w *Walker) setOptions(inv *Invocation, st *State, io streams) *State {
	args := inv.Words[1:]
	if len(args) == 0 {
		w.print(inv, io, Environment(inv.Part))
	}
	for len(args) > 0 {
		flag := args[0].Text
		if flag == "--" || !strings.HasPrefix(flag, "-") && !strings.HasPrefix(flag, "+") {
			if flag == "--" {
				args = args[1:]
			}
			params := append([]Data{w.expander(st, io).parameter("0")}, args...)
			return st.withParams(&params)
		}
		letters := flag[1:]
		if args = args[1:]; strings.Contains(letters, "o") && len(args) > 0 {
			letters += OptionLetter(args[0].Text)
			args = args[1:]
		}
		if strings.Contains(letters, "k") {
			w.system.Report(inv.Part, effect.Obscured, "turns arguments into variables")
		}
		st = setLetters(st, letters, flag[0] == '-')
	}
	return st
}

// OptionLetter is the flag that `set -o name` stands for, if the walk models it.
func OptionLetter(name string) string {
	switch name {
	case "errexit":
		return "e"
	case "allexport":
		return "a"
	case "xtrace", "verbose":
		return "x"
	case "keyword":
		return "k"
	default:
		return ""
	}
}

func (w *Walker) shellOptions(inv *Invocation, st *State) *State {
	letters, names := skipFlags(inv.Words[1:])
	if inv.Words[0].Text == "shopt" && !strings.Contains(letters, "s") {
		return st
	}
	for _, name := range names {
		switch strings.ToLower(strings.ReplaceAll(name.Text, "_", "")) {
		case "dotglob", "globdots":
			st = st.withOption(dotGlob, true)
		case "nullglob", "globstar", "extglob", "failglob", "nomatch", "nonomatch", "pipefail", "inheriterrexit",
			"lastpipe", "errexit", "nounset", "shwordsplit", "localoptions", "histappend", "checkwinsize", "expandaliases":
		default:
			w.system.Report(inv.Part, effect.Obscured, "sets a shell option that changes how words are read")
		}
	}
	return st
}

func setLetters(st *State, letters string, on bool) *State {
	for _, letter := range letters {
		switch letter {
		case 'e':
			st = st.withOption(errExit, on)
		case 'a':
			st = st.withOption(allExport, on)
		case 'x', 'v':
			st = st.withOption(trace, on)
		}
	}
	return st
}
