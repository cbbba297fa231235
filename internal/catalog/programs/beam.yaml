# Elixir, Erlang and Gleam.

mix:
  operands: task:name
  commands:
    test:
      does: run.check
      operands: plugin
      flags:
        --only, --exclude, --include, --seed, --max-failures, --max-cases, --timeout, --slowest, --partitions: value
        --failed, --stale, --trace, --cover, --color, --warnings-as-errors, --force, --no-*: none
    credo, dialyzer, sobelow, xref, coveralls, deps.audit:
      does: run.check
      flags:
        --format, --only, --label: value
        --strict, --all, -a, --config, --exit, --quiet, --plt: none
    format:
      does: run.build
      operands: edit
      flags:
        --check-formatted, --dry-run: none
      cases:
        --check-formatted: {does: run.check, operands: load}
    compile, clean, docs, release, deps.compile, deps.clean, escript.build, hex.build, assets.*, phx.digest, phx.gen.*, ecto.gen.*, gettext.*:
      does: run.build
      flags:
        --force, --warnings-as-errors, --all-warnings, --overwrite, --all, --unused, --deps, --merge, --no-*: none
    phx.server: run
    run:
      does: run
      operands: file:other arg...
      flags: {"-e, --eval": code:other, --no-*: none}
      cases: &elixir-code
        -e=*delete_all*|*TRUNCATE*|*DROP?TABLE*: {does: destroy.data, note: may delete data from the database, operands: arg}
        -e=*System.cmd*|*System.shell*|*File.rm*|*os.cmd*: {does: obscured, note: may run commands or delete files from Elixir code, operands: arg}
    help, deps, deps.tree, phx.routes: {}
    deps.get: {does: install.declared, manifests: [mix.exs], flags: {--only: value, --check-locked: none}}
    deps.update, deps.unlock, igniter.install: {does: install, any_flag: true}
    local.hex, local.rebar, archive.install, escript.install: {does: install.global, any_flag: true}
    hex.info, hex.outdated, hex.search, hex.audit, ecto.migrations: {does: query, any_flag: true}
    hex.publish: {does: remote.publish, note: publishes a release, any_flag: true, cases: {--dry-run: run.build}}
    hex.retire, hex.owner: {does: remote, note: changes a published package, any_flag: true}
    ecto.create, ecto.migrate, ecto.setup, ecto.load, ash.migrate, ash.setup:
      does: data
      note: changes the database's schema or rows
      any_flag: true
    ecto.drop, ecto.reset, ecto.rollback, ash.reset, ash.tear_down:
      does: destroy.data
      note: deletes data from the database
      any_flag: true
    do, cmd, eval: {does: obscured, note: runs further commands that are not read, any_flag: true}
  examples:
    mix test test/cart_test.exs:12 --trace: safe
    mix compile --warnings-as-errors: run.build
    mix deps.get: pkg.install-declared
    mix deps.update --all: pkg.add
    mix ecto.migrate: db.change
    mix ecto.reset: db.destroy
    mix hex.publish: pkg.publish
    mix do compile + test: obscured.command
    mix hex.info: remote.query
    mix hex.retire shop 1.0.0 invalid: remote.write
    mix local.hex: pkg.install-global
    mix phx.server: run.project

elixir:
  same_flags: [escript]
  traits: stop
  operands: file:other arg...
  flags:
    -e, --eval: code:other
    -r: plugin
    -S: command
    -v: help
  cases: *elixir-code
  examples:
    elixir --version: safe
    elixir -e 'File.rm_rf!("data")': obscured.command
    mix run -e 'Shop.Repo.delete_all(Shop.User)': db.destroy
    elixir -S mix ecto.drop: db.destroy
    elixir -e 'IO.puts(1)': ask

iex:
  same_flags: [erl]
  does: interactive
  flags:
    -S: command
    -eval: code:other
    -noshell: none
  examples:
    iex: proc.interactive

rebar3:
  commands:
    eunit, ct, dialyzer, xref, cover: run.check
    compile, clean, release, escriptize, fmt, edoc: run.build
    get-deps: {does: install.declared, manifests: [rebar.config]}
    upgrade, unlock: install
    tree, version, help: {}
    shell: interactive
    hex: {does: remote.publish, note: publishes a package, any_flag: true}
  examples:
    rebar3 eunit: safe
    rebar3 hex publish: pkg.publish
    rebar3 compile: run.build
    rebar3 get-deps: pkg.install-declared
    rebar3 shell: proc.interactive
    rebar3 upgrade: pkg.add

gleam:
  global_flags:
    -t, --target, -m, --module: value
  commands:
    test, check: run.check
    build, clean, fix: run.build
    format: {does: run.build, operands: edit, flags: {--check: none}, cases: {--check: {does: run.check, operands: load}}}
    run: run
    add, remove, update: {does: install, any_flag: true}
    publish: {does: remote.publish, note: publishes a package, any_flag: true}
  examples:
    gleam test: safe
    gleam add example_lib: pkg.add
    gleam publish: pkg.publish
    gleam build: run.build
    gleam run: run.project
