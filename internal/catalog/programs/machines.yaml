# Virtual machines and the hosts that run them.

virsh:
  does: unknown
  global_flags:
    -c, --connect: value +remote.shell
    -r, --readonly, -q, --quiet: none
  commands:
    help, version, uri, hostname, nodeinfo, capabilities, domcapabilities, sysinfo, freecell, nodememstats:
      does: query
      any_flag: true
    nodecpustats: {does: query, any_flag: true}
    list, dominfo, domstate, domid, domuuid, domname, domblklist, domblkinfo, domblkstat, domiflist, domifaddr:
      does: query
      any_flag: true
    domifstat, dommemstat, domstats, vcpuinfo, vcpucount: {does: query, any_flag: true}
    net-list, net-info, net-dumpxml, net-dhcp-leases, pool-list, pool-info, pool-dumpxml, vol-list, vol-info:
      does: query
      any_flag: true
    vol-path, vol-dumpxml: {does: query, any_flag: true}
    snapshot-list, snapshot-info, snapshot-parent, iface-list, nodedev-list, nwfilter-list, secret-list:
      does: query
      any_flag: true
    dumpxml, snapshot-dumpxml:
      does: query
      flags:
        --domain: value
        --inactive, --migratable: none
        --security-info: none
      cases:
        --security-info: {output: secret}
    start, shutdown, reboot, reset, suspend, resume, destroy, create, define, autostart, save, restore:
      does: service
      note: starts, stops or defines a virtual machine
      any_flag: true
    managedsave, migrate: {does: service, note: "starts, stops or defines a virtual machine", any_flag: true}
    set*, attach-*, detach-*, snapshot-create, snapshot-create-as, blockresize:
      does: service
      note: changes a virtual machine
      any_flag: true
    net-start, net-define, net-create, net-destroy, net-autostart, net-update:
      does: service
      note: changes a virtual network
      any_flag: true
    pool-start, pool-define, pool-define-as, pool-create, pool-create-as, pool-destroy, pool-autostart:
      does: service
      note: changes the storage of virtual machines
      any_flag: true
    pool-refresh, vol-create, vol-create-as, vol-clone:
      does: service
      note: changes the storage of virtual machines
      any_flag: true
    pool-build:
      does: service
      note: prepares a storage pool
      any_flag: true
      flags:
        --overwrite: none
      cases:
        --overwrite: {does: disk, note: formats the disk under a storage pool}
    edit, net-edit, pool-edit, console: {does: interactive, note: opens an editor or a console, any_flag: true}
    secret-get-value: {output: secret, any_flag: true}
    undefine, net-undefine, pool-undefine, secret-undefine:
      does: destroy
      note: deletes the definition of a virtual machine, network or pool
      any_flag: true
    vol-delete, vol-wipe, vol-upload, pool-delete:
      does: destroy
      note: deletes or overwrites the disks of virtual machines
      any_flag: true
    snapshot-delete, snapshot-revert, managedsave-remove:
      does: destroy
      note: deletes or rolls back a virtual machine's saved state
      any_flag: true
  examples:
    virsh list --all: remote.query
    virsh start box: service.control
    virsh undefine box --remove-all-storage: remote.destroy
    virsh -c qemu:///system undefine box: remote.destroy
    virsh -c qemu+ssh://web/system list: remote.shell
    virsh: unknown.command
    virsh pool-build --overwrite: disk.write
    virsh edit shop: proc.interactive
    virsh secret-get-value shop: secret.show
    virsh -c shop: remote.shell
    virsh dumpxml --security-info: secret.show

virt-install:
  same_flags:
    virt-clone, virt-xml, virt-customize: {note: makes or changes a virtual machine}
  does: service
  note: makes or changes a virtual machine
  any_flag: true
  examples:
    virt-install shop: service.control

virt-sysprep:
  does: destroy
  note: strips a virtual machine of its keys, accounts and logs
  flags:
    -d, --domain, -a, --add, --operations: value
    -n, --dry-run: none
    --list-operations: none
  cases:
    -n|--dry-run|--list-operations: none
  examples:
    virt-sysprep: remote.destroy
    virt-sysprep -n: safe

virt-format:
  same_flags:
    virt-resize: {note: overwrites a virtual machine's disk}
  does: disk
  note: overwrites a virtual machine's disk
  any_flag: true
  examples:
    virt-format shop: disk.write

qemu-img:
  global_flags:
    -f: value
    -q, -p, -U, --force-share: none
  commands:
    info, map, measure, compare:
      operands: load
      flags:
        --output: value
        --backing-chain: none
    check:
      operands: load
      flags:
        --output: value
        -r: value
      cases:
        -r: {operands: edit}
    create:
      operands: empty value
      flags:
        -o, -F: value
        -b: load
    convert:
      operands: load... write
      flags:
        -O, -o: value
        -c: none
    resize:
      operands: edit value
      flags:
        --shrink: none
      cases:
        --shrink: {does: destroy, note: "shrinks a disk image, cutting off its data"}
    snapshot:
      operands: edit
      flags:
        -c: value
        -a: value
        -d: value
        -l: none
      cases:
        -a|-d: {does: destroy, note: "deletes a snapshot of a disk image, or rolls back to one"}
        -l !-c: {operands: load}
    commit, rebase: {does: destroy, note: rewrites a disk image or the one beneath it, any_flag: true}
  examples:
    qemu-img create -f qcow2 build/vm.qcow2 10G: fs.change
    qemu-img convert -O raw README.md /dev/sda: disk.write
    qemu-img resize --shrink build/out.o 1G: remote.destroy
    qemu-img info README.md: safe

VBoxManage:
  aliases: [vboxmanage]
  commands:
    list, showvminfo, showmediuminfo, showhdinfo, getextradata: {does: query, any_flag: true}
    startvm, controlvm, modifyvm, createvm, clonevm, registervm, movevm, import, export, storagectl, storageattach:
      does: service
      note: starts, stops or changes a virtual machine
      any_flag: true
    sharedfolder, createmedium, createhd, setextradata:
      does: service
      note: starts, stops or changes a virtual machine
      any_flag: true
    snapshot:
      does: service
      note: takes or changes a snapshot of a virtual machine
      flags:
        --details, --machinereadable: none
      cases:
        arg2=delete|restore|restorecurrent:
          does: destroy
          note: deletes a virtual machine's snapshot, or rolls back to one
        arg2=list|showvminfo: query
    extpack: {does: install.global, note: changes VirtualBox's extensions, any_flag: true}
    cloud:
      does: unknown
      any_flag: true
      cases:
        arg=terminate|delete: {does: destroy, note: deletes an instance or image in the cloud}
    unregistervm, closemedium, discardstate:
      does: destroy
      note: removes a virtual machine, its disk or its saved state
      any_flag: true
  examples:
    VBoxManage list vms: remote.query
    VBoxManage unregistervm box --delete: remote.destroy
    VBoxManage startvm dev: service.control
    VBoxManage extpack shop: pkg.install-global
    VBoxManage cloud: unknown.command

.vmrun: &vmrun
  commands:
    list, ls, status, ip, listSnapshots, snapshot-list, version:
      does: query
      flags:
        -a, --all, -q, --quiet: none
    start, stop, run, restart, suspend, resume, pause, create, clone, pull, set, snapshot:
      does: service
      note: starts, stops or changes a virtual machine
      any_flag: true
    push: {does: remote.publish, note: publishes a virtual machine's image, any_flag: true}
    delete, rm, prune, deleteVM, deleteSnapshot, revertToSnapshot, snapshot-delete, snapshot-switch:
      does: destroy
      note: deletes a virtual machine, or rolls it back
      any_flag: true

vmrun:
  <<: *vmrun
  examples:
    vmrun list: remote.query
    vmrun start shop: service.control
    vmrun push shop: pkg.publish
    vmrun delete shop: remote.destroy

prlctl:
  <<: *vmrun
  examples:
    prlctl list: remote.query
    prlctl start shop: service.control
    prlctl push shop: pkg.publish
    prlctl delete shop: remote.destroy

utmctl:
  <<: *vmrun
  examples:
    utmctl list: remote.query
    utmctl start shop: service.control
    utmctl push shop: pkg.publish
    utmctl delete shop: remote.destroy

tart:
  <<: *vmrun
  examples:
    tart list: remote.query
    tart start shop: service.control
    tart push shop: pkg.publish
    tart delete shop: remote.destroy

krunvm:
  <<: *vmrun
  examples:
    krunvm list: remote.query
    krunvm start shop: service.control
    krunvm push shop: pkg.publish
    krunvm delete shop: remote.destroy

docker-machine:
  <<: *vmrun
  examples:
    docker-machine list: remote.query
    docker-machine start shop: service.control
    docker-machine push shop: pkg.publish
    docker-machine delete shop: remote.destroy

quickemu:
  does: service
  note: starts a virtual machine
  any_flag: true
  flags:
    --delete-vm: none
    --delete-disk: none
  cases:
    --delete-vm|--delete-disk: {does: destroy, note: deletes a virtual machine's disk}
  examples:
    quickemu: service.control
    quickemu --delete-vm: remote.destroy

govc:
  does: unknown
  commands:
    about, ls, find, tree, version, *.info, *.ls:
      does: query
      style: go
      flags:
        -json, -l: none
        -type, -name, -dc: value
    "*.destroy, *.rm, *.remove, *.revert":
      does: destroy
      note: deletes or rolls back a part of vSphere
      any_flag: true
    "*.create, *.clone, *.change, *.power, *.add, *.migrate":
      does: remote
      note: changes a part of vSphere
      any_flag: true
  examples:
    govc: unknown.command
    govc about: remote.query
    govc app.destroy shop: remote.destroy
    govc app.create shop: remote.write

.xe: &xe
  does: unknown
  any_flag: true
  cases:
    arg1=*-destroy|*-uninstall|*-forget|*-revert|destroy:
      does: destroy
      note: destroys a virtual machine or its storage
  commands:
    help: {operands: none}

xe:
  <<: *xe
  examples:
    xe: unknown.command
    xe app-destroy: remote.destroy
    xe help: safe

xl:
  <<: *xe
  examples:
    xl: unknown.command
    xl app-destroy: remote.destroy
    xl help: safe

.qm: &qm
  commands:
    list, status, config, listsnapshot, pending, cpusets, df, showcmd, wait, help: {does: query, any_flag: true}
    start, stop, shutdown, reboot, reset, suspend, resume:
      does: service
      note: starts or stops a Proxmox guest
      any_flag: true
    create, clone, set, snapshot, migrate, resize, template, unlock, mount, unmount, import, importovf, importdisk:
      does: service
      note: makes or changes a Proxmox guest
      any_flag: true
    rescan, fsck, push, pull: {does: service, note: makes or changes a Proxmox guest, any_flag: true}
    move-volume, move_volume, move-disk, move_disk, remote-migrate:
      does: service
      note: moves a Proxmox guest or its disk
      any_flag: true
      flags:
        --delete: none
      cases:
        --delete: {does: destroy, note: moves a guest or its disk and deletes the original}
    disk:
      commands:
        resize, import, rescan: {does: service, note: changes a Proxmox guest's disk, any_flag: true}
        move:
          does: service
          note: moves a Proxmox guest's disk
          any_flag: true
          flags:
            --delete: none
          cases:
            --delete: {does: destroy, note: moves a disk and deletes the original}
        unlink: {does: destroy, note: deletes a Proxmox guest's disk, any_flag: true}
    exec: {does: service, note: runs a command in a Proxmox guest, operands: value remote-command..., any_flag: true}
    guest:
      commands:
        exec:
          does: service
          note: runs a command in a Proxmox guest
          operands: value remote-command...
          any_flag: true
        exec-status: query
        cmd, passwd: {does: service, note: acts inside a Proxmox guest, any_flag: true}
    enter, console, terminal, monitor: {does: interactive, note: opens a console in a Proxmox guest, any_flag: true}
    destroy, unlink: {does: destroy, note: destroys a Proxmox guest or its disks, any_flag: true}
    rollback, delsnapshot, restore:
      does: destroy
      note: rolls a Proxmox guest back, or deletes its snapshot
      any_flag: true

qm:
  <<: *qm
  examples:
    qm list: remote.query
    qm start 100: service.control
    qm destroy 100: remote.destroy
    qm enter shop: proc.interactive

pct:
  <<: *qm
  examples:
    pct exec 100 -- rm -rf /srv: remote.destroy
    pct list: remote.query
    pct start shop: service.control
    pct enter shop: proc.interactive

pvesh:
  commands:
    get, ls, usage:
      does: query
      flags:
        --output-format, --type: value
        --noborder, --noheader, -v, --verbose, --returns: none
    create, set: {does: remote, note: changes the Proxmox cluster, any_flag: true}
    delete: {does: destroy, note: deletes a part of the Proxmox cluster, any_flag: true}
  examples:
    pvesh get: remote.query
    pvesh create shop: remote.write
    pvesh delete shop: remote.destroy

.pvesm: &pvesm
  commands:
    status, list, path, available, apiinfo:
      does: query
      flags:
        --content, --storage, --vmid, --section: value
    add, set, alloc, update, download, import:
      does: remote
      note: changes the Proxmox cluster's storage
      any_flag: true
    free, remove, prune-backups:
      does: destroy
      note: deletes a volume, template or storage from the Proxmox cluster
      any_flag: true

pvesm:
  <<: *pvesm
  examples:
    pvesm status: remote.query
    pvesm add shop: remote.write
    pvesm free shop: remote.destroy

pveam:
  <<: *pvesm
  examples:
    pveam status: remote.query
    pveam add shop: remote.write
    pveam free shop: remote.destroy

pvecm:
  commands:
    status, nodes, apiver: query
    create, add, addnode, expected, updatecerts, qdevice:
      does: remote
      note: changes the members of the Proxmox cluster
      any_flag: true
    delnode: {does: destroy, note: removes a node from the Proxmox cluster for good, any_flag: true}
  examples:
    pvecm status: remote.query
    pvecm create shop: remote.write
    pvecm delnode shop: remote.destroy

pveum:
  groups: [user, group, role, acl, pool, realm]
  commands:
    list, permissions: query
    add, modify, passwd: {does: remote, note: changes who may use the Proxmox cluster, any_flag: true}
    delete, userdel, groupdel, roledel:
      does: destroy
      note: deletes a user, group or role of the Proxmox cluster
      any_flag: true
    token:
      commands:
        list: query
        add: {does: remote, note: makes an API token, output: secret, any_flag: true}
        remove, delete: {does: destroy, note: revokes an API token, any_flag: true}
  examples:
    pveum list: remote.query
    pveum add shop: remote.write
    pveum delete shop: remote.destroy
    pveum token add shop: secret.show

pveversion:
  flags:
    -v, --verbose: none
  examples:
    pveversion: safe

.colima: &colima
  commands:
    status, list, ls, info, version, find: {does: query, any_flag: true}
    start, stop, restart, launch, create, suspend, mount, umount:
      does: service
      note: starts, stops or changes a virtual machine
      any_flag: true
    ssh:
      does: service
      note: runs a command in a virtual machine
      operands: remote-command
      any_flag: true
      flags:
        -p, --profile: value
    exec, shell:
      does: service
      note: runs a command in a virtual machine
      operands: value remote-command...
      any_flag: true
      flags:
        -d, --working-directory, --workdir, --shell: value
    delete, rm, remove, purge, prune, reset, factory-reset, restore:
      does: destroy
      note: deletes or resets a virtual machine with its disks
      any_flag: true

colima:
  <<: *colima
  examples:
    colima start --cpu 4: service.control
    colima ssh -- rm -rf /var/lib/docker: remote.destroy
    colima status: allow

limactl:
  <<: *colima
  examples:
    limactl status: remote.query
    limactl start shop: service.control
    limactl delete shop: remote.destroy

multipass:
  <<: *colima
  examples:
    multipass delete --purge dev: remote.destroy
    multipass status: remote.query
    multipass start shop: service.control

orb:
  <<: *colima
  aliases: [orbctl]
  examples:
    orb status: remote.query
    orb start shop: service.control
    orb delete shop: remote.destroy
