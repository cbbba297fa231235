# Programs that publish packages, sites and data sets.

.dput: &dput
  does: unknown
  any_flag: true
  cases:
    arg=delete*|untag-build|remove-*: {does: destroy, note: removes builds or projects from a package archive}
    arg=*.changes|build|tag-build: {does: remote.publish, note: publishes a package}

dput:
  <<: *dput
  examples:
    dput: unknown.command
    dput delete: remote.destroy
    dput app.changes: pkg.publish

debrelease:
  <<: *dput
  examples:
    debrelease: unknown.command
    debrelease delete: remote.destroy
    debrelease app.changes: pkg.publish

copr-cli:
  <<: *dput
  examples:
    copr-cli: unknown.command
    copr-cli delete: remote.destroy
    copr-cli app.changes: pkg.publish

koji:
  <<: *dput
  examples:
    koji: unknown.command
    koji delete: remote.destroy
    koji app.changes: pkg.publish

.snapcraft: &snapcraft
  does: unknown
  commands:
    version, whoami, status, revisions, list-revisions: query
    upload, release, promote, push, register: {does: remote.publish, note: publishes a package, any_flag: true}
    close: {does: destroy, note: closes a release channel, any_flag: true}
    export-login: {does: reveal, note: exports the store's credentials, any_flag: true}

snapcraft:
  <<: *snapcraft
  examples:
    snapcraft: unknown.command
    snapcraft version: remote.query
    snapcraft upload shop: pkg.publish
    snapcraft close shop: remote.destroy
    snapcraft export-login shop: secret.show

charmcraft:
  <<: *snapcraft
  examples:
    charmcraft: unknown.command
    charmcraft version: remote.query
    charmcraft upload shop: pkg.publish
    charmcraft close shop: remote.destroy
    charmcraft export-login shop: secret.show

pio:
  aliases: [platformio]
  does: unknown
  any_flag: true
  cases:
    arg=unpublish|destroy: {does: destroy, note: "deletes a package, team or account from the registry"}
    arg=publish: {does: remote.publish, note: publishes a package}
    arg1=account arg2=token: {does: reveal, note: shows an access token}
  commands:
    boards:
      does: query
      flags:
        --installed, --json-output: none
    device:
      commands:
        list:
          flags:
            --logical, --serial, --json-output: none
  examples:
    pio: unknown.command
    pio unpublish: remote.destroy
    pio publish: pkg.publish
    pio account token: secret.show
    pio boards: remote.query
    pio device list: safe

.jsr: &jsr
  does: unknown
  any_flag: true
  cases:
    arg1=publish|submit|push|sign: {does: remote.publish, note: publishes a package}
  commands:
    help: {operands: none}

jsr:
  <<: *jsr
  examples:
    jsr: unknown.command
    jsr publish: pkg.publish
    jsr help: safe

clawhub:
  <<: *jsr
  examples:
    clawhub: unknown.command
    clawhub publish: pkg.publish
    clawhub help: safe

pkg-pr-new:
  <<: *jsr
  examples:
    pkg-pr-new: unknown.command
    pkg-pr-new publish: pkg.publish
    pkg-pr-new help: safe

komac:
  <<: *jsr
  examples:
    komac: unknown.command
    komac publish: pkg.publish
    komac help: safe

wingetcreate:
  <<: *jsr
  examples:
    wingetcreate: unknown.command
    wingetcreate publish: pkg.publish
    wingetcreate help: safe

butler:
  <<: *jsr
  examples:
    butler: unknown.command
    butler publish: pkg.publish
    butler help: safe

web-ext:
  <<: *jsr
  examples:
    web-ext: unknown.command
    web-ext publish: pkg.publish
    web-ext help: safe

.cargo-release: &cargo-release
  does: unknown
  any_flag: true
  flags:
    -x: none
    --execute: none
  cases:
    -x|--execute: {does: remote.publish, note: publishes crates and pushes their tags}
    arg=publish: {does: remote.publish, note: publishes crates}

cargo-release:
  <<: *cargo-release
  examples:
    cargo-release: unknown.command
    cargo-release -x: pkg.publish

cargo-workspaces:
  <<: *cargo-release
  examples:
    cargo-workspaces: unknown.command
    cargo-workspaces -x: pkg.publish

.aptly: &aptly
  does: unknown
  any_flag: true
  cases:
    arg=drop|remove|removesrc|removefilter|cleanup|clearvanished|deleteunreferenced:
      does: destroy
      note: deletes packages from an archive
    arg1=publish|include*: {does: remote.publish, note: publishes packages}
  commands:
    help: {operands: none}

aptly:
  <<: *aptly
  examples:
    aptly: unknown.command
    aptly drop: remote.destroy
    aptly publish: pkg.publish
    aptly help: safe

reprepro:
  <<: *aptly
  examples:
    reprepro: unknown.command
    reprepro drop: remote.destroy
    reprepro publish: pkg.publish
    reprepro help: safe

.anaconda: &anaconda
  does: unknown
  any_flag: true
  cases:
    arg1=remove|delete|rm|yank: {does: destroy, note: deletes a published package}
    arg1=upload|push: {does: remote.publish, note: publishes a package}
  commands:
    help: {operands: none}

anaconda:
  <<: *anaconda
  examples:
    anaconda: unknown.command
    anaconda remove: remote.destroy
    anaconda upload: pkg.publish
    anaconda help: safe

cloudsmith:
  <<: *anaconda
  examples:
    cloudsmith: unknown.command
    cloudsmith remove: remote.destroy
    cloudsmith upload: pkg.publish
    cloudsmith help: safe

package_cloud:
  <<: *anaconda
  examples:
    package_cloud: unknown.command
    package_cloud remove: remote.destroy
    package_cloud upload: pkg.publish
    package_cloud help: safe

fury:
  <<: *anaconda
  examples:
    fury: unknown.command
    fury remove: remote.destroy
    fury upload: pkg.publish
    fury help: safe

quarto:
  commands:
    check: {}
    render:
      does: run.build
      operands: plugin
      flags:
        -t, --to: value
        -o, --output: write
    preview: {does: run, operands: plugin}
    publish: {does: remote.publish, note: publishes the site, any_flag: true}
  examples:
    quarto check: safe
    quarto render README.md: run.build
    quarto preview README.md: run.project
    quarto publish shop: pkg.publish

mike:
  commands:
    list: {}
    deploy, alias, set-default, delete:
      does: git
      flags:
        -u, --update-aliases: none
        -p, --push: none
      cases:
        -p|--push: {does: remote.publish, note: publishes the documentation}
  examples:
    mike list: safe
    mike deploy: git.local-change
    mike deploy -p: pkg.publish

ia:
  commands:
    search, list: query
    upload:
      does: remote.publish
      note: publishes files on the Internet Archive
      operands: value upload...
      any_flag: true
    delete: {does: destroy, note: deletes files from the Internet Archive, any_flag: true}
  examples:
    ia search: remote.query
    ia upload shop README.md: pkg.publish
    ia delete shop: remote.destroy

.vhs: &vhs
  does: unknown
  any_flag: true
  cases:
    arg1=publish*|promote|deploy: {does: remote.publish, note: publishes to a public service}
    arg1=delete*: {does: destroy, note: deletes what was published}
  commands:
    help: {operands: none}

vhs:
  <<: *vhs
  examples:
    vhs: unknown.command
    vhs publish: pkg.publish
    vhs delete: remote.destroy
    vhs help: safe

fdroid:
  <<: *vhs
  examples:
    fdroid: unknown.command
    fdroid publish: pkg.publish
    fdroid delete: remote.destroy
    fdroid help: safe

lb:
  <<: *vhs
  examples:
    lb: unknown.command
    lb publish: pkg.publish
    lb delete: remote.destroy
    lb help: safe

zm:
  <<: *vhs
  examples:
    zm: unknown.command
    zm publish: pkg.publish
    zm delete: remote.destroy
    zm help: safe

ern:
  <<: *vhs
  examples:
    ern: unknown.command
    ern publish: pkg.publish
    ern delete: remote.destroy
    ern help: safe

zapier:
  <<: *vhs
  examples:
    zapier: unknown.command
    zapier publish: pkg.publish
    zapier delete: remote.destroy
    zapier help: safe

kaggle:
  groups: [competitions, c, datasets, d, kernels, k, models, m, instances, versions]
  commands:
    list, files, status, submissions:
      does: query
      flags:
        -s, --search, --user, --sort-by, -p, --page, --category: value
        -m, --mine, -v, --csv: none
    leaderboard:
      does: query
      flags:
        -s, --show, -v, --csv: none
    submit, update:
      does: remote
      note: sends files to Kaggle
      any_flag: true
      flags:
        -f, --file: upload
    create, version, push:
      does: remote.publish
      note: publishes files on Kaggle
      any_flag: true
      flags:
        -p, --path: upload recursive
    delete: {does: destroy, note: "deletes a data set, notebook or model from Kaggle", any_flag: true}
  examples:
    kaggle list: remote.query
    kaggle submit shop: remote.write
    kaggle create shop: pkg.publish
    kaggle delete shop: remote.destroy
