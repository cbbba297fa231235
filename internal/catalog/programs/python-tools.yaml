# Test runners, linters, formatters and servers for Python.

.fixes: &fixes {does: run.build, operands: edit}
.checks: &checks {does: run.check, operands: read}

pytest:
  aliases: [py.test]
  packages: {pypi: [pytest], conda: [pytest]}
  does: run.check
  operands: plugin
  flags:
    # It empties this folder before the run.
    --basetemp: delete recursive
    --junitxml, --junit-xml, --log-file, --html, --json-report-file, --report-log, --benchmark-json: write
    -c, --config-file, --rootdir, --confcutdir, --cov-config, -p: plugin
    -o, --override-ini: value
    --cov-report: value
    --pdb, --trace: +interactive
    --pastebin: value +remote
    --snapshot-update, --inline-snapshot, --force-regen: value optional +run.build
    -k, -m, -r, -W, --pythonwarnings, --maxfail, --tb, --capture, --show-capture, --durations, --durations-min, --color, --verbosity: value
    --ignore, --ignore-glob, --deselect, --import-mode, --assert, --doctest-glob, --lfnf, --max-warnings, --code-highlight: value
    --log-level, --log-format, --log-cli-level, --log-cli-format, --log-file-level, --log-disable: value
    --report-chars, --junit-prefix, --last-failed-no-failures, --log-date-format, --log-cli-date-format, --doctest-report: value
    --fixtures-per-test, --stepwise-skip, --keep-duplicates, --doctest-continue-on-failure, --trace-config: none
    -n, --numprocesses, --dist, --maxprocesses, --timeout, --timeout-method, --reruns, --reruns-delay, --count, --asyncio-mode: value
    --cov-fail-under, --cov-context, --ds, --hypothesis-seed, --hypothesis-profile, --randomly-seed, --browser, --splits, --group: value
    --cov, --cache-show: value optional
    -x, --exitfirst, -s, -v, --verbose, -q, --quiet, -l, --showlocals, --full-trace, --runxfail, --xfail-tb, --force-short-summary: none
    --lf, --last-failed, --ff, --failed-first, --nf, --new-first, --sw, --stepwise, --sw-skip, --cache-clear, --co, --collect-only: none
    --strict, --strict-markers, --strict-config, --disable-warnings, --disable-pytest-warnings, --disable-plugin-autoload, --no-*: none
    --markers, --fixtures, --setup-show, --setup-only, --setup-plan, --pyargs, --noconftest, --continue-on-collection-errors: none
    --doctest-modules, --cov-branch, --cov-append, --reuse-db, --create-db, --nomigrations, --forked, --headed, --json-report: none
    --benchmark-only, --benchmark-skip, --benchmark-disable, --self-contained-html, --runslow, --run-slow, --testmon: none
    -V, -h: help
    --sw-reset, --stepwise-reset, --funcargs, --collect-in-virtualenv, --doctest-ignore-import-errors: none
    --log-file-format, --log-file-date-format, --log-file-mode, --log-auto-indent: value
  cases:
    -o=addopts=?*|cache_dir=*|log_file=*|pythonpath=*: {does: unknown, note: overrides a setting that names files or flags}
    --cov-report=*:/*|*:~*|*:*..*: {does: unknown, note: writes a report outside the project}
  examples:
    pytest -x -q -k 'not slow' --tb=short: safe
    pytest --cov=src --cov-report=term-missing -n auto: safe
    pytest --basetemp ~/Documents: fs.delete-outside
    pytest --junitxml ~/.bashrc: startup.write
    pytest --pdb: proc.interactive
    pytest ~/other-project: ask
    pytest --pastebin=all: remote.write
    pytest --snapshot-update: run.build
    pytest -o cache_dir=/tmp/cache: unknown.command

coverage:
  packages: {pypi: [coverage]}
  global_flags:
    --rcfile: plugin
    --data-file: write
    --include, --omit, --source, --fail-under, --precision, --sort, --format, --concurrency, --context, --contexts: value
    -a, --append, --branch, -p, --parallel-mode, -i, --ignore-errors, --skip-covered, --no-skip-covered, --skip-empty, -q, --quiet: none
  commands:
    run: {operands: file:python arg..., flags: {"-m, --module": command, "-L, --pylib, --timid": none}}
    report: {does: run.check, operands: load, flags: {"-m, --show-missing": none}}
    html, annotate: {does: run.build, flags: {"-d, --directory": create, --title: value, --show-contexts: none}}
    xml, json, lcov: {does: run.build, flags: {-o: write, --pretty-print: none}}
    combine, erase: {does: run.build, operands: plugin, flags: {--keep: none}}
    debug, help: {}
  examples:
    coverage run -m pytest: safe
    coverage report -m: safe
    coverage xml -o ~/.bashrc: startup.write

tox:
  packages: {pypi: [tox]}
  does: run.check
  flags:
    - --listenvs, --listenvs-all: none
    - &tox-flags
      -e, -m, -f: value
      -c, --conf: plugin
      --colored: value
      --result-json: write
      --hashseed, --skip-env: value
      --fail-fast, --develop, --skip-env-install, --no-recreate-pkg, --no-recreate-provision, --parallel-live, --parallel-no-spinner, --no-desc: none
      -r, --recreate, -q, --quiet, -v, --verbose, -a, -l, -p, --parallel, --notest, --skip-missing-interpreters, --skip-pkg-install: none
  commands:
    run, r, run-parallel, p: {does: run.check, flags: *tox-flags, cases: &tox-release {"-e=*release*|*publish*|*deploy*|*upload*": unknown}}
    list, l: {flags: *tox-flags}
    config, c, depends, de: {flags: *tox-flags}
    exec, e: {operands: command, flags: *tox-flags}
    devenv, d: {does: run.build, operands: delete, traits: recursive, flags: *tox-flags}
    man: {does: system, any_flag: true}
  operands: plugin
  cases: *tox-release
  examples:
    tox exec -e py312 -- git push: git.push
    tox devenv notes: fs.lose-work
    tox -e py312: safe
    tox -e publish: unknown.command
    tox man: system.change
    tox -e py312 --fail-fast: safe

nox:
  packages: {pypi: [nox]}
  does: run.check
  operands: task:name
  flags:
    -s, -e, --session, --sessions: task:name
    -f, --noxfile: plugin
    -p, --python, -k, --keywords, -t, --tags, -db, --default-venv-backend, --reuse-venv: value
    -l, --list, -r, -R, --reuse-existing-virtualenvs, --no-*, -x, --stop-on-first-error, -v, --verbose, --list-sessions, --json: none
    --non-interactive, --error-on-external-run, --error-on-missing-interpreters, --install-only, -N: none
    --pythons, --force-python, -fb, --force-venv-backend: value
  examples:
    nox -s lint: allow
    nox -s release: ask

poe:
  same_flags: [invoke, inv]
  packages: {pypi: [poethepoet, invoke]}
  operands: task:name
  flags: {"-l, --list, -q, --quiet, -v, --verbose, --ansi, --no-ansi": none}
  examples:
    poe test: allow
    invoke deploy: ask

ruff:
  packages: {pypi: [ruff], conda: [ruff]}
  global_flags:
    --config: plugin
    --cache-dir: create
    --target-version, --line-length, --exclude, --extend-exclude, --stdin-filename, --output-format, --color: value
    -v, --verbose, -q, --quiet, -s, --silent, -n, --no-*, --isolated, --preview, --force-exclude, --respect-gitignore: none
    -V, -h: help
  commands:
    check:
      does: run.check
      operands: read
      default: "."
      flags:
        --fix, --fix-only: none
        --add-noqa, --add-ignore: value optional
        --extension, --extend-per-file-ignores: value
        -o, --output-file: write
        --select, --ignore, --extend-select, --extend-ignore, --fixable, --unfixable, --extend-fixable, --per-file-ignores: value
        --unsafe-fixes, --show-fixes, --diff, --statistics, --show-files, --show-settings, --ignore-noqa, -w, --watch: none
        -e, --exit-zero, --exit-non-zero-on-fix: none
      cases:
        --fix|--add-noqa: *fixes
    format:
      does: run.build
      operands: edit
      default: "."
      flags: {"--check, --diff": none, "--range, --extension": value, --exit-non-zero-on-format: none}
      cases: {--check: *checks}
    rule, linter, config, version, analyze: {any_flag: true}
    clean: run.build
  examples:
    ruff check .: safe
    ruff check --fix src: allow
    ruff format --check: safe
    ruff format ~/other-project/main.go: fs.overwrite-outside

black:
  same_flags: [isort, blue]
  packages: {pypi: [black, blue, isort], conda: [black]}
  does: run.build
  operands: edit
  flags:
    --check, --diff, --check-only: none
    --config, --settings-path: plugin
    -l, --line-length, -t, --target-version, --include, --exclude, --extend-exclude, --force-exclude, --profile, --skip, --skip-glob: value
    --line-ranges, --required-version, --stdin-filename, -W, --workers: value
    --pyi, --ipynb, --unstable, --no-color: none
    -q, --quiet, -v, --verbose, -S, --skip-string-normalization, -C, --skip-magic-trailing-comma, --no-cache, --preview, --fast, --safe, --color, --atomic: none
    -x, --skip-source-first-line: none
  cases:
    --check: *checks
  examples:
    black --check .: safe
    isort src: allow

autopep8:
  same_flags: [yapf, autoflake, docformatter]
  packages: {pypi: [autopep8, autoflake, docformatter, yapf]}
  does: run.check
  operands: read
  flags:
    -i, --in-place: none
    --max-line-length, --select, --ignore, --exclude, --style: value
    -r, --recursive, -d, --diff, -c, --check, -a, --aggressive, --remove-*, --ignore-init-module-imports, -q, --quiet, -v, --verbose, --exit-code: none
    -j, --jobs, -p, --pep8-passes: value
  cases:
    -i: *fixes
  examples:
    autopep8 --diff src/app.py: safe
    autoflake -i src/app.py: allow

pyupgrade:
  packages: {pypi: [pyupgrade]}
  does: run.build
  operands: edit
  flags: {"--py3*, --keep-*, --exit-zero-even-if-changed": none}
  examples:
    pyupgrade --py312-plus src/app.py: allow

mypy:
  packages: {pypi: [mypy], conda: [mypy]}
  does: run.check
  operands: read
  flags:
    --config-file: plugin
    --cache-dir, --html-report, --txt-report, --xml-report, --any-exprs-report, --cobertura-xml-report, --linecount-report, --lineprecision-report: create
    --junit-xml: write
    --install-types: +install
    -p, --package, -m, --module, --python-version, --platform, --exclude, --follow-imports, --enable-error-code, --disable-error-code: value
    -O, --output, --always-true, --always-false, --enable-incomplete-feature, -n, --num-workers: value
    --python-executable: plugin
    --tb, --cache-fine-grained, --skip-cache-mtime-checks, --local-partial-types: none
    --strict*, --no-*, --warn-*, --disallow-*, --allow-*, --show-*, --hide-*, --check-untyped-defs, --ignore-missing-imports: none
    --follow-untyped-imports, --implicit-optional, --implicit-reexport, --extra-checks, --scripts-are-modules, --sqlite-cache: none
    --pretty, --explicit-package-bases, --namespace-packages, --incremental, --non-interactive, --error-summary, -v, --verbose: none
    -V, -h: help
    -c, --command, --untyped-calls-exclude, --junit-format: value
    --exclude-gitignore, --skip-version-check, --raise-exceptions, --report-deprecated-as-note: none
  examples:
    mypy --strict src: safe
    mypy --install-types: pkg.add
    mypy --exclude-gitignore src: safe

pyright:
  aliases: [basedpyright]
  packages: {npm: [pyright, basedpyright], pypi: [pyright, basedpyright]}
  does: run.check
  operands: read
  flags:
    -p, --project, --pythonpath, -v, --venvpath: plugin
    --threads: value optional
    --level, --pythonversion, --pythonplatform, --verifytypes: value
    --outputjson, --dependencies, --stats, --verbose, --warnings, -w, --watch, --skipunannotated, --ignoreexternal: none
  examples:
    pyright src: safe

ty:
  same_flags: [pyrefly]
  packages: {pypi: [ty, pyrefly]}
  commands:
    check:
      does: run.check
      operands: read
      flags:
        --fix, --add-ignore: none
        --project, --config-file, --python, --extra-search-path: plugin
        --python-version, --python-platform, --output-format, --error, --warn, --ignore, --exclude, --color: value
        -q, --quiet, -v, --verbose, --error-on-warning, --exit-zero, --exit-zero-on-warning, -W, --watch, --respect-ignore-files, --no-progress, --force-exclude: none
      cases: {--fix: *fixes}
    version, explain: {flags: {--output-format: value}}
  examples:
    ty check: safe
    ty check --fix: run.build

flake8:
  same_flags: [pyflakes, pycodestyle, pydocstyle]
  packages: {pypi: [flake8, pycodestyle, pydocstyle, pyflakes]}
  does: run.check
  operands: read
  flags:
    --config, --append-config: plugin
    --output-file: write
    --select, --ignore, --extend-select, --extend-ignore, --exclude, --extend-exclude, --per-file-ignores, --format, -j, --jobs: value
    --max-line-length, --max-complexity, --convention, --max-doc-length, --color, --builtins, --stdin-display-name: value
    --count, --disable-noqa, --no-show-source, --statistics, --show-source, --exit-zero, --isolated, -q, --quiet, -v, --verbose: none
    --enable-extensions, --filename, --indent-size: value
    --hang-closing, --doctests, --benchmark, --tee: none
  examples:
    flake8 --max-line-length 100 src: safe

pylint:
  packages: {pypi: [pylint]}
  does: run.check
  operands: read
  flags:
    --rcfile, --load-plugins: plugin
    --output: write
    --init-hook: code:python
    -d, --disable, -e, --enable, -j, --jobs, --fail-under, --fail-on, --ignore, --ignore-paths, --ignore-patterns, --max-*: value
    -s, --score, -r, --reports, --recursive, --py-version, --persistent, --ignored-modules, --source-roots, --help-msg, --msg-template, --min-similarity-lines: value
    -f, --output-format: value
    -E, --errors-only, --list-msgs, --list-msgs-enabled, --generate-rcfile, --enable-all-extensions, --exit-zero, -v, --verbose: none
  cases:
    -f=*:*: {does: unknown, note: names a file for its report}
  examples:
    pylint -E src: safe
    pylint --init-hook 'import os; os.system("git push")' src: git.push
    pylint --output-format=json:/tmp/a.json src: unknown.command

bandit:
  packages: {pypi: [bandit]}
  does: run.check
  operands: read
  flags:
    -c, --configfile: plugin
    -o, --output: write
    -f, --format, -x, --exclude, -s, --skip, -t, --tests, --severity-level, --confidence-level, -n, --number, -a, --aggregate: value
    -b, --baseline: load
    -r, --recursive, -l, -i, -q, --quiet, -v, --verbose, --exit-zero, --silent, --ignore-nosec: none
    --level, --confidence, -d, --debug: none
    --ini: plugin
  examples:
    bandit -r src -ll: safe

vulture:
  same_flags: [deptry, interrogate, lint-imports]
  packages: {pypi: [vulture, deptry, interrogate, import-linter=lint-imports]}
  does: run.check
  operands: read
  flags: {"--min-confidence, --exclude, --ignore-names, --ignore-decorators, --fail-under": value, "-v, --verbose, --sort-by-size": none, --make-whitelist: none, --config: plugin}
  examples:
    vulture src --min-confidence 80: safe

radon:
  packages: {pypi: [radon]}
  commands:
    cc, mi, raw, hal:
      does: run.check
      operands: read
      flags: {"-O, --output-file": write, "-n, --min, -x, --max, -e, --exclude, -i, --ignore, -o, --order": value, "-a, --average, -s, --show-complexity, -j, --json, --total-average, --no-assert, --show-closures, --md, --xml, --summary": none}
  examples:
    radon cc -a src: safe

sphinx-build:
  aliases: [sphinx]
  packages: {pypi: [sphinx]}
  does: run.build
  operands: plugin create value...
  flags:
    -c, --conf-dir: plugin
    -d, --doctree-dir: create
    -w, --warning-file: write
    -M: value
    -b, --builder, -j, --jobs, -t, --tag: value
    -a, -E, -n, -q, -T, -v, -W, --keep-going, --write-all, --fresh-env, --nitpicky, --quiet, --verbose, --fail-on-warning, --no-color: none
    -D, --define: value
    -A, --html-define: value
    -Q, --silent, -N, --color, --show-traceback, --exception-on-warning: none
  cases:
    -D=extensions* !-M=clean: unknown
    -M=clean: {operands: plugin delete, traits: recursive}
  examples:
    sphinx-build -b html docs build/html: allow
    sphinx-build -D language=en docs build/html: allow
    sphinx-build -D extensions=tool docs build/html: unknown.command

mkdocs:
  packages: {pypi: [mkdocs]}
  global_flags: {"-f, --config-file": plugin, "-s, --strict, -q, --quiet, -v, --verbose, -c, --clean, --dirty, --no-strict": none}
  commands:
    build: {does: run.build, flags: {"-d, --site-dir": delete recursive}}
    serve: {does: run, flags: {"-a, --dev-addr": value, "-w, --watch": list, "--no-livereload, --watch-theme": none}}
    new: {does: run.build, operands: create}
    get-deps: query
    gh-deploy: {does: remote.publish, note: publishes the site, any_flag: true}
  examples:
    mkdocs build --strict: allow
    mkdocs gh-deploy: pkg.publish
    mkdocs serve: run.project
    mkdocs get-deps: remote.query

uvicorn:
  same_flags: [gunicorn, hypercorn, daphne]
  packages: {pypi: [uvicorn, daphne, gunicorn, hypercorn]}
  does: run
  flags:
    --app-dir, -c, --config, --log-config: plugin
    --env-file: load
    --host, --port, -p, -b, --bind, -w, --workers, -k, --worker-class, --log-level, --reload-dir, --timeout, --loop, --root-path: value
    --reload-include, --reload-exclude, --reload-delay, --http, --ws, --lifespan, --timeout-*, --limit-concurrency: value
    --reload, --factory, --proxy-headers, --no-*, --access-log: none
    --threads, --graceful-timeout, --keep-alive, --max-requests: value
    --certfile, --keyfile, --ssl-certfile, --ssl-keyfile: load
  examples:
    uvicorn app:app --reload --port 8000: allow

fastapi:
  packages: {pypi: [fastapi]}
  commands:
    dev, run: {does: run, operands: plugin, flags: {"--host, --port, --workers, --app": value, "--reload, --no-reload": none}}
    deploy: {does: remote, note: deploys the project, any_flag: true}
  examples:
    fastapi dev src/app.py: allow
    fastapi deploy: remote.write

streamlit:
  packages: {pypi: [streamlit]}
  commands:
    run: {does: run, operands: plugin value..., flags: {"--server.*, --browser.*, --theme.*": value}, cases: {arg1=http*: run.downloaded}}
    version: {}
  examples:
    streamlit run src/app.py --server.port 8501: allow
    streamlit run https://files.example.com/app.py: exec.downloaded

jupyter:
  packages: {pypi: [jupyter]}
  commands:
    lab, notebook:
      does: run
      operands: plugin
      global_flags: {--port: value, --no-browser: none}
      commands:
        stop: {does: signal, note: stops a Jupyter server and its kernels}
        password: {does: system, note: changes Jupyter's password}
        list: {output: secret}
        build, clean, workspaces: {does: system, any_flag: true, note: changes JupyterLab's own files}
    nbconvert:
      does: run.build
      operands: plugin
      flags: {--output: write, --output-dir: create, "--to, --log-level, --theme": value, "--stdout, --inplace, --clear-output, --no-input, --no-prompt": none, --execute: +unknown}
    kernelspec: {commands: {list: {}, "install, remove, uninstall": {does: system, any_flag: true}}}
    console: {does: interactive, any_flag: true}
  examples:
    jupyter nbconvert --to script a.ipynb: allow
    jupyter nbconvert --execute a.ipynb: unknown.command
    jupyter console: proc.interactive
    jupyter kernelspec install kernel: system.change
    jupyter lab: run.project
    jupyter notebook stop 8888: ask
    jupyter lab password: system.change
