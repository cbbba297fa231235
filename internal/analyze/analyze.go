// Package analyze works out what a call would do.
package analyze

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/grammar/git"
	"fairlead/internal/analyze/loss"
	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/analyze/site"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// Options are the facts that configuration and the conversation add to an analysis.
type Options struct {
	// ProjectRoots are further folders that count as the project. A leading ~ is home.
	ProjectRoots []string
	// NotSecret holds globs, relative to the project unless they start with / or ~, that are exempt from the
	// secret places.
	NotSecret []string
	// Hostnames are listed in addition to the built-in ones. "*.example.com" covers subdomains.
	Hostnames []string
	// HookSetupFiles are further absolute paths that count as the hook's set-up, such as a --config file.
	HookSetupFiles []string
	// StateFiles are further absolute paths that count as fairlead's state, such as a moved log.
	StateFiles []string
	// Programs are compiled catalogs, of programs or of MCP tools, that are consulted, in order, before the built-in one.
	Programs []string
	// Others finds the work of other conversations. It may be nil.
	Others effect.Others
	// Sites names environments and protected branches.
	Sites site.Options
	// FindBranches says that a rule needs [effect.Part.Branches].
	FindBranches bool
	// Work is nil outside a conversation.
	Work Work
}

// oneForm returns the effects of a call as it is written.
func oneForm(call *effect.Call, ws workspace.Workspace, options Options) *effect.Analysis {
	dir := workspace.Join("/", call.Dir)
	if !workspace.IsAbs(call.Dir) {
		dir = effect.Hole
	}
	start := dir
	if workspace.IsAbs(call.StartDir) {
		start = workspace.Join("/", call.StartDir)
	}
	a := newAnalyzer(ws, options, start, call.ExtraDirs)
	a.input = call.Input
	if call.Kind == effect.Shell {
		a.commands = borrowCommandBlock()
		defer a.commands.giveBack()
		parts := likelyParts(call.Command)
		a.analysis.Parts, a.analysis.Effects = make([]effect.Part, 0, parts), make([]effect.Effect, 0, parts)
		a.walker.Call(call.Command, dir)
	} else {
		a.tool(call, dir)
	}
	return a.finish(call)
}

// finish completes the analysis of a call that has been walked.
func (a *analyzer) finish(call *effect.Call) *effect.Analysis {
	a.conclude(call)
	if a.files.Exhausted() {
		a.limit(-1, "looks through files", overlay.MaxEntries, "names")
	}
	if a.files.TooDeep() {
		a.limit(-1, "names a path", overlay.MaxPathDepth, "levels")
	}
	a.noteLeft()
	a.losses.Settle(a.analysis.Effects)
	if a.options.Others != nil {
		a.git.TakeOthers(a.options.Others)
	}
	return a.analysis
}

// likelyParts guesses how many parts a command has, since they are large to copy as their list grows.
func likelyParts(command string) int {
	const most = 8
	parts := 1
	for _, separator := range [...]string{"|", "&&", ";", "\n", "$("} {
		parts += strings.Count(command, separator)
	}
	return min(parts, most)
}

// analyzer holds one call's analysis as it grows. It is the shell walker's system.
type analyzer struct {
	ws       workspace.Workspace
	options  Options
	analysis *effect.Analysis
	walker   *shell.Walker
	files    *overlay.View
	places   *place.Map
	losses   *loss.Ledger
	commands *commandBlock
	context

	// git is what the call's own git commands have done so far.
	git *git.Call
	// following holds the scripts and tasks that are open, against cycles.
	following []string
	followed  int
	depth     int
	// planted says that the call has put downloaded or decoded code among the project's own.
	planted effect.Flow
	// misspelt holds the parts that are [shell.Invocation.Misspelt].
	misspelt []int
	// input is all that the tool was given.
	input effect.Input
	// served holds the folders that the call serves, and unread the words that the catalog could not read, by part.
	served []servedFolder
	unread []unreadWords
	// built says that the call has built something from the project.
	built bool
	// lookedUp holds the resources of the processes whose ids the call has looked up.
	lookedUp []string
}

// context is what the enclosing wrappers, tasks and scripts mean for a command.
type context struct {
	parent int
	via    string
	// taskFiles are the files that the enclosing task's text comes from.
	taskFiles []string
	// ownCode says that the command comes from a committed script in another language.
	ownCode bool
	// editedCode says that it comes from such a script which has been modified since.
	editedCode bool
	// scratchData says that the command's database is in memory or in temp.
	scratchData bool
	// fileTool says that the call is a host's own tool.
	fileTool bool
}

func newAnalyzer(ws workspace.Workspace, options Options, start string, extraDirs []string) *analyzer {
	if options.Work == nil {
		options.Work = noWork{}
	}
	a := &analyzer{ws: ws, options: options, files: overlay.New(ws), context: context{parent: -1}}
	a.places = place.NewMap(ws, place.Options{
		StartDir: start, Roots: slices.Concat(options.ProjectRoots, extraDirs), NotSecret: options.NotSecret,
		HookSetupFiles: options.HookSetupFiles, StateFiles: options.StateFiles,
		Resolve: func(file string) string { return a.files.Resolve(file, true) },
	})
	a.analysis = &effect.Analysis{Project: a.places.Project}
	a.losses = loss.NewLedger(ws, a.files, a.places, options.Work)
	a.git = git.NewCall(ws, a.places, a.losses, &a.analysis.Effects)
	a.walker = shell.NewWalker(a)
	return a
}

// within runs work for what a part starts.
func (a *analyzer) within(inner context, work func()) {
	if a.depth >= maxNesting {
		a.limit(inner.parent, "wraps commands", maxNesting, "levels")
		return
	}
	outer := a.context
	a.context = inner
	a.depth++
	work()
	a.depth--
	a.context = outer
}

// below is the context of what a part wraps.
func (a *analyzer) below(part int) context {
	inner := a.context
	inner.parent, inner.via = part, ""
	return inner
}

// recent is how far back a repeat is looked for. Loops and branches walk the same command more than once.
const recent = 32

// Begin implements shell.System.
func (a *analyzer) Begin(inv *shell.Invocation) int {
	part := effect.Part{
		Text: inv.Text, Parent: a.parent, Via: a.via, Written: inv.Written, Env: inv.State.Environ(),
		Dir:       inv.State.Dir(),
		PipedFrom: inv.PipedFrom, Redirects: inv.Redirects, Match: effect.ExactMatch, Background: inv.Background,
	}
	if len(inv.Words) > 0 {
		part.Program, part.Args = inv.Words[0].Text, shell.Texts(inv.Words[1:])
		if strings.Contains(part.Program, "/") {
			part.Path, part.Program = part.Program, path.Base(part.Program)
		}
	}
	parts := a.analysis.Parts
	for i := len(parts) - 1; i >= max(0, len(parts)-recent); i-- {
		if isRepeat(&parts[i], &part) {
			return i
		}
	}
	if inv.Misspelt {
		a.misspelt = append(a.misspelt, len(parts))
	}
	part.Branches = a.branches(inv)
	a.analysis.Parts = append(a.analysis.Parts, part)
	return len(parts)
}

// isRepeat reports whether two parts are one command, met twice in the same circumstances.
func isRepeat(a, b *effect.Part) bool {
	samePlace := a.Text == b.Text && a.Parent == b.Parent && a.Via == b.Via && a.PipedFrom == b.PipedFrom
	sameProgram := a.Path == b.Path && a.Program == b.Program
	return samePlace && sameProgram && a.Dir == b.Dir && slices.Equal(a.Args, b.Args) && slices.Equal(a.Env, b.Env)
}

// add records an effect, and returns its index or -1.
func (a *analyzer) add(e effect.Effect) int {
	if a.ownCode && (e.IsUnknown() || e.Action == effect.Obscured || e.Action == effect.Eval) {
		return -1
	}
	if e.Action == effect.Unknown && slices.Contains(a.misspelt, e.Part) {
		return -1
	}
	if e.Part < 0 {
		e.Part = a.Begin(&shell.Invocation{State: shell.NewState(""), PipedFrom: -1})
	}
	e.FileTool = a.fileTool
	e.Private = e.Private || a.isPrivate(&e)
	effects := a.analysis.Effects
	from := max(0, len(effects)-recent)
	if at := slices.Index(effects[from:], e); at >= 0 {
		return from + at
	}
	a.analysis.Effects = append(a.analysis.Effects, e)
	return len(effects)
}

// isPrivate reports whether an effect shows the agent, or brings within its reach, what is neither the project's nor public.
func (a *analyzer) isPrivate(e *effect.Effect) bool {
	if e.Action == effect.Read || e.Action == effect.Move {
		return e.Place.Has(effect.Outside) && !a.places.IsPublic(e.Target)
	}
	return e.Action == effect.Reveal || e.Action == effect.Login || e.Resource().Type == effect.DatabaseResource
}

// Report implements shell.System.
func (a *analyzer) Report(part int, action effect.Action, note string) {
	a.add(effect.Effect{Action: action, Part: part, Note: note})
}

// Show implements shell.System.
func (a *analyzer) Show(inv *shell.Invocation, output shell.Data) {
	a.reveal(inv.Part, output, "shows")
	a.drain(inv, output)
	a.notePrinted(output.Text)
}

// reveal records a secret in data as shown or copied, by the part that read it.
func (a *analyzer) reveal(part int, data shell.Data, verb string) {
	if !data.Flow.Has(effect.FromSecret) {
		return
	}
	if data.From >= 0 {
		part = data.From
	}
	origin := strings.TrimPrefix(data.Origin, a.analysis.Project+"/")
	if a.analysis.Project == "" {
		origin = data.Origin
	}
	a.add(effect.Effect{
		Action: effect.Reveal, Part: part, Target: data.Origin, Origin: data.Origin, Place: effect.Secret,
		Flow: data.Flow & effect.FromSecret, Note: verb + " the secret " + origin,
	})
}

func (a *analyzer) drain(inv *shell.Invocation, output shell.Data) {
	if output.Is.Has(shell.Endless) && !inv.Bounded {
		a.Report(inv.Part, effect.Exhaust, "writes without end")
	}
}
