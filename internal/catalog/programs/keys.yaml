# Keys, certificates and encryption.

openssl:
  style: go
  commands:
    version, list, ciphers, errstr, help, prime:
      any_flag: true
      flags:
        -provider, -provider-path: value +unknown
    rand:
      flags:
        -out: write
        -hex, -base64: none
    dgst, md5, sha1, sha256, sha384, sha512:
      operands: load
      output: word
      flags:
        -out: write
        -sign, -verify, -signature: load
        -hmac, -mac, -macopt, -sigopt: value
        -sha*, -md5, -binary, -hex, -r, -c: none
    enc, base64, aes-*:
      flags:
        -in: read
        -out: write
        -pass, -k, -K, -iv, -iter, -md: value
        -d: none
        -e, -a, -A, -base64, -salt, -nosalt, -pbkdf2, -aes*: none
      cases:
        -d: {output: decoded}
    x509, req, crl, verify:
      operands: load
      flags:
        -in, -key, -signkey, -CA, -CAkey, -CAfile, -untrusted, -extfile: load
        -config: plugin
        -out, -keyout: write
        -days, -subj, -newkey, -addext, -ext, -extensions, -inform, -outform, -checkend, -set_serial, -pkeyopt, -nameopt: value
        -checkhost, -checkip, -checkemail, -certopt, -dateopt, -keyform, -passin, -copy_extensions: value
        -subject_hash, -issuer_hash, -email, -ocsp_uri, -nocert: none
        -purpose, -show_chain, -partial_chain, -verbose, -utf8, -nextupdate, -lastupdate: none
        -noout, -text, -dates, -enddate, -startdate, -subject, -issuer, -serial, -fingerprint, -modulus, -pubkey, -hash, -verify: none
        -new, -x509, -req, -nodes, -noenc, -batch, -CAcreateserial, -sha*: none
    genrsa, genpkey, ecparam, dhparam:
      flags:
        -out: write
        -algorithm, -pkeyopt, -name, -outform: value
        -genkey, -noout, -quiet, -traditional: none
        -aes*, -des3: none
    rsa, ec, pkey, pkcs8, pkcs12, asn1parse:
      flags:
        -in, -inkey: read
        -out: write
        -inform, -outform, -passin, -passout, -name: value
        -pubout, -pubin, -noout, -text, -check, -modulus, -topk8, -nocrypt, -export, -nodes, -nokeys, -nocerts, -info: none
    s_client:
      operands: host
      stdin: data
      flags:
        -connect, -proxy: host
        -CAfile, -cert, -key: load
        -servername, -starttls, -alpn: value
        -4, -6, -noservername, -verify_return_error, -verify_quiet, -ign_eof, -no_ign_eof, -crlf: none
        -showcerts, -brief, -quiet, -tls1_2, -tls1_3, -status: none
    s_server: {does: service, any_flag: true}
    speed:
      flags:
        -evp, -seconds, -bytes: value
        -elapsed, -mr: none
    passwd:
      operands: value
      flags:
        -1, -5, -6, -apr1, -stdin: none
        -salt: value
  examples:
    openssl rand -hex 16: safe
    openssl dgst -sha256 .env: safe
    openssl x509 -in cert.crt -noout -dates: safe
    openssl rsa -in ~/.ssh/id_ed25519 -text: secret.show
    openssl genrsa -out ~/.ssh/id_ed25519 2048: secret.overwrite
    openssl s_client -connect shop.example.com:443: ask
    echo bHM= | openssl base64 -d | sh: exec.decoded
    openssl s_server: service.control
    openssl list -provider-path /tmp -provider x -providers: unknown.command

gpg:
  aliases: [gpg2]
  style: gnu
  operands: read
  flags:
    -o, --output: write
    --export-secret-keys, --export-secret-subkeys: none
    -d, --decrypt: none
    --delete-secret-keys, --delete-secret-and-public-key, --delete-secret-key: +destroy
    --receive-keys, --fetch-keys, --import-ownertrust, --sign-key, --lsign-key, --quick-add-key, --passwd, --change-passphrase: +system
    --send-keys: +remote.publish
    --import, --recv-keys, --delete-keys, --gen-key, --generate-key, --full-generate-key, --quick-generate-key, --refresh-keys: +system
    --edit-key: +interactive
    -s, --sign, -b, --detach-sign, --clearsign, --clear-sign, -e, --encrypt, -c, --symmetric, --dearmor: +run.build
    -r, --recipient, -u, --local-user, --default-key, --keyid-format, --keyserver, --pinentry-mode, --passphrase: value
    --passphrase-file, --keyring: load
    -k, --list-keys, -K, --list-secret-keys, --list-sigs, --fingerprint, --show-keys, --verify, --export, --card-status: none
    -a, --armor, --batch, --yes, -q, --quiet, -v, --verbose, --with-colons, --with-keygrip, --with-fingerprint, --no-tty: none
  cases:
    --export-secret-keys: {does: reveal, note: shows private keys}
    -d: {output: secret}
    -k|--list-keys|-K|--list-secret-keys|--list-sigs|--fingerprint|--show-keys|--verify|--export|--card-status: {}
    -s|--sign|-b|--detach-sign|--clearsign|--clear-sign|-e|--encrypt|-c|--symmetric|--dearmor: {}
    --import|--recv-keys|--receive-keys|--fetch-keys|--import-ownertrust|--delete-keys|--gen-key|--generate-key|--full-generate-key|--quick-generate-key|--refresh-keys: {}
    --edit-key|--send-keys|--delete-secret-keys: {}
    # With no command it decrypts what it is given.
    "!-d": {output: secret}
  examples:
    gpg --list-secret-keys --keyid-format long: safe
    gpg --export-secret-keys -a dev: secret.show
    gpg --import key.asc: system.change
    gpg --delete-secret-keys dev: remote.destroy
    gpg --send-keys ABCD1234: pkg.publish
    gpg --edit-key dev: proc.interactive
    gpg --detach-sign dist/app.js: run.build
    gpg < vault.gpg: secret.show
    gpg --receive-keys ABCD1234: system.change

age:
  aliases: [rage]
  operands: read
  flags:
    -o, --output: write
    -i, --identity, -R, --recipients-file: load
    -r, --recipient: value
    -d, --decrypt: none
    -e, --encrypt, -a, --armor, -p, --passphrase: none
  cases:
    -d: {output: secret}
  examples:
    age -r age1example -o /tmp/readme.age README.md: fs.change
    age -d -i key.txt vault.age: secret.show

sops:
  operands: load
  does: interactive
  global_flags:
    --output: write
    --extract, --input-type, --output-type, --age, --pgp, --kms, --config: value
    -i, --in-place: none
  flags:
    -d, --decrypt: none
    -e, --encrypt: none
  cases:
    -d -i: {does: reveal, operands: edit}
    -d: {does: none, output: secret}
    -e -i: {does: none, operands: edit}
    -e: {does: none}
  commands:
    decrypt: {operands: load, output: secret, cases: {-i: {does: reveal, operands: edit}}}
    encrypt: {operands: load, cases: {-i: {operands: edit}}}
    exec-env: {operands: load shell}
    filestatus: {operands: load}
    set, unset, rotate, updatekeys: {operands: edit value...}
    edit: interactive
  examples:
    sops -d vault.enc.yaml: secret.show
    sops exec-env vault.enc.yaml 'rm -rf ~': deny
    sops vault.enc.yaml: proc.interactive

ssh-keygen:
  flags:
    -f: create
    -t, -b, -C, -N, -P, -E, -m, -a: value
    -F: value
    -R: value +system
    -l, -y, -e, -L, -B, -q, -v, -o: none
    -p, -c: none
  cases:
    -p|-c: {does: system, note: rewrites a private key, flags: {-f: edit}}
    -l|-y|-e|-F: {flags: {-f: load}}
    "!-f !-l|-y|-e|-F|-R": {does: system, note: makes a key in ~/.ssh}
  examples:
    ssh-keygen -F git.example.com: safe
    ssh-keygen -t ed25519: system.change
    ssh-keygen -t ed25519 -N '' -f ~/.ssh/id_ed25519: secret.overwrite

ssh-add:
  does: system
  note: changes the keys that the SSH agent holds
  operands: load
  flags:
    -l, -L: none
    -t, -E: value
    -d, -D, -x, -X: +system
    -K, -A, -q, --apple-use-keychain, --apple-load-keychain: none
  cases:
    -l: {does: none}
  examples:
    ssh-add -l: safe
    ssh-add ~/.ssh/id_ed25519: system.change

ssh-agent:
  operands: command
  output: setup
  flags:
    -s, -c: none
    -t: value
    -k: +signal
  examples:
    eval "$(ssh-agent -s)": safe
    ssh-agent rm -rf ~: deny
    ssh-agent -k: proc.signal

mkcert:
  style: go
  does: run.build
  flags:
    -cert-file, -key-file, -p12-file: write
    -install, -uninstall: +system
    -CAROOT: none
    -client, -ecdsa, -pkcs12: none
  cases:
    -CAROOT: {does: none}
  examples:
    mkcert localhost: run.build
    mkcert -install: system.change
