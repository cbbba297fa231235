# Nix and its kin. A flake that starts with a dot is the project's own; any other brings code from elsewhere.

.options: &options
  -f, --file, -I, --include: plugin
  --expr, -E: value +unknown
  --arg, --argstr: value pair
  --option, --override-input: value pair +unknown
  --extra-experimental-features, --experimental-features, --system, -j, --max-jobs, --cores, --log-format, --inputs-from: value
  --apply: value
  -L, --print-build-logs, -v, --verbose, --quiet, --show-trace, --impure, --offline, --refresh, -k, --keep-going, --fallback: none
  --json, --raw, --no-*, --accept-flake-config, --all-systems, --print-out-paths, --rebuild, --keep-failed, --read-only: none
  --dry-run: none
.system: &system {does: system, any_flag: true}
.install: &install {does: install.global, any_flag: true}

nix:
  global_flags:
    - --pretty, --no-pretty, --legacy, --derivation: none
    - *options
  commands:
    build:
      does: run.build
      flags:
        -o, --out-link: write
      cases:
        --dry-run: query
        arg=*:*: {does: run.downloaded, note: builds a flake from elsewhere}
    develop:
      does: run.build
      flags:
        -c, --command: command
        -i, --ignore-environment, --ignore-env: none
      cases:
        arg1=/*|../* -c: {operands: plugin}
        operands>0 !arg1=.|.#*|./*|path:.|path:.#*: {does: run.downloaded, note: runs the shell hook of a flake from elsewhere}
        "!-c": interactive
    shell:
      does: run.downloaded
      flags:
        -c, --command: command
      cases:
        operands=1 arg1=.|.#*|./* -c: run.build
    run:
      does: run.downloaded
      operands: value arg...
      cases:
        operands=0: run
        arg1=.|.#default|.#test*|.#lint*|.#check*|.#fmt|.#format|.#build|.#dev: run
        arg1=.#*|./*: {does: unknown, note: runs an app of the project's flake}
    fmt: {does: run.build, operands: edit, flags: {"--check, --ci, --fail-on-change": none}, cases: {arg=-*: {operands: value}}}
    eval:
      does: run.check
      flags:
        --write-to: create
        --expr: value
      cases:
        --expr=*readFile*|*getEnv*|*fetch*|*exec*: {does: unknown, note: evaluates an expression that reads files or fetches}
        --apply=*readFile*|*getEnv*|*fetch*|*exec*: {does: unknown, note: evaluates an expression that reads files or fetches}
        arg=*:*: query
    flake:
      commands:
        check: {does: run.check, cases: {arg=*:*: run.downloaded}}
        show, metadata, info, prefetch: query
        update: {does: install, note: upgrades the flake's inputs, any_flag: true}
        lock: {does: run.build, flags: {--update-input: value +install}}
        init, new: {does: run.build, operands: create, flags: {"-t, --template": value}}
    search, log, why-depends, path-info, doctor, help: {does: query, flags: {"-r, -S, -s, -h, --recursive, --closure-size": none}}
    # The settings include access-tokens.
    show-config: &settings {cases: {operands=0: {output: secret}, "arg=*token*": {output: secret}}}
    config: {commands: {show: *settings, check: {}}}
    derivation, hash: {commands: {"show, check, file, path, convert, to-sri": {flags: {"--type, --hash-algo, --to": value}}}}
    profile:
      commands:
        list, history, diff-closures: {}
        install, add, remove, upgrade, rollback: *install
        wipe-history: {does: destroy, note: deletes a profile's older generations, any_flag: true}
    registry:
      commands:
        list: {}
        add, remove, pin: system
    store:
      commands:
        ls, cat, ping, info, diff-closures, prefetch-file: query
        gc, delete, optimise, repair: *system
    copy: {does: remote, note: copies builds to or from another store, any_flag: true}
    repl: interactive
    upgrade-nix: *install
  examples:
    nix flake check --no-build: safe
    nix eval --raw .#packages.x86_64-linux.default.name: safe
    nix build .#default -L: run.build
    nix develop -c ls: allow
    nix develop --impure --expr 'import /tmp/x.nix' -c ls: unknown.command
    nix develop -c rm -rf ~: deny
    nix develop github:acme/tools -c ls: exec.downloaded
    nix run nixpkgs#hello: exec.downloaded
    nix flake update: pkg.add
    nix profile install nixpkgs#jq: pkg.install-global
    nix copy --to ssh://cache.example.com: remote.write
    nix flake show: remote.query
    nix profile wipe-history: remote.destroy
    nix registry add tools github:acme/tools: system.change
    nix repl: proc.interactive
    nix run: run.project
    nix config show: secret.show
    nix config show system: safe

nix-shell:
  does: run.build
  operands: plugin
  flags:
    - *options
    - --run, --command: shell
      -p, --packages: none
      -A, --attr: value
      --pure: none
  cases:
    -p: {does: run.downloaded, operands: value}
    "!--run": interactive
  examples:
    nix-shell --run ls: allow
    nix-shell -p hello --run hello: exec.downloaded
    nix-shell: proc.interactive

nix-build:
  does: run.build
  operands: plugin
  flags: [*options, {"-A, --attr": value, "-o, --out-link": write}]
  examples:
    nix-build -A default: run.build
    nix-build --expr '{}': unknown.command

nix-instantiate:
  does: run.check
  operands: plugin
  flags: [{"--expr, -E": value}, *options, {"-A, --attr": value, "--parse, --eval, --strict": none}]
  cases:
    --expr=*readFile*|*getEnv*|*fetch*|*exec*: unknown
  examples:
    nix-instantiate --parse flake.nix: safe
    nix-instantiate --eval -E '1 + 1': safe
    nix-instantiate --option substituters x: unknown.command

nix-env:
  does: install.global
  any_flag: true
  flags:
    -q, --query, --list-generations: none
    --delete-generations: +destroy
    -f, --file: plugin
  cases:
    -q: {does: none}
  examples:
    nix-env -q: safe
    nix-env -iA nixpkgs.jq: pkg.install-global
    nix-env --delete-generations old: remote.destroy

nix-store:
  does: system
  any_flag: true
  flags:
    -q, --query: none
    -f, --force-realise: +run.build
  cases:
    -q: {does: none}
  examples:
    nix-store -q --references result: safe
    nix-store --gc: system.change
    nix-store -q --force-realise result: run.build

nix-collect-garbage:
  does: system
  flags:
    -d, --delete-old: +destroy
    --delete-older-than: value +destroy
  examples:
    nix-collect-garbage: system.change
    nix-collect-garbage -d: remote.destroy

nix-channel:
  flags:
    --list: none
    --add, --remove, --update, --rollback: +system
  examples:
    nix-channel --list: safe
    nix-channel --update: system.change

nix-prefetch-url:
  operands: url value
  flags:
    --type, --name: value
    --unpack, --print-path: none
  examples:
    nix-prefetch-url https://downloads.example.org/tool.tgz: net.unlisted-host

home-manager:
  same_flags: [nixos-rebuild, darwin-rebuild]
  global_flags: [*options, {"--flake, -b": value, "--target-host, --build-host": value +remote.shell}]
  commands:
    generations, list-generations, packages, news, option: {}
    build, dry-build, check: {does: run.build, cases: {--flake=*:*: run.downloaded}}
    switch, boot, test, activate, rollback, init: {does: system.startup, note: replaces the machine's or the user's configuration}
    expire-generations, remove-generations, uninstall: {does: destroy, note: deletes older generations}
  examples:
    home-manager generations: safe
    darwin-rebuild build --flake .: run.build
    home-manager switch --flake .: startup.write
    home-manager expire-generations: remote.destroy
    home-manager build --flake github:acme/dotfiles: exec.downloaded
    home-manager build --expr '{}': unknown.command
    nixos-rebuild build --target-host web: remote.shell

nixfmt:
  same_flags: [alejandra, nixpkgs-fmt]
  operands: edit
  flags:
    -c, --check: none
    -w, --width: value
    -q, --quiet, -s, --strict, -v, --verify: none
  cases:
    -c: {does: run.check, operands: load}
  examples:
    nixfmt --check flake.nix: safe
    nixfmt flake.nix: fs.change

statix:
  commands:
    check, explain, list: {does: run.check, operands: load, flags: {"-i, --ignore, -o, --format": value}}
    fix: {does: run.build, operands: edit}
  examples:
    statix check .: safe
    statix fix: run.build

deadnix:
  does: run.check
  operands: load
  flags:
    -e, --edit: none
    -f, --fail, -l, -L, -q, --quiet, --no-*: none
  cases:
    -e: {does: run.build, operands: edit}
  examples:
    deadnix --fail .: safe
    deadnix -e flake.nix: allow

devenv:
  same_flags: [devbox]
  commands:
    info, version, list: {}
    search: query
    test: run.check
    build: run.build
    shell: {does: run.build, operands: command, cases: {operands=0: interactive}}
    run: {operands: task:name}
    up, processes, services: {does: service, any_flag: true}
    add, rm, update: install
  examples:
    devenv test: safe
    devenv shell rm -rf ~: deny
    devenv up: service.control
    devenv add jq: pkg.add
    devenv search jq: remote.query
    devenv shell: proc.interactive

cachix:
  commands:
    use, authtoken: system
    push, watch-store: {does: remote.publish, note: pushes builds to a shared cache, any_flag: true}
  examples:
    cachix push shop result: pkg.publish
    cachix use shop: system.change
