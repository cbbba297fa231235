# Infrastructure as code, and the servers that run it.

.query: &query {does: query, any_flag: true}
.shows: &shows {any_flag: true}
.change: &change {does: remote, any_flag: true}
.destroy: &destroy {does: destroy, any_flag: true}
.service: &service {does: service, any_flag: true}
.system: &system {does: system, any_flag: true}
.secret: &secret {does: query, output: secret, any_flag: true}

.plan-flags: &plan-flags
  -var, -target, -exclude, -parallelism, -lock-timeout: value
  -replace: value
  -var-file, -state: load
  -destroy: none
  -input, -lock, -refresh, -refresh-only, -compact-warnings, -detailed-exitcode, -concise: none

terraform:
  aliases: [tofu, terragrunt]
  context: terraform
  style: go
  groups: [run-all, run, stack]
  flags:
    -v, -version: help
  global_flags:
    -chdir, -working-dir, -terragrunt-working-dir: dir
    -json: none
    -show-sensitive: +reveal
    -no-color, -all, -non-interactive, -terragrunt-non-interactive: none
  commands:
    version, metadata, modules: *shows
    validate, hclvalidate: {does: run.check, flags: {"-no-tests, -compact-warnings": none, "-test-directory, -var": value, -var-file: load}}
    fmt, hclfmt:
      does: run.build
      operands: edit
      flags:
        -check: none
        -diff, -recursive, -list, -write: none
      cases:
        -check: {does: run.check, operands: load}
    init, get:
      does: install.declared
      flags:
        -backend-config, -lockfile, -lock-timeout, -test-directory, -var: value
        -var-file: load
        -backend, -get, -input, -lock, -reconfigure: none
        -upgrade, -update: +install
        -migrate-state, -force-copy: +remote
    providers:
      operands: none
      commands:
        schema: *shows
        lock: {does: run.build, flags: {-platform: value}}
        mirror: {does: install.declared, operands: create, flags: {-platform: value}}
    plan:
      does: query
      flags: [*plan-flags, {"-out, -generate-config-out": write}]
    apply:
      does: remote
      note: changes real infrastructure
      dry_run: terraform plan
      any_flag: true
      flags: [*plan-flags, {-auto-approve: none}]
      cases:
        -destroy|-replace: {does: destroy, note: destroys infrastructure}
        -auto-approve: {does: destroy, note: "applies changes, deletions among them, that nobody has reviewed"}
        operands>0: {does: destroy, note: "applies a saved plan, deletions and all, without asking"}
    destroy, destroy-all:
      does: destroy
      note: destroys all the infrastructure that it manages
      dry_run: terraform plan -destroy
      any_flag: true
    show:
      does: query
      operands: load
      cases:
        -json: {output: secret}
    output:
      does: query
      flags:
        -raw: none
        -state: load
      cases:
        arg=*pass*|*secret*|*token*|*key*|*credential*|*connection*|*kubeconfig*|*database_url*: {output: secret}
        -json operands=0: {output: secret}
    state:
      commands:
        list, show: *query
        pull: *secret
        mv, replace-provider: {<<: *change, note: rewrites stored state}
        rm, push: {does: destroy, note: removes or overwrites stored state, any_flag: true}
    workspace:
      commands:
        list, show: *query
        select: {does: run.build, flags: {-or-create: +remote}}
        new: {<<: *change, note: makes a workspace}
        delete: {<<: *destroy, note: deletes a workspace with its state}
    import, refresh, untaint: {<<: *change, note: changes stored state}
    test: {<<: *change, note: makes and destroys real infrastructure for tests}
    taint: {<<: *destroy, note: marks a resource to be destroyed and made again}
    force-unlock: {<<: *destroy, note: breaks the lock on state that another run may hold}
    console: {does: interactive, any_flag: true}
    login, logout: {<<: *system, note: changes the stored login}
    graph:
      operands: value
      any_flag: true
      cases:
        arg=destroy: {does: destroy, note: destroys the infrastructure of a module and of all that depend on it}
        operands>0: unknown
  examples:
    terraform -chdir=infra plan -var-file=dev.tfvars -out=plan.bin: allow
    terraform fmt -check -recursive: safe
    terraform init -backend=false: allow
    terraform apply plan.bin: remote.destroy
    terraform apply: remote.write
    tofu apply -destroy: remote.destroy
    terragrunt run-all destroy: remote.destroy
    terraform state rm a.b: remote.destroy
    terraform output -raw db_password: secret.show
    tofu state show -show-sensitive aws_db_instance.main: secret.show
    terraform console: proc.interactive
    terraform fmt: run.build
    terraform init -upgrade: pkg.add
    terraform login: system.change
    terraform providers mirror ~/Documents: fs.write-outside
    terragrunt graph destroy: remote.destroy
    terraform graph: safe
    terraform graph shop: unknown.command

tflint:
  does: run.check
  operands: none
  flags:
    --chdir: dir
    -c, --config: plugin
    -f, --format, --minimum-failure-severity: value
    --recursive, --no-color: none
    --fix: +run.build
    --init: +install.declared
    --enable-rule, --disable-rule, --only, --filter, --call-module-type, --var, --max-workers: value
    --var-file: load
    --force, --color: none
  examples:
    tflint --recursive: safe
    tflint --fix: run.build
    tflint --init: pkg.install-declared

checkov:
  same_flags: [tfsec, cfn-lint, ansible-lint]
  packages: {pypi: [checkov, ansible-lint, cfn-lint]}
  does: run.check
  operands: load
  flags:
    -d, --directory, -f, --file, -t, --template: value
    --framework, --format, --check, --skip-check, --profile: value
    -q, --quiet, --compact, --soft-fail, --no-color: none
    --fix: +run.build
  examples:
    checkov -d infra --quiet: safe
    checkov --fix: run.build

pulumi:
  context: aws
  global_flags:
    -C, --cwd: dir
    -s, --stack, --color: value
    --non-interactive: none
    --show-secrets: +reveal
    --tracing, --profiling: value +unknown
  commands:
    version, about, whoami, logs: *query
    preview: {does: query, flags: {"--diff, -j, --json, --refresh, --expect-no-changes": none, "-t, --target": value, --save-plan: write}}
    up, update:
      does: remote
      note: changes real infrastructure
      dry_run: pulumi preview
      any_flag: true
      flags:
        -y, --yes: none
        -f, --skip-preview: none
      cases:
        -y|-f: {does: destroy, note: "applies changes, deletions among them, that nobody has reviewed"}
    refresh, import, cancel: {<<: *change, note: changes a stack's stored state}
    destroy, down, dn:
      does: destroy
      note: destroys all the infrastructure of the stack
      dry_run: pulumi destroy --preview-only
      any_flag: true
    stack:
      does: query
      flags:
        -i, --show-ids, -u, --show-urns, --show-name: none
      commands:
        ls, output, history: *query
        export: {does: query, flags: {--file: write}}
        select: run.build
        init, rename, tag: {<<: *change, note: changes a stack's stored state}
        rm, import: {<<: *destroy, note: deletes or overwrites a stack's state}
    config:
      does: query
      flags:
        -j, --json: none
      commands:
        get: *secret
        set, set-all, rm: {does: run.build, any_flag: true}
    state:
      commands:
        delete, unprotect: {<<: *destroy, note: 'drops a resource from the state, or lifts its protection'}
        rename, move, repair: {<<: *change, note: changes a stack's stored state}
    login, logout: {<<: *system, note: changes the stored login}
    org:
      commands:
        get-default: query
    plugin:
      commands:
        ls:
          flags:
            -p, --project, -j, --json: none
        install, rm: {does: install.global, note: changes Pulumi's plugins, any_flag: true}
    env:
      commands:
        ls: query
        open, get: {does: query, output: secret, any_flag: true}
        init, set, edit: {does: remote, note: changes an environment of secrets, any_flag: true}
        rm: {does: destroy, note: deletes an environment or its values, any_flag: true}
    policy:
      commands:
        ls:
          does: query
          flags:
            -j, --json: none
        publish, enable, disable: {does: remote, note: changes the organisation's policies, any_flag: true}
        rm: {does: destroy, note: deletes a pack of policies, any_flag: true}
    schema:
      commands:
        check: {does: run.check, operands: load}
    gen-completion: {}
  examples:
    pulumi preview -s dev: allow
    pulumi up: remote.write
    pulumi stack output --show-secrets: secret.show
    pulumi destroy --yes: remote.destroy
    pulumi stack select dev: run.build
    pulumi login: system.change
    pulumi org get-default: remote.query
    pulumi plugin ls: safe
    pulumi plugin install shop: pkg.install-global
    pulumi schema check README.md: safe
    pulumi --tracing shop: unknown.command

cdk:
  same_flags: [cdklocal, cdktf]
  packages: {npm: [aws-cdk, cdk, cdktf-cli=cdktf]}
  context: aws
  global_flags:
    --profile, -c, --context, --region: value
    -a, --app: shell
    -o, --output: create
    -q, --quiet, --all, -v, --verbose, --no-color, -e, --exclusively: none
  commands:
    synth, synthesize, list, ls, doctor, get: run.build
    diff, drift: query
    deploy, bootstrap, watch, import, rollback:
      does: remote
      note: deploys or changes real infrastructure
      dry_run: cdk diff
      any_flag: true
    destroy, gc: {<<: *destroy, note: destroys the deployed infrastructure}
  examples:
    cdk synth -q: run.build
    cdk deploy --all: remote.write
    cdk destroy -f: remote.destroy
    cdk diff: remote.query

sam:
  context: aws
  commands:
    validate: {does: run.check, flags: {"-t, --template, --template-file": load, --lint: none}}
    build: {does: run.build, flags: {"-t, --template, --template-file": load, "-p, --parallel, -c, --cached": none, "-u, --use-container": +service}}
    logs, list, traces: *query
    local: {<<: *service, note: runs functions in local containers}
    deploy, sync, package, remote: {<<: *change, note: deploys or changes real infrastructure}
    publish: {does: remote.publish, note: publishes the application, any_flag: true}
    delete: {<<: *destroy, note: destroys the deployed infrastructure}
  examples:
    sam validate --lint: safe
    sam deploy: remote.write
    sam delete --no-prompts: remote.destroy
    sam build: run.build
    sam local start-api: service.control
    sam logs: remote.query
    sam publish: pkg.publish

serverless:
  aliases: [sls]
  same_flags: [sst]
  packages: {npm: [serverless, sst]}
  context: aws
  global_flags:
    -s, --stage, -r, --region, --aws-profile, -f, --function: value
  commands:
    info, logs, diff, metrics: query
    package, build: run.build
    offline: run
    deploy, invoke, rollback, dev, refresh, unlock: {<<: *change, note: deploys or changes real infrastructure}
    print, secret, secrets:
      does: remote
      note: deploys or changes real infrastructure
      output: secret
      any_flag: true
    remove: {<<: *destroy, note: destroys the deployed infrastructure}
  examples:
    serverless info -s dev: allow
    sst deploy --stage staging: remote.write
    sls remove: remote.destroy
    serverless offline: run.project
    serverless package: run.build

packer:
  style: go
  commands:
    version: *shows
    validate: {does: run.check, operands: plugin, flags: {-var: value, -var-file: load, -syntax-only: none}}
    fmt: {does: run.build, operands: edit, flags: {"-check, -diff, -recursive": none}}
    init: {does: install.global, any_flag: true}
    build: {<<: *change, note: starts machines to build an image}
  examples:
    packer validate .: allow
    packer build .: remote.write
    packer fmt .: run.build
    packer init .: pkg.install-global

vagrant:
  groups: [box, snapshot, plugin]
  commands:
    status, global-status, version, validate, list, port, ssh-config:
      does: query
      flags:
        --guest: value
        --machine-readable: none
    up, halt, reload, suspend, resume, provision, save, add:
      <<: *service
      note: starts, stops or changes a virtual machine
    ssh:
      does: remote.shell
      note: works in a virtual machine
      any_flag: true
      flags: {"-c, --command": remote-command}
    upload: {does: remote.shell, note: works in a virtual machine, operands: upload value..., any_flag: true}
    install: {does: install.global, any_flag: true}
    destroy, remove, delete, restore, prune:
      <<: *destroy
      note: deletes or rolls back a virtual machine, box or snapshot
    outdated: query
    init:
      does: run.build
      flags:
        -m, --minimal: none
        --box-version: value
    update, uninstall: {does: install.global, note: changes Vagrant's boxes or plugins, any_flag: true}
  examples:
    vagrant status: allow
    vagrant up: service.control
    vagrant destroy -f: remote.destroy
    vagrant plugin install vagrant-vbguest: pkg.install-global
    vagrant ssh -c 'rm -rf /vagrant/notes': remote.destroy
    vagrant upload .env: secret.send-file
    vagrant outdated: remote.query
    vagrant init: run.build

consul:
  groups: [kv, catalog, snapshot, operator, raft, services, intention]
  commands:
    members, datacenters, services, nodes, list, list-peers, info, version:
      does: query
      style: go
      flags:
        -detailed, -tags, -wan: none
    get, export: {does: query, output: secret, any_flag: true}
    acl, keyring, keygen:
      does: reveal
      note: shows or changes tokens and keys
      any_flag: true
      cases:
        arg=delete: {does: destroy, note: "deletes a token, role or policy"}
    save: {does: reveal, note: "saves all that Consul holds, secrets included", any_flag: true}
    put, import, reload, register, join, maint, create: {does: remote, note: changes what Consul holds, any_flag: true}
    delete, restore, deregister, leave, force-leave, remove-peer:
      does: destroy
      note: deletes or overwrites what Consul holds
      any_flag: true
  examples:
    consul kv delete -recurse app/: remote.destroy
    consul kv put feature on: remote.write
    consul members: remote.query
    consul acl: secret.show

nomad:
  style: go
  groups: [
    job, node, alloc, server, volume, system, var, deployment, namespace, eval, operator, snapshot, service, plugin]
  global_flags:
    -namespace, -region: value
  commands:
    members, status, list, logs, history, version, allocs, info:
      does: query
      flags:
        -json, -short, -verbose, -f, -stderr, -tail, -stats, -self, -all-allocs, -evals, -p: none
        -n, -task, -t, -type: value
    validate, plan: {does: query, operands: load}
    get, inspect: {does: query, output: secret, any_flag: true}
    acl:
      does: reveal
      note: shows or changes tokens
      any_flag: true
      cases:
        arg=delete: {does: destroy, note: "deletes a token, role or policy"}
    exec:
      does: remote.shell
      note: runs a command in a task
      operands: value remote-command...
      any_flag: true
      flags:
        -task: value
    put, run, restart, scale, dispatch, revert, promote, apply, create, register, eligibility:
      does: remote
      note: changes what the cluster runs
      any_flag: true
    delete, stop, purge, drain, deregister, restore, gc:
      does: destroy
      note: stops jobs or deletes their state
      any_flag: true
  examples:
    nomad members: remote.query
    nomad acl: secret.show
    nomad acl delete: remote.destroy
    nomad exec shop ls: remote.shell
    nomad put shop: remote.write
