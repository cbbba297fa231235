package task

import (
	"cmp"
	"slices"
	"strings"
)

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
			if slices.Contains(aliases.texts(), words[0]) {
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
		isPHPClass := strings.Contains(word, `\`) && strings.HasSuffix(word, "Command")
		switch {
		case word == `Composer\Config::disableProcessTimeout`:
			continue
		case strings.Contains(word, "::") || isPHPClass:
			r.unclear("calls PHP code from composer.json")
			continue
		case word == "@php" || word == "@composer":
			command = command[1:]
		case strings.HasPrefix(word, "@"):
			r.composerScript(c, word[1:], rest)
			continue
		}
		r.add(Step{Task: name, Files: []string{c.path}, Dir: c.dir(), Shell: command, Env: slices.Clip(c.env)})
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
