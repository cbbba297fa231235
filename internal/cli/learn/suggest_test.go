package learn

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fairlead/internal/guard"
	"fairlead/internal/store/history"
	"fairlead/internal/workspace/fake"
)

func TestSuggest(t *testing.T) {
	thrice := func(command string) []string { return slices.Repeat([]string{command}, 3) }
	for name, c := range map[string]struct {
		// A leading "no " marks an ask that was turned down.
		asks []string
		want string
	}{
		"the same words":       {thrice("git push origin docs"), "branches origin: 3"},
		"the shared words":     {[]string{"git push origin a", "git push origin b", "git push origin c"}, "branches origin: 3"},
		"an unknown's operand": {[]string{"acme show a", "acme show b", "acme show c | head"}, "acme show: 3"},
		"never a bare program": {[]string{"acme list", "acme show", "acme wipe"}, ""},
		"one package":          {append(thrice("npm install zod"), "npm install a", "npm install b", "npm install c"), "package install npm zod: 3"},
		"the odd one out":      {append(thrice("acme db list"), "acme db drop"), "acme db list: 3"},
		"a broader one":        {append(thrice("acme show a"), "acme show b", "acme show c", "acme show d"), "acme show: 6"},
		"a host":               {thrice("curl -s https://docs.acme.example/x"), "docs.acme.example: 3"},
		"two in one call":      {thrice("acme list && git push origin a"), "acme list: 3, branches origin: 3"},
		"twice in one call":    {[]string{"acme list; acme list", "acme list"}, ""},
		"still asked anyway":   {[]string{"acme list && x1", "acme list && x2", "acme list && x3"}, ""},
		"covers a refusal":     {[]string{"acme show a", "acme show b", "acme show c", "no acme show all"}, ""},
		"beside a refusal":     {append(thrice("acme show a"), "no acme show all"), "acme show a: 3"},
		"the default branch":   {append(thrice("git push origin main"), thrice("git push")...), ""},
		"a process id":         {thrice("kill 4242"), ""},
		"critical":             {thrice("git push --force"), ""},
		"beside a critical":    {thrice("sudo acme list"), ""},
		"obscured":             {thrice(`eval "$(acme env)"`), ""},
		"inline code":          {thrice(`python3 -c "import acme; acme.go()"`), ""},
		"prod":                 {thrice("kubectl --context prod apply -f x.yaml"), ""},
		"allowed by now":       {thrice("ls"), ""},
	} {
		var asks []history.Ask
		for _, line := range c.asks {
			command, declined := strings.CutPrefix(line, "no ")
			asks = append(asks, history.Ask{Project: fake.Project, Dir: fake.Project, Command: command, Approved: !declined})
		}
		g := guard.New(fake.Standard(), guard.Options{StartDir: fake.Project})
		var got []string
		for _, s := range Suggest(asks, func(string) *guard.Guard { return g }, 3) {
			got = append(got, fmt.Sprintf("%s: %d", s.Value, s.Saved))
		}
		if strings.Join(got, ", ") != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestExportSurvivesAnyText(t *testing.T) {
	entries := []Entry{{commandsKey, `acme 'a: b, {c}' #d`}, {commandsKey, "true"}, {hostsKey, "*.acme.example"}, {"knowledge.safe.patterns", `acme \w+$`}}
	file, err := Export(entries)
	if err != nil {
		t.Fatal(err)
	}
	if back, err := Import(fake.New().File("/entries.yaml", file), "/entries.yaml"); err != nil || !slices.Equal(back, entries) {
		t.Errorf("got %q, %v from:\n%s", back, err, file)
	}
}
