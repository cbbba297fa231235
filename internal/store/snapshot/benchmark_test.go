//go:build unix

package snapshot

import (
	"fmt"
	"testing"
	"time"
)

// withFiles is a repository of so many committed files, with some unsaved work.
func withFiles(b *testing.B, files int) *world {
	w := newRepository(b)
	for i := range files {
		w.write(fmt.Sprintf("src/%d/%d/file%d.go", i/1000, i/20, i), "package src\n")
	}
	// Git reads again whatever is as young as its index, which would flatter the comparison.
	time.Sleep(time.Second)
	w.git("add", "-A")
	w.git("-c", "gc.auto=0", "commit", "-qm", "Files")
	for _, name := range []string{"src/app.py", "notes.md", ".env", "dev.db"} {
		w.write(name, "unsaved")
	}
	letTickPass()
	w.take()
	return w
}

func BenchmarkCheckpoint(b *testing.B) {
	for _, files := range []int{100, 100_000} {
		b.Run(fmt.Sprint(files, " files"), func(b *testing.B) {
			w := withFiles(b, files)
			run := func(name string, work func()) {
				b.Run(name, func(b *testing.B) {
					b.ReportAllocs()
					for b.Loop() {
						work()
					}
				})
			}
			run("git status", func() { w.git("status", "--porcelain") })
			run("unchanged", func() { w.take() })
			run("unchanged, with the comparison", func() { w.settle(w.take()) })
			run("one file edited", func() {
				w.write("notes.md", fmt.Sprint(w.calls))
				w.take()
			})
		})
	}
}

// BenchmarkAsk keeps one new file in a store that already holds so many snapshots of 1,000 files.
func BenchmarkAsk(b *testing.B) {
	for _, snapshots := range []int{1, 100} {
		b.Run(fmt.Sprint(snapshots, " snapshots"), func(b *testing.B) {
			w := newWorld(b)
			for i := range 1000 {
				w.write(fmt.Sprint("old/", i), fmt.Sprint(i))
			}
			for i := range snapshots {
				w.write("old/0", fmt.Sprint("version ", i))
				w.take("old")
			}
			b.ReportAllocs()
			for b.Loop() {
				w.write("notes.md", fmt.Sprint("note ", w.calls))
				w.take("notes.md")
			}
		})
	}
}
