package cli

import "github.com/spf13/cobra"

// Tree is the whole command tree, for the generator of the manual and the completions.
func Tree() *cobra.Command { return newRoot() }
