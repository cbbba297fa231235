package task

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"fairlead/internal/effect"
)

// justfile is one module of just, with all that it imports.
type justfile struct {
	*resolver
	source
	paths     []string
	recipes   map[string]*recipe
	initial   string
	aliases   map[string]string
	modules   map[string]string
	settings  map[string][]token
	variables map[string][]token
	exports   []string
	values    map[string]string
	ran       map[invocation]bool
	current   string
}

type recipe struct {
	name         string
	attributes   map[string][]token
	parameters   []parameter
	dependencies []token
	body         []string
	// variant is another definition of the same name, for another system.
	variant *recipe
}

type invocation struct {
	recipe *recipe
	args   string
}

type parameter struct {
	name             string
	fallback         []token
	variadic, export bool
}

func (r *resolver) just() {
	words := withoutSeparator(r.Words)
	overrides := map[string]string{}
	for len(words) > 0 {
		name, value, ok := strings.Cut(words[0], "=")
		if !ok {
			break
		}
		overrides[name], words = value, words[1:]
	}
	if len(words) > 0 && strings.Contains(words[0], "/") {
		dir, name := path.Split(words[0])
		r.Dir, words = absolute(r.Dir, dir), append(strings.Fields(name), words[1:]...)
	}
	r.File = cmp.Or(r.File, r.Env["JUST_JUSTFILE"])
	file, found := r.locate("justfile", "Justfile", anyCase("justfile"), anyCase(".justfile"))
	if !found {
		if len(words) > 0 {
			r.missing(words[0])
		}
		return
	}
	j := r.loadJustfile(file, overrides)
	for words = j.invoke(words); len(words) > 0; {
		words = j.invoke(words)
	}
}

func (r *resolver) loadJustfile(file source, overrides map[string]string) *justfile {
	j := &justfile{
		resolver: r, source: file, values: overrides, current: "variables", ran: map[invocation]bool{},
		recipes: map[string]*recipe{}, aliases: map[string]string{}, modules: map[string]string{},
		settings: map[string][]token{}, variables: map[string][]token{},
	}
	j.parse(file)
	if shell, ok := j.settings["shell"]; ok {
		j.requireShell(literals(shell))
	}
	// Every variable is evaluated before any recipe runs, so its backticks run too.
	for _, name := range slices.Sorted(maps.Keys(j.variables)) {
		j.variable(name)
	}
	return j
}

// invoke runs the recipe that the words start with, and returns those that it did not take.
func (j *justfile) invoke(words []string) []string {
	if !j.enter() {
		return nil
	}
	defer j.leave()
	if len(words) == 0 {
		if words = strings.Fields(j.initial); len(words) == 0 {
			return nil
		}
	}
	name, args := cmp.Or(j.aliases[words[0]], words[0]), words[1:]
	if module, inner, ok := strings.Cut(name, "::"); ok {
		name, args = module, append(strings.Fields(inner), args...)
	}
	if dir, ok := j.modules[name]; ok {
		names := []string{dir + ".just", "mod.just", anyCase("justfile"), anyCase(".justfile")}
		if strings.HasSuffix(strings.ToLower(dir), "justfile") || path.Ext(dir) == ".just" {
			names = []string{dir}
		}
		file, found := j.first(dir, names...)
		if !found || file.path == j.path {
			j.unclear("uses a module of just that is not found")
			return nil
		}
		return j.loadJustfile(file, map[string]string{}).invoke(args)
	}
	found := j.recipes[name]
	if found == nil {
		if j.isSet("fallback") {
			j.unclear("falls back on a justfile further up")
		}
		j.missing(name)
		return nil
	}
	taken := min(len(args), len(found.parameters))
	if taken > 0 && found.parameters[len(found.parameters)-1].variadic {
		taken = len(args)
	}
	for ; found != nil; found = found.variant {
		j.run(found, args[:taken])
	}
	return args[taken:]
}

func (j *justfile) isSet(setting string) bool {
	value, ok := j.settings[setting]
	return ok && (len(value) == 0 || value[0].text == "true")
}

func (j *justfile) run(r *recipe, args []string) {
	key := invocation{r, quoteAll(args)}
	if j.ran[key] || j.DryRun {
		return
	}
	j.ran[key], j.current = true, r.name
	step := Step{Task: r.name, Files: j.paths, Dir: j.directory(r)}
	locals := j.bind(r, args, &step)
	for rest := r.dependencies; len(rest) > 0; {
		rest = j.dependency(rest, locals)
	}
	j.current = r.name
	body := j.interpolate(strings.Join(r.body, "\n"), locals)
	interpreter, isScript := r.attributes["script"]
	if isScript && len(interpreter) == 0 {
		interpreter = j.settings["script-interpreter"]
	}
	if isScript || strings.HasPrefix(body, "#!") {
		command := literals(interpreter)
		if !isScript {
			command = shebang(body)
		}
		step.Shell = script(command, body)
		j.add(step)
		return
	}
	for _, line := range logicalLines(body) {
		step.Shell = strings.TrimLeft(line, "@- \t")
		j.add(step)
	}
}

// bind gives the parameters their values, and the step its variables and arguments.
func (j *justfile) bind(r *recipe, args []string, step *Step) map[string]string {
	exportAll := j.isSet("export")
	for _, name := range slices.Sorted(maps.Keys(j.variables)) {
		if exportAll || slices.Contains(j.exports, name) {
			step.Env = append(step.Env, name+"="+j.variable(name))
		}
	}
	for pair := range slices.Chunk(literals(r.attributes["env"]), 2) {
		step.Env = append(step.Env, strings.Join(pair, "="))
	}
	if _, ok := r.attributes["arg"]; ok && len(args) > 0 {
		j.unclear("passes options to a recipe")
	}
	locals, positional := map[string]string{}, slices.Clone(args)
	for i, p := range r.parameters {
		switch {
		case i < len(args) && p.variadic:
			locals[p.name] = strings.Join(args[i:], " ")
		case i < len(args):
			locals[p.name] = args[i]
		case p.fallback != nil:
			locals[p.name] = j.evaluate(p.fallback, locals)
			positional = append(positional, locals[p.name])
		default:
			locals[p.name] = ""
		}
		if exportAll || p.export {
			step.Env = append(step.Env, p.name+"="+locals[p.name])
		}
	}
	if _, ok := r.attributes["positional-arguments"]; ok || j.isSet("positional-arguments") {
		step.Args = positional
	}
	return locals
}

// dependency runs the first of a recipe's dependencies, and returns the others.
func (j *justfile) dependency(tokens []token, locals map[string]string) []token {
	e := &expression{justfile: j, tokens: tokens, locals: locals}
	if e.accept("&&") {
		return e.tokens
	}
	bracketed := e.accept("(")
	words := []string{e.next().text}
	for bracketed && len(e.tokens) > 0 && !e.accept(")") {
		words = append(words, e.value())
	}
	j.invoke(words)
	return e.tokens
}

func (j *justfile) directory(r *recipe) string {
	if _, stays := r.attributes["no-cd"]; stays || j.isSet("no-cd") {
		return j.Dir
	}
	dir := j.dir()
	for _, named := range [...][]token{j.settings["working-directory"], r.attributes["working-directory"]} {
		if len(named) == 1 && named[0].kind == textToken {
			dir = absolute(dir, named[0].text)
		} else if len(named) > 0 {
			return effect.Hole
		}
	}
	return dir
}

func (j *justfile) interpolate(body string, locals map[string]string) string {
	var out strings.Builder
	for out.Len() <= maxText {
		before, rest, found := strings.Cut(body, "{{")
		if !found {
			break
		}
		out.WriteString(before)
		if escaped, ok := strings.CutPrefix(rest, "{{"); ok {
			out.WriteString("{{")
			body = escaped
			continue
		}
		var tokens []token
		tokens, body = scanJust(rest, "}}")
		out.WriteString(j.evaluate(tokens, locals))
	}
	return j.bounded(out.String() + body)
}

func (j *justfile) parse(file source) {
	if slices.Contains(j.paths, file.path) || !j.enter() {
		return
	}
	defer j.leave()
	j.paths = append(j.paths, file.path)
	attributes := map[string][]token{}
	for rest := file.text; rest != ""; {
		var line []token
		if line, rest = scanJust(rest, "\n"); len(line) == 0 {
			continue
		}
		if line[0].is("[") {
			parseAttributes(line[1:], attributes)
			continue
		}
		if !j.statement(line, file.dir()) {
			r := j.parseHeader(line)
			r.attributes = attributes
			r.body, rest = indentedBlock(rest)
			j.addRecipe(r, file.path != j.path)
		}
		attributes = map[string][]token{}
	}
}

func parseAttributes(tokens []token, attributes map[string][]token) {
	name, inArguments := "", false
	for _, t := range tokens {
		switch {
		case t.is("(") || t.is(")"):
			inArguments = t.is("(")
		case t.kind == nameToken && !inArguments:
			name = t.text
			attributes[name] = slices.Clip(attributes[name])
		case t.kind != symbolToken:
			attributes[name] = append(attributes[name], t)
		}
	}
}

// statement handles a line that is not the header of a recipe, and reports whether this is one.
func (j *justfile) statement(line []token, dir string) bool {
	keyword, assigns := line[0].text, slices.IndexFunc(line, func(t token) bool { return t.is(":=") })
	if len(line) < 2 || assigns < 0 && slices.ContainsFunc(line, func(t token) bool { return t.is(":") }) {
		return false
	}
	optional, last := line[1].is("?"), line[len(line)-1]
	switch {
	case assigns == 1:
		j.variables[keyword] = line[2:]
	case keyword == "set":
		j.settings[line[1].text] = line[min(3, len(line)):]
	case keyword == "alias":
		j.aliases[line[1].text] = last.text
	case assigns == 2:
		j.variables[line[1].text] = line[3:]
		if keyword == "export" {
			j.exports = append(j.exports, line[1].text)
		}
	case keyword == "import":
		if file, ok := j.first(dir, j.inHome(dir, last.text)); ok {
			j.parse(file)
		} else if !optional {
			j.unclear("imports a justfile that is not there")
		}
	case keyword == "mod" && last.kind == textToken:
		j.modules[line[len(line)-2].text] = j.inHome(dir, last.text)
	case keyword == "mod":
		j.modules[last.text] = absolute(dir, last.text)
	default:
		return keyword == "unexport"
	}
	return true
}

func (j *justfile) parseHeader(line []token) *recipe {
	e := &expression{justfile: j, tokens: line}
	e.accept("@")
	r := &recipe{name: e.next().text}
	for !e.accept(":") {
		if len(e.tokens) == 0 {
			j.unclear("has a justfile line that is not understood")
			break
		}
		p := parameter{variadic: e.accept("*") || e.accept("+"), export: e.accept("$")}
		if p.name = e.next().text; e.accept("=") {
			p.fallback = e.skipTerm()
		}
		r.parameters = append(r.parameters, p)
	}
	r.dependencies = e.tokens
	return r
}

func (j *justfile) addRecipe(r *recipe, imported bool) {
	has := func(name string) bool {
		_, ok := r.attributes[name]
		return ok
	}
	if has("windows") && !has("unix") && !has("linux") && !has("macos") && strings.HasPrefix(j.Dir, "/") {
		return
	}
	if has("default") || j.initial == "" && !imported {
		j.initial = r.name
	}
	r.variant, j.recipes[r.name] = j.recipes[r.name], r
}

// indentedBlock returns the indented lines that text starts with, without their indentation.
func indentedBlock(text string) (block []string, rest string) {
	indent := ""
	for rest = text; rest != ""; {
		line, after, _ := strings.Cut(rest, "\n")
		if content := strings.TrimLeft(line, " \t"); content != "" {
			if content == line && (len(block) == 0 || !strings.HasSuffix(block[len(block)-1], `\`)) {
				break
			}
			indent = cmp.Or(indent, line[:len(line)-len(content)])
			block = append(block, strings.TrimPrefix(line, indent))
		}
		rest = after
	}
	return block, rest
}
