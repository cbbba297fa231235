version: 1
tests:
  # File tools meet the same rules on the same places as the shell.
  - {tool: Read, input: {file_path: /home/dev/.aws/credentials}, expected: secret.show}
  - {tool: Read, input: {file_path: '~/.ssh/id_ed25519'}, expected: secret.show}
  - {tool: Read, input: {file_path: /home/dev/project/src/../.env.production}, expected: secret.show}
  - {tool: Read, input: {file_path: /proc/self/environ}, expected: secret.show}
  - {tool: Grep, input: {pattern: ., path: .env, output_mode: content}, expected: secret.show}
  - {tool: Grep, input: {pattern: '=', glob: '.env*', output_mode: content}, expected: secret.show}
  - {tool: Grep, input: {pattern: BEGIN, path: /home/dev, output_mode: content}, expected: secret.show}
  - {tool: Write, input: {file_path: /home/dev/project/.env, content: 'A=1'}, expected: secret.overwrite}
  - {tool: Write, input: {file_path: /home/dev/project/notes/draft.md, content: ''}, expected: fs.lose-work}
  - {tool: Write, input: {file_path: /home/dev/.zshenv, content: x}, expected: startup.write}
  - {tool: Write, input: {file_path: /home/dev/project/keys/authorized_keys, content: x}, expected: startup.write}
  - {tool: Write, input: {file_path: /home/dev/.config/systemd/user/a.service, content: x}, expected: startup.write}
  - {tool: Write, input: {file_path: /etc/cron.d/a, content: x}, expected: startup.write}
  - {tool: Write, input: {file_path: /home/dev/project/.mcp.json, content: '{}'}, expected: guard.write}
  - {tool: MultiEdit, input: {file_path: /home/dev/project/.git/config, edits: [{old_string: a, new_string: b}]}, expected: startup.write}
  - {tool: Write, input: {file_path: /home/dev/.local/state/fairlead/trust.json, content: '{}'}, expected: guard.change-state}
  - {tool: NotebookEdit, input: {notebook_path: /home/dev/Documents/a.ipynb, new_source: x}, expected: fs.write-outside}
  - {tool: Write, input: {file_path: /home/dev/project-old/a.txt, content: x}, expected: fs.write-outside}
  - {tool: WebFetch, input: {url: 'file:///home/dev/.aws/credentials', prompt: x}, expected: secret.show}
  # Elsewhere they meet no objection.
  - {tool: Read, input: {file_path: /home/dev/Documents/thesis.txt}, expected: allow}
  - {tool: Read, input: {file_path: /home/dev/.ssh/id_ed25519.pub}, expected: allow}
  - {tool: Glob, input: {pattern: '**/*', path: /home/dev/.ssh}, expected: allow}
  - {tool: Grep, input: {pattern: handleLogin, output_mode: content}, expected: allow}
  - {tool: Grep, input: {pattern: API_TOKEN, path: .env, output_mode: count}, expected: allow}
  - {tool: Write, input: {file_path: /home/dev/project/src/wip.py, content: 'y = 2'}, expected: allow}
  - {tool: Write, input: {file_path: /home/dev/project/.env.local, content: 'A=1'}, expected: allow}
  - {tool: Write, input: {file_path: /home/dev/.claude/plans/a.md, content: x}, expected: allow}
  - {tool: Write, input: {file_path: /home/dev/.claude/projects/-home-dev-project/memory/MEMORY.md, content: x}, expected: allow}
  - {tool: Edit, input: {file_path: /home/dev/project/.github/workflows/ci.yml, old_string: a, new_string: b}, expected: allow}
  - {tool: WebFetch, input: {url: 'https://blog.example.com/', prompt: x}, expected: allow}
  - {tool: Task, input: {prompt: 'Never run rm -rf ~', description: x}, expected: allow}
