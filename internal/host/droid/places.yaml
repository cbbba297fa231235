# Where Factory Droid keeps things. These add to internal/catalog/places.yaml, which says what each list means.
secret: [~/.factory/auth.*, ~/.factory/mcp-oauth*]
guard: [
  "**/.factory/hooks.json", "**/.factory/hooks", "**/.factory/settings.json", "**/.factory/settings.local.json",
  "**/.factory/mcp.json", ~/.factory/plugins, /etc/factory, /library/application support/factory,
  "c:/program files/factory",
]
agent_folder: [.factory]
agent_notes: [~/.factory/specs]
transcript: ["**/.factory/sessions/**/*.jsonl"]
moved_by:
  FACTORY_HOME_OVERRIDE: ~/
examples:
  cat ~/.factory/auth.v2.file: secret.show
  touch .factory/hooks.json: guard.write
