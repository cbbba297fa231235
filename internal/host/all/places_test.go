package all

import (
	"testing"

	"fairlead/internal/analyze/place"
	"fairlead/internal/effect"
	"fairlead/internal/host/setup"
	"fairlead/internal/workspace/fake"
)

// A host's places.yaml must cover every file that its Setup names, wherever a variable has moved it.
func TestEveryFileThatRegistersHooksIsGuarded(t *testing.T) {
	for _, h := range Hosts() {
		ws := fake.Standard()
		var variables []string
		m := setup.Machine{Home: ws.Home(), Dir: "/home/dev/project", Getenv: func(name string) string {
			variables = append(variables, name)
			return ws.Getenv(name)
		}}
		check := func() {
			agent := h.(setup.Provider).Setup(m)
			places := place.NewMap(ws, place.Options{StartDir: m.Dir, Resolve: func(file string) string { return file }})
			for _, file := range append(agent.OtherFiles, agent.File) {
				if !places.Marks(file).Has(effect.HookSetup) {
					t.Errorf("%s: %s is not a guard place", h.Name(), file)
				}
			}
		}
		check()
		for _, name := range variables {
			ws.Env(name, "/srv/"+name)
		}
		check()
	}
}
