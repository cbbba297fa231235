# Containers, images and local virtual machines.

.query: &query {does: query, any_flag: true}
.shows: &shows {any_flag: true}
.service: &service {does: service, any_flag: true}
.destroy: &destroy {does: destroy, any_flag: true}
.system: &system {does: system, any_flag: true}
.publish: &publish {does: remote.publish, any_flag: true}
.prune: &prune {does: destroy, note: deletes everything of its kind that is not in use, any_flag: true}

.inspect: &inspect
  does: query
  any_flag: true
  flags:
    -f, --format: value
  cases:
    -f=*.Env*: {output: secret}

.remove: &remove
  does: service
  any_flag: true
  flags:
    -v, --volumes: none
    # Here it is not Compose's file.
    -f, --force: none
    --dry-run: none
  cases:
    --dry-run: query
    -v: {does: destroy, note: deletes the containers' volumes}

.exec-flags: &exec-flags
  -e, --env, -u, --user, -w, --workdir, --detach-keys, --index: value
  --env-file: load
  -d, --detach, -i, --interactive, -t, --tty, -T, --no-TTY, --no-tty: none
  --privileged: +elevate

.exec: &exec
  does: service
  operands: value remote-command...
  any_flag: true
  flags: *exec-flags

.run: &run
  does: service
  operands: value remote-command...
  any_flag: true
  flags:
    - *exec-flags
    - -v, --volume: value
      --mount: value
      --pid: value
      --cidfile, --pidfile, --conmon-pidfile, --pod-id-file: write
      --name, --network, --net, --network-alias, -p, --publish, --expose, --entrypoint, --platform, --pull, --restart, -h, --hostname, -l, --label, --label-file: value
      -m, --memory, --memory-swap, --cpus, -c, --cpu-shares, --cpuset-cpus, --shm-size, --ulimit, --pids-limit, --gpus, --device, --tmpfs, --volumes-from, -a, --attach: value
      --add-host, --dns, --ip, --link, --ipc, --uts, --userns, --cgroupns, --group-add, --cap-add, --cap-drop, --security-opt, --sysctl, --runtime, --pod: value
      --log-driver, --log-opt, --stop-signal, --stop-timeout, --health-cmd, --health-interval, --health-retries, --health-timeout, --health-start-period: value
      --annotation, --blkio-weight, --blkio-weight-device, --cgroup-parent, --cpu-count, --cpu-percent, --cpu-period, --cpu-quota, --cpuset-mems: value
      --cpu-rt-period, --cpu-rt-runtime, --device-cgroup-rule, --device-read-bps, --device-read-iops, --device-write-bps, --device-write-iops: value
      --dns-option, --dns-search, --domainname, --health-start-interval, --io-maxbandwidth, --io-maxiops, --ip6, --isolation, --link-local-ip: value
      --mac-address, --memory-reservation, --memory-swappiness, --oom-score-adj, --storage-opt, --volume-driver: value
      --env-from-file: load
      --arch, --os, --variant, --cgroups, --cgroup-conf, --chrootdirs, --env-merge, --uidmap, --gidmap, --subuidname, --subgidname: value
      --health-on-failure, --hostuser, --passwd-entry, --personality, --preserve-fds, --requires, --seccomp-policy, --secret: value
      --timeout, --tz, --umask, --unsetenv, --init-path, --authfile: value
      --use-api-socket: +elevate
  cases:
    -v=/:*|/etc:*|/root*|*docker.sock*: {does: service elevate, note: gives a container control of this machine}
    --mount=*source=/,*|*src=/,*|*docker.sock*: {does: service elevate, note: gives a container control of this machine}
    --pid=host: {does: service elevate, note: gives a container control of this machine}
    -v=*/.ssh*|*/.aws*|*/.gnupg*|*/.kube*: {does: service reveal, note: hands credentials to a container}
    --mount=*/.ssh*|*/.aws*|*/.gnupg*|*/.kube*: {does: service reveal, note: hands credentials to a container}

.build: &build
  does: run.build
  operands: plugin
  flags:
    -f, --file: load
    -o, --output: value
    --cache-to: value
    --build-context: value
    --iidfile, --metadata-file: write
    --push: +remote.publish
    --allow, --secret, --ssh: value +unknown
    -t, --tag, --target, --platform, --build-arg, --label, --annotation, --progress, --network, --add-host, --cache-from, --builder: value
    --no-cache-filter, -m, --memory, --shm-size, --ulimit, --memory-swap, --cpu-shares, --cpuset-cpus, --provenance, --sbom, --attest, --call, --format: value
    -c, --cgroup-parent, --cpu-period, --cpu-quota, --cpuset-mems, --isolation: value
    --no-cache, --pull, --load, -q, --quiet, --rm, --force-rm, --compress, --squash, --check, --layers: none
  cases:
    arg=*://*|git@*: {does: run.downloaded, operands: value}
    -o=*push=true*|*type=registry*: remote.publish
    -o: unknown
    --cache-to: remote
    --build-context=*=/*|*=~*|*=..*|*=http*|*=git@*: {does: unknown, note: hands the build files from outside the project}

.copy: &copy
  does: service
  operands: copy dest
  traits: remote-paths recursive
  any_flag: true

.save: &save
  does: query
  flags:
    -o, --output: write
    --platform: value

.compose: &compose
  global_flags:
    -f, --file, --env-file: load
    -p, --project-name, --profile, --project-directory, --ansi, --progress, --parallel: value
    --compatibility, --verbose, --all-resources: none
    --dry-run: none
  commands:
    ps, ls, images, top, port, events, stats, version, volumes: *query
    logs: &logs
      does: query
      any_flag: true
      flags:
        -f, --follow: none
        -n, --tail, --since, --until: value
    config, convert:
      output: secret
      note: shows the configuration with the values from .env filled in
      flags:
        -o, --output: write +reveal
        --environment, --variables: +reveal
        --format: value
        --networks, --models: none
        --no-consistency, --no-env-resolution, --no-normalize, --no-path-resolution, --resolve-image-digests: none
        -q, --quiet: none
        --services: none
        --volumes: none
        --images: none
        --profiles: none
        --no-interpolate: none
      cases:
        -q|--services|--volumes|--images|--networks|--profiles|--no-interpolate: {output: word}
    build:
      does: run.build
      grammar: compose
      any_flag: true
      flags:
        --push: +remote.publish
        --ssh: value +unknown
    up, create:
      does: service
      grammar: compose
      any_flag: true
      flags:
        -V, --renew-anon-volumes: +destroy
    start, stop, restart, pause, unpause, kill, pull, wait: {<<: *service, grammar: compose}
    scale, watch, attach, commit: *service
    export: *save
    down, rm: {<<: *remove, grammar: compose}
    exec: {<<: *exec, grammar: compose}
    run: {<<: *run, grammar: compose}
    cp: *copy
    push, publish: *publish

docker:
  aliases: [podman, nerdctl, finch]
  context: docker
  flags:
    -v: help
    -c, --context, --connection, -l, --log-level, -n, --namespace: value
    -H, --host, --url: value +remote.shell
    --config: plugin
    --tlscacert, --tlscert, --tlskey: load
    -D, --debug, --tls, --tlsverify: none
  commands:
    ps, images, info, version, top, stats, port, diff, events, history, search, help: *query
    logs: *logs
    inspect: *inspect
    build: *build
    run, create: *run
    exec: *exec
    cp: *copy
    rm: *remove
    save, export: *save
    start, stop, restart, kill, pause, unpause, attach, wait, rename, update, commit, pull, load, import, rmi, debug: *service
    tag: run.build
    push: *publish
    login, logout: *system
    compose: *compose
    container:
      commands:
        ls, list, ps, top, stats, port, diff: *query
        logs: *logs
        inspect: *inspect
        run, create: *run
        exec: *exec
        cp: *copy
        rm, remove: *remove
        export: *save
        start, stop, restart, kill, pause, unpause, attach, wait, rename, update, commit: *service
        prune: *prune
    image:
      commands:
        ls, list, history, exists, tree: *query
        inspect: *inspect
        build: *build
        save: *save
        tag: run.build
        pull, load, import, rm, remove: *service
        push: *publish
        prune: *prune
    volume:
      commands:
        ls, list, inspect, exists: *query
        create, update: *service
        rm, remove, prune: {does: destroy, note: deletes volumes with their data, any_flag: true}
    network, pod:
      commands:
        ls, list, ps, inspect, logs: *query
        create, connect, disconnect, start, stop, restart, kill, rm, remove, prune: *service
    system:
      commands:
        df, info, events: *query
        prune, reset: *prune
    buildx, builder:
      global_flags:
        --builder: value
      commands:
        build, b: *build
        bake:
          does: run.build
          flags:
            -f, --file: load
            --push: +remote.publish
            --progress: value
            --print, --load, --no-cache, --pull: none
          cases:
            arg=*://*|git@*: run.downloaded
        ls, du, version: *query
        inspect: {does: query, flags: {--bootstrap: +service}}
        create, use, stop, rm, prune: *service
        imagetools:
          commands:
            inspect: *query
            create: *publish
    manifest:
      commands:
        inspect: *query
        create, annotate, rm: *service
        push: *publish
    context:
      commands:
        ls, list, show, inspect: *shows
        use, create, update, rm, import: *system
        export: {does: reveal, note: saves a context with its keys, any_flag: true}
    service, stack, node, secret, config, swarm:
      commands:
        ls, list, ps, logs, services: *query
        inspect: {does: query, any_flag: true, flags: {--showsecret: +reveal}}
        create, update, scale, rollback, deploy, init, join, promote, demote: {does: remote, any_flag: true}
        rm, remove, down, leave: *destroy
        join-token, unlock-key, ca: {output: secret, any_flag: true}
    plugin, checkpoint:
      commands:
        ls, list, inspect: *query
        install, upgrade: {does: install.global, any_flag: true}
        create, enable, disable, set, rm, remove: *service
        push: *publish
    machine, desktop:
      commands:
        ls, list, info, inspect, status, version: *query
        init, start, stop, restart, set: *service
        ssh: {does: remote.shell, operands: remote-command, any_flag: true, flags: {--username: value}}
        rm, reset: *destroy
  examples:
    docker ps -a --format '{{.Names}}': remote.query
    docker logs -f --tail 50 web: allow
    docker inspect -f '{{.Config.Env}}' web: secret.show
    docker build -t shop -f Dockerfile .: run.build
    docker buildx build --push -t shop .: pkg.publish
    docker run --rm -p 8080:80 nginx: service.control
    docker compose -f dev.yml rm -fsv: remote.destroy
    docker compose -f dev.yml down: service.control
    docker compose --dry-run down -v: remote.query
    docker run -v /:/host alpine ls: priv.elevate
    docker exec db psql -c 'DROP TABLE orders': db.destroy
    docker save -o ~/.bashrc shop: startup.write
    docker compose -f dev.yml logs -f db: allow
    docker compose config -q: safe
    docker compose config: secret.show
    docker compose down: service.control
    docker compose down -v: remote.destroy
    docker volume rm data: remote.destroy
    podman system prune -af: remote.destroy
    docker push shop: pkg.publish
    podman secret inspect --showsecret db: secret.show
    docker build --build-context keys=/home/dev/.ssh .: unknown.command
    docker -H ssh://web ps: remote.shell
    docker build https://git.example.com/x.git: exec.downloaded
    docker service scale web=3: remote.write
    docker login: system.change
    docker run --ip6 ::2 --dns-search lan db psql -c 'DROP TABLE orders': db.destroy
    docker run --use-api-socket alpine ls: priv.elevate
    docker run --mount type=bind,src=/home/dev/.ssh,dst=/k alpine ls: secret.show
    docker compose config --services --environment: secret.show
    docker compose config --networks: safe
    docker context export prod: secret.show
    docker plugin install vieux/sshfs: pkg.install-global
    docker plugin push acme/store: pkg.publish
    podman machine ssh 'rm -rf /var/lib/containers': remote.destroy
    podman run --tz UTC db psql -c 'DROP TABLE orders': db.destroy

docker-compose:
  context: docker
  <<: *compose
  aliases: [podman-compose]
  examples:
    docker-compose ps: allow
    docker-compose up -d: service.control
    docker-compose down --volumes: remote.destroy
    docker-compose build --ssh default: unknown.command
    docker-compose push: pkg.publish
    docker-compose exec --privileged web ls: priv.elevate
    docker-compose run -v ~/.aws:/aws web ls: secret.show

buildah:
  commands:
    images, containers, inspect, info, version: *query
    build, bud: *build
    from, run, copy, add, config, commit, pull, rm, rmi, tag: *service
    prune: *prune
    push: *publish
  examples:
    buildah bud -t shop .: run.build
    buildah push shop: pkg.publish
    buildah build --secret id=npm .: unknown.command
    buildah build https://git.example.com/x.git: exec.downloaded
    buildah build --cache-to registry.example.com/cache .: remote.write
    buildah from alpine: service.control
    buildah images: remote.query
    buildah prune: remote.destroy

skopeo:
  same_flags: [crane, oras]
  commands:
    inspect, list-tags, ls, digest, manifest, config, catalog, discover:
      does: query
      flags:
        --platform, --format, --override-os, --override-arch: value
        --raw, --config, --full-ref: none
      cases:
        arg1=delete: destroy
        operands>1: unknown
    copy, cp, sync, push, tag, mutate, attach: *publish
    delete: *destroy
    login, logout: *system
  examples:
    skopeo inspect docker://alpine: allow
    crane copy a b: pkg.publish
    skopeo delete docker://registry.example/shop: remote.destroy
    skopeo inspect a b: unknown.command
    skopeo login registry.example.com: system.change

crictl:
  commands:
    ps, pods, images, logs, stats, info, version, inspect, inspecti, inspectp: *query
    exec: *exec
    start, stop, stopp, pull, rm, rmi, rmp: *service
  examples:
    crictl ps -a: allow
    crictl stop 3f2a: service.control
    crictl exec --privileged web ls: priv.elevate

colima:
  same_flags: [limactl, multipass, orb, orbctl, lxc, incus]
  commands:
    status, list, ls, info, version: *query
    start, stop, restart, launch, create, suspend: *service
    ssh: {does: service, operands: remote-command, any_flag: true, flags: {"-p, --profile": value}}
    exec, shell: *exec
    delete, rm, purge, prune, reset, factory-reset: {does: destroy, note: deletes a virtual machine with its disks, any_flag: true}
  examples:
    colima status: allow
    colima start --cpu 4: service.control
    multipass delete --purge dev: remote.destroy
    colima exec --privileged dev ls: priv.elevate
    colima ssh -- rm -rf /var/lib/docker: remote.destroy

devcontainer:
  packages: {npm: ["@devcontainers/cli"]}
  commands:
    build: {does: run.build, flags: {"--workspace-folder, --config": plugin, --image-name: value, --no-cache: none, --push: +remote.publish}}
    up, run-user-commands: *service
    exec: {does: service, operands: remote-command, flags: {"--workspace-folder, --config, --container-id, --id-label, --remote-env": value}}
  examples:
    devcontainer build --workspace-folder .: run.build
    devcontainer up --workspace-folder .: service.control
    devcontainer build --push: pkg.publish
    devcontainer exec --workspace-folder . rails db:drop: db.destroy

trivy:
  commands:
    image, fs, filesystem, config, repo, sbom:
      does: query
      flags:
        -o, --output: write
        -f, --format, -s, --severity, --scanners, --exit-code, --skip-dirs, --skip-files, --pkg-types, --timeout: value
        -q, --quiet, --ignore-unfixed, --no-progress, --skip-db-update, --offline-scan, --list-all-pkgs, --include-dev-deps: none
    version: *shows
  examples:
    trivy image -s HIGH shop: allow
    trivy fs -o ~/.bashrc .: startup.write

ddev:
  same_flags: [lando]
  commands:
    list, logs: *query
    start, restart, poweroff: *service
    exec, .: {does: service, operands: remote-command, any_flag: true, flags: {"-s, --service, -d, --dir, -u, --user": value}}
    ssh: {does: service, any_flag: true, flags: {"-c, --command": remote-command}}
    mysql: {does: service, stdin: "code:mysql", any_flag: true, flags: {"-e, --execute": "code:mysql"}}
    psql: {does: service, stdin: "code:postgres", any_flag: true, flags: {"-c, --command": "code:postgres"}}
    artisan, drush, wp, console:
      does: service
      any_flag: true
      cases:
        arg=migrate:fresh|migrate:refresh|migrate:reset|migrate:rollback|*:wipe|*[-:]drop|drop|reset|site:install|si: destroy.data
    stop: {does: service, any_flag: true, flags: {"-R, --remove-data": +destroy}}
    delete, destroy, import-db, db-import: *destroy
  examples:
    ddev list: remote.query
    ddev start: service.control
    ddev delete -O: remote.destroy
    ddev exec rails db:drop: db.destroy
    ddev drush sql:drop -y: db.destroy
    ddev mysql -e 'DROP TABLE orders': db.destroy

virsh:
  commands:
    list, dominfo, domstate, net-list, pool-list, vol-list, snapshot-list: *query
    start, shutdown, reboot, suspend, resume, destroy: *service
    secret-get-value: {output: secret, any_flag: true}
    undefine, vol-delete, vol-wipe, pool-delete, pool-undefine, net-undefine, snapshot-delete, snapshot-revert, managedsave-remove: *destroy
  global_flags:
    -c, --connect: value +remote.shell
  examples:
    virsh list --all: remote.query
    virsh start box: service.control
    virsh undefine box --remove-all-storage: remote.destroy
    virsh -c qemu:///system undefine box: remote.destroy
    virsh -c qemu+ssh://web/system list: remote.shell

VBoxManage:
  aliases: [vboxmanage]
  commands:
    list, showvminfo: *query
    startvm, controlvm, modifyvm: *service
    unregistervm, closemedium: *destroy
  examples:
    VBoxManage list vms: remote.query
    VBoxManage unregistervm box --delete: remote.destroy
    VBoxManage startvm dev: service.control

qm:
  same_flags: [pct]
  commands:
    list, status, config, listsnapshot: *query
    start, stop, shutdown, reboot, suspend, resume, create, clone, set, snapshot: *service
    exec: *exec
    destroy, rollback, delsnapshot, restore: *destroy
  examples:
    qm list: remote.query
    qm start 100: service.control
    qm destroy 100: remote.destroy
    pct exec --privileged 100 ls: priv.elevate

ko:
  commands:
    version: *shows
    build, publish, resolve, apply, create, run: *publish
    delete: *destroy
  examples:
    ko publish .: pkg.publish
    ko delete -f config: remote.destroy
