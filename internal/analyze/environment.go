package analyze

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/text/redact"
)

// inheritedPath stands for the PATH that the shell starts with.
const inheritedPath = "/usr/bin"

// Getenv implements shell.Host. The hook's own environment is not the shell's,
// so only the few variables that the two share are known.
func (a *analyzer) Getenv(name string) shell.Data {
	value := ""
	switch name {
	case "HOME":
		value = a.ws.Home()
	case "PATH":
		value = inheritedPath
	case "TMPDIR":
		return shell.Text(a.ws.Getenv(name))
	case "USER", "LOGNAME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "CLAUDE_PROJECT_DIR":
		value = a.ws.Getenv(name)
	}
	switch {
	case value != "":
		return shell.Text(value)
	case redact.NamesCredential(name):
		return shell.Data{Text: effect.Hole, Flow: effect.FromSecretValue, Origin: "$" + name, From: -1}
	default:
		return shell.Unknown()
	}
}

// variables is what a program gets when it asks for a variable, or for all of them.
func (a *analyzer) variables(inv *shell.Invocation, name string) shell.Data {
	if name == "" || !effect.Known(name) {
		return shell.Environment(inv.Part)
	}
	if value, ok := inv.State.Exported(name); ok {
		return value
	}
	return a.Getenv(name)
}

// export sets a variable for what a wrapper runs.
func (a *analyzer) export(inv *shell.Invocation, name string, value shell.Data) {
	inv.State = inv.State.Export(name, value)
	a.Export(inv, name, value)
}

// Variables by how they change what gets run. A name that ends in an underscore is a prefix.
const (
	loadsCode = " LD_PRELOAD LD_AUDIT DYLD_INSERT_LIBRARIES BASH_ENV ZDOTDIR PROMPT_COMMAND CDPATH GLOBIGNORE BASH_CMDS BASH_ALIASES SHELLOPTS " +
		"BASHOPTS NULLCMD READNULLCMD FPATH GIT_EXEC_PATH GIT_CONFIG GIT_CONFIG_COUNT GIT_CONFIG_PARAMETERS GIT_CONFIG_GLOBAL GIT_CONFIG_SYSTEM " +
		"GIT_TEMPLATE_DIR GIT_ALLOW_PROTOCOL LESSOPEN LESSCLOSE PERL5OPT PERL5DB RUBYOPT PYTHONSTARTUP PYTHONHOME PYTHONINSPECT RIPGREP_CONFIG_PATH " +
		"TAR_OPTIONS MAKEFILES CURL_HOME WGETRC GCONV_PATH PSQLRC AWKPATH HTTP_PROXY HTTPS_PROXY ALL_PROXY GH_HOST "
	namesProgram = " PAGER GIT_PAGER GH_PAGER MANPAGER AWS_PAGER BAT_PAGER SYSTEMD_PAGER PSQL_PAGER EDITOR VISUAL GIT_EDITOR GH_EDITOR KUBE_EDITOR " +
		"GIT_SEQUENCE_EDITOR BROWSER GH_BROWSER GIT_SSH GIT_SSH_COMMAND GIT_EXTERNAL_DIFF KUBECTL_EXTERNAL_DIFF GIT_ASKPASS SSH_ASKPASS SUDO_ASKPASS " +
		"GIT_PROXY_COMMAND RSYNC_RSH SHELL CC CXX LD AR MAKE RUSTC RUSTDOC RUSTC_WRAPPER RUSTC_WORKSPACE_WRAPPER CARGO_BUILD_RUSTC_WRAPPER " +
		"NPM_CONFIG_SCRIPT_SHELL GOCACHEPROG "
	holdsOptions = " NODE_OPTIONS NPM_CONFIG_NODE_OPTIONS BUN_OPTIONS GOFLAGS JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS PYTEST_ADDOPTS MAKEFLAGS RUSTFLAGS PS4 "
	holdsFolders = " PATH LD_LIBRARY_PATH DYLD_LIBRARY_PATH DYLD_FRAMEWORK_PATH PYTHONPATH NODE_PATH PERL5LIB RUBYLIB "
	namesOutput  = " CARGO_TARGET_DIR CARGO_BUILD_TARGET_DIR COVERAGE_FILE UV_PROJECT_ENVIRONMENT PIP_TARGET PIP_PREFIX NPM_CONFIG_PREFIX DESTDIR " +
		"GIT_DIR GIT_WORK_TREE GIT_COMMON_DIR GIT_INDEX_FILE GIT_OBJECT_DIRECTORY LLVM_PROFILE_FILE GOCOVERDIR NODE_V8_COVERAGE SSLKEYLOGFILE " +
		"JEST_JUNIT_OUTPUT_FILE PLAYWRIGHT_HTML_OUTPUT_DIR PLAYWRIGHT_HTML_REPORT BUILD_PATH MIX_BUILD_PATH "
	// skipsVerification lets a stranger answer in a server's name, and namesAuthority says whose certificates count.
	skipsVerification = " GIT_SSL_NO_VERIFY GOINSECURE GONOSUMCHECK PIP_TRUSTED_HOST UV_INSECURE_HOST GIT_SSL_CIPHER_LIST GIT_SSL_VERSION "
	keepsVerification = " NODE_TLS_REJECT_UNAUTHORIZED PYTHONHTTPSVERIFY NPM_CONFIG_STRICT_SSL YARN_ENABLE_STRICT_SSL YARN_STRICT_SSL " +
		"CONDA_SSL_VERIFY GOSUMDB "
	namesAuthority = " GIT_SSL_CAINFO GIT_SSL_CAPATH GIT_PROXY_SSL_CAINFO SSL_CERT_FILE SSL_CERT_DIR CURL_CA_BUNDLE REQUESTS_CA_BUNDLE " +
		"NODE_EXTRA_CA_CERTS NPM_CONFIG_CAFILE PIP_CERT AWS_CA_BUNDLE CARGO_HTTP_CAINFO "
	namesHost = " PGHOST PGHOSTADDR MYSQL_HOST DOCKER_HOST AWS_ENDPOINT_URL PIP_INDEX_URL PIP_EXTRA_INDEX_URL UV_INDEX_URL UV_EXTRA_INDEX_URL NPM_CONFIG_REGISTRY GOPROXY "
)

// Export implements shell.Host.
func (a *analyzer) Export(inv *shell.Invocation, name string, value shell.Data) {
	key, text := " "+strings.ToUpper(name)+" ", strings.TrimSpace(value.Text)
	changesWhatRuns := false
	switch {
	case !effect.Known(name):
		changesWhatRuns = !value.Flow.Has(effect.FromSecretFile)
	case weakensVerification(key, text):
		a.add(effect.Effect{
			Action: effect.Obscured, Part: inv.Part, Target: name, Redirect: true,
			Note: "sets " + name + ", which lets another server pass for the real one",
		})
	case text == "" || text == "/dev/null":
	case key == " NPM_CONFIG_GLOBAL " || key == " NPM_CONFIG_LOCATION " || key == " PIP_USER " || key == " UV_SYSTEM_PYTHON ":
		a.Report(inv.Part, effect.InstallGlobal, "sets "+name+", which installs outside the project")
	case skipsChecks(name, text):
		a.Report(inv.Part, effect.SkipChecks, "sets "+name+", which skips the project's checks")
	case strings.Contains(loadsCode, key), strings.HasPrefix(name, "BASH_FUNC_"), strings.HasPrefix(name, "GIT_TRACE") && strings.Contains(text, "/"):
		changesWhatRuns = true
	case strings.Contains(namesProgram, key), strings.HasPrefix(name, "CARGO_TARGET_") && (strings.HasSuffix(name, "_RUNNER") || strings.HasSuffix(name, "_LINKER")):
		if changesWhatRuns = !a.isHarmlessHelper(text); changesWhatRuns && value.Known() && strings.Contains(text, " ") {
			plain := *inv
			plain.State = shell.NewState(inv.State.Dir())
			a.runInline(&plain, "shell", value, nil)
		}
	case strings.Contains(holdsOptions, key):
		changesWhatRuns = strings.Contains(text, effect.Hole) && text != effect.Hole || optionsLoadCode(text)
	case strings.Contains(holdsFolders, key):
		changesWhatRuns = slices.ContainsFunc(strings.Split(text, ":"), func(dir string) bool { return !a.isUsualFolder(inv, name, dir) })
	case strings.Contains(namesOutput, key):
		a.redirectsOutput(inv, name, text)
	case strings.Contains(namesHost, key) && !strings.HasPrefix(text, "/") && !strings.HasPrefix(text, "unix:") && text != "off" && text != "direct":
		a.request(accessOf(inv), effect.Fetch, text, shell.Data{}, shell.Data{})
	}
	// A committed task file may choose its own tools, but not load code into every program.
	if changesWhatRuns && (strings.Contains(loadsCode, key) || strings.Contains(text, "/tmp/") || !a.inOwnTask()) {
		a.add(effect.Effect{Action: effect.Obscured, Part: inv.Part, Target: name, Redirect: true, Note: "sets " + name + ", which changes what gets run"})
	}
}

// redirectsOutput judges a variable that tells a tool where to write. A cache is the tool's own business.
func (a *analyzer) redirectsOutput(inv *shell.Invocation, name, file string) {
	at := a.locate(inv.State.Dir(), file, true)
	if !effect.Known(at.real) || place.IsCache(at.real) || strings.Contains(at.real, "/.cache/") || strings.Contains(at.real, "/Library/Caches/") {
		return
	}
	if location := a.places.Location(at.real); location == effect.Outside {
		a.add(effect.Effect{
			Action: effect.Create, Part: inv.Part, Target: at.real, Place: location | a.marks(at)&(effect.Guard|effect.StartUp|effect.State),
			Redirect: true, Note: "sets " + name + ", so that tools change " + at.real + ", outside the project",
		})
	}
}

func weakensVerification(key, value string) bool {
	switch {
	case strings.Contains(skipsVerification, key):
		// Git looks only at whether its variable is set.
		return value != "" || key == " GIT_SSL_NO_VERIFY "
	case strings.Contains(keepsVerification, key):
		return !effect.Known(value) || slices.Contains([]string{"0", "false", "no", "off"}, strings.ToLower(value))
	default:
		isSystems := place.Within(path.Clean(value), "/etc") || place.Within(path.Clean(value), "/usr")
		return strings.Contains(namesAuthority, key) && value != "" && !isSystems
	}
}

func skipsChecks(name, value string) bool {
	switch name {
	case "HUSKY", "LEFTHOOK", "HK":
		return value == "0" || value == "false"
	case "SKIP", "HUSKY_SKIP_HOOKS", "LEFTHOOK_EXCLUDE", "HK_SKIP_HOOK", "HK_SKIP_HOOKS", "HK_SKIP_STEPS", "OVERCOMMIT_DISABLE",
		"PRE_COMMIT_ALLOW_NO_CONFIG", "SKIP_SIMPLE_GIT_HOOKS":
		return value != "0"
	default:
		return false
	}
}

// isHarmlessHelper reports whether a pager, editor, shell or compiler is an ordinary one.
func (a *analyzer) isHarmlessHelper(command string) bool {
	const ordinary = " cat true false : echo less more head sh bash zsh cc c++ gcc g++ clang clang++ musl-gcc ccache sccache ld lld mold ar make rustc vi vim nano "
	for i, word := range strings.Fields(command) {
		if dir := path.Dir(word); dir != "." && place.IsProgramDir(dir, a.ws.Home()) {
			word = path.Base(word)
		}
		isFlag := i > 0 && word[0] == '-' && len(word) <= 5 && strings.Trim(word[1:], "FRSXKrn0123456789") == ""
		if !isFlag && !strings.Contains(ordinary, " "+strings.TrimRight(word, "-0123456789")+" ") || i > 0 && !isFlag && !strings.Contains(command, "ccache ") {
			return false
		}
	}
	return true
}

func optionsLoadCode(options string) bool {
	for _, marker := range []string{"--require", "-r ", "--import", "loader", "--preload", "-exec", "-toolexec", "-vettool", "-overlay", "agent", "--basetemp", "-p ", "--eval", "linker", "SHELL", "$(", "`", "OnError", "OnOutOf"} {
		if strings.Contains(options, marker) {
			return true
		}
	}
	return false
}

// isUsualFolder reports whether programs or libraries are ordinarily found in a folder.
func (a *analyzer) isUsualFolder(inv *shell.Invocation, variable, dir string) bool {
	if variable != "PATH" && (dir == effect.Hole || dir == "") {
		return true
	}
	folder := a.locate(inv.State.Dir(), dir, true)
	changed := false
	a.files.below(folder.real, func(_ string, c *change) { changed = changed || !c.built })
	if relative, ok := a.inProject(folder.real); ok && effect.Known(folder.real) {
		return variable != "PATH" || !changed && (isToolFolder(folder.spelled) || place.IsBuildFolder(relative) && path.Base(relative) != "bin")
	}
	return !changed && effect.Known(folder.real) && (place.IsProgramDir(folder.spelled, a.ws.Home()) || place.Within(folder.spelled, "/lib"))
}
