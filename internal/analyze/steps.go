package analyze

import (
	"path"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
)

// stepper turns the steps of one piece of code into effects. It does not follow
// data inside the code: whatever the code reads may reach whatever it prints, writes or sends.
type stepper struct {
	a    *analyzer
	inv  shell.Invocation
	held shell.Data
}

func (a *analyzer) takeSteps(inv *shell.Invocation, steps []lang.Step, args []shell.Data) shell.Data {
	s := stepper{a: a, held: inv.Stdin.Derive(effect.Hole)}
	for _, arg := range args {
		s.held.Absorb(shell.Data{Flow: arg.Flow, Origin: arg.Origin, From: arg.From})
	}
	a.walker.Perhaps(func(branch *shell.Branch) {
		for _, inputs := range []bool{true, false} {
			s.inv = *inv
			s.inv.Branch = branch
			for _, step := range steps {
				if step.Chdir != "" {
					s.inv.State = s.in(step.Chdir)
				} else if isInput(step) == inputs {
					s.take(step, args)
				}
			}
		}
	})
	if a.ownCode {
		// The project's own script is trusted to use the credentials that it loads.
		return inv.Stdin.Derive(effect.Hole)
	}
	return s.held
}

func isInput(step lang.Step) bool {
	return step.Action == effect.Reveal || step.Action == effect.Read && step.To == "" || step.Action == effect.Fetch
}

func (s *stepper) in(dir string) *shell.State {
	resolved, _ := s.a.Chdir(s.inv.State.Dir(), s.a.withHome(dir), true)
	return s.inv.State.WithDir(resolved)
}

// targets expands a step's path. An unknown one may be an argument that came from a listing.
func (s *stepper) targets(dir string, step lang.Step, args []shell.Data) []shell.Data {
	word := s.a.withHome(step.Target)
	if step.Glob {
		matches, complete := s.a.Glob(dir, word.Text, true)
		var words []shell.Data
		for _, match := range matches {
			words = append(words, shell.Data{Text: match, Glob: word.Text})
		}
		if word.Glob = word.Text; !complete {
			return append(words, shell.Unknown())
		} else if len(words) > 0 {
			return words
		}
	}
	for _, arg := range args {
		if arg.Listing != nil && word.Text == effect.Hole {
			word.Listing = arg.Listing
		}
	}
	return []shell.Data{word}
}

func (s *stepper) take(step lang.Step, args []shell.Data) {
	inv := s.inv
	if step.Dir != "" {
		inv.State = s.in(step.Dir)
	}
	a, use := s.a, accessOf(&inv)
	use.recursive = step.Recursive
	switch {
	case step.Action == "":
		inv.Stdin, inv.Piped = s.held, true
		s.held.Absorb(s.start(&inv, step))
	case step.Action == effect.Reveal:
		s.held.Absorb(a.variables(&inv, step.Target))
	case step.Action.Kind() == "fetch" || step.Action.Kind() == "send":
		a.request(use, step.Action, step.Target, s.leaving(effect.FromSecretFile), s.leaving(effect.FromSecretValue))
		s.held.Flow |= effect.FromDownload
	case step.Action == effect.List || step.Action == effect.Load || step.Action == effect.Read ||
		step.Action.ChangesFile():
		for _, word := range s.targets(use.dir, step, args) {
			s.touch(use, step, word)
		}
	case a.scratchData && (step.Action == effect.DataChange || step.Action == effect.DataLoss):
		a.Report(inv.Part, effect.Query, step.Note)
	case step.Action == effect.Query && !a.scratchData:
		// Only the languages of databases make queries.
		a.add(effect.Effect{Action: step.Action, Part: inv.Part, TargetType: effect.DatabaseResource, Note: step.Note})
	default:
		a.add(effect.Effect{Action: step.Action, Part: inv.Part, Target: step.Target, Note: step.Note})
	}
}

func (s *stepper) leaving(flow effect.Flow) shell.Data {
	if s.a.ownCode {
		return shell.Data{}
	}
	leaving := s.held
	leaving.Flow &= flow
	return leaving
}

func (s *stepper) touch(use access, step lang.Step, word shell.Data) {
	a := s.a
	switch {
	case step.To != "":
		t := transfer{access: use, how: catalog.Copy, ontoDest: step.Onto && step.Recursive}
		if step.Action == effect.Move {
			t.how = catalog.Move
		}
		a.transfer(t, []shell.Data{word}, s.a.withHome(step.To))
	case step.Action == effect.Delete || step.Action == effect.Chmod || step.Action == effect.Move:
		a.alter(use, step.Action, word)
	case step.Action == effect.Empty:
		a.write(use, step.Action, word, shell.Data{})
	case step.Action.ChangesFile():
		content := s.leaving(^effect.Flow(0)).Derive(effect.Hole)
		content.File = ""
		a.write(use, step.Action, word, content)
	default:
		content := a.read(use, step.Action, word)
		content.Is, content.File = 0, ""
		s.held.Absorb(content)
	}
}

func (s *stepper) start(inv *shell.Invocation, step lang.Step) shell.Data {
	switch a := s.a; {
	case len(step.Argv) > 0:
		words := make([]shell.Data, len(step.Argv))
		for i, arg := range step.Argv {
			words[i] = s.a.withHome(arg)
		}
		if step.Batch != "" && !isToolFolder(path.Dir("/"+step.Batch)) {
			if file, found := a.batchFile(inv.State.Dir(), s.a.withHome(step.Batch).Text); found {
				return a.runScript(inv, shell.Text(file), "cmd", words[1:])
			}
		}
		return a.wrapped(inv, words, a.Run)
	case step.Code != nil && step.Code.File != "":
		return a.runScript(inv, s.a.withHome(step.Code.File), step.Code.Language, nil)
	case step.Code != nil:
		return a.runInline(inv, step.Code.Language, shell.Text(step.Code.Text), nil)
	default:
		line := shell.Text(step.Shell)
		if !line.Known() {
			line.Flow = s.held.Flow & effect.FromForeign
		}
		return a.runInline(inv, shellLanguage, line, nil)
	}
}
