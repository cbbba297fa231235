package analyze

import (
	"cmp"
	"slices"
	"strings"

	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// runCode follows the commands, code and tasks that the program is given.
func (c *command) runCode() {
	a, args := c.a, c.WordsOf(catalog.Argument)
	defer func(outer bool) { a.scratchData = outer }(a.scratchData)
	a.scratchData = c.opensScratchDatabase()
	var lines, inline []shell.Data
	language, given := "", false
	for _, arg := range c.Args {
		role, detail := arg.Role.Split()
		switch word := c.Word(arg); role {
		case catalog.Command, catalog.Tool, catalog.RemoteCommand:
			c.inner = append(c.inner, c.runRest(arg))
		case catalog.Shell:
			if arg.Flag == "" && !c.Traits.Has(catalog.Separate) {
				lines = append(lines, word)
			} else {
				c.runLine(word, arg.Flag != "" && c.inputs > 0)
			}
		case catalog.Program:
			c.runProgram(word)
		case catalog.Code:
			inline, language = append(inline, word), detail
		case catalog.File:
			c.inner, given = append(c.inner, c.runCodeFile(word, detail, args)), true
		default:
		}
	}
	if c.Traits.Has(catalog.RunsInput) && len(c.inner) == 0 && c.Piped && c.Stdin.Text != effect.Hole {
		// With no command, the remote shell runs its input.
		c.runRemote([]shell.Data{shell.Text("sh")})
	}
	if len(lines) > 0 {
		c.runLine(shell.Join(lines, " "), false)
	}
	if len(inline) > 0 {
		code := shell.Join(inline, cmp.Or(languageNamed(language).separator, "\n"))
		c.inner = append(c.inner, a.runInline(c.Invocation, language, code, args))
	} else if role, language := c.Meaning.Stdin.Split(); role == catalog.Code && !given && len(c.inner) == 0 &&
		(c.Piped || c.isIdle()) {
		c.inner = append(c.inner, a.runInput(c.Invocation, language, args))
	}
	if len(c.inner) > 0 && (len(inline) > 0 || given) && language != shellLanguage {
		// Code such as awk's prints what the program reads for it.
		c.inner = append(c.inner, c.product())
	}
	c.runTasks()
}

func (c *command) opensScratchDatabase() bool {
	file, sure := c.OnlyDatabase()
	return sure && (file == ":memory:" || c.a.places.Location(c.a.locate(c.Dir(), file, true).Real) == effect.Temp)
}

// isIdle reports whether an interpreter is given nothing to do, so that it would wait for a person.
func (c *command) isIdle() bool {
	return c.Does == "" && !slices.ContainsFunc(c.Args, func(arg catalog.Arg) bool {
		return arg.Role == catalog.Load || arg.Role == catalog.Read || arg.Role == catalog.TaskOrTool
	})
}

func (c *command) runCodeFile(file shell.Data, language string, args []shell.Data) shell.Data {
	if c.Has("-m") && !strings.ContainsAny(file.Text, "/") && languageOf(file.Text) == "" {
		return c.runModule(append([]shell.Data{file}, args...))
	}
	if languageNamed(language).isCompiled && c.isProjects(file) && file.Pipe == nil {
		c.plugin(file)
		return c.product()
	}
	return c.a.runScript(c.Invocation, file, language, args)
}

// runLine runs a command line. Where it filters the program's files, it is fed their content.
func (c *command) runLine(line shell.Data, filters bool) {
	inv := *c.Invocation
	if filters || c.input.Flow != 0 {
		inv.Stdin, inv.Piped = c.input.Derive(effect.Hole), true
	}
	output := c.a.runInline(&inv, shellLanguage, line, nil)
	c.inner = append(c.inner, output, c.product())
}

// runProgram handles a helper program that gets arguments of the caller's choosing.
func (c *command) runProgram(program shell.Data) {
	if strings.TrimSpace(program.Text) == "" {
		return
	}
	inv := *c.Invocation
	inv.Stdin, inv.Piped = shell.Unknown(), true
	output := c.a.runInline(&inv, shellLanguage, shell.Join([]shell.Data{program, shell.Text(` "$@"`)}, ""),
		[]shell.Data{shell.Unknown()})
	c.inner = append(c.inner, output, c.product())
}

func (c *command) runRest(arg catalog.Arg) shell.Data {
	words := c.Rest(arg)
	switch {
	case len(words) == 0:
		return shell.Data{}
	case arg.Role == catalog.RemoteCommand:
		c.runRemote(words)
		return c.product()
	case arg.Role == catalog.Tool:
		return c.a.wrapped(c.Invocation, words, c.runTool)
	case arg.Flag == "-m":
		return c.runModule(words)
	}
	if c.Traits.Has(catalog.InVenv) {
		c.State = c.State.Export("VIRTUAL_ENV", shell.Text(c.Dir()+"/.venv"))
	}
	return c.a.wrapped(c.Invocation, words, c.a.Run)
}

// runModule handles `python -m`, which looks in the project first.
func (c *command) runModule(words []shell.Data) shell.Data {
	module := strings.ReplaceAll(words[0].Text, ".", "/")
	for _, file := range []string{module + ".py", module + "/__main__.py", "src/" + module + ".py",
		"src/" + module + "/__main__.py"} {
		if c.a.files.Kind(c.a.locate(c.Dir(), file, true).Real) == workspace.File {
			return c.a.runScript(c.Invocation, shell.Text(file), "python", words[1:])
		}
	}
	return c.a.wrapped(c.Invocation, words, c.a.Run)
}
