# Python, the modules that it runs with -m, and its package managers.

.anything: &anything {any_flag: true}

.pip-query: &pip-query
  any_flag: true
  flags: &pip-indexes
    -i, --index-url, --extra-index-url, --index, --default-index: url
    -f, --find-links: value +unknown

.query: &query {does: query, any_flag: true}
.add: &add {does: install, any_flag: true}
.global: &global {does: install.global, any_flag: true}
.setting: &setting {does: system, any_flag: true}
.publish: &publish {does: remote.publish, any_flag: true}

python:
  aliases: [python3, python2, pypy, pypy3, py]
  operands: file:python arg...
  stdin: code:python
  flags:
    -c: code:python stop
    -m: command
    -W, -X, --check-hash-based-pycs: value
    -b, -B, -d, -E, -I, -O, -P, -q, -s, -S, -u, -v: none
    -i: +interactive
    -V, -VV, -h: help
  cases:
    -c: {operands: arg}
    arg1=setup.py|*/setup.py arg=upload|register: {does: remote.publish, note: publishes a package}
    arg1=setup.py|*/setup.py arg=install|develop: {does: install, traits: needs-venv}
  examples:
    python3 -V: safe
    python3 -c 'import json, sys; print(json.load(sys.stdin))': safe
    python3 -c 'import os; print(os.environ)': secret.show
    python3 -c 'import shutil; shutil.rmtree("notes")': fs.lose-work
    python3 -u scripts/report.py: allow
    python3 -m pytest -q: safe
    python3 setup.py sdist upload: pkg.publish
    python -i: proc.interactive
    source .venv/bin/activate && python setup.py install: pkg.add

ipython:
  same_flags: [bpython, ptpython, pdb, ipdb]
  packages: {pypi: [ipython, bpython, ptpython]}
  does: interactive
  any_flag: true
  examples:
    ipython: proc.interactive

json.tool:
  operands: read write
  flags:
    --indent: value
    --sort-keys, --no-ensure-ascii, --json-lines, --tab, --no-indent, --compact: none
  examples:
    python3 -m json.tool package.json: safe
    python3 -m json.tool package.json ~/.bashrc: startup.write

# It serves the directory that it runs in. Taking the port for a path checks that this is the project's.
http.server:
  does: run
  operands: plugin
  default: "."
  traits: serves
  flags:
    -d, --directory: plugin
    -b, --bind: listen
    -p, --protocol: value
  examples:
    python3 -m http.server 8000 -b 127.0.0.1: allow
    python3 -m http.server 8000: secret.serve
    cd ~ && python3 -m http.server: ask
    python3 -m http.server -d ~/.ssh: ask

venv:
  same_flags: [virtualenv]
  packages: {pypi: [virtualenv]}
  operands: create
  flags:
    --clear: none
    --prompt: value
    -p, --python: value
    --system-site-packages, --symlinks, --copies, --upgrade, --upgrade-deps, --without-pip, -q, --quiet: none
  cases:
    --clear: {operands: delete, traits: recursive}
  examples:
    python3 -m venv .venv: allow
    python3 -m venv --clear notes: fs.lose-work

unittest:
  does: run.check
  operands: plugin
  flags:
    -s, --start-directory, -t, --top-level-directory: plugin
    -k, -p, --pattern, --durations: value
    -v, --verbose, -q, --quiet, -f, --failfast, -b, --buffer, -c, --catch, --locals: none
  examples:
    python3 -m unittest discover -s tests -v: safe

doctest:
  does: run.check
  operands: plugin
  flags: {"-v, --verbose, -f, --fail-fast": none, "-o, --option": value}
  examples:
    python3 -m doctest README.md: safe

py_compile:
  same_flags: [compileall, tabnanny]
  does: run.check
  operands: read
  flags: {"-q, -f, -l, --quiet": none, "-j, --workers, -x, -r, -o, --invalidation-mode": value}
  examples:
    python3 -m py_compile src/app.py: safe

cProfile:
  operands: file:python arg...
  flags: {"-o, --outfile": write, "-s, --sort": value, -m: command}
  examples:
    python3 -m cProfile -s cumtime scripts/report.py: allow

timeit:
  operands: code:python
  flags: {"-s, --setup": code:python, "-n, --number, -r, --repeat, -u, --unit": value}
  examples:
    python3 -m timeit 'sum(range(9))': safe

sysconfig:
  same_flags: [site, platform]
  operands: none
  flags: {"--user-site, --user-base": none}
  examples:
    python3 -m site --user-site: safe

ensurepip:
  does: install.declared
  traits: needs-venv
  flags: {"-U, --upgrade, --default-pip": none, --user: +install.global}
  examples:
    python3 -m ensurepip: pkg.install-global
    python -m ensurepip: pkg.install-global
    source .venv/bin/activate && python -m ensurepip: pkg.install-declared

.pip-sources: &pip-sources
  -r, --requirement, --requirements: manifest
  -c, --constraint, --constraints: manifest
  -e, --editable: package
  -i, --index-url, --extra-index-url, -f, --find-links, --index, --default-index, --trusted-host: value +install
  --python-version, --platform, --python-platform, --implementation, --abi, --only-binary, --no-binary, --extra, --group: value
  --upgrade-strategy, --progress-bar, --root-user-action, --resolution, --prerelease, --exclude-newer, --link-mode: value
  --no-deps, --pre, --no-index, --prefer-binary, --require-hashes, --no-build-isolation, --use-pep517, --all-extras: none
  --compile, --no-compile, --compile-bytecode, --no-warn-script-location, --no-warn-conflicts, --strict: none
  --no-clean, --only-deps, --no-build, --no-sources, --no-editable, --refresh: none
  --index-strategy, --torch-backend, --reinstall-package, --refresh-package, --uploaded-prior-to: value

.pip-install: &pip-install
  does: install.declared
  operands: package
  traits: needs-venv
  manifests: [pyproject.toml, setup.py, setup.cfg]
  flags: &pip-install-flags
    - *pip-sources
    - --dry-run: none
      -U, --upgrade: +install
      -P, --upgrade-package: value +install
      -t, --target, --prefix, --root: create
      --report: write
      --user, --system: +install.global
      --break-system-packages, --force-reinstall, -I, --ignore-installed, --ignore-requires-python: +install.forced
      --reinstall: none
  cases: &pip-dry-run
    --dry-run: {does: query, operands: value, traits: none}

pip:
  aliases: [pip3, pip2]
  packages: {pypi: [pip]}
  style: gnu
  global_flags:
    --log: append
    --cache-dir: create
    --python, --proxy: value +unknown
    --timeout, --retries, --use-feature, --use-deprecated, --exists-action: value
    -q, --quiet, -v, --verbose, --isolated, --require-virtualenv, --no-input, --no-cache-dir, --no-color, --disable-pip-version-check: none
    -V, -h: help
    --cert, --client-cert: load
    --no-python-version-warning: none
  commands:
    install: *pip-install
    uninstall:
      does: install
      traits: needs-venv
      flags: {"-y, --yes": none, "-r, --requirement": load, --break-system-packages: +install.forced}
    download, wheel:
      does: run.build
      operands: package
      flags: [*pip-sources, {"-d, --dest, -w, --wheel-dir": create}]
    list: {any_flag: true, flags: [*pip-indexes, {"-o, --outdated, -u, --uptodate": +query}]}
    # The file's lines are printed among the packages.
    freeze: {any_flag: true, flags: {"-r, --requirement": read}}
    show, check, inspect, debug, hash, help: *anything
    index, search: {<<: *pip-query, does: query}
    lock: {does: run.build, operands: package, flags: [*pip-sources, {"-o, --output": write}]}
    cache:
      commands:
        dir, info, list: *anything
        purge, remove: run.build
    config:
      commands:
        list, get, debug: *anything
        set, unset: *setting
        edit: {does: interactive, any_flag: true}
  examples:
    pip show requests: safe
    pip install requests: ask
    pip install --user requests: pkg.install-global
    pip install --break-system-packages requests: pkg.force-install
    pip install --dry-run requests: allow
    .venv/bin/pip install -r requirements.txt: allow
    pip config set global.timeout 9: system.change
    pip --python /tmp/python list: unknown.command
    pip cache purge: run.build
    pip config edit: proc.interactive
    source .venv/bin/activate && pip uninstall requests: pkg.add
    pip freeze -r .env: secret.show
    pip list --outdated --index-url https://packages.example.com: net.unlisted-host
    pip index versions requests -i https://packages.example.com: net.unlisted-host

pip-compile:
  does: run.build
  operands: load
  flags: &pip-compile-flags
    -o, --output-file: write
    -U, --upgrade: +install
    -P, --upgrade-package: value +install
    --extra, --python-version, --python-platform, -c, --constraint, --constraints, --group, --resolver, --resolution, --annotation-style: value
    --no-emit-package, --no-binary, --only-binary, --exclude-newer, --format: value
    --generate-hashes, --all-extras, --strip-extras, --universal, --no-*, -q, --quiet, -v, --verbose, --dry-run, --allow-unsafe: none
  examples:
    pip-compile -o requirements.txt requirements.in: allow
    pip-compile --upgrade: pkg.add

pip-sync:
  does: install.declared
  operands: manifest
  traits: needs-venv
  manifests: [requirements.txt]
  examples:
    pip-sync requirements.txt: pkg.install-global
    source .venv/bin/activate && pip-sync: pkg.install-declared

pipdeptree:
  packages: {pypi: [pipdeptree]}
  flags: {"-p, --packages, -e, --exclude, -d, --depth, -w, --warn": value, "-r, --reverse, -j, --json, --json-tree, -f, --freeze, -l, --local-only, -a, --all, --mermaid": none, --python: value +unknown, "-u, --user-only, --license, --summary": none}
  examples:
    pipdeptree -r -p requests: safe
    pipdeptree --python /tmp/python: unknown.command

pip-audit:
  aliases: [pip_audit]
  packages: {pypi: [pip-audit]}
  does: query
  flags: {"-r, --requirement": manifest, "-o, --output": write, --fix: +install, "-f, --format, --ignore-vuln, --progress-spinner, --timeout": value, "-S, --strict, --skip-editable, --no-deps, --disable-pip, --desc, -l, --local": none, "--locked, -d, --dry-run, -v, --verbose, --require-hashes": none, "-s, --vulnerability-service": value}
  examples:
    pip-audit: allow
    pip-audit --fix: pkg.add

.uv-project: &uv-project
  --extra, --no-extra, --group, --no-group, --only-group, --package, --no-install-package, --reinstall-package, --refresh-package: value
  --python-platform, --resolution, --prerelease, --exclude-newer, --link-mode, --index-strategy, --fork-strategy, --no-build-isolation-package: value
  --upgrade-group: value +install
  --exclude-newer-package, --no-sources-package, --no-build-package, --no-binary-package, --no-editable-package: value
  -U, --upgrade: +install
  -P, --upgrade-package, --index, --default-index, -i, --index-url, --extra-index-url, -f, --find-links: value +install
  --all-extras, --all-groups, --all-packages, --dev, --no-dev, --only-dev, --no-default-groups, --no-editable, --exact, --inexact: none
  --locked, --frozen, --no-sync, --active, --isolated, --no-project, --no-sources, --no-build, --no-build-isolation, --refresh: none
  --no-install-project, --no-install-workspace, --no-install-local, --no-index, --no-binary, --reinstall, --compile-bytecode: none

.uv-tool: &uv-tool
  --from, -w, --with, --with-requirements, --index, --default-index, -i, --index-url, --extra-index-url: value +run.downloaded
  --env-file: load
  --isolated, --refresh: none

.uv-global: &uv-global
  --directory: dir
  --project, --config-file: plugin
  --cache-dir: create
  -p, --python: value
  --color: value
  -q, --quiet, -v, --verbose, -n, --no-cache, --offline, --no-progress, --no-config, --native-tls, --system-certs, --preview: none
  --managed-python, --no-managed-python, --no-python-downloads: none
  -V, -h: help

uv:
  packages: {pypi: [uv]}
  global_flags: *uv-global
  commands:
    run:
      traits: in-venv
      operands: command
      flags:
        - *uv-project
        - -m, --module: command
          -s, --script: none
          -w, --with: value +run.downloaded
          --with-editable: package
          --with-requirements: manifest
          --env-file: load
          --no-env-file: none
      cases:
        arg1=http://*|https://*: {does: run.downloaded, operands: value arg...}
        --script: {operands: file:python arg...}
    sync, lock:
      does: install.declared
      operands: none
      manifests: [pyproject.toml]
      flags: [*uv-project, {"--check, --dry-run": none, --check-exists: none, --output-format: value}]
      cases: {--check: query}
    add, remove: *add
    audit: {does: query, operands: none, flags: [*uv-project, {"--output-format, --ignore, --ignore-until-fixed": value}]}
    check: {does: run.check, operands: none, flags: *uv-project}
    workspace: {commands: {"list, dir, metadata": {flags: {--paths: none, --package: value}}}}
    tree: {flags: [*uv-project, {"-d, --depth, --prune": value, "--invert, --no-dedupe, --universal, --show-sizes": none, --outdated: +query}]}
    export: {flags: [*uv-project, {"-o, --output-file": write, "--format, --prune, --no-emit-package": value, "--no-emit-local, --no-hashes, --no-header, --no-annotate, --no-emit-project, --no-emit-workspace": none}]}
    version:
      flags:
        --bump: value +run.build
        "--short, --dry-run, --frozen": none
        --output-format: value
        --package: value
      cases: {operands>0: run.build}
    init:
      does: run.build
      operands: create
      flags:
        "--name, --description, --author-from, --build-backend, --vcs": value
        "--app, --lib, --package, --bare, --no-*": none
        --library, --application, --script: none
    # It replaces a folder only if that is a virtual environment, unless told to clear it.
    venv:
      does: run.build
      operands: create
      flags: {"-c, --clear": none, "--seed, --allow-existing, --system-site-packages, --no-project, --relocatable": none, --prompt: value}
      cases: {--clear: {operands: delete, traits: recursive}}
    build: {does: run.build, operands: plugin, flags: {"-o, --out-dir": create, --package: value, "--sdist, --wheel, --all-packages, --no-sources, --no-build-logs, --force-pep517": none}}
    format: {does: run.build, operands: none, flags: {"--check, --diff": none}, cases: {--check: run.check}}
    publish: {does: remote.publish, note: publishes a package, any_flag: true, cases: {--dry-run: query}}
    pip:
      commands:
        # Without --system it refuses to install outside a virtual environment.
        install:
          does: install.declared
          operands: package
          manifests: [pyproject.toml]
          flags: *pip-install-flags
          cases: [*pip-dry-run, &system-python {"--python=/usr/*|/opt/*|/bin/*|/Library/*": install.global}]
        sync: {does: install.declared, operands: manifest, flags: *pip-install-flags, cases: *system-python}
        uninstall: {does: install, any_flag: true, cases: {--system: install.global}}
        compile: {does: run.build, operands: load, flags: *pip-compile-flags}
        list, tree: *pip-query
        show, freeze, check: *anything
    tool:
      commands:
        run: {operands: tool, ecosystem: pypi, traits: fetches, flags: *uv-tool}
        list, dir: *anything
        install, upgrade, uninstall: *global
        update-shell: system.startup
    python:
      commands:
        list, find, dir: {any_flag: true, flags: {--python-downloads-json-url: url}}
        update-shell: system.startup
        pin: {does: run.build, flags: {--global: +system}}
        install, upgrade, uninstall: *global
    cache:
      commands:
        dir, size: {flags: {"-H, --human": none}}
        clean, prune: {does: run.build, flags: {--ci: none}}
    auth:
      commands:
        token: {output: secret, any_flag: true}
        login, logout: {<<: *setting, note: changes the stored login}
    self:
      commands:
        version: *anything
        update: *global
    help:
      flags:
        --no-pager: none
  examples:
    uv pip sync --python /usr/bin/python3 requirements.txt: pkg.install-global
    uv run https://example.com/x.py: exec.downloaded
    uv run pytest -q: safe
    uv run --frozen python scripts/report.py: allow
    uv run scripts/report.py: allow
    uv run rm -rf ~/Documents: fs.delete-outside
    uv run --with rich python -V: exec.downloaded
    uv sync --frozen: allow
    uv lock --upgrade: pkg.add
    uv add rich: pkg.add
    uv pip install -r requirements.txt: allow
    uv pip install --system rich: pkg.install-global
    uv tool install ruff: pkg.install-global
    uv publish: pkg.publish
    uv tree --outdated: remote.query
    uv python pin --global 3.12: system.change
    uv build: run.build
    uv pip install --break-system-packages requests: pkg.force-install
    uv tool update-shell: startup.write
    uv pip list --outdated --index-url https://packages.example.com: net.unlisted-host
    uv python update-shell: startup.write
    uv check: safe
    uv pip list --outdated -f https://packages.example.com: unknown.command

uvx:
  operands: tool
  ecosystem: pypi
  traits: fetches
  flags: [*uv-global, *uv-tool]
  examples:
    uvx ruff check: safe
    uvx head README.md: exec.downloaded
    uvx eslint .: exec.downloaded
    uvx left-pad: exec.downloaded
    uvx some-package: exec.downloaded
    uvx --from other ruff: exec.downloaded

pipx:
  packages: {pypi: [pipx]}
  commands:
    run:
      operands: tool
      ecosystem: pypi
      traits: fetches
      flags: {--spec: value +run.downloaded, "--no-cache, -q, --quiet": none, --python: value}
    list, environment: *anything
    install, install-all, inject, uninject, upgrade, upgrade-all, uninstall, uninstall-all, reinstall, reinstall-all, runpip, pin, unpin, upgrade-shared, expose, unexpose, reset, repair:
      does: install.global
      any_flag: true
      cases: {-f|--force: install.forced}
    ensurepath: {does: system.startup, any_flag: true}
  examples:
    pipx list: safe
    pipx run some-package: exec.downloaded
    pipx install ruff: pkg.install-global
    pipx ensurepath: startup.write
    pipx install --force ruff: pkg.force-install

poetry:
  packages: {pypi: [poetry]}
  global_flags:
    -C, --directory: dir
    -P, --project: plugin
    -q, --quiet, -v, -vv, -vvv, --verbose, -n, --no-interaction, --ansi, --no-ansi, --no-cache, --no-plugins: none
    -V, -h: help
  commands:
    run: {traits: in-venv, operands: command}
    install, sync, lock:
      does: install.declared
      manifests: [pyproject.toml]
      flags:
        --regenerate: +install
        --with, --without, --only, -E, --extras: value
        --no-root, --no-directory, --no-dev, --only-root, --all-extras, --all-groups, --sync, --compile, --dry-run, --no-update, --check: none
    add, remove, update: *add
    show, about, list, help: *anything
    check: {does: run.check, any_flag: true}
    search: *query
    build: {does: run.build, flags: {"-f, --format": value, "-o, --output": create, "-l, --local-version": value}}
    export: {flags: {"-o, --output": write, "-f, --format, --with, --only": value, --without-hashes: none}}
    version:
      flags:
        "-s, --short, --dry-run": none
        --next-phase: none
      cases: {operands>0: run.build}
    env:
      commands:
        info, list: *anything
        activate: {output: setup}
        use, remove: {does: install, any_flag: true}
    config: {any_flag: true, cases: {operands>1: system, --unset: system, "arg=*token*|http-basic*": {output: secret}}}
    self: {does: install.global, any_flag: true, cases: {arg1=show: none}}
    publish: {<<: *publish, note: publishes a package}
    shell, init: {does: interactive, any_flag: true}
    new:
      does: run.build
      operands: create
      flags:
        --name, --readme, --author, --python: value
        --src, --flat: none
    debug:
      commands:
        info, tags: {}
        resolve: query
    cache:
      commands:
        list: {}
        clear:
          does: run.build
          flags:
            --all: none
    source:
      commands:
        show: {}
        add, remove: {does: install, note: changes where the project's packages come from, any_flag: true}
    python:
      commands:
        list:
          does: query
          flags:
            -a, --all, -m, --managed: none
        install, remove: {does: install.global, note: changes the installed versions of Python, any_flag: true}
  examples:
    poetry run pytest: safe
    poetry install --with dev: allow
    poetry add rich: pkg.add
    poetry publish --build: pkg.publish
    poetry build: run.build
    poetry config virtualenvs.in-project true: system.change
    poetry search requests: remote.query
    poetry self update: pkg.install-global
    poetry shell: proc.interactive

pdm:
  same_flags: [rye, pipenv]
  packages: {pypi: [pdm, pipenv]}
  global_flags:
    -v, --verbose, -q, --quiet, -n, --non-interactive, --no-cache: none
    -g, --global: +install.global
    --system: +install.global
  commands:
    # The project's scripts come before programs.
    run: {traits: in-venv, operands: command, commands: &script-names {"test, tests, lint, typecheck, check": run.check, "fmt, format": run.build}}
    install, sync, lock:
      does: install.declared
      operands: package
      manifests: [pyproject.toml, Pipfile]
      flags: {"-G, --group, --with, --without": value, "-d, --dev, --prod, --production, --dry-run, --check, --deploy, --frozen-lockfile, --no-*": none}
    add, remove, uninstall, update, upgrade: *add
    list, info, show, graph, requirements, verify: {flags: {"--json, --tree, --graph, --reverse, --dev, --freeze, --csv, --markdown, --where, --packages": none}}
    outdated, search, check: *query
    build: {does: run.build, flags: {"--no-sdist, --no-wheel": none}}
    publish: {<<: *publish, note: publishes a package}
    self: *global
    python, venv, use: {does: install.global, any_flag: true, cases: {arg1=list|find: none}}
    export: {flags: {"-o, --output": write, "-f, --format, -G, --group": value, "--without-hashes, --no-hashes, --prod, -d, --dev": none}}
    config: {does: system, any_flag: true, cases: {operands<2 !-d|--delete|-e|--edit: {does: none, output: secret}}}
    shell: interactive
  examples:
    pdm run lint: safe
    pdm run pytest: safe
    pipenv install: allow
    pipenv run pip install -r requirements.txt: allow
    pipenv install rich: pkg.add
    pdm publish: pkg.publish
    pdm self update: pkg.install-global
    pdm build: run.build
    pdm outdated: remote.query
    pdm shell: proc.interactive
    pdm config pypi.password: secret.show
    pdm config pypi.url https://packages.example.com: system.change
    pdm python install 3.13: pkg.install-global

hatch:
  packages: {pypi: [hatch]}
  global_flags: {"-e, --env": value, "-v, --verbose, -q, --quiet": none}
  commands:
    run: {traits: in-venv, operands: command, commands: *script-names}
    test: {does: run.check, operands: plugin, flags: {"-a, --all, -c, --cover, -p, --parallel, -r, --randomize, --cover-quiet": none, "-py, --python, -k, --retries": value}}
    fmt: {does: run.build, operands: edit, flags: {--check: none, "-l, --linter, -f, --formatter": none}, cases: {--check: {does: run.check, operands: read}}}
    build: {does: run.build, operands: create, flags: {"-t, --target": value, "-c, --clean": none}}
    version: {cases: {operands>0: run.build}}
    status: {}
    dep: {commands: {"hash, show": *anything, sync: install.declared}}
    config: {commands: {find: {}, show: {flags: {"-a, --all": +reveal}}, "set, restore, update": *setting}}
    env: {commands: {"show, find": *anything, "create, prune, remove": run.build}}
    clean: run.build
    self, python: {does: install.global, any_flag: true, cases: {arg1=show|find: none}}
    publish: {<<: *publish, note: publishes a package}
    shell: interactive
  examples:
    hatch test: safe
    hatch publish: pkg.publish
    hatch build: run.build
    hatch self update: pkg.install-global
    hatch shell: proc.interactive
    hatch dep sync: pkg.install-declared
    hatch config show --all: secret.show
    hatch config set mode local: system.change

conda:
  aliases: [mamba, micromamba]
  commands:
    run: {traits: in-venv, operands: command, flags: {"-n, --name, -p, --prefix": value, --cwd: dir, "--no-capture-output, --live-stream": none}}
    activate, deactivate, list, compare: *anything
    info:
      flags:
        "-e, --envs, --base, --json": none
        -a, --all, -s, --system: +reveal
        --unsafe-channels: +reveal
    search, repoquery: *query
    self-update: *global
    auth: *setting
    shell: {commands: {hook: {output: setup, any_flag: true}, "init, deinit, reinit": {does: system.startup, any_flag: true}}}
    install, create, update, upgrade, remove, uninstall, rename:
      does: install.global
      any_flag: true
      cases: {--dry-run: query, --force-reinstall|--force-remove|--force|--clobber: install.forced}
    env:
      commands:
        list: *anything
        export: {flags: {"-n, --name": value, "-f, --file": write, "--from-history, --no-builds, --explicit, --json": none}}
        create, update, remove: *global
    clean: *setting
    init: {does: system.startup, any_flag: true}
    shell.bash, shell.zsh: {commands: {hook: {output: setup}}}
    doctor, notices:
      does: query
      flags:
        -n, --name, -p, --prefix, -c, --channel: value
        -v, --verbose, --override-channels: none
    export:
      flags:
        -n, --name, -p, --prefix, --format, -c, --channel: value
        -f, --file: write
        --from-history, --no-builds, --json: none
    package:
      does: unknown
      flags:
        -n, --name, -p, --prefix: value
        -r, --reset: none
        -w, --which: none
        -u, --untracked: none
      cases:
        -r|--reset: {does: destroy, note: deletes every file in the environment that no package owns}
        -w|--which|-u|--untracked: none
    config:
      does: system
      note: changes conda's settings
      flags:
        --add, --append, --prepend, --set, --remove: value pair +system
        --remove-key: value +system
        --json, --env, --system: none
        --show: none
        --describe: none
      cases:
        --show operands>0 !arg=*token*|*channel*|*proxy*|*custom*: none
        --describe: none
  examples:
    conda env list: safe
    conda run -n dev pytest: safe
    conda install numpy: pkg.install-global
    conda init bash: startup.write
    conda clean --all: system.change
    conda search numpy: remote.query
    conda install --force-reinstall numpy: pkg.force-install
    micromamba shell init -s bash: startup.write
    conda info -a: secret.show
    conda package: unknown.command
    conda package -r: remote.destroy

pixi:
  global_flags: {"-m, --manifest-path": plugin, --color: value, "-v, --verbose, -q, --quiet, --no-progress": none}
  commands:
    run, r: {traits: in-venv, operands: command, commands: *script-names, flags: {"-e, --environment": value, "--frozen, --locked, --as-is, --no-install": none}}
    install, i, lock: {does: install.declared, manifests: [pixi.toml, pyproject.toml], flags: {"-e, --environment": value, "-a, --all, --frozen, --locked": none}}
    add, remove, update, upgrade: *add
    list, ls, tree, info: *anything
    search: *query
    self-update: *global
    upload, publish: {<<: *publish, note: publishes a package}
    shell: {does: interactive, any_flag: true}
    shell-hook: {output: setup, any_flag: true}
    task:
      commands:
        "list, ls": *anything
        remove, rm: run.build
    clean, reinstall: run.build
    init: {does: run.build, operands: create}
    exec: {operands: tool, ecosystem: conda, traits: fetches}
    config:
      commands:
        list, ls:
          flags:
            --json, -l, --local, -g, --global, -s, --system: none
        set, unset, append, prepend: {does: system, note: changes pixi's settings, any_flag: true}
    project, workspace:
      groups: [channel, platform, environment, description, version, name]
      commands:
        list, ls, get: {}
    auth:
      does: system
      note: changes the stored login
      any_flag: true
      cases:
        arg1=token: {output: secret}
    global:
      does: install.global
      note: changes the globally installed tools
      commands:
        list, ls:
          flags:
            --json: none
  examples:
    pixi run pip install -r requirements.txt: allow
    pixi publish: pkg.publish
    pixi run pytest: safe
    pixi add numpy: pkg.add
    pixi auth logout example.com: system.change
    pixi global install ripgrep: pkg.install-global
    pixi install: pkg.install-declared
    pixi run fmt: run.build
    pixi search numpy: remote.query
    pixi shell: proc.interactive
    pixi auth token: secret.show

pyenv:
  same_flags: [nodenv, goenv]
  commands:
    version, versions, version-name, which, whence, prefix, root, shims, commands, rehash, shell, activate, deactivate, latest, help, virtualenvs: *anything
    init, virtualenv-init: {output: setup, any_flag: true}
    exec: {operands: command}
    local: {cases: {operands>0: run.build}}
    global: {cases: {operands>0: system}}
    install, uninstall, virtualenv, virtualenv-delete, update: {does: install.global, any_flag: true, cases: {-l|--list operands=0: none}}
  examples:
    pyenv versions: safe
    pyenv install 3.13: pkg.install-global
    pyenv global 3.13: system.change
    pyenv local 3.12: run.build

twine:
  packages: {pypi: [twine]}
  commands:
    check: {does: run.check, operands: load, flags: {--strict: none}}
    upload, register: {<<: *publish, note: publishes a package}
  examples:
    twine check dist/app.whl: safe
    twine upload dist/app.whl: pkg.publish

pyproject-build:
  same_flags: [build]
  packages: {pypi: [build]}
  does: run.build
  operands: plugin
  flags: {"-o, --outdir": create, "-s, --sdist, -w, --wheel, -n, --no-isolation, -x, --skip-dependency-check, -q, --quiet, -v, --verbose": none, --installer: value}
  examples:
    python3 -m build --wheel: allow

maturin:
  same_flags: [flit]
  packages: {pypi: [maturin, flit]}
  commands:
    build, develop, sdist:
      does: run.build
      flags: {"-o, --out": create, "-m, --manifest-path": plugin, "-F, --features, --target, --profile, -b, --bindings, -j, --jobs": value, "-r, --release, -q, --quiet, -v, --verbose, --all-features, --offline, --sdist, --strip, --uv, --locked, --frozen, --no-default-features, --skip-install, --zig": none}
    publish, upload: {<<: *publish, note: publishes a package}
  examples:
    maturin develop --release: allow
    maturin publish: pkg.publish
