package site

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/catalog"
	"fairlead/internal/catalog/builtin"
	"fairlead/internal/effect"
)

// wordsOfACommand is how many words say what a command does, before those that name things.
const wordsOfACommand = 4

// changes reports whether an effect changes the system that it lands on.
func (s *Survey) changes(e *effect.Effect, part *effect.Part) bool {
	switch e.Action {
	case effect.Destroy, effect.DataLoss, effect.DataChange, effect.SendDelete, effect.MayDestroy, effect.Remote,
		effect.Push, effect.ForcePush:
		return true
	case effect.Send:
		return !onlyAsks(e, part)
	case effect.Login:
		// A program that has a dry run, such as ansible-playbook, is one that changes things.
		runsUnseenScript := e.Operation == effect.RunThere && len(operands(part)) == 1 && part.TakesInput()
		setsState := slices.ContainsFunc(part.Args, func(word string) bool { return strings.Contains(word, "state=") })
		sendsCommand := !part.RunsThere && ordersChange(part)
		return (part.ChangesThere || runsUnseenScript || e.DryRun != "" || setsState || sendsCommand) && !Rehearses(part)
	case effect.Service:
		return part.ChangesThere || !part.RunsThere
	case effect.Unknown, effect.UnknownCode, effect.RunProject:
		return ships(part) && !Rehearses(part)
	default:
		return false
	}
}

// ordersChange goes by the words of an order that is not followed: a subcommand, Ansible's -a or Salt's function.
func ordersChange(part *effect.Part) bool {
	order := part.FlagValue("-a", "--args")
	if targetAndOrder := operands(part); len(targetAndOrder) > 1 && len(part.Subcommand) == 0 {
		order += " " + strings.Join(targetAndOrder[1:], " ")
	}
	words := catalog.SplitName(order)
	return slices.ContainsFunc(catalog.SplitName(strings.Join(part.Subcommand, " ")), builtin.Words.Changes.Has) ||
		slices.ContainsFunc(words[:min(len(words), wordsOfACommand)], builtin.Systems.Ships.Has)
}

// Rehearses reports whether a program is told only to say what it would do.
func Rehearses(part *effect.Part) bool {
	return slices.ContainsFunc(part.Args, func(word string) bool {
		return builtin.Systems.Rehearsal.Has(strings.TrimSuffix(strings.ToLower(word), "=true"))
	})
}

// onlyAsks picks the POSTs that are searches, and the steps of a browser, which have no address of their own.
func onlyAsks(e *effect.Effect, part *effect.Part) bool {
	address, _, _ := strings.Cut(e.URL, "?")
	last := strings.TrimPrefix(path.Base(address), "_")
	mutates := slices.ContainsFunc(part.Args, func(word string) bool {
		return strings.Contains(word, "mutation") || strings.HasPrefix(word, "@")
	})
	isQuery := last == "graphql" && !mutates && !e.FileTool
	isBrowserStep := e.FileTool && e.URL == e.Target
	return builtin.Words.MayRead.Has(last) || isQuery || isBrowserStep
}

// ships reports whether the first words of a program that is not understood say that it changes a system.
func ships(part *effect.Part) bool {
	first := slices.Concat([]string{part.Program}, part.Subcommand, operands(part))
	for _, name := range first[:min(len(first), wordsOfACommand)] {
		for _, word := range catalog.SplitName(path.Base(name)) {
			switch {
			case strings.ContainsAny(name, " \n"):
			case builtin.Systems.Ships.Has(word):
				return true
			case OnlyTells(word):
				return false
			}
		}
	}
	return false
}

// OnlyTells reports whether a word in command position makes the words after it mere names.
func OnlyTells(word string) bool {
	known := &builtin.Words
	return known.Reads.Has(word) || known.MayRead.Has(word) || builtin.Systems.TakesWords.Has(word)
}

// isDiscussion picks what is done to issues, pull requests, chat and artefacts, whose names often mention production.
func (s *Survey) isDiscussion(e *effect.Effect, part *effect.Part) bool {
	switch {
	case e.Operation == effect.Reply, e.Operation == effect.OpenIssue, e.Operation == effect.EditPullRequest,
		e.TargetType == effect.RepositoryResource, e.Action == effect.Publish:
		return true
	case len(part.Subcommand) > 0:
		return builtin.Systems.NoSystem.HasNoun(part.Subcommand[0]) && part.Context != effect.KubeContext
	case part.Program == "":
		words := catalog.SplitName(s.Tool[strings.LastIndex(s.Tool, "__")+1:])
		deploys := slices.ContainsFunc(words, builtin.Systems.Deploys.Has)
		return !deploys && slices.ContainsFunc(words, builtin.Systems.NoSystem.HasNoun)
	default:
		return false
	}
}

// runsProjectCode picks tests, scripts and servers. Linters and builds do not connect to a database.
func (s *Survey) runsProjectCode(e *effect.Effect) bool {
	if e.Action == effect.Check {
		return runsTests(&s.Parts[e.Part])
	}
	if part := &s.Parts[e.Part]; e.Kind() == "service" && part.Context == effect.DockerContext && part.RunsThere {
		// A container has only the variables that it is handed.
		v := s.variablesOf(e.Part)
		handed := v.inWords()
		return part.ChangesThere && (handed.isGiven() || len(v.loaded) > 0)
	}
	return e.Action == effect.RunProject || e.Action == effect.UnknownCode
}

func runsTests(part *effect.Part) bool {
	names := append([]string{part.Program, part.MissingTask}, part.Subcommand...)
	if part.Match == effect.WeakMatch || slices.Contains(part.Args, "--test") {
		names = append(names, part.Args...)
	}
	return slices.ContainsFunc(names, func(name string) bool {
		return name == "e2e" || slices.ContainsFunc(catalog.SplitName(name), builtin.Systems.Tests.Has)
	})
}
