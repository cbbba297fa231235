// Package mcp says what a call of an MCP tool means: by its profile, or else by the words of its name and the
// names of its arguments. The name that a person gave to the server never counts.
package mcp

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"fairlead/internal/catalog"
	"fairlead/internal/catalog/builtin"
	"fairlead/internal/effect"
	"fairlead/internal/text"
	"fairlead/internal/text/redact"
)

// Use is one call of a tool, with its arguments put in.
type Use struct {
	Does []effect.Action
	Note string
	// Resource is where the call goes. Its name is empty if no argument says.
	Resource effect.Resource
	Args     []Arg
	// Guessed says that the tool has no profile.
	Guessed bool

	traits string
}

// Arg is an argument in one role.
type Arg struct {
	Role catalog.Role
	// Words are a command's words. For a command that is one line of text, and for any other role, there is one.
	Words []string
	// Perhaps says that the role is a guess, so that only what is recognised in the argument counts.
	Perhaps bool
}

// Has reports whether the tool has one of [catalog.ToolTraits].
func (u *Use) Has(trait string) bool { return text.Among(trait, u.traits) }

// Texts lists the arguments that have a role.
func (u *Use) Texts(role catalog.Role) (texts []string) {
	for _, arg := range u.Args {
		if arg.Role == role {
			texts = append(texts, arg.Words...)
		}
	}
	return texts
}

// Read looks a call up in the person's compiled profiles, and then in the built-in ones.
func Read(call *effect.Call, own []string) Use {
	in, name := ParseInput(call.Input), call.Tool
	if _, rest, ok := strings.Cut(strings.TrimPrefix(name, "mcp__"), "__"); ok {
		name = rest[strings.LastIndex("__"+rest, "__"):]
	}
	names := []string{catalog.PlainName(name), catalog.PlainName(call.Tool)}
	for _, table := range own {
		if tool, ok := catalog.Table(table).Tool(names, in.holds); ok {
			return in.use(&tool, name)
		}
	}
	if tool, ok := builtin.Tools().Tool(names[:1], in.holds); ok {
		return in.use(&tool, name)
	}
	use := guessAll(name, in)
	use.Guessed = true
	return use
}

func (in Input) use(tool *catalog.Profile, name string) Use {
	use := Use{traits: tool.Traits, Resource: in.resource(tool.Target)}
	for action := range strings.FieldsSeq(tool.Does) {
		use.Does = append(use.Does, effect.Action(action))
	}
	if note, complete := in.fill(tool.Note); complete {
		use.Note = redact.Text(note)
	}
	if use.Note == "" && slices.ContainsFunc(use.Does, changesAService) {
		if said := readPhrase(catalog.SplitName(name)); said.verb != "" {
			use.Note = "would " + said.String()
		}
	}
	for _, input := range tool.Input {
		roles := strings.Fields(input.Roles)
		perhaps := slices.Contains(roles, string(catalog.Perhaps))
		for _, role := range roles {
			for _, words := range in.arguments(input.Source, catalog.Role(role)) {
				use.Args = append(use.Args, Arg{Role: catalog.Role(role), Words: words, Perhaps: perhaps})
			}
		}
	}
	return use
}

func changesAService(action effect.Action) bool {
	return text.Among(action.Kind(), "remote destroy data service system")
}

// arguments gives the words of each use of an argument or a template.
func (in Input) arguments(source string, role catalog.Role) (uses [][]string) {
	isTemplate := strings.ContainsAny(source, "< ")
	switch {
	case role == catalog.Perhaps || role == catalog.Value:
	case isTemplate && role.StartsCommand():
		uses = append(uses, in.words(source))
	case isTemplate:
		spell := gjson.Result.String
		if role == catalog.Shell {
			spell = asText
		}
		if filled, complete := in.fillWith(source, spell); complete {
			uses = append(uses, []string{filled})
		}
	case role.StartsCommand():
		uses = append(uses, in.Values(source))
	default:
		for _, value := range in.Values(source) {
			uses = append(uses, []string{value})
		}
	}
	return slices.DeleteFunc(uses, func(words []string) bool { return len(words) == 0 })
}

// resource fills "TYPE NAME MEMBER". With no name there, it goes by the arguments that are known to name places.
func (in Input) resource(target string) effect.Resource {
	kind, rest, _ := strings.Cut(target, " ")
	nameTemplate, memberTemplate, _ := strings.Cut(rest, " ")
	name, complete := in.fill(nameTemplate)
	member, hasMember := in.fill(memberTemplate)
	if !hasMember {
		member = ""
	}
	if !complete || nameTemplate == "" {
		name, member = in.joined(words.PlaceArgument), in.joined(words.MemberArgument)
		if in.holds("prod|production=true") {
			name += "/production"
		}
	}
	if in.holds("repo|repository") {
		kind = cmp.Or(kind, string(effect.RepositoryResource))
	}
	// A piece that was left out leaves its slash behind.
	name = strings.Join(strings.FieldsFunc(redact.Text(name), func(r rune) bool { return r == '/' }), "/")
	return effect.Resource{Type: effect.ResourceType(kind), Name: name, Member: redact.Text(member)}
}

// joined puts the arguments in the order of the list, so that the same place always has the same name.
func (in Input) joined(set catalog.PatternSet) string {
	var pieces []string
	for _, name := range set[0].Match.Names {
		var values []string
		for _, arg := range in {
			if ending, ok := strings.CutPrefix(arg.name, name); ok && (ending == "" || words.PlaceEnding.Has(ending)) {
				values = append(values, texts(arg.value)...)
			}
		}
		if values = slices.DeleteFunc(values, isNoName); len(values) > 0 {
			slices.Sort(values)
			pieces = append(pieces, strings.Join(values, ","))
		}
	}
	return strings.Join(pieces, "/")
}

// isNoName picks an object or prose, which some tools take under a name such as "context" or "env".
func isNoName(value string) bool {
	const longestName = 200
	return value == "" || len(value) > longestName || strings.ContainsAny(value, "{\n") || strings.Count(value, " ") > 2
}
