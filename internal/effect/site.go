package effect

import "slices"

// Environment is the kind of system that something is done to.
type Environment string

// The environments.
const (
	UnknownEnvironment Environment = "unknown"
	Dev                Environment = "dev"
	Staging            Environment = "staging"
	Prod               Environment = "prod"
)

// Above reports whether a mistake costs more in e than in other.
func (e Environment) Above(other Environment) bool { return e.gravity() > other.gravity() }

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

// Site is what is known about the system on which an effect lands.
type Site struct {
	Environment Environment
	// Evidence says what gave the environment away: "the kube context prod-eu". It holds no credential.
	Evidence string
	// Where ends a description with the context that a client is pointed at, whatever its environment: "on prod-eu".
	Where string
	// Names are the contexts, hosts and arguments that belong to that environment.
	Names []string
	// Changed says that the effect changes the system, rather than reads or talks about it.
	Changed bool
}

// InProd reports whether the effect lands on a production system.
func (e *Effect) InProd() bool { return e.Site != nil && e.Site.Environment == Prod }

// ChangesProd reports whether the effect changes a production system.
func (e *Effect) ChangesProd() bool { return e.InProd() && e.Site.Changed }

// OnlyLooks reports whether the action reads or asks, and does nothing more.
func (a Action) OnlyLooks() bool {
	kind := a.Kind()
	return kind == "read" || kind == "query" || kind == "fetch" || kind == "reveal"
}

// MayChangeProd reports whether some effect does more than look at a production system.
func (a *Analysis) MayChangeProd() bool {
	return slices.ContainsFunc(a.Effects, func(e Effect) bool { return e.InProd() && !e.OnlyLooks() })
}
