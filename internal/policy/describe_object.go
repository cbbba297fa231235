package policy

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fairlead/internal/analyze/own"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// objectsNamed is how many things a description names before it counts the rest.
const objectsNamed = 4

// deed is an effect with what is needed to put it in words.
type deed struct {
	*effect.Effect
	analysis *effect.Analysis
	part     *effect.Part
}

// byAction words the effects whose action says enough about what is done. It is "" for any other.
func (d deed) byAction() string {
	switch d.Action {
	case effect.ForcePush:
		if d.Target != "" {
			return "overwrites the history of " + d.resource()
		}
	case effect.Login:
		return d.login()
	case effect.InstallAdd:
		return d.install()
	case effect.InstallGlobal:
		return d.install() + " outside the project"
	case effect.InstallForced:
		return d.install() + " past the package manager's own checks"
	case effect.Signal, effect.OwnSignal:
		return "signals " + d.process()
	case effect.Elevate:
		isInner := func(p effect.Part) bool { return p.Parent == d.Part }
		if inner := slices.IndexFunc(d.analysis.Parts, isInner); inner >= 0 {
			return "runs " + cmp.Or(d.analysis.Parts[inner].Program, "a command") + " with another user's privileges"
		}
	case effect.RunDownloaded:
		if source := d.soleDownload(); source != "" && d.Target == "" {
			return "runs code downloaded from " + source
		}
	case effect.SkipProtection:
		if item := d.changedItem(); item != "" {
			return "overrides a branch's protection for " + item
		}
	case effect.UseTool:
		return "is a tool whose effects fairlead does not know"
	case effect.DataChange:
		return "changes rows or schema in " + cmp.Or(d.resource(), "a database")
	case effect.Remote:
		return "makes a change in " + cmp.Or(d.resource(), d.service())
	default:
	}
	return ""
}

func (d deed) login() string {
	machine := cmp.Or(d.resource(), "another machine")
	switch {
	case d.Operation == effect.ReadThere:
		return "runs commands that only read on " + machine
	case d.part.RunsThere:
		return "runs a command on " + machine
	case d.Operation == effect.RunThere:
		return "logs in to " + machine
	case d.part.ChangesThere:
		return "copies files to " + machine
	default:
		return "connects to " + machine
	}
}

func (d deed) install() string {
	verb := "changes"
	for _, word := range d.part.Subcommand {
		switch {
		case text.Among(word, "install i add get require reinstall"):
			verb = "installs"
		case text.Among(word, "uninstall un remove rm purge erase autoremove"):
			verb = "removes"
		case text.Among(word, "upgrade update up"):
			verb = "updates"
		}
	}
	if len(d.part.Objects) > 0 {
		return verb + " " + text.List(firstFew(d.part.Objects))
	}
	return verb + " " + cmp.Or(d.resource(), "packages")
}

// process reads the forms in which the analysis names processes.
func (d deed) process() string {
	_, rest, _ := strings.Cut(d.Target, " ")
	switch _, notAnID := strconv.Atoi(d.Target); {
	case notAnID == nil:
		return "the process " + d.Target
	case strings.HasPrefix(d.Target, own.Port):
		return "what listens on port " + shown(rest)
	case strings.HasPrefix(d.Target, own.Name):
		return "every process that matches " + shown(rest)
	case strings.HasPrefix(d.Target, own.IDFile):
		return "the process with " + shown(strings.Replace(d.Target, d.analysis.Project+"/", "", 1))
	case d.Action == effect.OwnSignal:
		return "a process that this conversation started"
	default:
		return "a process that this conversation is not known to have started"
	}
}

// soleDownload is the host that the call fetches from, unless there are several.
func (d deed) soleDownload() (host string) {
	for i := range d.analysis.Effects {
		if e := &d.analysis.Effects[i]; e.Action == effect.Fetch {
			if host != "" && host != e.Target {
				return ""
			}
			host = e.Target
		}
	}
	return shown(host)
}

// changedItem is what the same part changes in a remote service, such as a pull request.
func (d deed) changedItem() string {
	for i := range d.analysis.Effects {
		if e := &d.analysis.Effects[i]; e.Part == d.Part && e.Action == effect.Remote {
			return deed{e, d.analysis, d.part}.resource()
		}
	}
	return ""
}

func (d deed) service() string {
	if d.part.Program == "" {
		return "a remote service"
	}
	return "the service that " + d.part.Program + " reaches"
}

// resource names what the effect is done to, or is "" if the analysis cannot tell.
func (d deed) resource() string {
	name, member := shown(relative(d.analysis, d.Target)), shown(d.Member)
	if name == "" || member == "" {
		return name + member
	}
	return member + " in " + name
}

// aimed adds to a description what it leaves out of the effect's objects and site.
func (d deed) aimed(said string) string {
	if !d.hasObject() {
		return said
	}
	words := strings.FieldsFunc(said, func(r rune) bool { return strings.ContainsRune(" ,()`#", r) })
	isUnsaid := func(name string) bool { return !slices.Contains(words, name) }
	object, operands := d.resource(), d.part.Objects
	// An install has an effect for each package, and one prompt for them all.
	namesPackages := d.Kind() == "install" && len(operands) > 0
	switch {
	case object == "" || namesPackages:
		if object = ""; slices.ContainsFunc(operands[:min(len(operands), objectsNamed)], isUnsaid) {
			object = strings.Join(firstFew(operands), ", ")
		}
	case strings.Contains(said, object), !isUnsaid(shown(d.Target)):
		object = ""
	}
	if object != "" {
		said += " (" + object + ")"
	}
	if d.Site != nil && d.Site.Where != "" {
		said += " " + shown(d.Site.Where)
	}
	return said
}

// hasObject leaves out the effects on files, on secrets and on what is not understood, whose words name their own.
func (d deed) hasObject() bool {
	switch d.Action {
	case effect.MayDestroy, effect.InstallDeclared:
		return false
	case effect.DiscardCommits, effect.GitSwitch:
		return d.Target == ""
	case effect.RunDownloaded:
		return d.Target != ""
	default:
		return text.Among(d.Kind(), "remote destroy data query service install system disk skip-checks")
	}
}

// withOwnVerb picks from "starts, stops or changes a container" the verb that the subcommand is.
func withOwnVerb(said string, subcommand []string) string {
	first, rest, found := strings.Cut(said, " or ")
	last, object, _ := strings.Cut(rest, " ")
	next, _, _ := strings.Cut(object, " ")
	verbs := append(strings.Split(first, ", "), last)
	isPhrase := func(verb string) bool { return strings.Contains(verb, " ") }
	// In "erases or rolls back data" the last verb has two words.
	endsInParticle := text.Among(next, "back up down in on off out to from")
	if !found || len(subcommand) == 0 || slices.ContainsFunc(verbs, isPhrase) || endsInParticle {
		return said
	}
	if verb := subcommand[len(subcommand)-1] + "s"; slices.Contains(verbs, verb) {
		return verb + " " + object
	}
	return said
}

func firstFew(names []string) []string {
	if more := len(names) - objectsNamed; more > 0 {
		names = append(slices.Clone(names[:objectsNamed]), strconv.Itoa(more)+" more")
	}
	return names
}

// shown fits a name for a prompt. One of which nothing is known is "".
func shown(name string) string {
	if name = text.Line(withoutPasswords(effect.Show(name)), partWidth); name != "…" {
		return name
	}
	return ""
}
