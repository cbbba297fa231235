// Package python finds what a Python script does to files, processes, the network and the environment.
package python

import (
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/script"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// Read is the [lang.Reader] for Python 3.
func Read(source lang.Source) []lang.Step {
	python := script.Language{
		Name: "python", OwnPath: "sys.executable", Program: "python3", Harmful: harmful, Printable: "sys.path", Parse: parse,
		Import: importModule, Resolve: resolve, Attribute: attribute, Function: function, Method: method,
	}
	return python.Read(source)
}

func importModule(t *script.Tracer, module string) script.Set {
	if _, known := harmlessMembers(module); known {
		return script.One(script.Library, module)
	}
	if t.ImportLibrary(module) {
		return script.One(script.Library, module)
	}
	own := t.ImportOwn(module)
	if own.Has(script.Project) {
		return own
	}
	return script.One(script.Library, module)
}

func resolve(t *script.Tracer, owner, name string) script.Set {
	members, _ := harmlessMembers(owner)
	if strings.HasPrefix(owner, session) && strings.HasSuffix(owner, sessionEnd) {
		members = "headers cookies close aclose"
	}
	if owner == "" || owner == "builtins" {
		owner, members = "", harmlessBuiltins
	} else {
		owner += "."
	}
	full := owner + name
	switch full {
	case "os.environ":
		return script.One(script.Environment, "")
	case "sys.argv":
		return t.Arguments(effect.NameHole)
	case "__file__":
		return t.OwnFile()
	case "os.devnull":
		return script.One(script.Text, "/dev/null")
	}
	isMetadata := owner != "" && text.Among(name, "__version__ __file__ __name__")
	if text.Among(name, members) || members == "*" && !strings.HasPrefix(name, "_") || isMetadata ||
		t.Computes(full) {
		return script.One(script.Harmless, full)
	}
	if text.Among(full, followedFunctions) {
		return script.One(script.Followed, full)
	}
	return script.One(script.Library, full)
}

func attribute(t *script.Tracer, owner script.Value, name string) script.Set {
	self := script.Set{owner}
	switch {
	case owner.Kind == script.Project && text.Among(name, "os sys subprocess shutil"):
		return script.One(script.Library, name)
	case owner.Kind == script.Project && name == "Path":
		return script.One(script.Library, "pathlib.Path")
	case owner.Kind == script.Project && name == "environ":
		return script.One(script.Environment, "")
	case owner.Kind == script.Project && !strings.HasPrefix(name, "__") && !text.Among(name, reflective):
		return t.ProjectMember(name)
	case owner.Kind == script.Path && name == "parent":
		return t.Parent(self).As(script.Path)
	case owner.Kind == script.Path && name == "name":
		return t.Base(self)
	case owner.Kind == script.Path && name == "path":
		return self.As(script.Text)
	case owner.Kind == script.Harmless && owner.Text == temporaryFile && name == "name":
		return script.Temporary()
	case name == "__class__":
		return script.One(script.Library, script.AnyType)
	case isReflective(name):
		t.Unknown("reaches into Python's workings through " + name)
	case t.MayAct(name), text.Among(name, fileMethods) || text.Among(name, "replace copy execute executemany executescript truncate format"):
		t.Unknown("uses " + name + " in a way that cannot be followed")
	}
	t.Use(self)
	return script.Set{{Origin: owner.Origin}}
}

func isReflective(name string) bool {
	return text.Among(name, reflective) || strings.HasPrefix(name, "_") && !text.Among(name, harmlessPrivate)
}
