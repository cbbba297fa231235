package grammar

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/lang/find"
	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

func (c *Command) find() shell.Data {
	args := c.Words[1:]
	command := find.Parse(shell.Texts(args))
	if command.Unknown != "" {
		note := "has a word that fairlead does not know: " + command.Unknown
		c.Host.Add(effect.Effect{Action: effect.Unknown, Part: c.Part, Target: "find", Note: note})
	}
	roots := []shell.Data{shell.Text(".")}
	for i, index := range command.Roots {
		roots = append(roots[:i], args[index])
	}
	for _, root := range roots {
		c.Host.Read(effect.List, root)
	}
	var outputs []shell.Data
	for index, action := range command.Actions {
		l := &overlay.Listing{
			Files: c.Files, Dir: c.Dir(), Roots: roots, Everything: !command.Narrowed, AnyName: !command.Named,
		}
		l.FollowsLinks, l.OnlyEmpty = command.FollowsLinks, command.OnlyEmpty()
		l.Visit = func(i overlay.Item) (yields, descends bool) {
			return command.Visit(find.File{Path: i.Spelled, Depth: i.Depth, Type: typeLetter(i.Kind)}, index)
		}
		found, words := shell.Data{Text: effect.Hole, Is: shell.Listed, Listing: l}, args[action.From:action.To]
		switch action.Name {
		case "-print":
			outputs = append(outputs, l.Data())
		case "-printf":
			outputs = append(outputs, found.Derive(effect.Hole))
		case "-delete":
			c.Host.Alter(effect.Delete, found)
		case "-fprint":
			for _, file := range words {
				c.Host.Write(effect.Write, file, shell.Unknown())
			}
		default:
			outputs = append(outputs, c.runForFound(words, found, action.Name == "-execdir"))
		}
	}
	return shell.Join(outputs, "")
}

// typeLetter is how -type spells a kind of file.
func typeLetter(kind workspace.Type) byte {
	switch kind {
	case workspace.File:
		return 'f'
	case workspace.Dir:
		return 'd'
	case workspace.Symlink:
		return 'l'
	default:
		return 0
	}
}

func (c *Command) runForFound(words []shell.Data, found shell.Data, besideEach bool) shell.Data {
	// Other relative paths would be taken from each file's own folder.
	if besideEach && slices.ContainsFunc(words[min(1, len(words)):], func(word shell.Data) bool {
		return !strings.HasPrefix(word.Text, "{}") && !strings.HasPrefix(word.Text, "-")
	}) {
		elsewhere := *c.Invocation
		elsewhere.State = c.State.WithDir(effect.Hole)
		c.Host.RunRepeatedly(&elsewhere, substitute(words, "{}", shell.Text(effect.NameHole)))
	}
	return c.Host.RunRepeatedly(c.Invocation, substitute(words, "{}", found))
}
