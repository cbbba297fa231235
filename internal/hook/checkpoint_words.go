package hook

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fairlead/internal/store/snapshot"
	"fairlead/internal/text"
)

const widestName = 120

// promptNote tells a person who is asked about a loss what could be brought back.
func promptNote(s *snapshot.Summary) string {
	var held, leftOut []string
	if s.Files > 0 {
		held = append(held, text.Count(s.Files, "file"))
	}
	if s.Refs > 0 {
		held = append(held, "the branches, tags and stashes")
	}
	reason := s.Missing
	for _, e := range s.LeftOut {
		leftOut, reason = append(leftOut, e.Path), cmp.Or(reason, e.Name)
	}
	reason = text.Line(reason, widestName)
	var shortfall string
	switch {
	case len(held) == 0 && len(leftOut) > 0:
		return fmt.Sprintf("There is no snapshot of %s: %s.", nameSome(leftOut, s.Project, 2), reason)
	case len(held) == 0 && reason != "":
		return "There is no snapshot: " + reason + "."
	case len(held) == 0:
		return ""
	case len(leftOut) > 0:
		shortfall = fmt.Sprintf(", but not all of %s (%s)", nameSome(leftOut, s.Project, 2), reason)
	case s.Incomplete || reason != "":
		shortfall = ", which may not be all"
	}
	what := strings.Join(held, " and ") + shortfall
	return fmt.Sprintf("A snapshot holds %s. To restore: `%s`.", what, s.UndoCommand())
}

// lossMessages words what calls have lost. The agent hears only of what it did not mean to do.
func lossMessages(losses []snapshot.Loss) (toAgent, toPerson string) {
	const namedToAgent, namedToPerson = 20, 5
	var agent, person []string
	for _, loss := range losses {
		var vanished, dropped, uncopied []string
		for _, change := range loss.Changes {
			if change.Harm == snapshot.Dropped {
				dropped = append(dropped, change.Label)
			} else if vanished = append(vanished, change.Label+" ("+change.Fate.String()+")"); !change.Kept {
				uncopied = append(uncopied, change.Label)
			}
		}
		n := loss.Snapshot
		command, remedy := "`"+text.Line(n.Command, 60)+"`", ""
		if len(uncopied) < len(loss.Changes) {
			remedy = " To get it back: `" + n.UndoCommand() + "`."
		}
		if len(uncopied) > 0 {
			remedy += " There is no copy of " + nameSome(uncopied, n.Project, namedToPerson) + "."
		}
		var told []string
		if len(vanished) > 0 {
			lead := "Unsaved work was lost while " + command + " ran: "
			told = append(told, lead+nameSome(vanished, n.Project, namedToPerson)+".")
			agent = append(agent, "fairlead: "+lead+nameSome(vanished, n.Project, namedToAgent)+"."+remedy+
				"\nUnless that was meant, tell the person, find the cause before running it again, "+
				"and do not rewrite the files from memory.")
		}
		if len(dropped) > 0 {
			files := nameSome(dropped, n.Project, namedToPerson)
			told = append(told, command+" overwrote most of the unsaved work in "+files+".")
		}
		person = append(person, "fairlead: "+strings.Join(told, " ")+remedy)
	}
	return strings.Join(agent, "\n"), strings.Join(person, "\n")
}

// nameSome names the first few paths, from the project on where they are in it, and counts the rest.
func nameSome(paths []string, project string, most int) string {
	names := slices.Clone(paths[:min(len(paths), most)])
	for i, name := range names {
		if project != "" {
			name = strings.TrimPrefix(name, project+"/")
		}
		names[i] = text.Truncate(text.Neutral(name), 2*widestName)
	}
	if len(paths) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), len(paths)-most)
	}
	return strings.Join(names, ", ")
}
