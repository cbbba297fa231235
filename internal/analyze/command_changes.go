package analyze

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/loss"
	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

func (c *command) writeOutputs() {
	var content shell.Data
	for _, arg := range c.Args {
		action := fileAction(arg.Role)
		if action == "" || c.isRemotePath(arg) {
			continue
		}
		word := c.Word(arg)
		switch {
		case action == effect.Delete && c.Traits.Has(catalog.OnlyEmpty):
			use := c.access()
			use.recursive = false
			word.Glob = shell.SomeGlob
			c.a.alter(use, action, word)
		case action == effect.Delete || action == effect.Chmod:
			c.a.alter(c.access(), action, word)
		case action == effect.Empty, action == effect.Edit && c.EditsToNothing():
			c.a.write(c.access(), effect.Empty, word, shell.Data{})
		case action == effect.Edit && c.forcesUnpacking():
			c.writeOutput(action, word, c.product())
			c.a.write(c.access(), effect.Replace, word.Derive(strings.TrimSuffix(word.Text, path.Ext(word.Text))),
				c.product())
		case word.Text != "-":
			if content.Text == "" {
				content = c.product()
			}
			c.writeOutput(action, word, content)
		}
	}
	if c.Traits.Has(catalog.Unpacks) {
		c.unpackOver()
		c.writeOutput(effect.Create, shell.Text("."), c.product())
		if c.input.File == effect.Hole && c.isProjects(shell.Text(".")) &&
			c.a.files.OnDisk(c.Dir()).Type == workspace.Dir {
			c.git().DiscardPaths([]shell.Data{shell.Text(".")})
		}
		if at := c.a.locate(c.Dir(), ".", true); c.a.marks(at).Has(effect.Vital) {
			c.a.add(effect.Effect{
				Action: effect.Write, Part: c.Part, Target: at.Real, Place: effect.Outside, Exists: true,
				Note: "may overwrite any file below " + at.Real,
			})
		}
	}
	c.transferFiles()
}

func (c *command) writeOutput(action effect.Action, word, content shell.Data) {
	formats := action == effect.Edit && c.Does != ""
	if l, ok := word.Listing.(*overlay.Listing); ok && l.Guessed && formats && word.Text == effect.Hole {
		// A formatter that is given some files of a folder does no more than one that is given the folder.
		word = shell.Text(l.Dir)
	}
	if action == effect.Create || action == effect.Edit {
		content.Flow &^= effect.FromSecretValue
	}
	if action == effect.Write && c.Performs(effect.Build) && path.Ext(word.Text) == "" {
		content.Text = loss.Compiled + effect.Hole
	}
	c.a.write(c.access(), action, word, content)
	if (c.Performs(effect.Build) || c.Performs(effect.Check)) && !c.foreign && c.isProjects(shell.Text(".")) {
		if made := c.a.files.Latest(c.a.locate(c.Dir(), word.Text, true).Real); made != nil {
			made.Built = true
		}
	}
}

// forcesUnpacking reports whether a decompressor may put its result in the place of an existing file.
func (c *command) forcesUnpacking() bool {
	return c.Traits.Has(catalog.Decompresses) && c.Has("-f", "--force")
}

func isTransferred(arg catalog.Arg) bool {
	return slices.Contains([]catalog.Role{catalog.Copy, catalog.Move, catalog.Link, catalog.Dest, catalog.DestDir}, arg.Role)
}

func fileAction(role catalog.Role) effect.Action {
	switch role {
	case catalog.Write:
		return effect.Write
	case catalog.Edit:
		return effect.Edit
	case catalog.Append:
		return effect.Append
	case catalog.Empty:
		return effect.Empty
	case catalog.Create:
		return effect.Create
	case catalog.Delete:
		return effect.Delete
	case catalog.Chmod:
		return effect.Chmod
	default:
		return ""
	}
}

func (c *command) transferFiles() {
	if !slices.ContainsFunc(c.Args, isTransferred) {
		return
	}
	t := transfer{
		access: c.access(), noClobber: c.Traits.Has(catalog.NoClobber), contents: c.Traits.Has(catalog.RemotePaths),
	}
	t.ontoDest = c.Traits.Has(catalog.OntoDest) || !t.contents && c.Has("-T", "--no-target-directory")
	// The cp of macOS reads a trailing slash as rsync does.
	t.contents = t.contents || c.Key == "cp" && c.Words[0].Text != "gcp" && c.a.ws.OS() == workspace.MacOS
	t.keepsPath = c.Has("--parents") || c.Traits.Has(catalog.KeepsPath)
	var sources []shell.Data
	var dest *catalog.Arg
	var remoteSources []string
	for i, arg := range c.Args {
		switch arg.Role {
		case catalog.Copy, catalog.Move, catalog.Link:
			if t.how = arg.Role; c.isRemotePath(arg) {
				remoteSources = append(remoteSources, arg.Text)
			} else {
				sources = append(sources, c.Word(arg))
			}
		case catalog.Dest, catalog.DestDir:
			dest, t.intoDir = &c.Args[i], arg.Role == catalog.DestDir
		default:
		}
	}
	switch {
	case dest == nil && t.how == catalog.Link:
		c.a.transfer(t, sources, shell.Text("./"))
	case dest == nil && t.how == catalog.Move:
		// The destination is among the words of a listing, or is not known.
		for _, source := range sources {
			c.a.alter(c.access(), effect.Move, source)
		}
	case dest == nil:
	case c.isRemotePath(*dest):
		c.upload(t, sources, dest.Text)
	default:
		c.a.transfer(t, sources, c.Word(*dest))
		for _, source := range remoteSources {
			c.download(source, c.Word(*dest))
		}
	}
}
