package analyze

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/text/wild"
	"fairlead/internal/workspace"
)

// search narrows what a recursive read takes in.
type search struct {
	patterns, include, exclude []string
	skipsHidden                bool
}

// harmless reports whether the search looks for something other than credentials.
func (s *search) harmless() bool {
	return len(s.patterns) > 0 && !slices.ContainsFunc(s.patterns, place.SeeksCredentials)
}

func (s *search) takes(i item) bool {
	name := path.Base(i.real)
	matches := func(glob string) bool {
		glob = strings.Trim(strings.TrimPrefix(strings.TrimPrefix(glob, "./"), "**/"), "/")
		return wild.Match(glob, name) || wild.Match("*/"+glob, "/"+i.spelled)
	}
	wanted, included := false, false
	for _, glob := range s.include {
		if negated, ok := strings.CutPrefix(glob, "!"); ok && matches(negated) {
			return false
		} else if !ok {
			wanted, included = true, included || !effect.Known(glob) || slices.ContainsFunc(alternatives(glob), matches)
		}
	}
	if slices.ContainsFunc(s.exclude, matches) || s.skipsHidden && i.hidden() && !included {
		return false
	}
	return i.kind == workspace.Dir || !wanted || included
}

// alternatives opens one pair of braces in a glob.
func alternatives(glob string) []string {
	before, rest, opened := strings.Cut(glob, "{")
	inner, after, closed := strings.Cut(rest, "}")
	if !opened || !closed {
		return []string{glob}
	}
	globs := strings.Split(inner, ",")
	for i := range globs {
		globs[i] = before + globs[i] + after
	}
	return globs
}

// names is the output of a program that lists the paths at or below some roots.
func (c *command) names(roots []shell.Data) shell.Data {
	if c.Program() == "git" {
		return c.changedOnly(c.trackedFiles(roots)).data()
	}
	if len(roots) == 0 {
		roots = []shell.Data{shell.Text(".")}
	}
	if len(roots) == 1 && roots[0].Is.Has(shell.Listed) {
		return shell.Data{Text: effect.Hole + "\n", Is: shell.Listed, Listing: roots[0].Listing}
	}
	if c.Key != "ls" {
		return c.a.tree(c.dir, roots, c.mayMatch).data()
	}
	hidden, folders := c.Has("-a", "-A", "--all", "--almost-all", "-f"), c.Has("-d", "--directory")
	l := &listing{a: c.a, dir: c.dir, roots: roots, bareNames: true, everything: !folders, justRoots: folders}
	l.visit = func(i item) (yields, descends bool) {
		shown := hidden || !i.hidden()
		return shown && (i.depth > 0 || folders || i.kind != workspace.Dir), shown && !folders && (i.depth == 0 || c.recursive)
	}
	return l.data()
}

// mayMatch narrows the files that a search names. A hidden file is opened to
// see, since such files decide verdicts and seldom match.
func (c *command) mayMatch(i item) bool {
	if !c.search.takes(i) || i.kind == workspace.Symlink && !c.Has("-R", "--dereference-recursive", "-L", "--follow") || isBulk(i) && c.search.harmless() {
		return false
	}
	if i.kind != workspace.File || !c.search.harmless() || c.Has("-L", "--files-without-match") || c.a.places.Marks(i.real) == 0 {
		return true
	}
	content, err := c.a.ws.ReadFile(i.real, maxFileBytes)
	return err != nil || slices.ContainsFunc(c.search.patterns, func(pattern string) bool {
		return !effect.Known(pattern) || strings.ContainsAny(pattern, `|*?[{\`) ||
			!slices.ContainsFunc(strings.FieldsFunc(strings.ToLower(pattern), func(r rune) bool { return strings.ContainsRune(".^$+()", r) }),
				func(piece string) bool { return !strings.Contains(strings.ToLower(content), piece) })
	})
}

// changedOnly narrows the tracked files to those that git would name as changed. Git is asked
// only about files in marked places, since the others decide no verdict.
func (c *command) changedOnly(tracked *listing) *listing {
	modifiedOnly := c.isGit("ls-files") && c.Has("-m", "--modified") && !c.Has("-c", "--cached", "-o", "--others")
	if !modifiedOnly && !c.isGit("diff", "show", "log", "diff-tree") {
		return tracked
	}
	namesCommit := slices.ContainsFunc(c.Operands(), func(arg catalog.Arg) bool {
		isPath := strings.Contains(arg.Text, "*") || c.a.files.kind(join(c.dir, arg.Text)) != workspace.Missing
		return arg.Text != "HEAD" && !isPath
	})
	// A git command earlier in the call may have moved HEAD or the index.
	moved := slices.ContainsFunc(c.a.analysis.Effects, func(e effect.Effect) bool {
		return e.Action == effect.GitLocal || e.Action == effect.GitSwitch
	})
	if !modifiedOnly && (namesCommit || moved || !c.isGit("diff")) {
		tracked.guessed = true
		return tracked
	}
	return tracked.only(func(i item) bool { return c.a.places.Marks(i.real) == 0 || !c.a.isCommitted(i.real) })
}

// narrowListing applies a grep for endings or folders, such as `\.(js|ts)$`, to the listing that it filters.
func (c *command) narrowListing(output shell.Data) shell.Data {
	l, onDisk := output.Listing.(*listing)
	if !onDisk || c.Key != "grep" || c.inputs > 0 || !output.Is.Has(shell.Listed) {
		return output
	}
	f := c.filter()
	// These mean the same to every kind of grep as they do to Go.
	shape := `\^?(?:[\w/-]|\\?\.)+\$?`
	if c.Has("-E") {
		shape = `(?:[\w/^$|()?-]|\\?\.)+`
	}
	plainGrep := c.Words[0].Text == "grep" && f.hasOnly("-E -e -v")
	if !plainGrep || !f.scriptsAre(shape) || l.bareNames {
		return output
	}
	pattern, err := regexp.Compile(strings.Join(f.scripts, "|"))
	if err != nil {
		return output
	}
	inverted := c.Has("-v")
	output.Listing = l.only(func(i item) bool {
		// Some programs print the leading "./" and some do not.
		return pattern.MatchString(i.spelled) != inverted ||
			pattern.MatchString(strings.TrimPrefix(i.spelled, "./")) != inverted
	})
	return output
}
