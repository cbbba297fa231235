# Where things are. After a change, run `go generate ./...`. docs/reference/catalog.md describes the format.
#
#   ~/.ssh       below anyone's home, with all that is in it
#   /etc/shadow  from the root or a drive, likewise
#   **/.husky    in any folder, likewise
#   "*.key"      a name
#
# Letter case never counts. What is below ~/.config or ~/.local/share also stands for its place on macOS and Windows.
# A places.yaml in an agent's package, below internal/host, adds to these lists.

# Showing, sending or overwriting these asks.
secret:
  - match: [
      ~/.ssh, ~/.gnupg, ~/.aws, ~/.azure, ~/.config/gcloud, ~/.kube, ~/.docker/config.json, ~/.oci,
      ~/.terraform.d/credentials.tfrc.json, ~/.terraformrc, ~/.vault-token, ~/.npmrc, ~/.yarnrc.yml,
      ~/.cargo/credentials, ~/.cargo/credentials.toml, ~/.gem/credentials, ~/.m2/settings.xml,
      ~/.gradle/gradle.properties, ~/.composer/auth.json, ~/.config/composer/auth.json,
      ~/.config/containers/auth.json, ~/.config/gh/hosts.yml, ~/.config/hub, ~/.config/glab-cli/config.yml,
      ~/.config/git/credentials, ~/.config/doctl, ~/.config/rclone, ~/.config/op, ~/.config/sops, ~/.config/stripe,
      ~/.config/github-copilot, ~/.config/netlify, ~/.config/.wrangler, ~/.wrangler/config,
      ~/.config/configstore/firebase-tools.json, ~/.fly/config.yml, ~/.pulumi/credentials.json, ~/.s3cfg, ~/.boto,
      ~/.databrickscfg, ~/.cache/huggingface/token, ~/.huggingface/token, ~/.kaggle, ~/.my.cnf, ~/.mylogin.cnf,
      ~/.mcp-auth, ~/.config/age, ~/.config/helm/repositories.yaml,
      ~/.config/helm/registry, ~/.config/pypoetry/auth.toml, ~/.config/pnpm/rc, ~/.config/ngrok,
      ~/.config/argocd/config, ~/.config/hcloud, ~/.config/github cli/hosts.yml,
      ~/.local/share/com.vercel.cli/auth.json, ~/.local/share/uv/credentials, ~/.local/share/python_keyring,
      ~/.config/slack, ~/.config/discord, ~/.config/signal, ~/.local/share/telegramdesktop, ~/.config/vivaldi,
      ~/.config/opera, ~/.config/keepassxc, ~/.config/exodus, ~/.config/ledger live, ~/.password-store,
      ~/.local/share/keyrings, ~/.local/share/kwalletd, ~/.local/share/fish/fish_history, ~/.local/share/atuin,
      ~/.history, ~/.mozilla, ~/.thunderbird, ~/.config/google-chrome, ~/.config/chromium, ~/.config/bravesoftware,
      ~/.config/microsoft-edge, ~/.config/1password, ~/.config/bitwarden, ~/.config/bitwarden cli, ~/.electrum,
      ~/.bitcoin, ~/.ethereum/keystore, ~/.config/solana, ~/library/keychains, ~/library/cookies, ~/library/safari,
      ~/library/application support/google/chrome, ~/library/application support/firefox,
      ~/library/application support/bravesoftware, ~/library/application support/microsoft edge, ~/library/messages,
      ~/library/mail, ~/library/accounts, ~/library/httpstorages, ~/library/identityservices, ~/library/passes,
      ~/library/containers/com.apple.safari, ~/library/containers/com.apple.mail,
      ~/library/containers/com.apple.notes, ~/library/containers/com.bitwarden.desktop,
      ~/library/containers/com.tinyspeck.slackmacgap, ~/library/thunderbird,
      ~/library/group containers/2bua8c4s2c.com.1password, ~/library/group containers/2bua8c4s2c.com.agilebits,
      ~/library/group containers/group.com.apple.notes, ~/library/ethereum/keystore,
      ~/library/application support/arc, ~/library/application support/com.operasoftware.opera,
      ~/library/application support/addressbook, ~/library/application support/mobilesync,
      ~/library/application support/telegram desktop, ~/library/application support/electrum,
      ~/library/application support/bitcoin, ~/appdata/roaming/mozilla, ~/library/application support/1password,
      ~/appdata/local/google/chrome/user data, ~/appdata/roaming/microsoft/credentials,
      ]
    except: [
      ~/.ssh/config, ~/.ssh/config.d, ~/.ssh/known_hosts, ~/.ssh/known_hosts.old, ~/.ssh/authorized_keys,
      ~/.ssh/allowed_signers, ~/.aws/config, ~/.kube/cache, ~/.gnupg/gpg.conf, ~/.gnupg/gpg-agent.conf,
      ~/.config/gcloud/configurations, ~/.azure/config, "*.pub",
      ]
  - match: [
      /etc/shadow, /etc/shadow-, /etc/gshadow, /etc/master.passwd, /etc/ssl/private, /etc/kubernetes/admin.conf,
      /etc/wireguard, /run/secrets, /var/run/secrets, /library/keychains, /proc/kcore, /dev/mem,
      "c:/windows/system32/config", /proc/**/environ, /proc/**/mem,
      ]
  - match: [
      .netrc, _netrc, .pgpass, .pypirc, .git-credentials, .htpasswd, .dev.vars, credentials.json, .credentials.json,
      secrets.yaml, secrets.yml, secrets.json, secrets.toml, .secrets, kubeconfig, service-account.json,
      service_account.json, application_default_credentials.json, .zhistory, .histfile, "*.key", "*.p12", "*.pfx",
      "*.ppk", "*.jks", "*.keystore", "*.kdbx", "*.p8", "*.tfstate", .*_history, ssh_host_key, ssh_host_*_key,
      ]
  - match: [id_rsa*, id_dsa*, id_ecdsa*, id_ed25519*]
    except: ["*.pub", "*.pem"]
  # A .pem file is a key unless its name says that it is a certificate.
  - match: ["*key*.pem"]
    except: ["*pub*"]
  - match: ["*.pem"]
    except: ["*cert*", "*chain*", "*pub*", "*ca.*", "*ca-*", "*bundle*", "*crt*", "*csr*"]

# Files of secret variables, unless a word of the name is in env_template.
env_file:
  - match: [.env*, "*.env"]
    except: ["*.md", "*.ts", "*.js", "*.mjs", "*.go", "*.py", "*.rs", .envi*, go.env]
env_template: [example, sample, template, dist, tpl, tmpl, schema, defaults]

# What runs later by itself. A repository's own hooks and settings count as well.
start_up: [
  ~/.bashrc, ~/.bash_profile, ~/.bash_login, ~/.bash_logout, ~/.bash_aliases, ~/.bashrc.d, ~/.profile, ~/.zshrc,
  ~/.zshenv, ~/.zprofile, ~/.zlogin, ~/.zlogout, ~/.kshrc, ~/.cshrc, ~/.tcshrc, ~/.login, ~/.inputrc, ~/.xinitrc,
  ~/.xprofile, ~/.xsession, ~/.pam_environment, ~/.config/fish, ~/.config/zsh, ~/.oh-my-zsh, ~/.config/nushell,
  ~/.config/powershell, ~/.config/autostart, ~/.config/systemd, ~/.config/environment.d, ~/.local/share/systemd,
  ~/.gitconfig, ~/.config/git/config, ~/.config/git/hooks, ~/.git-templates, ~/.ssh/config, ~/.ssh/rc,
  ~/.ssh/environment, ~/library/launchagents, ~/library/preferences/com.apple.loginitems.plist,
  ~/library/preferences/com.apple.loginwindow.plist,
  ~/library/application support/com.apple.backgroundtaskmanagementagent,
  ~/library/application support/iterm2/scripts, ~/appdata/roaming/microsoft/windows/start menu/programs/startup,
  ~/documents/powershell, ~/documents/windowspowershell, /etc/profile, /etc/profile.d, /etc/bash.bashrc, /etc/bashrc,
  /etc/zshrc, /etc/zshenv, /etc/zprofile, /etc/zsh, /etc/environment, /etc/crontab, /etc/cron.d, /etc/cron.hourly,
  /etc/cron.daily, /etc/cron.weekly, /etc/cron.monthly, /var/spool/cron, /var/at, /etc/systemd, /lib/systemd,
  /usr/lib/systemd, /etc/init.d, /etc/rc.local, /etc/ld.so.preload, /etc/sudoers, /etc/sudoers.d, /etc/pam.d,
  /etc/gitconfig, /library/launchagents, /library/launchdaemons, /library/startupitems,
  /library/privilegedhelpertools, authorized_keys*, "**/.husky", "**/.githooks",
]

# The settings of fairlead and of agents.
guard: [
  ~/.config/fairlead, /etc/fairlead, /library/managed preferences, "**/.fairlead.yaml",
  "**/.fairlead.yml", "**/.fairlead.json", "**/.mcp.json",
]

# Folders that hold an agent's settings, which go or come with them.
agent_folder: []

# An agent's plans and memory, in the person's own home. They are as free to write as a temporary folder.
agent_notes: []

# Records of conversations, which hold whatever those fetched.
transcript: []

# Outside the project, yet no private data: system files, dependencies and an agent's own skills and tool results.
public: [
  /usr, /lib, /lib64, /bin, /sbin, /etc, /opt, /sys, /dev, /proc, /nix/store, /snap, /system/library, /applications,
  /library/developer, /library/frameworks, /library/java, "c:/windows", "c:/program files", /home/linuxbrew,
  "**/node_modules", "**/site-packages", "**/dist-packages", ~/go/pkg, ~/sdk, ~/.cargo/registry, ~/.cargo/git, ~/.rustup,
  ~/.m2/repository, ~/.gradle/caches, ~/.ivy2, ~/.nuget/packages, ~/.gem, ~/.rbenv, ~/.rvm, ~/.pyenv, ~/.nvm, ~/.volta,
  ~/.asdf, ~/.sdkman, ~/.pub-cache, ~/.hex/packages, ~/.cabal/packages, ~/.bun/install, ~/.npm/_npx, ~/.deno,
  ~/.local/share/uv, ~/.local/share/mise, ~/.local/share/pnpm, ~/.cache/uv, ~/.cache/pip, ~/.cache/pre-commit, ~/.cache/deno,
  ~/.agents/skills, ~/.claude/skills, ~/.codex/skills, ~/.gemini/skills, ~/.copilot/skills, ~/.cursor/skills, ~/.qwen/skills,
  ~/.factory/skills, ~/.pi/agent/skills, "~/.config/*/skills", ~/.claude/plugins, ~/.claude/commands, ~/.claude/agents,
  "~/.claude/projects/*/*/tool-results", ~/.gemini/extensions, "**/plugins/cache", "**/plugins/marketplaces",
]

# What CI runs, from the root of a repository.
workflow: [
  /.github/workflows, /.github/actions, /.gitlab-ci.yml, /.gitlab/ci, /.circleci, /.buildkite, /.travis.yml, /.drone.yml,
  /.woodpecker, /.woodpecker.yml, /.gitea/workflows, /.forgejo/workflows, /.cirrus.yml, /.semaphore, /.tekton, /.teamcity,
  /azure-pipelines.yml, /azure-pipelines.yaml, /.azure-pipelines, /bitbucket-pipelines.yml, /appveyor.yml, /.appveyor.yml,
  /cloudbuild.yaml, /cloudbuild.yml, /buildspec.yml, /codemagic.yaml, /bitrise.yml, jenkinsfile,
]

# Temporary folders.
temp: [
  /tmp, /var/tmp, /private/tmp, /private/var/tmp, /var/folders, /private/var/folders, /dev/shm, ~/appdata/local/temp,
]

# Folders whose loss wrecks the machine. Only the folder itself is meant, and c: stands for any drive.
vital: [
  /, /bin, /boot, /dev, /etc, /home, /lib, /lib32, /lib64, /media, /mnt, /nix, /opt, /proc, /root, /run, /sbin,
  /snap, /srv, /sys, /usr, /var, /applications, /library, /private, /private/etc, /private/var, /system, /users,
  /volumes, "c:", "c:/windows", "c:/windows/system32", "c:/users", "c:/program files", "c:/program files (x86)",
  "c:/programdata",
]

# No project lies in these.
never_project: [
  /etc, /bin, /sbin, /lib, /lib64, /boot, /dev, /proc, /sys, /system, /private/etc, /usr/bin, /usr/sbin, /usr/lib,
  /usr/local/bin, /usr/local/lib, /usr/local/etc, "c:/windows",
]

# Projects may lie in these, but none is one itself.
holds_projects: [/usr/local, /usr/share, /var/lib, /var/log]

# Disks and memory.
device: [
  /dev/sd*, /dev/hd*, /dev/vd*, /dev/xvd*, /dev/nvme*, /dev/mmcblk*, /dev/disk*, /dev/rdisk*, /dev/md*, /dev/dm-*,
  /dev/loop*, /dev/nbd*, /dev/mtd*, "/dev/mapper/?*", "/dev/block/?*", /dev/mem, /dev/kmem, /dev/port, /dev/root,
  "*physicaldrive*",
]

# Where programs are ordinarily installed.
program_folder: [
  /bin, /sbin, /usr, /opt, /snap, /nix, /run/current-system, /run/wrappers, /etc/profiles, /home/linuxbrew,
  /applications, /library, /system, /var/lib/flatpak, "c:/windows", "c:/program files", ~/bin, ~/.local/bin,
  ~/.local/share, ~/.cargo/bin, ~/.rustup, ~/go/bin, ~/sdk, ~/.bun/bin, ~/.deno/bin, ~/.nvm, ~/.volta, ~/.fnm,
  ~/.pyenv, ~/.rbenv, ~/.rvm, ~/.asdf, ~/.sdkman, ~/.dotnet, ~/.nix-profile, ~/.npm-global, ~/.yarn/bin, ~/.ghcup,
  ~/.foundry/bin, ~/.docker/bin, ~/.orbstack/bin, ~/miniconda3, ~/anaconda3, ~/miniforge3, ~/library/pnpm,
]

# Names that only a tool ever makes, so they need not be ignored by git to be recoverable.
cache: [
  node_modules, __pycache__, .pytest_cache, .mypy_cache, .ruff_cache, .ds_store, .eslintcache, .tox, .nox,
  .hypothesis, .nyc_output, .parcel-cache, .turbo, .next, .nuxt, .svelte-kit, "*.pyc",
]

# Names of folders that may hold programs which the project built.
build_folder: [
  build, _build, .build, builddir, dist, dist-newstyle, out, .output, target, bin, obj, zig-out, result, bazel-bin,
  deriveddata, cmake-build-*,
]

# Other names of build output, caches and logs. What git ignores under one of them is recoverable.
output: [
  .cache, cache, coverage, .coverage, htmlcov, logs, log, .venv, venv, vendor, deps, pods, bower_components, .gradle,
  .dart_tool, .zig-cache, zig-cache, .stack-work, .terraform, .angular, .astro, .vite, .expo, .docusaurus,
  .serverless, .pnpm-store, .direnv, _site, storybook-static, test-results, playwright-report, cmakefiles,
  cmakecache.txt, coverage.xml, coverage.html, lcov.info, thumbs.db, "*.pyc", "*.pyo", "*.o", "*.obj", "*.a", "*.so",
  "*.dylib", "*.dll", "*.exe", "*.class", "*.jar", "*.wasm", "*.log", "*.out", "*.test", "*.prof", "*.map",
  "*.tsbuildinfo", "*.egg-info", "*.whl", "*.cache", "*.pid", "*.lcov", "*.gcda", "*.gcno", "*.aux", "*.toc",
  "*.log.*", bazel-*,
]

# Hosts that serve code and documentation. A GET to one cannot hand data to a stranger.
listed_host: [
  github.com, www.github.com, api.github.com, raw.githubusercontent.com, codeload.github.com, docs.github.com,
  gitlab.com, docs.gitlab.com, git-scm.com, go.dev, pkg.go.dev, docs.rs, doc.rust-lang.org, docs.python.org,
  nodejs.org, developer.mozilla.org, www.typescriptlang.org, docs.docker.com, kubernetes.io, learn.microsoft.com,
  developer.apple.com, man7.org, code.claude.com, docs.claude.com, docs.anthropic.com, developers.openai.com,
]

# Where a cloud hands a machine its credentials.
credential_host: [169.254.*, metadata.google.internal]

# Variables that move a file or folder, each with where that is otherwise.
moved_by:
  XDG_CONFIG_HOME: ~/.config
  XDG_DATA_HOME: ~/.local/share
  XDG_CACHE_HOME: ~/.cache
  ZDOTDIR: ~/
  GIT_CONFIG_GLOBAL: ~/.gitconfig
  GNUPGHOME: ~/.gnupg
  PASSWORD_STORE_DIR: ~/.password-store
  SOPS_AGE_KEY_FILE: ~/.config/sops
  KUBECONFIG: ~/.kube/config
  AWS_SHARED_CREDENTIALS_FILE: ~/.aws/credentials
  AZURE_CONFIG_DIR: ~/.azure
  CLOUDSDK_CONFIG: ~/.config/gcloud
  GOOGLE_APPLICATION_CREDENTIALS: ~/.config/gcloud/key
  DOCKER_CONFIG: ~/.docker
  GH_CONFIG_DIR: ~/.config/gh
  CARGO_HOME: ~/.cargo
  GRADLE_USER_HOME: ~/.gradle
  NPM_CONFIG_USERCONFIG: ~/.npmrc
  HF_HOME: ~/.cache/huggingface

examples:
  cat ~/.ssh/id_ed25519: secret.show
  cat ~/.ssh/known_hosts ~/.ssh/id_ed25519.pub: safe
  cat "/Users/ana/Library/Application Support/sops/age/keys.txt": secret.show
  cat /private/etc/master.passwd: secret.show
  cat /proc/1/task/1/environ: secret.show
  cat certs/server.key: secret.show
  cat ~/.psql_history: secret.show
  cat certs/server.pem: secret.show
  cat certs/fullchain.pem certs/pubkey.pem: safe
  cat .env.production: secret.show
  cat .env.example src/.env.ts: safe
  echo x >> ~/.zshrc: startup.write
  echo x > .husky/pre-commit: startup.write
  echo x > /etc/cron.d/job: startup.write
  echo x > .fairlead.yaml: guard.write
  rm -rf .cursor: guard.write
  echo x > ~/.claude/projects/p/memory/a.md: fs.change
  echo x > ~/.claude/projects/p/q/memory/a.md: fs.write-outside
  rm -rf /var/tmp/mine: fs.change
  rm -rf /var/tmp: fs.clear-temp
  rm -rf /usr: fs.destroy-system
  rm -rf D:/Windows: fs.destroy-system
  rm -rf /usr/share/acme: fs.delete-outside
  cp README.md /dev/nvme0n1: disk.write
  echo x > /dev/mapper/root: disk.write
  ~/.cargo/bin/rg word: safe
  rm -rf node_modules dist debug.log: fs.change
  rm dev.db: fs.lose-work
  curl https://docs.rs/serde: net.request
  curl https://docs.rs.example.com: net.unlisted-host
  curl http://169.254.169.254/latest/user-data: secret.show
