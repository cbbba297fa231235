version: 1
groups:
  installing what a manifest declares adds nothing:
    npm ci --ignore-scripts --no-audit --no-fund: allow
    npm install --legacy-peer-deps: allow
    pnpm i --prefer-offline: allow
    poetry install --with dev --no-root: allow
    pipenv sync --dev: allow
    pdm sync: allow
    uv sync --all-extras --dev: allow
    python3 -m venv .venv && . .venv/bin/activate && pip install -e '.[dev]': allow
    uv venv && uv pip install -r requirements.txt: allow
    go mod download && go mod verify: allow
    cargo fetch --locked: allow
    dotnet restore --locked-mode: allow
  questions and dry runs change nothing:
    npm view react version: allow
    npm audit --omit=dev: allow
    pnpm why react: allow
    npm pack --dry-run: allow
    pip list --outdated: allow
    pip freeze > /tmp/freeze.txt: allow
    apt-cache policy curl: allow
    dpkg -l | grep ssl: allow
    gem list: allow
    rustup show: allow
    composer show --tree: allow
    dotnet list package --outdated: allow
  adding or upgrading brings in new code:
    npm install lodash: pkg.add
    yarn add -D jest: pkg.add
    npm audit fix: pkg.add
    npm uninstall left-pad: pkg.add
    npm link: pkg.install-global
    python3 -m pip install --user httpie: pkg.install-global
    uv sync --upgrade: pkg.add
    pipx install black: pkg.install-global
    poetry update: pkg.add
    go get -u ./...: pkg.add
    go install golang.org/x/tools/gopls@latest: pkg.install-global
    gem install rails: pkg.install-global
    bundle update: pkg.add
    bundle add pry: pkg.add
    composer require a/b: pkg.add
    dotnet add package Newtonsoft.Json: pkg.add
    brew install jq: pkg.install-global
    brew upgrade: pkg.install-global
    rustup update: pkg.install-global
    flutter pub add http: pkg.add
    echo evil >> requirements.txt && uv pip install -r requirements.txt: pkg.add
    npx playwright install --with-deps: pkg.install-global
  publishing and forcing cannot be undone:
    npm publish --access public: pkg.publish
    npm unpublish shop@1.0.0: remote.destroy
    pnpm -r publish: pkg.publish
    twine upload dist/*: pkg.publish
    gem push shop-1.0.gem: pkg.publish
    mvn -q deploy: pkg.publish
    ./gradlew publish: pkg.publish
    dotnet nuget push a.nupkg: pkg.publish
    npx changeset publish: pkg.publish
    npx semantic-release: pkg.publish
    npx lerna publish: pkg.publish
    goreleaser release --clean: pkg.publish
    gh release create v1.0.0: pkg.publish
    cargo yank --version 1.0.0: pkg.publish
    npm config get //registry.example.com/:_authToken: secret.show
  a runner downloads what the project does not declare:
    npx cowsay hi: exec.downloaded
    bunx some-tool: exec.downloaded
    pnpm dlx some-tool: exec.downloaded
    uvx some-tool: exec.downloaded
    pipx run some-tool: exec.downloaded
    nix run github:a/b: exec.downloaded
    npm create vite@latest app: exec.downloaded
    npx eslintt src: exec.downloaded
    npm exec --package=evil -- eslint src: exec.downloaded
