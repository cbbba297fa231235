# Users, directories of users, and the machine's access controls.

newusers:
  same_flags:
    chfn, chpass, groupmems, grpconv, pwconv, lchage, pwpolicy, smbpasswd, pdbedit:
      note: changes who may use this machine
  does: elevate
  note: changes who may use this machine
  any_flag: true
  examples:
    newusers shop: priv.elevate

homectl:
  global_flags:
    --no-pager, --no-legend, -j: none
  commands:
    list, inspect: {}
    create, update, passwd, resize, lock, unlock, activate, deactivate:
      does: elevate
      note: changes who may use this machine
      any_flag: true
    remove: {does: destroy, note: deletes an account with its home folder, any_flag: true}
  examples:
    homectl list: safe
    homectl create shop: priv.elevate
    homectl remove shop: remote.destroy

userdbctl:
  global_flags:
    --no-pager, --no-legend: none
  commands:
    user, group, users-in-group, groups-of-user, services: {}
  examples:
    userdbctl user: safe

lslogins:
  same_flags: [lastlog, lastb, pinky]
  flags:
    -u, -n, -t, -b: value
    -a, -e, -l, -s, -w, -x, -F, --user-accs, --system-accs, --last, --supp-groups: none
    --user, --before, --time, --groups: value
  examples:
    lslogins: safe

faillock:
  flags:
    --user: value
    --reset: none
  cases:
    --reset: {does: elevate, note: unlocks an account after failed logins}
  examples:
    faillock: safe
    faillock --reset: priv.elevate

htpasswd:
  operands: edit value...
  flags:
    -b, -B, -m, -s, -i, -v, -D: none
    -C: value
    -n: none
    -c: none
  cases:
    -n: {operands: value}
    -c: {operands: empty value...}
  examples:
    htpasswd -c notes/draft.md dev: fs.lose-work
    htpasswd src/app.py shop: fs.change
    htpasswd -n shop: safe

ldapsearch:
  same_flags: [ldapwhoami]
  does: query
  flags:
    -H: url
    -h: host
    -w: header
    -b, -D, -s, -p, -z, -l: value
    -x, -L, -W, -Z, -v, -A: none
  cases:
    arg=*password*: {output: secret}
  examples:
    ldapsearch: remote.query
    ldapsearch password: secret.show

ldapadd:
  same_flags:
    ldapmodify, ldapmodrdn, ldappasswd: {note: changes entries in a directory of users}
  does: remote
  note: changes entries in a directory of users
  any_flag: true
  examples:
    ldapadd shop: remote.write

ldapdelete:
  does: destroy
  note: deletes entries from a directory of users
  any_flag: true
  examples:
    ldapdelete shop: remote.destroy

.samba-tool: &samba-tool
  does: unknown
  any_flag: true
  cases:
    arg=delete*|*-del|delprinc*|destroy|demote|leave|remove:
      does: destroy
      note: deletes accounts or records from a domain
    arg=getpassword|exportkeytab|ktadd|dump: {does: reveal, note: exports the credentials of a domain's accounts}
  commands:
    help: {operands: none}

samba-tool:
  <<: *samba-tool
  examples:
    samba-tool: unknown.command
    samba-tool delete: remote.destroy
    samba-tool getpassword: secret.show
    samba-tool help: safe

ipa:
  <<: *samba-tool
  examples:
    ipa: unknown.command
    ipa delete: remote.destroy
    ipa getpassword: secret.show
    ipa help: safe

kadmin:
  <<: *samba-tool
  aliases: [kadmin.local]
  examples:
    kadmin: unknown.command
    kadmin delete: remote.destroy
    kadmin getpassword: secret.show
    kadmin help: safe

kdb5_util:
  <<: *samba-tool
  examples:
    kdb5_util: unknown.command
    kdb5_util delete: remote.destroy
    kdb5_util getpassword: secret.show
    kdb5_util help: safe

realm:
  <<: *samba-tool
  examples:
    realm: unknown.command
    realm delete: remote.destroy
    realm getpassword: secret.show
    realm help: safe

adcli:
  <<: *samba-tool
  examples:
    adcli: unknown.command
    adcli delete: remote.destroy
    adcli getpassword: secret.show
    adcli help: safe

klist:
  flags:
    -l, -A, -a, -e, -f, -n, -s: none
  examples:
    klist: safe

kinit:
  same_flags:
    kdestroy, kswitch: {note: changes the Kerberos tickets that are held}
  does: system
  note: changes the Kerberos tickets that are held
  any_flag: true
  examples:
    kinit shop: system.change

kcadm.sh:
  aliases: [kcadm]
  commands:
    get, get-roles:
      does: query
      flags:
        -r, --target-realm, --fields, -q, --query, --format: value
      cases:
        arg=*secret*|*credentials*|clients*|*identity-provider*: {output: secret}
    config: {does: system, note: changes the stored Keycloak login, any_flag: true}
    create, update, add-roles, remove-roles, set-password:
      does: remote
      note: changes users or settings in Keycloak
      any_flag: true
    delete: {does: destroy, note: "deletes users, clients or realms from Keycloak", any_flag: true}
  examples:
    kcadm.sh get: remote.query
    kcadm.sh config shop: system.change
    kcadm.sh create shop: remote.write
    kcadm.sh delete shop: remote.destroy
    kcadm.sh get secret: secret.show

getenforce:
  same_flags: [sestatus, getsebool, selinuxenabled, aa-status, aa-enabled, apparmor_status]
  flags:
    -a, -v, -b, --json, --enabled, --profiled, --enforced, --complaining, --verbose: none
  examples:
    getenforce: safe

setsebool:
  same_flags:
    semodule, restorecon, fixfiles, setfiles, chcon, aa-enforce, apparmor_parser:
      note: changes the machine's access controls
  does: system
  note: changes the machine's access controls
  any_flag: true
  examples:
    setsebool shop: system.change

aa-disable:
  same_flags:
    aa-complain, aa-teardown: {note: switches off the confinement of programs}
  does: elevate
  note: switches off the confinement of programs
  any_flag: true
  examples:
    aa-disable shop: priv.elevate

semanage:
  does: system
  note: changes the machine's SELinux policy
  flags:
    -n, --noheading, -C, --locallist: none
    -l, --list: none
  cases:
    -l|--list: none
  examples:
    semanage: system.change
    semanage -l: safe

auditctl:
  does: system
  note: changes what the machine audits
  flags:
    -D: none
    -l: none
    -s: none
  cases:
    -D: {does: destroy, note: deletes every audit rule}
    -l|-s operands=0: none
  examples:
    auditctl: system.change
    auditctl -D: remote.destroy
    auditctl -l: safe

ausearch:
  same_flags: [aureport]
  flags:
    -m, --message, -k, --key, -ts, --start, -te, --end, -ui, -ua, -c, --comm, -p, --pid, -sc, -sv: value
    -i, --interpret, --raw, --summary, --failed, --success: none
  examples:
    ausearch: safe

useradd:
  same_flags:
    adduser, addgroup, groupadd: {note: adds an account or a group}
    chpasswd: {note: changes a password}
    dseditgroup, gpasswd, groupmod, sysadminctl, usermod: {note: changes an account or a group}
  does: elevate
  note: changes who may use this machine
  any_flag: true
  examples:
    usermod -aG docker dev: priv.elevate

userdel:
  same_flags:
    deluser: {note: deletes an account}
    delgroup, groupdel: {note: deletes a group}
  does: elevate destroy
  note: deletes an account
  any_flag: true
  examples:
    userdel -r dev: ask

chsh:
  does: system.startup
  note: changes the login shell
  flags:
    -l, --list-shells: none
    -s, --shell: value
  cases:
    -l|--list-shells operands=0 !-s|--shell: none
  examples:
    chsh -s /bin/zsh: startup.write
    chsh -l: safe

chage:
  does: elevate
  note: changes when an account's password expires
  flags:
    -d, -E, -I, -m, -M, -W: value +elevate
    -l, --list: none
  cases:
    -l|--list: none
  examples:
    chage: priv.elevate
    chage -l: safe

passwd:
  does: elevate
  note: changes a password
  flags:
    -l, -u, -d, -e: +elevate
    -a, --all: none
    -S, --status: none
  cases:
    -S|--status: none
  examples:
    passwd: priv.elevate
    passwd -S: safe
