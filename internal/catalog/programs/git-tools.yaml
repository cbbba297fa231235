# Programs that extend git.

.change: &change {does: remote, any_flag: true}
.local: &local {does: git, any_flag: true}
.query: &query {does: query, any_flag: true}
.shows: &shows {any_flag: true}

git-annex:
  commands:
    status, info, version, whereis, list, find, log: {}
    init, add, lock, unlock, get: git
    sync, copy, push: {does: remote.push, note: sends files and commits to remotes, any_flag: true}
    drop, dropunused, dropkey, move, forget, uninit, dead:
      does: destroy
      note: removes annexed content or its history
      any_flag: true
  examples:
    git-annex status: safe
    git-annex init: git.local-change
    git-annex sync shop: git.push
    git-annex drop shop: remote.destroy

git-crypt:
  commands:
    status, version, help:
      flags:
        -e, -u: none
    init, add-gpg-user, lock, unlock:
      does: system.startup
      note: changes the repository's encryption filters
      any_flag: true
    export-key: {does: reveal, note: exports the key that decrypts the repository, any_flag: true}
  examples:
    git-crypt status: safe
    git-crypt init shop: startup.write
    git-crypt export-key shop: secret.show

git-secret:
  commands:
    list, whoknows, usage: {}
    init, add, remove, hide, tell, removeperson, killperson: git
    cat, changes: {output: secret}
    reveal: {does: reveal, note: decrypts the repository's secrets into files, any_flag: true}
  examples:
    git-secret list: safe
    git-secret init: git.local-change
    git-secret cat shop: secret.show

transcrypt:
  does: system.startup
  note: changes the repository's encryption filters
  flags:
    -d, --display: none
    -e, --export-gpg: none
    -l, --list: none
  cases:
    -d|--display|-e|--export-gpg: {does: reveal, note: shows the password that decrypts the repository}
    -l|--list: none
  examples:
    transcrypt: startup.write
    transcrypt -d: secret.show
    transcrypt -l: safe

git-flow:
  commands:
    version: {}
    init:
      does: git
      flags:
        -d, --defaults: none
    feature, release, hotfix, bugfix, support:
      commands:
        list: {}
        start, checkout: git.switch
        finish: {does: remote.push, note: "merges a branch and deletes it, on the remote too", any_flag: true}
        publish: {does: remote.push, note: pushes a branch, any_flag: true}
        delete: {does: discard.history, note: deletes a branch, any_flag: true}
  examples:
    git-flow version: safe
    git-flow init: git.local-change
    git-flow feature start: git.switch-branch
    git-flow feature finish shop: git.push
    git-flow feature delete shop: git.discard-history

git-credential-manager:
  same_flags:
    git-credential-store, git-credential-cache, git-credential-osxkeychain, git-credential-libsecret:
      note: reads or changes the passwords that git keeps
  does: reveal
  note: reads or changes the passwords that git keeps
  any_flag: true
  examples:
    git-credential-manager shop: secret.show

git-sizer:
  flags:
    -v, --verbose, -j, --json, --no-progress, --critical, --branches, --tags, --remotes: none
    --threshold, --names: value
  examples:
    git-sizer: safe

onefetch:
  operands: list
  flags:
    --no-art, --no-bots, --no-merges, --no-title: none
    -o, --output, -n: value
  examples:
    onefetch src: safe

ghq:
  commands:
    list, root:
      flags:
        -p, --full-path, -e, --exact, --unique, --all: none
    get, clone, create: {does: system, note: clones a repository outside the project, any_flag: true}
    rm: {does: destroy, note: deletes a cloned repository with any work in it, any_flag: true}
  examples:
    ghq list: safe
    ghq get shop: system.change
    ghq rm shop: remote.destroy

# Worktrunk. Its shell function changes the directory, which is not followed.
wt:
  global_flags:
    -C: dir
    -v, --verbose: none
  commands:
    list:
      flags:
        --format: value
        --branches, --remotes, --progressive, --no-progressive: none
        --full: +query
    switch:
      does: git.switch
      flags:
        -c, --create: none
        --no-cd: none
        -b, --base, --format: value
      cases:
        operands=0: interactive.git
        "!--no-cd": {does: unknown, note: moves the shell to another working tree}
    remove:
      does: unknown
      note: removes a working tree and moves the shell out of it
      flags:
        -f, --force: +discard
        -D, --force-delete: +discard.history
        --no-delete-branch, --foreground: none
  examples:
    wt list --branches: safe
    wt list --full: remote.query
    wt switch: git.interactive
    wt switch --create --no-cd spike: allow
    wt switch spike: unknown.command
    wt switch --no-cd spike -x 'make deploy': unknown.command
    wt remove --force spike: git.discard-work
    wt remove -D spike: git.discard-history

# Commitizen, for Python. The package of that name for Node installs a cz that only prompts.
cz:
  aliases: [commitizen]
  packages: {pypi: [commitizen]}
  flags:
    --config: plugin
    -nr, --no-raise: value
    --debug: none
  cases:
    operands=0: interactive.git
  commands:
    ls, example, info, schema: run.check
    version:
      does: run.check
      flags:
        -r, --report, -p, --project, -c, --commitizen, -v, --verbose, --major, --minor, --patch, --tag: none
    check:
      does: run.check
      flags:
        --commit-msg-file: read
        -m, --message, --rev-range, --allowed-prefixes, -l, --message-length-limit: value
        -d, --use-default-range, --allow-abort: none
    changelog, ch:
      does: run.build
      flags:
        --file-name, --export-template: write
        --unreleased-version, --start-rev, --version-scheme, --tag-format: value
        --dry-run, --incremental, --merge-prerelease: none
    init, commit, c: {does: interactive.git, any_flag: true}
  examples:
    cz check --rev-range HEAD~3..HEAD: safe
    cz changelog --file-name ~/.bashrc: startup.write
    cz commit: git.interactive
    cz bump: unknown.command

git-lfs:
  commands:
    ls-files, status, env, version, logs, pointer: *shows
    locks: *query
    track, untrack, pull, fsck: *local
    fetch: {<<: *local, flags: {"-p, --prune": +discard.history}}
    checkout: {<<: *local, flags: {--to: write}}
    install, uninstall, update: {does: system.startup, note: changes git's hooks and filters, any_flag: true}
    push: {does: remote.push, any_flag: true}
    lock, unlock: {<<: *change, note: locks or unlocks files on the server}
    prune:
      does: discard.history
      note: deletes local copies of large files
      any_flag: true
      cases: {-d|--dry-run: {does: none}}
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
    delete, dl: {does: discard.history, note: deletes a branch, any_flag: true}
    submit, s, ss: {does: remote.force-push, note: force-pushes the stack with a lease, any_flag: true, cases: {--dry-run: query}}
    merge: {<<: *change, note: merges the stack's pull requests}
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
