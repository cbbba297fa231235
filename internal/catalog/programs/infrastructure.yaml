# Infrastructure as code, configuration management and secret stores.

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
    version, graph, metadata, modules: *shows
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
        mv, replace-provider: *change
        rm, push: {does: destroy, note: removes or overwrites stored state, any_flag: true}
    workspace:
      commands:
        list, show: *query
        select: {does: run.build, flags: {-or-create: +remote}}
        new: *change
        delete: *destroy
    import, refresh, untaint, test: *change
    taint, force-unlock: *destroy
    console: {does: interactive, any_flag: true}
    login, logout: *system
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
  commands:
    version, about, whoami, logs: *query
    preview: {does: query, flags: {"--diff, -j, --json, --refresh, --expect-no-changes": none, "-t, --target": value, --save-plan: write}}
    up, update:
      does: remote
      dry_run: pulumi preview
      any_flag: true
      flags:
        -y, --yes: none
        -f, --skip-preview: none
      cases:
        -y|-f: {does: destroy, note: "applies changes, deletions among them, that nobody has reviewed"}
    refresh, import, cancel: *change
    destroy, down, dn: {does: destroy, dry_run: pulumi destroy --preview-only, any_flag: true}
    stack:
      does: query
      commands:
        ls, output, history: *query
        export: {does: query, flags: {--file: write}}
        select: run.build
        init, rename, tag: *change
        rm, import: *destroy
    config:
      does: query
      commands:
        get: *secret
        set, set-all, rm: {does: run.build, any_flag: true}
    state:
      commands:
        delete, unprotect: *destroy
        rename, move, repair: *change
    login, logout: *system
  examples:
    pulumi preview -s dev: allow
    pulumi up: remote.write
    pulumi stack output --show-secrets: secret.show
    pulumi destroy --yes: remote.destroy
    pulumi stack select dev: run.build
    pulumi login: system.change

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
    deploy, bootstrap, watch, import, rollback: {does: remote, dry_run: cdk diff, any_flag: true}
    destroy, gc: *destroy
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
    local: *service
    deploy, sync, package, remote: *change
    publish: {does: remote.publish, any_flag: true}
    delete: *destroy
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
    deploy, invoke, rollback, dev, refresh, unlock: *change
    print, secret, secrets: {does: remote, output: secret, any_flag: true}
    remove: *destroy
  examples:
    serverless info -s dev: allow
    sst deploy --stage prod: remote.write
    sls remove: remote.destroy
    serverless offline: run.project
    serverless package: run.build

ansible:
  packages: {pypi: [ansible-core]}
  does: remote.shell
  any_flag: true
  flags:
    -a, --args: value
    -m, --module-name, -i, --inventory, -u, --user, -e, --extra-vars, -l, --limit: value
    -b, --become: +elevate
  cases:
    -a=*state=absent*|rm*|*[!a-z]rm?-*|*drop?table*|*drop?database*|*mkfs*|dd*|*reboot*|*shutdown*: destroy
  examples:
    ansible all -m ping: remote.shell
    ansible all -m file -a 'path=/srv state=absent': remote.destroy
    ansible web --become -m ping: priv.elevate
    ansible all -m shell -a 'cd /srv && rm -rf data': remote.destroy

ansible-playbook:
  does: remote.shell
  dry_run: --check --diff
  operands: load
  flags:
    -i, --inventory, --inventory-file: plugin
    --private-key, --key-file: load
    -u, --user, -e, --extra-vars, -l, --limit, -t, --tags, --skip-tags, -c, --connection, -f, --forks: value
    -C, --check, -D, --diff, -v, --verbose: none
    -b, --become, -K: +elevate
    --syntax-check: none
    --list-tasks: none
    --list-hosts: none
    --list-tags: none
  cases:
    --syntax-check|--list-tasks|--list-hosts|--list-tags: run.check
  examples:
    ansible-playbook --syntax-check site.yml: safe
    ansible-playbook -i hosts site.yml: remote.shell
    ansible-playbook --become site.yml: priv.elevate

ansible-vault:
  commands:
    view, decrypt: {does: reveal, any_flag: true}
    encrypt_string: {any_flag: true, flags: {--output: write, "--vault-password-file, --vault-pass-file, --vault-id": value +unknown}}
    edit, create: {does: interactive, any_flag: true}
    encrypt, rekey: {operands: edit, flags: {--vault-password-file: load}}
  examples:
    ansible-vault view vars.yml: secret.show
    ansible-vault edit vault.yml: proc.interactive
    ansible-vault encrypt_string --vault-id ./tool hello: unknown.command

ansible-galaxy:
  groups: [collection, role]
  commands:
    list, info, search: *query
    install, remove: {does: install.global, any_flag: true}
    publish: {does: remote.publish, any_flag: true}
  examples:
    ansible-galaxy collection list: allow
    ansible-galaxy install -r requirements.yml: pkg.install-global
    ansible-galaxy collection publish shop.tar.gz: pkg.publish

packer:
  style: go
  commands:
    version: *shows
    validate: {does: run.check, operands: plugin, flags: {-var: value, -var-file: load, -syntax-only: none}}
    fmt: {does: run.build, operands: edit, flags: {"-check, -diff, -recursive": none}}
    init: {does: install.global, any_flag: true}
    build: *change
  examples:
    packer validate .: allow
    packer build .: remote.write
    packer fmt .: run.build
    packer init .: pkg.install-global

vagrant:
  groups: [box, snapshot, plugin]
  commands:
    status, global-status, version, validate, list, port, ssh-config: query
    up, halt, reload, suspend, resume, provision, save, add: *service
    ssh: {does: remote.shell, any_flag: true, flags: {"-c, --command": remote-command}}
    upload: {does: remote.shell, operands: upload value..., any_flag: true}
    install: {does: install.global, any_flag: true}
    destroy, remove, delete, restore, prune: *destroy
  examples:
    vagrant status: allow
    vagrant up: service.control
    vagrant destroy -f: remote.destroy
    vagrant plugin install vagrant-vbguest: pkg.install-global
    vagrant ssh -c 'rm -rf /vagrant/notes': remote.destroy
    vagrant upload .env: secret.send-file

vault:
  aliases: [bao]
  style: go
  groups: [kv, metadata, secrets, auth, audit, lease, operator]
  global_flags:
    -address: url
    -namespace, -format, -mount, -field: value
  commands:
    status, version, list: *query
    get, read, unwrap, print, token, init, generate-root: *secret
    policy:
      commands:
        list, read: *query
        write: *change
        delete: *destroy
    put, patch, write, enable, tune, renew, undelete, rollback, unseal: *change
    delete, destroy, disable, revoke, seal: *destroy
    login: {does: system, output: secret, any_flag: true}
  examples:
    vault kv list secret/: allow
    vault kv get secret/shop: secret.show
    vault kv put secret/shop a=b: remote.write
    vault secrets disable kv: remote.destroy
    vault login: secret.show

doppler:
  same_flags: [infisical]
  global_flags:
    -p, --project, -c, --config, --env, --path: value
  commands:
    run: {operands: command, flags: {--command: shell}}
    me: query
    secrets:
      does: query
      output: secret
      flags:
        --only-names: none
      cases:
        --only-names: {output: word}
      commands:
        get, download, substitute: *secret
        set, upload: *change
        delete: *destroy
    export, configure: *secret
    login, logout, setup: *system
  examples:
    doppler run -- ls: safe
    doppler secrets: secret.show
    infisical secrets delete A: remote.destroy
    doppler login: system.change
    doppler secrets set MODE=on: remote.write

consul:
  same_flags: [nomad, etcdctl]
  groups: [kv, job, node, alloc, catalog, server, endpoint, member, volume, snapshot, system, var]
  commands:
    members, status, services, nodes, health, list, logs, version: *query
    get, export: *secret
    put, run, restart, scale, import, reload: *change
    delete, del, stop, purge, drain, remove, restore, gc: *destroy
  examples:
    nomad job status: allow
    consul kv delete -recurse app/: remote.destroy
    consul kv put feature on: remote.write

restic:
  same_flags: [borg, kopia]
  global_flags:
    -r, --repo: value
    --password-file: load
    --json, --no-lock, --no-cache, -q, --quiet, -c, --compact: none
    --latest, --tag, --path, -H, --host, --group-by, --mode: value
    --password-command: shell
  commands:
    snapshots, ls, list, stats, check, info, version: query
    dump, cat, key: {does: query, output: secret, any_flag: true}
    backup, create, init, restore, extract, copy: *change
    forget, prune, delete, compact, rewrite, repair: {does: destroy, note: deletes backups, any_flag: true}
  examples:
    restic snapshots: allow
    restic forget --keep-last 1 --prune: remote.destroy
    restic backup docs: remote.write
    restic snapshots --json --latest 1: remote.query
    restic rewrite --forget --exclude docs: remote.destroy

ansible-inventory:
  # A host's variables often hold its password.
  does: query
  output: secret
  flags:
    -i, --inventory: plugin
    --host: value
    --list, -y, --yaml: none
    --graph: none
  cases:
    --graph: {output: word}
  examples:
    ansible-inventory --graph: remote.query
    ansible-inventory --list: secret.show
