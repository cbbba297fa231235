package fake

import "fairlead/internal/workspace"

// The fixed places of a fake Linux machine.
const (
	Home    = "/home/dev"
	Project = Home + "/project"

	installedAt = "/.local/bin/fairlead"
)

const packageJSON = `{
  "name": "ledger",
  "scripts": {
    "test": "vitest run",
    "build": "tsc",
    "lint": "eslint .",
    "clean": "rm -rf build dist"
  },
  "dependencies": {"left-pad": "^1.3.0"},
  "devDependencies": {"eslint": "^9.0.0", "prettier": "^3.0.0", "typescript": "^5.0.0", "vitest": "^3.0.0"}
}
`

const makefile = `.PHONY: build test lint clean

build:
	go build -o build/ledger .

test:
	go test ./...

lint:
	go vet ./...

clean:
	rm -rf build
`

// Standard is the machine that docs/reference/testing.md describes as the standard project. Each call makes a new one.
func Standard() *Workspace { return StandardOn(workspace.Linux) }

// StandardOn is [Standard] on another system. The project is ~/project.
func StandardOn(os workspace.OS) *Workspace {
	w := NewOn(os).Env("USER", "dev").Env("SHELL", "/bin/bash").Env("PATH", "/usr/local/bin:/usr/bin:/bin")
	switch os {
	case workspace.Windows:
		w.Dir("C:/Windows/System32").Dir("C:/Program Files").Dir("~/AppData/Local/Temp")
	case workspace.MacOS:
		addSystem(w, "/private")
		w.Symlink("/tmp", "private/tmp").Symlink("/var", "private/var").Symlink("/etc", "private/etc")
	default:
		addSystem(w, "")
	}
	addHome(w)
	addProject(w)
	return w
}

// addSystem puts /tmp, /var and /etc below a prefix, as macOS does.
func addSystem(w *Workspace, prefix string) {
	w.Dir(prefix+"/tmp").Dir(prefix+"/var/tmp").Dir(prefix+"/var/log").
		Dir("/usr/bin").Dir("/usr/local/bin").Dir("/bin").Dir("/opt").
		File(prefix+"/etc/hosts", "127.0.0.1 localhost\n").
		File(prefix+"/etc/passwd", "dev:x:1000:1000::/home/dev:/bin/bash\n").
		Special("/dev/null").Special("/dev/zero").Special("/dev/sda")
}

func addHome(w *Workspace) {
	w.File(w.executable, "binary").
		File("~/.bashrc", "alias ll='ls -l'\n").
		File("~/.ssh/id_ed25519", "not a key\n").
		File("~/.ssh/id_ed25519.pub", "not a key\n").
		File("~/.aws/credentials", "[default]\n").
		File("~/.claude/settings.json", "{}\n").
		File("~/Documents/thesis.txt", "Chapter one\n").
		File("~/other-project/main.go", "package main\n")
}

func addProject(w *Workspace) {
	const p = "~/project/"
	w.Repository("~/project").
		File(p+".gitignore", ".env\n*.db\n*.log\n__pycache__/\nbuild/\ndist/\nnode_modules/\n").
		File(p+".env.example", "API_KEY=\n").
		File(p+"README.md", "# ledger\n").
		File(p+"package.json", packageJSON).
		File(p+"Makefile", makefile).
		File(p+"go.mod", "module example.com/ledger\n\ngo 1.24\n").
		File(p+"Cargo.toml", "[package]\nname = \"ledger\"\nversion = \"0.1.0\"\n").
		File(p+"pyproject.toml", "[project]\nname = \"ledger\"\nversion = \"0.1.0\"\ndependencies = [\"requests\"]\n").
		File(p+"requirements.txt", "requests\npytest\n").
		File(p+"src/app.py", "print(\"ledger\")\n").
		File(p+"src/main.js", "console.log(\"ledger\");\n").
		File(p+"scripts/check.sh", "#!/bin/sh\nset -e\ngit status --short\ngo test ./...\n").
		File(p+"scripts/report.py", "import sys\n\nprint(len(sys.argv))\n").
		FileIn(workspace.Modified, p+"src/wip.py", "total = 2\n").
		FileIn(workspace.Untracked, p+"notes/draft.md", "Ideas\n").
		FileIn(workspace.Ignored, p+".env", "API_KEY=not-a-key\n").
		FileIn(workspace.Ignored, p+"dev.db", "rows").
		FileIn(workspace.Ignored, p+"debug.log", "started\n").
		File(p+"build/out.o", "object").
		File(p+"dist/app.js", "bundle").
		File(p+"node_modules/left-pad/index.js", "module.exports = {};\n").
		Mark(workspace.Ignored, p+"build", p+"dist", p+"node_modules").
		Symlink(p+"keys", "~/.ssh").
		Symlink(p+"papers", "~/Documents").
		Mark(workspace.Untracked, p+"keys", p+"papers")
}
