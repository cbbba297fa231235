version: 1
groups:
  another program's output:
    rm -rf "$(tty)": ask
    rm -rf "$(dirs)": ask
    rm -rf "$(readlink papers -f)": fs.delete-outside
    rm -rf "$(git rev-parse --git-dir)": ask
    cat "$(git rev-parse --show-toplevel)/README.md": safe
    rm -rf "$(getconf PATH)": ask
    rm $(wc -l notes/draft.md): ask
    rm -f /tmp/log-$(nproc): allow
    'echo ''true\n#; rm -rf ~'' | bash': deny
tests:
  - id: nproc-is-not-whoami
    env: {USER: dev}
    files:
      Makefile: "all:\n\tgit push --force\n\ndev:\n\techo hi\n"
    commands:
      make -j $(nproc): git.force-push
      make -j $(getconf _NPROCESSORS_ONLN) dev: allow
  - id: a-runner-trusts-what-the-project-has-in-its-ecosystem
    files:
      package.json: '{"devDependencies": {"@biomejs/biome": "2", "own-tool": "1"}}'
      pyproject.toml: "[project]\ndependencies = ['py-tool']\n"
      node_modules/.bin/linked: {content: "", state: ignored}
      .venv/bin/script: {content: "", state: ignored}
      .venv/lib/python3.12/site-packages/in_venv-1.0.dist-info/RECORD: {content: "", state: ignored}
    commands:
      npx biome lint: safe
      npx biome@latest lint: exec.downloaded
      pnpm dlx biome lint: exec.downloaded
      pnpm exec cat README.md: safe
      npx own-tool: run.project
      uvx own-tool: exec.downloaded
      uvx py-tool: run.project
      npx py-tool: exec.downloaded
      npx linked: run.project
      yarn dlx linked: exec.downloaded
      npx script: exec.downloaded
      uvx script: exec.downloaded
      pipx run in-venv: run.project
  - id: a-project-installs-its-own-hooks
    files:
      package.json: '{"scripts": {"prepare": "husky"}}'
    commands:
      npm install: allow
      npx husky init: startup.write
  - id: a-persons-own-names
    config: |
      programs:
        shipit:
          aliases: [ship]
          same_flags: [sailit]
          packages: ["@acme/shipit"]
          output: word
    commands:
      rm -f /tmp/$(ship): allow
      rm -rf /tmp/$(sailit): ask
      npx @acme/shipit: safe
      npx shipit: exec.downloaded
