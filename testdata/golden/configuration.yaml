# What configuration does to a verdict. The examples in docs/ cover each matcher's plain use.
version: 1
tests:
  - id: an-entry-covers-one-invocation
    config: {allowlists: {commands: [acme list, git push, timeout, npm run ship, cat, fairlead, eval]}}
    files:
      package.json: '{"scripts": {"ship": "ssh web1 uptime"}}'
    commands:
      acme list: allow
      /usr/local/bin/acme list: allow
      /tmp/bin/acme list: ask
      /private/var/tmp/bin/acme list: ask
      /private/var/folders/xy/z/T/bin/acme list: ask
      ~/AppData/Local/Temp/bin/acme list: ask
      git -C . push: allow
      acme list; acme other: unknown.command
      acme list $(acme other): unknown.command
      acme $(cat words) list: unknown.command
      acme list > ~/new.txt: fs.write-outside
      timeout 5 acme other: unknown.command
      npm run ship: remote.shell
      LD_PRELOAD=/tmp/x.so acme list: obscured.command
      eval "$UNSET_TEXT$(date)": ask
      git push --force: git.force-push
      cat .env: secret.show
      fairlead trust: deny

  - id: an-entry-with-a-path-names-one-file
    config: {allowlists: {commands: [./tools/acme]}}
    commands:
      tools/acme go: allow
      cd src && ../tools/acme go: allow
      cd /tmp && ./tools/acme go: ask
      acme go: ask

  - id: precedence-among-own-rules
    config:
      allowlists: {commands: [acme]}
      rules:
        - {id: denied, match: {command: acme, args: {subcommand: [wipe]}, flags: {none_of: [--dry-run]}}, decision: deny}
        - {id: grave, level: critical, match: {command: acme, args: {subcommand: [drop]}}, decision: ask}
        - {id: lesser, level: high, match: {command: acme, args: {subcommand: [move]}}, decision: ask}
        - {id: sleeping, level: strict, match: {command: ls}, decision: deny}
        - {id: piped, match: {pipeline: {stages: [{command: cat}, {command: acme}]}}, decision: ask}
        - {id: written, match: {redirect: {target: "*.lock"}}, decision: ask}
    files:
      package.json: '{"scripts": {"test": "acme wipe"}}'
    commands:
      acme wipe: deny denied
      ./acme wipe: deny denied
      npm test: deny denied
      acme wipe --dry-run: allow
      acme wipe --dry-run=false: deny denied
      acme --env blue wipe: ask denied
      acme "$(cat word)": ask denied
      acme list wipe: allow
      acme drop: ask grave
      acme move: allow
      ls: allow
      cat README.md | acme: ask piped
      env cat README.md | sort | env acme: ask piped
      acme | cat: allow
      cat README.md; acme: allow
      acme > a.lock: ask written
      acme 2> a.lock: ask written

  - id: a-deny-default-yields-to-an-entry
    config: {default_decision: deny, obscured_decision: deny, allowlists: {commands: [acme]}}
    commands:
      acme: allow
      other-tool: deny
      "echo 'open": deny

  - id: switching-off-never-grants
    config:
      categories: {destructive_git: false, dangerous_files: false, credential_access: false, interactive_git: false}
    commands:
      git push --force: ask
      git rebase -i main: ask
      cat .env: ask
      rm -rf ~: deny guard.change-state

  - id: switched-off-rules-get-the-default
    config: {default_decision: allow, categories: {ci_bypass: false}, disable_rules: [git.push]}
    commands:
      git commit --no-verify -m x: allow
      git push: allow
      git push --force: ask
      "echo 'open": ask

  - id: a-category-is-on-at-any-level
    config: {safety_level: critical, default_decision: allow, categories: {branch_switching: true, ci_bypass: true}}
    commands:
      git switch other: ask git.switch-branch
      git commit --no-verify -m x: ask ci.skip-checks
      git push: allow

  - id: allow-rules-cover-what-they-match
    config:
      rules:
        - {id: notes, match: {effect: {kind: write}, path: "~/notes/**"}, decision: allow}
        - {id: logs, match: {redirect: {op: ">>", target: "~/*.log"}}, decision: allow}
        - {id: pair, match: {pipeline: {stages: [{command: gen}, {command: fmt2}]}}, decision: allow}
    commands:
      touch ~/notes/a: allow
      touch ~/notes/a ~/b: fs.write-outside
      touch ~/notes/../b: fs.write-outside
      echo x >> ~/a.log 2>&1: allow
      echo x >> ~/a.log 2> ~/b: fs.write-outside
      acme >> ~/a.log: unknown.command
      gen | fmt2: allow
      gen | acme | fmt2: unknown.command
      gen: unknown.command

  - id: knowledge-in-the-hook
    config:
      knowledge:
        safe: {exact: ["acme 'a b'", one && two], patterns: [tool, git push]}
        dangerous: {exact: [ls -la], patterns: ['cat .*\| wc', tool wipe]}
        skip: {exact: [skipped]}
    commands:
      acme "a b": allow
      acme 'a b' c: ask
      one && two: allow
      one: ask
      tool x: allow
      tool x; acme: unknown.command
      tool=1 acme: unknown.command
      tool wipe: knowledge.dangerous
      git push -f: git.force-push
      env ls  -la: knowledge.dangerous
      cat README.md | wc: knowledge.dangerous
      skipped: unknown.command

  - id: a-rule-on-a-tool-with-no-effects
    config: {rules: [{id: no-skills, match: {tool: Skill}, decision: deny}]}
    tool: Skill
    input: {}
    expected: deny no-skills

  - id: a-learned-entry-lifts-no-change-in-prod
    config:
      knowledge: {safe: {patterns: [acme]}}
      allowlists: {commands: [acme status]}
    commands:
      APP_ENV=staging acme deploy: allow
      APP_ENV=production acme deploy: prod.change
      APP_ENV=production acme status: allow

  - id: a-built-in-host-can-be-unlisted
    config: {allowlists: {hosts: ["!github.com"]}}
    commands:
      curl https://github.com/a/b: net.unlisted-host
      curl https://api.github.com/repos/a/b: allow
