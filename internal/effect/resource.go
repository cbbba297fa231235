package effect

import "cmp"

// Resource is the thing that an effect is done to.
type Resource struct {
	Type ResourceType
	// Name is empty where the analysis cannot tell. It may hold holes.
	Name string
	// Member is the piece of it that is concerned, if only one is: a repository's branch or issue, a database's table.
	Member string
}

// ResourceType says what sort of thing a name stands for.
type ResourceType string

// The types of resource.
const (
	// PathResource is an absolute path on this machine.
	PathResource     ResourceType = "path"
	HostnameResource ResourceType = "host"
	// RepositoryResource is a remote repository, such as github.com/acme/shop.
	RepositoryResource ResourceType = "repository"
	DatabaseResource   ResourceType = "database"
	// ContainerResource is a container, or a service that this machine manages.
	ContainerResource ResourceType = "container"
	ProcessResource   ResourceType = "process"
	PackageResource   ResourceType = "package"
	// ProgramResource is a program, a task or an agent's tool.
	ProgramResource ResourceType = "program"
	// SecretResource is a secret file or a credential variable.
	SecretResource ResourceType = "secret"
	// ServiceResource is anything else that a client reaches: a cluster, a cloud account, a channel.
	ServiceResource ResourceType = "service"
)

// Resource is what the effect is done to.
func (e *Effect) Resource() Resource {
	return Resource{Type: cmp.Or(e.TargetType, e.Nature().Resource), Name: e.Target, Member: e.Member}
}

// Operation refines an action. For a send it is the HTTP method, in upper case.
type Operation string

// The other operations.
const (
	// EditPullRequest creates, edits or readies a pull request.
	EditPullRequest Operation = "pull-request"
	OpenIssue       Operation = "open-issue"
	// Reply adds a comment to an issue or a pull request.
	Reply Operation = "reply"
	// ResolveThread marks review threads as resolved, and sends nothing else. It does not say whose they are.
	ResolveThread Operation = "resolve-thread"
	// AnyRequest is made by a client that can do all that its service offers, such as `gh api`.
	AnyRequest Operation = "any-request"
	// RunThere is a login to another machine. ReadThere is one whose commands are understood and only read.
	RunThere  Operation = "run-there"
	ReadThere Operation = "read-there"
)

// Branch is what is known about a branch that is pushed, or whose pull request is changed.
type Branch struct {
	// Default says that it is the repository's default branch, or could be.
	Default bool
	// OfOrigin says that the repository is the project's own remote, origin.
	OfOrigin bool
	// Checkout is the root of the working tree that the commits come from.
	Checkout string
	// Sources are the local revisions that hold all commits which could be sent, besides those that the call itself makes.
	// There are none if that cannot be told.
	Sources []string
}
