# Tools that make, add to and look into clusters.

kops:
  global_flags:
    --name, --state: value
  commands:
    version: {}
    get, validate:
      does: query
      flags:
        -o, --output, --wait, --count: value
        --full: none
      cases:
        arg=secret*: {output: secret}
    export: {does: system, note: writes the cluster's credentials to the kubeconfig, any_flag: true}
    create, update, upgrade, replace, rolling-update, edit:
      does: remote
      note: changes a Kubernetes cluster
      any_flag: true
    delete: {does: destroy, note: deletes a cluster or a part of it, any_flag: true}
  examples:
    kops version: safe
    kops get: remote.query
    kops export shop: system.change
    kops create shop: remote.write
    kops delete shop: remote.destroy
    kops get secret: secret.show

.vcluster: &vcluster
  context: kube
  groups: [platform]
  global_flags:
    -n, --namespace, --context: value
  commands:
    list, describe, version:
      does: query
      flags:
        --output: value
    create, pause, resume, start, sleep, wakeup:
      does: remote
      note: starts, stops or makes a virtual cluster
      any_flag: true
    connect, disconnect, use, login:
      does: system
      note: changes the kubeconfig
      any_flag: true
      flags:
        --print: none
      cases:
        --print: {does: reveal, note: shows a cluster's credentials}
    delete, uninstall, destroy: {does: destroy, note: deletes a virtual cluster with all that is in it, any_flag: true}

vcluster:
  <<: *vcluster
  examples:
    vcluster list: remote.query
    vcluster create shop: remote.write
    vcluster connect: system.change
    vcluster connect --print: secret.show
    vcluster delete shop: remote.destroy

loft:
  <<: *vcluster
  examples:
    loft list: remote.query
    loft create shop: remote.write
    loft connect: system.change
    loft connect --print: secret.show
    loft delete shop: remote.destroy

.clusterctl: &clusterctl
  does: unknown
  any_flag: true
  cases:
    arg=delete|remove|reset|uninstall: {does: destroy, note: deletes a cluster with all that is in it}
    arg=kubeconfig: {does: reveal, note: shows a cluster's credentials}
    arg1=init|up|apply|create|upgrade|install|join|move: {does: remote, note: makes or changes a cluster}
  commands:
    help: {operands: none}

clusterctl:
  <<: *clusterctl
  examples:
    clusterctl: unknown.command
    clusterctl delete: remote.destroy
    clusterctl kubeconfig: secret.show
    clusterctl init: remote.write
    clusterctl help: safe

rke:
  <<: *clusterctl
  examples:
    rke: unknown.command
    rke delete: remote.destroy
    rke kubeconfig: secret.show
    rke init: remote.write
    rke help: safe

k0sctl:
  <<: *clusterctl
  examples:
    k0sctl: unknown.command
    k0sctl delete: remote.destroy
    k0sctl kubeconfig: secret.show
    k0sctl init: remote.write
    k0sctl help: safe

k3sup:
  <<: *clusterctl
  examples:
    k3sup: unknown.command
    k3sup delete: remote.destroy
    k3sup kubeconfig: secret.show
    k3sup init: remote.write
    k3sup help: safe

rosa:
  <<: *clusterctl
  examples:
    rosa: unknown.command
    rosa delete: remote.destroy
    rosa kubeconfig: secret.show
    rosa init: remote.write
    rosa help: safe

kubeone:
  <<: *clusterctl
  examples:
    kubeone: unknown.command
    kubeone delete: remote.destroy
    kubeone kubeconfig: secret.show
    kubeone init: remote.write
    kubeone help: safe

k3s-uninstall.sh:
  same_flags:
    k3s-agent-uninstall.sh, rke2-uninstall.sh: {note: "removes the cluster from this machine, with its data"}
  does: destroy
  note: removes the cluster from this machine, with its data
  any_flag: true
  examples:
    k3s-uninstall.sh shop: remote.destroy

k3s-killall.sh:
  same_flags:
    rke2-killall.sh: {note: stops every container of the cluster}
  does: service
  note: stops every container of the cluster
  any_flag: true
  examples:
    k3s-killall.sh shop: service.control

kompose:
  context: kube
  global_flags:
    -f, --file: load
  commands:
    version: {}
    convert:
      does: run.build
      flags:
        -o, --out: write
        -j, --json, -c, --chart: none
        --stdout: none
      cases:
        --stdout: {output: secret}
    up: {does: remote, note: deploys the services to the cluster, any_flag: true}
    down: {does: destroy, note: removes the services from the cluster, any_flag: true}
  examples:
    kompose version: safe
    kompose convert: run.build
    kompose up shop: remote.write
    kompose down shop: remote.destroy
    kompose convert --stdout: secret.show

.devspace: &devspace
  context: kube
  global_flags:
    -n, --namespace, --profile: value
  commands:
    version, list, logs, status, analyze:
      does: run query
      flags:
        -f, --follow: none
      cases:
        arg=var*: {output: secret}
    dev, deploy, up, build, sync: {does: remote, note: builds and deploys to a cluster, any_flag: true}
    purge, destroy, cleanup, delete, down:
      does: destroy
      note: removes the deployment from the cluster
      any_flag: true

devspace:
  <<: *devspace
  examples:
    devspace dev shop: remote.write
    devspace purge shop: remote.destroy
    devspace version: run.project
    devspace version var: secret.show

okteto:
  <<: *devspace
  examples:
    okteto dev shop: remote.write
    okteto purge shop: remote.destroy
    okteto version: run.project
    okteto version var: secret.show

garden:
  <<: *devspace
  examples:
    garden dev shop: remote.write
    garden purge shop: remote.destroy
    garden version: run.project
    garden version var: secret.show

.argo: &argo
  context: kube
  groups: [cron, template, archive, pipeline, p, pipelinerun, pr, task, t, taskrun, tr, service, revision, route]
  global_flags:
    -n, --namespace, --context: value
  commands:
    list, ls, get, describe, logs, watch, version:
      does: query
      flags:
        -A, --all-namespaces, -f, --follow, -L, --last: none
        -o, --output: value
      cases:
        -o|--output=*file*: unknown
    submit, start, create, update, apply, retry, resubmit, resume, suspend, stop, terminate, cancel:
      does: remote
      note: starts or changes work in the cluster
      any_flag: true
    delete, rm: {does: destroy, note: deletes workflows or services from the cluster, any_flag: true}
    auth: {output: secret}

argo:
  <<: *argo
  examples:
    argo list: remote.query
    argo list -o file: unknown.command
    argo submit shop: remote.write
    argo delete shop: remote.destroy
    argo auth shop: secret.show

tkn:
  <<: *argo
  examples:
    tkn list: remote.query
    tkn list -o file: unknown.command
    tkn submit shop: remote.write
    tkn delete shop: remote.destroy
    tkn auth shop: secret.show

kn:
  <<: *argo
  examples:
    kn list: remote.query
    kn list -o file: unknown.command
    kn submit shop: remote.write
    kn delete shop: remote.destroy
    kn auth shop: secret.show

.cilium: &cilium
  context: kube
  global_flags:
    -n, --namespace, --context: value
  commands:
    version, status, check: query
    install, upgrade, apply, create, replace, patch, renew, approve, deny:
      does: remote
      note: changes the cluster's networking or certificates
      any_flag: true
    uninstall, delete: {does: destroy, note: removes a part of the cluster's networking or certificates, any_flag: true}

cilium:
  <<: *cilium
  examples:
    cilium version: remote.query
    cilium install shop: remote.write
    cilium uninstall shop: remote.destroy

linkerd:
  <<: *cilium
  examples:
    linkerd version: remote.query
    linkerd install shop: remote.write
    linkerd uninstall shop: remote.destroy

cmctl:
  <<: *cilium
  examples:
    cmctl version: remote.query
    cmctl install shop: remote.write
    cmctl uninstall shop: remote.destroy

calicoctl:
  <<: *cilium
  examples:
    calicoctl version: remote.query
    calicoctl install shop: remote.write
    calicoctl uninstall shop: remote.destroy

hubble:
  <<: *cilium
  examples:
    hubble version: remote.query
    hubble install shop: remote.write
    hubble uninstall shop: remote.destroy

.kapp: &kapp
  context: kube
  commands:
    list, ls, version:
      does: query
      flags:
        -a, --app, -n, --namespace: value
    deploy, apply: {does: remote, note: deploys to the cluster, any_flag: true}
    delete, prune: {does: destroy, note: removes an application's resources from the cluster, any_flag: true}

kapp:
  <<: *kapp
  examples:
    kapp list: remote.query
    kapp deploy shop: remote.write
    kapp delete shop: remote.destroy

tk:
  <<: *kapp
  examples:
    tk list: remote.query
    tk deploy shop: remote.write
    tk delete shop: remote.destroy

timoni:
  <<: *kapp
  examples:
    timoni list: remote.query
    timoni deploy shop: remote.write
    timoni delete shop: remote.destroy

virtctl:
  context: kube
  commands:
    version: {}
    start, stop, restart, pause, unpause, migrate, expose:
      does: remote
      note: starts or stops a virtual machine in the cluster
      any_flag: true
    ssh, console, vnc, scp: {does: remote.shell, note: works on a virtual machine in the cluster, any_flag: true}
  examples:
    virtctl version: safe
    virtctl start shop: remote.write
    virtctl ssh shop: remote.shell

kubetail:
  same_flags: [popeye, kube-capacity, rbac-lookup]
  does: query
  flags:
    -n, --namespace, --context, -c, --container, -l, --selector, -s, --since, -o, --output: value
    -A, --all-namespaces, -p, --pods, -u, --util: none
  examples:
    kubetail: remote.query

kube-score:
  same_flags: [kube-linter]
  commands:
    version: {}
    score, lint:
      does: run.check
      operands: load
      flags:
        --output-format, --format: value
  examples:
    kube-score version: safe
    kube-score score README.md: safe

kubie:
  commands:
    info, lint: {}
    ctx, ns: {does: interactive, note: opens a shell for a cluster, any_flag: true}
    exec: {does: remote, note: runs a command against the clusters that match, operands: value value command}
    delete: {does: destroy, note: deletes a context from the kubeconfig, any_flag: true}
  examples:
    kubie info: safe
    kubie ctx shop: proc.interactive
    kubie exec shop shop ls: remote.write
    kubie delete shop: remote.destroy

telepresence:
  context: kube
  commands:
    status, version, list: query
    connect, intercept, leave, quit, replace, helm:
      does: remote
      note: routes a cluster's traffic through this machine
      any_flag: true
    uninstall: {does: destroy, note: removes its agents from the cluster, any_flag: true}
  examples:
    telepresence status: remote.query
    telepresence connect shop: remote.write
    telepresence uninstall shop: remote.destroy

.gcrane: &gcrane
  groups: [tag, image, manifest, repo]
  commands:
    ls, digest, inspect, version:
      does: query
      flags:
        --json, -r, --recursive: none
    gc:
      does: query
      flags:
        -r, --recursive: none
    cp, copy, push, put: {does: remote.publish, note: publishes an image, any_flag: true}
    delete, del, rm: {does: destroy, note: deletes an image from a registry, any_flag: true}

gcrane:
  <<: *gcrane
  examples:
    gcrane ls: remote.query
    gcrane cp shop: pkg.publish
    gcrane delete shop: remote.destroy

regctl:
  <<: *gcrane
  examples:
    regctl ls: remote.query
    regctl cp shop: pkg.publish
    regctl delete shop: remote.destroy
