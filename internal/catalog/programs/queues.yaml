# Message brokers, streams and job schedulers.

.kafka-topics: &kafka-topics
  does: query
  flags:
    --bootstrap-server, --topic, --group, --partitions, --replication-factor, --entity-type, --entity-name: value
    --config: value
    --command-config: load
    --list, --describe, --all-groups, --members, --state, --offsets, --verbose, --exclude-internal: none
    --under-replicated-partitions: none
    --delete: none
    --delete-offsets: none
    --remove: none
    --reset-offsets: none
    --create: none
    --alter: none
    --add: none
  cases:
    --delete|--delete-offsets|--remove: {does: destroy.data, note: "deletes Kafka's topics, offsets or permissions"}
    --reset-offsets: {does: destroy.data, note: "moves a group's offsets, so that messages are skipped or read again"}
    --create|--alter|--add: {does: data, note: changes Kafka's topics or settings}

kafka-topics:
  <<: *kafka-topics
  aliases: [kafka-topics.sh]
  examples:
    kafka-topics --bootstrap-server db:9092 --list: allow
    kafka-topics --delete --topic orders: db.destroy
    kafka-topics --create --topic orders: db.change
    kafka-topics: remote.query

kafka-consumer-groups:
  <<: *kafka-topics
  aliases: [kafka-consumer-groups.sh]
  examples:
    kafka-consumer-groups: remote.query
    kafka-consumer-groups --delete: db.destroy
    kafka-consumer-groups --create: db.change

kafka-configs:
  <<: *kafka-topics
  aliases: [kafka-configs.sh]
  examples:
    kafka-configs: remote.query
    kafka-configs --delete: db.destroy
    kafka-configs --create: db.change

kafka-acls:
  <<: *kafka-topics
  aliases: [kafka-acls.sh]
  examples:
    kafka-acls: remote.query
    kafka-acls --delete: db.destroy
    kafka-acls --create: db.change

kafka-delete-records:
  aliases: [kafka-delete-records.sh]
  same_flags:
    kafka-streams-application-reset, kafka-streams-application-reset.sh: {note: deletes messages from Kafka}
  does: destroy.data
  note: deletes messages from Kafka
  any_flag: true
  examples:
    kafka-delete-records shop: db.destroy

kafka-storage:
  aliases: [kafka-storage.sh]
  commands:
    random-uuid: {output: word}
    format: {does: destroy.data, note: formats Kafka's log folders, any_flag: true}
  examples:
    kafka-storage random-uuid: safe
    kafka-storage format shop: db.destroy

kafka-console-producer:
  aliases: [kafka-console-producer.sh]
  does: data
  note: sends messages to Kafka
  stdin: data
  any_flag: true
  examples:
    kafka-console-producer shop: db.change

kafka-console-consumer:
  aliases: [kafka-console-consumer.sh]
  does: query
  flags:
    --bootstrap-server, --topic, --max-messages, --timeout-ms, --partition, --offset, --property: value
    --from-beginning: none
    --group: value
  cases:
    --group: {does: data, note: reads messages and moves a group's offsets}
  examples:
    kafka-console-consumer: remote.query
    kafka-console-consumer --group shop: db.change

kcat:
  aliases: [kafkacat]
  does: data
  note: sends messages to Kafka
  stdin: data
  flags:
    -b, -t, -p, -o, -c, -f, -K, -D: value
    -e, -q, -J, -u, -v: none
    -G: value
    -P: none
    -L: none
    -Q: none
    -C: none
  cases:
    -P: {does: remote, note: sends messages to Kafka, operands: upload, stdin: data}
    -G: {does: data, note: reads messages and moves a group's offsets}
    -L|-Q|-C: query
  examples:
    kcat: db.change
    kcat -P README.md: remote.write
    kcat -L: remote.query

.kaf: &kaf
  does: unknown
  any_flag: true
  cases:
    arg=delete|reset: {does: destroy.data, note: deletes Kafka's topics or moves its offsets}
    arg=create|alter|produce: {does: data, note: changes Kafka's topics or messages}
  commands:
    help: {operands: none}

kaf:
  <<: *kaf
  examples:
    kaf: unknown.command
    kaf delete: db.destroy
    kaf create: db.change
    kaf help: safe

kafkactl:
  <<: *kaf
  examples:
    kafkactl: unknown.command
    kafkactl delete: db.destroy
    kafkactl create: db.change
    kafkactl help: safe

rabbitmqctl:
  global_flags:
    -n, --node, -p, --vhost, --formatter, -t, --timeout: value
    -q, --quiet, -s, --silent, --no-table-headers: none
  commands:
    status, cluster_status, list_*, ping, version, help: {does: query, any_flag: true}
    environment, report, export_definitions:
      does: reveal
      note: shows the broker's settings, with its password hashes
      any_flag: true
    add_*, set_*, change_password, import_definitions, enable_*:
      does: data
      note: changes the broker's users or settings
      any_flag: true
    clear_*, close_*: {does: data, note: removes the broker's settings or closes its connections, any_flag: true}
    stop, stop_app, start_app, shutdown, join_cluster:
      does: service
      note: starts, stops or joins the broker
      any_flag: true
    reset, force_reset, forget_cluster_node:
      does: destroy.data
      note: erases a broker's queues, users and settings
      any_flag: true
    purge_queue, delete_*: {does: destroy.data, note: "deletes the broker's messages, queues or users", any_flag: true}
  examples:
    rabbitmqctl list_queues: allow
    rabbitmqctl purge_queue jobs: db.destroy
    rabbitmqctl add_vhost shop: db.change
    rabbitmqctl stop: service.control
    rabbitmqctl status: remote.query
    rabbitmqctl environment shop: secret.show

rabbitmqadmin:
  global_flags:
    -V, --vhost, -u, --username, -f, --format: value
    -p, --password: header
    -H, --host: host
  commands:
    list, show:
      does: query
      cases:
        arg=users|parameters: {output: secret}
    declare, publish, import, close: {does: data, note: changes the broker's queues or messages, any_flag: true}
    delete, purge: {does: destroy.data, note: "deletes the broker's messages, queues or users", any_flag: true}
  examples:
    rabbitmqadmin list: remote.query
    rabbitmqadmin declare shop: db.change
    rabbitmqadmin delete shop: db.destroy
    rabbitmqadmin list users: secret.show

.rabbitmq-diagnostics: &rabbitmq-diagnostics
  global_flags:
    -n, --node, --vhost, --formatter: value
    -q, --quiet, -s, --silent: none
  commands:
    status, cluster_status, ping, list, list_*, check_*, listeners, alarms, memory_breakdown, quorum_status: query
    stream_status, server_version: query
    erlang_cookie_hash, environment: {output: secret}
    enable, disable, set, add_*, grow, rebalance:
      does: service
      note: changes the broker's plugins or replicas
      any_flag: true
    delete_*, shrink: {does: destroy.data, note: deletes replicas of a queue or stream, any_flag: true}

rabbitmq-diagnostics:
  <<: *rabbitmq-diagnostics
  examples:
    rabbitmq-diagnostics status: remote.query
    rabbitmq-diagnostics erlang_cookie_hash shop: secret.show
    rabbitmq-diagnostics enable shop: service.control
    rabbitmq-diagnostics delete_app shop: db.destroy

rabbitmq-plugins:
  <<: *rabbitmq-diagnostics
  examples:
    rabbitmq-plugins status: remote.query
    rabbitmq-plugins erlang_cookie_hash shop: secret.show
    rabbitmq-plugins enable shop: service.control
    rabbitmq-plugins delete_app shop: db.destroy

rabbitmq-queues:
  <<: *rabbitmq-diagnostics
  examples:
    rabbitmq-queues status: remote.query
    rabbitmq-queues erlang_cookie_hash shop: secret.show
    rabbitmq-queues enable shop: service.control
    rabbitmq-queues delete_app shop: db.destroy

rabbitmq-streams:
  <<: *rabbitmq-diagnostics
  examples:
    rabbitmq-streams status: remote.query
    rabbitmq-streams erlang_cookie_hash shop: secret.show
    rabbitmq-streams enable shop: service.control
    rabbitmq-streams delete_app shop: db.destroy

mosquitto_pub:
  does: remote
  note: sends a message to a broker
  stdin: data
  any_flag: true
  flags:
    -f, --file: upload
    -m, --message: data
  examples:
    mosquitto_pub shop: remote.write

mosquitto_sub:
  does: query
  flags:
    -h, --host: host
    -P, --pw: header
    -t, --topic, -p, --port, -u, --username, -C, -W, -q, --qos, -F: value
    -v, --verbose, -d, -R, -N: none
  examples:
    mosquitto_sub: remote.query

.pulsar-admin: &pulsar-admin
  groups: [topics, namespaces, tenants, clusters, subscriptions, schemas, brokers]
  commands:
    list, stats, stats-internal: query
    create, create-*, update, set-*, grant-*: {does: data, note: changes Pulsar's topics or settings, any_flag: true}
    delete, delete-*, clear-backlog, truncate, skip, expire-messages, unsubscribe, reset-cursor:
      does: destroy.data
      note: deletes Pulsar's topics or messages
      any_flag: true

pulsar-admin:
  <<: *pulsar-admin
  examples:
    pulsar-admin list: remote.query
    pulsar-admin create shop: db.change
    pulsar-admin delete shop: db.destroy

pulsarctl:
  <<: *pulsar-admin
  examples:
    pulsarctl list: remote.query
    pulsarctl create shop: db.change
    pulsarctl delete shop: db.destroy

temporal:
  groups: [workflow, schedule, operator, namespace, task-queue, batch, cluster, search-attribute, server]
  global_flags:
    -n, --namespace, -o, --output: value
    --address: host
  commands:
    list, describe, show, count, health:
      does: query
      flags:
        -w, --workflow-id, -r, --run-id, -q, --query, --limit, -s, --schedule-id, -t, --task-queue: value
    start, execute, signal, cancel, create, update, trigger, toggle:
      does: remote
      note: starts or changes workflows
      any_flag: true
    start-dev: {does: service, note: starts a workflow server, any_flag: true}
    terminate, delete, reset, remove: {does: destroy, note: "ends, resets or deletes workflows", any_flag: true}
  examples:
    temporal list: remote.query
    temporal start shop: remote.write
    temporal start-dev shop: service.control
    temporal terminate shop: remote.destroy

rq:
  does: unknown
  any_flag: true
  cases:
    arg1=empty: {does: destroy.data, note: deletes the jobs in a queue}
  commands:
    help: {operands: none}
  examples:
    rq: unknown.command
    rq empty: db.destroy
    rq help: safe

postsuper:
  does: system
  note: changes the mail queue
  any_flag: true
  flags:
    -d: none
  cases:
    -d: {does: destroy, note: deletes mail from the queue}
  examples:
    postsuper: system.change
    postsuper -d: remote.destroy

mailq:
  examples:
    mailq: safe

postqueue:
  flags:
    -p, -j: none
    -f: +remote
  examples:
    postqueue: safe
    postqueue -f: remote.write

squeue:
  same_flags: [sinfo, sacct, sstat, sprio, sshare, sreport]
  flags:
    -u, --user, -j, --job, --jobs, -p, --partition, -o, --format, -O, --Format, -t, --states, -A, --account: value
    -S, -E, --starttime, --endtime: value
    -a, --all, -l, --long, -h, --noheader, -N, --Node, -s, --summarize, -P, --parsable2, -X, --me, --start, -R: none
    --json: none
    --brief, --allocations, --parsable, --list-reasons, --weights, --helpformat: none
  examples:
    squeue: safe

sbatch:
  same_flags:
    srun, salloc, qsub, bsub: {note: submits a job to the cluster}
  does: remote
  note: submits a job to the cluster
  any_flag: true
  examples:
    sbatch shop: remote.write

scancel:
  same_flags:
    qdel, bkill: {note: "cancels jobs on the cluster, losing their progress"}
  does: destroy
  note: cancels jobs on the cluster, losing their progress
  any_flag: true
  examples:
    scancel shop: remote.destroy

scontrol:
  does: unknown
  commands:
    show, ping, version:
      flags:
        -d, --details, -o, --oneliner: none
    update, hold, release, suspend, resume, requeue, create, reconfigure:
      does: remote
      note: changes the cluster's jobs or nodes
      any_flag: true
    delete, shutdown, reboot:
      does: destroy
      note: deletes a partition, or shuts down the cluster's nodes
      any_flag: true
  examples:
    scontrol: unknown.command
    scontrol show: safe
    scontrol update shop: remote.write
    scontrol delete shop: remote.destroy

sacctmgr:
  does: unknown
  commands:
    show, list:
      flags:
        -n, --noheader, -p, --parsable, -P, --parsable2, -s: none
    add, create, modify: {does: remote, note: changes the cluster's accounts, any_flag: true}
    delete, remove, archive: {does: destroy, note: deletes the cluster's accounts or their records, any_flag: true}
  examples:
    sacctmgr: unknown.command
    sacctmgr show: safe
    sacctmgr add shop: remote.write
    sacctmgr delete shop: remote.destroy

pueue:
  commands:
    status, log, follow, help:
      flags:
        -f, --full: none
        -g, --group, -l, --lines: value
        -j, --json: none
      cases:
        -j|--json: {output: secret}
    add: {does: service, note: queues a command to run later, operands: shell, traits: stop}
    start, restart, pause, kill, stash, enqueue, remove, clean, reset, shutdown:
      does: service
      note: starts, stops or removes queued commands
      any_flag: true
  examples:
    pueue status: safe
    pueue status -j: secret.show
    pueue add ls: service.control

lpstat:
  same_flags: [lpq, lpinfo]
  flags:
    -a, -d, -p, -t, -v, -s, -r, -l, -o, -e, -m: none
  examples:
    lpstat: safe

lp:
  same_flags:
    lpr: {note: sends files to a printer}
  does: remote
  note: sends files to a printer
  operands: upload
  stdin: data
  any_flag: true
  flags:
    -d, -P, -n, -o, -t: value
  examples:
    lp README.md: remote.write

lpadmin:
  same_flags:
    cupsenable, cupsdisable, cupsaccept, cupsreject, lprm: {note: changes the machine's printers or their jobs}
  does: system
  note: changes the machine's printers or their jobs
  any_flag: true
  examples:
    lpadmin shop: system.change

nats:
  groups: [stream, str, consumer, con, kv, object, account, server]
  commands:
    ls, list, info, report:
      does: query
      flags:
        -j, --json, -a, --all: none
    add, create, edit, put, pub, publish: {does: data, note: changes streams or sends messages, any_flag: true}
    rm, del, delete, purge, rmm: {does: destroy.data, note: deletes streams or their messages, any_flag: true}
  examples:
    nats stream ls: remote.query
    nats stream purge ORDERS -f: db.destroy
    nats add shop: db.change

rpk:
  groups: [topic, group, cluster, acl, user, security]
  commands:
    version: {}
    ls, list, info, describe, health:
      does: query
      flags:
        -a, --all: none
    consume:
      does: query
      flags:
        -n, --num, -o, --offset, -f, --format, -p, --partitions: value
    create, produce, alter-config, add-partitions: {does: data, note: changes topics or sends messages, any_flag: true}
    delete, trim-prefix, seek, offset-delete:
      does: destroy.data
      note: deletes topics or messages, or moves a group's offsets
      any_flag: true
  examples:
    rpk version: safe
    rpk ls: remote.query
    rpk create shop: db.change
    rpk delete shop: db.destroy
