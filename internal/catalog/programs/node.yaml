# JavaScript runtimes and their version managers.

.install-globally: &install-globally {does: install.global, any_flag: true}
.anything: &anything {any_flag: true}
.setting: &setting {does: system, any_flag: true}

.node-flags: &node-flags
  -e, --eval: code:javascript
  -p, --print, -pe: code:javascript-print
  -r, --require: plugin
  --import, --loader, --experimental-loader: plugin
  --env-file, --env-file-if-exists: load
  -c, --check: none
  --test: none
  --test-reporter-destination, --redirect-warnings: write
  --cpu-prof-dir, --heap-prof-dir, --diagnostic-dir: create
  -C, --conditions, --input-type, --disable-warning, --unhandled-rejections, --title, --watch-path, --dns-result-order: value
  --test-reporter: plugin
  --test-name-pattern, --test-skip-pattern, --test-concurrency, --test-timeout, --test-shard, --test-isolation: value
  --max-old-space-size, --max_old_space_size, --max-semi-space-size, --stack-size, --stack-trace-limit: value optional
  --experimental-default-type, --experimental-specifier-resolution, --test-coverage-*: value optional
  --experimental-vm-modules, --experimental-strip-types, --experimental-transform-types, --experimental-sqlite: none
  --experimental-test-coverage, --experimental-test-module-mocks, --experimental-require-module, --experimental-modules: none
  --experimental-json-modules, --experimental-detect-module, --experimental-wasm-modules, --experimental-websocket: none
  --test-only, --test-force-exit, --test-update-snapshots, --watch, --watch-preserve-output, --enable-source-maps: none
  --no-*, --trace-warnings, --trace-deprecation, --trace-uncaught, --trace-exit, --throw-deprecation, --pending-deprecation: none
  --expose-gc, --preserve-symlinks, --openssl-legacy-provider, --use-openssl-ca, --prof, --cpu-prof, --heap-prof: none
  --experimental-import-meta-resolve, --experimental-eventsource, --abort-on-uncaught-exception, --use-system-ca, --jitless: none
  --permission, --allow-addons, --allow-child-process, --allow-net, --allow-wasi, --allow-worker, --frozen-intrinsics, --trace-sync-io: none
  --allow-fs-read, --allow-fs-write, --disable-proto, --max-http-header-size, --cpu-prof-interval: value
  --inspect, --inspect-brk: value optional +unknown
  -i, --interactive: +interactive
  -v, -h, --v8-options: help

node:
  aliases: [nodejs]
  packages: {npm: [node]}
  operands: file:javascript arg...
  stdin: code:javascript
  flags:
    - *node-flags
    - --run: task:npm
  cases:
    arg1=ace|./ace: {operands: command}
    --import|--test-reporter=data:*: {does: unknown, note: loads code from an address}
    -e|-p -r|--import: {does: unknown, operands: arg, note: loads a module before its inline code}
    -e|-p: {operands: arg}
    --run: {operands: task:npm, stdin: none}
    --check: {does: run.check, operands: read, stdin: none}
    --test: {does: run.check, operands: plugin, stdin: none}
  examples:
    node --version: safe
    node -e 'console.log(1 + 1)': safe
    node -p process.env: secret.show
    node -e 'fs.rmSync("notes", {recursive:true})': ask
    node src/main.js: allow
    node --check src/main.js: safe
    node --test: safe
    node -r some-package -e 1: unknown.command
    node --import data:text/javascript,1 src/main.js: unknown.command
    node -r ~/other-project/hook.js src/main.js: ask
    node --interactive: proc.interactive
    node ace migration:fresh: db.destroy

tsx:
  same_flags: [ts-node, ts-node-esm, vite-node, jiti, esno, babel-node]
  packages: {npm: [tsx, esno, jiti, ts-node, vite-node, "@babel/node=babel-node"]}
  operands: file:javascript arg...
  stdin: code:javascript
  global_flags:
    - *node-flags
    - --tsconfig, -P, --project: plugin
      -T, --transpile-only, --transpileOnly, --esm, --files, --swc, --clear-screen: none
  commands:
    watch: {operands: file:javascript arg..., flags: {"--include, --exclude, --ignore": value}}
  cases:
    --import|--test-reporter=data:*: {does: unknown, note: loads code from an address}
    -e|-p -r|--import: {does: unknown, operands: arg, note: loads a module before its inline code}
    -e|-p: {operands: arg}
    --test: {does: run.check, operands: plugin, stdin: none}
  examples:
    tsx src/main.js: allow
    tsx -e 'console.log(process.env.API_TOKEN)': secret.show
    tsx --inspect-brk src/app.ts: unknown.command
    tsx --interactive: proc.interactive
    tsx --test: safe
    tsx watch --exclude dist src/main.js: allow

nodemon:
  packages: {npm: [nodemon]}
  operands: file:javascript arg...
  flags:
    -x, --exec: shell
    -w, --watch, -e, --ext, -i, --ignore, -d, --delay, --signal: value
    -q, --quiet, -V, --verbose, -L, --legacy-watch: none
  examples:
    nodemon src/main.js: allow
    nodemon --exec 'git push': git.push

.bun-install: &bun-install
  -g, --global: none
  -f, --force: none
  --dry-run: none
  --registry: value +install
  --trust: +install
  --cache-dir: create
  --only-missing, -L: none
  --omit, --minimum-release-age, --concurrent-scripts, --linker, --backend, --network-concurrency, --cpu, --os, --libc: value
  -d, -D, --dev, --optional, --peer, -E, --exact, -p, --production, --frozen-lockfile, --lockfile-only, --latest: none
  --quiet, --save, --offline, --ignore-scripts, --save-text-lockfile, --verbose, --no-*, -y, --yarn, -r, --recursive: none

bun:
  packages: {npm: [bun]}
  operands: task-or-tool
  traits: stop
  global_flags:
    --cwd: dir
    -F, --filter: workspace
    --workspaces: all-workspaces
    -e, --eval: code:javascript
    --print: code:javascript-print
    --preload, --require, --import, --config, --tsconfig-override: plugin
    --env-file: load
    --port, --conditions, --elide-lines, --console-depth, --unhandled-rejections, --dns-result-order, --title: value
    -b, --bun, --watch, --hot, --smol, --silent, --if-present, --no-install, --no-env-file, --no-clear-screen: none
    --no-warnings, --no-deprecation, --expose-gc, --prefer-offline, --cpu-prof, --heap-prof, --preserve-symlinks: none
    --revision: help
    --no-orphans: none
  flags:
    -p: code:javascript-print
    -r: plugin
    -v, -h: help
  cases:
    -e|--print|-p -r: {does: unknown, operands: arg, note: loads a module before its inline code}
    -e|--print|-p: {operands: arg}
  commands:
    run: {operands: task-or-tool, traits: stop, cases: {arg1=-: {operands: file:javascript arg...}}}
    x: {operands: tool, ecosystem: npm, flags: {"-p, --package": value +run.downloaded}}
    exec: {operands: shell}
    test:
      does: run.check
      flags:
        -u, --update-snapshots: +run.build
        --reporter-outfile: write
        --coverage-dir: create
        -t, --test-name-pattern, --timeout, --rerun-each, --reporter, --coverage-reporter, --seed, --max-concurrency, --retry: value
        --bail: value optional
        --path-ignore-patterns, --shard: value
        --changed, --isolate, --parallel: value optional
        --coverage, --only, --todo, --concurrent, --randomize, --dots, --only-failures, --pass-with-no-tests, --verbose: none
    build:
      does: run.build
      operands: load
      flags:
        --outfile: write
        --outdir: create
        --target, --format, --external, --packages, --define, --root, --entry-naming, --public-path, --loader: value
        --sourcemap: value optional
        --metafile: write optional
        --chunk-naming, --asset-naming, --banner, --footer: value
        --keep-names, --css-chunking: none
        --compile, --minify*, --splitting, --bytecode, --production, --no-bundle: none
    install, i, ci:
      does: install.declared
      operands: package
      manifests: [package.json]
      lifecycle: [preinstall, install, postinstall, prepare]
      flags: *bun-install
      cases:
        --dry-run: {does: query, operands: value}
        -f: install.forced
        -g: install.global
    add, a, remove, rm, update, patch:
      does: install
      flags: *bun-install
      cases:
        --dry-run: query
        -f: install.forced
        -g: install.global
    outdated, audit, info: {does: query, any_flag: true, flags: {--registry: url, --cache-dir: create, -c: plugin}, cases: {arg1=fix: install}}
    dedupe, prune: {does: install.declared, manifests: [package.json], flags: *bun-install}
    why: *anything
    pm:
      commands:
        ls, list, bin, hash, hash-string, hash-print, untrusted, default-trusted: *anything
        cache: {cases: {arg=rm: run.build}}
        view, whoami: {does: query, any_flag: true}
        pack:
          does: run.build
          lifecycle: [prepack, prepare, postpack]
          flags:
            --dry-run: none
            --destination: create
            --ignore-scripts, --quiet: none
            --gzip-level: value
            --filename: write
        trust: {does: install, any_flag: true}
        version: {operands: none}
        pkg:
          commands:
            get: {}
            fix, delete: run.build
        scan: query
        migrate: run.build
    publish: {does: remote.publish, note: publishes a package, any_flag: true, dry_run: bun publish --dry-run}
    create, c: {does: run.downloaded, any_flag: true}
    init: {does: install, any_flag: true}
    link, unlink, upgrade: *install-globally
    repl: interactive
    feedback: {does: remote, note: sends feedback, any_flag: true}
  examples:
    bun feedback README.md: ask
    bun test --timeout 5000: safe
    bun run build: allow
    bun src/main.js: allow
    bun -e 'console.log(Bun.env)': secret.show
    bun install --frozen-lockfile: allow
    bun add zod: pkg.add
    bun add -g zod: pkg.install-global
    bun publish: pkg.publish
    bun create vite: exec.downloaded
    bun -r ./setup.js -e 1: unknown.command
    bun outdated: remote.query
    bun add --force zod: pkg.force-install
    bun repl: proc.interactive
    bun info zod --registry https://registry.example.com: net.unlisted-host
    bun audit fix: pkg.add
    bun pm pkg fix: run.build

bunx:
  same_flags:
    pnpx: {traits: fetches}
  operands: tool
  ecosystem: npm
  flags:
    -p, --package: value +run.downloaded
    --no-install: offline
    -b, --bun, --silent, --verbose, -y, --yes: none
  examples:
    bunx --bun tsc --noEmit: safe
    bunx some-package: exec.downloaded
    bunx ls: exec.downloaded
    pnpx wc README.md: exec.downloaded

deno:
  packages: {npm: [deno]}
  global_flags:
    -c, --config, --import-map, --preload: plugin
    --env-file: load optional
    --lock: create optional
    --allow-*, --deny-*, -R, -W, -N, -E, -S, -r, --reload, --watch, --check, --frozen, --node-modules-dir: value optional
    -L, --log-level, --ext, --seed, --conditions, --location: value
    --no-check, --vendor, --watch-exclude, --ignore-env, --ignore-read, -P, --permission-set, -I: value optional
    -A, -q, --quiet, --unstable*, --no-*, --cached-only: none
    -V, -h: help
  operands: file:javascript arg...
  cases: &deno-remote
    arg1=http:*|https:*|npm:*|jsr:*: {does: run.downloaded, operands: value arg...}
  commands:
    run, serve, watch: {operands: file:javascript arg..., stdin: code:javascript, flags: {"--port, --host": value}, cases: *deno-remote}
    eval: {operands: code:javascript arg..., flags: {"-p, --print": none}, cases: {-p: {operands: code:javascript-print arg...}}}
    task: {operands: task:deno, traits: stop, flags: {--cwd: dir, --eval: +unknown, "-f, --filter": workspace, "-r, --recursive": all-workspaces}}
    test, bench:
      does: run.check
      operands: plugin
      flags:
        --junit-path: write
        --coverage: create optional
        -u, --update-snapshots: +run.build
        --filter, --reporter, --ignore, --retry, --repeats, --shard: value
        --fail-fast, --shuffle: value optional
        --parallel, --doc, --trace-leaks, --hide-stacktraces, --sanitize-ops, --sanitize-resources, --permit-no-files, --json: none
      cases: *deno-remote
    check, doc, info, types:
      does: run.check
      operands: read
      flags: {"--all, --json, --doc, --doc-only, --check-js, --lint, --private": none, --filter: value}
      cases: {"arg=http:*|https:*": {operands: url}}
    lint:
      does: run.check
      operands: read
      flags: {--fix: none, "--json, --compact, --rules": none, "--ignore, --rules-exclude, --rules-include, --rules-tags": value}
      cases: {--fix: {does: run.build, operands: edit}}
    fmt:
      does: run.build
      operands: edit
      default: "."
      flags: {"--ignore, --indent-width, --line-width, --prose-wrap": value, --check: none, "--single-quote, --use-tabs, --fail-fast, --permit-no-files": none}
      cases: {--check: {does: run.check, operands: read}}
    coverage: {does: run.check, flags: {--output: write, "--lcov, --html, --detailed": none, "--include, --exclude, --ignore": value}}
    compile, bundle: {does: run.build, operands: load, flags: {"-o, --output": write, "--target, --include": value}}
    cache: {does: install.declared, operands: plugin, manifests: [deno.json, deno.jsonc, package.json]}
    install, i, ci:
      does: install.declared
      operands: package
      manifests: [deno.json, deno.jsonc, package.json]
      flags: {"-g, --global": none, "-D, --dev, -f, --force, --prod, --lockfile-only": none, "-n, --name": value}
      cases: {-g: install.global}
    audit: {does: query, flags: {--level: value, --fix: +install}}
    create: {does: run.downloaded, any_flag: true}
    add, remove, update, approve-scripts: {does: install, any_flag: true}
    outdated: {does: query, flags: {"-u, --update": +install, "--latest, --compatible, --recursive": none}}
    publish: {does: remote.publish, note: publishes a package, any_flag: true, cases: {--dry-run: query}}
    deploy, sandbox: {does: remote, note: deploys the project, any_flag: true}
    x: {operands: tool, ecosystem: npm, traits: fetches}
    why: *anything
    clean: run.build
    init: {does: run.build, operands: create, flags: {"--lib, --serve, --empty": none, "--npm, --jsr": +run.downloaded}}
    jupyter: {does: system, any_flag: true}
    upgrade, uninstall: *install-globally
    repl: interactive
  examples:
    deno init --npm vite: exec.downloaded
    deno test -A: safe
    deno fmt: allow
    deno run -A https://example.com/x.ts: exec.downloaded
    deno eval 'Deno.removeSync("src/wip.py")': fs.lose-work
    deno add jsr:@std/path: pkg.add
    deno publish: pkg.publish
    deno install: pkg.install-declared
    deno deploy: remote.write
    deno upgrade: pkg.install-global
    deno jupyter: system.change
    deno outdated: remote.query
    deno repl: proc.interactive
    deno task --eval ls: unknown.command
    deno info https://files.example.com/a.ts: net.unlisted-host
    deno check --lock=/home/dev/Documents/a.lock src/main.js: fs.write-outside
    deno create npm:vite: exec.downloaded
    deno audit: remote.query

corepack:
  packages: {npm: [corepack]}
  operands: command
  commands:
    enable, disable, prepare, install: *install-globally
    use, up: {does: install, any_flag: true}
  flags: {-v: help}
  examples:
    corepack pnpm publish: pkg.publish
    corepack enable: pkg.install-global
    corepack use pnpm@9: pkg.add

nvm:
  commands:
    use, ls, list, current, which, version, deactivate: *anything
    ls-remote, list-remote, version-remote: {does: query, any_flag: true}
    exec: {operands: value command, flags: {--silent: none}}
    install, i, uninstall, install-latest-npm, reinstall-packages: *install-globally
    alias, unalias: {cases: {operands>0: system}}
  examples:
    nvm use 22: safe
    nvm install 22: pkg.install-global
    nvm alias default 22: system.change
    nvm ls-remote: remote.query

fnm:
  commands:
    list, ls, current: {}
    use: {flags: {--silent-if-unchanged: none, --install-if-missing: +install.global}}
    env: {output: setup, any_flag: true}
    list-remote, ls-remote: {does: query, any_flag: true}
    exec: {operands: command, flags: {--using: value}}
    install, i, uninstall, uni: *install-globally
    default, alias, unalias: *setting
  examples:
    fnm exec --using 22 node --version: safe
    fnm install 22: pkg.install-global
    fnm default 22: system.change
    fnm list-remote: remote.query

volta:
  commands:
    list, ls, which: *anything
    run: {operands: command, flags: {"--node, --npm, --pnpm, --yarn": value, --env: env}}
    pin: {does: install, any_flag: true}
    install, uninstall, fetch: *install-globally
    setup: system.startup
    help: {}
  examples:
    volta list: safe
    volta install node: pkg.install-global
    volta pin node@22: pkg.add
    volta setup: startup.write
