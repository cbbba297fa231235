# fairlead's configuration. It adds to the built-in policy, which `fairlead rules` lists.
# Changes take effect on the next call. Try one with: fairlead explain 'COMMAND'
version: 1

## critical, high (the default) or strict
# safety_level: strict

## false switches a category of rules off; true switches it on at any level
# categories:
#   branch_switching: true

## What needs no prompt
# allowlists:
#   commands: ["acme list"]
#   hosts: ["docs.acme.example"]
#   paths: ["testdata/**/*.pem"]

## Your own rules
# rules:
#   - id: acme-wipe
#     level: high
#     match: {command: acme, args: {subcommand: [wipe]}}
#     decision: deny
#     reason: Wipes the shared cluster
allowlists:
  commands: [widget list]
  hosts: [docs.acme.example]
taint:
  allow_when_locked: [gh pr create]
programs:
  gadget:
    operands: read
    flags:
      -o, --output: write
      -v: none
    examples:
      gadget -v README.md: allow
      gadget -o ~/.bashrc README.md: ask
