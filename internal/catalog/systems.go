package catalog

// Systems holds the lists of systems.yaml, which says what each one means.
type Systems struct {
	Prod         PatternSet `yaml:"prod"`
	Staging      PatternSet `yaml:"staging"`
	Dev          PatternSet `yaml:"dev"`
	Not          PatternSet `yaml:"not"`
	Imitation    PatternSet `yaml:"imitation"`
	LocalCluster PatternSet `yaml:"local_cluster"`

	StageVariable    PatternSet `yaml:"stage_variable"`
	ModeVariable     PatternSet `yaml:"mode_variable"`
	ClientVariable   PatternSet `yaml:"client_variable"`
	SettingsVariable PatternSet `yaml:"settings_variable"`
	AddressVariable  PatternSet `yaml:"address_variable"`
	HostVariable     PatternSet `yaml:"host_variable"`
	NameVariable     PatternSet `yaml:"name_variable"`
	DatabaseScheme   PatternSet `yaml:"database_scheme"`

	Ships      PatternSet `yaml:"ships"`
	Tests      PatternSet `yaml:"tests"`
	NoSystem   PatternSet `yaml:"no_system"`
	Deploys    PatternSet `yaml:"deploys"`
	ProseFlag  PatternSet `yaml:"prose_flag"`
	Rehearsal  PatternSet `yaml:"rehearsal"`
	TakesWords PatternSet `yaml:"takes_words"`

	SharedProcess PatternSet `yaml:"shared_process"`
}
