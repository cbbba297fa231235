# Other forges' clients.

.content: &content {does: query.content, any_flag: true}
.query: &query {does: query, any_flag: true}
.change: &change {does: remote, any_flag: true}
.destroy: &destroy {does: destroy, any_flag: true}

glab:
  global_flags:
    -R, --repo, --hostname: value
  commands:
    api:
      does: query.content
      flags:
        -X, --method: value
        -F, --field, -f, --raw-field, --form: value +remote
        -H, --header: header
        --input: upload +remote
        --output: value
        -i, --include, --paginate, --silent: none
      cases:
        -X=DELETE: {does: destroy, note: calls GitLab's API to change or delete something}
        -X !-X=GET|HEAD: {does: remote, note: calls GitLab's API to change or delete something}
        -X=POST|PUT|PATCH: {does: remote, note: calls GitLab's API to change or delete something}
    mr:
      commands:
        list, ls, view, show, diff, approvers, issues: *content
        checkout: {does: git.switch query, flags: {"-b, --branch": value}}
        create, new:
          does: remote
          note: opens a merge request
          grammar: forge-propose
          any_flag: true
          flags: {"-s, --source-branch": value, "-t, --title, -d, --description": data, "-H, --head, --auto-merge": +unknown}
        update: {does: remote, note: edits a merge request, grammar: forge-edit, any_flag: true, flags: {"-t, --title, -d, --description": data}}
        note, comment: &note {does: remote, note: adds a comment, grammar: forge-reply, any_flag: true, flags: {"-m, --message": data}}
        close, reopen, approve, revoke, rebase, subscribe, unsubscribe, todo:
          <<: *change
          grammar: forge-item
          note: changes a merge request
        merge, accept: {<<: *change, grammar: forge-item, note: merges a merge request}
        delete, del: {<<: *destroy, note: deletes a merge request}
    issue, incident:
      commands:
        list, ls, view, show: *content
        create, new: {<<: *change, grammar: forge-issue, note: opens an issue}
        note, comment: *note
        update, close, reopen, subscribe, unsubscribe: {<<: *change, grammar: forge-item, note: changes an issue}
        delete, del: {<<: *destroy, note: deletes an issue}
    ci, pipe, pipeline:
      commands:
        list, status, config: *query
        get: {does: query, any_flag: true, flags: {--with-variables: +reveal}}
        lint: {does: query, any_flag: true, operands: read, flags: {--ref: value}}
        trace: *content
        view: interactive
        run, run-trig, retry, trigger, cancel: {<<: *change, note: starts or cancels a pipeline}
        delete: {<<: *destroy, note: deletes pipelines with their logs}
    repo, project:
      commands:
        view, search: *content
        list, ls, contributors: *query
        clone: {does: query git, operands: value create}
        create, fork, update, mirror, transfer: {<<: *change, note: makes or changes a repository}
        delete: {<<: *destroy, note: deletes a repository}
    release:
      commands:
        list, ls, view: *content
        download: {does: query, traits: unpacks, flags: {"-D, --dir": dir, "-n, --asset-name": value}}
        create, upload:
          does: remote.publish
          note: publishes a release or its files
          operands: value upload...
          any_flag: true
          flags:
            -F, --notes-file: upload
            -n, --name, -N, --notes, -r, --ref: value
        delete: {<<: *destroy, note: deletes a release}
    variable, var:
      commands:
        get, export, list, ls: {does: query, output: secret, any_flag: true}
        set, update: {does: remote, note: sets a CI variable, stdin: data, any_flag: true}
        delete, remove: {<<: *destroy, note: deletes a CI variable}
    label, milestone, schedule, ssh-key, deploy-key:
      commands:
        list, ls, get: *query
        create, edit, update, add, run: {<<: *change, note: changes the project's settings on GitLab}
        delete: {<<: *destroy, note: deletes from the project's settings on GitLab}
    snippet:
      commands:
        create:
          does: remote
          note: uploads a snippet
          operands: upload
          stdin: data
          any_flag: true
          flags: {"-t, --title, -d, --description, -f, --filename": value}
    token:
      commands:
        list, ls: *query
        create, rotate: {does: remote, note: makes a token and shows it, output: secret, any_flag: true}
        revoke: {<<: *destroy, note: revokes a token}
    auth:
      commands:
        status: {does: query, flags: {"-t, --show-token": +reveal}}
        login, logout: {does: system, note: changes glab's login or settings, any_flag: true}
    config:
      commands:
        get: {any_flag: true, cases: {arg=*token*: {output: secret}}}
        set: {does: system, note: changes glab's login or settings, any_flag: true}
    help, version: {}
    alias:
      commands:
        list, ls: {}
        set, delete: {does: system, note: changes glab's aliases, any_flag: true}
  examples:
    glab mr view 12 --comments: remote.query
    glab api projects/1/issues: remote.query
    glab mr create --fill: remote.write
    glab mr create --fill --auto-merge: ask
    glab api -X DELETE projects/1: remote.destroy
    glab release create v1.0.0: pkg.publish
    glab variable get DEPLOY_KEY: secret.show
    glab auth login: system.change
    glab ci view: proc.interactive
    glab mr checkout 12: git.switch-branch
    glab repo clone acme/shop /tmp/shop: git.local-change
    glab ci get --with-variables: secret.show
    glab ci lint .env: secret.show
    glab alias list: safe

tea:
  commands:
    issues, issue, pulls, pr, releases, repos, labels, milestones:
      does: query.content
      commands:
        list, ls: *content
        create, close, reopen, edit, merge, approve, reject:
          <<: *change
          note: changes an issue, pull request or repository
        delete, rm: {<<: *destroy, note: deletes from the forge}
    comment: {<<: *change, note: posts a comment}
  examples:
    tea pulls list: remote.query
    tea pulls merge 3: remote.write
    tea repos delete --name shop: remote.destroy

hub:
  commands:
    issue, pr, release:
      flags:
        -s, --state, -L, --limit, -f, --format, -l, --labels, -a, --assignee: value
      cases:
        operands=0: query.content
      commands:
        show, list:
          does: query.content
          flags:
            -s, --state, -L, --limit, -f, --format, -l, --labels, -a, --assignee: value
        create, update, edit, merge:
          does: remote
          note: changes an issue, pull request or release on GitHub
          any_flag: true
        checkout: git.switch query
        delete: {does: destroy, note: deletes a release, any_flag: true}
    ci-status:
      does: query
      flags:
        -v, --verbose: none
    version: {}
    create, fork, pull-request: {does: remote, note: makes a repository or pull request on GitHub, any_flag: true}
    delete: {does: destroy, note: deletes a repository, any_flag: true}
    push:
      does: remote.push
      note: pushes to a remote
      any_flag: true
      flags:
        -f, --force: none
        --force-with-lease: none
        -d, --delete: none
        --mirror: none
      cases:
        -f|--force|--force-with-lease|-d|--delete|--mirror:
          does: remote.force-push
          note: overwrites or deletes history on the remote
    api:
      does: remote
      note: calls GitHub's API
      any_flag: true
      flags:
        --method: value
        -X: value
      cases:
        -X|--method=DELETE: {does: destroy, note: deletes something through GitHub's API}
  examples:
    hub issue: remote.query
    hub issue create shop: remote.write
    hub issue delete shop: remote.destroy
    hub ci-status: remote.query
    hub version: safe
    hub push: git.push
    hub push -f: git.force-push
    hub issue checkout: git.switch-branch
