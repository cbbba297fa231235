// Package find reads find's expression, and tells which of its actions a file may reach.
package find

import (
	"path"
	"strconv"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/text"
	"fairlead/internal/text/wild"
)

// Command is a find command line.
type Command struct {
	// Roots are indexes into the words. None means ".".
	Roots   []int
	Actions []Action
	// Unknown is the first word that was not understood.
	Unknown      string
	FollowsLinks bool
	// Narrowed says that some test may leave files out, their type and least depth aside.
	Narrowed bool
	// Named says that some test picks files by their name or path.
	Named bool

	expression         *node
	minDepth, maxDepth int
	depthFirst         bool
}

// Action is something that find does with a file that reaches it.
type Action struct {
	// Name is -print, -printf, -delete, -exec, -execdir or -fprint. Their variants are folded into these.
	Name string
	// From and To bound the action's own words.
	From, To int
}

// File is a candidate for the expression.
type File struct {
	// Path is as find would print it.
	Path  string
	Depth int
	// Type is 'f', 'd', 'l', or 0 for any other.
	Type byte
}

type node struct {
	name, argument string
	children       []*node
	action         int
}

type truth uint8

const (
	no truth = iota
	maybe
	yes
)

const (
	maxNesting = 100
	anyDepth   = -1
)

type parser struct {
	Command
	words []string
	next  int
}

// Parse reads the words after "find", in GNU's form or BSD's.
func Parse(words []string) *Command {
	p := parser{words: words}
	p.maxDepth = anyDepth
	for ; p.next < len(words); p.next++ {
		word := words[p.next]
		if text.Among(word, leadingOptions) || strings.HasPrefix(word, "-O") {
			p.FollowsLinks = p.FollowsLinks || word == "-L" || word == "-H"
			continue
		}
		if strings.HasPrefix(word, "-") || word == "(" || word == "!" {
			break
		}
		p.Roots = append(p.Roots, p.next)
	}
	p.expression = &node{name: ","}
	for p.next < len(words) {
		p.expression.children = append(p.expression.children, p.or(0))
		if p.next < len(words) && !p.accept(",") {
			p.unknown(p.take())
		}
	}
	if len(p.Actions) == 0 {
		p.expression = &node{name: "-a", children: []*node{p.expression, p.act("-print", p.next)}}
	}
	return &p.Command
}

func (p *parser) unknown(word string) {
	if p.Unknown == "" {
		p.Unknown = word
	}
}

func (p *parser) peek() string {
	if p.next < len(p.words) {
		return p.words[p.next]
	}
	return ")"
}

func (p *parser) take() string {
	word := p.peek()
	p.next = min(p.next+1, len(p.words))
	return word
}

func (p *parser) accept(word string) bool {
	if p.next < len(p.words) && p.peek() == word {
		p.next++
		return true
	}
	return false
}

func (p *parser) or(depth int) *node {
	either := &node{name: "-o"}
	for more := true; more; more = p.accept("-o") || p.accept("-or") {
		all := &node{name: "-a"}
		for word := p.peek(); word != ")" && word != "," && word != "-o" && word != "-or"; word = p.peek() {
			if !p.accept("-a") && !p.accept("-and") {
				all.children = append(all.children, p.primary(depth))
			}
		}
		either.children = append(either.children, all)
	}
	return either
}

func (p *parser) primary(depth int) *node {
	word := p.take()
	switch {
	case depth > maxNesting:
		p.unknown(word)
		return &node{}
	case word == "!" || word == "-not":
		return &node{name: "!", children: []*node{p.primary(depth + 1)}}
	case word == "(":
		inner := p.or(depth + 1)
		p.accept(")")
		return inner
	}
	if action := p.action(word); action != nil {
		return action
	}
	return p.test(word)
}

func (p *parser) act(name string, from int) *node {
	p.Actions = append(p.Actions, Action{name, from, p.next})
	return &node{name: "action", argument: name, action: len(p.Actions) - 1}
}

func (p *parser) action(word string) *node {
	from := p.next
	switch word {
	case "-print", "-print0":
		return p.act("-print", from)
	case "-ls":
		return p.act("-printf", from)
	case "-printf":
		p.take()
		return p.act(word, from)
	case "-delete":
		p.depthFirst = true
		return p.act(word, from)
	case "-fprint", "-fprint0", "-fls", "-fprintf":
		p.take()
		action := p.act("-fprint", from)
		if word == "-fprintf" {
			p.take()
		}
		return action
	case "-exec", "-ok", "-execdir", "-okdir":
		for p.next < len(p.words) && p.peek() != ";" && (p.peek() != "+" || p.words[p.next-1] != "{}") {
			p.next++
		}
		action := p.act(strings.Replace(word, "ok", "exec", 1), from)
		p.take()
		return action
	default:
		return nil
	}
}

const (
	// leadingOptions come before the roots.
	leadingOptions = "-- -H -L -P -E -X -d -s -x -f"
	plainOptions   = `-true -xdev -mount -noleaf -daystart -follow -ignore_readdir_race -warn -nowarn -depth -d
		--help -help --version -version`
	plainTests = "-empty -executable -readable -writable -nouser -nogroup -quit -false -xattr -acl -sparse"
	valueTests = `-name -iname -path -ipath -wholename -iwholename -regex -iregex -lname -ilname -size -perm -user
		-group -uid -gid -mtime -mmin -atime -amin -ctime -cmin -Btime -Bmin -used -anewer -cnewer -mnewer -samefile
		-inum -links -fstype -xtype -flags -context`
)

func (p *parser) test(word string) *node {
	switch {
	case word == "-maxdepth":
		p.maxDepth = p.depthOr(anyDepth)
	case word == "-mindepth":
		p.minDepth = p.depthOr(0)
	case word == "-regextype":
		p.take()
	case word == "-depth" && strings.Trim(p.peek(), "+-0123456789") == "":
		p.Narrowed = true
		return &node{name: word, argument: p.take()}
	case text.Among(word, plainOptions):
		p.FollowsLinks = p.FollowsLinks || word == "-follow"
		p.depthFirst = p.depthFirst || word == "-depth" || word == "-d"
	case word == "-prune":
		return &node{name: word}
	case word == "-type":
		return &node{name: word, argument: p.take()}
	case text.Among(word, valueTests) || strings.HasPrefix(word, "-newer"):
		test := &node{name: word, argument: p.take()}
		p.Narrowed = p.Narrowed || test.argument != "*"
		byName := strings.HasSuffix(word, "name") || strings.HasSuffix(word, "path") || strings.HasSuffix(word, "regex")
		p.Named = p.Named || byName && test.argument != "*"
		return test
	default:
		if p.Narrowed = true; !text.Among(word, plainTests) {
			p.unknown(word)
		}
		return &node{name: word}
	}
	return &node{name: "-true"}
}

// depthOr takes a depth. One that is not known still replaces an earlier one, so it gives the widest.
func (p *parser) depthOr(widest int) int {
	if depth, err := strconv.Atoi(p.take()); err == nil {
		return depth
	}
	return widest
}

// Visit reports whether a file may reach an action, and whether find may go on below it.
func (c *Command) Visit(file File, action int) (reaches, descends bool) {
	v := visit{file: file, action: action}
	if file.Depth >= c.minDepth {
		v.evaluate(c.expression, yes)
	}
	return v.reached, (c.maxDepth < 0 || file.Depth < c.maxDepth) && (!v.pruned || c.depthFirst)
}

type visit struct {
	file            File
	action          int
	reached, pruned bool
}

// evaluate returns a node's value, given how sure it is that the node is evaluated at all.
func (v *visit) evaluate(n *node, sure truth) truth {
	switch n.name {
	case "-a", "-o":
		// An -o is an -a with every value turned over.
		turn := func(t truth) truth {
			if n.name == "-o" {
				return yes - t
			}
			return t
		}
		all := yes
		for i := 0; i < len(n.children) && all != no; i++ {
			all = min(all, turn(v.evaluate(n.children[i], min(sure, all))))
		}
		return turn(all)
	case ",":
		last := yes
		for _, child := range n.children {
			last = v.evaluate(child, sure)
		}
		return last
	case "!":
		return yes - v.evaluate(n.children[0], sure)
	case "-prune":
		v.pruned = v.pruned || sure == yes
		return yes
	case "action":
		if v.reached = v.reached || n.action == v.action; strings.HasPrefix(n.argument, "-print") {
			return yes
		}
		return maybe
	default:
		return v.test(n)
	}
}

func (v *visit) test(n *node) truth {
	var holds bool
	switch n.name {
	case "-true":
		return yes
	case "-name":
		holds = wild.Match(n.argument, path.Base(v.file.Path))
	case "-iname":
		holds = wild.MatchFold(n.argument, path.Base(v.file.Path))
	case "-path", "-wholename":
		holds = wild.Match(n.argument, v.file.Path)
	case "-ipath", "-iwholename":
		holds = wild.MatchFold(n.argument, v.file.Path)
	case "-type":
		holds = strings.IndexByte(n.argument, v.file.Type) >= 0
	default:
		return maybe
	}
	switch {
	case !effect.Known(n.argument) || n.name == "-type" && v.file.Type == 0:
		return maybe
	case holds:
		return yes
	default:
		return no
	}
}

// OnlyEmpty reports whether every action lies behind an -empty test, in the plain form `find -empty -delete`.
func (c *Command) OnlyEmpty() bool {
	if len(c.expression.children) != 1 || len(c.expression.children[0].children) != 1 {
		return false
	}
	folders, empty := false, false
	for _, test := range c.expression.children[0].children[0].children {
		folders, empty = folders || test.name == "-type" && test.argument == "d", empty || test.name == "-empty"
		if test.name == "action" || len(test.children) > 0 && test.name != "!" {
			break
		}
	}
	return folders && empty
}
