package catalog

import "strings"

// Ecosystem is a registry of packages. One name often belongs to different people in two of them.
type Ecosystem string

// The ecosystems. AnyEcosystem is that of an entry which names none.
const (
	AnyEcosystem Ecosystem = ""
	NPM          Ecosystem = "npm"
	PyPI         Ecosystem = "pypi"
	Conda        Ecosystem = "conda"
)

// Ecosystems lists the ecosystems that an entry can name.
func Ecosystems() []Ecosystem { return []Ecosystem{NPM, PyPI, Conda} }

const packagePrefix = "package:"

// PackageKey is the key of the line that leads from a package to its program.
func PackageKey(ecosystem Ecosystem, name string) string {
	return packagePrefix + string(ecosystem) + ":" + name
}

// Package finds the program that a package provides.
func (t Table) Package(ecosystem Ecosystem, name string) (Entry, bool) {
	if strings.ContainsAny(name, " \t\n") {
		return Entry{}, false
	}
	fields, ok := t.find(PackageKey(ecosystem, name))
	if !ok {
		fields, _ = t.find(PackageKey(AnyEcosystem, name))
	}
	return t.Program(strings.TrimPrefix(fields, "alias="))
}

// Packages lists the packages of an ecosystem that provide the entry's program.
func (e *Entry) Packages(ecosystem Ecosystem) []string {
	var names []string
	for listed := range strings.FieldsSeq(e.packages) {
		from, name, _ := strings.Cut(listed, ":")
		if Ecosystem(from) != ecosystem && Ecosystem(from) != AnyEcosystem {
			continue
		}
		// The list is shared with the programs that have the same flags.
		if provided, ok := e.table.Package(ecosystem, name); ok && provided.Key == e.Key {
			names = append(names, name)
		}
	}
	return names
}
