package scan

import (
	"fairlead/internal/effect"
	"fairlead/internal/guard"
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
