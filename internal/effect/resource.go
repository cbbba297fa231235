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
