# Facts about the machine, and its settings.

uname:
  any_flag: true
  output: word
  examples:
    uname -sm: safe

whoami:
  grammar: whoami
  same_flags:
    nproc, hostid, pagesize, logname: {output: word}
    tty: {}
  any_flag: true
  output: word
  examples:
    whoami: safe
    nproc: safe

getconf:
  any_flag: true
  cases:
    operands=1 every=*NPROCESSORS_*|PAGE*SIZE|*_PAGES|*_BIT|*_MAX|CLK_TCK: {output: word}
  examples:
    getconf _NPROCESSORS_ONLN: safe

id:
  same_flags:
    groups: {output: word}
  any_flag: true
  output: word
  examples:
    id -u: safe

who:
  same_flags: [w, users, uptime]
  any_flag: true
  examples:
    uptime: safe

last:
  any_flag: true
  flags:
    -f, --file: read
  examples:
    last -n 5: safe
    last -f .env: secret.show

free:
  same_flags: [vmstat, iostat, mpstat, vm_stat]
  any_flag: true
  examples:
    free -h: safe

pidstat:
  any_flag: true
  flags:
    -e: command
  examples:
    pidstat -u 1 5: safe
    pidstat 1 -e rm -rf ~: deny

lscpu:
  same_flags: [lsmem, lspci, lsusb, lsmod, lsns, lslocks, lsb_release, modinfo, ipcs, systemd-detect-virt, locale,
    getcap, fc-list, fc-match]
  any_flag: true
  examples:
    lscpu: safe
    lsb_release -a: safe

getent:
  cases:
    arg1=shadow|gshadow: {output: secret}
    arg1=hosts|ahosts*: {operands: value host...}
  examples:
    getent passwd dev: safe
    getent shadow: secret.show

hostname:
  output: word
  flags:
    -F, --file: load +system
    -s, --short, -f, --fqdn, -d, --domain, -i, -I, -A: none
    -a, --alias, --long, --all-fqdns, --ip-address, --all-ip-addresses: none
    --aliases, --ip-addresses: none
  cases:
    operands>0: {does: system, note: renames the machine}
  examples:
    hostname -s: safe
    hostname build-box: system.change

hostnamectl:
  same_flags: [timedatectl, localectl]
  global_flags:
    -p, --property: value
    --no-pager, --static, --value: none
  commands:
    status, show, list-*, timesync-status, show-timesync: {}
    set-*, ntp-servers, revert: system
    hostname, icon-name, chassis, deployment, location: {cases: {operands>0: system}}
  examples:
    timedatectl status: safe
    timedatectl set-timezone UTC: system.change
    hostnamectl hostname build-box: system.change

sysctl:
  flags:
    -w, --write, -p, --load, -f, --system: +system
    -a, --all, -n, --values, -N, --names, -d, -e, -q, -b, -h: none
    -r, --pattern: value
    -A, --ignore, --quiet: none
  cases:
    arg=*=*: {does: system, note: changes a kernel setting}
  examples:
    sysctl -n hw.ncpu: safe
    sysctl vm.swappiness=10: system.change

dmesg:
  flags:
    -c, --read-clear, -C, --clear, -D, --console-off, -E, --console-on: +system
    -n, --console-level: value +system
    -l, --level, -f, --facility, --since, --until: value
    -T, --ctime, -H, --human, -k, -t, -w, --follow, -x, -e: none
    --time-format: value
    -L, --color: value optional
    -d, --show-delta, --reltime, -J, --json, --kernel, -P, --nopager, -r, --raw, --notime, -u, -W, --follow-new, --decode: none
    --userspace, --noescape, --force-prefix: none
  examples:
    dmesg -T: safe
    dmesg -C: system.change

nvidia-smi:
  flags:
    --query-gpu, --query-compute-apps, --format, -i, --id, -d, --display, -l, --loop: value
    -L, --list-gpus, -q, --query: none
    -pm, -pl, -ac, -lgc: value +system
    -r, --gpu-reset: +system
    -u, --unit, -x, --xml-format: none
  operands: none
  examples:
    nvidia-smi --query-gpu=name --format=csv: safe
    nvidia-smi --gpu-reset: system.change

modprobe:
  same_flags: [insmod, rmmod, kextload, kextunload, setenforce, update-ca-certificates, dpkg-reconfigure, locale-gen]
  does: system
  any_flag: true
  examples:
    modprobe overlay: system.change
    dpkg-reconfigure -p low tzdata: system.change

ldconfig:
  does: system
  any_flag: true
  flags:
    -p, --print-cache: none
  cases:
    -p: {does: none}
  examples:
    ldconfig -p: safe
    ldconfig: system.change

update-alternatives:
  does: system
  any_flag: true
  flags:
    --list, --display, --query, --get-selections: none
    --log: append
  cases:
    --list|--display|--query|--get-selections: {does: none}
  examples:
    update-alternatives --list editor: safe
    update-alternatives --set editor /usr/bin/vim: system.change

setcap:
  does: elevate
  note: lets a file run with extra privileges
  any_flag: true
  examples:
    setcap cap_net_raw+ep build/out.o: priv.elevate

gsettings:
  same_flags: [dconf]
  commands:
    get, read, list, list-*, dump, describe, range, writable, monitor: {}
    set, write, reset, reset-recursively, load: {does: system, any_flag: true}
    watch, help, list-schemas: {}
  examples:
    gsettings get org.gnome.desktop.interface color-scheme: safe
    gsettings set org.gnome.desktop.interface color-scheme default: system.change

xdg-open:
  same_flags:
    wslview, sensible-browser: {note: opens another application}
  does: interactive
  note: opens another application
  cases:
    arg=http://*|https://*: {does: none, operands: url}
  examples:
    xdg-open http://localhost:3000: net.request
    xdg-open https://blog.example.com/: net.unlisted-host
    xdg-open README.md: proc.interactive

# What is copied can be read by every other program, and what is pasted is often a password.
pbcopy:
  same_flags: [wl-copy, clip]
  any_flag: true
  examples:
    echo done | pbcopy: safe
    pbcopy < ~/.ssh/id_ed25519: secret.show

pbpaste:
  same_flags:
    wl-paste: {note: shows the clipboard}
  does: unknown
  note: shows the clipboard
  any_flag: true
  examples:
    pbpaste: ask

xclip:
  same_flags: [xsel]
  operands: read
  flags:
    -selection, -sel, -t, -target: value
    -o, -out, --output: +unknown
    -i, -in, --input, -b, --clipboard: none
  examples:
    xclip -selection clipboard README.md: safe
    xclip -selection clipboard .env: secret.show
    xclip -o: unknown.command

notify-send:
  any_flag: true
  examples:
    notify-send 'Build done': safe
