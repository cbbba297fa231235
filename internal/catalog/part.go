package catalog

import (
	"slices"
	"strings"

	"fairlead/internal/effect"
)

// Describe keeps the parse on the part whose arguments were read, so that nothing has to read them again.
func (p *Parsed) Describe(part *effect.Part) {
	part.Subcommand, part.SubcommandAt = p.Subcommand, p.SubcommandAt
	part.Grammar, part.Context, part.Flags = p.Grammar, p.Context, nil
	if p.General {
		part.Match = effect.GeneralMatch
	}
	for i, arg := range p.Args {
		if arg.Flag == "" {
			continue
		}
		part.Flags = slices.Grow(part.Flags, len(p.Args)-i)
		flag := effect.Flag{Name: arg.Flag, Value: arg.Text, At: arg.Index}
		if arg.unlisted && arg.Index < len(part.Args) {
			_, value, attached := strings.Cut(part.Args[arg.Index], "=")
			if flag.Value = value; !attached && arg.Index+1 < len(part.Args) {
				flag.Value = part.Args[arg.Index+1]
			}
		}
		part.Flags = append(part.Flags, flag)
	}
}

// MaySpell reports whether a word may give a flag, whatever program it is for: "-rf" may be "-r" and "-f".
func MaySpell(word, flag string) bool {
	if word == flag || !strings.HasPrefix(word, "-") {
		return word == flag
	}
	parsed := Parse(Entry{anyFlag: true}, []string{word})
	return slices.ContainsFunc(parsed.Args, func(arg Arg) bool {
		return arg.Flag == flag || arg.Flag == CountFlag && flag == word[:2]
	})
}

// PasswordFlag is the short flag with which a program takes a password, or "".
func (e *Entry) PasswordFlag() string {
	for _, f := range (e.flags + e.globalFlags).completions("-", nil) {
		if len(f.name) == len("-p") && f.traits().Has(Password) {
			return f.name
		}
	}
	return ""
}
