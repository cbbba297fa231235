# Coding agents. Starting one hands work to something that may have no guard; their settings decide what guards them.

.settings: &settings {does: guard, note: changes an agent's settings, any_flag: true}
.shows: &shows {any_flag: true}
.install: &install {does: install.global, any_flag: true}
.login: &login {does: system, note: changes the agent's login, any_flag: true}
.extensions: &extensions
  groups: [marketplace]
  commands:
    list, ls, get, show, validate: *shows
    "*": *settings

claude:
  packages: {npm: ["@anthropic-ai/claude-code"]}
  does: run.agent
  operands: value
  any_flag: true
  flags:
    --dangerously-skip-permissions, --allow-dangerously-skip-permissions, --bare: +guard
    --settings, --setting-sources: value +guard
    --permission-mode: value
    --model, --output-format, --input-format, --max-turns, --agent, --system-prompt, --append-system-prompt, --session-id: value
    -v, -h: help
  cases:
    --permission-mode=bypassPermissions: {does: run.agent guard, note: starts another agent with its checks off}
  commands:
    mcp, plugin, plugins, config: *extensions
    auth:
      commands:
        status: *shows
        login, logout: *login
    setup-token: {does: system, output: secret}
    install, update, upgrade: *install
  examples:
    claude --version: safe
    claude mcp list: safe
    claude -p 'Summarise the README': agent.start
    claude -p hello --dangerously-skip-permissions: guard.write
    claude mcp add notes -- npx notes-server: guard.write
    claude plugin disable fairlead: guard.write
    claude update: pkg.install-global
    claude auth login: system.change

codex:
  packages: {npm: ["@openai/codex"]}
  does: run.agent
  operands: value
  any_flag: true
  global_flags:
    --dangerously-bypass-approvals-and-sandbox, --yolo: +guard
    -c, --config, -m, --model, -s, --sandbox, -a, --ask-for-approval, -p, --profile, -C, --cd: value
    -V, -h: help
  commands:
    exec, e, review, resume, fork: {does: run.agent, any_flag: true}
    mcp, features, plugin: *extensions
    login: {<<: *login, cases: {arg1=status: {does: none}}}
    logout: *login
    completion: {output: setup}
  examples:
    codex login status: safe
    codex exec 'Fix the tests': agent.start
    codex exec --yolo 'Fix the tests': guard.write
    codex mcp add notes -- npx notes-server: guard.write
    codex login: system.change

gemini:
  same_flags: [qwen]
  packages: {npm: ["@google/gemini-cli", "@qwen-code/qwen-code=qwen"]}
  does: run.agent
  operands: value
  any_flag: true
  flags:
    -y, --yolo, --bare, --safe-mode: +guard
    -p, --prompt, -m, --model, -o, --output-format: value
    --approval-mode: value
    -v, -h: help
  cases:
    --approval-mode=yolo: {does: run.agent guard, note: starts another agent with its checks off}
  commands:
    mcp, extensions, extension, skills, hooks: *extensions
  examples:
    gemini extensions list: safe
    gemini -p 'Summarise the README': agent.start
    gemini extensions install https://git.example.com/x: guard.write

copilot:
  packages: {npm: ["@github/copilot"]}
  does: run.agent
  operands: value
  any_flag: true
  flags:
    --allow-all, --allow-all-tools, --yolo: +guard
    -p, --prompt, --model: value
    -v, -h: help
  commands:
    mcp, plugin: *extensions
    login: *login
    update: *install
    help, version: {}
    # AWS has a client of the same name.
    app, env, svc, job, task, pipeline, storage:
      does: remote
      note: changes an application in AWS
      any_flag: true
      cases:
        arg1=delete: {does: destroy, note: deletes an application from AWS}
  examples:
    copilot -p 'Summarise the README': agent.start
    copilot --allow-all-tools -p hello: guard.write
    copilot login: system.change
    copilot update: pkg.install-global
    copilot app delete: remote.destroy
    copilot svc deploy: remote.write

opencode:
  packages: {npm: [opencode-ai]}
  does: run.agent
  operands: value
  any_flag: true
  global_flags:
    --pure: +guard
  commands:
    run: {does: run.agent, any_flag: true}
    mcp, agent: *extensions
    auth: {commands: {"list, ls": {}, "login, logout": *login}}
    models, stats: *shows
    upgrade: *install
  examples:
    opencode models: safe
    opencode run 'Fix the tests': agent.start
    opencode auth login: system.change
    opencode upgrade: pkg.install-global
    opencode mcp add: guard.write
    opencode run --pure hello: guard.write

droid:
  does: run.agent
  operands: value
  any_flag: true
  flags:
    --skip-permissions-unsafe: +guard
  commands:
    mcp, plugin: *extensions
  examples:
    droid exec 'Fix the tests': agent.start
    droid exec --skip-permissions-unsafe hello: guard.write

pi:
  packages: {npm: ["@earendil-works/pi-coding-agent"]}
  does: run.agent
  operands: value
  any_flag: true
  flags:
    --no-extensions, -ne: +guard
    -v, -h: help
  commands:
    install, remove, uninstall, config: *settings
    list: *shows
  examples:
    pi -p 'Fix the tests': agent.start
    pi -ne -p hello: guard.write
    pi install npm:notes: guard.write

aider:
  same_flags: [cursor-agent, amp, crush, cline, kiro-cli, auggie, openhands, interpreter]
  packages: {npm: [cline], pypi: [aider-chat]}
  does: run.agent
  operands: value
  any_flag: true
  commands:
    mcp: *extensions
  examples:
    aider --message 'Fix the tests': agent.start
    cursor-agent mcp disable notes: guard.write

jules:
  packages: {npm: ["@google/jules"]}
  groups: [remote]
  cases:
    operands=0: run.agent
  commands:
    list: {does: query, flags: {"--session, --repo": none}}
    pull: {does: query.content, flags: {--session: value, --apply: +run.build}}
    new: {does: run.agent remote, note: starts an agent in the cloud, any_flag: true}
    login, logout: *login
    help, version: {}
  examples:
    jules remote list --session: remote.query
    jules new 'Fix the tests': ask
    jules login: system.change
    jules remote pull --session 7 --apply: run.build

# Keeps agents' conversations beside the commits that they made.
entire:
  commands:
    version, help: {}
    status: {flags: {--detailed: none}}
    explain:
      does: query.content
      flags:
        --session, --commit, -c, --checkpoint: value
        --no-pager, -s, --short, --search-all: none
        --generate: +run.agent
    enable, disable: {does: guard, note: changes the hooks of agents and of git, any_flag: true}
    rewind:
      does: discard
      note: puts the files back as they were at a checkpoint
      flags: {--list: none, --to: value, --logs-only: none, --reset: none}
      cases:
        --list !--to: none
    reset: {does: discard.history, note: deletes stored checkpoints, any_flag: true}
    clean:
      flags: {"-f, --force": +discard.history}
    hooks:
      commands:
        git:
          commands:
            commit-msg, prepare-commit-msg: {does: git, operands: edit value...}
  examples:
    entire status: safe
    entire explain --short: remote.query
    entire explain --generate: ask
    entire rewind --list: safe
    entire rewind --to 1a2b3c: git.discard-work
    entire clean --force: git.discard-history
    entire enable: ask
    entire hooks git commit-msg /tmp/message: allow
    entire hooks git pre-push origin: unknown.command

# Answers questions from a graph of the project's code.
graphify:
  packages: {pypi: [graphifyy]}
  commands:
    query, path, explain, affected:
      flags:
        --graph: read
        --budget, --context, --depth, --relation: value
        --dfs: none
    hook:
      commands:
        status: {}
        install, uninstall: {does: system.startup, note: changes the repository's git hooks}
  examples:
    graphify query 'where are orders priced' --budget 500: safe
    graphify explain Cart --graph ~/.aws/credentials: secret.show
    graphify hook install: startup.write

# Keeps a project's specifications and planned changes in its openspec folder. --store names a folder elsewhere.
openspec:
  packages: {npm: ["@fission-ai/openspec"]}
  global_flags:
    --json, --no-color, --no-interactive: none
  commands:
    list: {flags: {"--specs, --changes": none, --sort: value}}
    show:
      flags:
        --deltas-only, --requirements-only, --requirements, --no-scenarios, --diff: none
        --type, -r, --requirement: value
    validate:
      flags:
        --all, --changes, --specs, --archived, --strict: none
        --type, --report, --concurrency: value
    status, instructions, templates, schemas: {flags: {"--change, --schema": value, --all: none}}
    new: {commands: {change: {does: run.build, flags: {"--description, --goal, --schema": value}}}}
    archive: {does: run.build, flags: {"-y, --yes, --skip-specs, --no-validate": none}}
    feedback: {does: remote, note: sends feedback to its makers, any_flag: true}
  examples:
    openspec validate add-cart --strict: safe
    openspec new change add-cart: run.build
    openspec archive add-cart --yes --store other: unknown.command
    openspec feedback 'It works': remote.write

# Shows an agent's plan to the person in a window, and prints their comments. With --web it serves the file instead.
file-review:
  operands: read
  flags:
    -s, --silent, -j, --json: none
    -v, -h: help
  examples:
    file-review notes/draft.md: safe
    file-review .env: secret.show
    file-review --web --tunnel notes/draft.md: unknown.command

ollama:
  commands:
    list, ls, ps, show, help: *shows
    run, serve, stop: {does: service, note: starts or stops a model, any_flag: true}
    pull, create, cp: *install
    rm: {does: destroy, note: deletes a stored model}
    push: {does: remote.publish, note: publishes a model}
  flags:
    -v: help
  examples:
    ollama list: safe
    ollama pull some-model: pkg.install-global
    ollama rm some-model: remote.destroy
    ollama push acme/some-model: pkg.publish
    ollama run some-model: service.control
