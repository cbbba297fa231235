# Volume managers, RAID and pooled storage.

lvs:
  same_flags: [vgs, pvs, lvdisplay, vgdisplay, pvdisplay, lvscan, lvmdiskscan]
  flags:
    -o, --options, -O, --sort, -S, --select, --units, --separator, --reportformat: value
    -a, --all, -v, --verbose, -m, --maps, -c, --colon, -C, --columns, -s, --short, --segments, --noheadings: none
    --nosuffix, --readonly, --rows: none
  examples:
    lvs: safe

lvcreate:
  same_flags:
    vgcreate, vgextend, lvrename, vgrename, lvchange, vgchange, pvchange, pvmove, pvresize, vgsplit:
      note: changes the machine's logical volumes
    vgmerge, vgimport, vgexport, vgimportclone, vgscan, pvscan, vgcfgbackup, vgck, vgmknodes, lvmdevices:
      note: changes the machine's logical volumes
  does: system
  note: changes the machine's logical volumes
  any_flag: true
  examples:
    lvcreate shop: system.change

lvextend:
  does: system
  note: grows a logical volume
  any_flag: true
  examples:
    lvextend shop: system.change

lvresize:
  does: system
  note: grows a logical volume
  any_flag: true
  flags:
    --extents: value
    -L: value
    --size: value
    -l: value
  cases:
    # A size with no plus sign may be smaller than the volume.
    "!-L|--size=+* !-l|--extents=+*": {does: disk, note: "may shrink a logical volume, cutting off its data"}
  examples:
    lvresize -L +5G vg/data: system.change
    lvresize -L 5G vg/data: disk.write

lvremove:
  same_flags:
    vgremove, pvremove: {note: removes a volume with the data on it}
  does: disk
  note: removes a volume with the data on it
  any_flag: true
  examples:
    lvremove shop: disk.write

lvreduce:
  does: disk
  note: shrinks a logical volume, cutting off its data
  any_flag: true
  examples:
    lvreduce shop: disk.write

pvcreate:
  does: disk
  note: overwrites a disk to make it a physical volume
  any_flag: true
  examples:
    pvcreate shop: disk.write

vgreduce:
  does: system
  note: takes a disk out of a volume group
  any_flag: true
  flags:
    --removemissing: none
  cases:
    --removemissing: {does: disk, note: removes the volumes that lay on missing disks}
  examples:
    vgreduce: system.change
    vgreduce --removemissing: disk.write

vgcfgrestore:
  does: disk
  note: overwrites a volume group's layout with a saved one
  any_flag: true
  examples:
    vgcfgrestore shop: disk.write

lvconvert:
  does: system
  note: changes the layout of a logical volume
  any_flag: true
  flags:
    --cachevol: value
    --merge: none
    --mergesnapshot: none
    --mergethin: none
    --thinpool: value
    --cachepool: value
  cases:
    --merge|--mergesnapshot|--mergethin: {does: destroy, note: rolls a volume back to a snapshot}
    --thinpool|--cachepool|--cachevol: {does: disk, note: erases a volume to make a pool of it}
  examples:
    lvconvert: system.change
    lvconvert --merge: remote.destroy
    lvconvert --thinpool shop: disk.write

lvm:
  does: unknown
  operands: command
  cases:
    arg1=lv*|vg*|pv*: none
  commands:
    version, formats, segtypes, devtypes, help: {}
  examples:
    lvm lvs: safe
    lvm lvremove vg/data: disk.write
    lvm: unknown.command

dmsetup:
  commands:
    ls, info, status, deps, targets, version:
      flags:
        -c, -C, --columns, --noheadings, --tree: none
        -o, --options, --target: value
    table:
      flags:
        --showkeys: none
      cases:
        --showkeys: {output: secret}
    create, load, reload, suspend, resume, rename, message, mknodes:
      does: system
      note: changes a mapped device
      any_flag: true
    remove, remove_all, wipe_table, clear:
      does: destroy
      note: takes mapped devices away from whatever uses them
      any_flag: true
  examples:
    dmsetup ls: safe
    dmsetup table --showkeys: secret.show
    dmsetup create shop: system.change
    dmsetup remove shop: remote.destroy

mdadm:
  does: system
  note: changes a RAID array
  flags:
    -v, --verbose, -b, --brief, -s, --scan, -Y, --export, -t, --test: none
    -A, --assemble, -a, --add, --re-add, -R, --run, -I, --incremental, --readwrite, --readonly: +system
    -C, --create: none
    -B, --build: none
    --zero-superblock: none
    -G, --grow: none
    -f, --fail: none
    --set-faulty: none
    -r, --remove: none
    -S, --stop: none
    -D, --detail: none
    -E, --examine: none
    -Q, --query: none
    --detail-platform: none
  cases:
    -C|--create|-B|--build|--zero-superblock|-G|--grow:
      does: disk
      note: overwrites the layout of a RAID array's disks
    -f|--fail|--set-faulty|-r|--remove|-S|--stop: {does: destroy, note: stops a RAID array or takes a disk out of it}
    -D|--detail|-E|--examine|-Q|--query|--detail-platform: none
  examples:
    mdadm --detail /dev/md0: safe
    mdadm --zero-superblock /dev/sdb1: disk.write
    mdadm: system.change
    mdadm -f: remote.destroy

zfs:
  commands:
    list, get, diff, version, holds, userspace, groupspace, projectspace: {any_flag: true}
    create, snapshot, snap, set, inherit, mount, unmount, umount, clone, rename, promote, bookmark, hold, release:
      does: system
      note: changes a ZFS dataset
      any_flag: true
    share, unshare, upgrade: {does: system, note: changes a ZFS dataset, any_flag: true}
    load-key, unload-key, change-key, allow, unallow:
      does: system
      note: changes who can use a ZFS dataset
      any_flag: true
    destroy:
      does: destroy
      note: destroys a ZFS dataset or snapshot
      dry_run: zfs destroy -n
      flags:
        -r, -R, -f, -d, -p, -v: none
        -n: none
      cases:
        -n: none
    rollback: {does: destroy, note: discards all that was written since a snapshot, any_flag: true}
    receive, recv:
      does: system
      note: writes a received snapshot into a pool
      any_flag: true
      flags:
        -F: none
      cases:
        -F: {does: destroy, note: rolls a dataset back and overwrites it with a received snapshot}
  examples:
    zfs list -t snapshot: safe
    zfs destroy -r tank/data: remote.destroy
    zfs create tank/data: system.change

zpool:
  commands:
    list, get, history, version: {any_flag: true}
    status, iostat:
      flags:
        -v, -x, -P, -L, -g, -p, -s, -t, -D, -e, -i, -H, -l, -q, -r, -w, -y, -j: none
        -T: value
    import, export, scrub, set, online, offline, clear, trim, resilver, reopen, reguid, upgrade, checkpoint, sync:
      does: system
      note: changes a ZFS pool
      any_flag: true
      flags:
        -F: none
        -X: none
        --rewind-to-checkpoint: none
      cases:
        -F|-X|--rewind-to-checkpoint: {does: destroy, note: "rewinds a ZFS pool, discarding its latest writes"}
    initialize:
      does: system
      note: changes a ZFS pool
      any_flag: true
      flags:
        -F: none
        -X: none
        --rewind-to-checkpoint: none
      cases:
        -F|-X|--rewind-to-checkpoint: {does: destroy, note: "rewinds a ZFS pool, discarding its latest writes"}
    create, add, attach, replace, labelclear: {does: disk, note: overwrites disks for a ZFS pool, any_flag: true}
    destroy: {does: disk, note: destroys a ZFS pool with every dataset in it, any_flag: true}
    remove, detach, split: {does: destroy, note: takes disks out of a ZFS pool, any_flag: true}
  examples:
    zpool status: safe
    zpool destroy tank: disk.write
    zpool import tank: system.change
    zpool import -F: remote.destroy

btrfs:
  groups: [
    subvolume, subvol, sub, su, filesystem, fi, device, dev, scrub, balance, property, prop, qgroup, quota,
    inspect-internal]
  commands:
    version, list, show, df, du, usage, status, get, get-default, find-new, dump-super, tree-stats, inode-resolve:
      any_flag: true
    logical-resolve, rootid, min-dev-size: {any_flag: true}
    stats:
      flags:
        -c, --check, -T: none
        -z: none
        --reset: none
      cases:
        -z|--reset: {does: system, note: resets a device's error counters}
    create, snapshot, set, set-default, start, pause, cancel, resume, enable, disable, rescan, limit, assign, scan:
      does: system
      note: changes a Btrfs file system
      any_flag: true
    sync, defragment, defrag, mkswapfile, receive: {does: system, note: changes a Btrfs file system, any_flag: true}
    label:
      cases:
        operands>1: {does: system, note: renames a Btrfs file system}
    resize: {does: system, note: resizes a Btrfs file system, any_flag: true}
    add: {does: disk, note: overwrites a disk to add it to a Btrfs file system, any_flag: true}
    replace:
      commands:
        status: {any_flag: true}
        start: {does: disk, note: overwrites a disk to replace another with it, any_flag: true}
    delete, del, remove, destroy:
      does: destroy
      note: deletes a Btrfs subvolume, device or quota group
      any_flag: true
    check:
      flags:
        --readonly, -p, --progress, --check-data-csum, -b, --backup, -Q, --qgroup-report: none
        -s, --super, --mode: value
        --repair: none
        --init-csum-tree: none
        --init-extent-tree: none
      cases:
        --repair|--init-csum-tree|--init-extent-tree:
          does: disk
          note: rewrites a file system's structures, which can lose data
    rescue: {does: disk, note: rewrites a damaged file system's structures, any_flag: true}
  examples:
    btrfs subvolume list /: safe
    btrfs subvolume delete /data: remote.destroy
    btrfs subvolume create /data/new: system.change
    btrfs add shop: disk.write

bcachefs:
  groups: [device, fs, subvolume, data]
  commands:
    version, usage, show-super, list:
      flags:
        -h, --human-readable: none
    format, add, migrate: {does: disk, note: formats a disk, any_flag: true}
    remove, delete: {does: destroy, note: removes a device or subvolume with what only it holds, any_flag: true}
    mount, unlock, snapshot, create, evacuate, online, offline, resize, rereplicate, set-fs-option, fsck:
      does: system
      note: changes a bcachefs file system
      any_flag: true
  examples:
    bcachefs version: safe
    bcachefs format shop: disk.write
    bcachefs remove shop: remote.destroy
    bcachefs mount shop: system.change

stratis:
  groups: [pool, filesystem, fs, blockdev, key, daemon]
  commands:
    list, version: {}
    create, add-data, add-cache, init-cache:
      does: disk
      note: takes over disks for a pool, or makes a file system there
      any_flag: true
    destroy: {does: destroy, note: destroys a pool or file system with its data, any_flag: true}
    snapshot, rename, start, stop, set, unset: {does: system, note: changes a storage pool, any_flag: true}
  examples:
    stratis list: safe
    stratis create shop: disk.write
    stratis destroy shop: remote.destroy
    stratis snapshot shop: system.change

make-bcache:
  does: disk
  note: formats a disk as a cache or its backing store
  any_flag: true
  examples:
    make-bcache shop: disk.write

multipath:
  does: system
  note: changes the machine's multipath devices
  flags:
    -v: value
    -f: none
    -F: none
    -l: none
  cases:
    -f|-F: {does: destroy, note: takes multipath devices away from whatever uses them}
    -l operands=0: none
  examples:
    multipath: system.change
    multipath -f: remote.destroy
    multipath -l: safe

iscsiadm:
  does: system
  note: changes the machine's iSCSI sessions
  any_flag: true
  flags:
    -o, --op: value
    -u: none
    --logout: none
  cases:
    -o|--op=delete: {does: destroy, note: deletes the record of an iSCSI target}
    -u|--logout: {does: destroy, note: disconnects iSCSI disks from whatever uses them}
  examples:
    iscsiadm: system.change
    iscsiadm -o delete: remote.destroy

ndctl:
  commands:
    list, version: {any_flag: true}
    enable-*, disable-*: {does: system, note: switches persistent memory on or off, any_flag: true}
    create-namespace, destroy-namespace, sanitize-dimm, zero-labels, init-labels, write-labels:
      does: disk
      note: erases persistent memory
      any_flag: true
  examples:
    ndctl list: safe
    ndctl enable-app shop: system.change
    ndctl create-namespace shop: disk.write

.storcli: &storcli
  does: unknown
  any_flag: true
  flags:
    -CfgLdDel: none
    -CfgClr: none
    -LDInit: none
    -PDClear: none
  cases:
    arg=del|delete|erase|secureerase|init|initialization|clear|sanitize:
      does: disk
      note: deletes or erases a RAID volume
    -CfgLdDel|-CfgClr|-LDInit|-PDClear: {does: disk, note: deletes or erases a RAID volume}

storcli:
  <<: *storcli
  aliases: [storcli64, perccli, perccli64]
  examples:
    storcli: unknown.command
    storcli del: disk.write

megacli:
  <<: *storcli
  aliases: [MegaCli, MegaCli64]
  examples:
    megacli: unknown.command
    megacli del: disk.write

ssacli:
  <<: *storcli
  examples:
    ssacli: unknown.command
    ssacli del: disk.write

arcconf:
  <<: *storcli
  examples:
    arcconf: unknown.command
    arcconf del: disk.write

ceph:
  does: unknown
  groups: [
    osd, pool, mon, mgr, mds, fs, pg, orch, crush, rule, host, device, daemon, volume, subvolume, subvolumegroup,
    snapshot, module, balancer]
  global_flags:
    -f, --format, --cluster, --id, -n, --name: value
  flags:
    -s, --status: none
  cases:
    -s|--status: query
  commands:
    status, health, df, versions, version, ls, lspools, stat, tree, dump, ps, quorum_status, perf: query
    create, add, set, unset, in, out, down, reweight, rename, repair, scrub, deep-scrub, enable, disable, apply:
      does: remote
      note: changes the Ceph cluster
      any_flag: true
    restart, start, stop, drain: {does: remote, note: changes the Ceph cluster, any_flag: true}
    delete, rm, remove, purge, destroy, lost, zap, rmsnap, reset, mark_unfound_lost:
      does: destroy
      note: destroys a part of the Ceph cluster with its data
      any_flag: true
    auth, config-key:
      commands:
        ls, list, get, get-key, print-key, print_key, export, dump: {does: query, output: secret}
        get-or-create, get-or-create-key:
          does: remote
          note: makes a key for the Ceph cluster
          output: secret
          any_flag: true
        add, caps, import, set: {does: remote, note: changes who may use the Ceph cluster, any_flag: true}
        del, rm: {does: destroy, note: deletes a key of the Ceph cluster, any_flag: true}
  examples:
    ceph: unknown.command
    ceph -s: remote.query
    ceph create shop: remote.write
    ceph delete shop: remote.destroy
    ceph auth ls shop: secret.show

cephadm:
  commands:
    version, ls, list-networks: query
    bootstrap, deploy, adopt, add-repo, install, shell, enter, unit:
      does: service
      note: sets up or enters Ceph's daemons on this machine
      any_flag: true
    rm-cluster, rm-daemon, zap-osds: {does: destroy, note: removes Ceph's daemons with their data, any_flag: true}
  examples:
    cephadm version: remote.query
    cephadm bootstrap shop: service.control
    cephadm rm-cluster shop: remote.destroy

ceph-volume:
  groups: [lvm, raw]
  commands:
    list, inventory: {}
    zap, create, prepare, batch: {does: disk, note: erases disks for Ceph, any_flag: true}
  examples:
    ceph-volume list: safe
    ceph-volume zap shop: disk.write

.rbd: &rbd
  groups: [snap, trash]
  global_flags:
    -p, --pool, --format, --id, --cluster, --namespace: value
  commands:
    ls, list, info, du, df, status, lspools, stat, showmapped, children:
      does: query
      flags:
        -l, --long: none
    create, clone, cp, copy, map, unmap, mkpool, mksnap, protect, unprotect, flatten, import, mv, rename, restore:
      does: remote
      note: changes what the Ceph cluster stores
      any_flag: true
    put: {does: remote, note: changes what the Ceph cluster stores, any_flag: true}
    resize:
      does: remote
      note: resizes a block image
      any_flag: true
      flags:
        --allow-shrink: none
      cases:
        --allow-shrink: {does: destroy, note: "shrinks a block image, cutting off its data"}
    rm, remove, purge, rmpool, rmsnap, rollback, revert, truncate:
      does: destroy
      note: deletes or rolls back data in the Ceph cluster
      any_flag: true

rbd:
  <<: *rbd
  examples:
    rbd ls: remote.query
    rbd create shop: remote.write
    rbd resize --allow-shrink: remote.destroy

rados:
  <<: *rbd
  examples:
    rados ls: remote.query
    rados create shop: remote.write
    rados resize --allow-shrink: remote.destroy

radosgw-admin:
  does: unknown
  any_flag: true
  cases:
    arg=rm|delete|purge|trim: {does: destroy, note: "deletes users, buckets or objects from the object store"}
    arg1=user|key|subuser arg2=info|create: {does: remote, note: shows or makes a user's access keys, output: secret}
  commands:
    help: {operands: none}
  examples:
    radosgw-admin: unknown.command
    radosgw-admin rm: remote.destroy
    radosgw-admin help: safe
    radosgw-admin user info: secret.show

gluster:
  does: unknown
  groups: [volume, peer, pool, snapshot]
  commands:
    info, status, list: query
    create, start, stop, set, reset, add-brick, probe, rebalance, heal, activate, deactivate:
      does: remote
      note: changes the Gluster cluster
      any_flag: true
    delete, remove-brick, detach, restore:
      does: destroy
      note: deletes or rolls back a part of the Gluster cluster
      any_flag: true
  examples:
    gluster: unknown.command
    gluster info: remote.query
    gluster create shop: remote.write
    gluster delete shop: remote.destroy

drbdadm:
  commands:
    status, role, cstate, dstate: {}
    up, down, primary, secondary, connect, disconnect, adjust, attach, detach, resize:
      does: system
      note: changes a replicated device
      any_flag: true
      flags:
        --discard-my-data: none
        --force: none
        --overwrite-data-of-peer: none
      cases:
        --discard-my-data|--force|--overwrite-data-of-peer: {does: destroy, note: overwrites one replica with the other}
    create-md, wipe-md, invalidate, invalidate-remote:
      does: disk
      note: overwrites a replicated device's data or metadata
      any_flag: true
  examples:
    drbdadm status: safe
    drbdadm up: system.change
    drbdadm up --discard-my-data: remote.destroy
    drbdadm create-md shop: disk.write

.hdfs: &hdfs
  does: unknown
  any_flag: true
  flags:
    -put, -copyFromLocal, -moveFromLocal, -appendToFile: upload +remote
    -rm: none
    -rmr: none
    -expunge: none
    -truncate: none
    -deleteSnapshot: none
    -format: none
  cases:
    -rm|-rmr|-expunge|-truncate|-deleteSnapshot: {does: destroy, note: deletes files from the Hadoop file system}
    -format: {does: destroy, note: erases the Hadoop file system's index}

hdfs:
  <<: *hdfs
  examples:
    hdfs: unknown.command
    hdfs -rm: remote.destroy
    hdfs -put shop: remote.write

hadoop:
  <<: *hdfs
  examples:
    hadoop: unknown.command
    hadoop -rm: remote.destroy
    hadoop -put shop: remote.write
