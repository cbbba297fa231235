package policy

import "fairlead/internal/effect"

// highAsks are about what leaves the project.
var highAsks = [...]Rule{
	{
		ID: "secret.serve", Category: "credential_access", Level: High, Decision: Ask, Layer: BuiltInLayer,
		Raises:  true,
		Summary: "lets other machines fetch a folder that holds secrets",
		Advice:  "Listen on 127.0.0.1 or serve a narrower folder, or approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.ServeSecret },
	},
	{
		ID: "db.change", Category: "database", Level: High, Decision: Ask, Layer: BuiltInLayer,
		Summary: "changes rows or schema in a database",
		Advice:  "Check which database this is, and approve if this is meant.",
		Applies: func(e *effect.Effect) bool { return e.Action == effect.DataChange },
	},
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
}
