package grammar

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

func (c *Command) shell() shell.Data {
	var letters strings.Builder
	for _, arg := range c.Args {
		if arg.Flag == "-o" {
			letters.WriteString(shell.OptionLetter(arg.Text))
		} else if len(arg.Flag) == 2 && arg.Flag[0] == '-' {
			letters.WriteString(arg.Flag[1:])
		}
	}
	options := letters.String()
	switch operands := c.OperandWords(); {
	case c.Has("-n") && !c.Has("+n", "+o", "-i"):
		if len(operands) > 0 {
			c.Host.Read(effect.Load, operands[0])
		}
		return shell.Unknown()
	case c.Has("-c") && len(operands) > 0:
		// The first word after the code is $0.
		params := slices.Clone(operands[1:])
		if len(params) == 0 {
			params = []shell.Data{shell.Text("sh")}
		}
		return c.Host.RunShell(c.Invocation, shell.Script{Params: params, Options: options}, operands[0])
	case c.Has("-s") || len(operands) == 0:
		return c.runInput(operands)
	default:
		return c.Host.RunShellFile(operands[0], operands[1:], options)
	}
}

// runInput examines a shell that reads its code from its standard input.
func (c *Command) runInput(args []shell.Data) shell.Data {
	if !c.Piped {
		c.Report(effect.Interactive, "")
		return shell.Unknown()
	}
	reader := *c.Invocation
	reader.Stdin = shell.Unknown()
	return c.runLine(&reader, c.Stdin, args)
}

func (c *Command) env() shell.Data {
	words := c.Wrapped()
	if c.Has("-i", "--ignore-environment") || len(words) > 0 && words[0].Text == "-" {
		c.State = c.State.WithoutEnvironment()
		words = slices.DeleteFunc(slices.Clone(words), func(word shell.Data) bool {
			return word.Text == "-" && word == words[0]
		})
	}
	for _, arg := range c.Args {
		if arg.Flag == "-u" || arg.Flag == "--unset" {
			c.State = c.State.Export(arg.Text, shell.Data{})
		}
	}
	if line, ok := c.ValueOf("-S", "--split-string"); ok {
		return c.runLine(c.Invocation, shell.Join([]shell.Data{shell.Text("env"), line, shell.Text(`"$@"`)}, " "),
			words)
	}
	output := c.Host.Run(words)
	mayBeProgram := func(word shell.Data) bool {
		return !strings.Contains(word.Text, "=") && !word.Flow.Has(effect.FromSecretFile)
	}
	if !slices.ContainsFunc(words, mayBeProgram) {
		return shell.Environment(c.Part)
	}
	return output
}

func (c *Command) printenv() shell.Data {
	names := c.OperandWords()
	if len(names) == 0 {
		return shell.Environment(c.Part)
	}
	// The empty value at the end gives the last line its line break.
	values := make([]shell.Data, len(names)+1)
	for i, name := range names {
		values[i] = c.Host.Variable(name.Text)
	}
	return shell.Join(values, "\n")
}

func (c *Command) mktemp() shell.Data {
	dir, name := shell.Text("/tmp"), "tmp."
	if tmp := c.Host.Variable("TMPDIR"); tmp.Text != "" {
		dir = tmp
	}
	if operands := c.Operands(); len(operands) > 0 {
		if name = operands[0].Text; !c.Has("-t", "--tmpdir", "-p") {
			dir = shell.Text(path.Dir(name))
		}
	}
	if given, _ := c.ValueOf("-p", "--tmpdir"); given.Text != "" {
		dir = given
	}
	// The part's number keeps two temporary files apart.
	name = strings.ReplaceAll(path.Base(name), "X", "") + strconv.Itoa(c.Part) + "-" + effect.NameHole
	file := overlay.Join(c.Dir(), dir.Text+"/"+name)
	c.Host.Write(effect.Create, shell.Text(file), shell.Data{})
	resolved := c.Files.Resolve(file, true)
	if !c.Has("-d", "--directory") {
		c.Files.Record(resolved, &overlay.Change{Kind: workspace.File, Branch: c.Branch})
	} else if made := c.Files.Latest(resolved); made != nil {
		made.Filled = false
	}
	return shell.Text(file + "\n")
}

func (c *Command) test() {
	if c.Args = nil; slices.ContainsFunc(c.Words, shell.HidesCommand) {
		c.Report(effect.Obscured, "tests a name that holds a command")
	}
}
