package risk

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"fairlead/internal/effect"
	"fairlead/internal/text"
)

const contextFileLimit = 1 << 20

// toolContext looks at what a client is pointed at when its command line does not say.
func (d *detector) toolContext(part *effect.Part, earlier []effect.Part) {
	switch part.Context {
	case effect.KubeContext:
		d.consider("the kube context ", cmp.Or(part.FlagValue("--context", "--kube-context"), d.kubeContext(part)))
		d.switches("the kube context ", part, earlier, "use-context")
	case effect.TerraformWorkspace:
		d.consider("the Terraform workspace ", d.terraformWorkspace(part))
		d.switches("the Terraform workspace ", part, earlier, "workspace")
		d.consider("the folder ", path.Base(part.Dir))
		d.awsProfile(part)
	case effect.AWSProfile:
		d.awsProfile(part)
	case effect.GoogleProject:
		d.consider("the Google Cloud project ", cmp.Or(part.FlagValue("--project"), d.googleProject(part)))
		d.switches("the Google Cloud project ", part, earlier, "project", "configurations")
	case effect.AzureSubscription:
		d.consider("the Azure subscription ", cmp.Or(part.FlagValue("--subscription"), d.azureSubscription(part)))
		d.switches("the Azure subscription ", part, earlier, "account")
	case effect.DockerContext:
		d.variables(part, []string{"DOCKER_CONTEXT", "DOCKER_HOST"})
	}
}

// switches considers a context that the call itself selects first, as `terraform workspace select prod` does.
// Such an invocation ends in the name. It has one of the marks among its words, or like kubectx has no subcommand.
func (d *detector) switches(source string, client *effect.Part, earlier []effect.Part, marks ...string) {
	isMark := func(word string) bool { return slices.Contains(marks, word) }
	for i := range earlier {
		part := &earlier[i]
		selects := len(part.Subcommand) == 0 || slices.ContainsFunc(part.Args, isMark)
		if part.Context == client.Context && selects && len(part.Args) > 0 {
			d.consider(source, part.Args[len(part.Args)-1])
		}
	}
}

func (d *detector) awsProfile(part *effect.Part) {
	d.consider("the AWS profile ", cmp.Or(part.FlagValue("--profile"),
		d.getenv(part, "AWS_PROFILE"), d.getenv(part, "AWS_DEFAULT_PROFILE"), d.getenv(part, "AWS_VAULT")))
}

// kubeContext follows kubectl: the first file that sets a current context decides.
func (d *detector) kubeContext(part *effect.Part) string {
	const mostFiles = 16
	files := cmp.Or(part.FlagValue("--kubeconfig"), d.getenv(part, "KUBECONFIG"), d.ws.Home()+"/.kube/config")
	for _, file := range strings.SplitN(files, ":", mostFiles) {
		content := d.read(part, file)
		if name := cmp.Or(setting(content, "current-context", ":"), setting(content, `"current-context"`, ":")); name != "" {
			return name
		}
	}
	return ""
}

func (d *detector) terraformWorkspace(part *effect.Part) string {
	if name := d.getenv(part, "TF_WORKSPACE"); name != "" {
		return name
	}
	data := cmp.Or(d.getenv(part, "TF_DATA_DIR"), ".terraform")
	if !path.IsAbs(data) {
		data = path.Join(part.FlagValue("-chdir"), data)
	}
	return strings.TrimSpace(d.read(part, data+"/environment"))
}

func (d *detector) googleProject(part *effect.Part) string {
	if name := d.getenv(part, "CLOUDSDK_CORE_PROJECT"); name != "" {
		return name
	}
	dir := cmp.Or(d.getenv(part, "CLOUDSDK_CONFIG"), d.ws.Home()+"/.config/gcloud")
	active := cmp.Or(part.FlagValue("--configuration"), d.getenv(part, "CLOUDSDK_ACTIVE_CONFIG_NAME"),
		strings.TrimSpace(d.read(part, dir+"/active_config")), "default")
	d.consider("the gcloud configuration ", active)
	return cmp.Or(setting(d.read(part, dir+"/configurations/config_"+active), "project", "="), d.getenv(part, "GOOGLE_CLOUD_PROJECT"))
}

func (d *detector) azureSubscription(part *effect.Part) string {
	dir := cmp.Or(d.getenv(part, "AZURE_CONFIG_DIR"), d.ws.Home()+"/.azure")
	return gjson.Get(d.read(part, dir+"/azureProfile.json"), "subscriptions.#(isDefault==true).name").String()
}

// read gives what there is of a file. One that is missing or unreadable is no sign of anything.
func (d *detector) read(part *effect.Part, file string) string {
	if file == "" || !effect.Known(file) {
		return ""
	}
	if !path.IsAbs(file) {
		file = path.Join(part.Dir, file)
	}
	content, _ := d.ws.ReadFile(path.Clean(file), contextFileLimit)
	return text.Decode(content)
}

// setting finds a "key: value" or "key = value" line, which spares the hook a YAML parse.
func setting(content, key, separator string) string {
	for line := range strings.Lines(content) {
		if name, value, ok := strings.Cut(line, separator); ok && strings.TrimSpace(name) == key {
			value, _, _ = strings.Cut(value, " #")
			return strings.Trim(value, " \t\n\"',")
		}
	}
	return ""
}
