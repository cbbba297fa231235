package place

import (
	"path"
	"strings"
)

// Lists are constant strings, so that they cost nothing at start-up. Entries are
// in lower case, between bars, and stand for all that is below them too.
const (
	homeSecrets = "|.ssh|.gnupg|.aws|.azure|.config/gcloud|.kube|.docker/config.json|.oci|.terraform.d/credentials.tfrc.json|" +
		".terraformrc|.vault-token|.npmrc|.yarnrc.yml|.cargo/credentials|.cargo/credentials.toml|.gem/credentials|" +
		".m2/settings.xml|.gradle/gradle.properties|.composer/auth.json|.config/composer/auth.json|.config/containers/auth.json|" +
		".config/gh/hosts.yml|.config/hub|.config/glab-cli/config.yml|.config/git/credentials|.config/doctl|.config/rclone|" +
		".config/op|.config/sops|.config/stripe|.config/github-copilot|.config/netlify|.config/.wrangler|.wrangler/config|" +
		".config/configstore/firebase-tools.json|.fly/config.yml|.pulumi/credentials.json|.s3cfg|.boto|.databrickscfg|" +
		".cache/huggingface/token|.huggingface/token|.kaggle|.my.cnf|.mylogin.cnf|.claude/.credentials.json|.codex/auth.json|" +
		".codex/.credentials.json|.codex/secrets|.gemini/oauth_creds.json|.gemini/mcp-oauth-tokens.json|" +
		".gemini/a2a-oauth-tokens.json|.gemini/gemini-credentials.json|.copilot/config.json|.copilot/mcp-oauth-config|" +
		".copilot/mcp-secrets|.local/share/opencode/auth.json|.local/share/opencode/mcp-auth.json|.config/cursor/auth.json|" +
		".cursor/auth.json|.qwen/oauth_creds.json|.qwen/mcp-oauth-tokens.json|.pi/agent/auth.json|.mcp-auth|" +
		".config/claude/claude_desktop_config.json|.config/claude/config.json|.config/claude/cookies|" +
		".config/code/user/globalstorage/state.vscdb|.config/cursor/user/globalstorage/state.vscdb|" +
		".config/age|.config/helm/repositories.yaml|.config/helm/registry|.config/pypoetry/auth.toml|.config/pnpm/rc|" +
		".config/ngrok|.config/argocd/config|.config/hcloud|.config/github cli/hosts.yml|.local/share/com.vercel.cli/auth.json|" +
		".local/share/uv/credentials|.local/share/python_keyring|.config/slack|.config/discord|.config/signal|" +
		".local/share/telegramdesktop|.config/vivaldi|.config/opera|.config/keepassxc|.config/exodus|.config/ledger live|" +
		".password-store|.local/share/keyrings|.local/share/kwalletd|.local/share/fish/fish_history|.local/share/atuin|.history|" +
		".mozilla|.thunderbird|.config/google-chrome|.config/chromium|.config/bravesoftware|.config/microsoft-edge|" +
		".config/1password|.config/bitwarden|.config/bitwarden cli|.electrum|.bitcoin|.ethereum/keystore|.config/solana|" +
		"library/keychains|library/cookies|library/safari|library/application support/google/chrome|" +
		"library/application support/firefox|library/application support/bravesoftware|library/application support/microsoft edge|" +
		"library/messages|library/mail|library/accounts|library/httpstorages|library/identityservices|library/passes|" +
		"library/containers/com.apple.safari|library/containers/com.apple.mail|library/containers/com.apple.notes|" +
		"library/containers/com.bitwarden.desktop|library/containers/com.tinyspeck.slackmacgap|library/thunderbird|" +
		"library/group containers/2bua8c4s2c.com.1password|library/group containers/2bua8c4s2c.com.agilebits|" +
		"library/group containers/group.com.apple.notes|library/ethereum/keystore|library/application support/arc|" +
		"library/application support/com.operasoftware.opera|library/application support/addressbook|" +
		"library/application support/mobilesync|library/application support/telegram desktop|" +
		"library/application support/electrum|library/application support/bitcoin|appdata/roaming/mozilla|" +
		"library/application support/1password|appdata/local/google/chrome/user data|appdata/roaming/microsoft/credentials|"

	// notSecret are the harmless files inside secret folders.
	notSecret = "|.ssh/config|.ssh/config.d|.ssh/known_hosts|.ssh/known_hosts.old|.ssh/authorized_keys|.ssh/allowed_signers|" +
		".aws/config|.kube/cache|.gnupg/gpg.conf|.gnupg/gpg-agent.conf|.config/gcloud/configurations|.azure/config|"

	systemSecrets = "|/etc/shadow|/etc/shadow-|/etc/gshadow|/etc/master.passwd|/etc/ssl/private|/etc/kubernetes/admin.conf|" +
		"/etc/wireguard|/run/secrets|/var/run/secrets|/library/keychains|/proc/kcore|/dev/mem|c:/windows/system32/config|"

	secretNames = "|.netrc|_netrc|.pgpass|.pypirc|.git-credentials|.htpasswd|.dev.vars|credentials.json|.credentials.json|" +
		"secrets.yaml|secrets.yml|secrets.json|secrets.toml|.secrets|kubeconfig|service-account.json|service_account.json|" +
		"application_default_credentials.json|.zhistory|.histfile|"

	homeStartUp = "|.bashrc|.bash_profile|.bash_login|.bash_logout|.bash_aliases|.bashrc.d|.profile|.zshrc|.zshenv|.zprofile|.zlogin|" +
		".zlogout|.kshrc|.cshrc|.tcshrc|.login|.inputrc|.xinitrc|.xprofile|.xsession|.pam_environment|.config/fish|.config/zsh|.oh-my-zsh|" +
		".config/nushell|.config/powershell|.config/autostart|.config/systemd|.config/environment.d|.local/share/systemd|" +
		".gitconfig|.config/git/config|.config/git/hooks|.git-templates|.ssh/config|.ssh/rc|.ssh/environment|library/launchagents|" +
		"library/preferences/com.apple.loginitems.plist|library/preferences/com.apple.loginwindow.plist|" +
		"library/application support/com.apple.backgroundtaskmanagementagent|library/application support/iterm2/scripts|" +
		"appdata/roaming/microsoft/windows/start menu/programs/startup|documents/powershell|documents/windowspowershell|"

	systemStartUp = "|/etc/profile|/etc/profile.d|/etc/bash.bashrc|/etc/bashrc|/etc/zshrc|/etc/zshenv|/etc/zprofile|/etc/zsh|" +
		"/etc/environment|/etc/crontab|/etc/cron.d|/etc/cron.hourly|/etc/cron.daily|/etc/cron.weekly|/etc/cron.monthly|" +
		"/var/spool/cron|/var/at|/etc/systemd|/lib/systemd|/usr/lib/systemd|/etc/init.d|/etc/rc.local|/etc/ld.so.preload|" +
		"/etc/sudoers|/etc/sudoers.d|/etc/pam.d|/etc/gitconfig|/library/launchagents|/library/launchdaemons|" +
		"/library/startupitems|/library/privilegedhelpertools|"

	homeGuard = "|.claude.json|.claude/plugins|.config/fairlead|.copilot/config.json|.gemini/trustedfolders.json|.config/opencode|" +
		".claude/.claude.json|.gemini/extensions|.codex/plugins|.codex/managed_config.toml|.copilot/permissions-config.json|" +
		".copilot/installed-plugins|.copilot/extensions|.config/claude/claude_desktop_config.json|.config/code/user/mcp.json|" +
		"library/preferences/com.anthropic.claudecode.plist|library/preferences/com.openai.codex.plist|"

	systemGuard = "|/etc/fairlead|/etc/claude-code|/etc/codex|/etc/gemini-cli|/library/application support/claudecode|" +
		"/library/application support/geminicli|/library/managed preferences|c:/programdata/gemini-cli|c:/program files/claudecode|"

	// agentFiles count in any folder, since a project has its own.
	agentFiles = "|.fairlead.yaml|.fairlead.yml|.fairlead.json|.mcp.json|.claude/settings.json|.claude/settings.local.json|.claude/hooks|" +
		".claude/scheduled_tasks.json|.codex/config.toml|.codex/hooks.json|.codex/rules|.gemini/settings.json|.gemini/policies|" +
		".copilot/hooks|.copilot/settings.json|.copilot/mcp-config.json|.github/hooks|.github/copilot/settings.json|" +
		".github/copilot/settings.local.json|.cursor/hooks.json|.cursor/mcp.json|.vscode/mcp.json|.opencode/plugins|opencode.json|"

	systemTrees = "|/|/bin|/boot|/dev|/etc|/home|/lib|/lib32|/lib64|/media|/mnt|/nix|/opt|/proc|/root|/run|/sbin|/snap|/srv|/sys|/usr|/var|" +
		"/applications|/library|/private|/private/etc|/private/var|/system|/users|/volumes|"

	windowsTrees = "||/windows|/windows/system32|/users|/program files|/program files (x86)|/programdata|"

	tempRoots = "|/tmp|/var/tmp|/private/tmp|/private/var/tmp|/var/folders|/private/var/folders|/dev/shm|"
)

func listed(name, list string) bool {
	if name == "" {
		return strings.Contains(list, "||")
	}
	// The bar is too common to search for, so the name is found first.
	for from := 1; from < len(list); {
		at := strings.Index(list[from:], name)
		if at < 0 {
			break
		}
		if at += from; list[at-1] == '|' && strings.HasPrefix(list[at+len(name):], "|") {
			return !strings.Contains(name, "|")
		}
		from = at + 1
	}
	return false
}

// within reports whether file is an entry of the list, or lies below one.
func within(file, list string) bool {
	for entry := range strings.SplitSeq(list, "|") {
		if Within(file, entry) {
			return true
		}
	}
	return false
}

// holds reports whether an entry of the list lies below dir.
func holds(dir, list string) bool { return strings.Contains(list, "|"+dir+"/") }

// anywhere reports whether file is, or lies below, an entry of the list in some folder.
func anywhere(file, list string) bool {
	for entry := range strings.SplitSeq(strings.Trim(list, "|"), "|") {
		if strings.Contains(file, entry) && strings.Contains(file+"/", "/"+entry+"/") {
			return true
		}
	}
	return false
}

// IsEnvFile reports whether a file's name is that of a file of secret variables.
func IsEnvFile(name string) bool {
	name = strings.ToLower(name)
	if !strings.HasPrefix(name, ".env") && !strings.HasSuffix(name, ".env") {
		return false
	}
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return r == '.' || r == '-' || r == '_' }) {
		if listed(word, "|example|sample|template|dist|tpl|tmpl|schema|defaults|") {
			return false
		}
	}
	return !listed(path.Ext(name), "|.md|.ts|.js|.mjs|.go|.py|.rs|") && !strings.HasPrefix(name, ".envi") && name != "go.env"
}

func isSecretName(name string) bool {
	switch extension := path.Ext(name); {
	case extension == ".pub":
		return false
	case IsEnvFile(name), listed(name, secretNames), listed(extension, "|.key|.p12|.pfx|.ppk|.jks|.keystore|.kdbx|.p8|.tfstate|"):
		return true
	case extension == ".pem":
		return strings.Contains(name, "key") && !strings.Contains(name, "pub") || !containsAny(name, "cert", "chain", "pub", "ca.", "ca-", "bundle", "crt", "csr")
	case strings.HasPrefix(name, "."):
		return strings.HasSuffix(name, "_history")
	default:
		return hasAnyPrefix(name, "id_rsa", "id_dsa", "id_ecdsa", "id_ed25519") || strings.HasPrefix(name, "ssh_host_") && strings.HasSuffix(name, "_key")
	}
}

func isHomeSecret(inHome string) bool {
	return inHome != "" && strings.IndexByte(".la", inHome[0]) >= 0 && within(inHome, homeSecrets) &&
		!within(inHome, notSecret) && !strings.HasSuffix(inHome, ".pub")
}

func isHomeGuard(inHome string) bool { return within(inHome, homeGuard) || within(inHome, agentFiles) }

func isHomeStartUp(inHome string) bool { return within(inHome, homeStartUp) }

func isSystemSecret(file string) bool {
	if strings.HasPrefix(file, "/proc/") && (strings.HasSuffix(file, "/environ") || strings.HasSuffix(file, "/mem")) {
		return true
	}
	return !strings.HasPrefix(file, "/home/") && within(strings.TrimPrefix(file, "/private"), systemSecrets)
}

func isStartUp(file string) bool {
	if inGit, ok := belowGit(file); ok {
		return within(inGit, "|hooks|config|config.worktree|commondir|info/attributes|") && !strings.HasSuffix(inGit, ".sample") ||
			hasAnyPrefix(inGit, "modules/", "worktrees/") && anywhere(inGit, "|hooks|config|config.worktree|commondir|gitdir|")
	}
	return within(strings.TrimPrefix(file, "/private"), systemStartUp) || strings.HasPrefix(path.Base(file), "authorized_keys") ||
		anywhere(file, "|.husky|.githooks|")
}

// belowGit returns the part of a path inside a .git folder.
func belowGit(file string) (string, bool) {
	at := strings.LastIndex(file+"/", "/.git/")
	if at < 0 {
		return "", false
	}
	return strings.TrimPrefix(file[at+len("/.git"):], "/"), true
}

func isGitData(file string) bool {
	inGit, ok := belowGit(file)
	return ok && !strings.HasSuffix(file, ".lock") && (inGit == "" || within(inGit, "|objects|refs|logs|head|index|packed-refs|reftable|modules|worktrees|lfs|"))
}

func isGuard(file string) bool {
	return anywhere(file, agentFiles) || within(strings.TrimPrefix(file, "/private"), systemGuard) ||
		strings.HasSuffix(file, "bin/fairlead") && !isInTemp(file) && IsProgramDir(path.Dir(file), "")
}

// IsAgentFolder reports whether a folder of this name holds an agent's settings.
func IsAgentFolder(name string) bool {
	return listed(name, "|.claude|.codex|.gemini|.copilot|.cursor|")
}

// isAgentNotes reports whether a path in home is an agent's own plan or memory.
func isAgentNotes(inHome string) bool {
	if project, ok := strings.CutPrefix(inHome, ".claude/projects/"); ok {
		_, inProject, _ := strings.Cut(project, "/")
		return Within(inProject, "memory")
	}
	return within(inHome, "|.claude/plans|.claude/todos|.claude/agent-memory|.codex/memories|appdata/local/temp|")
}

// windowsForm spells a drive as Windows does, where Git Bash, WSL or Cygwin mounted it.
func windowsForm(file string) string {
	for _, mount := range [...]string{"/mnt/", "/cygdrive/", "/"} {
		if rest, ok := strings.CutPrefix(file, mount); ok && (rest == "c" || strings.HasPrefix(rest, "c/")) {
			return "c:" + rest[1:]
		}
	}
	return file
}

func isVital(file string) bool {
	if file = windowsForm(file); HasDrive(file) {
		return listed(strings.TrimSuffix(file[2:], "/"), windowsTrees)
	}
	return listed(file, systemTrees)
}

func isTempRoot(file string) bool {
	// macOS gives each user a folder such as /var/folders/xx/yyyy/T.
	const userTempDepth = 5
	short := strings.TrimPrefix(file, "/private")
	return listed(file, tempRoots) || strings.HasPrefix(short, "/var/folders/") && strings.Count(short, "/") <= userTempDepth &&
		(strings.Count(short, "/") < userTempDepth || len(path.Base(short)) == 1)
}

func isInTemp(file string) bool { return within(file, tempRoots) }

func isDisk(file string) bool {
	name, ok := strings.CutPrefix(file, "/dev/")
	return ok && (hasAnyPrefix(name, "sd", "hd", "vd", "xvd", "nvme", "mmcblk", "disk", "rdisk", "md", "dm-", "mapper/", "loop", "nbd", "mtd", "block/") ||
		listed(name, "|mem|kmem|port|root|")) || strings.Contains(file, "physicaldrive")
}

// IsProgramDir reports whether a folder is one where programs are ordinarily installed.
// With no home given, any folder stands for it.
func IsProgramDir(dir, home string) bool {
	dir = withoutDataVolume(dir)
	lower := strings.ToLower(dir)
	if within(lower, "|/bin|/sbin|/usr|/opt|/snap|/nix|/run/current-system|/run/wrappers|/etc/profiles|/home/linuxbrew|/applications|"+
		"/library|/system|/var/lib/flatpak|c:/windows|c:/program files|") {
		return true
	}
	const inHome = "|bin|.local/bin|.local/share|.cargo/bin|.rustup|go/bin|sdk|.bun/bin|.deno/bin|.nvm|.volta|.fnm|.pyenv|.rbenv|.rvm|.asdf|" +
		".sdkman|.dotnet|.nix-profile|.npm-global|.yarn/bin|.ghcup|.foundry/bin|.docker/bin|.orbstack/bin|miniconda3|anaconda3|miniforge3|library/pnpm|"
	if home == "" {
		return anywhere(lower, "|.local/bin|go/bin|")
	}
	return Within(dir, home) && within(strings.ToLower(strings.TrimPrefix(dir[len(home):], "/")), inHome)
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

func containsAny(text string, pieces ...string) bool {
	for _, piece := range pieces {
		if strings.Contains(text, piece) {
			return true
		}
	}
	return false
}
