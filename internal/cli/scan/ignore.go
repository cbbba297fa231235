package scan

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"fairlead/internal/text"
	"fairlead/internal/workspace"
)

const (
	maxIgnoreFile = 1 << 20
	// maxStars bounds the backtracking that one pattern can cause.
	maxStars = 12
)

// ignoreRule is one line of a .gitignore file.
type ignoreRule struct {
	// dir is the folder that the pattern is relative to, with a final slash.
	dir     string
	pattern string
	// anchored patterns match the path from dir, and the others a name at any depth.
	anchored    bool
	negated     bool
	foldersOnly bool
}

// ignoreRules are read without git, since a scan runs nothing and a folder need not be a repository.
type ignoreRules []ignoreRule

// with returns the rules with those of one more file, which apply from dir.
func (rules ignoreRules) with(ws workspace.Workspace, dir, file string) ignoreRules {
	content, _ := ws.ReadFile(file, maxIgnoreFile)
	rules = slices.Clip(rules)
	for line := range strings.SplitSeq(text.Decode(content), "\n") {
		trimmed := strings.TrimRight(line, " ")
		if strings.HasSuffix(trimmed, `\`) && trimmed != line {
			trimmed += " "
		}
		if trimmed == "" || trimmed[0] == '#' || strings.Count(trimmed, "*") > maxStars {
			continue
		}
		rule := ignoreRule{dir: strings.TrimSuffix(dir, "/") + "/"}
		trimmed, rule.negated = strings.CutPrefix(trimmed, "!")
		trimmed, rule.foldersOnly = strings.CutSuffix(trimmed, "/")
		rule.anchored = strings.Contains(trimmed, "/")
		// Git has no braces, and its "dir/**" does not match dir itself.
		rule.pattern = strings.NewReplacer("{", `\{`, "}", `\}`).Replace(strings.TrimPrefix(trimmed, "/"))
		if strings.HasSuffix(rule.pattern, "/**") {
			rule.pattern += "/*"
		}
		rules = append(rules, rule)
	}
	return rules
}

func (rules ignoreRules) ignores(name string, isFolder bool) bool {
	for _, rule := range slices.Backward(rules) {
		subject := path.Base(name)
		if rule.anchored {
			subject = strings.TrimPrefix(name, rule.dir)
		}
		if matched, _ := doublestar.Match(rule.pattern, subject); matched && (isFolder || !rule.foldersOnly) {
			return !rule.negated
		}
	}
	return false
}
