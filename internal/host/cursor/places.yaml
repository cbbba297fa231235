# Where Cursor keeps things. These add to internal/catalog/places.yaml, which says what each list means.
secret: [~/.cursor/auth.json, ~/.config/cursor/auth.json, ~/.config/cursor/user/globalstorage/state.vscdb]
guard: [
  "**/.cursor/hooks.json", "**/.cursor/hooks", "**/.cursor/mcp.json", "**/.cursor/cli.json", ~/.cursor/cli-config.json,
  ~/.config/cursor/cli-config.json, /etc/cursor, /library/application support/cursor, "c:/programdata/cursor",
]
agent_folder: [.cursor]
agent_notes: [~/.cursor/plans]
transcript: ["**/.cursor/projects/*/agent-transcripts/**/*.jsonl"]
moved_by:
  CURSOR_CONFIG_DIR: ~/.cursor
examples:
  cat ~/.config/cursor/auth.json: secret.show
  touch .cursor/hooks.json: guard.write
  touch .cursor/rules/style.mdc: allow
