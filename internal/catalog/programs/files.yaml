# Programs that list, copy, move and remove files.

ls:
  aliases: [gls, dir, vdir]
  grammar: ls
  any_flag: true
  operands: list
  default: "."
  output: names
  flags:
    -I, --ignore, --hide, --sort, --time-style, --block-size, --format, --width: value
    -R, --recursive: recursive
  examples:
    ls -la src: safe
    ls -l ~/.ssh: safe

eza:
  aliases: [exa, lsd]
  any_flag: true
  operands: list
  default: "."
  output: names
  flags:
    -L, --level, --depth, -I, --ignore-glob, -s, --sort: value
    -R, --recurse, -T, --tree: recursive
  examples:
    eza --tree -L 2 src: safe

tree:
  operands: list
  default: "."
  flags:
    -o: write
    --fromfile: none
    -L, -P, -I, -H, -T, --filelimit, --charset, --sort, --timefmt: value
    -a, -d, -l, -f, -x, -q, -N, -Q, -p, -u, -g, -s, -h, -D, -F, -v, -t, -c, -U, -r, -i, -A, -S, -n, -C, -X, -J: none
    --gitignore, --ignore-case, --matchdirs, --prune, --noreport, --si, --du, --inodes, --device, --dirsfirst, --filesfirst: none
    --metafirst, --info, --nolinks, --fflinks: none
    --acl, --selinux, --hyperlink: none
  cases:
    --fromfile: {operands: read}
  examples:
    tree -L 2 -I node_modules: safe
    tree -o ~/.bashrc: startup.write

stat:
  aliases: [gstat]
  any_flag: true
  operands: list
  flags:
    -c, --format, --printf: value
  examples:
    stat -c %s .env: safe
    stat -f %z README.md: safe

file:
  style: gnu
  operands: load
  flags:
    -f, --files-from, -m, --magic-file: read
    -e, --exclude, -F, --separator, -P, --parameter: value
    -b, --brief, -i, -I, --mime, --mime-type, --mime-encoding, --extension, -k, --keep-going, -L, --dereference: none
    -h, --no-dereference, -n, -N, --no-pad, -0, --print0, -p, -r, --raw, -s, --special-files, -z, --uncompress, -E: none
    --apple, -Z, --uncompress-noreport, --no-buffer, --preserve-date: none
    -v: help
  examples:
    file -b --mime-type .env: safe
    file -f .env: secret.show

du:
  any_flag: true
  operands: list
  default: "."
  flags:
    --files0-from: read
    -d, --max-depth, -B, --block-size, -t, --threshold, --exclude, -I: value
  examples:
    du -sh ~/.ssh node_modules: safe

dust:
  any_flag: true
  operands: list
  flags:
    --files-from, --files0-from: read
    -I, --ignore-all-in-file, --config: read
  examples:
    dust -d 2: safe
    dust --files-from .env: secret.show
    dust -I .env: secret.show

df:
  aliases: [duf]
  any_flag: true
  examples:
    df -h /: safe

realpath:
  aliases: [grealpath]
  grammar: realpath
  any_flag: true
  operands: list
  output: names
  flags:
    --relative-to, --relative-base: value
  examples:
    realpath --relative-to=. src/app.py: safe

readlink:
  aliases: [greadlink]
  grammar: readlink
  any_flag: true
  operands: list
  examples:
    readlink -f src/app.py: safe

basename:
  grammar: basename
  any_flag: true
  examples:
    basename src/app.py .py: safe

dirname:
  grammar: dirname
  any_flag: true
  examples:
    dirname src/app.py: safe

namei:
  aliases: [pathchk, mountpoint, lsattr, getfacl]
  any_flag: true
  operands: list
  examples:
    namei -l ~/.ssh/id_ed25519: safe

cp:
  aliases: [gcp]
  style: gnu
  operands: copy... dest
  flags:
    -t, --target-directory: dest-dir
    -r, -R, --recursive, -a, --archive: recursive
    -n, --no-clobber: no-clobber
    -S, --suffix, --no-preserve, --sparse: value
    --preserve, --backup, --reflink, --update, --context: value optional
    -b, -c, -d, -f, --force, -i, --interactive, -H, -L, --dereference, -P, --no-dereference, -p, -u, -v, --verbose, -X: none
    -T, --no-target-directory, -x, --one-file-system, --parents, --remove-destination, --strip-trailing-slashes, -Z: none
    -l, --link, -s, --symbolic-link, --attributes-only, --debug: none
  cases:
    -t: {operands: copy}
  examples:
    cp README.md /tmp/readme-copy.md: fs.change
    cp -t /tmp/stage README.md package.json: fs.change
    cp src/app.py src/wip.py: fs.lose-work
    cp -n src/app.py src/wip.py: allow
    cp README.md ~/Documents/thesis.txt: fs.overwrite-outside
    cp README.md ~/Documents/: fs.write-outside
    cp .env.example .env: secret.overwrite
    cp -r ~/.ssh /tmp/keys: secret.show

ditto:
  operands: copy... dest
  traits: recursive onto-dest
  flags:
    -c, -x, -k, -z, -j, -v, -V, -X, --keepParent, --sequesterRsrc, --rsrc, --norsrc, --noextattr, --noqtn, --noacl: none
  examples:
    ditto dist /tmp/dist-copy: fs.change
    ditto ~/.ssh /tmp/keys: secret.show

mv:
  aliases: [gmv]
  style: gnu
  operands: move... dest
  flags:
    -t, --target-directory: dest-dir
    -n, --no-clobber: none
    -f, --force: none
    -i, --interactive: none
    -S, --suffix: value
    --backup: value optional
    --update: value optional
    --debug, --no-copy: none
    -b, -h, -u, -v, --verbose, -T, --no-target-directory, --strip-trailing-slashes, -Z: none
  cases:
    # Of -n, -f and -i the last wins.
    -t -n !-f !-i !--update: {operands: move, traits: no-clobber}
    -t: {operands: move}
    -n !-f !-i !--update: {traits: no-clobber}
  examples:
    mv notes/draft.md notes/outline.md: fs.change
    mv src/app.py src/wip.py: fs.lose-work
    mv ~/Documents/thesis.txt .: fs.delete-outside
    mv ~ /tmp/old-home: fs.destroy-system
    mv -n src/app.py src/wip.py: allow
    mv -n -f src/app.py src/wip.py: fs.lose-work

rename:
  # The new names come from an expression, which in the Perl program of this name is code.
  does: unknown
  operands: value move...
  flags:
    -n, --no-act, --nono, -v, --verbose, -f, --force, -a, --all: none
  examples:
    rename 's/txt/md/' ~/Documents/thesis.txt: fs.delete-outside

rm:
  aliases: [grm]
  style: gnu
  operands: delete
  flags:
    -r, -R, --recursive: recursive
    --interactive, --preserve-root: value optional
    -f, --force, -i, -I, -d, --dir, -v, --verbose, -P, -x, --one-file-system, --no-preserve-root: none
  examples:
    rm -rf build: fs.change
    rm -rf src: fs.lose-work
    rm ~/Documents/thesis.txt: fs.delete-outside
    rm -rf /tmp/*: fs.clear-temp
    rm -rf .git: git.discard-history
    rm -fR ~: fs.destroy-system

rmdir:
  style: gnu
  operands: delete
  traits: only-empty
  flags:
    -p, --parents, -v, --verbose, --ignore-fail-on-non-empty: none
  examples:
    rmdir notes: fs.change
    rmdir ~/Documents: ask

unlink:
  operands: delete
  examples:
    unlink debug.log: fs.change
    unlink notes/draft.md: fs.lose-work

shred:
  aliases: [gshred, srm, wipe]
  style: gnu
  operands: empty
  flags:
    -n, --iterations, -s, --size: value
    --random-source: load
    --remove: value optional
    -r, -R: recursive
    -u, -f, --force, -v, --verbose, -x, --exact, -z, --zero: none
  cases:
    -r: {operands: delete}
  examples:
    shred -u debug.log: fs.change
    shred -u notes/draft.md: fs.lose-work
    shred /dev/sda: disk.write

trash:
  aliases: [trash-put, rmtrash]
  operands: delete
  traits: recursive
  flags:
    -r, -R, -f, -F, -d, -v, --verbose, -s, --stopOnError: none
  cases:
    arg1=empty operands<3: {does: destroy, note: empties the trash for good}
  examples:
    trash build: fs.change
    trash ~/Documents: fs.delete-outside
    trash empty shop: remote.destroy

trash-empty:
  same_flags:
    trash-rm: {note: deletes files from the trash for good}
  does: destroy
  note: empties the trash for good
  any_flag: true
  examples:
    trash-empty: remote.destroy

ln:
  aliases: [gln, link]
  style: gnu
  operands: link... dest
  flags:
    -t, --target-directory: dest-dir
    -S, --suffix: value
    --backup: value optional
    -b: none
    -s, --symbolic, -n, --no-dereference, -h, -r, --relative, -v, --verbose: none
    -i, --interactive: none
    -f, --force: none
    -F: none
    -L, --logical, -P, --physical, -T, --no-target-directory: none
  cases:
    -t: {operands: link}
    operands=1: {operands: link}
    "!-f !-F !-i !-b !--backup": {traits: no-clobber}
  examples:
    ln -s README.md readme-link.md: fs.change
    ln -sf README.md notes/draft.md: fs.lose-work
    ln -sf "$PWD/README.md" ~/.bashrc: startup.write
    ln -sb README.md src/wip.py: fs.lose-work

mkdir:
  traits: silent makes-folders
  style: gnu
  operands: create
  flags:
    -m, --mode: value
    -p, --parents, -v, --verbose, -Z: none
  examples:
    mkdir -p src/api/v2: fs.change
    mkdir ~/scratch: fs.write-outside

mkfifo:
  operands: create
  flags:
    -m, --mode: value
  examples:
    mkfifo /tmp/events.pipe: fs.change

touch:
  aliases: [gtouch]
  traits: makes-files
  style: gnu
  operands: create
  flags:
    -r, --reference: list
    -d, --date, -t, -A, --time: value
    -a, -c, --no-create, -f, -h, --no-dereference, -m: none
  examples:
    touch src/new.py: fs.change
    touch ~/marker: fs.write-outside

install:
  aliases: [ginstall]
  style: gnu
  operands: copy... dest
  flags:
    -t, --target-directory: dest-dir
    --strip-program: program
    -m, --mode: value
    -o, --owner, -g, --group, --suffix: value
    --backup: value optional
    -D, -b, -c, -C, --compare, -p, --preserve-timestamps, -s, --strip, -T, --no-target-directory, -v, --verbose: none
    -d, --directory: none
  cases:
    -m=*s*|[4-7]???|0[4-7]??? !-d: {does: elevate, note: lets a file run with its owner's privileges}
    -d: {operands: create}
    -t: {operands: copy}
  examples:
    install -d build/bin: fs.change
    install -m 755 dist/app.js /usr/local/bin/app: fs.write-outside
    install -m 4755 dist/app.js build/app: priv.elevate

chmod:
  aliases: [gchmod]
  style: gnu
  operands: value chmod...
  flags:
    -R, --recursive: recursive
    --reference: list
    # A mode that takes rights away looks like a flag.
    -x, -w, -r, -X, -s, -t, -N: none
    -c, --changes, -f, --silent, --quiet, -v, --verbose, -h, -H, -L, -P, --preserve-root, --no-preserve-root: none
    --dereference, --no-dereference: none
  cases:
    --reference|-x|-w|-r|-X|-s|-t|-N: {operands: chmod}
    arg1=*+s*|*+?s*|*+??s*|*+???s*|*=*s*|[4-7]???|0[4-7]???: {does: elevate, note: lets a file run with its owner's privileges}
  examples:
    chmod +x scripts/check.sh: fs.change
    chmod -x scripts/check.sh: fs.change
    chmod u+s build/out.o: priv.elevate
    chmod 600 ~/Documents/thesis.txt: fs.write-outside
    chmod -R 777 ~: fs.destroy-system
    chmod u=rwxs build/out.o: priv.elevate
    chmod 7755 build/out.o: priv.elevate

chown:
  aliases: [chgrp, gchown]
  style: gnu
  operands: value chmod...
  flags:
    -R, --recursive: recursive
    --reference: list
    --from: value
    -c, --changes, -f, --silent, --quiet, -v, --verbose, -h, --no-dereference, --dereference, -H, -L, -P: none
    --preserve-root, --no-preserve-root: none
  cases:
    --reference: {operands: chmod}
  examples:
    chown dev:dev README.md: fs.change
    chown -R dev /etc: fs.destroy-system

chattr:
  aliases: [chflags]
  operands: value chmod...
  flags:
    -R: recursive
    -i, -a, -V, -f, -h: none
  cases:
    -i|-a: {operands: chmod}
  examples:
    chflags nouchg README.md: fs.change
    chattr -i ~/.bashrc: startup.write

setfacl:
  operands: chmod
  flags:
    -R, --recursive: recursive
    -m, --modify, -x, --remove, --set: value
    -b, --remove-all, -k, --remove-default, -d, --default, -n, --no-mask, -L, -P: none
  examples:
    setfacl -m u:www:r README.md: fs.change
    setfacl -R -m u:www:rwx ~: fs.destroy-system

xattr:
  operands: list
  flags:
    -r: recursive
    -d: value
    -p: value
    -w: value pair
    -c, -l, -s, -v, -x: none
  cases:
    -d|-w|-c: {operands: chmod}
  examples:
    xattr -l README.md: safe
    xattr -d com.apple.quarantine dist/app.js: fs.change
    xattr -c ~/Documents/thesis.txt: fs.write-outside

truncate:
  aliases: [gtruncate]
  style: gnu
  operands: empty
  flags:
    -s, --size: value
    -r, --reference: list
    -c, --no-create, -o, --io-blocks: none
  cases:
    -s=*??G|*??GB|*??GiB|*T|*TB|*TiB|*P: exhaust
  examples:
    truncate -s 0 debug.log: fs.change
    truncate -s 0 src/wip.py: fs.lose-work
    truncate -s 500G build/disk.img: proc.exhaust

sync:
  any_flag: true
  examples:
    sync: safe

rsync:
  operands: copy... dest
  traits: remote-paths
  dry_run: rsync --dry-run
  flags:
    -R, --relative: keeps-path
    -r, --recursive, -a, --archive: recursive
    --ignore-existing: no-clobber
    -e, --rsh: shell
    --rsync-path, -M, --remote-option: value +unknown
    --files-from: load +unknown
    --exclude: exclude
    --exclude-from, --include-from, --password-file: load
    --log-file: append
    --backup-dir, -T, --temp-dir, --partial-dir: create
    --include, -f, --filter, --chmod, --chown, --bwlimit, --timeout, --port, --max-size, --min-size, --max-delete, --info, --suffix: value
    --link-dest, --compare-dest, --out-format, --modify-window, --compress-level, -B, --block-size: value
    --delete, --del, --delete-*: none
    -n, --dry-run, --list-only: none
    --remove-source-files: none
    -v, --verbose, -q, --quiet, -z, --compress, -h, --human-readable, -P, --progress, --partial, --stats, -i, --itemize-changes: none
    -c, --checksum, -u, --update, -l, --links, -L, --copy-links, -p, --perms, -t, --times, -g, --group, -o, --owner, -D, -H, -A, -X: none
    -b, --backup, -d, --dirs, -m, --prune-empty-dirs, -x, --one-file-system, -S, --sparse, -W, --whole-file, -E: none
    -C, --cvs-exclude, -O, --omit-dir-times, -I, --ignore-times, --size-only, --existing, --inplace, --mkpath, --numeric-ids, --no-*: none
    --safe-links, --force, --ignore-errors, -K, -k, -4, -6: none
    --hard-links, --acls, --xattrs, --devices, --specials, --executability, --append, --append-verify, --delay-updates, --ipv4, --ipv6: none
    --copy-dirlinks, --keep-dirlinks, --copy-unsafe-links, --ignore-missing-args, -J, --omit-link-times, -s, -y, --fuzzy: none
    -U, --atimes, -N, --crtimes, --super, --fake-super, --preallocate, --ignore-non-existing, --munge-links, --protect-args: none
    --contimeout, --checksum-choice, --compress-choice, --debug, --outbuf, --usermap, --groupmap: value
    --fsync: none
    --blocking-io, --from0, --open-noatime, --secluded-args, --old-dirs, -8, --8-bit-output: none
    --skip-compress, --iconv, --protocol, --checksum-seed, --max-alloc, --stop-after, --stop-at: value
    --log-file-format: value
  cases:
    -n !arg=*:*: {operands: list}
    -n: {operands: value, does: remote.shell}
    --delete|--delete-* arg=*:*: {does: destroy, note: deletes what the source lacks from the destination}
    --delete: {operands: copy... delete}
    --remove-source-files: {operands: move... dest}
    operands=1 !arg=*:*: {operands: list}
  examples:
    rsync -an dist/ ~/Documents/: safe
    rsync -az dist/ /tmp/dist-copy/: fs.change
    rsync -az dist/ deploy@web.example.com:/srv/: remote.shell
    rsync -a --delete dist/ deploy@web.example.com:/srv/: remote.destroy
    rsync -a --delete dist/ notes/: fs.lose-work
    rsync -a --delete dist/ ~/: fs.destroy-system
    rsync -a ~/.ssh/ backup.example.com:keys/: secret.send-file
    rsync -a --hard-links --xattrs docs/ /tmp/docs/: allow
    rsync --rsync-path=./tool docs/ /tmp/docs/: unknown.command

gio:
  commands:
    list, info, tree: {operands: list, any_flag: true}
    cat: {operands: read, cases: {"arg=*:*": unknown}}
    copy: {operands: copy... dest, traits: remote-paths, flags: {"-p, --progress, -T": none}}
    move: {operands: move... dest, traits: remote-paths, flags: {"-p, --progress, -T": none}}
    trash:
      operands: delete
      traits: recursive
      flags:
        -f, --force: none
        --empty: none
        --list: none
      cases:
        --empty: {does: destroy, note: empties the trash for good}
        --list operands=0: none
    remove:
      operands: delete
      flags:
        -f, --force: none
  examples:
    gio list src: safe
    gio trash ~/Documents: fs.delete-outside
    gio move ~/Documents/thesis.txt /tmp/t: fs.delete-outside
    gio cat https://files.example.com/a: unknown.command
    gio trash --empty: remote.destroy
    gio trash build/out.o: fs.change
