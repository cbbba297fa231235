# npm, pnpm and Yarn.

.anything: &anything {any_flag: true}
.query: &query {does: query, any_flag: true}

# A package may be named by its address, and one from a repository is built before it is read.
.view: &view
  <<: *query
  flags:
    --diff: value
  cases:
    --diff=*:*|[a-z0-9]*/*: {does: run.downloaded, note: may fetch a package and run its build}
    arg1=*://*: {operands: url value...}

.add: &add {does: install, any_flag: true}
.global: &global {does: install.global, any_flag: true}
.remote: &remote {does: remote, any_flag: true}
.create: &create {does: run.downloaded, any_flag: true, note: downloads a template's installer and runs it}
.login: &login {does: interactive, any_flag: true}
.install-scripts: &install-scripts [preinstall, install, postinstall, prepare]

.config: &config
  any_flag: true
  global_flags:
    --no-redacted: +reveal
  commands:
    get: &config-get
      any_flag: true
      cases:
        arg=*auth*|*token*|*password*|*secret*|*key*: {output: secret}
    list, ls: {any_flag: true}
    set, delete, rm, unset, fix: {does: system, any_flag: true}
    edit: interactive

.tags: &tags
  commands:
    ls, list: *query
    add, rm, remove, set: {<<: *remote, note: changes which version a tag of a published package points to}

.publish: &publish
  does: remote.publish
  any_flag: true
  dry_run: npm publish --dry-run
  lifecycle: [prepublishOnly, prepack, prepare, postpack, publish, postpublish]
  cases:
    --dry-run: query

.pack: &pack
  does: run.build
  operands: package
  lifecycle: [prepack, prepare, postpack]
  flags:
    --pack-destination: create
    -o, --out, --filename: write

# Bumping a version commits and tags it.
.version: &version
  lifecycle: [preversion, version, postversion]
  flags:
    -m, --message, --preid, --new-version: value
    --no-git-tag-version, --allow-same-version, --major, --minor, --patch: none
    --premajor, --preminor, --prepatch, --prerelease, --git-tag-version, --sign-git-tag, --commit-hooks: none
    --no-commit-hooks: +skip-checks
  does: git

.install-flags: &install-flags
  --omit, --include, --only, --install-strategy, --before, --tag, --cpu, --os, --libc, --save-prefix: value
  -S, --save, -D, --save-dev, -E, --save-exact, -O, --save-optional, -P, --save-prod, --save-peer, --save-bundle: none
  --production, --legacy-peer-deps, --strict-peer-deps, --package-lock-only, --package-lock, --install-links: none
  --audit, --fund, --bin-links, --no-*: none
  --min-release-age, --min-release-age-exclude: value
  --prefer-dedupe, --legacy-bundling, --global-style, --strict-allow-scripts: none

npm:
  packages: {npm: [npm]}
  global_flags:
    -C, --prefix: dir
    -w, --workspace: workspace
    --workspaces, --ws, -ws: all-workspaces
    -g, --global: none
    --location: value
    -f, --force: none
    --dry-run: none
    --registry, --proxy, --https-proxy: url
    --@*: value +unknown
    --cache, --logs-dir: create
    --script-shell, --node-options, --userconfig, --globalconfig, --git, --shell, --editor, --browser: value +unknown
    --loglevel, --depth, --otp: value
    --color, --progress: value optional
    -s, --silent, -q, --quiet, -d, --verbose, --json, -l, --long, --parseable, -y, --yes, --no, --no-color, --no-progress: none
    --if-present, --ignore-scripts, --foreground-scripts, --include-workspace-root, --offline, --prefer-offline, --prefer-online: none
    --no-update-notifier, --no-workspaces: none
    -v, -h: help
    --viewer: value +unknown
  commands:
    run, run-script, rum, urn: {operands: task:npm}
    test, t, tst: {task: test, operands: task:npm}
    start: {task: start, operands: task:npm}
    stop: {task: stop, operands: task:npm}
    restart: {task: restart, operands: task:npm}
    exec, x: &npm-exec
      operands: tool
      ecosystem: npm
      flags:
        -p, --package: value +run.downloaded
        -c, --call: shell
    install, i, in, add, isntall, ci, clean-install, install-clean:
      does: install.declared
      operands: package
      manifests: [package.json]
      lifecycle: *install-scripts
      flags: *install-flags
      cases: &install-cases
        --dry-run: {does: query, operands: value}
        -f: install.forced
        -g: install.global
        --location=global|user: install.global
    install-test, it, install-ci-test, cit:
      does: install.declared
      operands: package
      manifests: [package.json]
      lifecycle: [preinstall, install, postinstall, prepare, test]
      flags: *install-flags
      cases: *install-cases
    approve-scripts, deny-scripts: *add
    shrinkwrap: run.build
    stage: {does: remote.publish, note: publishes a package, any_flag: true, cases: {arg1=list|ls|view: query}}
    uninstall, un, remove, rm, r, unlink, update, up, upgrade:
      does: install
      flags: *install-flags
      cases:
        --dry-run: query
        -f: install.forced
        -g: install.global
    dedupe, ddp, prune, rebuild, rb:
      does: install.declared
      manifests: [package.json]
      flags: *install-flags
      cases:
        --dry-run: query
        -g: install.global
    link, ln: *global
    ls, list, ll, la, explain, why, root, prefix, bin, query, fund, sbom, help, help-search, find-dupes: *anything
    view, v, info, show, diff: *view
    search, find, outdated, ping, whoami, doctor, stars: *query
    audit:
      does: query
      flags: {"--audit-level, --omit, --include": value, "--production, --package-lock-only, --no-package-lock, --legacy-peer-deps": none}
      cases:
        --dry-run: query
        arg=fix -f: install.forced
        arg=fix: install
    init, create, innit:
      does: run.build
      flags: {--scope: value}
      cases:
        operands>0: {does: run.downloaded, note: downloads a template's installer and runs it}
    pack: *pack
    version: *version
    pkg:
      commands:
        get: *anything
        fix, delete: run.build
        set: {does: run.build, cases: {"arg=scripts*|*ependencies*|overrides*": {does: unknown, note: changes what package.json runs or installs}}}
    cache:
      commands:
        ls, verify: {}
        clean, clear: run.build
        npx:
          commands:
            ls, info: {}
    config, c: *config
    get: *config-get
    set: {does: system, any_flag: true}
    publish: {<<: *publish, note: publishes a package}
    unpublish: {does: destroy, any_flag: true, note: removes a published package}
    deprecate, undeprecate, star, unstar, logout:
      <<: *remote
      note: changes a package's or account's settings in the registry
    dist-tag, dist-tags: *tags
    owner, access, team, org, profile, hook, trust:
      does: remote
      note: changes a package's or account's settings in the registry
      any_flag: true
      cases:
        arg1=destroy: {does: destroy, note: deletes a team}
        arg1=ls|list|get: query
    token:
      commands:
        list, ls: *query
        create:
          does: remote
          note: changes a package's or account's settings in the registry
          output: secret
          any_flag: true
        revoke, rm: {does: destroy, note: revokes a token, any_flag: true}
    login, adduser, edit, explore: *login
    completion: {}
    bugs, docs, repo, home: {does: interactive, note: opens a page in the browser, any_flag: true}
  examples:
    npm test: safe
    npm run build --silent: allow
    npm ls -g --depth=0: safe
    npm view left-pad version: allow
    npm ci: allow
    npm install left-pad@2: pkg.add
    npm update: pkg.add
    npm i -g typescript: pkg.install-global
    npm install --force: pkg.force-install
    npm install-test --global: pkg.install-global
    npm audit fix --force: pkg.force-install
    npm init vite: exec.downloaded
    npm publish: pkg.publish
    npm publish --dry-run: allow
    npm unpublish left-pad@1: remote.destroy
    npm deprecate left-pad old: remote.write
    npm config get registry: safe
    npm config get _authToken: secret.show
    npm config set fund false: system.change
    npm test --script-shell /tmp/x: unknown.command
    npm login: proc.interactive
    npm version patch: git.local-change
    npm version patch --no-commit-hooks: ci.skip-checks
    npm publish --dry-run --no-dry-run: pkg.publish
    npm publish --dry-run false: pkg.publish
    npm install other-package --dry-run --no-dry-run: pkg.add
    npm diff --diff=github:a/b: exec.downloaded
    npm diff --diff=@acme/shop@1 --diff=@acme/shop@2: remote.query
    npm view https://files.example.com/a.tgz: net.unlisted-host
    npm view @acme/shop --@acme:registry=https://registry.example.com: unknown.command
    npm outdated --proxy http://proxy.example.com: net.unlisted-host
    npm stage publish: pkg.publish
    npm cit: pkg.install-declared

npx:
  operands: tool
  ecosystem: npm
  flags:
    -p, --package: value +run.downloaded
    -c, --call: shell
    # It finds the tool there, and stays where it is.
    --prefix: plugin
    -w, --workspace: workspace
    --workspaces: all-workspaces
    --registry: value +run.downloaded
    --loglevel: value
    --no-install: offline
    -y, --yes, --no, -q, --quiet, -s, --silent, --offline, --prefer-offline, --prefer-online: none
    -v, -h: help
  examples:
    npx --prefix /tmp/other eslint: ask
    npx tsc --noEmit: safe
    npx -y create-thing@latest: exec.downloaded
    npx -p other-package tsc: exec.downloaded
    npx -y cat README.md: exec.downloaded
    npx ruff check: exec.downloaded
    npx biome check: exec.downloaded
    npx --no-install biome lint: safe
    npx @biomejs/biome lint: safe
    npx prettier@other.tgz --check .: exec.downloaded

.pnpm-install: &pnpm-install
  --lockfile-dir, --modules-dir, --store-dir, --virtual-store-dir: create
  --registry: value +install
  --child-concurrency, --network-concurrency, --package-import-method: value
  --cpu, --os, --libc, --node-linker, --fetch-timeout, --no-proxy: value
  --hoist-pattern, --public-hoist-pattern, --trust-policy: value
  --save-prod, --save-catalog, --ignore-pnpmfile, --side-effects-cache, --update-checksums: none
  --verify-store-integrity, --merge-git-branch-lockfiles, --optimistic-repeat-install, --pending: none
  -i, --interactive: +interactive
  --frozen-lockfile, --prefer-frozen-lockfile: value optional
  -D, --save-dev, --dev, -P, --prod, --production, -O, --save-optional, -E, --save-exact, --save-peer, --workspace, -L, --latest: none
  --lockfile-only, --fix-lockfile, --resolution-only, --offline, --prefer-offline, --ignore-scripts, --shamefully-hoist: none
  --strict-peer-dependencies, --ignore-workspace, --no-*: none

pnpm:
  packages: {npm: [pnpm]}
  operands: task-or-tool
  traits: stop
  global_flags:
    -C, --dir, --prefix: dir
    -F, --filter, --filter-prod: workspace
    -r, --recursive: all-workspaces
    -w, --workspace-root: all-workspaces
    -g, --global: none
    -f, --force: none
    --dry-run: none
    --reporter, --resume-from, --loglevel, --workspace-concurrency, --depth: value
    -s, --silent, --json, --stream, --parallel, --sequential, --aggregate-output, --if-present, --no-bail, --color, --no-color: none
    --include-workspace-root, --fail-if-no-match, --reporter-hide-prefix: none
    --sort, --no-sort, --report-summary, --reverse, --use-stderr, --ignore-workspace: none
    -v, -h: help
    --pnpmfile, --global-pnpmfile: plugin
    --registry: url
    --config.*: +unknown
    --changed-files-ignore-pattern, --test-pattern: value
  commands:
    run, run-script: {operands: task:npm, traits: stop}
    test, t, tst: {task: test, operands: task:npm, any_flag: true}
    exec: {operands: tool, ecosystem: npm, traits: offline}
    dlx: {operands: tool, ecosystem: npm, traits: fetches, flags: {--package: value +run.downloaded}}
    install, i:
      does: install.declared
      operands: package
      manifests: [package.json]
      lifecycle: *install-scripts
      flags: *pnpm-install
      cases:
        -f: install.forced
        -g: install.global
    add, remove, rm, uninstall, un, update, up, upgrade:
      does: install
      flags: *pnpm-install
      cases:
        -f: install.forced
        -g: install.global
    dedupe, prune, rebuild, rb, fetch, import:
      does: install.declared
      manifests: [package.json]
      flags: [*pnpm-install, {--check: none}]
    patch, patch-commit, patch-remove, approve-builds: *add
    link, ln, unlink, setup, self-update: *global
    env: {does: install.global, any_flag: true, cases: {arg1=list|ls: query}}
    list, ls, ll, la, why, root, bin, licenses, ignored-builds, help: *anything
    view, info, show: *view
    search, outdated, whoami, ping, doctor: *query
    audit: {does: query, flags: {--fix: +install, "--audit-level": value, "-P, --prod, -D, --dev, --no-optional, --ignore-registry-errors": none}}
    store:
      commands:
        path, status: {}
        prune: run.build
    init: {does: run.build, flags: {"--bare, --init-package-manager": none, --init-type: value}}
    create: *create
    pack: *pack
    version: *version
    # A script of this name may run in place of the built-in command.
    deploy: {does: unknown, lifecycle: [deploy], operands: create, flags: {"--prod, -P, --legacy": none}}
    config, c: *config
    get: *config-get
    set: {does: system, any_flag: true}
    publish: {<<: *publish, note: publishes a package}
    unpublish: {does: destroy, any_flag: true, note: removes a published package}
    deprecate, logout, owner, access, team, profile, token, star, unstar:
      <<: *remote
      note: changes a package's or account's settings in the registry
    dist-tag: *tags
    login, adduser: *login
  examples:
    pnpm test: safe
    pnpm run lint: safe
    pnpm exec tsc --noEmit: safe
    pnpm vitest run: safe
    pnpm install --frozen-lockfile: allow
    pnpm add -D zod: pkg.add
    pnpm add -g zod: pkg.install-global
    pnpm dlx some-package: exec.downloaded
    pnpm publish: pkg.publish
    pnpm login: proc.interactive
    pnpm add --force zod: pkg.force-install
    pnpm audit: remote.query
    pnpm config set store-dir /tmp/store: system.change
    pnpm deploy out: unknown.command
    pnpm deprecate shop old: remote.write
    pnpm pack: run.build
    pnpm unpublish shop: remote.destroy
    pnpm version patch: git.local-change
    pnpm version patch --no-commit-hooks: ci.skip-checks
    pnpm list --pnpmfile /tmp/hooks.cjs: ask
    pnpm outdated --registry https://registry.example.com: net.unlisted-host
    pnpm get //registry.example.com/:_authToken: secret.show

.yarn-install: &yarn-install
  --force: none
  --registry: value +install
  --mode, --network-timeout, --network-concurrency: value
  --production, --prod: value optional
  --cache-folder: create
  -D, --dev, -P, --peer, -O, --optional, -E, --exact, -T, --tilde, -W, --ignore-workspace-root-check, --latest: none
  --frozen-lockfile, --pure-lockfile, --immutable, --immutable-cache, --check-cache, --check-files, --inline-builds: none
  --ignore-scripts, --ignore-engines, --ignore-platform, --ignore-optional, --offline, --prefer-offline, --no-*: none
  --skip-integrity-check, --update-checksums, --audit, --focus: none

yarn:
  aliases: [yarnpkg]
  packages: {npm: [yarn]}
  operands: task-or-tool
  traits: stop
  manifests: [package.json]
  flags: *yarn-install
  global_flags:
    --cwd: dir
    --dry-run: none
    -s, --silent, --json, --verbose, --non-interactive: none
    -v, -h: help
    # Its settings can name another program to run in Yarn's place.
    --use-yarnrc: value +unknown
    --registry, --proxy, --https-proxy: url
    --cache-folder, --global-folder, --link-folder, --modules-folder, --preferred-cache-folder: create
  cases:
    operands=0 --force: install.forced
    operands=0: install.declared
  commands:
    run: {operands: task-or-tool, traits: stop, flags: {"-T, --top-level": all-workspaces}}
    workspace: {operands: workspace task-or-tool, cases: {arg2=add|remove|up|upgrade: install}}
    workspaces:
      commands:
        list, info: *anything
        run: {operands: task:npm, traits: all-workspaces stop}
        foreach:
          flags:
            --include, --exclude, --from, -j, --jobs: value
            -A, --all, -R, --recursive, -W, --worktree, -p, --parallel, -t, --topological, --topological-dev, -i, --interlaced: none
          commands:
            run: {operands: task:npm, traits: all-workspaces stop}
        focus: {does: install.declared, manifests: [package.json], flags: {"-A, --all, --production": none}}
    exec: {operands: shell, traits: stop}
    dlx:
      operands: tool
      ecosystem: npm
      traits: fetches
      flags: {"-p, --package": value +run.downloaded, "-q, --quiet": none}
    install:
      does: install.declared
      operands: none
      manifests: [package.json]
      lifecycle: *install-scripts
      flags: *yarn-install
      cases: {--force: install.forced}
    add, remove, up, upgrade: {does: install, flags: *yarn-install, cases: {--force: install.forced}}
    dedupe, rebuild: {does: install.declared, manifests: [package.json], flags: {"-c, --check": none}}
    patch, patch-commit, set, plugin, unplug: *add
    global: {does: install.global, any_flag: true, cases: {arg1=list|bin|dir: none}}
    link, unlink: *global
    list, why, bin, licenses, versions, explain, help: *anything
    info, outdated, audit: *query
    cache:
      commands:
        dir, list: {}
        clean: {does: run.build, flags: {"--all, --mirror": none}}
    create: *create
    pack: *pack
    version: *version
    config:
      <<: *config
      commands:
        get: *config-get
        # Yarn 1 prints npm's settings too, tokens and all.
        list: {output: secret, any_flag: true}
        set, delete, unset: {does: system, any_flag: true}
    owner, access, team, logout:
      <<: *remote
      cases: {arg1=ls|list: query}
      note: changes a package's or account's settings in the registry
    policies: *add
    autoclean: {does: run.build, flags: {"-I, --init, -F, --force": none}}
    # Yarn 1 ignores --dry-run, and publishes.
    publish: {does: remote.publish, note: publishes a package, any_flag: true}
    tag: *tags
    npm:
      commands:
        info, audit, whoami: *query
        publish: {<<: *publish, note: publishes a package}
        tag: *tags
        login: *login
    login, upgrade-interactive: *login
  examples:
    yarn: allow
    yarn lint: safe
    yarn install --immutable: allow
    yarn add left-pad: pkg.add
    yarn global add typescript: pkg.install-global
    yarn npm publish: pkg.publish
    yarn create vite: exec.downloaded
    yarn --force: pkg.force-install
    yarn pack: run.build
    yarn login: proc.interactive
    yarn config set nodeLinker pnp: system.change
    yarn info zod: remote.query
    yarn npm tag add shop@1.0.0 beta: remote.write
    yarn version --patch: git.local-change
    yarn version --patch --no-commit-hooks: ci.skip-checks
    yarn config list: secret.show
    yarn config get npmScopes --no-redacted: secret.show
    yarn list --use-yarnrc /tmp/rc: unknown.command
    yarn info zod --registry https://registry.example.com: net.unlisted-host
    yarn owner remove sam shop: remote.write

npm-check-updates:
  aliases: [ncu]
  packages: {npm: [npm-check-updates]}
  does: query
  flags:
    -u, --upgrade: +install
    -i, --interactive: +interactive
    -t, --target, -f, --filter, -x, --reject, --dep, --format: value
    -c, --cooldown, -e, --errorLevel, -l, --loglevel, -p, --packageManager, --workspace, --timeout: value
    -j, --jsonAll, --jsonDeps, -m, --minimal, -s, --silent, --verbose, -w, --root, --color, --no-*: none
    -g, --global, --deep, --workspaces, --peer, --jsonUpgraded: none
    --cache, --deprecated, --enginesNode, --removeRange: none
    --concurrency, --retry, --pre: value
  examples:
    ncu: allow
    ncu -u: pkg.add
    npm-check-updates --interactive: proc.interactive

patch-package:
  packages: {npm: [patch-package]}
  does: run.build
  flags: {"--error-on-fail, --error-on-warn, --reverse": none}
  examples:
    patch-package: allow

changeset:
  packages: {npm: ["@changesets/cli"]}
  commands:
    status: {does: run.check, flags: {--since: value, --output: write, "-v, --verbose": none}}
    init, version, pre: {does: run.build, flags: {--snapshot: value optional, --ignore: value}}
    add: {does: interactive, flags: {--empty: none}, cases: {--empty: run.build}}
    tag: git
    publish: {does: remote.publish, note: publishes a package, any_flag: true}
  examples:
    changeset status: safe
    changeset publish: pkg.publish
    changeset add: proc.interactive
    changeset init: run.build
    changeset tag: git.local-change

semantic-release:
  same_flags: [release-it, np]
  packages: {npm: [semantic-release, np, release-it]}
  does: remote.publish
  any_flag: true
  examples:
    semantic-release: pkg.publish

vsce:
  same_flags: [ovsx]
  packages: {npm: ["@vscode/vsce", vsce, ovsx]}
  commands:
    ls: *anything
    package: {does: run.build, lifecycle: ["vscode:prepublish"], flags: {"-o, --out": write, "--no-*, --yarn, --pre-release, --allow-missing-repository, --skip-license": none, "-t, --target": value}}
    publish: {does: remote.publish, note: publishes a package, any_flag: true}
    unpublish: {does: destroy, note: removes a published package, any_flag: true}
    show, search:
      does: query
      flags:
        --json: none
  examples:
    vsce package: allow
    vsce publish: pkg.publish
    vsce unpublish: remote.destroy
    vsce show: remote.query
