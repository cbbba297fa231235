package python

import (
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/script"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// An object with a method that can do harm is a library value, named for the call that made it,
// so that it cannot be passed on unnoticed.
const (
	archive    = "an archive"
	logger     = "a logger"
	settings   = "a ConfigParser"
	options    = "an ArgumentParser"
	awsClient  = "an AWS client"
	moduleSpec = "a module's spec"
	session    = "an HTTP session("
	sessionEnd = ")"
	// temporaryFile is a harmless value whose name is a path.
	temporaryFile = "a temporary file"
)

func objectFunction(c *script.Call) (result script.Set, known bool) {
	switch c.Name {
	case "zipfile.ZipFile", "tarfile.open":
		c.Accepts(2, "file name mode compression")
		c.Open(c.Arg(0, "file", "name"), archiveModes(c))
		return script.One(script.Library, archive), true
	case archive + ".extractall":
		c.Unknown("unpacks files that it does not name")
		c.File(effect.Create, orHere(c.Arg(0, "path")))
	case "configparser.ConfigParser", "configparser.RawConfigParser":
		return script.One(script.Library, settings), true
	case settings + ".read":
		for _, paths := range c.Arg(0, "filenames") {
			c.File(effect.Read, oneOrMany(paths))
		}
	case "fileinput.input":
		fileInput(c)
	case "logging.basicConfig":
		c.Accepts(0, "level format datefmt stream force")
	case "logging.getLogger":
		return script.One(script.Library, logger), true
	case "argparse.ArgumentParser":
		c.Accepts(0, "prog description epilog usage add_help")
		return script.One(script.Library, options), true
	case "timeit.timeit", "timeit.repeat":
		c.Accepts(1, "number repeat")
		if c.Arg(0).Has(script.Closure) && len(c.Arg(0)) == 1 {
			c.Use(c.Arg(0))
		} else {
			c.Evaluate(c.Arg(0))
		}
	case "importlib.util.find_spec":
		// It imports the packages above a dotted name, and its result can load the module.
		if name := c.Arg(0); len(name) == 0 || strings.ContainsAny(joined(c.Texts(name)), "."+effect.Hole) {
			return nil, false
		}
	case "importlib.util.spec_from_file_location":
		c.Accepts(2, "name location")
		c.ImportFile(c.Arg(1, "location"))
		return script.One(script.Library, moduleSpec), true
	case "importlib.util.module_from_spec":
		if spec := c.Arg(0); len(spec) != 1 || spec[0].Kind != script.Library || spec[0].Text != moduleSpec {
			return nil, false
		}
		return script.One(script.Project, ""), true
	case moduleSpec + ".loader.exec_module":
	case "dotenv.dotenv_values":
		c.File(effect.Read, c.Arg(0, "dotenv_path").With(script.One(script.Text, ".env")...))
	case "boto3.client", "boto3.resource":
		return script.One(script.Library, awsClient), true
	default:
		return objectMethod(c)
	}
	return c.Plain(0), true
}

func objectMethod(c *script.Call) (result script.Set, known bool) {
	object, name, _ := strings.Cut(c.Name, ".")
	if object == awsClient && (strings.HasPrefix(name, "delete") || strings.HasPrefix(name, "terminate")) {
		c.Add(lang.Step{Action: effect.Destroy, Note: "calls " + name + " on AWS"})
		return c.Plain(0), true
	}
	return nil, false
}

func joined(texts script.Set) string {
	var all strings.Builder
	for _, v := range texts {
		all.WriteString(v.Text)
	}
	return all.String()
}

// archiveModes drops the compression from a mode such as "r:xz".
func archiveModes(c *script.Call) script.Set {
	return c.Texts(c.Arg(1, "mode")).Map(func(mode script.Value) script.Value {
		if end := strings.IndexAny(mode.Text, ":|"); end > 0 {
			mode.Text = mode.Text[:end]
		}
		return mode
	})
}

func oneOrMany(paths script.Value) script.Set {
	if paths.IsList() {
		return paths.Values()
	}
	return script.Set{paths}
}

func fileInput(c *script.Call) {
	c.Accepts(1, "files inplace encoding")
	files := c.Arg(0, "files")
	if len(files) == 0 {
		files = c.Tail(c.Arguments(effect.NameHole), script.One(script.Numeral, "1"))
	}
	for _, file := range files {
		for _, path := range oneOrMany(file) {
			c.File(effect.Read, script.Set{path})
			if c.Keyword("inplace").MayHold() {
				c.File(effect.Edit, script.Set{path})
			}
		}
	}
}

// temporary accepts only a prefix and a suffix that keep the name in the temporary folder.
func temporary(c *script.Call, count int, keywords string) {
	c.Accepts(count, "prefix suffix "+keywords)
	if affixes := c.Texts(c.Keyword("prefix").With(c.Keyword("suffix")...)); strings.ContainsAny(joined(affixes), `/\`+effect.Hole+script.Home+script.WorkDir) {
		c.Unknown("makes a temporary file in a place that cannot be worked out")
	}
	c.File(effect.Create, script.Temporary())
}

// httpFunction reads the calls of requests and httpx, and those of their sessions.
func httpFunction(c *script.Call) (result script.Set, known bool) {
	if c.Name == "requests.Session" || c.Name == "httpx.Client" || c.Name == "httpx.AsyncClient" {
		c.Accepts(0, "base_url headers timeout verify follow_redirects")
		return newSession(c), true
	}
	dot := strings.LastIndexByte(c.Name, '.')
	owner, verb := c.Name[:max(dot, 0)], c.Name[dot+1:]
	base, isSession := strings.CutPrefix(owner, session)
	if base, _ = strings.CutSuffix(base, sessionEnd); !isSession {
		base = ""
	}
	first, methods := 0, script.One(script.Text, verb)
	switch {
	case owner != "requests" && owner != "httpx" && (!isSession || !strings.HasSuffix(owner, sessionEnd)):
		return nil, false
	case verb == "request":
		first, methods = 1, c.Arg(0, "method")
	case !text.Among(verb, "get head options post put patch delete"):
		return nil, false
	}
	c.Accepts(3, "method url params data json content files headers timeout auth cookies stream verify allow_redirects follow_redirects")
	sends := hasBody(c, c.Keyword("data").With(c.Keyword("json")...).With(c.Keyword("content")...).With(c.Keyword("files")...))
	c.Request(c.Texts(c.Arg(first, "url")).Map(func(url script.Value) script.Value {
		if base != "" && !strings.Contains(url.Text, "://") && !strings.HasPrefix(url.Text, effect.Hole) {
			url.Text = strings.TrimSuffix(base, "/") + "/" + strings.TrimPrefix(url.Text, "/")
		}
		return url
	}), methods, sends)
	return c.Plain(script.Fetched), true
}

func newSession(c *script.Call) script.Set {
	bases := c.Texts(c.Keyword("base_url"))
	if len(bases) == 0 {
		bases = script.One(script.Text, "")
	}
	return bases.Map(func(base script.Value) script.Value {
		return script.Value{Kind: script.Library, Text: session + base.Text + sessionEnd}
	})
}
