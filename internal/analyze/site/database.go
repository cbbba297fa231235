package site

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/catalog"
	"fairlead/internal/catalog/builtin"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// address is where a database is. It never holds a login.
type address struct {
	// host is empty for the client's default, and may end in a port.
	host, name string
	// from is the variable that holds it, if one does.
	from setting
}

// parseAddress reads a URL, a Go DSN or a list of key=value settings. Anything else gives the zero address.
func parseAddress(word string) (a address) {
	scheme, _, isURL := strings.Cut(word, "://")
	switch _, dsn, isDSN := strings.Cut(word, "@tcp("); {
	case isURL && !strings.ContainsAny(scheme, " =;"):
		if !builtin.Systems.DatabaseScheme.Has(strings.ToLower(scheme)) {
			return a
		}
		a.host, a.name, _ = strings.Cut(withoutLogin(word), "/")
	case isDSN:
		a.host, a.name, _ = strings.Cut(dsn, ")/")
		a.name, _, _ = strings.Cut(a.name, "?")
	default:
		for field := range strings.FieldsFuncSeq(word, func(r rune) bool { return r == ' ' || r == ';' }) {
			switch key, given, _ := strings.Cut(field, "="); strings.ToLower(key) {
			case "host", "hostaddr", "server", "source", "service":
				a.host = strings.TrimPrefix(given, "tcp:")
			case "dbname", "database", "catalog":
				a.name = given
			}
		}
	}
	return a
}

func (a *address) isGiven() bool { return a.host != "" || a.name != "" }

func (a *address) hostname() string { return place.HostnameOf(a.host) }

func (a *address) isRemote() bool {
	return a.host != "" && !strings.HasPrefix(a.host, "/") && place.OfHostname(a.hostname(), nil) != effect.Loopback
}

// resource keeps a port only on this machine, where it tells a tunnel from the local server.
func (a *address) resource() string {
	host := cmp.Or(a.host, "localhost")
	if a.isRemote() {
		host = a.hostname()
	}
	return strings.TrimSuffix(host+"/"+a.name, "/")
}

// address weighs a database. One on loopback is a copy, whatever it is called, unless the configuration names it.
func (f *signs) address(a address) {
	f.name("the variable ", a.from.name)
	if a.host != "" && !a.isRemote() {
		raise(&f.Site, effect.Dev, "the host "+a.hostname(), a.hostname())
		for _, name := range [...]string{a.host, a.name} {
			raise(&f.Site, f.survey.configured(name), "the database "+a.resource(), name)
		}
		return
	}
	f.name("the host ", a.hostname())
	f.name("the database ", a.name)
	// A name without a dot is that of a container beside the code.
	if a.from.file != "" && strings.Contains(a.host, ".") {
		f.hint("the file ", path.Base(a.from.file))
		for _, list := range [...]catalog.PatternSet{builtin.Systems.StageVariable, builtin.Systems.SettingsVariable} {
			for _, name := range namesOf(list) {
				stage, _ := settingIn(f.survey.read(a.from.file), name)
				f.variable(&f.hints, name, stage)
			}
		}
	}
}

func isAboutDatabase(e *effect.Effect, part *effect.Part) bool {
	isClient := part.Context.IsDatabase() && (e.Action == effect.Query || e.Action == effect.Unknown)
	return isClient || e.Resource().Type == effect.DatabaseResource
}

// database names the database of an effect, and weighs it.
func (f *signs) database(e *effect.Effect, part *effect.Part) {
	if e.Action == effect.Query {
		e.TargetType, e.Private = effect.DatabaseResource, true
	}
	var found address
	switch {
	case e.Target != "" && e.Action != effect.Unknown, part.Program == "":
		f.target(e)
		return
	case part.Grammar == "sqlite":
		e.Target = cmp.Or(e.Target, f.survey.firstRead(e.Part))
		return
	case slices.Contains(part.Args, "--local"):
		raise(&f.Site, effect.Dev, "the argument --local", "--local")
		return
	case part.Context.IsDatabase():
		found = f.survey.variablesOf(e.Part).ofClient()
		f.address(found)
		// A wrapper may supply the address: `doppler run --config prd -- psql`.
		if found.host == "" && part.Parent >= 0 {
			f.wrappers(part)
		}
	default:
		found = f.project(e.Part, "")
		if found.host == "" || found.isRemote() {
			f.service(e, part)
			f.settings(part)
		}
	}
	if found.isGiven() && e.Action != effect.Unknown {
		e.Target = found.resource()
	}
}

func (s *Survey) firstRead(part int) string {
	at := slices.IndexFunc(s.Effects, func(e effect.Effect) bool { return e.Part == part && e.Action == effect.Read })
	if at < 0 || s.Effects[at].Redirect {
		return ""
	}
	return s.Effects[at].Target
}

// wrappers reads the flags with which the programs around a part pick a set of variables for it.
func (f *signs) wrappers(part *effect.Part) {
	for _, step := range f.survey.Chain(part.Parent) {
		if slices.Contains(step.Subcommand, "run") || slices.Contains(step.Subcommand, "exec") {
			f.name("the argument ", step.FlagValue("-c", "--config", "-e", "--env", "--environment"))
		}
	}
}

// settings reads the variables with which a framework picks its database, inherited ones included.
func (f *signs) settings(part *effect.Part) {
	for _, name := range namesOf(builtin.Systems.SettingsVariable) {
		f.variable(&f.Site, name, f.survey.getenv(part, name))
	}
}

// inWords finds an address among a part's arguments, or in a variable that one of them is made from.
func (v *variables) inWords() (found address) {
	for at, word := range v.part.Args {
		if found = addressIn(word, v.part.InlineCode && !v.part.Context.IsDatabase()); found.isGiven() {
			return found
		}
		if at >= len(v.part.Written) || value(word) != effect.Hole {
			continue
		}
		from := v.get(reference(v.part.Written[at]))
		if found = parseAddress(from.value); found.isGiven() || namesAddress(from.name) {
			found.host, found.from = cmp.Or(found.host, effect.Hole), from
			return found
		}
	}
	return address{}
}

// addressIn finds the address that an argument is or assigns. In code it may stand in any string.
func addressIn(word string, isCode bool) address {
	if name, given, _ := strings.Cut(word, "="); builtin.Systems.AddressVariable.Has(name) {
		word = given
	}
	isSettings := strings.HasPrefix(word, "host=") || strings.HasPrefix(word, "dbname=")
	if isSettings || !strings.ContainsAny(word, " \"'") {
		return parseAddress(value(word))
	}
	if !isCode {
		return address{}
	}
	for piece := range strings.FieldsFuncSeq(word, func(r rune) bool { return strings.ContainsRune("\"'`", r) }) {
		if found := parseAddress(piece); found.isGiven() && isAddress(piece) && !strings.Contains(piece, " ") {
			return found
		}
	}
	return address{}
}

func namesAddress(variable string) bool {
	words := catalog.SplitName(variable)
	return len(words) > 0 && text.Among(words[len(words)-1], "url uri dsn db database conn connection string")
}

// flag is the value of a flag, from the variable that it is made from if need be.
func (v *variables) flag(names ...string) setting {
	for _, flag := range slices.Backward(v.part.Flags) {
		switch {
		case !slices.Contains(names, flag.Name):
		case flag.Value == effect.Hole && flag.At < len(v.part.Written):
			from := v.get(reference(v.part.Written[flag.At]))
			from.value = cmp.Or(from.value, effect.Hole)
			return from
		default:
			return setting{value: flag.Value}
		}
	}
	return setting{}
}

// ofClient is the database that a client such as psql connects to.
func (v *variables) ofClient() address {
	if found := v.inWords(); found.isGiven() {
		return found
	}
	host := v.flag("-h", "--host", "--hostname", "--server", "--bootstrap-server")
	port, name := v.flag("--port", "-P").value, v.flag("--dbname", "--database", "--db").value
	first := append(operands(v.part), "")[0]
	switch v.part.Context {
	case effect.PostgresServer:
		host, port = cmp.Or(host, v.given("PGHOST"), v.given("PGSERVICE")), cmp.Or(port, v.flag("-p").value)
		if v.part.Program == "pg_restore" {
			first = ""
		}
		name = cmp.Or(name, v.flag("-d").value, first, v.get("PGDATABASE").value)
	case effect.MySQLServer:
		host, name = cmp.Or(host, v.given("MYSQL_HOST")), cmp.Or(name, v.flag("-D").value, first)
	default:
		host, name = cmp.Or(host, v.flag("-S")), cmp.Or(name, v.flag("-d").value)
		if text.Among(v.part.Program, "mongo mongosh") && path.Ext(first) != ".js" {
			name = cmp.Or(name, first)
		}
	}
	if host.value != "" && port != "" && strings.Trim(port, "0123456789") == "" {
		host.value += ":" + port
	}
	if strings.ContainsAny(name, "=@ ") {
		name = effect.Hole
	}
	return address{host: withoutLogin(host.value), name: name, from: host}
}

// given is the zero setting for a variable that has no value.
func (v *variables) given(name string) setting {
	if found := v.get(name); found.value != "" || found.name != name {
		found.value = cmp.Or(found.value, effect.Hole)
		return found
	}
	return setting{}
}

// project weighs every database that the project's code is pointed at, and returns the gravest.
func (f *signs) project(index int, stage string) (gravest address) {
	v := f.survey.variablesOf(index)
	for _, name := range [...]string{"NODE_ENV", "APP_ENV", "RAILS_ENV"} {
		if given, _ := assigned(v.part, name); given != "" && !strings.Contains(given, "/") {
			stage = given
		}
	}
	all := []address{v.withUsualFiles(stage).inWords()}
	if !all[0].isGiven() {
		all = v.ofProject()
	}
	for _, a := range all {
		one := f.survey.signs()
		one.address(a)
		if site := one.result(); site.Environment.Above(f.Environment) || !gravest.isGiven() {
			if gravest = a; site.Environment != effect.UnknownEnvironment {
				f.Site = *site
			}
		}
	}
	return gravest
}

func (v *variables) ofProject() (all []address) {
	known := &builtin.Systems
	for _, name := range namesOf(known.AddressVariable) {
		from := v.given(name)
		if from.value == "" {
			continue
		}
		a := parseAddress(from.value)
		if strings.HasPrefix(from.value, "https://") {
			a.host = place.HostnameOf(from.value)
		} else if from.value == effect.Hole {
			a.host = effect.Hole
		}
		if a.from = from; a.isGiven() {
			all = append(all, a)
		}
	}
	var name string
	for _, variable := range namesOf(known.NameVariable) {
		name = cmp.Or(name, v.get(variable).value)
	}
	for _, variable := range namesOf(known.HostVariable) {
		if from := v.given(variable); from.value != "" {
			all = append(all, address{host: withoutLogin(from.value), name: name, from: from})
		}
	}
	return append(all, v.underOtherNames(len(all) == 0)...)
}

// underOtherNames finds addresses in variables of the project's own naming. A file may keep a spare one, so files
// count only if no usual name is set, and not with a name such as PROD_DB, which says that it is one of several.
func (v *variables) underOtherNames(inFiles bool) (all []address) {
	add := func(name string) {
		from := v.get(name)
		if a := parseAddress(from.value); a.isGiven() {
			a.from = from
			all = append(all, a)
		}
	}
	for _, assignment := range v.part.Env {
		if name, given, _ := strings.Cut(assignment, "="); isAddress(given) {
			add(name)
		}
	}
	if !inFiles {
		return all
	}
	for _, file := range slices.Concat(v.loaded, v.usual) {
		for line := range strings.Lines(v.read(file)) {
			name, given, _ := cutAssignment(line)
			if isAddress(given) && !strings.HasPrefix(name, "#") && v.environmentOf(name) == effect.UnknownEnvironment {
				add(name)
			}
		}
	}
	return all
}

// addDatabaseUse records that a part runs the project's code against a production database, if it does.
func (s *Survey) addDatabaseUse(index int) {
	isRecorded := func(e effect.Effect) bool { return e.Action == effect.RunOnDatabase && e.Part == index }
	part, found, stage := &s.Parts[index], s.signs(), ""
	if runsTests(part) {
		stage = "test"
	}
	database := found.project(index, stage)
	if !database.isGiven() || database.isRemote() {
		found.settings(part)
		found.wrappers(part)
	}
	site := found.result()
	if site.Environment != effect.Prod || slices.ContainsFunc(s.Effects, isRecorded) {
		return
	}
	e := effect.Effect{Action: effect.RunOnDatabase, Part: index, Site: site, Private: true, Target: site.Names[0]}
	e.Note = "runs the project's code against a production database"
	if name := database.resource(); database.isGiven() && effect.Known(name) {
		e.Target, e.Note = name, "runs the project's code against the production database "+name
	}
	if file := database.from.file; file != "" {
		e.Note += ", from " + path.Base(file)
	}
	s.Effects = append(s.Effects, e)
}
