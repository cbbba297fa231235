# Boot loaders, firmware and the flash memory of attached devices.

efibootmgr:
  flags:
    -v, --verbose, -u, --unicode: none
    -b, --bootnum, -d, --disk, -p, --part, -l, --loader, -L, --label: value
    -B: none
    --delete-bootnum: none
    -O: none
    --delete-bootorder: none
    -c, --create: none
    -o: value
    --bootorder: value
    -n: value
    --bootnext: value
    -a, --active: none
    -A: none
    --inactive: none
    -t, --timeout: value
  cases:
    -B|--delete-bootnum|-O|--delete-bootorder: {does: destroy, note: deletes a boot entry from the firmware}
    -c|--create|-o|--bootorder|-n|--bootnext|-a|--active|-A|--inactive|-t|--timeout:
      does: system.startup
      note: changes what the machine boots
  examples:
    efibootmgr: safe
    efibootmgr -B: remote.destroy
    efibootmgr -c: startup.write

bootctl:
  global_flags:
    --no-pager: none
  commands:
    status, list, is-installed: {}
    install, update, set-default, set-oneshot, set-timeout:
      does: system.startup
      note: changes what the machine boots
      any_flag: true
    remove, unlink, cleanup: {does: destroy, note: removes the boot loader or its entries, any_flag: true}
  examples:
    bootctl status: safe
    bootctl install shop: startup.write
    bootctl remove shop: remote.destroy

grub-install:
  aliases: [grub2-install]
  same_flags:
    grub-bios-setup, syslinux, extlinux, refind-install, limine-install: {note: overwrites a disk's boot loader}
  does: disk
  note: overwrites a disk's boot loader
  any_flag: true
  examples:
    grub-install shop: disk.write

update-grub:
  same_flags:
    grub-mkconfig, grub2-mkconfig, grub-set-default, grub2-set-default, grub-reboot, grubby, kernelstub:
      note: changes what the machine boots
    bless: {note: changes what the machine boots}
  does: system.startup
  note: changes what the machine boots
  any_flag: true
  examples:
    update-grub shop: startup.write

.update-initramfs: &update-initramfs
  does: system
  note: rebuilds what the kernel loads at boot
  any_flag: true
  cases:
    arg1=remove: {does: destroy, note: removes a kernel from the boot partition}

update-initramfs:
  <<: *update-initramfs
  examples:
    update-initramfs: system.change
    update-initramfs remove: remote.destroy

dracut:
  <<: *update-initramfs
  examples:
    dracut: system.change
    dracut remove: remote.destroy

mkinitcpio:
  <<: *update-initramfs
  examples:
    mkinitcpio: system.change
    mkinitcpio remove: remote.destroy

kernel-install:
  <<: *update-initramfs
  examples:
    kernel-install: system.change
    kernel-install remove: remote.destroy

depmod:
  <<: *update-initramfs
  examples:
    depmod: system.change
    depmod remove: remote.destroy

dkms:
  commands:
    status: {any_flag: true}
    add, build, install, autoinstall, remove, uninstall, unbuild:
      does: install.global
      note: changes the installed kernel modules
      any_flag: true
  examples:
    dkms status: safe
    dkms add shop: pkg.install-global

kexec:
  does: system.shutdown
  note: loads or jumps into another kernel
  any_flag: true
  examples:
    kexec shop: system.shutdown

rtcwake:
  same_flags:
    pm-suspend, pm-hibernate, zzz: {note: suspends or switches off the machine}
  does: system.shutdown
  note: suspends or switches off the machine
  any_flag: true
  examples:
    rtcwake shop: system.shutdown

mokutil:
  flags:
    --sb-state, -l, --list-enrolled, -N, --list-new, --pk, --kek, --db, --dbx: none
    --import, --delete, --reset, --disable-validation, --enable-validation: +elevate
  examples:
    mokutil: safe
    mokutil --import: priv.elevate

sbctl:
  commands:
    status, verify, list-files, list-enrolled-keys: {}
    create-keys, sign, sign-all: {does: system, note: makes or uses Secure Boot keys, any_flag: true}
    enroll-keys, reset, rotate-keys: {does: destroy, note: replaces the firmware's Secure Boot keys, any_flag: true}
  examples:
    sbctl status: safe
    sbctl create-keys shop: system.change
    sbctl enroll-keys shop: remote.destroy

fwupdmgr:
  global_flags:
    --json: none
  commands:
    get-devices, get-history, get-plugins, get-remotes, get-updates, get-releases, security: query
    refresh, enable-remote, disable-remote: {does: system, note: changes the list of firmware updates, any_flag: true}
    update, upgrade, install, downgrade, reinstall, switch-branch:
      does: destroy
      note: overwrites a device's firmware
      any_flag: true
  examples:
    fwupdmgr get-devices: remote.query
    fwupdmgr refresh shop: system.change
    fwupdmgr update shop: remote.destroy

flashrom:
  does: unknown
  any_flag: true
  flags:
    -w, --write: load
    -E, --erase: none
  cases:
    -w|--write|-E|--erase: {does: destroy, note: overwrites a flash chip}
  examples:
    flashrom: unknown.command
    flashrom -w shop: remote.destroy

esptool:
  aliases: [esptool.py]
  global_flags:
    -p, --port, -b, --baud, -c, --chip: value
  commands:
    version: {}
    write_flash, write-flash: {does: remote, note: writes firmware to an attached board, any_flag: true}
    erase_flash, erase-flash, erase_region, erase-region:
      does: destroy
      note: erases an attached board's flash memory
      any_flag: true
  examples:
    esptool version: safe
    esptool write_flash shop: remote.write
    esptool erase_flash shop: remote.destroy

espefuse:
  aliases: [espefuse.py]
  does: unknown
  any_flag: true
  cases:
    arg=burn*|*protect*: {does: destroy, note: "burns a chip's fuses, which cannot be undone"}
  commands:
    help: {operands: none}
  examples:
    espefuse: unknown.command
    espefuse burn: remote.destroy
    espefuse help: safe

.st-flash: &st-flash
  does: unknown
  any_flag: true
  flags:
    --erase: none
    --eraseall: none
    --chiperase: none
    --recover: none
  cases:
    arg=erase|erase-flash|ef: {does: destroy, note: erases an attached board's flash memory}
    --erase|--eraseall|--chiperase|--recover: {does: destroy, note: erases an attached board's flash memory}
    arg=write|flash|load|download|wl: {does: remote, note: writes firmware to an attached board}

st-flash:
  <<: *st-flash
  examples:
    st-flash: unknown.command
    st-flash erase: remote.destroy
    st-flash write: remote.write

nrfjprog:
  <<: *st-flash
  examples:
    nrfjprog: unknown.command
    nrfjprog erase: remote.destroy
    nrfjprog write: remote.write

pyocd:
  <<: *st-flash
  examples:
    pyocd: unknown.command
    pyocd erase: remote.destroy
    pyocd write: remote.write

probe-rs:
  <<: *st-flash
  examples:
    probe-rs: unknown.command
    probe-rs erase: remote.destroy
    probe-rs write: remote.write

picotool:
  <<: *st-flash
  examples:
    picotool: unknown.command
    picotool erase: remote.destroy
    picotool write: remote.write

minipro:
  <<: *st-flash
  examples:
    minipro: unknown.command
    minipro erase: remote.destroy
    minipro write: remote.write

rkdeveloptool:
  <<: *st-flash
  examples:
    rkdeveloptool: unknown.command
    rkdeveloptool erase: remote.destroy
    rkdeveloptool write: remote.write

heimdall:
  <<: *st-flash
  examples:
    heimdall: unknown.command
    heimdall erase: remote.destroy
    heimdall write: remote.write

ipmitool:
  does: unknown
  groups: [chassis, power, sel, sdr, sensor, fru, lan, mc, user, sol]
  global_flags:
    -I, -U, -P, -p, -L: value
    -H: host
  commands:
    status, list, elist, info, print: query
    on, set, enable, disable, identify, bootdev, activate:
      does: remote
      note: changes a server's management controller
      any_flag: true
    off, cycle, reset, soft: {does: system.shutdown, note: cuts or cycles a server's power, any_flag: true}
    clear, delete: {does: destroy, note: erases a server's event log, any_flag: true}
  examples:
    ipmitool: unknown.command
    ipmitool status: remote.query
    ipmitool on shop: remote.write
    ipmitool off shop: system.shutdown
    ipmitool clear shop: remote.destroy

tpm2_clear:
  does: destroy
  note: erases the keys in the machine's TPM
  any_flag: true
  examples:
    tpm2_clear shop: remote.destroy

.rpm-ostree: &rpm-ostree
  commands:
    status:
      flags:
        -v, --verbose, --json, -b, --booted: none
    upgrade, update, install, uninstall, override, rebase, switch, deploy, rollback, kargs, cleanup, reset:
      does: install.global
      note: changes the system image that the machine boots
      any_flag: true
      flags:
        -r, --reboot: none
        --apply: none
      cases:
        arg1=to-disk|to-filesystem|to-existing-root: {does: disk, note: overwrites a disk with a system image}
        -r|--reboot|--apply:
          does: install.global system.shutdown
          note: changes the system image and restarts the machine

rpm-ostree:
  <<: *rpm-ostree
  examples:
    rpm-ostree status: safe
    rpm-ostree upgrade: pkg.install-global
    rpm-ostree upgrade to-disk: disk.write
    rpm-ostree upgrade -r: system.shutdown

bootc:
  <<: *rpm-ostree
  examples:
    bootc status: safe
    bootc upgrade: pkg.install-global
    bootc upgrade to-disk: disk.write
    bootc upgrade -r: system.shutdown

.do-release-upgrade: &do-release-upgrade
  does: install.forced
  note: upgrades the whole operating system
  any_flag: true
  flags:
    --eraseinstall: none
  cases:
    --eraseinstall: {does: disk, note: erases the disk and installs the system afresh}

do-release-upgrade:
  <<: *do-release-upgrade
  examples:
    do-release-upgrade: pkg.force-install
    do-release-upgrade --eraseinstall: disk.write

startosinstall:
  <<: *do-release-upgrade
  examples:
    startosinstall: pkg.force-install
    startosinstall --eraseinstall: disk.write

archinstall:
  same_flags:
    setup-alpine, setup-disk, nixos-anywhere, disko, disko-install, coreos-installer:
      note: partitions a disk and installs a system on it
  does: disk
  note: partitions a disk and installs a system on it
  any_flag: true
  examples:
    archinstall shop: disk.write

idevicerestore:
  same_flags:
    steamos-factory-reset: {note: erases a device}
  does: destroy
  note: erases a device
  any_flag: true
  examples:
    idevicerestore shop: remote.destroy

ostree:
  does: unknown
  any_flag: true
  cases:
    arg=undeploy|prune|cleanup: {does: destroy, note: deletes system images}
  commands:
    help: {operands: none}
  examples:
    ostree: unknown.command
    ostree undeploy: remote.destroy
    ostree help: safe

.cdrecord: &cdrecord
  does: unknown
  any_flag: true
  cases:
    arg=blank*|erase|bulkerase: {does: disk, note: erases a disc}

cdrecord:
  <<: *cdrecord
  examples:
    cdrecord: unknown.command
    cdrecord blank: disk.write

wodim:
  <<: *cdrecord
  examples:
    wodim: unknown.command
    wodim blank: disk.write

cdrdao:
  <<: *cdrecord
  examples:
    cdrdao: unknown.command
    cdrdao blank: disk.write

drutil:
  <<: *cdrecord
  examples:
    drutil: unknown.command
    drutil blank: disk.write
