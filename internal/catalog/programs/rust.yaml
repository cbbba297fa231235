# Cargo with its common plugins, and the Rust toolchain.

.anything: &anything {any_flag: true}
.query: &query {does: query, any_flag: true}
.add: &add {does: install, any_flag: true}
.global: &global {does: install.global, any_flag: true}

.targets: &targets
  --target-dir: create
  -p, --package, --exclude, -F, --features, --target, --profile, -j, --jobs, --message-format: value
  --bin, --example, --test, --bench: value
  --timings: value optional
  --workspace, --all, --lib, --bins, --examples, --tests, --benches, --all-targets, --all-features, --no-default-features: none
  -r, --release, --keep-going, --ignore-rust-version, --future-incompat-report, --unit-graph: none

# What follows "--" goes to the compiler or the test harness, some of whose flags name programs and files.
.passed-on: &passed-on
  arg=--logfile*|*linker*|*link-arg*|--emit*|-o|--out-dir*|--sysroot*|--extern*|-Z*backend*|@*:
    does: unknown
    note: passes on a flag that names a program or a file

.nextest: &nextest
  - *targets
  - -E, --filterset, --filter-expr, -P, --cargo-profile, --test-threads, --retries, --run-ignored, --partition, --max-fail: value
    --build-jobs, --show-progress, --stress-count, --status-level, --final-status-level, --failure-output, --success-output, --no-tests: value
    --cargo-verbose, --no-output-indent, --no-input-handler: none
    --config-file: plugin
    --no-pager, --ignore-default-filter, --no-capture, --nocapture, --no-fail-fast, --fail-fast, --no-run, --hide-progress-bar, --cargo-quiet: none

cargo:
  global_flags:
    +*: none
    # A toolchain may be named by its folder.
    +/*: +unknown
    -C: dir
    --manifest-path: plugin
    --config: value +unknown
    -Z, --color: value
    -q, --quiet, -v, --verbose, --locked, --offline, --frozen: none
    -V, -h: help
  flags:
    --list: none
    --explain: value
  commands:
    build, b, rustc, zigbuild: {does: run.build, flags: [*targets, {--crate-type: value, --artifact-dir: create}], cases: *passed-on}
    check, c: {does: run.check, flags: *targets}
    clippy:
      does: run.check
      flags: [*targets, {--fix: +run.build, "--no-deps, --allow-dirty, --allow-staged": none, "-D, --deny, -W, --warn, -A, --allow, --explain": value}]
      cases: *passed-on
    test, t, bench:
      does: run.check
      flags: [*targets, {"--doc, --no-run, --no-fail-fast, --nocapture, --exact, --ignored": none, --test-threads: value}]
      cases: *passed-on
    run, r: {does: run, operands: value arg..., flags: *targets}
    doc, d, rustdoc: {does: run.build, flags: [*targets, {"--no-deps, --document-private-items, --open": none}], cases: *passed-on}
    fix: {does: run.build, flags: [*targets, {"--allow-dirty, --allow-staged, --allow-no-vcs, --edition, --edition-idioms, --broken-code": none}]}
    fmt:
      does: run.build
      flags: {--check: none, --all: none, "-p, --package, --message-format": value}
      cases:
        --check: run.check
        arg=--check: run.check
        operands=0: {operands: edit}
        arg=/*|~*|../*: {does: unknown, note: passes rustfmt a path}
      default: "."
    clean: {grammar: cargo-clean, does: run.build, flags: {--target-dir: delete recursive, "-p, --package, --target, --profile": value, "-r, --release, --workspace, --doc, -n, --dry-run": none}}
    tree, metadata, pkgid, locate-project, verify-project, read-manifest, version, help, report: *anything
    search, info, outdated: {<<: *query, flags: {--index: url}}
    fetch, generate-lockfile: {does: install.declared, manifests: [Cargo.toml], flags: {--target: value}}
    vendor: {does: install.declared, operands: delete, traits: recursive, manifests: [Cargo.toml], flags: {"--versioned-dirs, --no-delete, --respect-source-config": none}}
    add, remove, rm, update, upgrade: {does: install, any_flag: true, cases: {--dry-run: query}}
    install, binstall, uninstall, install-update:
      does: install.global
      any_flag: true
      cases:
        --list operands=0: none
        -f|--force: install.forced
    new, init: {does: run.build, operands: create, flags: {"--name, --edition, --vcs": value, "--bin, --lib": none}}
    package: {does: run.build, flags: [*targets, {"-l, --list, --allow-dirty, --no-verify, --exclude-lockfile, --no-metadata": none}]}
    publish:
      does: remote.publish
      note: publishes a package
      dry_run: cargo publish --dry-run
      flags: [*targets, {"-n, --dry-run": none, "--allow-dirty, --no-verify": none, "--registry, --token, --index": value}]
      cases: {--dry-run: query}
    release: {does: remote.publish, note: publishes a package, any_flag: true}
    yank: {does: remote.publish, any_flag: true, note: withdraws a published version}
    login, logout: {does: system, note: changes the stored login, any_flag: true}
    generate: {does: run.downloaded, any_flag: true}
    sqlx:
      does: data
      any_flag: true
      cases:
        arg=drop|reset|revert: destroy.data
        arg1=prepare: query run.build
    nextest:
      commands:
        run, r, list: {does: run.check, flags: *nextest}
    miri:
      commands:
        test: {does: run.check, flags: *targets}
        run: {does: run, flags: *targets}
    llvm-cov:
      does: run.check
      flags:
        - *nextest
        - --output-path: write
          --output-dir: create
          --ignore-filename-regex, --fail-under-lines, --fail-under-functions, --fail-under-regions: value
          --lcov, --json, --html, --text, --cobertura, --codecov, --summary-only, --show-missing-lines, --branch, --no-report, --doctests: none
    tarpaulin:
      does: run.check
      flags:
        - *targets
        - --output-dir: create
          -o, --out, --exclude-files, --include-files, -t, --timeout, --engine, --fail-under, --packages, --run-types: value
          --skip-clean, --ignore-tests, --no-fail-fast, -l, --line, --doc: none
    insta:
      commands:
        test, pending-snapshots: {does: run.check, flags: [*targets, {--accept: +run.build, --review: +interactive, --check: none}]}
        accept, reject: {does: run.build, flags: *targets}
        review: {does: interactive, any_flag: true}
    audit: {does: query, flags: {"-D, --deny, --ignore": value, "--json, -n, --no-fetch": none}, cases: {arg1=fix: install}}
    deny:
      flags: *targets
      commands:
        check, list: {does: run.check, flags: {"-A, -W, -D": value, "--hide-inclusion-graph, -s, --show-stats": none}}
    machete, udeps, shear, expand, bloat, semver-checks, mutants, geiger:
      does: run.check
      flags: [*targets, {--fix: +run.build, "--with-metadata, --crates": none, "-n, --baseline-rev": value}]
    hack:
      global_flags: [*targets, {"--each-feature, --feature-powerset, --no-dev-deps, --rust-version": none, "--depth, --skip": value}]
      commands:
        check, test, clippy: {does: run.check, cases: *passed-on}
        build: run.build
    watch: {does: run.check, operands: command, flags: {"-s, --shell": shell, "-x, --exec": value +unknown, "-w, --watch, -i, --ignore": value, "-c, --clear": none}}
    make, xtask: {operands: task:name}
    tauri:
      commands:
        dev: run
        build: {does: run.build, flags: {"-d, --debug, --no-bundle": none, "-t, --target, -b, --bundles": value}}
        info: {}
    msrv:
      commands:
        show, list: {}
        find, verify: {does: install.global, note: installs and tries Rust toolchains, any_flag: true}
    owner:
      does: remote
      note: changes who owns a crate
      flags:
        --registry: value
        -l, --list: none
        -a, --add: value
        -r, --remove: value
      cases:
        -l|--list !-a|--add !-r|--remove: query
  examples:
    cargo test --workspace -- --nocapture: safe
    cargo +nightly clippy --all-targets -- -D warnings: safe
    cargo fmt --all -- --check: safe
    cargo tree -i serde: safe
    cargo build --release: allow
    cargo run -- --port 1: allow
    cargo clean --target-dir ~/Documents: fs.delete-outside
    cargo test --config 'target.x.runner="sh"': unknown.command
    cargo add serde: pkg.add
    cargo install ripgrep: pkg.install-global
    cargo install --force ripgrep: pkg.force-install
    cargo publish: pkg.publish
    cargo publish --dry-run: allow
    cargo fetch: pkg.install-declared
    cargo generate a/b: exec.downloaded
    cargo insta review: proc.interactive
    cargo login: system.change
    cargo owner --add sam: remote.write
    cargo sqlx migrate run: db.change
    cargo sqlx database drop: db.destroy
    cargo +/tmp/x build: unknown.command
    cargo search serde --index https://index.example.com: net.unlisted-host
    cargo owner -l: remote.query

cross:
  commands:
    build: {does: run.build, flags: *targets}
    check, test, clippy: {does: run.check, flags: *targets, cases: *passed-on}
  global_flags: {"--locked, -v, --verbose, -q, --quiet": none}
  examples:
    cross build --target aarch64-unknown-linux-gnu: allow
    cross check: safe
    cross check -- --emit=obj: unknown.command

rustc:
  grammar: compiler
  does: run.build
  operands: read
  flags:
    +*: none
    +/*: +unknown
    -o: write
    --out-dir: create
    -C, --codegen: value
    --emit: value
    --print: value
    --explain: value
    --edition, --crate-type, --crate-name, --target, --cfg, --check-cfg, --cap-lints, --error-format, --color, -L, -l: value
    -A, --allow, -W, --warn, -D, --deny, -F, --forbid, --force-warn: value
    -O, -g, --test, -v, --verbose: none
    -V, -vV, -Vv, -h: help
  cases:
    -C=linker*|link-arg*|incremental*|dlltool*: {does: unknown, note: names a program or a folder for the build}
    --emit|--print=*=*: {does: unknown, note: names a file for its output}
    --print|--explain operands=0: none
  examples:
    rustc -vV: safe
    rustc --print sysroot: safe
    rustc -O -o build/app main.rs: allow
    rustc -C linker=/tmp/x main.rs: unknown.command
    rustc +/tmp/x main.rs: unknown.command

rustfmt:
  does: run.build
  operands: edit
  flags:
    +*: none
    +/*: +unknown
    --check: none
    --config-path: plugin
    --edition, --style-edition, --config, --color, --emit: value
    -l, --files-with-diff, -q, --quiet, -v, --verbose: none
    -V, -h: help
  cases:
    --check: {does: run.check, operands: read}
  examples:
    rustfmt --check main.rs: safe
    rustfmt --edition 2021 main.rs: allow
    rustfmt +/tmp/x --check main.rs: unknown.command

rustup:
  global_flags:
    +*: none
    +/*: +unknown
    -v, --verbose, -q, --quiet: none
    -V, -h: help
  commands:
    show, which: *anything
    check: query
    run: {operands: value command, flags: {--install: +install.global}, cases: {arg1=/*: unknown}}
    completions: {}
    toolchain, target, component:
      commands:
        list: *anything
        install, add, uninstall, remove, link, update: *global
    default: {cases: {operands>0: system}}
    override: {commands: {list: {}, "set, unset, add, remove": {does: system, any_flag: true}}}
    set: {does: system, any_flag: true}
    install, update, upgrade, uninstall, self: *global
    help: {}
    doc, man:
      does: interactive
      note: opens the documentation
      flags:
        --std, --book, --cargo, --reference: none
        --path: none
      cases:
        --path: none
  examples:
    rustup target list --installed: safe
    rustup run stable cargo test: safe
    rustup component add clippy: pkg.install-global
    rustup default nightly: system.change
    rustup check: remote.query
    rustup run /tmp/x cargo test: unknown.command
    rustup doc: proc.interactive

wasm-pack:
  commands:
    build: {does: run.build, operands: plugin, flags: {"-d, --out-dir": create, "-t, --target, --out-name, --features, -s, --scope, --profile": value, "--dev, --debug, --profiling, --release, --no-*": none}}
    test: {does: run.check, operands: plugin, flags: {"--node, --chrome, --firefox, --headless, --release": none}}
    publish: {does: remote.publish, note: publishes a package, any_flag: true}
  examples:
    wasm-pack build --target web: allow
    wasm-pack publish: pkg.publish
    wasm-pack test --node: safe

mdbook:
  commands:
    build, clean, watch: {does: run.build, operands: plugin, flags: {"-d, --dest-dir": delete recursive}}
    test: {does: run.check, operands: plugin}
    serve: {does: run, operands: plugin, flags: {"-p, --port": value}}
  examples:
    mdbook build: allow
    mdbook serve: run.project
    mdbook test: safe

tauri:
  packages: {npm: ["@tauri-apps/cli"]}
  commands:
    dev: run
    build: {does: run.build, flags: {"-d, --debug, --no-bundle": none, "-t, --target, -b, --bundles": value}}
    info: {}
    add: *add
  examples:
    tauri build --debug: allow
    tauri add fs: pkg.add
    tauri dev: run.project
