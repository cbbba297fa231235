package repo

import (
	"slices"
	"strings"
	"testing"

	"fairlead/internal/effect"
	"fairlead/internal/workspace/fake"
)

func checkoutWith(settings string) *Checkout {
	const git = fake.Project + "/.git/"
	ws := fake.Standard().File(git+"HEAD", "ref: refs/heads/topic\n").File(git+"config", settings).
		File(git+"packed-refs", "1234 refs/heads/topic\n1234 refs/tags/nightly\n")
	return Open(ws, fake.Project)
}

func TestDestinations(t *testing.T) {
	const tracksMain = "\ufeff[Push]\r\n\tDefault = upstream ; as before\r\n[branch \"topic\"]\r\n\tmerge = refs/heads/main\r\n"
	for _, c := range []struct{ settings, refspecs, want string }{
		{"", "", "topic"},
		{"", "@ +other:refs/heads/main :gone", "topic main gone"},
		{"", "nightly tag x v1.2.3 HEAD:refs/for/main", "refs/tags/nightly refs/tags/x refs/tags/v1.2.3 refs/for/main"},
		{"", ": refs/heads/*", effect.Hole + " " + effect.Hole},
		{tracksMain, "", "main"},
		{tracksMain, "topic topic:topic", "main topic"},
		{"[remote \"origin\"] mirror = true", "", effect.Hole},
	} {
		checkout := checkoutWith(c.settings)
		var got []string
		for _, d := range checkout.Destinations(Push{Refspecs: strings.Fields(c.refspecs), Branch: checkout.Branch}) {
			got = append(got, d.Ref)
		}
		if !slices.Equal(got, strings.Fields(c.want)) {
			t.Errorf("%q under %q: got %q", c.refspecs, c.settings, got)
		}
	}
}

func TestLacksOnlyWhatStartsFromAMissingName(t *testing.T) {
	checkout := checkoutWith("")
	for revision, want := range map[string]bool{
		"other": true, "docs/a.md": true, "topic": false, "nightly": false, "tags/nightly": false,
		"feature/JIRA-1": true, "other~1": true, "stash@{0}": true, "other..HEAD": true, "topic...other^": true,
		"topic~1": false, "topic..HEAD": false, "..topic": false, "@{-1}": false, "other@home": false, ":/other..x": false,
		"HEAD": false, "FETCH_HEAD": false, "a..b": false, "BEEF": false, "beef": false, "v1-2-gbeef": false, "": false,
	} {
		if got := checkout.Lacks(revision); got != want {
			t.Errorf("%q: got %v", revision, got)
		}
	}
}

func FuzzDestinations(f *testing.F) {
	f.Add("[remote \"origin\"]\nurl = git@a.example:b/c.git\n[push]\ndefault = upstream", "tag x +a:b https://a.example/b/pull/1")
	f.Fuzz(func(t *testing.T, settings, words string) {
		checkout := checkoutWith(settings)
		destinations := checkout.Destinations(Push{Refspecs: strings.Fields(words), Branch: checkout.Branch})
		if len(destinations) == 0 {
			t.Error("a push goes nowhere")
		}
		for _, d := range destinations {
			checkout.MayBeDefault(checkout.PushedRepository(d.Remote), d.Ref)
			ParseItem(d.Source)
		}
	})
}
