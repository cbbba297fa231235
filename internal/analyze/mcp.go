package analyze

import (
	"cmp"
	"slices"
	"strings"

	"fairlead/internal/analyze/grammar"
	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/repo"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/catalog/mcp"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// toolCall is a call of an MCP tool, while its arguments are turned into effects.
type toolCall struct {
	mcp.Use
	a    *analyzer
	inv  *shell.Invocation
	name string
	// sent gathers the files that it uploads, and uploads says that there are any.
	sent    shell.Data
	uploads bool
}

func (a *analyzer) mcpTool(call *effect.Call, inv *shell.Invocation) {
	t := &toolCall{Use: mcp.Read(call, a.options.Programs), a: a, inv: inv, name: call.Tool}
	if t.Guessed {
		a.analysis.Parts[inv.Part].Match = effect.GeneralMatch
	}
	if len(t.Args) > maxToolArguments {
		t.Args = t.Args[:maxToolArguments]
		a.limit(inv.Part, "is given arguments", maxToolArguments, "paths, addresses and pieces of code")
	}
	for _, dir := range t.Texts(catalog.Dir) {
		moved, _ := a.Chdir(inv.State.Dir(), a.withHome(dir), true)
		inv.State = inv.State.WithDir(moved)
	}
	allHere := t.touchFiles()
	for _, arg := range t.Args {
		t.follow(arg)
	}
	if t.uploads && len(t.Texts(catalog.URL)) == 0 && !slices.ContainsFunc(t.Does, carriesData) {
		t.Does = append(t.Does, effect.Remote)
	}
	// A tool for files that returns a credential does so whatever its path is.
	if allHere && t.Has(catalog.LocalFiles) && !slices.Contains(t.Does, effect.Reveal) {
		return
	}
	for _, action := range t.Does {
		t.perform(action)
	}
}

func carriesData(action effect.Action) bool { return text.Among(action.Kind(), "send remote") }

// follow puts an argument to the reader for its role.
func (t *toolCall) follow(arg mcp.Arg) {
	a, inv, word, start := t.a, t.inv, shell.Text(arg.Words[0]), len(t.a.analysis.Effects)
	a.fileTool = false
	switch role, language := arg.Role.Split(); role {
	case catalog.Shell:
		a.Show(inv, a.runInline(inv, shellLanguage, word, nil))
	case catalog.Code:
		a.Show(inv, a.runInline(inv, language, word, nil))
		for line := range strings.Lines(word.Text) {
			// A notebook hands such a line to the shell.
			if command, ok := strings.CutPrefix(strings.TrimSpace(line), "!"); ok && language == "python" {
				a.Show(inv, a.runInline(inv, shellLanguage, shell.Text(command), nil))
			}
		}
	case catalog.File:
		a.Show(inv, a.runScript(inv, a.withHome(word.Text), language, nil))
	case catalog.Command:
		a.Show(inv, a.wrapped(inv, literals(arg.Words), a.Run))
	case catalog.RemoteCommand:
		// No client stands before the command, so it is judged as ssh's would be.
		c := &command{a: a, Command: grammar.Command{Invocation: inv}}
		if len(arg.Words) == 1 {
			c.Does = string(effect.Login)
		}
		c.runRemote(literals(arg.Words))
		a.add(effect.Effect{Action: effect.Login, Part: inv.Part, Operation: effect.RunThere})
	case catalog.GraphQL:
		a.Report(inv.Part, grammar.GraphQLAction(word.Text), "")
	case catalog.Cypher:
		a.Report(inv.Part, grammar.CypherAction(word.Text), "")
	case catalog.URL, catalog.Page:
		t.visit(word.Text, role == catalog.Page)
	case catalog.PID:
		a.add(effect.Effect{Action: effect.Signal, Part: inv.Part, Target: word.Text})
	default:
	}
	for i := start; i < len(a.analysis.Effects); i++ {
		e := &a.analysis.Effects[i]
		if isDoubt := e.IsUnknown() || e.IsObscured(); arg.Perhaps && isDoubt && e.Action != effect.Limit {
			*e = effect.Effect{Action: effect.UseTool, Part: inv.Part, Target: t.name}
		} else if arg.Role != catalog.Shell {
			// The program's own dry run is no option of the tool.
			e.DryRun = ""
			t.aim(e)
		}
	}
}

func literals(words []string) []shell.Data {
	data := make([]shell.Data, len(words))
	for i, word := range words {
		data[i] = shell.Text(word)
	}
	return data
}

func (t *toolCall) visit(address string, stays bool) {
	a, use, host := t.a, accessOf(t.inv), "localhost"
	address = strings.TrimPrefix(strings.TrimSpace(address), "view-source:")
	a.fileTool = true
	if file, local := localFile(address); local {
		a.Show(t.inv, a.read(use, effect.Read, shell.Text(file)))
	} else if address != "about:blank" {
		action, bodies := effect.Fetch, t.Texts(catalog.Data)
		if len(bodies) > 0 || t.uploads {
			action = effect.Send
		}
		for _, method := range t.Texts(catalog.Method) {
			action, use.method = methodAction(method), strings.ToUpper(method)
		}
		if slices.ContainsFunc(literals(bodies), grammar.IsDestroyingBody) {
			action = effect.SendDelete
		}
		a.request(use, action, address, t.sent, shell.Data{})
		if host = place.HostnameOf(address); place.ServesCredentials(address) {
			a.reveal(use.Part, machineCredential(use.Part), "shows")
		}
	}
	if stays {
		a.analysis.Page = host
	}
}

// perform records what the tool itself is said to do.
func (t *toolCall) perform(action effect.Action) {
	e := effect.Effect{Action: action, Part: t.inv.Part, Note: t.Note}
	if carriesData(action) {
		e.Flow, e.Origin = t.sent.Secrets(), t.sent.Origin
	}
	t.a.fileTool = true
	switch {
	case t.Has(catalog.OnPage) && t.actsOnPage(&e):
		return
	case action == effect.UseTool, action == effect.Reveal:
		e.Target = t.name
	default:
		t.aim(&e)
	}
	t.a.add(e)
}

// actsOnPage records a step in a browser as a request to the page's host, where it amounts to one.
func (t *toolCall) actsOnPage(e *effect.Effect) (recorded bool) {
	page, action := t.a.options.Work.Page(), effect.Send
	if e.Kind() == "query" || e.Action == effect.Reveal {
		action = effect.Fetch
	}
	isLocal := page != "" && place.OfHostname(page, nil) == effect.Loopback
	if !isLocal && e.Action != effect.Send {
		t.Resource = effect.Resource{Type: effect.HostnameResource, Name: page}
		return false
	}
	t.a.request(accessOf(t.inv), action, page, t.sent, shell.Data{})
	return true
}

// aim gives the tool's destination to an effect on a service or a database that has none.
func (t *toolCall) aim(e *effect.Effect) {
	if e.Target != "" || !text.Among(e.Kind(), "query remote destroy data service") {
		return
	}
	e.Target, e.Member = t.Resource.Name, t.Resource.Member
	e.TargetType = cmp.Or(t.Resource.Type, e.TargetType)
	e.Private = e.Private || t.Has(catalog.PrivateData)
	switch {
	case t.Has(catalog.Replies):
		e.Operation = effect.Reply
	case t.Has(catalog.OpensIssue):
		e.Operation = effect.OpenIssue
	case t.Has(catalog.EditsPullRequest):
		e.Operation = effect.EditPullRequest
	}
	namesBranch := e.Member != "" && !strings.HasPrefix(e.Member, "#")
	if namesBranch && (e.Action == effect.Push || e.Operation == effect.EditPullRequest) {
		checkout := repo.Open(t.a.ws, place.Repository(t.a.ws, t.inv.State.Dir()))
		// Files that are pushed this way are in no commit that could be checked, so the lock never lets them by.
		isOwn := e.Action != effect.Push && e.Target == checkout.Repository(repo.Origin)
		e.Branch = &effect.Branch{Default: checkout.MayBeDefault(repo.Origin, e.Member), OfOrigin: isOwn}
	}
}
