package hosttest

import (
	"testing"

	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/policy"
	"fairlead/internal/workspace/fake"
)

// Rules checks which rule objects to each payload's call in the standard project. "" stands for none.
func Rules(t *testing.T, h host.Host, cases map[string]string) {
	t.Helper()
	const project = "/home/dev/project"
	g := guard.New(fake.Standard().File(project+"/.gemini/settings.json", "{}"), guard.Options{StartDir: project})
	for payload, want := range cases {
		event, err := Decode(h, payload)
		event.Call.Dir, event.Call.StartDir = project, project
		got := ""
		if lead := g.Check(&event.Call).Verdict.Lead(func(*policy.Finding) bool { return true }); lead != nil {
			got = lead.Rule.ID
		}
		if got != want || err != nil {
			t.Errorf("%s\ngot  %q (%v)\nwant %q", payload, got, err, want)
		}
	}
}
