package site

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"fairlead/internal/catalog/builtin"
	"fairlead/internal/effect"
	"fairlead/internal/text"
	"fairlead/internal/workspace"
)

// context looks at what a client is pointed at when its command line does not say.
func (f *signs) context(index int) {
	part, earlier := &f.survey.Parts[index], f.survey.Parts[:index]
	switch part.Context {
	case effect.KubeContext:
		f.cluster(part, earlier)
	case effect.TerraformWorkspace:
		chosen := selected(part, earlier, "workspace")
		f.pointedAt("in ", "the Terraform workspace ", cmp.Or(chosen, f.terraformWorkspace(part)))
		folder := strings.TrimPrefix(path.Join(part.Dir, part.FlagValue("-chdir")), f.survey.Project)
		if !workspace.Within(part.Dir, f.survey.Project) {
			folder = path.Base(folder)
		}
		f.name("the folder ", strings.TrimPrefix(folder, "/"))
		f.awsProfile(part)
	case effect.AWSProfile:
		f.awsProfile(part)
	case effect.GoogleProject:
		chosen := cmp.Or(part.FlagValue("--project"), selected(part, earlier, "project", "configurations"))
		if chosen == "" {
			chosen = f.googleProject(part)
		}
		f.pointedAt("in ", "the Google Cloud project ", chosen)
	case effect.AzureSubscription:
		chosen := cmp.Or(part.FlagValue("--subscription"), selected(part, earlier, "account"))
		f.pointedAt("in ", "the Azure subscription ", cmp.Or(chosen, f.azureSubscription(part)))
	default:
	}
}

func (f *signs) cluster(part *effect.Part, earlier []effect.Part) {
	name := cmp.Or(part.FlagValue("--context", "--kube-context"),
		f.survey.getenv(part, variablePrefix(part)+"KUBECONTEXT"), selected(part, earlier, "use-context"))
	if name == "" {
		name = f.kubeContext(part)
	}
	isRedirected := part.FlagValue("--server", "--cluster", "--kube-apiserver") != ""
	if name != "" && !isRedirected {
		f.where = "on " + name
	}
	if builtin.Systems.LocalCluster.Has(name) && !isRedirected && !f.survey.configured(name).Above(effect.Dev) {
		f.isLocalCluster = true
		raise(&f.Site, effect.Dev, "the kube context "+name, name)
		return
	}
	f.name("the kube context ", name)
}

// ownVariables reads the variables that are named after a program. A flag may override them, so they are hints.
func (f *signs) ownVariables(part *effect.Part) {
	prefix := variablePrefix(part)
	for _, ending := range namesOf(builtin.Systems.ClientVariable) {
		name := prefix + ending
		value := f.survey.getenv(part, name)
		if path.IsAbs(value) {
			value = path.Base(value)
		}
		if value != "" && !builtin.Systems.ModeVariable.Has(name) {
			f.variable(&f.hints, name, value)
		}
	}
}

// variablePrefix is FLY_ for flyctl, and ANSIBLE_ for ansible-playbook.
func variablePrefix(part *effect.Part) string {
	name, _, _ := strings.Cut(part.Program, "-")
	return strings.ToUpper(strings.TrimSuffix(name, "ctl")) + "_"
}

// engine looks at which container engine a client talks to.
func (f *signs) engine(part *effect.Part) {
	if part.Context != effect.DockerContext {
		return
	}
	for _, flag := range part.Flags {
		if flag.At < part.SubcommandAt && text.Among(flag.Name, "-c --context --connection -H --host --url") {
			f.pointedAt("on ", "the container engine ", withoutLogin(flag.Value))
		}
	}
	for _, name := range [...]string{"DOCKER_CONTEXT", "DOCKER_HOST"} {
		f.variable(&f.Site, name, f.survey.getenv(part, name))
	}
}

// selected is the context that the call itself selects first, as `terraform workspace select prod` does.
// Such an invocation ends in the name. It has one of the marks among its words, or like kubectx has no subcommand.
func selected(client *effect.Part, earlier []effect.Part, marks ...string) string {
	isMark := func(word string) bool { return slices.Contains(marks, word) }
	for _, part := range slices.Backward(earlier) {
		selects := len(part.Subcommand) == 0 || slices.ContainsFunc(part.Args, isMark)
		if part.Context != client.Context || !selects || len(part.Args) == 0 {
			continue
		}
		last := part.Args[len(part.Args)-1]
		endsInName := !slices.Contains(part.Subcommand, last) && !strings.HasPrefix(last, "-")
		if endsInName && !slices.ContainsFunc(part.Args, OnlyTells) {
			return last
		}
	}
	return ""
}

// getenv prefers what the call itself assigns.
func (s *Survey) getenv(part *effect.Part, name string) string {
	if given, isSet := assigned(part, name); isSet {
		return given
	}
	return s.Workspace.Getenv(name)
}

func (f *signs) awsProfile(part *effect.Part) {
	variable := func(name string) string { return f.survey.getenv(part, name) }
	f.pointedAt("with ", "the AWS profile ", cmp.Or(part.FlagValue("--profile"),
		variable("AWS_PROFILE"), variable("AWS_DEFAULT_PROFILE"), variable("AWS_VAULT")))
}

// kubeContext follows kubectl: the first file that sets a current context decides.
func (f *signs) kubeContext(part *effect.Part) string {
	const mostFiles = 16
	files := cmp.Or(part.FlagValue("--kubeconfig"), f.survey.getenv(part, "KUBECONFIG"),
		f.survey.Workspace.Home()+"/.kube/config")
	for _, file := range strings.SplitN(files, ":", mostFiles) {
		// Many clusters call their context "default", and only the file tells them apart.
		f.hint("the kubeconfig ", path.Base(file))
		content := f.read(part, file)
		name := cmp.Or(entryIn(content, "current-context", ":"), entryIn(content, `"current-context"`, ":"))
		if name != "" {
			return name
		}
	}
	return ""
}

func (f *signs) terraformWorkspace(part *effect.Part) string {
	if name := f.survey.getenv(part, "TF_WORKSPACE"); name != "" {
		return name
	}
	data := cmp.Or(f.survey.getenv(part, "TF_DATA_DIR"), ".terraform")
	if !path.IsAbs(data) {
		data = path.Join(part.FlagValue("-chdir"), data)
	}
	return strings.TrimSpace(f.read(part, data+"/environment"))
}

func (f *signs) googleProject(part *effect.Part) string {
	if name := f.survey.getenv(part, "CLOUDSDK_CORE_PROJECT"); name != "" {
		return name
	}
	dir := cmp.Or(f.survey.getenv(part, "CLOUDSDK_CONFIG"), f.survey.Workspace.Home()+"/.config/gcloud")
	active := cmp.Or(part.FlagValue("--configuration"), f.survey.getenv(part, "CLOUDSDK_ACTIVE_CONFIG_NAME"),
		strings.TrimSpace(f.read(part, dir+"/active_config")), "default")
	f.name("the gcloud configuration ", active)
	return cmp.Or(entryIn(f.read(part, dir+"/configurations/config_"+active), "project", "="),
		f.survey.getenv(part, "GOOGLE_CLOUD_PROJECT"))
}

func (f *signs) azureSubscription(part *effect.Part) string {
	dir := cmp.Or(f.survey.getenv(part, "AZURE_CONFIG_DIR"), f.survey.Workspace.Home()+"/.azure")
	return gjson.Get(f.read(part, dir+"/azureProfile.json"), "subscriptions.#(isDefault==true).name").String()
}

func (f *signs) read(part *effect.Part, file string) string {
	return f.survey.read(workspace.Join(part.Dir, file))
}

// entryIn finds a "key: value" or "key = value" line, which spares the hook a YAML parse.
func entryIn(content, key, separator string) string {
	for line := range strings.Lines(content) {
		if name, value, ok := strings.Cut(line, separator); ok && strings.TrimSpace(name) == key {
			value, _, _ = strings.Cut(value, " #")
			return strings.Trim(value, " \t\n\"',")
		}
	}
	return ""
}
