package task

import (
	"path"
	"strings"

	"github.com/tailscale/hujson"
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
