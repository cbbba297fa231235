# Hosting platforms and other services that a project deploys to.

.query: &query {does: query, any_flag: true}
.shows: &shows {any_flag: true}
.change: &change {does: remote, any_flag: true}
.deploy: &deploy {does: remote, note: deploys the project, any_flag: true}
.destroy: &destroy {does: destroy, any_flag: true}
.system: &system {does: system, any_flag: true}
.service: &service {does: service, any_flag: true}
.secret: &secret {does: query, output: secret, any_flag: true}
.shell: &shell {does: remote.shell, any_flag: true}
.data: &data {does: data, any_flag: true}
.data-loss: &data-loss {does: destroy.data, any_flag: true}
.publish: &publish {does: remote.publish, any_flag: true}

vercel:
  aliases: [vc]
  packages: {npm: [vercel]}
  does: remote
  note: deploys the project
  flags:
    --prod, --prebuilt, -f, --force: none
  global_flags:
    --cwd: dir
    -S, --scope, -t, --token: value
    -y, --yes, -d, --debug, --no-color: none
  groups: [project, projects, domains, dns, alias, certs, teams, blob, integration]
  commands:
    ls, list, inspect, logs, whoami: *query
    dev: {does: run, flags: {"-l, --listen": value}}
    build: {does: run.build, flags: {--prod: none, --target: value}}
    deploy, redeploy, promote, rollback, add, set, link: *deploy
    put: {<<: *change, operands: upload}
    rm, remove, del: *destroy
    pull: {does: reveal, note: saves the project's secrets to a file, any_flag: true}
    env:
      commands:
        ls, list: *query
        pull: {does: reveal, note: saves the project's secrets to a file, any_flag: true}
        add, update: *change
        rm, remove: *destroy
    login, logout, switch: *system
  examples:
    vercel ls: remote.query
    vercel --prod: remote.write
    vercel env pull: secret.show
    vercel project rm shop: remote.destroy
    vercel build: run.build
    vercel dev: run.project
    vercel login: system.change
    vercel blob put .env: secret.send-file

netlify:
  aliases: [ntl]
  packages: {npm: [netlify-cli, netlify]}
  commands:
    status, logs, logs:*, watch, sites:list, functions:list, blobs:list: *query
    dev, serve, functions:serve: {does: run, flags: {"-p, --port": value, "--offline, --no-open": none, "-c, --command": shell}}
    build: {does: run.build, flags: {--context: value, "--dry, --offline": none}}
    env:list, env:get: *secret
    deploy, init, link, unlink, env:set, env:import, env:clone, sites:create: *deploy
    blobs:set: {<<: *change, flags: {"-i, --input": upload}}
    sites:delete, env:unset, env:delete, blobs:delete: *destroy
    api: {does: remote, any_flag: true, cases: {"arg1=delete*": destroy}}
    login, logout, switch: *system
  examples:
    netlify status: allow
    netlify deploy --prod: remote.write
    netlify sites:delete 1: remote.destroy
    netlify build: run.build
    netlify dev: run.project
    netlify login: system.change
    netlify blobs:set store key --input .env: secret.send-file

fly:
  aliases: [flyctl]
  global_flags:
    -a, --app, -o, --org, -r, --region: value
    -c, --config: load
  groups: [apps, app, machine, machines, m, volumes, volume, vol, snapshots, secrets, postgres, pg, mpg, db, users, redis, ips, certs, scale, regions, orgs, checks, config, platform, image, storage]
  commands:
    status, list, ls, logs, show, releases, version, validate, doctor, check: *query
    deploy, launch: *deploy
    create, set, import, count, vm, memory, restart, start, stop, update, clone, run, extend, attach, detach, add, allocate-*, suspend, resume: *change
    destroy, delete, remove, rm, unset, release, reset: *destroy
    ssh, console, connect, proxy, sftp, exec: {does: remote.shell, any_flag: true, flags: {"-C, --command": remote-command}, cases: {arg1=put: {operands: value upload value...}, arg2=put: {operands: value value upload value...}}}
    tokens: *secret
    auth:
      commands:
        whoami: *query
        token: *secret
        login, logout, signup, docker: *system
  examples:
    fly status -a shop: allow
    fly deploy: remote.write
    flyctl volumes destroy vol_1: remote.destroy
    fly auth token: secret.show
    fly auth login: system.change
    fly ssh console: remote.shell
    fly ssh console -C 'rails db:drop': db.destroy
    fly ssh console --command='rm -rf /data': remote.destroy
    fly ssh sftp put .env: secret.send-file

heroku:
  packages: {npm: [heroku]}
  global_flags:
    -a, --app, -r, --remote: value
  commands:
    apps, ps, logs, releases, addons, domains, pipelines, status, whoami, auth:whoami, version, info, pg, pg:ps, apps:info, pg:info, addons:info, redis:info: *query
    config, config:get, auth:token, pg:credentials:url, redis:credentials, releases:info, authorizations:*: *secret
    run, run:detached: {does: remote.shell, operands: remote-command, any_flag: true, flags: {"-s, --size, -e, --env": value}}
    pg:psql, psql: {does: query, flags: {"-c, --command": "code:postgres", "-f, --file": "file:postgres"}, stdin: "code:postgres"}
    pg:reset, pg:backups:restore, pg:copy, pg:push: *data-loss
    login, logout, auth:login, auth:logout: *system
    "destroy, *:destroy, *:delete, *:remove, *:unset, *:clear": *destroy
    "create, restart, rollback, *:set, *:create, *:add, *:scale, *:restart, *:stop, *:rollback, *:promote, *:push, *:release, *:capture, maintenance:*": *change
  examples:
    heroku logs -a shop -n 50: allow
    heroku config -a shop: secret.show
    heroku ps:scale web=2: remote.write
    heroku pg:reset --confirm shop: db.destroy
    heroku run rails db:drop: db.destroy
    heroku apps:destroy shop: remote.destroy
    heroku login: system.change

wrangler:
  packages: {npm: [wrangler]}
  global_flags:
    -c, --config: plugin
    --cwd: dir
    -e, --env: value
    --env-file: load
  groups: [kv, "kv:key", "kv:namespace", "kv:bulk", key, namespace, bulk, r2, bucket, object, pages, project, deployment, deployments, versions, secret, queues, vectorize, hyperdrive, workflows, triggers, d1, migrations, time-travel]
  commands:
    whoami, list, info, view, status, tail, describe: *query
    get: {does: query, flags: {"--binding, --namespace-id": value, "--local, --remote, --text, --preview, -p, --pipe": none, "-f, --file": write}}
    types: {does: run.build, operands: write, flags: {--env-interface: value, "--include-runtime, --include-env, --strict-vars, --check": none}}
    dev:
      does: run
      operands: plugin
      flags:
        --port, --ip, --inspector-port, --var, --log-level, --compatibility-date: value
        --persist-to: create
        -l, --local, --test-scheduled, --live-reload: none
        -r, --remote: +remote
    deploy, publish:
      does: remote
      note: deploys the project
      dry_run: --dry-run
      any_flag: true
      flags:
        --dry-run: none
        --outdir: create
        --outfile, --metafile: write
      cases:
        --dry-run: {does: run.build, operands: load}
    execute:
      does: query
      flags:
        --command: code:sqlite
        --file: file:sqlite
        --persist-to: create
        --local, --remote, --preview, --json, -y, --yes: none
    export: {does: query, flags: {--output: write, --table: value, "--local, --remote, --no-data, --no-schema": none}}
    apply: *data
    restore: *data-loss
    put: {<<: *change, flags: {"-f, --file, --path": upload}}
    create, upload, rollback, update, trigger: *change
    delete, purge: *destroy
    login, logout: *system
    auth: *secret
  examples:
    wrangler whoami: allow
    wrangler deploy --dry-run --outdir dist: allow
    wrangler pages deploy dist: remote.write
    wrangler d1 execute db --remote --command 'DROP TABLE t': db.destroy
    wrangler r2 bucket delete files: remote.destroy
    wrangler d1 migrations apply shop: db.change
    wrangler dev: run.project
    wrangler login: system.change
    wrangler r2 object put b/e --file .env: secret.send-file
    wrangler deploy --dry-run --no-dry-run: remote.write

railway:
  packages: {npm: ["@railway/cli"]}
  global_flags:
    -s, --service, -e, --environment: value
  groups: [volume, environment, service, deployment, project]
  commands:
    status, whoami, list, ls, logs: *query
    up, redeploy, deploy, init, add, new, link, unlink, domain, restart: *deploy
    variables, variable, vars: {does: query, output: secret, any_flag: true, flags: {--set: value +remote}, cases: {"arg1=delete|rm": destroy, arg1=set: remote}}
    run: {does: remote, note: runs a command with the deployed service's credentials, operands: command}
    ssh: {<<: *shell, operands: remote-command, flags: {"-p, --project": value}}
    connect, shell: *shell
    down, delete, rm, remove: *destroy
    login, logout: *system
  examples:
    railway status: allow
    railway variables: secret.show
    railway volume delete data: remote.destroy
    railway login: system.change
    railway up: remote.write
    railway ssh: remote.shell
    railway ssh -- rails db:drop: db.destroy

supabase:
  packages: {npm: [supabase]}
  global_flags:
    --workdir: dir
    --project-ref, -o, --output: value
    --debug, --yes: none
  groups: [db, migration, migrations, functions, projects, branches, secrets, storage, orgs, test, config, backups]
  commands:
    list, ls, inspect, services: *query
    status, api-keys, get: *secret
    init, new: run.build
    gen: {does: query, flags: {"--lang, -s, --schema, --project-id, --db-url": value, "--local, --linked": none}}
    lint, diff: {does: query, flags: {"-s, --schema, --level, --db-url, -f, --file": value, "--local, --linked, --use-migra": none}}
    dump: {does: query, flags: {"-f, --file": write, "-s, --schema, --db-url": value, "--local, --linked, --data-only, --role-only": none}}
    query: {does: query, operands: "code:postgres", stdin: "code:postgres", flags: {"-f, --file": "file:postgres", --db-url: value, "--local, --linked": none}}
    start, serve: *service
    stop: {does: service, any_flag: true, flags: {--no-backup: +destroy.data}}
    push: {does: data, any_flag: true, flags: {--dry-run: none}, cases: {--dry-run: query}}
    up, pull, repair, squash, seed: *data
    reset, down: {does: destroy.data, note: drops what the database holds, any_flag: true}
    deploy, create, set, link, unlink, mv, update: *change
    cp: {<<: *change, operands: copy dest, traits: remote-paths, flags: {"-r, --recursive": recursive, "--content-type, --cache-control, -j, --jobs": value}}
    delete, rm, unset, restore: *destroy
    login, logout: *system
  examples:
    supabase migration list: allow
    supabase gen types typescript --local: allow
    supabase db push: db.change
    supabase db reset --linked: db.destroy
    supabase projects delete abc: remote.destroy
    supabase functions deploy: remote.write
    supabase init: run.build
    supabase login: system.change
    supabase start: service.control
    supabase storage cp .env ss:///public/e: secret.send-file

firebase:
  packages: {npm: [firebase-tools]}
  global_flags:
    -P, --project, --account: value
    --json, --non-interactive: none
  commands:
    functions:secrets:access, functions:config:get, login:ci, auth:export, apphosting:secrets:access: *secret
    emulators:start, serve: {does: run, flags: {"--only, -p, --port": value, --import: load}}
    emulators:exec: {does: run, operands: shell, flags: {--only: value, --import: load}}
    use: run.build
    login, logout: *system
    firestore:delete, database:remove, database:set, firestore:databases:delete: *data-loss
    functions:log, firestore:indexes, apps:sdkconfig: query
    "*:list": *query
    "*:delete, *:destroy, *:disable, *:uninstall, *:prune": *destroy
    "deploy, init, *:deploy, *:create, *:set, *:update, *:push, *:import, *:install, *:clone, *:distribute": *deploy
  examples:
    firebase projects:list: allow
    firebase deploy --only hosting: remote.write
    firebase firestore:delete --all-collections: db.destroy
    firebase functions:delete api: remote.destroy
    firebase emulators:start: run.project
    firebase login: system.change
    firebase use staging: run.build

convex:
  packages: {npm: [convex]}
  commands:
    logs, data, function-spec: *query
    codegen: run.build
    dev, deploy, run: *deploy
    import: {does: data, any_flag: true, flags: {"--replace, --replace-all": +destroy.data}}
    env:
      commands:
        list, get: *secret
        set: *change
        remove, rm, unset: *destroy
  examples:
    convex codegen: run.build
    convex deploy: remote.write
    convex import --replace-all a.zip: db.destroy
    convex logs: remote.query
    convex env remove API_URL: remote.destroy

amplify:
  same_flags: [ampx, eb]
  packages: {npm: ["@aws-amplify/cli", "@aws-amplify/backend-cli=ampx"]}
  commands:
    status, list, health, events: query
    push, publish, deploy, create, sandbox, setenv, pipeline-deploy: {does: remote, any_flag: true, cases: {arg1=delete: destroy}}
    printenv: *secret
    ssh: {<<: *shell, flags: {"-c, --command": remote-command}}
    delete, remove, terminate: *destroy
  examples:
    amplify status: allow
    eb terminate prod: remote.destroy
    amplify push: remote.write
    eb ssh -c 'rm -rf /var/app': remote.destroy

modal:
  packages: {pypi: [modal]}
  groups: [app, volume, secret, container, environment, profile, dict, queue]
  commands:
    list, ls, logs, history, current: *query
    run, serve, deploy, create, rollback: *deploy
    put: {<<: *change, operands: value upload value..., traits: recursive}
    shell: {<<: *shell, flags: {"-c, --cmd": remote-command}}
    exec: {<<: *shell, operands: value remote-command}
    stop, delete, rm, clear: *destroy
    token, setup, activate: *system
  examples:
    modal app list: allow
    modal run train.py: remote.write
    modal volume delete data: remote.destroy
    modal shell: remote.shell
    modal token new: system.change
    modal volume put data .env: secret.send-file
    modal shell -c 'rm -rf /data': remote.destroy

kamal:
  groups: [app, accessory, proxy, server, lock]
  global_flags:
    -d, --destination: value
  commands:
    details, logs, version, status, containers, audit: *query
    deploy, redeploy, setup, rollback, boot, reboot, start, stop, restart: *deploy
    exec: {<<: *shell, operands: remote-command, flags: {"-h, --hosts, -r, --roles, -e, --env": value}}
    secrets: *secret
    remove, prune: *destroy
  examples:
    kamal app logs: allow
    kamal remove -y: remote.destroy
    kamal deploy: remote.write
    kamal app exec ls: remote.shell
    kamal app exec 'bin/rails db:drop': db.destroy

eas:
  packages: {npm: [eas-cli]}
  commands:
    whoami, project:info, build:list, build:view, update:list, update:view, channel:list, branch:list, device:list: *query
    env:list, env:get, env:pull, credentials: *secret
    submit, update, update:republish: *publish
    build, deploy, init, build:cancel, env:create, env:update, env:push, secret:create: *change
    "*:delete": *destroy
    login, logout: *system
  examples:
    eas build:list: allow
    eas submit -p ios: pkg.publish
    eas channel:delete beta: remote.destroy
    eas build: remote.write
    eas login: system.change

neonctl:
  aliases: [neon]
  same_flags: [pscale, turso]
  packages: {npm: [neonctl]}
  groups: [projects, branches, branch, databases, database, db, roles, group, org, backup, deploy-request, auth]
  global_flags:
    --project-id, --org, -o, --output: value
  commands:
    list, get, show, me, whoami, diff, schema, schema-diff: *query
    connection-string, cs, token, tokens, password, api-tokens: *secret
    create, rename, deploy, promote, connect: *change
    shell: {does: query, operands: "value code:sql...", stdin: "code:sql"}
    delete, destroy, reset, restore: *data-loss
    login, logout: *system
  examples:
    neonctl branches list: allow
    turso db shell shop 'DROP TABLE t': db.destroy
    pscale database delete shop: db.destroy
    neonctl branches create: remote.write
    neonctl login: system.change

stripe:
  commands:
    version: *shows
    get, logs: *query
    config: *secret
    login, logout: *system
    post, trigger, listen, fixtures: *change
    delete: *destroy
    "*":
      commands:
        list, retrieve, search: *query
        delete, cancel, void_invoice: *destroy
        "*": *change
  examples:
    stripe customers list --limit 3: allow
    stripe customers delete cus_1: remote.destroy
    stripe trigger charge.succeeded: remote.write
    stripe login: system.change

sentry-cli:
  packages: {npm: ["@sentry/cli"]}
  groups: [releases, issues, events, projects, organizations, sourcemaps, debug-files, deploys]
  commands:
    list, info: *query
    new, finalize, set-commits, upload, resolve, mute, send-event: *change
    delete: *destroy
  examples:
    sentry-cli releases list: allow
    sentry-cli releases delete 1.0: remote.destroy
    sentry-cli releases new 1.0: remote.write

gh-pages:
  same_flags: [surge]
  packages: {npm: [gh-pages, surge]}
  does: remote.publish
  any_flag: true
  examples:
    gh-pages -d dist: pkg.publish

dokku:
  commands:
    version, logs, apps:list, ps:report, domains:report, ports:list: *query
    config, config:show, config:get, config:export: *secret
    run, enter: {<<: *shell, operands: value remote-command}
    "*:destroy, *:clear, *:unset, *:remove": *destroy
    "*:create, *:set, *:add, *:link, *:unlink, *:scale, *:start, *:stop, *:restart, *:rebuild": *change
  examples:
    dokku apps:list: remote.query
    dokku ps:restart shop: remote.write
    dokku run shop ls: remote.shell
    dokku apps:destroy shop: remote.destroy

hf:
  aliases: [huggingface-cli]
  packages: {pypi: [huggingface-hub]}
  groups: [auth, repo, repos, repo-files, tag, branch]
  commands:
    whoami, version, env: query
    upload, upload-large-folder:
      does: remote.publish
      operands: value upload value...
      traits: recursive
      any_flag: true
      flags: {"--repo-type, --type, --revision, --commit-message, --token": value}
    create, move: *change
    delete, delete-files: *destroy
    login, logout, switch: *system
  examples:
    hf auth whoami: remote.query
    hf repo create acme/model: remote.write
    hf upload acme/model dist: pkg.publish
    hf upload acme/model .env: secret.send-file
    hf repo delete acme/model: remote.destroy
    hf auth login: system.change
