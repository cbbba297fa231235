package scan

import (
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/policy"
	"fairlead/internal/view/class"
	"fairlead/internal/view/risk"
)

// Rating is the class of text that a person wrote, which may be a template, prose or another language.
type Rating struct {
	class.Rating
	Concerns []string
	// Template says that the command has placeholders, and Prose that it reads as English.
	Template, Prose bool
	// Translated says that it was read in another language than the shell's.
	Translated bool

	// basis is the result that the class rests on. For a template or a translation it is that of the new reading.
	basis     *guard.Result
	ambiguous bool
}

// Rate rates a result that g gave, and tries other readings of text that a shell would make little of.
func Rate(g *guard.Guard, result *guard.Result) Rating {
	rating := rateAsItIs(g.Config.Knowledge, result)
	if result.Call.Kind == effect.Shell && !rating.Known() {
		rating = reread(g, rating)
	}
	rating.Concerns = []string{}
	if rating.Class != class.Skip {
		rating.Concerns = class.Concerns(rating.basis.Analysis)
	}
	return rating
}

// forReader rates a dangerous command again, as one that a person will type.
func forReader(g *guard.Guard, command string, r Rating) Rating {
	if r.Class != class.Dangerous || r.Known() {
		return r
	}
	// A reader fills the placeholders in, so that "<id>" is no redirection.
	filled := *r.basis.Call
	filled.Command = fillPlaceholders(filled.Command)
	if filled.Command != r.basis.Call.Command && r.basis.Verdict.Decision() != policy.Deny && !r.Translated {
		r = Rate(g, g.Check(&filled))
		r.Template = true
		r.Reason = strings.Replace(r.Reason, class.Quote(filled.Command), class.Quote(command), 1)
		return forReader(g, command, r)
	}
	read := class.InDocument(r.basis.Call, r.basis.Analysis, r.basis.Verdict, g.Config.Knowledge)
	if read.Class != r.Class || read.Rule != r.Rule {
		r.Rating = read
		r.Reason = strings.Replace(r.Reason, class.Quote(r.basis.Call.Command), class.Quote(command), 1)
	}
	return r
}

// rateTranslated rates a line that is known to be in another language than the shell's.
func rateTranslated(g *guard.Guard, result *guard.Result) Rating {
	rating := rateAsItIs(g.Config.Knowledge, result)
	rating.Translated, rating.Concerns = true, class.Concerns(result.Analysis)
	return rating
}

func rateAsItIs(knowledge class.Knowledge, result *guard.Result) Rating {
	return Rating{Rating: class.Of(result.Call, result.Analysis, result.Verdict, knowledge), basis: result}
}

// Facts are what the confidence and the risk of the rated command are derived from.
func (r *Rating) Facts(record risk.Record) risk.Facts {
	return risk.Facts{
		Analysis: r.basis.Analysis, Verdict: r.basis.Verdict, Knowledge: r.Match, Record: record,
		NotCommand: r.Class == class.Skip && !r.Known(), Ambiguous: r.ambiguous,
	}
}
