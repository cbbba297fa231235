package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"fairlead/internal/analyze/place"
	"fairlead/internal/cli/learn"
	"fairlead/internal/config"
	"fairlead/internal/config/yamledit"
	"fairlead/internal/policy"
	"fairlead/internal/store/conversation"
	"fairlead/internal/text"
	"fairlead/internal/workspace"
	"fairlead/internal/workspace/disk"
)

func newAllowCommand() *cobra.Command {
	var global bool
	command := &cobra.Command{
		Use:   "allow",
		Short: "Stop asking about what the latest prompt was about",
		Long: `Make the latest prompt's approval permanent, whether you have answered it yet or not. It is written to
your own configuration, for this project. What is critical always asks.

Run it in a terminal, or on the agent's own ! line. An agent that runs it is denied.`,
		Example: `  fairlead allow
  fairlead allow --global`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return allow(command.OutOrStdout(), global) },
	}
	command.Flags().BoolVar(&global, "global", false, "allow it in every project")
	return command
}

func allow(out io.Writer, global bool) error {
	ws := disk.New()
	dir, err := currentDir()
	if err != nil {
		return err
	}
	latest, err := latestPrompt(ws, dir)
	if err != nil {
		return err
	}
	offer := latest.Offer
	about := fmt.Sprintf("The latest prompt, %s, was about %s.",
		text.Ago(time.Since(offer.At)), text.Neutral(offer.Subject))
	if len(offer.Scopes) == 0 {
		fmt.Fprintln(out, about+"\nIt asks every time: it is critical, hidden or one of a kind, "+
			"or the lock or a rule of yours asks.\nNothing was changed.")
		return exitStatus(exitFailed)
	}
	project := offer.Project
	if global {
		project = ""
	} else if project == "" {
		return errors.New("that prompt came from outside any project; add --global to allow it everywhere")
	}
	editor, err := config.EditUser(ws)
	if err != nil {
		return err
	}
	written, err := addScopes(editor, offer.Scopes, project)
	if err != nil {
		return err
	}
	fmt.Fprintln(out, about)
	for _, scope := range offer.Scopes {
		fmt.Fprintf(out, "Allowed %s: %s.\n", whereAllowed(project), policy.Scope(scope).Describe())
	}
	fmt.Fprintf(out, "\n%s holds:\n\n%s", text.Neutral(editor.Path), text.NeutralLines(written))
	if len(latest.Causes()) > 0 {
		fmt.Fprintf(out, "\nThat conversation is locked, and the lock may still ask. "+
			"`fairlead unlock %s` clears it.\n", latest.ShortID())
	}
	return nil
}

// latestPrompt finds the conversation that prompted last in the project of dir, or in another of its working trees.
func latestPrompt(ws workspace.Workspace, dir string) (*conversation.Conversation, error) {
	identify := func(root string) string {
		if resolved, err := filepath.EvalSymlinks(root); err == nil && root != "" {
			return place.GitFolder(ws, filepath.ToSlash(resolved))
		}
		return root
	}
	here := identify(place.ProjectRoot(ws, dir))
	var latest *conversation.Conversation
	for c := range conversation.NewStore(ws).Newest() {
		if latest != nil && c.Written.Add(time.Second).Before(latest.Offer.At) {
			break
		}
		isLater := !c.Offer.At.IsZero() && (latest == nil || c.Offer.At.After(latest.Offer.At))
		if isLater && identify(c.Offer.Project) == here {
			latest = c
		}
	}
	if latest == nil {
		return nil, errors.New("there has been no prompt in this project yet, so there is nothing to allow")
	}
	return latest, nil
}

// addScopes saves the scopes, and returns them as they stand in the file.
func addScopes(editor *config.Editor, scopes []string, project string) (string, error) {
	settings := learn.ScopeSettings(scopes[0], project)
	for _, scope := range scopes[1:] {
		settings = yamledit.Merged(settings, learn.ScopeSettings(scope, project))
	}
	editor.Merge(settings)
	if err := editor.Save(); err != nil {
		return "", err
	}
	return yamledit.Render(settings)
}

func whereAllowed(project string) string {
	if project == "" {
		return "in every project"
	}
	return "in " + text.Neutral(project)
}
