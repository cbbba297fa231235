package analyze

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/grammar"
	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/catalog/mcp"
	"fairlead/internal/effect"
)

// request records a fetch from an address, or a send of data to it. The login
// is a credential in a header, which is only used, as long as the hostname is a known one.
// A whole secret file in its place is no login.
func (a *analyzer) request(use access, action effect.Action, address string, sent, login shell.Data) {
	if strings.HasPrefix(address, ":") {
		address = "localhost" + address
	}
	hostname := place.HostnameOf(address)
	e := effect.Effect{
		Action: action, Part: use.Part, Redirect: use.redirect, Target: hostname, URL: address,
		Place: place.OfHostname(hostname, a.options.Hostnames),
	}
	if e.Place == effect.Unlisted && login.Flow.Has(effect.FromSecret) {
		if !login.Is.Has(shell.Copy) {
			login.Flow = effect.FromSecretValue
		}
		e.InHeader = !sent.Flow.Has(effect.FromSecret) && login.Flow == effect.FromSecretValue && strings.HasPrefix(login.Origin, "$")
		sent.Absorb(login)
	}
	if action == effect.Send {
		e.Operation = effect.Operation(use.method)
	}
	e.Flow, e.Origin = sent.Secrets(), sent.Origin
	if e.Place == effect.Loopback && sent.Flow.Has(effect.FromSecretFile) {
		a.reveal(use.Part, sent, "copies")
	}
	a.add(e)
	if action == effect.Send && e.Place != effect.Loopback {
		a.guessByRoute(&e)
	}
}

// guessByRoute objects to a request whose address says more than its method does. Many services delete by POST.
func (a *analyzer) guessByRoute(request *effect.Effect) {
	action, said := mcp.OfPost(request.URL)
	if action == "" {
		return
	}
	does := "destroys something"
	if action == effect.Pay {
		does = "moves money"
	}
	a.add(effect.Effect{
		Action: action, Part: request.Part, Target: request.Target, TargetType: effect.HostnameResource, Member: said,
		Note: "sends a request to " + request.Target + ", and `" + said + "` in its address says that it " + does,
	})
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
		switch word := c.Word(arg); arg.Role {
		case catalog.Method:
			action = methodAction(arg.Text)
		case catalog.Header:
			login.Is |= word.Is & shell.Copy
			if login.Absorb(word); strings.HasPrefix(arg.Text, "@") {
				c.sent.Absorb(c.a.read(c.access(), effect.Read, word.Derive(arg.Text[1:])))
			}
		case catalog.Upload:
			c.send(c.a.read(c.access(), effect.Read, word))
		case catalog.Data, catalog.Form:
			if c.send(word); attachedFile(arg.Text) != "" {
				word.Text = attachedFile(arg.Text)
				c.send(c.a.read(c.access(), effect.Read, word))
			}
		default:
		}
	}
	if c.Meaning.Stdin == catalog.Data && c.Piped && c.Stdin.Text != "" {
		c.send(c.Stdin)
	}
	switch {
	case c.sends && slices.ContainsFunc(c.WordsOf(catalog.Data, catalog.Form), grammar.IsDestroyingBody),
		slices.ContainsFunc(c.WordsOf(catalog.Header), grammar.OverridesToDelete):
		return login, effect.SendDelete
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

// method is the HTTP method that the command names or implies, or "".
func (c *command) method() string {
	if methods := c.WordsOf(catalog.Method); len(methods) > 0 {
		return strings.ToUpper(methods[len(methods)-1].Text)
	}
	if len(c.WordsOf(catalog.Upload)) > 0 {
		return "PUT"
	}
	return ""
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
	if at < 0 {
		return ""
	}
	name, assigns := strings.CutSuffix(field[:at], "=")
	if isInValue := strings.ContainsAny(name, `{"& =`); isInValue || field[at] == '<' && !assigns {
		return ""
	}
	file, _, _ := strings.Cut(strings.Trim(field[at+1:], `"`), ";")
	return file
}

func (c *command) network() {
	login, action := c.gather()
	method := c.method()
	c.OtherForges(c.a.options.Hostnames)
	for _, arg := range c.Args {
		isRemote := arg.Role == catalog.GitRemote && c.namesRemoteHostname(c.Word(arg))
		if !isRemote && arg.Role != catalog.URL && arg.Role != catalog.Hostname {
			continue
		}
		word, use := c.Word(arg), c.access()
		use.method = method
		if len(arg.Text) > 5 && strings.EqualFold(arg.Text[:5], "file:") {
			c.localURL(word, action)
			continue
		}
		words := []shell.Data{word}
		if _, ok := word.Listing.(*shell.Lines); ok {
			words, _ = overlay.Spell(word)
		}
		sent := c.sent
		sent.Absorb(word)
		for _, address := range words {
			c.a.request(use, action, address.Text, sent, login)
		}
		c.input, c.inputs = shell.Data{
			Text: effect.Hole, Flow: c.input.Flow&effect.FromSecret | effect.FromDownload, Origin: c.input.Origin,
			From: c.input.From,
		}, 1
		if login.Flow.Has(effect.FromSecret) && c.Traits.Has(catalog.ShowsLogin) {
			c.a.reveal(c.Part, login, "shows")
		}
		if place.ServesCredentials(arg.Text) {
			c.input.Absorb(machineCredential(c.Part))
		}
		if c.Traits.Has(catalog.Saves) && arg.Role == catalog.URL {
			c.a.write(c.access(), effect.Write, shell.Text(savedName(arg.Text)), c.input)
		}
	}
}

// machineCredential is what a part gets from the address at which a cloud hands a machine its credentials.
func machineCredential(part int) shell.Data {
	return shell.Data{Flow: effect.FromSecretValue, Origin: "credential of this machine", From: part}
}

func (c *command) localURL(word shell.Data, action effect.Action) {
	word.Text = path.Clean("/" + strings.TrimPrefix(word.Text[len("file:"):], "//localhost"))
	if strings.ContainsAny(word.Text, "%{[") {
		c.a.Report(c.Part, effect.Obscured, "names a local file in a way that is not followed")
	}
	if c.take(c.a.read(c.access(), effect.Read, word)); action != effect.Fetch {
		c.a.write(c.access(), effect.Replace, word, c.sent.Derive(effect.Hole))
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
