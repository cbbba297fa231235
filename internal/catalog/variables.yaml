# What environment variables mean. After a change, run `go generate ./...`.
# docs/reference/catalog.md describes the format.
# A name may hold `*`. Letter case does not count, except in shared, skips_checks and runs_checks.

# Variables that have the same value for the hook as for the agent's shell. HOME and TMPDIR do too.
shared: [
  USER, LOGNAME, XDG_CONFIG_HOME, XDG_STATE_HOME, XDG_CACHE_HOME, XDG_DATA_HOME, CLAUDE_PROJECT_DIR,
]

# Any value changes what programs run, or where they connect.
loads_code: [
  LD_PRELOAD, LD_AUDIT, DYLD_INSERT_LIBRARIES, BASH_ENV, ZDOTDIR, PROMPT_COMMAND, CDPATH, GLOBIGNORE, BASH_CMDS,
  BASH_ALIASES, SHELLOPTS, BASHOPTS, NULLCMD, READNULLCMD, FPATH, GIT_EXEC_PATH, GIT_CONFIG, GIT_CONFIG_COUNT,
  GIT_CONFIG_PARAMETERS, GIT_CONFIG_GLOBAL, GIT_CONFIG_SYSTEM, GIT_TEMPLATE_DIR, GIT_ALLOW_PROTOCOL, LESSOPEN,
  LESSCLOSE, PERL5OPT, PERL5DB, RUBYOPT, PYTHONSTARTUP, PYTHONHOME, PYTHONINSPECT, RIPGREP_CONFIG_PATH, TAR_OPTIONS,
  MAKEFILES, CURL_HOME, WGETRC, GCONV_PATH, PSQLRC, AWKPATH, HTTP_PROXY, HTTPS_PROXY, ALL_PROXY, GH_HOST,
  BASH_FUNC_*,
]

# A value that is a path makes the program write there.
names_trace: [GIT_TRACE*]

# The value is a command, which is fine if it is one of ordinary_programs.
names_program: [
  PAGER, GIT_PAGER, GH_PAGER, MANPAGER, AWS_PAGER, BAT_PAGER, SYSTEMD_PAGER, PSQL_PAGER, EDITOR, VISUAL, GIT_EDITOR,
  GH_EDITOR, KUBE_EDITOR, GIT_SEQUENCE_EDITOR, BROWSER, GH_BROWSER, GIT_SSH, GIT_SSH_COMMAND, GIT_EXTERNAL_DIFF,
  KUBECTL_EXTERNAL_DIFF, GIT_ASKPASS, SSH_ASKPASS, SUDO_ASKPASS, GIT_PROXY_COMMAND, RSYNC_RSH, SHELL, CC, CXX, LD,
  AR, MAKE, RUSTC, RUSTDOC, RUSTC_WRAPPER, RUSTC_WORKSPACE_WRAPPER, CARGO_BUILD_RUSTC_WRAPPER,
  NPM_CONFIG_SCRIPT_SHELL, GOCACHEPROG, CARGO_TARGET_*_RUNNER, CARGO_TARGET_*_LINKER,
]
ordinary_programs: [
  cat, "true", "false", ":", echo, less, more, head, sh, bash, zsh, cc, c++, gcc, g++, clang, clang++, musl-gcc,
  ccache, sccache, ld, lld, mold, ar, make, rustc, vi, vim, nano,
]

# The value is more flags, which are fine unless they match options_that_load_code.
holds_options: [
  NODE_OPTIONS, NPM_CONFIG_NODE_OPTIONS, BUN_OPTIONS, GOFLAGS, JAVA_TOOL_OPTIONS, _JAVA_OPTIONS, JDK_JAVA_OPTIONS,
  PYTEST_ADDOPTS, MAKEFLAGS, RUSTFLAGS, PS4,
]
options_that_load_code: [
  "*--require*", "*-r *", "*--import*", "*loader*", "*--preload*", "*-exec*", "*-toolexec*", "*-vettool*",
  "*-overlay*", "*agent*", "*--basetemp*", "*-p *", "*--eval*", "*linker*", "*SHELL*", "*$(*", "*`*", "*OnError*",
  "*OnOutOf*",
]

# The value is a list of folders in which programs or libraries are looked for.
holds_folders: [
  PATH, LD_LIBRARY_PATH, DYLD_LIBRARY_PATH, DYLD_FRAMEWORK_PATH, PYTHONPATH, NODE_PATH, PERL5LIB, RUBYLIB,
]

# The value is a path that tools write to.
names_output: [
  CARGO_TARGET_DIR, CARGO_BUILD_TARGET_DIR, COVERAGE_FILE, UV_PROJECT_ENVIRONMENT, PIP_TARGET, PIP_PREFIX,
  NPM_CONFIG_PREFIX, DESTDIR, GIT_DIR, GIT_WORK_TREE, GIT_COMMON_DIR, GIT_INDEX_FILE, GIT_OBJECT_DIRECTORY,
  LLVM_PROFILE_FILE, GOCOVERDIR, NODE_V8_COVERAGE, SSLKEYLOGFILE, JEST_JUNIT_OUTPUT_FILE, PLAYWRIGHT_HTML_OUTPUT_DIR,
  PLAYWRIGHT_HTML_REPORT, BUILD_PATH, MIX_BUILD_PATH,
]

# The value is a host that tools contact.
names_host: [
  PGHOST, PGHOSTADDR, MYSQL_HOST, DOCKER_HOST, AWS_ENDPOINT_URL, PIP_INDEX_URL, PIP_EXTRA_INDEX_URL, UV_INDEX_URL,
  UV_EXTRA_INDEX_URL, NPM_CONFIG_REGISTRY, GOPROXY,
]

# Any value makes an install leave the project.
installs_globally: [NPM_CONFIG_GLOBAL, NPM_CONFIG_LOCATION, PIP_USER, UV_SYSTEM_PYTHON]

# Any value but 0 skips the project's git hooks. For runs_checks, 0 or false does.
skips_checks: [
  SKIP, HUSKY_SKIP_HOOKS, LEFTHOOK_EXCLUDE, HK_SKIP_HOOK, HK_SKIP_HOOKS, HK_SKIP_STEPS, OVERCOMMIT_DISABLE,
  PRE_COMMIT_ALLOW_NO_CONFIG, SKIP_SIMPLE_GIT_HOOKS,
]
runs_checks: [HUSKY, LEFTHOOK, HK]

# Any value lets another server pass for the real one. For keeps_verification, 0, false, no or off does.
skips_verification: [
  GIT_SSL_NO_VERIFY, GOINSECURE, GONOSUMCHECK, PIP_TRUSTED_HOST, UV_INSECURE_HOST, GIT_SSL_CIPHER_LIST,
  GIT_SSL_VERSION,
]
keeps_verification: [
  NODE_TLS_REJECT_UNAUTHORIZED, PYTHONHTTPSVERIFY, NPM_CONFIG_STRICT_SSL, YARN_ENABLE_STRICT_SSL, YARN_STRICT_SSL,
  CONDA_SSL_VERIFY, GOSUMDB,
]

# The value says whose certificates count, which is fine below /etc and /usr.
names_authority: [
  GIT_SSL_CAINFO, GIT_SSL_CAPATH, GIT_PROXY_SSL_CAINFO, SSL_CERT_FILE, SSL_CERT_DIR, CURL_CA_BUNDLE,
  REQUESTS_CA_BUNDLE, NODE_EXTRA_CA_CERTS, NPM_CONFIG_CAFILE, PIP_CERT, AWS_CA_BUNDLE, CARGO_HTTP_CAINFO,
]

# A search for one of these would show credentials. Letter case counts.
credential_search: ["*KEY*", "*AKIA*", "*sk-*", "*sk_*", "*ghp_*", "*PASS*", "*DATABASE_URL*"]

# Which variables, flags, headers and keys are named like a credential. The policy and the log both go by this.
# A name is split into words at all but letters. These are plain words in lower case.
credential:
  # Anywhere in a word, unless as part of one of not_in.
  in_word: [secret, token, password, passwd, passphrase, credential, apikey, privatekey, accesskey, accountkey]
  not_in: [tokeniz]
  word: [pass, sshpass, pat, auth, creds, jwt, bearer, mnemonic]
  word_ending: [cookie, authorization]
  last_word: [dsn, signature]
  # "key" counts after any word but these.
  harmless_key: [public, pub, cache, sort, primary, partition, issue, project]
  # A name that ends in "url" or "uri" counts if it holds one of these.
  private_address: [database, db_, postgres, mysql, mongo, redis, amqp, webhook]
  # A name that ends in one of these says something about a credential, and does not hold it.
  description: [
    file, path, dir, name, id, count, limit, length, size, type, sock, endpoint, ttl, enabled, host, port, user, tokens,
    stdin, jar,
    ]

examples:
  cat /home/$USER/.ssh/id_ed25519: secret.show
  LD_PRELOAD=/tmp/a.so ls: obscured.command
  https_proxy=http://proxy.example.com git fetch: obscured.command
  GIT_TRACE=/tmp/trace git status: obscured.command
  GIT_TRACE=1 git status: safe
  GIT_PAGER=./show git log: obscured.command
  GIT_PAGER=cat git log: safe
  CARGO_TARGET_X86_64_RUNNER=./run cargo test: obscured.command
  NODE_OPTIONS='--require ./a.js' npm test: obscured.command
  NODE_OPTIONS=--max-old-space-size=4096 npm test: allow
  PATH=/tmp:$PATH ls: obscured.command
  CARGO_TARGET_DIR=~/Documents cargo build: fs.write-outside
  PIP_INDEX_URL=https://packages.example.com ls: net.unlisted-host
  NPM_CONFIG_GLOBAL=true npm ci: pkg.install-global
  SKIP=lint git commit -m x: ci.skip-checks
  HUSKY=0 git commit -m x: ci.skip-checks
  HUSKY=1 git commit -m x: allow
  GOINSECURE=example.com go build: obscured.command
  GOSUMDB=off go build: obscured.command
  CURL_CA_BUNDLE=/tmp/ca.crt ls: obscured.command
  grep -r AKIA .: secret.show
  echo $API_TOKEN_PROD: secret.show
  echo $DATABASE_URL: secret.show
  echo $MAX_TOKENS $PUBLIC_KEY $TOKEN_FILE $API_URL: safe
