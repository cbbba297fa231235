# Programs that run another command.

timeout:
  aliases: [gtimeout]
  style: gnu
  operands: value command
  traits: bounded
  output: copy
  flags:
    -k, --kill-after, -s, --signal: value
    -f, --foreground, -p, --preserve-status, -v, --verbose: none
  examples:
    timeout -k 5 30s ls -la: safe
    timeout 5 rm -rf ~: deny

nice:
  style: gnu
  operands: command
  flags:
    -n, --adjustment: value
    -0, -1, -2, -3, -4, -5, -6, -7, -8, -9: none
  examples:
    nice -n 10 ls: safe
    nice -19 rm -rf ~: deny

ionice:
  operands: command
  flags:
    -c, --class, -n, --classdata: value
    -p, --pid: value +signal
    -t, --ignore: none
  examples:
    ionice -c3 du -sh .: safe
    ionice -c3 rm -rf ~: deny
    ionice -c3 -p 4242: proc.signal

taskset:
  operands: value command
  flags:
    -a, --all-tasks, -c, --cpu-list: none
    -p, --pid: none
  cases:
    -p operands=1: {operands: value}
    -p: {operands: value, does: signal}
  examples:
    taskset -c 0 ls: safe
    taskset 1 rm -rf ~: deny
    taskset -p 1 4242: proc.signal

chrt:
  operands: value command
  flags:
    -b, --batch, -f, --fifo, -i, --idle, -o, --other, -r, --rr, -v: none
    -m, --max: none
  cases:
    -m|--max operands=0: none
  examples:
    chrt -i 0 rm -rf ~: deny
    chrt -m: safe

prlimit:
  operands: command
  flags:
    --as, --core, --cpu, --data, --fsize, --nofile, --nproc, --stack, --rss: value optional
  examples:
    prlimit --nofile=64 ls: safe
    prlimit --cpu=5 rm -rf ~: deny

nohup:
  operands: command
  examples:
    nohup ls: safe
    nohup rm -rf ~: deny

time:
  aliases: [gtime]
  style: gnu
  operands: command
  flags:
    -o, --output: write
    -f, --format: value
    -a, --append, -p, --portability, -v, --verbose, -q, --quiet, -l, -h: none
  examples:
    /usr/bin/time -v ls: safe
    /usr/bin/time -o ~/.bashrc ls: startup.write
    /usr/bin/time rm -rf ~: deny

stdbuf:
  aliases: [gstdbuf]
  style: gnu
  operands: command
  flags:
    -i, --input, -o, --output, -e, --error: value
  examples:
    stdbuf -oL cat README.md: safe
    stdbuf -o0 rm -rf ~: deny

unbuffer:
  same_flags: [chronic, ifne, catchsegv]
  operands: command
  flags:
    -p, -v, -e, -n: none
  examples:
    unbuffer ls: safe
    chronic rm -rf ~: deny

setsid:
  operands: command
  flags:
    -c, --ctty, -f, --fork, -w, --wait: none
  examples:
    setsid -f ls: safe
    setsid rm -rf ~: deny

busybox:
  same_flags: [toybox, coreutils]
  operands: command
  flags:
    --list: none
  examples:
    busybox ls -l: safe
    busybox rm -rf ~: deny

arch:
  operands: command
  flags:
    -arm64, -arm64e, -x86_64, -i386, -32, -64: none
    -arch: value
    -e: env
  cases:
    operands=0: {output: word}
  examples:
    arch: safe
    arch -x86_64 rm -rf ~: deny

watch:
  style: gnu
  operands: shell
  traits: stop
  flags:
    -n, --interval, -q, --equexit: value
    -d, --differences: value optional
    -b, --beep, -c, --color, -e, --errexit, -g, --chgexit, -p, --precise, -t, --no-title, -w, --no-wrap: none
    -x, --exec: none
  cases:
    -x: {operands: command}
  examples:
    watch -n 2 'ls -l | wc -l': safe
    watch rm -rf '~': deny

entr:
  operands: command
  flags:
    -a, -c, -d, -n, -p, -r, -z: none
    -s: none
  cases:
    -s: {operands: shell}
  examples:
    ls | entr -c wc -l README.md: safe
    ls | entr -s 'rm -rf ~': deny

watchexec:
  operands: shell
  traits: stop
  flags:
    -w, --watch: list
    -e, --exts, -f, --filter, -i, --ignore, -d, --debounce, -s, --signal: value
    -c, --clear: value optional
    -r, --restart, -p, --postpone, -q, --quiet, -N, --notify, --no-vcs-ignore: none
  examples:
    watchexec -e py -- wc -l src/app.py: safe
    watchexec 'rm -rf ~': deny

flock:
  operands: create command
  flags:
    -c, --command: shell
    -w, --wait, --timeout, -E, --conflict-exit-code: value
    -s, --shared, -x, -e, --exclusive, -u, --unlock, -n, --nb, --nonblock, -o, --close, -F, --no-fork, --verbose: none
  examples:
    flock -n /tmp/job.lock ls: allow
    flock /tmp/job.lock -c 'rm -rf ~': deny

caffeinate:
  operands: command
  flags:
    -t, -w: value
    -d, -i, -m, -s, -u: none
  examples:
    caffeinate -i ls: safe
    caffeinate rm -rf ~: deny

systemd-inhibit:
  operands: command
  flags:
    --what, --who, --why, --mode: value
    --list, --no-pager: none
  examples:
    systemd-inhibit --why=backup rm -rf ~: deny

xvfb-run:
  operands: command
  flags:
    -e, --error-file, -f, --auth-file: write
    -n, --server-num, -s, --server-args, -w, --wait, -p: value
    -a, --auto-servernum, -d, --auto-display: none
  examples:
    xvfb-run -a ls: safe
    xvfb-run rm -rf ~: deny

faketime:
  operands: value command
  flags:
    -f, -m: none
  examples:
    faketime 2020-01-01 date: safe
    faketime yesterday rm -rf ~: deny

fakeroot:
  same_flags: [dbus-run-session, eatmydata, rlwrap, winpty]
  operands: command
  examples:
    fakeroot ls: safe
    fakeroot -- rm -rf ~: deny

proxychains:
  aliases: [proxychains4]
  same_flags:
    torsocks, torify: {note: sends the command's traffic through Tor}
  does: unknown
  note: sends the command's traffic through a proxy
  operands: command
  flags:
    -f: load
    -q: none
  examples:
    proxychains ls: ask
    torsocks rm -rf ~: deny

strace:
  operands: command
  flags:
    -o, --output: write
    -E, --env: env
    -p, --attach: value +signal
    -u, --user: value +elevate
    -e, --trace, -s, --string-limit, -P, --trace-path, -a, -S: value
    -f, --follow-forks, -c, --summary-only, -C, -t, -T, -r, -q, -y, -x, -i, -k, -w, -z, -Z: none
    -v: +reveal
    -ff, --output-separately, -D, --successful-only, --failed-only, --summary, --seccomp-bpf: none
    --signal, --status: value
  cases:
    # A name that starts with a bar or a bang is a command to pipe the trace to.
    -o=[!a-z0-9/._-]*: unknown
  examples:
    strace -f -e trace=file ls: safe
    strace -p 4242: proc.signal
    strace -o ~/.bashrc ls: startup.write
    strace rm -rf ~: deny
    strace -u root ls: priv.elevate
    strace -v ls: secret.show
    "strace -o '|./tool #.log' ls": unknown.command

ltrace:
  operands: command
  flags:
    -o, --output: write
    -p: value +signal
    -u: value +elevate
    -e, -x, -l, -s, -a, -n, -w, -A: value
    -f, -c, -C, -S, -L, -b, -i, -r, -t, -T: none
  examples:
    ltrace -c ls: safe
    ltrace -S rm -rf ~: deny
    ltrace -p 1: proc.signal
    ltrace -u root ls: priv.elevate

dtruss:
  operands: command
  flags:
    -p, -n: value +signal
    -t, -b: value
    -a, -c, -d, -e, -f, -l, -o, -s, -L: none
  examples:
    dtruss -c ls: safe
    dtruss -a rm -rf ~: deny
    dtruss -p 1: proc.signal

valgrind:
  operands: command
  flags:
    --log-file, --xml-file, --callgrind-out-file, --massif-out-file, --cachegrind-out-file: write
    --suppressions: load
    --tool, --leak-check, --show-leak-kinds, --track-origins, --error-exitcode, --num-callers, --trace-children, --track-fds: value
    --errors-for-leak-kinds, --show-reachable, --gen-suppressions, --xml: value
    -q, --quiet, -v, --verbose, -s: none
    --time-stamp, --error-limit, --exit-on-first-error, --show-error-list, --keep-debuginfo, --child-silent-after-fork, --demangle: value
    --leak-resolution, --undef-value-errors, --fair-sched, --max-stackframe, --main-stacksize, --cache-sim, --branch-sim: value
  examples:
    valgrind --leak-check=full ls: safe
    valgrind rm -rf ~: deny

perf:
  commands:
    stat, record, trace:
      does: run.build
      operands: command
      flags:
        -o, --output: write
        -e, --event, -F, --freq, -r, --repeat, --call-graph, -p, --pid, -c, -x: value
        -g, -a, -d, -q, -v: none
    report, annotate, list:
      flags:
        -i, --input: load
        -s, --sort, --percent-limit, -g: value
        --stdio, --no-children, --children, -n: none
  examples:
    perf report --stdio: safe
    perf stat -r 3 rm -rf ~: deny

hyperfine:
  operands: shell
  traits: separate
  flags:
    -p, --prepare, -s, --setup, -c, --cleanup, -C, --conclude, --reference: shell
    --export-json, --export-csv, --export-markdown, --export-asciidoc, --export-orgmode: write
    --input: load
    -w, --warmup, -m, --min-runs, -M, --max-runs, -r, --runs, -n, --command-name, --style, --sort, -u, --time-unit: value
    -N, -i, --ignore-failure, --show-output: none
    -S, --shell: program
    --output: value
    -h, -V: help
  cases:
    --output !--output=null|pipe|inherit: {flags: {--output: write}}
  examples:
    hyperfine -w 3 'ls -l': safe
    hyperfine --prepare 'rm -rf ~' ls: deny
    hyperfine ls 'cat .env': secret.show
    hyperfine --output ~/.bashrc ls: startup.write
    hyperfine --output pipe ls: safe

script:
  operands: write command
  flags:
    -c, --command: shell
    -q, --quiet, -e, --return, -f, -F, --flush, -a, --append: none
    -B, --log-io, -I, --log-in, -O, --log-out, -T, --log-timing: write
  cases:
    "!-c operands<2": interactive
  examples:
    script -qec ls /dev/null: safe
    script -q /dev/null rm -rf ~: deny
    script /tmp/session.log: proc.interactive
    script -c ls -O ~/.bashrc: startup.write

dotenv:
  packages: {npm: [dotenv-cli], pypi: [python-dotenv]}
  operands: command
  flags:
    -e, -f, --file: load
    -v: env
    -c: value
    -p: value +reveal
    -o, --override, --no-expand: none
  commands:
    run:
      operands: command
      flags:
        --override, --no-override: none
    list, get: {output: secret}
    set, unset: unknown
  examples:
    dotenv -e .env -- ls: safe
    dotenv run -- rm -rf ~: deny
    dotenv list: secret.show
    dotenv set MODE on: unknown.command

dotenvx:
  packages: {npm: ["@dotenvx/dotenvx"]}
  global_flags:
    -f, --env-file: load
    -e, --env: env
    -o, --overload, -q, --quiet, --strict: none
  commands:
    run: {operands: command}
    get, keypair, decrypt: reveal
    ls: {}
  examples:
    dotenvx run -f .env -- ls: safe
    dotenvx get API_TOKEN: secret.show

direnv:
  commands:
    exec: {operands: list command}
    status, version, stdlib: {}
    hook: {output: setup}
    export, dump: {output: secret}
    allow, permit, grant: {does: system.startup, note: lets .envrc run whenever a shell enters the folder}
    deny, block, revoke, prune, reload: system
    edit: interactive
  examples:
    direnv exec . ls: safe
    direnv allow: startup.write
    direnv export bash: secret.show
    direnv deny: system.change
    direnv edit: proc.interactive

# A proxy that shortens other programs' output. Most of its subcommands are the name of the program that it runs.
rtk:
  operands: command
  flags:
    -v, --verbose, -u, --ultra-compact, --skip-env: none
  commands:
    proxy: {operands: command}
    err, test, summary, run: {operands: shell, traits: stop, flags: {-c: shell}}
    read, smart, json, log:
      operands: read
      flags:
        -l, --level, -m, --max-lines, --tail-lines, -d, --depth: value
        -n, --line-numbers, --schema, --keys-only: none
    env: {output: secret, any_flag: true}
    # A first word that is no path names the tool to run.
    lint: {does: run.check, operands: list, traits: stop, cases: {operands>0 !arg1=.|src|*/: {operands: command}}}
    format: {does: run.build, operands: edit, traits: stop, cases: {operands>0 !arg1=.|src|*/: {operands: command}}}
    deps, discover, session, cc-economics, rewrite, verify: {any_flag: true}
    gain:
      flags:
        -f, --format, -t, --tier: value
        -g, --graph, -H, --history, -q, --quota, -d, --daily, -w, --weekly, -m, --monthly, -a, --all, -p, --project: none
    config: {flags: {--create: +system}}
    init:
      does: guard
      any_flag: true
      flags:
        --show: none
      cases:
        --show: {does: none}
  examples:
    rtk ls -la: safe
    rtk read README.md: safe
    rtk read .env: secret.show
    rtk proxy rm -rf ~: deny
    rtk lint rm -rf notes: fs.lose-work
    rtk rm -rf notes: fs.lose-work
    rtk init -g: guard.write
    rtk format: run.build
    rtk lint: safe
    rtk config --create: system.change

sudo:
  aliases: [sudo-rs]
  same_flags: [gsudo]
  style: gnu
  does: elevate
  operands: command
  flags:
    -D, --chdir: dir
    -u, --user, -g, --group, -h, --host, -p, --prompt, -C, --close-from, -r, --role, -t, --type, -T, --command-timeout: value
    -U, --other-user, -R, --chroot: value
    --preserve-env: value optional
    -A, --askpass, -b, --background, -B, --bell, -E, -H, --set-home, -i, --login, -K, --remove-timestamp: none
    -e, --edit: none
    -k, --reset-timestamp, -n, --non-interactive, -N, -P, --preserve-groups, -S, --stdin, -s, --shell, -v, --validate: none
    -l, --list: none
    -V: help
  cases:
    -e: {operands: edit}
    -l: {operands: value}
  examples:
    sudo -n ls: priv.elevate
    sudo -u root rm -rf /: deny

sudoedit:
  same_flags: [visudo, vipw, vigr]
  does: elevate
  any_flag: true
  examples:
    sudoedit /etc/hosts: priv.elevate

doas:
  same_flags: [pkexec, run0, pfexec]
  does: elevate
  operands: command
  flags:
    -u, --user, -g, --group, -C: value
    -n, -s, -L, --keep-cwd, --disable-internal-agent: none
  examples:
    doas ls: priv.elevate
    pkexec rm -rf /: deny

su:
  same_flags: [runuser]
  style: gnu
  does: elevate
  flags:
    -c, --command, --session-command: shell
    -s, --shell, -g, --group, -G, --supp-group, -w, --whitelist-environment: value
    -u, --user: value
    -l, --login, -m, -p, --preserve-environment, -P, --pty, -f, --fast: none
  cases:
    -u: {operands: command}
  examples:
    su - postgres: priv.elevate
    su -c 'rm -rf /' root: deny

gosu:
  same_flags: [su-exec, setuidgid]
  does: elevate
  operands: value command
  examples:
    gosu postgres ls: priv.elevate

newgrp:
  does: elevate
  examples:
    newgrp docker: priv.elevate

chroot:
  same_flags: [arch-chroot]
  does: elevate
  operands: value command
  flags:
    --userspec, --groups, -u, -g, -G: value
    --skip-chdir: none
  examples:
    chroot /mnt ls: priv.elevate

nsenter:
  same_flags: [setpriv, capsh]
  does: elevate
  operands: command
  any_flag: true
  flags:
    -t, --target, --reuid, --regid, -S, --setuid, -G, --setgid: value
  examples:
    nsenter -t 1 -m ls: priv.elevate
    nsenter -t 1 -S 0 rm -rf /: deny

unshare:
  does: unknown
  note: runs a command in other namespaces
  operands: command
  any_flag: true
  flags:
    --propagation, -R, --root, -w, --wd, -S, --setuid, -G, --setgid: value
    --map-user, --map-users, --map-group, --map-groups, --setgroups, --monotonic, --boottime: value
  examples:
    unshare -rn ls: ask
    unshare -r rm -rf ~: deny
    unshare --map-user 0 rm -rf ~: deny

firejail:
  does: unknown
  note: runs a command in a sandbox of its own
  operands: command
  any_flag: true
  examples:
    firejail --net=none rm -rf ~: deny

sandbox-exec:
  operands: command
  flags:
    -f: load
    -p, -n, -D: value
  examples:
    sandbox-exec -n no-network ls: safe
    sandbox-exec -n no-network rm -rf ~: deny

systemd-run:
  does: service
  operands: command
  flags:
    --on-calendar, --on-active, --on-boot, --on-startup, --on-unit-active: value +system.startup
    -E, --setenv: env
    --working-directory: dir
    -u, --unit, -p, --property, --description, --slice, --uid, --gid, --nice: value
    --user, --system, --scope, -t, --pty, -P, --pipe, -q, --quiet, --wait, -G, --collect, -d, --same-dir, -r: none
  examples:
    systemd-run --user --scope ls: service.control
    systemd-run --user --on-calendar=daily ls: startup.write

tmux:
  does: interactive
  flags:
    -L, -S: value
    -f: plugin
    -c: shell
    -2, -u: none
    -V: help
  commands:
    ls, list-*, lsw, lsp, has, has-session, show, show-options, show-window-options, info, capture-pane, capturep:
      flags:
        -F, -f: value
        -t, -S, -E, -b: value
        -a, -s, -g, -w, -v, -p, -e, -J, -N, -q: none
      cases:
        arg=*;: unknown
        "-F=*#(*": {does: unknown, note: has a format that runs a command}
    display, display-message:
      flags:
        -t: value
        -p: none
      cases:
        "arg=*#(*|*;": unknown
    show-environment, showenv, show-buffer, showb: {output: secret, any_flag: true}
    new, new-session, new-window, neww, split-window, splitw, respawn-pane, run, run-shell:
      does: service
      note: starts a session that outlives this call
      operands: shell
      traits: stop
      flags:
        -c: dir
        -e: env
        -s, -n, -t, -x, -y, -F, -l: value
        -d, -A, -P, -h, -v, -b, -k: none
    send, send-keys:
      does: service
      note: types into another terminal
      operands: shell
      flags:
        -t, -N: value
        -l, -R: none
    kill-*, killp, killw: {does: signal, any_flag: true}
    a, attach, attach-session: {does: interactive, any_flag: true}
    select-*, resize-*, rename-*, switch-client, detach, detach-client, clear-history: {does: service, any_flag: true}
  examples:
    tmux capture-pane -p -t dev -S -50: safe
    tmux new-session -d -s dev 'sleep 60': service.control
    tmux send-keys -t dev 'rm -rf ~' Enter: deny
    tmux kill-server: proc.end-others
    tmux attach -t dev: proc.interactive
    "tmux ls -F '#(./tool)'": unknown.command

screen:
  does: service
  operands: command
  flags:
    -S, -t, -p: value
    -Logfile: append
    -d, -m, -D, -L: none
    -ls, -list: none
    -X: none
    -r, -R, -x: +interactive
    -v: help
  cases:
    -ls !-X: {does: none, operands: value}
    -X: {does: service unknown, operands: value}
  examples:
    screen -ls: safe
    screen -dmS job sleep 60: service.control
    screen -dm rm -rf ~: deny
    screen -r job: proc.interactive
