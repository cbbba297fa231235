package script

import (
	"cmp"
	"slices"
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

const maxSteps = 512

// Add records a step.
func (t *Tracer) Add(step lang.Step) {
	t.work++
	if step.Action == effect.UnknownCode || step.Action == effect.Reveal || step.Action == effect.Check {
		same := func(s lang.Step) bool {
			return s.Action == step.Action && s.Target == step.Target && s.Note == step.Note
		}
		if slices.ContainsFunc(t.steps, same) {
			return
		}
	} else if t.function != nil {
		t.stepInFunction = true
	}
	if len(t.steps) < maxSteps {
		t.steps = append(t.steps, step)
	}
}

// Unknown records something that is not recognised.
func (t *Tracer) Unknown(note string) { t.Add(lang.Unknown(note)) }

// finish checks what only the whole of a script can tell.
func (t *Tracer) finish() {
	moves := slices.ContainsFunc(t.steps, func(s lang.Step) bool { return s.Chdir != "" })
	if moves && (t.stepInFunction || t.usesWorkDir) {
		t.Unknown("changes directory in a way that cannot be followed")
	}
	if t.setsVariable && slices.ContainsFunc(t.steps, func(s lang.Step) bool { return s.Shell != "" || s.Argv != nil }) {
		t.Unknown("changes the environment of the commands that it runs")
	}
}

// targets is the texts of values, or a hole if nothing is known of them.
func (t *Tracer) targets(values Set) Set {
	if len(values) == 0 {
		return One(Text, effect.Hole)
	}
	return t.Texts(values)
}

func target(v Value) string {
	if v.Text == "" {
		return "."
	}
	return spell(v.Text)
}

// File records an action on each path.
func (t *Tracer) File(action effect.Action, paths Set) { t.Tree(action, paths, false) }

// Tree is File for an action that may take in all that is below the paths.
func (t *Tracer) Tree(action effect.Action, paths Set, recursive bool) {
	// A name often holds a path and then the open file, which Python never takes for a path.
	if !t.language.Fields && len(paths) > 0 {
		if paths = slices.DeleteFunc(slices.Clone(paths), isOpenFile); len(paths) == 0 {
			return
		}
	}
	for _, path := range t.targets(paths) {
		if isStream(path) {
			continue
		}
		step := lang.Step{Action: action, Target: target(path), Glob: path.Glob, Recursive: recursive}
		if action == effect.Read {
			t.readsEmptied(step.Target)
			t.doubtSource(path)
		}
		t.Add(step)
	}
}

const openFile = "an open file"

func isOpenFile(v Value) bool { return v.Kind == Writer || v.Kind == Harmless && v.Text == openFile }

// doubtSource objects to reading a path that the code works out for itself, which could be a secret's.
func (t *Tracer) doubtSource(path Value) {
	if strings.Contains(spell(path.Text), effect.Hole) && path.Origin&fromShell == 0 {
		t.Unknown("reads a file whose path cannot be worked out")
	}
}

func isStream(path Value) bool {
	return path.Kind == Numeral && text.Among(path.Text, "0 1 2") || text.Among(path.Text, "/dev/stdin /dev/stdout /dev/stderr")
}

// Transfer records a move, or a copy if the action is [effect.Read].
func (t *Tracer) Transfer(action effect.Action, from, to Set, recursive bool) {
	for _, source := range t.targets(from) {
		if action == effect.Read {
			t.doubtSource(source)
		}
		for _, destination := range t.targets(to) {
			if destination.Glob {
				destination = anyName(destination)
			}
			t.Add(lang.Step{Action: action, Target: target(source), Glob: source.Glob, To: target(destination), Recursive: recursive, Onto: action == effect.Read})
		}
	}
}

// anyName turns the wildcard of a file's name into a hole, for a path that need not exist yet.
func anyName(path Value) Value {
	if slash := strings.LastIndexByte(path.Text, '/'); strings.Contains(path.Text[:slash+1], "*") || strings.ContainsAny(path.Text, "?[") {
		return path.blurred()
	}
	path.Text = strings.ReplaceAll(path.Text, "*", effect.NameHole)
	return path
}

// Overwrite records that files get this content, which may be none.
func (t *Tracer) Overwrite(paths, content Set) {
	t.Look(content)
	if content.Is("") {
		t.File(effect.Empty, paths)
	} else {
		t.File(effect.Write, paths)
	}
}

// Open records the opening of files in a mode such as "r", "w+" or "ab", and is the open file.
func (t *Tracer) Open(paths, modes Set) (files Set) {
	if len(modes) == 0 {
		modes = One(Text, "r")
	}
	for _, mode := range t.Texts(modes) {
		file := Value{Kind: Harmless, Text: openFile}
		switch {
		case !effect.Known(mode.Text) || mode.Kind != Text:
			t.File(effect.Read, paths)
			t.File(effect.Empty, paths)
		case strings.Contains(mode.Text, "x"):
			t.File(effect.Create, paths)
		case strings.Contains(mode.Text, "w"):
			file = t.openWriter(paths)
		case strings.Contains(mode.Text, "+"):
			t.File(effect.Read, paths)
			t.File(effect.Edit, paths)
		case strings.Contains(mode.Text, "a"):
			t.File(effect.Append, paths)
		default:
			t.File(effect.Read, paths)
		}
		files = files.With(file)
	}
	return files
}

func (t *Tracer) openWriter(paths Set) Value {
	action, first := effect.Empty, len(t.steps)
	if t.written[t.current] {
		action = effect.Write
	}
	t.File(action, paths)
	for i := first; i < len(t.steps); i++ {
		t.unwritten[t.current] = append(t.unwritten[t.current], i)
	}
	return Value{Kind: Writer, node: t.current}
}

// Wrote notes that something is written to a [Writer].
func (t *Tracer) Wrote(file Value) {
	t.changed = t.changed || !t.written[file.node]
	t.written[file.node] = true
	delete(t.unwritten, file.node)
}

// readsEmptied catches open(p, "w").write(open(p).read()), which empties the file before it reads it.
func (t *Tracer) readsEmptied(path string) {
	for _, indexes := range t.unwritten {
		if len(indexes) == 1 && t.steps[indexes[0]].Target == path {
			t.steps[indexes[0]].Action = effect.Empty
		}
	}
}

// Chdir records a change of directory, which is followed only if it is certain to happen once.
func (t *Tracer) Chdir(dirs Set) {
	dirs = t.targets(dirs)
	if len(dirs) > 1 || dirs[0].Glob || t.blocks > 0 {
		t.Add(lang.Step{Chdir: effect.Hole})
		t.Unknown("changes directory in a way that cannot be followed")
		return
	}
	t.Add(lang.Step{Chdir: cmp.Or(target(dirs[0]), ".")})
}

// run records a command in each of its directories, of which there may be none.
func (t *Tracer) run(step lang.Step, dirs Set) {
	if len(dirs) == 0 {
		t.Add(step)
	}
	for _, dir := range t.Texts(dirs) {
		if dir.Glob {
			dir = dir.blurred()
		}
		step.Dir = target(dir)
		t.Add(step)
	}
}

// Shell records command lines.
func (t *Tracer) Shell(lines, dirs Set) {
	for _, line := range t.targets(lines) {
		if !t.runsHidden(line) && line.Text != "" {
			t.run(lang.Step{Shell: spellCommand(line.Text)}, dirs)
		}
	}
}

// Words is each command that a list of words may be, after the words in first.
// A list that is not known ends in a hole.
func (t *Tracer) Words(first []Set, lists Set) (commands [][]Set) {
	if len(lists) == 0 {
		return [][]Set{first}
	}
	for _, list := range lists {
		items, inOrder := list.Items()
		if start, _ := list.firstItems(); !inOrder && len(first) == 0 && t.startsOwnModule(start) {
			items = append(slices.Clip(start), One(Text, effect.Hole))
		} else if !inOrder {
			items = []Set{t.Texts(Set{list})}
			if list.Kind == Container {
				t.Unknown("runs a command whose words are not known")
			}
		}
		commands = append(commands, append(slices.Clip(first), items...))
	}
	return commands
}

// startsOwnModule reports whether words begin with `python -m` and a module of the project. Any that follow are that
// module's arguments, whereas for another program a word that is not known could be any flag.
func (t *Tracer) startsOwnModule(words []Set) bool {
	if len(words) < 3 || len(words[2]) != 1 || t.Source.IsProjectModule == nil {
		return false
	}
	module := words[2][0]
	return t.isInterpreter(words[0]) && words[1].Is("-m") && module.Kind == Text && effect.Known(module.Text) &&
		t.Source.IsProjectModule("", module.Text)
}

func (t *Tracer) isInterpreter(word Set) bool {
	return len(word) == 1 && word[0].Kind == Harmless && word[0].Text == t.language.OwnPath
}

// Start records a program that is started directly, once for each choice of its words.
func (t *Tracer) Start(words []Set, dirs Set) {
	commands := [][]string{nil}
	for i, word := range words {
		choices := t.targets(word)
		if i == 0 && t.isInterpreter(word) {
			choices = One(Text, t.language.Program)
		}
		if len(commands)*len(choices) > maxValues {
			choices = Set{{Text: effect.Hole, Origin: choices.origin()}}
		}
		var longer [][]string
		for _, command := range commands {
			for _, choice := range choices {
				if choice.Glob {
					choice = choice.blurred()
				}
				if len(command) == 0 || text.Among(command[len(command)-1], "-c -e") {
					t.runsHidden(choice)
				}
				t.work += len(command)
				longer = append(longer, append(slices.Clip(command), spell(choice.Text)))
			}
		}
		if commands = longer; t.work >= maxWork {
			return
		}
	}
	for _, command := range commands {
		if len(command) > 0 {
			t.run(lang.Step{Argv: command}, dirs)
		}
	}
}

// Quote makes one shell word of a text.
func Quote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

// runsHidden records code that was fetched or decoded, and reports whether there is no more to tell of it.
func (t *Tracer) runsHidden(code Value) bool {
	if code.Origin&(Fetched|Decoded) == 0 || !strings.HasPrefix(code.Text, effect.Hole) {
		return false
	}
	if code.Origin&Fetched != 0 {
		t.Add(lang.Step{Action: effect.RunDownloaded})
	} else {
		t.Add(lang.Step{Action: effect.RunDecoded})
	}
	return true
}

// Evaluate records text that is run as code. That code shares the script's variables, so it is never known in full.
func (t *Tracer) Evaluate(codes Set) {
	for _, code := range t.targets(codes) {
		if t.runsHidden(code) {
			continue
		}
		if code.Text != effect.Hole {
			t.Add(lang.Step{Code: &lang.Code{Language: t.language.Name, Text: spellCommand(code.Text)}})
		}
		t.Unknown("runs text as code")
	}
}

// Database records the opening of an SQLite file.
func (t *Tracer) Database(paths Set) {
	for _, path := range t.targets(paths) {
		if name, isURI := strings.CutPrefix(path.Text, "file:"); isURI {
			path.Text, _, _ = strings.Cut(name, "?")
		}
		if path.Text == ":memory:" {
			t.mark(&t.usesMemory)
		} else {
			t.mark(&t.usesStore)
			t.File(effect.Read, Set{path})
		}
	}
}

// Query records statements for the databases that the script has opened.
func (t *Tracer) Query(statements Set) {
	for _, statement := range t.targets(statements) {
		if !staysInMemory(statement.Text) {
			t.mark(&t.usesStore)
		}
		if t.usesServer {
			t.Add(lang.Step{Code: &lang.Code{Language: "sql", Text: spell(statement.Text)}})
		} else if t.usesStore || !t.usesMemory {
			t.Add(lang.Step{Code: &lang.Code{Language: "sqlite", Text: spell(statement.Text)}})
		}
	}
}

func staysInMemory(statement string) bool {
	lower := strings.ToLower(statement)
	return !strings.Contains(lower, effect.Hole) && !strings.Contains(lower, "attach") && !strings.Contains(lower, "vacuum") &&
		!strings.Contains(lower, "load_extension")
}

// Request records HTTP requests. No method means GET, or POST if there is a body.
func (t *Tracer) Request(urls, methods Set, hasBody bool) {
	if len(methods) == 0 {
		methods = One(Text, "GET")
	}
	for _, method := range t.Texts(methods) {
		action := effect.Send
		switch verb := strings.ToUpper(method.Text); {
		case verb == "DELETE" || !effect.Known(verb):
			action = effect.SendDelete
		case text.Among(verb, "GET HEAD OPTIONS") && !hasBody:
			action = effect.Fetch
		}
		for _, url := range t.targets(urls) {
			t.request(action, url)
		}
	}
}

func (t *Tracer) request(action effect.Action, url Value) {
	scheme, rest, _ := strings.Cut(url.Text, ":")
	switch scheme = strings.ToLower(scheme); {
	case scheme == "file":
		url.Text = strings.TrimPrefix(rest, "//")
		t.File(effect.Read, Set{url})
	case scheme == "http" || scheme == "https" || strings.HasPrefix(scheme, effect.Hole):
		t.Add(lang.Step{Action: action, Target: spell(url.Text)})
	default:
		t.Unknown("requests an address that is not HTTP")
	}
}
