# Compilers, linters, test runners and bundlers for JavaScript.

.anything: &anything {any_flag: true}
.fixes: &fixes {does: run.build, operands: edit}
.checks: &checks {does: run.check, operands: read}

tsc:
  # The package called tsc is no compiler: it only says to install typescript.
  aliases: [tsgo, tspc]
  same_flags: [vue-tsc]
  packages: {npm: [typescript, tsc, vue-tsc, "@typescript/native-preview=tsgo"]}
  style: go
  does: run.build
  operands: load
  flags:
    -p, --project: load
    --outDir, --declarationDir, --generateTrace: create
    --outFile, --tsBuildInfoFile: write
    --noEmit, --noemit: none
    --showConfig, --listFilesOnly, --dry: none
    -t, --target, -m, --module, --moduleResolution, --moduleDetection, --lib, --jsx, --types, --typeRoots, --rootDir, --baseUrl: value
    --jsxImportSource, --ignoreDeprecations, --maxNodeModuleJsDepth, --locale: value
    -b, --build: none
    -w, --watch, -d, --declaration, --declarationMap, --emitDeclarationOnly, --sourceMap, --incremental, -i: none
    --composite, --clean, -f, --force, --verbose, --init, --pretty, --strict*, --no*, --skipLibCheck, --allow*, --checkJs: none
    --removeComments, --esModuleInterop, --isolatedModules, --resolveJsonModule, --downlevelIteration, --experimentalDecorators, --ignoreConfig: none
    --emitDecoratorMetadata, --forceConsistentCasingInFileNames, --exactOptionalPropertyTypes, --verbatimModuleSyntax: none
    --listFiles, --listEmittedFiles, --explainFiles, --traceResolution, --diagnostics, --extendedDiagnostics, --preserveWatchOutput: none
    -v, -h, --all: help
  cases:
    --noEmit|--showConfig: run.check
    -b: {operands: plugin}
  examples:
    tsc --build --clean ~/other-project: ask
    tsc --noEmit -p tsconfig.json --pretty false: safe
    tsc -b: allow
    tsc --outFile ~/.bashrc src/main.js: startup.write

eslint:
  aliases: [eslint_d]
  same_flags: [xo, standard]
  packages: {npm: [eslint, eslint_d, standard, xo]}
  does: run.check
  operands: read
  flags:
    --fix: none
    -c, --config, --rulesdir, --resolve-plugins-relative-to, --parser, --plugin, -f, --format: plugin
    -o, --output-file, --cache-location: write
    --ext, --rule, --env, --global, --max-warnings, --ignore-pattern, --ignore-path, --parser-options, --fix-type: value
    --print-config, --stdin-filename, --cache-strategy, --concurrency, --flag, --report-unused-disable-directives-severity: value
    --cache, --quiet, --color, --no-*, --debug, --stdin, --stats, --fix-dry-run, --report-unused-disable-directives: none
    --pass-on-unpruned-suppressions, --exit-on-fatal-error, --pass-on-no-patterns, --env-info: none
    --init: +interactive
    --suppress-all, --prune-suppressions: +run.build
    --suppress-rule: value +run.build
    --report-unused-inline-configs: value
    -v, -h: help
  cases:
    arg1=stop|restart operands=1: {does: signal, operands: value}
    --fix: *fixes
  examples:
    eslint_d stop: ask
    eslint src --max-warnings 0: safe
    eslint --fix src: allow
    eslint --fix ~/other-project/main.go: fs.overwrite-outside
    eslint --init: proc.interactive

prettier:
  packages: {npm: [prettier]}
  operands: read
  does: run.check
  flags:
    -w, --write: none
    --config, --plugin: plugin
    --cache-location: write
    --ignore-path, --parser, --log-level, --loglevel, --stdin-filepath, --print-width, --tab-width, --trailing-comma: value
    --end-of-line, --prose-wrap, --arrow-parens, --find-config-path, --file-info, --cache-strategy, --config-precedence: value
    --quote-props, --object-wrap, --range-start, --range-end, --embedded-language-formatting, --html-whitespace-sensitivity: value
    --jsx-single-quote, --bracket-same-line, --single-attribute-per-line, --require-pragma, --insert-pragma, --support-info: none
    -c, --check, -l, --list-different, -u, --ignore-unknown, --cache, --single-quote, --use-tabs, --no-*, --debug-check: none
    -v, -h: help
    --with-node-modules, --check-ignore-pragma, --vue-indent-script-and-style, --experimental-ternaries: none
  cases:
    -w: *fixes
  examples:
    prettier --check .: safe
    prettier --write src: allow
    prettier -w ~/.claude/settings.json: guard.write

biome:
  packages: {npm: ["@biomejs/biome"]}
  global_flags:
    --write, --fix: none
    --apply, --apply-unsafe: none
    --config-path: plugin
    --reporter, --max-diagnostics, --diagnostic-level, --log-level, --colors, --only, --skip, --since, --stdin-file-path: value
    --formatter-enabled, --linter-enabled, --assist-enabled, --organize-imports-enabled, --files-ignore-unknown, --vcs-*: value optional
    --indent-style, --indent-width, --line-width, --line-ending, --semicolons, --trailing-commas, --files-max-size: value
    --unsafe, --staged, --changed, --verbose, --error-on-warnings, --no-errors-on-unmatched, --skip-parse-errors: none
    --format-with-errors, --enforce-assist, --json-parse-*, --css-parse-*: value optional
  commands:
    check, lint, format, ci:
      default: "."
      does: run.check
      operands: read
      cases:
        --write|--apply: *fixes
    init, migrate, clean: {does: run.build, flags: {"--jsonc, --include-inspired, --include-nursery": none}}
    version, explain, rage: {}
    search: {does: run.check, operands: value read..., default: "."}
    upgrade: {does: install.global, any_flag: true}
  examples:
    biome check .: safe
    biome check --write src: allow
    biome upgrade: pkg.install-global

oxlint:
  packages: {npm: [oxlint]}
  does: run.check
  operands: read
  flags:
    --fix, --fix-suggestions, --fix-dangerously: none
    -c, --config, --tsconfig: plugin
    -A, --allow, -W, --warn, -D, --deny, -f, --format, --max-warnings, --ignore-path, --ignore-pattern, --threads: value
    --quiet, --print-config, --silent, --deny-warnings, --type-aware, --type-check, --rules, --no-*, --report-unused-disable-directives: none
    --import-plugin, --react-plugin, --jsdoc-plugin, --jest-plugin, --vitest-plugin, --jsx-a11y-plugin, --nextjs-plugin: none
    --react-perf-plugin, --promise-plugin, --node-plugin, --vue-plugin, --disable-*: none
    --report-unused-disable-directives-severity: value
  cases:
    --fix: *fixes
  examples:
    oxlint --deny-warnings: safe
    oxlint --fix src: allow
    oxlint --react-plugin --import-plugin src: safe

oxfmt:
  packages: {npm: [oxfmt]}
  does: run.build
  operands: edit
  flags:
    --check, --list-different: none
    -c, --config: plugin
    --ignore-path, --stdin-filepath, --threads: value
    --write: none
    --disable-nested-config, --with-node-modules, --no-error-on-unmatched-pattern: none
  cases:
    --check !--write: *checks
  examples:
    oxfmt src: allow
    oxfmt --check: safe

stylelint:
  packages: {npm: [stylelint]}
  does: run.check
  operands: read
  flags:
    --fix: none
    -c, --config, --custom-syntax: plugin
    -o, --output-file: write
    -f, --formatter, --max-warnings, -i, --ignore-path, --ignore-pattern: value
    --stdin-filename, --cache-strategy, --mw: value
    --stdin, --print-config, --report-*, --quiet-deprecation-warnings, --aei: none
    -q, --quiet, --cache, --allow-empty-input, --color, --no-color: none
    --ip: value
    --ignore-disables, --id, --disable-default-ignores, --di, --no-cache, --rd, --risd, --rdd: none
    --cache-location: write
  cases:
    --fix: *fixes
  examples:
    stylelint src: safe
    stylelint --fix src: allow

svelte-check:
  packages: {npm: [svelte-check]}
  does: run.check
  flags:
    --tsconfig, --workspace: plugin
    --output, --threshold, --compiler-warnings, --diagnostic-sources, --ignore: value
    --watch, --color, --no-color, --incremental, --tsgo, --fail-on-warnings, --no-tsconfig: none
  examples:
    svelte-check --tsconfig tsconfig.json: safe

knip:
  same_flags: [depcheck, ts-prune, publint]
  packages: {npm: [knip, depcheck, publint, ts-prune]}
  does: run.check
  operands: plugin
  flags:
    --fix: +run.build
    -c, --config, --project, --reporter, -t, --tsConfig, -D, --directory: plugin
    # A switch in knip. In ts-prune its value is then an operand, with the same role.
    -p, --use-tsconfig-files, --treat-tag-hints-as-errors, --performance, --trace, -w, --watch: none
    --trace-export, --trace-file, --trace-dependency: value
    -W, --workspace, --include, --exclude, --ignores, --max-issues: value
    --tags, --max-show-issues, --fix-type: value
    -n, -s, -d, --cycles, --include-entry-exports, --treat-config-hints-as-errors: none
    --production, --strict, --dependencies, --exports, --files, --json, --cache, --no-*, --debug: none
  examples:
    knip --production: safe
    knip --fix: run.build
    knip -p --fix: run.build

madge:
  packages: {npm: [madge]}
  does: run.check
  operands: load
  flags:
    -i, --image: write
    --extensions, --exclude, --ts-config, -d, --depends: value
    -c, --circular, -j, --json, -s, --summary, --dot, --include-npm, --orphans, --leaves, --warning, --no-*: none
    -b, --basedir, -x, -l, --layout, --rankdir: value
    --webpack-config, --require-config: plugin
  examples:
    madge --circular src: safe

commitlint:
  packages: {npm: ["@commitlint/cli", commitlint]}
  does: run.check
  flags:
    -g, --config: plugin
    -f, --from, -t, --to: value
    -e, --edit, --from-last-tag, --color, --print-config, -l, --last, -V, --verbose, -q, --quiet, --strict: none
    -x, --extends, -p, --parser-preset, -o, --format: plugin
    -d, --cwd: dir
    -c, -s: none
  operands: read
  examples:
    commitlint --from HEAD~1: safe

cspell:
  packages: {npm: [cspell]}
  does: run.check
  operands: read
  flags:
    -c, --config: plugin
    -e, --exclude, --locale: value
    --no-*, --gitignore, --dot, -u, --unique, --words-only, --quiet, --show-suggestions, --show-context, --cache: none
  commands:
    link: {does: system, any_flag: true, cases: {arg1=list|ls: none}}
  examples:
    cspell link add words.json: system.change
    cspell README.md: safe

vitest:
  packages: {npm: [vitest]}
  does: run.check
  global_flags:
    -u, --update: +run.build
    -c, --config, -r, --root, --dir, --workspace, --reporter, --environment: plugin
    --typecheck.checker: value +unknown
    --poolOptions.forks.execArgv, --poolOptions.threads.execArgv, --poolOptions.vmForks.execArgv, --poolOptions.vmThreads.execArgv: value +unknown
    --json: write optional
    --outputFile, --outputFile.*: write
    --coverage.reportsDirectory: delete recursive
    -t, --testNamePattern, --project, --mode, --pool, --exclude, --shard, --bail, --retry, --testTimeout, --test-timeout: value
    --hookTimeout, --maxWorkers, --minWorkers, --maxConcurrency, --coverage.provider, --coverage.reporter, --coverage.include: value
    --coverage.exclude, --coverage.enabled, --coverage.thresholds.*, --poolOptions.*, --sequence.*, --browser*, --typecheck*: value optional
    --changed, --silent, --watch, --fileParallelism, --isolate: value optional
    --run, -w, --coverage, --globals, --dom, --passWithNoTests, --allowOnly, --logHeapUsage, --hideSkippedTests, --no-*: none
    --color, --disable-console-intercept, --disableConsoleIntercept, --expandSnapshotDiff, --filesOnly, --threads: none
    --ui: +run
    --slowTestThreshold, --teardownTimeout, --configLoader, --tagsFilter: value
    # Agents bring these along from Mocha and Jest, and Vitest refuses them.
    --grep, --testPathPattern, --testPathPatterns: value
    --runInBand, --verbose, --forceExit: none
    --includeTaskLocation, --standalone, --strictTags, --dangerouslyIgnoreUnhandledErrors: none
    --cache, --clearCache, --clearScreen, --printConsoleTrace, --detectAsyncLeaks, --listTags: none
    -v, -h: help
  cases:
    arg1=init: install
    arg1=list --json operands>1: {does: unknown, note: may take the word after --json for a file to write}
  examples:
    vitest init browser: pkg.add
    vitest run src --reporter=verbose: safe
    vitest run -u: allow
    vitest run --coverage.reportsDirectory ~/Documents: fs.delete-outside
    vitest --ui: run.project
    vitest list --json=/home/dev/.bashrc: startup.write
    vitest list --json ~/.bashrc: unknown.command
    vitest list --json: safe
    vitest run --typecheck.checker=/tmp/tool: unknown.command
    vitest run --environment jsdom: safe

jest:
  packages: {npm: [jest]}
  does: run.check
  flags:
    -u, --updateSnapshot: +run.build
    -c, --config, --rootDir, --roots, --projects, --reporters, --setupFiles, --setupFilesAfterEnv, --env, --testEnvironment: plugin
    --outputFile: write
    --coverageDirectory: create
    --preset, --globalSetup, --globalTeardown, --testRunner: plugin
    --modulePathIgnorePatterns, --transformIgnorePatterns, --openHandlesTimeout: value
    --testEnvironmentOptions, --moduleNameMapper, --watchPathIgnorePatterns, --testFailureExitCode: value
    --testLocationInResults, --changedFilesWithAncestor, --injectGlobals, --workerThreads: none
    --all, --clearMocks, --resetMocks, --restoreMocks, --resetModules, --showSeed, --watchman: none
    -t, --testNamePattern, --testPathPattern, --testPathPatterns, --testPathIgnorePatterns, --testMatch, --testRegex, --testTimeout: value
    -w, --maxWorkers, --maxConcurrency, --shard, --seed, --selectProjects, --ignoreProjects, --changedSince, --workerIdleMemoryLimit: value
    --collectCoverageFrom, --coverageReporters, --coverageProvider, --coverageThreshold, --coveragePathIgnorePatterns: value
    -b, --bail, --coverage, --collectCoverage, --verbose, --silent, --watch, --watchAll, --cache: value optional
    -i, --runInBand, --ci, --json, --listTests, --showConfig, --passWithNoTests, --forceExit, --detectOpenHandles, --detectLeaks: none
    -o, --onlyChanged, -f, --onlyFailures, --lastCommit, --findRelatedTests, --runTestsByPath, --logHeapUsage, --randomize: none
    --no-*, --noStackTrace, --colors, --color, --clearCache, -e, --expand, --debug, --useStderr, --errorOnDeprecated: none
    -v, -h: help
    --moduleDirectories, --moduleFileExtensions, --modulePaths, --globals: value
    --resolver, --runner, --testSequencer, --testResultsProcessor: plugin
    --automock, --waitForUnhandledRejections: none
  examples:
    jest --testPathPattern cart --no-coverage: safe
    jest --json --outputFile ~/.bashrc: startup.write
    jest --updateSnapshot: run.build

mocha:
  same_flags: [ava, jasmine, tap, uvu]
  packages: {npm: [mocha, ava, jasmine, tap, uvu]}
  does: run.check
  operands: plugin
  flags:
    -r, --require, --config, --file, --import, --loader, -R, --reporter: plugin
    -g, --grep, -f, --fgrep, -m, --match, --filter, -t, --timeout, -s, --slow, --retries, -j, --jobs, --extension, --ignore, --exclude, -u, --ui: value
    -b, --bail, --exit, --recursive, -p, --parallel, -w, --watch, -i, --invert, --full-trace, --check-leaks, --forbid-only: none
    --verbose, --serial, --fail-fast, --color, --no-*: none
    -c, --colors, -C, --dry-run, --diff, --inline-diffs, --fail-zero, --forbid-pending, -S, --sort, --allow-uncaught: none
    -A, --async-only, --delay, --list-reporters, --pass-on-failing-test-suite, --posix-exit-codes: none
    --global, --globals, --watch-files, --watch-ignore: value
  cases:
    arg1=plugin: install
    arg1=init|config|reset-cache: run.build
  examples:
    tap plugin add some-plugin: pkg.add
    mocha init test: run.build
    mocha --recursive --grep cart: safe

c8:
  same_flags: [nyc]
  packages: {npm: [c8, nyc]}
  operands: command
  flags:
    -r, --reporter, -x, --exclude, -n, --include, --lines, --branches, --functions, --statements: value
    -o, --reports-dir, --report-dir: create
    --src, -e, --extension: value
    -c, --config: plugin
    --all, --check-coverage, --100, --per-file, --skip-full: none
  commands:
    report, check-coverage: {does: run.check, flags: {"-r, --reporter, --lines, --branches, --functions, --statements": value}}
  examples:
    c8 --reporter text node --test: safe

playwright:
  packages: {npm: ["@playwright/test", playwright]}
  commands:
    test:
      does: run.check
      flags:
        -u, --update-snapshots: value optional +run.build
        -c, --config, --tsconfig, --reporter: plugin
        --output: delete recursive
        --ui, --debug: +interactive
        -g, --grep, --grep-invert, --project, --browser, -j, --workers, --timeout, --global-timeout, --retries, --repeat-each: value
        -G, --max-failures, --shard, --trace: value
        --only-changed: value optional
        -x, --list, --headed, --quiet, --last-failed, --forbid-only, --fully-parallel, --no-deps, --pass-with-no-tests: none
        --ignore-snapshots, --fail-on-flaky-tests: none
    install, install-deps, uninstall: {does: install.global, any_flag: true, cases: {--dry-run|--list: none}}
    show-report, show-trace: {does: run, flags: {"--port, --host": value}}
    merge-reports: {does: run.build, operands: load, flags: {--reporter: plugin}}
    screenshot, pdf:
      operands: url write
      flags:
        --viewport-size, --wait-for-timeout, --wait-for-selector, --device, -b, --browser: value
        --channel, --color-scheme, --lang, --timezone, --timeout, --user-agent, --paper-format: value
        --load-storage: load
        --full-page, --ignore-https-errors, --block-service-workers: none
    init-agents, init-skills: {does: guard, any_flag: true}
    clear-cache: run.build
    codegen, open, cr, ff, wk: {does: interactive, any_flag: true}
  examples:
    playwright test --project chromium -g cart: safe
    playwright test --output notes: fs.lose-work
    playwright install chromium: pkg.install-global
    playwright codegen: proc.interactive
    playwright test --update-snapshots: run.build
    playwright show-report: run.project
    playwright init-agents --loop=claude: guard.write
    playwright screenshot --color-scheme dark http://localhost:3000 /tmp/home.png: allow

cypress:
  packages: {npm: [cypress]}
  commands:
    run:
      does: run.check
      flags:
        -C, --config-file, -P, --project, -r, --reporter: plugin
        -s, --spec, -b, --browser, -e, --env, -p, --port: value
        --e2e, --component, --headless, --headed, -q, --quiet: none
        --record: +remote
    verify, version, info: {}
    install: {does: install.global, any_flag: true}
    open: {does: interactive, any_flag: true}
  examples:
    cypress run --spec a.cy.js: safe
    cypress open: proc.interactive
    cypress install: pkg.install-global
    cypress run --record: remote.write

.server: &server
  -p, --port, -H, --hostname, -m, --mode, -l, --logLevel, --base: value
  --host, --open: value optional
  --strictPort, --force, --cors, --https, -d, --debug, --verbose, --clearScreen: none

vite:
  same_flags: [vitepress, rsbuild, electron-vite]
  packages: {npm: [vite, electron-vite, vitepress, "@rsbuild/core=rsbuild"]}
  does: run
  operands: plugin
  global_flags:
    - *server
    - -c, --config: plugin
      --configLoader: value
  commands:
    dev, serve, preview: {does: run, operands: plugin}
    build:
      does: run.build
      operands: plugin
      flags:
        --outDir: delete recursive
        --target, --assetsDir, --assetsInlineLimit: value
        --ssr, --sourcemap, --minify, --manifest, --ssrManifest: value optional
        -w, --watch, --emptyOutDir: none
  examples:
    vite --port 5173: allow
    vite build: allow
    vite build --outDir ~/Documents --emptyOutDir: fs.delete-outside

next:
  packages: {npm: [next]}
  commands:
    dev, start: {does: run, operands: plugin, flags: [*server, {"--turbo, --turbopack, --webpack, --experimental-https, --disable-source-maps": none}]}
    build, typegen: {does: run.build, operands: plugin, flags: {"--turbo, --turbopack, --webpack, -d, --debug, --debug-prerender, --profile, --no-*": none}}
    lint:
      does: run.check
      flags: {--fix: +run.build, "-d, --dir, --file": read, "-c, --config, -f, --format": plugin, "--max-warnings, --ext": value, "--quiet, --strict, --no-cache": none}
    info: {flags: {--verbose: none}}
    upgrade: {does: install, any_flag: true}
    telemetry: {flags: {"--enable, --disable": +system}, cases: {arg=enable|disable: system}}
  examples:
    next build: allow
    next lint: safe
    next dev: run.project
    next telemetry disable: system.change
    next upgrade: pkg.add

astro:
  same_flags: [nuxt, nuxi, svelte-kit, remix, react-router, gatsby, docusaurus]
  packages:
    npm: [astro, gatsby, nuxi, nuxt, "@docusaurus/core=docusaurus", "@react-router/dev=react-router",
      "@remix-run/dev=remix", "@sveltejs/kit=svelte-kit"]
  global_flags: [*server, {"--config, --root": plugin, --site: value}]
  commands:
    dev, develop, start, preview, serve: run
    build, generate, sync, prepare, typegen, clean, clear, cleanup: run.build
    check, typecheck, info, routes: run.check
    add, upgrade, module: {does: install, any_flag: true}
    deploy: {does: remote.publish, any_flag: true}
  examples:
    astro check: safe
    astro build: allow
    astro add react: pkg.add
    docusaurus deploy: pkg.publish
    astro dev: run.project

react-scripts:
  same_flags: [craco, vue-cli-service]
  packages: {npm: [react-scripts, "@craco/craco=craco", "@vue/cli-service=vue-cli-service"]}
  commands:
    start, serve: {does: run, flags: *server}
    build: {does: run.build, flags: {--mode: value}}
    test, lint: {does: run.check, flags: {"--watchAll, --coverage, --ci, --passWithNoTests, --no-fix": none, "-t, --testPathPattern, --env": value}}
  examples:
    react-scripts test --watchAll=false: safe
    react-scripts build: run.build
    react-scripts start: run.project

ng:
  packages: {npm: ["@angular/cli"]}
  global_flags:
    -c, --configuration, --project, --port, --host, --browsers, --include, --base-href: value
    --watch, --progress, --code-coverage, --no-*, --verbose, --dry-run, --standalone, --skip-tests, --open, --aot: none
    --coverage, --json, --ssl, --list-tests: none
    --format: value
  commands:
    build, b, generate, g, extract-i18n: run.build
    serve, s: run
    test, t, e2e, lint: {does: run.check, flags: {--fix: +run.build}}
    version, v: {}
    add, update, new: {does: install, any_flag: true}
    deploy: {does: remote.publish, note: publishes the site, any_flag: true}
    analytics, cache:
      commands:
        info: {}
    config:
      cases:
        operands>1: run.build
  examples:
    ng test --watch=false: safe
    ng add @angular/material: pkg.add
    ng build: run.build
    ng deploy: pkg.publish
    ng serve: run.project

nest:
  packages: {npm: ["@nestjs/cli"]}
  commands:
    build: {does: run.build, flags: {"-w, --watch, --webpack, --tsc": none, "-p, --path, -c, --config": plugin}}
    start: {does: run, flags: {"-w, --watch, -d, --debug": none}}
    generate, g: {does: run.build, flags: {"--no-spec, --flat, -d, --dry-run": none}}
    info, i: {}
    new, add: {does: install, any_flag: true}
    deploy: {does: remote, note: deploys the project, any_flag: true}
  examples:
    nest deploy: ask
    nest build: allow
    nest new shop: pkg.add
    nest start: run.project

expo:
  packages: {npm: [expo]}
  commands:
    start, run:ios, run:android: {does: run, flags: [*server, {"-c, --clear, --web, --ios, --android, --dev-client, --offline": none}]}
    export: {does: run.build, flags: {"-p, --platform": value, --output-dir: delete recursive}}
    lint: run.check
    install: {does: install, any_flag: true, cases: {--check operands=0: query}}
  examples:
    expo start --web: allow
    expo install expo-camera: pkg.add
    expo export: run.build
    expo install --check: remote.query
    expo lint: safe

storybook:
  packages: {npm: [storybook]}
  commands:
    dev: {does: run, flags: [*server, {"--ci, --no-open, --quiet, --disable-telemetry, --smoke-test, --docs": none, "-c, --config-dir": plugin}]}
    build: {does: run.build, flags: {"-o, --output-dir": delete recursive, "--quiet, --test, --disable-telemetry, --docs": none, "-c, --config-dir": plugin}}
    init, upgrade, add: {does: install, any_flag: true}
  examples:
    storybook build: allow
    storybook dev: run.project
    storybook init: pkg.add

webpack:
  aliases: [webpack-cli]
  same_flags: [rspack]
  packages: {npm: [webpack, webpack-cli, "@rspack/cli=rspack"]}
  does: run.build
  flags:
    -c, --config: plugin
    -o, --output-path: create
    --mode, --env, --node-env, --entry, --target, --devtool, --port, --config-name, --config-node-env, --name: value
    --stats: value optional
    -w, --watch, --progress, --color, --bail, --hot, --open, --no-*, --fail-on-warnings: none
  cases:
    arg1=init|create|new|c|n|loader|l|plugin|p: {does: run.downloaded, note: may download a generator and run it}
  examples:
    webpack init: exec.downloaded
    webpack --mode production: allow

rollup:
  same_flags: [rolldown]
  packages: {npm: [rollup, rolldown]}
  does: run.build
  operands: plugin
  flags:
    -i, --input: load
    -o, --file: write
    -d, --dir: create
    -f, --format, -n, --name, -e, --external, --environment: value
    -c, --config: plugin optional
    -w, --watch, -m, --sourcemap, --silent, --compact, --failAfterWarnings, --no-*, --bundleConfigAsCjs: none
    -g, --globals, --exports, --banner, --footer, --context, --interop: value
    --inlineDynamicImports, --forceExit, --preserveModules: none
  examples:
    rollup -c: allow

esbuild:
  packages: {npm: [esbuild]}
  does: run.build
  operands: read
  flags:
    --outfile, --metafile: write
    --outdir: create
    --platform, --format, --target, --loader*, --external:*, --define:*, --alias:*, --banner:*, --packages, --log-level, --jsx*: value optional
    --sourcemap, --tsconfig, --watch, --analyze, --legal-comments, --out-extension:*, --main-fields, --global-name: value optional
    --charset, --color, --drop:*, --log-limit, --outbase, --public-path, --tree-shaking, --conditions, --footer:*: value optional
    --bundle, --minify*, --splitting, --keep-names, --allow-overwrite: none
  examples:
    esbuild src/main.js --bundle --outfile=dist/app.js: allow

tsup:
  same_flags: [tsdown, unbuild]
  packages: {npm: [tsup, tsdown, unbuild]}
  does: run.build
  operands: load
  flags:
    -d, --out-dir, --outDir: delete recursive
    --config, --tsconfig: plugin
    --onSuccess: shell
    --format, --target, --platform, --external: value
    --dts, --dts-only, --shims, --treeshake, --keep-names, --metafile, --sourcemap, --minify*, --clean, --watch, --splitting, --no-*, --silent, --stub: none
    --entry, --global-name, --loader: value
    --dts-resolve, --legacy-output, --inject-style, --cjsInterop: none
  examples:
    tsup src/main.js --format esm --dts: allow

babel:
  same_flags: [swc]
  packages: {npm: ["@babel/cli", "@swc/cli=swc"]}
  does: run.build
  operands: read
  flags:
    -o, --out-file: write
    -d, --out-dir: create
    --config-file, --presets, --plugins: plugin
    -x, --extensions, --ignore: value
    -s, --source-maps, -w, --watch, -D, --copy-files, --strip-leading-paths, --no-*, --minified, --verbose, --quiet: none
    --delete-dir-on-start: none
    --env-name, --root-mode, --only, --out-file-extension: value
    --retain-lines, --keep-file-extension, --include-dotfiles: none
  cases:
    --delete-dir-on-start: {flags: {"-d, --out-dir": delete}, traits: recursive}
  examples:
    babel src -d dist: allow
    babel src -d notes --delete-dir-on-start: fs.lose-work

tailwindcss:
  same_flags: [postcss]
  packages: {npm: [tailwindcss, "@tailwindcss/cli", postcss-cli=postcss]}
  does: run.build
  operands: read
  flags:
    -i, --input: read
    -o, --output: write
    -c, --config: plugin
    --content: value
    -w, --watch, -m, --minify, --optimize, --silent, --map, --no-map: none
  examples:
    tailwindcss -i src/in.css -o dist/out.css: allow

sass:
  packages: {npm: [sass]}
  does: run.build
  operands: read write
  flags:
    -s, --style, -I, --load-path, --silence-deprecation: value
    -w, --watch, -q, --quiet, --quiet-deps, --update, --embed-sources, --no-*: none
    --charset, --error-css, --source-map, --embed-source-map, --verbose, --stop-on-error, --trace, --color: none
  cases:
    arg=*:*: {does: unknown, note: names its output after a colon}
  examples:
    sass src/a.scss dist/a.css: allow
    sass src:build: unknown.command

typedoc:
  packages: {npm: [typedoc]}
  does: run.build
  operands: load
  flags:
    --out: delete recursive
    --json: write
    --options, --tsconfig, --plugin: plugin
    --entryPoints, --entryPointStrategy, --exclude, --emit, --logLevel, --name: value
    --excludePrivate, --excludeInternal, --excludeExternals, --treatWarningsAsErrors, --skipErrorChecking: none
  examples:
    typedoc: allow

openapi-typescript:
  packages: {npm: [openapi-typescript]}
  does: run.build
  operands: read
  flags: {"-o, --output": write, "--check, --enum, -t, --export-type, --immutable, --alphabetize, --root-types": none}
  cases:
    arg=http*: {operands: url}
  examples:
    openapi-typescript api.yaml -o src/api.ts: allow

orval:
  same_flags: [graphql-codegen, tsc-alias]
  packages: {npm: [orval, tsc-alias, "@graphql-codegen/cli=graphql-codegen"]}
  does: run.build
  operands: none
  flags: {"-c, --config, -p, --project": plugin, "-w, --watch, --verbose": none}
  examples:
    orval --config orval.config.ts: allow

rimraf:
  same_flags: [del-cli]
  packages: {npm: [rimraf, del-cli, premove]}
  operands: delete
  traits: recursive
  flags: {"-g, --glob, -G, --no-glob, -v, --verbose, -f, --force, -r": none}
  cases:
    arg=*[*]*|*{*: {does: obscured, note: deletes whatever its own wildcards match}
  examples:
    rimraf dist: allow
    rimraf notes: fs.lose-work
    rimraf 'build/*.{js,css}': obscured.command

cross-env:
  packages: {npm: [cross-env]}
  operands: command
  examples:
    cross-env NODE_ENV=test vitest run: safe

concurrently:
  packages: {npm: [concurrently]}
  operands: shell
  flags:
    -n, --names, -c, --prefix-colors, -p, --prefix, -s, --success, -m, --max-processes, --hide, --restart-tries, --restart-after: value
    --teardown: shell
    -k, --kill-others, --kill-others-on-fail, -r, --raw, -g, --group, --no-color, --timings, --pad-prefix: none
    -t, --timestamp-format, -l, --prefix-length, --name-separator, --kill-signal, --kill-timeout: value
  traits: separate
  examples:
    concurrently 'npm test' 'git push': git.push
    concurrently 'npm test' 'npm run lint': safe

serve:
  same_flags: [http-server, live-server]
  packages: {npm: [serve, http-server, live-server]}
  default: "."
  does: run
  operands: plugin
  traits: serves
  flags: {"-l, --listen, -a, --host": listen, "-p, --port": value, "-s, --single, -C, --cors, -L, -u, -d, --debug, -c-1, --silent, -n, --no-*": none}
  examples:
    serve -l 3000 dist: allow
    serve ~/.ssh: ask

wait-on:
  packages: {npm: [wait-on]}
  operands: url
  flags: {"-t, --timeout, -i, --interval, -d, --delay, --httpTimeout, --tcpTimeout": value, "-r, --reverse, -v, --verbose, -l, --log": none}
  examples:
    wait-on http://localhost:3000: allow

kill-port:
  grammar: kill-port
  same_flags: [fkill]
  packages: {npm: [kill-port, fkill-cli=fkill]}
  does: signal
  any_flag: true
  examples:
    kill-port 3000: proc.signal

shadcn:
  aliases: [shadcn-ui]
  packages: {npm: [shadcn, shadcn-ui]}
  commands:
    add, init: {does: install, any_flag: true}
  examples:
    shadcn add button: pkg.add

turbo:
  packages: {npm: [turbo]}
  operands: task:npm
  traits: all-workspaces separate
  global_flags:
    -F, --filter: workspace
    --cwd: dir
    --dry-run, --dry: value optional dry-run
    --concurrency, --output-logs, --log-order, --log-prefix, --ui, --env-mode, --cache: value
    --continue, --force, --summarize: value optional
    --affected, --parallel, --only, --no-*, --color: none
    --heap, --trace: write
    --cache-dir: create
    --api, --login, --experimental-otel-endpoint: url
    --verbosity, --cache-workers: value
    --single-package, --skip-infer, --daemon, --json: none
  commands:
    run, watch: {operands: task:npm, traits: all-workspaces separate}
    ls, info, bin: *anything
    prune: {does: run.build, flags: {--docker: none, --out-dir: create}}
    daemon, query: {}
    telemetry: {cases: {arg=enable|disable: system}}
    generate, gen, g, exec, setup, hook: {does: unknown, any_flag: true}
    login, link, unlink, logout: {does: remote, note: "signs in to, or reports to, the tool's service", any_flag: true}
  examples:
    turbo generate workspace --copy https://example.com/x: ask
    turbo run lint: safe
    turbo run lint deploy: ask
    turbo login: remote.write
    turbo prune web: run.build
    turbo telemetry disable: system.change
    turbo ls --heap ~/.bashrc: startup.write

.nx-target: &nx-target
  -t, --target, --targets: task:name
  -p, --projects, --exclude, --base, --head, --files: value
  --parallel: value optional
  --all, --uncommitted, --untracked, --nxBail, --nx-bail: none

nx:
  packages: {npm: [nx]}
  operands: task:name value...
  global_flags:
    -c, --configuration, --output-style, --outputStyle, --testPathPattern, --testFile: value
    --skip-nx-cache, --skipNxCache, --verbose, --watch, --coverage, --ci, --fix, --json, --no-*: none
  commands:
    run-many, affected: {operands: task:name, flags: *nx-target}
    run: {does: unknown, note: runs a target that is not opened, cases: {"operands=1 arg1=*:test|*:lint|*:typecheck|*:build|*:serve|*:e2e": run}}
    show, list, report: *anything
    exec: {operands: command}
    connect, login, logout:
      does: remote
      note: changes a package's or account's settings in the registry
      any_flag: true
    format:check: {does: run.check, flags: *nx-target}
    format, format:write, reset, sync: {does: run.build, flags: *nx-target}
    generate, g, add, migrate, init: {does: install, any_flag: true}
    release: {does: remote.publish, note: publishes a package, any_flag: true, cases: {--dry-run: query}}
  examples:
    nx exec -- git push: git.push
    nx run-many -t test: allow
    nx release: pkg.publish
    nx format: run.build
    nx generate component: pkg.add
    nx release --dry-run: remote.query
    nx run shop:migrate: unknown.command
    nx run shop:serve: run.project
    nx connect: remote.write

lerna:
  packages: {npm: [lerna]}
  global_flags:
    --scope: workspace
    --ignore, --concurrency, --loglevel: value
    --since: value optional
    --stream, --parallel, --no-*, --verbose, --include-dependents, --include-dependencies, --json, -a, --all, -l, --long: none
    -p, --parseable, --ndjson, --toposort, --graph, --reject-cycles, --exclude-dependents: none
  commands:
    run: {operands: task:npm, traits: all-workspaces}
    exec: {operands: shell}
    list, ls, changed, diff, info: {}
    version: {does: remote.push, any_flag: true}
    publish: {does: remote.publish, note: publishes a package, any_flag: true}
  examples:
    lerna exec -- git push: git.push
    lerna list: safe
    lerna publish: pkg.publish

npm-run-all:
  aliases: [npm-run-all2, run-s, run-p]
  packages: {npm: [npm-run-all, npm-run-all2]}
  operands: task:npm
  flags: {"-s, --serial, -p, --parallel, -l, --print-label, -n, --print-name, -c, --continue-on-error, --silent": none, "--sequential, --aggregate-output, -r, --race": none, --max-parallel: value}
  traits: separate
  examples:
    run-s lint: safe
    run-p lint deploy: ask
    run-s lint test: safe

gulp:
  same_flags: [grunt]
  packages: {npm: [gulp, grunt]}
  operands: task:name
  flags: {"-T, --tasks, --tasks-simple, --silent, --verbose, --series, --continue, --color, --no-color": none, "-f, --gulpfile": plugin}
  cases:
    operands=0: run.build
  examples:
    gulp build: allow
    gulp deploy: ask

expo-doctor:
  same_flags: [tsd, size-limit]
  packages: {npm: [expo-doctor, size-limit, tsd]}
  does: run.check
  operands: plugin
  flags: {"--verbose, --json, --silent, --show-diff": none, "-t, --typings, -f, --files": plugin}
  examples:
    npx expo-doctor: safe
    npx size-limit --json: safe

jscpd:
  packages: {npm: [jscpd]}
  does: run.check
  operands: read
  flags:
    -o, --output: create
    -c, --config, -r, --reporters: plugin
    -l, --min-lines, -k, --min-tokens, -t, --threshold, -i, --ignore, -f, --format, -p, --pattern, -m, --mode: value
    -s, --silent, -g, --gitignore, -a, --absolute: none
  examples:
    npx jscpd src: safe

cucumber-js:
  packages: {npm: ["@cucumber/cucumber"]}
  does: run.check
  operands: plugin
  flags:
    -c, --config, -r, --require, -i, --import, --require-module, -l, --loader: plugin
    -f, --format: plugin
    -t, --tags, -n, --name, -p, --profile, --parallel, --retry, --order: value
    -d, --dry-run, --fail-fast, -b, --backtrace, --exit, --strict, --no-strict: none
    --publish: +remote
  cases:
    -f=*:*: {does: unknown, note: names a file for its report}
  examples:
    npx @cucumber/cucumber --tags @cart: safe
    cucumber-js -f json:/tmp/a.json: unknown.command
    cucumber-js --publish: remote.write

karma:
  packages: {npm: [karma]}
  commands:
    start, run: {does: run.check, operands: plugin, flags: {"--single-run, --no-*, --auto-watch, --colors": none, "--browsers, --reporters, --log-level, --port": value}}
  examples:
    npx karma start --single-run: safe

detox:
  packages: {npm: [detox]}
  global_flags:
    -c, --configuration, -l, --loglevel: value
    -C, --config-path: plugin
  commands:
    test: {does: run.check, operands: plugin, flags: {"--headless, --reuse, --cleanup": none, "-R, --retries": value}}
    build: run.build
  examples:
    npx detox test -c ios.sim.debug: safe
    detox build: run.build

parcel:
  packages: {npm: [parcel]}
  does: run
  operands: plugin
  global_flags:
    --dist-dir, --cache-dir: create
    --config: plugin
    -p, --port, --host, --target, --public-url, --log-level: value
    --no-cache, --no-source-maps, --no-optimize, --no-scope-hoist, --no-content-hash, --no-hmr, --no-autoinstall: none
  commands:
    build, watch: {does: run.build, operands: plugin}
    serve: {does: run, operands: plugin}
  examples:
    npx parcel build: run.build
    parcel src/index.html: run.project

eleventy:
  packages: {npm: ["@11ty/eleventy"]}
  does: run.build
  operands: none
  flags:
    --input, --config: plugin
    --output: create
    --formats, --port, --pathprefix: value
    --watch, --quiet, --incremental, --dryrun: none
    --serve: +run
  examples:
    eleventy: run.build
    npx @11ty/eleventy --serve: run.project

hardhat:
  same_flags: [truffle]
  packages: {npm: [hardhat, truffle]}
  global_flags:
    --config: plugin
    --network: value
    --verbose, --show-stack-traces: none
  commands:
    test, coverage, check:
      does: run.check
      operands: plugin
      flags: {"-g, --grep": value, "--bail, --parallel, --no-compile": none}
      cases:
        --network !--network=hardhat|localhost|development|test: {does: remote, note: sends transactions to a network}
    compile, build, clean, typechain: {does: run.build, flags: {"--force, --quiet, --all": none}}
    deploy, migrate, ignition, verify: {does: remote.publish, note: puts a contract on a blockchain, any_flag: true}
  examples:
    npx hardhat test: safe
    npx truffle test: safe
    hardhat test --network mainnet: remote.write
    hardhat compile: run.build
    truffle migrate --network mainnet: pkg.publish
