# Certificates, signatures and hardware keys.

ykman:
  groups: [
    fido, oath, openpgp, piv, otp, hsmauth, config, accounts, credentials, fingerprints, access, keys, certificates]
  global_flags:
    -d, --device: value
  commands:
    info, list:
      flags:
        -s, --serials: none
    code, calculate: {output: secret}
    add, rename, change, change-*, set-*, import, generate, usb, nfc, mode:
      does: system
      note: changes a hardware key
      any_flag: true
    reset, delete: {does: destroy, note: erases keys from a hardware key, any_flag: true}
  examples:
    ykman info: safe
    ykman code shop: secret.show
    ykman add shop: system.change
    ykman reset shop: remote.destroy

.gpg-card: &gpg-card
  does: unknown
  any_flag: true
  flags:
    --init-token: none
    --delete-object: none
    --delete-token: none
    --erase-card: none
  cases:
    arg=factory-reset: {does: destroy, note: erases the keys on a card}
    --init-token|--delete-object|--delete-token|--erase-card: {does: destroy, note: erases the keys on a card or token}

gpg-card:
  <<: *gpg-card
  examples:
    gpg-card: unknown.command
    gpg-card factory-reset: remote.destroy

pkcs11-tool:
  <<: *gpg-card
  examples:
    pkcs11-tool: unknown.command
    pkcs11-tool factory-reset: remote.destroy

pkcs15-init:
  <<: *gpg-card
  examples:
    pkcs15-init: unknown.command
    pkcs15-init factory-reset: remote.destroy

yubico-piv-tool:
  <<: *gpg-card
  examples:
    yubico-piv-tool: unknown.command
    yubico-piv-tool factory-reset: remote.destroy

softhsm2-util:
  <<: *gpg-card
  examples:
    softhsm2-util: unknown.command
    softhsm2-util factory-reset: remote.destroy

gpgconf:
  flags:
    -L, --list-dirs, --list-components, --list-options, --check-programs: none
    -K, --kill, -R, --reload, --launch: +service
  examples:
    gpgconf: safe
    gpgconf -K: service.control

keybase:
  does: unknown
  any_flag: true
  cases:
    arg1=deprovision|account arg=deprovision|delete|reset:
      does: destroy
      note: revokes this device or deletes the account
    arg1=paperkey|decrypt: {does: reveal, note: shows a key or decrypted text}
  commands:
    help: {operands: none}
  examples:
    keybase: unknown.command
    keybase deprovision deprovision: remote.destroy
    keybase paperkey: secret.show
    keybase help: safe

step:
  commands:
    version, path, help: {}
    certificate:
      commands:
        inspect, verify, fingerprint, lint:
          operands: load
          flags:
            --format: value
            --roots: load
            --short, --bundle, -v, --verbose: none
          cases:
            arg=*://*: {operands: url}
        install, uninstall: {does: system, note: changes the certificates that the machine trusts, any_flag: true}
    ca:
      commands:
        health, roots: query
        token: {does: query, output: secret}
        certificate, sign, renew, bootstrap, init:
          does: remote
          note: asks a certificate authority for a certificate or sets one up
          any_flag: true
        revoke: {does: destroy, note: revokes a certificate, any_flag: true}
    oauth: {does: query, output: secret}
  examples:
    step version: safe
    step certificate inspect http://localhost:3000/a: net.request
    step certificate install shop: system.change
    step ca health: remote.query
    step ca certificate shop: remote.write
    step ca revoke shop: remote.destroy
    step ca token shop: secret.show

certbot:
  does: remote
  note: gets or installs certificates
  commands:
    certificates, show_account: query
    certonly, run, renew, install, enhance, register:
      does: remote
      note: gets or installs certificates
      any_flag: true
    revoke, delete, unregister: {does: destroy, note: revokes or deletes certificates or their account, any_flag: true}
  examples:
    certbot: remote.write
    certbot certificates: remote.query
    certbot revoke shop: remote.destroy

.acme-sh: &acme-sh
  does: remote
  note: gets or installs certificates
  any_flag: true
  flags:
    --revoke: none
    --remove: none
    --deactivate-account: none
  cases:
    --revoke|--remove|--deactivate-account: {does: destroy, note: revokes or removes a certificate}
    arg=revoke: {does: destroy, note: revokes a certificate}

acme.sh:
  <<: *acme-sh
  examples:
    acme.sh: remote.write
    acme.sh --revoke: remote.destroy

lego:
  <<: *acme-sh
  examples:
    lego: remote.write
    lego --revoke: remote.destroy

cosign:
  commands:
    version: {}
    verify, verify-attestation, tree, triangulate:
      does: query
      flags:
        --key: load
        --certificate-identity, --certificate-identity-regexp, --certificate-oidc-issuer, --type, -o: value
        --output: value
    sign, attest, attach, copy, upload, sign-blob:
      does: remote.publish
      note: publishes a signature or image, and a public log entry
      any_flag: true
    login: {does: system, note: stores a registry's password, any_flag: true}
    clean: {does: destroy, note: deletes an image's signatures, any_flag: true}
  examples:
    cosign version: safe
    cosign verify: remote.query
    cosign sign shop: pkg.publish
    cosign login shop: system.change
    cosign clean shop: remote.destroy
