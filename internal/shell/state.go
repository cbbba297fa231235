package shell

import (
	"slices"

	"fairlead/internal/effect"
)

// State is one possibility for a shell's directory, variables and options. It is
// never changed in place, so branches share all that they do not set.
type State struct {
	// dir is absolute, or holds a hole.
	dir      string
	dirStack *link
	vars     *variable
	// exports lists the exported names, latest first.
	exports *link
	traps   *link
	// params holds $0 and the positional parameters. It is nil where they are unknown.
	params *[]Data
	// process counts the shells between this one and the call's own.
	process int
	options option
}

type option uint8

const (
	errExit option = 1 << iota
	allExport
	trace
	dotGlob
	// cleanEnv says that the environment was cleared, as by `env -i`.
	cleanEnv
)

type link struct {
	text string
	next *link
}

// variable is a node of a persistent search tree, ordered by the name's hash so that it stays shallow.
type variable struct {
	name        string
	binding     binding
	left, right *variable
}

type binding struct {
	value Data
	// items are an array's elements.
	items    *[]Data
	function *function
	set      bool
	exported bool
	process  int
}

// functionPrefix keeps functions and variables apart in one tree.
const functionPrefix = "()"

// NewState is a shell that starts in dir.
func NewState(dir string) *State { return &State{dir: dir} }

// Dir is the working directory. It holds a hole if it is not known.
func (s *State) Dir() string { return s.dir }

// WithDir returns the state in another directory.
func (s *State) WithDir(dir string) *State {
	next := *s
	next.dir = dir
	return &next
}

// Export returns the state with a variable set for the programs that it starts.
func (s *State) Export(name string, value Data) *State {
	return s.bind(name, binding{value: value, set: true, exported: true})
}

// WithoutEnvironment returns the state as `env -i` leaves it.
func (s *State) WithoutEnvironment() *State {
	return &State{dir: s.dir, process: s.process, options: cleanEnv}
}

// Exported returns a variable that the call has put in the environment.
func (s *State) Exported(name string) (Data, bool) {
	b, ok := s.find(name)
	return b.value, ok && b.set && b.exported
}

// Environ lists the latest variables that the call has exported, as NAME=value.
func (s *State) Environ() []string {
	const most = 32
	var pairs []string
	for l, seen := s.exports, 0; l != nil && seen < most; l, seen = l.next, seen+1 {
		if value, ok := s.Exported(l.text); ok {
			pairs = append(pairs, l.text+"="+value.Text)
		}
	}
	slices.Reverse(pairs)
	return pairs
}

func (s *State) find(name string) (binding, bool) {
	for node, key := s.vars, hash(name); node != nil; {
		if node.name == name {
			return node.binding, node.binding.exported || node.binding.process == s.process
		}
		node = *node.toward(key, name)
	}
	return binding{}, false
}

func (s *State) bind(name string, b binding) *State {
	next := *s
	if old, ok := s.find(name); b.exported && b.function == nil && (!ok || !old.exported) {
		next.exports = &link{name, s.exports}
	}
	b.process = s.process
	next.vars = s.vars.with(name, hash(name), b)
	return &next
}

func (s *State) withOption(o option, on bool) *State {
	next := *s
	if next.options &^= o; on {
		next.options |= o
	}
	return &next
}

func (s *State) withParams(params *[]Data) *State {
	next := *s
	next.params = params
	return &next
}

func (v *variable) toward(key uint32, name string) **variable {
	if own := hash(v.name); key < own || key == own && name < v.name {
		return &v.left
	}
	return &v.right
}

func (v *variable) with(name string, key uint32, b binding) *variable {
	if v == nil {
		return &variable{name: name, binding: b}
	}
	next := *v
	if v.name == name {
		next.binding = b
	} else {
		child := next.toward(key, name)
		*child = (*child).with(name, key, b)
	}
	return &next
}

// hash is FNV-1a with a final mix, since names often differ only in their last digit.
func hash(name string) uint32 {
	h := uint32(2166136261)
	for i := range len(name) {
		h = (h ^ uint32(name[i])) * 16777619
	}
	return (h ^ h>>15) * 2246822519
}

func (v *variable) equal(other *variable) bool {
	return v == other || v != nil && other != nil && v.name == other.name && v.binding == other.binding &&
		v.left.equal(other.left) && v.right.equal(other.right)
}

// differing visits the names in v that are not plainly shared with other.
func (v *variable) differing(other *variable, visit func(name string)) {
	if v == nil || v == other {
		return
	}
	var left, right *variable
	if other != nil && other.name == v.name {
		left, right = other.left, other.right
	}
	visit(v.name)
	v.left.differing(left, visit)
	v.right.differing(right, visit)
}

func (s *State) equal(other *State) bool {
	return s == other || s.dir == other.dir && s.dirStack == other.dirStack && s.traps == other.traps &&
		s.params == other.params && s.options == other.options && s.vars.equal(other.vars)
}

// blend returns one state that covers both: what differs between them becomes unknown.
func (s *State) blend(other *State) *State {
	next := *s
	if s.dir != other.dir {
		next.dir = effect.Hole
	}
	if s.dirStack != other.dirStack {
		next.dirStack = &link{effect.Hole, nil}
	}
	if s.params != other.params {
		next.params = nil
	}
	for trap := other.traps; trap != nil && other.traps != s.traps; trap = trap.next {
		next.traps = next.traps.including(trap.text)
	}
	next.options = (s.options|other.options)&^errExit | s.options&other.options
	blended := &next
	reconcile := func(name string) {
		mine, _ := s.find(name)
		theirs, _ := other.find(name)
		if mine != theirs {
			blended = blended.bind(name, blendBindings(mine, theirs))
		}
	}
	s.vars.differing(other.vars, reconcile)
	other.vars.differing(s.vars, reconcile)
	return blended
}

func (l *link) including(text string) *link {
	for at := l; at != nil; at = at.next {
		if at.text == text {
			return l
		}
	}
	return &link{text, l}
}

func blendBindings(a, b binding) binding {
	if a.function != nil || b.function != nil {
		return binding{function: &function{}, set: true, exported: true}
	}
	value := Data{Text: effect.Hole, Flow: effect.FromLostTrack}
	if isPlainName(a.value.Text) && isPlainName(b.value.Text) && a.items == nil && b.items == nil {
		value = Text(effect.NameHole)
	}
	value.Absorb(a.value)
	value.Absorb(b.value)
	return binding{value: value, set: true, exported: a.exported || b.exported}
}

// isPlainName reports whether text is a counter or a truth value, which a NameHole stands for well enough.
func isPlainName(text string) bool {
	return text == effect.NameHole || text == "true" || text == "false" || isNumber(text)
}

func isNumber(text string) bool {
	return text != "" && !slices.ContainsFunc([]byte(text), func(c byte) bool { return c < '0' || c > '9' })
}
