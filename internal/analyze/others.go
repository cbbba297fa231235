package analyze

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"fairlead/internal/catalog/builtin"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// findSharedProcess objects to a signal that goes by a name which other work runs under too, such as node.
func (a *analyzer) findSharedProcess(index int) {
	part := &a.analysis.Parts[index]
	name := sharedName(part)
	if part.InlineCode {
		// The reader of PowerShell keeps no names.
		_, given, _ := strings.Cut(strings.ToLower(part.Text), "-process ")
		isSeparator := func(r rune) bool { return strings.ContainsRune(` "',`, r) }
		if !strings.Contains(given, "where") {
			name = sharedName(&effect.Part{Args: strings.FieldsFunc(given, isSeparator)})
		}
	} else if name == "" && slices.ContainsFunc(part.Args, isUnknownWord) {
		name = a.searchedProcess(index)
	}
	if name != "" {
		a.add(effect.Effect{
			Action: effect.EndOthers, Part: index, Target: name,
			Note: "ends every process called " + name + ", those of other work included",
		})
	}
}

func isUnknownWord(word string) bool { return !effect.Known(word) }

// sharedName is the shared name that is all that a part picks processes by, or "".
func sharedName(part *effect.Part) string {
	const narrowing = "-P --parent -g -G -t -n --newest -o --oldest -F --pidfile -0 /fi //fi /FI //FI -v"
	if slices.ContainsFunc(part.Args, func(arg string) bool { return text.Among(arg, narrowing) }) {
		return ""
	}
	for _, arg := range part.Args {
		for pattern := range strings.SplitSeq(strings.ReplaceAll(arg, `\|`, "|"), "|") {
			name := strings.ToLower(strings.Trim(text.Without(pattern, "[]()"), "^$.* "))
			if path.IsAbs(name) && path.Base(path.Dir(name)) == "bin" {
				name = path.Base(name)
			}
			name = strings.TrimRight(strings.TrimSuffix(name, ".exe"), "0123456789.")
			if builtin.Systems.SharedProcess.Has(name) {
				return name
			}
		}
	}
	return ""
}

// searchedProcess looks at where the ids come from in `kill $(pgrep node)` and `ps aux | grep node | xargs kill`.
func (a *analyzer) searchedProcess(index int) (name string) {
	for _, feeder := range a.feeders(index) {
		if !text.Among(feeder.Program, "pgrep pidof grep egrep rg") || slices.Contains(feeder.Args, "-v") {
			continue
		}
		if name = sharedName(feeder); name == "" {
			return ""
		}
	}
	return name
}

// feeders lists the parts that the unknown words of a part may come from: those in its own substitutions and those
// that are piped to it, or failing that the pipeline just before, as in `for id in $(...)`.
func (a *analyzer) feeders(index int) (found []*effect.Part) {
	parts := a.analysis.Parts
	for at := index; at >= 0 && len(found) == 0; at = parts[at].Parent {
		for before := range at {
			isInside := parts[before].Text != "" && strings.Contains(parts[at].Text, parts[before].Text)
			if isInside && before != parts[at].Parent {
				found = append(found, &parts[before])
			}
		}
		for from := parts[at].PipedFrom; from >= 0 && from < at; at, from = from, parts[from].PipedFrom {
			found = append(found, &parts[from])
		}
	}
	if len(found) > 0 {
		return found
	}
	from := index - 1
	for from >= 0 && text.Among(cmp.Or(parts[from].Program, "read"), "[ test echo read") {
		from--
	}
	for at := index; from >= 0 && from < at; at, from = from, parts[from].PipedFrom {
		found = append(found, &parts[from])
	}
	return found
}

// findEverything objects to stopping or removing all that an engine or a process manager has.
func (a *analyzer) findEverything(index int) {
	part := &a.analysis.Parts[index]
	if len(part.Subcommand) == 0 || slices.Contains(part.Subcommand, "compose") {
		return
	}
	verb, what := part.Subcommand[len(part.Subcommand)-1], "everything that it manages"
	endsSharedServer := text.Among(part.Program+"/"+verb, "pm2/kill tmux/kill-server") &&
		part.FlagValue("-L", "-S") == ""
	endsEveryJob := text.Among(verb, "delete del stop") && part.Args[len(part.Args)-1] == "all"
	takesAll := endsSharedServer || endsEveryJob
	if part.Context == effect.DockerContext && !strings.HasSuffix(part.Program, "compose") {
		isRemoval := text.Among(verb, "rm remove rmi kill stop") &&
			!text.Among(part.Subcommand[0], "buildx builder network")
		namesAll := slices.ContainsFunc(part.Args, func(arg string) bool { return text.Among(arg, "-a --all -af -fa") })
		takesAll = isRemoval && (namesAll || slices.ContainsFunc(part.Args, isUnknownWord) && listsAll(a.feeders(index)))
		if what = "every container"; verb == "rmi" || part.Subcommand[0] == "image" {
			what = "every image"
		}
	}
	if takesAll {
		a.add(effect.Effect{
			Action: effect.EndOthers, Part: index, TargetType: effect.ContainerResource,
			Note: "stops or removes " + what + ", other work included",
		})
	}
}

// listsAll reports whether a pipeline lists containers or images, and narrows them by nothing but their state.
func listsAll(pipeline []*effect.Part) (lists bool) {
	narrows := func(arg string) bool {
		isFilter := strings.Contains(arg, "=") && !strings.Contains(arg, "status=") && !strings.HasPrefix(arg, "--format")
		isName := !strings.HasPrefix(arg, "-") && !strings.ContainsAny(arg, "={")
		return isFilter || isName || text.Among(arg, "-l --latest -n --last -lq -ql")
	}
	for _, part := range pipeline {
		switch words := part.Subcommand; {
		case part.Context == effect.DockerContext && len(words) > 0 && !slices.Contains(words, "compose") &&
			!strings.HasSuffix(part.Program, "compose") && text.Among(words[len(words)-1], "ps ls list images"):
			lists = !slices.ContainsFunc(part.Args[min(len(part.Args), part.SubcommandAt+len(words)):], narrows)
		case text.Among(part.Program, "grep egrep rg head") && !slices.Contains(part.Args, "-v"),
			part.Program == "awk" && strings.Contains(strings.Join(part.Args, " "), "/"):
			return false
		}
	}
	return lists
}
