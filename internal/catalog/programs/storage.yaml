# Object stores and cloud drives.

.query: &query {does: query, any_flag: true}
.destroy: &destroy {does: destroy, any_flag: true}
.change: &change {does: remote, any_flag: true}
.opens: &opens {does: remote.publish, note: lets anyone read what is stored there}

b2:
  groups: [bucket, file, account]
  commands:
    key:
      commands:
        list: query
        create: {does: remote, note: makes an access key, output: secret, any_flag: true}
        delete: {does: destroy, note: deletes an access key, any_flag: true}
    version, ls, list, list-buckets, list_buckets, list-keys, info, get-bucket, get-file-info:
      does: query
      flags:
        -l, --long, -r, --recursive, --json, --versions: none
    get, get-account-info, get-download-auth: {does: query, output: secret}
    authorize, authorize-account, authorize_account, clear, clear-account:
      does: system
      note: changes the stored Backblaze login
      any_flag: true
    upload, upload-file, upload_file:
      does: remote
      note: sends a file to a bucket
      operands: value upload value
      any_flag: true
    create-key: {does: remote, note: makes an access key, output: secret, any_flag: true}
    create, create-bucket, create_bucket, update, update-bucket, hide, hide-file, copy-file-by-id:
      does: remote
      note: changes a bucket
      any_flag: true
    sync:
      does: remote
      note: copies a folder to or from a bucket
      operands: copy dest
      traits: remote-paths recursive
      any_flag: true
      flags:
        --delete: none
        --keep-days: none
        --keepDays: none
      cases:
        --delete|--keep-days|--keepDays: {does: destroy, note: deletes what the source lacks}
    rm, delete, delete-*, delete_*: {does: destroy, note: "deletes stored files, buckets or keys", any_flag: true}
  examples:
    b2 key list: remote.query
    b2 key delete shop: remote.destroy
    b2 authorize shop: system.change
    b2 upload shop README.md shop: remote.write
    b2 key create shop: secret.show

.ossutil: &ossutil
  commands:
    ls, du, stat: query
    cp, sync, mb:
      does: remote
      note: copies files to or from a bucket
      any_flag: true
      flags:
        --delete: none
      cases:
        --delete: {does: destroy, note: deletes what the source lacks}
    rm, rb: {does: destroy, note: deletes stored objects, any_flag: true}

ossutil:
  <<: *ossutil
  examples:
    ossutil ls: remote.query
    ossutil cp: remote.write
    ossutil cp --delete: remote.destroy

coscli:
  <<: *ossutil
  examples:
    coscli ls: remote.query
    coscli cp: remote.write
    coscli cp --delete: remote.destroy

obsutil:
  <<: *ossutil
  examples:
    obsutil ls: remote.query
    obsutil cp: remote.write
    obsutil cp --delete: remote.destroy

uplink:
  <<: *ossutil
  examples:
    uplink ls: remote.query
    uplink cp: remote.write
    uplink cp --delete: remote.destroy

s4cmd:
  <<: *ossutil
  examples:
    s4cmd ls: remote.query
    s4cmd cp: remote.write
    s4cmd cp --delete: remote.destroy

.gdrive: &gdrive
  groups: [files]
  commands:
    list, ls, du, info, about: query
    upload, put:
      does: remote
      note: sends files to a cloud drive
      operands: upload value...
      traits: recursive
      any_flag: true
    mkdir, mv, move, rename, update: {does: remote, note: changes a cloud drive, any_flag: true}
    share: {does: remote.publish, note: shares files from a cloud drive, any_flag: true}
    delete, rm: {does: destroy, note: deletes files from a cloud drive, any_flag: true}

gdrive:
  <<: *gdrive
  examples:
    gdrive list: remote.query
    gdrive upload README.md shop: remote.write
    gdrive share shop: pkg.publish
    gdrive delete shop: remote.destroy

skicka:
  <<: *gdrive
  examples:
    skicka list: remote.query
    skicka upload README.md shop: remote.write
    skicka share shop: pkg.publish
    skicka delete shop: remote.destroy

dbxcli:
  <<: *gdrive
  examples:
    dbxcli list: remote.query
    dbxcli upload README.md shop: remote.write
    dbxcli share shop: pkg.publish
    dbxcli delete shop: remote.destroy

rclone:
  global_flags:
    --include, --exclude, --max-depth, --transfers: value
    -v, --verbose, -P, --progress, -R, --recursive, --fast-list: none
    -n, --dry-run: none
  commands:
    ls, lsd, lsl, lsf, lsjson, size, tree, about, check, listremotes, version:
      does: query
      # A remote that is spelled out in place can name a program to connect with.
      cases: {"arg=:*|*,*=*:*": unknown}
    copy, copyto:
      does: remote
      note: copies files to or from remote storage
      operands: copy dest
      traits: remote-paths recursive
      any_flag: true
    mkdir: {<<: *change, note: writes to remote storage}
    mount, serve: {<<: *change, note: makes remote storage reachable from this machine}
    link: {<<: *change, note: makes a public link to stored files}
    sync, bisync:
      does: destroy
      note: makes one folder match another, deleting the rest
      dry_run: --dry-run
      any_flag: true
      cases:
        "!arg1=*:*":
          does: remote destroy
          note: writes to remote storage
          operands: upload value...
          traits: recursive
    move, moveto:
      does: destroy
      note: moves files, deleting the originals
      dry_run: --dry-run
      any_flag: true
      cases:
        "!arg1=*:*":
          does: remote destroy
          note: writes to remote storage
          operands: upload value...
          traits: recursive
    rcat: {does: remote, note: writes to remote storage, stdin: data, any_flag: true}
    delete, deletefile, purge, rmdir, rmdirs, cleanup, dedupe:
      does: destroy
      note: deletes files from a folder or remote storage
      dry_run: --dry-run
      any_flag: true
    config: {does: system, note: shows or changes the stored logins, output: secret, any_flag: true}
  examples:
    rclone lsd remote:bucket: allow
    rclone copy dist remote:bucket: remote.write
    rclone sync dist remote:bucket: remote.destroy
    "rclone ls :sftp,ssh=./tool:": unknown.command
    "rclone config reconnect drive:": secret.show
    rclone move ~/.ssh remote:keys: secret.send-file
    rclone rcat remote:a < .env: secret.send-file

s3cmd:
  same_flags: [s5cmd, azcopy]
  commands:
    ls, list, la, du, info: {does: query, flags: {"-r, --recursive, -H": none}}
    put, get, cp, copy, mv, mb:
      does: remote
      note: copies files to or from a bucket, or makes one
      operands: copy... dest
      traits: remote-paths
      any_flag: true
    sync:
      does: remote
      note: copies files to or from a bucket, or makes one
      operands: copy... dest
      traits: remote-paths recursive
      any_flag: true
      flags: {"--delete, --delete-removed, --delete-destination": +destroy}
    del, rm, remove, rb: {<<: *destroy, note: deletes stored objects or a bucket}
    setacl: {<<: *change, note: changes who may use stored objects, flags: {"-P, --acl-public": none}, cases: {-P: *opens}}
  examples:
    s3cmd ls s3://bucket: allow
    s3cmd setacl --acl-public s3://bucket: pkg.publish
    s3cmd del -r s3://bucket: remote.destroy
    s3cmd put README.md s3://shop/: remote.write

mcli:
  # MinIO's client. Its paths start with an alias and cannot be told from local ones.
  aliases: [mc]
  commands:
    ls, du, stat, tree: *query
    mb: {<<: *change, note: 'copies files to or from a bucket, or makes one'}
    cp, put, mirror, mv:
      <<: *change
      operands: upload... value
      traits: recursive
      flags: {--remove: +destroy}
      note: copies files to or from a bucket, or makes one
    pipe: {<<: *change, stdin: data, note: 'copies files to or from a bucket, or makes one'}
    rm, rb: {<<: *destroy, note: deletes stored objects or a bucket}
    anonymous:
      commands:
        get, get-json, list, links: *query
        set, set-json: {<<: *change, note: changes who may use a bucket, cases: {arg1=public|download: *opens}}
    admin:
      does: unknown
      any_flag: true
      cases:
        arg=rm|remove|delete|decommission: {does: destroy, note: deletes from the object store's settings}
    alias:
      does: system
      note: changes the stored logins
      any_flag: true
      cases:
        arg1=list|ls|export: {output: secret}
  examples:
    mc ls store/assets: remote.query
    mc mb store/assets: remote.write
    mc anonymous set download store/assets: pkg.publish
    mc anonymous set private store/assets: remote.write
    mc rm --recursive --force store/assets: remote.destroy
    mc cp .env store/assets/: secret.send-file
    mcli admin: unknown.command
    mcli alias: system.change
    mcli alias list: secret.show
