# System containers, and containers that serve as development machines.

.lxc: &lxc
  groups: [image, network, profile, storage, volume, project, remote, cluster, config, device, alias]
  global_flags:
    --project: value
  commands:
    list, ls, info, show, get, version, list-leases:
      does: query
      flags:
        -c, --columns, -f, --format: value
        --all-projects, --expanded, -e, --show-log, --resources, --fast: none
    start, stop, restart, pause, resume, launch, init, create, copy, move, rename, import, export:
      does: service
      note: starts, stops or makes an instance or its resources
      any_flag: true
    set, unset, add, attach, detach, assign, switch, publish:
      does: service
      note: changes an instance or its resources
      any_flag: true
    snapshot:
      does: service
      note: takes a snapshot of an instance
      any_flag: true
      cases:
        arg1=delete|rm|restore: {does: destroy, note: "deletes a snapshot, or rolls an instance back to one"}
    exec, shell:
      does: service
      note: runs a command in an instance
      operands: value remote-command...
      any_flag: true
      flags:
        --env, --user, --group, --cwd, --mode: value
    edit, console: {does: interactive, note: opens an editor or a console, any_flag: true}
    file:
      commands:
        push: {does: service, note: copies files into an instance, operands: upload... value, any_flag: true}
        delete: {does: destroy, note: deletes files in an instance, any_flag: true}
    delete, rm, remove, restore, rebuild:
      does: destroy
      note: deletes or resets an instance, image or volume
      any_flag: true

lxc:
  <<: *lxc
  examples:
    lxc list: remote.query
    lxc start shop: service.control
    lxc snapshot delete: remote.destroy
    lxc edit shop: proc.interactive

incus:
  <<: *lxc
  examples:
    incus list: remote.query
    incus start shop: service.control
    incus snapshot delete: remote.destroy
    incus edit shop: proc.interactive

lxc-ls:
  same_flags: [lxc-info, lxc-checkconfig]
  does: query
  flags:
    -n, --name, -F, --fancy-format: value
    -f, --fancy, -1, --active, --running, --stopped, --frozen, -s, -i, -p, -S, -H: none
  examples:
    lxc-ls: remote.query

lxc-create:
  same_flags:
    lxc-start, lxc-stop, lxc-copy, lxc-freeze, lxc-unfreeze, lxc-autostart: {note: "starts, stops or makes a container"}
  does: service
  note: starts, stops or makes a container
  any_flag: true
  examples:
    lxc-create shop: service.control

lxc-attach:
  same_flags:
    lxc-execute: {note: runs a command in a container}
  does: service
  note: runs a command in a container
  operands: remote-command
  any_flag: true
  flags:
    -n, --name: value
  examples:
    lxc-attach ls: service.control

lxc-snapshot:
  does: service
  note: takes a snapshot of a container
  any_flag: true
  flags:
    -d, --destroy: none
    -r, --restore: none
  cases:
    -d|--destroy|-r|--restore: {does: destroy, note: "deletes a snapshot, or rolls a container back to one"}
  examples:
    lxc-snapshot: service.control
    lxc-snapshot -d: remote.destroy

lxc-destroy:
  same_flags:
    distrobox-rm: {note: deletes a container with its files}
  does: destroy
  note: deletes a container with its files
  any_flag: true
  examples:
    lxc-destroy shop: remote.destroy

machinectl:
  global_flags:
    --no-pager, --no-legend, -a, --all, -l, --full: none
  commands:
    list, list-images, status, show, image-status, show-image, list-transfers: {}
    start, stop, poweroff, reboot, terminate, kill, clone, rename, import-*, pull-*, bind, copy-to, copy-from:
      does: service
      note: starts, stops or changes a container
      any_flag: true
    enable, disable: {does: system.startup, note: changes which containers start at boot, any_flag: true}
    shell, login: {does: elevate, note: opens a shell as another user, any_flag: true}
    remove, clean: {does: destroy, note: deletes the images of containers, any_flag: true}
  examples:
    machinectl list: safe
    machinectl start shop: service.control
    machinectl enable shop: startup.write
    machinectl shell shop: priv.elevate
    machinectl remove shop: remote.destroy

.distrobox: &distrobox
  commands:
    list, ls, version, help:
      does: query
      flags:
        -c, --containers, -i, --images, --no-color: none
    create, stop, upgrade, enter:
      does: service
      note: starts, stops or enters a container that shares your home folder
      any_flag: true
    run:
      does: service
      note: runs a command in a container that shares your home folder
      operands: command
      flags:
        -c, --container, -d, --distro, -r, --release: value
    rm, rmi: {does: destroy, note: deletes a container or its image, any_flag: true}

distrobox:
  <<: *distrobox
  examples:
    distrobox list: remote.query
    distrobox create shop: service.control
    distrobox rm shop: remote.destroy

toolbox:
  <<: *distrobox
  examples:
    toolbox list: remote.query
    toolbox create shop: service.control
    toolbox rm shop: remote.destroy

apptainer:
  aliases: [singularity]
  commands:
    version, help: {}
    inspect:
      operands: load
      flags:
        --all, -d, --deffile, -e, --environment, -H, --helpfile, -j, --json, -l, --labels, --list-apps, -r: none
        --runscript, -s, --startscript, -t, --test: none
    search: query
    cache, instance, overlay, capability, key, keys, remote, registry, plugin, keyserver:
      commands:
        list, avail, stats:
          flags:
            -v, --verbose, -a, --all, -j, --json: none
            -T, --type: value
        clean, start, stop, create, add, drop, remove, use, login, logout, import, newpair, install, uninstall:
          does: system
          note: changes Apptainer's instances, keys or settings
          any_flag: true
        enable, disable: {does: system, note: "changes Apptainer's instances, keys or settings", any_flag: true}
        push: {does: remote.publish, note: publishes a key, any_flag: true}
    build, pull, run, shell, test, sign: {does: service, note: "builds, fetches or runs a container", any_flag: true}
    exec: {does: service, note: runs a command in a container that shares your home folder, operands: value command}
    push: {does: remote.publish, note: publishes an image, any_flag: true}
    delete: {does: destroy, note: deletes an image from a library, any_flag: true}
  examples:
    apptainer version: safe
    apptainer search: remote.query
    apptainer cache clean shop: system.change
    apptainer cache push shop: pkg.publish
    apptainer build shop: service.control
    apptainer delete shop: remote.destroy

ctr:
  groups: [
    containers, container, c, images, image, i, tasks, task, t, namespaces, ns, snapshots, content, plugins, leases]
  global_flags:
    -n, --namespace: value
  commands:
    list, ls, ps, version, check, usage, tree:
      does: query
      flags:
        -q, --quiet: none
    pull, import, tag, create, start, kill, pause, resume, run, exec:
      does: service
      note: starts, stops or changes a container or image
      any_flag: true
    push: {does: remote.publish, note: publishes an image, any_flag: true}
    delete, del, remove, rm, prune:
      does: destroy
      note: deletes containers, images or their snapshots
      any_flag: true
  examples:
    ctr list: remote.query
    ctr pull shop: service.control
    ctr push shop: pkg.publish
    ctr delete shop: remote.destroy

.devpod: &devpod
  groups: [provider, templates, workspace, machine, context]
  commands:
    list, ls, status, show, version, whoami: query
    up, start, stop, restart, create, update, add, use, push:
      does: remote
      note: starts, stops or changes a development workspace
      any_flag: true
      flags:
        --reset: none
        --recreate: none
      cases:
        --reset|--recreate: {does: destroy, note: "rebuilds a development workspace, losing what is in it"}
    ssh: {does: remote.shell, note: works in a development workspace, any_flag: true}
    delete, rm: {does: destroy, note: deletes a development workspace with the work in it, any_flag: true}

devpod:
  <<: *devpod
  examples:
    devpod list: remote.query
    devpod up: remote.write
    devpod up --reset: remote.destroy
    devpod ssh shop: remote.shell

coder:
  <<: *devpod
  examples:
    coder list: remote.query
    coder up: remote.write
    coder up --reset: remote.destroy
    coder ssh shop: remote.shell
