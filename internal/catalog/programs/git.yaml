.shown: &shown
  --output: write
  --ext-diff, --textconv: none
  -S, -G: value
  -O, -L, -n, --max-count, --skip, --grep, --author, --committer, --since, --until, --after, --before, --diff-filter: value
  --stat, --numstat, --shortstat, --dirstat, --summary, -s, --no-patch, --quiet, --check, --raw: none
  --name-only, --name-status: none
  -p, -u, --patch: none
  # Each of these brings the patch back.
  -U, --unified: value optional
  --patch-with-stat, --patch-with-raw, --binary, --cc, -c, --dd, --remerge-diff: none
  --no-index: none
  --oneline: none

.quiet: &quiet
  -q, --quiet, -v, --verbose, --progress, --no-progress: none

.merging: &merging
  --abort: none
  --skip: none
  --continue, --quit, --ff, --no-ff, --ff-only, --squash, --no-squash, --commit, --no-commit, --no-edit, --stat, --no-stat, -n: none
  --autostash, --no-autostash, --signoff, --allow-unrelated-histories, --allow-empty, --rerere-autoupdate, --verify, --no-log: none
  --no-signoff, --summary, --verify-signatures: none
  --no-verify-signatures, --no-summary, --compact-summary, --no-rerere-autoupdate, --allow-empty-message: none
  -s, --strategy, -X, --strategy-option, --cleanup: value
  -S, --gpg-sign, --log: value optional
  --no-verify, --no-gpg-sign: +skip-checks
  -e, --edit: +interactive.git

.fetching: &fetching
  --all, -p, --prune, -t, --tags, --no-tags, -f, --force, --unshallow, -P, --prune-tags, --dry-run, --multiple, -a, --append: none
  --no-recurse-submodules, --atomic, --refetch, -u, --update-head-ok, --no-write-fetch-head, --set-upstream, -4, -6: none
  --ipv4, --ipv6, -k, --keep: none
  --update-shallow, --prefetch, --show-forced-updates, --no-show-forced-updates, --write-fetch-head, --porcelain: none
  --no-auto-maintenance, --no-auto-gc, --no-write-commit-graph, --no-prune, --no-all: none
  --shallow-exclude, --depth, --deepen, --shallow-since, -j, --jobs, --filter, --refmap: value
  --recurse-submodules: value optional
  --upload-pack: value +obscured

git:
  style: gnu
  flags:
    -C: dir
    -c: git-setting
    --git-dir, --work-tree: list
    --namespace: value
    -P, --no-pager, -p, --paginate, --no-optional-locks, --bare, --no-replace-objects, --no-advice, --no-lazy-fetch: none
    --literal-pathspecs, --glob-pathspecs, --noglob-pathspecs, --icase-pathspecs, --html-path, --man-path: none
    --exec-path: value optional +obscured
    --config-env: value +obscured
    -v: help
  global_flags:
    -h: help
  commands:
    status: {any_flag: true}
    version, help, var, count-objects, check-ignore, check-attr, check-ref-format, check-mailmap, name-rev, cherry, show-branch: {any_flag: true}
    for-each-ref, show-ref, verify-commit, verify-tag, verify-pack, stripspace, patch-id, merge-tree, show-index, last-modified: {any_flag: true}
    rev-parse, merge-base, describe:
      any_flag: true
      output: word
      flags:
        --git-dir, --absolute-git-dir, --git-common-dir, --git-path, --resolve-git-dir, --shared-index-path: reshapes
        --show-*, --sq-quote, --parseopt, --prefix: reshapes
    rev-list:
      any_flag: true
      output: word
      flags:
        --output: write
        --objects*, --pretty, --format, --oneline, --header: reshapes
    fsck: {any_flag: true, flags: {--lost-found: +git}}
    hash-object: {any_flag: true, operands: load, output: word, flags: {-w: +git, "-t, --path": value}}
    ls-files: {any_flag: true, operands: list, output: names, flags: {"-x, --exclude, -X, --exclude-from": value}}
    ls-tree: {any_flag: true, operands: value list..., output: names}
    cat-file: {any_flag: true, operands: revision, flags: {"-e, -t, -s": quiet}}
    log, whatchanged, shortlog:
      does: read.history
      operands: revision
      any_flag: true
      flags: *shown
      cases:
        -p|-L|-U|--patch-with-stat|--patch-with-raw|--binary|--cc|-c|--dd|--remerge-diff: {does: read.history}
        -S|-G: {does: read.history, traits: quiet}
        "--oneline -n|--max-count|-NUMBER": {does: none, traits: quiet}
        --name-only|--name-status: {output: names}
        "!-p": {traits: quiet}
    show, diff, diff-tree, diff-index, diff-files, range-diff:
      operands: revision
      any_flag: true
      flags: *shown
      cases:
        --no-index: {operands: read, traits: recursive}
        -U|--patch-with-stat|--patch-with-raw|--binary|--cc|-c|--dd|--remerge-diff: {}
        "--name-only|--name-status !-p": {output: names}
        "--stat|--numstat|--shortstat|-s|--quiet|--no-patch !-p": {traits: quiet}
    blame, annotate:
      does: read.history
      operands: revision
      any_flag: true
      flags: {--output: write, "-L, --since, --date, --ignore-rev": value, "--contents, -S, --ignore-revs-file": read}
    grep:
      operands: pattern revision...
      any_flag: true
      flags:
        -e: pattern
        -f: load
        -A, -B, -C, -m, --max-count, --max-depth, --threads, --context, --after-context, --before-context: value
        -O, --open-files-in-pager: value optional +obscured
        -l, --files-with-matches, --name-only: quiet
        -q, --quiet, -c, --count: quiet
        --no-index, --untracked, --no-exclude-standard: recursive
      default: "."
      cases:
        --no-index|--untracked|--no-exclude-standard: {operands: pattern read...}
        -l: {output: names}
        -e|-f: {operands: revision}
    ls-remote:
      does: query
      operands: git-remote value...
      flags:
        -h, --heads, -b, --branches, -t, --tags, --refs, -q, --quiet, --exit-code, --get-url, --symref: none
        --sort: value
        --upload-pack, --exec: value +obscured
    config:
      grammar: git-config
      operands: arg
      flags:
        --get, --get-all, --get-regexp, --get-urlmatch, --get-color, --get-colorbool, -l, --list, --show-origin, --show-scope: none
        --global, --system, --local, --worktree, --add, --replace-all, --unset, --unset-all, --remove-section, --rename-section: none
        --bool, --int, --path, -z, --null, --name-only, --includes, --no-includes, --all, --regexp, --fixed-value: none
        -f, --file: read
        --bool-or-int: none
        --type, --default, --blob: value
        -e, --edit: +interactive.git
        --no-type, --bool-or-str, --expiry-date: none
    add, stage:
      does: git
      grammar: git-add
      flags:
        - *quiet
        - -u, --update: none
          -f, --force: none
          -A, --all, -N, --intent-to-add, --renormalize, --refresh, --ignore-errors, --sparse, --no-all: none
          -n, --dry-run: none
          --ignore-missing, --ignore-removal, --no-ignore-removal, --no-warn-embedded-repo, --pathspec-file-nul: none
          --chmod: value
          --pathspec-from-file: read
          -p, --patch, -i, --interactive, -e, --edit: +interactive.git
      cases:
        -n: none
    commit:
      does: git
      flags:
        - *quiet
        - -m, --message, -C, --reuse-message, --fixup, --squash, --author, --date, --trailer, --cleanup: value
          -F, --file, -t, --template, --pathspec-from-file: read
          --branch, --long, -z, --null, --pathspec-file-nul: none
          -a, --all, --amend, --no-edit, -s, --signoff, --no-signoff, --allow-empty, --allow-empty-message, --reset-author, -o, --only: none
          -i, --include, --short, --porcelain, --status, --no-status, --verify, --no-post-rewrite: none
          --dry-run: none
          -S, --gpg-sign, -u, --untracked-files: value optional
          -n, --no-verify, --no-gpg-sign: +skip-checks
          -p, --patch, --interactive, -e, --edit: +interactive.git
          -c, --reedit-message: value +interactive.git
      cases:
        --dry-run: none
        "!-m|--message|-F|--file|-C|--reuse-message|--fixup|--no-edit|--amend": git interactive.git
    mv:
      does: git
      operands: move... dest
      flags: [*quiet, {"-k, --sparse": none, "-f, --force": none, "-n, --dry-run": none}]
      cases:
        -n: {does: none, operands: value}
        "!-f": {traits: no-clobber}
    rm:
      does: git
      operands: value
      flags: [*quiet, {"-r, --ignore-unmatch, --sparse": none, --cached: none, "-f, --force": none, "-n, --dry-run": none}]
      cases:
        -n: none
        "-f !--cached": {operands: discard}
    restore:
      operands: discard
      flags:
        - --no-recurse-submodules: none
        - *quiet
        - -S, --staged: none
          -W, --worktree: none
          -s, --source, --conflict: value
          --ours, --theirs, -m, --merge, --overlay, --no-overlay, --ignore-unmerged, --ignore-skip-worktree-bits: none
          --pathspec-from-file: value +discard
          -p, --patch: +interactive.git
      cases:
        "-S !-W": {does: git, operands: value}
    checkout:
      grammar: git-checkout
      flags:
        - --no-overwrite-ignore, --ignore-skip-worktree-bits: none
        - *quiet
        - -b, --orphan, --conflict: value
          -B: value
          -d, --detach, --no-track, --guess, --no-guess, --ours, --theirs, -m, --merge, -l, --ignore-other-worktrees: none
          --recurse-submodules, --no-recurse-submodules, --overlay, --no-overlay: none
          -t, --track: value optional
          -f, --force: +discard
          --pathspec-from-file: value +discard
          -p, --patch: +interactive.git
    switch:
      does: git.switch
      flags:
        - --no-recurse-submodules, --no-overwrite-ignore: none
        - *quiet
        - -c, --create, -C, --force-create, --orphan, --conflict: value
          -d, --detach, --no-track, --guess, --no-guess, -m, --merge, --ignore-other-worktrees, --recurse-submodules: none
          -t, --track: value optional
          -f, --force, --discard-changes: +discard
    reset:
      does: git
      grammar: git-reset
      flags:
        - *quiet
        - --soft, --mixed, --keep, -N, --intent-to-add, --refresh, --no-refresh, --recurse-submodules: none
          --hard, --merge: none
          -p, --patch: +interactive.git
      cases:
        --hard: {does: discard, dry_run: git status}
    clean:
      grammar: git-clean
      operands: list
      default: "."
      flags:
        -d, -f, --force, -n, --dry-run, -q, --quiet, -x, -X: none
        -e, --exclude: value
        -i, --interactive: +interactive.git
    branch:
      flags:
        - *quiet
        - -a, --all, -r, --remotes, -l, --list, -i, --ignore-case, --no-color, --no-column, --no-abbrev, --omit-empty, --create-reflog: none
          --contains, --no-contains, --merged, --no-merged, --points-at, --sort, --format: value
          --color, --column, --abbrev, -t, --track: value optional
          -d, --delete: none
          -f, --force: none
          -D: none
          --show-current: none
          -m, --move, -M, -c, --copy, -C, --no-track, --unset-upstream: +git
          -u, --set-upstream-to: value +git
          --edit-description: +interactive.git
      cases:
        -D: {does: discard.history, note: deletes a branch whether or not it is merged, dry_run: git branch -d}
        -d -f: {does: discard.history, note: deletes a branch whether or not it is merged, dry_run: git branch -d}
        --show-current: {output: word}
        -M|-C operands>1: {does: discard.history, note: overwrites a branch}
        "operands>0 !-l|--list|-a|-r|--contains|--merged|--no-merged": git
        -d: git
    tag:
      flags:
        -l, --list, -a, --annotate, -s, --sign, --no-sign, -v, --verify, -i, --ignore-case, -n, --column, --no-column, --color: none
        -m, --message, -u, --local-user, --contains, --no-contains, --merged, --no-merged, --points-at, --sort, --format, --cleanup: value
        -F, --file: read
        -d, --delete: none
        -f, --force: none
        -e, --edit: +interactive.git
        --create-reflog, --omit-empty: none
        --trailer: value
      cases:
        -d: {does: discard.history, note: deletes a tag}
        -f operands>0: {does: discard.history, note: replaces a tag}
        "-a|--annotate|-s|--sign !-m|--message|-F": git interactive.git
        "operands>0 !-l|--list|-v|-n|--contains|--points-at|--merged": git
    stash:
      does: git
      operands: value
      flags: &stashing
        -u, --include-untracked: none
        -a, --all: none
        -k, --keep-index, --no-keep-index, -q, --quiet, -S, --staged, --index: none
        -m, --message: value
        -p, --patch: +interactive.git
      commands:
        list: {any_flag: true, flags: {--output: write}}
        show: {any_flag: true, flags: {--output: write}}
        push, save, pop, apply, branch, create, store: {does: git, flags: *stashing}
        drop, clear: {does: discard.history, note: drops stashed work, any_flag: true}
    merge:
      does: git
      flags: [*quiet, *merging, {"-m, --message, --into-name": value, "-F, --file": read}]
    cherry-pick, revert:
      does: git
      flags: [*quiet, {"-s, -x, --keep-redundant-commits": none, "-m, --mainline, --empty": value}, *merging]
    rebase:
      does: git
      flags:
        - *quiet
        - --onto, --empty, --whitespace: value
          --ignore-whitespace, --ignore-date, --reset-author-date: none
          --no-keep-empty, --no-reapply-cherry-picks, --reschedule-failed-exec, --no-reschedule-failed-exec, --no-rebase-merges: none
          --root, --keep-base, --autosquash, --no-autosquash, --update-refs, --no-update-refs, --fork-point, --no-fork-point, -m, --merge: none
          -f, --force-rebase, --keep-empty, --reapply-cherry-picks, --committer-date-is-author-date, --show-current-patch, --apply: none
          -r, --rebase-merges: value optional
          -x, --exec: shell
          -i, --interactive, --edit-todo: +interactive.git
        - *merging
    pull:
      does: git
      operands: git-remote value...
      flags: [*quiet, {"-r, --rebase": value optional, --no-rebase: none}, *merging, *fetching]
      cases:
        --rebase=i|interactive: git interactive.git
    fetch:
      does: git
      operands: git-remote value...
      flags: [*quiet, *fetching, {-n: none}]
    clone:
      does: git
      grammar: git-clone
      operands: git-remote create
      flags:
        - -4, -6, --ipv4, --ipv6, --no-remote-submodules: none
        - *quiet
        - -b, --branch, --depth, -o, --origin, --filter, -j, --jobs, --shallow-since, --reference, --revision: value
          --bare, --mirror, -n, --no-checkout, --single-branch, --no-single-branch, --no-tags, --sparse, -l, --local, -s, --shared: none
          --recursive, --recurse-submodules, --shallow-submodules, --no-hardlinks, --no-local, --dissociate: none
          --tags, --reject-shallow, --also-filter-submodules, --no-shallow-submodules, --remote-submodules, --no-recurse-submodules: none
          --shallow-exclude, --reference-if-able, --ref-format: value
          --separate-git-dir: create
          -c, --config: git-setting
          -u, --upload-pack, --template: value +obscured
    init:
      does: git
      operands: create
      flags: {"-q, --quiet, --bare": none, "-b, --initial-branch, --object-format, --ref-format": value, --template: value +obscured}
    push:
      does: remote.push
      operands: git-remote value...
      dry_run: git push --dry-run
      flags:
        - *quiet
        - -u, --set-upstream, --all, --branches, --tags, --follow-tags, --atomic, --porcelain, --verify, --force-if-includes: none
          -4, -6, --ipv4, --ipv6, --thin, --no-thin, --no-atomic, --no-signed, --no-follow-tags, --no-recurse-submodules: none
          -n, --dry-run: none
          -f, --force: none
          --force-with-lease: value optional +remote.force-push
          -d, --delete, --mirror, --prune: none
          -o, --push-option, --repo: value
          --signed: value optional
          # It also pushes other repositories, which an approved push of this one does not cover.
          --recurse-submodules: value optional +remote
          --no-verify: +skip-checks
          --receive-pack, --exec: value +obscured
      cases:
        -n: query
        -f|--mirror: {does: remote.force-push, dry_run: git push --dry-run}
        arg=+*: {does: remote.force-push, dry_run: git push --dry-run}
        -d|--delete|--prune: {does: remote.force-push, note: deletes a branch or tag on the remote}
        arg=:*: {does: remote.force-push, note: deletes a branch or tag on the remote}
    remote:
      flags: *quiet
      commands:
        get-url: {any_flag: true}
        show: {does: query, operands: git-remote, any_flag: true}
        add, set-url:
          does: git
          operands: value git-remote...
          flags: {"-f, --push, --add, --delete, --tags, --no-tags": none, "-t, -m": value}
        rename, remove, rm, set-head, set-branches, prune, update: {does: git, any_flag: true}
    worktree:
      commands:
        list: {any_flag: true}
        add:
          does: git
          operands: worktree value
          flags: [*quiet, {"-b, -B, --reason": value, "-f, --force, -d, --detach, --checkout, --no-checkout, --lock, --track, --no-track, --orphan, --guess-remote": none}]
        remove:
          does: git
          flags: {"-f, --force": none}
          cases:
            -f: {does: discard, note: removes a working tree with any uncommitted work in it}
        prune, lock, unlock, repair: {does: git, any_flag: true}
        move: {does: git, operands: value worktree, flags: {"-f, --force": none}}
    submodule:
      flags: {"-q, --quiet, --cached": none}
      commands:
        status, summary: {any_flag: true}
        init, sync, absorbgitdirs, set-branch: {does: git, any_flag: true}
        update, deinit:
          does: git
          flags:
            --init, --recursive, --remote, --checkout, --merge, --rebase, -N, --no-fetch, -q, --quiet, --all, --progress, --single-branch: none
            --depth, -j, --jobs: value
            --filter: value
            --recommend-shallow, --no-recommend-shallow, --no-single-branch: none
            -f, --force: +discard
        add, set-url: {does: install, operands: git-remote, any_flag: true}
        foreach: {operands: shell, traits: stop, does: unknown, note: runs a command in every submodule, flags: {"--recursive, -q, --quiet": none}}
    bisect:
      commands:
        log, terms: {does: read.history}
        start, good, bad, new, old, skip, next, reset, replay: {does: git read.history, any_flag: true}
        run: {does: git read.history, operands: command}
        visualize, view: {does: interactive.git, note: opens a viewer of the history, any_flag: true}
    reflog:
      operands: value
      any_flag: true
      flags: {--output: write, -n: value}
      commands:
        show, list, exists: {any_flag: true, flags: {--output: write}}
        write: git
        expire, delete, drop:
          does: discard.history
          note: deletes the record by which lost commits are found
          any_flag: true
          flags: {"-n, --dry-run": none}
          cases: {-n: none}
    gc:
      does: git
      flags: [*quiet, {"--aggressive, --auto, --no-prune, --force, --cruft, --no-cruft, --keep-largest-pack, --no-detach": none, --prune: value optional}]
      cases:
        --prune=now|all|0*|*second*|*minute*: {does: discard.history, note: deletes unreachable commits for good}
    prune:
      does: discard.history
      note: deletes unreachable commits for good
      any_flag: true
      flags: {"-n, --dry-run": none}
      cases: {-n: none}
    filter-branch, filter-repo: {does: discard.history, note: rewrites the whole history, any_flag: true}
    update-ref:
      does: git
      flags: {-m: value, "--no-deref, --create-reflog": none, "-d, --stdin": +discard.history}
    symbolic-ref:
      output: word
      flags:
        "--short, -q, --quiet": none
        -m: value
        "-d, --delete": +git
        --recurse, --no-recurse: none
      cases: {operands>1: git}
    repack:
      does: git
      any_flag: true
      flags: {"--expire-to, --filter-to": create, "--cruft-expiration, --unpack-unreachable": value +discard.history}
    update-index, write-tree, commit-tree, mktree, mktag, pack-refs, commit-graph, multi-pack-index, prune-packed, rerere, replace:
      does: git
      any_flag: true
      flags: {-F: read, --object-dir: create, --edit: +interactive.git}
    sparse-checkout:
      commands:
        list: {}
        add, disable: {does: git, any_flag: true}
        set, init, reapply: {does: unknown, note: may delete ignored files outside the new cone, any_flag: true}
    read-tree, checkout-index:
      does: git
      flags: {"-a, --all, -q, -m, --empty, -i": none, "-f, --force, -u, --reset": +discard}
    notes:
      any_flag: true
      flags: {--ref: value}
      commands:
        list, show, get-ref: {any_flag: true}
        add, append, copy, remove, merge, prune: {does: git, any_flag: true, flags: {"-F, --file": read}}
        edit: {does: interactive.git, any_flag: true}
    apply:
      does: git
      grammar: patch
      operands: load
      flags:
        - --ours, --theirs, --union: none
        - *quiet
        - -3, --3way, --cached, --index, --reject, -R, --reverse, --ignore-whitespace, --ignore-space-change, --recount, --unidiff-zero, -N: none
          --check, --stat, --numstat, --summary: none
          --allow-empty, --binary, --intent-to-add, --inaccurate-eof, --allow-overlap, --no-add, -z: none
          --apply: none
          -p, -C, --whitespace, --include, --exclude, --directory: value
          --unsafe-paths: +obscured
      cases:
        "--check|--stat|--numstat|--summary !--apply": none
    am:
      does: git
      operands: load
      flags:
        - --keep-non-patch, --message-id, --no-keep-cr, --utf8, --retry: none
        - *quiet
        - -3, --3way, --no-3way, -s, -k, --keep, -r, --resolved, --keep-cr, --show-current-patch, --reject, --scissors: none
          --ignore-whitespace, --ignore-space-change, --committer-date-is-author-date, --ignore-date: none
          -p, --whitespace, --include, --exclude, --empty: value
          -i, --interactive: +interactive.git
        - *merging
    format-patch:
      does: git
      any_flag: true
      flags: {"-o, --output-directory": create, --output: write, "--signature-file, --description-file": read, --stdout: none}
      cases: {--stdout: none}
    archive:
      flags:
        "-o, --output": write
        "--format, --prefix": value
        "-v, -l, --list": none
        "--remote, --exec": value +obscured
        --verbose: none
        --worktree-attributes: none
        --mtime: value
    bundle:
      commands:
        verify, list-heads: {operands: load value...}
        create: {operands: write value..., any_flag: true}
        unbundle: {does: git, operands: load value...}
    maintenance:
      commands:
        run: {does: git, any_flag: true}
        start, stop, register, unregister: {does: system.startup, note: changes git's scheduled jobs, any_flag: true}
    subtree:
      global_flags: {"-P, --prefix, -m, --message, -b, --branch, --annotate, --onto": value, "--squash, -q, --rejoin, --ignore-joins": none}
      commands:
        add, pull, merge, split: {does: git, operands: git-remote value...}
        push: {does: remote.push, operands: git-remote value...}
    lfs: {grammar: git-plugin, operands: command}
    mergetool, difftool, gui, citool, instaweb: {does: interactive.git, any_flag: true, flags: {"-x, --extcmd": shell}}
    credential, credential-*: {output: secret, any_flag: true, does: reveal, note: reads or changes stored passwords}
    send-email, imap-send: {does: remote, note: sends patches by mail, any_flag: true}
    send-pack, http-push: {does: remote.push, any_flag: true, flags: {"-f, --force, --mirror, -d, -D": +remote.force-push}}
    svn, p4: {does: unknown, any_flag: true, cases: {arg1=dcommit|submit|set-tree|commit-diff|branch|tag: remote.push}}
    fast-import: {does: unknown, any_flag: true, flags: {--force: +discard.history}}
    merge-file:
      operands: edit read...
      flags: {"-p, --stdout": none, "-q, --quiet, --ours, --theirs, --union, --diff3, --zdiff3": none, "-L, --marker-size": value}
      cases: {-p: {operands: read}}
    interpret-trailers:
      operands: read
      flags: {--in-place: none, "--parse, --only-trailers, --only-input, --unfold, --trim-empty, --no-divider": none}
      cases: {--in-place: {operands: edit}}
    daemon: {does: service, note: serves repositories over the network, any_flag: true}
    annex: {operands: command, grammar: git-plugin}
    crypt: {operands: command, grammar: git-plugin}
    secret: {operands: command, grammar: git-plugin}
    flow: {operands: command, grammar: git-plugin}
    column, get-tar-commit-id:
      flags:
        --mode, --width, --padding, --indent: value
    request-pull: {does: query, operands: value git-remote value...}
    bugreport, diagnose:
      does: git
      operands: none
      flags:
        -o, --output-directory: create
    update-server-info, unpack-file:
      does: git
      flags:
        -f, --force: none
    # From here on, the commands of git-extras. Its effort and standup hand their words to a shell, and stay unknown.
    brv, locked, show-tree, show-merged-branches, show-unmerged-branches, root:
      operands: none
      flags:
        -r, --reverse, --relative: none
    count, info:
      operands: none
      flags:
        --all, --no-config: none
    commits-since, contrib, delta, missing, local-commits, guilt, summary:
      does: read.history
      style: posix
      flags:
        --ref: value
        -e, --email, -w, --ignore-whitespace, --line, --dedup-by-email, --no-merges, --full-path: none
    authors:
      does: unknown
      operands: none
      flags:
        --no-email: none
        -l, --list: none
      cases:
        -l|--list: none
    alias:
      flags:
        --global, --local: none
      cases:
        operands>1: {does: system.startup, note: adds an alias that git runs later}
    ignore:
      flags:
        -l, --local, -p, --private: none
        -g, --global: +system
      cases:
        operands>0: git
    abort, coauthor, lock, unlock, stamp, rename-remote, delete-merged-branches, utimes: git
    touch: {does: git, operands: create}
    create-branch:
      does: git.switch
      flags:
        -r, --remote: +remote.push
    undo:
      does: git
      flags:
        -s, --soft: none
        -h, --hard: +discard
      cases:
        -h|--hard: {does: discard, note: undoes commits and discards uncommitted work}
    clear, clear-soft, fresh-branch:
      does: discard
      note: discards uncommitted work and deletes untracked files
      any_flag: true
    sync, force-clone: {does: discard, note: "resets the branch to the remote's, discarding local work", any_flag: true}
    reset-file:
      operands: discard
      cases:
        operands>1: {does: discard, note: overwrites a file with another commit's, operands: value}
    delete-branch, delete-tag, unpublish:
      does: remote.force-push
      note: deletes a branch or tag on the remote
      any_flag: true
    rename-branch, rename-tag:
      does: remote.force-push
      note: renames a branch or tag, deleting the old name on the remote
      any_flag: true
    delete-squashed-branches, delete-gone-branches:
      does: discard.history
      note: deletes branches that git does not see as merged
      any_flag: true
    delete-submodule: {does: discard, note: deletes a submodule with any work in it, any_flag: true}
    obliterate, reauthor, blame-someone-else:
      does: discard.history
      note: rewrites the repository's history
      any_flag: true
    release: {does: remote.publish, note: tags a release and pushes it, any_flag: true}
    pull-request, gh-pages, publish: {does: remote.push, note: pushes a branch, any_flag: true}
    fork: {does: remote, note: forks a repository on GitHub, any_flag: true}
    paste: {does: remote.publish, note: uploads patches to a public paste site, any_flag: true}
    scp, rscp: {does: remote.shell, note: copies files to or from another machine, any_flag: true}
  examples:
    git status --short: safe
    git -C src --no-pager log --oneline -5: safe
    git diff HEAD~1 -- src: safe
    git config --get user.email: safe
    git clean -nd: safe
    git show HEAD:.env: secret.show
    git diff --output ~/.bashrc: startup.write
    git -c core.pager='sh -c id' log: obscured.command
    git -c core.hooksPath=/dev/null commit -m x: ci.skip-checks
    git config --global user.name dev: startup.write
    git config core.fsmonitor ./x.sh: startup.write
    git config user.name dev: git.local-change
    git add -A: git.local-change
    git add -p: git.interactive
    git commit -m 'Drop rm -rf ~': git.local-change
    git commit -anm x: ci.skip-checks
    git commit: git.interactive
    git checkout -b fix/nav: git.switch-branch
    git checkout -- src/app.py: git.local-change
    git checkout -- src/wip.py: git.discard-work
    git restore .: git.discard-work
    git restore --staged .: git.local-change
    git reset --hard: git.discard-work
    git clean -fd: git.discard-work
    git mv src/app.py src/main.py: allow
    git rm -f src/wip.py: git.discard-work
    git branch -D spike: git.discard-history
    git stash drop: git.discard-history
    git rebase -i HEAD~3: git.interactive
    git rebase main --exec 'rm -rf ~': fs.destroy-system
    git fetch origin: git.local-change
    git ls-remote origin: remote.query
    git clone https://code.example.com/a/b.git: net.unlisted-host
    git clone https://github.com/a/b /tmp/b && cd /tmp/b && make: exec.downloaded
    git worktree add ../hotfix: allow
    git worktree remove --force ../hotfix: git.discard-work
    git push origin main: git.push
    git push origin +main: git.force-push
    git submodule add https://github.com/a/b: pkg.add
    git maintenance start: startup.write
    git send-email x.patch: remote.write
    git daemon: service.control
    git submodule foreach ls: unknown.command
    git diff --stat -U3 HEAD -- .env: secret.show
    git log --oneline --patch-with-stat -3 -- .env: secret.show
    git diff -U0 --stat HEAD: safe
    git prune -n --no-dry-run: git.discard-history
    git reflog expire --expire=now --all -n --no-dry: git.discard-history
    git remote show https://code.example.com/a/b: net.unlisted-host
    git remote show origin: remote.query
    git tag -f v1.0.0: git.discard-history
    git gc --prune=1.second.ago: git.discard-history
    git repack -d --cruft --cruft-expiration=now: git.discard-history
    git repack -adF: git.local-change
    git commit-graph write --object-dir ~/Documents: fs.write-outside
    git format-patch -1 --stdout --cover-letter --description-file .env: secret.show
    git reflog write refs/heads/main 0 1 note: git.local-change
    git send-pack --force origin main: git.force-push
    git svn dcommit: git.push
    git fast-import --force: git.discard-history
    git merge-file ~/.bashrc README.md Makefile: startup.write
    git merge-file -p src/app.py README.md Makefile: safe
    git interpret-trailers --parse README.md: safe
    git notes edit: git.interactive
    git am --whitespace=fix --committer-date-is-author-date fix.patch: git.local-change
    git fetch --no-auto-gc --porcelain origin: git.local-change
    git clone --separate-git-dir ~/Documents/g https://github.com/a/b /tmp/b: fs.write-outside
    git undo --hard: git.discard-work
    git undo 2: git.local-change
    git reset-file src/wip.py: git.discard-work
    git delete-branch spike: git.force-push
    git obliterate .env: git.discard-history
    git missing main --output=notes/draft.md: unknown.command
    git summary --line: safe
    git crypt export-key /tmp/key: secret.show
    git annex drop --force renders: remote.destroy
    git ignore -g: system.change
    git release shop: pkg.publish
    git scp shop: remote.shell
    git undo -h: git.discard-work
