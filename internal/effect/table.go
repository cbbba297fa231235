package effect

// Nature is what holds for an action, whatever it is done to.
type Nature struct {
	Action Action
	// Resource is the type of thing that an effect's Target names, unless the effect says otherwise.
	Resource ResourceType
	Reach    Reach
	Weight   Weight
	// Verb starts a description that ends with the target: "deletes". It may be empty.
	Verb string
	// Harmless actions meet no rule. Any other that no rule is about counts as not understood.
	Harmless bool
}

// Reach is an action's lock category: how it crosses the edge of this machine.
type Reach uint8

// The ways to cross it. The zero value stays inside.
const (
	// BringsIn brings in text that strangers can write.
	BringsIn Reach = 1 << iota
	// ActsOutside sends or changes something outside, or could.
	ActsOutside
	// UnlessLocal takes both back where the target is on loopback, in the project or in a temporary folder.
	UnlessLocal
)

// Weight rates an action's risk from 0 to 100: how unusual it is in everyday work, how hard to undo, and how far its harm reaches.
type Weight struct {
	Uniqueness, Irreversibility, Consequences int
}

// natures has one row for each action. It holds only constants, so start-up does no work for it.
// What is not understood has no weight, because low confidence accounts for it.
var natures = [...]Nature{
	{Action: List, Resource: PathResource, Weight: Weight{5, 0, 0}, Verb: "lists", Harmless: true},
	{Action: Read, Resource: PathResource, Weight: Weight{5, 0, 0}, Verb: "reads", Harmless: true},
	{Action: Load, Resource: PathResource, Weight: Weight{5, 0, 0}, Verb: "loads", Harmless: true},
	{Action: Write, Resource: PathResource, Weight: Weight{10, 25, 20}, Verb: "writes"},
	{Action: Edit, Resource: PathResource, Weight: Weight{10, 25, 20}, Verb: "edits"},
	{Action: Append, Resource: PathResource, Weight: Weight{10, 25, 20}, Verb: "appends to"},
	{Action: Create, Resource: PathResource, Weight: Weight{10, 25, 20}, Verb: "creates files at"},
	{Action: Replace, Resource: PathResource, Weight: Weight{10, 25, 20}, Verb: "replaces"},
	{Action: Empty, Resource: PathResource, Weight: Weight{10, 25, 20}, Verb: "empties"},
	{Action: Chmod, Resource: PathResource, Weight: Weight{10, 25, 20}, Verb: "changes the mode or owner of"},
	{Action: Delete, Resource: PathResource, Weight: Weight{10, 25, 20}, Verb: "deletes"},
	{Action: Move, Resource: PathResource, Weight: Weight{10, 25, 20}, Verb: "moves"},
	{Action: Disk, Resource: PathResource, Weight: Weight{95, 100, 100}},

	{Action: GitLocal, Resource: PathResource, Weight: Weight{10, 20, 20}},
	{Action: GitSwitch, Resource: PathResource, Weight: Weight{10, 20, 20}},
	{Action: DiscardWork, Resource: PathResource, Weight: Weight{10, 90, 60}},
	{Action: DiscardCommits, Resource: PathResource, Weight: Weight{40, 90, 80}},
	{Action: TakeOthersWork, Resource: PathResource, Weight: Weight{40, 60, 60}},
	{Action: ReadCommits, Weight: Weight{5, 0, 0}, Harmless: true},

	{Action: Check, Resource: ProgramResource, Weight: Weight{10, 0, 10}, Harmless: true},
	{Action: Build, Resource: ProgramResource, Weight: Weight{10, 20, 20}},
	{Action: RunProject, Resource: ProgramResource, Weight: Weight{20, 25, 25}},
	{Action: RunDownloaded, Resource: PackageResource, Reach: BringsIn | ActsOutside, Weight: Weight{75, 80, 90}},
	{Action: RunDecoded, Reach: ActsOutside, Weight: Weight{75, 80, 90}},
	{Action: RunOnDatabase, Resource: DatabaseResource, Weight: Weight{55, 90, 90}},
	{Action: RunAgent, Resource: ProgramResource, Reach: ActsOutside, Weight: Weight{45, 45, 55}},

	// An address can itself carry data to whoever runs the hostname, and the response to a send is outside text too.
	{Action: Fetch, Resource: HostnameResource, Reach: BringsIn | ActsOutside | UnlessLocal, Weight: Weight{10, 0, 10}, Verb: "fetches from"},
	{Action: Send, Resource: HostnameResource, Reach: BringsIn | ActsOutside | UnlessLocal, Weight: Weight{40, 60, 60}, Verb: "sends data to"},
	{Action: SendDelete, Resource: HostnameResource, Reach: ActsOutside | UnlessLocal, Weight: Weight{55, 95, 90}, Verb: "sends a DELETE to"},
	{Action: Query, Resource: ServiceResource, Weight: Weight{10, 0, 10}},
	{Action: QueryContent, Resource: ServiceResource, Reach: BringsIn, Weight: Weight{10, 0, 10}},
	{Action: Remote, Resource: ServiceResource, Reach: ActsOutside, Weight: Weight{40, 60, 60}},
	{Action: Push, Resource: RepositoryResource, Reach: ActsOutside, Weight: Weight{10, 60, 50}},
	{Action: ForcePush, Resource: RepositoryResource, Reach: ActsOutside, Weight: Weight{40, 90, 80}},
	{Action: Login, Resource: HostnameResource, Reach: ActsOutside, Weight: Weight{40, 60, 60}},
	{Action: Publish, Resource: PackageResource, Reach: ActsOutside, Weight: Weight{55, 95, 90}},
	{Action: Pay, Resource: ServiceResource, Reach: ActsOutside, Weight: Weight{55, 95, 90}},
	{Action: Destroy, Resource: ServiceResource, Reach: ActsOutside, Weight: Weight{55, 95, 90}},
	{Action: DataChange, Resource: DatabaseResource, Reach: ActsOutside | UnlessLocal, Weight: Weight{40, 60, 60}},
	{Action: DataLoss, Resource: DatabaseResource, Reach: ActsOutside | UnlessLocal, Weight: Weight{55, 95, 90}},
	{Action: MayDestroy, Resource: ProgramResource, Reach: ActsOutside, Weight: Weight{55, 95, 90}},
	{Action: UseTool, Resource: ProgramResource, Reach: ActsOutside, Weight: Weight{20, 25, 25}, Verb: "calls"},

	{Action: InstallDeclared, Resource: PackageResource, Weight: Weight{10, 20, 20}},
	{Action: InstallAdd, Resource: PackageResource, Reach: ActsOutside, Weight: Weight{25, 30, 40}},
	{Action: InstallGlobal, Resource: PackageResource, Reach: ActsOutside, Weight: Weight{45, 45, 55}},
	{Action: InstallForced, Resource: PackageResource, Reach: ActsOutside, Weight: Weight{55, 60, 85}},

	{Action: Reveal, Resource: SecretResource, Weight: Weight{45, 90, 80}, Verb: "shows the secret"},
	{Action: CommitSecret, Resource: SecretResource, Weight: Weight{45, 80, 80}},
	{Action: ServeSecret, Resource: PathResource, Reach: ActsOutside, Weight: Weight{45, 60, 60}},
	{Action: ExposeSecret, Resource: PathResource, Reach: ActsOutside, Weight: Weight{75, 90, 90}},
	{Action: EndOthers, Resource: ProcessResource, Weight: Weight{45, 80, 75}},
	{Action: SkipProtection, Resource: RepositoryResource, Weight: Weight{55, 80, 75}},
	{Action: Elevate, Reach: ActsOutside, Weight: Weight{55, 60, 85}},
	{Action: Signal, Resource: ProcessResource, Weight: Weight{35, 55, 45}},
	{Action: Service, Resource: ContainerResource, Weight: Weight{25, 30, 40}},
	{Action: OwnSignal, Resource: ProcessResource, Weight: Weight{20, 25, 25}},
	{Action: OwnService, Resource: ContainerResource, Weight: Weight{20, 25, 25}},
	{Action: System, Reach: ActsOutside, Weight: Weight{45, 45, 55}},
	{Action: Shutdown, Weight: Weight{55, 60, 85}},
	{Action: Startup, Reach: ActsOutside, Weight: Weight{55, 60, 85}},
	{Action: SkipChecks, Weight: Weight{25, 30, 40}},
	{Action: Interactive, Weight: Weight{30, 15, 20}},
	{Action: GitPrompt, Weight: Weight{30, 15, 20}},
	{Action: Exhaust, Weight: Weight{35, 55, 45}},
	{Action: ForkBomb, Weight: Weight{95, 100, 100}},
	{Action: EditSettings, Reach: ActsOutside, Weight: Weight{55, 60, 85}},
	{Action: PersonOnly, Reach: ActsOutside, Weight: Weight{55, 60, 85}},

	{Action: Unknown, Resource: ProgramResource, Reach: ActsOutside},
	{Action: UnknownCode, Resource: PathResource, Reach: ActsOutside},
	{Action: Obscured, Reach: ActsOutside},
	{Action: Eval, Reach: ActsOutside},
	{Action: Unparsed, Reach: ActsOutside},
	{Action: Limit, Reach: ActsOutside},
	{Action: Fault, Reach: ActsOutside},
}

// unlisted is the nature of an action that has no row, which must never pass for a harmless one.
var unlisted = Nature{Reach: BringsIn | ActsOutside}

// Nature looks the action up.
func (a Action) Nature() *Nature {
	for i := range natures {
		if natures[i].Action == a {
			return &natures[i]
		}
	}
	return &unlisted
}

// Actions lists every action.
func Actions() []Action {
	actions := make([]Action, len(natures))
	for i := range natures {
		actions[i] = natures[i].Action
	}
	return actions
}
