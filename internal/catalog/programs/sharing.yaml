# Programs that hand files, mail or ports to other people.

transfersh:
  same_flags:
    ffsend, pastebinit, wgetpaste, gist, termbin: {note: uploads files to a public service}
  does: remote.publish
  note: uploads files to a public service
  operands: upload
  stdin: data
  traits: recursive
  any_flag: true
  examples:
    transfersh .env: secret.send-file
    transfersh README.md: pkg.publish

.croc: &croc
  does: unknown
  commands:
    send:
      does: remote.publish
      note: hands files to whoever has the code
      operands: upload
      stdin: data
      traits: recursive
      any_flag: true

croc:
  <<: *croc
  examples:
    croc: unknown.command
    croc send README.md: pkg.publish

wormhole:
  <<: *croc
  examples:
    wormhole: unknown.command
    wormhole send README.md: pkg.publish

lt:
  aliases: [localtunnel]
  same_flags:
    bore, zrok, frpc, tmate, upterm, pagekite, expose, sshx: {note: opens this machine to the internet}
  packages: {npm: [localtunnel]}
  does: remote.publish
  note: opens this machine to the internet
  any_flag: true
  examples:
    lt shop: pkg.publish

ttyd:
  same_flags:
    gotty: {note: serves a terminal over the network}
  does: remote.publish
  note: serves a terminal over the network
  any_flag: true
  examples:
    ttyd shop: pkg.publish

asciinema:
  commands:
    play, cat:
      operands: read
      flags:
        -s, --speed, -i, --idle-time-limit: value
      cases:
        arg=*://*: {operands: url}
    rec, record: {does: interactive, note: records a terminal session, any_flag: true}
    upload, stream: {does: remote.publish, note: publishes a terminal recording, operands: upload, any_flag: true}
  examples:
    asciinema play README.md: safe
    asciinema play http://localhost:3000/a: net.request
    asciinema rec shop: proc.interactive
    asciinema upload README.md: pkg.publish

swaks:
  does: remote
  note: sends mail
  stdin: data
  any_flag: true
  flags:
    --attach, --body: upload
  examples:
    swaks shop: remote.write

imapsync:
  does: remote
  note: copies mail between servers
  any_flag: true
  flags:
    --delete1: none
    --delete2: none
    --delete2folders: none
    --expunge1: none
    --expunge2: none
  cases:
    --delete1|--delete2|--delete2folders|--expunge1|--expunge2: {does: destroy, note: deletes mail from a server}
  examples:
    imapsync: remote.write
    imapsync --delete1: remote.destroy
