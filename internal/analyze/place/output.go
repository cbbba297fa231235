package place

import (
	"strings"

	"fairlead/internal/catalog"
	"fairlead/internal/catalog/builtin"
)

// IsCache reports whether a path, relative to its project, is something that only a tool makes.
func IsCache(relative string) bool { return hasName(relative, builtin.Places.Cache) }

// IsBuildFolder reports whether a path, relative to its project, lies where builds put their programs.
func IsBuildFolder(relative string) bool { return hasName(relative, builtin.Places.BuildFolder) }

// IsOutput reports whether a path, relative to its project, is named like build output, a cache or a log.
func IsOutput(relative string) bool {
	return IsCache(relative) || IsBuildFolder(relative) || hasName(relative, builtin.Places.Output)
}

func hasName(relative string, list catalog.PatternSet) bool {
	for name := range strings.SplitSeq(strings.ToLower(relative), "/") {
		if list.Has(name) {
			return true
		}
	}
	return false
}
