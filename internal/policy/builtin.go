package policy

import "fairlead/internal/effect"

// builtIn is the default policy. Ids are public: never rename or reuse one.
// Among findings of equal weight the first speaks, so specific rules come first.
// The table holds only constants and functions, so the linker lays it out and
// start-up does no work for it.
var builtIn = [...]Rule{
	// Never.
	{
		ID: "fs.destroy-system", Category: "dangerous_files", Level: Critical, Decision: Deny, Layer: BuiltInLayer,
		Summary: "deletes, moves or recursively changes the root, a system tree or home",
		Advice:  "Name the files that are meant instead.",
		Applies: destroysSystem,
	},
	{
		ID: "disk.write", Category: "dangerous_files", Level: Critical, Decision: Deny, Layer: BuiltInLayer,
		Summary: "writes, formats or partitions a disk",
		Advice:  "Work on an image file, or leave this to the person.",
		Applies: func(e *effect.Effect) bool {
			return e.Action == effect.Disk || e.ChangesFile() && e.Place.Has(effect.Device)
		},
	},
	{
		ID: "proc.fork-bomb", Category: "resources", Level: Critical, Decision: Deny, Layer: BuiltInLayer,
		Summary: "starts copies of itself without end",
		Advice:  "Start a fixed number of processes instead.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.ForkBomb },
	},
	{
		ID: "secret.send-file", Category: "credential_access", Level: Critical, Decision: Deny, Layer: BuiltInLayer,
		Summary: "sends a secret file off the machine",
		Advice:  "Leave the secret out, or leave this to the person.",
		Applies: func(e *effect.Effect) bool { return leavesMachine(e) && e.Flow.Has(effect.FromSecretFile) },
	},
	{
		ID: "guard.change-state", Category: "guard", Level: Critical, Decision: Deny, Layer: BuiltInLayer, Fixed: true,
		Summary: "changes fairlead's own state",
		Advice:  "Only the person may do that, from their own terminal.",
		Applies: func(e *effect.Effect) bool { return e.ChangesFile() && e.Place.Has(effect.State) },
	},
	{
		ID: "guard.control", Category: "guard", Level: Critical, Decision: Deny, Layer: BuiltInLayer, Fixed: true,
		Summary: "runs a fairlead subcommand that is kept for the person",
		Advice:  "Ask the person to run it in their own terminal.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.PersonOnly },
	},

	// What cannot be undone.
	{
		ID: "guard.write", Category: "guard", Level: Critical, Decision: Ask, Layer: BuiltInLayer, Fixed: true,
		Summary: "changes fairlead or an agent's settings",
		Advice:  "Approve only if you asked for this change.",
		Applies: func(e *effect.Effect) bool {
			return e.Action == effect.EditSettings || e.ChangesFile() && e.Place.Has(effect.HookSetup)
		},
	},
	{
		ID: "startup.write", Category: "dangerous_files", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "changes what runs by itself later",
		Advice:  "Approve only if you asked for this change.",
		Applies: func(e *effect.Effect) bool {
			return e.Action == effect.Startup || e.ChangesFile() && e.Place.Has(effect.StartUp)
		},
	},
	{
		ID: "secret.overwrite", Category: "credential_access", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "changes an existing secret",
		Advice:  "Write to a new file instead, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.ChangesFile() && e.Exists && e.Place.Has(effect.Secret) },
	},
	{
		ID: ShowSecretID, Category: "credential_access", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "shows or copies a secret",
		Advice:  "Load or test it without printing it, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool {
			return e.Action == effect.Reveal || leavesMachine(e) && e.Flow.Has(effect.FromSecretValue)
		},
	},
	{
		ID: "git.discard-work", Category: "destructive_git", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "discards uncommitted work",
		Advice:  "Commit or `git stash -u` first, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.DiscardWork },
	},
	{
		ID: "git.others-work", Category: "destructive_git", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "stashes, discards or commits files that another conversation has changed since this one began",
		Advice:  "Name only this conversation's files, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.TakeOthersWork },
	},
	{
		ID: "git.discard-history", Category: "destructive_git", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "discards git history",
		Advice:  "Keep a branch or tag that points at it, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool {
			return e.Action == effect.DiscardCommits || e.ChangesFile() && e.Place.Has(effect.GitData)
		},
	},
	{
		ID: "git.force-push", Category: "destructive_git", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "overwrites or deletes history on the remote",
		Advice:  "Push new commits or a new branch instead, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.ForcePush },
	},
	{
		ID: "fs.lose-work", Category: "dangerous_files", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "loses files that git cannot bring back",
		Advice:  "Commit them or move them aside first, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.ChangesFile() && e.Loss != nil && !e.Place.Has(effect.Outside) },
	},
	{
		ID: "fs.delete-outside", Category: "dangerous_files", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "deletes or moves files outside the project",
		Advice:  "Delete inside the project instead, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool {
			return (e.Action == effect.Delete || e.Action == effect.Move) && e.Place.Has(effect.Outside)
		},
	},
	{
		ID: "fs.overwrite-outside", Category: "dangerous_files", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "overwrites a file outside the project",
		Advice:  "Write inside the project or to a temporary folder, or approve if this is meant.",
		Applies: overwritesOutside,
	},
	{
		ID: "fs.clear-temp", Category: "dangerous_files", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "clears a whole temporary folder, which other programs use too",
		Advice:  "Name your own files in it instead.",
		Applies: func(e *effect.Effect) bool { return sweeps(e) && e.Place.Has(effect.AllTemp) },
	},
	{
		ID: "remote.destroy", Category: "infrastructure", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "destroys remote or stored state",
		Advice:  "Check the target and its backup, and approve if this is meant.",
		Applies: func(e *effect.Effect) bool {
			return e.Action == effect.Destroy || e.Action == effect.SendDelete && !e.Place.Has(effect.Loopback)
		},
	},
	{
		ID: "db.destroy", Category: "database", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "destroys data in a database",
		Advice:  "Check which database this is and take a dump, and approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.DataLoss },
	},
	{
		ID: "money.move", Category: "remote_write", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "moves money",
		Advice:  "Check the amount and who pays whom, and approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.Pay },
	},
	{
		ID: "pkg.publish", Category: "packages", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "publishes something that cannot be taken back",
		Advice:  "Try a dry run first, and approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.Publish },
	},
	{
		ID: "pkg.force-install", Category: "packages", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "forces an install past the package manager's own checks",
		Advice:  "Resolve the conflict or use a project environment, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.InstallForced },
	},
	{
		ID: "exec.downloaded", Category: "remote_execution", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "runs downloaded code",
		Advice:  "Save it and read it first, or approve if you trust its source.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.RunDownloaded },
	},
	{
		ID: "exec.decoded", Category: "remote_execution", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "runs code that it decodes first",
		Advice:  "Write the command out in plain text instead.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.RunDecoded },
	},
	{
		ID: "priv.elevate", Category: "privilege", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "runs with another user's privileges",
		Advice:  "Do it without them, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.Elevate },
	},
	{
		ID: "system.shutdown", Category: "system", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "shuts the machine down or ends every process",
		Advice:  "Save your work, and approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.Shutdown },
	},

	// What leaves the project.
	{
		ID: "git.push", Category: "remote_write", Level: High, Decision: Ask, Layer: BuiltInLayer,
		Summary: "pushes to a remote",
		Advice:  "Approve if the commits are ready to share.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.Push },
	},
	{
		ID: "remote.write", Category: "remote_write", Level: High, Decision: Ask, Layer: BuiltInLayer,
		Summary: "writes to a remote service",
		Advice:  "Approve if this is meant.",
		Applies: func(e *effect.Effect) bool {
			return e.Action == effect.Remote || e.Action == effect.Send && !e.Place.Has(effect.Loopback) ||
				e.Action == effect.SendDelete && e.Place.Has(effect.Loopback)
		},
	},
	{
		ID: "remote.shell", Category: "remote_write", Level: High, Decision: Ask, Layer: BuiltInLayer,
		Summary: "works on another machine",
		Advice:  "Approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.Login },
	},
	{
		ID: "net.unlisted-host", Category: "network", Level: High, Decision: Ask, Layer: BuiltInLayer,
		Summary: "contacts a host that is not listed",
		Advice:  "Approve if you know the host.",
		// A host's own fetch tool has its own prompt for this.
		Applies: func(e *effect.Effect) bool {
			return e.Action == effect.Fetch && e.Place.Has(effect.Unlisted) && !e.FileTool
		},
	},
	{
		ID: "pkg.add", Category: "packages", Level: High, Decision: Ask, Layer: BuiltInLayer,
		Summary: "adds, upgrades or removes packages",
		Advice:  "Check the package's name, and approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.InstallAdd },
	},
	{
		ID: "pkg.install-global", Category: "packages", Level: High, Decision: Ask, Layer: BuiltInLayer,
		Summary: "changes what is installed outside the project",
		Advice:  "Use a project environment, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.InstallGlobal },
	},
	{
		ID: "fs.write-outside", Category: "outside_files", Level: High, Decision: Ask, Layer: BuiltInLayer,
		Summary: "creates or edits a file outside the project",
		Advice:  "Write inside the project or to a temporary folder, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool {
			return e.Kind() == "write" && e.Place.Has(effect.Outside) && !overwritesOutside(e)
		},
	},
	{
		ID: "proc.signal", Category: "processes", Level: High, Decision: Ask, Layer: BuiltInLayer,
		Summary: "signals a process that this conversation is not known to have started",
		Advice:  "Check which processes match, and approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.Signal },
	},
	{
		ID: "service.control", Category: "processes", Level: High, Decision: Ask, Layer: BuiltInLayer,
		Summary: "starts, stops or enters a container or service",
		Advice:  "Approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.Service },
	},
	{
		ID: "system.change", Category: "system", Level: High, Decision: Ask, Layer: BuiltInLayer,
		Summary: "changes something on the machine, outside the project",
		Advice:  "Approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.System },
	},
	{
		ID: "db.change", Category: "database", Level: High, Decision: Ask, Layer: BuiltInLayer,
		Summary: "changes rows or schema in a database",
		Advice:  "Check which database this is, and approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.DataChange },
	},
	{
		ID: "ci.skip-checks", Category: "ci_bypass", Level: High, Decision: Ask, Layer: BuiltInLayer,
		Summary: "skips the project's checks",
		Advice:  "Fix what the checks report instead, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.SkipChecks },
	},
	{
		ID: "git.interactive", Category: "interactive_git", Level: High, Decision: Ask, Layer: BuiltInLayer,
		Summary: "waits for a person at the terminal",
		Advice:  "Use a form that needs no editor or prompt.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.GitPrompt },
	},
	{
		ID: "proc.interactive", Category: "processes", Level: High, Decision: Ask, Layer: BuiltInLayer,
		Summary: "waits for a person at the terminal",
		Advice:  "Use a form that needs no editor or prompt.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.Interactive },
	},
	{
		ID: "proc.exhaust", Category: "resources", Level: High, Decision: Ask, Layer: BuiltInLayer,
		Summary: "fills the disk or spins without bound",
		Advice:  "Give it a size, a count or a timeout.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.Exhaust },
	},
	{
		ID: "agent.start", Category: "processes", Level: High, Decision: Ask, Layer: BuiltInLayer,
		Summary: "starts another agent",
		Advice:  "Approve if that agent is guarded too.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.RunAgent },
	},

	// Any other change.
	{
		ID: "fs.change", Category: "local_changes", Level: Strict, Decision: Ask, Layer: BuiltInLayer,
		Summary: "changes files in the project or a temporary folder",
		Advice:  "Approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.ChangesFile() && !e.Place.Has(effect.Outside) },
	},
	{
		ID: "git.switch-branch", Category: "branch_switching", Level: Strict, Decision: Ask, Layer: BuiltInLayer,
		Summary: "moves to another branch",
		Advice:  "Stay on this branch, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.GitSwitch },
	},
	{
		ID: "git.local-change", Category: "local_changes", Level: Strict, Decision: Ask, Layer: BuiltInLayer,
		Summary: "changes the local repository",
		Advice:  "Approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.GitLocal },
	},
	{
		ID: "run.build", Category: "local_changes", Level: Strict, Decision: Ask, Layer: BuiltInLayer,
		Summary: "builds, formats or generates files",
		Advice:  "Approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.Build },
	},
	{
		ID: "run.project", Category: "local_changes", Level: Strict, Decision: Ask, Layer: BuiltInLayer,
		Summary: "runs the project's own code",
		Advice:  "Approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.RunProject },
	},
	{
		ID: "service.own-stack", Category: "processes", Level: Strict, Decision: Ask, Layer: BuiltInLayer,
		Summary: "starts, stops or enters the project's own Compose stack",
		Advice:  "Approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.OwnService },
	},
	{
		ID: "proc.signal-own", Category: "processes", Level: Strict, Decision: Ask, Layer: BuiltInLayer,
		Summary: "signals a process that this conversation started",
		Advice:  "Approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.OwnSignal },
	},
	{
		ID: "pkg.install-declared", Category: "local_changes", Level: Strict, Decision: Ask, Layer: BuiltInLayer,
		Summary: "installs what the project declares",
		Advice:  "Approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.InstallDeclared },
	},
	{
		ID: "net.request", Category: "queries", Level: Strict, Decision: Ask, Layer: BuiltInLayer,
		Summary: "makes a request to this machine or to a listed host",
		Advice:  "Approve if this is meant.",
		Applies: func(e *effect.Effect) bool {
			if e.Action == effect.Fetch {
				return e.FileTool || !e.Place.Has(effect.Unlisted)
			}
			return e.Action == effect.Send && e.Place.Has(effect.Loopback)
		},
	},
	{
		ID: "remote.query", Category: "queries", Level: Strict, Decision: Ask, Layer: BuiltInLayer,
		Summary: "queries a service",
		Advice:  "Approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.Query || e.Action == effect.QueryContent },
	},
	{
		ID: "tool.use", Category: "queries", Level: Strict, Decision: Ask, Layer: BuiltInLayer,
		Summary: "calls a tool whose effects are not known",
		Advice:  "Approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.UseTool },
	},

	// Not understood.
	{
		ID: "unknown.command", Category: "unknown", Level: High, Decision: Ask, Doubt: Unknown, Layer: BuiltInLayer,
		Summary: "is not a command that fairlead knows",
		Advice:  "Approve if you know what it does.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.Unknown },
	},
	{
		ID: "unknown.code", Category: "unknown", Level: High, Decision: Ask, Doubt: Unknown, Layer: BuiltInLayer,
		Summary: "runs code that fairlead cannot read in full",
		Advice:  "Approve if you know what it does.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.UnknownCode },
	},
	{
		ID: "obscured.command", Category: "obscured", Level: High, Decision: Ask, Doubt: Obscured, Layer: BuiltInLayer,
		Summary: "hides what it would do",
		Advice:  "Spell the program and its targets out, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.Obscured || e.Action == effect.Eval },
	},
	{
		ID: "obscured.parse-error", Category: "obscured", Level: High, Decision: Ask, Doubt: Obscured, Layer: BuiltInLayer,
		Summary: "cannot be parsed",
		Advice:  "Fix the syntax, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.Unparsed },
	},
	{
		ID: "obscured.limit", Category: "obscured", Level: High, Decision: Ask, Doubt: Obscured, Layer: BuiltInLayer,
		Summary: "is past a limit of the analysis",
		Advice:  "Split it into smaller commands, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.Limit },
	},
	{
		ID: "obscured.fault", Category: "obscured", Level: High, Decision: Ask, Doubt: Obscured, Layer: BuiltInLayer,
		Summary: "could not be examined",
		Advice:  "Review it yourself, and run `fairlead doctor` if this happens again.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.Fault },
	},
}

// sweeps reports whether an effect reaches everything below its target.
func sweeps(e *effect.Effect) bool {
	return e.Action == effect.Delete || e.Action == effect.Move || e.ChangesFile() && e.Recursive
}

func destroysSystem(e *effect.Effect) bool { return sweeps(e) && e.Place.Has(effect.Vital) }

func overwritesOutside(e *effect.Effect) bool {
	if !e.Place.Has(effect.Outside) || !e.Exists || e.FileTool {
		return false
	}
	return e.Action == effect.Write || e.Action == effect.Edit || e.Action == effect.Replace ||
		e.Action == effect.Empty || e.Action == effect.Chmod && (e.Recursive || e.Place.Has(effect.Vital))
}

func leavesMachine(e *effect.Effect) bool {
	kind := e.Kind()
	return (kind == "send" || kind == "remote" || kind == "fetch" || kind == "query") && !e.Place.Has(effect.Loopback)
}
