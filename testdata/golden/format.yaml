# One case for each thing that a golden file can say. docs/reference/testing.md is the reference.
version: 1

groups:
  ways to expect:
    git status: safe
    touch new.txt: allow
    mkdir new: fs.change
    git push: ask
    git push origin main: git.push
    rm -rf ~: deny fs.destroy-system
    sudo ls: {decision: ask, rule_id: priv.elevate}

tests:
  - id: file-tool
    why: File tools meet the same rules as the shell.
    tool: Read
    input: {file_path: /home/dev/project/.env}
    expected: secret.show

  - id: another-shell-tool
    tool: Monitor
    command: cat .env
    expected: secret.show

  - id: cwd
    cwd: ~/Documents
    command: rm thesis.txt
    expected: fs.delete-outside

  - id: level
    level: strict
    command: touch new.txt
    expected: ask fs.change

  - id: config
    config:
      allowlists: {commands: [acme list]}
    commands:
      acme list: allow allowlists.commands
      acme wipe: unknown.destructive

  - id: files
    files:
      saved.txt: text
      changed.txt: {content: text, state: modified}
      notes: {state: absent}
      shortcut: {link: ~/.aws/credentials}
    commands:
      rm saved.txt: allow
      rm changed.txt: fs.lose-work
      rm -r notes: allow
      cat shortcut: secret.show
