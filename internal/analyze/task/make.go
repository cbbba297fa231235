package task

import (
	"maps"
	"path"
	"slices"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// makefile is a Makefile with all that it includes.
type makefile struct {
	*resolver
	paths     []string
	variables variables
	overrides []string
	exports   []string
	exportAll bool

	rules       map[string][]*rule
	patterns    []*rule
	scoped      []scopedAssignment
	defaultGoal string
	hasDefault  bool
	// absent lists the optional includes that are not there.
	absent  []string
	visited map[string]bool

	// current names the target whose text is being expanded.
	current   string
	choices   *choices
	expanding []string
}

// rule is one target of a Makefile rule.
type rule struct {
	target        string
	prerequisites []string
	orderOnly     []string
	stem          string
	recipe        *[]string
}

// scopedAssignment holds for one target and for all that it causes to be made.
type scopedAssignment struct {
	target string
	assignment
}

func (r *resolver) make() {
	m := &makefile{resolver: r, variables: variables{}, rules: map[string][]*rule{}, visited: map[string]bool{}}
	flags := strings.Fields(r.Env["MAKEFLAGS"] + " " + r.Env["GNUMAKEFLAGS"])
	if r.Env["MAKEFILES"] != "" || slices.ContainsFunc(flags, changesMeaning) {
		r.unclear("is given settings through make's own variables")
	}
	goals := m.takeOverrides()
	names := []string{"GNUmakefile", "makefile", "Makefile", "BSDmakefile"}
	if r.File != "" {
		names = []string{r.File}
	}
	file, found := r.first(r.Dir, names...)
	if r.plan.Found = found; found {
		m.variables.set("MAKECMDGOALS", strings.Join(goals, " "))
		m.parseFile(file)
		m.remakeSelf()
		if len(goals) == 0 {
			goals = m.defaultGoals()
		}
	}
	for _, goal := range goals {
		if isUnknown(goal) || !m.build(goal, r.DryRun) {
			r.missing(goal)
		}
	}
}

func changesMeaning(flag string) bool {
	return !text.Among(strings.TrimRight(flag, "0123456789"+effect.NameHole), "-j --jobs= -l -k -s --silent --no-print-directory")
}

// takeOverrides applies the NAME=value operands, and those of an outer make, and returns the goals.
func (m *makefile) takeOverrides() (goals []string) {
	var words []string
	for name := range strings.FieldsSeq(m.Env["MAKEOVERRIDES"]) {
		words = append(words, name+"="+m.environment(name))
	}
	command := []string{"make"}
	if m.DryRun {
		command = append(command, "-n")
	}
	for _, word := range slices.Concat(words, withoutSeparator(m.Words)) {
		a, ok := parseAssignment(word)
		if !ok {
			goals = append(goals, word)
			continue
		}
		a.override, a.export = true, true
		m.assign(a)
		m.overrides = append(m.overrides, a.name)
		command = append(command, word)
	}
	m.variables.set("MAKE", quoteAll(command))
	return goals
}

func (m *makefile) defaultGoals() []string {
	if _, set := m.variables[".DEFAULT_GOAL"]; set {
		if goals := m.words("$(.DEFAULT_GOAL)"); len(goals) > 0 {
			return goals
		}
	}
	return strings.Fields(m.defaultGoal)
}

// remakeSelf follows the rules for the Makefiles themselves, which make runs first, even in a dry run.
func (m *makefile) remakeSelf() {
	for _, file := range m.paths {
		if name := m.relative(file); m.rules[name] != nil {
			m.build(name, false)
		}
	}
	for _, name := range m.absent {
		if m.rules[name] != nil {
			m.build(name, false)
			m.unclear("includes a Makefile that it generates first")
		}
	}
}

func (m *makefile) relative(file string) string {
	return strings.TrimPrefix(file, strings.TrimSuffix(m.Dir, "/")+"/")
}

// build adds the recipes for a target and its prerequisites, and reports whether any rule makes it.
// File times are not consulted: whatever could be remade is taken to be.
func (m *makefile) build(target string, dryRun bool) bool {
	target = strings.TrimPrefix(target, "./")
	if made, seen := m.visited[target]; seen {
		return made
	}
	if !m.enter() {
		return true
	}
	defer m.leave()
	rules := m.rulesFor(target)
	m.visited[target] = len(rules) > 0
	if len(rules) == 0 {
		return false
	}
	defer m.enterScope(target)()
	var all []string
	for _, rule := range rules {
		all = append(all, rule.prerequisites...)
		for _, prerequisite := range slices.Concat(rule.prerequisites, rule.orderOnly) {
			if !m.build(prerequisite, dryRun) && hidesTarget(prerequisite) {
				m.unclear("has a prerequisite whose name is not known")
			}
		}
	}
	for _, rule := range rules {
		if len(*rule.recipe) > 0 {
			m.runRecipe(target, rule, all, dryRun)
		}
	}
	return true
}

// hidesTarget reports whether a prerequisite that no rule makes could still name a phony target.
func hidesTarget(prerequisite string) bool {
	isUnknownName := strings.Contains(prerequisite, effect.Hole) && !strings.Contains(prerequisite, "/")
	expandsLater := strings.Contains(prerequisite, "$")
	return isUnknownName || expandsLater
}

func (m *makefile) rulesFor(target string) []*rule {
	rules := slices.Clone(m.rules[target])
	if slices.ContainsFunc(rules, func(r *rule) bool { return len(*r.recipe) > 0 }) {
		return rules
	}
	isPhony := slices.ContainsFunc(m.rules[".PHONY"], func(r *rule) bool { return slices.Contains(r.prerequisites, target) })
	if isPhony {
		return append(rules, &rule{recipe: new([]string)})
	}
	for _, pattern := range m.patterns {
		stem, ok := matchTarget(pattern.target, target)
		// A rule for any name at all would otherwise apply to its own prerequisites without end.
		if ok && (pattern.target != "%" || len(pattern.prerequisites) == 0 || m.depth <= 2) {
			rules = append(rules, pattern.withStem(stem))
		}
	}
	if len(rules) == 0 {
		return m.rules[".DEFAULT"]
	}
	return rules
}

// matchTarget matches a pattern rule. One with no slash also matches files in any folder.
func matchTarget(pattern, target string) (string, bool) {
	if strings.HasSuffix(target, someFiles) {
		return effect.NameHole, true
	}
	if stem, ok := matchStem(pattern, target); ok || strings.Contains(pattern, "/") {
		return stem, ok
	}
	dir, name := path.Split(target)
	stem, ok := matchStem(pattern, name)
	return dir + stem, ok
}

func (r rule) withStem(stem string) *rule {
	fill := func(words []string) []string {
		putStem := func(word string) string { return strings.Replace(word, "%", stem, 1) }
		return strings.Fields(eachWord(strings.Join(words, " "), putStem))
	}
	r.stem, r.prerequisites, r.orderOnly = stem, fill(r.prerequisites), fill(r.orderOnly)
	return &r
}

// enterScope applies a target's own variables, and returns the function that takes them back.
func (m *makefile) enterScope(target string) func() {
	outer, visited, entered := m.variables, m.visited, false
	for _, scoped := range m.scoped {
		if _, ok := matchStem(scoped.target, target); !ok {
			continue
		}
		if !entered {
			// Which target reaches a prerequisite first depends on file times, so each gets its turn.
			m.variables, m.visited, entered = maps.Clone(outer), map[string]bool{target: true}, true
			m.work += len(outer)
		}
		m.assign(scoped.assignment)
	}
	return func() { m.variables, m.visited = outer, visited }
}

func (m *makefile) runRecipe(target string, r *rule, prerequisites []string, dryRun bool) {
	m.current = target
	m.setAutomatic(target, r, prerequisites)
	for _, shell := range m.expandAll("$(SHELL) $(.SHELLFLAGS)") {
		m.requireShell(strings.Fields(shell))
	}
	lines, oneShell := *r.recipe, m.rules[".ONESHELL"] != nil
	if oneShell {
		lines = []string{strings.Join(lines, "\n")}
	}
	environments := m.environments()
	for _, line := range lines {
		recurses := strings.Contains(line, "$(MAKE)") || strings.Contains(line, "${MAKE}")
		for _, expanded := range m.expandAll(line) {
			for _, command := range recipeCommands(expanded, oneShell, dryRun && !recurses) {
				for _, env := range environments {
					m.add(m.step(command, env))
				}
			}
		}
	}
}

// recipeCommands splits an expanded line into what each shell gets, without the @, - and + marks.
func recipeCommands(expanded string, oneShell, forcedOnly bool) []string {
	var commands []string
	for _, line := range logicalLines(expanded) {
		command := strings.TrimLeft(line, "@-+ \t")
		if strings.Contains(line[:len(line)-len(command)], "+") {
			forcedOnly = false
		}
		if !forcedOnly {
			commands = append(commands, command)
		}
	}
	if oneShell {
		return []string{strings.Join(commands, "\n")}
	}
	return commands
}

func (m *makefile) setAutomatic(target string, r *rule, prerequisites []string) {
	first, all := "", strings.Join(prerequisites, " ")
	if ordered := slices.Concat(r.prerequisites, prerequisites); len(ordered) > 0 {
		first = ordered[0]
	}
	for _, automatic := range [...][2]string{
		{"@", target}, {"<", first}, {"^", all}, {"+", all}, {"?", all}, {"*", r.stem}, {"|", strings.Join(r.orderOnly, " ")},
	} {
		m.variables.set(automatic[0], automatic[1])
		m.variables.set(automatic[0]+"D", eachWord(automatic[1], path.Dir))
		m.variables.set(automatic[0]+"F", eachWord(automatic[1], path.Base))
	}
}

// environments returns the exported variables, once for each value that one of them may have.
func (m *makefile) environments() [][]string {
	names := slices.Clone(m.exports)
	if m.exportAll || m.rules[".EXPORT_ALL_VARIABLES"] != nil {
		names = slices.AppendSeq(names, maps.Keys(m.variables))
	}
	// What came from the environment goes back to it.
	names = append(slices.AppendSeq(names, maps.Keys(m.Env)), "PATH")
	slices.Sort(names)
	environments := [][]string{nil}
	for _, name := range slices.Compact(names) {
		isMakesOwn := name == "SHELL" || strings.HasPrefix(name, "MAKE")
		if _, set := m.variables[name]; !set || !isIdentifier(name) || isMakesOwn {
			continue
		}
		values := m.expandAll("$(" + name + ")")
		if len(values)*len(environments) > maxAlternatives {
			values = []string{effect.Hole}
		}
		var grown [][]string
		for _, env := range environments {
			for _, value := range values {
				grown = append(grown, append(slices.Clone(env), name+"="+plainHoles(value)))
			}
		}
		environments = grown
	}
	return environments
}

func (m *makefile) step(command string, env []string) Step {
	if len(m.overrides) > 0 && strings.Contains(command, "make") {
		env = append(slices.Clone(env), "MAKEOVERRIDES="+strings.Join(m.overrides, " "))
	}
	name := m.current
	if name == "" {
		name = "$(shell)"
	}
	return Step{Task: plainHoles(name), Files: m.paths, Dir: m.Dir, Shell: plainHoles(command), Env: env}
}
