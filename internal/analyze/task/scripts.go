package task

import (
	"cmp"
	"path"
	"strings"

	"github.com/tailscale/hujson"

	"fairlead/internal/text"
)

func (r *resolver) deno() {
	words := withoutSeparator(r.Words)
	file, found := r.locate("deno.json", "deno.jsonc", "package.json")
	if len(words) == 0 {
		return
	}
	if r.AllWorkspaces || len(r.Workspaces) > 0 {
		r.unclear("runs a task in the members of a Deno workspace")
	}
	if found && path.Base(file.path) != "package.json" {
		if standard, err := hujson.Standardize([]byte(file.text + "\n")); err == nil {
			file.text = string(standard)
		}
		if r.denoTask(file, r.parseJSON(file, "tasks").get("tasks"), words[0], words[1:], map[string]bool{}) {
			return
		}
	}
	r.npm()
	r.plan.Found = r.plan.Found || found
}

func (r *resolver) denoTask(file source, tasks tree, pattern string, args []string, seen map[string]bool) (found bool) {
	if !r.enter() {
		return true
	}
	defer r.leave()
	// Deno leaves out what follows in "test:*(!e2e)". Taking it in errs on the safe side.
	pattern, _, _ = strings.Cut(pattern, "(!")
	for _, task := range tasks.fields {
		if !matches(pattern, task.name) {
			continue
		}
		found = true
		if !seen[task.name] {
			seen[task.name] = true
			for _, dependency := range task.get("dependencies").texts() {
				if !r.denoTask(file, tasks, dependency, nil, seen) {
					r.unclear("depends on a task that is not defined")
				}
			}
		}
		if command := task.text + task.get("command").text; command != "" {
			r.add(Step{Task: task.name, Files: []string{file.path}, Dir: file.dir(), Shell: withArguments(command, args)})
		}
	}
	return found
}

// composerFile is a composer.json, with the variables that its scripts have set so far.
type composerFile struct {
	source
	scripts tree
	env     []string
}

func (r *resolver) composer() {
	words := withoutSeparator(r.Words)
	file, found := r.locate(cmp.Or(r.Env["COMPOSER"], "composer.json"))
	if len(words) == 0 {
		return
	}
	name := words[0]
	if found {
		parsed := r.parseJSON(file, "scripts scripts-aliases")
		for _, aliases := range parsed.get("scripts-aliases").fields {
			if text.Among(words[0], strings.Join(aliases.texts(), " ")) {
				name = aliases.name
			}
		}
		if _, defined := parsed.get("scripts").lookup(name); defined {
			c := &composerFile{source: file, scripts: parsed.get("scripts")}
			r.composerScript(c, "pre-"+name, "")
			r.composerScript(c, name, quoteAll(words[1:]))
			r.composerScript(c, "post-"+name, "")
			return
		}
	}
	r.missing(name)
}

func (r *resolver) composerScript(c *composerFile, name, args string) {
	if !r.enter() {
		return
	}
	defer r.leave()
	for _, line := range c.scripts.get(name).list() {
		if line.fields != nil {
			r.unclear("runs commands that a Composer plugin interprets")
			continue
		}
		if setting, ok := strings.CutPrefix(line.text, "@putenv "); ok {
			c.env = append(c.env, setting)
			continue
		}
		command := r.bounded(composerArguments(line.text, args))
		word, rest, _ := strings.Cut(command, " ")
		switch {
		case word == `Composer\Config::disableProcessTimeout`:
			continue
		case strings.Contains(word, "::") || strings.Contains(word, `\`) && strings.HasSuffix(word, "Command"):
			r.unclear("calls PHP code from composer.json")
			continue
		case word == "@php" || word == "@composer":
			command = command[1:]
		case strings.HasPrefix(word, "@"):
			r.composerScript(c, word[1:], rest)
			continue
		}
		r.add(Step{Task: name, Files: []string{c.path}, Dir: c.dir(), Shell: command, Env: c.env[:len(c.env):len(c.env)]})
	}
}

func composerArguments(command, args string) string {
	switch {
	case strings.Contains(command, "@no_additional_args"):
		command = strings.ReplaceAll(command, "@no_additional_args", "")
	case strings.Contains(command, "@additional_args"):
		command = strings.ReplaceAll(command, "@additional_args", args)
	default:
		command += " " + args
	}
	return strings.TrimSpace(command)
}
