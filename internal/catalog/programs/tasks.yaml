# Task runners, tool version managers and managers of git hooks.

.anything: &anything {any_flag: true}
.query: &query {does: query, any_flag: true}
.global: &global {does: install.global, any_flag: true}
.setting: &setting {does: system, any_flag: true}
.hooks: &hooks {does: system.startup, any_flag: true, note: changes the repository's git hooks}
.no-hooks: &no-hooks {does: skip-checks, any_flag: true, note: removes the repository's git hooks}

make:
  aliases: [gmake, gnumake]
  style: gnu
  operands: task:make
  flags:
    -C, --directory: dir
    -f, --file, --makefile: taskfile
    -n, --just-print, --dry-run, --recon, -q, --question: dry-run
    -E, --eval, -I, --include-dir: value +unknown
    -e, --environment-overrides, -t, --touch: +unknown
    # The database includes the environment.
    -p, --print-data-base: +reveal
    -o, --old-file, --assume-old, -W, --what-if, --new-file, --assume-new: value
    -j, --jobs, -l, --load-average, --max-load, -O, --output-sync, --debug, --shuffle: value optional
    -B, --always-make, -d, -i, --ignore-errors, -k, --keep-going, -r, --no-builtin-rules, -R, --no-builtin-variables: none
    -s, --silent, --quiet, -S, --no-keep-going, --stop, --trace, -w, --print-directory, --no-print-directory, --no-silent, --warn-undefined-variables: none
    -v, -h: help
  examples:
    make test: safe
    make -j4 build: allow
    make deploy: ask
    make -n deploy: safe
    make -p: secret.show

just:
  packages: {pypi: [rust-just]}
  operands: task:just
  traits: stop
  flags:
    -f, --justfile: taskfile
    -d, --working-directory: dir
    -n, --dry-run: dry-run
    -l, --list, --summary: none
    --dump, --variables, --groups: none
    --json: none
    --explain, --timestamp, --highlight, --no-highlight, --allow-missing, --one: none
    -s, --show, --usage: value
    --fmt: none
    --check: none
    -c, --command: command
    --evaluate, -g, --global-justfile: +unknown
    --set: value pair +unknown
    --shell, --shell-arg, --dotenv-command: value +unknown
    -e, --edit, --choose: +interactive
    --color, --dump-format, --list-heading, --list-prefix: value
    -E, --dotenv-path, --dotenv-filename: value +unknown
    --group, --alias-style, --timestamp-format: value
    -q, --quiet, -v, --verbose, -u, --unsorted, --unstable, --yes, --no-deps, --no-dotenv, --no-aliases, --list-submodules, --time: none
    -V, -h: help
  cases:
    --list|--dump|--show|--json: {operands: value}
    --fmt --check: {does: run.check, operands: none}
    --fmt: {does: run.build, operands: none}
  examples:
    just --list: safe
    just test: allow
    just deploy: ask
    just --command git push: git.push
    just --edit: proc.interactive

task:
  aliases: [go-task]
  packages: {npm: ["@go-task/cli"]}
  operands: task:task
  flags:
    -d, --dir: dir
    -t, --taskfile: taskfile
    -n, --dry: dry-run
    -l, --list: none
    -a, --list-all, --summary: none
    -g, --global: +unknown
    -C, --concurrency, -o, --output, --sort: value
    -I, --interval: value
    -F, --failfast, --nested, --no-status, --output-group-error-only: none
    -f, --force, -p, --parallel, -s, --silent, -v, --verbose, -w, --watch, -x, --exit-code, -y, --yes, -j, --json, -c, --color: none
    --status, --disable-fuzzy, --experiments: none
  cases:
    -l|-a: {operands: value}
  examples:
    task --list: safe
    task lint: allow
    task deploy: ask

mage:
  style: go
  operands: task:name
  flags: {-d: dir, "-l, -v, -f": none, -t: value}
  cases:
    operands=0 !-l: run
  examples:
    mage test: allow
    mage deploy: ask
    mage: run.project

.mise-run: &mise-run
  operands: task:mise
  traits: stop
  flags:
    -n, --dry-run: dry-run
    -o, --output, --timeout: value
    -f, --force, -r, --no-prepare, --skip-tools, --fresh-env, --deny-*, -c, --continue-on-error, -S, --no-timings, --no-cache, --skip-deps: none
.mise-command: &mise-command
  -c, --command: shell

mise:
  aliases: [rtx]
  operands: task:mise
  traits: stop
  global_flags:
    -C, --cd: dir
    -E, --env, -j, --jobs, --log-level: value
    -q, --quiet, -v, --verbose, -y, --yes, --raw, --silent, --locked, --no-config, --no-env, --no-hooks: none
    -V, -h: help
  commands:
    run, r: *mise-run
    watch, w: {operands: task:mise, traits: stop, flags: {"-w, --watch, -e, --exts, -f, --filter, -i, --ignore, -d, --debounce": value, "-r, --restart, -p, --postpone": none}}
    # The words before "--" name tools, which it downloads if they are missing.
    exec, x:
      operands: command
      global_flags: *mise-command
      commands:
        "*:*": &mise-package {does: run.downloaded, operands: command}
        ? &mise-runtimes >-
          node, node@*, python, python@*, go, go@*, rust, rust@*, ruby, ruby@*, java, java@*, bun, bun@*, deno, deno@*,
          pnpm, pnpm@*, yarn, yarn@*, uv, uv@*, ruff, ruff@*, just, just@*, golangci-lint, golangci-lint@*,
          shellcheck, shellcheck@*, shfmt, shfmt@*, actionlint, actionlint@*, jq, jq@*
        : operands: command
          commands:
            "*:*": *mise-package
            *mise-runtimes : {operands: command, commands: {"*": *mise-package}}
            "*": *mise-package
        "*": *mise-package
    tasks, task, t:
      flags: &mise-list {"-J, --json, -x, --extended, --hidden, --all, --no-header, -l, --local, -g, --global, --name-only, --usage": none, "--dot, --errors-only, -a, -T, --toml, --tracked-configs": none, "--sort, --sort-order": value}
      commands:
        ls, list, info, deps, validate: {flags: *mise-list}
        run, r: *mise-run
        add: {does: unknown, any_flag: true, note: adds a task}
        edit: {does: interactive, any_flag: true}
    ls, list, current, which, where, bin-paths, doctor, dr, version, v, registry, search, tool, backends, help, completion: *anything
    ls-remote, latest, outdated: *query
    activate, hook-env, deactivate: {output: setup, any_flag: true}
    env, e: {output: secret, any_flag: true}
    set: {does: unknown, any_flag: true, note: changes the variables of every later command, cases: {operands=0: {does: none, output: secret}}}
    config, cfg:
      flags: *mise-list
      commands:
        ls, list: {flags: *mise-list}
        get: {cases: {"operands=0": {output: secret}, arg1=env*: {output: secret}}}
        set: *setting
    settings:
      flags: *mise-list
      commands:
        ls, list, get: *anything
        set, add, unset: *setting
    plugins, plugin, p:
      flags: {"-u, --urls, -c, --core, --user": none}
      commands:
        ls, list: *anything
        ls-remote: *query
        install, i, add, a, update, upgrade, uninstall, remove, rm, link: *global
    install, i:
      does: install.declared
      manifests: [mise.toml, .mise.toml, .tool-versions]
      flags: {"-f, --force": +install.forced, "-n, --dry-run": none}
      cases:
        --dry-run: query
        operands>0: install.global
    use, u, unuse, upgrade, up, uninstall, prune, link, sync, self-update: {does: install.global, any_flag: true, cases: {--dry-run: query}}
    implode: {does: destroy, any_flag: true, note: removes mise and every tool that it installed}
    trust: {does: system.startup, any_flag: true, note: lets the configuration run whenever a shell enters the folder, cases: {--show: none}}
    fmt, lock, reshim: {does: run.build, flags: {"-a, --all, -c, --check": none}}
    cache: {commands: {"clear, prune": run.build, path: {}}}
    generate, gen, g: {does: unknown, any_flag: true, cases: {arg=git-pre-commit|pre-commit: system.startup}}
    shell, sh, en: {does: interactive, any_flag: true}
    # Without these it would take each for the name of a task.
    install-into, test-tool, tool-stub: *global
    tool-alias, alias, shell-alias: {does: system, any_flag: true, cases: {operands=0: none, arg1=ls|list|get: none}}
    github, token: {output: secret, any_flag: true}
    prepare, deps: {does: install, any_flag: true}
    unset, mcp: {does: unknown, any_flag: true}
    edit: {does: interactive, any_flag: true}
  examples:
    mise x golangci-lint@2 -- golangci-lint run: safe
    mise test-tool ripgrep: pkg.install-global
    mise github token: secret.show
    mise ls: safe
    mise run test: allow
    mise run deploy: ask
    mise exec -- go test ./...: safe
    mise x node@22 -- git push: git.push
    mise x npm:some-package -- some-package: exec.downloaded
    mise use -g node@22: pkg.install-global
    mise env: secret.show
    mise trust: startup.write
    mise fmt: run.build
    mise settings set jobs 4: system.change
    mise tasks edit build: proc.interactive
    mise implode: remote.destroy
    mise install: pkg.install-declared
    mise install --force node: pkg.force-install
    mise ls-remote node: remote.query
    mise prepare: pkg.add
    mise config get env: secret.show
    mise watch -f '*.go' test: allow

asdf:
  commands:
    current, list, which, where, info, version, shimversions, reshim: *anything
    latest: *query
    exec: {operands: command}
    install: {does: install.declared, manifests: [.tool-versions], cases: {operands>0: install.global}}
    uninstall, update: *global
    plugin: {commands: {list: *anything, "add, remove, update": *global}}
    local: run.build
    set: {does: run.build, flags: {"-u, --home, -p, --parent": +system}}
    global: *setting
  examples:
    asdf current: safe
    asdf install nodejs 22.0.0: pkg.install-global
    asdf global nodejs 22.0.0: system.change
    asdf install: pkg.install-declared
    asdf latest nodejs: remote.query
    asdf set nodejs 22.0.0: run.build

pre-commit:
  aliases: [pre_commit, prek]
  packages: {pypi: [pre-commit, prek], conda: [pre-commit]}
  global_flags: {"-c, --config": plugin, --color: value, "-V, -h": help}
  commands:
    run:
      does: run.build
      flags:
        --files, --from-ref, --to-ref, -s, --source, -o, --origin, --hook-stage, --commit-msg-filename: value
        -a, --all-files, -v, --verbose, --show-diff-on-failure, --fail-fast, --last-commit: none
    validate-config, validate-manifest: {does: run.check, operands: load}
    sample-config, list, help: {}
    install-hooks: {does: install.declared, manifests: [.pre-commit-config.yaml]}
    clean, gc, migrate-config: run.build
    autoupdate, auto-update: {does: install, any_flag: true}
    try-repo: {does: run.downloaded, any_flag: true}
    install, init-templatedir: *hooks
    uninstall: *no-hooks
  examples:
    pre-commit run --all-files: allow
    pre-commit install: startup.write
    pre-commit uninstall: ci.skip-checks
    pre-commit autoupdate: pkg.add
    pre-commit install-hooks: pkg.install-declared
    pre-commit try-repo https://git.example.com/hooks: exec.downloaded
    pre-commit validate-config: safe

lefthook:
  packages: {npm: [lefthook]}
  global_flags: {"-v, --verbose, --no-colors": none, --colors: value}
  commands:
    run:
      does: run.build
      flags: {"--command, --commands, --job, --jobs, --file, --tag, --exclude": value, "--all-files, -f, --force, --no-tty, --no-auto-install, --no-stage-fixed, --skip-lfs": none}
    validate, check-install: run.check
    dump, version: *anything
    install, add: *hooks
    uninstall: *no-hooks
    self-update: *global
  examples:
    lefthook run pre-commit --all-files: allow
    lefthook install: startup.write
    lefthook self-update: pkg.install-global
    lefthook uninstall: ci.skip-checks
    lefthook validate: safe

hk:
  global_flags:
    -j, --jobs, -p, --profile, -S, --step, --skip-step, -e, --exclude, -g, --glob, --from-ref, --to-ref: value
    -a, --all, -s, --slow, -v, --verbose, -q, --quiet, --silent, -n, --no-progress, --fail-fast, --no-fail-fast, -P, --plan, --pr: none
    -c, --check, -f, --fix, --json: none
    -V, -h: help
  commands:
    check, c, validate, test: {does: run.check, operands: plugin}
    fix, f, run, r, init: {does: run.build, operands: plugin}
    builtins, version, config: {}
    install, i: *hooks
    uninstall: *no-hooks
  examples:
    hk check --all: safe
    hk fix: allow
    hk install: startup.write
    hk uninstall: ci.skip-checks

# Its hooks are files of the project, and `npm install` runs it in most projects that use it.
husky:
  packages: {npm: [husky]}
  # By itself it only switches on the hooks that the project has committed. Its subcommands write new ones.
  does: system
  note: switches on the project's git hooks
  traits: sets-up
  commands:
    install, init:
      <<: &sets-up-hooks {does: system.startup, note: changes the repository's git hooks, traits: sets-up}
      operands: create
    add, set: *hooks
    uninstall: *no-hooks
  examples:
    husky: system.change
    husky install: startup.write
    husky add .husky/pre-commit ls: startup.write
    husky uninstall: ci.skip-checks

simple-git-hooks:
  <<: *sets-up-hooks
  packages: {npm: [simple-git-hooks]}
  operands: plugin
  examples:
    simple-git-hooks: startup.write

lint-staged:
  packages: {npm: [lint-staged]}
  does: run.build
  operands: none
  flags:
    -c, --config: plugin
    -p, --concurrent, --diff, --diff-filter: value
    -q, --quiet, -v, --verbose, -d, --debug, -r, --relative, --allow-empty, --no-stash, --continue-on-error, --fail-on-changes: none
    --no-revert, --no-hide-partially-staged, --hide-unstaged: none
  examples:
    lint-staged --verbose: allow

act:
  does: service
  note: runs workflows in containers
  flags:
    -j, --job, -W, --workflows, -P, --platform, -s, --secret, --env, --input, --var, --matrix: value
    --container-architecture, -a, --actor: value
    -e, --eventpath, --secret-file, --env-file, --input-file, --var-file: load
    -v, --verbose, -n, --dryrun, -r, --reuse, --rm, -p, --pull, -b, --bind, -q, --quiet: none
    -l, --list: none
  cases:
    -l|--list: none
  examples:
    act push: service.control
    act -l: safe
