package mcp

import (
	"slices"
	"strings"

	"fairlead/internal/catalog"
	"fairlead/internal/catalog/builtin"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

const startsSQL = "select with show explain describe pragma insert update delete drop truncate alter create replace " +
	"merge grant revoke begin start set use do call copy"

// readArguments gives roles to the arguments whose names are well known. Where code or a command says what the tool
// does, the name no longer counts, unless it is the graver sign.
func (g *guesser) readArguments(name []string, action effect.Action) {
	whole := readPhrase(name)
	for _, directory := range g.in.named(words.DirectoryArgument) {
		g.tool.Give(directory, catalog.Dir)
	}
	g.readPaths()
	// Every reader has its turn, or a harmless query would hide the command beside it.
	found := []bool{g.readQueries(&whole), g.readCommands(&whole), g.readCode(&whole), g.readAddresses(&whole)}
	if slices.Contains(found, true) && !isGrave(action) {
		g.does("")
	}
	g.findStatements(&whole)
}

// findStatements reads SQL under any other name, if the tool runs something.
func (g *guesser) findStatements(name *phrase) {
	runs := words.Runs.Has(name.verb) || name.verb == "" || text.Among(name.verb, "apply query")
	if !runs || name.onlyTalks() {
		return
	}
	for _, arg := range g.in {
		if startsWithStatement(arg.value.Str) && !slices.Contains(g.read, arg.name) {
			g.tool.Give(arg.name, perhaps("code:sql"))
		}
	}
}

// startsWithStatement goes by capitals, which tell "DELETE FROM users" from "DELETE my account".
func startsWithStatement(value string) bool {
	const enoughForThreeWords = 120
	opening := strings.Fields(value[:min(len(value), enoughForThreeWords)])
	if len(opening) < 2 || !isInCapitals(opening[0]) || !text.Among(strings.ToLower(opening[0]), startsSQL) {
		return false
	}
	return opening[0] == "TRUNCATE" || slices.ContainsFunc(opening[1:min(3, len(opening))], isInCapitals)
}

func isInCapitals(word string) bool {
	return word != strings.ToLower(word) && word == strings.ToUpper(word)
}

// unread lists the arguments in a set whose language is not yet settled: a "command" that holds SQL is not for a shell.
func (g *guesser) unread(set catalog.PatternSet) []string {
	return slices.DeleteFunc(g.in.named(set), func(name string) bool { return slices.Contains(g.read, name) })
}

func perhaps(role catalog.Role) catalog.Role { return role + " " + catalog.Perhaps }

func (g *guesser) isElsewhere() bool { return g.in.givesAny(words.ElsewhereArgument) }

func (g *guesser) readQueries(name *phrase) (found bool) {
	if name.onlyTalks() {
		return false
	}
	for _, argument := range g.in.named(words.QueryArgument) {
		if role := queryRole(argument, strings.Join(g.in.Values(argument), ";\n"), name); role != "" {
			g.tool.Give(argument, role)
			g.read, found = append(g.read, argument), true
		}
	}
	if strings.HasPrefix(g.in.first("command"), "{") {
		g.tool.Give("db.runCommand(<command>)", perhaps("code:mongo"))
	}
	if g.in.holds("pipeline") && g.in.holds("collection|collection_name") {
		g.tool.Give("db.collection.aggregate(<pipeline>)", "code:mongo")
		found = true
	}
	if found && !name.holds("graphql") {
		g.has(catalog.PrivateData)
	}
	return found
}

// AfterComments is a query less the lines at its start that are comments of GraphQL, Cypher or JavaScript.
func AfterComments(query string) string {
	for {
		query = strings.TrimSpace(query)
		if !strings.HasPrefix(query, "#") && !strings.HasPrefix(query, "//") {
			return query
		}
		_, query, _ = strings.Cut(query, "\n")
	}
}

// queryRole tells the language of a query by how it starts. It is "" for prose, and for a shell's command.
func queryRole(argument, query string, name *phrase) catalog.Role {
	mayBeShell := words.CommandArgument.Has(argument)
	if !mayBeShell {
		query = AfterComments(query)
	}
	query = strings.TrimLeft(query, " \t\r\n(")
	first := query[:strings.IndexAny(query+" ", " \t\r\n;({")]
	keyword, isUpper := strings.ToLower(first), isInCapitals(first)
	saysSQL := strings.HasPrefix(argument, "sql") || name.holds("sql")
	isBareSelection := first == "" && !strings.Contains(query, `":`)
	isGraphQL := text.Among(first, "mutation query") || isBareSelection
	// A person may ask a search for "delete account".
	runsQuery := !name.reads() || name.verb == "query" || name.holds("query")
	isCommand := mayBeShell && !isUpper && !name.says(words.Rows)
	isSentence := first != keyword && !isUpper
	switch {
	case name.holds("redis") && mayBeShell:
		return perhaps("code:redis")
	case strings.HasPrefix(query, "db."):
		return "code:mongo"
	case !mayBeShell && isGraphQL && strings.Contains(query, "{"):
		return catalog.GraphQL
	case saysSQL, strings.HasPrefix(query, "--"), strings.HasPrefix(query, "/*"):
		return "code:sql"
	case text.Among(keyword, "match optional unwind") && isUpper, argument == "cypher":
		return catalog.Cypher
	case mayBeShell && isUpper && !strings.Contains(first, "=") && !text.Among(keyword, startsSQL):
		return perhaps("code:redis")
	case runsQuery && !isCommand && !isSentence && text.Among(keyword, startsSQL):
		return perhaps("code:sql")
	default:
		return ""
	}
}

func (g *guesser) readCommands(name *phrase) bool {
	if name.onlyTalks() {
		return false
	}
	client, arguments := "", g.unread(words.CommandArgument)
	if at := slices.IndexFunc(name.all, words.Clients.Has); at >= 0 {
		client = name.all[at]
	}
	sendsKeys := name.verb == "send" && name.head() == "keys"
	if typesIn := sendsKeys || name.says(words.Shells); typesIn && len(arguments) == 0 {
		g.tool.Give("<input|keys|text>", perhaps(catalog.Shell))
	}
	if len(arguments) == 0 {
		return client != "" && len(g.read) == 0 && g.readClient(name, client)
	}
	if slices.Equal(arguments, []string{"script"}) && !name.says(words.Shells) {
		return false
	}
	for _, argument := range arguments {
		g.readCommand(name, client, argument)
	}
	g.read = append(g.read, arguments...)
	return true
}

func (g *guesser) readCommand(name *phrase, client, argument string) {
	line := strings.TrimSpace(g.in.first(argument))
	isArgv := g.in.isArray(argument) && !strings.Contains(line, " ")
	if argument == "commands" {
		// Each element is a command, unless one is a flag.
		isArgv = isArgv && g.in.holds("commands=-*")
	}
	rest := g.in.choose("args|arguments")
	var before, after string
	if rest != "" && !strings.HasPrefix(g.in.first(rest), "{") {
		after = " <" + rest + ">"
	}
	role := catalog.Shell
	switch {
	case name.holds("powershell"):
		role = "code:powershell"
	case name.says(words.Sandboxes) || g.isElsewhere():
		role = catalog.RemoteCommand
	default:
		if isArgv || g.in.isArray(rest) && !strings.Contains(line, " ") {
			role = catalog.Command
		}
		if first, _, _ := strings.Cut(line, " "); client != "" && first != client {
			before = client + " "
		}
	}
	// A template would take a list of commands for one, so the argument stands alone where it can.
	source := argument
	if before != "" || after != "" {
		source = before + "<" + argument + ">" + after
	}
	if !name.says(words.Shells) {
		role = perhaps(role)
	}
	g.tool.Give(source, role)
}

// readClient takes git_push or terraform_destroy for that command, with its switches as flags.
func (g *guesser) readClient(name *phrase, client string) bool {
	if g.in.isArray("args") {
		g.tool.Give(client+" <args>", perhaps(catalog.Command))
		return true
	}
	rest := slices.DeleteFunc(slices.Clone(name.all[slices.Index(name.all, client)+1:]), words.Filler.Has)
	entry, _ := builtin.Table().Program(client)
	parsed := catalog.Parse(entry, rest)
	// An entry that takes any subcommand would know less than the words do.
	if name.all[0] != client || len(rest) == 0 || len(parsed.Subcommand) < len(rest) || parsed.General {
		return false
	}
	command := append([]string{client}, rest...)
	for flag := range strings.FieldsSeq("force hard all delete destroy volumes dry-run") {
		if g.in.holds(flag+"=true") || g.in.holds("mode="+flag) {
			command = append(command, "--"+flag)
		}
	}
	g.tool.Give(strings.Join(command, " ")+" --context=<context> --namespace=<namespace>", perhaps(catalog.Command))
	return true
}

func (g *guesser) readCode(name *phrase) (found bool) {
	language := strings.ToLower(g.in.first(g.in.choose("language|lang|runtime|interpreter")))
	named := func(names string) bool {
		return text.Among(language, names) || slices.ContainsFunc(strings.Fields(names), name.holds)
	}
	isInterpreter := name.verb == "" && named("python javascript node repl")
	runs := words.Runs.Has(name.verb) || isInterpreter
	// Code that runs in a page or a sandbox has other files than this machine's.
	if !runs || name.says(words.Browser) || name.says(words.Sandboxes) || g.isElsewhere() {
		return false
	}
	for _, argument := range g.unread(words.CodeArgument) {
		roles := catalog.Role("code:python code:javascript")
		switch {
		case named("python py"):
			roles = "code:python"
		case named("javascript js node nodejs typescript ts"):
			roles = "code:javascript"
		case named("shell bash sh zsh"):
			roles = catalog.Shell
		case argument == "script":
			roles += " " + catalog.Shell
		}
		g.tool.Give(argument, perhaps(roles))
		found = true
	}
	return found
}

func (g *guesser) readAddresses(name *phrase) (found bool) {
	method := g.in.choose("method|http_method")
	hasMethod := isHTTPMethod(g.in.first(method))
	browses := slices.ContainsFunc(name.all, words.Browses.Has) && !isChange(g.tool.Does)
	visits := hasMethod || name.holds("http") || browses
	for _, argument := range g.in.named(words.AddressArgument) {
		switch address := strings.ToLower(g.in.first(argument)); {
		case strings.HasPrefix(address, "file:"):
			g.tool.Give(argument, catalog.URL)
			found = found || !isChange(g.tool.Does)
		case !strings.HasPrefix(address, "http") || !visits:
		case !hasMethod && (name.says(words.Browser) || name.holds("navigate")):
			g.tool.Give(argument, catalog.Page)
			found = true
		default:
			g.tool.Give(argument, catalog.URL)
			found = true
		}
	}
	if !found {
		return false
	}
	if hasMethod {
		g.tool.Give(method, catalog.Method)
	} else if isHTTPMethod(name.verb) {
		g.tool.Give(name.verb+"<|>", catalog.Method)
	}
	for _, body := range []string{"body", "data", "json"} {
		g.tool.Give(body, catalog.Data)
	}
	if g.tool.Does == string(effect.Destroy) {
		// The request says so itself, and knows a server on this machine from one elsewhere.
		g.does("")
	}
	return true
}

func isChange(does string) bool {
	return does != "" && does != string(effect.QueryContent) && does != string(effect.UseTool)
}

func (g *guesser) readPaths() {
	role := g.pathRole()
	if g.isElsewhere() && role != catalog.Upload {
		for _, local := range g.in.named(words.PathArgument) {
			if strings.HasPrefix(local, "local") && g.reads() {
				g.tool.Give(local, catalog.Write)
			}
		}
		return
	}
	paths := g.in.named(words.PathArgument)
	if role == "" {
		paths = nil
	}
	if !g.says(words.Files) {
		role = perhaps(role)
	}
	for _, argument := range paths {
		g.tool.Give(argument, role)
	}
	for _, argument := range g.in.named(words.OutputArgument) {
		switch {
		case text.Among(g.verb, "move rename copy"):
			g.tool.Give(argument, catalog.Dest)
		case !words.Uploads.Has(g.verb):
			g.tool.Give(argument, perhaps(catalog.Write))
		}
	}
	if len(paths) == 0 {
		return
	}
	g.tool.Give("content", catalog.Content)
	g.tool.Give("<pattern|query|regex>", catalog.Pattern)
	bringsIn := g.verb == "download" || g.verb == "export" || len(g.in.named(words.AddressArgument)) > 0
	if g.verb != "" && !words.Uploads.Has(g.verb) && !words.Runs.Has(g.verb) && !bringsIn {
		g.has(catalog.LocalFiles)
	}
}

// pathRole is what the verb does to a path, or "" if the path may be no more than a name.
func (g *guesser) pathRole() catalog.Role {
	searches := text.Among(g.verb, "search grep")
	switch {
	case words.Uploads.Has(g.verb):
		return catalog.Upload
	case destroys(g.verb) && !g.is(words.Minor), g.verb == "unlink", g.verb == "remove" && g.is(words.Files):
		return catalog.Delete
	case g.verb == "move" || g.verb == "rename" && g.is(words.Files):
		return catalog.Move
	case g.verb == "copy":
		return catalog.Copy
	case g.verb == "append":
		return catalog.Append
	case words.Writes.Has(g.verb), g.verb == "download", g.verb == "export", g.verb == "create" && g.holds("file"):
		return catalog.Write
	case words.Edits.Has(g.verb), destroys(g.verb):
		return catalog.Edit
	case g.verb == "create" && g.is(words.Files):
		return catalog.Create
	case searches:
		return catalog.Search
	case g.says(words.Listings) || g.says(words.Editor):
		return catalog.List
	case g.reads() || g.verb == "" || g.verb == "open":
		return catalog.Read
	default:
		return ""
	}
}
