package policy

import "fairlead/internal/effect"

// denials are about what is never done.
var denials = [...]Rule{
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
}
