package analyze

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/lang/find"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/text/wild"
	"fairlead/internal/workspace"
)

func (a *analyzer) find(inv *shell.Invocation) shell.Data {
	args, use := inv.Words[1:], accessOf(inv)
	command := find.Parse(shell.Texts(args))
	if command.Unknown != "" {
		a.analysis.Parts[inv.Part].Match = effect.NoMatch
		a.add(effect.Effect{Action: effect.Unknown, Part: inv.Part, Target: "find", Note: "has a word that fairlead does not know: " + command.Unknown})
	}
	roots := []shell.Data{shell.Text(".")}
	for i, index := range command.Roots {
		roots = append(roots[:i], args[index])
	}
	for _, root := range roots {
		a.read(use, effect.List, root)
	}
	var outputs []shell.Data
	for index, action := range command.Actions {
		l := &listing{a: a, dir: use.dir, roots: roots, everything: !command.Narrowed, anyName: !command.Named}
		l.followsLinks, l.onlyEmpty = command.FollowsLinks, command.OnlyEmpty()
		l.visit = func(i item) (yields, descends bool) {
			return command.Visit(find.File{Path: i.spelled, Depth: i.depth, Type: "\x00fdl\x00"[i.kind]}, index)
		}
		found, words := shell.Data{Text: effect.Hole, Is: shell.Listed, Listing: l}, args[action.From:action.To]
		switch action.Name {
		case "-print":
			outputs = append(outputs, l.data())
		case "-printf":
			outputs = append(outputs, found.Derive(effect.Hole))
		case "-delete":
			a.alter(use, effect.Delete, found)
		case "-fprint":
			for _, file := range words {
				a.write(use, effect.Write, file, shell.Unknown())
			}
		default:
			outputs = append(outputs, a.runForFound(inv, words, found, action.Name == "-execdir"))
		}
	}
	return shell.Join(outputs, "")
}

func (a *analyzer) runForFound(inv *shell.Invocation, words []shell.Data, found shell.Data, besideEach bool) shell.Data {
	// Other relative paths would be taken from each file's own folder.
	if besideEach && slices.ContainsFunc(words[min(1, len(words)):], func(word shell.Data) bool {
		return !strings.HasPrefix(word.Text, "{}") && !strings.HasPrefix(word.Text, "-")
	}) {
		elsewhere := *inv
		elsewhere.State = inv.State.WithDir(effect.Hole)
		a.repeatedly(&elsewhere, substitute(words, "{}", shell.Text(effect.NameHole)))
	}
	return a.repeatedly(inv, substitute(words, "{}", found))
}

// fd lists by name, and runs a command for what it finds. Its pattern is honoured only where it is plain text.
func (c *command) fd() shell.Data {
	roots := c.wordsOf(catalog.List)
	for _, root := range roots {
		c.a.read(c.access, effect.List, root)
	}
	var extensions []string
	for _, arg := range c.Args {
		if arg.Flag == "-e" || arg.Flag == "--extension" {
			extensions = append(extensions, "."+strings.ToLower(strings.TrimPrefix(arg.Text, ".")))
		}
	}
	pattern := strings.ToLower(slices.Concat(c.search.patterns, []string{""})[0])
	kind, _ := c.valueOf("-t", "--type")
	l := &listing{a: c.a, dir: c.dir, roots: roots, followsLinks: c.Has("-L", "--follow")}
	l.everything = len(extensions) == 0 && strings.Trim(pattern, ".*") == ""
	l.visit = func(i item) (yields, descends bool) {
		name, taken := strings.ToLower(path.Base(i.real)), i.depth == 0 || c.search.takes(i)
		named := strings.ContainsAny(pattern, `\^$.|?*+([{`) || !effect.Known(pattern) || c.Has("-p", "--full-path") || strings.Contains(name, pattern)
		if c.Has("-g", "--glob") && !strings.ContainsAny(pattern, "/{") {
			named = wild.Match(pattern, name)
		}
		typed := i.kind != workspace.Dir || !strings.HasPrefix(kind.Text, "f")
		return taken && i.depth > 0 && named && typed && (len(extensions) == 0 || slices.ContainsFunc(extensions, func(e string) bool { return strings.HasSuffix(name, e) })), taken
	}
	words := c.command()
	if len(words) == 0 {
		return l.data()
	}
	line := strings.Join(shell.Texts(words), " ")
	if slices.ContainsFunc(words, func(word shell.Data) bool { return word.Text == ";" }) || len(words) > 1 && strings.Contains(line, " -H") {
		c.a.Report(c.Part, effect.Obscured, "has more words after the command that it runs")
	}
	found := shell.Data{Text: effect.Hole, Is: shell.Listed, Listing: l}
	if !strings.Contains(line, "{") {
		words = append(slices.Clip(words), found)
	}
	for _, marker := range []string{"{/}", "{//}", "{.}", "{/.}"} {
		words = substitute(words, marker, found.Derive(effect.Hole))
	}
	return c.a.repeatedly(c.Invocation, substitute(words, "{}", found))
}
