// Command gen compiles the built-in catalog.
package main

import (
	"fmt"
	"os"

	"fairlead/internal/catalog/compile"
)

func main() {
	table, _, err := compile.Files(os.DirFS("../programs"))
	if err == nil {
		err = os.WriteFile("table.txt", []byte(table), 0o600)
	}
	if err == nil {
		err = writeLists()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
