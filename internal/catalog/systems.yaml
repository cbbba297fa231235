# What names say about the system that a call works on. After a change, run `go generate ./...`.
# A name may hold `*`, except that of a variable. The cases are in testdata/golden/production.yaml and others-work.yaml.

# ---- Whole words of a name, in lower case

prod:
  - match: [prod, production, prd, proddb, "*prod"]
    except: ["*preprod", "*nonprod", "*noprod", "*reprod", dotprod, cumprod]
staging: [staging, stage, stg, uat, qa, "*preprod", "*nonprod"]
dev: [dev, development, local, localhost, minikube, sandbox]

# Just before a word of prod, these make it staging.
not: [non, pre, "no", not]

# So do these, anywhere in the same name.
imitation: [test, testing, copy, clone, like, mock, fake, dev, local, staging, sandbox]

# Whole names of the kube contexts that tools give to a cluster on this machine.
local_cluster: [
  minikube, kind, kind-*, k3d-*, docker-desktop, docker-for-desktop, rancher-desktop, orbstack, colima, colima-*,
  microk8s, crc-*,
]

# ---- Variables

# They name the stage that a program runs in.
stage_variable: [
  ENVIRONMENT, ENV, APP_ENV, DEPLOY_ENV, STAGE, FLASK_ENV, ASPNETCORE_ENVIRONMENT, DOTNET_ENVIRONMENT, MIX_ENV,
  SPRING_PROFILES_ACTIVE,
]

# They say how to build as often as where to run, so they count only where the call itself sets them.
mode_variable: [NODE_ENV]

# They pick a framework's settings, its database included.
settings_variable: [RAILS_ENV, RACK_ENV, DJANGO_SETTINGS_MODULE]

# After a program's name they point it at a system: NOMAD_ADDR, FLY_APP.
client_variable: [
  ADDR, ADDRESS, URL, ENDPOINT, HOST, SERVER, APP, STACK, CONTEXT, CLUSTER, NAMESPACE, PROJECT, PROFILE, ENV,
  ENVIRONMENT, STAGE, TARGET, INVENTORY,
]

# They hold the address of the database that a project's code uses.
address_variable: [
  DATABASE_URL, DATABASE_URI, DATABASE_DSN, DB_URL, DB_URI, DB_DSN, DB_CONNECTION_STRING, TEST_DATABASE_URL,
  DATABASE_URL_TEST, DIRECT_URL, SHADOW_DATABASE_URL, POSTGRES_URL, POSTGRES_URI, POSTGRES_DSN, POSTGRES_PRISMA_URL,
  POSTGRESQL_URL, PG_URL, MYSQL_URL, MYSQL_DSN, MONGODB_URI, MONGODB_URL, MONGO_URI, MONGO_URL, SQLALCHEMY_DATABASE_URI,
  SQLALCHEMY_DATABASE_URL, SPRING_DATASOURCE_URL, JDBC_DATABASE_URL, ConnectionStrings__DefaultConnection,
  ConnectionStrings__Default, TURSO_DATABASE_URL, SUPABASE_DB_URL, SUPABASE_URL, NEO4J_URI, CLICKHOUSE_URL, REDIS_URL,
]

# They hold its host, and its name.
host_variable: [DB_HOST, DATABASE_HOST, POSTGRES_HOST, PGHOST, MYSQL_HOST, MONGO_HOST, DB_HOSTNAME, DB_SERVER]
name_variable: [DB_NAME, DB_DATABASE, DATABASE_NAME, POSTGRES_DB, POSTGRES_DATABASE, PGDATABASE, MYSQL_DATABASE]

database_scheme: [
  postgres*, mysql*, mariadb*, mongodb*, redis, rediss, mssql*, sqlserver, oracle*, cockroach*, clickhouse*, libsql,
  neo4j*, jdbc*,
]

# ---- Words of commands, in lower case

# In the name or the first words of a program that is not known, they say that it changes a system.
ships: [
  deploy, redeploy, migrate, rollback, promote, rollout, seed, backfill, restart, reboot, scale, provision, apply,
  publish, ship, push, sync, import, restore, upload, set, update, upgrade, create, stop, rotate, enable, disable,
  remove, reset,
]

# Programs, subcommands and tasks that run tests, which load the project's code as a linter does not.
tests: [
  test, tests, spec, specs, integration, coverage, verify, pytest, unittest, nose*, tox, nox, behave, jest, vitest,
  mocha, ava, tap, jasmine, playwright, cypress, cucumber, rspec, minitest, phpunit, pest, paratest, behat, codecept,
  nextest, gotestsum, ginkgo, ctest, mvn, mvnw, gradle, gradlew, sbt, lein,
]

# A client's first subcommand, or a word of a tool's name, that is about discussion or artefacts and no running system.
no_system: [
  pr, mr, pull, issue, ticket, label, milestone, repo, gist, release, chat, message, comment, page, card, note, mail,
  email, sprint, build,
]

# In the name of a tool these make even a release or a build a change to a system.
deploys: [deploy, redeploy, promote, rollout, rollback, upgrade, trigger]

# The value of these is text for people, or a branch.
prose_flag: [
  -m, --message, --title, --body, --description, --comment, --label, --add-label, --note, --notes, --reason, --subject,
  --text, --channel, --head, --base, --query, --jq, --mode, --configuration,
]

# With one of these a program only says what it would do.
rehearsal: [--dry-run, --dryrun, --dry_run, --dry, --check, --noop, --what-if, --whatif, -whatif, --simulate, --help]

# What follows one of these is a name or a topic, and no command.
takes_words: [help, man, doc, docs, test, build, lint, new, init, echo, print, say, completion, grep, ask, prompt, plan]

# ---- Processes that other work runs too, as `pkill` and its kin are given them, in lower case

shared_process: [
  node, nodejs, npm, npx, pnpm, yarn, bun, deno, electron, python, pythonw, java, javaw, ruby, perl,
  php, dotnet, go, cargo, sh, bash, zsh, fish, pwsh, powershell, cmd, wsl, tmux, screen, ssh, sshd, ssh-agent,
  terminal, iterm, windowsterminal, chrome, google chrome, google-chrome, firefox, safari, msedge, brave, code,
  visual studio code, code helper, cursor, xcode, idea, devenv, vim, nvim, emacs, claude, codex, gemini, docker,
  dockerd, docker desktop, containerd, postgres, postgresql, postmaster, mysql, mysqld, mariadbd, mongod, redis,
  redis-server, nginx, apache, httpd, explorer, windowserver, loginwindow, xorg, gnome-shell, systemd, excel, winword,
  server,
]
