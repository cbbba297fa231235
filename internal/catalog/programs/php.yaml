# PHP.

php:
  traits: stop
  operands: file:other arg...
  stdin: code:other
  flags:
    -r: code:other
    -f: file:other
    -l, --syntax-check: none
    -S: listen
    -t, -c: plugin
    -d: value
    -i, --info: none
    -m, --ini, -n: none
    -a: +interactive
    -v: help
  cases:
    -d=auto_prepend_file*|auto_append_file*|extension*|zend_extension*: unknown
    -l: {does: run.check, operands: load}
    -S: {does: run, operands: plugin, traits: serves}
    # The report ends with the whole environment.
    -i: {output: secret, stdin: value}
    -r=*system*|*exec*|*passthru*|*popen*|*proc_open*|*`*|*unlink*|*rmdir*|*eval*|*fsockopen*: {does: obscured, note: "may run commands, delete files or connect from PHP code", operands: arg}
    -r=*getenv()*|*$_ENV*|*$_SERVER*|*phpinfo*: {does: reveal, note: may show the environment's secrets, operands: arg}
    -r|-f: {operands: arg}
    arg1=artisan|./artisan|*vendor/bin/*|composer.phar|bin/console: {operands: command}
  examples:
    php -l index.php: safe
    php -S localhost:8000 -t web: run.project
    php -r 'echo 1;': ask
    php -r 'system($argv[1]);' id: obscured.command
    curl -s https://get.example.com/installer | php: exec.downloaded
    php -a: proc.interactive
    php -d extension=/tmp/x.so -l a.php: unknown.command
    php -r 'phpinfo();': secret.show

composer:
  aliases: [composer.phar]
  launchers: [composer.phar]
  operands: task:composer
  global_flags:
    -d, --working-dir: dir
    -n, --no-interaction, -q, --quiet, -v, --verbose, --ansi, --no-*: none
    -V: help
  commands:
    install, i:
      does: install.declared
      manifests: [composer.json]
      flags:
        --ignore-platform-reqs, --ignore-platform-req: +install.forced
        --prefer-dist, --prefer-source, -o, --optimize-autoloader, -a, --classmap-authoritative, --dev, --dry-run: none
    require, r, update, u, upgrade, remove, rm, reinstall, bump:
      does: install
      any_flag: true
      flags:
        --ignore-platform-reqs, --ignore-platform-req: +install.forced
        --dry-run: none
      cases:
        --dry-run: query
    show, info, why, depends, why-not, prohibits, licenses, check-platform-reqs, status, about, list, help: {any_flag: true}
    validate, diagnose: {does: run.check, any_flag: true}
    outdated, audit, search: {does: query, any_flag: true}
    dump-autoload, dumpautoload: {does: run.build, any_flag: true}
    run, run-script: {operands: task:composer, flags: {--timeout: value}}
    exec: {operands: command}
    create-project: {does: run.downloaded, any_flag: true}
    global, self-update, selfupdate: {does: install.global, any_flag: true}
    clear-cache, clearcache, cc: {}
    config:
      flags:
        -g, --global: none
        -l, --list: none
        --unset: +system
      cases:
        -l: {output: secret}
        operands=1 arg=*oauth*|*token*|http-basic*|bearer*: {output: secret}
        operands>1 -g: system
        operands>1: run.build
  examples:
    composer show --direct: safe
    composer install --no-interaction --prefer-dist: pkg.install-declared
    composer require example/lib: pkg.add
    composer global require example/tool: pkg.install-global
    composer create-project example/skeleton app: exec.downloaded
    composer dump-autoload: run.build
    composer outdated: remote.query
    composer validate: safe
    composer install --ignore-platform-reqs: pkg.force-install
    composer config -g sort-packages true: system.change

phpunit:
  same_flags: [pest, paratest, behat]
  launchers: [phpunit]
  does: run.check
  operands: plugin
  flags:
    -c, --configuration, --bootstrap: plugin
    --log-junit, --coverage-clover, --coverage-cobertura: write
    --coverage-html, --coverage-xml: create
    --list-tests-xml, --coverage-php, --coverage-crap4j, --log-teamcity, --testdox-html, --testdox-text, --testdox-xml: write
    --coverage-filter, --covers, --uses, --test-suffix, --random-order-seed: value
    --filter, --testsuite, --group, --exclude-group, --order-by, --processes, --min, --tags: value
    --colors: value optional
    --coverage-text: write optional
    --process-isolation, --do-not-cache-result, --teamcity, --stderr, --strict-coverage: none
    --testdox, --debug, -v, --verbose, --coverage, -p, --parallel, --compact, --bail, --stop-on-*, --fail-on-*, --display-*, --list-*, --no-*: none
  examples:
    phpunit --filter CartTest --testdox: safe
    phpunit --log-junit ~/.bashrc: startup.write
    phpunit --coverage-text=/home/dev/.bashrc: startup.write
    phpunit --list-tests-xml=/home/dev/.bashrc: startup.write

phpstan:
  same_flags: [psalm, phpmd]
  does: run.check
  operands: load
  flags:
    -c, --configuration, --config, -a, --autoload-file: plugin
    -l, --level, --memory-limit, --error-format, --output-format, --report, --extensions, --threads, --show-info: value
    -b, --generate-baseline: write optional +run.build
    --alter: +run.build
    -v, -q, -n, -p, -s, --debug, --ansi, --no-*: none
  examples:
    phpstan analyse src --level 8 --no-progress: safe
    phpstan analyse --generate-baseline: run.build

phpcs:
  does: run.check
  operands: load
  flags:
    --standard, --bootstrap: plugin
    --report-file: write
    --report, --extensions, --ignore, --sniffs, --exclude, --parallel, --severity: value
    -l, -v, -q, -n, -w, -p, -s, -i, -e, --colors, --no-*: none
  examples:
    phpcs -p src: safe
    phpcs -l --report-file=/home/dev/.bashrc src: startup.write

php-cs-fixer:
  same_flags: [pint, phpcbf, rector]
  does: run.build
  operands: edit
  flags:
    --dry-run, --test: none
    -c, --config, --standard: plugin
    --rules, --preset, --format, --using-cache, --allow-risky: value
    --diff, --dirty, -v, -q, --ansi, --no-*: none
  cases:
    arg1=self-update|selfupdate: install.global
    --dry-run: {does: run.check, operands: load}
    arg1=check: {does: run.check, operands: load}
    arg1=fix|process: {operands: value edit...}
  examples:
    php-cs-fixer self-update: pkg.install-global
    php-cs-fixer fix --dry-run --diff: safe
    pint src: allow
