# Password managers, secret stores and credential helpers.

.system: &system {does: system, any_flag: true}
.destroy: &destroy {does: destroy, any_flag: true}
.change: &change {does: remote, any_flag: true}
.secret: &secret {does: query, output: secret, any_flag: true}
.query: &query {does: query, any_flag: true}

passage:
  operands: value
  flags:
    -c, --clip, -q, --qrcode: none
  cases:
    operands>0: {output: secret}
  commands:
    find, version, help: {}
    ls, list:
      cases:
        operands>0: {output: secret}
    show, grep: {output: secret, any_flag: true}
    insert, edit, generate, mv, cp, git, reencrypt:
      does: system
      note: changes the password store
      any_flag: true
      flags:
        -f, --force: none
        -i, --in-place: none
      cases:
        -f|--force|-i|--in-place: {does: destroy, note: overwrites a stored password}
    rm, remove, delete: {does: destroy, note: deletes stored passwords, any_flag: true}
  examples:
    passage shop: secret.show
    passage find: safe
    passage insert: system.change
    passage insert -f: remote.destroy

lpass:
  commands:
    status:
      does: query
      flags:
        -q, --quiet: none
    ls:
      does: query
      flags:
        -l, --long, -m, -u: none
    show, export: {does: query, output: secret}
    generate: {does: remote, note: makes and stores a password, output: secret, any_flag: true}
    login, logout, sync: {does: system, note: changes the LastPass login, any_flag: true}
    add, edit, mv, duplicate, import, share, passwd: {does: remote, note: changes the LastPass vault, any_flag: true}
    rm: {does: destroy, note: deletes an entry from the LastPass vault, any_flag: true}
  examples:
    lpass status: remote.query
    lpass login shop: system.change
    lpass add shop: remote.write
    lpass rm shop: remote.destroy
    lpass show shop: secret.show

rbw:
  commands:
    list, ls, unlocked: query
    get, code, totp, history: {does: query, output: secret}
    generate, gen: {does: remote, note: makes and stores a password, output: secret, any_flag: true}
    login, unlock, lock, sync, register, config, purge, stop-agent:
      does: system
      note: changes the Bitwarden login
      any_flag: true
    add, edit: {does: remote, note: changes the Bitwarden vault, any_flag: true}
    remove, rm: {does: destroy, note: deletes an entry from the Bitwarden vault, any_flag: true}
  examples:
    rbw list: remote.query
    rbw login shop: system.change
    rbw add shop: remote.write
    rbw remove shop: remote.destroy
    rbw get shop: secret.show

bws:
  commands:
    secret:
      commands:
        get, list: {does: query, output: secret}
        create, edit: {does: remote, note: changes a secret in Bitwarden, output: secret, any_flag: true}
        delete: {does: destroy, note: deletes secrets from Bitwarden, any_flag: true}
    project:
      commands:
        get, list: query
        create, edit: {does: remote, note: changes a project in Bitwarden, any_flag: true}
        delete: {does: destroy, note: deletes a project from Bitwarden, any_flag: true}
  examples:
    bws secret delete shop: remote.destroy
    bws project get: remote.query
    bws project create shop: remote.write
    bws secret get shop: secret.show

keepassxc-cli:
  commands:
    generate, diceware, help:
      flags:
        -L, --length, -W, --words: value
        -l, --lower, -U, --upper, -n, --numeric, -s, --special: none
    ls, search, db-info:
      operands: load value
      flags:
        -R, --recursive, -f, --flatten, -q, --quiet: none
        -k, --key-file: load
    show, export, clip, attachment-export: {does: reveal, note: shows or copies stored passwords, any_flag: true}
    add, edit, mkdir, mv, merge, import, db-create, db-edit, attachment-import:
      does: system
      note: changes a password database
      any_flag: true
    rm, rmdir, attachment-rm: {does: destroy, note: deletes entries from a password database, any_flag: true}
  examples:
    keepassxc-cli generate: safe
    keepassxc-cli show shop: secret.show
    keepassxc-cli add shop: system.change
    keepassxc-cli rm shop: remote.destroy

.dcli: &dcli
  does: unknown
  any_flag: true
  cases:
    arg1=password|p|note|n|otp|secret|read|get|find-password|export|inject: {does: reveal, note: shows stored passwords}
    arg1=rm|delete|purge: {does: destroy, note: deletes stored passwords}
  commands:
    help: {operands: none}

dcli:
  <<: *dcli
  examples:
    dcli: unknown.command
    dcli password: secret.show
    dcli rm: remote.destroy
    dcli help: safe

keeper:
  <<: *dcli
  examples:
    keeper: unknown.command
    keeper password: secret.show
    keeper rm: remote.destroy
    keeper help: safe

ksm:
  <<: *dcli
  examples:
    ksm: unknown.command
    ksm password: secret.show
    ksm rm: remote.destroy
    ksm help: safe

keyctl:
  commands:
    show, list, rlist, describe, rdescribe, id: {}
    read, pipe, print: {output: secret}
    add, padd, update, pupdate, link, timeout, setperm, newring, chown:
      does: system
      note: changes the kernel's keyrings
      any_flag: true
    revoke, unlink, clear, purge, invalidate, reap:
      does: destroy
      note: removes keys from the kernel's keyrings
      any_flag: true
  examples:
    keyctl show: safe
    keyctl read shop: secret.show
    keyctl add shop: system.change
    keyctl revoke shop: remote.destroy

kwallet-query:
  does: reveal
  note: reads the desktop's wallet of passwords
  flags:
    -f, --folder: value
    --write-password: value
    -l, --list-entries: none
    -r: value
    --read-password: value
    -w: value
  cases:
    -l|--list-entries !-r !--read-password !-w !--write-password: none
  examples:
    kwallet-query: secret.show
    kwallet-query -l: safe

systemd-creds:
  commands:
    list, has-tpm2: {}
    cat, decrypt: {does: reveal, note: shows a service's credentials, any_flag: true}
    setup: {does: system, note: makes the machine's key for credentials, any_flag: true}
  examples:
    systemd-creds list: safe
    systemd-creds cat shop: secret.show
    systemd-creds setup shop: system.change

docker-credential-desktop:
  aliases: [
    docker-credential-osxkeychain, docker-credential-pass, docker-credential-secretservice, docker-credential-wincred,
    docker-credential-ecr-login, docker-credential-gcr, docker-credential-gcloud]
  commands:
    list, version: {}
    get: {output: secret}
    store: {does: system, note: stores a registry's password, any_flag: true}
    erase: {does: destroy, note: deletes a registry's stored password, any_flag: true}
  examples:
    docker-credential-desktop list: safe
    docker-credential-desktop get shop: secret.show
    docker-credential-desktop store shop: system.change
    docker-credential-desktop erase shop: remote.destroy

aws-iam-authenticator:
  same_flags: [gke-gcloud-auth-plugin, kubelogin, oauth2l, oauth2c, oathtool, wifi-password, rpi-otp-private-key]
  output: secret
  examples:
    aws-iam-authenticator shop: secret.show

.saml2aws: &saml2aws
  does: system
  note: logs in to AWS and stores the credentials
  any_flag: true
  flags:
    -s, --show-commands: none
    --print-creds: none
    --credential-process: none
  cases:
    arg1=script|eval|process|credential-process: {does: reveal, note: shows AWS credentials}
    -s|--show-commands|--print-creds|--credential-process: {does: reveal, note: shows AWS credentials}

saml2aws:
  <<: *saml2aws
  examples:
    saml2aws: system.change
    saml2aws script: secret.show

aws-google-auth:
  <<: *saml2aws
  examples:
    aws-google-auth: system.change
    aws-google-auth script: secret.show

gimme-aws-creds:
  <<: *saml2aws
  examples:
    gimme-aws-creds: system.change
    gimme-aws-creds script: secret.show

aws-sso:
  <<: *saml2aws
  examples:
    aws-sso: system.change
    aws-sso script: secret.show

awsume:
  <<: *saml2aws
  examples:
    awsume: system.change
    awsume script: secret.show

granted:
  <<: *saml2aws
  examples:
    granted: system.change
    granted script: secret.show

.chamber: &chamber
  commands:
    list, ls, list-services, history, version, audit: query
    read, get, getall, access, export, env, inject: {does: query, output: secret}
    write, put, create, update, generate, import: {does: remote, note: changes a stored secret, any_flag: true}
    delete, rm: {does: destroy, note: deletes a stored secret, any_flag: true}

chamber:
  <<: *chamber
  examples:
    chamber list: remote.query
    chamber write shop: remote.write
    chamber delete shop: remote.destroy
    chamber read shop: secret.show

credstash:
  <<: *chamber
  examples:
    credstash list: remote.query
    credstash write shop: remote.write
    credstash delete shop: remote.destroy
    credstash read shop: secret.show

berglas:
  <<: *chamber
  examples:
    berglas list: remote.query
    berglas write shop: remote.write
    berglas delete shop: remote.destroy
    berglas read shop: secret.show

secrethub:
  <<: *chamber
  examples:
    secrethub list: remote.query
    secrethub write shop: remote.write
    secrethub delete shop: remote.destroy
    secrethub read shop: secret.show

k8sec:
  context: kube
  commands:
    list, dump: {does: reveal, note: shows the cluster's secrets, any_flag: true}
    set, load: {does: remote, note: changes a secret in the cluster, any_flag: true}
    unset: {does: destroy, note: deletes keys from a secret in the cluster, any_flag: true}
  examples:
    k8sec list shop: secret.show
    k8sec set shop: remote.write
    k8sec unset shop: remote.destroy

kubeseal:
  does: query
  flags:
    -o, --format, --controller-name, --controller-namespace, -n, --namespace, --scope, --name, --context: value
    -f, --secret-file: load
    -w, --sealed-secret-file: write
    --merge-into: edit
    --fetch-cert, --validate, --raw: none
    --recovery-unseal: none
  cases:
    --recovery-unseal: {output: secret}
  examples:
    kubeseal: remote.query
    kubeseal --recovery-unseal: secret.show

envchain:
  does: unknown
  any_flag: true
  flags:
    -v: none
    --show-value: none
    --unset: none
  cases:
    -v|--show-value: {does: reveal, note: shows stored secrets}
    --unset: {does: destroy, note: deletes stored secrets}
  examples:
    envchain: unknown.command
    envchain -v: secret.show
    envchain --unset: remote.destroy

.teller: &teller
  does: unknown
  any_flag: true
  cases:
    arg=show|export|env|sh|open|get|get-secret-value|get-dynamic-secret-value:
      does: reveal
      note: shows stored secrets
    arg=delete*|rm: {does: destroy, note: deletes stored secrets}
  commands:
    help: {operands: none}

teller:
  <<: *teller
  examples:
    teller: unknown.command
    teller show: secret.show
    teller delete: remote.destroy
    teller help: safe

esc:
  <<: *teller
  examples:
    esc: unknown.command
    esc show: secret.show
    esc delete: remote.destroy
    esc help: safe

akeyless:
  <<: *teller
  examples:
    akeyless: unknown.command
    akeyless show: secret.show
    akeyless delete: remote.destroy
    akeyless help: safe

conjur:
  <<: *teller
  examples:
    conjur: unknown.command
    conjur show: secret.show
    conjur delete: remote.destroy
    conjur help: safe

.ejson: &ejson
  does: unknown
  any_flag: true
  cases:
    arg1=decrypt|d: {does: reveal, note: shows decrypted secrets}
  commands:
    help: {operands: none}

ejson:
  <<: *ejson
  examples:
    ejson: unknown.command
    ejson decrypt: secret.show
    ejson help: safe

eyaml:
  <<: *ejson
  examples:
    eyaml: unknown.command
    eyaml decrypt: secret.show
    eyaml help: safe

age-keygen:
  output: secret
  flags:
    -y: none
    -o, --output: write
  cases:
    -y: {operands: load, output: word}
    -o|--output: {output: word}
  examples:
    age-keygen: secret.show
    age-keygen -y README.md: safe

paperkey:
  same_flags:
    dropbearconvert, puttygen, unshadow: {note: copies private keys or password hashes}
  does: reveal
  note: copies private keys or password hashes
  any_flag: true
  examples:
    paperkey shop: secret.show

tsh:
  commands:
    status, ls, version, clusters: query
    login, logout: {does: system, note: changes the Teleport login, any_flag: true}
    ssh: {does: remote.shell, note: works on another machine, operands: value remote-command}
    scp, proxy: {does: remote.shell, note: connects to another machine, any_flag: true}
  examples:
    tsh status: remote.query
    tsh login shop: system.change
    tsh ssh shop ls: remote.shell

tctl:
  does: unknown
  any_flag: true
  cases:
    arg=rm|del|reset: {does: destroy, note: deletes a resource or user from Teleport}
    arg1=auth|tokens: {does: reveal, note: shows or makes Teleport's keys or tokens}
  commands:
    help: {operands: none}
  examples:
    tctl: unknown.command
    tctl rm: remote.destroy
    tctl auth: secret.show
    tctl help: safe

sq:
  does: unknown
  any_flag: true
  cases:
    arg1=key arg2=export: {does: reveal, note: exports a private key}
    arg1=decrypt: {does: reveal, note: shows decrypted text}
    arg1=key arg2=delete|revoke: {does: destroy, note: deletes or revokes a key}
  commands:
    help: {operands: none}
  examples:
    sq: unknown.command
    sq key export: secret.show
    sq key delete: remote.destroy
    sq help: safe

xauth:
  does: unknown
  any_flag: true
  cases:
    arg1=list|nlist|extract|nextract: {does: reveal, note: shows the keys to the display}
  examples:
    xauth: unknown.command
    xauth list: secret.show

skate:
  does: unknown
  any_flag: true
  cases:
    arg1=delete*|reset: {does: destroy, note: deletes stored values}
  commands:
    help: {operands: none}
  examples:
    skate: unknown.command
    skate delete: remote.destroy
    skate help: safe

secretsdump.py:
  same_flags:
    mimikatz, pypykatz, lazagne: {note: pulls stored passwords out of a machine}
  does: reveal
  note: pulls stored passwords out of a machine
  any_flag: true
  examples:
    secretsdump.py shop: secret.show

mosquitto_passwd:
  operands: edit value...
  flags:
    -b, -D, -U: none
    -c: none
  cases:
    -c: {operands: empty value...}
  examples:
    mosquitto_passwd src/app.py shop: fs.change

security:
  commands:
    find-generic-password, find-internet-password:
      any_flag: true
      flags:
        -a, -s, -l, -c, -D: value
        -g: +reveal
      cases:
        -w: {output: secret}
    dump-keychain, export: {does: reveal, note: shows what the keychain holds, any_flag: true}
    find-identity, find-certificate, show-keychain-info, verify-cert, error: {any_flag: true}
    list-keychains, default-keychain, login-keychain: {flags: {-d: value, -s: +system}}
    delete-*: {does: destroy, note: deletes from the keychain, any_flag: true}
    add-*, set-*, create-*, remove-*, import, unlock-keychain, lock-keychain, authorizationdb:
      does: system
      note: changes the keychain
      any_flag: true
  examples:
    security find-identity -v -p codesigning: safe
    security find-generic-password -s shop -w: secret.show
    security add-trusted-cert ca.crt: system.change
    security delete-keychain login.keychain: remote.destroy

secret-tool:
  same_flags: [keyring]
  commands:
    lookup, search, get: {output: secret, any_flag: true}
    store, set: {does: system, note: changes the stored passwords, any_flag: true}
    clear, del: {does: destroy, note: deletes stored passwords}
  examples:
    secret-tool lookup service shop: secret.show
    secret-tool clear service shop: remote.destroy
    secret-tool store: system.change

pass:
  same_flags: [gopass]
  operands: value
  any_flag: true
  cases:
    operands>0: {output: secret}
  commands:
    find, search, version: {}
    # Given the name of a password rather than a folder, these show it.
    ls, list: {cases: {operands>0: {output: secret}}}
    show, grep, otp, cat: {output: secret, any_flag: true}
    insert, add, edit, generate, mv, cp, init, git: {does: system, note: changes the stored passwords, any_flag: true}
    rm, remove, delete: {does: destroy, note: deletes stored passwords, any_flag: true}
  examples:
    pass ls: safe
    pass shop/deploy: secret.show
    pass rm shop/deploy: remote.destroy
    pass insert shop/deploy: system.change
    pass ls work/github: secret.show

op:
  groups: [item, vault, document, account, user, group]
  global_flags:
    --account, --vault, --format, --fields, --tags, --categories: value
  commands:
    read, get, inject, signin: {does: query, output: secret, any_flag: true, flags: {"-o, --out-file": write +reveal}}
    list, ls, whoami: query
    run:
      does: query
      operands: command
      flags:
        --env-file: load
        --no-masking: +reveal
    create, edit, move, share: {does: remote, note: changes or shares items in the vault, any_flag: true}
    delete, rm, remove: {does: destroy, note: deletes from the vault, any_flag: true}
  examples:
    op item list: remote.query
    op read op://dev/shop/token: secret.show
    op run -- rm -rf ~: deny
    op item delete shop: remote.destroy
    op item create --title shop: remote.write

bw:
  packages: {npm: ["@bitwarden/cli"]}
  commands:
    get, list, unlock, login: {does: query, output: secret, any_flag: true}
    export: {does: reveal, note: exports the vault, any_flag: true}
    status, sync: query
    create, edit, send: {does: remote, note: changes or shares items in the vault, any_flag: true}
    delete: {does: destroy, note: deletes from the vault, any_flag: true}
    logout, lock, config: {does: system, note: changes the Bitwarden login, any_flag: true}
  examples:
    bw status: remote.query
    bw get password shop: secret.show
    bw delete item 7: remote.destroy
    bw create: remote.write
    bw logout shop: system.change

vault:
  aliases: [bao]
  style: go
  groups: [kv, metadata, secrets, auth, audit, lease, operator]
  global_flags:
    -address: url
    -namespace, -format, -mount, -field: value
  commands:
    status, version, list: *query
    get, read, unwrap, print, token, init, generate-root: *secret
    policy:
      commands:
        list, read: *query
        write: {<<: *change, note: changes a policy in Vault}
        delete: {<<: *destroy, note: deletes a policy from Vault}
    put, patch, write, enable, tune, renew, undelete, rollback, unseal:
      <<: *change
      note: changes secrets or settings in Vault
    delete, destroy: {<<: *destroy, note: deletes secrets from Vault}
    disable: {<<: *destroy, note: 'disables an engine, deleting what it holds'}
    revoke: {<<: *destroy, note: revokes credentials}
    seal: {<<: *destroy, note: 'seals Vault, so that nothing can read its secrets'}
    login: {does: system, note: changes the stored login, output: secret, any_flag: true}
  examples:
    vault kv list secret/: allow
    vault kv get secret/shop: secret.show
    vault kv put secret/shop a=b: remote.write
    vault secrets disable kv: remote.destroy
    vault login: secret.show

doppler:
  same_flags: [infisical]
  global_flags:
    -p, --project, -c, --config, --env, --path: value
  commands:
    run: {operands: command, flags: {--command: shell}}
    me: query
    secrets:
      does: query
      output: secret
      flags:
        --only-names: none
      cases:
        --only-names: {output: word}
      commands:
        get, download, substitute: *secret
        set, upload: {<<: *change, note: changes stored secrets}
        delete: {<<: *destroy, note: deletes stored secrets}
    export, configure: *secret
    login, logout, setup: {<<: *system, note: changes the stored login}
    projects, configs, environments:
      does: query
      commands:
        get: query
        create, update, rename, clone: {does: remote, note: changes a project of secrets, any_flag: true}
        delete: {does: destroy, note: deletes a project or configuration with its secrets, any_flag: true}
        tokens: {does: query, output: secret, any_flag: true}
  examples:
    doppler run -- ls: safe
    doppler secrets: secret.show
    infisical secrets delete A: remote.destroy
    doppler login: system.change
    doppler secrets set MODE=on: remote.write
    doppler projects: remote.query
