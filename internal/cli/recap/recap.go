// Package recap says what happened in a conversation, for `fairlead report`.
// It joins the log, the journal and the checkpoints, and changes none of them.
package recap

import "time"

// Recap is what happened in one conversation. Its text holds no credential, and is otherwise as it was found.
// A path is relative to Project if it is in there. An Undo is a shell command, and empty where there is none.
type Recap struct {
	// ID is the short id, and Conversation the agent's own.
	ID           string    `json:"id"`
	Conversation string    `json:"conversation"`
	Host         string    `json:"host"`
	Mode         string    `json:"mode,omitempty"`
	Project      string    `json:"project"`
	Began        time.Time `json:"began"`
	Ended        time.Time `json:"ended"`
	Seconds      int64     `json:"seconds"`
	Calls        int       `json:"calls"`
	Locked       bool      `json:"locked"`

	Losses  []Loss    `json:"losses"`
	Waiting []Stop    `json:"waiting"`
	Refused []Stop    `json:"refused"`
	Files   []File    `json:"files"`
	Commits []Commit  `json:"commits"`
	Outside []Reach   `json:"outside"`
	Read    []Reach   `json:"read"`
	Unknown []Reach   `json:"not_understood"`
	Missing []Missing `json:"missing_checkpoints"`
	// Undo brings back all the unsaved work as it was at the first checkpoint.
	Undo string `json:"undo,omitempty"`
}

// Loss is unsaved work that one call took away.
type Loss struct {
	Time    time.Time `json:"time"`
	Command string    `json:"command"`
	// Surprise says that the analysis had not predicted it.
	Surprise bool `json:"surprise"`
	// Items are paths, or name a branch or a stash. NoCopy are those of them that cannot be brought back.
	Items  []string `json:"items"`
	NoCopy []string `json:"no_copy,omitempty"`
	// Restored says that all of it is back.
	Restored bool   `json:"restored,omitempty"`
	Undo     string `json:"undo,omitempty"`
}

// Stop is a call that met an objection, and was not seen to run.
type Stop struct {
	Time    time.Time `json:"time"`
	Command string    `json:"command"`
	Outcome Outcome   `json:"outcome"`
	Rule    string    `json:"rule"`
	// Reason completes a sentence that starts with the command.
	Reason string `json:"reason"`
	Times  int    `json:"times"`
}

// Outcome says who stopped a call.
type Outcome string

// The outcomes. No event follows a refusal, so all but the first are inferred.
const (
	Denied      Outcome = "denied"
	Waiting     Outcome = "waiting"
	NotApproved Outcome = "not approved"
	NobodyToAsk Outcome = "nobody to ask"
	LeftToAgent Outcome = "left to the agent"
)

// File is one that the conversation left added, changed or deleted. The path of a folder ends in a slash.
type File struct {
	Path string `json:"path"`
	// Change is added, changed or deleted.
	Change string `json:"change"`
	Undo   string `json:"undo,omitempty"`
}

// Commit is one that the conversation made.
type Commit struct {
	ID      string `json:"id"`
	Subject string `json:"subject"`
	Undo    string `json:"undo"`
}

// Reach is a command or a tool that reached past the project.
type Reach struct {
	Time     time.Time `json:"time"`
	Command  string    `json:"command"`
	Resource string    `json:"resource,omitempty"`
	Times    int       `json:"times"`
	// Failed says that its call ended in an error each time, perhaps only after this part had run.
	Failed bool   `json:"failed,omitempty"`
	Undo   string `json:"undo,omitempty"`
}

// Missing is a checkpoint that could not be taken, or a file that one has no copy of.
type Missing struct {
	Time time.Time `json:"time"`
	// Before is the first command, or "a turn", that it was due before.
	Before string `json:"before,omitempty"`
	Path   string `json:"path,omitempty"`
	Reason string `json:"reason"`
	Times  int    `json:"times"`
}
