package policy

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/text"
)

const (
	maxRemedyEntries = 3
	maxEntryBytes    = 80
)

// Remedy holds the allowlist entries that would lift every objection of a verdict.
type Remedy struct {
	Commands, Hostnames []string
}

// RemedyFor returns narrow entries that would allow a call. There are none
// where an objection does not yield, or is one that the person wrote a rule for.
func RemedyFor(analysis *effect.Analysis, verdict Verdict) (Remedy, bool) {
	var remedy Remedy
	for i := range verdict.Findings {
		f := &verdict.Findings[i]
		if f.Decision != Allow && !remedy.add(analysis, f) {
			return Remedy{}, false
		}
	}
	count := len(remedy.Commands) + len(remedy.Hostnames)
	return remedy, count > 0 && count <= maxRemedyEntries
}

func (r *Remedy) add(analysis *effect.Analysis, f *Finding) bool {
	if !f.Yields() || f.Effect < 0 || f.Rule.Layer != BuiltInLayer || f.Rule.Level == Critical {
		return false
	}
	e := &analysis.Effects[f.Effect]
	list, entry := &r.Commands, ""
	switch {
	case e.Redirect || e.FileTool || e.Part < 0:
	case e.Action == effect.Fetch && e.Place.Has(effect.Unlisted):
		list, entry = &r.Hostnames, e.Target
	default:
		entry = entryFor(analysis, e)
	}
	if entry == "" || len(entry) > maxEntryBytes || !effect.Known(entry) {
		return false
	}
	if !slices.Contains(*list, entry) {
		*list = append(*list, entry)
	}
	return true
}

func entryFor(analysis *effect.Analysis, e *effect.Effect) string {
	part := &analysis.Parts[e.Part]
	if part.Program == "" || part.InlineCode {
		return ""
	}
	program := part.Program
	if part.Path != "" {
		program = part.Path
	}
	for _, args := range [][]string{leadingWords(part, e), part.Args} {
		// A * would read as a wildcard, and allow more than was seen.
		entry := JoinWords(append([]string{program}, args...))
		if !strings.Contains(entry, "*") && Covers([]string{entry}, analysis, e.Part) {
			return entry
		}
	}
	return ""
}

// leadingWords keeps the subcommand where that alone is what the objection is about, and otherwise every argument.
func leadingWords(part *effect.Part, e *effect.Effect) []string {
	switch kind := e.Kind(); {
	case e.Action == effect.Service && slices.ContainsFunc(part.Subcommand, startsAnything):
	case len(part.Subcommand) > 0 && text.Among(kind, "remote git query service run"):
		return part.Subcommand
	case e.Action == effect.Unknown && part.Match == effect.NoMatch && len(part.Subcommand) == 0:
		plain := 0
		for plain < min(len(part.Args), 2) && isPlainWord(part.Args[plain]) {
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

func isPlainWord(word string) bool {
	return word != "" && word[0] != '-' && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz-_:") == ""
}

// FolderOfEdit is the folder of the file outside the project whose edit by a file tool is a verdict's only objection.
func FolderOfEdit(analysis *effect.Analysis, verdict Verdict) string {
	folder := ""
	for _, f := range verdict.Findings {
		if f.Decision == Allow {
			continue
		}
		if folder != "" || f.Effect < 0 || f.Rule.Layer != BuiltInLayer || f.Rule.Level != High {
			return ""
		}
		e := &analysis.Effects[f.Effect]
		if !e.FileTool || e.Place != effect.Outside {
			return ""
		}
		folder = path.Dir(e.Target)
	}
	return folder
}

// Line is the remedy as one line of a configuration file.
func (r Remedy) Line() string {
	var lists []string
	if len(r.Commands) > 0 {
		lists = append(lists, "commands: "+flowList(r.Commands))
	}
	if len(r.Hostnames) > 0 {
		lists = append(lists, "hosts: "+flowList(r.Hostnames))
	}
	return "allowlists: {" + strings.Join(lists, ", ") + "}"
}

func flowList(entries []string) string {
	quoted := make([]string, len(entries))
	for i, entry := range entries {
		quoted[i] = strconv.Quote(entry)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}
