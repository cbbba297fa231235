# Kubernetes clients and local clusters.

.query: &query {does: query, any_flag: true}
.shows: &shows {any_flag: true}
.change: &change {does: remote, any_flag: true}
.destroy: &destroy {does: destroy, any_flag: true}
.service: &service {does: service, any_flag: true}
.system: &system {does: system, any_flag: true}
.secret: &secret {does: query, output: secret, any_flag: true}

.printed: &printed
  does: query
  any_flag: true
  flags:
    -o, --output: value
    -f, --filename: value
  cases:
    -o=*-file|*-file=*|templatefile*: {does: unknown, note: prints through a template that it takes from a file}
    -f=*://*: {does: unknown, note: fetches its input}

.apply: &apply
  does: remote
  dry_run: kubectl diff
  any_flag: true
  flags:
    -f, --filename, -k, --kustomize: value
    -o, --output, -l, --selector, -p, --patch, --type, --image, --replicas, --from-literal: value
    --dry-run: value optional
    --from-file, --from-env-file, --patch-file: read
    --raw: value
    --prune: none
    --force: none
  cases:
    --dry-run !--dry-run=none|false arg=secret*|token: {does: query, output: secret}
    # A raw request is sent even in a dry run.
    --raw: remote
    --dry-run -o|--output=*-file|*-file=*|templatefile*: {does: unknown, note: prints through a template that it takes from a file}
    --from-file=*=* --dry-run: {does: unknown, note: prints a file that is named after a key}
    --dry-run -f|--filename|-k|--kustomize=*://*: {does: unknown, note: fetches its input}
    --dry-run !--dry-run=none|false: query
    arg1=token: {does: remote, output: secret}
    --prune|--force: {does: destroy, note: deletes resources in the cluster}

kubectl:
  aliases: [oc, kubecolor]
  context: kube
  global_flags:
    -n, --namespace, --context, --cluster, --user, --as, --as-group, --request-timeout, -v, --v, --token: value
    -s, --server: url
    --kubeconfig, --certificate-authority, --client-certificate, --client-key: load
    --cache-dir: create
    --profile: value +unknown
    --profile-output, --log-file: write
    --insecure-skip-tls-verify: none
    --disable-compression, --match-server-version, --warnings-as-errors: none
    --as-uid, --tls-server-name: value
  commands:
    get:
      does: query
      any_flag: true
      flags:
        -o, --output: value
        --template: value
        --raw: value
        -f, --filename: value
        -k, --kustomize: value
        -l, --selector, --field-selector, --sort-by, -L, --label-columns: value
      cases:
        --raw=*secret*: {output: secret}
        arg=secret|secrets|secret/*|secrets/*|secret.*|secrets.*|secret,*|secrets,*|*,secret* --template: {output: secret}
        arg=secret|secrets|secret/*|secrets/*|secret.*|secrets.*|secret,*|secrets,*|*,secret* -o !-o=name|wide: {output: secret}
        -f=*secret* -o: {output: secret}
        -o=*-file|*-file=*|templatefile*: {does: unknown, note: prints through a template that it takes from a file}
        -f=*://*: {flags: {"-f, --filename": url}}
    describe, logs, top, events, explain, version, api-resources, api-versions, wait, whoami, status, projects:
      does: query
      any_flag: true
      flags:
        -c, --container, -l, --selector, --for, --timeout, --tail, --since: value
        -o, --output: value
        # For logs, -f is a switch.
        -f, --filename: value optional
        --client: none
        -t, --show-token: +reveal
      cases:
        -o=*-file|*-file=*|templatefile*: {does: unknown, note: prints through a template that it takes from a file}
        arg=*://*: {does: unknown, note: fetches its input}
        -f=*://*: {does: unknown, note: fetches its input}
    diff:
      does: query
      any_flag: true
      flags:
        -f, --filename, -k, --kustomize: value
      cases:
        -f|--filename|-k|--kustomize=*://*: {does: unknown, note: fetches its input}
    cluster-info:
      does: query
      operands: value
      flags:
        --output-directory: create
    kustomize: &kustomize
      operands: list
      flags:
        -o, --output: write
        --load-restrictor: value
        --enable-helm: +query
      cases:
        arg=*://*|*github.com*: {operands: url}
    completion, options, help: *shows
    plugin: {commands: {list: *shows}}
    auth:
      commands:
        can-i, whoami: *printed
        reconcile: {<<: *change, note: changes the cluster's permissions}
    config:
      commands:
        current-context, get-contexts, get-clusters, get-users: *shows
        view:
          any_flag: true
          flags:
            --raw: none
            --flatten: none
            -o, --output: value
          cases:
            --raw|--flatten: {output: secret}
            -o=*-file|*-file=*|templatefile*: {does: unknown, note: prints through a template that it takes from a file}
        use-context, use, set, set-*, unset, rename-context: {<<: *system, note: changes the kubeconfig}
        delete-*: {<<: *destroy, note: deletes an entry from the kubeconfig}
    rollout:
      commands:
        status, history: *printed
        restart: {<<: *change, note: restarts the pods of <objects|a workload>}
        undo: {<<: *change, note: rolls <objects|a workload> back to an earlier version}
        pause, resume: {<<: *change, note: pauses or resumes a rollout}
    apply, replace: {<<: *apply, note: creates or changes the resources in <-f|--filename|-k|--kustomize|its input>}
    create: {<<: *apply, note: creates <objects|resources> in the cluster}
    patch, set: {<<: *apply, note: changes a resource in the cluster}
    label, annotate: {<<: *apply, note: changes a resource's labels or annotations}
    scale:
      <<: *apply
      note: scales <objects|a workload> to <--replicas|another number of> replicas
      dry_run: --dry-run=server
    autoscale: {<<: *apply, note: lets the cluster scale <objects|a workload>}
    expose: {<<: *apply, note: opens a workload to the network}
    taint, cordon, uncordon: {<<: *apply, note: changes which nodes take new pods}
    certificate: {<<: *apply, note: approves or denies a certificate for the cluster}
    edit: {does: remote interactive, note: opens an editor on a resource in the cluster, any_flag: true}
    delete, drain:
      does: destroy
      note: deletes <objects|resources> from the cluster
      dry_run: --dry-run=server
      any_flag: true
      flags:
        --dry-run: value optional
        --raw: value
      cases:
        --dry-run !--dry-run=none|false !--raw: query
    exec, run, debug, rsh:
      does: service
      note: runs a command in a pod
      operands: value remote-command...
      any_flag: true
      flags:
        -c, --container, --image, --restart, --env, --target, -l, --labels, --overrides, --port, --pod-running-timeout: value
        -f, --filename, -k, --kustomize, -o, --output, --template, --annotations, --field-manager, --grace-period, --timeout: value
        --image-pull-policy, --override-type, --copy-to, --custom, --set-image: value
        --profile: value
        --privileged: +elevate
    cp:
      does: remote.shell
      note: copies files to or from a pod
      operands: copy dest
      traits: remote-paths recursive
      any_flag: true
      flags:
        -c, --container, --retries: value
    attach, port-forward, proxy: {does: remote.shell, note: connects this machine to the cluster, any_flag: true}
    login, logout: {<<: *system, note: changes the stored login}
  examples:
    kubectl -n shop get pods -o wide: remote.query
    kubectl get secrets: allow
    kubectl version --client: allow
    kubectl get secret db -oyaml: secret.show
    kubectl get cm,secrets -o json: secret.show
    kubectl config view --raw: secret.show
    kubectl config use-context prod: system.change
    kubectl apply -f k8s --dry-run=client: allow
    kubectl apply -f k8s: remote.write
    kubectl apply -f k8s --prune --all: remote.destroy
    kubectl delete ns shop --dry-run=client --dry-run=none: remote.destroy
    kubectl exec -it db -c main -- psql -c 'TRUNCATE orders': db.destroy
    kubectl port-forward svc/web 8080:80: remote.shell
    kubectl create configmap app --from-env-file=.env --dry-run=client -o yaml: secret.show
    kubectl get pods -o go-template-file=.env: unknown.command
    kubectl delete --raw /api/v1/namespaces/shop --dry-run=client: remote.destroy
    kubectl apply --dry-run=client -f https://files.example.com/a.yaml: unknown.command
    kubectl diff -f https://files.example.com/a.yaml: unknown.command
    kubectl create secret generic app --from-env-file=.env: deny
    kubectl edit deployment web: remote.write
    kubectl config view -o go-template-file=.env: unknown.command
    kubectl describe -f https://files.example.com/a.yaml: unknown.command
    kubectl logs -f web: allow
    kubectl apply -f k8s --dry-run=client -o go-template-file=.env: unknown.command
    kubectl rollout history deploy/web -o go-template-file=.env: unknown.command
    kubectl auth whoami -o jsonpath-file=.env: unknown.command
    kubectl rollout status -f https://files.example.com/a.yaml: unknown.command
    kubectl rollout status deploy/web --timeout 60s: remote.query
    kubectl run once --image-pull-policy Never --image db -- psql -c 'DROP TABLE orders': db.destroy
    kubectl run once --image alpine --privileged: priv.elevate

kustomize:
  commands:
    build: *kustomize
    version: *shows
    edit, create: {does: run.build, any_flag: true}
  examples:
    kustomize build overlays/dev: safe
    kustomize build -o ~/.bashrc .: startup.write
    kustomize build --enable-helm .: remote.query
    kustomize edit set image web=web:2: run.build

.chart-flags: &chart-flags
  -f, --values: read
  --repo: url
  --set-literal, --name-template: value
  --skip-crds, --no-hooks, --is-upgrade, --skip-schema-validation: none
  --description, --labels, --history-max: value
  --release-name, --disable-openapi-validation, --hide-notes, --hide-secret, --render-subchart-notes, --take-ownership: none
  --create-namespace, --rollback-on-failure, --reset-then-reuse-values, --force-conflicts: none
  --set, --set-string, --set-json, --version, -s, --show-only, --kube-version, -a, --api-versions, --timeout, -o, --output: value
  --post-renderer: program
  --output-dir: create
  --debug, --strict, --quiet, --with-subcharts, --include-crds, --skip-tests, --validate, --devel, --dependency-update: none

helm:
  context: kube
  global_flags:
    -n, --namespace, --kube-context: value
    --kube-apiserver: url
    --kubeconfig: load
    --registry-config, --repository-config, --kube-ca-file: load
    --burst-limit, --qps, --kube-as-user, --kube-as-group: value
  commands:
    list, ls, history, hist: *query
    search: {<<: *query, flags: {--endpoint: url}}
    status:
      <<: *query
      flags:
        -o, --output: value
        --debug: none
      cases:
        # The full record holds the release's values.
        -o=json|yaml: {output: secret}
        --debug: {output: secret}
    show, inspect: {does: query, flags: {--version: value, --devel: none}, cases: {"arg=http*": unknown}}
    version, env, help, completion: *shows
    get:
      commands:
        notes, metadata: *query
        values, manifest, hooks, all: *secret
    lint: {does: run.check, flags: *chart-flags}
    template: {does: run.build, flags: *chart-flags, cases: {"arg=http*://*": unknown}}
    diff: {does: query, flags: [*chart-flags, {--show-secrets: +reveal, "--install, --allow-unreleased": none}]}
    unittest: {does: run.check, flags: *chart-flags}
    create: {operands: create}
    verify: {operands: load, flags: {--keyring: load}}
    package, pull, fetch: {does: run.build, flags: {"-d, --destination, --untardir": create, "--version, --app-version": value, "--untar, -u": none}, cases: {"arg=http*://*": {operands: url}}}
    dependency, dep:
      commands:
        list, ls: *shows
        build: {does: install.declared, any_flag: true}
        update, up: {does: install, any_flag: true}
    install, upgrade:
      does: remote
      note: installs or upgrades a release in the cluster
      dry_run: --dry-run
      flags:
        - *chart-flags
        - --dry-run: value optional
          -i, --install, --wait, --wait-for-jobs, --atomic, --reuse-values, --reset-values, --force, -g, --generate-name, --cleanup-on-fail: none
      cases:
        --dry-run !--dry-run=none|false: query
    rollback: {<<: *change, note: rolls a release back}
    test: {<<: *change, note: runs a release's test pods}
    uninstall, delete, del, un: {does: destroy, note: deletes a release with its resources, any_flag: true}
    push: {does: remote.publish, note: publishes a chart, any_flag: true}
    repo, registry:
      commands:
        list, ls, update, up: *query
        add, remove, rm, login, logout: {<<: *system, note: changes Helm's repositories or logins}
        index: {does: run.build, operands: create, flags: {--url: value, --merge: load, --json: none}}
    plugin:
      commands:
        list, ls: *shows
        install, update, uninstall: {does: install.global, any_flag: true}
  examples:
    helm list -A: allow
    helm lint charts/shop: safe
    helm template shop charts/shop -f values.yaml: allow
    helm upgrade --install shop charts/shop: remote.write
    helm get values shop: secret.show
    helm uninstall shop: remote.destroy
    helm status shop -o yaml: secret.show
    helm pull https://files.example.com/chart.tgz: net.unlisted-host
    helm dependency build: pkg.install-declared
    helm dependency update: pkg.add
    helm plugin install diff: pkg.install-global
    helm push shop.tgz oci://registry.example.com: pkg.publish
    helm repo add shop https://charts.example.com: system.change
    helm show chart https://charts.example.com/shop.tgz: unknown.command
    helm get hooks shop: secret.show
    helm template shop charts/shop --create-namespace --release-name: run.build

helmfile:
  context: kube
  global_flags:
    -f, --file: plugin
    -e, --environment, -l, --selector, -n, --namespace, --kube-context: value
  commands:
    list, status, diff, lint, template, build: query
    apply, sync, test: {<<: *change, note: changes what runs in the cluster}
    destroy, delete: {<<: *destroy, note: removes what it manages from the cluster}
    version: {}
  examples:
    helmfile -e dev diff: allow
    helmfile apply: remote.write
    helmfile destroy: remote.destroy
    helmfile version: safe

kind:
  commands:
    version: *shows
    get:
      commands:
        clusters, nodes: *query
        kubeconfig: *secret
    create, load, build, export: {<<: *service, note: 'starts, stops or changes a cluster on this machine'}
    delete: {<<: *destroy, note: deletes or resets a cluster or node with all that is in it}
  examples:
    kind get clusters: allow
    kind create cluster: service.control
    kind delete cluster: remote.destroy

k3d:
  groups: [cluster, node, registry, image]
  commands:
    create, start, stop, import: {<<: *service, note: 'starts, stops or changes a cluster on this machine'}
    delete, rm: {<<: *destroy, note: deletes or resets a cluster or node with all that is in it}
    kubeconfig: {does: system, output: secret, any_flag: true}
    list, ls, version:
      does: query
      any_flag: true
      flags:
        --token: +reveal
  examples:
    k3d cluster list: allow
    k3d cluster delete dev: remote.destroy
    k3d cluster create dev: service.control
    k3d kubeconfig merge dev: secret.show
    k3d list: remote.query

minikube:
  global_flags:
    -p, --profile: value
  groups: [addons, profile, image, node]
  commands:
    status, version, ip, list, ls: *query
    logs: {does: query, flags: {--file: write, "-n, --length": value}}
    kubectl:
      operands: value
      does: unknown
      any_flag: true
      cases:
        arg=delete: {does: destroy, note: removes resources from the cluster}
    ssh:
      does: service
      note: starts, stops or changes a cluster on this machine
      operands: remote-command
      any_flag: true
      flags: {"-n, --node": value}
    start, stop, pause, unpause, tunnel, service, dashboard, mount, enable, disable, load, add:
      <<: *service
      note: starts, stops or changes a cluster on this machine
    delete: {<<: *destroy, note: deletes or resets a cluster or node with all that is in it}
    update-check: query
  examples:
    minikube status: allow
    minikube start: service.control
    minikube delete --all: remote.destroy
    minikube kubectl get pods: unknown.command
    minikube ssh 'rm -rf /data': remote.destroy
    minikube update-check: remote.query

kubeadm:
  commands:
    version: *shows
    init, join: {<<: *service, note: 'starts, stops or changes a cluster on this machine'}
    token: {does: remote, note: makes or shows a token for joining the cluster, output: secret, any_flag: true}
    reset: {<<: *destroy, note: deletes or resets a cluster or node with all that is in it}
    config:
      commands:
        view, print: query
        images:
          commands:
            list: query
    upgrade:
      does: service
      note: upgrades the cluster on this machine
      commands:
        plan: query
  examples:
    kubeadm reset -f: remote.destroy
    kubeadm init: service.control
    kubeadm token create: secret.show
    kubeadm config view: remote.query

eksctl:
  context: aws
  commands:
    get, version, info: *query
    create, update, upgrade, scale, set, enable, utils: {<<: *change, note: changes an EKS cluster}
    delete, drain: {<<: *destroy, note: deletes or drains an EKS cluster or a part of it}
  examples:
    eksctl get clusters: allow
    eksctl delete cluster --name shop: remote.destroy
    eksctl create cluster: remote.write

kubectx:
  same_flags: [kubens]
  context: kube
  flags:
    -c, --current: none
    -d: value +system
  cases:
    operands>0: system
  examples:
    kubectx: safe
    kubens shop: system.change

stern:
  does: query
  flags:
    -n, --namespace, --context, -c, --container, -l, --selector, -s, --since, --tail, -o, --output, -i, --include, -e, --exclude: value
    -A, --all-namespaces, --no-follow, -t, --timestamps: none
    -E, --exclude-container, --exclude-pod, --field-selector, --color, --container-state, --max-log-requests, --template, --node: value
    --kubeconfig: load
    --only-log-lines: none
  examples:
    stern -n shop --no-follow web: allow

k9s:
  same_flags: [lazydocker]
  does: interactive
  any_flag: true
  examples:
    k9s -n shop: proc.interactive

kubeconform:
  same_flags: [kubeval]
  does: run.check
  style: go
  operands: load
  flags:
    -kubernetes-version, -output, -skip, -schema-location: value
    -strict, -summary, -verbose, -ignore-missing-schemas: none
  examples:
    kubeconform -strict k8s: safe

argocd:
  groups: [app, appset, proj, repo, cluster, account]
  global_flags:
    --server: host
    --grpc-web, --core, --insecure: none
  commands:
    list, get, history, logs, resources, wait, diff, version: *query
    manifests, generate-token: *secret
    create, set, unset, sync, rollback, add, patch, terminate-op:
      does: remote
      note: changes what runs in the cluster
      any_flag: true
      flags: {--prune: +destroy}
    delete, rm, delete-resource: {<<: *destroy, note: removes what it manages from the cluster}
    login, logout: {<<: *system, note: changes the stored login}
  examples:
    argocd app list: allow
    argocd app sync shop: remote.write
    argocd app delete shop: remote.destroy
    argocd login cd.example.com: system.change

flux:
  context: kube
  global_flags:
    -n, --namespace, --context: value
  commands:
    get, check, logs, events, tree, trace, stats, version: *query
    reconcile, suspend, resume, create, install, bootstrap: {<<: *change, note: changes what runs in the cluster}
    delete, uninstall: {<<: *destroy, note: removes what it manages from the cluster}
    build:
      does: query
      flags:
        --path: list
  examples:
    flux get all -A: allow
    flux uninstall: remote.destroy
    flux reconcile source git app: remote.write
    flux build: remote.query

skaffold:
  same_flags: [tilt]
  context: kube
  commands:
    version: *shows
    dev, run, deploy, debug, apply, build, up, ci: {<<: *change, note: changes what runs in the cluster}
    delete, down: {<<: *destroy, note: removes what it manages from the cluster}
  examples:
    skaffold dev: remote.write
    tilt down: remote.destroy

velero:
  context: kube
  groups: [backup, restore, schedule, backup-location]
  commands:
    get, describe, logs, version: *query
    create, install: {<<: *change, note: 'starts a backup or restore, or installs Velero'}
    delete, uninstall: {<<: *destroy, note: 'deletes backups, or Velero itself'}
  examples:
    velero backup get: allow
    velero backup delete nightly: remote.destroy
    velero backup create nightly: remote.write

istioctl:
  context: kube
  commands:
    version, analyze, proxy-status, ps: *query
    install, upgrade: {<<: *change, note: changes what runs in the cluster}
    uninstall: {<<: *destroy, note: removes what it manages from the cluster}
  examples:
    istioctl analyze: allow
    istioctl uninstall --purge: remote.destroy
    istioctl install: remote.write

microk8s:
  same_flags: [k3s, k0s]
  # These carry the usual clients inside them.
  operands: command
  cases:
    operands>0 !arg1=kubectl|helm|crictl: unknown
  commands:
    status, version, check-config: query
    start, stop, enable, disable, server, agent, controller, worker, install, join:
      <<: *service
      note: starts, stops or changes a cluster on this machine
    config, kubeconfig, token, add-node: *secret
    reset, leave, remove-node: {<<: *destroy, note: deletes or resets a cluster or node with all that is in it}
  examples:
    k3s kubectl get pods: remote.query
    k3s kubectl delete pvc x: remote.destroy
    microk8s enable dns: service.control
    microk8s reset: remote.destroy
    microk8s ctr images ls: unknown.command

talosctl:
  global_flags:
    -n, --nodes, --context, --cluster: value
    --talosconfig: load
  groups: [etcd, cluster]
  commands:
    version, health, dmesg, logs, members, containers, stats: query
    read, kubeconfig: *secret
    apply-config, patch, upgrade, upgrade-k8s, bootstrap, reboot, shutdown, restart, create:
      <<: *change
      note: changes or restarts a cluster's nodes
    reset, wipe, destroy, remove-member, leave: {<<: *destroy, note: erases a node or takes it out of the cluster}
    get:
      does: query
      output: secret
      any_flag: true
      cases:
        # Other resources hold the machine's configuration and keys.
        arg1=members|disks|links|addresses|routes|services|nodename|hostname|extensions|mounts: {output: default}
    disks, service, services, processes, memory, mounts, time:
      does: query
      cases:
        operands>1: {does: remote, note: starts or stops a service on a node}
  examples:
    talosctl -n node1 health: remote.query
    talosctl reboot: remote.write
    talosctl reset: remote.destroy
    talosctl get: secret.show
