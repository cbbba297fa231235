// Command manual writes fairlead's man pages and shell completions into a folder.
// It is a program of its own so that fairlead does not link a Markdown renderer for them.
package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"

	"fairlead/internal/cli"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: manual FOLDER")
		os.Exit(2)
	}
	if err := generate(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "manual:", err)
		os.Exit(1)
	}
}

func generate(dir string) error {
	man, completions := filepath.Join(dir, "man"), filepath.Join(dir, "completions")
	if err := errors.Join(os.MkdirAll(man, 0o755), os.MkdirAll(completions, 0o755)); err != nil {
		return err
	}
	root := cli.Tree()
	return errors.Join(
		root.GenBashCompletionFileV2(filepath.Join(completions, "fairlead.bash"), true),
		root.GenZshCompletionFile(filepath.Join(completions, "_fairlead")),
		root.GenFishCompletionFile(filepath.Join(completions, "fairlead.fish"), true),
		root.GenPowerShellCompletionFileWithDesc(filepath.Join(completions, "fairlead.ps1")),
		writePages(man, root),
	)
}

func writePages(dir string, command *cobra.Command) error {
	command.DisableAutoGenTag, command.Long = true, asMarkdown(command.Long)
	var page bytes.Buffer
	packed := gzip.NewWriter(&page)
	header := &doc.GenManHeader{Section: "1", Source: "fairlead", Manual: "fairlead manual"}
	if err := errors.Join(doc.GenMan(command, header, packed), packed.Close()); err != nil {
		return err
	}
	name := strings.ReplaceAll(command.CommandPath(), " ", "-") + ".1.gz"
	err := os.WriteFile(filepath.Join(dir, name), page.Bytes(), 0o644)
	for _, child := range command.Commands() {
		if child.IsAvailableCommand() {
			err = errors.Join(err, writePages(dir, child))
		}
	}
	return err
}

// asMarkdown keeps plain help text from being read as markup, and its indented lines from being joined.
func asMarkdown(help string) string {
	escape := strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "<", `\<`, "~", `\~`)
	var out strings.Builder
	wasIndented := false
	for line := range strings.Lines(help) {
		indented := strings.HasPrefix(line, "  ")
		if indented != wasIndented {
			out.WriteString("\n")
		}
		if wasIndented = indented; indented {
			out.WriteString("  " + line)
		} else {
			out.WriteString(escape.Replace(line))
		}
	}
	return out.String()
}
