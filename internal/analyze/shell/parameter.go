package shell

import (
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"fairlead/internal/effect"
	"fairlead/internal/text/wild"
)

// parameter is the value of $name.
func (x *expander) parameter(name string) Data {
	value, _ := x.lookup(name)
	return value
}

// lookup also says whether the parameter is set. An unknown one counts as set.
func (x *expander) lookup(name string) (value Data, set bool) {
	if position, err := strconv.Atoi(name); err == nil {
		return x.position(position)
	}
	if b, ok := x.state.find(name); ok {
		return x.walker.Afford(b.value), b.set
	}
	switch name {
	case "PWD":
		return Text(x.state.dir), true
	case "!", "$", "BASHPID":
		return Text(OwnJob), true
	case "?", "#", "-", "RANDOM", "SRANDOM", "SECONDS", "LINENO", "PPID", "UID", "EUID", "EPOCHSECONDS", "PIPESTATUS":
		return Text(effect.NameHole), true
	case "_":
		return Data{Text: effect.Hole, Flow: effect.FromLostTrack}, true
	case "BASH_SOURCE":
		return x.position(0)
	}
	if x.state.options&cleanEnv != 0 && name != "PATH" {
		return Unknown(), true
	}
	value = x.walker.system.Getenv(name)
	return value, value.Text != ""
}

func (x *expander) position(position int) (value Data, set bool) {
	if x.state.params == nil {
		return Unknown(), true
	}
	params := *x.state.params
	// An unknown word before this position may have been none or several.
	if at := slices.IndexFunc(params[:min(position, len(params))], func(d Data) bool {
		return d.Text == effect.Hole && !d.Is.Has(Listed)
	}); at > 0 {
		return Join(params[at:], "").Derive(effect.Hole), true
	}
	if position >= len(params) {
		return Data{}, false
	}
	return x.walker.Afford(params[position]), true
}

func (x *expander) positional() []Data {
	if x.state.params == nil {
		return []Data{Unknown()}
	}
	return x.afford((*x.state.params)[min(1, len(*x.state.params)):])
}

// afford charges for a list, which can double at each assignment, and cuts it short once the work is spent.
func (x *expander) afford(items []Data) []Data {
	size := 0
	for i := 0; i < len(items) && (i < maxUnrolled || x.walker.work <= x.walker.budget); i++ {
		size += len(items[i].Text)
	}
	switch {
	case x.walker.spend(len(items) + size/copiedPerWork):
		return items
	case size >= copiedPerWork:
		return []Data{Unknown()}
	case len(items) > maxUnrolled:
		return append(items[:maxUnrolled:maxUnrolled], Unknown())
	default:
		return items
	}
}

// items is the value of ${name[@]}.
func (x *expander) items(name string) []Data {
	if b, ok := x.state.find(name); ok && b.items != nil {
		return x.afford(*b.items)
	}
	if value, set := x.lookup(name); set {
		return []Data{value}
	}
	return nil
}

func subscript(p *syntax.ParamExp) string {
	if word, ok := p.Index.(*syntax.Word); ok {
		return word.Lit()
	}
	return ""
}

func joinsItems(p *syntax.ParamExp) bool {
	return p.Param != nil && p.Param.Value == "*" || subscript(p) == "*"
}

func lost(from ...Data) Data {
	data := Join(from, "").Derive(effect.Hole)
	if data.Listing == nil && slices.ContainsFunc(from, func(d Data) bool { return d.Text != effect.Hole }) {
		data.Flow |= effect.FromLostTrack
	}
	return data
}

func (x *expander) parameterExpansion(p *syntax.ParamExp) []Data {
	w := x.walker
	isZshOnly := p.Param == nil || p.Flags != nil || len(p.Subscripts) > 0 || p.GlobSubst != syntax.OptUnset
	if isZshOnly || w.depth >= maxDepth {
		w.unhandled(p)
		return []Data{Unknown()}
	}
	w.depth++
	defer func() { w.depth-- }()
	items, set := x.selected(p)
	switch {
	case p.Length || p.Width || p.IsSet:
		return []Data{Text(effect.NameHole)}
	case p.Exp != nil:
		return x.operate(p, items, set)
	case p.Slice != nil:
		return x.slice(p, items)
	case p.Repl != nil:
		pattern, exact := x.pattern(p.Repl.Orig)
		with := x.value(p.Repl.With)
		return mapItems(items, func(item Data) Data {
			if !exact || !item.Known() || wild.Has(pattern) || strings.IndexAny(pattern, "#%") == 0 || pattern == "" ||
				strings.Contains(with.Text, "&") || len(item.Text)*len(with.Text) > maxTextBytes {
				return lost(item, with)
			}
			count := 1
			if p.Repl.All {
				count = -1
			}
			return Join([]Data{item, with}, "").Derive(strings.Replace(item.Text, wild.Unquote(pattern), with.Text,
				count))
		})
	case len(p.Modifiers) > 0:
		return []Data{lost(items...)}
	default:
		return items
	}
}

// selected is what a parameter's name, subscript and "!" pick, before any operator.
func (x *expander) selected(p *syntax.ParamExp) (items []Data, set bool) {
	name, index := p.Param.Value, subscript(p)
	switch {
	case p.Excl && (p.Names != 0 || index == "@" || index == "*"):
		return []Data{Text(effect.NameHole)}, true
	case p.Excl:
		x.arithmetic(p.Index)
		target := x.parameter(name)
		if x.vetArithmetic(target); !syntax.ValidName(target.Text) {
			return []Data{Environment(-1)}, true
		}
		name = target.Text
	case name == "@" || name == "*":
		return x.positional(), len(x.positional()) > 0
	case index == "@" || index == "*":
		return x.items(name), len(x.items(name)) > 0
	case p.Index != nil:
		x.arithmetic(p.Index)
		all := x.items(name)
		// Bash counts from 0 and zsh from 1, so only the first of a single item is sure.
		if len(all) == 1 && (index == "0" || all[0].Is.Has(Listed)) {
			return all, true
		}
		if len(all) > 0 && !slices.ContainsFunc(all, func(d Data) bool { return !d.Known() }) {
			item := Join(all, "").Derive(effect.Hole)
			item.Listing, item.Is = &Lines{append(Texts(all), "")}, Listed
			return []Data{item}, true
		}
		return []Data{lost(all...)}, true
	}
	value, set := x.lookup(name)
	return []Data{value}, set
}

func mapItems(items []Data, change func(Data) Data) []Data {
	changed := make([]Data, len(items))
	for i, item := range items {
		changed[i] = change(item)
	}
	return changed
}

func (x *expander) operate(p *syntax.ParamExp, items []Data, set bool) []Data {
	switch op := p.Exp.Op; op {
	case syntax.DefaultUnset, syntax.DefaultUnsetOrNull, syntax.AssignUnset, syntax.AssignUnsetOrNull,
		syntax.AlternateUnset, syntax.AlternateUnsetOrNull:
		return x.choose(p, items, set)
	case syntax.ErrorUnset, syntax.ErrorUnsetOrNull:
		x.walker.system.Show(&Invocation{Part: x.walker.lastPart, State: x.state}, x.value(p.Exp.Word))
		return items
	case syntax.RemSmallSuffix, syntax.RemLargeSuffix, syntax.RemSmallPrefix, syntax.RemLargePrefix:
		pattern, exact := x.pattern(p.Exp.Word)
		return mapItems(items, func(item Data) Data {
			const longest = 1024
			if !exact || !item.Known() || len(item.Text) > longest || len(pattern) > longest/8 {
				return lost(item)
			}
			return item.Derive(trim(item.Text, pattern, op))
		})
	case syntax.UpperAll, syntax.LowerAll:
		change := strings.ToLower
		if op == syntax.UpperAll {
			change = strings.ToUpper
		}
		if p.Exp.Word == nil {
			return mapItems(items, func(item Data) Data { return item.Derive(change(item.Text)) })
		}
	case syntax.OtherParamOps:
		if p.Exp.Word == nil || p.Exp.Word.Lit() == "P" {
			x.walker.unhandled(p)
		}
	default:
	}
	return []Data{lost(append(slices.Clip(items), x.value(p.Exp.Word))...)}
}

// choose handles ${name:-default}, ${name:=default} and ${name:+alternative}.
func (x *expander) choose(p *syntax.ParamExp, items []Data, set bool) []Data {
	w, op := x.walker, p.Exp.Op
	value := Join(items, " ")
	// The word is expanded whether or not it is used, so that a substitution in it is never missed.
	other := x.value(p.Exp.Word)
	absent := !set || value.Text == "" && strings.HasPrefix(op.String(), ":")
	alternative := op == syntax.AlternateUnset || op == syntax.AlternateUnsetOrNull
	if value.Text == effect.Hole && !value.Is.Has(Listed) && (other.Text != "" || other.Flow != 0) {
		absent, w.sawDefault = w.assumeUnset, true
	}
	switch {
	case alternative && absent:
		return []Data{{}}
	case !alternative && !absent:
		return items
	case op == syntax.AssignUnset || op == syntax.AssignUnsetOrNull:
		x.state = w.assign(nil, x.state, p.Param.Value, other)
	}
	return []Data{other}
}

func trim(text, pattern string, op syntax.ParExpOperator) string {
	suffix := op == syntax.RemSmallSuffix || op == syntax.RemLargeSuffix
	for n := range len(text) + 1 {
		if op == syntax.RemLargeSuffix || op == syntax.RemLargePrefix {
			n = len(text) - n
		}
		if suffix && wild.Match(pattern, text[len(text)-n:]) {
			return text[:len(text)-n]
		}
		if !suffix && wild.Match(pattern, text[:n]) {
			return text[n:]
		}
	}
	return text
}

func (x *expander) slice(p *syntax.ParamExp, items []Data) []Data {
	offset, hasOffset := x.number(p.Slice.Offset)
	length, hasLength := x.number(p.Slice.Length)
	known := hasOffset && (hasLength || p.Slice.Length == nil)
	if !hasLength {
		length = maxTextBytes
	}
	switch name := p.Param.Value; {
	case known && name == "@" && offset > 0 && x.state.params != nil && Join(items, "").Known():
		items = items[min(offset-1, len(items)):]
		return items[:min(length, len(items))]
	case known && len(items) == 1 && items[0].Known() && p.Index == nil && name != "@" && name != "*":
		text := []rune(items[0].Text)
		text = text[min(offset, len(text)):]
		return []Data{items[0].Derive(string(text[:min(length, len(text))]))}
	default:
		return []Data{lost(items...)}
	}
}

func (x *expander) number(expr syntax.ArithmExpr) (int, bool) {
	x.arithmetic(expr)
	word, ok := expr.(*syntax.Word)
	if !ok || !isNumber(word.Lit()) {
		return 0, false
	}
	n, err := strconv.Atoi(word.Lit())
	return n, err == nil
}
