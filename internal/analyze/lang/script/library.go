package script

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

//go:embed libraries.yaml
var librariesFile string

// library is an entry of libraries.yaml, which says what each list means.
type library struct {
	Modules, Computes, Evaluates, Reads, Writes  string
	Opens, Connects, Statements, Queries, Stores string
}

// libraries are parsed when code first imports something that is not standard, which few calls do.
var libraries struct {
	once       sync.Once
	byLanguage map[string]map[string]*library
}

func findLibrary(language, top string) *library {
	libraries.once.Do(func() {
		if err := yaml.Unmarshal([]byte(librariesFile), &libraries.byLanguage); err != nil {
			panic(err)
		}
	})
	for names, found := range libraries.byLanguage[language] {
		if text.Among(top, names) {
			return found
		}
	}
	return nil
}

// acts reports whether a name reaches outside the script, or could.
func (l *library) acts(name string) bool {
	return slices.ContainsFunc([]string{l.Evaluates, l.Reads, l.Writes, l.Queries, l.Stores}, func(list string) bool {
		return text.Among(name, list)
	})
}

// ImportLibrary reports whether a module is a known library for data. Its methods are understood from then on.
func (t *Tracer) ImportLibrary(module string) bool {
	names := strings.Split(module, ".")
	found := findLibrary(t.language.Name, names[0])
	isOther := func(name string) bool { return !text.Among(name, found.Modules) }
	if found == nil || slices.ContainsFunc(names[1:], isOther) {
		return false
	}
	if t.libraries[names[0]] == nil {
		t.libraries[names[0]], t.changed = found, true
	}
	return true
}

// libraryOf finds the imported library that a full name belongs to, and the last piece of the name.
func (t *Tracer) libraryOf(full string) (found *library, name string) {
	names := strings.Split(full, ".")
	found, name = t.libraries[names[0]], names[len(names)-1]
	isOther := func(module string) bool { return !text.Among(module, found.Modules) }
	if found == nil || len(names) > 2 && slices.ContainsFunc(names[1:len(names)-1], isOther) {
		return nil, name
	}
	return found, name
}

// Computes reports whether a member of a library, by its full name, touches nothing outside the script.
func (t *Tracer) Computes(full string) bool {
	found, name := t.libraryOf(full)
	return found != nil && text.Among(name, found.Computes) && !found.acts(name)
}

// anyLibrary reports whether something holds of a library that the script imports.
func (t *Tracer) anyLibrary(holds func(*library) bool) bool {
	for _, imported := range t.libraries {
		if holds(imported) {
			return true
		}
	}
	return false
}

// MayAct reports whether an attribute could be a library's method that acts, and so must not be passed around.
func (t *Tracer) MayAct(name string) bool {
	looksLikeOutput := strings.HasPrefix(name, "to_") || strings.HasPrefix(name, "write_") ||
		strings.HasPrefix(name, "sink_") || strings.HasPrefix(name, "save") || name == "dump"
	return t.anyLibrary(func(l *library) bool { return l.acts(name) || looksLikeOutput })
}

// HasLibraries reports whether the script imports any library for data.
func (t *Tracer) HasLibraries() bool { return len(t.libraries) > 0 }

// LibraryFunction reads a call of a function of a library for data.
func (c *Call) LibraryFunction() (result Set, known bool) {
	found, name := c.libraryOf(c.Name)
	switch {
	case found == nil:
		return nil, false
	case text.Among(name, found.Statements):
		return c.Texts(c.Arg(0, "text")), true
	case text.Among(name, found.Opens):
		if c.Database(c.Arg(0)); len(c.Arg(1).Option("nativeBinding")) > 0 {
			c.Unknown("loads a library of its own choosing")
		}
	case text.Among(name, found.Connects):
		c.connect()
	default:
		return c.libraryCall(name, func(holds func(*library) bool) bool { return holds(found) })
	}
	return c.Plain(0), true
}

// LibraryMethod reads a call of a method that an object of any imported library may have.
func (c *Call) LibraryMethod() (result Set, known bool) {
	if result, known = c.libraryCall(c.Name, c.anyLibrary); known {
		c.Use(Set{c.Self})
	}
	return result, known
}

func (c *Call) libraryCall(name string, some func(func(*library) bool) bool) (result Set, known bool) {
	in := func(list func(*library) string) bool {
		return some(func(l *library) bool { return text.Among(name, list(l)) })
	}
	queries := in(func(l *library) string { return l.Queries })
	evaluates := in(func(l *library) string { return l.Evaluates })
	switch {
	case in(func(l *library) string { return l.Reads }):
		return c.readData(), true
	case in(func(l *library) string { return l.Writes }):
		c.writeData()
	case in(func(l *library) string { return l.Stores }):
		c.storeRows()
	case queries && len(c.arguments) > 0:
		c.runStatement()
	case evaluates:
		c.vetExpressions()
	case !in(func(l *library) string { return l.Computes }):
		return nil, false
	}
	return c.Plain(0), true
}

// dataFile takes the argument that names a file, less the standard streams.
func (c *Call) dataFile() (files Set, given bool) {
	files = c.Arg(0, "path", "path_or_buf", "path_or_buffer", "filepath_or_buffer", "buf", "io", "source", "file",
		"filename", "fname", "fp", "excel_writer", "workbook")
	return slices.DeleteFunc(slices.Clone(files), func(v Value) bool {
		return v.Kind == Harmless && strings.HasPrefix(v.Text, "sys.std")
	}), len(files) > 0
}

func (c *Call) readData() Set {
	files, given := c.dataFile()
	if !given || c.Keyword("allow_pickle").MayHold() || len(c.Keyword("mmap_mode")) > 0 || c.Count() > 1 {
		c.Unknown("calls " + c.Name + " with an argument that is not known")
	}
	origin := Origin(0)
	for _, file := range files {
		if strings.Contains(file.Text, "://") {
			c.Request(Set{file}, nil, false)
			origin = Fetched
			continue
		}
		// Several libraries expand wildcards themselves.
		file.Glob = file.Glob || strings.Contains(file.Text, "*")
		c.File(effect.Read, Set{file})
	}
	return c.Plain(origin)
}

func (c *Call) writeData() {
	files, _ := c.dataFile()
	action := effect.Write
	if c.Keyword("mode").Is("a") {
		action = effect.Append
	}
	for _, file := range files {
		switch {
		case isOpenFile(file):
			c.Use(Set{file})
		case strings.Contains(file.Text, "://"):
			c.Add(lang.Step{Action: effect.Remote, Note: "writes data to " + effect.Show(spell(file.Text))})
		case !file.HasText():
			// It may be a buffer as well as a path.
			c.Use(Set{file})
			c.Unknown("writes a file whose path cannot be worked out")
		default:
			c.File(action, Set{file})
		}
	}
}

func (c *Call) storeRows() {
	if c.usesMemory && !c.usesStore && !c.usesServer {
		return
	}
	existing := c.Arg(3, "if_exists", "if_table_exists")
	if len(existing) == 0 || existing.Is("append") || existing.Is("fail") {
		c.Add(lang.Step{Action: effect.DataChange, Note: "adds rows to a table"})
	} else {
		c.Add(lang.Step{Action: effect.DataLoss, Note: "replaces a table with all its rows"})
	}
}

func (c *Call) runStatement() {
	var statements Set
	for _, given := range c.Arg(0, "sql", "query", "statement") {
		if given.IsDict() {
			statements = slices.Concat(statements, Set{given}.Option("text"), Set{given}.Option("sql"))
		} else {
			statements = statements.With(given)
		}
	}
	isSpelledOut := func(v Value) bool { return v.HasText() && v.Text != effect.Hole }
	if len(statements) == 0 || slices.ContainsFunc(statements, func(v Value) bool { return !isSpelledOut(v) }) {
		c.Use(statements)
		c.Unknown("runs a statement that is not known")
	}
	if statements = slices.DeleteFunc(statements, func(v Value) bool { return !isSpelledOut(v) }); len(statements) > 0 {
		c.Query(statements)
	}
}

// vetExpressions objects to text that could name a method that acts, or reach the script's own variables.
func (c *Call) vetExpressions() {
	if c.spread {
		c.Unknown("calls " + c.Name + " with an argument that is not known")
	}
	for i, a := range c.arguments {
		c.arguments[i].taken = true
		c.Look(a.values)
		c.vetExpression(a.values, 0)
	}
}

func (c *Call) vetExpression(values Set, depth int) {
	const deepest = 3
	for _, v := range values {
		words := strings.FieldsFunc(v.Text, func(r rune) bool { return strings.ContainsRune(" .()[],", r) })
		isPlain := effect.Known(v.Text) && !strings.ContainsAny(v.Text, "@:") && !strings.Contains(v.Text, "__") &&
			!slices.ContainsFunc(words, c.MayAct)
		switch {
		case v.Kind == Container && depth < deepest:
			c.vetExpression(v.Values(), depth+1)
		case v.Kind == Data || v.Kind == Container || v.Kind == Text && !isPlain:
			c.Unknown("hands " + c.Name + " an expression that is not followed")
		}
	}
}

// connect understands a database in a file or on this machine. The statements are read wherever it is.
func (c *Call) connect() {
	addresses := c.Arg(0, "url", "dsn", "conninfo", "host")
	var others Set
	for _, given := range addresses {
		if given.IsDict() {
			others = slices.Concat(others, Set{given}.Option("connectionString"), Set{given}.Option("host"))
		}
	}
	isDict := func(v Value) bool { return v.IsDict() }
	addresses = slices.Concat(slices.DeleteFunc(slices.Clone(addresses), isDict), others, c.Keyword("host"))
	isElsewhere := len(addresses) == 0 || slices.ContainsFunc(c.Keywords(), func(keyword string) bool {
		return text.Among(keyword, "hostaddr service connect_args creator init_command plugins")
	})
	for _, address := range c.Texts(addresses) {
		if scheme, file, _ := strings.Cut(address.Text, "://"); strings.HasPrefix(scheme, "sqlite") {
			address.Text = strings.TrimPrefix(file, "/")
			if address.Text == "" {
				address.Text = ":memory:"
			}
			c.Database(Set{address})
			continue
		}
		c.mark(&c.usesServer)
		isElsewhere = isElsewhere || !isLoopback(address.Text)
	}
	if isElsewhere {
		c.mark(&c.usesServer)
		c.Unknown("connects to a database that may be on another machine")
	}
}

// isLoopback reads a host, a URL with no options, or settings such as "host=localhost dbname=shop".
func isLoopback(address string) bool {
	host := address
	if _, rest, isURL := strings.Cut(address, "://"); isURL {
		authority, _, _ := strings.Cut(rest, "/")
		host, _, _ = strings.Cut(authority[strings.LastIndexByte(authority, '@')+1:], ":")
	} else if _, rest, isSettings := strings.Cut(address, "host="); isSettings && strings.Count(address, "host") == 2 {
		host, _, _ = strings.Cut(rest, " ")
	}
	return effect.Known(address) && !strings.ContainsAny(address, "?,") && text.Among(host, "localhost 127.0.0.1")
}
