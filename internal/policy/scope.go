package policy

import (
	"cmp"
	"slices"
	"strings"

	"fairlead/internal/catalog/builtin"
	"fairlead/internal/effect"
)

// Scope is what one yes of the person's covers: a kind and its words, as in "reply github.com/acme/shop #12".
// A conversation remembers scopes, and allowlists.scopes makes them permanent.
type Scope string

// The kinds of scope, with the words that follow each.
const (
	pushScope        = "push"         // repository, branch
	branchesScope    = "branches"     // repository, or origin: every branch but the default, with its pull request
	pullRequestScope = "pull-request" // repository, branch or number
	replyScope       = "reply"        // repository, and a branch or number unless all are meant
	threadsScope     = "threads"      // resolving review threads, which a reply often ends with
	hostScope        = "host"         // host: GETs
	sendScope        = "send"         // method, host
	credentialScope  = "credential"   // variable, host
	databaseScope    = "database"     // database: tests and the project's code
	sshScope         = "ssh"          // machine: commands that only read
	skipScope        = "skip"         // program, subcommand and flag; or a variable
	packageScope     = "package"      // action, program, package
	writeScope       = "write"        // path
	toolScope        = "tool"         // tool, action, destination
	commandScope     = "command"      // a program and its first arguments, as in allowlists.commands
	changeScope      = "change"       // action, program and subcommand, resource
	repeatScope      = "repeat"       // all that tells one invocation from another
	programScope     = "program"      // an unknown program, for the lock alone
)

// origin stands for whichever repository is the project's own remote.
const origin = "origin"

// LastingScopeKinds are those that a configuration may hold.
func LastingScopeKinds() []string {
	return []string{
		branchesScope, pushScope, replyScope, hostScope, sendScope, sshScope,
		skipScope, packageScope, writeScope, commandScope,
	}
}

// ScopeEntry is an item of allowlists.scopes as the entry of a rule.
func ScopeEntry(item string) Entry {
	if command, ok := strings.CutPrefix(item, commandScope+" "); ok {
		return Entry{Form: Prefix, Text: command}
	}
	return Entry{Form: Scoped, Text: JoinWords(SplitWords(item))}
}

func (s *scene) scopeHits(allowed Scope) []hit {
	var hits []hit
	for i := range s.Effects {
		e := &s.Effects[i]
		if !e.Nature().Harmless && slices.Contains(ScopesOf(s.call, s.Analysis, e).CoveredBy, allowed) {
			hits = append(hits, hit{part: e.Part, effect: i})
		}
	}
	return hits
}

// Scopes say how approvals bear on one effect.
type Scopes struct {
	// CoveredBy lists the scopes, any of which covers it. With none it is asked about every time.
	CoveredBy []Scope
	// Gives is what approving it covers for the rest of the conversation. The first is the one to tell the person of.
	Gives []Scope
	// Lasting is the scope that `fairlead allow` would write for it, or "".
	Lasting Scope
}

// scope is "" if a word is not known, since nobody can approve what they were not shown.
func scope(kind string, words ...string) Scope {
	if slices.ContainsFunc(words, func(word string) bool { return !effect.Known(word) }) {
		return ""
	}
	return Scope(JoinWords(append([]string{kind}, words...)))
}

func known(scopes ...Scope) []Scope {
	return slices.DeleteFunc(scopes, func(s Scope) bool { return s == "" })
}

// only is for an effect whose approval covers nothing but its like.
func only(s Scope) Scopes { return Scopes{CoveredBy: known(s), Gives: known(s)} }

func lasting(s Scope) Scopes { return Scopes{CoveredBy: known(s), Gives: known(s), Lasting: s} }

// ScopesOf works out the scopes of one of a call's effects.
func ScopesOf(call *effect.Call, analysis *effect.Analysis, e *effect.Effect) Scopes {
	if e.Part < 0 || e.IsObscured() {
		return Scopes{}
	}
	part := &analysis.Parts[e.Part]
	switch {
	case e.Action == effect.Push, e.Action == effect.ForcePush:
		return pushScopes(e)
	case e.Kind() == "write" && e.Place == effect.Outside:
		return lasting(scope(writeScope, e.Target))
	case call.Kind == effect.MCP, call.Kind == effect.OtherTool:
		return toolScopes(call, e)
	case e.Action == effect.Fetch, e.Kind() == "send":
		return requestScopes(e)
	case e.Operation == effect.EditPullRequest, e.Operation == effect.Reply:
		return forgeScopes(e)
	case e.Operation == effect.ResolveThread:
		return only(threadsScope)
	case e.Operation == effect.RunThere, e.Operation == effect.ReadThere:
		return loginScopes(e)
	case e.Action == effect.SkipChecks && e.Target != "":
		return lasting(scope(skipScope, slices.Concat(commandOf(part), []string{e.Target})...))
	case e.Kind() == "install" && e.Target != "":
		return lasting(scope(packageScope, string(e.Action), part.Program, e.Target))
	case e.Kind() == "install" && len(packagesOf(part)) > 0:
		return lasting(scope(packageScope, string(e.Action), strings.Join(commandOf(part), " "), strings.Join(packagesOf(part), " ")))
	case e.Kind() == "install":
		// What it installs is in a manifest, which may have changed since.
		return Scopes{}
	}
	scopes := only(sameAgain(part, e))
	if entry := entryFor(analysis, e); entry != "" {
		scopes.Lasting = Scope(commandScope + " " + entry)
	}
	return scopes
}

// packagesOf is for an entry that does not say which operands are packages. With a flag, a word may be anything.
func packagesOf(part *effect.Part) []string {
	if len(part.Flags) > 0 {
		return nil
	}
	return part.Args[min(part.SubcommandAt+len(part.Subcommand), len(part.Args)):]
}

func commandOf(part *effect.Part) []string {
	if part.Program == "" {
		return nil
	}
	return append([]string{part.Program}, part.Subcommand...)
}

func pushScopes(e *effect.Effect) (scopes Scopes) {
	if e.Branch == nil {
		return scopes
	}
	push := scope(pushScope, e.Target, e.Member)
	scopes.Gives = known(push)
	if !e.Branch.Default {
		scopes.Gives = known(push, scope(pullRequestScope, e.Target, e.Member),
			scope(replyScope, e.Target, e.Member), threadsScope)
	}
	if e.Action == effect.Push {
		scopes.CoveredBy, scopes.Lasting = known(push, otherBranches(e)), cmp.Or(otherBranches(e), push)
	}
	return scopes
}

// SideBranches is the scope of all branches but the default, if a call is about one of them, or else "".
func SideBranches(analysis *effect.Analysis) Scope {
	for i := range analysis.Effects {
		if s := otherBranches(&analysis.Effects[i]); s != "" {
			return s
		}
	}
	return ""
}

// otherBranches is "" for an effect that is not about such a branch.
func otherBranches(e *effect.Effect) Scope {
	switch {
	case e.Branch == nil || e.Branch.Default || !effect.Known(e.Member):
		return ""
	case e.Branch.OfOrigin:
		return scope(branchesScope, origin)
	default:
		return scope(branchesScope, e.Target)
	}
}

func forgeScopes(e *effect.Effect) Scopes {
	if e.Target == "" || e.Member == "" {
		return Scopes{}
	}
	if e.Operation == effect.Reply {
		here, anywhere := scope(replyScope, e.Target, e.Member), scope(replyScope, e.Target)
		return Scopes{
			CoveredBy: known(here, anywhere, otherBranches(e)), Gives: known(here, threadsScope), Lasting: anywhere,
		}
	}
	pull := scope(pullRequestScope, e.Target, e.Member)
	return Scopes{CoveredBy: known(pull, otherBranches(e)), Gives: known(pull), Lasting: otherBranches(e)}
}

func requestScopes(e *effect.Effect) (scopes Scopes) {
	if e.Target == "" {
		return scopes
	}
	host := strings.ToLower(e.Target)
	get := scope(hostScope, host)
	switch e.Action {
	case effect.Fetch:
		scopes = lasting(get)
	case effect.Send:
		send := scope(sendScope, cmp.Or(string(e.Operation), "POST"), host)
		scopes = Scopes{CoveredBy: known(send), Gives: known(send, get), Lasting: send}
	default:
		scopes.Gives = known(get)
	}
	return scopes
}

// CredentialScope covers showing a credential variable to a host in a header. It is "" for any other use of a secret.
func CredentialScope(e *effect.Effect) Scope {
	if !e.InHeader || e.Target == "" {
		return ""
	}
	host := strings.ToLower(e.Target)
	if strings.HasPrefix(strings.ToLower(e.URL), "https://") {
		return scope(credentialScope, e.Origin, host)
	}
	return scope(credentialScope, e.Origin, "http://"+host)
}

// DatabaseScope covers running tests and the project's code against one production database.
func DatabaseScope(e *effect.Effect) Scope { return scope(databaseScope, e.Target) }

func loginScopes(e *effect.Effect) Scopes {
	if e.Target == "" {
		return Scopes{}
	}
	scopes := lasting(scope(sshScope, strings.ToLower(e.Target)))
	if e.Operation == effect.RunThere {
		scopes.CoveredBy, scopes.Lasting = nil, ""
	}
	return scopes
}

func toolScopes(call *effect.Call, e *effect.Effect) Scopes {
	doing := func(action effect.Action) Scope {
		return scope(toolScope, call.Tool, string(action), e.Target, e.Member)
	}
	scopes := only(doing(e.Action))
	// Records of format 1 may hold an approval of the tool as a whole.
	scopes.CoveredBy = append(scopes.CoveredBy, Scope(toolScope+" "+call.Tool))
	for _, lesser := range lesserThan(e.Action) {
		scopes.Gives = known(append(scopes.Gives, doing(lesser))...)
	}
	return scopes
}

func lesserThan(action effect.Action) []effect.Action {
	switch action {
	case effect.Destroy:
		return []effect.Action{effect.Remote}
	case effect.DataLoss:
		return []effect.Action{effect.DataChange}
	case effect.SendDelete:
		return []effect.Action{effect.Send, effect.Fetch}
	case effect.Send:
		return []effect.Action{effect.Fetch}
	default:
		return nil
	}
}

// sameAgain is the same action on the same resource. Where the resource does not say all that is
// done, as with a container or a cluster, only the same words in the same place count as the same.
func sameAgain(part *effect.Part, e *effect.Effect) Scope {
	resource := e.Resource()
	// A host's or a framework's own words may pick another database than the variables do.
	namesDatabase := part.Context.IsDatabase() || part.Grammar == "sqlite" || len(part.Args) == len(part.Subcommand)
	saysAll := resource.Type == effect.DatabaseResource && namesDatabase ||
		resource.Type == effect.ProcessResource || e.Operation == effect.OpenIssue
	switch {
	case e.IsUnknown():
		return unknownProgram(part, e)
	case saysAll && resource.Name != "":
		return scope(changeScope, string(e.Action), strings.Join(commandOf(part), " "), resource.Name, resource.Member)
	case part.TakesInput() && resource.Type != effect.DatabaseResource:
		return ""
	default:
		about := []string{string(e.Action), e.Note, resource.Name, resource.Member, part.Dir, part.Path, part.Program}
		return scope(repeatScope, slices.Concat(about, part.Args, []string{""}, part.Env)...)
	}
}

// unknownProgram keeps the spelling that records of format 1 hold digests of.
func unknownProgram(part *effect.Part, e *effect.Effect) Scope {
	program := programScope + " " + cmp.Or(part.Path, part.Program) + "\x00" + e.Target
	if _, isCatalogued := builtin.Program(part.Program); isCatalogued || e.Action != effect.Unknown {
		// A yes to one odd use of git or python is no yes to every other.
		program += "\x00" + strings.Join(part.Args, "\x00")
	}
	if part.Program == "" || part.InlineCode || !effect.Known(program) {
		return ""
	}
	return Scope(program)
}
