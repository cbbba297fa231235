package fairlead_test

import (
	"bufio"
	"encoding/json"
	"flag"
	"os"
	"slices"
	"testing"
	"time"

	"fairlead"
)

var commandFile = flag.String("commands", "", "benchmark the commands in this file of JSON lines, each with a \"command\"")

func benchmarkCommands(b *testing.B) []string {
	b.Helper()
	if *commandFile == "" {
		return []string{"git status --short", "go test ./... 2>&1 | tail -20", "grep -rn handler src | head", "git push origin main"}
	}
	file, err := os.Open(*commandFile)
	if err != nil {
		b.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	var commands []string
	for lines := json.NewDecoder(bufio.NewReader(file)); lines.More(); {
		var line struct{ Command string }
		if err := lines.Decode(&line); err != nil {
			b.Fatal(err)
		}
		commands = append(commands, line.Command)
	}
	return commands
}

// BenchmarkCheck judges commands against the real disk, in an empty project, and reports the median beside the mean.
func BenchmarkCheck(b *testing.B) {
	commands := benchmarkCommands(b)
	b.Setenv("HOME", b.TempDir())
	b.Setenv("XDG_CONFIG_HOME", "")
	guard, err := fairlead.New(fairlead.Options{Dir: b.TempDir()})
	if err != nil {
		b.Fatal(err)
	}
	var times []time.Duration
	b.ReportAllocs()
	for b.Loop() {
		start := time.Now()
		guard.Check(fairlead.Call{Command: commands[len(times)%len(commands)]})
		times = append(times, time.Since(start))
	}
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)/2]), "median-ns/op")
}
