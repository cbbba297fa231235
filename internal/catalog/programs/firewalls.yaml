# Firewalls, private networks and the settings of network devices.

.iptables: &iptables
  flags:
    -t, --table: value
    -C, --check, -4, -6, --exact, --wait, -L, --list, -S, --list-rules, -n, --numeric, -v, --verbose, -x, -w: none
    --line-numbers: none
    -A, --append, -I, --insert, -D, --delete, -R, --replace, -N, --new-chain, -Z, --zero: +system
    -p, --protocol, -s, --source, -d, --destination, -i, --in-interface, -o, --out-interface, -j, --jump, -m: value
    --match: value
    --dport, --sport, --dports, --state, --ctstate, --to-destination, --to-port, --comment: value
    -F, --flush: none
    -X: none
    --delete-chain: none
    -P, --policy: none
  cases:
    -F|--flush|-X|--delete-chain: {does: destroy, note: removes the firewall's rules}
    -P|--policy: {does: destroy, note: "changes what the firewall does by default, which can cut the machine off"}

iptables:
  <<: *iptables
  aliases: [ip6tables, iptables-legacy, iptables-nft, ip6tables-legacy, ip6tables-nft]
  examples:
    iptables -L -n: safe
    iptables -A INPUT -p tcp --dport 22 -j DROP: system.change
    iptables -F: remote.destroy

arptables:
  <<: *iptables
  examples:
    arptables: safe
    arptables -F: remote.destroy
    arptables -A: system.change

ebtables:
  <<: *iptables
  examples:
    ebtables: safe
    ebtables -F: remote.destroy
    ebtables -A: system.change

iptables-save:
  aliases: [ip6tables-save]
  flags:
    -c, --counters: none
    -t, --table: value
    -f, --file: write
  examples:
    iptables-save: safe

iptables-restore:
  aliases: [ip6tables-restore]
  same_flags:
    iptables-apply: {note: replaces all of the firewall's rules}
  does: destroy
  note: replaces all of the firewall's rules
  any_flag: true
  examples:
    iptables-restore shop: remote.destroy

ipset:
  commands:
    list, save, test, version, help:
      flags:
        -n, -name, -t, -terse, -s, -sorted: none
    create, add, del, rename, swap, restore:
      does: system
      note: changes the firewall's sets of addresses
      any_flag: true
    destroy, flush, x: {does: destroy, note: empties or deletes the firewall's sets of addresses, any_flag: true}
  examples:
    ipset list: safe
    ipset create shop: system.change
    ipset destroy shop: remote.destroy

fail2ban-client:
  commands:
    status, ping, version, banned, get: {}
    start, stop, restart, reload, set, unban, add:
      does: service
      note: changes which addresses are banned
      any_flag: true
  examples:
    fail2ban-client status: safe
    fail2ban-client start shop: service.control

conntrack:
  flags:
    -L, --dump, -C, --count, -S, --stats, -E, --event, -n: none
    -p, --proto, -s, --src, -d, --dst, --orig-src, --orig-dst, --dport, --sport, -o, --output: value
    -D, --delete: none
    -F, --flush: none
    -U, --update: none
  cases:
    -D|--delete|-F|--flush|-U|--update: {does: system, note: drops or changes tracked connections}
  examples:
    conntrack: safe
    conntrack -D: system.change

ipvsadm:
  flags:
    -L, -l, --list, -n, --numeric, --stats, --rate, -c, -S, --save: none
    -C, --clear: none
  cases:
    -C|--clear: {does: destroy, note: removes every load-balancing rule}
  examples:
    ipvsadm: safe
    ipvsadm -C: remote.destroy

wg:
  commands:
    show:
      cases:
        arg=private-key|preshared-keys|dump: {output: secret}
    showconf, genkey, genpsk: {output: secret}
    pubkey: {output: word}
    set, setconf, addconf, syncconf: {does: system, note: changes a WireGuard tunnel, any_flag: true}
  examples:
    wg show: safe
    wg show private-key: secret.show
    wg set shop: system.change

wg-quick:
  commands:
    up, down, save: {does: system, note: "starts, stops or saves a WireGuard tunnel", any_flag: true}
    strip: {output: secret}
  examples:
    wg-quick up shop: system.change
    wg-quick strip shop: secret.show

openvpn:
  same_flags:
    openconnect, openfortivpn, vpnc, sshuttle: {note: sends the machine's traffic through a tunnel}
  does: system
  note: sends the machine's traffic through a tunnel
  any_flag: true
  examples:
    openvpn shop: system.change

zerotier-cli:
  global_flags:
    -j: none
  commands:
    info, status, listnetworks, listpeers, peers: {}
    join, leave, set, orbit, deorbit:
      does: system
      note: changes the private networks that the machine is on
      any_flag: true
  examples:
    zerotier-cli info: safe
    zerotier-cli join shop: system.change

netplan:
  commands:
    status, info:
      flags:
        -a, --all: none
    get: {output: secret}
    apply, try, set, generate: {does: system, note: changes the machine's network settings, any_flag: true}
  examples:
    netplan status: safe
    netplan get shop: secret.show
    netplan apply shop: system.change

ifup:
  same_flags:
    ifdown, dhclient, dhcpcd, resolvconf, wpa_cli, iwctl: {note: changes the machine's network connections}
  does: system
  note: changes the machine's network connections
  any_flag: true
  examples:
    ifup shop: system.change

networkctl:
  global_flags:
    --no-pager, --no-legend, -a, --all, -l, --full, -s, --stats: none
  commands:
    list, status, lldp, label: {}
    up, down, renew, reconfigure, reload, delete:
      does: system
      note: changes the machine's network connections
      any_flag: true
  examples:
    networkctl list: safe
    networkctl up shop: system.change

resolvectl:
  global_flags:
    --no-pager, -4, -6: none
  commands:
    status, statistics: {}
    query:
      operands: host
      flags:
        -t, --type: value
    dns, domain, default-route, llmnr, mdns, dnssec, dnsovertls:
      cases:
        operands>1: {does: system, note: changes how the machine looks up names}
    flush-caches, reset-statistics, revert: {does: system, note: resets how the machine looks up names, any_flag: true}
  examples:
    resolvectl status: safe
    resolvectl query localhost: net.request
    resolvectl dns shop shop: system.change

ethtool:
  flags:
    -i, --driver, -S, --statistics, -k, --show-features, --show-offload, -g, --show-ring, -a, --show-pause, -c: none
    --show-coalesce: none
    -l, --show-channels, -P, --show-permaddr, -T, --show-time-stamping, -m, --module-info, --json: none
    -E: none
    --change-eeprom: none
    -f, --flash: none
    -s: none
    --change: none
    -K: none
    --offload: none
    --features: none
    -G: none
    -A: none
    -C: none
    -L: none
    -r: none
    --negotiate: none
    -p: none
    --identify: none
  cases:
    -E|--change-eeprom|-f|--flash: {does: destroy, note: overwrites a network card's firmware}
    -s|--change|-K|--offload|--features|-G|-A|-C|-L|-r|--negotiate|-p|--identify:
      does: system
      note: changes a network card's settings
  examples:
    ethtool: safe
    ethtool -E: remote.destroy
    ethtool -s: system.change

.tc: &tc
  groups: [qdisc, class, filter, link, fdb, vlan, mdb]
  global_flags:
    -s, -d, -j, -p, -g, -stats, -details, -json, -pretty: none
  commands:
    show, list, ls: {}
    add, del, delete, change, replace, set, flush:
      does: system
      note: changes how the machine forwards traffic
      any_flag: true

tc:
  <<: *tc
  examples:
    tc show: safe
    tc add shop: system.change

bridge:
  <<: *tc
  examples:
    bridge show: safe
    bridge add shop: system.change

brctl:
  commands:
    show, showmacs, showstp: {}
    addbr, delbr, addif, delif, stp: {does: system, note: changes a network bridge, any_flag: true}
  examples:
    brctl show: safe
    brctl addbr shop: system.change

iw:
  does: unknown
  cases:
    arg=set|add|del|connect|disconnect|join|leave|reload|scan|switch|start|stop|auth|ap|vendor|offchannel:
      does: system
      note: changes a wireless connection
    operands=1 arg1=list|dev|phy: none
    operands=3 arg3=link|info: none
    operands=4 arg3=station|survey arg4=dump: none
  examples:
    iw dev wlan0 link: safe
    iw dev wlan0 roc x: unknown.command
    iw set: system.change

rfkill:
  commands:
    list: {}
    block, unblock, toggle: {does: system, note: switches radios on or off, any_flag: true}
  examples:
    rfkill list: safe
    rfkill block shop: system.change

ovs-vsctl:
  commands:
    # Further commands can follow "--".
    show, list-br: {operands: none}
    list-ports, list-ifaces, br-exists:
      cases:
        operands>1: unknown
    add-br, add-port, set: {does: system, note: changes a virtual switch, any_flag: true}
    del-br, del-port, emer-reset, destroy: {does: destroy, note: removes a virtual switch or its ports, any_flag: true}
  examples:
    ovs-vsctl show: safe
    ovs-vsctl list-ports shop shop: unknown.command
    ovs-vsctl add-br shop: system.change
    ovs-vsctl del-br shop: remote.destroy

nft:
  flags:
    -f, --file: load +system
    -a, --handle, -j, --json, -n, --numeric, -s, --stateless, -t, --terse: none
  commands:
    list: {cases: {"arg=*;*": {does: unknown, note: goes on to another command}}}
    add, insert, replace, delete, create: {does: system, note: changes the firewall's rules}
    flush: {does: destroy, note: removes firewall rules}
    monitor:
      cases:
        arg=*;*: {does: unknown, note: goes on to another command}
  examples:
    nft list ruleset: safe
    nft flush ruleset: remote.destroy
    nft add table inet shop: system.change
    nft list ruleset ';' flush ruleset: unknown.command

ufw:
  global_flags:
    --force: none
  commands:
    status, show, version: {}
    allow, deny, reject, limit, delete, insert, default, enable, disable, reload, logging:
      does: system
      note: changes the firewall's rules
    reset: {does: destroy, note: removes every firewall rule}
    app:
      commands:
        list, info: {}
  examples:
    ufw status verbose: safe
    ufw disable: system.change
    ufw reset: remote.destroy

firewall-cmd:
  flags:
    --zone: value
    --state, --permanent, --list-*, --get-*, --query-*: none
    --add-*, --remove-*, --set-*, --reload, --panic-on, --runtime-to-permanent: +system
    --info-*, --check-config: none
    --change-*, --new-*, --delete-*: +system
  examples:
    firewall-cmd --list-all: safe
    firewall-cmd --add-port=80/tcp: system.change

pfctl:
  flags:
    -s: value
    -e, -d, -E: +system
    -f, -F: value +system
  examples:
    pfctl -s rules: safe
    pfctl -d: system.change
