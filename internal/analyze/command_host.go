package analyze

import (
	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
)

// grammarHost implements [grammar.Host] for one command.
type grammarHost struct{ c *command }

func (h grammarHost) Add(e effect.Effect) int {
	if e.Action == effect.Unknown {
		h.c.a.analysis.Parts[h.c.Part].Match = effect.NoMatch
	}
	return h.c.a.add(e)
}

func (h grammarHost) Perform(e effect.Effect) { h.c.perform(e) }

func (h grammarHost) Read(action effect.Action, file shell.Data) shell.Data {
	return h.c.a.read(h.c.access(), action, file)
}

func (h grammarHost) Write(action effect.Action, file, content shell.Data) {
	h.c.a.write(h.c.access(), action, file, content)
}

func (h grammarHost) Alter(action effect.Action, file shell.Data) {
	h.c.a.alter(h.c.access(), action, file)
}

func (h grammarHost) Request(action effect.Action, address string, sent shell.Data) {
	h.c.a.request(h.c.access(), action, address, sent, shell.Data{})
}

func (h grammarHost) Getenv(name string) shell.Data { return h.c.a.Getenv(name) }

func (h grammarHost) Variable(name string) shell.Data { return h.c.a.variables(h.c.Invocation, name) }

func (h grammarHost) Run(words []shell.Data) shell.Data {
	return h.c.a.wrapped(h.c.Invocation, words, h.c.a.Run)
}

func (h grammarHost) RunRepeatedly(from *shell.Invocation, words []shell.Data) (output shell.Data) {
	a := h.c.a
	a.walker.Perhaps(func(branch *shell.Branch) {
		inner := *from
		inner.Stdin, inner.Piped, inner.Branch = shell.Data{}, true, branch
		if output = a.wrapped(&inner, words, a.Run); !output.Is.Has(shell.Listed) {
			output = shell.Join([]shell.Data{output, shell.Unknown()}, "")
		}
	})
	return output
}

func (h grammarHost) RunShell(from *shell.Invocation, script shell.Script, code shell.Data) shell.Data {
	return h.c.a.runShell(from, script, code)
}

func (h grammarHost) RunShellFile(file shell.Data, args []shell.Data, options string) shell.Data {
	return h.c.a.follow(script{inv: h.c.Invocation, word: file, args: args, language: shellLanguage, options: options})
}
