package catalog

import "strings"

// Places holds the lists of places.yaml, which says what each one means. Entries are in lower case.
type Places struct {
	Secret             PatternSet `yaml:"secret"`
	EnvFile            PatternSet `yaml:"env_file"`
	EnvTemplate        PatternSet `yaml:"env_template"`
	StartUp            PatternSet `yaml:"start_up"`
	HookSetup          PatternSet `yaml:"guard"`
	AgentFolder        PatternSet `yaml:"agent_folder"`
	AgentNotes         PatternSet `yaml:"agent_notes"`
	Transcript         PatternSet `yaml:"transcript"`
	Public             PatternSet `yaml:"public"`
	Workflow           PatternSet `yaml:"workflow"`
	Temp               PatternSet `yaml:"temp"`
	Vital              PatternSet `yaml:"vital"`
	NeverProject       PatternSet `yaml:"never_project"`
	HoldsProjects      PatternSet `yaml:"holds_projects"`
	Device             PatternSet `yaml:"device"`
	ProgramFolder      PatternSet `yaml:"program_folder"`
	Cache              PatternSet `yaml:"cache"`
	BuildFolder        PatternSet `yaml:"build_folder"`
	Output             PatternSet `yaml:"output"`
	ListedHostname     PatternSet `yaml:"listed_host"`
	CredentialHostname PatternSet `yaml:"credential_host"`
	MovedBy            []Mover    `yaml:"moved_by"`
}

// Variables holds the lists of variables.yaml, which says what each one means.
type Variables struct {
	Shared              PatternSet `yaml:"shared"`
	LoadsCode           PatternSet `yaml:"loads_code"`
	NamesTrace          PatternSet `yaml:"names_trace"`
	NamesProgram        PatternSet `yaml:"names_program"`
	OrdinaryPrograms    PatternSet `yaml:"ordinary_programs"`
	HoldsOptions        PatternSet `yaml:"holds_options"`
	OptionsThatLoadCode PatternSet `yaml:"options_that_load_code"`
	HoldsFolders        PatternSet `yaml:"holds_folders"`
	NamesOutput         PatternSet `yaml:"names_output"`
	NamesHostname       PatternSet `yaml:"names_host"`
	InstallsGlobally    PatternSet `yaml:"installs_globally"`
	SkipsChecks         PatternSet `yaml:"skips_checks"`
	RunsChecks          PatternSet `yaml:"runs_checks"`
	SkipsVerification   PatternSet `yaml:"skips_verification"`
	KeepsVerification   PatternSet `yaml:"keeps_verification"`
	NamesAuthority      PatternSet `yaml:"names_authority"`
	CredentialSearch    PatternSet `yaml:"credential_search"`
}

// Mover is a variable that moves a file or folder.
type Mover struct {
	Variable string
	// Usual is where that is otherwise, below home. It is "." for home itself.
	Usual string
}

// PatternSet is a set of names or paths: whatever is in one of its groups.
type PatternSet []Group

// Group is what matches some patterns, and none of the exceptions.
type Group struct{ Match, Except Patterns }

// Patterns are sorted by where they start.
type Patterns struct {
	// Names hold no slash. In them, * stands for any text.
	Names []string
	// Home are relative to a home folder, and Root are absolute. They may be globs.
	Home, Root []string
	// Anywhere are relative to any folder.
	Anywhere []string
}

// Has reports whether a name is in the list.
func (l PatternSet) Has(name string) bool {
	for i := range l {
		if l[i].Match.HasName(name) && !l[i].Except.HasName(name) {
			return true
		}
	}
	return false
}

// HasName reports whether a name matches one of Names.
func (p *Patterns) HasName(name string) bool {
	if name == "" {
		return false
	}
	for _, pattern := range p.Names {
		// This runs for every file that a search walks over, and the two ends rule out nearly every pattern.
		if fits(pattern[0], name[0]) && fits(pattern[len(pattern)-1], name[len(name)-1]) && matchesName(pattern, name) {
			return true
		}
	}
	return false
}

func fits(ofPattern, ofName byte) bool { return ofPattern == ofName || ofPattern == '*' }

func matchesName(pattern, name string) bool {
	start, pattern, isWild := strings.Cut(pattern, "*")
	rest, ok := strings.CutPrefix(name, start)
	if !isWild {
		return ok && rest == ""
	}
	for ok {
		var piece string
		if piece, pattern, isWild = strings.Cut(pattern, "*"); !isWild {
			return strings.HasSuffix(rest, piece)
		}
		_, rest, ok = strings.Cut(rest, piece)
	}
	return false
}
