package catalog_test

import (
	"reflect"
	"strings"
	"testing"

	"fairlead/internal/catalog"
	"fairlead/internal/catalog/builtin"
)

func TestMemoReadsWordsAsTheTableDoes(t *testing.T) {
	read := func(entry catalog.Entry, words []string) []any {
		p := catalog.Parse(entry, words)
		return []any{p.Key, p.Name(), p.Meaning, p.Context, p.Subcommand, p.Args, p.Unknown, p.General}
	}
	var memo catalog.Memo
	lines := []string{
		"git remote add a b", "git remote remove a", "git stage -A", "git add -A", "git novel", "terraform destroy",
		"tofu destroy", "aws ec2 describe-hosts", "aws ec2 describe-images", "gh pr view 1", "gh issue view 1", "novel",
	}
	for range 2 {
		for _, line := range lines {
			words := strings.Fields(line)
			plain, isListed := builtin.Table().Program(words[0])
			kept, isKept := memo.Program(builtin.Table(), words[0])
			if got, want := read(kept, words[1:]), read(plain, words[1:]); isKept != isListed || !reflect.DeepEqual(got, want) {
				t.Errorf("%s: got %v, want %v", line, got, want)
			}
		}
	}
}
