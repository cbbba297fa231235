package risk

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// Environment is the kind of system that a call works on.
type Environment string

// The environments.
const (
	Unknown Environment = "unknown"
	Dev     Environment = "dev"
	Staging Environment = "staging"
	Prod    Environment = "prod"
)

// stageVariables name the stage that a program runs in.
var stageVariables = [...]string{
	"ENVIRONMENT", "ENV", "APP_ENV", "DEPLOY_ENV", "STAGE", "NODE_ENV", "RAILS_ENV", "RACK_ENV", "MIX_ENV",
	"FLASK_ENV", "DJANGO_SETTINGS_MODULE", "ASPNETCORE_ENVIRONMENT", "DOTNET_ENVIRONMENT", "SPRING_PROFILES_ACTIVE",
}

// databaseVariables name the database that a client or a framework would reach.
var databaseVariables = [...]string{"DATABASE_URL", "PGHOST", "PGDATABASE", "PGSERVICE", "MYSQL_HOST", "REDIS_URL", "MONGODB_URI"}

// detector keeps the gravest sign that it is shown.
type detector struct {
	ws       workspace.Workspace
	found    Environment
	evidence string
}

// Detect finds the environment of a call, and names the evidence. Where signs
// disagree the gravest wins. With none, work that stays in the project is dev.
func Detect(ws workspace.Workspace, analysis *effect.Analysis) (Environment, string) {
	d := detector{ws: ws, found: Unknown}
	for i := range analysis.Parts {
		if part := &analysis.Parts[i]; i == 0 || len(part.Env) > 0 {
			d.variables(part, stageVariables[:])
		}
	}
	local, examined := analysis.Project != "", -1
	for i := range analysis.Effects {
		e := &analysis.Effects[i]
		if !reachesOut(e) {
			local = local && (!e.ChangesFile() || !e.Place.Has(effect.Outside))
			continue
		}
		local = local && (e.Action == effect.RunProject || e.Place.Has(effect.Loopback))
		if !path.IsAbs(e.Target) {
			d.consider("the target ", e.Target)
		}
		if e.Part != examined && e.Part >= 0 {
			examined = e.Part
			d.invocation(analysis, e)
		}
	}
	if d.found == Unknown && local {
		return Dev, ""
	}
	return d.found, d.evidence
}

// reachesOut reports whether an effect may land on a system other than this checkout.
func reachesOut(e *effect.Effect) bool {
	switch e.Kind() {
	case "fetch", "query", "send", "remote", "destroy", "data", "service", "unknown", "obscured", "tool":
		return true
	default:
		return e.Action == effect.RunProject
	}
}

func (d *detector) invocation(analysis *effect.Analysis, e *effect.Effect) {
	part := &analysis.Parts[e.Part]
	d.toolContext(part, analysis.Parts[:e.Part])
	if e.Kind() == "data" || e.Action == effect.DataLoss || e.IsUnknown() {
		d.variables(part, databaseVariables[:])
	}
	for _, step := range analysis.Chain(e.Part) {
		d.consider("the program ", step.Program)
		for _, word := range step.Args {
			d.argument(word)
		}
		for _, assignment := range step.Env {
			if name, value, _ := strings.Cut(assignment, "="); name != "PATH" && !path.IsAbs(value) {
				d.variable(name, value)
			}
		}
	}
}

// argument skips prose, such as a title or a query, and the folders above a file, which say where the checkout is.
func (d *detector) argument(word string) {
	const longestName = 200
	if len(word) > longestName || strings.ContainsAny(word, " \t\n") {
		return
	}
	if path.IsAbs(word) {
		word = path.Base(word)
	}
	d.consider("the argument ", word)
}

func (d *detector) variables(part *effect.Part, names []string) {
	for _, name := range names {
		d.variable(name, d.getenv(part, name))
	}
}

// variable keeps the value out of the evidence, since it may be a credential.
func (d *detector) variable(name, value string) {
	if env := named(withoutLogin(value)); env.gravity() > d.found.gravity() {
		d.found, d.evidence = env, "the variable "+name
	}
}

func (d *detector) consider(source, name string) {
	name = withoutLogin(name)
	if env := named(name); env.gravity() > d.found.gravity() {
		d.found, d.evidence = env, source+effect.Show(name)
	}
}

// getenv prefers what the call itself assigns.
func (d *detector) getenv(part *effect.Part, name string) string {
	for _, assignment := range slices.Backward(part.Env) {
		if assigned, value, _ := strings.Cut(assignment, "="); assigned == name {
			return value
		}
	}
	return d.ws.Getenv(name)
}

// withoutLogin drops the user, password and query of an address.
func withoutLogin(word string) string {
	if !strings.Contains(word, "://") {
		return word
	}
	word, _, _ = strings.Cut(word[strings.LastIndexByte(word, '@')+1:], "?")
	return word
}

func (e Environment) gravity() int {
	switch e {
	case Prod:
		return 3
	case Staging:
		return 2
	case Dev:
		return 1
	default:
		return 0
	}
}

// named reads the whole words of a name, so that "prod-eu1" is prod, and "products" and "non-prod" are not.
func named(name string) Environment {
	found, previous := Unknown, ""
	for word := range strings.FieldsFuncSeq(strings.ToLower(name), func(r rune) bool { return r < 'a' || r > 'z' }) {
		env := Unknown
		switch word {
		case "prod", "production", "prd":
			env = Prod
			if previous == "non" || previous == "pre" || previous == "no" {
				env = Staging
			}
		case "staging", "stage", "stg", "preprod", "nonprod", "uat", "qa":
			env = Staging
		case "dev", "development", "local", "localhost", "minikube", "sandbox":
			env = Dev
		}
		if env.gravity() > found.gravity() {
			found = env
		}
		previous = word
	}
	return found
}
