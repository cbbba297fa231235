# The large cloud providers. Their clients name operations by verb, so the entries do too.

.query: &query {does: query, any_flag: true}
.shows: &shows {any_flag: true}
.change: &change {does: remote, any_flag: true}
.destroy: &destroy {does: destroy, any_flag: true}
.system: &system {does: system, any_flag: true}
.secret: &secret {does: query, output: secret, any_flag: true}
.new-secret: &new-secret {does: remote, output: secret, any_flag: true}
.shell: &shell {does: remote.shell, any_flag: true}
.install: &install {does: install.global, any_flag: true}

.opens: &opens {does: remote.publish, note: lets anyone read what is stored there}

.transfer: &transfer
  does: remote
  note: copies files to or from a bucket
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
    arg1=*://*/.env*|*://*.pem|*://*.tfstate: {does: reveal, note: copies a secret out of a bucket}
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
        set:
          <<: *system
          cases: {"arg1=*aws_access_key_id|*aws_secret_access_key|*aws_session_token": {does: system destroy, note: replaces a stored credential}}
          note: changes the stored AWS login or settings
        import: {does: system destroy, note: replaces stored credentials, any_flag: true}
        sso, sso-session: {<<: *system, note: changes the stored AWS login or settings}
    login, logout: {<<: *system, note: changes the stored AWS login or settings}
    s3:
      commands:
        ls: *query
        cp: *transfer
        sync: *sync
        mv:
          does: remote
          note: moves stored objects
          operands: move dest
          traits: remote-paths
          any_flag: true
          flags: {--recursive: recursive +destroy, "--include, --exclude, --acl": value}
        mb, website: {<<: *change, note: makes or changes a bucket}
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
        help: {}
    history:
      commands:
        list: query
        show: {does: query, output: secret}
    "*":
      commands: &operations
        help: {}
        login, logout, update-kubeconfig: {<<: *system, note: changes the stored AWS login or settings}
        get-login, get-login-password, get-token, get-secret-value, batch-get-secret-value, decrypt, generate-db-auth-token, generate-data-key: *secret
        get-password-data, get-instance-access-details, get-function, get-function-configuration, describe-user-pool-client, download-default-key-pair: *secret
        get-session-endpoint, get-resource-api-key, get-compute-access, get-data-access, get-external-data-view-access-details: *secret
        get-ingest-configuration, get-oidc-info, get-opentdf-config: *secret
        get-space-data-access, get-instance-access, get-ice-server-config, get-bucket-access-keys, describe-directories: *secret
        get-whatsapp-message-media, validate-configuration, validate-sol-*, validate-aws-associations:
          does: remote
          note: changes something in AWS, though its name says that it reads
          any_flag: true
        reset-service-specific-credential, rotate-*-credentials, rotate-tunnel-access-token, register-client:
          does: remote
          note: makes a credential and shows it
          output: secret
          any_flag: true
        create-token*, create-access-token, create-user-pool-client, create-keys-and-certificate:
          does: remote
          note: makes a credential and shows it
          output: secret
          any_flag: true
        export-certificate, retrieve-domain-auth-code, initiate-auth, admin-initiate-auth, assume-*:
          does: query
          output: secret
          any_flag: true
        get-usage-plan-key*, describe-identity-provider, get-identity-provider-by-identifier, list-webhooks:
          does: query
          output: secret
          any_flag: true
        get-*-presigned-url, get-backend-auth: {does: query, output: secret, any_flag: true}
        get-*-token, get-*-token-*, get-*credentials*, get-*-password, get-api-key*: *secret
        create-access-key, create-key-pair, create-service-specific-credential:
          <<: *new-secret
          note: makes a credential and shows it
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
          note: works on a machine in AWS
        execute-statement, start-query-execution, batch-execute-statement:
          does: remote
          note: runs a statement on a database in AWS
          any_flag: true
          flags:
            --sql, --statement, --query-string: code:sql
        put-object, upload-part, upload-archive, upload-multipart-part:
          does: remote
          note: stores an object in AWS
          any_flag: true
          flags: {--body: upload}
        delete*, batch-delete-*, admin-delete-*, force-delete-*, terminate-*, purge-*, deregister-*, destroy-*, release-*, schedule-key-deletion, close-account, leave-organization:
          <<: *destroy
          note: deletes resources in AWS
        batch-delete, start-delete-*, start-batch-delete-*, start-remote-delete, detach-and-delete-*, execute-fast-reset:
          <<: *destroy
          note: deletes resources in AWS
        get-job-details, get-third-party-job-details, get-kx-connection-string, get-iam-portal-login-url:
          does: query
          output: secret
          any_flag: true
        describe-vpn-connections, describe-verified-access-trust-providers, describe-virtual-interfaces:
          does: query
          output: secret
          any_flag: true
        describe-directory-configs: {does: query, output: secret, any_flag: true}
        get-procurement-portal-preference, get-baidu-channel, get-gcm-channel, get-stream-key, batch-get-stream-key:
          does: query
          output: secret
          any_flag: true
        get-random-password: {does: query, output: secret, any_flag: true}
        get-case-attachment-download-url: {does: query, output: secret, any_flag: true}
        generate-data-key-pair: {does: query, output: secret, any_flag: true}
        create-provisioning-claim, create-api-key:
          does: remote
          note: makes a credential and shows it
          output: secret
          any_flag: true
        create-bucket-access-key: {does: remote, note: makes a credential and shows it, output: secret, any_flag: true}
        batch-get-user-access-tasks, get-activity-task, get-id, get-case-attachment-upload-url:
          does: remote
          note: changes something in AWS, though its name says that it reads
          any_flag: true
        dispose-package-versions, reset-graph, backtrack-db-cluster, rebuild-environment, rebuild-workspaces:
          does: destroy
          note: erases or rolls back data in AWS
          any_flag: true
        restore-workspace: {does: destroy, note: erases or rolls back data in AWS, any_flag: true}
        start-outpost-decommission, create-data-deletion-job, remove-account-from-organization, disable-key:
          does: destroy
          note: takes data, keys or an account out of use in AWS
          any_flag: true
        put-bucket-acl:
          <<: *change
          note: changes who may use a bucket
          flags: {--acl: value}
          cases: {--acl=public-*|authenticated-read: *opens}
        modify-db-snapshot-attribute, modify-db-cluster-snapshot-attribute, modify-snapshot-attribute:
          <<: *change
          note: changes who may restore a snapshot
          flags: {"--values-to-add, --group-names": value}
          cases: {--values-to-add=all: *opens}
        "*": {<<: *change, note: changes resources in AWS}
    # In these services an operation with an everyday name returns a password or key.
    amplify:
      commands:
        get-app, get-branch, list-apps, list-branches: *secret
        <<: *operations
    appsync:
      commands:
        list-api-keys: *secret
        <<: *operations
    cloudhsmv2:
      commands:
        describe-clusters: *secret
        <<: *operations
    dataexchange:
      commands:
        get-asset, list-revision-assets: *secret
        <<: *operations
    ivs:
      commands:
        get-channel, batch-get-channel, get-stream-session: *secret
        <<: *operations
    mediapackage:
      commands:
        describe-channel, list-channels: *secret
        <<: *operations
    workspaces-thin-client:
      commands:
        get-environment, list-environments: *secret
        <<: *operations
    glue:
      commands:
        get-connection, get-connections:
          <<: *secret
          cases:
            --hide-password !--no-hide-password: {output: default}
        <<: *operations
    datazone:
      commands:
        get-connection: {<<: *query, flags: {--with-secret: +reveal}}
        <<: *operations
  examples:
    aws appsync list-api-keys --api-id a: secret.show
    aws glue get-connection --name shop: secret.show
    aws glue get-connection --name shop --hide-password: remote.query
    aws glue delete-table --name shop: remote.destroy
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
    aws stepfunctions get-activity-task --activity-arn a: remote.write
    aws ec2 describe-vpn-connections: secret.show
    aws sts assume-root --target-principal 1: secret.show
    aws rds backtrack-db-cluster --db-cluster-identifier shop: remote.destroy
    aws s3api put-bucket-acl --bucket shop --acl public-read: pkg.publish
    aws s3api put-bucket-acl --bucket shop --acl private: remote.write
    aws rds modify-db-snapshot-attribute --attribute-name restore --values-to-add all: pkg.publish
    aws s3 help: safe

.storage: &storage
  ls, du, stat, hash, version: *query
  cat: {does: query, any_flag: true, cases: {"arg=*/.env*|*.pem|*.tfstate|*key*.json": {output: secret}, "!arg1=*://*": {operands: read}}}
  cp: *transfer
  rsync: *sync
  mv: {does: remote, note: moves stored objects, operands: move... dest, traits: remote-paths, any_flag: true}
  rm, rb: {does: destroy, note: deletes stored objects, any_flag: true}
  mb: {<<: *change, note: makes a bucket}
  setmeta, compose, rewrite: {<<: *change, note: changes a bucket or its objects}
  signurl, sign-url: *secret
  buckets, objects, iam, acl, cors, lifecycle, versioning:
    commands:
      list, describe, get, get-iam-policy: *query
      delete: {<<: *destroy, note: deletes a bucket or its objects}
      ch, set, add-iam-policy-binding:
        <<: *change
        note: changes a bucket or its objects
        flags: {"--member, -u, -g": value, -d: none}
        cases:
          "!-d arg=allUsers*|allAuthenticatedUsers*|public-read*": *opens
          --member=allUsers*|allAuthenticatedUsers*: *opens
      "*": {<<: *change, note: changes a bucket or its objects}

gsutil:
  context: gcloud
  flags:
    -m, -q: none
    -h, -u: value
  commands: *storage
  examples:
    gsutil ls gs://bucket: allow
    gsutil iam ch allUsers:objectViewer gs://bucket: pkg.publish
    gsutil iam ch -d allUsers gs://bucket: remote.write
    gsutil acl set private gs://bucket: remote.write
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
    alpha, beta, access-context-manager, addresses, ai, alloydb, api-gateway, api-keys, app, apis, artifacts, asset,
    accounts, backend-buckets, backend-services, backups, batch, bigtable, billing, budgets, builds, certificates,
    clusters, composer, compute, connectors, container, databases, dataflow, dataproc, disks, dns, docker,
    domain-mappings, domains, endpoints, environments, eventarc, executions, filestore, firestore, firewall-rules,
    folders, forwarding-rules, functions, health-checks, iam, images, indexes, composite, instance-groups,
    instance-templates, instances, jobs, keyrings, kms, logging, logs, machine-types, managed, managed-zones, models,
    monitoring, networks, node-pools, operations, organizations, packages, policies, project-info, projects, pubsub,
    queues, record-sets, redis, regions, repositories, resource-manager, revisions, roles, routers, routes, run,
    scheduler, secrets, security-policies, service-accounts, services, sinks, snapshots, spanner, sql,
    ssl-certificates, subnets, subscriptions, tags, target-https-proxies, tasks, topics, triggers, url-maps, users,
    versions, vpc-access, workflows, workload-identity-pools, providers, zones, access-approval, active-directory,
    apigee, attachments, backups-plans, bindings, brokers, buckets, channels, connections, datastore, datastream,
    deploy-policies, delivery-pipelines, deployments, disk-types, entries, essential-contacts, gateways, groups, hub,
    identity, instance-configs, interconnects, liens, machine-images, memberships, memcache, metrics, migration-jobs,
    network-endpoint-groups, notebooks, org-policies, peerings, recommendations, recommender, releases, reservations,
    resource-policies, rollouts, schemas, source, repos, ssl-policies, streams, tables, target-http-proxies,
    target-pools, tiers, tpus, uptime, vpn-gateways, workstations, worker-pools]
  commands:
    version, info, help, topic: *shows
    storage: {commands: *storage}
    auth:
      groups: [application-default]
      commands:
        list: *shows
        print-*, describe: *secret
        "*": {<<: *system, note: changes the stored Google Cloud login or settings}
    config:
      groups: [configurations]
      commands:
        list, get, get-value, describe: *shows
        config-helper: *secret
        "*": {<<: *system, note: changes the stored Google Cloud login or settings}
    components:
      commands:
        list: *query
        "*": *install
    keys:
      groups: [versions]
      commands:
        list: *query
        create: {does: remote reveal, note: creates a key, any_flag: true}
        delete, destroy: {<<: *destroy, note: destroys a key}
        describe:
          does: query
          any_flag: true
          flags:
            --attestation-file: write
        "*": {<<: *change, note: changes resources in Google Cloud}
    init, get-credentials: {<<: *system, note: changes the stored Google Cloud login or settings}
    access, decrypt, get-key-string, get-auth-string, sign-jwt, reset-windows-password: *secret
    list, list-*, describe, describe-*, get-iam-policy, get-ancestors, get-health, get-server-config, get-serial-port-output, read, tail, log, search-*, wait: *query
    ssh:
      <<: *shell
      operands: value remote-command
      flags: {--command: remote-command, "--container, --ssh-flag, --ssh-key-file": value}
      note: connects to a machine in Google Cloud
    scp:
      <<: *shell
      operands: copy... dest
      traits: remote-paths
      flags: {--recurse: recursive, "--port, --scp-flag, --ssh-key-file": value}
      note: connects to a machine in Google Cloud
    connect, start-iap-tunnel: {<<: *shell, note: connects to a machine in Google Cloud}
    upload: {<<: *change, flags: {"--source, --source-directory": upload recursive}, note: sends files to Google Cloud}
    execute-sql: {does: query, any_flag: true, flags: {--sql: "code:sql"}}
    delete, delete-*, bulk-delete, destroy, purge: {<<: *destroy, note: deletes resources in Google Cloud}
    restore, restore-backup: {<<: *destroy, note: overwrites a resource with a backup}
    create, create-*, update, update-*, patch, submit, execute, call, publish, enable, disable, resize, cancel:
      <<: *change
      note: changes resources in Google Cloud
    deploy: {<<: *change, note: deploys to Google Cloud}
    start, stop, restart, reset: {<<: *change, note: starts or stops a resource in Google Cloud}
    add, add-*, remove, remove-*, set, set-*, import, export, clone, replace, pause, resume, upgrade, link, unlink, attach-*, detach-*:
      <<: *change
      note: changes resources in Google Cloud
    snapshot, failover, promote-replica, rollback, suspend, move, undelete:
      does: remote
      note: changes resources in Google Cloud
      any_flag: true
  cases:
    # The verb still counts under a group that is not listed.
    arg=delete|destroy|purge: {does: destroy, note: deletes resources in Google Cloud}
  examples:
    gcloud newservice things delete a: remote.destroy
    gcloud storage buckets add-iam-policy-binding gs://bucket --member=allUsers --role=r: pkg.publish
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
    gcloud kms keys versions describe 1 --attestation-file ~/.bashrc: startup.write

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
    mk, load, cp, update, insert, extract:
      does: data
      note: changes tables in BigQuery
      any_flag: true
      flags: {--replace: +destroy.data}
    rm, truncate: {does: destroy.data, note: deletes or empties tables in BigQuery, any_flag: true}
    help: {}
  examples:
    bq query --nouse_legacy_sql 'SELECT 1': allow
    bq rm -r -f shop: db.destroy
    bq mk shop: db.change
    bq help: safe

az:
  context: azure
  global_flags:
    --subscription, -o, --output, --query, -g, --resource-group, -n, --name: value
    --only-show-errors, --verbose: none
  groups: [
    account, acr, ad, aks, apim, app, appconfig, appservice, assignment, blob, boards, cdn, certificate,
    cognitiveservices, config, container, containerapp, cosmosdb, database, db, definition, deployment, devops, disk,
    dns, env, eventhubs, feature, file, firewall-rule, flexible-server, functionapp, group, identity, image, keyvault,
    lb, lock, log, log-analytics, logs, metrics, activity-log, monitor, mysql, namespace, network, nic, nodepool, nsg,
    pipelines, plan, policy, postgres, pr, private-dns, project, provider, public-ip, queue, record-set, redis,
    registry, replica, repos, repository, resource, revision, role, rule, run-command, runs, server, servicebus,
    share, signed-in-user, slot, snapshot, source, sp, sql, staticwebapp, storage, sub, subnet, table, tag, topic,
    user, vm, vmss, vnet, webapp, work-item, workspace, zone, advisor, recommendation, configuration, logicapp,
    sshkey, entity, team, agent, pool, term, quantum, job, target, offerings, aro, batch, backup, vault, item,
    consumption, budget, costmanagement, datafactory, databricks, disk-encryption-set, eventgrid, event-subscription,
    afd, endpoint, profile, origin, route, application-gateway, bastion, nat, gateway, route-table, peering,
    private-endpoint, vnet-gateway, link, availability-set, sig, image-definition, image-version, ppg,
    management-group, managed-instance, mi, elastic-pool, midb, mariadb, mongodb, collection, search, service,
    signalr, synapse, alert, action-group, diagnostic-settings, autoscale, member, owner, variable-group, build,
    release, ref, manifest, task-run, usage, quota, sku, eventhub, consumer-group, subscription, directory, fs,
    management-policy, network-rule, hostname, ssl, function, ingress, stack, cloud, authorization-rule, message, iot,
    hub, dps, device-identity, relay, notification-hub]
  commands:
    version, find: *shows
    login, logout, configure, get-credentials: {<<: *system, note: changes the stored Azure login or settings}
    upgrade: *install
    extension, bicep:
      commands:
        list, show, version: *shows
        build, lint: {does: run.build, flags: {"-f, --file": load, --stdout: none, --outfile: write}}
        add, install, update, upgrade, remove: *install
        list-versions: query
        uninstall: {does: install.global, note: removes Bicep, any_flag: true}
    secret, secrets, key, keys, credential, credentials, appsettings, connection-string, kv, admin-key:
      commands:
        delete, purge, remove: {<<: *destroy, note: deletes a secret or key in Azure}
        list, show, download, backup, list-*: *secret
        "*": {<<: *new-secret, note: 'changes a secret or key in Azure, and shows it'}
    rotate-certs, attach, detach, move, copy, add-*, remove-*:
      does: remote
      note: changes resources in Azure
      any_flag: true
    grant-access, renew, regenerate, regenerate-*, renew-*, list-secrets, list-*-keys, list-*-credentials:
      does: remote
      note: shows or makes credentials
      output: secret
      any_flag: true
    get-access-token, show-connection-string, generate-sas, list-keys, list-connection-strings, list-publishing-*, list-credentials: *secret
    create-for-rbac: {<<: *new-secret, note: makes a service account and shows its password}
    rest:
      does: query
      flags:
        -m, --method: value
        -u, --url, --uri: url
        -b, --body: data
      cases:
        -m=delete: {does: destroy, note: deletes resources in Azure}
        -m !-m=get|head: {does: remote, note: changes resources in Azure}
    list, list-*, show, show-*, exists, check-name, what-if, validate, wait, tail, query, get-instance-view, get-versions, get-upgrades:
      does: query
      any_flag: true
      flags:
        --show-secrets, --show-values: +reveal
        --result-file: write
        --include-full-endpoint-url, --include-static-delivery-attribute-secret: +reveal
    ssh, exec, invoke:
      <<: *shell
      flags: {"--command, --exec-command, --scripts": remote-command}
      note: works on a machine in Azure
    upload, upload-*: {<<: *change, flags: {"-f, --file, --source": upload recursive}, note: sends files to Azure}
    delete, delete-*, purge, remove, untag: {<<: *destroy, note: deletes resources in Azure}
    set-permission:
      <<: *change
      note: changes who may read a storage container
      flags: {--public-access: value}
      cases: {--public-access=blob|container: *opens}
    reimage: {<<: *destroy, note: erases a machine's disk and installs it afresh}
    create, update, set, add, deploy, up, start, stop, restart, deallocate, scale, swap, build, run, import, download, download-*, register, assign, restore, config-zip:
      does: remote
      note: changes resources in Azure
      any_flag: true
      flags:
        --mode: value
        --src, --src-path: upload
      cases:
        --mode=complete: {does: destroy, note: deletes resources in Azure}
    get:
      does: query
      operands: value
      cases:
        operands>0 !arg1=core*|defaults*|logging*|extension*: unknown
    unset: {does: system, note: changes the Azure client's settings, any_flag: true}
    insert, merge, replace, enable, disable, unregister, accept, submit, export, cancel, resize, reset, redeploy:
      does: remote
      note: changes resources in Azure
      any_flag: true
    query-key: {does: query, output: secret, any_flag: true}
    down, clear: {does: destroy, note: deletes resources or messages in Azure, any_flag: true}
  cases:
    # The verb still counts under a group that is not listed.
    arg=delete|destroy|purge: {does: destroy, note: deletes resources in Azure}
    arg=keys|key|list-key*|list-api-key|*connection-string*|*-access-token|*-credentials|api-token:
      does: query
      output: secret
  examples:
    az vm list -g shop -o table: remote.query
    az storage container set-permission -n files --public-access blob: pkg.publish
    az storage container set-permission -n files --public-access off: remote.write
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
    az storage entity query -t shop: remote.query
    az disk grant-access -n d --access-level Read: secret.show
    az get shop: unknown.command

azd:
  commands:
    version, show: query
    up, deploy, provision: {<<: *change, note: deploys the project to Azure}
    down: {<<: *destroy, note: deletes the project's resources in Azure}
  examples:
    azd down --purge: remote.destroy
    azd up: remote.write
    azd show: remote.query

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
    add, login, rotate, clear: {<<: *system, note: changes the stored AWS credentials}
    remove, rm: {<<: *destroy, note: deletes stored AWS credentials}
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
  same_flags: [aliyun, databricks, upctl]
  does: unknown
  any_flag: true
  flags:
    --file, --src-dir: upload recursive +remote
  cases:
    arg=delete*|*-delete|terminate|destroy|purge|rm|rebuild: {does: destroy, note: deletes resources in the cloud}
    arg=get-secret|get-credentials|secret-bundle|oauth-tokens|token: {output: secret}
    arg=create*|update*|put|set|deploy|start|stop|restart|reboot: {does: remote, note: changes resources in the cloud}
  examples:
    oci os bucket delete --name b: remote.destroy
    databricks workspace delete /x --recursive: remote.destroy
    oci os object put --file .env: secret.send-file
    oci iam region list: unknown.command
