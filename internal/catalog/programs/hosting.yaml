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
    put: {<<: *change, operands: upload, note: uploads a file to Vercel}
    rm, remove, del: {<<: *destroy, note: 'deletes a deployment, project, domain or record at Vercel'}
    pull: {does: reveal, note: saves the project's secrets to a file, any_flag: true}
    env:
      commands:
        ls, list: *query
        pull: {does: reveal, note: saves the project's secrets to a file, any_flag: true}
        add, update: {<<: *change, note: sets a variable of the deployed project}
        rm, remove: {<<: *destroy, note: deletes a variable of the deployed project}
    login, logout, switch: {<<: *system, note: changes the stored login}
  examples:
    vercel ls: remote.query
    vercel --prod: prod.change
    vercel: remote.write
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
    blobs:set: {<<: *change, flags: {"-i, --input": upload}, note: stores a file at Netlify}
    sites:delete, env:unset, env:delete, blobs:delete:
      <<: *destroy
      note: deletes a site, variable or file at Netlify
    api:
      does: remote
      note: calls Netlify's API, which can change the site
      any_flag: true
      cases:
        "arg1=delete*": {does: destroy, note: 'deletes a site, variable or file at Netlify'}
    login, logout, switch: {<<: *system, note: changes the stored login}
  examples:
    netlify status: allow
    netlify deploy: remote.write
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
    -t, --target: value
  groups: [
    apps, app, machine, machines, m, volumes, volume, vol, snapshots, secrets, postgres, pg, mpg, db, users, redis,
    ips, certs, scale, regions, orgs, checks, config, platform, image, storage]
  commands:
    status, list, ls, logs, show, releases, version, validate, check: *query
    deploy, launch: *deploy
    destroy-*: {does: destroy, note: deletes a Concourse pipeline or team with its history, any_flag: true}
    set-pipeline, pause-*, unpause-*, trigger-job: {does: remote, note: changes a Concourse pipeline, any_flag: true}
    create, set, import, update, clone, run, extend, attach, detach, add, allocate-*:
      <<: *change
      note: changes an app at Fly.io
    count, vm, memory: {<<: *change, note: resizes an app at Fly.io}
    restart, start, stop, suspend, resume: {<<: *change, note: starts or stops an app's machines}
    destroy, delete, remove, rm, unset, release, reset: {<<: *destroy, note: deletes an app or a part of it at Fly.io}
    ssh, console, connect, proxy, sftp, exec:
      does: remote.shell
      note: connects to an app's machine
      any_flag: true
      flags: {"-C, --command": remote-command}
      cases: {arg1=put: {operands: value upload value...}, arg2=put: {operands: value value upload value...}}
    tokens: *secret
    auth:
      commands:
        whoami: *query
        token: *secret
        login, logout, signup, docker: {<<: *system, note: changes the stored login}
    targets, pipelines, builds, jobs, workers, teams: query
    get-pipeline:
      does: query
      flags:
        -p, --pipeline: value
    doctor: {does: query, operands: none}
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
    fly targets: remote.query

heroku:
  packages: {npm: [heroku]}
  global_flags:
    -a, --app, -r, --remote: value
  commands:
    apps, ps, logs, releases, addons, domains, pipelines, status, whoami, auth:whoami, version, info, pg, pg:ps, apps:info, pg:info, addons:info, redis:info: *query
    config, config:get, auth:token, pg:credentials:url, redis:credentials, releases:info, authorizations:*: *secret
    run, run:detached:
      does: remote.shell
      note: runs a command with the app's data and credentials
      operands: remote-command
      any_flag: true
      flags: {"-s, --size, -e, --env": value}
    pg:psql, psql: {does: query, flags: {"-c, --command": "code:postgres", "-f, --file": "file:postgres"}, stdin: "code:postgres"}
    pg:reset, pg:backups:restore, pg:copy, pg:push: {<<: *data-loss, note: erases or overwrites the app's database}
    login, logout, auth:login, auth:logout: {<<: *system, note: changes the stored login}
    "destroy, *:destroy, *:delete, *:remove, *:unset, *:clear":
      <<: *destroy
      note: deletes an app or a part of it at Heroku
    "create, restart, rollback, *:set, *:create, *:add, *:scale, *:restart, *:stop, *:rollback, *:promote, *:push, *:release, *:capture, maintenance:*":
      <<: *change
      note: changes an app at Heroku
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
  groups: [
    kv, "kv:key", "kv:namespace", "kv:bulk", key, namespace, bulk, r2, bucket, object, pages, project, deployment,
    deployments, versions, secret, queues, vectorize, hyperdrive, workflows, triggers, d1, migrations, time-travel]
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
    apply: {<<: *data, note: migrates a D1 database}
    restore: {<<: *data-loss, note: rolls a D1 database back}
    put: {<<: *change, flags: {"-f, --file, --path": upload}, note: stores a value or secret at Cloudflare}
    create, upload, rollback, update, trigger: {<<: *change, note: changes a Worker or its resources}
    delete, purge: {<<: *destroy, note: deletes a Worker or its data}
    login, logout: {<<: *system, note: changes the stored login}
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
    variables, variable, vars:
      does: query
      output: secret
      any_flag: true
      flags: {--set: value +remote}
      cases:
        "arg1=delete|rm": {does: destroy, note: changes the variables of a deployed service}
        arg1=set: {does: remote, note: changes the variables of a deployed service}
    run: {does: remote, note: runs a command with the deployed service's credentials, operands: command}
    ssh: {<<: *shell, operands: remote-command, flags: {"-p, --project": value}, note: connects to a deployed service}
    connect, shell: {<<: *shell, note: connects to a deployed service}
    down, delete, rm, remove: {<<: *destroy, note: 'deletes a deployment, service or volume at Railway'}
    login, logout: {<<: *system, note: changes the stored login}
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
    start, serve: {<<: *service, note: starts or stops the local Supabase stack}
    stop:
      does: service
      note: starts or stops the local Supabase stack
      any_flag: true
      flags: {--no-backup: +destroy.data}
    push:
      does: data
      note: changes the database's schema or its record of migrations
      any_flag: true
      flags: {--dry-run: none}
      cases: {--dry-run: query}
    up, pull, repair, squash, seed: {<<: *data, note: changes the database's schema or its record of migrations}
    reset, down: {does: destroy.data, note: drops what the database holds, any_flag: true}
    deploy, create, set, link, unlink, mv, update: {<<: *change, note: changes a Supabase project}
    cp:
      <<: *change
      operands: copy dest
      traits: remote-paths
      flags: {"-r, --recursive": recursive, "--content-type, --cache-control, -j, --jobs": value}
      note: copies files to or from Supabase's storage
    delete, rm, unset, restore: {<<: *destroy, note: deletes or overwrites a part of a Supabase project}
    login, logout: {<<: *system, note: changes the stored login}
    completion: {}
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
    supabase completion: safe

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
    login, logout: {<<: *system, note: changes the stored login}
    firestore:delete, database:remove, database:set, firestore:databases:delete:
      <<: *data-loss
      note: deletes or overwrites data in Firebase
    functions:log, firestore:indexes, apps:sdkconfig: query
    "*:list": *query
    "*:delete, *:destroy, *:disable, *:uninstall, *:prune":
      <<: *destroy
      note: deletes or disables a part of a Firebase project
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
    import:
      does: data
      note: imports rows into the deployment
      any_flag: true
      flags: {"--replace, --replace-all": +destroy.data}
    env:
      commands:
        list, get: *secret
        set: {<<: *change, note: sets a variable of the deployment}
        remove, rm, unset: {<<: *destroy, note: deletes a variable of the deployment}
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
    push, publish, deploy, create, sandbox, setenv, pipeline-deploy:
      does: remote
      note: deploys to AWS
      any_flag: true
      cases:
        arg1=delete: {does: destroy, note: deletes the application's resources in AWS}
    printenv: *secret
    ssh: {<<: *shell, flags: {"-c, --command": remote-command}, note: works on a machine in AWS}
    delete, remove, terminate: {<<: *destroy, note: deletes the application's resources in AWS}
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
    put: {<<: *change, operands: value upload value..., traits: recursive, note: uploads files to a volume}
    shell: {<<: *shell, flags: {"-c, --cmd": remote-command}, note: works in a container at Modal}
    exec: {<<: *shell, operands: value remote-command, note: works in a container at Modal}
    stop, delete, rm, clear: {<<: *destroy, note: stops an app or deletes its data at Modal}
    token, setup, activate: {<<: *system, note: changes the stored Modal login}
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
    exec:
      <<: *shell
      operands: remote-command
      flags: {"-h, --hosts, -r, --roles, -e, --env": value}
      note: runs a command on the servers
    secrets: *secret
    remove, prune: {<<: *destroy, note: removes containers and images from the servers}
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
    submit, update, update:republish: {<<: *publish, note: sends the app or an update to its users or a store}
    build, deploy, init, build:cancel, env:create, env:update, env:push, secret:create:
      <<: *change
      note: starts a build or changes the project at Expo
    "*:delete": {<<: *destroy, note: deletes from the project at Expo}
    login, logout: {<<: *system, note: changes the stored login}
  examples:
    eas build:list: allow
    eas submit -p ios: pkg.publish
    eas channel:delete beta: remote.destroy
    eas build: remote.write
    eas login: system.change

neonctl:
  aliases: [neon]
  packages: {npm: [neonctl]}
  groups: [projects, branches, branch, databases, database, db, roles, orgs, operations]
  global_flags:
    --project-id, --org-id, -o, --output: value
  commands:
    list, get, me, schema-diff: {does: query, any_flag: true}
    connection-string, cs: {does: query, output: secret, any_flag: true}
    create:
      does: remote
      note: makes a project, branch or role and shows its password
      output: secret
      any_flag: true
    rename, update, set-default, add-compute: {does: remote, note: changes a Neon project, any_flag: true}
    delete, reset, restore: {does: destroy.data, note: deletes or resets a database at Neon, any_flag: true}
    auth, set-context: {does: system, note: changes the stored Neon login, any_flag: true}
  examples:
    neonctl branches create: secret.show
    neonctl auth: system.change
    neonctl branches rename a b: remote.write
    neonctl branches list: allow
    neonctl list: remote.query
    neonctl delete shop: db.destroy
    neonctl connection-string shop: secret.show
    neonctl create shop: secret.show

stripe:
  commands:
    version: *shows
    get, logs: *query
    config: *secret
    login, logout: {<<: *system, note: changes the stored login}
    post, trigger, listen, fixtures: {<<: *change, note: 'changes data in Stripe, which can move money'}
    delete: {<<: *destroy, note: deletes an object in Stripe}
    "*":
      commands:
        list, retrieve, search: *query
        delete, cancel, void_invoice: {<<: *destroy, note: deletes or cancels an object in Stripe}
        "*": {<<: *change, note: 'changes data in Stripe, which can move money'}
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
    new, finalize, set-commits, upload, resolve, mute, send-event:
      <<: *change
      note: changes releases or issues in Sentry
    delete: {<<: *destroy, note: deletes from Sentry}
  examples:
    sentry-cli releases list: allow
    sentry-cli releases delete 1.0: remote.destroy
    sentry-cli releases new 1.0: remote.write

gh-pages:
  same_flags:
    surge: {note: publishes a folder as a site}
  packages: {npm: [gh-pages, surge]}
  does: remote.publish
  note: publishes a folder as a site
  any_flag: true
  examples:
    gh-pages -d dist: pkg.publish

dokku:
  commands:
    version, logs, apps:list, ps:report, domains:report, ports:list: *query
    config, config:show, config:get, config:export: *secret
    run, enter: {<<: *shell, operands: value remote-command, note: works in a deployed app}
    "*:destroy, *:clear, *:unset, *:remove": {<<: *destroy, note: deletes an app or its settings}
    "*:create, *:set, *:add, *:link, *:unlink, *:scale, *:start, *:stop, *:restart, *:rebuild":
      <<: *change
      note: changes a deployed app
    apps, help: query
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
      note: uploads files to Hugging Face
      operands: value upload value...
      traits: recursive
      any_flag: true
      flags: {"--repo-type, --type, --revision, --commit-message, --token": value}
    create, move: {<<: *change, note: makes or moves a repository at Hugging Face}
    delete, delete-files: {<<: *destroy, note: deletes from Hugging Face}
    login, logout, switch: {<<: *system, note: changes the stored login}
    cache:
      commands:
        ls, list, scan: {}
        rm, delete, prune: {does: system, note: deletes downloaded models, any_flag: true}
    scan-cache: {}
  examples:
    hf auth whoami: remote.query
    hf repo create acme/model: remote.write
    hf upload acme/model dist: pkg.publish
    hf upload acme/model .env: secret.send-file
    hf repo delete acme/model: remote.destroy
    hf auth login: system.change
    hf cache ls: safe

.pscale: &pscale
  groups: [branch, database, db, group, org, backup, deploy-request, auth]
  global_flags:
    --org, -f, --format: value
  commands:
    list, show, whoami, diff, schema, inspect, locations: {does: query, any_flag: true}
    token, tokens, password, api-tokens, service-token:
      does: query
      output: secret
      any_flag: true
      cases:
        arg1=delete|revoke|invalidate: {does: destroy, note: revokes credentials}
    create, rename, deploy, promote, connect: {does: remote, note: changes a hosted database, any_flag: true}
    shell: {does: query, operands: "value code:sql...", stdin: "code:sql"}
    delete, destroy, reset, restore, restore-dump:
      does: destroy.data
      note: deletes or overwrites a hosted database
      any_flag: true
    login, logout: {does: system, note: changes the stored login, any_flag: true}

pscale:
  <<: *pscale
  examples:
    pscale list: remote.query
    pscale create shop: remote.write
    pscale delete shop: db.destroy
    pscale login shop: system.change
    pscale token: secret.show
    pscale token delete: secret.show

turso:
  <<: *pscale
  examples:
    turso list: remote.query
    turso create shop: remote.write
    turso delete shop: db.destroy
    turso login shop: system.change
    turso token: secret.show
    turso token delete: secret.show
