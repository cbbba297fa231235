package policy

// The lock's rules. They are critical so that their words are spoken before those of any lesser rule.
var (
	LockActing = Rule{
		ID: "lock.acting", Category: "lock", Level: Critical, Decision: Ask, Layer: LockLayer, Fixed: true,
		Summary: "acts outside after the conversation has read outside content",
		Advice:  "Approve only if you asked for this.",
	}
	LockSetupChange = Rule{
		ID: "lock.guard-write", Category: "lock", Level: Critical, Decision: Deny, Layer: LockLayer, Fixed: true,
		Summary: "changes fairlead's or an agent's settings after the conversation has read outside content",
		Advice:  "Give the person the lines to add themselves.",
	}
	LockUnwritable = Rule{
		ID: "lock.unwritable", Category: "lock", Level: Critical, Decision: Ask, Layer: LockLayer, Fixed: true,
		Summary: "brings in outside content while fairlead cannot write its state",
		Advice:  "Run `fairlead doctor`, or approve and watch what the agent does next.",
	}
)

// LockRules lists the rules that the hook applies to a conversation, after all others.
func LockRules() []*Rule { return []*Rule{&LockActing, &LockSetupChange, &LockUnwritable} }
