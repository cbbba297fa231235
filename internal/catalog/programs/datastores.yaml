# The administration tools of databases, search engines and warehouses.

pg_config:
  same_flags: [pg_lsclusters]
  flags:
    --bindir, --libdir, --includedir, --includedir-server, --pkglibdir, --sharedir, --sysconfdir, --pgxs: none
    --configure, --cflags, --ldflags, --libs: none
    -h, --no-header, -j, --json: none
  examples:
    pg_config: safe

pg_controldata:
  operands: list
  flags:
    -D, --pgdata: list
  examples:
    pg_controldata src: safe

.pg_basebackup: &pg_basebackup
  does: data
  note: copies a database cluster over a replication connection
  any_flag: true
  flags:
    -D, --pgdata, --directory: create
    --drop-slot: none
  cases:
    --drop-slot: {does: destroy.data, note: drops a replication slot}

pg_basebackup:
  <<: *pg_basebackup
  examples:
    pg_basebackup: db.change
    pg_basebackup --drop-slot: db.destroy

pg_receivewal:
  <<: *pg_basebackup
  examples:
    pg_receivewal: db.change
    pg_receivewal --drop-slot: db.destroy

pg_recvlogical:
  does: data
  note: reads changes from a replication slot, which uses them up
  any_flag: true
  flags:
    --drop-slot: none
  cases:
    --drop-slot: {does: destroy.data, note: drops a replication slot}
  examples:
    pg_recvlogical: db.change
    pg_recvlogical --drop-slot: db.destroy

pg_rewind:
  does: destroy.data
  note: overwrites a database cluster with another's state
  flags:
    -D, --target-pgdata, --source-pgdata, --source-server: value
    -P, --progress: none
    -n, --dry-run: none
  cases:
    -n|--dry-run: query
  examples:
    pg_rewind: db.destroy
    pg_rewind -n: remote.query

pg_archivecleanup:
  does: destroy.data
  note: deletes write-ahead logs that a recovery may need
  flags:
    -d: none
    -x: value
    -n, --dry-run: none
  cases:
    -n|--dry-run: none
  examples:
    pg_archivecleanup: db.destroy
    pg_archivecleanup -n: safe

pg_upgrade:
  same_flags:
    pg_upgradecluster, pg_createcluster, pg_renamecluster, pg_checksums, pg_createsubscriber, pg_repack:
      note: makes or rewrites a database cluster
  does: data
  note: makes or rewrites a database cluster
  any_flag: true
  examples:
    pg_upgrade shop: db.change

.patronictl: &patronictl
  global_flags:
    -c, --config-file: load
  commands:
    list, topology, history, status, version: query
    restart, reload, pause, resume, edit-config, switchover, failover:
      does: remote
      note: restarts or fails over a database cluster
      any_flag: true
    remove, reinit, init: {does: destroy.data, note: erases a database cluster's member or its state, any_flag: true}

patronictl:
  <<: *patronictl
  examples:
    patronictl list: remote.query
    patronictl restart shop: remote.write
    patronictl remove shop: db.destroy

repmgr:
  <<: *patronictl
  examples:
    repmgr list: remote.query
    repmgr restart shop: remote.write
    repmgr remove shop: db.destroy

stolonctl:
  <<: *patronictl
  examples:
    stolonctl list: remote.query
    stolonctl restart shop: remote.write
    stolonctl remove shop: db.destroy

mysql_secure_installation:
  aliases: [mariadb-secure-installation]
  same_flags:
    pt-online-schema-change, gh-ost: {note: changes a database's accounts or tables}
  does: data
  note: changes a database's accounts or tables
  any_flag: true
  examples:
    mysql_secure_installation shop: db.change

pt-archiver:
  same_flags:
    pt-table-sync, myloader: {note: deletes or overwrites rows in bulk}
  does: destroy.data
  note: deletes or overwrites rows in bulk
  any_flag: true
  examples:
    pt-archiver shop: db.destroy

mongostat:
  same_flags: [mongotop]
  does: query
  flags:
    -h, --host: host
    --port, -n, --rowcount: value
    --json: none
  examples:
    mongostat: remote.query

mongofiles:
  does: unknown
  any_flag: true
  cases:
    arg1=delete|delete_id: {does: destroy.data, note: deletes files from the database}
  commands:
    help: {operands: none}
  examples:
    mongofiles: unknown.command
    mongofiles delete: db.destroy
    mongofiles help: safe

redis-benchmark:
  does: data
  note: fills a Redis server with test keys
  any_flag: true
  examples:
    redis-benchmark shop: db.change

sqlite-utils:
  cases:
    # With no subcommand it runs a query.
    operands>1: {does: unknown, operands: "read code:sqlite"}
  commands:
    tables, views, indexes, triggers, schema, rows, dump:
      operands: read value...
      flags:
        --counts, --columns, --schema, --nl, --csv, --tsv, -t, --table, --arrays, --json-cols, --no-headers: none
        -c, --column, --limit, --offset, --fmt: value
    query:
      operands: read code:sqlite
      flags:
        --nl, --csv, --tsv, -t, --table, --arrays, --json-cols, --no-headers, -r, --raw: none
    create-database: {operands: create}
    insert, upsert, create-table, create-index, create-view, add-*, rename-table, enable-*, vacuum, optimize:
      does: data
      note: changes a SQLite database
      any_flag: true
      flags:
        --truncate: none
        --replace: none
      cases:
        --truncate|--replace: {does: destroy.data, note: replaces the rows of a table}
    extract:
      does: data
      note: changes a SQLite database
      any_flag: true
      flags:
        --truncate: none
        --replace: none
      cases:
        --truncate|--replace: {does: destroy.data, note: replaces the rows of a table}
    transform, convert:
      does: data
      note: rewrites a table
      any_flag: true
      flags:
        --drop: none
      cases:
        --drop: {does: destroy.data, note: drops a column}
    drop-table, drop-view: {does: destroy.data, note: drops a table or view, any_flag: true}
  examples:
    sqlite-utils query dev.db 'delete from users': db.destroy
    sqlite-utils shop shop: unknown.command
    sqlite-utils tables README.md shop: safe
    sqlite-utils create-database build/out: fs.change
    sqlite-utils insert: db.change

litestream:
  commands:
    version, databases, snapshots, generations: query
    replicate: {does: remote, note: copies a database to its replica, any_flag: true}
    restore, reset: {does: destroy.data, note: restores a database over what is there, any_flag: true}
  examples:
    litestream version: remote.query
    litestream replicate shop: remote.write
    litestream restore shop: db.destroy

nodetool:
  global_flags:
    -h, --host: host
    -p, --port: value
  commands:
    status, info, ring, version, describecluster, tablestats, cfstats, tpstats, compactionstats, netstats: query
    gossipinfo, listsnapshots: query
    repair, flush, compact, cleanup, snapshot, drain, rebuild, scrub, enable*, disable*, set*, stopdaemon:
      does: data
      note: changes a Cassandra node
      any_flag: true
    decommission, removenode, assassinate, clearsnapshot, truncatehints:
      does: destroy.data
      note: removes a Cassandra node, or its snapshots or hints
      any_flag: true
  examples:
    nodetool status: remote.query
    nodetool repair shop: db.change
    nodetool decommission shop: db.destroy

neo4j-admin:
  does: unknown
  any_flag: true
  cases:
    arg=load|restore|import|unbind: {does: destroy.data, note: overwrites a graph database}
  commands:
    help: {operands: none}
  examples:
    neo4j-admin: unknown.command
    neo4j-admin load: db.destroy
    neo4j-admin help: safe

cbt:
  style: go
  global_flags:
    -project, -instance: value
  commands:
    ls, count, lookup, read, listinstances, listclusters, help: query
    create*, set, setgcpolicy, update*, import: {does: data, note: changes a Bigtable table, any_flag: true}
    delete*: {does: destroy.data, note: "deletes Bigtable's rows, tables or instances", any_flag: true}
  examples:
    cbt ls: remote.query
    cbt createapp shop: db.change
    cbt deleteapp shop: db.destroy

couchbase-cli:
  does: unknown
  any_flag: true
  cases:
    arg1=*-delete|bucket-flush|failover: {does: destroy.data, note: deletes or empties a part of the Couchbase cluster}
  commands:
    help: {operands: none}
  examples:
    couchbase-cli: unknown.command
    couchbase-cli app-delete: db.destroy
    couchbase-cli help: safe

elasticsearch-users:
  commands:
    list: {}
    useradd, passwd, roles: {does: system, note: changes who may use Elasticsearch, any_flag: true}
    userdel: {does: destroy, note: deletes an Elasticsearch user, any_flag: true}
  examples:
    elasticsearch-users list: safe
    elasticsearch-users useradd shop: system.change
    elasticsearch-users userdel shop: remote.destroy

elasticsearch-keystore:
  aliases: [opensearch-keystore]
  commands:
    list, has-passwd: {}
    show: {output: secret}
    add, add-file, create, passwd, upgrade:
      does: system
      note: changes the search engine's stored secrets
      any_flag: true
    remove: {does: destroy, note: deletes a secret from the search engine's keystore, any_flag: true}
  examples:
    elasticsearch-keystore list: safe
    elasticsearch-keystore show shop: secret.show
    elasticsearch-keystore add shop: system.change
    elasticsearch-keystore remove shop: remote.destroy

elasticsearch-reset-password:
  same_flags:
    elasticsearch-setup-passwords, elasticsearch-create-enrollment-token:
      note: makes and shows a password or token for Elasticsearch
  does: remote
  note: makes and shows a password or token for Elasticsearch
  output: secret
  any_flag: true
  examples:
    elasticsearch-reset-password shop: secret.show

.elasticsearch-node: &elasticsearch-node
  does: unknown
  any_flag: true
  cases:
    arg1=repurpose|unsafe-bootstrap|detach-cluster|remove-*|override-version:
      does: destroy.data
      note: rewrites a node's data in a way that can lose it
  commands:
    help: {operands: none}

elasticsearch-node:
  <<: *elasticsearch-node
  examples:
    elasticsearch-node: unknown.command
    elasticsearch-node repurpose: db.destroy
    elasticsearch-node help: safe

elasticsearch-shard:
  <<: *elasticsearch-node
  examples:
    elasticsearch-shard: unknown.command
    elasticsearch-shard repurpose: db.destroy
    elasticsearch-shard help: safe

elasticdump:
  does: data
  note: copies an index
  any_flag: true
  flags:
    --delete: none
  cases:
    --delete: {does: destroy.data, note: deletes the documents that it copies}
  examples:
    elasticdump: db.change
    elasticdump --delete: db.destroy

curator:
  same_flags:
    curator_cli: {note: deletes or closes indices by its rules}
  does: destroy.data
  note: deletes or closes indices by its rules
  any_flag: true
  examples:
    curator shop: db.destroy

solr:
  commands:
    status, version, healthcheck: query
    start, stop, restart: {does: service, note: starts or stops Solr, any_flag: true}
    create, create_*, post: {does: data, note: changes Solr's collections, any_flag: true}
    delete: {does: destroy.data, note: deletes a collection, any_flag: true}
  examples:
    solr status: remote.query
    solr start shop: service.control
    solr create shop: db.change
    solr delete shop: db.destroy

etcdctl:
  groups: [member, endpoint, alarm, lease, user, role, snapshot, auth]
  global_flags:
    --endpoints, -w, --write-out: value
    --cacert, --cert, --key: load
    --user: header
  commands:
    version, list, status, health, hashkv, timetolive:
      does: query
      flags:
        --cluster: none
    get, watch:
      does: query
      output: secret
      flags:
        --prefix, --from-key, --print-value-only: none
        --limit, --rev: value
        --keys-only: none
        --count-only: none
      cases:
        --keys-only|--count-only: {does: query, output: word}
    save: {does: reveal, note: "saves all that etcd holds, secrets included", any_flag: true}
    put, add, update, grant, grant-*, passwd, enable, disable, defrag, disarm, move-leader, txn:
      does: remote
      note: changes what etcd holds
      any_flag: true
    del, delete, remove, revoke, restore, compaction, compact:
      does: destroy
      note: deletes keys, members or history from etcd
      any_flag: true
  examples:
    etcdctl version: remote.query
    etcdctl save shop: secret.show
    etcdctl put shop: remote.write
    etcdctl del shop: remote.destroy

.zkcli-sh: &zkcli-sh
  does: unknown
  any_flag: true
  cases:
    arg=delete|deleteall|rmr: {does: destroy.data, note: deletes nodes from ZooKeeper}
  commands:
    help: {operands: none}

zkCli.sh:
  <<: *zkcli-sh
  examples:
    zkCli.sh: unknown.command
    zkCli.sh delete: db.destroy
    zkCli.sh help: safe

zookeeper-shell:
  <<: *zkcli-sh
  aliases: [zookeeper-shell.sh]
  examples:
    zookeeper-shell: unknown.command
    zookeeper-shell delete: db.destroy
    zookeeper-shell help: safe

tiup:
  does: unknown
  any_flag: true
  cases:
    arg=destroy|clean|scale-in|prune: {does: destroy.data, note: destroys a database cluster or its data}
  commands:
    help: {operands: none}
  examples:
    tiup: unknown.command
    tiup destroy: db.destroy
    tiup help: safe

hive:
  same_flags: [beeline, spark-sql, impala-shell, presto, vsql, ysqlsh]
  does: unknown
  stdin: code:sql
  any_flag: true
  flags:
    -e, -q, --execute, -c: code:sql
    -f, --file: file:sql
  examples:
    hive -e 'drop table users': db.destroy
    hive: unknown.command

bd:
  global_flags:
    --json, -q, --quiet: none
  commands:
    list, ready, show, blocked, stats, status, search, count, version:
      flags:
        -s, --status, -p, --priority, -t, --type, -a, --assignee, -l, --label, -n, --limit, --parent, --sort: value
        --all, --long: none
    create, update, close, reopen, dep, label, comment, comments:
      does: git
      flags:
        -d, --description, -s, --status, -p, --priority, -t, --type, -a, --assignee, -l, --labels, -r: value
        --reason, --title, --notes, --parent, --deps: value
        --claim: none
    sync: {does: remote.push, note: commits the tracker's issues and pushes them, any_flag: true}
    delete: {does: destroy, note: deletes issues from the tracker, any_flag: true}
  examples:
    bd list: safe
    bd create: git.local-change
    bd sync shop: git.push
    bd delete shop: remote.destroy

.mlflow: &mlflow
  does: unknown
  any_flag: true
  cases:
    arg=gc|delete: {does: destroy, note: deletes experiments or their artifacts}
  commands:
    help: {operands: none}

mlflow:
  <<: *mlflow
  examples:
    mlflow: unknown.command
    mlflow gc: remote.destroy
    mlflow help: safe

wandb:
  <<: *mlflow
  examples:
    wandb: unknown.command
    wandb gc: remote.destroy
    wandb help: safe

ipfs:
  groups: [pin, repo, files, name, key, swarm]
  commands:
    version, id, ls, stat, peers, list: query
    add, publish: {does: remote.publish, note: publishes files to a public network, any_flag: true}
    rm, gc: {does: destroy, note: drops stored files or keys, any_flag: true}
    export: {does: reveal, note: exports a private key, any_flag: true}
  examples:
    ipfs version: remote.query
    ipfs add shop: pkg.publish
    ipfs rm shop: remote.destroy
    ipfs export shop: secret.show

mysqlbinlog:
  same_flags: [mariadb-binlog]
  operands: read
  flags:
    -d, --database, --start-datetime, --stop-datetime, --start-position, --stop-position, --base64-output, -o: value
    --offset: value
    -v, --verbose, -s, --short-form: none
  examples:
    mysqlbinlog README.md: safe

pg_waldump:
  same_flags: [pg_verifybackup]
  operands: load
  flags:
    -p, --path: load
    -s, --start, -e, --end, -n, --limit, -r, --rmgr: value
    -z, --stats, -q, --quiet, -P, --progress: none
  examples:
    pg_waldump README.md: safe

parquet-tools:
  commands:
    cat, head, meta, schema, dump, rowcount, size, show, inspect:
      operands: read
      flags:
        -n, --records: value
      cases:
        arg=*://*: unknown
  examples:
    parquet-tools cat README.md: safe
    parquet-tools cat http://localhost:3000/a: unknown.command
