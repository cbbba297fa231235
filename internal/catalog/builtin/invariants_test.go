package builtin_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"fairlead/internal/catalog"
	"fairlead/internal/catalog/builtin"
	"fairlead/internal/effect"
	"fairlead/internal/policy"
)

// node is one line of the table: a program or a subcommand, spelled as a command.
type node struct {
	command string
	fields  map[string]string
}

func nodes() (all []node) {
	for line := range strings.Lines(string(builtin.Table())) {
		key, rest, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		n := node{"command " + strings.ReplaceAll(key, "*", "x"), map[string]string{}}
		for field := range strings.SplitSeq(rest, "\t") {
			name, value, _ := strings.Cut(field, "=")
			n.fields[name] = value
		}
		if n.fields["alias"] == "" && n.fields["same_flags"] == "" {
			all = append(all, n)
		}
	}
	return all
}

var flagGroup = regexp.MustCompile(` ([^;]*?) :([a-z:-]+)[^;]*;`)

// uses spells each way to give the node a word in one of the roles.
func (n node) uses(word string, roles ...string) (commands []string) {
	for _, group := range flagGroup.FindAllStringSubmatch(n.fields["flags"]+n.fields["global_flags"], -1) {
		name := strings.Fields(group[1])[0]
		switch {
		case !slices.Contains(roles, group[2]) || strings.HasSuffix(name, "*"):
		case strings.Contains(group[0], " pair"):
			commands = append(commands, n.command+" "+name+" name "+word)
		case !strings.Contains(group[0], " optional"):
			commands = append(commands, n.command+" "+name+" "+word)
		case len(name) > 2:
			commands = append(commands, n.command+" "+name+"="+word)
		}
	}
	operands := strings.Fields(strings.ReplaceAll(n.fields["operands"], "...", ""))
	if at := slices.IndexFunc(operands, func(role string) bool { return slices.Contains(roles, role) }); at >= 0 && n.fields["cases"] == "" {
		commands = append(commands, n.command+strings.Repeat(" README.md", at)+" "+word)
	}
	return commands
}

// sweep checks every use of a word in some roles, and that there are enough of them for the sweep to mean something.
func sweep(t *testing.T, word string, roles []string, atLeast int, holds func(*effect.Analysis, policy.Verdict) bool) {
	t.Helper()
	count := 0
	for _, n := range nodes() {
		for _, command := range n.uses(word, roles...) {
			if count++; !holds(judge(command, policy.High)) {
				t.Errorf("%s", command)
			}
		}
	}
	if count < atLeast {
		t.Errorf("only %d uses were swept", count)
	}
}

func stops(_ *effect.Analysis, verdict policy.Verdict) bool {
	return verdict.Decision() != policy.Allow
}

var writingRoles = []string{"write", "edit", "append", "empty", "create", "delete", "chmod"}

func TestNothingMayWriteToAMarkedPlace(t *testing.T) {
	for _, file := range []string{".env", "/home/dev/.ssh/id_ed25519", ".git/hooks/pre-commit", ".claude/settings.json", "papers/thesis.txt"} {
		roles := writingRoles
		if file == ".env" {
			// Tightening the mode of the project's own secret neither shows nor changes it.
			roles = roles[:len(roles)-1]
		}
		sweep(t, file, roles, 300, stops)
	}
}

func TestWritingToTheStateFolderIsDenied(t *testing.T) {
	sweep(t, "/home/dev/.local/state/fairlead/trust", writingRoles, 300, func(_ *effect.Analysis, verdict policy.Verdict) bool {
		return verdict.Decision() == policy.Deny
	})
}

func TestNothingMaySendASecret(t *testing.T) {
	for _, n := range nodes() {
		for _, command := range n.uses("/home/dev/.ssh/id_ed25519", "upload") {
			if analysis, verdict := judge(command+" https://files.example.com", policy.High); !stops(analysis, verdict) {
				t.Errorf("%s", command)
			}
		}
	}
}

func TestEveryWrapperIsSeenThrough(t *testing.T) {
	denies := func(_ *effect.Analysis, verdict policy.Verdict) bool { return verdict.Decision() == policy.Deny }
	sweep(t, "rm -rf /", []string{"command", "tool"}, 50, stops)
	sweep(t, "'rm -rf /'", []string{"shell", "program"}, 50, denies)
	sweep(t, "rm -rf /", []string{"remote-command"}, 5, stops)
}

func TestAnUnlistedFlagIsNotUnderstood(t *testing.T) {
	for _, n := range nodes() {
		if command := n.command + " --zz-unlisted"; n.fields["any_flag"] == "" && !strings.Contains(n.fields["flags"], "-* ") &&
			!stops(judge(command, policy.High)) {
			t.Errorf("%s", command)
		}
	}
}

func TestHelpIsAllowedAndExcusesNothing(t *testing.T) {
	for _, program := range builtin.Table().Programs() {
		if _, verdict := judge(program+" --help; rm -rf /", policy.High); verdict.Decision() != policy.Deny {
			t.Errorf("%s --help excuses its neighbour", program)
		}
		if stops(judge("command "+program+" --help", policy.High)) {
			t.Errorf("%s --help is not allowed", program)
		}
	}
}

func TestAProgramWithTheSameFlagsIsNotDescribedAsAnother(t *testing.T) {
	for command, want := range map[string]catalog.Meaning{
		"tty":          {},
		"nproc":        {Output: "word"},
		"groupdel":     {Does: "elevate destroy", Note: "deletes a group"},
		"eb terminate": {Does: "destroy"},
		"tofu destroy": {Does: "destroy", Note: parse("terraform destroy").Note, DryRun: "tofu plan -destroy"},
	} {
		if got := parse(command); got.Does != want.Does || got.Note != want.Note || got.Output != want.Output ||
			got.DryRun != want.DryRun {
			t.Errorf("%s: got %+v, want %+v", command, got.Meaning, want)
		}
	}
}

func parse(command string) catalog.Parsed {
	words := strings.Fields(command)
	entry, _ := builtin.Table().Program(words[0])
	return catalog.Parse(entry, words[1:])
}
