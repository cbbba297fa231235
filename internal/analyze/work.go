package analyze

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/own"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// Work is what the conversation's earlier calls have left. It is asked only when the answer matters.
type Work interface {
	// Started returns the claims on its processes, as package own writes them.
	Started() []string
	// Built reports whether a file is a program that was built from the project, and has not changed since.
	Built(file string) bool
	// HoldsIDs reports whether a file holds ids of its processes, and has not changed since.
	HoldsIDs(file string) bool
}

// maxLeft bounds each list of what one call finds or leaves.
const maxLeft = 32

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
			c.a.add(effect.Effect{
				Action: e.Action, Part: e.Part, Note: e.Note, Target: strings.Join(shell.Texts(c.Words), " "),
			})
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
		return !changed && work != nil && work.HoldsIDs(file)
	}
	if resource == shell.OwnJob || own.Covers(own.Started(a.analysis, false), resource) {
		return true
	}
	// A negative id is a process's group.
	return work != nil && effect.Known(resource) && own.Covers(work.Started(), strings.TrimPrefix(resource, "-"))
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

// noteLeft lists the files that the call leaves as a built program, or with nothing in them but its jobs' ids.
func (a *analyzer) noteLeft() {
	leaves := &a.analysis.Leaves
	for i := range a.analysis.Effects {
		e := &a.analysis.Effects[i]
		last := a.files.Latest(e.Target)
		if e.Action != effect.Write || last == nil || !effect.Known(e.Target) {
			continue
		}
		ending := path.Ext(e.Target)
		isProgram := last.Built && (ending == "" || text.Among(ending, ".exe .out .test .bin"))
		if isProgram && len(leaves.Programs) < maxLeft {
			leaves.Programs = append(leaves.Programs, e.Target)
		} else if strings.TrimSpace(last.Content.Text) == shell.OwnJob && len(leaves.IDFiles) < maxLeft {
			leaves.IDFiles = append(leaves.IDFiles, e.Target)
		}
	}
	// A build may fail, and leave whatever else the call has put there.
	leaves.Programs = slices.DeleteFunc(leaves.Programs, func(file string) bool {
		return slices.ContainsFunc(a.analysis.Effects, func(e effect.Effect) bool {
			fills := e.Kind() == "write" && e.Action != effect.Chmod && e.Target == file && !a.builds(e.Part)
			return fills || e.Action == effect.Fetch && !e.Place.Has(effect.Loopback)
		})
	})
}

func (a *analyzer) builds(part int) bool {
	return slices.ContainsFunc(a.analysis.Effects, func(e effect.Effect) bool {
		return e.Part == part && (e.Action == effect.Build || e.Action == effect.Check)
	})
}

// noteCompiled lists the names that a compiler may give its program when it is told none.
// Only one whose file the call turns out to have written counts later.
func (c *command) noteCompiled() {
	if c.Grammar != "compiler" || c.foreign || len(c.WordsOf(catalog.Write)) > 0 || !c.isProjects(shell.Text(".")) {
		return
	}
	names := []string{"a.out", path.Base(c.Dir())}
	if operands := c.Operands(); len(operands) > 0 {
		source := path.Base(operands[0].Text)
		names[1] = cmp.Or(strings.TrimRight(strings.TrimSuffix(source, path.Ext(source)), "."), names[1])
	}
	if manifest, err := c.a.ws.ReadFile(c.Dir()+"/go.mod", overlay.MaxFileBytes); err == nil {
		if _, rest, found := strings.Cut(manifest, "module "); found {
			module, _, _ := strings.Cut(rest, "\n")
			names = append(names, path.Base(strings.TrimSpace(module)))
		}
	}
	programs := &c.a.analysis.Leaves.Programs
	for _, name := range names {
		if file := c.a.locate(c.Dir(), name, true).Real; effect.Known(file) && len(*programs) < maxLeft {
			*programs = append(*programs, file)
		}
	}
}

// wasBuiltEarlier reports whether a file on disk is a program that an earlier call built from the project.
func (a *analyzer) wasBuiltEarlier(file string) bool {
	return a.options.Work != nil && file != "" && a.options.Work.Built(file)
}
