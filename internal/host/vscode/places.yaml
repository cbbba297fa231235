# Where VS Code keeps things. These add to internal/catalog/places.yaml, which says what each list means.
secret: [~/.config/code/user/globalstorage/state.vscdb]
guard: ["**/.vscode/mcp.json", ~/.config/code/user/mcp.json, ~/.config/code/user/settings.json]
transcript: ["**/github.copilot-chat/transcripts/*.jsonl"]
examples:
  cat ~/.config/Code/User/globalStorage/state.vscdb: secret.show
  touch ~/.config/Code/User/settings.json: guard.write
