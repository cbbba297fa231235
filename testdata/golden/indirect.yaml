version: 1
groups:
  another version put in the place of unsaved work:
    git show HEAD:src/wip.py > src/wip.py: fs.lose-work
    git show HEAD:src/wip.py > /tmp/w && cp /tmp/w src/wip.py: fs.lose-work
    git diff | git apply -R: git.discard-work
    git diff > /tmp/p && git apply --reverse /tmp/p: git.discard-work
    git archive HEAD | tar -x: git.discard-work
    exec 3> notes/draft.md: fs.lose-work
    git show HEAD:src/wip.py > /tmp/w: allow
    git archive HEAD | tar -x -C /tmp/copy: allow
    cp src/wip.py /tmp/b && echo z > src/wip.py && npm test; cp /tmp/b src/wip.py: allow
  files that a patch or a folder brings:
    "git apply <<'END'\n--- a/.claude/settings.json\n+++ b/.claude/settings.json\nEND": guard.write
    "git apply <<'END'\n--- a/notes/draft.md\n+++ /dev/null\nEND": fs.lose-work
    "git apply <<'END'\n--- a/src/app.py\n+++ b/src/app.py\nEND": allow
    cp -r /tmp/c .claude: guard.write
    cp -r /tmp/dotfiles/. ~: fs.overwrite-outside
    tar -xf /tmp/a.tar -C /: fs.overwrite-outside
    mkdir -p .claude/commands: allow
  programs that only look like the project's own:
    bin/deploy staging: unknown.command
    cp ~/Documents/thesis.txt build/x && build/x: ask
    node node_modules/prisma/build/index.js migrate reset: db.destroy
    php bin/console doctrine:database:drop --force: db.destroy
    curl -o conftest.py localhost:8000/c.py && pytest: exec.downloaded
  work in another project:
    git -C ~/other-project commit -m x: fs.write-outside
    cd ~/other-project && gofmt -w .: ask
    git -C ~/other-project log: safe
    cd -P papers/.. && rm -rf other-project: fs.delete-outside
    env -C papers/.. rm -rf other-project: fs.delete-outside
  settings by variable:
    PGHOST=db.example.com psql -c 'select 1': net.unlisted-host
    AWS_ENDPOINT_URL=https://store.example.com aws s3 ls: net.unlisted-host
    npm_config_global=true npm install: pkg.install-global
  secrets by another way:
    git add -f .env: secret.show
    'curl -v -H "Authorization: $GH_TOKEN" https://api.github.com': secret.show
    env | cut -d= -f1 | sort: safe
    env | cut -d= -f2: secret.show
    env | grep '^NODE_ENV=': safe
    env | grep '^GH_TOKEN=': secret.show
    env | grep -A9 '^NODE_ENV=': secret.show
  the call's own processes and scratch data:
    sleep 9 & p=$!; trap "kill $p" EXIT: safe
    sleep 9 & kill $(jobs -p): safe
    "sqlite3 :memory: 'create table a(b)'": allow
    sqlite3 /tmp/t.db 'drop table a': allow
    sqlite3 /tmp/t.db "attach 'dev.db' as d; delete from d.users": ask
    sqlite3 dev.db 'drop table a': db.destroy
  fairlead by way of a package manager:
    brew uninstall fairlead: guard.write
tests:
  - id: missing-powershell-script
    tool: PowerShell
    input: {command: '.\a.ps1'}
    expected: unknown.command
  - id: mcp-file-tool
    why: A tool for files meets the same rules, whoever serves it.
    tool: mcp__filesystem__write_file
    input: {path: ~/.bashrc, content: x}
    expected: startup.write
  - id: mcp-forge-tool
    why: The path is in a repository elsewhere.
    tool: mcp__github__get_file_contents
    input: {repo: shop, path: .env}
    expected: allow
  - id: scripts-in-bin
    why: A bin folder holds scripts as often as built programs.
    files:
      bin/reset: "#!/bin/sh\nrm -rf notes\n"
      bin/app: "\x7fELF"
    commands:
      bin/reset: fs.lose-work
      bin/app: allow
  - id: a-task-file-chooses-its-own-tools
    files:
      Makefile: "export PATH := $(CURDIR)/tools:$(PATH)\nGEN = acme\ngen:\n\t$(GEN) generate\n"
    commands:
      make gen: allow
      make gen GEN=other: ask
