package effect

// Place says where a target is. A path has one location and any number of marks.
type Place uint16

// Locations of a path.
const (
	Project Place = 1 << iota
	Temp
	Outside

	// Marks, which add to the location.
	HookSetup
	Secret
	StartUp
	// State is fairlead's own state folder. It is also HookSetup.
	State
	// GitData is a repository's objects and references.
	GitData
	// Vital is the root, a top-level system tree, home, or everything in one of them.
	Vital
	// AllTemp is a whole temporary folder, or everything in it.
	AllTemp
	Device

	// Locations of a hostname.
	Loopback
	Listed
	Unlisted
)

// Has reports whether p shares a location or mark with other.
func (p Place) Has(other Place) bool { return p&other != 0 }

var placeNames = [...]string{
	"project", "temp", "outside", "guard", "secret", "start-up", "state", "git-data",
	"vital", "all-temp", "device", "loopback", "listed", "unlisted",
}

// Names spells each location and mark in p.
func (p Place) Names() []string {
	var names []string
	for bit, name := range placeNames {
		if p.Has(1 << bit) {
			names = append(names, name)
		}
	}
	return names
}

// ParsePlace is the reverse of [Place.Names] for one name.
func ParsePlace(name string) (Place, bool) {
	for bit, known := range placeNames {
		if known == name {
			return 1 << bit, true
		}
	}
	return 0, false
}
