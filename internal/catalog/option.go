package catalog

import (
	"slices"
	"strings"

	"fairlead/internal/effect"
)

// CountFlag is the name of a bare count, as in `git log -5`, for cases.
const CountFlag = "-NUMBER"

// option takes word as one or more flags, if it is any.
func (p *parser) option(word string) bool {
	if len(word) < 2 || word[0] != '-' && word[0] != '+' && word[0] != '/' {
		return false
	}
	name, value, attached := strings.Cut(word, "=")
	if f, ok := p.lookup(name); ok && (len(name) > 2 || !attached || p.style == "go") {
		p.take(f, value, attached)
		return true
	}
	if f, ok := p.search(word, flagList.byPattern); ok && !p.startsValueFlag(word, f) {
		p.takePattern(f, word)
		return true
	}
	switch {
	case word[0] != '-':
		return false
	case word == "--help" || word == "--version" || p.style == "go" && word == "-help":
		p.take(flag{name: word, role: None, rest: "help"}, "", false)
	case word[1] == '-':
		p.abbreviation(name, value, attached)
	case p.style == "go":
		p.unlisted(name)
	default:
		p.cluster(word)
	}
	return true
}

// startsValueFlag keeps a short catch-all such as "-*" from swallowing "-ofile".
func (p *parser) startsValueFlag(word string, pattern flag) bool {
	f, ok := p.lookup(word[:2])
	return ok && f.takesValue() && len(pattern.name) <= 2
}

func (p *parser) takePattern(f flag, word string) {
	_, value, attached := strings.Cut(word, "=")
	if prefix := strings.TrimSuffix(f.name, "*"); !attached && f.takesValue() && !strings.HasPrefix(word, "--") {
		value, attached = word[len(prefix):], len(word) > len(prefix)
	}
	p.General = true
	p.take(f, value, attached)
}

func (p *parser) search(name string, find func(flagList, string) (flag, bool)) (flag, bool) {
	if f, ok := find(p.flags, name); ok {
		return f, true
	}
	if f, ok := find(p.globalFlags, name); ok {
		return f, true
	}
	for _, flags := range slices.Backward(p.inherited) {
		if f, ok := find(flags, name); ok {
			return f, true
		}
	}
	return flag{}, false
}

func (p *parser) lookup(name string) (flag, bool) {
	f, ok := p.search(name, flagList.exact)
	if ok || p.style != "go" || name[0] != '-' {
		return f, ok
	}
	if strings.HasPrefix(name, "--") {
		return p.search(name[1:], flagList.exact)
	}
	return p.search("-"+name, flagList.exact)
}

// abbreviation handles a long flag that is not listed. Where the entry does not
// promise abbreviations the word may be a flag of its own, so it then counts
// both as the listed flag and as unlisted.
func (p *parser) abbreviation(name, value string, attached bool) {
	var candidates []flag
	// Unknown text may complete the name to any flag.
	if start, _, _ := strings.Cut(name, effect.Hole); len(name) > 2 && !strings.Contains(start, " ") {
		candidates = p.globalFlags.completions(start, p.flags.completions(start, nil))
		for _, list := range p.inherited {
			candidates = list.completions(start, candidates)
		}
	}
	if len(candidates) == 1 && effect.Known(name) && (p.style == "gnu" || p.style == "tar") {
		p.take(candidates[0], value, attached)
		return
	}
	p.unlisted(name)
	p.Args[len(p.Args)-1].Text = value
	for _, f := range candidates {
		if p.anyFlag && !f.harmless() && len(candidates) > 1 {
			p.unknown("flag", name)
		} else if len(candidates) == 1 && (!p.anyFlag || !f.harmless()) {
			p.unknown("flag", name)
			p.take(f, value, attached)
		}
	}
}

func (p *parser) cluster(word string) {
	for at, r := range word[1:] {
		name := "-" + string(r)
		f, ok := p.lookup(name)
		switch rest := word[min(len(word), at+len(name)):]; {
		case ok && f.takesValue():
			// Many parsers drop the sign in -o=file, and for the rest a wrong guess names a stricter path.
			if len(rest) > 1 {
				rest = strings.TrimPrefix(rest, "=")
			}
			p.take(f, rest, rest != "")
			return
		case ok:
			p.take(f, "", false)
		case r >= '0' && r <= '9':
			if at == 0 {
				p.Args = append(p.Args, Arg{Role: None, Flag: CountFlag, Text: word[1:], Index: p.next - 1})
			}
		default:
			p.unlisted(name)
		}
	}
}

// oldStyleCluster reads tar's "czf FILE", whose letters take their values from the words that follow.
func (p *parser) oldStyleCluster(word string) {
	for _, r := range word {
		if f, ok := p.lookup("-" + string(r)); ok {
			p.take(f, "", false)
		} else {
			p.unlisted("-" + string(r))
		}
	}
}

func (p *parser) unlisted(name string) {
	p.Args = append(p.Args, Arg{Role: None, Flag: name, Index: p.next - 1, unlisted: true})
	switch {
	case p.anyFlag:
		p.General = true
	case p.awaitsSubcommand():
		if len(p.early) == 0 || p.early[len(p.early)-1] != p.next-1 {
			p.early = append(p.early, p.next-1)
		}
	default:
		p.unknown("flag", p.words[p.next-1])
	}
}

// adoptEarlyFlags gives the subcommand the flags that came before it, as in `npm -g install`.
func (p *parser) adoptEarlyFlags() {
	for _, index := range p.early {
		name, value, attached := strings.Cut(p.words[index], "=")
		p.next = index + 1
		if f, ok := p.lookup(name); ok && (attached || !f.takesValue()) {
			p.take(f, value, attached)
		} else {
			p.unknown("flag", p.words[index])
		}
	}
}

func (p *parser) take(f flag, value string, attached bool) {
	traits := f.traits()
	arg := Arg{Role: f.role, Flag: f.name, Text: value, Index: p.next - 1}
	arg.switchedOff = attached && (!f.takesValue() || traits.Has(Optional)) && isOff(value)
	// The last word wins, so this one also undoes the flag's earlier uses.
	for i := len(p.Args) - 1; arg.switchedOff && i >= 0; i-- {
		if earlier := &p.Args[i]; earlier.Flag == arg.Flag {
			if earlier.switchedOff {
				break
			}
			earlier.switchedOff = true
		}
	}
	if traits.Has(Pair) && p.next < len(p.words) {
		p.next++
		attached = false
	}
	switch {
	case attached || !f.takesValue():
	case traits.Has(Optional) && p.next < len(p.words) && isCount(p.words[p.next]):
		// As in `make -j 4`.
		arg.Text, arg.Index = p.words[p.next], p.next
		p.next++
	case traits.Has(Optional):
		arg.Role = None
		// BSD sed takes the empty suffix as a word of its own.
		if p.next < len(p.words) && p.words[p.next] == "" {
			p.next++
		}
	case p.next < len(p.words):
		arg.Text, arg.Index = p.words[p.next], p.next
		// If the entry is wrong and the flag takes no value, the next word would go unjudged.
		if name, _, _ := strings.Cut(arg.Text, "="); f.role == Value && len(name) > 2 && strings.HasPrefix(name, "--") && p.anyFlag {
			if swallowed, ok := p.lookup(name); ok && !swallowed.harmless() {
				p.unknown("flag in the place of a value", arg.Text)
			}
		}
		p.next++
	default:
		arg.Role = None
	}
	p.Args = append(p.Args, arg)
	p.done = p.done || arg.Role.StartsCommand()
	if !arg.switchedOff {
		p.flagTraits |= traits &^ (Optional | Pair)
	}
	for word := range strings.FieldsSeq(f.rest) {
		if action, ok := strings.CutPrefix(word, "+"); ok {
			p.Added = append(p.Added, Added{effect.Action(action), f.name})
		}
	}
}

// dropCancelledDryRun handles `--dry-run --no-dry-run` and `--dry-run false`, which many programs take for a real run.
func (p *parser) dropCancelledDryRun() {
	if !slices.ContainsFunc(p.Args, p.cancelsDryRun) {
		return
	}
	names := []string{"--dry-run"}
	for _, list := range append([]flagList{p.flags, p.globalFlags}, p.inherited...) {
		names = append(names, list.namesOf("--dry-run")...)
	}
	for i, arg := range p.Args {
		p.Args[i].switchedOff = arg.switchedOff || slices.Contains(names, arg.Flag)
	}
	p.flagTraits &^= DryRun
}

func (p *parser) cancelsDryRun(arg Arg) bool {
	if arg.Flag == "" {
		return false
	}
	name, value, attached := strings.Cut(p.words[arg.Index], "=")
	if !attached && arg.Index+1 < len(p.words) && p.words[arg.Index+1] == "false" {
		value = "false"
	}
	abbreviated := name == "--no-d" || name == "--no-dr"
	return abbreviated || strings.HasPrefix(name, "--no-dry") || strings.HasPrefix(name, "--dry") && isOff(value)
}

func isCount(word string) bool {
	return word != "" && strings.Trim(word, "0123456789"+effect.NameHole) == ""
}

func isOff(value string) bool {
	switch strings.ToLower(value) {
	case "false", "f", "none", "no", "off", "0":
		return true
	default:
		return false
	}
}
