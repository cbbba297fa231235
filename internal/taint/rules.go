package taint

import "fairlead/internal/policy"

// The lock's rules. They are critical so that their words are spoken before those of any lesser rule.
var (
	ActingRule = policy.Rule{
		ID: "lock.acting", Category: "lock", Level: policy.Critical, Decision: policy.Ask, Layer: policy.LockLayer, Fixed: true,
		Summary: "acts outside after the conversation has read outside content",
		Advice:  "Approve only if you asked for this.",
	}
	GuardChangeRule = policy.Rule{
		ID: "lock.guard-write", Category: "lock", Level: policy.Critical, Decision: policy.Deny, Layer: policy.LockLayer, Fixed: true,
		Summary: "changes fairlead's or an agent's settings after the conversation has read outside content",
		Advice:  "Give the person the lines to add themselves.",
	}
	UnwritableRule = policy.Rule{
		ID: "lock.unwritable", Category: "lock", Level: policy.Critical, Decision: policy.Ask, Layer: policy.LockLayer, Fixed: true,
		Summary: "brings in outside content while fairlead cannot write its state",
		Advice:  "Run `fairlead doctor`, or approve and watch what the agent does next.",
	}
)
