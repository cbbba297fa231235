package place

import (
	"testing"

	"fairlead/internal/workspace/fake"
)

// BenchmarkPlacingAFile measures what is paid for each file that a call changes or that a search walks over.
func BenchmarkPlacingAFile(b *testing.B) {
	const file = "/home/dev/project/src/components/nav-bar.tsx"
	m := NewMap(fake.Standard(), Options{StartDir: fake.Project, Resolve: func(file string) string { return file }})
	b.Run("secret", func(b *testing.B) {
		for b.Loop() {
			m.IsSecret(file)
		}
	})
	b.Run("marks", func(b *testing.B) {
		for b.Loop() {
			m.Marks(file)
		}
	})
}
