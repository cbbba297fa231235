# `goreleaser release --snapshot --clean` builds everything into dist/. Nothing is published.
version: 2
project_name: fairlead

before:
  hooks:
    - go run ./packaging/manual packaging/generated

builds:
  - main: ./cmd/fairlead
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: ["-s -w -X fairlead/internal/cli.version={{ .Version }}"]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - format_overrides:
      - {goos: windows, formats: [zip]}
    files:
      - LICENSE
      - README*
      - docs/*.md
      - docs/config.schema.json
      - docs/reference/*.md
      - {src: packaging/generated/man/*, dst: man, strip_parent: true}
      - {src: packaging/generated/completions/*, dst: completions, strip_parent: true}

nfpms:
  - formats: [deb]
    file_name_template: "{{ .ConventionalFileName }}"
    maintainer: The fairlead project
    description: |-
      Safety hook for AI coding agents
      Works out what a tool call would do and answers allow, ask or deny.
      Run "fairlead install" as yourself to register it with your agents.
    license: MIT
    section: devel
    recommends: [git]
    contents:
      - {src: packaging/generated/man/*, dst: /usr/share/man/man1/}
      - {src: packaging/generated/completions/fairlead.bash, dst: /usr/share/bash-completion/completions/fairlead}
      - {src: packaging/generated/completions/_fairlead, dst: /usr/share/zsh/vendor-completions/_fairlead}
      - {src: packaging/generated/completions/fairlead.fish, dst: /usr/share/fish/vendor_completions.d/fairlead.fish}
      - {src: docs/*.md, dst: /usr/share/doc/fairlead/}
      - {src: docs/config.schema.json, dst: /usr/share/doc/fairlead/}
      - {src: docs/reference/*.md, dst: /usr/share/doc/fairlead/reference/}
      - {src: LICENSE, dst: /usr/share/doc/fairlead/copyright}

homebrew_casks:
  - skip_upload: true
    description: Safety hook for AI coding agents
    # FAIRLEAD_RELEASE_URL says where the archives will be served from. Without it they are taken from dist/.
    url:
      template: '{{ envOrDefault "FAIRLEAD_RELEASE_URL" (printf "file://%s/dist" (envOrDefault "PWD" ".")) }}/{{ .ArtifactName }}'
    repository: {owner: fairlead, name: homebrew-fairlead}
    manpages: [man/fairlead.1.gz]
    completions:
      bash: completions/fairlead.bash
      zsh: completions/_fairlead
      fish: completions/fairlead.fish
    hooks:
      post:
        # The binary is not signed, and macOS refuses to start one that a cask has put in quarantine.
        install: |
          if OS.mac?
            system_command "/usr/bin/xattr", args: ["-dr", "com.apple.quarantine", "#{staged_path}/fairlead"]
          end
    caveats: Run `fairlead install` to register the hook, and `fairlead uninstall` before you remove it.

checksum:
  name_template: checksums.txt

changelog:
  disable: true

release:
  disable: true
