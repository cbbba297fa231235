# The system's package managers.

.shows: &shows {any_flag: true}
.query: &query {does: query, any_flag: true}
.install: &install {does: install.global, any_flag: true}
.system: &system {does: system, any_flag: true}

apt:
  aliases: [apt-get]
  same_flags: [aptitude, nala]
  global_flags:
    -o, --option, -c, --config-file: value +unknown
    -t, --target-release: value
    -s, --simulate, --dry-run: none
    --no-s, --no-simulate, --no-dry-run, --no-just-print, --no-recon: +install.global
    --allow-unauthenticated, --allow-downgrades, --allow-remove-essential, --allow-change-held-packages, --force-yes: +install.forced
    -y, --yes, --assume-yes, -q, --quiet, -f, --fix-broken, -m, --fix-missing, --purge, --reinstall, --only-upgrade, --no-*: none
    --installed, --upgradable, --upgradeable, -a, --all-versions, --names-only, --auto-remove: none
    -V, --verbose-versions, --assume-no, --install-suggests, --with-new-pkgs, --ignore-missing, --autoremove, --manual-installed: none
    -v: help
  commands:
    list, search, show, policy, depends, rdepends, showsrc, check, help: {}
    changelog: query
    download, source: {does: query, traits: unpacks}
    install, reinstall, remove, purge, autoremove, autopurge, upgrade, full-upgrade, dist-upgrade, build-dep, satisfy:
      does: install.global
      cases:
        -s: {does: none}
    update, clean, autoclean, edit-sources: system
    moo, why, why-not, versions: {}
    hold, unhold, markauto, unmarkauto: {does: system, note: changes which packages may be upgraded, any_flag: true}
  examples:
    apt list --installed: safe
    apt-get install -s jq: safe
    apt-get install -y --no-install-recommends jq: pkg.install-global
    apt-get install --allow-unauthenticated jq: pkg.force-install
    apt-get update: system.change
    apt changelog jq: remote.query
    apt-get -s --no-simulate install jq: pkg.install-global
    apt -o Dpkg::Pre-Invoke::=./tool list: unknown.command

apt-cache:
  commands:
    search, show, showpkg, showsrc, policy, madison, depends, rdepends, pkgnames, stats:
      flags:
        -n, --names-only, -f, --full, --installed, --recurse, -a, --all-versions, -i, --important, -q, --quiet, --no-*: none
        --all-names, --implicit: none
  examples:
    apt-cache policy jq: safe

apt-mark:
  commands:
    show*: {}
    hold, unhold, auto, manual: system
  examples:
    apt-mark showhold: safe
    apt-mark hold jq: system.change

add-apt-repository:
  aliases: [apt-add-repository]
  does: system
  note: changes where packages come from
  any_flag: true
  examples:
    add-apt-repository ppa:acme/tools: system.change

dpkg:
  flags:
    -l, --list, -L, --listfiles, -s, --status, -S, --search, -p, --print-avail, -c, --contents, -I, --info, -C, --audit, -V: none
    --get-selections, --print-architecture, --print-foreign-architectures, --compare-versions, -a, --pending: none
    -i, --install, -r, --remove, -P, --purge, --configure, --unpack, --add-architecture, --set-selections: +install.global
    --remove-architecture, --clear-selections, --triggers-only: +install.global
    -f, --field, --verify: none
    --force-*: +install.forced
    -x, --extract: none
  cases:
    -x: {operands: load create}
  examples:
    dpkg -l jq: safe
    dpkg -i /tmp/tool.deb: pkg.install-global
    dpkg -i --force-all /tmp/tool.deb: pkg.force-install
    dpkg -f /tmp/tool.deb Version: safe

dpkg-query:
  any_flag: true
  examples:
    dpkg-query -W jq: safe

dnf:
  aliases: [yum, microdnf, dnf5, tdnf]
  global_flags:
    --enablerepo, --disablerepo, --repo, -x, --exclude: value
    --nogpgcheck, --allowerasing: +install.forced
    -y, --assumeyes, -q, --quiet, --refresh, --installed, --available, --best, --nobest, --all: none
    --assumeno, --cacheonly, -C, --no-best, --no-docs, --no-plugins: none
    --enable-repo, --disable-repo, --releasever, --color: value
  commands:
    list, info, search, provides, whatprovides, repolist, repoquery, check-update, deplist:
      does: query
      flags:
        --deplist, --requires, --provides, --whatprovides, --whatrequires, --files, --upgrades, --obsoletes: none
        --extras, --recent, --showduplicates, --enabled, --disabled: none
        --since, --count: value
    install, reinstall, remove, erase, autoremove, update, upgrade, downgrade, distro-sync, groupinstall, localinstall, swap: install.global
    clean, makecache, copr: *system
    changelog, updateinfo, advisory, repoinfo, check, leaves:
      does: query
      flags:
        --since, --count: value
        --upgrades: none
    group, groups, module, history, versionlock, system-upgrade:
      does: query
      commands:
        list, info, summary, status, log: query
        install, remove, upgrade, enable, disable, reset, undo, redo, rollback, download:
          does: install.global
          note: changes the installed packages
          any_flag: true
        add, exclude, delete, clear, clean: {does: system, note: changes version locks, any_flag: true}
        reboot: {does: system.shutdown, note: restarts the machine to upgrade it, any_flag: true}
    builddep: {does: install.global, note: installs what a package needs to build, any_flag: true}
    config-manager:
      does: system
      note: changes where packages come from
      flags:
        --dump: none
      cases:
        --dump operands=0: query
  examples:
    dnf info jq: remote.query
    dnf install -y jq: pkg.install-global
    yum install --nogpgcheck jq: pkg.force-install
    dnf clean: system.change
    dnf group reboot shop: system.shutdown

rpm:
  does: install.global
  note: changes the installed packages
  flags:
    --qf, --queryformat: value
    --force, --nodeps, --nosignature: +install.forced
    -a, --all, -i, --info, -l, --list, -f, --file, -p, --package, -R, --requires, -c, --configfiles, -d: none
    --docfiles, -v, -h, -U, --install, --upgrade, --import: none
    --provides, --whatprovides, --whatrequires, --scripts, --changelog, --last: none
    -e, --erase: none
    -q, --query: none
    -K: none
    --checksig: none
  cases:
    -e|--erase: {does: install.global, note: removes installed packages}
    -q|--query|-K|--checksig: none
  examples:
    rpm -qa: safe
    rpm -ivh /tmp/tool.rpm: pkg.install-global
    rpm -e --nodeps jq: pkg.force-install
    rpm --force: pkg.force-install

zypper:
  global_flags:
    -n, --non-interactive, -q, -y: none
    -f, --force, --no-gpg-checks: +install.forced
  commands:
    search, se, info, if, list-updates, lu, list-patches, patches, packages, patterns, products, what-provides: *query
    repos, lr: {<<: *query, flags: {"-e, --export": write}}
    install, in, remove, rm, update, up, dist-upgrade, dup, patch, verify, source-install, purge-kernels: install.global
    refresh, ref, addrepo, ar, removerepo, rr, modifyrepo, mr, renamerepo, addlock, removelock, clean: system
  examples:
    zypper search jq: remote.query
    zypper -n install jq: pkg.install-global
    zypper refresh: system.change
    zypper install --force jq: pkg.force-install
    zypper repos -e ~/.bashrc: startup.write

pacman:
  aliases: [yay, paru, pikaur, trizen, pacaur, yaourt]
  does: install.global
  note: changes the installed packages
  flags:
    -e, --explicit, -m, --foreign, -n, --native, -t, --unrequired, -q, --quiet, -o, --owns, -x, --regex: none
    --needed, --noconfirm, -U, --upgrade, -v, --verbose: none
    --overwrite: value +install.forced
    -h, --help: none
    -y: none
    -u: none
    -c, --clean: none
    -Q, --query: none
    -F, --files: none
    --refresh: none
    -T: none
    --deptest: none
    -D, --database: none
    -k: none
    --check: none
    -S, --sync: none
    -s, --search: none
    -i, --info: none
    -l, --list: none
    -g, --groups: none
    --sysupgrade: none
    -d: none
    --nodeps: none
    -R, --remove: none
  cases:
    -h|--help operands=0 !-y !-u !-c: none
    -Q|--query: none
    -F|--files !-y|--refresh: none
    -T|--deptest: none
    -D|--database -k|--check: none
    -S|--sync -s|--search|-i|--info|-l|--list|-g|--groups !-y|--refresh !-u|--sysupgrade !-c|--clean: none
    -d|--nodeps: {does: install.forced, note: changes packages without checking what depends on them}
    -R|--remove: {does: install.global, note: removes installed packages}
  examples:
    pacman -Qdtq: safe
    pacman -Fy: pkg.install-global
    pacman -Slyu: pkg.install-global
    pacman -Qi jq: safe
    pacman -Ss jq: safe
    pacman -Syu --noconfirm: pkg.install-global
    pacman -Rdd jq: pkg.force-install
    pacman -Scs: pkg.install-global
    pacman --overwrite shop: pkg.force-install

apk:
  global_flags:
    -t, --virtual, -X, --repository: value
    --allow-untrusted, -f, --force, --force-*: +install.forced
    --no-cache, -U, -u, -q, -v, -a, -e, -L, -I, --installed, --update: none
    --verbose, -d, --description: none
  commands:
    info, list, search, policy, version, stats: {}
    add, del, upgrade, fix: install.global
    update, cache: system
  examples:
    apk info jq: safe
    apk add --no-cache jq: pkg.install-global
    apk update: system.change
    apk add --allow-untrusted /tmp/tool.apk: pkg.force-install

snap:
  commands:
    list, services, connections, changes, logs, version: *shows
    find, info: *query
    install, remove, refresh, revert: {<<: *install, flags: {"--dangerous, --devmode": +install.forced}}
    start, stop, restart: {does: service, note: starts or stops a service, any_flag: true}
    set, unset, connect, disconnect, enable, disable, alias: *system
  examples:
    snap list: safe
    snap install jq: pkg.install-global
    snap find jq: remote.query
    snap set system refresh.retain=2: system.change
    snap start redis: service.control
    snap install --dangerous /tmp/tool.snap: pkg.force-install

flatpak:
  commands:
    list, info, remotes, ps: *shows
    search, remote-ls: *query
    install, update: *install
    remote-add, remote-delete, override: *system
    remote-info, history:
      does: query
      flags:
        --log, --user, --system, -c, --show-commit, -m, --show-metadata: none
        --commit: value
    remove:
      does: install.global
      note: removes installed applications
      any_flag: true
      flags:
        --delete-data: none
      cases:
        --delete-data: {does: destroy, note: removes applications with their data}
    uninstall:
      does: install.global
      note: removes installed applications
      any_flag: true
      flags:
        --delete-data: none
      cases:
        --delete-data: {does: destroy, note: removes applications with their data}
    mask, pin: {does: system, note: changes which applications may be updated, any_flag: true}
  examples:
    flatpak list: safe
    flatpak install org.example.App: pkg.install-global
    flatpak remote-add: system.change
    flatpak search editor: remote.query
    flatpak remove --delete-data: remote.destroy

brew:
  flags:
    --prefix, --cellar, --repository, --repo, --cache, --caskroom, --env: none
    -v: help
  operands: value
  cases:
    operands>0 !--prefix|--cellar|--repository|--repo|--cache|--caskroom: unknown
  commands:
    list, ls, leaves, deps, uses, config, doctor, dr, missing, desc, options, cat, commands, formulae, casks, tap-info, help, linkage: *shows
    info, abv, search, outdated, livecheck: *query
    shellenv: {output: setup}
    install, reinstall, upgrade, uninstall, remove, rm, link, ln, unlink, autoremove, pin, unpin, postinstall:
      does: install.global
      any_flag: true
      flags:
        -n, --dry-run: none
        -f, --force, --overwrite, --ignore-dependencies: +install.forced
        --zap: +destroy
      cases:
        -n: query
    update, untap, fetch, analytics, developer: *system
    cleanup: {<<: *system, flags: {"-n, --dry-run": none}, cases: {-n: {does: none}}}
    tap: {<<: *system, cases: {operands=0: {does: none}}}
    audit, style, test: {does: run.check, any_flag: true, flags: {--fix: +run.build}}
    edit, create: {does: interactive, any_flag: true}
    bundle:
      <<: *install
      commands:
        check, list: {flags: {--file: plugin, "-v, --verbose, --all, --no-upgrade": none}}
        dump: {does: run.build, flags: {--file: write, "-f, --force, --describe": none}}
        install, upgrade, cleanup: *install
        exec: {operands: command}
    services:
      flags: {--json: none}
      commands:
        list, ls, info: *shows
        start, stop, restart, run, kill, cleanup: {does: service, note: starts or stops a service, any_flag: true}
  examples:
    brew --prefix openssl: safe
    brew list --versions: safe
    brew info jq: remote.query
    brew install --cask firefox: pkg.install-global
    brew link --overwrite node: pkg.force-install
    brew services restart postgresql: service.control
    brew tap acme/tools: system.change
    brew audit: safe
    brew bundle dump: run.build
    brew edit: proc.interactive
    brew uninstall --zap firefox: remote.destroy
    brew sh: unknown.command

port:
  global_flags:
    -f: +install.forced
    -N, -q, -v, -d, -u: none
  commands:
    installed, info, search, list, contents, deps, dependents, outdated, variants, provides, version: {}
    install, uninstall, upgrade, activate, deactivate, selfupdate, reclaim: install.global
    load, unload: system.startup
  examples:
    port installed: safe
    port install jq: pkg.install-global
    port load redis: startup.write
    port -f uninstall jq: pkg.force-install

mas:
  commands:
    list, version: {}
    search, info, outdated:
      does: query
      flags:
        --price: none
    install, upgrade, uninstall, purchase: install.global
  examples:
    mas list: safe
    mas install 497799835: pkg.install-global
    mas search xcode: remote.query

apt-key:
  does: system
  note: changes the keys that packages are checked against
  commands:
    list, finger, fingerprint: {}
  examples:
    apt-key: system.change
    apt-key list: safe
