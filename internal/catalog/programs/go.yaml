# Go and its tools.

.anything: &anything {any_flag: true}
.fixes: &fixes {does: run.build, operands: edit}

.build: &build
  -C: dir
  -modfile, -overlay, -pgo: plugin
  -pkgdir: create
  -toolexec, -exec, -vettool: program +unknown
  -ldflags: value
  -gcflags: value
  -asmflags: value
  -tags, -mod, -p, -buildmode, -installsuffix, -covermode, -coverpkg: value
  -buildvcs, -json: value optional
  -a, -n, -v, -x, -race, -msan, -asan, -cover, -trimpath, -work, -modcacherw, -linkshared: none
.linker: &linker
  -ldflags=*-extld*|*-extar*: {does: unknown, note: gives the linker a program to run}
  -ldflags|-gcflags|-asmflags=*-cpuprofile*|*-memprofile*|*-traceprofile*|-bench*|*[[:space:]=]-bench*|-o[[:space:]=]*|*[[:space:]=]-o[[:space:]=]*|*-linkobj*|*-asmhdr*|*-tmpdir*|@*:
    does: unknown
    note: has the compiler or linker write a file of its own

go:
  style: go
  flags:
    -C: dir
  commands:
    build:
      does: run.build
      grammar: compiler
      operands: load
      flags: [*build, {-o: write}]
      cases: *linker
    test:
      does: run.check
      operands: load
      flags:
        - *build
        - -o, -coverprofile, -cpuprofile, -memprofile, -blockprofile, -mutexprofile, -trace: write
          -outputdir: create
          -c, -update: +run.build
          -run, -skip, -bench, -benchtime, -count, -cpu, -parallel, -timeout, -list, -shuffle, -vet, -fuzz, -fuzztime, -fuzzminimizetime: value
          -memprofilerate, -blockprofilerate, -mutexprofilefraction, -test.run, -test.timeout, -test.count, -ginkgo.focus, -testify.m: value
          -artifacts, -short, -failfast, -benchmem, -fullpath, -args, -test.v, -test.short, -ginkgo.v: none
      cases:
        - *linker
        - arg=*.go: {operands: plugin}
    run:
      does: run
      operands: plugin arg...
      flags: *build
      cases:
        - arg1=*@*: {does: run.downloaded, operands: value arg...}
        - *linker
        - arg1=*.go|/dev/stdin: {operands: "file:go arg..."}
    vet:
      does: run.check
      operands: load
      flags:
        - -c: value
        - *build
        - {"-all, -composites, -copylocks, -printf, -shadow, -unusedresult": none, -fix: +run.build}
    fmt: {does: run.build, operands: edit, default: ".", flags: {"-n, -x": none, -mod: value}}
    fix: {does: run.build, operands: edit, flags: [*build, {-diff: none}]}
    generate: {does: run.build, operands: plugin, flags: [*build, {"-run, -skip": value}]}
    # Its caches are its own, but -i removes installed programs.
    clean: {does: run.build, flags: {"-cache, -testcache, -modcache, -fuzzcache, -n, -x, -r": none, -i: +install.global}}
    list:
      flags:
        - *build
        - -f, -reuse: value
          -m, -e, -deps, -test, -find, -compiled, -export, -retracted: none
          -u, -versions: +query
    doc: {flags: {"-all, -c, -cmd, -short, -src, -u": none, -C: dir}}
    env: {grammar: go-env, flags: {"-w, -u": +system, "-json, -changed": none}}
    version: {operands: load, flags: {"-m, -v, -json": none}}
    help: {}
    get: {does: install, any_flag: true}
    install: {does: install.global, any_flag: true}
    mod:
      global_flags: {"-v, -x, -e, -json": none, -C: dir, -modfile: plugin}
      commands:
        download: {does: install.declared, manifests: [go.mod], cases: {arg=*@*: query}}
        tidy: {does: run.build, flags: {-diff: none, "-go, -compat": value}, cases: {-diff: run.check}}
        init: run.build
        vendor: {does: run.build, flags: {-o: delete recursive}}
        verify, graph, why: {flags: {"-m, -vendor": none}}
        edit:
          does: run.build
          operands: edit
          flags:
            -require, -replace, -tool: value +install
            -go, -toolchain, -module, -droprequire, -dropreplace, -exclude, -dropexclude, -retract, -droptool: value
            -dropretract, -godebug, -dropgodebug, -ignore, -dropignore: value
            -fmt, -print: none
    work:
      commands:
        init, use, sync, vendor: {does: run.build, operands: plugin, flags: {-r: none}}
        edit: {does: run.build, flags: {"-use, -dropuse, -dropreplace, -go, -toolchain": value, "-fmt, -json, -print": none, -replace: value +install}}
    tool:
      operands: command
      commands:
        cover: {does: run.check, flags: {"-func, -html": load, -o: write}}
        covdata: {does: run.check, flags: {"-i, -pkg": value, -o: write}}
        pprof:
          does: run.check
          operands: load
          flags:
            -output: write
            -list, -peek, -focus, -ignore, -nodecount, -sample_index, -base, -diff_base, -unit: value
            -top, -text, -tree, -cum, -flat, -lines, -traces, -raw, -alloc_space, -alloc_objects, -inuse_space, -inuse_objects: none
          cases: {arg=http*: {operands: url}}
        nm, objdump, buildid: {operands: load, flags: {"-s, -sort": value, "-S, -size, -n, -type": none}}
        dist: {commands: {list: *anything}}
    telemetry: {cases: {operands>0: system}}
  examples:
    go test -race -count=1 -run TestX ./...: safe
    go vet ./...: safe
    go list -m all: safe
    go build -o build/app .: allow
    go build -o ~/.local/bin/fairlead .: guard.write
    go test -exec 'git push' ./...: ask
    go build -ldflags '-extld /tmp/x' .: unknown.command
    go run . --port 1: allow
    go run example.com/tool@latest: exec.downloaded
    go mod tidy: allow
    go get example.com/lib: pkg.add
    go install example.com/tool@latest: pkg.install-global
    go env -w GOFLAGS=-mod=mod: system.change
    go tool cover -func cover.out: safe
    go list -m -versions golang.org/x/sys: remote.query
    go mod download: pkg.install-declared
    go build -gcflags=-cpuprofile=/home/dev/.bashrc .: unknown.command
    go run -ldflags '-s -o /home/dev/.bashrc' .: unknown.command
    go build -gcflags 'all=-N -l' -ldflags '-s -w -X main.version=1' .: run.build

gofmt:
  same_flags: [gofumpt, goimports, golines]
  style: go
  does: run.check
  operands: read
  flags:
    -w: none
    -cpuprofile: write
    -r, -local, -lang, -modpath, -m, -max-len: value
    -l, -d, -s, -e, -v, -extra, -format-only: none
  cases:
    -w: *fixes
  examples:
    gofmt -l .: safe
    gofmt -s -w .: allow
    goimports -w ~/other-project/main.go: fs.overwrite-outside

golangci-lint:
  global_flags:
    -c, --config: plugin
    -E, --enable, -D, --disable, --enable-only, --default, --color: value
    -v, --verbose, --no-config, --json, --fast-only, --fast, --enable-all, --disable-all: none
    -h: help
  commands:
    run:
      does: run.check
      operands: load
      flags:
        --fix: none
        --cpu-profile-path, --mem-profile-path, --trace-path: write
        --output.text.path, --output.json.path, --output.tab.path, --output.html.path, --output.checkstyle.path: write
        --output.code-climate.path, --output.junit-xml.path, --output.teamcity.path, --output.sarif.path: write
        --out-format, --format: value
        --timeout, -j, --concurrency, --build-tags, --modules-download-mode, --issues-exit-code, --max-issues-per-linter: value
        --max-same-issues, --new-from-rev, --new-from-merge-base, --new-from-patch, --path-prefix, --path-mode, -e, --exclude: value
        --skip-dirs, --exclude-dirs, --exclude-files, -p, --presets: value
        -n, --new, --tests, --whole-files, --uniq-by-line, --show-stats, --allow-parallel-runners, --allow-serial-runners: none
        --print-issued-lines, --output.text.colors, --output.text.print-issued-lines, --output.text.print-linter-name: none
      cases:
        --output.text.path|--output.json.path|--output.tab.path=stdout|stderr !--fix !--output.text.path|--output.json.path|--output.tab.path=*[/.]*:
          flags: {"--output.text.path, --output.json.path, --output.tab.path": value}
        --out-format=*:*: {does: unknown, note: names a file for its report}
        --fix: *fixes
    fmt: {does: run.build, operands: edit, default: ".", flags: {"-d, --diff": none}, cases: {-d: {does: run.check, operands: read}}}
    linters, formatters, version, help: {flags: {"--short, --debug": none, --format: value}}
    config: {commands: {"verify, path": {}}}
    cache: {commands: {status: {}, clean: run.build}}
    migrate: run.build
  examples:
    golangci-lint run --new ./...: safe
    golangci-lint run --fix: allow
    golangci-lint run --out-format json:/tmp/a.json: unknown.command
    golangci-lint run --output.json.path ~/.bashrc: startup.write
    golangci-lint run --output.json.path stdout: safe

staticcheck:
  same_flags: [errcheck, ineffassign, deadcode, unparam, gocyclo, gocognit, golint, revive, nilaway]
  style: go
  does: run.check
  operands: load
  flags:
    -config: plugin
    -checks, -fail, -f, -formatter, -tags, -go, -explain, -over, -top, -ignore, -exclude, -filter, -whylive: value
    -test, -tests, -blank, -asserts, -avg, -json, -set_exit_status, -list-checks, -show-ignored: none
  examples:
    staticcheck -checks all ./...: safe

govulncheck:
  style: go
  does: query
  operands: load
  flags: {-C: dir, "-format, -mode, -scan, -show, -tags": value, "-json, -test": none}
  examples:
    govulncheck ./...: allow

gosec:
  style: go
  does: run.check
  operands: load
  flags: {-out: write, -conf: plugin, "-fmt, -exclude, -include, -exclude-dir, -severity, -confidence, -tags": value, "-quiet, -tests, -no-fail, -exclude-generated": none}
  examples:
    gosec -quiet ./...: safe

gopls:
  style: go
  commands:
    check, definition, references, implementation, symbols, workspace_symbol, call_hierarchy, signature: {does: run.check, flags: {"-d, -json": none}}
    format, imports, rename: {does: run.check, flags: {"-w, -write": none, "-d, -diff, -l, -list": none}, cases: {-w: *fixes}}
    version: {}
  examples:
    gopls check main.go: safe
    gopls format -w main.go: run.build

gotestsum:
  does: run.check
  flags:
    --junitfile, --jsonfile: write
    --post-run-command: shell
    -f, --format, --packages, --max-fails, --hide-summary, --format-icons: value
    --rerun-fails: value optional
    --watch, --no-color, --format-hide-empty-pkg: none
    --raw-command: none
    --rerun-fails-max-failures, --junitfile-project-name, --junitfile-testcase-classname, --junitfile-testsuite-name: value
  cases:
    --raw-command: {does: none, operands: command}
    arg=-*exec*|-*vettool*|-o|-o=*|-*ldflags*|/*|~*|../*|-*=/*|-*=~*|-*=../*: {does: unknown, note: passes go test a program or a path}
  examples:
    gotestsum --raw-command -- git push: git.push
    gotestsum --format testname -- -race ./...: safe
    gotestsum -- -exec sh ./...: unknown.command

ginkgo:
  style: go
  does: run.check
  operands: plugin
  flags:
    -focus, -skip, -label-filter, -timeout, -procs, -tags: value
    -r, -v, -vv, -p, -race, -cover, -fail-fast, -randomize-all, -keep-going, -trace: none
  cases:
    arg1=unfocus|bootstrap|generate|build: run.build
  examples:
    ginkgo unfocus: run.build
    ginkgo -r -race: safe

benchstat:
  style: go
  operands: read
  flags: {"-col, -row, -table, -filter, -format, -alpha": value}
  examples:
    benchstat old.txt new.txt: safe

mockgen:
  style: go
  does: run.build
  flags: {-destination: write, -source: load, "-package, -self_package, -mock_names, -imports, -exclude_interfaces, -build_constraint": value, -typed: none}
  examples:
    mockgen -source a.go -destination mock.go: allow

stringer:
  style: go
  does: run.build
  operands: plugin
  flags: {-output: write, "-type, -trimprefix, -tags": value, -linecomment: none}
  examples:
    stringer -type Kind: allow

mockery:
  same_flags: [wire]
  does: run.build
  operands: plugin
  flags: {--config: plugin, --output: create, "--name, --dir": value, "--all, -r, --recursive": none}
  examples:
    mockery --all: allow

templ:
  same_flags: [swag, gqlgen]
  style: go
  commands:
    generate, init: {does: run.build, flags: {"-path, -g, -f, -d, -config": plugin, "-o, -output": create, "-parseDependency, -parseInternal, -v": none}}
    fmt: *fixes
    version: {}
  examples:
    templ generate: allow

air:
  style: go
  does: run
  operands: none
  flags: {-c: plugin, -d: none, -v: help}
  examples:
    air -c .air.toml: allow

dlv:
  commands:
    debug, test, exec, core, connect: {does: interactive, any_flag: true}
    attach: {does: signal, any_flag: true}
    version: {}
  examples:
    dlv attach 1: proc.signal
    dlv debug: proc.interactive

goreleaser:
  global_flags: {"-f, --config": plugin, "--verbose, --fail-fast, --clean, -q, --quiet": none, "--skip, --timeout, -p, --parallelism": value, --snapshot: none}
  does: remote.publish
  note: publishes a package
  commands:
    check, healthcheck: run.check
    build: {does: run.build, flags: {--single-target: none, --id: value, "-o, --output": write}}
    release:
      does: remote.publish
      note: publishes a package
      dry_run: goreleaser release --snapshot
      cases: {--snapshot: run.build}
  examples:
    goreleaser check: safe
    goreleaser release --snapshot --clean: allow
    goreleaser release: pkg.publish
