package site

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/catalog"
	"fairlead/internal/catalog/builtin"
	"fairlead/internal/effect"
	"fairlead/internal/text"
	"fairlead/internal/text/redact"
	"fairlead/internal/text/wild"
)

// signs keeps the gravest sign that it is shown.
type signs struct {
	effect.Site
	survey *Survey
	// hints are signs, such as a file's name, that count only where there is no other.
	hints          effect.Site
	isLocalCluster bool
	// where becomes the site's Where.
	where string
}

func (s *Survey) signs() *signs { return &signs{survey: s} }

func (f *signs) result() *effect.Site {
	switch {
	case f.Environment != "":
		return &f.Site
	case f.hints.Environment != "":
		return &f.hints
	default:
		return &effect.Site{Environment: effect.UnknownEnvironment}
	}
}

func raise(site *effect.Site, to effect.Environment, evidence, name string) {
	if to.Above(site.Environment) {
		*site = effect.Site{Environment: to, Evidence: evidence}
	}
	if to == site.Environment && !slices.Contains(site.Names, name) {
		site.Names = append(site.Names, name)
	}
}

// name weighs a name that holds no credential. The source says what it names: "the host ".
func (f *signs) name(source, name string) { f.weigh(&f.Site, source, name) }

// pointedAt weighs the name of a client's context, and keeps the first for a prompt.
func (f *signs) pointedAt(preposition, source, name string) {
	if f.name(source, name); f.where == "" && name != "" && name != "default" {
		f.where = preposition + source + name
	}
}

func (f *signs) hint(source, name string) { f.weigh(&f.hints, source, name) }

func (f *signs) weigh(site *effect.Site, source, name string) {
	if environment := f.survey.environmentOf(name); environment != effect.UnknownEnvironment {
		raise(site, environment, source+redact.Text(effect.Show(name)), name)
	}
}

// variable keeps the value out of the evidence, since it may be a credential.
func (f *signs) variable(site *effect.Site, name, value string) {
	if value = withoutLogin(value); value != "" {
		raise(site, f.survey.environmentOf(value), "the variable "+name, value)
	}
}

// argument skips prose, such as a query, and the folders above a file, which say where the checkout is.
func (f *signs) argument(word string) {
	const longestName = 200
	flag, given, assigns := strings.Cut(word, "=")
	switch {
	case len(word) > longestName, strings.ContainsAny(word, " \t\n{"), assigns && redact.NamesCredential(flag):
	case word == "--live":
		raise(&f.Site, effect.Prod, "the argument "+word, word)
	case strings.Contains(word, "://"):
		f.name("the argument ", withoutLogin(value(word)))
	case assigns && given == "false":
	case assigns && !text.Among(flag, "--prod --production"):
		f.plainArgument(given)
	default:
		f.plainArgument(word)
	}
}

func (f *signs) plainArgument(word string) {
	if path.IsAbs(word) {
		word = path.Base(word)
	}
	if isFileOrImage := strings.ContainsAny(word, "./:") && !f.survey.isNamed(word); isFileOrImage {
		f.hint("the argument ", word)
	} else {
		f.name("the argument ", word)
	}
}

// references reads the names of the variables that a part's words are made from, as in `ssh $PROD_HOST`.
func (f *signs) references(part *effect.Part) {
	for at, written := range part.Written {
		if at >= len(part.Args) || effect.Known(part.Args[at]) {
			continue
		}
		if name := reference(written[strings.IndexByte(written, '@')+1:]); name != "" {
			f.name("the variable ", name)
		}
	}
}

// reference is the variable that a word starts with, or "".
func reference(word string) string {
	name, ok := strings.CutPrefix(strings.TrimLeft(value(word), `"`), "$")
	if !ok {
		return ""
	}
	name = strings.TrimPrefix(name, "{")
	return name[:len(name)-len(strings.TrimLeft(name, nameCharacters))]
}

const nameCharacters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"

// value is a word without the --flag= before it.
func value(word string) string {
	if _, given, assigns := strings.Cut(word, "="); assigns && strings.HasPrefix(word, "-") {
		return given
	}
	return word
}

// stages reads the variables that name a stage. Those that the call only inherits say less about one of its effects.
func (f *signs) stages(part *effect.Part, inherited bool) {
	known := &builtin.Systems
	for _, list := range [...]catalog.PatternSet{known.StageVariable, known.SettingsVariable, known.ModeVariable} {
		for _, name := range namesOf(list) {
			given, isSet := assigned(part, name)
			if !isSet && inherited {
				given = f.survey.Workspace.Getenv(name)
			}
			switch {
			case given == "":
			case !inherited && known.ModeVariable.Has(name):
				f.variable(&f.hints, name, given)
			case !path.IsAbs(given):
				f.variable(&f.Site, name, given)
			}
		}
	}
}

func namesOf(list catalog.PatternSet) []string { return list[0].Match.Names }

// withoutLogin drops the scheme, user, password and query of an address.
func withoutLogin(word string) string {
	_, rest, hasScheme := strings.Cut(word, "://")
	if !hasScheme {
		return word
	}
	// A password may hold a question mark, and a query an at sign.
	if start, query, _ := strings.Cut(rest, "?"); strings.Contains(query[:strings.LastIndexByte(query, '@')+1], "=") &&
		strings.Contains(start, "/") {
		rest = start
	}
	rest = rest[strings.LastIndexByte(rest, '@')+1:]
	return rest[:strings.IndexAny(rest+"?", "?;#")]
}

func (o *Options) configured(name string) effect.Environment {
	names := func(pattern string) bool { return wild.MatchFold(pattern, name) }
	switch {
	case name == "":
		return effect.UnknownEnvironment
	case slices.ContainsFunc(o.Prod, names):
		return effect.Prod
	case slices.ContainsFunc(o.Staging, names):
		return effect.Staging
	case slices.ContainsFunc(o.Dev, names):
		return effect.Dev
	default:
		return effect.UnknownEnvironment
	}
}

func (o *Options) isNamed(name string) bool { return o.configured(name) != effect.UnknownEnvironment }

// NamesProd reports whether a name's words, or the configuration, say that it belongs to production.
func (o *Options) NamesProd(name string) bool { return o.environmentOf(name) == effect.Prod }

// environmentOf reads the whole words of a name, so that "prod-eu1" is prod, and "products" and "non-prod" are not.
func (o *Options) environmentOf(name string) effect.Environment {
	first, _, _ := strings.Cut(name, "/")
	if found := o.configured(name); found != effect.UnknownEnvironment || name == "" {
		return found
	} else if len(o.Prod) > 0 && (o.configured(first) == effect.Prod || o.configured(machineIn(first)) == effect.Prod) {
		return effect.Prod
	}
	found := effect.UnknownEnvironment
	for piece := range strings.FieldsFuncSeq(name, func(r rune) bool { return strings.ContainsRune("./:@", r) }) {
		if environment := environmentOfPiece(piece); environment.Above(found) {
			found = environment
		}
	}
	return found
}

// machineIn drops the user, the port, and the comma that makes a host an inventory for Ansible.
func machineIn(address string) string { return place.HostnameOf(strings.TrimSuffix(address, ",")) }

func environmentOfPiece(piece string) effect.Environment {
	known, found, words := &builtin.Systems, effect.UnknownEnvironment, catalog.SplitName(piece)
	for i, word := range words {
		environment := effect.UnknownEnvironment
		switch {
		case known.Prod.Has(word):
			environment = effect.Prod
			if i > 0 && known.Not.Has(words[i-1]) || slices.ContainsFunc(words, known.Imitation.Has) {
				environment = effect.Staging
			}
		case known.Staging.Has(word):
			environment = effect.Staging
		case known.Dev.Has(word):
			environment = effect.Dev
		}
		if environment.Above(found) {
			found = environment
		}
	}
	return found
}
