package policy

import (
	"slices"
	"strings"

	"fairlead/internal/text"
)

// Describe says what a scope covers, completing "Approving also covers ...".
func (s Scope) Describe() string {
	kind, rest, _ := strings.Cut(string(s), " ")
	words := SplitWords(rest)
	word := func(i int) string {
		if i >= len(words) {
			return ""
		}
		return text.Line(words[i], partWidth)
	}
	switch kind {
	case pushScope:
		return "plain pushes of " + word(1)
	case branchesScope:
		return "pushes of branches other than the default to " + word(0) + ", and their pull requests"
	case pullRequestScope:
		return "edits of the pull request " + ofBranch(word(1))
	case replyScope:
		if word(1) == "" {
			return "replies in " + word(0)
		}
		return "further replies on " + word(1)
	case hostScope:
		return "reading from " + word(0)
	case sendScope:
		return word(0) + "s to and reading from " + word(1)
	case credentialScope:
		return word(0) + " in a header to " + word(1)
	case databaseScope:
		return "running the project's code against " + word(0)
	case sshScope:
		return "commands that only read on " + word(0)
	case skipScope, commandScope:
		return quote(rest)
	case packageScope:
		return "installing " + word(2)
	case writeScope:
		return "writing " + word(0)
	case toolScope:
		return "this tool with the same destination"
	case changeScope:
		return quote(word(1)) + " on " + word(2)
	case programScope:
		return "this program under the lock"
	default:
		// In a repeat, the program and its arguments follow six words about the effect, and end at an empty one.
		const programAt = 6
		command := words[min(programAt, len(words)):]
		if end := slices.Index(command, ""); end >= 0 {
			command = command[:end]
		}
		return quote(JoinWords(command)) + " again"
	}
}

func ofBranch(member string) string {
	if strings.HasPrefix(member, "#") {
		return member
	}
	return "of " + member
}

// Promise says what approving an effect with these scopes covers, or is "".
func (s Scopes) Promise() string {
	if len(s.Gives) == 0 {
		return ""
	}
	if len(s.Gives) > 1 && strings.HasPrefix(string(s.Gives[0]), pushScope+" ") {
		return s.Gives[0].Describe() + " and its pull request"
	}
	return s.Gives[0].Describe()
}
