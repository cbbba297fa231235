package recap

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"fairlead/internal/analyze/place"
	"fairlead/internal/store/audit"
	"fairlead/internal/store/conversation"
	"fairlead/internal/store/snapshot"
	"fairlead/internal/text/redact"
	"fairlead/internal/workspace/disk"
)

// Sources are what a recap is made from.
type Sources struct {
	*Index
	Workspace   *disk.Disk
	Checkpoints *snapshot.Store
	// CheckpointsOff says that the configuration has switched them off.
	CheckpointsOff bool
	// Dir is where the reader will run the commands that undo things.
	Dir string
}

// Gather makes a recap of each conversation.
func (s *Sources) Gather(ctx context.Context, conversations []*conversation.Conversation) ([]*Recap, error) {
	entries, err := s.entriesOf(conversations)
	if err != nil {
		return nil, err
	}
	runs := s.log.Runs(time.Time{}, audit.Unbounded)
	recaps := make([]*Recap, len(conversations))
	for i, c := range conversations {
		g := gathering{Sources: s, ctx: ctx, journal: c, entries: entries[c.Key]}
		for _, run := range runs {
			if run.Journal == c.Key {
				g.runs = append(g.runs, run)
			} else {
				g.othersRuns = append(g.othersRuns, run)
			}
		}
		recaps[i] = g.recap()
	}
	return recaps, nil
}

// gathering is the making of one recap. Its lists are oldest first.
type gathering struct {
	*Sources
	ctx              context.Context
	journal          *conversation.Conversation
	entries          []*audit.Entry
	runs, othersRuns []*audit.Run
	snapshots        []*snapshot.Snapshot
	project          string
	baseline         *snapshot.Baseline
}

func (g *gathering) recap() *Recap {
	unreadable := g.readSnapshots()
	dir := resolved(g.journal.Dir)
	g.project = cmp.Or(place.ProjectRoot(g.Workspace, dir), dir)
	g.baseline = g.Checkpoints.Baseline(g.snapshots)
	r := &Recap{
		ID: g.journal.ShortID(), Conversation: redact.Text(g.journal.ID), Host: g.journal.Host,
		Project: redact.Text(g.project), Locked: len(g.journal.Causes()) > 0,
		Losses: g.losses(), Files: g.files(), Commits: g.commits(), Missing: append(g.missing(), unreadable...),
		Outside: g.reaches(audit.Acts), Read: g.reaches(audit.Reads), Unknown: g.reaches(audit.Unknown),
	}
	g.addSpan(r)
	g.addStops(r)
	g.addFromJournal(r)
	if g.baseline != nil && slices.ContainsFunc(r.Files, func(f File) bool {
		return strings.HasPrefix(f.Undo, g.baseline.UndoCommand())
	}) {
		r.Undo = g.baseline.UndoCommand()
	}
	return r
}

// readSnapshots takes in those of subagents too.
func (g *gathering) readSnapshots() (unreadable []Missing) {
	ids := []string{g.journal.ID}
	for _, entry := range g.entries {
		if !slices.Contains(ids, entry.Conversation) {
			ids = append(ids, entry.Conversation)
		}
	}
	for _, id := range ids {
		snapshots, err := g.Checkpoints.Conversation(id)
		if g.snapshots = append(g.snapshots, snapshots...); err != nil {
			unreadable = []Missing{{Reason: "the list of checkpoints cannot be read: " + err.Error(), Times: 1}}
		}
	}
	slices.SortStableFunc(g.snapshots, func(a, b *snapshot.Snapshot) int { return a.Time.Compare(b.Time) })
	return unreadable
}

func (g *gathering) addSpan(r *Recap) {
	var times []time.Time
	for at, entry := range g.entries {
		times, r.Mode = append(times, entry.Time), cmp.Or(redact.Text(entry.Mode), r.Mode)
		if !g.isLoggedAgain(at) {
			r.Calls++
		}
	}
	for _, run := range g.runs {
		times = append(times, run.Time)
	}
	for _, n := range g.snapshots {
		// The question that is asked in the morning is no part of the night's work.
		if len(times) == 0 || n.Time.Before(times[0]) {
			times = append(times, n.Time)
		}
	}
	if len(times) == 0 {
		times = append(times, cmp.Or(g.journal.Began, g.journal.Written))
	}
	r.Began, r.Ended = slices.MinFunc(times, time.Time.Compare).UTC(), slices.MaxFunc(times, time.Time.Compare).UTC()
	r.Seconds = int64(r.Ended.Sub(r.Began).Seconds())
}

// isLoggedAgain holds for a call that was granted only when its host was about to prompt.
func (g *gathering) isLoggedAgain(at int) bool {
	entry := g.entries[at]
	if entry.Answer != "silent" || entry.Run != nil || at+1 == len(g.entries) {
		return false
	}
	next := g.entries[at+1]
	return next.Answer == "allow" && next.Subject() == entry.Subject() && next.Tool == entry.Tool
}

// addStops lists equal calls once, under the latest.
func (g *gathering) addStops(r *Recap) {
	r.Waiting, r.Refused = []Stop{}, []Stop{}
	for at, entry := range g.entries {
		if entry.Decision == "allow" || entry.Ran || g.isLoggedAgain(at) {
			continue
		}
		stop := Stop{
			Time: entry.Time, Command: g.commandOf(entry), Outcome: g.outcomeOf(at), Rule: entry.Rule,
			Reason: reasonOf(entry), Times: 1,
		}
		list := &r.Refused
		if stop.Outcome == Waiting {
			list = &r.Waiting
		}
		isSame := func(s Stop) bool { return s.Command == stop.Command && s.Outcome == stop.Outcome }
		if same := slices.IndexFunc(*list, isSame); same >= 0 {
			stop.Times += (*list)[same].Times
			*list = slices.Delete(*list, same, same+1)
		}
		*list = append(*list, stop)
	}
	// What fairlead stopped comes before what it only left to the agent.
	slices.SortStableFunc(r.Refused, func(a, b Stop) int {
		return cmp.Compare(rank(a.Outcome == LeftToAgent), rank(b.Outcome == LeftToAgent))
	})
}

// rank sorts false before true.
func rank(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func (g *gathering) outcomeOf(at int) Outcome {
	entry := g.entries[at]
	// A conversation stands still at a prompt, so one that has gone on has had its answer.
	wentOn := slices.ContainsFunc(g.entries[at+1:], func(later *audit.Entry) bool {
		return later.Conversation == entry.Conversation
	}) || slices.ContainsFunc(g.snapshots, func(n *snapshot.Snapshot) bool {
		return n.Occasion == snapshot.BeforeTurn && n.Time.After(entry.Time)
	})
	switch {
	case entry.Answer == "deny":
		return Denied
	case entry.Answer != "ask":
		return LeftToAgent
	case entry.Unattended:
		return NobodyToAsk
	case wentOn:
		return NotApproved
	default:
		return Waiting
	}
}

func (g *gathering) commandOf(entry *audit.Entry) string {
	if entry.Command != "" {
		return entry.Command
	}
	return strings.TrimSpace(entry.Tool + " " + g.relative(entry.Subject()))
}

// reasonOf is the first line of an entry's reason, less the command if it starts by repeating that.
func reasonOf(entry *audit.Entry) string {
	first, _, _ := strings.Cut(entry.Reason, "\n")
	return strings.TrimSuffix(strings.TrimPrefix(first, "`"+entry.Command+"` "), ".")
}

// relative is a path as a recap gives it.
func (g *gathering) relative(path string) string {
	return redact.Text(strings.TrimPrefix(path, g.project+"/"))
}

func (g *gathering) reaches(way audit.Way) []Reach {
	reaches, places := []Reach{}, map[string]int{}
	for _, run := range g.runs {
		counted := map[string]bool{}
		for _, crossing := range run.Crossings {
			if crossing.Way != way {
				continue
			}
			at, seen := places[crossing.What]
			if !seen {
				at, places[crossing.What] = len(reaches), len(reaches)
				reaches = append(reaches, Reach{Time: run.Time, Command: crossing.What, Failed: true})
			}
			reach := &reaches[at]
			reach.Resource, reach.Failed = cmp.Or(reach.Resource, crossing.Resource), reach.Failed && run.Failed
			if !counted[crossing.What] {
				counted[crossing.What] = true
				reach.Times++
			}
		}
	}
	return reaches
}

// addFromJournal adds what no run tells: the pull requests, and what was read by tools that fire no hook.
func (g *gathering) addFromJournal(r *Recap) {
	for _, source := range g.journal.Sources {
		isTold := slices.ContainsFunc(g.runs, func(run *audit.Run) bool {
			return run.Time.Equal(source.At.Truncate(time.Millisecond)) && len(run.Crossings) > 0
		})
		if what, wasRead := strings.CutPrefix(source.What, conversation.ReadWith); wasRead && !isTold {
			r.Read = append(r.Read, Reach{Time: source.At, Command: strings.ReplaceAll(what, "`", ""), Times: 1})
		}
	}
	for _, pull := range g.journal.PullRequests {
		reach := Reach{Time: r.Ended, Command: "pull request " + pull.Number, Resource: pull.Repository, Times: 1}
		if name, isGitHubs := strings.CutPrefix(pull.Repository, "github.com/"); isGitHubs {
			reach.Undo = g.command("gh pr close", strings.TrimPrefix(pull.Number, "#"), "-R", name)
		}
		r.Outside = append(r.Outside, reach)
	}
}

func (g *gathering) commits() []Commit {
	commits := []Commit{}
	for _, run := range g.runs {
		for _, made := range run.Commits {
			commits = slices.DeleteFunc(commits, func(c Commit) bool { return c.ID == made.Amends || c.ID == made.ID })
			words := g.gitIn(made.Tree, "revert")
			if made.Merge {
				words = append(words, "-m", "1")
			}
			undo := g.command("git", append(words, abbreviated(made.ID))...)
			commits = append(commits, Commit{ID: made.ID, Subject: made.Subject, Undo: undo})
		}
	}
	return commits
}
