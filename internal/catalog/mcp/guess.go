package mcp

import (
	"slices"
	"strings"

	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// guesser makes up the profile of a tool that has none.
type guesser struct {
	phrase
	in   Input
	tool catalog.Profile
	// read names the arguments that a reader has taken for its language.
	read []string
}

func guess(name string, in Input) catalog.Profile {
	g := guesser{in: in}
	var action effect.Action
	// Of a name with several verbs, the gravest counts.
	for _, p := range phrases(withStatedAction(catalog.SplitName(name), in)) {
		if one := (&guesser{phrase: p, in: in}).action(); gravity(one) >= gravity(action) {
			g.phrase, action = p, one
		}
	}
	g.does(action)
	if isGrave(action) {
		g.tool.Note = g.note()
	}
	g.addTraits(action)
	g.readArguments(catalog.SplitName(name), action)
	return g.tool
}

func (g *guesser) does(action effect.Action) { g.tool.Does = string(action) }

func (g *guesser) has(trait string) { g.tool.Traits += " " + trait }

func gravity(action effect.Action) int {
	switch action {
	case "":
		return 0
	case effect.UseTool:
		// A word that is not known says less than one that is.
		return 1
	default:
		return action.Nature().Weight.Consequences
	}
}

func isGrave(action effect.Action) bool { return gravity(action) >= gravity(effect.Reveal) }

func (g *guesser) note() string {
	said := "would " + g.String()
	if place := g.in.resource(""); place.Name != "" {
		// The note is a template.
		said += " (" + strings.ReplaceAll(place.Name, "<", "") + ")"
	}
	return said + ", going by its name"
}

// withStatedAction adds to a name such as manage_labels the words of the argument that says what to do.
func withStatedAction(name []string, in Input) []string {
	verb := readPhrase(name).verb
	makesRequest := verb == "make" && slices.Contains(name, "request")
	isGeneral := verb == "" || verb == "write" || words.Runs.Has(verb) || makesRequest
	if !isGeneral {
		return name
	}
	for _, argument := range in.named(words.ActionArgument) {
		stated := catalog.SplitName(in.first(argument))
		if len(stated) == 0 || readPhrase(stated).verb == "" {
			continue
		}
		if isHTTPMethod(in.first(argument)) {
			route := lastNoun(in.first(in.choose("path|endpoint|route|url")))
			if stated[0] == "post" && (&guesser{phrase: readPhrase(route)}).destroys() {
				return route
			}
			if len(route) > 0 {
				return slices.Concat(stated, route)
			}
		}
		if len(stated) > 1 {
			return catalog.SplitName(strings.Join(in.Values(argument), " and "))
		}
		if subject := in.first(in.choose("service|resource")); subject != "" && slices.Contains(name, "api") {
			return slices.Concat(stated, catalog.SplitName(subject))
		}
		return slices.Concat(stated, slices.DeleteFunc(name, func(word string) bool { return word == verb }))
	}
	return name
}

func isHTTPMethod(word string) bool {
	return text.Among(strings.ToUpper(word), "GET HEAD OPTIONS POST PUT PATCH DELETE")
}

// action is what the words say, in the light of the arguments.
func (g *guesser) action() effect.Action {
	switch {
	case g.returnsCredential():
		return effect.Reveal
	case g.says(words.Editor) && (g.reads() || g.verb == ""):
		return ""
	case g.reads() || g.in.holds("dry_run|validate_only"):
		return effect.QueryContent
	case g.movesMoney():
		return effect.Pay
	case g.holds("push") && (g.holds("force") || g.in.holds("force")):
		return effect.ForcePush
	case g.publishes():
		return effect.Publish
	case text.Among(g.verb, "kill terminate") && g.in.holds("pid|process_id"):
		return effect.Signal
	case g.changesRows():
		return g.rowAction()
	case g.destroys():
		return effect.Destroy
	case words.Runs.Has(g.verb) && g.is(words.Jobs):
		return effect.Remote
	case g.verb == "" || g.verb == "generate" || words.Runs.Has(g.verb) || words.MayPay.Has(g.verb):
		return effect.UseTool
	default:
		return effect.Remote
	}
}

func (g *guesser) destroys() bool {
	// Taking someone from a team, or a file from a branch, destroys neither.
	detaches := g.holds("from") && !g.holds("all")
	inRepository := g.is(words.Files) && g.in.holds("repo|repository|branch")
	joined := []string{g.verb + g.head(), strings.Join(slices.DeleteFunc(slices.Clone(g.all), words.Prepositions.Has), "")}
	switch {
	case slices.ContainsFunc(joined, words.DestroysTogether.HasNoun):
		return true
	case g.is(words.Minor) || g.holds("soft") || inRepository:
		return false
	case g.verb == "drop":
		return !g.says(words.Browser) && !g.holds("mouse") && !g.holds("drag") && !g.in.holds("element|selector|x")
	case text.Among(g.verb, "remove archive trash") && g.in.holds("permanent|permanently|hard_delete|purge"):
		return true
	case words.Undoes.Has(g.verb) && len(g.object) == 0:
		return g.in.holds("database|table|collection|bucket|cluster") && !g.cancelsWork()
	case words.Undoes.Has(g.verb):
		return (g.is(words.Major) || g.holds("all")) && !detaches && !g.cancelsWork()
	default:
		return destroys(g.verb)
	}
}

// cancelsWork holds where something is only stopped before it is done.
func (g *guesser) cancelsWork() bool {
	return g.verb == "cancel" && !text.Among(g.head(), "subscription subscriptions account")
}

func (g *guesser) changesRows() bool {
	hasTable := g.in.holds("table|table_name|collection|collection_name")
	isOfRows := text.Among(g.head(), "row rows record records document documents data") || len(g.object) == 0
	hasFilter := len(g.in.named(words.FilterArgument)) > 0
	changes := destroys(g.verb) || text.Among(g.verb, "update insert upsert remove")
	return changes && !text.Among(g.verb, "drop truncate") && (hasTable || hasFilter) && (isOfRows || g.holds("many"))
}

// rowAction follows the reader of SQL: a change with no condition is a loss.
func (g *guesser) rowAction() effect.Action {
	matchesAll := g.in.holds(`query=[*]|*match_all*`) || !g.in.givesAny(words.FilterArgument)
	switch {
	case !matchesAll || g.holds("one") || text.Among(g.verb, "insert upsert"):
		return effect.DataChange
	case g.verb != "update", g.holds("many"), len(g.in.named(words.FilterArgument)) > 0:
		return effect.DataLoss
	default:
		return effect.DataChange
	}
}

func (g *guesser) movesMoney() bool {
	makes := words.Makes.Has(g.verb)
	pays := words.Pays.Has(g.verb) || words.Pays.HasNoun(g.verb+g.head())
	if pays && !g.holds("link") {
		return true
	}
	if makes && g.is(words.Money) {
		return true
	}
	mayPay := words.MayPay.Has(g.verb) || makes && g.is(words.MayPay)
	return mayPay && (g.in.givesAny(words.AmountArgument) || g.is(words.Money))
}

func (g *guesser) publishes() bool {
	isPublic := g.in.holds("public|is_public") || g.in.holds("visibility|acl=public*") || g.in.holds("private=false")
	switch {
	case g.holds("test") || g.holds("draft"):
		return false
	case g.opensToEveryone():
		return true
	case g.is(words.Releases):
		return isPublic || text.Among(g.verb, "publish send")
	case g.verb == "make":
		return g.holds("public")
	default:
		return isPublic && text.Among(g.verb, "update set edit modify put") && g.says(words.Major)
	}
}

func (g *guesser) opensToEveryone() bool {
	givesAccess := g.verb == "share" || text.Among(g.verb, "create add grant set") && g.says(words.Access)
	return givesAccess && slices.ContainsFunc(g.in.named(words.AudienceArgument), func(argument string) bool {
		return words.Everyone.Has(catalog.PlainName(g.in.first(argument)))
	})
}

func (g *guesser) returnsCredential() bool {
	shows := words.Shows.Has(g.verb) || g.verb == ""
	isToken := len(g.object) == 1 && g.head() == "token" && !g.in.holds("address|symbol|chain|mint|token_address")
	switch {
	case g.reads() && g.in.givesAny(words.RevealArgument):
		return true
	case shows && slices.ContainsFunc(g.in.named(words.KindArgument), g.namesCredential):
		// Without a name, only the names are listed.
		return g.in.holds("name|id")
	case g.is(words.Settings):
		return words.Shows.Has(g.verb) || g.verb == "list"
	case !g.is(words.Credentials) && !isToken:
		return false
	case words.Issues.Has(g.verb):
		// A tool that is given the value only stores it, and a made-up password guards nothing yet.
		return !text.Among(g.head(), "secret secrets password passphrase") && !g.in.holds("value|data")
	default:
		return words.Shows.Has(g.verb) || g.verb == "" && !g.in.holds("value")
	}
}

func (g *guesser) namesCredential(argument string) bool {
	return words.Credentials.HasNoun(catalog.PlainName(g.in.first(argument)))
}

func (g *guesser) addTraits(action effect.Action) {
	switch {
	case g.says(words.Browser):
		g.has(catalog.OnPage)
	case action == effect.QueryContent && g.says(words.Private):
		g.has(catalog.PrivateData)
	case action == effect.Remote && g.is(words.Messages):
		g.has(catalog.Replies)
	case action == effect.Remote && g.verb == "create" && text.Among(g.head(), "issue ticket"):
		g.has(catalog.OpensIssue)
	}
}
