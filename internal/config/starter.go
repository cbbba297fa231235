package config

// Starter is the file that `fairlead init` writes. Its settings are comments,
// because a level or default that a person sets prompts in every permission mode.
const Starter = `# fairlead's configuration. It adds to the built-in policy, which ` + "`fairlead rules`" + ` lists.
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
`

// Supervised is the preset that has the judge review all that it can, and asks before a change of branch.
const Supervised = `categories:
  branch_switching: true
judge:
  # Until the user's file names a provider, a call that is due for review is blocked, unless it is merely unknown.
  review: [git_history, obfuscation, remote_execution, unknown]
`
