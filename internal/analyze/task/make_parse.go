package task

import (
	"maps"
	"path"
	"slices"
	"strings"

	"fairlead/internal/text"
)

// makeParser reads one file, or one text given to $(eval).
type makeParser struct {
	*makefile
	lines []string
	// recipe is where lines that start with a tab go, while a rule is open.
	recipe       *[]string
	conditionals []conditional
	// secret marks a file of settings whose values must stay out of the plan.
	secret bool
}

// conditional is an open ifeq or its kin. Where its outcome is not known every
// branch is read, and a variable then holds each value that it could have.
type conditional struct {
	active bool
	// settled says that no later branch can be taken.
	settled  bool
	tests    string
	before   variables
	outcomes []variables
}

type assignment struct {
	name, operator, value string
	override, export      bool
}

func (m *makefile) parseFile(file source) {
	if !slices.Contains(m.paths, file.path) {
		m.paths = append(m.paths, file.path)
	}
	m.variables.set("MAKEFILE_LIST", eachWord(strings.Join(m.paths, " "), m.relative))
	name := path.Base(file.path)
	m.parse(file.text, strings.HasPrefix(name, ".env") || strings.HasSuffix(name, ".env"))
}

func (m *makefile) parse(content string, secret bool) {
	if !m.enter() {
		return
	}
	defer m.leave()
	p := &makeParser{makefile: m, lines: logicalLines(content), secret: secret}
	for len(p.lines) > 0 {
		p.line(p.next())
	}
	if len(p.conditionals) > 0 {
		m.unclear("has a Makefile conditional with no end")
	}
}

// logicalLines splits text at the line breaks that no backslash escapes.
func logicalLines(content string) []string {
	var lines []string
	start := 0
	for i := 0; i < len(content); i++ {
		switch content[i] {
		case '\\':
			i++
		case '\n':
			lines, start = append(lines, content[start:i]), i+1
		}
	}
	return append(lines, content[start:])
}

func (p *makeParser) next() string {
	line := p.lines[0]
	p.lines = p.lines[1:]
	return line
}

func (p *makeParser) isActive() bool {
	return len(p.conditionals) == 0 || p.conditionals[len(p.conditionals)-1].active
}

func (p *makeParser) line(raw string) {
	prefix := "\t"
	if custom := p.variables[".RECIPEPREFIX"]; len(custom) > 0 && custom[0].text != "" {
		prefix = custom[0].text[:1]
	}
	if command, ok := strings.CutPrefix(raw, prefix); ok && p.recipe != nil {
		if p.isActive() {
			*p.recipe = append(*p.recipe, strings.ReplaceAll(command, "\\\n"+prefix, "\\\n"))
		}
		return
	}
	raw = joinContinued(raw)
	line := strings.TrimLeft(stripComment(raw), " \t")
	if line == "" || p.branch(line) {
		return
	}
	a, isAssignment := parseAssignment(line)
	if !isAssignment {
		a, isAssignment = p.define(line)
	}
	if !p.isActive() {
		return
	}
	p.recipe = nil
	mayRunCommand := strings.Contains(a.value, "$(") || strings.Contains(a.value, "${") || a.operator == "!="
	switch {
	case isAssignment && p.secret && !mayRunCommand:
		a.value = strings.ReplaceAll(p.environment(a.name), "$", "$$")
		p.assign(a)
	case isAssignment:
		p.assign(a)
	case !p.directive(line):
		p.rule(raw)
	}
}

func joinContinued(line string) string {
	pieces := strings.Split(line, "\\\n")
	for i := 1; i < len(pieces); i++ {
		pieces[i-1], pieces[i] = strings.TrimRight(pieces[i-1], " \t"), strings.TrimLeft(pieces[i], " \t")
	}
	return strings.Join(pieces, " ")
}

func stripComment(line string) string {
	for from := 0; ; {
		at := indexOutside(line[from:], "#")
		if at < 0 {
			return strings.ReplaceAll(line, `\#`, "#")
		}
		if at += from; at == 0 || line[at-1] != '\\' {
			return strings.ReplaceAll(line[:at], `\#`, "#")
		}
		from = at + 1
	}
}

// indexOutside finds the first of the characters that is in no $(...) reference.
func indexOutside(s, characters string) int {
	for i := 0; i < len(s); i++ {
		if s[i] == '$' && i+1 < len(s) {
			i = referenceEnd(s, i) - 1
		} else if strings.IndexByte(characters, s[i]) >= 0 {
			return i
		}
	}
	return -1
}

func firstWord(line string) (word, rest string) {
	if at := strings.IndexAny(line, " \t"); at >= 0 {
		return line[:at], strings.TrimLeft(line[at:], " \t")
	}
	return line, ""
}

func (a *assignment) takeModifiers(line string) string {
	for {
		word, rest := firstWord(line)
		if rest == "" || !text.Among(word, "override export private") {
			return line
		}
		a.override, a.export, line = a.override || word == "override", a.export || word == "export", rest
	}
}

func parseAssignment(line string) (a assignment, ok bool) {
	equals := indexOutside(line, "=")
	if equals < 0 {
		return a, false
	}
	head := strings.TrimRight(line[:equals], ":+?!")
	a.name = a.takeModifiers(strings.TrimSpace(head))
	a.operator, a.value = line[len(head):equals+1], strings.TrimLeft(line[equals+1:], " \t")
	return a, a.name != "" && indexOutside(a.name, ": \t") < 0
}

// define reads a variable of several lines.
func (p *makeParser) define(line string) (a assignment, ok bool) {
	word, rest := firstWord(a.takeModifiers(line))
	if word != "define" {
		return a, false
	}
	a.name, a.operator = strings.TrimSpace(rest), "="
	if head, ok := parseAssignment(rest); ok {
		a.name, a.operator = head.name, head.operator
	}
	var body []string
	for depth := 1; len(p.lines) > 0; {
		next := p.next()
		switch word, _ := firstWord(strings.TrimLeft(next, " ")); word {
		case "define":
			depth++
		case "endef":
			depth--
		}
		if depth == 0 {
			break
		}
		body = append(body, next)
	}
	a.value = strings.Join(body, "\n")
	return a, true
}

func (p *makeParser) directive(line string) bool {
	switch word, rest := firstWord(line); word {
	case "include", "-include", "sinclude":
		for _, name := range p.words(rest) {
			p.include(name, word != "include")
		}
	case "export":
		p.exportAll = p.exportAll || rest == ""
		p.exports = append(p.exports, p.words(rest)...)
	case "undefine":
		delete(p.variables, strings.TrimSpace(rest))
	case "load", "-load":
		p.unclear("loads a plugin into make")
	case "unexport", "vpath":
	default:
		return false
	}
	return true
}

func (p *makeParser) include(name string, optional bool) {
	if optional && strings.HasSuffix(name, ".d") {
		// A compiler's lists of headers are many, and hold no recipes.
		return
	}
	if !isSettled(name) {
		p.unclear("includes a Makefile whose name is not known")
		return
	}
	files := []string{p.inHome(p.Dir, name)}
	if strings.ContainsAny(name, "*?[") {
		files = p.glob(p.Dir, name)
	}
	for _, file := range files {
		content, found := p.read(file)
		switch {
		case found:
			p.parseFile(source{file, content})
		case optional:
			// A rule may yet make it.
			p.absent = append(p.absent, name)
		default:
			p.unclear("includes a Makefile that is not there")
		}
	}
}

func (p *makeParser) rule(raw string) {
	head, inline := stripComment(raw), ""
	if at := indexOutside(raw, ";#"); at >= 0 && raw[at] == ';' {
		head, inline = raw[:at], raw[at+1:]
	}
	colon := indexOutside(head, ":")
	if colon < 0 {
		// A line of only references, such as $(eval ...), must leave nothing behind.
		if len(p.words(head)) > 0 {
			p.unclear("has a Makefile line that is not understood")
		}
		return
	}
	targets, rest := p.words(strings.TrimSuffix(head[:colon], "&")), strings.TrimLeft(head[colon:], ": \t")
	if _, ok := parseAssignment(rest); ok {
		a, _ := parseAssignment(strings.TrimLeft(stripComment(raw)[colon:], ": \t"))
		for _, target := range targets {
			p.scoped = append(p.scoped, scopedAssignment{target, a})
		}
		return
	}
	p.recipe = new([]string)
	if inline != "" {
		*p.recipe = []string{inline}
	}
	var static []string
	if at := indexOutside(rest, ":"); at >= 0 {
		static, rest = p.words(rest[:at]), rest[at+1:]
	}
	template := rule{recipe: p.recipe}
	if at := indexOutside(rest, "|"); at >= 0 {
		template.orderOnly, rest = p.words(rest[at+1:]), rest[:at]
	}
	template.prerequisites = p.words(rest)
	for _, target := range targets {
		r := template
		r.target = strings.TrimPrefix(target, "./")
		if len(static) > 0 {
			stem, _ := matchStem(static[0], r.target)
			r = *r.withStem(stem)
		}
		p.addRule(&r)
	}
}

func (p *makeParser) addRule(r *rule) {
	if strings.Contains(r.target, "%") {
		p.patterns = append(p.patterns, r)
		return
	}
	p.rules[r.target] = append(p.rules[r.target], r)
	isSpecial := strings.HasPrefix(r.target, ".") && !strings.Contains(r.target, "/")
	if suffixes := strings.Split(r.target, "."); isSpecial && len(suffixes) == 3 {
		// A suffix rule such as .c.o is the old way to write %.o: %.c.
		from, to := "%."+suffixes[1], "%."+suffixes[2]
		p.patterns = append(p.patterns, &rule{target: to, prerequisites: []string{from}, recipe: r.recipe})
	}
	// A rule under an undecided conditional may be the first, and so may the next one after it.
	if !isSpecial && !p.hasDefault {
		p.defaultGoal += " " + r.target
		p.hasDefault = !slices.ContainsFunc(p.conditionals, func(c conditional) bool { return c.before != nil })
	}
}

// branch handles the lines of a conditional, and reports whether this is one.
func (p *makeParser) branch(line string) bool {
	word, rest := firstWord(strings.TrimSpace(strings.Replace(line, "(", " (", 1)))
	if text.Among(word, "ifeq ifneq ifdef ifndef") {
		p.conditionals = append(p.conditionals, conditional{settled: !p.isActive()})
		p.openBranch(strings.TrimSpace(line))
		return true
	}
	if !text.Among(word, "else endif") || len(p.conditionals) == 0 || strings.HasPrefix(rest, "=") {
		return false
	}
	c := &p.conditionals[len(p.conditionals)-1]
	if c.before != nil && c.active {
		c.outcomes, p.variables = append(c.outcomes, p.variables), maps.Clone(c.before)
	}
	if word == "else" {
		p.openBranch(strings.TrimSpace(strings.TrimPrefix(line, "else")))
		return true
	}
	if c.before != nil {
		if !c.settled {
			c.outcomes = append(c.outcomes, c.before)
		}
		p.variables = merge(c.outcomes, c.tests)
	}
	p.conditionals = p.conditionals[:len(p.conditionals)-1]
	return true
}

func (p *makeParser) openBranch(test string) {
	c := &p.conditionals[len(p.conditionals)-1]
	if c.active = false; c.settled {
		return
	}
	mayHold, mayFail := p.decide(test)
	c.active, c.settled, c.tests = mayHold, !mayFail, c.tests+" "+test
	if mayHold && mayFail && c.before == nil {
		c.before = maps.Clone(p.variables)
		p.work += len(p.variables)
	}
}

// decide says which ways the test of a conditional could go.
func (p *makeParser) decide(test string) (mayHold, mayFail bool) {
	if test == "" {
		return true, false
	}
	keyword, operands := test, ""
	if at := strings.IndexAny(test, " \t("); at >= 0 {
		keyword, operands = test[:at], strings.TrimSpace(test[at:])
	}
	left, right, ok := comparedTexts(operands)
	negated := keyword == "ifneq" || keyword == "ifdef"
	if strings.HasSuffix(keyword, "def") {
		left, right, ok = "$(value "+operands+")", "", true
	}
	if !ok {
		return true, true
	}
	for _, both := range p.expandAll(left + "\x00" + right) {
		if !isSettled(both) {
			return true, true
		}
		left, right, _ := strings.Cut(both, "\x00")
		holds := (left == right) != negated
		mayHold, mayFail = mayHold || holds, mayFail || !holds
	}
	return mayHold, mayFail
}

// comparedTexts takes apart (a,b) or "a" "b".
func comparedTexts(operands string) (left, right string, ok bool) {
	if len(operands) < 3 {
		return "", "", false
	}
	inner := operands[1 : len(operands)-1]
	if operands[0] == '(' {
		comma := indexOutside(inner, ",")
		if comma < 0 {
			return "", "", false
		}
		return strings.TrimRight(inner[:comma], " \t"), strings.TrimLeft(inner[comma+1:], " \t"), true
	}
	left, right, ok = strings.Cut(inner, operands[:1])
	if right = strings.TrimLeft(right, " \t"); !ok || right == "" {
		return "", "", false
	}
	return left, right[1:], true
}
