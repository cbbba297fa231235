# Package tools of other distributions, and those that only look into packages.

pactree:
  same_flags: [checkupdates, pacman-conf]
  flags:
    -r, --reverse, -u, --unique, -l, --linear, -s, --sync: none
  examples:
    pactree: safe

pacman-key:
  same_flags:
    rpmkeys: {note: changes the keys that packages are checked against}
  does: system
  note: changes the keys that packages are checked against
  flags:
    --list-keys: none
    --finger: none
    --list-sigs: none
  cases:
    --list-keys|--finger|--list-sigs: none
  examples:
    pacman-key: system.change
    pacman-key --list-keys: safe

dpkg-deb:
  operands: load value...
  flags:
    -I, --info, -c, --contents, -f, --field, -W, --show: none
    -x: none
    --extract: none
    -X: none
    --vextract: none
    -R, --raw-extract: none
    -e: none
    --control: none
    -b, --build: none
  cases:
    -x|--extract|-X|--vextract|-R|--raw-extract|-e|--control: {operands: load create}
    -b|--build: {does: run.build, operands: list write}
  examples:
    dpkg-deb README.md shop: safe
    dpkg-deb -x README.md build/out: fs.change
    dpkg-deb -b src build/out: run.build

apt-file:
  commands:
    search, find, list, show:
      flags:
        -x, --regexp, -l, --package-only, -i, --ignore-case, -F, --fixed-string: none
    update: {does: system, note: refreshes the index of packages' files, any_flag: true}
  examples:
    apt-file search: safe
    apt-file update shop: system.change

apt-config:
  commands:
    dump: {}
  examples:
    apt-config dump: safe

deborphan:
  same_flags: [apt-rdepends, needs-restarting]
  flags:
    -a, -r: none
  examples:
    deborphan: safe

.deb-get: &deb-get
  commands:
    search, info, show, list, list-*, files, bundle-list, check-update, checkupdates:
      does: query
      flags:
        -i, --installed: none
    remove, purge, uninstall, autoremove, bundle-remove:
      does: install.global
      note: removes installed packages
      any_flag: true
    install, reinstall, upgrade, update, bundle-add:
      does: install.global
      note: changes the installed packages
      any_flag: true

deb-get:
  <<: *deb-get
  examples:
    deb-get search: remote.query
    deb-get remove shop: pkg.install-global

wajig:
  <<: *deb-get
  examples:
    wajig search: remote.query
    wajig remove shop: pkg.install-global

pkcon:
  <<: *deb-get
  examples:
    pkcon search: remote.query
    pkcon remove shop: pkg.install-global

pamac:
  <<: *deb-get
  examples:
    pamac search: remote.query
    pamac remove shop: pkg.install-global

eopkg:
  <<: *deb-get
  examples:
    eopkg search: remote.query
    eopkg remove shop: pkg.install-global

swupd:
  <<: *deb-get
  examples:
    swupd search: remote.query
    swupd remove shop: pkg.install-global

opkg:
  <<: *deb-get
  examples:
    opkg search: remote.query
    opkg remove shop: pkg.install-global

pkgin:
  <<: *deb-get
  examples:
    pkgin search: remote.query
    pkgin remove shop: pkg.install-global

emerge:
  does: install.global
  note: changes the installed packages
  flags:
    -a, --ask, -v, --verbose, -u, --update, -D, --deep, -N, --newuse, -q, --quiet, -c, --depclean, -1: none
    --oneshot: none
    -p, --pretend: none
    -s, --search: none
    -S, --searchdesc: none
    --info: none
    -C: none
    --unmerge: none
    --rage-clean: none
  cases:
    -p|--pretend|-s|--search|-S|--searchdesc|--info: none
    -C|--unmerge|--rage-clean: {does: install.forced, note: removes packages without checking what depends on them}
  examples:
    emerge: pkg.install-global
    emerge -p: safe
    emerge -C: pkg.force-install

equery:
  same_flags: [eix, qlist]
  flags:
    -I, -e, -c, -v: none
  examples:
    equery: safe

gdebi:
  same_flags:
    xbps-install, xbps-remove, xbps-reconfigure, urpmi, urpme, installpkg, removepkg, upgradepkg:
      note: changes the installed packages
    pkg_add, pkg_delete, pkgadd, pkgrm: {note: changes the installed packages}
  does: install.global
  note: changes the installed packages
  any_flag: true
  examples:
    gdebi shop: pkg.install-global

xbps-query:
  flags:
    -l, --list-pkgs, -m, --list-manual-pkgs, -L, --list-repos, -O, --list-orphans, -R, --repository, --regex: none
    -s, --search, -S, --show, -f, --files, -o, --ownedby, -x, --deps, -X, --revdeps: value
  examples:
    xbps-query: safe

guix:
  commands:
    describe, search, show, size, graph: query
    install, remove, upgrade, pull, package:
      does: install.global
      note: changes the installed packages
      any_flag: true
    gc: {does: system, note: deletes unused packages from the store, any_flag: true}
    system, home, deploy: {does: system.startup, note: changes the system or home that is started, any_flag: true}
  examples:
    guix describe: remote.query
    guix install shop: pkg.install-global
    guix gc shop: system.change
    guix system shop: startup.write

tlmgr:
  commands:
    info, search, list, version, candidates, check:
      does: query
      flags:
        --list, --json, --only-installed, --global, --file, --all: none
    install, remove, update: {does: install.global, note: changes the installed TeX packages, any_flag: true}
  examples:
    tlmgr info: remote.query
    tlmgr install shop: pkg.install-global

.sdk: &sdk
  commands:
    list, ls, current, versions, version, which, status, info, help, releases, available:
      does: query
      cases:
        operands>1: unknown
    install, uninstall, remove, rm, upgrade, update, selfupdate:
      does: install.global
      note: changes the installed versions of a language or tool
      any_flag: true
    use, default, global, set, switch, add:
      does: system
      note: changes which version of a language or tool is used
      any_flag: true
    implode, nuke, destroy: {does: destroy, note: deletes every installed version, any_flag: true}

sdk:
  <<: *sdk
  examples:
    sdk list: remote.query
    sdk list shop shop: unknown.command
    sdk install shop: pkg.install-global
    sdk use shop: system.change
    sdk implode shop: remote.destroy

rvm:
  <<: *sdk
  examples:
    rvm list: remote.query
    rvm list shop shop: unknown.command
    rvm install shop: pkg.install-global
    rvm use shop: system.change
    rvm implode shop: remote.destroy

ghcup:
  <<: *sdk
  examples:
    ghcup list: remote.query
    ghcup list shop shop: unknown.command
    ghcup install shop: pkg.install-global
    ghcup use shop: system.change
    ghcup implode shop: remote.destroy

jenv:
  <<: *sdk
  examples:
    jenv list: remote.query
    jenv list shop shop: unknown.command
    jenv install shop: pkg.install-global
    jenv use shop: system.change
    jenv implode shop: remote.destroy

phpenv:
  <<: *sdk
  examples:
    phpenv list: remote.query
    phpenv list shop shop: unknown.command
    phpenv install shop: pkg.install-global
    phpenv use shop: system.change
    phpenv implode shop: remote.destroy

plenv:
  <<: *sdk
  examples:
    plenv list: remote.query
    plenv list shop shop: unknown.command
    plenv install shop: pkg.install-global
    plenv use shop: system.change
    plenv implode shop: remote.destroy

perlbrew:
  <<: *sdk
  examples:
    perlbrew list: remote.query
    perlbrew list shop shop: unknown.command
    perlbrew install shop: pkg.install-global
    perlbrew use shop: system.change
    perlbrew implode shop: remote.destroy

fvm:
  <<: *sdk
  examples:
    fvm list: remote.query
    fvm list shop shop: unknown.command
    fvm install shop: pkg.install-global
    fvm use shop: system.change
    fvm implode shop: remote.destroy

tfenv:
  <<: *sdk
  examples:
    tfenv list: remote.query
    tfenv list shop shop: unknown.command
    tfenv install shop: pkg.install-global
    tfenv use shop: system.change
    tfenv implode shop: remote.destroy

tgenv:
  <<: *sdk
  examples:
    tgenv list: remote.query
    tgenv list shop shop: unknown.command
    tgenv install shop: pkg.install-global
    tgenv use shop: system.change
    tgenv implode shop: remote.destroy

kerl:
  <<: *sdk
  examples:
    kerl list: remote.query
    kerl list shop shop: unknown.command
    kerl install shop: pkg.install-global
    kerl use shop: system.change
    kerl implode shop: remote.destroy

juliaup:
  <<: *sdk
  examples:
    juliaup list: remote.query
    juliaup list shop shop: unknown.command
    juliaup install shop: pkg.install-global
    juliaup use shop: system.change
    juliaup implode shop: remote.destroy

elan:
  <<: *sdk
  examples:
    elan list: remote.query
    elan list shop shop: unknown.command
    elan install shop: pkg.install-global
    elan use shop: system.change
    elan implode shop: remote.destroy

rmvirtualenv:
  does: destroy
  note: deletes a virtual environment
  any_flag: true
  examples:
    rmvirtualenv shop: remote.destroy

debootstrap:
  same_flags:
    pacstrap: {note: installs a system into a folder}
  does: elevate
  note: installs a system into a folder
  any_flag: true
  examples:
    debootstrap shop: priv.elevate

ubuntu-drivers:
  commands:
    list, devices, list-oem: {}
    install, autoinstall: {does: install.global, note: installs drivers, any_flag: true}
  examples:
    ubuntu-drivers list: safe
    ubuntu-drivers install shop: pkg.install-global

.pro: &pro
  commands:
    status, version, security-status: query
    attach, detach, enable, disable, refresh, register, unregister:
      does: system
      note: changes the machine's subscription
      any_flag: true

pro:
  <<: *pro
  aliases: [ua]
  examples:
    pro status: remote.query
    pro attach shop: system.change

subscription-manager:
  <<: *pro
  examples:
    subscription-manager status: remote.query
    subscription-manager attach shop: system.change
