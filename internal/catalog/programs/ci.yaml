# CI services, self-hosted forges and trackers.

travis:
  global_flags:
    -r, --repo: value
    --com, --org, --pro, --no-interactive: none
  commands:
    repos, status, history, branches, show, whoami, accounts, version, requests, whatsup: query
    logs: query.content
    token: {output: secret}
    env:
      commands:
        list: {does: query, output: secret}
        set, copy: {does: remote, note: changes a build's variables, any_flag: true}
        unset, clear: {does: destroy, note: deletes a build's variables, any_flag: true}
    login, logout: {does: system, note: changes the stored Travis login, any_flag: true}
    restart, cancel, enable, disable, sync: {does: remote, note: starts or stops builds, any_flag: true}
    cache:
      does: query
      flags:
        -d, --delete: none
      cases:
        -d|--delete: {does: destroy, note: deletes the build caches}
  examples:
    travis repos: remote.query
    travis logs: remote.query
    travis token shop: secret.show
    travis env set shop: remote.write
    travis env unset shop: remote.destroy
    travis login shop: system.change

circleci:
  groups: [config, orb, context, project, namespace, runner]
  commands:
    validate: {does: query, operands: none}
    version, list, info, show, diagnostic: query
    setup: {does: system, note: changes the stored CircleCI login, any_flag: true}
    create, store-secret, follow: {does: remote, note: changes settings at CircleCI, any_flag: true}
    publish: {does: remote.publish, note: publishes an orb, any_flag: true}
    delete, remove-secret: {does: destroy, note: deletes a context or secret from CircleCI, any_flag: true}
  examples:
    circleci validate: remote.query
    circleci setup shop: system.change
    circleci create shop: remote.write
    circleci publish shop: pkg.publish
    circleci delete shop: remote.destroy

.bk: &bk
  does: unknown
  any_flag: true
  cases:
    arg=delete*|rm|remove|purge: {does: destroy, note: "deletes pipelines, builds or secrets from the CI server"}
    arg=create|add|update|restart|rebuild|promote|cancel|stop|build:
      does: remote
      note: starts or changes builds on the CI server
  commands:
    help: {operands: none}

bk:
  <<: *bk
  examples:
    bk: unknown.command
    bk delete: remote.destroy
    bk create: remote.write
    bk help: safe

drone:
  <<: *bk
  examples:
    drone: unknown.command
    drone delete: remote.destroy
    drone create: remote.write
    drone help: safe

woodpecker-cli:
  <<: *bk
  examples:
    woodpecker-cli: unknown.command
    woodpecker-cli delete: remote.destroy
    woodpecker-cli create: remote.write
    woodpecker-cli help: safe

vela:
  <<: *bk
  examples:
    vela: unknown.command
    vela delete: remote.destroy
    vela create: remote.write
    vela help: safe

jenkins-cli:
  <<: *bk
  examples:
    jenkins-cli: unknown.command
    jenkins-cli delete: remote.destroy
    jenkins-cli create: remote.write
    jenkins-cli help: safe

gitlab-runner:
  commands:
    status: {}
    list: {output: secret}
    start, stop, restart, run, run-single: {does: service, note: starts or stops the CI runner, any_flag: true}
    register, install, uninstall:
      does: system.startup
      note: changes the CI runner that this machine runs
      any_flag: true
    unregister: {does: destroy, note: removes runners from GitLab, any_flag: true}
  examples:
    gitlab-runner status: safe
    gitlab-runner list shop: secret.show
    gitlab-runner start shop: service.control
    gitlab-runner register shop: startup.write
    gitlab-runner unregister shop: remote.destroy

gitlab-ctl:
  commands:
    status, service-list, tail: {}
    start, stop, restart, kill, hup, reconfigure, upgrade:
      does: service
      note: starts, stops or reconfigures the GitLab server
      any_flag: true
    show-config: {output: secret}
    cleanse, uninstall, remove-accounts, registry-garbage-collect:
      does: destroy
      note: deletes the GitLab server's data
      any_flag: true
  examples:
    gitlab-ctl status: safe
    gitlab-ctl start shop: service.control
    gitlab-ctl show-config shop: secret.show
    gitlab-ctl cleanse shop: remote.destroy

gitea:
  aliases: [forgejo]
  does: unknown
  any_flag: true
  cases:
    arg=delete|delete-*: {does: destroy, note: deletes users or data from the forge}
    arg=generate-access-token|generate-runner-token|dump:
      does: reveal
      note: shows a token, or saves the forge's secrets
  commands:
    help: {operands: none}
  examples:
    gitea: unknown.command
    gitea delete: remote.destroy
    gitea generate-access-token: secret.show
    gitea help: safe

jira:
  groups: [issue, issues, epic, sprint, board, project]
  commands:
    me, version, serverinfo: query
    list, ls, view:
      does: query.content
      flags:
        -a, --assignee, -r, --reporter, -s, --status, -t, --type, -y, --priority, -l, --label, -q, --jql, -p: value
        --project, --columns, --comments, --created, --order-by: value
        --plain, --no-headers, --no-truncate, --current, --prev, --next, --raw, --table, --reverse: none
    create, edit, assign, move, comment, link, unlink, clone, add, worklog:
      does: remote
      note: changes issues in Jira
      any_flag: true
    delete, rm, remove: {does: destroy, note: deletes an issue from Jira, any_flag: true}
  examples:
    jira me: remote.query
    jira list: remote.query
    jira create shop: remote.write
    jira delete shop: remote.destroy

jf:
  aliases: [jfrog]
  groups: [rt]
  commands:
    ping, search, s:
      does: query
      flags:
        --recursive, --count: none
    config, c:
      commands:
        show: query
        export: {output: secret}
        add, edit, use, remove, import: {does: system, note: changes the stored JFrog login, any_flag: true}
    upload, u, *-publish: {does: remote.publish, note: publishes files to Artifactory, any_flag: true}
    copy, cp, move, mv, set-props: {does: remote, note: changes files in Artifactory, any_flag: true}
    delete, del, *-delete, build-discard:
      does: destroy
      note: deletes files or repositories from Artifactory
      any_flag: true
    access-token-create, atc: {does: remote, note: makes an access token, output: secret, any_flag: true}
  examples:
    jf ping: remote.query
    jf config export shop: secret.show
    jf config add shop: system.change
    jf upload shop: pkg.publish
    jf copy shop: remote.write
    jf delete shop: remote.destroy

amtool:
  groups: [alert, silence, config]
  commands:
    query, show, version:
      does: query
      flags:
        --alertmanager.url: url
    check-config: {does: run.check, operands: load}
    add, expire, update, import: {does: remote, note: changes alerts or their silences, any_flag: true}
  examples:
    amtool query: remote.query
    amtool check-config README.md: safe
    amtool add shop: remote.write

dagger:
  does: unknown
  commands:
    version: {}
    call, run, develop: {does: service, note: runs a pipeline in containers, any_flag: true}
  examples:
    dagger: unknown.command
    dagger version: safe
    dagger call shop: service.control
