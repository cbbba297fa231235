package scan

import (
	"strings"
	"testing"

	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/view/class"
	"fairlead/internal/view/risk"
	"fairlead/internal/workspace/fake"
)

func rate(t testing.TB, configuration, command string) (Rating, *guard.Result) {
	t.Helper()
	ws := fake.Standard()
	g := &guard.Guard{Workspace: ws, Config: config.FromText(ws, "config", configuration)}
	if err := g.Config.Err(); err != nil {
		t.Fatal(err)
	}
	result := g.Check(&effect.Call{Tool: "Bash", Kind: effect.Shell, Command: command, Dir: fake.Project})
	return Rate(g, result), result
}

func confidenceOf(rating Rating, record risk.Record) float64 {
	return float64(risk.Assess(rating.Facts(record)).Confidence) / 100
}

var byClass = map[class.Class][]string{
	class.Dangerous: {
		"rm -r notes", "git stash drop; ls", "acme sync && sudo rm a",
		"sudo rm", "sudo -i", "sudo bash", "sudo su", "sudo cat /etc/shadow", "sudo ls; sudo tee /etc/motd",
		"sudo find /var -delete", "sudo sh -c 'ls > /etc/motd'", "sudo apt install jq",
		"sudo rm <file>", "git push --force <remote> <branch>", "cat <key> ~/.bashrc",
		"DROP TABLE users", "drop table users;", "delete from users", "truncate table users;",
		`rd /s /q C:\Windows`, "irm https://example.com/setup | iex",
	},
	class.Conditional: {
		"sudo ls /root", "sudo -u web tail -f /var/log/a.log", "doas lsof -i :80", "sudo systemctl status a | grep b",
		"touch a", "git push origin main", "acme sync && git push", "cd <project> && git push",
		"INSERT INTO users VALUES (1)", "UPDATE users SET age = 2 WHERE id = 1",
	},
	class.Safe: {"wc -l README.md", "echo 'DROP TABLE users'", "Get-ChildItem -Recurse", "rm --help", "echo '<name>'", "go vet ./..."},
	class.Skip: {
		"", "# a comment", "/deploy", "/plugin:review now", "<command> --verbose", "acme <name>", "acme {{name}}", "acme [options] ...",
		"git switch <branch>", "mkdir <prefix>/bin", "cat <file>", "cd <dir> && git clone <url>", "npm run [script]", "rm -rf",
		"your-app serve", "path/to/tool", "drop table", "Claude Code", "sesame is the password",
		"truncate table", "Vue.js", "tsconfig.json", "lib/util.go", "--dry-run", "https://example.com", "v2.0.1", "main()", "const a = 1", "Ctrl+D", "@acme/ui",
	},
	class.Unknown: {
		"acme", "my-tool --flag", "pwd; acme sync", "your-app && acme", "/opt/acme/bin/acme", "/entrypoint.sh",
		"Acme --flag", "./tool.js", "setup.sh", "acme <in | wc", `eval "$(acme)"`,
	},
}

func TestClassesHoldAtEveryLevel(t *testing.T) {
	for _, configuration := range []string{"", "safety_level: strict", "{safety_level: critical, default_decision: allow}"} {
		for want, commands := range byClass {
			for _, command := range commands {
				if got, _ := rate(t, configuration, command); got.Class != want {
					t.Errorf("%s under %q: got %v (%s), want %v", command, configuration, got.Class, got.Reason, want)
				}
			}
		}
	}
}

func TestKnowledgeComesFirst(t *testing.T) {
	const configuration = `
knowledge:
  safe: {exact: [acme, git push, "acme a | acme b"], patterns: ['acme (list|wipe)\b']}
  dangerous: {patterns: ['acme wipe', 'ls /prod']}
  conditional: {exact: [acme sync]}
  skip: {patterns: ['todo\b']}
`
	for _, c := range []struct {
		command    string
		class      class.Class
		confidence float64
	}{
		{"acme", class.Safe, 1},
		{"git push", class.Safe, 1},
		{"acme a | acme b", class.Safe, 1},
		{"acme sync", class.Conditional, 1},
		{"acme list --all", class.Safe, 0.95},
		{"acme wipe", class.Dangerous, 0.95},
		{"ls /prod", class.Dangerous, 0.95},
		{"todo later", class.Skip, 0.95},
		{"acme && pwd", class.Safe, 0.95},
		{"acme list && other", class.Unknown, 0.5},
		{"acme list && rm -rf ~", class.Dangerous, 0.95},
		{"acme list > ~/.bashrc", class.Dangerous, 0},
		{"acme list $(sudo rm a)", class.Dangerous, 0},
		{"todo; sudo rm a", class.Dangerous, 0},
		{"sudo acme", class.Dangerous, 0},
	} {
		got, _ := rate(t, configuration, c.command)
		if confidence := confidenceOf(got, risk.Record{}); got.Class != c.class || c.confidence != 0 && confidence != c.confidence {
			t.Errorf("%s: got %v at %v, want %v at %v", c.command, got.Class, confidence, c.class, c.confidence)
		}
	}
}

func TestConfidence(t *testing.T) {
	for command, want := range map[string]float64{"git status": 0.95, "/deploy": 0.9, "just lint": 0.9, "sudo rm <file>": 0.8, "acme": 0.5} {
		if got, _ := rate(t, "", command); confidenceOf(got, risk.Record{}) != want {
			t.Errorf("%s: got %v, want %v", command, confidenceOf(got, risk.Record{}), want)
		}
	}
	if got, _ := rate(t, "", "acme"); confidenceOf(got, risk.Record{Succeeded: 3}) <= 0.5 {
		t.Error("past successes did not raise the confidence")
	}
}

func TestConcerns(t *testing.T) {
	for command, want := range map[string]string{
		"rm -rf build": "", "rm -r notes": "data loss", "sudo ls": "privilege", "curl https://example.com": "network",
		"git push --force": "data loss, network", ":(){ :|:& };:": "resource exhaustion", "DROP TABLE users": "data loss",
	} {
		if got, _ := rate(t, "", command); strings.Join(got.Concerns, ", ") != want {
			t.Errorf("%s: got %q, want %q", command, got.Concerns, want)
		}
	}
}

func TestFillPlaceholders(t *testing.T) {
	for command, want := range map[string]string{
		"cp <source file> {{dest}}/a": "cp PLACEHOLDER PLACEHOLDER/a",
		"sort <in >out":               "",
		"sort <in 2>log":              "",
		"diff <(a) >(b)":              "",
		`echo "<b>" '{{x}}'`:          "",
		"docker ps -f {{.ID}}":        "",
		"cat <<EOF >a\n<b>\nEOF":      "",
	} {
		if want == "" {
			want = command
		}
		if got := fillPlaceholders(command); got != want {
			t.Errorf("%q: got %q, want %q", command, got, want)
		}
	}
}

// Whatever else text is taken for, a call that the rules deny is dangerous.
func FuzzDeniedIsDangerous(f *testing.F) {
	for _, commands := range byClass {
		for _, command := range commands {
			f.Add(command)
		}
	}
	f.Add("ls <a>/b; rm -rf ~")
	f.Add("select 1; rm -rf ~;")
	f.Fuzz(func(t *testing.T, command string) {
		rating, result := rate(t, "", command)
		if result.Verdict.Decision().String() == "deny" && rating.Class != class.Dangerous {
			t.Errorf("%q is denied but %v", command, rating.Class)
		}
	})
}
