package grammar

import (
	"path"
	"strings"

	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// KnownOutput works out the text of the few programs that scripts build paths with.
func (c *Command) KnownOutput() (output shell.Data, known bool) {
	args := c.Words[1:]
	switch c.own() {
	case "echo":
		return shell.Echo(args), true
	case "printf":
		return shell.Printf(args), true
	case "pwd":
		return line(shell.Data{}, c.Dir()), true
	case "jobs":
		return line(shell.Data{}, shell.OwnJob), c.Has("-p")
	case "go-env":
		return line(shell.Data{}, c.Host.Getenv("HOME").Text+"/go"), len(args) == 2 && c.lastOperand().Text == "GOPATH"
	case "which":
		name := c.lastOperand()
		return line(name, "/usr/bin/"+name.Text), len(args) == 1 && name.Known() && !strings.Contains(name.Text, "/")
	case "whoami":
		user := c.Host.Getenv("USER")
		return line(shell.Data{}, user.Text), len(args) == 0 && user.Known()
	case "basename", "dirname", "realpath", "readlink":
		return c.pathOutput()
	default:
		return shell.Data{}, c.Traits.Has(catalog.Silent)
	}
}

func line(from shell.Data, text string) shell.Data { return from.Derive(text + "\n") }

// lastOperand is the last word that is no flag, or else the last word.
func (c *Command) lastOperand() shell.Data {
	if operands := c.OperandWords(); len(operands) > 0 {
		return operands[len(operands)-1]
	}
	return c.Words[len(c.Words)-1]
}

// pathOutput is the output of a program that makes one path out of another.
func (c *Command) pathOutput() (output shell.Data, known bool) {
	args, last, operands := c.Words[1:], c.lastOperand(), len(c.Operands())
	if len(args) == 0 || strings.Contains(last.Text, effect.Hole) || operands > 2 {
		return shell.Join(args, "").Derive(effect.Hole), true
	}
	resolves := false
	switch c.Grammar {
	case "dirname":
		return line(last, dirname(last.Text)), operands == 1
	case "basename":
		if len(args) == 1 {
			return line(last, path.Base(last.Text)), true
		}
		return line(args[0], strings.TrimSuffix(path.Base(args[0].Text), last.Text)), len(c.Args) == 2 && operands == 2
	case "realpath":
		resolves = len(c.Args) == 1
	case "readlink":
		resolves = c.Has("-f", "-e", "-m")
	}
	if !resolves || operands != 1 {
		return shell.Data{}, false
	}
	return line(last, c.Files.Locate(c.Dir(), last.Text, true).Real), true
}

// dirname differs from path.Dir in that it leaves ".." alone, which may follow a symlink.
func dirname(file string) string {
	dir, _ := path.Split(strings.TrimRight(file, "/"))
	switch dir = strings.TrimRight(dir, "/"); {
	case dir != "":
		return dir
	case strings.HasPrefix(file, "/"):
		return "/"
	default:
		return "."
	}
}

// FolderListing is what ls prints for some paths. It is nil for other programs.
func (c *Command) FolderListing(roots []shell.Data) *overlay.Listing {
	if c.own() != "ls" {
		return nil
	}
	hidden, folders := c.Has("-a", "-A", "--all", "--almost-all", "-f"), c.Has("-d", "--directory")
	return &overlay.Listing{
		Files: c.Files, Dir: c.Dir(), Roots: roots, BareNames: true, Everything: !folders, JustRoots: folders,
		Visit: func(i overlay.Item) (yields, descends bool) {
			if !hidden && i.Hidden() {
				return false, false
			}
			return i.Depth > 0 || folders || i.Kind != workspace.Dir, !folders && (i.Depth == 0 || c.Recursive)
		},
	}
}
