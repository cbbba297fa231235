package snapshot

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// Plan says what a snapshot is to keep. Paths are absolute, and a folder stands for all that is in it.
type Plan struct {
	Project string
	// Trees are the working trees whose unsaved work is kept.
	Trees []string
	// Repositories are those whose branches, tags and stashes are kept.
	Repositories []string
	// Lost is kept whatever git holds, and Overwritten only if git cannot bring it back.
	Lost, Overwritten []string
	// Whole is deleted. Its committed files are kept too if there is room, so that one undo brings a folder back.
	Whole []string
	// Scratch marks those of Overwritten that are worth a copy and no message.
	Scratch []string
	// Expected is what the analysis predicts will vanish or be emptied.
	Expected []string

	// Foreseen says that the call will lose something, and Incomplete that it may lose more than the plan names.
	Foreseen, Incomplete bool
	// Missing says why something that should be kept cannot be.
	Missing string
	// IsSecret tells a secret from the build output that it may be named like.
	IsSecret func(path string) bool
}

// IsEmpty reports whether the plan calls for no snapshot.
func (p *Plan) IsEmpty() bool {
	return len(p.Trees)+len(p.Repositories)+len(p.Lost)+len(p.Overwritten) == 0 && p.Missing == ""
}

func (p *Plan) namesPaths() bool { return len(p.Lost)+len(p.Overwritten)+len(p.Expected) > 0 }

// Secrets tells the secret places, for [Plan.IsSecret] and the like. It does no work until it is called.
func Secrets(ws workspace.Workspace) func(path string) bool {
	var places *place.Map
	return func(name string) bool {
		if places == nil {
			places = place.NewMap(ws, place.Options{Resolve: func(name string) string { return name }})
		}
		return places.IsSecret(name)
	}
}

// PlanForTurn keeps the unsaved work of the project in which an agent was started, and of the tree that it is in now.
func PlanForTurn(ws workspace.Workspace, startDir, dir string) *Plan {
	p := planner{ws: ws, Plan: &Plan{Project: place.ProjectRoot(ws, resolved(startDir)), IsSecret: Secrets(ws)}}
	p.addProject(dir)
	return p.Plan
}

// PlanFor derives a call's plan from its effects. That of a call which only reads is empty.
func PlanFor(ws workspace.Workspace, analysis *effect.Analysis) *Plan {
	p := planner{ws: ws, Plan: &Plan{Project: analysis.Project, IsSecret: Secrets(ws)}}
	for i := range analysis.Effects {
		e, part := &analysis.Effects[i], &effect.Part{}
		if e.Part >= 0 && e.Part < len(analysis.Parts) {
			part = &analysis.Parts[e.Part]
		}
		switch {
		case e.ChangesFile():
			p.fileChange(e, part)
		case e.Action == effect.DiscardWork:
			p.discard(e, part)
		case e.Action == effect.DiscardCommits:
			p.discardCommits(part)
		case e.Action == effect.GitLocal, e.Action == effect.GitSwitch:
			// These run the repository's hooks, apply patches, and drop staged versions.
			p.addLoss(e)
			p.addProject(part.Dir)
			// Git removes a working tree that it calls clean, and the ignored files with it.
			for _, root := range p.namedTrees(part) {
				if mainTreeOf(root) != "" {
					p.Trees, p.Expected = addOnce(p.Trees, root), append(p.Expected, root)
				}
			}
		case mayChangeAnything(e):
			p.addLoss(e)
			p.addProject(part.Dir)
		default:
			p.addLoss(e)
		}
	}
	if !p.Foreseen {
		p.Whole = nil
	}
	return p.Plan
}

// mayChangeAnything reports whether an effect may change files that the analysis cannot name.
func mayChangeAnything(e *effect.Effect) bool {
	switch e.Action {
	case effect.Service, effect.DataChange, effect.DataLoss, effect.Interactive, effect.UseTool:
		// A container may have the project mounted, and a database may be a file in it.
		return true
	default:
		runsCode := e.Kind() == effect.RunProject.Kind() || e.Kind() == effect.InstallAdd.Kind()
		return runsCode || e.IsUnknown() || e.IsObscured()
	}
}

// OnlyReads reports whether a call has no effect but to read, and so has no snapshot to settle.
func OnlyReads(analysis *effect.Analysis) bool {
	return !slices.ContainsFunc(analysis.Effects, func(e effect.Effect) bool { return e.Kind() != effect.Read.Kind() })
}

// Written lists the files whose content a call sets by name, for [Ending.Wrote].
func Written(analysis *effect.Analysis) (files []string) {
	for i := range analysis.Effects {
		if e := &analysis.Effects[i]; overwrites(e) && isNamed(e) {
			files = append(files, e.Target)
		}
	}
	return files
}

func overwrites(e *effect.Effect) bool {
	return e.Action == effect.Write || e.Action == effect.Edit || e.Action == effect.Replace || e.Action == effect.Empty
}

func isNamed(e *effect.Effect) bool {
	const tooVast = effect.Vital | effect.Device | effect.AllTemp
	return workspace.IsAbs(e.Target) && effect.Known(e.Target) && !e.Place.Has(tooVast)
}

type planner struct {
	*Plan
	ws workspace.Workspace
}

func addOnce(paths []string, more ...string) []string {
	for _, name := range more {
		if !slices.Contains(paths, name) {
			paths = append(paths, name)
		}
	}
	return paths
}

func resolved(name string) string {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		return filepath.ToSlash(target)
	}
	return name
}

// addProject adds the project, and the working tree that dir is in if that is another of the person's.
func (p *planner) addProject(dir string) {
	if p.Project != "" {
		p.Trees = addOnce(p.Trees, p.Project)
	}
	if root := p.repositoryAt(dir); root != "" && root != p.Project {
		isPersons := workspace.Within(root, p.ws.Home()) || mainTreeOf(root) != ""
		if isPersons && place.ProjectRoot(p.ws, root) == root {
			p.addTree(root)
		}
	}
	if len(p.Trees) == 0 {
		p.Missing = "the agent is not working in a project"
	}
}

// addTree passes over a submodule or other inner repository of the project, whose own list covers it.
func (p *planner) addTree(root string) {
	if p.Project != "" && workspace.Within(root, p.Project) && mainTreeOf(root) == "" {
		root = p.Project
	}
	p.Trees = addOnce(p.Trees, root)
}

func (p *planner) repositoryAt(dir string) string {
	if !workspace.IsAbs(dir) || !effect.Known(dir) {
		return ""
	}
	root := place.Repository(p.ws, dir)
	if root == "" || root == p.Project {
		return root
	}
	return resolved(root)
}

// namedTrees lists the working trees whose roots are among a part's arguments.
func (p *planner) namedTrees(part *effect.Part) (roots []string) {
	for _, arg := range part.Args {
		if name := workspace.Join(part.Dir, arg); effect.Known(name) && name != part.Dir && exists(name+"/.git") {
			roots = append(roots, resolved(name))
		}
	}
	return roots
}

func (p *planner) addLoss(e *effect.Effect) {
	if e.Loss == nil {
		return
	}
	paths := e.Loss.Paths
	if len(paths) > Defaults().MaxFiles {
		// So many will not all fit, and their folder says nearly as much in far less memory.
		dir := paths[0]
		for _, name := range paths {
			for !workspace.Within(name, dir) && dir != path.Dir(dir) {
				dir = path.Dir(dir)
			}
		}
		paths = []string{dir}
	}
	p.Foreseen, p.Expected = true, append(p.Expected, paths...)
	// A discard has its whole working tree kept, so it needs no such stand-in.
	if len(paths) == len(e.Loss.Paths) || e.Action != effect.DiscardWork {
		p.Lost = append(p.Lost, paths...)
	}
}

func (p *planner) fileChange(e *effect.Effect, part *effect.Part) {
	p.addLoss(e)
	if !isNamed(e) {
		isUnlisted := e.Loss != nil && e.Loss.Partial
		mayHoldProject := e.Place.Has(effect.Vital) && e.Action != effect.Create
		if p.Incomplete = p.Incomplete || isUnlisted; isUnlisted || mayHoldProject {
			p.addProject(part.Dir)
		}
		return
	}
	if !e.Exists {
		return
	}
	isFolder := p.ws.Lstat(e.Target).Type == workspace.Dir
	takesAll := e.Action == effect.Delete && (e.Recursive || !isFolder)
	if takesAll || e.Action == effect.Move || e.Action == effect.Empty {
		p.Expected = append(p.Expected, e.Target)
	}
	isOutput := e.Place.Has(effect.Project) && place.IsOutput(strings.TrimPrefix(e.Target, p.Project))
	isScratch := (isOutput || e.Place.Has(effect.Temp)) && !e.Place.Has(effect.Secret)
	mayRewriteFiles := overwrites(e) || e.Action == effect.Create
	switch {
	case takesAll && e.Place.Has(effect.Outside|effect.GitData|effect.Secret):
		p.Foreseen, p.Lost = true, append(p.Lost, e.Target)
	case takesAll && isFolder && !isScratch:
		p.Whole = append(p.Whole, e.Target)
	case takesAll && !isScratch:
		p.Whole, p.Overwritten = append(p.Whole, e.Target), append(p.Overwritten, e.Target)
	case isFolder && mayRewriteFiles && e.Place.Has(effect.Project):
		// It is unpacked into, copied over or rewritten, and which of its files that touches is not known.
		p.addProject(e.Target)
	case isFolder && isScratch:
	case overwrites(e):
		p.Overwritten = append(p.Overwritten, e.Target)
		if isScratch {
			p.Scratch = append(p.Scratch, e.Target)
		}
	}
}

// discard keeps each working tree that the command may be about.
func (p *planner) discard(e *effect.Effect, part *effect.Part) {
	p.Foreseen = true
	p.addLoss(e)
	own, roots := p.repositoryAt(part.Dir), p.namedTrees(part)
	isListed := e.Loss != nil && !e.Loss.Partial
	if own != "" && !isListed {
		// Git also finds a working tree by the end of its path.
		roots = append(roots, slices.DeleteFunc(place.Worktrees(p.ws, own), func(root string) bool {
			return !slices.ContainsFunc(part.Args, func(arg string) bool {
				return !effect.Known(arg) || strings.HasSuffix(root, "/"+path.Clean(arg))
			})
		})...)
	}
	if own != "" {
		roots = append(roots, own)
	} else {
		p.addProject(part.Dir)
		roots = append(roots, p.Trees...)
	}
	for _, root := range roots {
		p.addTree(root)
	}
	if !isListed {
		p.Expected = append(p.Expected, roots...)
	}
}

func (p *planner) discardCommits(part *effect.Part) {
	p.Foreseen = true
	roots := p.namedTrees(part)
	if own := p.repositoryAt(part.Dir); own != "" {
		roots = append(roots, own)
	}
	if p.Repositories = addOnce(p.Repositories, roots...); len(roots) == 0 {
		p.Missing = "only a git repository's history can be kept"
	}
}
