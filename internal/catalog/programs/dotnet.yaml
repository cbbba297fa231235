# .NET.

.build: &build
  -o, --output, --results-directory, --artifacts-path: create
  --project, --solution, -s, --settings: plugin
  -c, --configuration, -f, --framework, -r, --runtime, -a, --arch, --os, -v, --verbosity, --version-suffix, --property: value
  --self-contained, --tl: value optional
  -p:*, /p:*, --property:*, -v:*, /v:*, -clp:*, /clp:*, -m:*, -bl, -m, -warnaserror, /warnaserror, --tl:*: none
  --no-*, --nologo, -nologo, /nologo, --force, --locked-mode, --include-symbols, --disable-build-servers: none

dotnet:
  operands: file:other arg...
  flags:
    --info, --list-sdks, --list-runtimes: none
    -h: help
  commands:
    build, clean, pack, publish, msbuild: {does: run.build, operands: plugin, flags: *build}
    test:
      does: run.check
      operands: plugin
      flags:
        - *build
        - --filter, -l, --logger, --collect, --blame-hang-timeout: value
          -e, --environment: env
          -t, --list-tests, --blame, --blame-hang, --blame-crash: none
    run:
      does: run
      operands: arg
      flags: [*build, {"--launch-profile, -lp, --urls": value}]
    watch:
      does: run
      flags: *build
      commands:
        run, test, build: {does: run, flags: *build}
    restore:
      does: install.declared
      operands: plugin
      flags: [*build, {--source: value +install}]
    format:
      does: run.build
      operands: plugin
      flags:
        - *build
        - --verify-no-changes: none
          --include, --exclude, --severity, --diagnostics: value
      cases:
        --verify-no-changes: run.check
    new:
      does: run.build
      flags: [*build, {"-n, --name, -lang, --language": value}]
      cases:
        arg1=install|uninstall|update: install.global
        arg1=list|search: query
    sln, solution: {does: run.build, cases: {arg=list: {does: none}}}
    list: {does: query, any_flag: true}
    add, remove: {does: install, any_flag: true, cases: {arg=reference: run.build}}
    package:
      commands:
        list, search: {does: query, any_flag: true}
        add, remove, update: {does: install, any_flag: true}
    tool, workload:
      commands:
        list: {any_flag: true}
        search: {does: query, any_flag: true}
        restore: {does: install.declared, manifests: [.config/dotnet-tools.json]}
        install, update, uninstall: {does: install, any_flag: true, flags: {"-g, --global": none}, cases: {-g: install.global}}
        exec: {does: run.downloaded, any_flag: true}
    nuget:
      commands:
        list, why: {any_flag: true}
        locals: {flags: {"-l, --list": none, "-c, --clear": +system}}
        push: {does: remote.publish, note: publishes a package, any_flag: true}
        delete: {does: destroy, note: removes a published package, any_flag: true}
        add, remove, update, enable, disable: {does: system, any_flag: true}
    ef:
      global_flags:
        - *build
        - -p, --startup-project: plugin
          --context, --connection: value
          --idempotent, --json: none
      commands:
        migrations:
          commands:
            list, has-pending-model-changes: query
            add, script, bundle: run.build
            remove: {does: run.build, flags: {--force: +data}}
        dbcontext:
          commands:
            list, info: query
            scaffold, optimize, script: run.build
        database:
          commands:
            update:
              does: data
              note: migrates the database
              cases: {arg1=0: {does: destroy.data, note: reverts every migration}}
            drop: {does: destroy.data, note: drops the database, any_flag: true}
    user-secrets:
      commands:
        list: {output: secret, any_flag: true}
        init, set, remove, clear: {does: system, any_flag: true}
    dev-certs: {does: system, any_flag: true}
  examples:
    dotnet --info: safe
    dotnet test --filter Cart --no-restore: safe
    dotnet build -c Release -p:TreatWarningsAsErrors=true: run.build
    dotnet run --project src: run.project
    dotnet restore: pkg.install-declared
    dotnet add package Example.Lib: pkg.add
    dotnet tool install -g example-tool: pkg.install-global
    dotnet nuget push shop.nupkg: pkg.publish
    dotnet ef database update: db.change
    dotnet ef database drop --force: db.destroy
    dotnet user-secrets list: secret.show
    dotnet dev-certs: system.change
    dotnet ef dbcontext list: remote.query
    dotnet nuget delete Shop 1.0.0: remote.destroy
    dotnet tool exec example-tool: exec.downloaded

msbuild:
  does: run.build
  operands: plugin
  flags: [*build, {"-t:*, /t:*": +unknown, "-t:Build, /t:Build, -t:Rebuild, /t:Rebuild, -t:Clean, /t:Clean, -restore, /restore, /m": none}]
  examples:
    msbuild Shop.sln /t:Rebuild /p:Configuration=Release: run.build
    msbuild -t:Deploy: unknown.command

nuget:
  commands:
    list, search: {does: query, any_flag: true}
    restore: install.declared
    pack: run.build
    install, update: {does: install, any_flag: true}
    push: {does: remote.publish, note: publishes a package, any_flag: true}
    delete: {does: destroy, note: removes a published package, any_flag: true}
  examples:
    nuget restore: pkg.install-declared
    nuget push shop.nupkg: pkg.publish
    nuget delete Shop 1.0.0: remote.destroy
    nuget install Example.Lib: pkg.add
    nuget list: remote.query
    nuget pack: run.build
