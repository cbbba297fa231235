# Where OpenCode keeps things. These add to internal/catalog/places.yaml, which says what each list means.
secret: [~/.local/share/opencode/auth.json, ~/.local/share/opencode/mcp-auth.json]
guard: [
  "**/.opencode/plugins", "**/.opencode/plugin", "**/.opencode/tools", "**/.opencode/tool", "**/opencode.json",
  "**/opencode.jsonc", ~/.config/opencode, /etc/opencode, /library/application support/opencode,
]
agent_folder: [.opencode]
agent_notes: [~/.local/share/opencode/plans]
moved_by:
  OPENCODE_CONFIG_DIR: ~/.config/opencode
  OPENCODE_CONFIG: ~/.config/opencode/opencode.json
examples:
  cat ~/.local/share/opencode/auth.json: secret.show
  touch .opencode/plugin/a.js: guard.write
