//go:build unix

package main

import (
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var initLine = regexp.MustCompile(`(?m)^init (\S+) @.* (\d+) bytes, (\d+) allocs$`)

// Every tool call pays for what packages do before main. Allocations stand in for time, which a busy machine would skew.
func TestStartUpStaysWithinItsBudget(t *testing.T) {
	const (
		mostOwnAllocations = 40
		mostAllocations    = 1000
		mostBytes          = 240_000
	)
	binary := t.TempDir() + "/fairlead"
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	run := exec.CommandContext(t.Context(), binary, "--version")
	run.Env = []string{"GODEBUG=inittrace=1"}
	trace, err := run.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, trace)
	}
	own, allocations, bytes := 0, 0, 0
	for _, line := range initLine.FindAllStringSubmatch(string(trace), -1) {
		size, _ := strconv.Atoi(line[2])
		count, _ := strconv.Atoi(line[3])
		if allocations, bytes = allocations+count, bytes+size; strings.HasPrefix(line[1], "fairlead") {
			own += count
		}
	}
	t.Logf("%d allocations, %d of them fairlead's own, and %d bytes", allocations, own, bytes)
	if allocations == 0 || own > mostOwnAllocations || allocations > mostAllocations || bytes > mostBytes {
		t.Errorf("start-up is over its budget:\n%s", trace)
	}
}
