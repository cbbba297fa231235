# Programs that report on the machine's hardware and processes.

lshw:
  style: go
  flags:
    -short, -businfo, -json, -xml, -html, -sanitize, -numeric, -quiet, -notime: none
    -class, -C, -c: value
  examples:
    lshw: safe

dmidecode:
  flags:
    -t, --type, -s, --string, -H, --handle: value
    -q, --quiet, -u, --dump, --no-sysfs: none
  examples:
    dmidecode: safe

hwinfo:
  flags:
    --short, --all, --cpu, --disk, --block, --memory, --network, --netcard, --gfxcard, --usb, --pci, --bios: none
    --sound, --monitor, --partition: none
  examples:
    hwinfo: safe

inxi:
  flags:
    -A, -B, -b, -C, -D, -d, -F, -f, -G, -I, -J, -j, -l, -M, -m, -N, -n, -P, -p, -R, -r, -S, -s, -u, -x, -z, -a: none
    -e, --full, --filter, --basic, --cpu, --graphics, --memory: none
    --audio, --sensors, --repos, --expanded, --disk, --network, --system, --machine, --partitions, --usb: none
    -v, -t: value
  examples:
    inxi: safe

lsscsi:
  same_flags: [lsdev, lsipc, lsirq, lsclocks, acpi, sensors, numastat, vainfo, glxinfo, clinfo, rocminfo, eglinfo]
  flags:
    -a, -A, -b, -B, -f, -g, -i, -j, -l, -m, -t, -u, -v, -V, -1, --all, --json, --summary, --verbose, --list: none
    --fahrenheit, --battery, --thermal: none
    --cooling, --everything, --size, --shmems, --queues, --semaphores, --global, --bus-list: none
  examples:
    lsscsi: safe

lsfd:
  flags:
    -p, --pid, -o, --output, -Q, --filter: value
    -J, --json, -n, --noheadings, -r, --raw, -l, --threads, -i, --inet: none
  examples:
    lsfd: safe

upower:
  flags:
    -e, --enumerate, -d, --dump, -b, --battery: none
    -i, --show-info: value
  examples:
    upower: safe

numactl:
  operands: command
  flags:
    -H, --hardware, -s, --show, -l, --localalloc: none
    -N, --cpunodebind, -m, --membind, -C, --physcpubind, -i, --interleave, -p, --preferred: value
  examples:
    numactl -N 0 rm -rf ~: fs.destroy-system
    numactl --hardware: safe

cpupower:
  commands:
    frequency-info, idle-info, info: {}
    frequency-set, idle-set, set: {does: system, note: changes how the processors run, any_flag: true}
  examples:
    cpupower frequency-info: safe
    cpupower frequency-set shop: system.change

chcpu:
  same_flags:
    chmem, setpci: {note: "changes the machine's processors, memory or devices"}
  does: system
  note: changes the machine's processors, memory or devices
  any_flag: true
  examples:
    chcpu shop: system.change

sar:
  flags:
    -A, -b, -B, -d, -p, -q, -r, -R, -S, -u, -v, -w, -W, -h, -H, -t, --human: none
    -n, -P, -s, -e, -i: value
    -f: load
  examples:
    sar: safe

dstat:
  same_flags: [nstat, ifstat, vnstat]
  flags:
    -a, -c, -d, -m, -n, -h, -t, -y, -z, -s, --json, --oneline, --cpu, --mem, --disk, --net, --top-cpu: none
    --top-mem, --days, --months, --hours: none
  examples:
    dstat: safe

pmap:
  same_flags: [pwdx]
  flags:
    -x, --extended, -d, --device, -q, --quiet, -X, -p, --show-path: none
  examples:
    pmap: safe

procs:
  flags:
    -t, --tree, -a, --and, -o, --or, --no-header: none
    --sorta, --sortd, --color: value
  examples:
    procs: safe

slabtop:
  does: interactive
  note: shows a live table
  flags:
    -s, --sort: value
    -o, --once: none
  cases:
    -o|--once: none
  examples:
    slabtop: proc.interactive
    slabtop -o: safe

iftop:
  same_flags:
    nethogs, nload, bmon, bandwhich, powertop, btm, bpytop, gtop, ctop, s-tui, radeontop, gdu, dua:
      note: opens a full-screen program
    ranger, nnn, yazi, lf, vifm, broot, alsamixer, nmtui: {note: opens a full-screen program}
  does: interactive
  note: opens a full-screen program
  any_flag: true
  examples:
    iftop shop: proc.interactive

neofetch:
  same_flags: [fastfetch, screenfetch, pfetch]
  operands: none
  flags:
    --stdout, --off: none
  examples:
    neofetch: safe

virt-what:
  same_flags:
    dnsdomainname, on_ac_power: {output: word}
  operands: none
  output: word
  examples:
    virt-what: safe

zdump:
  flags:
    -v, -V, -i: none
    -c: value
  examples:
    zdump: safe

ipcalc:
  same_flags: [sipcalc]
  flags:
    -b, -n, -h, -a, -4, -6, --all, --nocolor, --nobinary: none
  examples:
    ipcalc: safe

getfattr:
  operands: list
  flags:
    -n, --name, -m, --match, -e, --encoding: value
    -d, --dump, -h, --no-dereference, -R, --recursive, --absolute-names, --only-values: none
  examples:
    getfattr src: safe

setfattr:
  operands: chmod
  flags:
    -n, --name, -v, --value, -x, --remove: value
    -h, --no-dereference: none
  examples:
    setfattr README.md: fs.change

xdg-user-dir:
  examples:
    xdg-user-dir: safe

.xdg-mime: &xdg-mime
  commands:
    query, get, check: {}
    default, set, install, uninstall: {does: system, note: changes which programs open files and links, any_flag: true}

xdg-mime:
  <<: *xdg-mime
  examples:
    xdg-mime query: safe
    xdg-mime default shop: system.change

xdg-settings:
  <<: *xdg-mime
  examples:
    xdg-settings query: safe
    xdg-settings default shop: system.change

xrandr:
  flags:
    -q, --query, --verbose, --current, --listmonitors, --listactivemonitors, --listproviders, --prop: none
    --output, --mode, --rate, --rotate, --brightness, --scale: value +system
    --auto, --off, --primary: +system
  examples:
    xrandr: safe
    xrandr --output shop: system.change

fping:
  same_flags: [arping]
  operands: host
  flags:
    -c, -C, -t, -i, -r, -I, -w: value
    -a, -u, -q, -s, -e, -4, -6: none
  examples:
    fping localhost: net.request

dog:
  same_flags: [doggo]
  operands: host
  flags:
    -t, --type: value
    --short, -J, --json: none
  examples:
    dog localhost: net.request

.iperf: &iperf
  flags:
    -c, --client: host
    -p, --port, -t, --time, -P, --parallel, -i, --interval: value
    -R, --reverse, -J, --json, -u, --udp: none
    -s, --server: none
  cases:
    -s|--server: {does: service, note: listens for connections}

iperf:
  <<: *iperf
  examples:
    iperf: safe
    iperf -s: service.control

iperf3:
  <<: *iperf
  examples:
    iperf3: safe
    iperf3 -s: service.control

fio:
  does: unknown
  any_flag: true
  flags:
    --filename: empty
  examples:
    fio --filename=/dev/sda --rw=write: disk.write
    fio: unknown.command
