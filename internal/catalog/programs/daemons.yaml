# The control programs of the servers and daemons on this machine.

.apachectl: &apachectl
  does: service
  note: starts or stops the web server
  flags:
    -k: value
    -t: none
    -S: none
    -M: none
    -v: none
    -V: none
    -l: none
  cases:
    -k: {does: service, note: starts or stops the web server}
    -t|-S|-M|-v|-V|-l operands=0: none
    operands=1 arg1=configtest|status|fullstatus: none

apachectl:
  <<: *apachectl
  aliases: [apache2ctl]
  examples:
    apachectl: service.control
    apachectl -t: safe

httpd:
  <<: *apachectl
  aliases: [apache2]
  examples:
    httpd: service.control
    httpd -t: safe

a2enmod:
  same_flags:
    a2dismod, a2ensite, a2dissite, a2enconf, a2disconf, phpenmod, phpdismod: {note: changes the web server's settings}
  does: system
  note: changes the web server's settings
  any_flag: true
  examples:
    a2enmod shop: system.change

a2query:
  flags:
    -m, -s, -c, -a, -v, -M, -d, -q: none
  examples:
    a2query: safe

caddy:
  commands:
    version, list-modules, build-info, help: {}
    environ: {output: secret}
    fmt:
      operands: read
      flags:
        -d, --diff: none
        -w: none
        --overwrite: none
      cases:
        -w|--overwrite: {operands: edit}
    hash-password:
      flags:
        -p, --plaintext, -a, --algorithm: value
    run, start, stop, reload, reverse-proxy, respond:
      does: service
      note: starts or stops a web server
      any_flag: true
    file-server: {does: service, note: serves a folder over the network, any_flag: true}
    trust, untrust: {does: system, note: changes the certificates that the machine trusts, any_flag: true}
  examples:
    caddy version: safe
    caddy environ shop: secret.show
    caddy fmt -w src/app.py: fs.change
    caddy run shop: service.control
    caddy trust shop: system.change

haproxy:
  does: service
  note: starts a load balancer
  flags:
    -f: load
    -q, -V: none
    -v: help
    -c: none
  cases:
    -c: none
  examples:
    haproxy: service.control
    haproxy -c: safe

sshd:
  does: service
  note: starts an SSH server
  flags:
    -f: load
    -t: none
    -T: none
  cases:
    -t|-T: none
  examples:
    sshd: service.control
    sshd -t: safe

traefik:
  same_flags:
    envoy, squid, dnsmasq, unbound, named, dockerd, containerd, etcd, minio, prometheus, grafana-server:
      note: starts a server
    mosquitto, nats-server, rabbitmq-server, supervisord, beanstalkd: {note: starts a server}
  does: service
  note: starts a server
  any_flag: true
  examples:
    traefik shop: service.control

postfix:
  commands:
    status: {}
    start, stop, reload, flush, abort: {does: service, note: starts or stops the mail server, any_flag: true}
  examples:
    postfix status: safe
    postfix start shop: service.control

postconf:
  flags:
    -n, -d, -h, -m, -M, -P, -x, -f: none
    -e: none
    -X: none
  cases:
    -e|-X: {does: system, note: changes the mail server's settings}
    arg=*=*: {does: system, note: changes the mail server's settings}
  examples:
    postconf: safe
    postconf -e: system.change

doveadm:
  does: unknown
  any_flag: true
  cases:
    arg=expunge|purge|delete: {does: destroy, note: deletes mail or mailboxes}
  commands:
    help: {operands: none}
  examples:
    doveadm: unknown.command
    doveadm expunge: remote.destroy
    doveadm help: safe

exportfs:
  does: system
  note: changes the folders that the machine shares
  flags:
    -v, -s: none
    -a: none
    -r: none
    -u: none
    -f: none
  cases:
    operands=0 !-a !-r !-u !-f: none
  examples:
    exportfs shop: system.change
    exportfs: safe

showmount:
  operands: host
  flags:
    -e, --exports, -a, --all, -d, --directories: none
  examples:
    showmount localhost: net.request

smbstatus:
  same_flags: [testparm]
  flags:
    -b, -s, -v, -p, -L, -S: none
  examples:
    smbstatus: safe

sv:
  same_flags:
    s6-svc, monit, god: {note: starts or stops a service}
  does: service
  note: starts or stops a service
  cases:
    arg1=status|summary: none
  examples:
    sv: service.control
    sv status: safe

rc-status:
  same_flags: [runlevel]
  flags:
    -a, --all, -l, --list, -s, --servicelist, -c, --crashed, -r, --runlevel: none
  examples:
    rc-status: safe

chronyc:
  does: unknown
  global_flags:
    -n, -c, -N: none
  commands:
    tracking, sources, sourcestats, activity:
      operands: none
      flags:
        -v, -a: none
    makestep, burst, online, offline: {does: system, note: changes the machine's clock, any_flag: true}
  examples:
    chronyc: unknown.command
    chronyc tracking: safe
    chronyc makestep shop: system.change

ntpdate:
  same_flags:
    sntp: {note: sets the machine's clock}
  does: system
  note: sets the machine's clock
  any_flag: true
  examples:
    ntpdate shop: system.change

hwclock:
  flags:
    -r, --show, --get, -u, --utc, -l, --localtime, -v, --verbose: none
    -s, --hctosys, -w, --systohc, --set, --systz, -a, --adjust: +system
  examples:
    hwclock: safe
    hwclock -s: system.change

logrotate:
  does: system
  note: rotates logs and deletes old ones
  operands: read
  flags:
    -f, --force, -v, --verbose: none
    -d, --debug: none
  cases:
    -d|--debug: none
  examples:
    logrotate README.md: system.change
    logrotate -d README.md: safe

systemd-analyze:
  global_flags:
    --no-pager, --user, --system: none
  commands:
    time, blame, critical-chain, plot, dot, unit-paths, calendar, timestamp, timespan, security, exit-status: {}
    capability, syscall-filter: {}
    verify: {operands: load}
  examples:
    systemd-analyze time: safe

systemd-cgls:
  same_flags: [systemd-path, systemd-escape, systemd-delta, systemd-ac-power, systemd-id128]
  flags:
    -a, --all, -l, --full, -k, -p, --path, -u, --unescape, --no-pager: none
  examples:
    systemd-cgls: safe

systemd-tmpfiles:
  does: system
  note: makes or cleans the files that the system declares
  any_flag: true
  flags:
    --remove: none
    --purge: none
    --clean: none
  cases:
    --remove|--purge|--clean: {does: destroy, note: deletes the files that the system declares as temporary}
  examples:
    systemd-tmpfiles: system.change
    systemd-tmpfiles --remove: remote.destroy

systemd-nspawn:
  does: elevate
  note: starts a container with this machine's privileges
  any_flag: true
  examples:
    systemd-nspawn shop: priv.elevate

systemd-sysusers:
  same_flags:
    systemd-firstboot, systemd-machine-id-setup, systemd-mount, systemd-umount, systemd-sysext:
      note: changes the machine's accounts, identity or mounts
    portablectl: {note: "changes the machine's accounts, identity or mounts"}
  does: system
  note: changes the machine's accounts, identity or mounts
  any_flag: true
  examples:
    systemd-sysusers shop: system.change

coredumpctl:
  global_flags:
    --no-pager, -1, -r, --reverse, -q, --quiet: none
    -S, --since, -U, --until, -n: value
  commands:
    list, info: {}
    dump, debug, gdb: {does: reveal, note: "opens a process's memory, which can hold credentials", any_flag: true}
  examples:
    coredumpctl list: safe
    coredumpctl dump shop: secret.show

busctl:
  global_flags:
    --user, --system, --no-pager, --no-legend, -l, --full: none
  commands:
    list, status, tree, introspect, get-property: {}
    call, set-property, emit: {does: system, note: calls a service on the machine's message bus, any_flag: true}
  examples:
    busctl list: safe
    busctl call shop: system.change

udevadm:
  commands:
    info:
      flags:
        -q, --query, -n, --name, -p, --path: value
        -a, --attribute-walk, -e, --export-db, -r, --root, -x, --export: none
    settle, monitor: {}
    trigger, control: {does: system, note: reloads or replays the rules for devices, any_flag: true}
  examples:
    udevadm info: safe
    udevadm trigger shop: system.change

bluetoothctl:
  does: interactive
  note: opens a prompt for Bluetooth
  commands:
    list, show, devices, paired-devices, info, version: {}
    power, pair, connect, disconnect, trust, untrust, remove, scan, discoverable:
      does: system
      note: changes the machine's Bluetooth devices
      any_flag: true
  examples:
    bluetoothctl: proc.interactive
    bluetoothctl list: safe
    bluetoothctl power shop: system.change

.tuned-adm: &tuned-adm
  commands:
    list, active, get, recommend: {}
    profile, set, off: {does: system, note: changes the machine's power profile, any_flag: true}

tuned-adm:
  <<: *tuned-adm
  examples:
    tuned-adm list: safe
    tuned-adm profile shop: system.change

powerprofilesctl:
  <<: *tuned-adm
  examples:
    powerprofilesctl list: safe
    powerprofilesctl profile shop: system.change

ipcrm:
  does: signal
  note: removes shared memory or queues that other processes use
  any_flag: true
  examples:
    ipcrm shop: proc.signal

updatedb:
  same_flags:
    mandb, fc-cache, update-desktop-database, localedef: {note: rebuilds one of the machine's indexes}
  does: system
  note: rebuilds one of the machine's indexes
  any_flag: true
  examples:
    updatedb shop: system.change

pihole:
  does: unknown
  cases:
    arg1=uninstall|flush|-f: {does: destroy, note: removes Pi-hole or its log}
  commands:
    status, version: {}
  examples:
    pihole: unknown.command
    pihole uninstall: remote.destroy
    pihole status: safe

watchman:
  commands:
    version, watch-list: {}
    watch, watch-project, watch-del, watch-del-all, shutdown-server, trigger-del:
      does: service
      note: changes what the file watcher watches
      any_flag: true
  examples:
    watchman version: safe
    watchman watch shop: service.control

.valet: &valet
  commands:
    links, paths, parked, which, status: {}
    start, stop, restart, park, link, unlink, secure, unsecure, use, install, uninstall:
      does: system
      note: changes the machine's local web server
      any_flag: true
    share: {does: remote.publish, note: opens this machine to the internet, any_flag: true}

valet:
  <<: *valet
  examples:
    valet links: safe
    valet start shop: system.change
    valet share shop: pkg.publish

herd:
  <<: *valet
  examples:
    herd links: safe
    herd start shop: system.change
    herd share shop: pkg.publish
