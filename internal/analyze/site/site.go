// Package site works out which system each effect lands on: its environment, its database, and whether it is changed.
// It reads settings and files only for an effect that may leave this checkout.
package site

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"fairlead/internal/analyze/overlay"
	"fairlead/internal/catalog/builtin"
	"fairlead/internal/effect"
	"fairlead/internal/text"
	"fairlead/internal/workspace"
)

// Options are what a configuration says about systems.
type Options struct {
	// Prod, Staging and Dev hold names, with wildcards, of the contexts, profiles and hosts in each environment.
	Prod, Staging, Dev []string
	// ProtectedBranches holds globs.
	ProtectedBranches []string
}

// Equal reports whether both lead to the same survey.
func (o *Options) Equal(other *Options) bool {
	return slices.Equal(o.Prod, other.Prod) && slices.Equal(o.Staging, other.Staging) &&
		slices.Equal(o.Dev, other.Dev) && slices.Equal(o.ProtectedBranches, other.ProtectedBranches)
}

// Survey is the work on one finished analysis.
type Survey struct {
	*effect.Analysis
	Options
	Workspace workspace.Workspace
	Files     *overlay.View
	// Tool is the name of the MCP tool that is called, or "".
	Tool string

	// texts keeps the files that were read.
	texts map[string]string
}

// Run gives each effect that may leave the checkout its site, and the analysis the gravest of them.
func (s *Survey) Run() {
	staysLocal := s.Project != ""
	whole := s.signs()
	for i := range len(s.Effects) {
		e := &s.Effects[i]
		if reachesOut(e) {
			s.place(e)
			staysLocal = staysLocal && (e.Action == effect.RunProject || e.Place.Has(effect.Loopback))
		} else if e.ChangesFile() && e.Place.Has(effect.Outside) {
			staysLocal = false
		}
		if s.runsProjectCode(e) {
			s.addDatabaseUse(e.Part)
		}
	}
	for i := range s.Effects {
		if site := s.Effects[i].Site; site != nil && site.Environment.Above(whole.Environment) {
			whole.Site = *site
		}
	}
	for i := range s.Parts {
		if part := &s.Parts[i]; i == 0 || len(part.Env) > 0 {
			whole.stages(part, true)
		}
	}
	if s.Site = *whole.result(); s.Site.Environment == effect.UnknownEnvironment && staysLocal {
		s.Site.Environment = effect.Dev
	}
}

// reachesOut reports whether an effect may land on a system other than this checkout.
func reachesOut(e *effect.Effect) bool {
	switch e.Kind() {
	case "fetch", "query", "send", "remote", "destroy", "data", "service", "unknown", "obscured", "tool":
		return true
	default:
		return e.Action == effect.RunProject
	}
}

func (s *Survey) place(e *effect.Effect) {
	if e.Site != nil {
		return
	}
	part, found := &s.Parts[e.Part], s.signs()
	switch {
	case e.Action == effect.Push, e.Action == effect.ForcePush, e.Operation == effect.AnyRequest && e.Branch != nil:
		e.Protected = s.isProtected(e)
		found.push(e, part)
	case e.Kind() == "fetch" || e.Kind() == "send" && e.Operation != effect.AnyRequest:
		found.request(e, part)
	case isAboutDatabase(e, part):
		found.database(e, part)
	case s.staysOnEngine(e, part):
		found.engine(part)
	case !s.isDiscussion(e, part):
		found.service(e, part)
	}
	e.Site = found.result()
	e.Site.Changed, e.Site.Where = s.changes(e, part), found.where
	if found.isLocalCluster && e.Action == effect.Destroy && deletesOnlyPods(part) {
		e.Action, e.Note = effect.Remote, "deletes pods in a cluster on this machine"
	}
}

// isProtected also holds where the branch cannot be told, since it may be any.
func (s *Survey) isProtected(e *effect.Effect) bool {
	protects := func(branch string) bool {
		return slices.ContainsFunc(s.ProtectedBranches, func(glob string) bool {
			return doublestar.MatchUnvalidated(glob, branch)
		})
	}
	switch {
	case len(s.ProtectedBranches) == 0, strings.HasPrefix(e.Member, "refs/"):
		return false
	case e.Member == "":
		// A tool that is given no branch writes to the default one.
		return s.Tool != "" || slices.ContainsFunc(s.Parts[e.Part].Args, protects)
	default:
		return !effect.Known(e.Member) || protects(e.Member)
	}
}

// push counts a remote that is named for an environment, and a branch that is named nothing but that.
func (f *signs) push(e *effect.Effect, part *effect.Part) {
	if words := operands(part); len(words) > 0 && !strings.ContainsAny(words[0], ":/") && part.Program == "git" {
		f.name("the remote ", words[0])
	}
	if text.Among(e.Member, "prod production") {
		f.name("the branch ", e.Member)
	}
}

func (f *signs) request(e *effect.Effect, part *effect.Part) {
	if !effect.Known(e.Target) {
		f.references(part)
	}
	f.name("the host ", e.Target)
	// Gateways put the stage first in the path.
	_, address, _ := strings.Cut(e.URL, "://")
	if pieces := strings.Split(address, "/"); len(pieces) > 2 && !e.Place.Has(effect.Loopback|effect.Listed) &&
		text.Among(pieces[1], "prod production") {
		f.name("the stage ", pieces[1])
	}
}

// service reads every sign of where a client, a login or an unknown program is pointed.
func (f *signs) service(e *effect.Effect, part *effect.Part) {
	if f.context(e.Part); f.isLocalCluster {
		return
	}
	if e.Resource().Type != effect.ProgramResource && !path.IsAbs(e.Target) && e.Operation != effect.AnyRequest {
		f.target(e)
	}
	if e.Operation == effect.RunThere || e.Operation == effect.ReadThere {
		f.login(e, part)
		return
	}
	f.invocation(e)
	f.stages(part, false)
	if e.Action != effect.RunProject {
		f.ownVariables(part)
	}
	if !e.OnlyLooks() && (e.IsUnknown() || e.Action == effect.RunProject) {
		for _, word := range part.Args {
			if given := parseAddress(value(word)); given.isRemote() {
				f.address(given)
			}
		}
	}
}

// login takes little from the command that is run there, whose files may be called anything.
func (f *signs) login(e *effect.Effect, part *effect.Part) {
	if !effect.Known(e.Target) {
		f.references(part)
	}
	f.hint("the key ", path.Base(part.FlagValue("-i")))
	for word := range strings.FieldsSeq(strings.Join(operands(part), " ")) {
		isFolder := path.IsAbs(word) && path.Ext(word) == "" && !strings.HasPrefix(word, "/tmp/")
		if isFolder || strings.Contains(word, "compose.") {
			f.hint("the path ", word)
		}
	}
}

func (f *signs) target(e *effect.Effect) {
	f.name("the target ", e.Target)
	for name := range strings.SplitSeq(e.Target, "/") {
		f.name("the target ", name)
	}
	if text.Among(e.Member, "prod production") {
		f.name("the target ", e.Member)
	}
	for name := range strings.SplitSeq(f.survey.Tool, "__") {
		f.name("the tool's name, ", name)
	}
}

// invocation reads the words of a part, and of the wrappers and tasks that lead to it.
func (f *signs) invocation(e *effect.Effect) {
	for _, step := range f.survey.Chain(e.Part) {
		f.hint("the program ", step.Program)
		f.references(&step)
		for at, word := range step.Args {
			flag, _, _ := strings.Cut(word, "=")
			isProse := builtin.Systems.ProseFlag.Has(flag) || at > 0 && builtin.Systems.ProseFlag.Has(step.Args[at-1])
			isSource := e.Action == effect.Remote && isAddress(word) && slices.ContainsFunc(step.Args[at+1:], isAddress)
			isContent := e.Operation == effect.AnyRequest && !strings.Contains(word, "environment")
			if !isProse && !isSource && !isContent {
				f.argument(word)
			}
		}
	}
}

func isAddress(word string) bool { return strings.Contains(word, "://") }

// staysOnEngine reports whether an effect is on this machine's own services, or on a container engine.
// What is called prod there is a build of the project, unless the engine itself is in production.
func (s *Survey) staysOnEngine(e *effect.Effect, part *effect.Part) bool {
	return part.Context == effect.DockerContext || e.Action == effect.Service && part.Context == "" && s.Tool == ""
}

// operands lists the words after a part's subcommand that belong to no flag that the catalog lists.
func operands(part *effect.Part) (words []string) {
	subcommand := part.Subcommand
	for at, word := range part.Args {
		isValue := slices.ContainsFunc(part.Flags, func(flag effect.Flag) bool { return flag.At == at })
		switch {
		case isValue, strings.HasPrefix(word, "-"):
		case len(subcommand) > 0 && word == subcommand[0]:
			subcommand = subcommand[1:]
		default:
			words = append(words, word)
		}
	}
	return words
}

func deletesOnlyPods(part *effect.Part) bool {
	words := operands(part)
	if !slices.Equal(part.Subcommand, []string{"delete"}) || len(words) == 0 {
		return false
	}
	isOther := func(word string) bool {
		kind, _, _ := strings.Cut(strings.ToLower(word), "/")
		return !text.Among(kind, "pod pods po")
	}
	namesOther := func(word string) bool { return strings.Contains(word, "/") && isOther(word) }
	return !isOther(words[0]) && !slices.ContainsFunc(words, namesOther)
}
