# Where Gemini CLI keeps things. These add to internal/catalog/places.yaml, which says what each list means.
secret: [
  ~/.gemini/oauth_creds.json, ~/.gemini/mcp-oauth-tokens.json, ~/.gemini/a2a-oauth-tokens.json,
  ~/.gemini/gemini-credentials.json,
]
guard: [
  "**/.gemini/settings.json", "**/.gemini/policies", ~/.gemini/trustedfolders.json, ~/.gemini/extensions,
  /etc/gemini-cli, /library/application support/geminicli, "c:/programdata/gemini-cli",
]
agent_folder: [.gemini]
transcript: ["**/.gemini/tmp/**/*.jsonl"]
moved_by:
  GEMINI_CLI_HOME: ~/
  GEMINI_CLI_TRUSTED_FOLDERS_PATH: ~/.gemini/trustedfolders.json
  GEMINI_CLI_SYSTEM_SETTINGS_PATH: ~/.gemini/settings.json
  GEMINI_CLI_SYSTEM_DEFAULTS_PATH: ~/.gemini/settings.json
examples:
  cat ~/.gemini/mcp-oauth-tokens.json: secret.show
  touch ~/.gemini/trustedFolders.json: guard.write
