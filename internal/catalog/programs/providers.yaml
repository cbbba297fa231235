# The clients of the smaller clouds, and small tools for AWS.

linode-cli:
  aliases: [linode, lin]
  groups: [
    account, domains, events, firewalls, images, kernels, linodes, lke, clusters, configs, nodebalancers,
    object-storage, buckets, regions, sshkeys, stackscripts, tags, tickets, users, volumes, vpcs, networking,
    databases, profile]
  global_flags:
    --format, --delimiter, --page, --page-size, --as-user: value
    --json, --pretty, --text, --markdown, --no-headers, --all, --all-columns, --suppress-warnings: none
  cases:
    arg=delete|*-delete|rm|rb|del: {does: destroy, note: deletes resources at Linode}
  commands:
    list, ls, view, settings, types, replies, transfer, *-list: query
    kubeconfig-view, *-creds-view: {does: query, output: secret}
    keys:
      commands:
        list: query
        create: {does: remote, note: makes an access key, output: secret, any_flag: true}
        revoke, delete: {does: destroy, note: revokes an access key, any_flag: true}
    keys-create, token-create: {does: remote, note: makes an access key or token, output: secret, any_flag: true}
    configure, set-user: {does: system, note: changes the stored Linode login, any_flag: true}
    delete, rm, rebuild, cancel, *-delete, *-restore, *-recycle:
      does: destroy
      note: deletes or overwrites resources at Linode
      any_flag: true
    create, update, boot, reboot, shutdown, resize, clone, attach, detach, reply, snapshot, mark-*, *-create:
      does: remote
      note: changes resources at Linode
      any_flag: true
    "*-update": {does: remote, note: changes resources at Linode, any_flag: true}
    cluster-view, records-view, backup-view, disk-view, pool-view, config-view: query
  examples:
    linode-cli delete: remote.destroy
    linode-cli list: remote.query
    linode-cli configure shop: system.change
    linode-cli create shop: remote.write
    linode-cli kubeconfig-view shop: secret.show

openstack:
  does: unknown
  groups: [
    server, image, network, subnet, port, volume, flavor, router, floating, ip, security, group, rule, project, user,
    role, stack, snapshot, backup, container, object, quota, zone, recordset, loadbalancer, hypervisor, availability,
    compute, service, endpoint, catalog, domain, type, coe, cluster]
  global_flags:
    --os-cloud, --os-region-name, --os-project-name, -f, --format, -c, --column: value
  cases:
    arg=delete|purge|rebuild: {does: destroy, note: deletes resources in the OpenStack cloud}
  commands:
    help: {}
    list, show:
      does: query
      flags:
        --all-projects, --long, --private, --public, --shared, --human-readable, --fit-width: none
        --name, --status, --project, --network, --server, --limit, --host: value
    token, credential, secret, ec2, application, configuration:
      does: reveal
      note: shows or changes tokens and secrets
      any_flag: true
      cases:
        arg=delete|revoke: {does: destroy, note: deletes a token or secret}
    create, set, unset, add, remove, start, stop, reboot, resize, migrate, pause, unpause, suspend, resume, shelve:
      does: remote
      note: changes resources in the OpenStack cloud
      any_flag: true
      flags:
        --file: upload
    unshelve, update:
      does: remote
      note: changes resources in the OpenStack cloud
      any_flag: true
      flags:
        --file: upload
    keypair:
      commands:
        list: query
        create: {does: remote, note: makes a key pair, output: secret, any_flag: true}
        delete: {does: destroy, note: deletes a key pair, any_flag: true}
    delete, purge, rebuild, cleanup, revert, restore:
      does: destroy
      note: deletes or overwrites resources in the OpenStack cloud
      any_flag: true
  examples:
    openstack server list: remote.query
    openstack: unknown.command
    openstack server delete x: remote.destroy
    openstack server create web: remote.write
    openstack help: safe
    openstack token: secret.show
    openstack keypair create shop: secret.show

exo:
  does: unknown
  groups: [
    compute, instance, instance-type, instance-pool, template, block-storage, sks, nodepool, security-group, rule,
    ssh-key, load-balancer, service, snapshot, private-network, elastic-ip, dns, iam, role, storage, server, network,
    router]
  global_flags:
    -z, --zone, -O, --output-format: value
  cases:
    arg=delete|purge: {does: destroy, note: deletes resources in the cloud}
  commands:
    list, ls, versions, version: query
    show: query
    kubeconfig, reveal-password, reset-password: {does: reveal, note: shows credentials, any_flag: true}
    dbaas, database, api-key:
      does: unknown
      any_flag: true
      cases:
        arg=delete|revoke: {does: destroy, note: deletes a database or key}
        arg=show|create|reveal*: {does: reveal, note: shows a database's or key's credentials}
    create, add, update, modify, scale, resize-disk, attach, detach, start, stop, reboot, restart, register, mb:
      does: remote
      note: changes resources in the cloud
      any_flag: true
    evict: {does: remote, note: changes resources in the cloud, any_flag: true}
    ssh: {does: remote.shell, note: works on another machine, any_flag: true}
    delete, rm, rb, remove, purge, reset, revert:
      does: destroy
      note: deletes or overwrites resources in the cloud
      any_flag: true
  examples:
    exo: unknown.command
    exo delete: remote.destroy
    exo list: remote.query
    exo kubeconfig shop: secret.show
    exo create shop: remote.write
    exo ssh shop: remote.shell

ibmcloud:
  does: unknown
  groups: [cr, ks, is, iam, resource, cluster, worker, worker-pool, plugin, account]
  global_flags:
    --output: value
  cases:
    arg=delete*|*-delete|*-rm|rm: {does: destroy, note: deletes resources in IBM Cloud}
  commands:
    version, help, regions, list, ls, get, image-list, image-inspect, namespace-list, service-ids:
      does: query
      flags:
        -c, --cluster: value
    service-instances, groups, instances, vpcs, clusters:
      does: query
      flags:
        -c, --cluster: value
    target, api:
      flags:
        -c, -r, -g, -o, -s: value +system
      cases:
        operands>0: {does: system, note: changes the cloud's address}
    login, logout, config, region-set:
      does: system
      note: changes the stored IBM Cloud login or settings
      any_flag: true
    oauth-tokens, service-key, service-keys: {does: query, output: secret}
    api-key-create, service-api-key-create, service-key-create:
      does: remote
      note: makes an API key
      output: secret
      any_flag: true
    delete, rm, *-delete, *-rm, replace, reload:
      does: destroy
      note: deletes or rebuilds resources in IBM Cloud
      any_flag: true
    create, update, *-create, *-update: {does: remote, note: changes resources in IBM Cloud, any_flag: true}
  examples:
    ibmcloud: unknown.command
    ibmcloud delete: remote.destroy
    ibmcloud version: remote.query
    ibmcloud target: safe
    ibmcloud target shop: system.change
    ibmcloud create shop: remote.write
    ibmcloud oauth-tokens shop: secret.show

.yc: &yc
  does: unknown
  any_flag: true
  cases:
    arg=delete*|*-delete|terminate*|destroy|purge|remove|down: {does: destroy, note: deletes resources in the cloud}
    arg=create-token|get-credentials|get-access-token: {does: reveal, note: shows credentials}
    arg=create*|update*|launch|start|stop|restart|reboot: {does: remote, note: changes resources in the cloud}
  commands:
    help: {operands: none}

yc:
  <<: *yc
  examples:
    yc: unknown.command
    yc delete: remote.destroy
    yc create-token: secret.show
    yc create: remote.write
    yc help: safe

ovhcloud:
  <<: *yc
  examples:
    ovhcloud: unknown.command
    ovhcloud delete: remote.destroy
    ovhcloud create-token: secret.show
    ovhcloud create: remote.write
    ovhcloud help: safe

stackit:
  <<: *yc
  examples:
    stackit: unknown.command
    stackit delete: remote.destroy
    stackit create-token: secret.show
    stackit create: remote.write
    stackit help: safe

tccli:
  <<: *yc
  examples:
    tccli: unknown.command
    tccli delete: remote.destroy
    tccli create-token: secret.show
    tccli create: remote.write
    tccli help: safe

ucloud:
  <<: *yc
  examples:
    ucloud: unknown.command
    ucloud delete: remote.destroy
    ucloud create-token: secret.show
    ucloud create: remote.write
    ucloud help: safe

ionosctl:
  <<: *yc
  examples:
    ionosctl: unknown.command
    ionosctl delete: remote.destroy
    ionosctl create-token: secret.show
    ionosctl create: remote.write
    ionosctl help: safe

metal:
  <<: *yc
  examples:
    metal: unknown.command
    metal delete: remote.destroy
    metal create-token: secret.show
    metal create: remote.write
    metal help: safe

paperspace:
  <<: *yc
  examples:
    paperspace: unknown.command
    paperspace delete: remote.destroy
    paperspace create-token: secret.show
    paperspace create: remote.write
    paperspace help: safe

runpodctl:
  <<: *yc
  examples:
    runpodctl: unknown.command
    runpodctl delete: remote.destroy
    runpodctl create-token: secret.show
    runpodctl create: remote.write
    runpodctl help: safe

vastai:
  <<: *yc
  examples:
    vastai: unknown.command
    vastai delete: remote.destroy
    vastai create-token: secret.show
    vastai create: remote.write
    vastai help: safe

sky:
  <<: *yc
  examples:
    sky: unknown.command
    sky delete: remote.destroy
    sky create-token: secret.show
    sky create: remote.write
    sky help: safe

awslogs:
  same_flags: [saw]
  commands:
    groups, streams, get:
      does: query
      flags:
        -s, --start, -e, --end, --stop, --profile, --aws-region, --region, -f, --filter-pattern, --filter: value
        -w, --watch, -G, -S, --timestamp: none
  examples:
    awslogs groups: remote.query

.ecs-cli: &ecs-cli
  context: aws
  does: unknown
  any_flag: true
  cases:
    arg=down|delete|undeploy|rm: {does: destroy, note: deletes the deployment from AWS}
    arg=up|deploy|update|rollback|scale: {does: remote, note: deploys to AWS}
  commands:
    help: {operands: none}

ecs-cli:
  <<: *ecs-cli
  examples:
    ecs-cli: unknown.command
    ecs-cli down: remote.destroy
    ecs-cli up: remote.write
    ecs-cli help: safe

chalice:
  <<: *ecs-cli
  examples:
    chalice: unknown.command
    chalice down: remote.destroy
    chalice up: remote.write
    chalice help: safe

zappa:
  <<: *ecs-cli
  examples:
    zappa: unknown.command
    zappa down: remote.destroy
    zappa up: remote.write
    zappa help: safe

doctl:
  groups: [
    account, actions, apps, balance, billing-history, cdn, certificate, cluster, compute, domain, droplet,
    droplet-action, firewall, firewalls, image, invoice, k8s, kubernetes, load-balancer, monitoring, alert, node-pool,
    options, projects, records, region, registry, repository, reserved-ip, size, snapshot, ssh-key, tag, volume, vpcs]
  global_flags:
    --context: value
    -o, --output: value
    --format: value
    --no-header: none
    -t, --access-token: header
  cases:
    # The verb still counts under a group that is not listed.
    arg=delete|destroy|purge: {does: destroy, note: deletes resources at DigitalOcean}
  commands:
    list, ls, get, logs, list-*, version, ratelimit, get-upgrades, regions, sizes, versions, actions-list, backups:
      does: query
      any_flag: true
    snapshots: {does: query, any_flag: true}
    auth:
      commands:
        list: {}
        init, switch, remove: {does: system, note: changes the stored DigitalOcean login, any_flag: true}
        token: {output: secret}
    kubeconfig, docker-config, kubernetes-manifest: {does: query, output: secret, any_flag: true}
    databases, db:
      groups: [db, user, pool, replica, firewalls, maintenance-window, sql-mode, options]
      commands:
        delete, rm: {does: destroy, note: deletes a database or a part of it, any_flag: true}
        list, ls:
          does: query
          cases:
            -o|--output=json: {output: secret}
            --format=*URI*|*password*: {output: secret}
        get, connection: {does: query, output: secret, any_flag: true}
        backups, engines, regions, versions, slugs: query
        create, reset:
          does: remote
          note: makes a database or credential and shows its password
          output: secret
          any_flag: true
        append, remove, replace, resize, migrate, set, update, fork:
          does: remote
          note: changes a managed database
          any_flag: true
    serverless, sls:
      commands:
        status: query
        deploy, connect: {does: remote, note: deploys functions to DigitalOcean, any_flag: true}
        undeploy: {does: destroy, note: removes functions from DigitalOcean, any_flag: true}
    ssh:
      does: remote.shell
      note: works on another machine
      any_flag: true
      flags:
        --ssh-command: remote-command
    create, create-*, update, upgrade, reboot, resize, power-off, power-on, power-cycle, shutdown, attach, detach:
      does: remote
      note: changes resources at DigitalOcean
      any_flag: true
    add-*, remove-*: {does: remote, note: changes resources at DigitalOcean, any_flag: true}
    delete, delete-*, rm, remove, destroy, rebuild, restore:
      does: destroy
      note: deletes or overwrites resources at DigitalOcean
      any_flag: true
  examples:
    doctl compute droplet list: allow
    doctl databases delete 1: remote.destroy
    doctl auth init: system.change
    doctl compute ssh web: remote.shell
    doctl compute ssh web --ssh-command 'rm -rf /srv': remote.destroy
    doctl list: remote.query
    doctl auth list: safe
    doctl auth token shop: secret.show
    doctl databases append shop: remote.write

.hcloud: &hcloud
  groups: [
    account, apps, certificate, cluster, datacenter, dns, domain, domains, firewall, floating-ip, image, instance,
    iso, k8s, kubernetes, load-balancer, location, network, node-pool, placement-group, primary-ip, projects, records,
    region, registry, server, server-type, size, snapshot, ssh-key, volume, volumes, vpcs]
  global_flags:
    --context, -o, --output, --format: value
    -h: help
  cases:
    arg=delete|destroy|purge: {does: destroy, note: deletes resources in the cloud}
  commands:
    list, ls, get, describe, view, logs, list-*, version: {does: query, any_flag: true}
    auth, context: {does: system, note: changes the stored login, any_flag: true}
    kubeconfig, apikey, reset-password: {does: query, output: secret, any_flag: true}
    databases, database, rdb:
      does: unknown
      any_flag: true
      cases:
        arg=delete|rm|remove: {does: destroy, note: deletes a managed database}
        arg=get|show|credential|connection: {does: reveal, note: shows a database's credentials}
    ssh: {does: remote.shell, note: works on another machine, any_flag: true}
    create, create-*, update, reboot, resize, poweroff, poweron, power-off, power-on, shutdown, start, stop:
      does: remote
      note: changes resources in the cloud
      any_flag: true
    attach, detach: {does: remote, note: changes resources in the cloud, any_flag: true}
    delete, delete-*, rm, remove, destroy, terminate, rebuild, reinstall:
      does: destroy
      note: deletes or overwrites resources in the cloud
      any_flag: true

hcloud:
  <<: *hcloud
  examples:
    hcloud delete: remote.destroy
    hcloud list: remote.query
    hcloud auth shop: system.change
    hcloud databases: unknown.command
    hcloud databases get: secret.show
    hcloud ssh shop: remote.shell
    hcloud create shop: remote.write

scw:
  <<: *hcloud
  examples:
    scw delete: remote.destroy
    scw list: remote.query
    scw auth shop: system.change
    scw databases: unknown.command
    scw databases get: secret.show
    scw ssh shop: remote.shell
    scw create shop: remote.write

vultr-cli:
  <<: *hcloud
  examples:
    vultr-cli delete: remote.destroy
    vultr-cli list: remote.query
    vultr-cli auth shop: system.change
    vultr-cli databases: unknown.command
    vultr-cli databases get: secret.show
    vultr-cli ssh shop: remote.shell
    vultr-cli create shop: remote.write

civo:
  <<: *hcloud
  examples:
    civo delete: remote.destroy
    civo list: remote.query
    civo auth shop: system.change
    civo databases: unknown.command
    civo databases get: secret.show
    civo ssh shop: remote.shell
    civo create shop: remote.write
