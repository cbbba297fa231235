package cli

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"fairlead/internal/config"
	"fairlead/internal/text"
	"fairlead/internal/workspace"
)

// currentDir is the working directory as a workspace spells it.
func currentDir() (string, error) {
	dir, err := os.Getwd()
	return filepath.ToSlash(dir), err
}

// realWorkingDir has its symlinks resolved, as the paths in a snapshot have.
func realWorkingDir() string {
	dir, _ := os.Getwd()
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		dir = resolved
	}
	return filepath.ToSlash(dir)
}

// openConfig opens the user's file for editing, or the project's.
func openConfig(ws workspace.Workspace, project bool) (*config.Editor, error) {
	if !project {
		return config.EditUser(ws)
	}
	dir, err := currentDir()
	if err != nil {
		return nil, err
	}
	return config.EditProject(ws, dir)
}

// saveConfig saves an edited file, and says so where that is not enough for it to apply.
func saveConfig(out io.Writer, editor *config.Editor) error {
	if err := editor.Save(); err != nil {
		return err
	}
	if !editor.Trusted {
		fmt.Fprintf(out, "%s is not trusted, so it can only tighten. Review it with `fairlead trust`.\n", text.Neutral(editor.Path))
	}
	return nil
}

// answersYes asks a question on the command's own streams. No answer is a no.
func answersYes(cmd *cobra.Command, question string) bool {
	fmt.Fprint(cmd.OutOrStdout(), question, " [y/N] ")
	answer, err := readAnswer(cmd.InOrStdin())
	if err != nil {
		fmt.Fprintln(cmd.OutOrStdout())
	}
	return isYes(answer)
}

func readAnswer(in io.Reader) (string, error) {
	const longestAnswer = 64
	answer, err := bufio.NewReader(io.LimitReader(byteAtATime{in}, longestAnswer)).ReadString('\n')
	return strings.ToLower(strings.TrimSpace(answer)), err
}

// byteAtATime keeps a buffer from swallowing the answers to later questions.
type byteAtATime struct{ io.Reader }

func (r byteAtATime) Read(buffer []byte) (int, error) {
	return r.Reader.Read(buffer[:min(len(buffer), 1)])
}

func isYes(answer string) bool { return answer == "y" || answer == "yes" }
