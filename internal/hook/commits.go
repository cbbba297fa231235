package hook

import (
	"slices"
	"strconv"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/effect"
	"fairlead/internal/store/audit"
	"fairlead/internal/text"
	"fairlead/internal/text/lines"
	"fairlead/internal/workspace"
)

// treesOf lists the working trees in which a call runs git, or code that could.
func (t *turn) treesOf(analysis *effect.Analysis) (roots []string) {
	const mostDirs = 4
	var dirs []string
	for i := range analysis.Effects {
		e := &analysis.Effects[i]
		mayCommit := e.Kind() == effect.GitLocal.Kind() || e.Kind() == effect.RunProject.Kind() ||
			e.Action == effect.UseTool || e.IsUnknown() || e.IsObscured()
		if !mayCommit || e.Part < 0 || len(dirs) == mostDirs {
			continue
		}
		dir := workingDir(&analysis.Parts[e.Part])
		if !workspace.IsAbs(dir) || !effect.Known(dir) {
			dir = t.event.Call.Dir
		}
		if slices.Contains(dirs, dir) {
			continue
		}
		dirs = append(dirs, dir)
		if root := place.Repository(t.Workspace, dir); root != "" && !slices.Contains(roots, root) {
			roots = append(roots, root)
		}
	}
	return roots
}

// workingDir follows git's -C.
func workingDir(part *effect.Part) string {
	dir := part.Dir
	for _, flag := range part.Flags {
		if part.Program == "git" && flag.Name == "-C" && flag.At < part.SubcommandAt {
			dir = workspace.Join(dir, flag.Value)
		}
	}
	return dir
}

// reflogOf is the file in which git notes each move of a working tree's HEAD. Reading it spares running git.
func (t *turn) reflogOf(root string) string {
	return place.TreeFolder(t.Workspace, root) + "/logs/HEAD"
}

// newCommits reads what the reflogs have gained since the call was judged.
func (t *turn) newCommits(analysis *effect.Analysis, before *audit.Entry) (commits []audit.Commit) {
	const mostCommits = 100
	runsGit := analysis.Any(effect.GitLocal)
	makesTree := slices.ContainsFunc(analysis.Parts, func(part effect.Part) bool {
		return part.Program == "git" && len(part.Subcommand) > 0 &&
			text.Among(part.Subcommand[0], "init clone worktree")
	})
	for _, root := range t.treesOf(analysis) {
		reflog, size, wasWatched := t.reflogOf(root), int64(0), false
		for _, was := range before.Watched.Reflogs {
			if was.Path == reflog {
				size, wasWatched = was.Stamp.Size, true
			}
		}
		sizeNow := audit.StampOf(reflog).Size
		if sizeNow == size || !wasWatched && !makesTree {
			continue
		}
		_, _ = lines.Forward(reflog, size, func(line string) {
			commit, at, ok := parseReflog(line)
			// A reflog that is new, or that git has rewritten, is read from its start.
			hasGrown := 0 < size && size < sizeNow
			isNew := hasGrown || at >= before.Time.Unix()
			if ok && isNew && len(commits) < mostCommits {
				commit.Tree, commit.Named = root, runsGit
				commits = append(commits, commit)
			}
		})
	}
	return commits
}

// parseReflog reads "OLD NEW NAME <EMAIL> SECONDS ZONE\tcommit (amend): SUBJECT", if that made a commit.
func parseReflog(line string) (commit audit.Commit, seconds int64, made bool) {
	who, message, _ := strings.Cut(line, "\t")
	fields := strings.Fields(who)
	if len(fields) < 4 || strings.Trim(fields[1], "0123456789abcdef") != "" {
		return commit, 0, false
	}
	seconds, _ = strconv.ParseInt(fields[len(fields)-2], 10, 64)
	how, subject, _ := strings.Cut(message, ": ")
	commit = audit.Commit{ID: fields[1], Subject: subject, Merge: how == "commit (merge)"}
	switch verb, _, _ := strings.Cut(how, " "); verb {
	case "commit", "cherry-pick", "revert", "am":
		if how == "commit (amend)" {
			commit.Amends = fields[0]
		}
		return commit, seconds, true
	case "merge", "pull":
		commit.Subject, commit.Merge = how, true
		return commit, seconds, strings.HasPrefix(subject, "Merge made")
	default:
		return commit, seconds, false
	}
}
