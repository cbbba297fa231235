package analyze

import (
	"path"
	"strings"

	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// Source implements shell.System.
func (a *analyzer) Source(inv *shell.Invocation, file shell.Data, walk func(code shell.Data, secret bool)) {
	if content, ok := stream(accessOf(inv), file); ok {
		a.Evaluate(inv, content, func(code shell.Data) { walk(code, false) })
		return
	}
	at := a.locate(inv.State.Dir(), file.Text, true)
	a.read(accessOf(inv), effect.Load, file)
	_, _, changed := a.files.Written(at.Real)
	if !changed && a.isEnvironmentSetup(at) {
		return
	}
	secret, versions := a.isSecret(at), a.files.Versions(at.Real)
	switch {
	case strings.Contains(at.Real, effect.Hole):
		a.Report(inv.Part, effect.Obscured, "sources a file whose path is not known")
	case len(versions) == 0 && !secret:
		a.analysis.Parts[inv.Part].MissingTask = file.Text
		a.add(effect.Effect{
			Action: effect.Unknown, Part: inv.Part, Target: at.Real,
			Note: "sources " + file.Text + ", which is not there to be read",
		})
	}
	inner := a.below(inv.Part)
	inner.via, inner.taskFiles = file.Text, nil
	for _, v := range versions {
		if v.Err != nil {
			a.Report(inv.Part, effect.Obscured, "sources a file that cannot be read: "+v.Err.Error())
			continue
		}
		a.opening(inv.Part, at.Real, func() {
			a.Evaluate(inv, v.Data, func(code shell.Data) {
				if secret {
					code.Absorb(shell.Data{Flow: effect.FromSecretFile, Origin: at.Real, From: inv.Part})
				}
				a.within(inner, func() { walk(code, secret) })
			})
		})
	}
}

// isEnvironmentSetup reports whether a sourced file only prepares the shell: a
// virtual environment's, a version manager's, or the person's own start-up file.
func (a *analyzer) isEnvironmentSetup(at overlay.Location) bool {
	if a.places.Location(at.Spelled) != effect.Outside {
		return strings.HasSuffix(at.Spelled, "/bin/activate") && (a.files.Kind(at.Real) == workspace.Missing ||
			a.files.Kind(path.Dir(path.Dir(at.Real))+"/pyvenv.cfg") == workspace.File)
	}
	for _, suffix := range []string{
		"/bin/activate", "/.cargo/env", "/nvm.sh", "/sdkman-init.sh", "/asdf.sh", "/conda.sh", "/nix-daemon.sh",
		"/nix.sh", "/.local/bin/env", "/etc/os-release",
	} {
		if strings.HasSuffix(at.Spelled, suffix) {
			return true
		}
	}
	return a.places.Marks(at.Spelled).Has(effect.StartUp) && !strings.Contains(at.Spelled, "cron") &&
		!strings.Contains(at.Spelled, "/init.d/")
}
