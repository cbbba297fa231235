package analyze

import (
	"path"
	"strings"

	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/place"
	"fairlead/internal/shell"
	"fairlead/internal/workspace"
)

// request records a fetch from an address, or a send of data to it. The login
// is a credential in a header, which is only used, as long as the host is a known one.
func (a *analyzer) request(use access, action effect.Action, address string, sent, login shell.Data) {
	if strings.HasPrefix(address, ":") {
		address = "localhost" + address
	}
	host := place.HostOf(address)
	e := effect.Effect{Action: action, Part: use.Part, Redirect: use.redirect, Target: host, URL: address, Place: place.OfHost(host, a.options.Hosts)}
	if e.Place == effect.Unlisted && login.Flow.Has(effect.FromSecret) {
		login.Flow = effect.FromSecretValue
		sent.Absorb(login)
	}
	e.Flow, e.Origin = sent.Flow&effect.FromSecret, sent.Origin
	if e.Place == effect.Loopback && sent.Flow.Has(effect.FromSecretFile) {
		a.reveal(use.Part, sent, "copies")
	}
	a.add(e)
}

// socket handles Bash's /dev/tcp/HOST/PORT.
func (a *analyzer) socket(use access, file string, sent shell.Data, action effect.Action) bool {
	if !strings.HasPrefix(file, "/dev/tcp/") && !strings.HasPrefix(file, "/dev/udp/") {
		return false
	}
	a.request(use, action, file[len("/dev/tcp/"):], sent, shell.Data{})
	return true
}

// gather reads what a client sends, and returns its login and the action that its method asks for.
func (c *command) gather() (login shell.Data, action effect.Action) {
	for _, arg := range c.Args {
		switch word := c.word(arg); arg.Role {
		case catalog.Method:
			action = methodAction(arg.Text)
		case catalog.Header:
			if login.Absorb(word); strings.HasPrefix(arg.Text, "@") {
				c.sent.Absorb(c.a.read(c.access, effect.Read, word.Derive(arg.Text[1:])))
			}
		case catalog.Upload:
			c.send(c.a.read(c.access, effect.Read, word))
		case catalog.Data, catalog.Form:
			if c.send(word); attachedFile(arg.Text) != "" {
				word.Text = attachedFile(arg.Text)
				c.send(c.a.read(c.access, effect.Read, word))
			}
		default:
		}
	}
	if c.Meaning.Stdin == catalog.Data && c.Piped && c.Invocation.Stdin.Text != "" {
		c.send(c.Invocation.Stdin)
	}
	switch {
	case action != "":
		return login, action
	case c.sends:
		return login, effect.Send
	default:
		return login, effect.Fetch
	}
}

func (c *command) send(data shell.Data) {
	c.sent.Absorb(data)
	c.sends = true
}

func methodAction(method string) effect.Action {
	switch strings.ToUpper(method) {
	case "GET", "HEAD", "OPTIONS":
		return effect.Fetch
	case "POST", "PUT", "PATCH":
		return effect.Send
	default:
		return effect.SendDelete
	}
}

// attachedFile finds the file in @file, name@file, name=@file and name=<file.
func attachedFile(field string) string {
	at := strings.IndexAny(field, "@<")
	if at < 0 || strings.ContainsAny(field[:at], `{"& `) || strings.Contains(strings.TrimSuffix(field[:at], "="), "=") ||
		field[at] == '<' && !strings.HasSuffix(field[:at], "=") {
		return ""
	}
	file, _, _ := strings.Cut(strings.Trim(field[at+1:], `"`), ";")
	return file
}

func (c *command) network() {
	login, action := c.gather()
	for _, arg := range c.Args {
		word := c.word(arg)
		if arg.Role != catalog.URL && arg.Role != catalog.Host && (arg.Role != catalog.GitRemote || !c.namesRemoteHost(word)) {
			continue
		}
		if len(arg.Text) > 5 && strings.EqualFold(arg.Text[:5], "file:") {
			c.localURL(word, action)
			continue
		}
		words := []shell.Data{word}
		if _, ok := word.Listing.(*shell.Lines); ok {
			words, _ = spell(word)
		}
		sent := c.sent
		sent.Absorb(word)
		for _, address := range words {
			c.a.request(c.access, action, address.Text, sent, login)
		}
		c.input, c.inputs = shell.Data{Text: effect.Hole, Flow: c.input.Flow&effect.FromSecret | effect.FromDownload, Origin: c.input.Origin, From: c.input.From}, 1
		if c.Traits.Has(catalog.Saves) && arg.Role == catalog.URL {
			c.a.write(c.access, effect.Write, shell.Text(savedName(arg.Text)), c.input)
		}
	}
}

func (c *command) localURL(word shell.Data, action effect.Action) {
	word.Text = path.Clean("/" + strings.TrimPrefix(word.Text[len("file:"):], "//localhost"))
	if strings.ContainsAny(word.Text, "%{[") {
		c.a.Report(c.Part, effect.Obscured, "names a local file in a way that is not followed")
	}
	if c.take(c.a.read(c.access, effect.Read, word)); action != effect.Fetch {
		c.a.write(c.access, effect.Replace, word, c.sent.Derive(effect.Hole))
	}
}

func savedName(address string) string {
	address = address[:strings.IndexAny(address+"?", "?#")]
	if _, rest, ok := strings.Cut(address, "://"); ok {
		address = rest
	}
	if !strings.Contains(address, "/") || strings.HasSuffix(address, "/") {
		return "index.html"
	}
	return strings.ReplaceAll(path.Base(address), effect.Hole, effect.NameHole)
}

func (c *command) isRemotePath(arg catalog.Arg) bool {
	return c.Traits.Has(catalog.RemotePaths) && arg.Role != catalog.Value && arg.Role != catalog.Shell && arg.Role != catalog.None && looksRemote(arg.Text)
}

func looksRemote(word string) bool {
	host, _, ok := strings.Cut(word, ":")
	return ok && host != "" && !strings.Contains(host, "/") && !place.HasDrive(word)
}

// remoteAction is what a transfer with another machine amounts to, where the entry does not say.
func (c *command) remoteAction(address string, uploads bool) effect.Action {
	switch isStore := strings.Contains(address, "://") && !strings.HasPrefix(address, "rsync:") && !strings.HasPrefix(address, "scp:"); {
	case c.does(effect.Service):
		return effect.Service
	case !isStore:
		return effect.Login
	case uploads:
		return effect.Remote
	default:
		return effect.Query
	}
}

func (c *command) upload(t transfer, sources []shell.Data, address string) {
	var sent shell.Data
	for _, source := range sources {
		if sent.Absorb(c.a.read(c.access, effect.Read, source)); t.how == catalog.Move {
			c.a.alter(c.access, effect.Delete, source)
		}
	}
	action := c.remoteAction(address, true)
	if action == effect.Service {
		c.a.reveal(c.Part, sent, "copies")
	}
	c.a.add(effect.Effect{Action: action, Part: c.Part, Target: place.HostOf(address), Flow: sent.Flow & effect.FromSecret, Origin: sent.Origin})
}

func (c *command) download(address string, dest shell.Data) {
	c.a.add(effect.Effect{Action: c.remoteAction(address, false), Part: c.Part, Target: place.HostOf(address)})
	content, action := shell.Data{Text: effect.Hole, Flow: effect.FromDownload}, effect.Replace
	if strings.HasSuffix(dest.Text, "/") || c.a.files.kind(c.a.locate(c.dir, dest.Text, true).real) == workspace.Dir {
		if name := path.Base(address[strings.LastIndexByte(address, ':')+1:]); c.recursive || strings.ContainsAny(name, "*?") || name == "." {
			action = effect.Create
		} else {
			dest.Text += "/" + name
		}
	}
	c.a.write(c.access, action, dest, content)
}

// githubAPI judges `gh api` by its method, or by what its GraphQL asks.
func (c *command) githubAPI() {
	_, action := c.gather()
	endpoint := ""
	if operands := c.Operands(); len(operands) > 0 {
		endpoint = operands[0].Text
	}
	e := effect.Effect{Action: effect.QueryContent, Part: c.Part, Target: endpoint, Flow: c.sent.Flow & effect.FromSecret, Origin: c.sent.Origin}
	switch {
	case strings.Contains(endpoint, "://"):
		c.a.request(c.access, action, endpoint, c.sent, shell.Data{})
		return
	case action == effect.SendDelete:
		e.Action, e.Note = effect.Destroy, "deletes "+endpoint
	case strings.HasSuffix(endpoint, "graphql"):
		e.Action = c.graphQLAction()
	case action == effect.Send:
		e.Action = effect.Remote
	}
	c.a.add(e)
}

func (c *command) graphQLAction() effect.Action {
	action := effect.Remote
	for _, field := range c.wordsOf(catalog.Form, catalog.Data) {
		query, ok := strings.CutPrefix(field.Text, "query=")
		switch query = strings.TrimSpace(query); {
		case !ok:
		case strings.Contains(query, "mutation") && strings.Contains(query, "delete"):
			return effect.Destroy
		case strings.Contains(query, "mutation") || !strings.HasPrefix(query, "query") && !strings.HasPrefix(query, "{"):
			return effect.Remote
		default:
			action = effect.QueryContent
		}
	}
	return action
}
