package setup

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/tidwall/gjson"
)

// A script names the hook's command on one line, as a JSON list in place of the placeholder.
const (
	scriptCommand     = "\nconst command = "
	scriptPlaceholder = "COMMAND"
)

// scriptWith is the agent's script for a command, given as JSON.
func (a *Agent) scriptWith(command string) string {
	return strings.Replace(a.Script, scriptCommand+scriptPlaceholder, scriptCommand+command, 1)
}

// commandInScript returns the command of a script that fairlead wrote: a JSON list, and its words.
func commandInScript(script []byte) (list string, words []string) {
	_, rest, _ := strings.Cut(string(script), scriptCommand)
	parsed := gjson.Get("["+rest, "0")
	for _, word := range parsed.Array() {
		words = append(words, word.Str)
	}
	if len(words) < 3 || words[1] != "hook" || !isOurName(words[0]) {
		return "", nil
	}
	return parsed.Raw, words
}

// installScript keeps the arguments that the person added to the command, such as --config.
func (a *Agent) installScript(binary string) (*Change, error) {
	before, err := ReadFile(a.File)
	if err != nil {
		return nil, err
	}
	words := []string{filepath.ToSlash(binary), "hook", a.Name}
	if _, earlier := commandInScript(before); earlier != nil {
		words = append(words, earlier[len(words):]...)
	} else if len(before) > 0 {
		return nil, fmt.Errorf("%s is a file that fairlead did not write; move it aside", a.File)
	}
	for i, word := range words {
		words[i] = Quote(word)
	}
	script := a.scriptWith("[" + strings.Join(words, ", ") + "]")
	return &Change{Path: a.File, Before: before, After: []byte(script)}, nil
}

func (a *Agent) uninstallScript() (*Change, error) {
	before, err := ReadFile(a.File)
	change := &Change{Path: a.File, Before: before, After: before}
	if _, words := commandInScript(before); words != nil {
		change.After = nil
	}
	return change, err
}

// scriptHooks lists a hook for each event that the script sends. Only a script as this version writes it is known to.
func (a *Agent) scriptHooks(m Machine, file string) ([]Hook, error) {
	script, err := ReadFile(file)
	list, words := commandInScript(script)
	if words == nil {
		return nil, err
	}
	if strings.ReplaceAll(string(script), "\r\n", "\n") != a.scriptWith(list) {
		return nil, fmt.Errorf("%s has been edited, or was written by another version of fairlead", file)
	}
	hook, _ := recognise(gjson.Parse(`{"type":"command","command":`+Quote(ShellLine(words))+`}`), m.Home)
	hooks := make([]Hook, len(a.Events))
	for i, event := range a.Events {
		hooks[i] = hook
		hooks[i].File, hooks[i].Event = file, event
	}
	return hooks, nil
}
