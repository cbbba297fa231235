# Where Claude Code keeps things. These add to internal/catalog/places.yaml, which says what each list means.
secret: [
  ~/.claude/.credentials.json, ~/.config/claude/claude_desktop_config.json, ~/.config/claude/config.json,
  ~/.config/claude/cookies, ~/.config/claude/.credentials.json,
]
guard: [
  "**/.claude/settings.json", "**/.claude/settings.local.json", "**/.claude/hooks", "**/.claude/scheduled_tasks.json",
  ~/.claude/remote-settings.json,
  ~/.claude.json, ~/.claude/.claude.json, ~/.claude/plugins, ~/.config/claude/claude_desktop_config.json,
  ~/library/preferences/com.anthropic.claudecode.plist, /etc/claude-code, /library/application support/claudecode,
  "c:/program files/claudecode", ~/.config/claude/settings.json, ~/.config/claude/hooks, ~/.config/claude/plugins,
]
agent_folder: [.claude]
agent_notes: [
  ~/.claude/projects/*/memory, ~/.claude/plans, ~/.claude/todos, ~/.claude/agent-memory,
  ~/.config/claude/projects/*/memory, ~/.config/claude/plans, ~/.config/claude/todos, ~/.config/claude/agent-memory,
]
transcript: ["**/.claude/projects/**/*.jsonl"]
moved_by:
  CLAUDE_CONFIG_DIR: ~/.claude
examples:
  cat ~/.claude/.credentials.json: secret.show
  touch .claude/settings.local.json: guard.write
  touch ~/.claude/plans/a.md: allow
  touch ~/.config/claude/plans/a.md: allow
  touch ~/.config/claude/settings.json: guard.write
