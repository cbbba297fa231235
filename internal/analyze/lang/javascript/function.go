package javascript

import (
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/script"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

func function(c *script.Call) script.Set {
	for _, read := range [...]func(*script.Call) (script.Set, bool){
		builtIn, pathFunction, fileFunction, processFunction, networkFunction,
		(*script.Call).LibraryFunction,
	} {
		if result, known := read(c); known {
			return result
		}
	}
	return c.Unrecognised()
}

func builtIn(c *script.Call) (result script.Set, known bool) {
	switch c.Name {
	case "require", "import":
		for _, specifier := range c.Texts(c.Arg(0)) {
			if specifier.Glob {
				specifier.Text = effect.Hole
			}
			result = result.With(importModule(c.Tracer, specifier.Text)...)
		}
		return result, true
	case "module.createRequire":
		c.Accepts(1, "")
		if !c.Arg(0).Is(c.OwnFile()[0].Text) {
			c.Unknown("imports from another folder")
		}
		return library("require"), true
	case "process.on", "process.once":
		c.Plain(0)
		return library("process"), true
	case "util.promisify":
		return c.Arg(0), true
	case "String", "path.normalize", "url.fileURLToPath":
		return c.Texts(c.Arg(0)), true
	case "URL", "url.URL":
		// Its parts can be changed, so it is not followed.
		return c.Plain(0), true
	case "Object.keys", "Object.values", "Object.entries":
		return members(c), true
	case "Promise":
		settle := script.One(script.Harmless, "")
		c.Apply(c.Arg(0), settle, settle)
	case "setTimeout", "setInterval", "setImmediate", "timers.setTimeout":
		if c.Arg(0).Has(script.Text) {
			c.Evaluate(c.Arg(0))
		}
		c.Use(c.Arg(0))
	case "eval", "vm.runInThisContext", "vm.runInNewContext":
		c.Evaluate(c.Arg(0))
	case "Function":
		c.Evaluate(c.Arg(c.Count() - 1))
		return script.One(script.Harmless, ""), true
	default:
		if text.Among(c.Name, decoders) {
			return c.Plain(script.Decoded), true
		}
		shows := strings.HasPrefix(c.Name, "console.") || c.Name == "JSON.stringify" || c.Name == "assert"
		if !shows || !text.Among(c.Name, followedFunctions) {
			return nil, false
		}
		return c.Shows(), true
	}
	return c.Plain(0), true
}

func members(c *script.Call) (result script.Set) {
	for _, object := range c.Arg(0) {
		switch {
		case !object.IsDict():
			c.Use(script.Set{object})
			result = result.With(script.Value{Origin: object.Origin})
		case c.Name == "Object.keys":
			result = result.With(c.Bag(object.Keys())...)
		case c.Name == "Object.values":
			result = result.With(c.Bag(object.Values())...)
		default:
			result = result.With(c.Bag(c.List(object.Keys(), object.Values()))...)
		}
	}
	return result
}

func pathFunction(c *script.Call) (result script.Set, known bool) {
	switch c.Name {
	case "path.join":
		return c.Join(false, c.Args()...), true
	case "path.resolve":
		return c.Absolute(c.Join(true, c.Args()...)), true
	case "path.basename":
		if c.Count() != 1 {
			return c.Plain(0), true
		}
		return c.Base(c.Arg(0)), true
	case "path.dirname":
		return c.Parent(c.Arg(0)), true
	case "process.cwd", "Deno.cwd":
		return c.CurrentDir(), true
	case "os.homedir":
		return script.One(script.Text, script.Home), true
	case "os.tmpdir":
		return script.One(script.Text, "/tmp"), true
	case "process.chdir", "Deno.chdir":
		c.Chdir(c.Arg(0))
		return script.Anything(), true
	case "Bun.file":
		return c.Texts(c.Arg(0)).Map(func(path script.Value) script.Value {
			if path.Glob {
				path.Text = effect.Hole
			}
			return script.Value{Kind: script.Library, Text: bunFile + path.Text + bunFileEnd}
		}), true
	default:
		return nil, false
	}
}

func fileFunction(c *script.Call) (result script.Set, known bool) {
	owner, name, _ := strings.Cut(c.Name, ".")
	if owner != "fs" && owner != "Deno" && c.Name != "Bun.write" {
		return databaseFunction(c)
	}
	switch name = strings.TrimSuffix(name, "Sync"); name {
	case "readFile", "readTextFile", "createReadStream":
		c.Open(c.Arg(0), c.Arg(1).Option("flag").With(c.Arg(1).Option("flags")...))
	case "writeFile", "writeTextFile":
		c.Overwrite(c.Arg(0), c.Arg(1))
	case "write":
		if owner != "Bun" {
			return nil, false
		}
		c.Overwrite(c.Arg(0), c.Arg(1))
	case "appendFile":
		c.File(effect.Append, c.Arg(0))
	case "createWriteStream":
		return c.Open(c.Arg(0), orText(c.Arg(1).Option("flags"), "w")), true
	case "truncate":
		c.File(effect.Empty, c.Arg(0))
	case "unlink", "rm", "rmdir", "remove":
		c.Tree(effect.Delete, c.Arg(0), c.Arg(1).Option("recursive").MayHold())
	case "mkdir":
		c.File(effect.Create, c.Arg(0))
	case "mkdtemp":
		made := script.Combine(c.Texts(c.Arg(0)), script.One(script.Text, effect.NameHole), func(prefix, name string) string { return prefix + name })
		c.File(effect.Create, made)
		c.Plain(0)
		return made, true
	case "chmod", "chown", "utimes":
		c.File(effect.Chmod, c.Arg(0))
	case "rename":
		c.Transfer(effect.Move, c.Arg(0), c.Arg(1), true)
	case "copyFile", "cp":
		c.Transfer(effect.Read, c.Arg(0), c.Arg(1), name == "cp")
	case "readdir", "readDir":
		c.File(effect.List, c.Arg(0))
		options := c.Arg(1)
		returnsNames := owner == "fs" && c.Count() <= 2 && !options.Has(script.Closure)
		if returnsNames && !options.Option("recursive").MayHold() {
			names := c.Matches(script.One(script.Text, "*"))
			if options.Option("withFileTypes").MayHold() {
				names = names.As(script.Path)
			}
			return c.Bag(names), true
		}
	case "glob":
		c.Accepts(1, "")
		return c.Bag(c.Matches(c.Arg(0))), true
	case "open":
		if owner != "fs" || !strings.HasSuffix(c.Name, "Sync") {
			return nil, false
		}
		return c.Open(c.Arg(0), c.Arg(1)), true
	default:
		return nil, false
	}
	return callsBack(c, 0), true
}

// callsBack gives up the functions among arguments that were taken as options.
func callsBack(c *script.Call, origin script.Origin) script.Set {
	for _, values := range c.Args() {
		for _, v := range values {
			if v.Kind == script.Library {
				c.Use(script.Set{v})
			}
		}
	}
	return c.Plain(origin)
}

func orText(values script.Set, text string) script.Set {
	if len(values) == 0 {
		return script.One(script.Text, text)
	}
	return values
}

func databaseFunction(c *script.Call) (result script.Set, known bool) {
	const connection, statement = "an SQLite connection", "an SQLite statement"
	switch c.Name {
	case "sqlite.Database", "sqlite.DatabaseSync":
		c.Database(orText(c.Arg(0), ":memory:"))
		return library(connection), true
	case connection + ".query", connection + ".prepare", connection + ".exec", connection + ".run":
		c.Query(c.Arg(0))
		return library(statement), true
	case connection + ".close", statement + ".all", statement + ".get", statement + ".run", statement + ".values":
		return c.Plain(0), true
	default:
		return bunFileMethod(c)
	}
}

// A Bun.file is a library value that carries its path in its name, so that it cannot be passed on unnoticed.
const (
	bunFile    = "Bun.file("
	bunFileEnd = ")"
)

func bunFileMethod(c *script.Call) (result script.Set, known bool) {
	rest, isFile := strings.CutPrefix(c.Name, bunFile)
	end := strings.LastIndex(rest, bunFileEnd+".")
	if !isFile || end < 0 {
		return nil, false
	}
	path := script.One(script.Text, rest[:end])
	switch rest[end+len(bunFileEnd)+1:] {
	case "text", "json", "bytes", "arrayBuffer", "stream":
		c.File(effect.Read, path)
	case "write":
		c.Overwrite(path, c.Arg(0))
	case "delete", "unlink":
		c.File(effect.Delete, path)
	case "exists", "stat":
	default:
		return nil, false
	}
	return c.Plain(0), true
}

func processFunction(c *script.Call) (result script.Set, known bool) {
	switch strings.TrimSuffix(c.Name, "Sync") {
	case "child_process.exec":
		c.Shell(c.Arg(0), commandOptions(c, c.Arg(1)))
	case "child_process.spawn", "child_process.execFile":
		spawn(c)
	case "Bun.spawn":
		dirs := commandOptions(c, c.Arg(1))
		for _, words := range c.Words(nil, c.Arg(0)) {
			c.Start(words, dirs)
		}
	case "Bun.$":
		c.Shell(c.Arg(0), nil)
	case "Deno.Command":
		c.Unknown("starts a program with options that are not followed")
		for _, words := range c.Words([]script.Set{c.Arg(0)}, c.Arg(1).Option("args")) {
			c.Start(words, c.Arg(1).Option("cwd"))
		}
	case "process.kill", "Deno.kill":
		c.Add(lang.Step{Action: effect.Signal, Target: c.Process()})
	default:
		return nil, false
	}
	return callsBack(c, 0), true
}

func spawn(c *script.Call) {
	arguments, options := c.Arg(1), c.Arg(2)
	if len(arguments) == 1 && (arguments[0].IsDict() || arguments[0].Kind == script.Closure) {
		arguments, options = nil, arguments
	}
	dirs := commandOptions(c, options)
	for _, words := range c.Words([]script.Set{c.Arg(0)}, arguments) {
		if !options.Option("shell").MayHold() {
			c.Start(words, dirs)
			continue
		}
		line := c.Texts(words[0])
		for _, word := range words[1:] {
			line = script.Combine(line, c.Texts(word), func(line, word string) string { return line + " " + word })
		}
		c.Shell(line, dirs)
	}
}

// commandOptions is the directory that options name. An environment or another shell can change what is run.
func commandOptions(c *script.Call, options script.Set) script.Set {
	shell, env := options.Option("shell"), options.Option("env")
	if shell.Has(script.Text) || len(env) > 0 && !env.IsEnvironment() {
		c.Unknown("gives a command its own shell or environment")
	}
	return options.Option("cwd")
}

func networkFunction(c *script.Call) (result script.Set, known bool) {
	switch c.Name {
	case "fetch":
		options := c.Arg(1)
		c.Request(c.Arg(0), options.Option("method"), len(options.Option("body")) > 0)
		if len(options.Option("proxy"))+len(options.Option("unix")) > 0 {
			c.Unknown("makes a request by a route that is not followed")
		}
		c.Look(options)
	case "http.get", "https.get", "http.request", "https.request":
		options := c.Arg(1)
		if c.Count() > 1 && !options.Has(script.Closure) {
			c.Unknown("makes a request with options that are not followed")
		}
		c.Request(c.Arg(0), options.Option("method"), strings.HasSuffix(c.Name, "request"))
	default:
		return nil, false
	}
	return callsBack(c, script.Fetched), true
}
