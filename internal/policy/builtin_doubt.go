package policy

import "fairlead/internal/effect"

// doubts are about what is not understood.
var doubts = [...]Rule{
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
		ID: "obscured.parse-error", Category: "obscured", Level: High, Decision: Ask, Doubt: Obscured,
		Layer:   BuiltInLayer,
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
