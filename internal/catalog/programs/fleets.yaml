# Configuration management, and commands for many machines at once.

.query: &query {does: query, any_flag: true}

.salt: &salt
  does: remote.shell
  note: runs a function on managed machines
  any_flag: true
  cases:
    arg=cmd.*: {does: remote.shell, note: runs a command on managed machines, operands: value value remote-command...}
    arg=system.reboot|system.halt|system.poweroff|system.shutdown|file.remove|user.delete|disk.wipe|disk.format:
      does: destroy
      note: deletes from managed machines or shuts them down
    arg=pillar.*: {does: reveal, note: shows the secrets of managed machines}

salt:
  <<: *salt
  examples:
    salt web1 cmd.run 'rm -rf /srv': remote.destroy
    salt: remote.shell
    salt pillar.: secret.show

salt-ssh:
  <<: *salt
  examples:
    salt-ssh: remote.shell
    salt-ssh system.reboot: remote.destroy
    salt-ssh pillar.: secret.show

salt-call:
  <<: *salt
  examples:
    salt-call: remote.shell
    salt-call system.reboot: remote.destroy
    salt-call pillar.: secret.show

salt-run:
  <<: *salt
  examples:
    salt-run: remote.shell
    salt-run system.reboot: remote.destroy
    salt-run pillar.: secret.show

salt-key:
  flags:
    -L, --list-all, -F, --finger-all, -y, --yes: none
    -l, --list, -f, --finger: value
    -d: none
    -D, --delete: none
    --delete-all: none
    -a: none
    -A, --accept: none
    --accept-all: none
    -r: none
    -R, --reject: none
    --reject-all: none
  cases:
    -d|-D|--delete|--delete-all: {does: destroy, note: deletes the keys of managed machines}
    -a|-A|--accept|--accept-all|-r|-R|--reject|--reject-all: {does: system, note: changes which machines are managed}
  examples:
    salt-key: safe
    salt-key -d: remote.destroy
    salt-key -a: system.change

salt-cloud:
  does: remote
  note: makes or changes machines in a cloud
  any_flag: true
  flags:
    -d, --destroy: none
  cases:
    -d|--destroy: {does: destroy, note: destroys machines in a cloud}
  examples:
    salt-cloud: remote.write
    salt-cloud -d: remote.destroy

knife:
  groups: [node, role, environment, cookbook, client, user]
  commands:
    list, status: query
    show, search: {does: query, output: secret}
    create, edit, upload, bootstrap, run_list, from:
      does: remote
      note: changes what the Chef server manages
      any_flag: true
    ssh: {does: remote.shell, note: runs a command on managed machines, operands: value remote-command}
    data, vault:
      does: unknown
      any_flag: true
      cases:
        arg=delete: {does: destroy, note: deletes a data bag}
        arg=show: {does: reveal, note: "shows a data bag, which can hold secrets"}
    delete, bulk: {does: destroy, note: "deletes nodes, roles or cookbooks from the Chef server", any_flag: true}
  examples:
    knife list: remote.query
    knife create shop: remote.write
    knife ssh shop ls: remote.shell
    knife data: unknown.command
    knife data delete: remote.destroy
    knife data show: secret.show

puppet:
  commands:
    help, describe: {}
    parser: {does: run.check, operands: value load...}
    agent, apply, resource: {does: system, note: changes the machine to match a manifest, any_flag: true}
    module: {does: install.global, note: changes Puppet's modules, any_flag: true}
    node, ssl:
      does: unknown
      any_flag: true
      cases:
        arg=clean|purge|deactivate: {does: destroy, note: deletes a node's certificates and records}
  examples:
    puppet help: safe
    puppet parser shop README.md: safe
    puppet agent shop: system.change
    puppet module shop: pkg.install-global
    puppet node: unknown.command
    puppet node clean: remote.destroy

chef-client:
  aliases: [chef-solo]
  same_flags:
    ansible-pull: {note: changes the machine to match its configuration}
  does: system
  note: changes the machine to match its configuration
  any_flag: true
  examples:
    chef-client shop: system.change

cloud-init:
  commands:
    status:
      flags:
        -l, --long, -w, --wait: none
    init, modules, single, clean: {does: system, note: sets the machine up again as at its first boot, any_flag: true}
  examples:
    cloud-init status: safe
    cloud-init init shop: system.change

pssh:
  aliases: [parallel-ssh]
  same_flags:
    pdsh, clush: {note: runs a command on many machines}
  does: remote.shell
  note: runs a command on many machines
  operands: remote-command
  any_flag: true
  flags:
    -h, -H, -l, -w, -g, -p, -t, -x: value
  examples:
    pssh -h hosts 'rm -rf /srv': remote.destroy
    pssh ls: remote.shell

.molecule: &molecule
  commands:
    list, matrix: query
    create, converge, test, verify, prepare, destroy:
      does: service
      note: makes, runs or removes test machines
      any_flag: true

molecule:
  <<: *molecule
  examples:
    molecule list: remote.query
    molecule create shop: service.control

kitchen:
  <<: *molecule
  examples:
    kitchen list: remote.query
    kitchen create shop: service.control

.terramate: &terramate
  does: unknown
  any_flag: true
  cases:
    arg=destroy|down: {does: destroy, note: destroys the infrastructure that it manages}
    arg=apply|up|deploy: {does: remote, note: changes the infrastructure that it manages}
  commands:
    help: {operands: none}

terramate:
  <<: *terramate
  examples:
    terramate: unknown.command
    terramate destroy: remote.destroy
    terramate apply: remote.write
    terramate help: safe

atmos:
  <<: *terramate
  examples:
    atmos: unknown.command
    atmos destroy: remote.destroy
    atmos apply: remote.write
    atmos help: safe

terraspace:
  <<: *terramate
  examples:
    terraspace: unknown.command
    terraspace destroy: remote.destroy
    terraspace apply: remote.write
    terraspace help: safe

.nixops: &nixops
  does: unknown
  any_flag: true
  cases:
    arg1=destroy|delete: {does: destroy, note: destroys the machines of a deployment}
    arg1=deploy|apply: {does: remote, note: changes the machines of a deployment}
  commands:
    help: {operands: none}

nixops:
  <<: *nixops
  examples:
    nixops: unknown.command
    nixops destroy: remote.destroy
    nixops deploy: remote.write
    nixops help: safe

colmena:
  <<: *nixops
  examples:
    colmena: unknown.command
    colmena destroy: remote.destroy
    colmena deploy: remote.write
    colmena help: safe

.juju: &juju
  does: unknown
  any_flag: true
  cases:
    arg=destroy-*|kill-controller|remove-*|delete-*|clean-up:
      does: destroy
      note: destroys a deployment or a part of it
    arg1=deploy|bootstrap|add-*|refresh|recreate|restart|stop|start: {does: remote, note: changes a deployment}
    arg1=show-secret|credentials|show-credential: {does: reveal, note: shows stored credentials}
  commands:
    status, models, controllers, environments, deployments, vms, instances: query

juju:
  <<: *juju
  examples:
    juju: unknown.command
    juju destroy-: remote.destroy
    juju deploy: remote.write
    juju show-secret: secret.show
    juju status: remote.query

bosh:
  <<: *juju
  examples:
    bosh: unknown.command
    bosh destroy-: remote.destroy
    bosh deploy: remote.write
    bosh show-secret: secret.show
    bosh status: remote.query

ansible:
  packages: {pypi: [ansible-core]}
  does: remote.shell
  note: runs a module on managed machines
  flags:
    -u, --user, -e, --extra-vars, -l, --limit, -f, --forks, -c, --connection, -T, --timeout: value
    -i, --inventory: plugin
    --private-key, --key-file: load
    -b, --become, -K, --ask-become-pass: +elevate
    -C, --check, -D, --diff, -o, --one-line, -v, --verbose, -k, --ask-pass: none
    --list-hosts: none
    -a, --args: value
    -m, --module-name: value
  cases:
    --list-hosts: query
    -a|--args=*state=absent*|rm*|*[!a-z]rm?-*|*drop?table*|*drop?database*|*mkfs*|dd*|*reboot*|*shutdown*:
      does: destroy
      note: runs a destructive command on managed machines
    -m|--module-name=reboot|*.reboot: {does: destroy, note: restarts managed machines}
  examples:
    ansible all -m ping: remote.shell
    ansible all -m file -a 'path=/srv state=absent': remote.destroy
    ansible web --become -m ping: priv.elevate
    ansible all -m shell -a 'cd /srv && rm -rf data': remote.destroy
    ansible --list-hosts: remote.query
    ansible -b: priv.elevate

ansible-playbook:
  does: remote.shell
  note: runs a playbook on managed machines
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
    view, decrypt: {does: reveal, note: decrypts a file of secrets, any_flag: true}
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
    publish: {does: remote.publish, note: publishes a package, any_flag: true}
    init: {does: run.build, operands: create}
  examples:
    ansible-galaxy collection list: allow
    ansible-galaxy install -r requirements.yml: pkg.install-global
    ansible-galaxy collection publish shop.tar.gz: pkg.publish
    ansible-galaxy init build/out: run.build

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
