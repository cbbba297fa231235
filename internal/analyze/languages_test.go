package analyze

import (
	"slices"
	"testing"

	"fairlead/internal/catalog"
)

func TestEachLanguageOfTheCatalogHasOneRecord(t *testing.T) {
	var recorded []string
	for _, l := range languages {
		recorded = append(recorded, l.name)
	}
	slices.Sort(recorded)
	if want := slices.Sorted(slices.Values(catalog.Languages())); !slices.Equal(recorded, want) {
		t.Errorf("the records are %v, and the catalog has %v", recorded, want)
	}
}
