package task

import (
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"fairlead/internal/text"
)

// StackRequest asks what a Compose command would work on.
type StackRequest struct {
	// Dir is where the command starts.
	Dir string
	// Files, EnvFiles and ProjectDir are as its flags name them.
	Files, EnvFiles []string
	ProjectDir      string
	// Getenv returns a variable of the command's environment, and whether it is set.
	Getenv func(name string) (string, bool)
}

// Stack is what some Compose files describe. Files are not merged: what any of them asks for counts.
type Stack struct {
	// Files are the Compose files, and Dir is the folder that their paths start in.
	Files []string
	Dir   string
	// Paths are the files and folders of this machine that reach a container or a build.
	Paths []string
	// Services has an item for each time that a service is described.
	Services []Service
	// Getenv also knows the variables of the stack's .env file.
	Getenv func(name string) (string, bool)
	// Doubts say, in phrases such as "sets privileged", what reaches past the containers or could not be read.
	// They hold no value, since one may come from a secret file.
	Doubts []string

	// extended are the files that have been read for a service that others extend.
	extended []string
}

// Service is one file's description of a service. Its commands are lines for a shell.
type Service struct {
	Name, Image                      string
	Entrypoint, Command, Healthcheck string
	// Source is the folder that it is built from.
	Source string
	// Inherits says that it takes further settings from another service.
	Inherits bool
}

const (
	composeNames  = "compose.yaml compose.yml docker-compose.yml docker-compose.yaml"
	overrideNames = "compose.override.yaml compose.override.yml docker-compose.override.yml " +
		"docker-compose.override.yaml"
	maxComposeFiles = 32
)

// ReadStack reads the Compose files that a command would, with those that they include and extend.
func ReadStack(request StackRequest, files Files) Stack {
	r := &resolver{files: files}
	stack := &Stack{}
	c := composeFile{resolver: r, stack: stack, getenv: request.Getenv}
	inDir := func(name string) string { return absolute(request.Dir, name) }

	// The .env file where the command starts may choose the Compose files, and the one beside those fills them in.
	envFiles := []string{inDir(path.Join(request.ProjectDir, ".env"))}
	if len(request.EnvFiles) > 0 {
		envFiles = request.EnvFiles
	}
	for _, file := range slices.Backward(envFiles) {
		c = c.withEnvFile(inDir(file))
	}
	names := request.Files
	if listed, _ := c.getenv("COMPOSE_FILE"); len(names) == 0 && listed != "" {
		names = strings.Split(listed, ":")
	}
	if len(names) == 0 {
		names = c.usualFiles(inDir(path.Join(request.ProjectDir, ".")))
	}
	if len(names) == 0 {
		return Stack{Doubts: []string{"has no Compose file"}}
	}
	if c.dir = path.Dir(inDir(names[0])); request.ProjectDir != "" {
		c.dir = inDir(request.ProjectDir)
	}
	if len(request.EnvFiles) == 0 {
		c = c.withEnvFile(c.dir + "/.env")
	}
	for name := range strings.FieldsSeq("COMPOSE_ENV_FILES COMPOSE_PATH_SEPARATOR COMPOSE_DISABLE_ENV_FILE") {
		if _, set := c.getenv(name); set {
			r.unclear("sets " + name)
		}
	}
	if listed, _ := c.getenv("COMPOSE_FILE"); listed != "" && len(request.Files) == 0 &&
		listed != strings.Join(names, ":") {
		r.unclear("sets COMPOSE_FILE")
	}
	for _, name := range names {
		c.open(inDir(name))
	}
	stack.Dir, stack.Getenv, stack.Doubts = c.dir, c.getenv, r.plan.Unclear
	return *stack
}

// composeFile reads one file of a stack, whose relative paths start in dir.
type composeFile struct {
	*resolver
	stack  *Stack
	dir    string
	getenv func(name string) (string, bool)
}

func (c composeFile) usualFiles(start string) (found []string) {
	for _, dir := range upwards(start) {
		if _, ok := c.first(dir, strings.Fields(composeNames)...); !ok {
			continue
		}
		for name := range strings.FieldsSeq(composeNames + " " + overrideNames) {
			if file, ok := c.first(dir, name); ok {
				found = append(found, file.path)
			}
		}
		break
	}
	return found
}

func (c composeFile) open(file string) {
	content, ok := c.read(file)
	// A tag such as !!binary makes a value something other than its text.
	if !ok || isUnknown(file) || strings.Contains(content, "!!") || len(c.stack.Files) >= maxComposeFiles {
		c.unclear("has a Compose file that cannot be read in full")
		return
	}
	c.stack.Files = append(c.stack.Files, file)
	for documents := yaml.NewDecoder(strings.NewReader(content)); ; {
		var document yaml.Node
		if err := documents.Decode(&document); err != nil {
			if !errors.Is(err, io.EOF) {
				c.unparsed(source{path: file})
			}
			return
		}
		for _, root := range document.Content {
			c.sections(c.fromYAML(root))
		}
	}
}

func (c composeFile) sections(root tree) {
	for _, section := range root.fields {
		switch section.name {
		case "services":
			for _, service := range section.fields {
				c.service(service)
			}
		case "include":
			for _, included := range section.list() {
				c.include(included)
			}
		case "volumes", "networks", "secrets", "configs":
			for _, item := range section.fields {
				c.shared(section.name, item)
			}
		case "version", "name":
		default:
			c.unlisted(section.name)
		}
	}
}

func (c composeFile) unlisted(key string) {
	if !strings.HasPrefix(key, "x-") {
		c.unclear("sets " + key)
	}
}

// include reads a stack of its own, with its own folder and .env file.
func (c composeFile) include(item tree) {
	paths := item.texts()
	if item.fields != nil {
		if paths = item.get("path").texts(); len(item.fields) > 1 || len(paths) == 0 {
			c.unclear("includes a file with settings that are not followed")
			return
		}
	}
	inner := c
	for i, name := range paths {
		file := c.path(name)
		if i == 0 {
			inner.dir = path.Dir(file)
			inner = inner.withEnvFile(inner.dir + "/.env")
		}
		inner.open(file)
	}
}

// shared reads a volume, network, secret or config that services refer to by name.
func (c composeFile) shared(section string, item field) {
	for _, setting := range item.fields {
		value := c.expand(setting.text)
		switch setting.name {
		case "file":
			c.uses(setting.text)
		case "driver", "name":
			isOtherDriver := setting.name == "driver" && value != "local" && value != "bridge"
			if isOtherDriver || value == "host" || isUnknown(value) {
				c.unclear("sets the " + setting.name + " of one of its " + section)
			}
		case "external":
			// A network is shared on purpose, while a volume may hold another project's data.
			if value != "false" && (section != "networks" || item.name == "host" || setting.fields != nil) {
				c.unclear("uses " + section + " from outside the stack")
			}
		case "labels", "content", "environment", "ipam", "internal", "attachable", "enable_ipv4", "enable_ipv6":
		default:
			c.unlisted(setting.name)
		}
	}
}

// containedKeys are the settings of a service that give it nothing of this machine but ports and resources.
const containedKeys = `annotations attach cap_drop configs container_name cpu_count cpu_percent cpu_period cpu_quota
	cpu_shares cpus cpuset depends_on develop dns dns_opt dns_search domainname environment expose extra_hosts group_add
	hostname init labels links logging mac_address mem_limit mem_reservation mem_swappiness memswap_limit networks
	pids_limit platform ports profiles pull_policy read_only restart scale secrets shm_size stdin_open
	stop_grace_period stop_signal sysctls tmpfs tty ulimits user working_dir`

func (c composeFile) service(described field) {
	service := Service{Name: described.name}
	for _, setting := range described.fields {
		value := c.expand(setting.text)
		switch setting.name {
		case "image":
			service.Image = value
		case "command":
			service.Command = c.commandLine(setting.tree)
		case "entrypoint":
			service.Entrypoint = c.commandLine(setting.tree)
		case "healthcheck":
			service.Healthcheck = c.healthcheck(setting.get("test"))
		case "build":
			service.Source = c.build(setting.tree)
		case "extends":
			if service.Inherits = true; setting.get("file").text != "" {
				other, file := c, c.path(setting.get("file").text)
				if other.dir = path.Dir(file); !slices.Contains(c.stack.extended, file) {
					c.stack.extended = append(c.stack.extended, file)
					other.open(file)
				}
			}
		case "volumes":
			for _, mount := range setting.list() {
				c.mount(mount)
			}
		case "env_file", "label_file":
			for _, file := range setting.list() {
				c.uses(file.text + file.get("path").text)
			}
		default:
			if !c.isContained(setting, value) {
				c.unlisted(setting.name)
			}
		}
	}
	c.stack.Services = append(c.stack.Services, service)
}

func (c composeFile) isContained(setting field, value string) bool {
	switch setting.name {
	case "privileged", "use_api_socket":
		return value == "false"
	case "network_mode", "ipc", "pid", "cgroup":
		return text.Among(value, "bridge none private shareable") || strings.HasPrefix(value, "service:")
	case "security_opt":
		return !slices.ContainsFunc(setting.texts(), func(option string) bool {
			return !strings.HasPrefix(option, "no-new-privileges")
		})
	case "deploy":
		return setting.get("resources", "reservations", "devices").isEmpty()
	default:
		return text.Among(setting.name, containedKeys)
	}
}

func (c composeFile) commandLine(command tree) string {
	if command.items == nil {
		return c.expand(command.text)
	}
	words := command.texts()
	for i := range words {
		words[i] = c.expand(words[i])
	}
	return quoteAll(words)
}

func (c composeFile) healthcheck(test tree) string {
	if len(test.items) == 0 {
		return c.commandLine(test)
	}
	if test.items[0].text == "CMD-SHELL" {
		return c.expand(strings.Join(test.texts()[1:], " "))
	}
	return c.commandLine(tree{items: test.items[1:]})
}

func (c composeFile) build(settings tree) (context string) {
	context = c.uses(settings.text + settings.get("context").text)
	for _, setting := range settings.fields {
		switch setting.name {
		case "dockerfile":
			c.stack.Paths = append(c.stack.Paths, absolute(context, c.expand(setting.text)))
		case "context", "args", "target", "labels", "tags", "platforms", "cache_from", "no_cache", "pull", "shm_size",
			"secrets", "extra_hosts", "ulimits":
		default:
			c.unlisted(setting.name)
		}
	}
	return context
}

func (c composeFile) mount(mount tree) {
	if mount.fields != nil {
		if kind := c.expand(mount.get("type").text); kind == "bind" {
			c.uses(mount.get("source").text)
		} else if kind != "volume" && kind != "tmpfs" {
			c.unclear("has a mount of an unusual type")
		}
		return
	}
	spec := c.expand(mount.text)
	source, _, hasSource := strings.Cut(spec, ":")
	switch isDrive := len(source) == 1 && source != "." && strings.Count(spec, ":") > 1; {
	case isUnknown(source), isDrive:
		c.unclear("mounts a path that is not known")
	case hasSource && (strings.ContainsAny(source, `/\~`) || strings.HasPrefix(source, ".")):
		c.stack.Paths = append(c.stack.Paths, c.place(source))
	}
}

// uses notes a path of this machine that the stack is given.
func (c composeFile) uses(written string) string {
	file := c.path(written)
	c.stack.Paths = append(c.stack.Paths, file)
	return file
}

func (c composeFile) path(written string) string { return c.place(c.expand(written)) }

func (c composeFile) place(file string) string {
	if strings.HasPrefix(file, "~") || strings.ContainsAny(file, `:\`) || strings.HasPrefix(file, "github.com/") {
		c.unclear("uses files from outside the project")
	}
	return absolute(c.dir, file)
}
