package hook

import (
	"cmp"
	"slices"
	"strings"

	"fairlead/internal/analyze/own"
	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/store/audit"
	"fairlead/internal/store/conversation"
)

// maxOutputRead bounds how much of a call's output is searched for ports and process ids.
const maxOutputRead = 64 << 10

const noFile = "none"

// Created implements [analyze.Work].
func (j *journal) Created(file string) bool { return j.open().Created.Has(file) }

// Page implements [analyze.Work].
func (j *journal) Page() string { return j.open().Page }

// Started implements [analyze.Work].
func (j *journal) Started() []string { return j.open().Started }

// Built implements [analyze.Work].
func (j *journal) Built(file string) bool { return j.open().Built.Has(stamped(file)) }

// HoldsIDs implements [analyze.Work].
func (j *journal) HoldsIDs(file string) bool { return j.open().Started.Has(own.IDFile + stamped(file)) }

// stamped is a path with what tells its present file from any that takes its place.
func stamped(file string) string {
	return cmp.Or(audit.StampOf(file).String(), noFile) + " " + file
}

func allStamped(files []string) []string {
	stamps := make([]string, len(files))
	for i, file := range files {
		stamps[i] = stamped(file)
	}
	return stamps
}

// settleBuilds keeps the programs that a call has written. A build that fails leaves the file that was there.
func settleBuilds(r *conversation.Record, pending *conversation.Pending) (changed bool) {
	for _, before := range pending.Builds {
		stamp, file, _ := strings.Cut(before, " ")
		if now := stamped(file); now != before || stamp == noFile {
			r.Built.Drop(func(earlier string) bool { return strings.HasSuffix(earlier, " "+file) })
			changed = r.Built.Add(now) || changed
		}
	}
	return changed
}

// settleProcesses keeps what a call shows of the processes that the conversation has started.
func (t *turn) settleProcesses(r *conversation.Record, result *guard.Result) (changed bool) {
	analysis := result.Analysis
	inBackground := t.event.Background || t.event.Task != ""
	starts := own.StartsAny(analysis, inBackground)
	if !starts && len(r.Started)+len(analysis.Leaves.IDs)+len(analysis.Leaves.IDFiles) == 0 {
		return false
	}
	output := ""
	if result.LockSource() == "" {
		// Output that may hold a stranger's text is not believed.
		output = t.event.Output.Text()
		output = output[:min(len(output), maxOutputRead)]
	}
	claims := own.Started(analysis, inBackground)
	if task := t.event.Task; starts && task != "" {
		if claims = append(claims, own.Task+task); own.IsID(task) {
			claims = append(claims, task)
		}
	}
	for _, file := range allStamped(analysis.Leaves.IDFiles) {
		claims = append(claims, own.IDFile+file)
	}
	showsServer := starts || t.readsOwnOutput(r.Started, analysis)
	clashes := showsServer && own.Clashes(output)
	isPort := func(claim string) bool { return strings.HasPrefix(claim, own.Port) }
	if clashes {
		claims = slices.DeleteFunc(claims, isPort)
	}
	if showsServer {
		claims = append(claims, own.Listening(output)...)
	}
	// A port that has been given up may be the person's next.
	changed = r.Started.Drop(func(claim string) bool {
		isFreed := !starts && slices.ContainsFunc(analysis.Effects, func(e effect.Effect) bool {
			return e.Action == effect.OwnSignal && e.Target == claim
		})
		return isPort(claim) && (isFreed || clashes)
	})
	changed = r.Started.Add(claims...) || changed
	return r.Started.Add(own.IDs(analysis, output, r.Started)...) || changed
}

// readsOwnOutput reports whether all that a call reads is what one of the conversation's processes has printed.
func (t *turn) readsOwnOutput(claims []string, analysis *effect.Analysis) bool {
	namesTask := func(text, before, after string) bool {
		return slices.ContainsFunc(claims, func(claim string) bool {
			task, isTask := strings.CutPrefix(claim, own.Task)
			return isTask && strings.Contains(text, before+task+after)
		})
	}
	reads := t.event.Call.Command == "" && namesTask(string(t.event.Call.Input), `"`, `"`)
	for _, e := range analysis.Effects {
		if e.Action == effect.Read {
			if reads = slices.Contains(claims, own.Log+e.Target) || namesTask(e.Target, "/", ".output"); !reads {
				return false
			}
		}
	}
	return reads
}
