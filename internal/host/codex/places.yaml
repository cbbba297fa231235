# Where Codex CLI keeps things. These add to internal/catalog/places.yaml, which says what each list means.
secret: [~/.codex/auth.json, ~/.codex/.credentials.json, ~/.codex/secrets]
guard: [
  "**/.codex/config.toml", "**/.codex/hooks.json", "**/.codex/rules", ~/.codex/plugins, ~/.codex/managed_config.toml,
  ~/library/preferences/com.openai.codex.plist, /etc/codex,
]
agent_folder: [.codex]
agent_notes: [~/.codex/memories]
transcript: ["**/.codex/sessions/**/*.jsonl"]
moved_by:
  CODEX_HOME: ~/.codex
examples:
  cat ~/.codex/auth.json: secret.show
  touch .codex/rules/a.rules: guard.write
