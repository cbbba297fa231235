//go:build unix

package main

import (
	"os"
	"path/filepath"
	"testing"
)

// ran tells the hook that a command has run, and what it printed.
func (c *chat) ran(call fields, stdout string) {
	c.t.Helper()
	c.send("PreToolUse", call)
	call["tool_response"] = fields{"stdout": stdout}
	c.send("PostToolUse", call)
}

func newServerProject(t *testing.T) *world {
	t.Helper()
	w := newWorld(t)
	for name, content := range map[string]string{
		"package.json":  `{"scripts": {"dev": "node src/server.js"}}`,
		"src/server.js": "listen()", "watcher.py": "watch()",
	} {
		w.must(os.MkdirAll(filepath.Join(w.project, "src"), 0o700))
		w.must(os.WriteFile(filepath.Join(w.project, name), []byte(content), 0o600))
	}
	w.git("add", "-A")
	w.git("commit", "-qm", "Start")
	return w
}

func TestItsOwnProcessIsEndedWithoutAPrompt(t *testing.T) {
	w := newServerProject(t)
	c := w.attended("a")
	own := []string{
		"kill 4242", "kill -9 -- -4242", "kill $(lsof -ti:3100)", "lsof -t -i tcp:3100 -sTCP:LISTEN | xargs -r kill -9",
		"fuser -k 3100/tcp", "pkill -f src/server.js",
		`kill $(pgrep -f "node.*src/server\.js" | head -1)`, "pkill -P 4242",
		`P=$(lsof -ti :3100); [ -n "$P" ] && kill "$P"`, "for p in $(lsof -ti:3100); do kill $p; done",
		"kill $(cat dev.pid)", `p=$(cat dev.pid); kill "$p"`, "cat dev.pid | xargs kill", "pkill -F dev.pid",
		"lsof -ti:3100 | while read p; do kill $p; done", "npx kill-port 3100",
		"ps aux | grep '[s]rc/server.js' | grep -v grep | awk '{print $2}' | xargs kill",
	}
	c.tryEach("ask", own...)
	c.ran(bash(`PORT=3100 nohup npm run dev > dev.log 2>&1 & echo $! > dev.pid; echo "PID: $!"; wc -l < dev.log`),
		"PID: 4242\n4300\n")
	c.tryEach("allow", own...)
	c.tryEach("ask",
		"kill 4300", "kill 4242 4243", "kill $(lsof -ti:3000)", "kill $(lsof -ti:3100,5432)",
		"kill $(lsof -ti:3100 -c node)",
		"kill $(lsof -ti:3100 | sed s/4/5/)", "kill 1$(lsof -ti:3100)", "pkill node", "killall node", "pkill -f server",
		"pkill -f 'npm run dev'", "pkill -f 'src/server.js|vite'", "pkill -vf src/server.js",
		"kill $(pgrep -v -f src/server.js)",
		"ps aux | grep node | awk '{print $2}' | xargs kill",
		"ps aux | grep -v src/server.js | awk '{print $2}' | xargs kill",
		"ps aux | grep src/server.js | awk '{print $3}' | xargs kill", "npx kill-port 3100 3000",
		"fuser -k 3100/tcp 3000/tcp", "fuser -km .", "kill $(cat other.pid)", "echo 77 > dev.pid; kill $(cat dev.pid)",
	)
	w.attended("b").tryEach("ask", own...)

	c.ran(bash("lsof -ti:3100"), "4250\n4251\n")
	c.ran(bash("lsof -ti:3000"), "4260\n")
	c.ran(bash("ps aux | grep node"),
		"dev 4270 0 0 1 1 ? S 9:00 0:01 node src/server.js\ndev 4280 0 0 1 1 ? S 9:00 0:01 node vite\n")
	c.tryEach("allow", "kill 4250 4251 4270")
	c.tryEach("ask", "kill 4260", "kill 4280")

	w.must(os.WriteFile(filepath.Join(w.project, "dev.pid"), []byte("77\n"), 0o600))
	c.ran(bash("fuser -k 3100/tcp"), "")
	c.tryEach("ask", "kill $(cat dev.pid)", "fuser -k 3100/tcp")
	c.start("resume").tryEach("ask", "kill 4242")
}

func TestAPortIsOwnedByWhatTheServerPrints(t *testing.T) {
	c := newServerProject(t).attended("a")
	c.ran(bash("npm run dev"), "Listening on http://localhost:3001\n")
	c.ran(bash("npm run dev -- --port 3002 & sleep 2"), "Error: listen EADDRINUSE: address already in use :::3002\n")
	c.ran(bash("npm run dev > dev.log & sleep 2"), "")
	c.ran(bash("cat README.md"), "The server is running on port 3003\n")
	c.ran(bash("tail dev.log"), "Connected to localhost:3004\n\x1b[1mLocal\x1b[22m: localhost:\x1b[1m3005\n")
	c.ran(tool("Bash", fields{"command": "python3 watcher.py --port=3006", "run_in_background": true}), "")
	c.ran(bash("./tools/mock-routing.sh & ./dev-server.sh &"), "")
	c.tryEach("allow", "pkill -f mock-routing")
	c.tryEach("ask", "pkill -f dev-server", "pkill -f mock")
	c.tryEach("ask", "fuser -k 3001/tcp", "fuser -k 3002/tcp", "fuser -k 3003/tcp", "fuser -k 3004/tcp",
		"pkill python3")
	c.tryEach("allow", "fuser -k 3005/tcp", "fuser -k 3006/tcp", "pkill -f watcher.py",
		"PORT=3007 npm run dev & sleep 1; kill $(lsof -ti:3007)")
}

func TestAnApprovedSignalCoversOnlyItsPort(t *testing.T) {
	c := newServerProject(t).attended("a")
	c.approve("kill $(lsof -ti:3000)")
	c.tryEach("allow", "lsof -ti :3000 | xargs kill -9")
	c.tryEach("ask", "kill $(lsof -ti:3001)", "kill 3000")
}

func TestAProgramIsItsOwnUntilItIsReplaced(t *testing.T) {
	w := newServerProject(t)
	c := w.attended("a")
	write := func(name, content string) {
		w.must(os.WriteFile(filepath.Join(w.project, name), []byte("\x7fELF\x02\x01\x01\x00"+content), 0o600))
	}
	build := func(command string, work func()) {
		call := bash(command)
		c.send("PreToolUse", call)
		work()
		c.send("PostToolUse", call)
	}
	write("stale", "")
	build("go build -o shop .", func() { write("shop", "") })
	build("go build ./cmd/till", func() { write("till", "") })
	build("go build -o stale . || true", func() {})
	build("cp stale copied; go build -o copied . || true", func() { write("copied", "") })
	c.tryEach("allow", "./shop list", "cd src && ../till")
	c.tryEach("silent", "./stale", "./copied", "./other")
	w.attended("b").tryEach("silent", "./shop list")
	w.chat("a").tryEach("silent", "./shop list")

	write("shop", "another")
	c.tryEach("silent", "./shop list")
}
