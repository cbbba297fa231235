# The command lines of web frameworks, and migration tools.

.query: &query {does: query, any_flag: true}
.data: &data {does: data, any_flag: true}
.reset: &reset {does: destroy.data, note: drops or empties the database's tables, any_flag: true}
.rollback: &rollback {does: destroy.data, note: "undoes migrations, which drops what they created", any_flag: true}
.test: &test {does: run.check, any_flag: true}
.generate: &generate {does: run.build, any_flag: true}
.serve: &serve {does: run, any_flag: true}
.prompt: &prompt {does: interactive, any_flag: true}

prisma:
  packages: {npm: [prisma]}
  flags:
    -v: help
  global_flags:
    --schema, --config: plugin
  commands:
    validate, version: run.check
    generate, format, init: {does: run.build, flags: {"--generator, --datasource-provider": value, "--watch, --no-engine, --no-hints, --sql, --check": none}}
    studio: {does: run, flags: {"-p, --port": value}}
    migrate:
      commands:
        status: query
        diff:
          does: query
          any_flag: true
          flags:
            -o, --output: write
            # The shadow database is reset.
            --shadow-database-url: value +destroy.data
        dev, deploy, resolve: {<<: *data, note: changes the database's schema or rows}
        reset: *reset
    db:
      commands:
        pull: {does: query run.build, flags: {"--print, --force": none}}
        push:
          does: data
          note: changes the database's schema or rows
          any_flag: true
          flags:
            --force-reset, --accept-data-loss: +destroy.data
        seed: {<<: *data, note: changes the database's schema or rows}
        execute: {does: query, stdin: "code:sql", flags: {--file: "file:sql", --url: value, --stdin: none}}
  examples:
    prisma generate: run.build
    prisma migrate dev --name add: db.change
    prisma migrate reset --force: db.destroy
    prisma db push --force-reset: db.destroy
    prisma migrate status: remote.query
    prisma studio: run.project
    prisma validate: safe

drizzle-kit:
  packages: {npm: [drizzle-kit]}
  global_flags:
    --config, --schema: plugin
    --out: create
    --dialect, --name, --casing, --prefix, --driver: value
  commands:
    check: run.check
    generate, generate:*, up, export: {does: run.build, flags: {"--custom, --breakpoints": none}}
    pull, introspect: query run.build
    studio: {does: run, flags: {"--port, --host": value}}
    migrate: {<<: *data, note: changes the database's schema or rows}
    push, push:*:
      does: data
      note: changes the database's schema or rows
      any_flag: true
      flags: {--force: +destroy.data}
    drop: *reset
  examples:
    drizzle-kit generate --name add: run.build
    drizzle-kit push: db.change
    drizzle-kit push --force: db.destroy
    drizzle-kit check: safe
    drizzle-kit pull: remote.query
    drizzle-kit studio: run.project

knex:
  packages: {npm: [knex]}
  global_flags:
    --knexfile: plugin
    --env, -x: value
  commands:
    migrate:status, migrate:list, migrate:currentVersion: query
    init, migrate:make, seed:make: run.build
    migrate:latest, migrate:up, migrate:to, migrate:before, migrate:unlock, seed:run:
      <<: *data
      note: changes the database's schema or rows
    migrate:rollback, migrate:down: *rollback
  examples:
    knex migrate:latest: db.change
    knex migrate:rollback --all: db.destroy
    knex migrate:make orders: run.build
    knex migrate:status: remote.query

sequelize:
  aliases: [sequelize-cli]
  packages: {npm: [sequelize-cli]}
  global_flags:
    --config: plugin
    --env, --name, --attributes: value
  commands:
    db:migrate:status: query
    init, migration:*, model:*, seed:*: run.build
    db:migrate, db:create, db:seed, db:seed:all: {<<: *data, note: changes the database's schema or rows}
    db:migrate:undo*, db:seed:undo*: *rollback
    db:drop: *reset
  examples:
    sequelize db:migrate: db.change
    sequelize db:drop: db.destroy
    sequelize db:migrate:status: remote.query
    sequelize init: run.build

typeorm:
  aliases: [typeorm-ts-node-commonjs, typeorm-ts-node-esm]
  same_flags: [mikro-orm]
  packages: {npm: [typeorm, "@mikro-orm/cli=mikro-orm"]}
  global_flags:
    -d, --dataSource: plugin
  commands:
    migration:show, migration:list, migration:pending, schema:log: query
    migration:create, migration:generate, entity:create: {does: run.build, operands: create}
    query: {does: query, operands: "code:sql"}
    migration:run, migration:up, schema:create, seeder:run:
      <<: *data
      note: changes the database's schema or rows
    migration:revert, migration:down: *rollback
    schema:drop, schema:sync, schema:fresh, migration:fresh: *reset
  examples:
    typeorm -d src/db.ts migration:run: db.change
    typeorm schema:drop: db.destroy
    typeorm migration:create src/orders: run.build
    typeorm migration:show: remote.query

alembic:
  packages: {pypi: [alembic]}
  global_flags:
    -c, --config: plugin
    -n, --name, -x: value
    -q, --quiet, --raiseerr: none
  commands:
    history, heads, branches, show, list_templates: {does: run.check, any_flag: true}
    current, check: *query
    revision, merge: {does: run.build, flags: {"-m, --message, --rev-id, --head, --branch-label, --depends-on": value, --autogenerate: +query}}
    init: {does: run.build, operands: create, flags: {"-t, --template": value}}
    upgrade, stamp, ensure_version:
      does: data
      note: changes the database's schema or rows
      any_flag: true
      flags: {--sql: none}
      cases: {--sql: run.build}
    downgrade: *rollback
  examples:
    alembic revision --autogenerate -m add: allow
    alembic upgrade head: db.change
    alembic downgrade base: db.destroy
    alembic history: safe

django-admin:
  aliases: [manage.py, django-admin.py]
  packages: {pypi: [django]}
  launchers: [manage.py]
  global_flags:
    --settings, -v, --verbosity, --database: value
    --pythonpath: plugin
    --no-color, --traceback, --noinput, --no-input: none
  commands:
    test, check, help, version, show_urls, findstatic: *test
    showmigrations, sqlmigrate, sqlflush, inspectdb: *query
    makemigrations, squashmigrations, makemessages, compilemessages, collectstatic: *generate
    startapp, startproject: {does: run.build, operands: value create}
    runserver, runserver_plus: *serve
    dumpdata: {does: query, flags: {"-o, --output": write, "--indent, --format, -e, --exclude": value, "--natural-foreign, --natural-primary": none}}
    diffsettings, print_settings: {output: secret, any_flag: true}
    shell, shell_plus:
      does: unknown
      stdin: "code:python"
      flags: {"-c, --command": "code:python"}
      cases:
        "-c=*.delete()*": {does: destroy.data, note: deletes data from the database}
    dbshell:
      does: query
      stdin: code:sql
      operands: none
      # The words after -- are the database client's.
      cases:
        operands=2 arg1=-c|-e: {operands: value code:sql}
        operands=1 !arg1=-*: {operands: "code:sql"}
    migrate:
      does: data
      note: changes the database's schema or rows
      any_flag: true
      flags:
        --plan: none
        --check: none
      cases:
        --plan|--check: query
        arg=zero: {does: destroy.data, note: undoes every migration of the app}
    loaddata, createsuperuser, changepassword, createcachetable, clearsessions:
      <<: *data
      note: changes the database's schema or rows
    flush, reset_db, reset_schema: *reset
  examples:
    django-admin check --deploy: safe
    python manage.py makemigrations: allow
    python manage.py migrate: db.change
    python manage.py migrate shop zero: db.destroy
    python manage.py flush --noinput: db.destroy
    django-admin showmigrations: remote.query
    django-admin runserver: run.project
    django-admin shell: unknown.command
    python manage.py dbshell -- -c 'DROP TABLE t': db.destroy

.rails-tasks: &rails-tasks
  # One call can name several tasks, so the gravest operand decides.
  arg=db:drop*|db:reset*|db:purge*|db:truncate_all|db:schema:load*|db:structure:load*|db:setup*|db:migrate:reset*|db:seed:replant|db:fixtures:load: {does: destroy.data, note: drops or empties the database's tables, operands: value}
  arg=db:rollback*|db:migrate:down*|db:migrate:redo*|VERSION=0: {does: destroy.data, note: "undoes migrations, which drops what they created", operands: value}
  arg=release|release:*: {does: remote.publish, note: publishes a release, operands: value}
  arg=credentials:show|secrets:show|credentials:fetch:
    does: reveal
    note: shows the project's secrets
    operands: value
  operands>0 every=db:migrate:status|db:version|RAILS_ENV*: {does: query, operands: value}
  operands>0 every=db:schema:dump|db:test:prepare|assets:precompile|assets:clobber|tmp:clear|log:clear|compile: {does: run.build, operands: value}
  operands>0 every=test|spec|rubocop|routes|about|stats|notes|middleware|zeitwerk:check: {does: run.check, operands: value}
  arg=db:*: {does: data, note: changes the database's schema or rows, operands: value}

rails:
  launchers: [rails]
  operands: task:name
  flags:
    -v: help
    -T, --tasks: help
    -t, --trace: none
  cases: *rails-tasks
  commands:
    test, t, test:*:
      does: run.check
      any_flag: true
      cases:
        "arg=db:*": {does: destroy.data, note: deletes data from the database}
    routes:
      does: run.check
      any_flag: true
      cases:
        "arg=db:*": {does: destroy.data, note: deletes data from the database}
    server, s: *serve
    new:
      does: run.build
      operands: create
      flags: {"-f, --force": none, "--skip-*, --no-*, --api, --minimal": none, "-d, --database, -c, --css, -j, --javascript": value}
      cases:
        -f: {does: discard, note: overwrites the files that are there}
    generate, g: {does: run.build, flags: {"--skip-*, --no-*, -p, --pretend, -s, --skip": none}}
    runner, r:
      does: unknown
      any_flag: true
      cases:
        "arg=*delete_all*|*destroy_all*|*drop_table*|*truncate*":
          does: destroy.data
          note: deletes data from the database
    console, c, credentials:edit: *prompt
    dbconsole, db: {does: query, stdin: "code:sql"}
    destroy, d:
      does: discard
      note: deletes the files that a generator made, with any changes to them
      flags:
        -p, --pretend: none
      cases:
        -p|--pretend: run.build
  examples:
    rails test test/models: safe
    rails db:migrate:status: allow
    rails db:create db:migrate: db.change
    rails db:migrate db:reset: db.destroy
    bin/rails db:drop RAILS_ENV=test: db.destroy
    rails release: pkg.publish
    rails credentials:show: secret.show
    rails generate model Order: run.build
    rails console: proc.interactive
    rails runner 'puts 1': unknown.command
    rails server: run.project
    rails new . --force: git.discard-work

rake:
  launchers: [rake]
  operands: task:name
  does: run
  flags:
    -T, --tasks, -P, --prereqs, -t, --trace, -q, --quiet, -s, --silent, -v, --verbose: none
    -f, --rakefile: plugin
    -V: help
    -m, --multitask, -B, --build-all, -A, --all: none
  cases: *rails-tasks
  examples:
    rake spec rubocop: safe
    rake db:migrate: db.change
    rake db:drop: db.destroy
    rake release: pkg.publish
    rake: run.project
    rake credentials:show: secret.show
    rake db:version: remote.query
    rake assets:precompile: run.build

artisan:
  launchers: [artisan]
  global_flags:
    --env: value
    -n, --no-interaction, -q, --quiet, -v, --ansi, --no-ansi: none
  commands:
    test, dusk: *test
    list, help, about, env, route:list, event:list, schedule:list, model:show: {does: run.check, any_flag: true}
    migrate:status, db:show, db:table, queue:failed: *query
    make:*, config:clear, config:cache, route:clear, route:cache, view:clear, view:cache, event:clear, event:cache, optimize, optimize:clear, storage:link, package:discover, vendor:publish: *generate
    serve, pail: *serve
    config:show, env:decrypt: {does: reveal, note: shows the project's secrets, any_flag: true}
    key:generate: {does: destroy, note: replaces the key that stored data is encrypted with, any_flag: true}
    tinker:
      does: unknown
      any_flag: true
      flags: {--execute: value}
      cases:
        "--execute=*truncate(*|*delete(*|*drop*": {does: destroy.data, note: deletes data from the database}
    migrate:
      does: data
      note: changes the database's schema or rows
      any_flag: true
      flags: {--pretend: none}
      cases: {--pretend: query}
    db:seed, migrate:install, cache:clear, queue:work, queue:retry, schedule:run:
      <<: *data
      note: changes the database's schema or rows
    migrate:rollback: *rollback
    migrate:fresh, migrate:refresh, migrate:reset, db:wipe, queue:clear, queue:flush, model:prune: *reset
    down, up, queue:restart: {does: service, any_flag: true}
    horizon:clear, horizon:forget, queue:forget: {does: destroy.data, note: deletes queued jobs, any_flag: true}
  examples:
    ./artisan route:list: allow
    ./artisan migrate --force: db.change
    ./artisan migrate:fresh --seed: db.destroy
    artisan config:show database: secret.show
    artisan down: service.control
    artisan key:generate: remote.destroy
    artisan make:model Order: run.build
    artisan migrate:status: remote.query
    artisan serve: run.project
    artisan tinker: unknown.command

console:
  launchers: [console]
  global_flags:
    -e, --env: value
    -n, --no-interaction: none
  commands:
    list, about, debug:router, debug:autowiring, lint:*, doctrine:schema:validate, doctrine:migrations:status: {does: run.check, any_flag: true}
    cache:clear, cache:warmup, make:*, doctrine:migrations:diff: *generate
    doctrine:migrations:migrate, doctrine:database:create, doctrine:schema:create, doctrine:schema:update, d:m:m:
      <<: *data
      note: changes the database's schema or rows
    doctrine:database:drop, doctrine:schema:drop, doctrine:fixtures:load, d:d:d, d:s:d, d:f:l: *reset
  examples:
    console doctrine:database:drop --force: db.destroy
    console cache:clear: run.build
    console doctrine:migrations:migrate: db.change
    console debug:router: safe

wp:
  groups: [db, site, plugin, theme, post, user, core, cache]
  commands:
    list, status, version, size, tables: query
    query: {does: query, operands: "code:mysql", stdin: "code:mysql"}
    create, update, activate, deactivate, install, search-replace, flush:
      <<: *data
      note: changes the WordPress site
    reset, drop, clean, empty, delete, import: *reset
  examples:
    wp plugin list: allow
    wp db reset --yes: db.destroy
    wp post create: db.change

flyway:
  style: go
  any_flag: true
  flags:
    -initSql: code:sql
  does: unknown
  cases:
    arg=clean|undo: {does: destroy.data, note: drops or empties the database's tables}
    arg=migrate|baseline|repair: {does: data, note: changes the database's schema or rows}
    operands=1 arg1=info|validate: query
  examples:
    flyway info: allow
    flyway migrate: db.change
    flyway info clean: db.destroy
    flyway info '-initSql=DROP TABLE orders': db.destroy
    flyway baselineOnMigrate: unknown.command

liquibase:
  global_flags:
    --url, --username, --password, --changelog-file, --changeLogFile, --contexts: value
    --defaults-file, --defaultsFile: load
  commands:
    status, history, validate, diff, update-sql, updateSQL: {does: query, flags: {--verbose: none}}
    update, update-count, update-to-tag, tag, changelog-sync, clear-checksums, release-locks:
      <<: *data
      note: changes the database's schema or rows
    rollback*: *rollback
    drop-all, dropAll: *reset
  examples:
    liquibase status: allow
    liquibase drop-all: db.destroy
    liquibase update: db.change

migrate:
  style: go
  global_flags:
    -path, -source, -database: value
    -verbose: none
  commands:
    version: query
    create: {does: run.build, flags: {-dir: create, "-ext, -digits, -format": value, -seq: none}}
    up, force, goto: {<<: *data, note: changes the database's schema or rows}
    down: *rollback
    drop: *reset
  examples:
    migrate -path db -database sqlite3://dev.db up: db.change
    migrate -path db drop -f: db.destroy
    migrate create orders: run.build
    migrate version: remote.query

goose:
  # A migration tool and a coding agent share the name.
  does: run.agent
  style: go
  any_flag: true
  flags:
    -dir, -table: value
  cases:
    arg=reset|down|down-to|redo: {does: destroy.data, note: "undoes migrations, which drops what they created"}
    arg=up|up-to|up-by-one: {does: data, note: changes the database's schema or rows}
    operands=1 arg1=status|version: query
    operands=3 arg1=postgres|mysql|sqlite3 arg3=status|version: query
  examples:
    goose -dir db sqlite3 dev.db status: allow
    goose up: db.change
    goose -dir db sqlite3 dev.db reset: db.destroy
    goose run -t 'Fix the tests': agent.start

dbmate:
  same_flags: [sql-migrate, node-pg-migrate, db-migrate, migrate-mongo, sqitch]
  packages: {npm: [dbmate, db-migrate, migrate-mongo, node-pg-migrate]}
  global_flags:
    -u, --url, -e, --env, -d, --migrations-dir: value
  commands:
    status, wait, dump: query
    new: run.build
    up, create, migrate, load, deploy: {<<: *data, note: changes the database's schema or rows}
    down, rollback, redo, revert: *rollback
    drop, reset: *reset
  examples:
    dbmate status: allow
    dbmate drop: db.destroy
    dbmate new add_orders: run.build
    dbmate up: db.change

sqlx:
  aliases: [cargo-sqlx]
  same_flags: [diesel, sea-orm-cli]
  groups: [migrate, migration, database, db]
  global_flags:
    -D, --database-url, --source, --migration-dir: value
  commands:
    info, list, pending, status, print-schema: query
    prepare: {does: query run.build, flags: {"--check, --workspace": none}}
    add, generate: {does: run.build, flags: {-r: none}}
    run, up, create, setup: {<<: *data, note: changes the database's schema or rows}
    revert, redo, down: *rollback
    drop, reset, fresh, refresh: *reset
  examples:
    sqlx migrate run: db.change
    cargo sqlx database reset: db.destroy
    diesel database reset: db.destroy
    sqlx migrate add orders: run.build
    sqlx migrate info: remote.query

atlas:
  groups: [migrate, schema, clusters]
  global_flags:
    --env, -u, --url, --dir: value
  commands:
    status, inspect, list, describe, version: query
    hash, new, validate, fmt: run.build
    apply, set:
      does: data
      note: changes the database's schema or rows
      any_flag: true
      flags: {--auto-approve: +destroy.data}
    clean, down, delete: *reset
  cases:
    # MongoDB's client has the same name.
    arg=rm|delete: {does: destroy.data, note: "deletes a cluster, user or backup"}
  examples:
    atlas migrate status --env dev: allow
    atlas schema clean -u sqlite://dev.db: db.destroy
    atlas migrate apply: db.change
    atlas migrate hash: run.build

dbt:
  packages: {pypi: [dbt-core]}
  global_flags:
    -s, --select, --exclude, -t, --target, --vars, --threads: value
    --project-dir, --profiles-dir: plugin
  commands:
    parse, ls, list, compile, clean: run.build
    debug, test: query
    deps: install.declared
    run, build, seed, snapshot, run-operation:
      does: data
      note: builds tables in the warehouse
      any_flag: true
      flags: {"-f, --full-refresh": +destroy.data}
  examples:
    dbt compile: run.build
    dbt run --full-refresh: db.destroy
    dbt debug: remote.query
    dbt deps: pkg.install-declared

sail:
  launchers: [sail]
  # Laravel's wrapper around Docker Compose.
  commands:
    ps, logs: *query
    test: *test
    up, stop, restart: {does: service, any_flag: true}
    down: {does: service, any_flag: true, flags: {"-v, --volumes": +destroy}}
    artisan, art:
      does: service
      any_flag: true
      cases:
        arg=migrate:fresh|migrate:refresh|migrate:reset|migrate:rollback|db:wipe: {does: destroy.data, note: drops or empties the database's tables}
  examples:
    ./vendor/bin/sail test: allow
    ./vendor/bin/sail up -d: service.control
    sail down -v: remote.destroy
    ./vendor/bin/sail artisan migrate:fresh: db.destroy
    sail ps: remote.query

flask:
  packages: {pypi: [flask]}
  flags:
    -A, --app: plugin
    -e, --env-file: load
    --debug, --no-debug: none
  commands:
    run: *serve
    routes: *test
    shell: *prompt
    db:
      commands:
        current, history, heads, branches, show, check: *query
        init, migrate, revision, merge: *generate
        upgrade, stamp: {<<: *data, note: changes the database's schema or rows}
        downgrade: *rollback
  examples:
    flask --app src.app run --port 5000: run.project
    flask db upgrade: db.change
    flask db downgrade: db.destroy
    flask db current: remote.query
    flask db init: run.build
    flask routes: safe
    flask shell: proc.interactive

celery:
  packages: {pypi: [celery]}
  flags:
    -A, --app: plugin
    -b, --broker: url
  commands:
    status, inspect: *query
    worker, beat: {does: run, operands: none, flags: {"-l, --loglevel, -c, --concurrency, -Q, --queues, -P, --pool, -n, --hostname": value, "-E, --events, --without-*": none, "--purge, --discard": +destroy.data}}
    amqp:
      does: data
      note: changes the broker's queues
      any_flag: true
      cases:
        "arg1=*.delete|*.purge": {does: destroy.data, note: deletes queued tasks}
    call, control, multi, migrate: {does: service, note: controls the workers, any_flag: true}
    purge: {does: destroy.data, note: drops every waiting task, any_flag: true}
  examples:
    celery -A app worker -l info: run.project
    celery -A app inspect active: remote.query
    celery -A app purge -f: db.destroy
    celery call tasks.add: service.control
    celery -A app worker --discard: db.destroy
    celery amqp queue.delete jobs: db.destroy
    celery amqp queue.declare jobs: db.change

drush:
  global_flags:
    -y, --yes: none
  commands:
    status, st, pm:list, pml, config:status, cst, updatedb:status: *query
    cache:rebuild, cr: *generate
    updatedb, updb, config:import, cim: {<<: *data, note: changes the database's schema or rows}
    sql:query, sqlq: {does: query, operands: "code:mysql", stdin: "code:mysql"}
    sql:drop, sql-drop, sql:create, sql:sync, site:install, si: *reset
  examples:
    drush status: allow
    drush updb -y: db.change
    drush sql:drop -y: db.destroy
    drush cache:rebuild: run.build

ace:
  # AdonisJS, which is started as `node ace`.
  commands:
    list, list:routes, test: run.check
    migration:status: query
    build, make:*: {does: run.build, flags: {"-m, --migration, -r, --resource": none}}
    serve: {does: run, flags: {"-w, --watch, --hmr": none}}
    migration:run, db:seed: {<<: *data, note: changes the database's schema or rows}
    migration:rollback: *rollback
    migration:fresh, migration:refresh, migration:reset, db:wipe, db:truncate: *reset
  examples:
    node ace test: safe
    node ace migration:status: remote.query
    node ace make:model Order: run.build
    node ace serve --hmr: run.project
    node ace migration:run: db.change
    node ace db:wipe: db.destroy

airflow:
  groups: [db, dags, tasks, pools, users, variables]
  commands:
    version, check, list, list-runs, list-import-errors, state: {does: query, flags: {"-o, --output": value}}
    connections, config, get, export:
      does: query
      output: secret
      any_flag: true
      cases:
        arg1=delete: {does: destroy.data, note: deletes a connection}
    init, migrate, upgrade, trigger, backfill, pause, unpause, create, set, import:
      <<: *data
      note: starts runs or changes Airflow's database
    reset, clean, downgrade, drop-archived, delete, clear: *reset
  examples:
    airflow dags list: remote.query
    airflow db migrate: db.change
    airflow db reset -y: db.destroy
