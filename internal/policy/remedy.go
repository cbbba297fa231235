package policy

import (
	"cmp"
	"slices"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/text"
)

const maxEntryBytes = 80

// LastingScope is the scope that would lift an objection from now on. It is "" where
// the objection is critical, does not yield, or is one that the person wrote a rule for.
func LastingScope(call *effect.Call, analysis *effect.Analysis, f *Finding) Scope {
	isOrdinary := f.Rule.Layer == BuiltInLayer && f.Rule.Level < Critical && f.yields()
	if f.Decision != Ask || f.Effect < 0 || !isOrdinary {
		return ""
	}
	return ScopesOf(call, analysis, &analysis.Effects[f.Effect]).Lasting
}

// entryFor is the entry of allowlists.commands that covers an effect and its like, or "".
func entryFor(analysis *effect.Analysis, e *effect.Effect) string {
	part := &analysis.Parts[e.Part]
	if part.Program == "" || part.InlineCode || e.Redirect || e.FileTool {
		return ""
	}
	for _, args := range [][]string{leadingWords(part, e), part.Args} {
		entry := JoinWords(append([]string{cmp.Or(part.Path, part.Program)}, args...))
		isReusable := len(entry) <= maxEntryBytes && !slices.ContainsFunc(args, IsOneOff)
		if isReusable && Covers([]string{entry}, analysis, e.Part) {
			return entry
		}
	}
	return ""
}

// IsOneOff picks the arguments that have no place in an entry: ids, prose, temporary files, and what
// is not known. A * would read as a wildcard, and allow more than was seen.
func IsOneOff(arg string) bool {
	const digitsOfAnID = 3
	digits := len(arg) - len(text.Without(arg, "0123456789"))
	isID := digits >= digitsOfAnID || digits > 0 && digits == len(arg)
	return isID || !effect.Known(arg) || strings.ContainsAny(arg, "* \t\n") || strings.Contains(arg, "/tmp/")
}

// leadingWords keeps the subcommand where that alone is what the objection is about, and otherwise every argument.
func leadingWords(part *effect.Part, e *effect.Effect) []string {
	switch kind := e.Kind(); {
	case e.Action == effect.Service && slices.ContainsFunc(part.Subcommand, startsAnything):
	case e.Operation == effect.AnyRequest:
	case len(part.Subcommand) > 0 && text.Among(kind, "remote git query service run"):
		return part.Subcommand
	case e.Action == effect.Unknown && part.Match == effect.NoMatch && len(part.Subcommand) == 0:
		plain := 0
		for plain < min(len(part.Args), 2) && effect.IsSubcommandWord(part.Args[plain]) {
			plain++
		}
		if plain > 0 {
			return part.Args[:plain]
		}
	}
	return part.Args
}

// startsAnything picks the subcommands whose image, mounts and command are the whole question.
func startsAnything(word string) bool {
	return word == "run" || word == "exec" || word == "create" || word == "cp"
}
