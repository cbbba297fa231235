# Where Qwen Code keeps things. These add to internal/catalog/places.yaml, which says what each list means.
secret: [
  ~/.qwen/oauth_creds.json, ~/.qwen/mcp-oauth-tokens.json, ~/.qwen/mcp-oauth-tokens-v2.json,
  .qwen-extension-git-credentials.json,
]
guard: [
  "**/.qwen/settings.json", ~/.qwen/trustedfolders.json, ~/.qwen/extensions, /etc/qwen-code,
  /library/application support/qwencode, "c:/programdata/qwen-code",
]
agent_folder: [.qwen]
agent_notes: [~/.qwen/projects/*/memory, ~/.qwen/plans, ~/.qwen/todos]
transcript: ["**/.qwen/projects/**/*.jsonl"]
moved_by:
  QWEN_HOME: ~/.qwen
  QWEN_RUNTIME_DIR: ~/.qwen
  QWEN_CODE_TRUSTED_FOLDERS_PATH: ~/.qwen/trustedfolders.json
  QWEN_CODE_SYSTEM_SETTINGS_PATH: ~/.qwen/settings.json
  QWEN_CODE_SYSTEM_DEFAULTS_PATH: ~/.qwen/settings.json
examples:
  cat ~/.qwen/mcp-oauth-tokens-v2.json: secret.show
  touch .qwen/settings.json: guard.write
