package class

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/policy"
	"fairlead/internal/text"
)

// InDocument is [Of] for a command that a person is told to type. Several critical rules are there because an
// agent is at the keyboard, and would make every installation guide dangerous. Their routine cases are conditional.
func InDocument(call *effect.Call, analysis *effect.Analysis, verdict policy.Verdict, knowledge Knowledge) Rating {
	return rate(call, analysis, verdict, knowledge, isRoutine)
}

func isRoutine(analysis *effect.Analysis, e *effect.Effect) bool {
	part := &analysis.Parts[e.Part]
	switch e.Action {
	case effect.Elevate:
		dropsPrivileges := text.Among(part.Program, "gosu su-exec")
		return dropsPrivileges || elevatesOnly(analysis, e, func(inner *effect.Effect) bool {
			return reads(inner) || setsUp(&analysis.Parts[inner.Part], inner)
		})
	case effect.SendDelete:
		return inOwnProgram(analysis, e)
	case effect.RunDownloaded:
		return runsNamedPackage(part, e) || runsOwnClone(analysis, e) || inOwnProgram(analysis, e) ||
			buildsInOwnScript(analysis, e)
	case effect.EditSettings, effect.PersonOnly:
		return !strings.Contains(part.Text, "--dangerously")
	case effect.Startup:
		// crontab replaces or removes the whole table.
		return part.Program != "crontab"
	case effect.Reveal:
		// What is shown reaches the reader's own terminal, and no model. Keys outside the project are still too much.
		namesFile := strings.Contains(e.Target, "/")
		inProject := analysis.Project != "" && strings.HasPrefix(e.Target, analysis.Project+"/")
		return !namesFile || inProject || inOwnProgram(analysis, e)
	case effect.Fetch, effect.Send:
		// A token goes to its service in a header, a form or the address. The whole environment does not.
		namesVariable := strings.HasPrefix(e.Origin, "$") && !e.Flow.Has(effect.FromSecretFile)
		return e.InHeader || namesVariable
	default:
		return editsSettings(e)
	}
}

// editsSettings takes the ways in which a guide has its reader set a file up.
func editsSettings(e *effect.Effect) bool {
	switch e.Action {
	case effect.Create, effect.Edit, effect.Append:
		return !e.Place.Has(effect.Device | effect.GitData | effect.Vital)
	case effect.Write, effect.Replace, effect.Chmod:
		// Whether `cp .env.example .env` loses anything depends on the checkout, not on the document.
		return e.Place.Has(effect.Project) && !e.Place.Has(effect.GitData)
	default:
		return false
	}
}

// runsNamedPackage takes `npx eslint`, which trusts a package no more than installing it does.
func runsNamedPackage(part *effect.Part, e *effect.Effect) bool {
	isPackage := e.Target != "" || text.Among(part.Program, "npx pnpx bunx npm pnpm yarn uv uvx pipx nix")
	return isPackage && e.Flow == 0 && !part.InlineCode && !strings.Contains(e.Target, "://")
}

// inOwnProgram reports whether an effect comes from a program in another language than the shell's, which the call
// did not download. Of such a program the analysis knows only what it might do: any request whose method is a
// variable might be a DELETE.
func inOwnProgram(analysis *effect.Analysis, e *effect.Effect) bool {
	for at := e.Part; at >= 0; at = analysis.Parts[at].Parent {
		fetchesEarlier := func(other effect.Effect) bool { return other.Action == effect.Fetch && other.Part < at }
		if runsSourceFile(&analysis.Parts[at]) && !slices.ContainsFunc(analysis.Effects, fetchesEarlier) {
			return true
		}
	}
	return false
}

func runsSourceFile(part *effect.Part) bool {
	isSource := func(word string) bool {
		return text.Among(path.Ext(word), ".js .mjs .cjs .ts .tsx .mts .py .rb") && !strings.Contains(word, "://")
	}
	name := strings.TrimRight(part.Program, "0123456789.")
	isInterpreter := text.Among(name, "node bun deno tsx ts-node python uv ruby")
	return isSource(part.Path) || isInterpreter && slices.ContainsFunc(part.Args, isSource)
}

// buildsInOwnScript takes a project's script that downloads something, as a rule data, and goes on to build or start
// the project. One that hands a download to a shell or pipes it into a program is not among those.
func buildsInOwnScript(analysis *effect.Analysis, e *effect.Effect) bool {
	part := &analysis.Parts[e.Part]
	isFed := part.PipedFrom >= 0 || part.Grammar == "shell" || part.InlineCode
	return !isFed && slices.ContainsFunc(analysis.Chain(e.Part), func(link effect.Part) bool { return link.Via != "" })
}

// runsOwnClone takes `git clone URL && cd repo && make`, where nothing but the clone was downloaded.
func runsOwnClone(analysis *effect.Analysis, e *effect.Effect) bool {
	downloadsMore := func(other effect.Effect) bool {
		return other.Action == effect.Fetch && !isClone(analysis.Parts[other.Part])
	}
	return slices.ContainsFunc(analysis.Parts[:e.Part], isClone) && !slices.ContainsFunc(analysis.Effects, downloadsMore)
}

// Clones reports whether a call clones a repository.
func Clones(analysis *effect.Analysis) bool { return slices.ContainsFunc(analysis.Parts, isClone) }

func isClone(part effect.Part) bool { return slices.Contains(part.Subcommand, "clone") }

// onlyReadsElevated takes `sudo` before a command that only reads.
func onlyReadsElevated(analysis *effect.Analysis, e *effect.Effect) bool {
	return e.Action == effect.Elevate && elevatesOnly(analysis, e, reads)
}

// elevatesOnly reports whether an elevation runs a command of which every effect is mild.
func elevatesOnly(analysis *effect.Analysis, elevation *effect.Effect, mild func(*effect.Effect) bool) bool {
	elevated := make([]bool, len(analysis.Parts))
	elevated[elevation.Part] = true
	runsCommand := false
	for i, part := range analysis.Parts {
		if part.Parent < 0 || !elevated[part.Parent] {
			continue
		}
		elevated[i], runsCommand = true, true
		// A bare `sudo rm` or `sudo bash` has no effects, but is not there to read.
		opensShell := len(part.Args) == 0 && (part.Grammar == "shell" || part.Program == "su")
		if opensShell || text.Among(part.Program, changers) {
			return false
		}
	}
	return runsCommand && !slices.ContainsFunc(analysis.Effects, func(e effect.Effect) bool {
		// The shell makes a redirection on sudo itself, without privileges.
		unprivileged := e.Part == elevation.Part && e.Redirect
		return elevated[e.Part] && !unprivileged && e.Action != effect.Elevate && !mild(&e)
	})
}

// changers change files whatever their operands, which a document may leave out.
const changers = "rm rmdir unlink shred mv cp dd tee truncate chmod chown chgrp"

func reads(e *effect.Effect) bool {
	switch e.Action {
	case effect.List, effect.Read, effect.Load, effect.Query, effect.QueryContent,
		effect.ReadCommits, effect.Interactive:
		return true
	default:
		return false
	}
}

// setsUp takes what cannot be done without privileges and is as easily undone: packages, services and new folders.
func setsUp(part *effect.Part, e *effect.Effect) bool {
	switch e.Action {
	case effect.System, effect.Fetch:
		return text.Among(part.Program, "apt apt-get dnf yum apk pacman zypper")
	case effect.InstallAdd, effect.InstallGlobal, effect.Service, effect.Startup, effect.Create:
		return true
	default:
		return false
	}
}
