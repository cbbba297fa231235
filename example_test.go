package fairlead_test

import (
	"encoding/json"
	"fmt"
	"log"

	"fairlead"
)

func Example() {
	guard, err := fairlead.New(fairlead.Options{Level: "high"})
	if err != nil {
		log.Fatal(err)
	}
	for _, call := range []fairlead.Call{
		{Command: "git status"},
		{Command: "git status && git push --force"},
		{Command: "rm -rf /"},
		{Tool: "Read", Input: json.RawMessage(`{"file_path": ".env"}`)},
	} {
		verdict := guard.Check(call)
		fmt.Printf("%s %q\n", verdict.Decision, verdict.Rule)
	}
	// Output:
	// allow ""
	// ask "git.force-push"
	// deny "fs.destroy-system"
	// ask "secret.show"
}
