# Ruby.

ruby:
  aliases: [jruby]
  traits: stop
  operands: file:other arg...
  stdin: code:other
  flags:
    -e: code:other
    -I: plugin
    -r: value +unknown
    -C: dir
    -i: value optional
    -c: none
    -S: command
    -n, -p: none
    -a, -l, -w, -W*, --yjit: none
    -v: help
  cases:
    -c: {does: run.check, operands: load}
    -i -e: {operands: edit}
    -e=*system*|*exec*|*spawn*|*popen*|*`*|*%x*|*.rm*|*.remove_*|*File.delete*|*unlink*|*eval*|*socket*: {does: obscured, note: "may run commands, delete files or connect from Ruby code", operands: arg}
    -e=*ENV.to_*|*ENV.each*|*ENV.inspect*|*p?ENV|*ENV*KEY*|*ENV*TOKEN*|*ENV*SECRET*: {does: reveal, note: may show the environment's secrets, operands: arg}
    -n -e: {operands: read}
    -e: {operands: arg}
    arg1=test/*_test.rb|spec/*_spec.rb: {does: run.check, operands: plugin arg...}
  examples:
    ruby -c lib/cart.rb: safe
    ruby -Itest test/cart_test.rb: safe
    ruby -e 'puts 1': ask
    ruby -e 'FileUtils.rm_rf(Dir.home)': obscured.command
    ruby -e 'puts ENV.to_h': secret.show
    curl -s https://get.example.com/x.rb | ruby: exec.downloaded
    ruby -r ./setup -c a.rb: unknown.command

irb:
  same_flags: [pry]
  does: interactive
  stdin: code:other
  examples:
    irb: ask

gem:
  flags:
    -v: help
  commands:
    list, contents, which, dependency, specification, help: {any_flag: true, flags: &gem-source {"-s, --source": url}}
    env, environment: {}
    search, info, outdated: {does: query, any_flag: true, flags: *gem-source}
    build: {does: run.build, operands: plugin, flags: {"-o, --output": write}}
    install, i, update, uninstall, cleanup, pristine: {does: install.global, any_flag: true, flags: {"-f, --force": +install.forced}}
    exec: {does: run.downloaded, any_flag: true}
    push: {does: remote.publish, note: publishes a package, any_flag: true}
    yank: {does: destroy, note: removes a published package, any_flag: true}
    owner: {does: remote, note: changes who owns a package, any_flag: true}
    signin, signout: {does: system, any_flag: true}
    sources: {flags: {"-l, --list": none, "-a, --add, -r, --remove": value +system}}
  examples:
    gem list rails: safe
    gem build shop.gemspec: run.build
    gem install example-lib: pkg.install-global
    gem push shop-1.0.0.gem: pkg.publish
    gem yank shop -v 1.0.0: remote.destroy
    gem exec example-tool: exec.downloaded
    gem owner shop --add dev@example.com: remote.write
    gem search rails: remote.query
    gem signin: system.change
    gem install --force example-lib: pkg.force-install
    gem list --remote --source https://gems.example.com: net.unlisted-host

bundle:
  aliases: [bundler]
  launchers: [bundle]
  <<: &bundle-install
    does: install.declared
    manifests: [Gemfile]
    flags:
      -j, --jobs, --retry, --with, --without: value
      --path: create
      --gemfile: manifest
      --system: +install.global
      --quiet, --verbose, --local, --frozen, --deployment, --clean, --no-cache: none
      -v: help
  commands:
    install, i: *bundle-install
    exec, e: {operands: command}
    check, list, show, info, platform, doctor, version, help: {flags: {"--path, --paths, --name-only": none}}
    outdated, audit: {does: query, any_flag: true}
    add, remove, update: {does: install, any_flag: true}
    lock: {does: run.build, flags: {"--local, --print, --conservative": none, "--add-platform, --remove-platform": value, --update: +install}}
    init, binstubs, cache, package, gem: run.build
    clean: {does: run.build, flags: {--force: +install.global}}
    console, open: interactive
    config:
      does: system
      any_flag: true
      flags:
        --local: none
      cases:
        operands=0: {does: none, output: secret}
        arg1=list: {does: none, output: secret}
        arg1=get: {does: none}
        --local arg=path|without|with|frozen|deployment|jobs: run.build
  examples:
    bundle exec rspec: safe
    bundle install --jobs 4: pkg.install-declared
    bundle add example-lib: pkg.add
    bundle exec rm -rf ~: deny
    bundle config set --global mirror.all https://gems.example.com: system.change
    bundle clean: run.build
    bundle console: proc.interactive
    bundle outdated: remote.query
    bundle install --system: pkg.install-global

rspec:
  launchers: [rspec]
  does: run.check
  operands: plugin
  flags:
    -o, --out: write
    -r, --require, -I, -O, --options: plugin
    -f, --format, -e, --example, -E, -t, --tag, -P, --pattern, --exclude-pattern, --order, --seed: value
    --fail-fast, -p, --profile, --bisect: value optional
    -b, --backtrace, -c, --color, --no-*, --only-failures, -n, --next-failure, --dry-run, -w, --warnings: none
  examples:
    rspec spec/cart_spec.rb:12 -fd: safe
    rspec -o ~/.bashrc: startup.write

cucumber:
  does: run.check
  operands: plugin
  flags:
    -o, --out: write
    -f, --format, -t, --tags, -p, --profile, -n, --name: value
    --publish: +remote
    -d, --dry-run, -q, --strict, --publish-quiet: none
  examples:
    cucumber --tags @cart: safe
    cucumber --publish: remote.write

rubocop:
  same_flags: [standardrb, erb_lint, erblint]
  launchers: [rubocop]
  does: run.check
  operands: load
  flags:
    -a, --autocorrect, --auto-correct: none
    -A, --autocorrect-all, --auto-correct-all: none
    -x, --fix-layout, --fix: none
    --auto-gen-config: +run.build
    -o, --out: write
    -c, --config, -r, --require: plugin
    -f, --format, --only, --except, --fail-level, --cache: value
    -l, --lint, -D, -E, -S, -P, --parallel, -F, --fail-fast, --force-exclusion, --show-cops, --lint-all, --color, --no-*: none
  cases:
    -a|-A|-x: {does: run.build, operands: edit}
  examples:
    rubocop --only Layout lib: safe
    rubocop -A lib: allow

brakeman:
  same_flags: [reek]
  does: run.check
  operands: load
  flags:
    -o, --output: write
    -f, --format, -w: value
    -q, --quiet, -A, -z, --no-*: none
  examples:
    brakeman -q --no-pager: safe

srb:
  same_flags: [steep]
  commands:
    tc, typecheck, check: {does: run.check, operands: load, flags: {"-a, --autocorrect": +run.build}}
  examples:
    srb tc: safe
    srb tc --autocorrect: run.build

rbenv:
  commands:
    version, versions, which, whence, root, prefix, rehash: {flags: {--bare: none}}
    init: {output: setup, cases: {"!arg1=-": system.startup}}
    exec: {operands: command}
    local: run.build
    global: {cases: {operands>0: system}}
    install, uninstall: {does: install.global, any_flag: true, flags: {"-l, --list": none}, cases: {-l: {does: none}}}
  examples:
    rbenv versions: safe
    rbenv install 3.3.0: pkg.install-global
    rbenv local 3.3.0: run.build
    rbenv init: startup.write
    rbenv global 3.3.0: system.change

jekyll:
  commands:
    build, b, serve, s, doctor, clean:
      does: run.build
      flags:
        # The destination is cleared of all that the site does not make.
        -d, --destination: delete recursive
        --config: plugin
        -P, --port, -H, --host, -b, --baseurl: value
        -w, --watch, -D, --drafts, -l, --livereload, -I, --incremental, -t, --trace, -q, --quiet: none
        --future, --unpublished, --safe, --profile, --no-watch, --strict_front_matter, -V, --verbose: none
  examples:
    jekyll build: run.build
    jekyll build -d ~/Documents: fs.delete-outside
    jekyll clean -d notes: fs.lose-work
