# Toolchains that need only a few entries each: Dart, Zig, Haskell, OCaml, Lua, R and Julia.

.pub: &pub
  commands:
    get: {does: install.declared, manifests: [pubspec.yaml], flags: {"--offline, --enforce-lockfile": none}}
    add, remove, upgrade, downgrade: {does: install, any_flag: true}
    deps, outdated: {does: query, any_flag: true}
    run: {does: run, operands: arg}
    global: {does: install.global, any_flag: true}
    publish:
      does: remote.publish
      note: publishes a package
      any_flag: true
      flags: {"-n, --dry-run": none}
      cases: {-n: query}

.dart-test: &dart-test
  does: run.check
  operands: plugin
  flags:
    -n, --name, -N, --plain-name, -t, --tags, -x, --exclude-tags, -r, --reporter, -j, --concurrency, -p, --platform, --timeout, -d: value
    --dart-define: value
    --update-goldens: +run.build
    --coverage, --fail-fast, --no-*: none
.dart-analyze: &dart-analyze
  does: run.check
  operands: load
  flags:
    --fatal-infos, --fatal-warnings, --no-*: none

dart:
  operands: file:other arg...
  commands:
    pub: *pub
    test: *dart-test
    analyze: *dart-analyze
    format:
      does: run.build
      operands: edit
      flags:
        -o, --output: value
        -l, --line-length: value
        --set-exit-if-changed: none
      cases:
        -o=none: {does: run.check, operands: load}
    fix: {does: run.build, operands: edit, flags: {"--apply, -n, --dry-run": none}}
    compile, doc: {does: run.build, flags: {"-o, --output": write}}
    run: {does: run, operands: plugin arg...}
    create: {does: run.build, operands: create, flags: {"-t, --template": value}}
  examples:
    dart analyze --fatal-infos: safe
    dart run build_runner build: run.project
    dart pub get: pkg.install-declared
    dart pub add example_lib: pkg.add
    dart pub publish: pkg.publish
    dart compile exe bin/main.dart: run.build
    dart pub deps: remote.query
    dart pub global activate example_tool: pkg.install-global

flutter:
  global_flags:
    -v, --verbose: none
  commands:
    pub, packages: *pub
    test: *dart-test
    analyze: *dart-analyze
    doctor, devices: {}
    build, clean, gen-l10n:
      does: run.build
      flags: &flutter-build
        -t, --target, --dart-define-from-file: plugin
        -d, --device-id, --flavor, --dart-define, --build-name, --build-number, --target-platform, --web-port, --base-href: value
        --debug, --profile, --release, --simulator, --split-per-abi, --wasm, --no-*: none
    run: {does: run, flags: *flutter-build}
    create: {does: run.build, operands: create, flags: {"--org, --platforms, --project-name, -t": value}}
    upgrade, downgrade, precache: {does: install.global, any_flag: true}
    config, channel: {does: system, any_flag: true}
    help: {}
  examples:
    flutter test --coverage: safe
    flutter build apk --release: run.build
    flutter upgrade: pkg.install-global
    flutter config: system.change
    flutter pub add example_lib: pkg.add
    flutter pub deps: remote.query
    flutter pub get: pkg.install-declared
    flutter pub publish: pkg.publish
    flutter pub run: run.project

zig:
  commands:
    version, env, targets, help: {}
    build:
      operands: task:name
      does: run.build
      flags:
        -p, --prefix: create
        --summary: value
        -D*, -j*, --release, --verbose, --watch: none
      cases:
        operands=1 arg1=run: {does: run, operands: value}
    test: {does: run.check, operands: plugin, flags: {"--test-filter, -O, -target": value, -lc: none}}
    ast-check: {does: run.check, operands: load}
    run: {operands: file:other arg...}
    build-exe, build-lib, build-obj, init: {does: run.build, operands: load, flags: {"-O, -target, --name": value, -lc: none}}
    fmt: {does: run.build, operands: edit, flags: {--check: none}, cases: {--check: {does: run.check, operands: load}}}
    fetch: {does: install, any_flag: true}
  examples:
    zig fmt --check src: safe
    zig build -Doptimize=ReleaseFast: run.build
    zig fetch --save https://downloads.example.org/lib.tgz: pkg.add
    zig build run: run.project

cabal:
  global_flags: &haskell
    --test-show-details, --test-options, --test-arguments, --ta, --flag, -f, --resolver: value
    -j*, -v*, -O*, --enable-*, --disable-*, --only-dependencies, --dry-run, --fast, --pedantic, --test, --no-run-tests: none
  commands: &haskell-commands
    test, bench, check: run.check
    build, clean, configure, haddock, sdist, freeze: run.build
    run: {does: run, operands: value arg...}
    exec: {operands: command}
    list, info, list-bin, path, ls, outdated, update: query
    install, setup, upgrade: {does: install.global, any_flag: true}
    repl, ghci: interactive
    upload: {does: remote.publish, note: publishes a package, any_flag: true}
  examples:
    cabal test all: safe
    cabal install example-tool: pkg.install-global
    cabal upload --publish shop.tar.gz: pkg.publish
    cabal build: run.build
    cabal list: remote.query
    cabal repl: proc.interactive
    cabal run: run.project

stack:
  global_flags: *haskell
  commands: *haskell-commands
  examples:
    stack build --fast: run.build
    stack exec -- rm -rf ~: deny
    stack install: pkg.install-global
    stack list: remote.query
    stack repl: proc.interactive
    stack run: run.project
    stack test: safe
    stack upload: pkg.publish

ghc:
  does: run.build
  operands: plugin
  flags:
    -o: write
    -outputdir: create
    -e: code:other
    -package: value
    --make, -threaded, -fno-code, -O*, -W*, -X*: none
    --numeric-version: help
  examples:
    ghc -O2 Main.hs -o build/main: allow

hlint:
  does: run.check
  operands: load
  flags:
    -j, --json, --no-exit-code: none
  examples:
    hlint src: safe

ormolu:
  same_flags: [fourmolu]
  operands: read
  flags:
    -i: none
    -m, --mode: value
  cases:
    -i: {does: run.build, operands: edit}
    -m=inplace: {does: run.build, operands: edit}
  examples:
    ormolu --mode check Main.hs: safe
    fourmolu -i Main.hs: allow

dune:
  global_flags:
    --profile, -j, -p: value
    -f, --force, -w, --watch, --auto-promote, --release: none
  commands:
    test, runtest: run.check
    build, clean, fmt, promote: run.build
    exec: {does: run, operands: plugin arg..., cases: {"!arg1=*.exe": {operands: command}}}
    install, uninstall: {does: install.global, any_flag: true}
  examples:
    dune runtest: safe
    dune build: run.build
    dune exec bin/main.exe: run.project
    dune install: pkg.install-global

opam:
  commands:
    list, show, search, var: {any_flag: true}
    env: {output: setup}
    exec: {operands: command}
    install, remove, upgrade, update, pin, switch, init: {does: install.global, any_flag: true}
    publish: {does: remote.publish, note: publishes a package, any_flag: true}
    help: {}
  examples:
    opam list: safe
    opam install example-lib: pkg.install-global
    opam publish: pkg.publish

lua:
  aliases: [luajit]
  traits: stop
  operands: file:other arg...
  stdin: code:other
  flags:
    -e: code:other
    -v: help
  cases:
    -e=*os.execute*|*io.popen*|*os.remove*|*load(*: {does: obscured, note: may run commands or delete files from Lua code, operands: arg}
  examples:
    lua -v: safe
    lua -e 'os.remove("a")': obscured.command
    lua -e 'print(1)': ask

luarocks:
  commands:
    list, show, which, lint: {}
    search: query
    path: {output: setup}
    test: run.check
    install, remove, make, build: {does: install.global, any_flag: true}
    upload: {does: remote.publish, note: publishes a package, any_flag: true}
  examples:
    luarocks list: safe
    luarocks install example-lib: pkg.install-global
    luarocks search json: remote.query
    luarocks test: safe
    luarocks upload shop-1.0-1.rockspec: pkg.publish

luacheck:
  same_flags: [selene, busted]
  does: run.check
  operands: plugin
  flags:
    --config: plugin
    --std, --globals, --filter, --tags, --formatter: value
    -q, --quiet, -v, --verbose, --codes, --no-*: none
  examples:
    luacheck src: safe

stylua:
  does: run.build
  operands: edit
  flags:
    -c, --check: none
    -f, --config-path: load
    -g, --glob: value
    -a, --allow-hidden, --no-editorconfig, --respect-ignores, -s, --search-parent-directories, -v, --verbose, --verify: none
    --color, --output-format, --column-width, --indent-type, --indent-width, --quote-style, --stdin-filepath: value
  cases:
    -c: {does: run.check, operands: read}
  examples:
    stylua --check src: safe
    stylua src: allow

Rscript:
  same_flags: [julia]
  traits: stop
  operands: file:other arg...
  stdin: code:other
  flags:
    -e, --eval: code:other
    --project, --threads: value optional
    --vanilla, -q: none
  cases:
    -e=*system(*|*system2(*|*unlink(*|*file.remove*|*_delete(*|*run(`*:
      does: obscured
      note: may run commands or delete files from its code
      operands: arg
  examples:
    Rscript --version: safe
    Rscript -e 'unlink("data", recursive = TRUE)': obscured.command
    julia -e 'println(1)': ask

cpan:
  same_flags: [cpanm, pecl]
  does: install.global
  any_flag: true
  examples:
    cpanm Example::Lib: pkg.install-global

prove:
  does: run.check
  operands: plugin
  flags:
    -I: plugin
    -j, --jobs: value
    -l, -r, -v, -b, -q: none
    --verbose, --lib, --blib, --recurse, -s, --shuffle, -c, --color, --nocolor, -f, --failures, -m, --merge, --timer: none
  examples:
    prove -lr t: safe

forge:
  # Foundry, for Solidity.
  global_flags:
    -v, -q, --quiet, --json, --offline: none
  commands:
    test, coverage:
      does: run.check
      flags:
        --match-test, --mt, --match-contract, --mc, --match-path, --mp: value
        --gas-report: none
    build, fmt, clean: {does: run.build, flags: {"--check, --sizes, --force": none}}
    install, update, remove: {does: install, any_flag: true}
    create: {does: remote.publish, note: puts a contract on a blockchain, any_flag: true}
    script: {does: unknown, any_flag: true, flags: {--broadcast: +remote.publish}}
  examples:
    forge test -vvv: safe
    forge build --sizes: run.build
    forge script Deploy.s.sol --broadcast: pkg.publish
    forge install foundry-rs/forge-std: pkg.add

elm:
  commands:
    make: {does: run.build, operands: load, flags: {--output: write, --docs: write, --report: value, "--optimize, --debug": none}}
    install: install
    publish: {does: remote.publish, note: publishes a package}
  examples:
    elm make src/Main.elm: run.build
    elm install elm/json: pkg.add
    elm publish: pkg.publish

nimble:
  global_flags:
    -y, --accept, --verbose, --silent: none
  commands:
    test, check: run.check
    build: run.build
    run: run
    install, uninstall: {does: install.global, any_flag: true}
    publish: {does: remote.publish, note: publishes a package}
    list, search:
      does: query
      flags:
        -i, --installed: none
  examples:
    nimble test: safe
    nimble build: run.build
    nimble run: run.project
    nimble install example: pkg.install-global
    nimble publish: pkg.publish
    nimble list: remote.query

crystal:
  global_flags:
    --release, --no-color, --error-trace, --no-codegen, -p, --progress, -s, --stats: none
  commands:
    spec: {does: run.check, operands: plugin, flags: {"-e, --example, --tag, --order": value, "-v, --verbose, --fail-fast": none}}
    build: {does: run.build, operands: plugin, flags: {-o: write, --static: none}}
    run: {operands: file:other arg...}
    tool: {commands: {format: {does: run.build, operands: edit, flags: {--check: none}, cases: {--check: {does: run.check, operands: load}}}}}
    version: {}
  examples:
    crystal spec: safe
    crystal build src/shop.cr -o build/shop: allow
    crystal tool format: run.build

lake:
  global_flags:
    -q, --quiet, -v, --verbose, --wfail: none
  commands:
    test, lint: run.check
    build, clean: run.build
    env: {operands: command}
    update: install
    upload: {does: remote.publish, note: publishes a package}
  examples:
    lake build: run.build
    lake test: safe
    lake update: pkg.add
    lake upload v1: pkg.publish
