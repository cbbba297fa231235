package policy

import "fairlead/internal/effect"

// criticalAsks are about what cannot be undone.
var criticalAsks = [...]Rule{
	{
		ID: "guard.write", Category: "guard", Level: Critical, Decision: Ask, Layer: BuiltInLayer, Fixed: true,
		Summary: "changes fairlead or an agent's settings",
		Advice:  "Approve only if you asked for this change.",
		Applies: func(e *effect.Effect) bool {
			return e.Action == effect.EditSettings || e.ChangesFile() && e.Place.Has(effect.HookSetup)
		},
	},
	{
		ID: "db.destroy", Category: "database", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "destroys data in a database",
		Advice:  "Check which database this is and take a dump, and approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.DataLoss },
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
		ID: "money.move", Category: "remote_write", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "moves money",
		Advice:  "Check the amount and who pays whom, and approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.Pay },
	},
	{
		ID: destructiveWordID, Category: "infrastructure", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Raises:  true,
		Summary: "is not known, and its words say that it destroys something",
		Advice:  "Check what it would destroy, and approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.MayDestroy },
	},
	{
		ID: "git.force-push", Category: "destructive_git", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "overwrites or deletes history on the remote",
		Advice:  "Push new commits or a new branch instead, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.ForcePush },
	},
	{
		ID: ProdChangeID, Category: "infrastructure", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Raises:  true,
		Summary: "changes a remote system in production",
		Advice:  "Try it in staging first, or approve if production is meant.",
		Applies: func(e *effect.Effect) bool { return e.ChangesProd() },
	},
	{
		ID: protectedBranchID, Category: "remote_write", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Raises:  true,
		Summary: "may push to a protected branch",
		Advice:  "Push another branch and open a pull request, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Protected },
	},
	{
		ID: "git.skip-protection", Category: "ci_bypass", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Raises:  true,
		Summary: "overrides a branch's protection",
		Advice:  "Wait for its checks and reviews, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.SkipProtection },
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
		ID: "git.others-work", Category: "destructive_git", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "stashes, discards or commits files that another conversation has changed since this one began",
		Advice:  "Name only this conversation's files, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.TakeOthersWork },
	},
	{
		ID: "git.discard-work", Category: "destructive_git", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "discards uncommitted work",
		Advice:  "Commit or `git stash -u` first, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.DiscardWork },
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
		ID: "fs.lose-work", Category: "dangerous_files", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "loses files that git cannot bring back",
		Advice:  "Commit them or move them aside first, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool {
			return e.ChangesFile() && e.Loss != nil && !e.Place.Has(effect.Outside)
		},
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
		ID: "system.shutdown", Category: "system", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "shuts the machine down or ends every process",
		Advice:  "Save your work, and approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.Shutdown },
	},
	{
		ID: "secret.expose", Category: "credential_access", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Raises:  true,
		Summary: "serves home to other machines, or secrets to the internet",
		Advice:  "Serve a folder that holds only what is meant to be seen, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.ExposeSecret },
	},
	{
		ID: "pkg.publish", Category: "packages", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "publishes something that cannot be taken back",
		Advice:  "Try a dry run first, and approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.Publish },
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
		ID: "secret.commit", Category: "credential_access", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Raises:  true,
		Summary: "puts a secret where git takes it",
		Advice:  "Keep it in a file that git ignores, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.CommitSecret },
	},
	{
		ID: ShowSecretID, Category: "credential_access", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "shows or copies a secret",
		Advice:  "Use it without printing or copying it, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool {
			return e.Action == effect.Reveal || leavesMachine(e) && e.Flow.Has(effect.FromSecretValue)
		},
	},
	{
		ID: ProdDatabaseID, Category: "database", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Raises:  true,
		Summary: "runs tests or the project's code against a production database",
		Advice:  "Tests often empty their database. Point it at another, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.RunOnDatabase },
	},
	{
		ID: "proc.end-others", Category: "processes", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Raises:  true,
		Summary: "ends processes or containers that belong to other work",
		Advice:  "Name your own by id or port instead, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.EndOthers },
	},
	{
		ID: "pkg.force-install", Category: "packages", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "forces an install past the package manager's own checks",
		Advice:  "Resolve the conflict or use a project environment, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.InstallForced },
	},
	{
		ID: "priv.elevate", Category: "privilege", Level: Critical, Decision: Ask, Layer: BuiltInLayer,
		Summary: "runs with another user's privileges",
		Advice:  "Do it without them, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.Elevate },
	},
}
