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
		if b := s.vars.find(l.text); b != nil && b.set && b.exported {
			pairs = append(pairs, l.text+"="+b.value.Text)
		}
	}
	slices.Reverse(pairs)
	return pairs
}

func (s *State) find(name string) (binding, bool) {
	b := s.vars.find(name)
	if b == nil {
		return binding{}, false
	}
	return *b, b.exported || b.process == s.process
}

func (s *State) bind(name string, b binding) *State {
	next := *s
	if old, ok := s.find(name); b.exported && b.function == nil && (!ok || !old.exported) {
		next.exports = &link{name, s.exports}
	}
	b.process = s.process
	next.vars = s.vars.with(name, &b)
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

func (s *State) equal(other *State) bool {
	return s == other || s.dir == other.dir && s.dirStack == other.dirStack && s.traps == other.traps &&
		s.params == other.params && s.options == other.options && s.vars.equal(other.vars)
}

// blend returns one state that covers both: what differs between them becomes unknown.
func (s *State) blend(other *State) (blended *State, differences int) {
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
		differences += next.traps.length()
	}
	next.options = (s.options|other.options)&^errExit | s.options&other.options
	blended = &next
	reconcile := func(name string) {
		differences++
		mine, _ := s.find(name)
		theirs, _ := other.find(name)
		if both := blendBindings(mine, theirs); mine != theirs {
			if current, _ := blended.find(name); current != both {
				blended = blended.bind(name, both)
			}
		}
	}
	s.vars.differing(other.vars, reconcile)
	other.vars.differing(s.vars, reconcile)
	return blended, differences
}

func (l *link) including(text string) *link {
	for at := l; at != nil; at = at.next {
		if at.text == text {
			return l
		}
	}
	return &link{text, l}
}

func (l *link) length() (n int) {
	for ; l != nil; l = l.next {
		n++
	}
	return n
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
