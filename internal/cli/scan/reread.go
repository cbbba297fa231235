package scan

import (
	"slices"
	"strings"

	"fairlead/internal/analyze/lang/sql"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/policy"
	"fairlead/internal/view/class"
)

// reread tries the readings that a person would give text which a shell would make little of.
func reread(g *guard.Guard, literal Rating) Rating {
	call := *literal.basis.Call
	command := strings.TrimSpace(call.Command)
	if len(literal.basis.Analysis.Parts) == 0 && (command == "" || command[0] == '#') {
		literal.Class, literal.Reason = class.Skip, "It holds no command."
		return literal
	}
	if call.Command = fillPlaceholders(command); literal.Class == class.Unknown {
		call.Command = dropOptional(call.Command)
	}
	best := literal
	// What a template would do if it were pasted as it stands counts too.
	denied := literal.basis.Verdict.Decision() == policy.Deny
	if call.Command != command && (literal.Class != class.Dangerous || endsInsidePath(command) && !denied) {
		best = rateAsItIs(g.Config.Knowledge, g.Check(&call))
		best.Template, best.ambiguous = true, true
		best.Reason = strings.Replace(best.Reason, class.Quote(call.Command), class.Quote(command), 1)
	}
	if read, ok := translated(g, &call, &best); ok {
		best = read
	} else if best.Class != class.Dangerous {
		best.Prose = isProse(command)
	}
	if why := notCommand(g, command, &best); why != "" {
		best.Class, best.Rule, best.Reason = class.Skip, nil, class.Quote(command)+" "+why+"."
		best.ambiguous = best.Prose && !best.Template
	}
	return best
}

// notCommand says why text is no real command, or returns "". What is dangerous always counts as one.
func notCommand(g *guard.Guard, command string, rating *Rating) string {
	const template = "has a placeholder, so it is not a real command"
	first, _, _ := strings.Cut(command, " ")
	switch understood := rating.Class != class.Unknown; {
	case rating.Class == class.Dangerous, rating.Known(), command == "":
		return ""
	case rating.Template && understood && changesAsWritten(rating, command):
		return ""
	case rating.Template && understood:
		return template + "; filled in, it would be " + rating.Class.String()
	case !understood && isSlashCommand(first):
		return "is a slash command, not a shell command"
	case !understood && (rating.Template || onlyStandInsAreUnknown(rating.basis.Analysis)):
		rating.Template = true
		return template
	case !understood && isNotation(command):
		return "is a name or a notation, not a command"
	case rating.Prose && (!understood || isUpper(command[0]) || sql.Looks(command)):
		// The catalog ignores case, as some disks do, but "Claude Code" is a name.
		return "is prose, not a command"
	case lacksWhatItDeletes(g, rating.basis):
		return "names nothing to delete, so it is not a real command"
	default:
		return ""
	}
}

// changesAsWritten reports whether a template holds a whole invocation that meets a rule, as `cd <dir> && git push` does.
func changesAsWritten(rating *Rating, command string) bool {
	analysis := rating.basis.Analysis
	return len(analysis.Parts) > 1 && slices.ContainsFunc(rating.basis.Verdict.Findings, func(f policy.Finding) bool {
		return class.OfFinding(&f) == class.Conditional && f.Part >= 0 && strings.Contains(command, analysis.Chain(f.Part)[0].Text)
	})
}

// lacksWhatItDeletes takes a bare `rm -rf`. It does nothing as it stands, but to call it safe would mislead.
func lacksWhatItDeletes(g *guard.Guard, result *guard.Result) bool {
	parts := result.Analysis.Parts
	isOperand := func(word string) bool { return !strings.HasPrefix(word, "-") }
	if len(result.Analysis.Effects) > 0 || len(parts) != 1 || slices.ContainsFunc(parts[0].Args, isOperand) ||
		catalog.AsksForHelp(parts[0].Args) {
		return false
	}
	completed := *result.Call
	completed.Command += " " + standIn
	return g.Check(&completed).Analysis.Any(effect.Delete)
}
