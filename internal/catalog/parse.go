package catalog

import (
	"slices"
	"strings"

	"fairlead/internal/effect"
)

// Parsed is a command line read against its entry.
type Parsed struct {
	// Entry is the deepest subcommand found, with its matching case and its flags' traits applied.
	Entry
	Subcommand   []string
	SubcommandAt int
	// Args are the flags, with any values, and the operands, in order.
	Args []Arg
	// Added are the actions that flags add.
	Added []Added
	// Unknown and Obscured say what is not understood, if anything.
	Unknown, Obscured string
	// Unread holds the flags that are not known, and all words from a subcommand on that is not.
	Unread []string
	// OnlyHelp says that the program would print help or its version and stop.
	OnlyHelp bool
	// General says that a wildcard or an unlisted flag was accepted.
	General bool
	// DashesAt is how many operands came before "--", or -1.
	DashesAt int
}

// Arg is a flag or an operand.
type Arg struct {
	Role Role
	// Flag is the flag's full name, or "" for an operand.
	Flag string
	// Text is the operand or the flag's value.
	Text string
	// Index is the position of the word that holds Text.
	Index int

	switchedOff, unlisted bool
}

// Added is an action that a flag adds.
type Added struct {
	Action effect.Action
	Flag   string
}

// Has reports whether one of the flags was given.
func (p *Parsed) Has(names ...string) bool {
	return slices.ContainsFunc(p.Args, func(a Arg) bool { return !a.switchedOff && slices.Contains(names, a.Flag) })
}

// Operands returns the arguments that belong to no flag.
func (p *Parsed) Operands() []Arg {
	return slices.DeleteFunc(slices.Clone(p.Args), func(a Arg) bool { return a.Flag != "" })
}

type parser struct {
	Parsed
	words []string
	next  int
	// inherited holds the global flags of the entries above.
	inherited []flagList
	// early holds flags that came before the subcommand that they may belong to.
	early      []int
	operands   int
	flagTraits Trait
	flagsEnded bool
	// lost says that the subcommand is unknown, so that nothing more can be said.
	lost bool
	done bool
}

// Parse reads the words that follow a program's name. It goes on past what it
// does not know, so that a risky flag next to an unknown one is still found.
func Parse(entry Entry, words []string) Parsed {
	p := parser{words: words}
	p.Entry, p.DashesAt, p.Args = entry, -1, make([]Arg, 0, len(words))
	if p.style == "tar" && len(words) > 0 && words[0] != "" && words[0][0] != '-' {
		p.next++
		p.oldStyleCluster(words[0])
	}
	for p.next < len(words) && !p.done {
		word := words[p.next]
		p.next++
		switch {
		case p.flagsEnded:
			p.positional(word)
		case word == "--":
			p.flagsEnded, p.DashesAt = true, p.operands
		case !p.option(word):
			p.positional(word)
		}
	}
	p.finish()
	return p.Parsed
}

func (p *parser) awaitsSubcommand() bool { return p.commands != "" && p.operands == 0 && !p.lost }

func (p *parser) positional(word string) {
	isOperandByDashes := p.flagsEnded && p.Entry.Operands != ""
	if p.awaitsSubcommand() && !isOperandByDashes && p.descend(word) {
		return
	}
	p.Args = append(p.Args, Arg{Text: word, Index: p.next - 1})
	p.operands++
	p.flagsEnded = p.flagsEnded || (p.Traits | p.flagTraits).Has(Stop)
	if !p.passesWordsOn {
		return
	}
	const many = 1 << 30
	spec := p.operandSpec(p.operandsSoFar())
	if role := operandRole(spec, p.operands-1, many); role.StartsCommand() {
		p.Args[len(p.Args)-1].Role, p.done = role, true
	}
	if operandRole(spec, p.operands, many) == Argument {
		p.flagsEnded = true
	}
}

// operandsSoFar is the roles of the operands as far as the words so far tell. Later
// operands take the entry's own, which keeps a long command line linear.
func (p *parser) operandsSoFar() string {
	const operandsThatMayStartACommand = 4
	if p.operands > operandsThatMayStartACommand {
		return p.Meaning.Operands
	}
	return p.withCase().Operands
}

func (p *parser) operandSpec(listed string) string {
	switch {
	case listed != "":
		return listed
	case p.commands != "":
		return string(None)
	default:
		return string(Value)
	}
}

func (p *parser) descend(word string) bool {
	if !effect.Known(word) && p.Entry.Operands == "" {
		p.Obscured, p.lost = "has a subcommand that is built from unknown text", true
		return false
	}
	child, exact, found := p.subcommand(word)
	switch {
	case found && effect.Known(word):
		if p.globalFlags != "" {
			p.inherited = append(p.inherited, p.globalFlags)
		}
		if child.style == "" {
			child.style = p.style
		}
		p.Entry, p.General = child, p.General || !exact
	case p.hasGroup(word):
	case p.Entry.Operands != "":
		return false
	case len(p.early) > 0 && p.early[len(p.early)-1] == p.next-2:
		// The word may be the value of a flag that is not listed.
		p.unknown("flag", p.words[p.next-2])
		return true
	default:
		p.unknown("subcommand", word)
		p.Unread = slices.Concat(p.Unread, p.words[p.next-1:])
		p.lost = true
		return false
	}
	if len(p.Subcommand) == 0 {
		p.SubcommandAt = p.next - 1
	}
	p.Subcommand = append(p.Subcommand, word)
	return true
}

func (p *parser) unknown(what, word string) {
	if what == "flag" {
		p.Unread = append(p.Unread, word)
	}
	if p.Unknown == "" {
		p.Unknown = "has a " + what + " that fairlead does not know: " + word
	}
}

func (p *parser) finish() {
	p.adoptEarlyFlags()
	p.dropCancelledDryRun()
	p.Meaning = p.withCase()
	p.Traits |= p.flagTraits
	spec, index := p.operandSpec(p.Meaning.Operands), 0
	for i := range p.Args {
		arg := &p.Args[i]
		if arg.Flag != "" {
			if f, ok := p.recast.exact(arg.Flag); ok && arg.Role != None {
				arg.Role = f.role
			}
			continue
		}
		if arg.Role == "" {
			arg.Role = operandRole(spec, index, p.operands)
		}
		if arg.Role == None {
			p.unknown("word", arg.Text)
		}
		if index++; arg.Role.StartsCommand() {
			p.Args = p.Args[:i+1]
			break
		}
	}
	p.OnlyHelp = p.onlyHelp()
}

// onlyHelp wants help to be all that is asked for: `rm -rf ~ --help` deletes on BSD.
func (p *parser) onlyHelp() bool {
	if !p.flagTraits.Has(Help) || p.Obscured != "" || len(p.Added) > 0 {
		return false
	}
	if p.lost {
		return AsksForHelp(p.words)
	}
	return p.operands == 0 && p.Unknown == "" && !slices.ContainsFunc(p.Args, func(a Arg) bool {
		return a.Role != None && a.Role != Value && a.Role != Dir
	})
}

// AsksForHelp reports whether the words are only subcommands and a final --help or --version.
func AsksForHelp(words []string) bool {
	if len(words) == 0 || words[len(words)-1] != "--help" && words[len(words)-1] != "--version" {
		return false
	}
	return !slices.ContainsFunc(words[:len(words)-1], func(word string) bool {
		return word == "" || word[0] < 'a' || word[0] > 'z' || strings.Trim(word, "abcdefghijklmnopqrstuvwxyz0123456789-_:") != ""
	})
}
