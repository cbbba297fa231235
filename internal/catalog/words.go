package catalog

import (
	"strings"
	"unicode"
)

// Words holds the lists of words.yaml, which says what each one means.
type Words struct {
	Destroys         PatternSet `yaml:"destroys"`
	Removes          PatternSet `yaml:"removes"`
	Undoes           PatternSet `yaml:"undoes"`
	DestroysTogether PatternSet `yaml:"destroys_together"`
	Reads            PatternSet `yaml:"reads"`
	MayRead          PatternSet `yaml:"may_read"`
	Reports          PatternSet `yaml:"reports"`
	Changes          PatternSet `yaml:"changes"`
	MayChange        PatternSet `yaml:"may_change"`
	Runs             PatternSet `yaml:"runs"`
	Rescues          PatternSet `yaml:"rescues"`
	Edits            PatternSet `yaml:"edits"`
	Writes           PatternSet `yaml:"writes"`
	Uploads          PatternSet `yaml:"uploads"`
	Browses          PatternSet `yaml:"browses"`

	Major        PatternSet `yaml:"major"`
	Jobs         PatternSet `yaml:"jobs"`
	Minor        PatternSet `yaml:"minor"`
	Filler       PatternSet `yaml:"filler"`
	Prepositions PatternSet `yaml:"prepositions"`
	Files        PatternSet `yaml:"files"`
	Listings     PatternSet `yaml:"listings"`
	Rows         PatternSet `yaml:"rows"`
	Private      PatternSet `yaml:"private"`
	Messages     PatternSet `yaml:"messages"`
	Editor       PatternSet `yaml:"editor"`
	Browser      PatternSet `yaml:"browser"`
	Shells       PatternSet `yaml:"shells"`
	Sandboxes    PatternSet `yaml:"sandboxes"`
	Clients      PatternSet `yaml:"clients"`
	Talks        PatternSet `yaml:"talks"`
	Releases     PatternSet `yaml:"releases"`
	Access       PatternSet `yaml:"access"`
	Everyone     PatternSet `yaml:"everyone"`

	Pays   PatternSet `yaml:"pays"`
	Money  PatternSet `yaml:"money"`
	MayPay PatternSet `yaml:"may_pay"`
	Makes  PatternSet `yaml:"makes"`

	Credentials PatternSet `yaml:"credentials"`
	Settings    PatternSet `yaml:"settings"`
	Shows       PatternSet `yaml:"shows"`
	Issues      PatternSet `yaml:"issues"`

	WrapperArgument   PatternSet `yaml:"wrapper_argument"`
	BatchArgument     PatternSet `yaml:"batch_argument"`
	ActionArgument    PatternSet `yaml:"action_argument"`
	CommandArgument   PatternSet `yaml:"command_argument"`
	CodeArgument      PatternSet `yaml:"code_argument"`
	QueryArgument     PatternSet `yaml:"query_argument"`
	PathArgument      PatternSet `yaml:"path_argument"`
	OutputArgument    PatternSet `yaml:"output_argument"`
	DirectoryArgument PatternSet `yaml:"directory_argument"`
	AddressArgument   PatternSet `yaml:"address_argument"`
	FilterArgument    PatternSet `yaml:"filter_argument"`
	AmountArgument    PatternSet `yaml:"amount_argument"`
	RevealArgument    PatternSet `yaml:"reveal_argument"`
	KindArgument      PatternSet `yaml:"kind_argument"`
	ElsewhereArgument PatternSet `yaml:"elsewhere_argument"`
	AudienceArgument  PatternSet `yaml:"audience_argument"`
	PlaceArgument     PatternSet `yaml:"place_argument"`
	PlaceEnding       PatternSet `yaml:"place_ending"`
	MemberArgument    PatternSet `yaml:"member_argument"`
}

// SplitName splits snake_case, kebab-case, camelCase and dotted names into whole words, in lower case.
func SplitName(name string) []string {
	var spaced strings.Builder
	letters := []rune(name)
	for i, r := range letters {
		followsLower := i > 0 && unicode.IsLower(letters[i-1])
		// As in DBInstance, but not in URLs.
		endsAcronym := i > 0 && i+2 < len(letters) && unicode.IsLower(letters[i+1]) && unicode.IsLower(letters[i+2])
		if unicode.IsUpper(r) && (followsLower || endsAcronym) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) })
}

// HasNoun reports whether a word is in the list, or is the plural of one that is.
func (l PatternSet) HasNoun(word string) bool {
	if l.Has(word) {
		return true
	}
	stem, isPlural := strings.CutSuffix(word, "s")
	if !isPlural {
		return false
	}
	if start, ok := strings.CutSuffix(stem, "ie"); ok && l.Has(start+"y") {
		return true
	}
	return l.Has(stem) || l.Has(strings.TrimSuffix(stem, "e"))
}
