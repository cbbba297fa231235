package task

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/bmatcuk/doublestar/v4"

	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// project holds files by their path below /p.
type project map[string]string

func (p project) Read(path string) (string, error) {
	content, ok := p[strings.TrimPrefix(path, "/p/")]
	if !ok {
		return "", workspace.ErrNotFound
	}
	return content, nil
}

func (p project) Glob(pattern string) (paths []string) {
	for _, name := range slices.Sorted(maps.Keys(p)) {
		if ok, _ := doublestar.Match(pattern, "/p/"+name); ok {
			paths = append(paths, "/p/"+name)
		}
	}
	return paths
}

func describe(plan Plan) string {
	var lines []string
	for _, step := range plan.Steps {
		line := strings.Join(append(step.Env, step.Shell), " ")
		if step.Dir != "/p" {
			line = "(" + step.Dir + ") " + line
		}
		if step.Args != nil {
			line += " <- " + strings.Join(step.Args, ",")
		}
		lines = append(lines, line)
	}
	for _, name := range plan.Missing {
		lines = append(lines, "missing "+name)
	}
	if len(plan.Unclear) > 0 {
		lines = append(lines, "unclear")
	}
	return effect.Show(strings.Join(lines, " | "))
}

func request(runner Runner, words string) Request {
	return Request{Runner: runner, Dir: "/p", Words: strings.Fields(words), Env: map[string]string{"HOME": "/h"}}
}

func fileName(runner Runner) string {
	return map[Runner]string{
		NPM: "package.json", Make: "Makefile", Just: "justfile", Taskfile: "Taskfile.yml",
		Mise: "mise.toml", Deno: "deno.json", Composer: "composer.json",
	}[runner]
}

var singleFileCases = []struct {
	name              string
	runner            Runner
	file, words, want string
}{
	{"hooks and arguments", NPM, `{"scripts":{"prea":"x","a":"y","posta":"z"}}`, "a -- it's $b", `x | y 'it'\''s' '$b' | z`},
	{"last duplicate wins", NPM, `{"scripts":{"a":"x"},"scripts":{"a":"y","a":"z"}}`, "a", "z"},
	{"dotted name and BOM", NPM, "\ufeff{\"scripts\":{\"a.b\":\"x\"}}\r\n", "a.b", "x"},
	{"missing", NPM, `{"scripts":{"prea":"x"}}`, "a", "missing a"},
	{"broken", NPM, `{"scripts":`, "a", "missing a | unclear"},
	{"patterns", NPM, `{"scripts":{"l:a":"x","l:b":"y","m":"z"}}`, "/^l:/", "x | y"},
	{"built-in env", NPM, `{}`, "env", "env"},
	{"unknown name", NPM, `{}`, effect.Hole, "unclear"},
	{"wireit", NPM, `{"scripts":{"a":"wireit"},"wireit":{"a":{"command":"x","dependencies":["b"]}}}`, "a", "npm run b | x"},
	{"dependencies", Deno, "{//c\n\"tasks\":{\"a\":{\"command\":\"x\",\"dependencies\":[\"b\"]},\"b\":\"y\",}}", "a 1", "y | x 1"},
	{"references", Composer, `{"scripts":{"a":["@putenv A=1","@b -v","@php x"],"b":"y"}}`, "a -- 1", "A=1 y -v 1 | A=1 php x 1"},
	{"callback", Composer, `{"scripts":{"a":"My\\Thing::run"}}`, "a", "unclear"},

	{"default goal", Make, ".PHONY: a\na: b ; @x\nb:\n\t-y $@\n", "", "y b | x"},
	{"named default", Make, "a:\n\tx\nb:\n\ty\n.DEFAULT_GOAL := b\n", "", "y"},
	{"flavours", Make, "A = $(B)\nB = 1\nC := $(B)\nB = 2\nC += 3\nD ?= 4\na:\n\tx $A ${C} $(D) $$y\n", "a", "x 2 1 3 4 $y"},
	{"override", Make, "O = b\na:\n\trm $(O)\n", "a O=/", "O=/ rm /"},
	{"trailing space", Make, "O = b # c\na:\n\trm $(O)/d\n", "a", "rm b /d"},
	{"environment", Make, "a:\n\trm $(HOME)/x $(OTHER) $(CFLAGS)\n", "a", "rm /h/x … "},
	{"shell", Make, "V := $(shell git describe)\nL = $(shell never)\na:\n\tx $(V)\n", "a", "git describe | x …"},
	{"decided", Make, "M = 1\na:\nifeq ($(M),1)\n\tx\nelse\n\ty\nendif\n", "a", "x"},
	{"undecided", Make, "ifdef CI\nO = 1\nelse ifeq '$(X)' '2'\nO = 2\nelse\nO = 3\nendif\na:\n\tx $(O) $(O)\n", "a", "x 1 1 | x 2 2 | x 3 3"},
	{"optional flag", Make, "ifndef GO\nN = -n\nendif\na:\n\tx $(N)\n", "a", "x -n | x "},
	{"pattern", Make, "S = a.c b.c\nall: $(S:.c=.o)\n%.o: %.c\n\tcc $< -o $@\n", "", "cc a.c -o a.o | cc b.c -o b.o"},
	{"static pattern", Make, "x-a: x-%:\n\ty $*\n", "x-a", "y a"},
	{"cycle", Make, "a: b\n\tx\nb: a\n\ty\n", "a", "y | x"},
	{"recursion", Make, "a:\n\t$(MAKE) -C d b\n", "a", "make -C d b"},
	{"one shell", Make, ".ONESHELL:\na:\n\tcd /\n\t@rm x\n", "a", "cd /\nrm x"},
	{"other shell", Make, "SHELL = python3\na:\n\tx\n", "a", "x | unclear"},
	{"bash", Make, "SHELL := /usr/bin/env bash\n.SHELLFLAGS = -eu -o pipefail -c\na:\n\tx \\\n\t y\n", "a", "x \\\n y"},
	{"templates", Make, "define T\n$(1):\n\trm $(2)\nendef\n$(foreach t,a b,$(eval $(call T,$(t),/$(t))))\n", "b", "rm /b"},
	{"target variable", Make, "O = 1\na: O = 2\na: b\nb:\n\tx $(O)\n", "a", "x 2"},
	{"export", Make, "export A = 1\nB = 2\na:\n\tx\n", "a", "A=1 x"},
	{"functions", Make, "a:\n\tx $(addprefix -,$(filter %.c,$(notdir d/a.c b.h))) $(if $(Q),1,2)\n", "a", "x -a.c 1 | x -a.c 2"},
	{"found sources", Make, "a: $(shell find src)\n\tx\n", "a", "find src | x"},
	{"hidden prerequisite", Make, "a: $(shell cat list)\n\tx\n", "a", "cat list | x | unclear"},
	{"file function", Make, "a:\n\t$(file >x,y)\n", "a", "… | unclear"},
	{"absent include", Make, "include x.mk\n-include y.mk\na:\n\tx\n", "a", "x | unclear"},
	{"remade Makefile", Make, "a:\n\tx\nMakefile:\n\ty\n", "a", "y | x"},
	{"endless function", Make, "F = $(call F)$(call F)\na:\n\t$(info $(F))\n", "a", "unclear"},

	{"default and dependencies", Just, "a: b && (c '1')\n  @x\nb:\n  y\nc n:\n  z {{n}}\n", "", "y | z 1 | x"},
	{"variables", Just, "o := 'a' / \"b\" + `v`\nr *f='d':\n  rm {{o}} {{ f }}\n", "r", "v | rm a/b… d"},
	{"arguments", Just, "o := '1'\nalias q := r\nr a:\n  x {{o}} {{a}}\ns:\n  y\n", "o=2 q 3 s", "x 2 3 | y"},
	{"positional", Just, "set positional-arguments\nexport A := env('HOME')\nr *a:\n  x \"$@\"\n", "r 1 2", `A=/h x "$@" <- 1,2`},
	{"script", Just, "r:\n  #!/usr/bin/env python3\n  print(1)\n", "r", "/usr/bin/env python3 <<'END'\n#!/usr/bin/env python3\nprint(1)\nEND"},
	{"systems", Just, "[windows]\nr:\n  w\n[linux]\nr:\n  l\n[macos, working-directory('d')]\nr:\n  m\n", "r", "(/p/d) m | l"},
	{"condition", Just, "v := if 'a' == 'b' { '1' } else { '2' }\nr:\n  x {{v}}\n", "r", "x 2"},
	{"other shell", Just, "set shell := ['nu', '-c']\nr:\n  x\n", "r", "x | unclear"},

	{"calls", Taskfile, "vars: {O: b}\ntasks:\n  a:\n    deps: [b]\n    cmds:\n      - x {{.O}} {{.CLI_ARGS}}\n      - {task: c, vars: {N: 1}}\n  b: y\n  c: ['z {{.N}}']\n", "a O=2 -- 3", "y | x 2 3 | z 1"},
	{"dynamic", Taskfile, "tasks:\n  default:\n    dir: d\n    vars: {V: {sh: v}}\n    status: [s]\n    cmd: x {{.V}} {{.W | default \"w\"}}\n", "", "(/p/d) v | (/p/d) s | (/p/d) x … w"},
	{"loop", Taskfile, "tasks:\n  a:\n    cmds:\n      - {for: [1, 2], cmd: 'x {{.ITEM}}'}\n      - defer: y\n", "a", "x 1 | x 2 | y"},
	{"derived variables", Taskfile, "env: {HOME: x, E: '{{.B}}'}\nvars: {A: a, B: '{{.A}}/b'}\ntasks: {t: 'x {{.B}}'}\n", "t A=1", "E=1/b x 1/b"},
	{"logic", Taskfile, "tasks:\n  a: 'x {{if .A}}-n{{end}}'\n", "a", "x …-n… | unclear"},

	{"tables", Mise, "[env]\nA='1'\n[tasks]\n'l:a'='y'\n[tasks.a]\ndepends=['l:*']\nrun=['x {{config_root}}','z']\n", "a 1", "A=1 y | A=1 x /p | A=1 z 1"},
	{"several", Mise, "[tasks]\na='x'\nb={run='y',alias='c'}\n", "a ::: c ::: d", "x | y | missing d"},
}

func TestSingleFile(t *testing.T) {
	for _, c := range singleFileCases {
		t.Run(string(c.runner)+" "+c.name, func(t *testing.T) {
			plan := Resolve(request(c.runner, c.words), project{fileName(c.runner): c.file})
			if got := describe(plan); got != c.want || !plan.Found {
				t.Errorf("got %q (found %v, %q), want %q", got, plan.Found, plan.Unclear, c.want)
			}
		})
	}
}

var monorepo = project{
	"package.json":        `{"workspaces":["pkg/*"],"scripts":{"t":"root"},"devDependencies":{"@s/tool":"1"}}`,
	"pkg/a/package.json":  `{"name":"@s/a","scripts":{"t":"a"}}`,
	"pkg/b/package.json":  `{"name":"b","scripts":{"t":"b"}}`,
	"pyproject.toml":      "[dependency-groups]\ndev=['Py_Test[x]>=8']\n",
	"Makefile":            "include mk/*.mk .env\na:\n\tx $(O) $(DB)\n\t+y\n",
	"mk/o.mk":             "O = 1\n",
	".git":                "gitdir: elsewhere",
	"sub/Makefile":        "a:\n\tx $(shell git rev-parse --show-toplevel)\n",
	".env":                "DB=hunter2\n",
	"justfile":            "import 'more.just'\nmod pkg\n",
	"more.just":           "a:\n  imported\n",
	"pkg/mod.just":        "b:\n  inner\n",
	"Taskfile.yml":        "includes:\n  n: {taskfile: pkg, dir: pkg}\ntasks: {r: root}\n",
	"pkg/Taskfile.yml":    "tasks: {b: [inner, {task: ':r'}]}\n",
	"mise-tasks/db/up.sh": "#!/bin/sh\n#MISE depends=['pre']\n",
	"mise-tasks/pre":      "#!/bin/sh\n",
}

func TestSeveralFiles(t *testing.T) {
	for _, c := range []struct {
		request Request
		want    string
	}{
		{Request{Runner: NPM, Dir: "/p/src/deep", Words: []string{"t"}}, "root"},
		{Request{Runner: NPM, Dir: "/p", Words: []string{"t"}, AllWorkspaces: true}, "(/p/pkg/a) a | (/p/pkg/b) b"},
		{Request{Runner: NPM, Dir: "/p/pkg/b", Words: []string{"t"}, Workspaces: []string{"a"}}, "(/p/pkg/a) a"},
		{Request{Runner: NPM, Dir: "/p", Words: []string{"t"}, Workspaces: []string{"./pkg/b"}}, "(/p/pkg/b) b"},
		{Request{Runner: NPM, Dir: "/p", Words: []string{"t"}, Workspaces: []string{"b..."}}, "(/p/pkg/a) a | (/p/pkg/b) b"},
		{request(Make, "a"), "x 1 … | y"},
		{Request{Runner: Make, Dir: "/p", DryRun: true}, "y"},
		{Request{Runner: Make, Dir: "/p/src", Words: []string{"a"}}, "missing a"},
		{Request{Runner: Make, Dir: "/p", DryRun: true, Env: map[string]string{"MAKEFLAGS": "-j4 O=/"}}, "y | unclear"},
		{Request{Runner: Make, Dir: "/p/sub"}, "(/p/sub) git rev-parse --show-toplevel | (/p/sub) x /p"},
		{request(Just, "a pkg::b"), "imported | (/p/pkg) inner"},
		{request(Taskfile, "n:b"), "(/p/pkg) inner | root"},
		{request(Mise, "db:up"), "/p/mise-tasks/pre | /p/mise-tasks/db/up.sh"},
	} {
		if got := describe(Resolve(c.request, monorepo)); got != c.want {
			t.Errorf("%+v: got %q, want %q", c.request, got, c.want)
		}
	}
}

func TestDeclares(t *testing.T) {
	for pkg, want := range map[string]bool{"@s/tool": true, "py-test": true, "tool": false, "py": false, "t": false, "": false} {
		if got := DeclaresNPM(monorepo, "/p/pkg/a", pkg) || DeclaresPython(monorepo, "/p/pkg/a", pkg); got != want {
			t.Errorf("Declares(%q) = %v", pkg, got)
		}
	}
}

func FuzzResolve(f *testing.F) {
	for _, c := range singleFileCases {
		f.Add(string(c.runner), c.file, c.words)
	}
	f.Fuzz(func(t *testing.T, runner, file, words string) {
		plan := Resolve(request(Runner(runner), words), project{fileName(Runner(runner)): file})
		if len(plan.Steps) > maxSteps {
			t.Errorf("%d steps", len(plan.Steps))
		}
	})
}

func FuzzReadStack(f *testing.F) {
	f.Add("include: [other.yaml]\nservices:\n  a: &a\n    image: ${I:-x}\n    volumes: ['.:/app', {type: bind, source: $S}]\n  b: {<<: *a, extends: a}\n", "S=/etc\n")
	f.Fuzz(func(t *testing.T, compose, variables string) {
		files := project{"compose.yaml": compose, "other.yaml": compose, ".env": variables}
		stack := ReadStack(StackRequest{Dir: "/p", Getenv: func(string) (string, bool) { return "", false }}, files)
		if len(stack.Files)+len(stack.Doubts) == 0 {
			t.Error("the file was neither read nor doubted")
		}
	})
}
