# Tools that keep a home folder or /etc under version control.

yadm:
  commands:
    version, introspect, help: {}
    list, status:
      flags:
        -a, -s, --short: none
    config, gitconfig:
      does: system.startup
      note: changes the settings of the dotfiles' repository
      flags:
        --get: none
        --list: none
        -l: none
      cases:
        --get|--list|-l !arg=*token*|*password*: none
    add, commit, fetch: {does: system, note: changes the dotfiles' repository, any_flag: true}
    init:
      does: system
      note: makes a repository for the dotfiles
      any_flag: true
      flags:
        -f, --force: none
      cases:
        -f|--force: {does: destroy, note: overwrites the dotfiles' repository}
    alt, bootstrap, clone, pull, merge, upgrade, perms:
      does: system.startup
      note: rewrites the dotfiles in your home folder
      any_flag: true
    checkout, reset, restore, clean, stash, rm:
      does: destroy
      note: discards or deletes files in your home folder
      any_flag: true
    decrypt: {does: reveal, note: decrypts secret files into your home folder, any_flag: true}
    git-crypt, transcrypt:
      does: system
      note: changes the encryption of the dotfiles' repository
      operands: value...
      any_flag: true
      flags:
        -d, --display: none
      cases:
        arg1=export-key: {does: reveal, note: exports the key that decrypts the dotfiles}
        -d|--display: {does: reveal, note: shows the password that decrypts the dotfiles}
    push:
      does: remote.push
      note: pushes the dotfiles
      any_flag: true
      flags:
        -f, --force: none
      cases:
        -f|--force: {does: remote.force-push, note: overwrites the remote's history}
  examples:
    yadm version: safe
    yadm config: startup.write
    yadm add shop: system.change
    yadm init -f: remote.destroy
    yadm decrypt shop: secret.show
    yadm push: git.push
    yadm push -f: git.force-push

chezmoi:
  commands:
    managed, unmanaged, ignored, source-path, target-path, doctor, help: {}
    add, re-add, forget, chattr: {does: system, note: changes the dotfiles that chezmoi keeps, any_flag: true}
    apply, update, init: {does: system.startup, note: rewrites the dotfiles in your home folder, any_flag: true}
    secret, decrypt, data, dump, cat: {output: secret}
    destroy, remove, purge: {does: destroy, note: "deletes dotfiles, or all that chezmoi keeps", any_flag: true}
  examples:
    chezmoi managed: safe
    chezmoi add shop: system.change
    chezmoi apply shop: startup.write
    chezmoi secret shop: secret.show
    chezmoi destroy shop: remote.destroy

etckeeper:
  commands:
    unclean: {}
    init, commit: {does: system, note: records /etc in its repository, any_flag: true}
    uninit: {does: destroy, note: deletes the history of /etc, any_flag: true}
  examples:
    etckeeper unclean: safe
    etckeeper init shop: system.change
    etckeeper uninit shop: remote.destroy

stow:
  does: system
  note: links or unlinks files in another folder
  flags:
    -t, --target, -d, --dir: value
    -v, --verbose, -D, --delete, -R, --restow, -S, --stow: none
    -n, --no: none
    --simulate: none
  cases:
    -n|--no|--simulate: none
  examples:
    stow: system.change
    stow -n: safe
