package policy

import "fairlead/internal/effect"

// strictAsks are about any other change.
var strictAsks = [...]Rule{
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
}
