# Backup programs and file-system snapshots.

.restic: &restic
  global_flags:
    -r, --repo, --repository, --latest, --tag, --path, -H, --host, --group-by, --mode: value
    --password-file, -p, --repository-file, --cacert: load
    --json, --no-lock, --no-cache, -q, --quiet, -v, --verbose, -c, --compact: none
    --password-command: shell
  commands:
    snapshots, ls, list, stats, check, find, diff, version:
      does: query
      flags:
        -l, --long, --recursive, --read-data, --metadata, -i, --ignore-case: none
        -s, --snapshot, --read-data-subset: value
    dump, cat: {does: query, output: secret, any_flag: true}
    key:
      commands:
        list: query
        add, passwd: {does: remote, note: changes the passwords of a backup repository, any_flag: true}
        remove: {does: destroy, note: removes a key that opens the backups, any_flag: true}
    backup, init, copy, tag, unlock, migrate: {does: remote, note: writes to a backup repository, any_flag: true}
    mount: {does: system, note: mounts a backup, any_flag: true}
    restore:
      does: remote
      note: restores files from a backup
      any_flag: true
      flags:
        --delete: none
        -t, --target: create
      cases:
        --delete: {does: destroy, note: deletes the files that the backup lacks}
        -t|--target !-t|--target=/tmp/*: {does: destroy, note: overwrites files with those of a backup}
    forget, prune, rewrite, repair:
      does: destroy
      note: deletes backups
      dry_run: --dry-run
      flags:
        --keep-*: value
        --prune: none
        -n, --dry-run: none
      cases:
        -n|--dry-run: query

restic:
  <<: *restic
  examples:
    restic snapshots: allow
    restic forget --keep-last 1 --prune: remote.destroy
    restic backup docs: remote.write
    restic snapshots --json --latest 1: remote.query
    restic rewrite --forget --exclude docs: remote.destroy
    restic mount shop: system.change
    restic dump shop: secret.show

rustic:
  <<: *restic
  examples:
    rustic snapshots: remote.query
    rustic key add shop: remote.write
    rustic key remove shop: remote.destroy
    rustic mount shop: system.change
    rustic dump shop: secret.show

borg:
  global_flags:
    -r, --repo, -a, --glob-archives, --format, --first, --last, --sort-by: value
    --json, --json-lines, --short, -v, --verbose, -p, --progress, --list, -s, --stats: none
  commands:
    list, info, diff, repo-list, repo-info, rlist, rinfo, version: query
    check:
      does: query
      flags:
        --verify-data, --repository-only, --archives-only: none
        --repair: none
      cases:
        --repair: {does: destroy, note: "repairs a backup repository, which can drop damaged data"}
    key: {does: reveal, note: exports or changes the key of a backup repository, any_flag: true}
    init, create, repo-create, rcreate, rename, transfer, break-lock, import-tar:
      does: remote
      note: writes to a backup repository
      any_flag: true
    mount, umount: {does: system, note: mounts or unmounts a backup, any_flag: true}
    extract: {does: destroy, note: overwrites files with those of a backup, any_flag: true}
    prune, delete, compact, recreate, repo-delete, rdelete:
      does: destroy
      note: deletes backups
      dry_run: --dry-run
      flags:
        --keep-*: value
        -n, --dry-run: none
      cases:
        -n|--dry-run: query
  examples:
    borg list: remote.query
    borg check --repair: remote.destroy
    borg key shop: secret.show
    borg init shop: remote.write
    borg mount shop: system.change

borgmatic:
  does: unknown
  any_flag: true
  cases:
    arg=prune|compact|delete|repo-delete|rdelete: {does: destroy, note: deletes backups}
    arg=restore|extract: {does: destroy, note: overwrites data with that of a backup}
  commands:
    help: {operands: none}
  examples:
    borgmatic: unknown.command
    borgmatic prune: remote.destroy
    borgmatic help: safe

kopia:
  groups: [snapshot, snapshots, policy, repository, repo, maintenance, blob, content, manifest]
  commands:
    list, ls, status, info, stats, verify, estimate:
      does: query
      flags:
        -a, --all, --json, -l: none
    create, connect, disconnect, set, sync-to, migrate, pin:
      does: remote
      note: changes a backup repository or its settings
      any_flag: true
      flags:
        --delete: none
      cases:
        --delete: {does: destroy, note: deletes what the source lacks from the copy}
    restore: {does: destroy, note: overwrites files with those of a backup, any_flag: true}
    delete, remove, rm, expire, gc: {does: destroy, note: deletes backups, any_flag: true}
  examples:
    kopia list: remote.query
    kopia create: remote.write
    kopia create --delete: remote.destroy

duplicity:
  does: unknown
  global_flags:
    -t, --time, -v, --verbosity, --name: value
  commands:
    collection-status, list-current-files: {does: query, operands: url}
    backup, full, incremental, incr:
      does: remote
      note: sends files to a backup
      operands: upload value
      traits: recursive
      any_flag: true
    restore: {does: destroy, note: overwrites files with those of a backup, any_flag: true}
    remove-older-than, remove-all-but-n-full, remove-all-inc-of-but-n-full, cleanup:
      does: destroy
      note: deletes backups
      any_flag: true
  examples:
    duplicity: unknown.command
    duplicity collection-status http://localhost:3000: remote.query
    duplicity backup README.md shop: remote.write
    duplicity restore shop: remote.destroy

duplicacy:
  style: go
  commands:
    list, check, history, info:
      does: query
      flags:
        -r, -id, -storage, -t: value
        -a, -all, -files, -chunks, -stats, -tabular: none
    init, add, set, backup, copy, password: {does: remote, note: writes to a backup storage, any_flag: true}
    restore:
      does: remote
      note: restores files from a backup
      any_flag: true
      flags:
        -overwrite: none
        -delete: none
      cases:
        -overwrite|-delete: {does: destroy, note: overwrites or deletes files to match a backup}
    prune:
      does: destroy
      note: deletes backups
      flags:
        -r, -keep, -id, -storage, -t: value
        -a, -all, -exclusive, -exhaustive: none
        -dry-run: none
      cases:
        -dry-run: query
  examples:
    duplicacy list: remote.query
    duplicacy init shop: remote.write
    duplicacy restore -overwrite: remote.destroy

duplicati-cli:
  commands:
    find, list, compare, test: {does: query, operands: url value...}
    backup, repair: {does: remote, note: writes to a backup storage, any_flag: true}
    delete, purge, purge-broken-files, compact, restore:
      does: destroy
      note: deletes backups, or overwrites files from one
      any_flag: true
  examples:
    duplicati-cli find http://localhost:3000 shop: remote.query
    duplicati-cli backup shop: remote.write
    duplicati-cli delete shop: remote.destroy

tarsnap:
  does: unknown
  flags:
    -f: value
    --keyfile: load
    --cachedir: value
    -v, --humanize-numbers: none
    -d: none
    --nuke: none
    -c: none
    -x: none
    --list-archives: none
    -t: none
    --print-stats: none
  cases:
    -d|--nuke: {does: destroy, note: deletes backups}
    -c: {does: remote, note: sends files to a backup, operands: upload, traits: recursive}
    -x: {does: destroy, note: overwrites files with those of a backup}
    --list-archives|-t|--print-stats: query
  examples:
    tarsnap: unknown.command
    tarsnap -d: remote.destroy
    tarsnap -c README.md: remote.write
    tarsnap --list-archives: remote.query

rdiff-backup:
  does: unknown
  flags:
    --remove-older-than: value +destroy
  commands:
    list: query
    backup: {does: remote, note: writes to a backup, any_flag: true}
    restore, remove, regress: {does: destroy, note: "deletes backups, or overwrites files from one", any_flag: true}
  examples:
    rdiff-backup: unknown.command
    rdiff-backup list: remote.query
    rdiff-backup backup shop: remote.write
    rdiff-backup restore shop: remote.destroy

rsnapshot:
  commands:
    configtest, du: {}
    sync, hourly, daily, weekly, monthly, alpha, beta, gamma, delta:
      does: system
      note: makes a backup and rotates the older ones
      any_flag: true
  examples:
    rsnapshot configtest: safe
    rsnapshot sync shop: system.change

bup:
  global_flags:
    -d, --bup-dir: value
  commands:
    ls, version, help:
      flags:
        -l, -a, -s: none
    init, index, save, split, tag: {does: system, note: writes to a backup repository, any_flag: true}
    rm, gc, prune-older, restore: {does: destroy, note: "deletes backups, or overwrites files from one", any_flag: true}
  examples:
    bup ls: safe
    bup init shop: system.change
    bup rm shop: remote.destroy

btrbk:
  global_flags:
    -v, --verbose, -q, --quiet, --progress: none
  commands:
    list, stats, usage, dryrun, origin, diff: query
    run, snapshot, resume, archive: {does: system, note: makes snapshots and rotates the older ones, any_flag: true}
    prune, clean: {does: destroy, note: deletes snapshots and backups, any_flag: true}
  examples:
    btrbk list: remote.query
    btrbk run shop: system.change
    btrbk prune shop: remote.destroy

.resticprofile: &resticprofile
  does: unknown
  any_flag: true
  cases:
    arg=forget|prune|*.forget|*.prune: {does: destroy, note: deletes backups}
    arg=restore|*.restore: {does: destroy, note: overwrites files with those of a backup}
    arg=schedule|unschedule|cron: {does: system.startup, note: changes the scheduled backups}
  commands:
    help: {operands: none}

resticprofile:
  <<: *resticprofile
  examples:
    resticprofile: unknown.command
    resticprofile forget: remote.destroy
    resticprofile schedule: startup.write
    resticprofile help: safe

autorestic:
  <<: *resticprofile
  examples:
    autorestic: unknown.command
    autorestic forget: remote.destroy
    autorestic schedule: startup.write
    autorestic help: safe

snapper:
  global_flags:
    -c, --config: value
    --iso, --utc, --csvout, --jsonout, --no-headers: none
  commands:
    list, ls, list-configs, get-config, status:
      flags:
        -t, --type, --columns: value
        -a, --all-configs, --disable-used-space: none
    create, create-config, set-config, modify, mount, umount, setup-quota:
      does: system
      note: makes or changes a snapshot
      any_flag: true
    delete, remove, rm, delete-config, cleanup: {does: destroy, note: deletes snapshots, any_flag: true}
    rollback, undochange: {does: destroy, note: rolls files back to a snapshot, any_flag: true}
  examples:
    snapper list: safe
    snapper create shop: system.change
    snapper delete shop: remote.destroy

timeshift:
  does: unknown
  flags:
    --snapshot, --snapshot-device, --comments, --tags, --target: value
    --yes, --scripted, --verbose, --quiet: none
    --delete: none
    --delete-all: none
    --restore: none
    --create: none
    --check: none
    --list: none
    --list-snapshots: none
    --list-devices: none
  cases:
    --delete|--delete-all: {does: destroy, note: deletes snapshots}
    --restore: {does: destroy, note: rolls the system back to a snapshot}
    --create|--check: {does: system, note: makes a snapshot of the system}
    --list|--list-snapshots|--list-devices: none
  examples:
    timeshift: unknown.command
    timeshift --delete: remote.destroy
    timeshift --create: system.change
    timeshift --list: safe

.sanoid: &sanoid
  does: system
  note: makes or copies ZFS snapshots
  any_flag: true
  flags:
    --prune-snapshots: none
    --force-prune: none
    --force-delete: none
    --delete-target-snapshots: none
  cases:
    --prune-snapshots|--force-prune|--force-delete|--delete-target-snapshots:
      does: destroy
      note: deletes ZFS snapshots or datasets

sanoid:
  <<: *sanoid
  examples:
    sanoid: system.change
    sanoid --prune-snapshots: remote.destroy

syncoid:
  <<: *sanoid
  examples:
    syncoid: system.change
    syncoid --prune-snapshots: remote.destroy

pgbackrest:
  global_flags:
    --stanza, --output, --set, --repo: value
  commands:
    info, version, help, repo-ls: query
    backup, check, stanza-create, stanza-upgrade, start, stop:
      does: remote
      note: writes to the database's backups
      any_flag: true
    expire, stanza-delete: {does: destroy, note: deletes the database's backups, any_flag: true}
    restore: {does: destroy.data, note: overwrites the database with a backup, any_flag: true}
  examples:
    pgbackrest info: remote.query
    pgbackrest backup shop: remote.write
    pgbackrest expire shop: remote.destroy
    pgbackrest restore shop: db.destroy

.barman: &barman
  commands:
    list-backup, list-backups, list-server, list-servers, show-backup, status, backup-list, wal-show: query
    backup, backup-push, wal-push, cron, switch-wal:
      does: remote
      note: writes to the database's backups
      any_flag: true
    delete: {does: destroy, note: deletes the database's backups, any_flag: true}
    recover, restore, backup-fetch: {does: destroy.data, note: overwrites a data folder with a backup, any_flag: true}

barman:
  <<: *barman
  examples:
    barman list-backup: remote.query
    barman backup shop: remote.write
    barman delete shop: remote.destroy
    barman recover shop: db.destroy

wal-g:
  <<: *barman
  examples:
    wal-g list-backup: remote.query
    wal-g backup shop: remote.write
    wal-g delete shop: remote.destroy
    wal-g recover shop: db.destroy

xtrabackup:
  aliases: [mariabackup, mariadb-backup]
  does: unknown
  any_flag: true
  flags:
    --copy-back: none
    --move-back: none
  cases:
    --copy-back|--move-back: {does: destroy.data, note: overwrites a data folder with a backup}
  examples:
    xtrabackup: unknown.command
    xtrabackup --copy-back: db.destroy

proxmox-backup-client:
  groups: [snapshot, group, namespace]
  global_flags:
    --repository, --ns, --output-format: value
  commands:
    list, files, status, version: query
    backup, login, logout: {does: remote, note: writes to a backup server, any_flag: true}
    forget, prune, garbage-collect, delete, restore:
      does: destroy
      note: deletes backups, or overwrites files from one
      any_flag: true
    key: {does: reveal, note: shows or changes the key of the backups, any_flag: true}
  examples:
    proxmox-backup-client list: remote.query
    proxmox-backup-client backup shop: remote.write
    proxmox-backup-client forget shop: remote.destroy
    proxmox-backup-client key shop: secret.show

vzdump:
  does: system
  note: backs up virtual machines
  any_flag: true
  examples:
    vzdump shop: system.change

qmrestore:
  does: service
  note: makes a virtual machine from a backup
  any_flag: true
  flags:
    --force: none
  cases:
    --force: {does: destroy, note: overwrites a virtual machine with a backup}
  examples:
    qmrestore: service.control
    qmrestore --force: remote.destroy

gitlab-backup:
  commands:
    create: {does: system, note: backs up the GitLab server, any_flag: true}
    restore: {does: destroy.data, note: overwrites the GitLab server's data with a backup, any_flag: true}
  examples:
    gitlab-backup create shop: system.change
    gitlab-backup restore shop: db.destroy
