package analyze

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/own"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// idsOf is what a program prints that looks processes up. Each id is a run of holes, as [shell.OwnJob] is, so
// that it survives variables, pipes and traps. The length of the run says which resource it stands for.
func (a *analyzer) idsOf(resources []string) shell.Data {
	var ids strings.Builder
	for _, resource := range resources {
		if !slices.Contains(a.lookedUp, resource) {
			a.lookedUp = append(a.lookedUp, resource)
		}
		at := slices.Index(a.lookedUp, resource)
		if at >= maxLeft {
			return shell.Text(effect.NameHole + "\n")
		}
		ids.WriteString(shell.OwnJob + strings.Repeat(effect.NameHole, at+1) + "\n")
	}
	return shell.Text(ids.String())
}

// lookedUp lists the resources whose ids are all that a command prints, as `pgrep x` or the end of
// `ps aux | grep x | awk '{print $2}'` does.
func (c *command) lookedUp() []string {
	if c.Output == "word" {
		return c.Processes()
	}
	isSecondColumn := c.Grammar == "awk" && len(c.Words) == 2 && text.Without(c.Words[1].Text, " ") == "{print$2}"
	if !isSecondColumn || c.Stdin.Flow != 0 {
		return nil
	}
	var names []string
	for at := c.PipedFrom; at >= 0; at = c.a.analysis.Parts[at].PipedFrom {
		part := &c.a.analysis.Parts[at]
		words := strings.Join(part.Args, " ")
		switch {
		case slices.ContainsFunc(part.Redirects, effect.Redirection.IsInput):
			return nil
		case part.Grammar == "ps" && text.Among(words, "aux auxw auxww -aux -ef"):
			return names
		case part.Grammar == "grep" && len(part.Args) == 1 && !strings.HasPrefix(words, "-"):
			// Brackets around the first letter only keep grep from finding itself.
			if len(words) > 2 && words[0] == '[' && words[2] == ']' {
				words = words[1:2] + words[3:]
			}
			names = []string{own.Name + words}
		case part.Grammar != "grep" || len(part.Args) != 2 || part.Args[0] != "-v":
			return nil
		}
	}
	return nil
}

// resourceOf takes an id from [analyzer.idsOf] back to its resource.
func (a *analyzer) resourceOf(id string) (resource string, ok bool) {
	rest, isLong := strings.CutPrefix(id, shell.OwnJob)
	at := strings.Count(rest, effect.NameHole) - 1
	if !isLong || at < 0 || at >= len(a.lookedUp) || strings.Trim(rest, effect.NameHole) != "" {
		return id, false
	}
	return a.lookedUp[at], true
}

// signal records a signal to each process that a command picks.
func (c *command) signal(e effect.Effect) {
	resources := []string{e.Target}
	if e.Target == "" {
		if resources = c.Processes(); resources == nil {
			// Only the same words are sure to pick the same processes.
			resources = []string{strings.Join(shell.Texts(c.Words), " ")}
		}
	}
	for _, resource := range resources {
		one := e
		if one.Target, _ = c.a.resourceOf(resource); c.a.ownsProcess(one.Target) {
			one.Action, one.Note = effect.OwnSignal, ""
		}
		c.a.add(one)
	}
}

func (a *analyzer) ownsProcess(resource string) bool {
	work := a.options.Work
	if file, isFile := strings.CutPrefix(resource, own.IDFile); isFile {
		_, _, changed := a.files.Written(file)
		return !changed && work.HoldsIDs(file)
	}
	if resource == shell.OwnJob || own.Covers(own.Started(a.analysis, false), resource) {
		return true
	}
	// A negative id is a process's group.
	return effect.Known(resource) && own.Covers(work.Started(), strings.TrimPrefix(resource, "-"))
}

// notePrinted keeps the shape of each line that shows one id of a job, or of a process that was looked up.
func (a *analyzer) notePrinted(output string) {
	if !strings.Contains(output, shell.OwnJob) {
		return
	}
	ids := &a.analysis.Leaves.IDs
	for line := range strings.SplitSeq(output, "\n") {
		before, rest, found := strings.Cut(line, shell.OwnJob)
		after := strings.TrimLeft(rest, effect.NameHole)
		of, isLookedUp := a.resourceOf(line[len(before) : len(line)-len(after)])
		if !isLookedUp {
			of = ""
		}
		if found && (isLookedUp || after == rest) && effect.Known(before+after) && len(*ids) < maxLeft {
			*ids = append(*ids, effect.PrintedID{Before: before, After: after, Of: of})
		}
	}
}
