package analyze

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/loss"
	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// Work is what the conversation's earlier calls have left. It is asked only when the answer matters.
type Work interface {
	loss.Creator
	// Page is the host that its browser last went to, or "".
	Page() string
	// Started returns the claims on its processes, as package own writes them.
	Started() []string
	// Built reports whether a file is a program that was built from the project, and has not changed since.
	Built(file string) bool
	// HoldsIDs reports whether a file holds ids of its processes, and has not changed since.
	HoldsIDs(file string) bool
}

// noWork stands in outside a conversation.
type noWork struct{}

func (noWork) Created(string) bool  { return false }
func (noWork) Page() string         { return "" }
func (noWork) Started() []string    { return nil }
func (noWork) Built(string) bool    { return false }
func (noWork) HoldsIDs(string) bool { return false }

// maxLeft bounds each list of what one call finds or leaves.
const maxLeft = 32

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
	return file != "" && a.options.Work.Built(file)
}
