# Application platforms and business services.

cf:
  aliases: [cf7, cf8]
  commands:
    apps, a, app, services, s, service, routes, r, orgs, o, spaces, domains, marketplace, m, buildpacks, stacks: query
    events, tasks, version, help: query
    logs:
      does: query
      flags:
        --recent: none
    target, t:
      flags:
        -o, -s: value +system
    env, e, oauth-token, service-key, ssh-code: {does: query, output: secret}
    login, l, logout, auth, api: {does: system, note: changes the stored Cloud Foundry login, any_flag: true}
    ssh:
      does: remote.shell
      note: works in a running application
      any_flag: true
      flags:
        -c, --command: remote-command
    delete, d, delete-*, ds, purge-*:
      does: destroy
      note: deletes an application, service or space from Cloud Foundry
      any_flag: true
    push, p, start, stop, restart, restage, scale, run-task, create-*, update-*, bind-*, unbind-*, map-route:
      does: remote
      note: deploys to Cloud Foundry or changes it
      any_flag: true
    unmap-route, set-*, unset-*: {does: remote, note: deploys to Cloud Foundry or changes it, any_flag: true}
  examples:
    cf apps: remote.query
    cf target: safe
    cf target -o shop: system.change
    cf ssh shop: remote.shell
    cf delete shop: remote.destroy
    cf push shop: remote.write
    cf env shop: secret.show

func:
  commands:
    version: {}
    start:
      does: run
      flags:
        -p, --port: value
    azure:
      commands:
        functionapp:
          commands:
            list-functions, logstream:
              does: query
              flags:
                --show-keys: none
              cases:
                --show-keys: {output: secret}
            publish: {does: remote, note: deploys the functions to Azure, any_flag: true}
            fetch-app-settings, fetch: {does: reveal, note: saves the app's secrets to a file, any_flag: true}
        storage:
          commands:
            fetch-connection-string: {does: reveal, note: saves a storage account's key to a file, any_flag: true}
    durable:
      does: unknown
      any_flag: true
      cases:
        arg1=delete-task-hub|purge-history|terminate: {does: destroy, note: deletes the state of durable functions}
  examples:
    func version: safe
    func start: run.project
    func azure functionapp list-functions: remote.query
    func azure functionapp publish shop: remote.write
    func azure functionapp fetch-app-settings shop: secret.show
    func durable: unknown.command
    func durable delete-task-hub: remote.destroy

.render: &render
  does: unknown
  any_flag: true
  cases:
    arg=delete|destroy|deprovision|*:delete|*:destroy|*:deprovision|*:wipe|*-delete|*-remove:
      does: destroy
      note: deletes an application or its data from the platform
    arg=env|config|token|auth:token|variable:get|connection:info:
      does: reveal
      note: shows or changes an application's secrets
    arg=deploy|redeploy|publish|push|restart|scale|create|update|*:deploy|*:create:
      does: remote
      note: deploys to the platform or changes it
  commands:
    help: {operands: none}

render:
  <<: *render
  examples:
    render: unknown.command
    render delete: remote.destroy
    render env: secret.show
    render deploy: remote.write
    render help: safe

koyeb:
  <<: *render
  examples:
    koyeb: unknown.command
    koyeb delete: remote.destroy
    koyeb env: secret.show
    koyeb deploy: remote.write
    koyeb help: safe

scalingo:
  <<: *render
  examples:
    scalingo: unknown.command
    scalingo delete: remote.destroy
    scalingo env: secret.show
    scalingo deploy: remote.write
    scalingo help: safe

clever:
  <<: *render
  examples:
    clever: unknown.command
    clever delete: remote.destroy
    clever env: secret.show
    clever deploy: remote.write
    clever help: safe

aptible:
  <<: *render
  examples:
    aptible: unknown.command
    aptible delete: remote.destroy
    aptible env: secret.show
    aptible deploy: remote.write
    aptible help: safe

upsun:
  <<: *render
  examples:
    upsun: unknown.command
    upsun delete: remote.destroy
    upsun env: secret.show
    upsun deploy: remote.write
    upsun help: safe

northflank:
  <<: *render
  examples:
    northflank: unknown.command
    northflank delete: remote.destroy
    northflank env: secret.show
    northflank deploy: remote.write
    northflank help: safe

fastly:
  <<: *render
  examples:
    fastly: unknown.command
    fastly delete: remote.destroy
    fastly env: secret.show
    fastly deploy: remote.write
    fastly help: safe

deployctl:
  <<: *render
  examples:
    deployctl: unknown.command
    deployctl delete: remote.destroy
    deployctl env: secret.show
    deployctl deploy: remote.write
    deployctl help: safe

caprover:
  <<: *render
  examples:
    caprover: unknown.command
    caprover delete: remote.destroy
    caprover env: secret.show
    caprover deploy: remote.write
    caprover help: safe

terminus:
  <<: *render
  examples:
    terminus: unknown.command
    terminus delete: remote.destroy
    terminus env: secret.show
    terminus deploy: remote.write
    terminus help: safe

acli:
  <<: *render
  examples:
    acli: unknown.command
    acli delete: remote.destroy
    acli env: secret.show
    acli deploy: remote.write
    acli help: safe

now:
  does: unknown
  any_flag: true
  cases:
    arg1=remove|rm: {does: destroy, note: deletes a deployment}
  commands:
    help: {operands: none}
  examples:
    now: unknown.command
    now remove: remote.destroy
    now help: safe

faas-cli:
  commands:
    version, list, ls, describe, logs: query
    deploy, up, invoke: {does: remote, note: deploys or calls functions, any_flag: true}
    push, publish: {does: remote.publish, note: publishes the functions' images, any_flag: true}
    remove, rm, delete: {does: destroy, note: deletes deployed functions, any_flag: true}
  examples:
    faas-cli version: remote.query
    faas-cli deploy shop: remote.write
    faas-cli push shop: pkg.publish
    faas-cli remove shop: remote.destroy

.cap: &cap
  does: unknown
  any_flag: true
  cases:
    arg=deploy|deploy:*: {does: remote, note: deploys the project}

cap:
  <<: *cap
  examples:
    cap: unknown.command
    cap deploy: remote.write

mina:
  <<: *cap
  examples:
    mina: unknown.command
    mina deploy: remote.write

meteor:
  does: run
  commands:
    list, show, search, whoami:
      does: query
      flags:
        --tree, --json: none
    run, test:
      does: run
      flags:
        -p, --port: value
        --once: none
    build: {does: run.build, operands: create}
    add, remove, update: {does: install, note: changes the project's packages, any_flag: true}
    reset: {does: destroy.data, note: resets the project's local database, any_flag: true}
    deploy:
      does: remote
      note: deploys the project
      any_flag: true
      flags:
        -D, --delete: none
      cases:
        -D|--delete: {does: destroy, note: deletes the deployed application}
    publish, publish-*: {does: remote.publish, note: publishes a package, any_flag: true}
  examples:
    meteor: run.project
    meteor list: remote.query
    meteor build build/out: run.build
    meteor add shop: pkg.add
    meteor reset shop: db.destroy
    meteor deploy: remote.write
    meteor deploy -D: remote.destroy
    meteor publish shop: pkg.publish

sf:
  aliases: [sfdx]
  does: unknown
  any_flag: true
  cases:
    arg=delete|*:delete|*:delete:*: {does: destroy, note: "deletes data, metadata or an org from Salesforce"}
    arg=display|*:org:display|*:password:generate: {does: reveal, note: shows an org's access token or password}
    arg=deploy|*:deploy|*:push|create|*:create|update|upsert|import: {does: remote, note: changes a Salesforce org}
  commands:
    help: {operands: none}
  examples:
    sf: unknown.command
    sf delete: remote.destroy
    sf display: secret.show
    sf deploy: remote.write
    sf help: safe

shopify:
  does: unknown
  any_flag: true
  cases:
    arg=delete: {does: destroy, note: deletes a theme from the store}
    arg=publish|release: {does: remote.publish, note: makes a theme or app version live}
    arg=push|deploy: {does: remote, note: sends a theme or app to the store}
  commands:
    help: {operands: none}
  examples:
    shopify: unknown.command
    shopify delete: remote.destroy
    shopify publish: pkg.publish
    shopify push: remote.write
    shopify help: safe

twilio:
  does: unknown
  any_flag: true
  cases:
    arg1=*:remove|*:delete: {does: destroy, note: deletes a resource from Twilio}
    arg1=*:create|*:update: {does: remote, note: sends a message or changes a resource at Twilio}
  commands:
    help: {operands: none}
  examples:
    twilio: unknown.command
    twilio app:remove: remote.destroy
    twilio app:create: remote.write
    twilio help: safe

.auth0: &auth0
  does: unknown
  any_flag: true
  flags:
    --reveal-secrets: none
  cases:
    arg=delete|rm: {does: destroy, note: "deletes users, applications or settings from the identity provider"}
    arg=token: {does: reveal, note: shows an access token}
    --reveal-secrets: {does: reveal, note: shows an application's secret}

auth0:
  <<: *auth0
  examples:
    auth0: unknown.command
    auth0 delete: remote.destroy
    auth0 token: secret.show

okta:
  <<: *auth0
  examples:
    okta: unknown.command
    okta delete: remote.destroy
    okta token: secret.show
