package site_test

import (
	"strings"
	"testing"

	"fairlead/internal/analyze"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
	"fairlead/internal/workspace/fake"
)

func analysisOf(ws workspace.Workspace, command string) *effect.Analysis {
	return analyze.Call(&effect.Call{Kind: effect.Shell, Command: command, Dir: fake.Project}, ws, analyze.Options{})
}

func TestEnvironmentOfACall(t *testing.T) {
	const subscriptions = `{"subscriptions":[{"name":"Dev"},{"name":"Prod","isDefault":true}]}`
	plain := fake.Standard
	for _, c := range []struct {
		ws      *fake.Workspace
		command string
		want    effect.Environment
	}{
		{plain(), "git commit -m prod", effect.Dev},
		{plain(), "git push", effect.UnknownEnvironment},
		{plain(), "helm upgrade a b --kube-context minikube", effect.Dev},
		{plain().File("/k", "current-context: uat"), "KUBECONFIG=/none:/k kubectl apply", effect.Staging},
		{plain(), "acme sync /home/dev/prod/notes.txt", effect.UnknownEnvironment},
		{plain(), "npm install --production", effect.Dev},
		{plain().Env("RAILS_ENV", "production"), "rails db:migrate", effect.Prod},
		{plain().Env("RAILS_ENV", "production"), "RAILS_ENV=development rails db:migrate", effect.Dev},
		{plain().Env("AWS_PROFILE", "acme-prod"), "aws s3 ls", effect.Prod},
		{plain().Env("AWS_PROFILE", "acme-prod"), "aws --profile dev s3 ls", effect.Dev},
		{plain().File(fake.Project+"/infra/.terraform/environment", "prod"), "terraform -chdir=infra apply", effect.Prod},
		{plain().File("~/.config/gcloud/configurations/config_default", "project = shop-prd\n"), "gcloud run deploy", effect.Prod},
		{plain().File("~/.azure/azureProfile.json", subscriptions), "az vm start", effect.Prod},
		{plain(), "gcloud config set project shop-prd && gcloud run deploy", effect.Prod},
		{plain(), "az account set -s Production && az vm start", effect.Prod},
	} {
		if got := analysisOf(c.ws, c.command).Site; got.Environment != c.want {
			t.Errorf("%s: got %+v, want %s", c.command, got, c.want)
		}
	}
}

func TestDatabasesAreNamedWithoutTheirPassword(t *testing.T) {
	const change = " -c 'update t set a = 1 where id = 1'"
	for command, want := range map[string]string{
		"psql postgres://u:hunter2@prod-db:5432/shop" + change:              "prod-db/shop",
		"psql 'postgres://u:a/b?hunter2@prod-db/shop'" + change:             "prod-db/shop",
		"psql 'postgres://prod-db/shop?password=a@hunter2'" + change:        "prod-db/shop",
		"psql 'host=prod-db password=hunter2 dbname=shop'" + change:         "prod-db/shop",
		"psql -h localhost -p 5433 shop" + change:                           "localhost:5433/shop",
		"psql shop -c 'select 1'":                                           "localhost/shop",
		"mysql -h db -phunter2 shop -e 'select 1'":                          "db/shop",
		"pg_dump -h db shop":                                                "db/shop",
		"sqlite3 dev.db 'insert into t values (1)'":                         fake.Project + "/dev.db",
		"DATABASE_URL='u:hunter2@tcp(prod-db:3306)/shop?a=1' go test ./...": "prod-db/shop",
	} {
		analysis, got := analysisOf(fake.Standard(), command), ""
		for _, e := range analysis.Effects {
			if e.Resource().Type == effect.DatabaseResource && e.Private {
				got = e.Target
			}
		}
		if got != want || strings.Contains(analysis.Site.Evidence, "hunter2") {
			t.Errorf("%s: got %q (%s), want %q", command, got, analysis.Site.Evidence, want)
		}
	}
}

// unreadable fails a test that reads a setting.
type unreadable struct {
	*fake.Workspace
	t *testing.T
}

func (u unreadable) ReadFile(file string, limit int) (string, error) {
	if !strings.Contains(file, ".git") {
		u.t.Errorf("read %s", file)
	}
	return u.Workspace.ReadFile(file, limit)
}

func TestLocalCallsReadNoFiles(t *testing.T) {
	analysisOf(unreadable{fake.Standard(), t}, "kubectl config get-contexts; ls; git commit -m x; ruff check")
}
