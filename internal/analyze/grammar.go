package analyze

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// grammar runs the code for an entry that data cannot describe, and reports whether that says all.
func (c *command) grammar() (output shell.Data, done bool) {
	switch c.Grammar {
	case "shell":
		return c.shell(), true
	case "env":
		return c.env(), true
	case "printenv":
		return c.printenv(), true
	case "xargs":
		return c.xargs(), true
	case "parallel":
		return c.parallel(), true
	case "fd":
		return c.fd(), true
	case "dd":
		return c.dd(), true
	case "mktemp":
		return c.mktemp(), true
	case "gh-api":
		c.githubAPI()
		c.runCode()
		return shell.Join(append(c.inner, shell.Data{Text: effect.Hole, Flow: effect.FromDownload}), ""), true
	case "git-plugin":
		words := append([]shell.Data{shell.Text(strings.ReplaceAll(c.Key, " ", "-"))}, c.command()...)
		return c.a.wrapped(c.Invocation, words, c.a.Run), true
	case "kill":
		c.kill()
	case "patch":
		c.patch()
	case "test":
		c.test()
	case "git-add":
		c.gitAdd()
	case "git-checkout":
		c.gitCheckout()
	case "git-clean":
		c.gitClean()
	case "git-clone":
		c.gitClone()
	case "git-config":
		c.gitConfig()
	case "git-reset":
		c.gitReset()
	}
	return shell.Data{}, false
}

func (c *command) shell() shell.Data {
	var letters strings.Builder
	for _, arg := range c.Args {
		if arg.Flag == "-o" {
			letters.WriteString(shell.OptionLetter(arg.Text))
		} else if len(arg.Flag) == 2 && arg.Flag[0] == '-' {
			letters.WriteString(arg.Flag[1:])
		}
	}
	options := letters.String()
	switch operands := c.operandWords(); {
	case c.Has("-n") && !c.Has("+n", "+o", "-i"):
		for _, word := range operands[:min(1, len(operands))] {
			c.a.read(c.access, effect.Load, word)
		}
		return shell.Unknown()
	case c.Has("-c") && len(operands) > 0:
		params := append(slices.Clone(operands[1:]), shell.Text("sh"))
		return c.a.runShell(c.Invocation, shell.Script{Params: params[:max(1, len(params)-1)], Options: options}, operands[0])
	case c.Has("-s") || len(operands) == 0:
		return c.a.runInput(c.Invocation, "shell", operands)
	default:
		return c.a.follow(script{inv: c.Invocation, word: operands[0], args: operands[1:], language: "shell", options: options})
	}
}

func (c *command) env() shell.Data {
	words := c.command()
	if c.Has("-i", "--ignore-environment") || len(words) > 0 && words[0].Text == "-" {
		c.State = c.State.WithoutEnvironment()
		words = slices.DeleteFunc(slices.Clone(words), func(word shell.Data) bool { return word.Text == "-" && word == words[0] })
	}
	for _, arg := range c.Args {
		if arg.Flag == "-u" || arg.Flag == "--unset" {
			c.State = c.State.Export(arg.Text, shell.Data{})
		}
	}
	if line, ok := c.valueOf("-S", "--split-string"); ok {
		return c.a.runInline(c.Invocation, "shell", shell.Join([]shell.Data{shell.Text("env"), line, shell.Text(`"$@"`)}, " "), words)
	}
	output := c.a.wrapped(c.Invocation, words, c.a.Run)
	if !slices.ContainsFunc(words, func(word shell.Data) bool {
		return !strings.Contains(word.Text, "=") && !word.Flow.Has(effect.FromSecretFile)
	}) {
		return shell.Environment(c.Part)
	}
	return output
}

func (c *command) printenv() shell.Data {
	names := c.operandWords()
	if len(names) == 0 {
		return shell.Environment(c.Part)
	}
	values := make([]shell.Data, len(names)+1)
	for i, name := range names {
		values[i] = c.a.variables(c.Invocation, name.Text)
	}
	return shell.Join(values, "\n")
}

func (c *command) mktemp() shell.Data {
	dir, name := shell.Text("/tmp"), "tmp."
	if tmp := c.a.variables(c.Invocation, "TMPDIR"); tmp.Text != "" {
		dir = tmp
	}
	if operands := c.Operands(); len(operands) > 0 {
		if name = operands[0].Text; !c.Has("-t", "--tmpdir", "-p") {
			dir = shell.Text(path.Dir(name))
		}
	}
	if given, _ := c.valueOf("-p", "--tmpdir"); given.Text != "" {
		dir = given
	}
	// The part's number keeps two temporary files apart.
	file := join(c.dir, dir.Text+"/"+strings.ReplaceAll(path.Base(name), "X", "")+strconv.Itoa(c.Part)+"-"+effect.NameHole)
	c.a.write(c.access, effect.Create, shell.Text(file), shell.Data{})
	if !c.Has("-d", "--directory") {
		c.a.files.record(c.a.files.resolve(file, true), &change{kind: workspace.File, branch: c.Branch})
	}
	return shell.Text(file + "\n")
}

// kill reads its own words, since -1 is a signal in one place and every process in the next.
func (c *command) kill() {
	words, signal := c.Words[1:], ""
	if len(words) > 0 && strings.HasPrefix(words[0].Text, "-") && words[0].Text != "--" {
		signal, words = words[0].Text[1:], words[1:]
		if (signal == "s" || signal == "n" || signal == "-signal") && len(words) > 0 {
			signal, words = words[0].Text, words[1:]
		}
	}
	c.Args = nil
	for _, word := range words {
		switch {
		case signal == "0" || signal == "l" || signal == "L" || word.Text == "--":
		case word.Text == "-1" || word.Text == "1":
			c.a.Report(c.Part, effect.Shutdown, "signals every process, or the first")
		case !isOwnJob(word):
			c.a.add(effect.Effect{Action: effect.Signal, Part: c.Part, Target: word.Text})
		}
	}
}

func isOwnJob(word shell.Data) bool {
	return strings.TrimPrefix(word.Text, "-") == shell.OwnJob || strings.HasPrefix(word.Text, "%")
}

func (c *command) test() {
	if c.Args = nil; slices.ContainsFunc(c.Words, shell.HidesCommand) {
		c.a.Report(c.Part, effect.Obscured, "tests a name that holds a command")
	}
}
