# DNS hosts and servers.

cli4:
  does: query
  flags:
    --get, --json, --yaml, --raw, -q, --quiet: none
    --delete: none
    --post: none
    --put: none
    --patch: none
  cases:
    --delete: {does: destroy, note: deletes something through Cloudflare's API}
    --post|--put|--patch: {does: remote, note: changes something through Cloudflare's API}
    arg=*token*|*secret*|*key*: {does: query, output: secret}
  examples:
    cli4: remote.query
    cli4 --delete: remote.destroy
    cli4 --post: remote.write
    cli4 token: secret.show

flarectl:
  groups: [zone, dns, firewall, rules, user, pagerules]
  commands:
    list, info, ips:
      does: query
      flags:
        --zone, --ip-type, --type, --name: value
    create, update, create-or-update, purge: {does: remote, note: changes a zone at Cloudflare, any_flag: true}
    delete: {does: destroy, note: "deletes a record, rule or zone at Cloudflare", any_flag: true}
  examples:
    flarectl list: remote.query
    flarectl create shop: remote.write
    flarectl delete shop: remote.destroy

cli53:
  commands:
    list, export:
      does: query
      flags:
        -f, --full: none
    create, rrcreate: {does: remote, note: changes a DNS zone, any_flag: true}
    import:
      does: remote
      note: changes a DNS zone
      any_flag: true
      flags:
        --replace: none
      cases:
        --replace: {does: destroy, note: replaces every record of a DNS zone}
    delete, rrdelete, rrpurge: {does: destroy, note: deletes a DNS zone or its records, any_flag: true}
  examples:
    cli53 list: remote.query
    cli53 create shop: remote.write
    cli53 import --replace: remote.destroy

dnscontrol:
  commands:
    version: {}
    check, preview: run query
    push: {does: destroy, note: "makes DNS zones match the file, deleting other records", any_flag: true}
  examples:
    dnscontrol version: safe
    dnscontrol push shop: remote.destroy
    dnscontrol check: run.project

octodns-sync:
  does: run query
  flags:
    --config-file: plugin
    --doit: none
  cases:
    --doit: {does: destroy, note: "makes DNS zones match the files, deleting other records"}
  examples:
    octodns-sync --doit: remote.destroy
    octodns-sync: run.project

nsupdate:
  does: remote
  note: changes records in a DNS zone
  stdin: data
  any_flag: true
  examples:
    nsupdate shop: remote.write

.pdnsutil: &pdnsutil
  does: unknown
  any_flag: true
  cases:
    arg1=delete-*|clear-zone|remove-zone-key|zone-purge|delzone:
      does: destroy
      note: deletes a DNS zone or its records
  commands:
    help: {operands: none}

pdnsutil:
  <<: *pdnsutil
  examples:
    pdnsutil: unknown.command
    pdnsutil delete-: remote.destroy
    pdnsutil help: safe

knotc:
  <<: *pdnsutil
  examples:
    knotc: unknown.command
    knotc delete-: remote.destroy
    knotc help: safe

rndc:
  <<: *pdnsutil
  examples:
    rndc: unknown.command
    rndc delete-: remote.destroy
    rndc help: safe
