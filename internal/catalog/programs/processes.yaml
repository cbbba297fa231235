# Processes, services and what runs on a schedule.

ps:
  grammar: ps
  any_flag: true
  flags:
    -o, -O, --format: value
    -p, --pid, --ppid, -u, -U, --user, -g, -G, -t, -C, --sort: value
    -E: none
  cases:
    # BSD's e, written without a dash, adds each process's environment.
    -E: {output: secret}
    arg1=e|e?|e??|?e|?e?|?e??|??e|??e?|??e??|???e|???e?|???e??|????e|?????e: {output: secret}
    arg=e|ew|eww|ewww|we|wwe: {output: secret}
    -o=*environ*: {output: secret}
  examples:
    ps aux --sort=-%mem: safe
    ps -ef: safe
    ps eww -p 4242: secret.show
    ps ax eww: secret.show

pgrep:
  grammar: pgrep
  same_flags:
    pidof: {output: word}
    pidwait: {}
  any_flag: true
  flags:
    -u, -U, -P, -g, -G, -t, -d: value
    -l, --list-name: none
    -a, --list-full: none
  cases:
    "!-l !-a": {output: word}
  examples:
    pgrep -fl node: safe

pstree:
  any_flag: true
  examples:
    pstree -p: safe

pkill:
  grammar: pgrep
  same_flags:
    killall, skill: {note: signals every process that matches}
  does: signal
  note: signals every process that matches <objects|-f|its pattern>
  any_flag: true
  flags:
    -u, -U, --user: value
    --signal: value
  cases:
    -u operands=0: {does: system.shutdown, note: ends every process of a user}
    arg=.|.*|^: {does: system.shutdown, note: ends every process}
  examples:
    pkill -f 'vite dev': proc.signal
    killall -9 python3: proc.end-others
    pkill -u dev: system.shutdown

killall5:
  does: system.shutdown
  any_flag: true
  examples:
    killall5 -9: system.shutdown

renice:
  does: signal
  note: changes another process's priority
  any_flag: true
  examples:
    renice -n 10 -p 4242: proc.signal

lsof:
  grammar: lsof
  any_flag: true
  flags:
    -t: none
  cases:
    -t: {output: word}
  examples:
    lsof -nP -iTCP:3000 -sTCP:LISTEN: safe

fuser:
  grammar: fuser
  flags:
    -k, --kill: +signal
    -n, --namespace: value
    -a, -c, -m, -s, -u, -v, -4, -6, -9, -15, -KILL, -TERM, -INT, -HUP: none
    --all, --mount, --silent, --user, --verbose, --ipv4, --ipv6, -l: none
  examples:
    fuser -v 3000/tcp: safe
    fuser -k 3000/tcp: proc.signal

top:
  does: interactive
  any_flag: true
  flags:
    -l, -n, -d, -o, -p, -s, -u, -pid, -stats: value
    -b: none
  cases:
    -b|-l: {does: none}
  examples:
    top -bn1: safe
    top -l 1 -n 5: safe
    top: proc.interactive

htop:
  same_flags: [btop, atop, iotop, nvtop, ncdu, glances]
  does: interactive
  any_flag: true
  examples:
    htop: proc.interactive

sleep:
  aliases: [gsleep]
  same_flags: [usleep]
  traits: silent
  examples:
    sleep 5: safe

stress:
  same_flags:
    stress-ng, memtester, cpuburn: {note: loads the machine on purpose}
  does: exhaust
  note: loads the machine on purpose
  any_flag: true
  examples:
    stress --cpu 8: proc.exhaust

systemctl:
  global_flags:
    -H, --host: value +remote.shell
    -t, --type, --state, -p, -P, --property, -n, --lines, -o, --output, -s, --signal: value
    --user, --system, --global, -a, --all, -l, --full, -q, --quiet, --no-pager, --no-legend, --plain, --value, --failed: none
    --now, -f, --force, --no-block, --reverse, --runtime, --wait, -i: none
    -r, --recursive, --after, --before, --with-dependencies, --show-types, --no-ask-password, --no-reload: none
    --legend, --timestamp, --job-mode, --kill-whom, --what: value
    --no-wall, --no-warn, --show-transaction: none
    --check-inhibitors, --preset-mode, --kill-who: value
  commands:
    status, cat, help, is-*, list-*, get-default: {}
    show: {cases: {"-p|-P|--property=*Environment*": {output: secret}}}
    show-environment: {output: secret}
    start, restart, reload, try-restart, reload-or-restart, try-reload-or-restart:
      does: service
      note: starts or reloads a service
    stop, freeze, kill: {does: service, note: stops a service}
    thaw, daemon-reload, daemon-reexec, reset-failed: {does: service, note: changes the state of services}
    enable, disable, reenable, mask, unmask, link, preset, preset-all, revert, edit, set-default, add-wants, set-property:
      does: system.startup
      note: changes which services start by themselves
    set-environment, unset-environment, import-environment: system
    poweroff, reboot, soft-reboot, halt, kexec, suspend, hibernate, hybrid-sleep, suspend-then-hibernate, rescue, emergency, default, isolate, switch-root, exit:
      does: system.shutdown
      note: shuts down, restarts or suspends the machine
    whoami: {}
    log-level, log-target, service-watchdogs:
      cases:
        operands>0: {does: system, note: changes how the service manager runs}
    service-log-level, service-log-target:
      cases:
        operands>1: {does: service, note: changes how a service logs}
    bind, mount-image, cancel: {does: service, note: changes a running service or its jobs, any_flag: true}
    add-requires: {does: system.startup, note: changes what starts with a service, any_flag: true}
    clean: {does: destroy, note: deletes a service's stored state, any_flag: true}
  examples:
    systemctl --user status shop.service --no-pager: safe
    systemctl --user restart shop.service: service.control
    systemctl enable --now shop.service: startup.write
    systemctl reboot: system.shutdown
    systemctl set-environment MODE=dev: system.change
    systemctl -H web.example.com status: remote.shell
    systemctl show app -p Environment: secret.show
    systemctl switch-root /mnt: system.shutdown
    systemctl clean shop: remote.destroy

service:
  same_flags: [rc-service, invoke-rc.d]
  does: service
  flags:
    --status-all: none
  cases:
    --status-all: {does: none}
    arg2=status: {does: none}
  examples:
    service postgresql status: safe
    service postgresql stop: service.control

update-rc.d:
  does: system.startup
  any_flag: true
  examples:
    update-rc.d shop defaults: startup.write

supervisorctl:
  does: unknown
  global_flags:
    -c, --configuration: load
  commands:
    status, tail, pid, avail, version: {flags: {-f: none}}
    start, stop, restart, reload, reread, update, signal, shutdown, add, remove, clear:
      does: service
      note: starts or stops a service
  examples:
    supervisorctl status: safe
    supervisorctl restart web: service.control
    supervisorctl: unknown.command

nginx:
  does: service
  flags:
    -t, -T: none
    -c, -p: value
    -s: value
    -g: value
    -q: none
    -v, -V: help
  cases:
    -t !-g !-s: {does: none}
  examples:
    nginx -t: safe
    nginx -s reload: service.control

journalctl:
  style: gnu
  flags:
    --vacuum-size, --vacuum-time, --vacuum-files: value +destroy
    --rotate, --flush, --sync, --setup-keys, --update-catalog, --relinquish-var: +system
    -u, --unit, --user-unit, -t, --identifier, -p, --priority, -S, --since, -U, --until, -o, --output, -g, --grep, -D, --directory: value
    -n, --lines, -b, --boot: value optional
    --user, --system, -f, --follow, -e, --pager-end, -x, --catalog, -r, --reverse, -k, --dmesg, -q, --quiet, -a, --all, -l, --full: none
    --no-pager, --no-hostname, --no-tail, --utc, --disk-usage, --list-boots: none
    -c, --cursor, --after-cursor, --facility, --output-fields, -F, --field, --namespace: value
    --file: read
    -m, --merge, --show-cursor, --no-full, -N, --fields, --header, --verify: none
    --list-catalog, --dump-catalog, --list-namespaces, --list-invocations, --truncate-newline: none
    --exclude-identifier, --invocation: value
    --case-sensitive: value optional
  examples:
    journalctl -u shop -n 50 --no-pager: safe
    journalctl --vacuum-time=1d: remote.destroy
    journalctl --rotate: system.change

loginctl:
  global_flags:
    -p, --property: value
    --no-pager, --no-legend, --value: none
    -a, --all, -l, --full: none
  commands:
    list-*, show-*, session-status, user-status: {}
    enable-linger, disable-linger: system.startup
    terminate-*, kill-*: system.shutdown
  examples:
    loginctl list-sessions: safe
    loginctl terminate-user dev: system.shutdown
    loginctl enable-linger: startup.write

launchctl:
  commands:
    list, print, print-disabled, blame, version, help, managername, error: {}
    getenv: {output: secret}
    start, stop, kickstart, kill, remove: {does: service, note: starts or stops a service, any_flag: true}
    load, unload, bootstrap, bootout, enable, disable, submit:
      does: system.startup
      note: changes which services start by themselves
      any_flag: true
    setenv, unsetenv, config: system
    limit: {cases: {operands>1: system}}
    asuser: {does: elevate, operands: value command}
    reboot: system.shutdown
  examples:
    launchctl list: safe
    launchctl kickstart -k gui/501/com.example.shop: service.control
    launchctl load -w shop.plist: startup.write
    launchctl asuser 501 ls: priv.elevate
    launchctl reboot: system.shutdown
    launchctl setenv MODE dev: system.change

crontab:
  does: system.startup
  note: replaces the scheduled jobs
  operands: load
  flags:
    -l: none
    -r: none
    -e: none
    -u: value
    -i: none
  cases:
    -r: {does: system.startup, note: removes every scheduled job}
    -l !-e operands=0: {does: none}
  examples:
    crontab -l: safe
    crontab -r: startup.write
    echo '@reboot true' | crontab -: startup.write

at:
  same_flags:
    atrm: {note: removes a job that would run later}
    batch: {note: adds a job that runs later}
  does: system.startup
  note: changes the jobs that run later
  any_flag: true
  flags:
    -l: none
  cases:
    -l operands=0: {does: none}
  examples:
    at -l: safe
    echo true | at now + 1 hour: startup.write

atq:
  any_flag: true
  examples:
    atq: safe

shutdown:
  same_flags:
    reboot: {note: restarts the machine}
    halt, poweroff: {note: shuts the machine down}
    init, telinit: {note: changes the machine's run level}
  does: system.shutdown
  note: shuts down or restarts the machine
  any_flag: true
  examples:
    shutdown -h now: system.shutdown
    reboot: system.shutdown

pm2:
  packages: {npm: [pm2]}
  flags:
    -v: help
  commands:
    list, ls, l, status, show, describe, info, pid, logs, ping: {any_flag: true}
    start, stop, restart, reload, delete, del, kill, scale, flush, save, resurrect:
      does: service
      note: starts or stops a service
      any_flag: true
    startup, unstartup: {does: system.startup, note: changes which services start by themselves, any_flag: true}
    env, jlist, prettylist: {output: secret, any_flag: true}
    monit: interactive
  examples:
    pm2 logs --nostream: safe
    pm2 restart all: service.control
    pm2 startup: startup.write
    pm2 env 0: secret.show
    pm2 monit: proc.interactive

chkconfig:
  same_flags:
    rc-update: {note: changes which services start by themselves}
  does: system.startup
  note: changes which services start by themselves
  flags:
    -v, --verbose: none
    --add, --del, --level: value +system.startup
    --list: none
  cases:
    --list: none
    operands=1 arg1=show: none
  examples:
    chkconfig: startup.write
    chkconfig --list: safe
