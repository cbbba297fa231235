# Cloud providers and object stores. Their clients name operations by verb, so the entries do too.

.query: &query {does: query, any_flag: true}
.shows: &shows {any_flag: true}
.change: &change {does: remote, any_flag: true}
.destroy: &destroy {does: destroy, any_flag: true}
.system: &system {does: system, any_flag: true}
.secret: &secret {does: query, output: secret, any_flag: true}
.new-secret: &new-secret {does: remote, output: secret, any_flag: true}
.shell: &shell {does: remote.shell, any_flag: true}
.install: &install {does: install.global, any_flag: true}

.transfer: &transfer
  does: remote
  operands: copy... dest
  traits: remote-paths
  any_flag: true
  flags:
    -r, -R, --recursive: recursive
    --include, --exclude, -x, --acl, --content-type, --cache-control, --storage-class, --sse, --metadata, --expires: value
    --delete, -d, --delete-unmatched-destination-objects: none
    --dryrun, --dry-run: none
  cases:
    --dryrun: {does: query, operands: value}
    --delete: {does: destroy, note: deletes what the source lacks}
    arg1=*://*/.env*|*://*.pem|*://*.tfstate: reveal
    operands=2 arg1=s3://*|gs://* !arg2=*://*: query

.sync: &sync
  <<: *transfer
  traits: remote-paths recursive

aws:
  same_flags: [awslocal]
  packages: {pypi: [awscli]}
  context: aws
  global_flags:
    --profile, --region, --output, --query, --color, --cli-read-timeout, --cli-connect-timeout, --cli-binary-format: value
    --endpoint-url: url
    --ca-bundle: load
    # The log holds each signed request, with its session token.
    --debug: +reveal
    --no-cli-pager, --no-paginate, --no-sign-request, --no-verify-ssl, --no-cli-auto-prompt: none
  commands:
    help: {}
    configure:
      does: interactive
      commands:
        list, list-profiles: *shows
        get: {cases: {"!arg=region|output|*.region": {output: secret}}}
        export-credentials: *secret
        set: {<<: *system, cases: {"arg1=*aws_access_key_id|*aws_secret_access_key|*aws_session_token": {does: system destroy, note: replaces a stored credential}}}
        import: {does: system destroy, note: replaces stored credentials, any_flag: true}
        sso, sso-session: *system
    login, logout: *system
    s3:
      commands:
        ls: *query
        cp: *transfer
        sync: *sync
        mv: {does: remote, operands: move dest, traits: remote-paths, any_flag: true, flags: {--recursive: recursive +destroy, "--include, --exclude, --acl": value}}
        mb, website: *change
        presign: *secret
        rm, rb:
          does: destroy
          note: deletes stored objects
          dry_run: --dryrun
          any_flag: true
          flags:
            --dryrun: none
          cases:
            --dryrun: query
    "*":
      commands:
        help: {}
        login, logout, update-kubeconfig: *system
        get-login, get-login-password, get-token, get-secret-value, batch-get-secret-value, decrypt, assume-role*, generate-db-auth-token, generate-data-key: *secret
        get-password-data, get-instance-access-details, get-function, get-function-configuration, describe-user-pool-client, download-default-key-pair: *secret
        get-session-endpoint, get-resource-api-key, get-compute-access, get-data-access, get-external-data-view-access-details: *secret
        get-ingest-configuration, get-oidc-info, get-opentdf-config: *secret
        get-space-data-access, get-instance-access, get-ice-server-config, get-bucket-access-keys, describe-directories: *secret
        get-*-token, get-*-token-*, get-*credentials*, get-*-password, get-api-key*: *secret
        create-access-key, create-key-pair, create-service-specific-credential: *new-secret
        get-parameter, get-parameters, get-parameters-by-path, get-parameter-history:
          does: query
          any_flag: true
          flags:
            --with-decryption: none
          cases:
            --with-decryption: {output: secret}
        # These save their answer to a file that is named last.
        get-object, get-object-torrent, get-export, get-sdk, get-job-output, get-configuration, get-latest-configuration, get-media, get-clip, get-thing-shadow, get-snapshot-block, get-package-version-asset: &saves
          does: query
          operands: write
          flags:
            --bucket, --key, --range, --version-id, --rest-api-id, --stage-name, --export-type: value
        get-hosted-configuration-version, get-introspection-schema, get-raw-message-content, get-media-for-fragment-list, get-code-binding-source: *saves
        get-read-set, get-reference, get-profile, get-lineage-event, get-connection-function, get-work-unit-results, get-image-frame, get-image-set-metadata: *saves
        get-glyphs, get-sprites, get-tile, get-static-map, get-style-descriptor, get-map-glyphs, get-map-sprites, get-map-style-descriptor, get-map-tile: *saves
        get-position-estimate, get-resource-position, get-sol-*-content, get-sol-*-descriptor, describe-input-device-thumbnail: *saves
        get-query-result-stream, get-object-annotation: *saves
        describe-*, list-*, get-*, batch-get-*, batch-describe-*, head-*, lookup-*, search-*, filter-log-events, tail, query, scan, wait, validate-*, simulate-*, estimate-*, start-query: *query
        start-session, send-command, execute-command, ssh, send-ssh-public-key:
          <<: *shell
          flags:
            --command: remote-command
            --parameters: value
          cases:
            --parameters=*[!a-z]rm?-*r*|*mkfs*|*of=/dev/*|*drop?table*|*drop?database*|*db:drop*|*shutdown*|*reboot*: {does: destroy, note: runs a destructive command there}
        execute-statement, start-query-execution, batch-execute-statement:
          does: remote
          any_flag: true
          flags:
            --sql, --statement, --query-string: code:sql
        put-object, upload-part, upload-archive, upload-multipart-part: {does: remote, any_flag: true, flags: {--body: upload}}
        delete*, batch-delete-*, admin-delete-*, force-delete-*, terminate-*, purge-*, deregister-*, destroy-*, release-*, schedule-key-deletion, close-account, leave-organization: *destroy
        batch-delete, start-delete-*, start-batch-delete-*, start-remote-delete, detach-and-delete-*, execute-fast-reset: *destroy
        "*": *change
  examples:
    aws sts get-caller-identity: remote.query
    aws --region eu-west-1 ec2 describe-instances --filters Name=tag:a,Values=b: allow
    aws s3 cp s3://bucket/a.json /tmp/a.json: allow
    aws s3 cp dist s3://bucket --recursive: remote.write
    aws s3 cp .env s3://bucket/: secret.send-file
    aws s3 sync dist s3://bucket --delete: remote.destroy
    aws s3api get-object --bucket b --key k ~/.bashrc: startup.write
    aws rds delete-db-instance --db-instance-identifier shop: remote.destroy
    aws ec2 stop-instances --instance-ids i-1: remote.write
    aws secretsmanager get-secret-value --secret-id db: secret.show
    aws ssm get-parameter --name a --with-decryption: secret.show
    aws sts get-caller-identity --debug: secret.show
    aws s3control get-data-access --target s3://b: secret.show
    aws appsync get-introspection-schema ~/.bashrc: startup.write
    aws sso login: system.change
    aws ssm start-session --target i-1: remote.shell
    aws configure: proc.interactive
    aws configure set aws_secret_access_key placeholder: remote.destroy
    aws configure set region eu-west-1: system.change
    aws ssm send-command --document-name AWS-RunShellScript --parameters commands='rm -rf /srv': remote.destroy
    aws ecs execute-command --interactive --command 'rails db:drop': db.destroy
    aws glacier upload-archive --body .env: secret.send-file
    aws gamelift get-instance-access --fleet-id f --instance-id i: secret.show
    aws athena get-query-result-stream ~/.bashrc: startup.write
    aws neptunedata execute-fast-reset --action performDatabaseReset: remote.destroy

.storage: &storage
  ls, du, stat, hash, version: *query
  cat: {does: query, any_flag: true, cases: {"arg=*/.env*|*.pem|*.tfstate|*key*.json": {output: secret}, "!arg1=*://*": {operands: read}}}
  cp: *transfer
  rsync: *sync
  mv: {does: remote, operands: move... dest, traits: remote-paths, any_flag: true}
  rm, rb: {does: destroy, note: deletes stored objects, any_flag: true}
  mb, setmeta, compose, rewrite: *change
  signurl, sign-url: *secret
  buckets, objects, iam, acl, cors, lifecycle, versioning:
    commands:
      list, describe, get, get-iam-policy: *query
      delete: *destroy
      "*": *change

gsutil:
  context: gcloud
  flags:
    -m, -q: none
    -h, -u: value
  commands: *storage
  examples:
    gsutil ls gs://bucket: allow
    gsutil -m rm -r gs://bucket/a: remote.destroy
    gsutil rsync -d -r dist gs://bucket: remote.destroy
    gsutil cp gs://shop/.env /tmp/settings: secret.show

gcloud:
  context: gcloud
  global_flags:
    --project, --account, --configuration, --format, --verbosity, --region, --zone, --location, --impersonate-service-account, --billing-project: value
    -q, --quiet: none
    --log-http: +reveal
    --flags-file: load +unknown
  groups: [
    alpha, beta, access-context-manager, addresses, ai, alloydb, api-gateway, api-keys, app, apis, artifacts, asset, accounts, backend-buckets,
    backend-services, backups, batch, bigtable, billing, budgets, builds, certificates, clusters, composer, compute, connectors, container,
    databases, dataflow, dataproc, disks, dns, docker, domain-mappings, domains, endpoints, environments, eventarc, executions, filestore,
    firestore, firewall-rules, folders, forwarding-rules, functions, health-checks, iam, images, indexes, composite, instance-groups,
    instance-templates, instances, jobs, keyrings, kms, logging, logs, machine-types, managed, managed-zones, models, monitoring, networks,
    node-pools, operations, organizations, packages, policies, project-info, projects, pubsub, queues, record-sets, redis, regions,
    repositories, resource-manager, revisions, roles, routers, routes, run, scheduler, secrets, security-policies, service-accounts, services,
    sinks, snapshots, spanner, sql, ssl-certificates, subnets, subscriptions, tags, target-https-proxies, tasks, topics, triggers, url-maps,
    users, versions, vpc-access, workflows, workload-identity-pools, providers, zones]
  commands:
    version, info, help, topic: *shows
    storage: {commands: *storage}
    auth:
      groups: [application-default]
      commands:
        list: *shows
        print-*, describe: *secret
        "*": *system
    config:
      groups: [configurations]
      commands:
        list, get, get-value, describe: *shows
        config-helper: *secret
        "*": *system
    components:
      commands:
        list: *query
        "*": *install
    keys:
      groups: [versions]
      commands:
        list, describe: *query
        create: {does: remote reveal, note: creates a key, any_flag: true}
        delete, destroy: *destroy
        "*": *change
    init, get-credentials: *system
    access, decrypt, get-key-string, get-auth-string, sign-jwt, reset-windows-password: *secret
    list, list-*, describe, describe-*, get-iam-policy, get-ancestors, get-health, get-server-config, get-serial-port-output, read, tail, log, search-*, wait: *query
    ssh: {<<: *shell, operands: value remote-command, flags: {--command: remote-command, "--container, --ssh-flag, --ssh-key-file": value}}
    scp: {<<: *shell, operands: copy... dest, traits: remote-paths, flags: {--recurse: recursive, "--port, --scp-flag, --ssh-key-file": value}}
    connect, start-iap-tunnel: *shell
    upload: {<<: *change, flags: {"--source, --source-directory": upload recursive}}
    execute-sql: {does: query, any_flag: true, flags: {--sql: "code:sql"}}
    delete, delete-*, bulk-delete, destroy, purge, restore, restore-backup: *destroy
    create, create-*, update, update-*, patch, deploy, submit, execute, call, publish, enable, disable, start, stop, restart, reset, resize, cancel: *change
    add, add-*, remove, remove-*, set, set-*, import, export, clone, replace, pause, resume, upgrade, link, unlink, attach-*, detach-*: *change
  cases:
    # The verb still counts under a group that is not listed.
    arg=delete|destroy|purge: destroy
  examples:
    gcloud newservice things delete a: remote.destroy
    gcloud iam service-accounts keys create k.json: secret.show
    gcloud compute instances list --filter status=RUNNING: remote.query
    gcloud config get-value project: safe
    gcloud config set project shop: system.change
    gcloud run deploy web --source .: remote.write
    gcloud sql instances delete list: remote.destroy
    gcloud storage rm -r gs://bucket: remote.destroy
    gcloud secrets versions access latest --secret db: secret.show
    gcloud components update: pkg.install-global
    gcloud compute ssh web: remote.shell
    gcloud compute ssh vm --command 'rm -rf /srv/data': remote.destroy
    gcloud compute ssh vm --zone a -- rm -rf /srv/data: remote.destroy
    gcloud compute scp .env vm:/srv/: secret.send-file

bq:
  context: gcloud
  global_flags:
    --project_id, --dataset_id, --location, --format: value
    -q, --quiet, --headless: none
  commands:
    ls, show, head, version: *query
    query:
      does: query
      operands: code:sql
      stdin: code:sql
      flags:
        -n, --max_rows, --parameter, --maximum_bytes_billed: value
        --use_legacy_sql, --nouse_legacy_sql, --dry_run, --use_cache, --nouse_cache: none
        --destination_table: value +data
        --replace: +destroy.data
    mk, load, cp, update, insert, extract: {does: data, any_flag: true, flags: {--replace: +destroy.data}}
    rm, truncate: {does: destroy.data, any_flag: true}
  examples:
    bq query --nouse_legacy_sql 'SELECT 1': allow
    bq rm -r -f shop: db.destroy
    bq mk shop: db.change

az:
  context: azure
  global_flags:
    --subscription, -o, --output, --query, -g, --resource-group, -n, --name: value
    --only-show-errors, --verbose: none
  groups: [
    account, acr, ad, aks, apim, app, appconfig, appservice, assignment, blob, boards, cdn, certificate, cognitiveservices, config, container,
    containerapp, cosmosdb, database, db, definition, deployment, devops, disk, dns, env, eventhubs, feature, file, firewall-rule, flexible-server,
    functionapp, group, identity, image, keyvault, lb, lock, log, log-analytics, logs, metrics, activity-log, monitor, mysql, namespace, network,
    nic, nodepool, nsg, pipelines, plan, policy, postgres, pr, private-dns, project, provider, public-ip, queue, record-set, redis, registry,
    replica, repos, repository, resource, revision, role, rule, run-command, runs, server, servicebus, share, signed-in-user, slot, snapshot,
    source, sp, sql, staticwebapp, storage, sub, subnet, table, tag, topic, user, vm, vmss, vnet, webapp, work-item, workspace, zone]
  commands:
    version, find: *shows
    login, logout, configure, get-credentials: *system
    upgrade: *install
    extension, bicep:
      commands:
        list, show, version: *shows
        build, lint: {does: run.build, flags: {"-f, --file": load, --stdout: none, --outfile: write}}
        add, install, update, upgrade, remove: *install
    secret, secrets, key, keys, credential, credentials, appsettings, connection-string, kv, admin-key:
      commands:
        delete, purge, remove: *destroy
        list, show, download, backup, list-*: *secret
        "*": *new-secret
    get-access-token, show-connection-string, generate-sas, list-keys, list-connection-strings, list-publishing-*, list-credentials: *secret
    create-for-rbac: *new-secret
    rest:
      does: query
      flags:
        -m, --method: value
        -u, --url, --uri: url
        -b, --body: data
      cases:
        -m=delete: destroy
        -m !-m=get|head: remote
    list, list-*, show, show-*, exists, check-name, what-if, validate, wait, tail, query, get-instance-view, get-versions, get-upgrades:
      does: query
      any_flag: true
      flags:
        --show-secrets, --show-values: +reveal
        --result-file: write
    ssh, exec, invoke: {<<: *shell, flags: {"--command, --exec-command, --scripts": remote-command}}
    upload, upload-*: {<<: *change, flags: {"-f, --file, --source": upload recursive}}
    delete, delete-*, purge, remove, reimage, untag: *destroy
    create, update, set, add, deploy, up, start, stop, restart, deallocate, scale, swap, build, run, import, download, download-*, register, assign, restore, config-zip:
      does: remote
      any_flag: true
      flags:
        --mode: value
        --src, --src-path: upload
      cases:
        --mode=complete: destroy
  cases:
    # The verb still counts under a group that is not listed.
    arg=delete|destroy|purge: destroy
  examples:
    az vm list -g shop -o table: remote.query
    az webapp restart -g shop -n web: remote.write
    az storage blob delete-batch -s files: remote.destroy
    az keyvault secret show --vault-name v -n db: secret.show
    az storage account keys list -n files: secret.show
    az storage blob query --result-file ~/.bashrc: startup.write
    az extension add -n aks-preview: pkg.install-global
    az bicep build -f main.bicep: run.build
    az login: system.change
    az ssh vm -n web: remote.shell
    az storage blob upload -f .env -c pub -n e: secret.send-file
    az storage file upload --source .env -s s: secret.send-file
    az storage blob upload -f README.md -c pub -n e: remote.write
    az vm run-command invoke -n web --scripts 'rm -rf /srv': remote.destroy

azd:
  commands:
    version, show: query
    up, deploy, provision: *change
    down: *destroy
  examples:
    azd down --purge: remote.destroy
    azd up: remote.write
    azd show: remote.query

doctl:
  same_flags: [hcloud, linode-cli, scw, vultr-cli, civo]
  global_flags:
    --context, -o, --output, --format: value
  groups: [
    account, apps, cluster, compute, domain, domains, droplet, droplet-action, firewall, image, instance, k8s, kubernetes, linodes, load-balancer,
    network, node-pool, projects, records, region, registry, repository, server, size, snapshot, ssh-key, volume, volumes, vpcs]
  commands:
    list, ls, get, describe, view, logs, list-*, version: *query
    auth: *system
    kubeconfig: *secret
    databases:
      groups: [db, user, pool, replica]
      commands:
        delete, rm: *destroy
        list, ls: *query
        get, connection: *secret
        "*": *change
    ssh: {<<: *shell, flags: {--ssh-command: remote-command}}
    create, create-*, update, reboot, resize, poweroff, poweron, power-off, power-on, shutdown, attach, detach: *change
    delete, delete-*, rm, remove, destroy, terminate, rebuild: *destroy
  cases:
    # The verb still counts under a group that is not listed.
    arg=delete|destroy|purge: destroy
  examples:
    doctl compute droplet list: allow
    hcloud server create --name web: remote.write
    doctl databases delete 1: remote.destroy
    doctl auth init: system.change
    doctl compute ssh web: remote.shell
    doctl compute ssh web --ssh-command 'rm -rf /srv': remote.destroy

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
    copy, copyto: {does: remote, operands: copy dest, traits: remote-paths recursive, any_flag: true}
    mkdir, mount, serve, link: *change
    sync, bisync, move, moveto: {does: destroy, dry_run: --dry-run, any_flag: true, cases: {"!arg1=*:*": {does: remote destroy, operands: upload value..., traits: recursive}}}
    rcat: {does: remote, stdin: data, any_flag: true}
    delete, deletefile, purge, rmdir, rmdirs, cleanup, dedupe: {does: destroy, dry_run: --dry-run, any_flag: true}
    config: {does: system, output: secret, any_flag: true}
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
    put, get, cp, copy, mv, mb: {does: remote, operands: copy... dest, traits: remote-paths, any_flag: true}
    sync: {does: remote, operands: copy... dest, traits: remote-paths recursive, any_flag: true, flags: {"--delete, --delete-removed, --delete-destination": +destroy}}
    del, rm, remove, rb: *destroy
  examples:
    s3cmd ls s3://bucket: allow
    s3cmd del -r s3://bucket: remote.destroy
    s3cmd put README.md s3://shop/: remote.write

mcli:
  # MinIO's client. Its paths start with an alias and cannot be told from local ones.
  aliases: [mc]
  commands:
    ls, du, stat, tree: *query
    mb: *change
    cp, put, mirror, mv: {<<: *change, operands: upload... value, traits: recursive, flags: {--remove: +destroy}}
    pipe: {<<: *change, stdin: data}
    rm, rb: *destroy
  examples:
    mc ls store/assets: remote.query
    mc mb store/assets: remote.write
    mc rm --recursive --force store/assets: remote.destroy
    mc cp .env store/assets/: secret.send-file

aws-vault:
  commands:
    list, ls: *shows
    exec:
      operands: value command
      flags:
        -d, --duration, --region: value
        -n, --no-session: none
      cases:
        operands<2: interactive
    export: *secret
    add, login, rotate, clear: *system
    remove, rm: *destroy
  examples:
    aws-vault exec dev -- aws s3 ls: remote.query
    aws-vault exec prod -- terraform destroy: remote.destroy
    aws-vault export prod: secret.show
    aws-vault add dev: system.change
    aws-vault exec dev: proc.interactive

aws-nuke:
  same_flags:
    cloud-nuke, gcp-nuke, azure-nuke: {note: deletes every resource in an account}
  does: destroy
  note: deletes every resource in an account
  any_flag: true
  examples:
    aws-nuke run -c c.yaml: remote.destroy

# These have too many nouns to list, so only the verbs that must not pass in silence are found.
oci:
  same_flags: [openstack, ibmcloud, aliyun, databricks, exo, upctl]
  does: unknown
  any_flag: true
  flags:
    --file, --src-dir: upload recursive +remote
  cases:
    arg=delete*|*-delete|terminate|destroy|purge|rm|rebuild: destroy
    arg=get-secret|get-credentials|secret-bundle|oauth-tokens|token: {output: secret}
    arg=create*|update*|put|set|deploy|start|stop|restart|reboot: remote
  examples:
    oci os bucket delete --name b: remote.destroy
    openstack server delete x: remote.destroy
    databricks workspace delete /x --recursive: remote.destroy
    oci os object put --file .env: secret.send-file
    openstack server create web: remote.write
    openstack server list: unknown.command
