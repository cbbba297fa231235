# Disks, partitions and file systems.

lsblk:
  same_flags: [findmnt]
  any_flag: true
  flags:
    -F, --tab-file: read
  examples:
    lsblk -f: safe
    findmnt -F ~/.aws/credentials: secret.show

blkid:
  any_flag: true
  flags:
    # It saves what it finds to the cache.
    -c, --cache-file: write
  examples:
    blkid -o value -s UUID: safe
    blkid -c ~/.bashrc: startup.write

mkfs:
  aliases: [mke2fs, mkdosfs, mkntfs, newfs, newfs_apfs, newfs_hfs, newfs_msdos, newfs_exfat]
  same_flags:
    mkswap: {note: formats a disk as swap space}
  does: disk
  note: formats a disk
  any_flag: true
  flags:
    -t, --type, -L, -n, -b, -O, -E, -U, -m: value
  cases:
    operands=1 arg=*.img|*.raw|*.ext4 !arg=/dev/*: {does: none, operands: empty}
  examples:
    mkfs.ext4 -F build/disk.img: fs.change
    mkfs.ext4 /dev/sdb1: disk.write
    mkfs: disk.write

fdisk:
  same_flags:
    sfdisk, gdisk: {note: partitions a disk}
  does: disk
  note: partitions a disk
  any_flag: true
  flags:
    -l, --list: none
    --delete, -r, --reorder, --relocate, --activate, -A, --part-type, --part-label, --part-uuid, --part-attrs, --disk-id: +disk
  cases:
    -l: {does: none}
  examples:
    fdisk -l: safe
    fdisk /dev/sda: disk.write
    sfdisk -l --delete /dev/sda: disk.write

sgdisk:
  same_flags:
    cfdisk, cgdisk: {note: partitions a disk}
  does: disk
  note: partitions a disk
  flags:
    -p, --print: none
    -Z, --zap-all, -z, --zap, -o, --clear, -g: +disk
    -n, --new, -d, --delete, -t, --typecode: value +disk
    -L, --list-types: none
  cases:
    -L|--list-types operands=0: none
    -p: {does: none}
  examples:
    sgdisk -p /dev/sda: safe
    sgdisk -p --zap-all /dev/sda: disk.write

parted:
  same_flags:
    gparted: {note: partitions a disk}
  does: disk
  note: partitions a disk
  any_flag: true
  flags:
    -l, --list: none
  cases:
    -l operands=0: {does: none}
    arg2=print operands=2: {does: none}
    arg2=print arg3=free|all operands=3: {does: none}
  examples:
    parted /dev/sda print: safe
    parted -s /dev/sda mklabel gpt: disk.write

wipefs:
  style: gnu
  flags:
    -a, --all: none
    -o, --offset: value
    -n, --no-act: none
    -t, --types, -O, --output: value
    -f, --force, -q, --quiet, -J, --json, -b, --backup: none
  cases:
    -n: {}
    -a|-o: {does: disk, note: erases a disk's signatures}
  examples:
    wipefs /dev/sda: safe
    wipefs -af /dev/sda: disk.write

badblocks:
  flags:
    -w, -n: +disk
    -b, -c: value
    -s, -v: none
  examples:
    badblocks -sv /dev/sda: safe
    badblocks -w /dev/sda: disk.write

hdparm:
  flags:
    -I, -i, -t, -T, -C: none
    --fwdownload, --make-bad-sector, --repair-sector, --dco-restore, --trim-sector-ranges-stdin, --sanitize-*: +disk
    --security-erase, --security-erase-enhanced, --write-sector, --trim-sector-ranges: value +disk
    -y, -Y: +system
    -S: value +system
  examples:
    hdparm -I /dev/sda: safe
    hdparm --security-erase secret /dev/sda: disk.write
    hdparm --make-bad-sector 1 /dev/sda: disk.write
    hdparm -y: system.change

smartctl:
  flags:
    -a, --all, -x, -i, --info, -H, --health, -A, --scan, -j: none
    -d, -l: value
    -c, --capabilities, --attributes, --xall, --json, --scan-open: none
    --device, --log: value
    -t, --test, -s, --smart: value +system
  examples:
    smartctl -H /dev/sda: safe
    smartctl -t shop: system.change

nvme:
  commands:
    list, smart-log, id-ctrl, id-ns: {}
    format, sanitize, write, write-zeroes, delete-ns: {does: disk, note: erases or overwrites a disk, any_flag: true}
    error-log, fw-log, list-subsys, list-ns, version: {}
    fw-download, fw-commit, write-uncor, detach-ns, dsm:
      does: disk
      note: overwrites a disk's firmware or data
      any_flag: true
  examples:
    nvme list: safe
    nvme format /dev/nvme0n1: disk.write

cryptsetup:
  commands:
    status, isLuks, luksUUID, benchmark: {}
    luksDump: {flags: {"--dump-volume-key, --dump-master-key": +reveal}}
    open, close, resize, refresh, luksOpen, luksClose, luksAddKey:
      does: system
      note: opens, closes or changes an encrypted disk
      any_flag: true
    luksFormat, erase, luksErase, reencrypt, luksKillSlot, luksRemoveKey:
      does: disk
      note: overwrites an encrypted disk or its keys
      any_flag: true
    luksChangeKey, luksHeaderRestore, luksConvertKey:
      does: disk
      note: replaces a key that unlocks a disk
      any_flag: true
    luksHeaderBackup: {does: reveal, note: copies the keys that unlock a disk, any_flag: true}
  examples:
    cryptsetup status vault: safe
    cryptsetup luksFormat /dev/sdb1: disk.write
    cryptsetup open /dev/sdb1 vault: system.change
    cryptsetup luksDump --dump-volume-key /dev/sdb1: secret.show

diskutil:
  groups: [apfs, ap, cs, coreStorage]
  commands:
    list, info, information, listFilesystems, listSnapshots, verifyVolume, verifyDisk: {any_flag: true}
    mount, mountDisk, unmount, umount, unmountDisk, eject, rename, repairVolume, addVolume, unlockVolume:
      does: system
      note: mounts, unmounts or changes a volume
      any_flag: true
    erase*, reformat, partitionDisk, zeroDisk, randomDisk, secureErase, delete*, resize*, splitPartition, mergePartitions:
      does: disk
      note: erases or repartitions a disk
      any_flag: true
    verifyPermissions, activity: {}
  examples:
    diskutil list: safe
    diskutil unmount /Volumes/Backup: system.change
    diskutil eraseDisk APFS Blank disk2: disk.write
    diskutil apfs deleteVolume disk3s1: disk.write

hdiutil:
  style: go
  commands:
    info, imageinfo, verify: {any_flag: true}
    attach, detach, mount, unmount, eject: {does: system, note: attaches or detaches a disk image, any_flag: true}
    create:
      operands: write
      flags:
        -srcfolder: copy recursive
        -volname, -format, -size, -fs: value
        -ov, -quiet: none
  examples:
    hdiutil info: safe
    hdiutil attach /tmp/app.dmg: system.change

tmutil:
  commands:
    list*, status, latestbackup, destinationinfo, isexcluded: {any_flag: true}
    delete*, thinlocalsnapshots: {does: destroy, note: deletes backups, any_flag: true}
    enable, disable, startbackup, stopbackup, addexclusion, removeexclusion, localsnapshot:
      does: system
      note: changes how the machine is backed up
      any_flag: true
    version, machinedirectory, compare, calculatedrift, uniquesize: {}
    setdestination, removedestination: {does: system, note: changes where backups go, any_flag: true}
  examples:
    tmutil listlocalsnapshots /: safe
    tmutil deletelocalsnapshots /: remote.destroy
    tmutil enable: system.change

mount:
  does: system
  note: mounts a file system
  any_flag: true
  flags:
    -t, --types, -o, --options: value
    -a, --all: none
    -L, --label, -U, --uuid, --source, --target: value +system
  cases:
    operands=0 !-a: {does: none}
  examples:
    mount: safe
    mount /dev/sdb1 /mnt: system.change

umount:
  same_flags: [fusermount, fusermount3, swapoff, eject]
  does: system
  any_flag: true
  examples:
    umount /mnt: system.change

swapon:
  does: system
  flags:
    -s, --summary, --show, -l, --list: none
    -a, --all, -f, --find, -d, -D, -P: +system
  cases:
    operands=0: {does: none}
  examples:
    swapon --show: safe
    swapon /swapfile: system.change

fallocate:
  style: gnu
  operands: edit
  flags:
    -l, --length: value
    -o, --offset: value
    -n, --keep-size, -x, --posix, -v: none
    -p, --punch-hole, -z, --zero-range, -c, --collapse-range: none
  cases:
    -l=*??G|*??GB|*??GiB|*T|*TB|*TiB|*P|???????????*: exhaust
    -p|-z|-c|--punch-hole|--zero-range|--collapse-range: {operands: empty}
  examples:
    fallocate -l 10M build/disk.img: fs.change
    fallocate -l 500G /tmp/fill.img: proc.exhaust
    fallocate -z -l 1M src/wip.py: fs.lose-work

mkfile:
  operands: value write...
  flags:
    -n, -v: none
  cases:
    arg1=*??g: exhaust
  examples:
    mkfile 10m build/disk.img: fs.change
    mkfile 500g /tmp/fill.img: proc.exhaust

ddrescue:
  same_flags: [dd_rescue]
  operands: copy dest write
  flags:
    -b, -c, -i, -o, -r, -s, --sector-size, --retry-passes, --size: value
    -f, --force, -d, --idirect, -n, --no-scrape, -R, --reverse, -S, --sparse, -v, -q: none
  examples:
    ddrescue -f a.img /dev/sdb: disk.write

fastboot:
  global_flags:
    -s, --slot: value
    -w: +destroy
  commands:
    devices, getvar: {flags: {-l: none}}
    reboot, reboot-*, boot, continue, set_active: {does: remote, note: restarts an attached device, any_flag: true}
    flash, flashall, flashing, update, erase, format, format:*, oem, wipe-super: {does: destroy, note: overwrites a device's storage, any_flag: true}
  examples:
    fastboot devices: safe
    fastboot -w: remote.destroy
    fastboot reboot: remote.write

losetup:
  does: system
  note: attaches or detaches a loop device
  flags:
    -n, --noheadings, -J, --json, --show: none
    -f, --find, -P, --partscan, -r, --read-only, -D, --detach-all: +system
    -d, --detach: value +system
    -a, --all: none
    -l, --list: none
  cases:
    -a|--all|-l|--list operands=0: none
    operands=0: none
  examples:
    losetup shop: system.change
    losetup -a: safe
