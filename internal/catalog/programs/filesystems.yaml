# Tools that inspect, repair, resize and erase file systems and raw devices.

.fsck: &fsck
  does: system
  note: checks a file system and may repair it
  flags:
    -f, -v, -V, -A, -R, -T, -M, -l: none
    -t: value
    -y: none
    -N: none
  cases:
    -y: {does: disk, note: "repairs a file system without asking, which can drop damaged files"}
    -N: none

fsck:
  <<: *fsck
  examples:
    fsck -p /dev/sdb1: system.change
    fsck -y: disk.write
    fsck -N: safe

e2fsck:
  <<: *fsck
  examples:
    e2fsck: system.change
    e2fsck -y: disk.write
    e2fsck -N: safe

dosfsck:
  <<: *fsck
  examples:
    dosfsck: system.change
    dosfsck -y: disk.write
    dosfsck -N: safe

fsck_apfs:
  <<: *fsck
  examples:
    fsck_apfs: system.change
    fsck_apfs -y: disk.write
    fsck_apfs -N: safe

fsck_hfs:
  <<: *fsck
  examples:
    fsck_hfs: system.change
    fsck_hfs -y: disk.write
    fsck_hfs -N: safe

ntfsfix:
  <<: *fsck
  examples:
    ntfsfix: system.change
    ntfsfix -y: disk.write
    ntfsfix -N: safe

xfs_repair:
  does: system
  note: repairs a file system
  flags:
    -v: none
    -L: none
    -n: none
  cases:
    -L: {does: disk, note: "discards a file system's log, with the writes that it holds"}
    -n: none
  examples:
    xfs_repair: system.change
    xfs_repair -L: disk.write
    xfs_repair -n: safe

resize2fs:
  same_flags:
    ntfsresize, fatresize, fsadm, resize.f2fs, growpart: {note: resizes a file system or partition in place}
  does: disk
  note: resizes a file system or partition in place
  any_flag: true
  examples:
    resize2fs shop: disk.write

e2label:
  same_flags:
    fatlabel, exfatlabel, ntfslabel: {note: renames a file system}
  does: system
  note: renames a file system
  cases:
    operands=1: none
  examples:
    e2label: system.change
    e2label shop: safe

xfs_growfs:
  same_flags:
    xfs_admin, tune2fs, tune.exfat, btrfstune, e4defrag, xfs_fsr:
      note: changes a file system's label, size or layout
  does: system
  note: changes a file system's label, size or layout
  any_flag: true
  examples:
    xfs_growfs shop: system.change

partprobe:
  same_flags:
    kpartx, partx, addpart, delpart, resizepart: {note: changes how the kernel sees a disk}
  does: system
  note: changes how the kernel sees a disk
  any_flag: true
  examples:
    partprobe shop: system.change

fstrim:
  does: system
  note: tells a disk which blocks are free
  any_flag: true
  examples:
    fstrim shop: system.change

dumpe2fs:
  same_flags: [xfs_info, e2freefrag, dump.exfat, findfs, isosize]
  flags:
    -h, -b, -x: none
  examples:
    dumpe2fs: safe

filefrag:
  same_flags: [compsize]
  operands: list
  flags:
    -v, -e, -k, -x, -b: none
  examples:
    filefrag src: safe

.debugfs: &debugfs
  does: unknown
  any_flag: true
  flags:
    -w: none
    -x: none
  cases:
    -w|-x: {does: disk, note: opens a file system's raw structures for writing}

debugfs:
  <<: *debugfs
  examples:
    debugfs: unknown.command
    debugfs -w: disk.write

xfs_db:
  <<: *debugfs
  examples:
    xfs_db: unknown.command
    xfs_db -w: disk.write

e2undo:
  does: disk
  note: overwrites a file system from an undo log
  any_flag: true
  examples:
    e2undo shop: disk.write

e2image:
  does: unknown
  any_flag: true
  flags:
    -I: none
    -a: none
  cases:
    -I|-a: {does: disk, note: overwrites a file system from an image}
  examples:
    e2image: unknown.command
    e2image -I: disk.write

.ntfsclone: &ntfsclone
  does: unknown
  any_flag: true
  flags:
    -O, --overwrite: none
    -r, --restore: none
    --restore-image: none
    -b: none
    --dev-to-dev: none
  cases:
    -O|--overwrite|-r|--restore|--restore-image|-b|--dev-to-dev:
      does: disk
      note: overwrites a partition from an image

ntfsclone:
  <<: *ntfsclone
  examples:
    ntfsclone: unknown.command
    ntfsclone -O: disk.write

partclone:
  <<: *ntfsclone
  examples:
    partclone: unknown.command
    partclone -O: disk.write

blkdiscard:
  same_flags:
    blkzone: {note: discards all that a disk holds}
  does: disk
  note: discards all that a disk holds
  any_flag: true
  examples:
    blkdiscard /dev/nvme0n1: disk.write

blockdev:
  flags:
    --report, --get*, -q, -v: none
    --setro, --setrw, --flushbufs, --rereadpt: +system
    --setra, --setbsz, --setfra: value +system
  examples:
    blockdev: safe
    blockdev --setro: system.change

nwipe:
  same_flags:
    zerofree, f3probe, f3fix, sg_format, sg_sanitize, sg_write_same, sg_unmap, mformat, ufiformat:
      note: overwrites a disk
  does: disk
  note: overwrites a disk
  any_flag: true
  examples:
    nwipe shop: disk.write

bmaptool:
  same_flags:
    asr, caligula, rpi-imager, ventoy, woeusb, mkusb, etcher-cli, createinstallmedia:
      note: overwrites a disk with an image
  does: disk
  note: overwrites a disk with an image
  any_flag: true
  examples:
    bmaptool shop: disk.write

sedutil-cli:
  does: unknown
  any_flag: true
  flags:
    --revertTPer: none
    --yesIreallywanttoERASEALLmydatausingthePSID: none
    --PSIDrevert: none
    --eraseLockingRange: none
  cases:
    --revertTPer|--yesIreallywanttoERASEALLmydatausingthePSID|--PSIDrevert|--eraseLockingRange:
      does: disk
      note: erases a self-encrypting disk
  examples:
    sedutil-cli: unknown.command
    sedutil-cli --revertTPer: disk.write

sfill:
  same_flags:
    sswap: {note: "overwrites a disk's free space, so that nothing deleted comes back"}
  does: exhaust destroy
  note: overwrites a disk's free space, so that nothing deleted comes back
  any_flag: true
  examples:
    sfill shop: remote.destroy

scrub:
  style: gnu
  operands: empty
  flags:
    -p, --pattern, -b, --blocksize, -s, --device-size: value
    -f, --force, -S, --no-signature, -r, --remove, -L, --no-link, -R, --no-hwrand, -t, --no-threads: none
    -X: none
    --freespace: none
  cases:
    -X|--freespace: {does: exhaust, note: fills a disk to overwrite its free space, operands: create}
  examples:
    scrub -p dod notes/draft.md: fs.lose-work
    scrub /dev/sda: disk.write
    scrub build/out.o: fs.change
    scrub -X build/out: proc.exhaust

bleachbit:
  does: destroy
  note: deletes caches, histories and named files for good
  flags:
    -c, --clean: none
    -s, --shred: none
    -w, --wipe-free-space: none
    -l, --list: none
    --list-cleaners: none
    -p, --preview: none
  cases:
    -c|--clean|-s|--shred|-w|--wipe-free-space:
      does: destroy
      note: deletes caches, histories and named files for good
    -l|--list|--list-cleaners|-p|--preview: none
  examples:
    bleachbit: remote.destroy
    bleachbit -l: safe

udisksctl:
  commands:
    status, dump, monitor, help: {}
    info:
      flags:
        -b, --block-device, -p, --object-path, -d, --drive: value
    mount, unmount, lock, unlock, loop-setup, loop-delete, power-off:
      does: system
      note: attaches or detaches a disk
      any_flag: true
  examples:
    udisksctl status: safe
    udisksctl mount shop: system.change

zramctl:
  does: system
  note: changes a compressed disk in memory
  flags:
    -b, --bytes, -n, --noheadings, --raw, --output-all: none
    -r, --reset: none
  cases:
    -r|--reset: {does: destroy, note: discards what a compressed disk in memory holds}
    operands=0: none
  examples:
    zramctl shop: system.change
    zramctl -r: remote.destroy
    zramctl: safe

systemd-repart:
  does: unknown
  any_flag: true
  flags:
    --dry-run: value
    --empty: none
    --factory-reset: none
  cases:
    --dry-run=no|false|0: {does: disk, note: repartitions a disk}
    --empty|--factory-reset: {does: disk, note: repartitions a disk}
  examples:
    systemd-repart: unknown.command
    systemd-repart --dry-run no: disk.write

systemd-cryptenroll:
  does: system
  note: changes the keys that unlock a disk
  any_flag: true
  flags:
    --wipe-slot: value
  cases:
    --wipe-slot: {does: disk, note: erases keys that unlock a disk}
  examples:
    systemd-cryptenroll: system.change
    systemd-cryptenroll --wipe-slot shop: disk.write

veracrypt:
  does: system
  note: mounts or changes an encrypted volume
  any_flag: true
  flags:
    -c, --create: none
    --restore-headers: none
  cases:
    -c|--create|--restore-headers: {does: disk, note: formats an encrypted volume or overwrites its keys}
  examples:
    veracrypt: system.change
    veracrypt -c: disk.write

fscrypt:
  commands:
    status: {}
    setup, encrypt, lock, unlock, purge:
      does: system
      note: changes which folders are encrypted or unlocked
      any_flag: true
    metadata:
      does: system
      note: changes the keys of encrypted folders
      any_flag: true
      cases:
        arg1=destroy|remove-protector-from-policy:
          does: destroy
          note: destroys a key, without which its folders cannot be read
  examples:
    fscrypt status: safe
    fscrypt setup shop: system.change
    fscrypt metadata destroy: remote.destroy

quota:
  same_flags: [repquota]
  flags:
    -a, -u, -g, -s, -v, -p, -w, -l, --all, --user, --group, --human-readable, --verbose: none
  examples:
    quota: safe

edquota:
  same_flags:
    setquota, quotaon, quotaoff, quotacheck: {note: changes disk quotas}
  does: system
  note: changes disk quotas
  any_flag: true
  examples:
    edquota shop: system.change

mdutil:
  flags:
    -a, -v, -s: none
    -i: value +system
    -E, -d, -X: +system
  examples:
    mdutil: safe
    mdutil -i shop: system.change

.gpt: &gpt
  does: unknown
  any_flag: true
  cases:
    arg=destroy|create|add|remove|delete|resize|recover|bootcode: {does: disk, note: partitions a disk}

gpt:
  <<: *gpt
  examples:
    gpt: unknown.command
    gpt destroy: disk.write

gpart:
  <<: *gpt
  examples:
    gpart: unknown.command
    gpart destroy: disk.write
