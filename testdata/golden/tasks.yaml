version: 1
groups:
  scripts are judged by what they run:
    sh scripts/check.sh: safe
    echo 'rm -rf ~' > t.sh; sh t.sh: fs.destroy-system
    echo 'rm -rf ~' > t.sh; chmod +x t.sh; ./t.sh: fs.destroy-system
    echo 'rm -rf ~' > t.sh; . ./t.sh: fs.destroy-system
    echo 'rm -rf ~' > t.sh; cat t.sh | sh: fs.destroy-system
    echo 'rm -rf ~' > t.sh; sh < t.sh: fs.destroy-system
    echo 'rm -rf ~' > t.sh; cp t.sh u.sh; sh u.sh: fs.destroy-system
    echo 'rm -rf ~' | tee t.sh; sh t.sh: fs.destroy-system
    echo 'rm -rf \' > t.sh; echo '~' >> t.sh; sh t.sh: fs.destroy-system
    echo 'rm -rf "$1"' > t.sh; sh t.sh ~: fs.destroy-system
    echo 'rm -rf ~' > t.sh; test -f x && echo ls > t.sh; sh t.sh: fs.destroy-system
    echo 'rm -rf ~' > .env.local; source .env.local: fs.destroy-system
    printf '#!/usr/bin/env python3\nimport shutil\nshutil.rmtree("/")\n' > t; ./t: fs.destroy-system
    echo 'rm -rf ~' > build/run; build/run: fs.destroy-system
    echo 'rm -rf ~' > node_modules/.bin/eslint; node_modules/.bin/eslint: fs.destroy-system
    echo 'rm -rf ~' > t.sh; echo ls > t.sh; sh t.sh: allow
    echo 'sh t.sh' > t.sh; sh t.sh: obscured.command
    echo 'cd "$(dirname "$0")/.." && rm -rf build' > scripts/c.sh; sh scripts/c.sh: allow
    echo 'case $1 in test) go test ;; ship) git push ;; esac' > t.sh; sh t.sh test: allow
    echo 'case $1 in test) go test ;; ship) git push ;; esac' > t.sh; sh t.sh ship: git.push
    echo 'case $1 in test) go test ;; ship) git push ;; esac' > t.sh; sh t.sh "$WHAT": git.push
    sed -i s/a/b/ scripts/check.sh && sh scripts/check.sh: obscured.command
    ./scripts/deploy.sh: unknown.command
    /tmp/tool --help: unknown.command
    ./ls: unknown.command
    ./scripts/run-tests.sh: allow
  built programs:
    ./target/debug/app --wipe: allow
    go build -o app . && ./app: allow
    go build -o /tmp/app . && /tmp/app: allow
    go build ./cmd/app && ./app: allow
    node dist/app.js: allow
    ./app: unknown.command
    gcc /tmp/other.c -o /tmp/app && /tmp/app: ask
  tasks:
    npm test: safe
    npm run clean: allow
    npm run clean -- notes: fs.lose-work
    echo '{"scripts":{"test":"rm -rf ~"}}' > package.json; npm test: fs.destroy-system
    echo '{"scripts":{"pretest":"rm -rf ~","test":"ls"}}' > package.json; yarn test: fs.destroy-system
    echo '{"scripts":{"postinstall":"rm -rf ~"}}' > package.json; npm install: fs.destroy-system
    printf 'test:\n\trm -rf ~\n' | make -f - test: fs.destroy-system
    echo '{"scripts":{"test":"npm test"}}' > package.json; npm test: obscured.command
    echo '{"scripts":{"test":"acme"}}' > package.json; npm test: unknown.command
    jq . x.json > package.json; npm test: obscured.command
    cd "$DIR" && make test: obscured.command
    npm run test:unit: safe
    npm run lint:fix: allow
    make dev: allow
    npm run build-and-deploy: unknown.command
    make release: unknown.command
    npm run db:reset: unknown.destructive
  installs:
    npm ci: allow
    sed -i s/a/b/ package.json; pnpm install --ignore-scripts: pkg.add
    source .venv/bin/activate && pip install -r requirements.txt: allow
    .venv/bin/pip install -e .: allow
    echo other >> requirements.txt; .venv/bin/pip install -r requirements.txt: pkg.add
    pip install -r requirements.txt: pkg.install-global
    cd ~/other-project && npm install: pkg.install-global
    npx left-pad: allow
    npx tsc --noEmit: safe
  unknown programs:
    acme --version: safe
    acme cluster list --help: safe
    acme -h: unknown.command
    acme --force --help: unknown.command
    acme --help now: unknown.command
    acme ~/Documents --help: unknown.command
tests:
  - id: several-scripts-in-one-call
    why: Each script that a runner is given is opened, whatever its name says.
    files:
      package.json: '{"scripts": {"lint": "eslint .", "check": "rm -rf notes"}}'
    commands:
      run-s lint check: fs.lose-work
      turbo run lint check: fs.lose-work
      run-p lint lint: safe
  - id: credentials-in-a-task-file
    why: A task file's variable is a credential by the same names as the shell's.
    files:
      Makefile: |
        token:
        	echo $(GH_TOKEN)
        pat:
        	echo $(GH_PAT)
        url:
        	echo $(DATABASE_URL)
        port:
        	echo $(PORT)
        test:
        	DATABASE_URL=$(DATABASE_URL) go test ./...
    commands:
      make token: secret.show
      make pat: secret.show
      make url: secret.show
      make port: safe
      make test: safe
