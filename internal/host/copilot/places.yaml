# Where Copilot CLI keeps things. These add to internal/catalog/places.yaml, which says what each list means.
secret: [~/.copilot/config.json, ~/.copilot/mcp-oauth-config, ~/.copilot/mcp-secrets]
guard: [
  "**/.copilot/hooks", "**/.copilot/settings.json", "**/.copilot/mcp-config.json", "**/.github/hooks",
  "**/.github/copilot/settings.json", "**/.github/copilot/settings.local.json", ~/.copilot/config.json,
  ~/.copilot/permissions-config.json, ~/.copilot/installed-plugins, ~/.copilot/extensions,
]
agent_folder: [.copilot]
transcript: ["**/.copilot/session-state/**/*.jsonl"]
moved_by:
  COPILOT_HOME: ~/.copilot
examples:
  cat ~/.copilot/config.json: secret.show
  touch .github/hooks/a.json: guard.write
