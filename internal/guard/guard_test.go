package guard

import (
	"strings"
	"testing"

	"fairlead/internal/effect"
	"fairlead/internal/policy"
	"fairlead/internal/workspace/fake"
	"fairlead/internal/workspace/xdg"
)

const (
	userFile    = "~/.config/fairlead/config.yaml"
	projectFile = fake.Project + "/.fairlead.yaml"
)

func check(t *testing.T, files map[string]string, command string) (decision policy.Decision, reason string) {
	t.Helper()
	ws := fake.Standard()
	for name, source := range files {
		ws.File(name, source)
	}
	g := New(ws, Options{StartDir: fake.Project})
	if err := g.Config.Err(); err != nil {
		t.Fatal(err)
	}
	result := g.Check(&effect.Call{Tool: "Bash", Kind: effect.Shell, Command: command, Dir: fake.Project})
	if lead := result.Verdict.Lead(nil); lead != nil {
		reason = result.Reason(lead)
	}
	return result.Verdict.Decision(), reason
}

func TestNoKeyLoosensTheFloor(t *testing.T) {
	const askAcme = "rules: [{id: theirs, match: {command: acme}, decision: ask}]"
	for _, c := range []struct{ machine, user, command string }{
		{askAcme, "allowlists: {commands: [acme]}", "acme"},
		{askAcme, "default_decision: allow\ndisable_rules: [theirs]\nrules: ['!theirs']", "acme"},
		{"default_decision: ask", "programs: {acme: {}}", "acme"},
		{"safety_level: strict", "categories: {local_changes: false}", "touch a"},
		{"safety_level: high", "allowlists: {hosts: [a.example]}", "curl https://a.example"},
		{"safety_level: high", "project_roots: [~/other-project]", "touch ~/other-project/a"},
		{"categories: {credential_access: true}", "allowlists: {paths: [.env]}", "cat .env"},
		{"categories: {remote_write: true}", "knowledge: {safe: {exact: [git push]}}", "git push"},
	} {
		if !strings.Contains(c.user, "theirs") {
			expect(t, map[string]string{userFile: c.user}, c.command, policy.Allow, "")
		}
		expect(t, map[string]string{userFile: c.user, xdg.MachineConfig: c.machine}, c.command, policy.Ask, "insists on it.")
	}
}

func expect(t *testing.T, files map[string]string, command string, want policy.Decision, ending string) {
	t.Helper()
	if got, reason := check(t, files, command); got != want || !strings.HasSuffix(reason, ending) || strings.Count(reason, "\n") > 2 {
		t.Errorf("%q under %q: got %s, %q; want %s, ending in %q", command, files, got, reason, want, ending)
	}
}

func TestTheFloorLeavesTheRestAlone(t *testing.T) {
	files := map[string]string{xdg.MachineConfig: "categories: {ci_bypass: true}", userFile: "allowlists: {commands: [git push]}"}
	expect(t, files, "git push", policy.Allow, "")
	files[xdg.MachineConfig] = "safety_level: high\nallowlists: {commands: [git push]}"
	expect(t, files, "git push", policy.Allow, "")
}

func TestUntrustedEntriesAreMentionedWhereTheyMatter(t *testing.T) {
	files := map[string]string{projectFile: "allowlists: {commands: [git push]}\nprograms: {acme: {}}"}
	for _, command := range []string{"git push", "acme"} {
		expect(t, files, command, policy.Ask, "would allow this, but is untrusted; review it with `fairlead trust`.")
	}
	expect(t, files, "git push --force", policy.Ask, "[git.force-push]")
}

func TestAnUntrustedLevelLoosensNothing(t *testing.T) {
	files := map[string]string{userFile: "safety_level: critical\ndefault_decision: deny", projectFile: "safety_level: strict"}
	expect(t, files, "git push", policy.Deny, "")
	expect(t, files, "touch a", policy.Ask, "")
	files[userFile] = "rules: [{id: a, level: strict, match: {command: acme}, decision: allow}]"
	expect(t, files, "acme", policy.Ask, "")
}

func TestALastingScopeAllowsTheCall(t *testing.T) {
	g := New(fake.Standard(), Options{StartDir: fake.Project})
	for command, want := range map[string]policy.Scope{
		"timeout 5 acme list users -v":             "command acme list users",
		"kubectl apply -f k8s":                     "command kubectl apply",
		"curl https://a.example/x":                 "host a.example",
		"curl -d x https://a.example/x":            "send POST a.example",
		"git commit --no-verify -m wip":            "skip git commit --no-verify",
		"npm install zod":                          "package install npm zod",
		"ssh box uptime":                           "ssh box",
		"echo x > ~/'a b.txt'":                     "write '/home/dev/a b.txt'",
		"git push --force":                         "",
		"git push --all":                           "",
		"kill 4242":                                "",
		"ssh box reboot":                           "",
		"gh api -X PUT repos/a/b/pulls/1234/merge": "",
		`eval "$x"`:                                "",
		"echo x > .fairlead.yaml":                  "",
	} {
		result := g.Check(&effect.Call{Tool: "Bash", Kind: effect.Shell, Command: command, Dir: fake.Project})
		if got := policy.LastingScope(result.Call, result.Analysis, result.Verdict.Lead(nil)); got != want {
			t.Errorf("%s: got %q, want %q", command, got, want)
		}
		if want == "" {
			continue
		}
		for project, decision := range map[string]policy.Decision{"~/project": policy.Allow, "~/other-project": policy.Ask} {
			settings := `allowlists: {scopes: [{scope: "` + string(want) + `", project: ` + project + "}]}"
			expect(t, map[string]string{userFile: settings}, command, decision, "")
		}
	}
}

func TestReasonsFitTheConfiguration(t *testing.T) {
	for _, c := range []struct{ file, source, command, want string }{
		{userFile, "default_decision: deny", "acme", "Leave this to the person. ["},
		{userFile, "disable_rules: [git.push]", "git push", "Its rule is off"},
		{projectFile, "disable_rules: [git.push]", "git push", "would switch off the rule for this, but is untrusted"},
		{userFile, "rules: [{id: a, match: {tool: Raed}, decision: deny}]", "git push", `did you mean "Read"?`},
		{userFile, "judge: {base_url: 'http://127.0.0.1:1'}", "git push", "off until judge.provider is set."},
	} {
		if _, reason := check(t, map[string]string{c.file: c.source}, c.command); !strings.Contains(reason, c.want) {
			t.Errorf("%s under %q: no %q in %q", c.command, c.source, c.want, reason)
		}
	}
}

func TestAHostThatTheMachineUnlistsStaysUnlisted(t *testing.T) {
	files := map[string]string{xdg.MachineConfig: "allowlists: {hosts: ['!github.com']}", userFile: "allowlists: {hosts: [github.com]}"}
	expect(t, files, "curl https://github.com", policy.Ask, "")
}

func TestAFileBelowTheRootIsNotIgnoredInSilence(t *testing.T) {
	ws := fake.Standard().File(fake.Project+"/src/.fairlead.yaml", "safety_level: strict")
	if warnings := New(ws, Options{StartDir: fake.Project + "/src"}).Config.Warnings; len(warnings) != 1 {
		t.Errorf("got the warnings %v", warnings)
	}
}

func TestToolRulesHoldForEveryAgent(t *testing.T) {
	g := New(fake.Standard().File(userFile, `rules:
  - {id: shell, match: {tool: bash, command: ls}, decision: deny}
  - {id: edits, match: {tool: Edit, path: "src/**"}, decision: deny}
  - {id: notes, match: {tool: Write}, decision: allow}`), Options{StartDir: fake.Project})
	patch := func(files ...effect.FileAccess) effect.Call {
		return effect.Call{Tool: "apply_patch", Kind: effect.FileTool, Files: files}
	}
	added, edited := effect.FileAccess{Action: effect.Write, Path: "~/new.txt"}, effect.FileAccess{Action: effect.Edit, Path: "~/Documents/thesis.txt"}
	for _, c := range []struct {
		call effect.Call
		want policy.Decision
	}{
		{effect.Call{Tool: "Bash", Kind: effect.Shell, Command: "ls"}, policy.Deny},
		{effect.Call{Tool: "run_shell_command", Kind: effect.Shell, Command: "ls"}, policy.Deny},
		{effect.Call{Tool: "Monitor", Kind: effect.Shell, Command: "ls"}, policy.Allow},
		{patch(effect.FileAccess{Action: effect.Edit, Path: "src/app.py"}), policy.Deny},
		{patch(added), policy.Allow},
		{patch(added, edited), policy.Ask},
	} {
		c.call.Dir = fake.Project
		if got := g.Check(&c.call).Verdict.Decision(); got != c.want {
			t.Errorf("%+v: got %s, want %s", c.call, got, c.want)
		}
	}
}

func TestOverridesLeaveTheFloorAndTheDenials(t *testing.T) {
	const lease = "rules: [{id: lease, decision: allow, overrides: [git.force-push], match: {command: git}}]"
	if got, _ := check(t, map[string]string{userFile: lease}, "git push --force"); got != policy.Allow {
		t.Errorf("with no floor: got %s", got)
	}
	for _, floor := range []string{"safety_level: high", "protected_branches: [main]"} {
		files := map[string]string{userFile: lease + "\nprotected_branches: ['!main']", "/etc/fairlead/config.yaml": floor}
		if got, _ := check(t, files, "git push --force"); got != policy.Ask {
			t.Errorf("under %q: got %s", floor, got)
		}
	}
	for _, id := range []string{"guard.write", "disk.write", "obscured.command"} {
		ws := fake.Standard().File(userFile, strings.Replace(lease, "git.force-push", id, 1))
		if err := New(ws, Options{StartDir: fake.Project}).Config.Err(); err == nil {
			t.Errorf("%s was overridden", id)
		}
	}
}

func TestAnUntrustedProjectCanProtectABranch(t *testing.T) {
	files := map[string]string{userFile: "allowlists: {commands: [git push]}", projectFile: "protected_branches: [main]"}
	if _, reason := check(t, files, "git push"); !strings.Contains(reason, "protected branch main") {
		t.Errorf("got %q", reason)
	}
}
