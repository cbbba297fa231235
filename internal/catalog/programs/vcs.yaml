# Version control besides git.

.destroy: &destroy {does: destroy, any_flag: true}
.query: &query {does: query, any_flag: true}
.shows: &shows {any_flag: true}

hg:
  aliases: [chg]
  global_flags:
    -R, --repository, --cwd: dir
    --config: value +unknown
    -T, --template, --color, --pager, --encoding: value
    -q, --quiet, -v, --verbose, -y, --noninteractive, --hidden: none
    -I, --include, -X, --exclude: value
  commands:
    status, st, log, history, summary, sum, id, identify, heads, branches, tags, parents, tip, root, paths, files:
      flags:
        -r, --rev, -l, --limit, -b, --branch, -k, --keyword, -u, --user, --date, --change, -P, --prune: value
        -G, --graph, -p, --patch, --stat, -m, -a, -n, -i, -A, -f, -d, -c, -C, -M, -S, -0, -g, --git, --follow: none
        --no-merges, --only-merges: none
        --all, --modified, --added, --removed, --deleted, --clean, --unknown, --ignored, --no-status, --copies: none
        --subrepos, --closed, --num, --id: none
    manifest, locate, help, version:
      flags:
        -r, --rev, -l, --limit, -b, --branch, -k, --keyword, -u, --user, --date, --change, -P, --prune: value
        -G, --graph, -p, --patch, --stat, -m, -a, -n, -i, -A, -f, -d, -c, -C, -M, -S, -0, -g, --git, --follow: none
        --no-merges, --only-merges: none
        --all, --modified, --added, --removed, --deleted, --clean, --unknown, --ignored, --no-status, --copies: none
        --subrepos, --closed, --num, --id: none
    diff, annotate, blame, cat:
      operands: read
      flags:
        -r, --rev, -c, --change, -U, --unified, --from, --to: value
        --stat, -g, --git, -w, -b, -B, -u, -n, -d, -l, -p, --user, --date, --number, --line-number: none
        --ignore-all-space, --reverse, --nodates: none
    grep:
      operands: pattern read...
      flags:
        -r, --rev: value
        -i, --ignore-case, -l, --files-with-matches, -n, --line-number: none
    bookmarks, bookmark, branch, phase:
      flags:
        -l, --list: none
        -r, --rev: value
        -d, --delete, -m, --rename, -f, --force, -i, --inactive, -C, --clean: +git
      cases:
        operands>0: git
    add, addremove, forget, commit, ci, tag, merge, graft, shelve, unshelve, backout:
      does: git
      flags:
        -m, --message, -r, --rev, -n, --name, --user, -d, --date: value
        -A, --addremove, --amend, -u, --update, -S, --subrepos, --dry-run, --close-branch: none
        -i, --interactive, -e, --edit: +interactive.git
    update, up, checkout, co:
      does: git.switch
      flags:
        -r, --rev, -d, --date: value
        -c, --check, -m, --merge: none
        -C, --clean: +discard
    pull:
      does: git
      operands: git-remote
      flags:
        -r, --rev, -b, --branch, -B, --bookmark: value
        -u, --update, --rebase, -f, --force: none
    init: {does: git, operands: create}
    incoming, outgoing: {does: query, operands: none}
    revert, purge, clean: {does: discard, note: discards uncommitted work, any_flag: true}
    uncommit, unamend: {does: git, any_flag: true}
    clone:
      does: git
      operands: git-remote create
      flags:
        -r, --rev, -b, --branch, -u, --updaterev: value
        -U, --noupdate: none
    strip, rollback, prune: {does: discard.history, note: removes commits from the repository, any_flag: true}
    remove, rm:
      operands: delete
      default: "."
      traits: recursive
      flags:
        -f, --force, -A, --after, -S, --subrepos: none
    histedit: {does: interactive.git, note: opens an editor on the history, any_flag: true}
    serve: {does: service, note: serves the repository over the network, any_flag: true}
    push:
      does: remote.push
      note: pushes to a remote
      any_flag: true
      flags:
        -f, --force: +remote.force-push
  examples:
    hg log -l 5: safe
    hg commit -m Fix: git.local-change
    hg strip -r 5: git.discard-history
    hg push: git.push
    hg histedit: git.interactive
    hg incoming: remote.query
    hg push --force: git.force-push
    hg pull https://hg.example.com/x: net.unlisted-host
    hg init ~/elsewhere: fs.write-outside
    hg --config hooks.pre-status=./tool status: unknown.command
    hg update: git.switch-branch
    hg remove build/out.o: fs.change
    hg serve shop: service.control
    hg add -i: git.interactive
    hg update -C: git.discard-work
    hg push -f: git.force-push

svnadmin:
  commands:
    info, verify, youngest, lstxns, lslocks, help: {operands: list}
    create: {operands: create}
    load, setlog, setrevprop, recover, upgrade: {does: system, note: changes a Subversion repository, any_flag: true}
    rmtxns, rmlocks, delrevprop: {does: destroy, note: deletes records from a Subversion repository, any_flag: true}
  examples:
    svnadmin info src: safe
    svnadmin create build/out: fs.change
    svnadmin load shop: system.change
    svnadmin rmtxns shop: remote.destroy

cvs:
  global_flags:
    -q, -Q, -n: none
    -z: value
  commands:
    status, log, diff, annotate, history, version:
      does: query
      flags:
        -u, -c, -N, -v, -l, -R: none
        -r, -D: value
    add: git
    update, up:
      does: git
      flags:
        -d, -P, -A: none
        -r: value
        -C: none
      cases:
        -C: {does: discard, note: replaces changed files with the repository's}
    commit, ci, import, tag, rtag: {does: remote.push, note: writes to the repository, any_flag: true}
    remove, rm, release: {does: discard, note: removes files from the working copy, any_flag: true}
    admin:
      does: unknown
      any_flag: true
      flags:
        -o: none
      cases:
        -o: {does: discard.history, note: deletes revisions for good}
  examples:
    cvs status: remote.query
    cvs add: git.local-change
    cvs update -C: git.discard-work
    cvs commit shop: git.push
    cvs admin: unknown.command
    cvs admin -o: git.discard-history

fossil:
  commands:
    status, changes, info, timeline, ls, extras, version, help, finfo, whatis:
      flags:
        -v, --verbose, --differ: none
        -n, --limit, -t, --type: value
    diff, blame, annotate, cat:
      operands: read
      flags:
        -r, --from, --to: value
        -w: none
    add, addremove, merge, undo, redo: git
    init, new: {does: git, operands: create}
    commit, ci, push, sync: {does: remote.push, note: sends commits to the remote repository, any_flag: true}
    delete, rm, forget:
      does: git
      flags:
        --soft, --reset: none
        --hard: none
      cases:
        --hard: {operands: delete, traits: recursive}
    revert, clean: {does: discard, note: discards uncommitted work, any_flag: true}
    purge, scrub: {does: discard.history, note: removes content from the repository for good, any_flag: true}
    stash:
      does: git
      flags:
        -m, --comment: value
      cases:
        arg1=drop|rm: {does: discard.history, note: drops stashed work}
  examples:
    fossil status: safe
    fossil add: git.local-change
    fossil commit shop: git.push
    fossil revert shop: git.discard-work
    fossil purge shop: git.discard-history

.bzr: &bzr
  commands:
    status, st, whatsnew, log, info, revno, version, help:
      operands: none
      flags:
        -v, --verbose, -s, --summary: none
    diff, annotate, blame: {operands: read}
    add: git
    push:
      does: remote.push
      note: pushes to a remote
      any_flag: true
      flags:
        --overwrite: none
      cases:
        --overwrite: {does: remote.force-push, note: overwrites the remote's history}
    revert, reset, clean, clean-tree: {does: discard, note: discards uncommitted work, any_flag: true}
    obliterate, unpull, unrecord, uncommit, remove-branch:
      does: discard.history
      note: removes commits from the repository
      any_flag: true

bzr:
  <<: *bzr
  aliases: [brz]
  examples:
    bzr status: safe
    bzr add: git.local-change
    bzr push: git.push
    bzr push --overwrite: git.force-push
    bzr revert shop: git.discard-work
    bzr obliterate shop: git.discard-history

darcs:
  <<: *bzr
  examples:
    darcs status: safe
    darcs add: git.local-change
    darcs push: git.push
    darcs push --overwrite: git.force-push
    darcs revert shop: git.discard-work
    darcs obliterate shop: git.discard-history

pijul:
  <<: *bzr
  examples:
    pijul status: safe
    pijul add: git.local-change
    pijul push: git.push
    pijul push --overwrite: git.force-push
    pijul revert shop: git.discard-work
    pijul obliterate shop: git.discard-history

repo:
  commands:
    status, info, list, branches, overview, version, help: {}
    diff: {}
    sync:
      does: unknown
      any_flag: true
      flags:
        --force-sync: none
        --force-checkout: none
        --force-remove-dirty: none
      cases:
        --force-sync|--force-checkout|--force-remove-dirty:
          does: discard
          note: overwrites projects that hold uncommitted work
    start:
      does: git.switch
      flags:
        --all: none
    abandon: {does: discard.history, note: deletes branches whether or not they are merged, any_flag: true}
    upload: {does: remote.push, note: sends commits for review, any_flag: true}
  examples:
    repo status: safe
    repo sync: unknown.command
    repo sync --force-sync: git.discard-work
    repo start: git.switch-branch
    repo abandon shop: git.discard-history
    repo upload shop: git.push

dolt:
  commands:
    status, log, diff, show, blame, ls, version:
      does: query
      flags:
        -n, --number: value
        --oneline, --stat, --summary, --cached, --staged, --schema, --data, -a, --all: none
    branch, tag, remote:
      does: query
      flags:
        -a, --all, -r, -v, --verbose, --list, --show-current: none
        -m, --move, -c, --copy: +git
        -D: none
        -f, --force: none
        -d, --delete: none
      cases:
        -D|-f|--force: {does: discard.history, note: deletes or overwrites a branch whether or not it is merged}
        -d|--delete: git
        operands>0: git
    config:
      does: unknown
      flags:
        --global, --local: none
        --list: none
        --get: none
      cases:
        --list|--get: none
    add, commit, init, merge, fetch, pull:
      does: git
      flags:
        -m, --message, --author, --date: value
        -a, -A, --all, --allow-empty, --no-ff, --squash: none
    checkout:
      does: discard
      note: switches branch, or discards a table's uncommitted changes
      flags:
        -b: value
      cases:
        -b: git.switch
    reset:
      does: git
      flags:
        --soft: none
        --hard: none
      cases:
        --hard: {does: discard, note: discards uncommitted changes to tables}
    clean: {does: discard, note: deletes untracked tables, any_flag: true}
    gc, filter-branch: {does: discard.history, note: removes commits from the database, any_flag: true}
    sql:
      does: query
      stdin: code:mysql
      flags:
        -q, --query: code:mysql
        -r, --result-format: value
    table:
      commands:
        import, cp, mv:
          does: data
          note: changes a table
          any_flag: true
          flags:
            -r, --replace-table: none
            -f, --force: none
          cases:
            -r|--replace-table|-f|--force: {does: destroy.data, note: replaces a table's rows}
        rm: {does: destroy.data, note: drops a table, any_flag: true}
    push:
      does: remote.push
      note: pushes to a remote
      any_flag: true
      flags:
        -f, --force: none
      cases:
        -f|--force: {does: remote.force-push, note: overwrites the remote's history}
    sql-server: {does: service, note: starts a database server, any_flag: true}
  examples:
    dolt status: remote.query
    dolt branch -D: git.discard-history
    dolt branch -d: git.local-change
    dolt config: unknown.command
    dolt config --list: safe
    dolt checkout: git.discard-work
    dolt checkout -b shop: git.switch-branch
    dolt table import: db.change
    dolt table import -r: db.destroy
    dolt push: git.push
    dolt push -f: git.force-push
    dolt sql-server shop: service.control

quilt:
  commands:
    series, applied, unapplied, top, next, previous, files: {}
    delete, revert: {does: discard, note: drops a patch or its changes, any_flag: true}
  examples:
    quilt series: safe
    quilt delete shop: git.discard-work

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
    revert: {does: discard, note: discards uncommitted changes}
    cleanup: {does: git, flags: {"--remove-unversioned, --remove-ignored": +discard}}
    commit, ci, import, lock, unlock: {does: remote.push, any_flag: true}
    delete, del, remove, rm:
      operands: delete
      traits: recursive
      flags: {--force: none}
      cases:
        arg=*://*|^/*: {does: destroy, note: deletes straight from the repository, operands: value}
    changelist, cl:
      does: git
      flags:
        --remove: none
        --changelist, --cl: value
    mkdir, copy, cp, move, mv, rename:
      does: unknown
      any_flag: true
      cases:
        arg=*://*|^/*: {does: remote.push, note: commits a change straight to the repository}
  examples:
    svn status: safe
    svn update: git.local-change
    svn revert -R .: git.discard-work
    svn commit -m Fix: git.push
    svn delete https://svn.example.com/shop/trunk -m Gone: remote.destroy
    svn log: remote.query
    svn switch ^/branches/next: git.switch-branch
    svn mkdir: unknown.command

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
    --repo, --user, --retain-bookmarks, --restore-descendants, --include-defaults, --include-overridden: none
    --conflict, --allow-move: none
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
    util:
      commands:
        gc: {does: discard.history, note: drops the operation log's way back, any_flag: true}
        exec: {operands: command}
    gerrit: {does: remote.push, any_flag: true}
    describe, desc, commit, ci: {does: git, flags: {--stdin: none}, cases: {"!-m|--message|--stdin": interactive.git}}
    edit, next, prev: git.switch
    split, diffedit: interactive.git
    bookmark, b, tag:
      commands:
        list, l: {}
        create, c, set, s, move, m, rename, track, untrack, delete, d, forget: {does: git, flags: {"-B, --allow-backwards": none}}
    op, operation:
      commands:
        log, show, diff: {}
        restore, revert, undo: git
        abandon: {does: discard.history, note: drops the operation log's way back}
    workspace:
      commands:
        list, root: {}
        add: {does: git, operands: create}
        forget, update-stale: git
    config:
      commands:
        list, get, path: *shows
        set, unset, edit: {does: system, note: changes jj's settings, any_flag: true}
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
    resolve:
      does: interactive.git
      note: opens a merge tool
      flags:
        -l, --list: none
      cases:
        -l|--list: none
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

p4:
  global_flags:
    -c, -u: value
  commands:
    info, opened, changes, describe, files, filelog, fstat, have, where, status, diff: *query
    add, edit, sync, reconcile, resolve:
      does: remote
      note: opens or syncs files through the server
      any_flag: true
      flags: {-f: +discard}
    submit, shelve: {does: remote.push, any_flag: true}
    revert, clean:
      does: discard
      note: discards changes to files
      any_flag: true
      flags: {-n: none}
      cases: {-n: query}
    obliterate: {<<: *destroy, note: erases files and their history from the server}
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
    status, diff, dag, doctor, version, root, show:
      flags:
        "--json, --md": none
        --dot, --mermaid, --show-json, --show-md, --show-hash, -c, --cloud, -a, --all-branches, -T, --all-tags: none
    add, commit, checkout, pull, fetch, init:
      does: git
      flags:
        "-f, --force": +discard
        -R, --recursive, -a, --all-branches, -T, --all-tags, -A, --all-commits, --no-scm, --subdir: none
        -r, --remote, -j, --jobs: value
    push: {does: remote.push, any_flag: true}
    gc, destroy, remove: {does: destroy, note: deletes versions of the project's data, any_flag: true}
    freeze, unfreeze: git
    config:
      flags:
        --local, --global, --system, --project: none
        -u, --unset: +git
        -l, --list: none
      cases:
        -l|--list: {output: secret}
        operands>1: unknown
        arg=*password*|*secret*|*token*|*key*|*credential*|*connection_string*: {output: secret}
  examples:
    dvc status: safe
    dvc pull: git.local-change
    dvc checkout --force: git.discard-work
    dvc push: git.push
    dvc gc -w -f: remote.destroy
    dvc config -l: secret.show
    dvc config shop shop: unknown.command
