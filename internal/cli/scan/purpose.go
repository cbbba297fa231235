package scan

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/text"
)

// purpose is what a document is for. Only a manual has to match the project as it is today.
type purpose uint8

const (
	manual purpose = iota
	// record tells what was done or is planned.
	record
	// forOthers is about another project, as a template or a vendored README is.
	forOthers
)

// purposeOf goes by a document's path within its project.
func purposeOf(file string) purpose {
	file = strings.ToLower(file)
	inFolder := func(names string) bool {
		return slices.ContainsFunc(strings.Split(path.Dir(file), "/"), func(folder string) bool {
			return text.Among(strings.Trim(folder, "._"), names)
		})
	}
	stem, _, _ := strings.Cut(path.Base(file), ".")
	switch {
	case text.Among(stem, "changelog changes history news release-notes release_notes"),
		inFolder("plan plans planning proposals rfcs adr thoughts learnings archive archived deprecated changeset"):
		return record
	case inFolder("prompts templates fixtures testdata vendor third_party"):
		return forOthers
	default:
		return manual
	}
}
