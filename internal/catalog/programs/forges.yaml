# Other forges' clients, and version control besides git.

.content: &content {does: query.content, any_flag: true}
.query: &query {does: query, any_flag: true}
.change: &change {does: remote, any_flag: true}
.destroy: &destroy {does: destroy, any_flag: true}
.local: &local {does: git, any_flag: true}
.shows: &shows {any_flag: true}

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
        -X=DELETE: destroy
        -X !-X=GET|HEAD: remote
        -X=POST|PUT|PATCH: remote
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
        close, reopen, approve, revoke, merge, accept, rebase, subscribe, unsubscribe, todo: {<<: *change, grammar: forge-item}
        delete, del: *destroy
    issue, incident:
      commands:
        list, ls, view, show: *content
        create, new: {<<: *change, grammar: forge-issue, note: opens an issue}
        note, comment: *note
        update, close, reopen, subscribe, unsubscribe: {<<: *change, grammar: forge-item}
        delete, del: *destroy
    ci, pipe, pipeline:
      commands:
        list, status, config: *query
        get: {does: query, any_flag: true, flags: {--with-variables: +reveal}}
        lint: {does: query, any_flag: true, operands: read, flags: {--ref: value}}
        trace: *content
        view: interactive
        run, run-trig, retry, trigger, cancel: *change
        delete: *destroy
    repo, project:
      commands:
        view, search: *content
        list, ls, contributors: *query
        clone: {does: query git, operands: value create}
        create, fork, update, mirror, transfer: *change
        delete: *destroy
    release:
      commands:
        list, ls, view: *content
        download: {does: query, traits: unpacks, flags: {"-D, --dir": dir, "-n, --asset-name": value}}
        create, upload:
          does: remote.publish
          operands: value upload...
          any_flag: true
          flags:
            -F, --notes-file: upload
            -n, --name, -N, --notes, -r, --ref: value
        delete: *destroy
    variable, var:
      commands:
        get, export, list, ls: {does: query, output: secret, any_flag: true}
        set, update: {does: remote, stdin: data, any_flag: true}
        delete, remove: *destroy
    label, milestone, schedule, ssh-key, deploy-key:
      commands:
        list, ls, get: *query
        create, edit, update, add, run: *change
        delete: *destroy
    snippet:
      commands:
        create: {does: remote, operands: upload, stdin: data, any_flag: true, flags: {"-t, --title, -d, --description, -f, --filename": value}}
    token:
      commands:
        list, ls: *query
        create, rotate: {does: remote, output: secret, any_flag: true}
        revoke: *destroy
    auth:
      commands:
        status: {does: query, flags: {"-t, --show-token": +reveal}}
        login, logout: {does: system, any_flag: true}
    config:
      commands:
        get: {any_flag: true, cases: {arg=*token*: {output: secret}}}
        set: {does: system, any_flag: true}
    help, version: {}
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

tea:
  commands:
    issues, issue, pulls, pr, releases, repos, labels, milestones:
      does: query.content
      commands:
        list, ls: *content
        create, close, reopen, edit, merge, approve, reject: *change
        delete, rm: *destroy
    comment: *change
  examples:
    tea pulls list: remote.query
    tea pulls merge 3: remote.write
    tea repos delete --name shop: remote.destroy

git-lfs:
  commands:
    ls-files, status, env, version, logs, pointer: *shows
    locks: *query
    track, untrack, pull, fsck: *local
    fetch: {<<: *local, flags: {"-p, --prune": +discard.history}}
    checkout: {<<: *local, flags: {--to: write}}
    install, uninstall, update: {does: system.startup, note: changes git's hooks and filters, any_flag: true}
    push: {does: remote.push, any_flag: true}
    lock, unlock: *change
    prune: {does: discard.history, any_flag: true, cases: {-d|--dry-run: {does: none}}}
    migrate:
      commands:
        info: *shows
        import, export: {does: discard.history, note: rewrites history, any_flag: true}
  examples:
    git-lfs ls-files: safe
    git-lfs pull: git.local-change
    git-lfs push origin main: git.push
    git-lfs migrate import --everything: git.discard-history
    git-lfs install: startup.write
    git-lfs lock renders/final.png: remote.write
    git-lfs locks: remote.query
    git lfs checkout --ours --to ~/.bashrc logo.png: startup.write
    git lfs fetch --prune: git.discard-history

git-filter-repo:
  same_flags:
    bfg: {note: rewrites the repository's history}
  packages: {pypi: [git-filter-repo]}
  does: discard.history
  note: rewrites the repository's history
  any_flag: true
  flags:
    --filename-callback, --message-callback, --name-callback, --email-callback, --refname-callback: value +unknown.code
    --blob-callback, --commit-callback, --tag-callback, --reset-callback, --file-info-callback: value +unknown.code
    --report-dir: delete recursive
    --target: create
  cases:
    --analyze|--dry-run: git
  examples:
    git-filter-repo --analyze: allow
    git-filter-repo --path .env --invert-paths: git.discard-history
    git-filter-repo --dry-run --name-callback 'import os': unknown.code

git-cliff:
  packages: {npm: [git-cliff], pypi: [git-cliff]}
  flags:
    -o, --output: write
    -p, --prepend: edit
    -c, --config: plugin
    -t, --tag, -s, --strip, --include-path, --sort: value
    -l, --latest, -u, --unreleased, --current, --bump, --bumped-version, -x, --context: none
  examples:
    git-cliff --unreleased: safe
    git-cliff -o CHANGELOG.md: fs.change

tig:
  same_flags: [lazygit, gitui, gitk]
  does: interactive.git
  examples:
    lazygit: git.interactive

hg:
  aliases: [chg]
  global_flags:
    -R, --repository, --cwd: dir
    --config: value +unknown
    -T, --template, --color, --pager: value
    -q, --quiet, -v, --verbose, -y, --noninteractive: none
  commands:
    status, st, log, history, summary, sum, id, identify, heads, branches, tags, parents, tip, root, paths, files, manifest, help, version:
      flags:
        -r, --rev, -l, --limit, -b, --branch, -k, --keyword, -u: value
        -G, --graph, -p, --patch, --stat, -m, -a, -n, -i, -A, -f: none
    diff, annotate, blame, cat:
      operands: read
      flags:
        -r, --rev, -c, --change, -U: value
        --stat, -g, --git, -w, -u, -n: none
    add, addremove, forget, commit, ci, branch, bookmark, tag, merge, graft, shelve, unshelve:
      does: git
      flags:
        -m, --message, -r, --rev, -n, --name: value
        -A, --addremove, --amend, -u, --update: none
    update, up, checkout, co:
      does: git.switch
      flags:
        -r, --rev: value
        -C, --clean: +discard
    pull: {does: git, operands: git-remote, flags: {"-r, --rev, -b, --branch": value, "-u, --update, --rebase": none}}
    init: {does: git, operands: create}
    incoming, outgoing: {does: query, operands: none}
    revert, purge, clean: {does: discard, any_flag: true}
    uncommit, unamend: {does: git, any_flag: true}
    clone: {does: git, operands: git-remote create, flags: {"-r, --rev, -b, --branch": value, "-U, --noupdate": none}}
    strip, rollback, prune: {does: discard.history, any_flag: true}
    remove, rm: {operands: delete, traits: recursive, flags: {"-f, --force": none}}
    histedit: interactive.git
    push: {does: remote.push, any_flag: true, flags: {"-f, --force": +remote.force-push}}
  examples:
    hg log -l 5: safe
    hg commit -m Fix: git.local-change
    hg update -C: git.discard-work
    hg strip -r 5: git.discard-history
    hg push: git.push
    hg histedit: git.interactive
    hg incoming: remote.query
    hg push --force: git.force-push
    hg pull https://hg.example.com/x: net.unlisted-host
    hg init ~/elsewhere: fs.write-outside
    hg --config hooks.pre-status=./tool status: unknown.command

svn:
  global_flags:
    -r, --revision, -c, --change, -l, --limit, --depth, --show-item, -m, --message: value
    -q, --quiet, -v, --verbose, -R, --recursive, --xml, --non-interactive, --summarize: none
  commands:
    status, st, stat, info, help: {flags: {"-u, --show-updates": +query}}
    diff, di, cat, blame, praise: {operands: read}
    log, list, ls, proplist, propget: query
    add, update, up, resolve, resolved, merge, propset: git
    switch, sw: git.switch
    checkout, co, export: {does: git, operands: url create}
    revert: discard
    cleanup: {does: git, flags: {"--remove-unversioned, --remove-ignored": +discard}}
    commit, ci, import, lock, unlock: {does: remote.push, any_flag: true}
    delete, del, remove, rm:
      operands: delete
      traits: recursive
      flags: {--force: none}
      cases:
        arg=*://*|^/*: {does: destroy, operands: value}
  examples:
    svn status: safe
    svn update: git.local-change
    svn revert -R .: git.discard-work
    svn commit -m Fix: git.push
    svn delete https://svn.example.com/shop/trunk -m Gone: remote.destroy
    svn log: remote.query
    svn switch ^/branches/next: git.switch-branch

jj:
  global_flags:
    -R, --repository: dir
    --config, --config-file, --config-toml, --tool: value +unknown
    -r, --revision, --revisions, -T, --template, --color, --at-op, --at-operation, -n, --limit, --from, --to, --into: value
    -m, --message, -d, --destination, --onto, -b, --branch, --bookmark, --remote, --context: value
    --no-pager, --quiet, --ignore-working-copy, --git, --stat, -s, --summary, --name-only, -p, --patch, --no-graph, -a, --all: none
    --source, -A, --insert-after, --insert-before, --changes-in, --sort: value
    -G, --reversed, --count, --types, --color-words, --ignore-all-space, --no-patch, --no-edit, --skip-emptied, --all-remotes, --tracked: none
    -i, --interactive: +interactive.git
  commands:
    status, st, log, show, evolog, obslog, interdiff, root, version, help: {}
    diff: {operands: read}
    file:
      commands:
        list: {}
        show, annotate: {operands: read}
        track, untrack, chmod: git
    # The operation log can undo each of these.
    new, squash, rebase, duplicate, absorb, abandon, restore, revert, undo, redo, parallelize, metaedit, simplify-parents: git
    util: {commands: {gc: {does: discard.history, any_flag: true}, exec: {operands: command}}}
    gerrit: {does: remote.push, any_flag: true}
    describe, desc, commit, ci: {does: git, flags: {--stdin: none}, cases: {"!-m|--message|--stdin": interactive.git}}
    edit, next, prev: git.switch
    split, diffedit, resolve: interactive.git
    bookmark, b, tag:
      commands:
        list, l: {}
        create, c, set, s, move, m, rename, track, untrack, delete, d, forget: {does: git, flags: {"-B, --allow-backwards": none}}
    op, operation:
      commands:
        log, show, diff: {}
        restore, revert, undo: git
        abandon: discard.history
    workspace:
      commands:
        list, root: {}
        add: {does: git, operands: create}
        forget, update-stale: git
    config:
      commands:
        list, get, path: *shows
        set, unset, edit: {does: system, any_flag: true}
    git:
      commands:
        fetch, import, export: git
        remote: {commands: {list: {}, "add, set-url": {does: git, operands: value git-remote}, "remove, rename": git}}
        init: {does: git, operands: create, flags: {--colocate: none}}
        clone: {does: git, operands: url create, flags: {--colocate: none}}
        push:
          does: remote.push
          any_flag: true
          flags: {--deleted: +remote.force-push}
  examples:
    jj log -n 5 --no-graph: safe
    jj describe -m Fix: git.local-change
    jj split: git.interactive
    jj op abandon ..@-: git.discard-history
    jj git push: git.push
    jj config set --user ui.color never: system.change
    jj edit @-: git.switch-branch
    jj git push --deleted: git.force-push
    jj --config ui.pager=./tool log: unknown.command
    jj util gc --expire now: git.discard-history
    jj util exec -- rm -rf ~: deny
    jj git remote list: safe

gt:
  packages: {npm: ["@withgraphite/graphite-cli"]}
  global_flags:
    --cwd: dir
    --no-interactive, -q, --quiet: none
    --no-verify: +skip-checks
  commands:
    log, l, ls, ll, info, parent, children, trunk: *shows
    create, c, modify, m, restack, r, track, untrack, continue, squash, absorb, fold, rename, move:
      does: git
      flags:
        -m, --message, --parent, -o, --onto, --branch: value
        -a, --all, -u, --update, -c, --commit, --no-edit, --upstack, --downstack, --only: none
        -p, --patch, -e, --edit: +interactive.git
    checkout, co, up, u, down, d, top, t, bottom, b: git.switch
    sync, get: {does: git query, flags: {"-f, --force": +discard.history, --no-restack: none}}
    delete, dl: {does: discard.history, any_flag: true}
    submit, s, ss: {does: remote.force-push, note: force-pushes the stack with a lease, any_flag: true, cases: {--dry-run: query}}
    merge: *change
  examples:
    gt log short: safe
    gt create -am Fix: git.local-change
    gt submit --stack: git.force-push
    gt delete spike: git.discard-history
    gt checkout main: git.switch-branch
    gt merge: remote.write
    gt modify --no-verify: ci.skip-checks
    gt modify --patch: git.interactive
    gt submit --dry-run: remote.query

p4:
  global_flags:
    -c, -u: value
  commands:
    info, opened, changes, describe, files, filelog, fstat, have, where, status, diff: *query
    add, edit, sync, reconcile, resolve: {does: remote, any_flag: true, flags: {-f: +discard}}
    submit, shelve: {does: remote.push, any_flag: true}
    revert, clean: {does: discard, any_flag: true, flags: {-n: none}, cases: {-n: query}}
    obliterate: *destroy
  examples:
    p4 opened: remote.query
    p4 edit src/app.py: remote.write
    p4 submit -d Fix: git.push
    p4 revert //...: git.discard-work
    p4 obliterate -y //depot/old/...: remote.destroy

dvc:
  packages: {pypi: [dvc]}
  global_flags:
    -q, --quiet, -v, --verbose: none
  groups: [exp, experiments]
  commands:
    status, diff, dag, doctor, version, root, show: {flags: {"--json, --md": none}}
    add, commit, checkout, pull, fetch, init: {does: git, flags: {"-f, --force": +discard}}
    push: {does: remote.push, any_flag: true}
    gc, destroy, remove: {does: destroy, note: deletes versions of the project's data, any_flag: true}
  examples:
    dvc status: safe
    dvc pull: git.local-change
    dvc checkout --force: git.discard-work
    dvc push: git.push
    dvc gc -w -f: remote.destroy
