package shell

// variable is a node of a persistent treap. Its priority is its name's hash, so a
// set of names has one shape however it was built, and two states compare in
// time that follows how much they differ.
type variable struct {
	name        string
	priority    uint32
	binding     *binding
	left, right *variable
}

func (v *variable) find(name string) *binding {
	for v != nil {
		switch {
		case name == v.name:
			return v.binding
		case name < v.name:
			v = v.left
		default:
			v = v.right
		}
	}
	return nil
}

// with returns the tree with a name bound. It copies only the nodes on the way there.
func (v *variable) with(name string, b *binding) *variable {
	if v == nil {
		return &variable{name: name, priority: hash(name), binding: b}
	}
	next := *v
	switch {
	case name == v.name:
		next.binding = b
	case name < v.name:
		if next.left = v.left.with(name, b); next.left.priority > next.priority {
			top := next.left
			next.left, top.right = top.right, &next
			return top
		}
	default:
		if next.right = v.right.with(name, b); next.right.priority > next.priority {
			top := next.right
			next.right, top.left = top.left, &next
			return top
		}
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
	return v == other || v != nil && other != nil && v.name == other.name &&
		(v.binding == other.binding || *v.binding == *other.binding) &&
		v.left.equal(other.left) && v.right.equal(other.right)
}

// differing visits the names in v that are bound otherwise, or not at all, in other.
func (v *variable) differing(other *variable, visit func(name string)) {
	if v == nil {
		return
	}
	// The subtree that holds this name in the other tree may be shared whole.
	twin := other
	for twin != nil && twin.name != v.name {
		if v.name < twin.name {
			twin = twin.left
		} else {
			twin = twin.right
		}
	}
	if twin == v {
		return
	}
	if twin == nil || twin.binding != v.binding {
		visit(v.name)
	}
	v.left.differing(other, visit)
	v.right.differing(other, visit)
}
