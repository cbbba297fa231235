package analyze

import (
	"path"
	"strings"

	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// Source implements shell.Host.
func (a *analyzer) Source(inv *shell.Invocation, file shell.Data, walk func(code shell.Data, secret bool)) {
	if content, ok := stream(accessOf(inv), file); ok {
		a.Evaluate(inv, content, func(code shell.Data) { walk(code, false) })
		return
	}
	at := a.locate(inv.State.Dir(), file.Text, true)
	a.read(accessOf(inv), effect.Load, file)
	_, _, changed := a.files.written(at.real)
	if !changed && a.isEnvironmentSetup(at) {
		return
	}
	secret, versions := a.isSecret(at), a.files.versions(at.real)
	switch {
	case strings.Contains(at.real, effect.Hole):
		a.Report(inv.Part, effect.Obscured, "sources a file whose path is not known")
	case len(versions) == 0 && !secret:
		a.analysis.Parts[inv.Part].MissingTask = file.Text
		a.add(effect.Effect{Action: effect.Unknown, Part: inv.Part, Target: at.real, Note: "sources " + file.Text + ", which is not there to be read"})
	}
	inner := a.below(inv.Part)
	inner.via, inner.taskFiles = file.Text, nil
	for _, v := range versions {
		if v.err != nil {
			a.Report(inv.Part, effect.Obscured, "sources a file that cannot be read: "+v.err.Error())
			continue
		}
		a.opening(inv.Part, at.real, func() {
			a.Evaluate(inv, v.Data, func(code shell.Data) {
				if secret {
					code.Absorb(shell.Data{Flow: effect.FromSecretFile, Origin: at.real, From: inv.Part})
				}
				a.within(inner, func() { walk(code, secret) })
			})
		})
	}
}

// isEnvironmentSetup reports whether a sourced file only prepares the shell: a
// virtual environment's, a version manager's, or the person's own start-up file.
func (a *analyzer) isEnvironmentSetup(at location) bool {
	if a.places.Location(at.spelled) != effect.Outside {
		return strings.HasSuffix(at.spelled, "/bin/activate") && (a.files.kind(at.real) == workspace.Missing ||
			a.files.kind(path.Dir(path.Dir(at.real))+"/pyvenv.cfg") == workspace.File)
	}
	for _, suffix := range []string{"/bin/activate", "/.cargo/env", "/nvm.sh", "/sdkman-init.sh", "/asdf.sh", "/conda.sh", "/nix-daemon.sh", "/nix.sh", "/.local/bin/env", "/etc/os-release"} {
		if strings.HasSuffix(at.spelled, suffix) {
			return true
		}
	}
	return a.places.Marks(at.spelled).Has(effect.StartUp) && !strings.Contains(at.spelled, "cron") && !strings.Contains(at.spelled, "/init.d/")
}
