# Where pi keeps things. These add to internal/catalog/places.yaml, which says what each list means.
secret: [~/.pi/agent/auth.json, ~/.pi/agent/mcp-auth.json]
guard: [
  "**/.pi/extensions", "**/.pi/settings.json", "**/.pi/mcp.json", ~/.pi/agent/extensions, ~/.pi/agent/settings.json,
  ~/.pi/agent/mcp.json, ~/.pi/agent/trust.json,
]
agent_folder: [.pi]
transcript: ["**/.pi/agent/sessions/**/*.jsonl"]
moved_by:
  PI_CODING_AGENT_DIR: ~/.pi/agent
examples:
  cat ~/.pi/agent/mcp-auth.json: secret.show
  touch .pi/extensions/a.ts: guard.write
