# Containers and images.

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
  note: stops and removes containers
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
  note: runs a command in a container
  operands: value remote-command...
  any_flag: true
  flags: *exec-flags

.run: &run
  does: service
  note: starts a new container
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
    arg=*://*|git@*: {does: run.downloaded, note: builds from a downloaded source, operands: value}
    -o=*push=true*|*type=registry*: {does: remote.publish, note: pushes the image to a registry}
    -o: unknown
    --cache-to: {does: remote, note: writes the build cache to a registry}
    --build-context=*=/*|*=~*|*=..*|*=http*|*=git@*: {does: unknown, note: hands the build files from outside the project}

.copy: &copy
  does: service
  note: copies files to or from a container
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
      note: starts the project's containers
      grammar: compose
      any_flag: true
      flags:
        -V, --renew-anon-volumes: +destroy
    start, stop, restart, pause, unpause, kill, wait:
      <<: *service
      note: starts, stops or restarts the project's containers
      grammar: compose
    pull: {<<: *service, note: downloads the project's images, grammar: compose}
    scale, watch, attach, commit: {<<: *service, note: changes or enters the project's containers}
    export: *save
    down, rm: {<<: *remove, grammar: compose}
    exec: {<<: *exec, grammar: compose}
    run: {<<: *run, grammar: compose}
    cp: *copy
    push, publish: {<<: *publish, note: pushes images to a registry}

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
    start, restart, unpause: {<<: *service, note: starts or restarts a container}
    stop, kill, pause: {<<: *service, note: stops a container}
    attach, wait, rename, update, commit, debug: {<<: *service, note: 'starts, stops or changes a container'}
    pull, load, import: {<<: *service, note: adds an image}
    rmi: {<<: *service, note: removes images}
    tag: run.build
    push: {<<: *publish, note: pushes to a registry}
    login, logout: {<<: *system, note: changes a registry's stored login}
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
        start, stop, restart, kill, pause, unpause, attach, wait, rename, update, commit:
          <<: *service
          note: starts, stops or changes a container
        prune: *prune
    image:
      commands:
        ls, list, history, exists, tree: *query
        inspect: *inspect
        build: *build
        save: *save
        tag: run.build
        pull, load, import: {<<: *service, note: adds an image}
        rm, remove: {<<: *service, note: removes images}
        push: {<<: *publish, note: pushes to a registry}
        prune: *prune
    volume:
      commands:
        ls, list, inspect, exists: *query
        create, update: {<<: *service, note: makes or changes a volume}
        rm, remove, prune: {does: destroy, note: deletes volumes with their data, any_flag: true}
    network, pod:
      commands:
        ls, list, ps, inspect, logs: *query
        create, connect, disconnect, start, stop, restart, kill, rm, remove, prune:
          <<: *service
          note: changes a network or pod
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
            arg=*://*|git@*: {does: run.downloaded, note: changes a builder or its cache}
        ls, du, version: *query
        inspect: {does: query, flags: {--bootstrap: +service}}
        create, use, stop, rm, prune: {<<: *service, note: changes a builder or its cache}
        imagetools:
          commands:
            inspect: *query
            create: {<<: *publish, note: changes a builder or its cache}
    manifest:
      commands:
        inspect: *query
        create, annotate, rm: {<<: *service, note: changes a local manifest}
        push: {<<: *publish, note: pushes to a registry}
    context:
      commands:
        ls, list, show, inspect: *shows
        use, create, update, rm, import: {<<: *system, note: changes which engine is used}
        export: {does: reveal, note: saves a context with its keys, any_flag: true}
    service, stack, node, secret, config, swarm:
      commands:
        ls, list, ps, logs, services: *query
        inspect: {does: query, any_flag: true, flags: {--showsecret: +reveal}}
        create, update, scale, rollback, deploy, init, join, promote, demote:
          does: remote
          note: changes the swarm
          any_flag: true
        rm, remove, down, leave: {<<: *destroy, note: removes a part of the swarm}
        join-token, unlock-key, ca: {output: secret, any_flag: true}
    plugin, checkpoint:
      commands:
        ls, list, inspect: *query
        install, upgrade: {does: install.global, any_flag: true}
        create, enable, disable, set, rm, remove: {<<: *service, note: changes a plugin or checkpoint}
        push: {<<: *publish, note: pushes to a registry}
    machine, desktop:
      commands:
        ls, list, info, inspect, status, version: *query
        init, start, stop, restart, set:
          <<: *service
          note: starts, stops or changes the containers' virtual machine
        ssh:
          does: remote.shell
          note: works in the containers' virtual machine
          operands: remote-command
          any_flag: true
          flags: {--username: value}
        rm, reset: {<<: *destroy, note: deletes the containers' virtual machine with its images and volumes}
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
    from, run, copy, add, config, commit, pull, rm, rmi, tag:
      <<: *service
      note: starts, stops or changes a container or image
    prune: *prune
    push: {<<: *publish, note: pushes an image to a registry}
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
  commands:
    inspect, list-tags:
      does: query
      flags:
        --format, --override-os, --override-arch: value
        --raw, --config, -n, --no-tags: none
      cases:
        operands>1: unknown
    copy, sync: {does: remote.publish, note: copies images to a registry, any_flag: true}
    delete: {does: destroy, note: deletes an image from a registry, any_flag: true}
    login, logout: {does: system, note: changes a registry's stored login, any_flag: true}
  examples:
    skopeo inspect docker://alpine: allow
    skopeo delete docker://registry.example/shop: remote.destroy
    skopeo inspect a b: unknown.command
    skopeo login registry.example.com: system.change
    skopeo inspect: remote.query
    skopeo copy shop: pkg.publish

crictl:
  commands:
    ps, pods, images, logs, stats, info, version, inspect, inspecti, inspectp: *query
    exec: *exec
    start, stop, stopp, pull, rm, rmi, rmp: {<<: *service, note: 'starts, stops or changes a container or image'}
  examples:
    crictl ps -a: allow
    crictl stop 3f2a: service.control
    crictl exec --privileged web ls: priv.elevate

devcontainer:
  packages: {npm: ["@devcontainers/cli"]}
  commands:
    build: {does: run.build, flags: {"--workspace-folder, --config": plugin, --image-name: value, --no-cache: none, --push: +remote.publish}}
    up, run-user-commands: {<<: *service, note: 'starts, stops or changes a container or image'}
    exec:
      does: service
      note: starts, stops or changes a container or image
      operands: remote-command
      flags: {"--workspace-folder, --config, --container-id, --id-label, --remote-env": value}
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
    start, restart, poweroff: {<<: *service, note: "starts, stops or works in the project's containers"}
    exec, .:
      does: service
      note: starts, stops or works in the project's containers
      operands: remote-command
      any_flag: true
      flags: {"-s, --service, -d, --dir, -u, --user": value}
    ssh:
      does: service
      note: starts, stops or works in the project's containers
      any_flag: true
      flags: {"-c, --command": remote-command}
    mysql:
      does: service
      note: starts, stops or works in the project's containers
      stdin: "code:mysql"
      any_flag: true
      flags: {"-e, --execute": "code:mysql"}
    psql:
      does: service
      note: starts, stops or works in the project's containers
      stdin: "code:postgres"
      any_flag: true
      flags: {"-c, --command": "code:postgres"}
    artisan, drush, wp, console:
      does: service
      note: starts, stops or works in the project's containers
      any_flag: true
      cases:
        arg=migrate:fresh|migrate:refresh|migrate:reset|migrate:rollback|*:wipe|*[-:]drop|drop|reset|site:install|si:
          does: destroy.data
          note: drops or resets the project's database
    stop:
      does: service
      note: starts, stops or works in the project's containers
      any_flag: true
      flags: {"-R, --remove-data": +destroy}
    delete, destroy, import-db, db-import: {<<: *destroy, note: deletes or replaces the project's database}
    version: query
    rebuild: {does: service, note: rebuilds the project's containers, any_flag: true}
  examples:
    ddev list: remote.query
    ddev start: service.control
    ddev delete -O: remote.destroy
    ddev exec rails db:drop: db.destroy
    ddev drush sql:drop -y: db.destroy
    ddev mysql -e 'DROP TABLE orders': db.destroy

ko:
  commands:
    version: *shows
    build, publish, resolve, apply, create, run: {<<: *publish, note: builds images and pushes them to a registry}
    delete: {<<: *destroy, note: removes resources from the cluster}
  examples:
    ko publish .: pkg.publish
    ko delete -f config: remote.destroy

.crane: &crane
  commands:
    version: {}
    ls, digest, manifest, config, catalog, discover, validate:
      does: query
      flags:
        --platform, --format, --remote: value
        --full-ref, --omit-digest-tags, --fast: none
      cases:
        arg1=delete: {does: destroy, note: deletes an image from a registry}
        operands>1: unknown
    repo:
      commands:
        ls, tags: query
    blob:
      does: unknown
      any_flag: true
      cases:
        arg1=delete: {does: destroy, note: deletes a layer from a registry}
    copy, cp, push, tag, mutate, attach, append, flatten, rebase, index:
      does: remote.publish
      note: publishes an image
      any_flag: true
    delete: {does: destroy, note: deletes an image from a registry, any_flag: true}
    login, logout: {does: system, note: changes a registry's stored login, any_flag: true}
    auth:
      commands:
        login, logout: {does: system, note: changes a registry's stored login, any_flag: true}
        get, token: {output: secret}

crane:
  <<: *crane
  examples:
    crane version: safe
    crane ls: remote.query
    crane ls delete: remote.destroy
    crane ls shop shop: unknown.command
    crane copy shop: pkg.publish
    crane login shop: system.change
    crane auth get shop: secret.show

oras:
  <<: *crane
  examples:
    oras version: safe
    oras ls: remote.query
    oras ls delete: remote.destroy
    oras ls shop shop: unknown.command
    oras copy shop: pkg.publish
    oras login shop: system.change
    oras auth get shop: secret.show
