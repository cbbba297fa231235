package python

import (
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/script"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// followedFunctions can do no harm, but their results may become targets or code.
const followedFunctions = `print len type super str list set tuple sorted reversed enumerate range isinstance issubclass hasattr json.dumps
	dict zip map min max next os.path.basename os.path.splitext
	os.getcwd os.fspath os.path.join os.path.dirname os.path.abspath os.path.realpath os.path.normpath os.path.expanduser
	pathlib.Path pathlib.PosixPath tempfile.gettempdir textwrap.dedent shlex.quote shlex.split ` + decoders

const decoders = `base64.b64decode base64.urlsafe_b64decode base64.b32decode base64.b16decode base64.b85decode base64.a85decode
	base64.decodebytes binascii.unhexlify binascii.a2b_base64 codecs.decode zlib.decompress gzip.decompress bz2.decompress
	lzma.decompress`

func function(c *script.Call) script.Set {
	for _, read := range [...]func(*script.Call) (script.Set, bool){
		builtIn, listFunction, pathFunction, fileFunction, processFunction, networkFunction, httpFunction, objectFunction,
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
	case "print", "json.dumps", "textwrap.dedent", "shlex.split":
		return c.Shows(), true
	case "len", "isinstance", "issubclass", "hasattr":
		c.Args()
		return script.One(script.Numeral, effect.NameHole), true
	case "type":
		c.Accepts(1, "")
		c.Args()
		return script.One(script.Library, script.AnyType), true
	case "super":
		c.Accepts(0, "")
		return script.One(script.Library, "super()"), true
	case "super().__init__":
	case "str", "os.fspath", "os.path.normpath":
		return c.Join(false, c.Arg(0)).With(unlessGiven(c)...), true
	case "shlex.quote":
		return script.Combine(c.Texts(c.Arg(0)), script.One(script.Text, ""), func(text, _ string) string { return script.Quote(text) }), true
	case "getattr":
		return constantAttribute(c), true
	case "__import__", "importlib.import_module":
		return dynamicImport(c), true
	case "exec", "eval":
		c.Evaluate(c.Arg(0))
	case "compile":
		return c.Texts(c.Arg(0, "source")), true
	case "os.getenv":
		return c.Variable(c.Arg(0, "key")).With(c.Arg(1, "default")...), true
	case "os.putenv":
		c.SetVariable(c.Arg(0))
	case "sys.path.insert", "sys.path.append":
		searchPath(c)
	case "yaml.load":
		if loader := c.Arg(1, "Loader"); len(loader) != 1 || !text.Among(loader[0].Text, "yaml.SafeLoader yaml.CSafeLoader yaml.BaseLoader") {
			return nil, false
		}
	default:
		if !text.Among(c.Name, decoders) {
			return nil, false
		}
		return c.Plain(script.Decoded), true
	}
	return c.Plain(0), true
}

func listFunction(c *script.Call) (result script.Set, known bool) {
	switch c.Name {
	case "range":
		return c.Bag(script.One(script.Numeral, effect.NameHole)), true
	case "list", "set", "tuple", "sorted", "reversed":
		items := c.Elements(c.Arg(0))
		c.Consult(c.Keyword("key"), items)
		return c.Bag(items), true
	case "enumerate":
		return c.Bag(c.List(script.One(script.Numeral, effect.NameHole), c.Elements(c.Arg(0, "iterable")))), true
	case "zip":
		columns := c.Args()
		for i := range columns {
			columns[i] = c.Elements(columns[i])
		}
		return c.Bag(c.List(columns...)), true
	case "next":
		return c.Elements(c.Arg(0)).With(c.Arg(1)...), true
	case "min", "max":
		if c.Count() != 1 {
			break
		}
		items := c.Elements(c.Arg(0))
		c.Consult(c.Keyword("key"), items)
		return items.With(c.Keyword("default")...), true
	case "map":
		functions := c.Arg(0)
		if c.Count() == 2 && len(functions) == 1 && (functions.Has(script.Library) || functions.Has(script.Closure)) {
			return c.Bag(c.Apply(functions, c.Elements(c.Arg(1)))), true
		}
		c.Use(functions)
	case "dict":
		if c.Arg(0).IsEnvironment() {
			for _, name := range c.Keywords() {
				c.SetVariable(script.One(script.Text, name))
			}
			return c.Arg(0), true
		}
		c.Use(c.Arg(0))
	default:
		return nil, false
	}
	return c.Plain(0), true
}

// unlessGiven is the result of a conversion that has no argument.
func unlessGiven(c *script.Call) script.Set {
	if c.Count() == 0 {
		return script.Anything()
	}
	return nil
}

func constantAttribute(c *script.Call) script.Set {
	members := c.Arg(2)
	for _, name := range c.Texts(c.Arg(1)) {
		if !effect.Known(name.Text) || name.Glob {
			return c.Unrecognised()
		}
		members = members.With(c.Member(c.Arg(0), name.Text)...)
	}
	return members
}

func dynamicImport(c *script.Call) (modules script.Set) {
	c.Accepts(1, "")
	for _, name := range c.Texts(c.Arg(0)) {
		module := importModule(c.Tracer, name.Text)
		if top, _, isDotted := strings.Cut(name.Text, "."); isDotted && c.Name == "__import__" {
			module = importModule(c.Tracer, top)
		}
		modules = modules.With(module...)
	}
	return modules
}

// searchPath accepts only a folder below the script's directory: any other could stand in for a known module.
func searchPath(c *script.Call) {
	for _, dir := range c.Texts(c.Arg(c.Count() - 1)) {
		if !effect.Known(dir.Text) || strings.Contains(dir.Text, "..") || strings.HasPrefix(dir.Text, "/") || strings.Contains(dir.Text, script.Home) {
			c.Unknown("imports from another folder")
		} else {
			c.Search(dir)
		}
	}
}

func pathFunction(c *script.Call) (result script.Set, known bool) {
	switch c.Name {
	case "pathlib.Path", "pathlib.PosixPath":
		if c.Count() == 0 {
			return script.One(script.Path, "."), true
		}
		return c.Join(true, c.Args()...).As(script.Path), true
	case "os.path.join":
		return c.Join(true, c.Args()...), true
	case "os.getcwd":
		return c.CurrentDir(), true
	case "os.path.splitext":
		stems := script.Combine(c.Texts(c.Arg(0, "p")), script.One(script.Text, ""), withSuffix)
		return c.List(stems, script.Anything()), true
	case "os.path.basename":
		return c.Base(c.Arg(0, "p")), true
	case "os.path.dirname":
		return c.Parent(c.Arg(0, "p")), true
	case "os.path.abspath", "os.path.realpath":
		return c.Absolute(c.Arg(0, "path", "filename")), true
	case "os.path.expanduser":
		return c.ExpandHome(c.Arg(0, "path")), true
	case "tempfile.gettempdir":
		return script.One(script.Text, "/tmp"), true
	case "tempfile.mkdtemp", "tempfile.TemporaryDirectory":
		temporary(c, 0, "ignore_cleanup_errors")
		return script.Temporary(), true
	case "tempfile.NamedTemporaryFile", "tempfile.TemporaryFile":
		temporary(c, 1, "mode encoding newline delete")
		return script.One(script.Harmless, temporaryFile), true
	case "glob.glob", "glob.iglob":
		c.Accepts(1, "pathname recursive")
		return c.Bag(c.Matches(c.Arg(0, "pathname"))), true
	case "os.listdir":
		c.File(effect.List, orHere(c.Arg(0, "path")))
		return c.Bag(c.Matches(script.One(script.Text, "*"))), true
	case "os.walk":
		return walk(c), true
	case "os.scandir":
		dirs := orHere(c.Arg(0, "path"))
		c.File(effect.List, dirs)
		return c.Bag(c.Matches(c.Join(false, dirs, script.One(script.Text, "*"))).As(script.Path)), true
	default:
		return nil, false
	}
}

// walk yields any folder below the top, with any names in it.
func walk(c *script.Call) script.Set {
	c.Accepts(2, "top topdown onerror")
	top := c.Arg(0, "top")
	c.File(effect.List, top)
	folders := c.Matches(c.Join(false, top, script.One(script.Text, "**")))
	return c.Bag(c.List(folders, script.Anything(), c.Inner(c.Matches(script.One(script.Text, "*")))))
}

func orHere(paths script.Set) script.Set {
	if len(paths) == 0 {
		return script.One(script.Text, ".")
	}
	return paths
}

func fileFunction(c *script.Call) (result script.Set, known bool) {
	switch c.Name {
	case "open", "io.open", "codecs.open", "gzip.open", "bz2.open", "lzma.open":
		c.Accepts(6, "file filename mode buffering encoding errors newline compresslevel")
		return c.Open(c.Arg(0, "file", "filename"), c.Arg(1, "mode")), true
	case "os.remove", "os.unlink", "os.rmdir", "os.removedirs":
		c.Accepts(1, "path name")
		c.File(effect.Delete, c.Arg(0, "path", "name"))
	case "shutil.rmtree":
		c.Accepts(3, "path ignore_errors onerror onexc")
		c.Tree(effect.Delete, c.Arg(0, "path"), true)
	case "os.mkdir", "os.makedirs":
		c.Accepts(3, "path name mode exist_ok")
		c.File(effect.Create, c.Arg(0, "path", "name"))
	case "os.chmod", "os.chown", "os.utime", "shutil.chown":
		c.Accepts(3, "path mode uid gid times user group")
		c.File(effect.Chmod, c.Arg(0, "path"))
	case "os.truncate":
		c.File(effect.Empty, c.Arg(0, "path"))
	case "os.rename", "os.replace", "os.renames", "shutil.move":
		c.Accepts(2, "src dst")
		c.Transfer(effect.Move, c.Arg(0, "src"), c.Arg(1, "dst"), true)
	case "shutil.copy", "shutil.copy2", "shutil.copyfile", "shutil.copytree":
		c.Transfer(effect.Read, c.Arg(0, "src"), c.Arg(1, "dst"), c.Name == "shutil.copytree")
	case "os.chdir":
		c.Chdir(c.Arg(0, "path"))
	case "xml.etree.ElementTree.parse":
		c.File(effect.Read, c.Arg(0, "source"))
		// Its write method takes a path, unlike that of an open file.
		return script.One(script.Library, "ElementTree"), true
	case "ElementTree.getroot", "ElementTree.find", "ElementTree.findall", "ElementTree.iter":
	case "ElementTree.write":
		c.File(effect.Write, c.Arg(0))
	case "py_compile.compile":
		c.Accepts(1, "doraise")
		c.File(effect.Read, c.Arg(0))
	case "sqlite3.connect":
		c.Database(c.Arg(0, "database"))
	default:
		return nil, false
	}
	return c.Plain(0), true
}

func processFunction(c *script.Call) (result script.Set, known bool) {
	switch c.Name {
	case "os.system", "os.popen", "subprocess.getoutput", "subprocess.getstatusoutput":
		c.Accepts(1, "command cmd")
		c.Shell(c.Arg(0, "command", "cmd"), nil)
	case "subprocess.run", "subprocess.call", "subprocess.check_call", "subprocess.check_output", "subprocess.Popen":
		subprocess(c)
	case "os.execv", "os.execvp":
		c.Unknown("replaces itself with another program")
		for _, words := range c.Words(nil, c.Arg(1)) {
			c.Start(words, nil)
		}
	case "os.kill", "os.killpg":
		c.Add(lang.Step{Action: effect.Signal, Target: c.Process()})
	default:
		return nil, false
	}
	return c.Plain(0), true
}

// subprocess leaves out the keywords that change what is run, such as executable. Input is never taken to be known.
func subprocess(c *script.Call) {
	c.Accepts(1, "args env shell cwd check capture_output text input stdin stdout stderr timeout encoding errors universal_newlines bufsize")
	if env := c.Keyword("env"); len(env) > 0 && !env.IsEnvironment() {
		c.Use(env)
		c.Unknown("gives a command its own environment")
	}
	commands, dirs, shell := c.Arg(0, "args"), c.Keyword("cwd"), c.Keyword("shell")
	if shell.MayHold() {
		for _, words := range c.Words(nil, commands) {
			if len(words) > 0 {
				c.Shell(words[0], dirs)
			}
		}
	}
	if shell.Is("1") {
		return
	}
	if len(commands) == 0 {
		commands = script.Anything()
	}
	for _, words := range c.Words(nil, commands) {
		c.Start(words, dirs)
	}
}

func networkFunction(c *script.Call) (result script.Set, known bool) {
	const request = "urllib.request.Request()"
	switch c.Name {
	case "urllib.request.Request":
		c.Accepts(3, "url data headers method")
		c.Request(c.Arg(0, "url"), c.Keyword("method"), hasBody(c, c.Arg(1, "data")))
		return script.One(script.Library, request), true
	case request + ".add_header":
	case "urllib.request.urlopen":
		c.Accepts(3, "url data timeout")
		urls, sends := c.Arg(0, "url"), hasBody(c, c.Arg(1, "data"))
		if len(urls) != 1 || urls[0].Text != request || sends {
			c.Request(urls, nil, sends)
		}
	case "urllib.request.urlretrieve":
		c.Accepts(2, "url filename")
		c.Request(c.Arg(0, "url"), nil, false)
		c.File(effect.Write, c.Arg(1, "filename"))
	default:
		return nil, false
	}
	return c.Plain(script.Fetched), true
}

func hasBody(c *script.Call, body script.Set) bool {
	c.Use(body)
	return len(body) > 0
}
