package risk

import (
	"strings"
	"testing"

	"fairlead/internal/catalog"
	"fairlead/internal/catalog/builtin"
	"fairlead/internal/effect"
	"fairlead/internal/policy"
	"fairlead/internal/workspace/fake"
)

// invocation is one exactly known part. Leading NAME=value words are its assignments.
func invocation(line string, effects ...effect.Effect) *effect.Analysis {
	part := effect.Part{Parent: -1, Dir: fake.Project, Match: effect.ExactMatch}
	words := strings.Fields(line)
	for ; strings.Contains(words[0], "="); words = words[1:] {
		part.Env = append(part.Env, words[0])
	}
	part.Program, part.Args = words[0], words[1:]
	if entry, ok := builtin.Table().Program(part.Program); ok {
		parsed := catalog.Parse(entry, part.Args)
		parsed.Describe(&part)
	}
	return &effect.Analysis{Project: fake.Project, Parts: []effect.Part{part}, Effects: effects}
}

func does(actions ...effect.Action) []effect.Effect {
	effects := make([]effect.Effect, len(actions))
	for i, action := range actions {
		effects[i].Action = action
	}
	return effects
}

func factsOf(analysis *effect.Analysis) Facts {
	rules := policy.Default()
	return Facts{Analysis: analysis, Verdict: rules.Evaluate(&effect.Call{Kind: effect.Shell}, analysis)}
}

func TestConfidence(t *testing.T) {
	for name, c := range map[string]struct {
		match     effect.Match
		actions   []effect.Action
		inline    bool
		knowledge Knowledge
		record    Record
		want      float64
	}{
		"exact":                   {match: effect.ExactMatch, want: 0.95},
		"general":                 {match: effect.GeneralMatch, want: 0.90},
		"weak":                    {match: effect.WeakMatch, want: 0.80},
		"a task by its name":      {match: effect.WeakMatch, actions: []effect.Action{effect.Check}, want: 0.90},
		"unknown":                 {actions: []effect.Action{effect.Unknown}, want: 0.50},
		"unknown flag":            {match: effect.ExactMatch, actions: []effect.Action{effect.Unknown}, want: 0.50},
		"exact knowledge":         {actions: []effect.Action{effect.Unknown}, knowledge: KnowledgeExact, want: 1},
		"knowledge pattern":       {actions: []effect.Action{effect.Unknown}, knowledge: KnowledgePattern, want: 0.95},
		"inline code":             {match: effect.ExactMatch, inline: true, want: 0.85},
		"rules agree":             {match: effect.GeneralMatch, actions: []effect.Action{effect.Elevate, effect.Destroy}, want: 0.92},
		"one rule twice":          {match: effect.GeneralMatch, actions: []effect.Action{effect.Elevate, effect.Elevate}, want: 0.90},
		"critical beside doubt":   {match: effect.ExactMatch, actions: []effect.Action{effect.Destroy, effect.Unknown}, want: 0.95},
		"history raises by 10":    {actions: []effect.Action{effect.Unknown}, record: Record{Succeeded: 99}, want: 0.60},
		"history stops at 0.95":   {match: effect.GeneralMatch, record: Record{Succeeded: 99}, want: 0.95},
		"failures lower it by 10": {match: effect.ExactMatch, record: Record{Failed: 99}, want: 0.85},
	} {
		analysis := invocation("tool", does(c.actions...)...)
		analysis.Parts[0].Match, analysis.Parts[0].InlineCode = c.match, c.inline
		facts := factsOf(analysis)
		facts.Knowledge, facts.Record = c.knowledge, c.record
		if got := float64(facts.confidence()) / certain; got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestOverallAndStrategy(t *testing.T) {
	for _, c := range []struct {
		dimensions  Dimensions
		environment Environment
		overall     Level
		strategy    Strategy
	}{
		{Dimensions{14, 14, 14, 16, 0}, Prod, Trivial, FastPath},
		{Dimensions{15, 15, 15, 15, 0}, Dev, Normal, FastPath},
		{Dimensions{15, 15, 15, 15, 0}, Prod, Normal, Preview},
		{Dimensions{39, 40, 40, 40, 0}, Staging, Normal, FastPath},
		{Dimensions{40, 40, 40, 40, 0}, Dev, Elevated, Preview},
		{Dimensions{60, 90, 40, 40, 0}, Dev, Elevated, Preview},
		{Dimensions{61, 61, 40, 40, 0}, Dev, Elevated, Iterate},
		{Dimensions{70, 70, 70, 70, 0}, Dev, Critical, PlanSnapshot},
	} {
		a := Assessment{Dimensions: c.dimensions, Environment: c.environment}
		if a.conclude(); a.Overall != c.overall || a.Strategy != c.strategy {
			t.Errorf("%v in %s: got %s and %s", c.dimensions, c.environment, a.Overall, a.Strategy)
		}
	}
}

func TestAssess(t *testing.T) {
	for action, want := range map[effect.Action]Level{
		effect.Read: Trivial, effect.Check: Trivial, effect.GitLocal: Normal, effect.Push: Elevated, effect.DiscardWork: Critical,
	} {
		if got := Assess(fake.New(), factsOf(invocation("tool", does(action)...))); got.Overall != want || got.Note != "" {
			t.Errorf("%s: got %+v, want %s", action, got, want)
		}
	}
}

func TestEveryUnderstoodActionHasAWeight(t *testing.T) {
	for _, action := range effect.Actions() {
		if !action.IsUnknown() && !action.IsObscured() && weigh(&effect.Effect{Action: action}) == (effect.Weight{}) {
			t.Errorf("%s has no weight", action)
		}
	}
}

func TestLowConfidenceRaisesButNeverLowers(t *testing.T) {
	unknown := Assess(fake.New(), factsOf(invocation("tool", does(effect.Unknown)...)))
	if unknown.Dimensions != (Dimensions{50, 50, 50, 50, 50}) || unknown.Note == "" || unknown.Overall != Elevated {
		t.Errorf("got %+v", unknown)
	}
	harmless := Dimensions{1, 2, 3, 4, 99}
	if unknown = unknown.With(&harmless); unknown.Dimensions != (Dimensions{1, 2, 3, 4, 50}) || unknown.Overall != Trivial {
		t.Errorf("got %+v", unknown)
	}
	push := Assess(fake.New(), factsOf(invocation("tool", does(effect.Unknown, effect.Push)...)))
	if push = push.With(&harmless); push.Overall != Elevated {
		t.Errorf("a judge lowered a push to %s", push.Overall)
	}
	sure := Assess(fake.New(), factsOf(invocation("tool", does(effect.Push)...)))
	if sure = sure.With(&harmless); sure.Irreversibility == harmless.Irreversibility {
		t.Error("a judge's dimensions replaced those of a confident analysis")
	}
}

func TestDetect(t *testing.T) {
	kube := func() *fake.Workspace {
		return fake.New().File("~/.kube/config", "\ufeffcontexts:\r\n- name: dev\r\ncurrent-context: \"prod-eu1\"\r\n")
	}
	for _, c := range []struct {
		ws     *fake.Workspace
		line   string
		action effect.Action
		want   Environment
	}{
		{kube(), "git commit -m prod", effect.GitLocal, Dev},
		{kube(), "git push", effect.Push, Unknown},
		{kube(), "kubectl apply -f x.yaml", effect.Remote, Prod},
		{kube(), "kubectl --context=staging apply", effect.Remote, Staging},
		{kube(), "helm upgrade --kube-context minikube", effect.Remote, Dev},
		{kube().File("/k", "current-context: uat"), "KUBECONFIG=/none:/k kubectl apply", effect.Remote, Staging},
		{fake.New(), "kubectl -n production apply", effect.Remote, Prod},
		{fake.New(), "kubectl -n products apply", effect.Remote, Unknown},
		{fake.New(), "kubectl -n non-prod apply", effect.Remote, Staging},
		{fake.New(), "acme sync /home/dev/prod/notes.txt", effect.Unknown, Unknown},
		{fake.New(), "npm install --production", effect.InstallDeclared, Dev},
		{fake.New().Env("RAILS_ENV", "production"), "rails db:migrate", effect.DataChange, Prod},
		{fake.New().Env("RAILS_ENV", "production"), "RAILS_ENV=development rails db:migrate", effect.DataChange, Dev},
		{fake.New().Env("AWS_PROFILE", "acme-prod"), "aws s3 cp a b", effect.Remote, Prod},
		{fake.New().Env("AWS_PROFILE", "acme-prod"), "aws --profile dev s3 cp a b", effect.Remote, Dev},
		{fake.New().Env("DATABASE_URL", "postgres://u:prod@db.stg.example/x"), "psql", effect.DataChange, Staging},
		{fake.New().File(fake.Project+"/infra/.terraform/environment", "prod"), "terraform -chdir=infra apply", effect.Remote, Prod},
		{fake.New().File("~/.config/gcloud/configurations/config_default", "[core]\nproject = shop-prd\n"), "gcloud run deploy", effect.Remote, Prod},
		{fake.New().File("~/.azure/azureProfile.json", `{"subscriptions":[{"name":"Dev"},{"name":"Prod","isDefault":true}]}`), "az vm start", effect.Remote, Prod},
	} {
		if got, evidence := Detect(c.ws, invocation(c.line, does(c.action)...)); got != c.want {
			t.Errorf("%s: got %s (%s), want %s", c.line, got, evidence, c.want)
		}
	}
}

func TestContextThatTheCallSelects(t *testing.T) {
	for first, second := range map[string]string{
		"kubectl config use-context prod-eu": "helm upgrade", "kubectx prod": "kubectl apply", "terraform workspace select prod": "terraform apply",
		"gcloud config set project shop-prd": "gcloud run deploy", "az account set -s Production": "az vm start",
	} {
		analysis := invocation(first, effect.Effect{Action: effect.Remote, Part: 1})
		analysis.Parts = append(analysis.Parts, invocation(second).Parts...)
		if got, _ := Detect(fake.New(), analysis); got != Prod {
			t.Errorf("%s && %s: got %s", first, second, got)
		}
	}
}

// unreadable fails a test that reads a file.
type unreadable struct {
	*fake.Workspace
	t *testing.T
}

func (u unreadable) ReadFile(path string, _ int) (string, error) {
	u.t.Errorf("read %s", path)
	return "", nil
}

func TestLocalCallsReadNoFiles(t *testing.T) {
	Assess(unreadable{fake.New(), t}, factsOf(invocation("kubectl version --client", does(effect.Read)...)))
	Assess(unreadable{fake.New(), t}, factsOf(invocation("git push", does(effect.Push)...)))
}

func TestEvidenceHoldsNoPassword(t *testing.T) {
	_, evidence := Detect(fake.New(), invocation("psql postgres://u:hunter2@prod-db/x?password=hunter2", does(effect.DataChange)...))
	if evidence != "the argument prod-db/x" {
		t.Errorf("got %q", evidence)
	}
}
