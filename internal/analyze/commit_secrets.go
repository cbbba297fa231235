package analyze

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/repo"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/text"
	"fairlead/internal/text/redact"
	"fairlead/internal/text/wild"
	"fairlead/internal/workspace"
)

// watchForKeys objects to a real-looking key that is new to a file which git would take.
func (a *analyzer) watchForKeys(use access, action effect.Action, file string, content shell.Data) {
	written := content.Text
	switch {
	case content.Known() && action != effect.Edit, action == effect.Create:
	case a.fileTool:
		written = string(a.input)
	case action == effect.Edit, a.analysis.Parts[use.Part].InlineCode:
		written += " " + strings.Join(shell.Texts(use.Words), " ") + " " + use.Stdin.Text
	}
	if key := a.newKey(written, file); key != "" && a.gitWouldTake(file) {
		name, _ := a.inProject(file)
		a.add(effect.Effect{
			Action: effect.CommitSecret, Part: use.Part, Target: file, Redirect: use.redirect,
			Note: "writes " + key + " into " + strings.TrimPrefix(name, "/") + ", which git does not ignore",
		})
	}
}

// newKey describes the first credential in a text that a file does not hold yet, or returns "".
func (a *analyzer) newKey(written, file string) string {
	var before, settings string
	isRead := false
	for key := range redact.Keys(written) {
		if !isRead {
			before, settings, isRead = a.textOf(file), a.textOf(a.analysis.Project+"/.env"), true
		}
		switch {
		case strings.Contains(before, key.Text):
		case key.Kind != "":
			return key.Kind
		case strings.Contains(settings, key.Text) && !strings.Contains(redact.Text(settings), key.Text):
			return "a credential from .env"
		}
	}
	return ""
}

func (a *analyzer) textOf(file string) string {
	if versions := a.files.Versions(file); len(versions) > 0 {
		return text.Decode(versions[0].Text)
	}
	return ""
}

// gitWouldTake reports whether `git add -A` would stage a file, once the call has written it.
func (a *analyzer) gitWouldTake(file string) bool {
	root := place.Repository(a.ws, path.Dir(file))
	if root == "" || a.places.Location(file) == effect.Temp || workspace.Within(file, root+"/.git") {
		return false
	}
	if a.files.OnDisk(file).Type == workspace.File {
		changes, err := a.ws.Changes(root, []string{file})
		is := func(state workspace.State) bool {
			return slices.ContainsFunc(changes, func(c workspace.Change) bool { return c.State == state })
		}
		if err == nil && !is(workspace.Untracked) {
			return !is(workspace.Ignored)
		}
	}
	return !repo.Ignores(root, a.ws.Home(), file, a.textOf)
}

// mostOpened bounds the files with plain names that are searched for keys.
const mostOpened = 64

// stageSecrets objects to a `git add` that takes in a secret which git does not hold yet.
func (c *command) stageSecrets() {
	root := c.git().Repository()
	if root == "" || c.Has("-n", "--dry-run", "-u", "--update") || c.namesOnlyPlainFiles() {
		return
	}
	// What is forced in by name counts as read, which finds its secrets.
	isForced := c.Has("-f", "--force") && (len(c.Operands()) == 0 || slices.ContainsFunc(c.OperandWords(), isPathspec))
	files := c.a.untracked(root, isForced)
	c.a.files.Below(root, func(file string, _ *overlay.Change) {
		if c.a.places.IsSecret(file) && c.a.gitWouldTake(file) {
			files = append(files, file)
		}
	})
	slices.Sort(files)
	opened := 0
	for _, file := range files {
		if !c.stages(root, file) || isFixture(root, file) || c.a.files.Kind(file) != workspace.File {
			continue
		}
		opened++
		what := c.a.secretIn(file, opened <= mostOpened)
		if what != "" && (isForced || !repo.Ignores(root, c.a.ws.Home(), file, c.a.textOf)) {
			c.a.add(effect.Effect{
				Action: effect.CommitSecret, Part: c.Part, Target: file,
				Note: "stages " + strings.TrimPrefix(file, root+"/") + ", which holds " + what,
			})
			return
		}
	}
}

// untracked lists the files that git does not hold yet. If git does not say, any secret near the top may be one.
func (a *analyzer) untracked(root string, withIgnored bool) (files []string) {
	changes, err := a.ws.Changes(root, []string{root})
	for _, change := range changes {
		if change.State == workspace.Untracked || withIgnored && change.State == workspace.Ignored {
			files = append(files, change.Path)
		}
	}
	if err != nil {
		a.nearTop(root).Walk(overlay.IsBulk, func(i overlay.Item) bool {
			if a.places.IsSecret(i.Real) {
				files = append(files, i.Real)
			}
			return true
		})
	}
	return files
}

// namesOnlyPlainFiles holds where each operand is one file that holds no secret, which spares asking git what is untracked.
func (c *command) namesOnlyPlainFiles() bool {
	operands := c.OperandWords()
	return len(operands) > 0 && len(operands) <= mostOpened && !slices.ContainsFunc(operands, func(word shell.Data) bool {
		if !word.Known() || isPathspec(word) {
			return true
		}
		file := c.a.locate(c.Dir(), word.Text, false).Real
		kind := c.a.files.Kind(file)
		return kind == workspace.Dir || kind == workspace.File && c.a.secretIn(file, true) != ""
	})
}

// isPathspec reports whether git takes a word for a pattern, and not for a file's name.
func isPathspec(word shell.Data) bool {
	return wild.Has(word.Text) || strings.HasPrefix(word.Text, ":")
}

// stages reports whether the command's pathspecs take in a file.
func (c *command) stages(root, file string) bool {
	taken, onlyExcludes := false, true
	for _, word := range c.OperandWords() {
		pattern, excludes := word.Text, false
		for _, magic := range [...]string{":!", ":^", ":(exclude)"} {
			if rest, ok := strings.CutPrefix(pattern, magic); ok {
				pattern, excludes = rest, true
			}
		}
		named := c.a.locate(c.Dir(), pattern, false).Real
		if rest, fromTop := strings.CutPrefix(pattern, ":/"); fromTop {
			named = path.Join(root, rest)
		}
		matches := workspace.Within(file, named) || wild.Has(pattern) && wild.Match(named, file)
		if matches && excludes {
			return false
		}
		taken, onlyExcludes = taken || matches, onlyExcludes && excludes
	}
	return taken || onlyExcludes && (c.Has("-A", "--all") || len(c.Operands()) > 0)
}

// secretIn says what secret a file holds, or returns "". A file with a plain name is read only if mayOpen is set.
func (a *analyzer) secretIn(file string, mayOpen bool) string {
	const largest = 64 << 10
	isSecret := a.places.IsSecret(file)
	if !isSecret && (!mayOpen || a.files.OnDisk(file).Size > largest) {
		return ""
	}
	content := a.textOf(file)
	for key := range redact.Keys(content) {
		if key.Kind != "" {
			return key.Kind
		}
	}
	holdsOnlySettings := place.IsEnvFile(path.Base(file)) && redact.Text(content) == content
	isEncrypted := strings.Contains(content, "ENC[AES256") || strings.Contains(content, "$ANSIBLE_VAULT") ||
		strings.Contains(content, "kind: SealedSecret") || strings.Contains(content, "kind: ExternalSecret")
	if !isSecret || content == "" || holdsOnlySettings || isEncrypted {
		return ""
	}
	return "secrets"
}

// isFixture picks the files that tests keep, whose keys guard nothing. The folders above root say nothing about that.
func isFixture(root, file string) bool {
	return slices.ContainsFunc(strings.Split(path.Dir(strings.TrimPrefix(file, root+"/")), "/"), func(folder string) bool {
		return text.Among(folder, "testdata fixtures __fixtures__")
	})
}
