package fairlead_test

import (
	"encoding/json"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"fairlead"
)

// TestMain keeps the developer's own configuration out of the tests and the example.
func TestMain(m *testing.M) {
	empty, err := os.MkdirTemp("", "fairlead-config")
	if err == nil {
		err = os.Setenv("XDG_CONFIG_HOME", empty)
	}
	if err != nil {
		log.Fatal(err)
	}
	m.Run()
	_ = os.Remove(empty)
}

func projectWith(t *testing.T, files map[string]string) string {
	t.Helper()
	dir, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestNewRefusesBadOptions(t *testing.T) {
	dir := projectWith(t, map[string]string{"broken.yaml": "safety_level: loose\n"})
	for want, options := range map[string]fairlead.Options{
		"unknown level": {Level: "loose"},
		"broken.yaml:1": {ConfigFile: dir + "/broken.yaml"},
		"none.yaml":     {ConfigFile: dir + "/none.yaml"},
	} {
		if _, err := fairlead.New(options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", options, err, want)
		}
	}
}

func TestCheck(t *testing.T) {
	dir := projectWith(t, map[string]string{"policy.yaml": "allowlists: {commands: [acme list]}\n"})
	guard, err := fairlead.New(fairlead.Options{Dir: dir, ConfigFile: dir + "/policy.yaml", Level: "strict"})
	if err != nil {
		t.Fatal(err)
	}
	var all sync.WaitGroup
	for _, c := range []struct {
		call fairlead.Call
		rule string
	}{
		{fairlead.Call{Command: "acme list"}, ""},
		{fairlead.Call{Command: "touch a"}, "fs.change"},
		{fairlead.Call{Tool: "Read", Input: json.RawMessage(`{"file_path":`)}, "obscured.fault"},
		{fairlead.Call{Tool: "Read"}, "obscured.fault"},
		{fairlead.Call{Command: "ls", Input: json.RawMessage(`{"command": "pwd"}`)}, "obscured.fault"},
	} {
		all.Go(func() {
			if got := guard.Check(c.call); got.Rule != c.rule || (got.Decision == fairlead.Allow) != (c.rule == "") {
				t.Errorf("%+v: got %+v, want the rule %q", c.call, got, c.rule)
			}
		})
	}
	all.Wait()

	want := fairlead.Effect{Kind: "read", Target: filepath.ToSlash(dir) + "/sub/a"}
	if got := guard.Check(fairlead.Call{Command: "cat a", Dir: "sub"}).Effects; !slices.Contains(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
