package setup

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/tailscale/hujson"
	"github.com/tidwall/gjson"
)

// Install works out the change that makes the agent run binary, once for each event.
func (a *Agent) Install(m Machine, binary string) (*Change, error) {
	if a.Script != "" {
		return a.installScript(binary)
	}
	return a.edit(func(doc *document) error { return a.register(doc, m.Home, binary) })
}

// Uninstall works out the change that takes fairlead's entries out.
func (a *Agent) Uninstall(m Machine) (*Change, error) {
	if a.Script != "" {
		return a.uninstallScript()
	}
	return a.edit(func(doc *document) error {
		doc.unregister(m.Home, func(Hook) bool { return true })
		return nil
	})
}

// Hooks lists fairlead's entries in one of the agent's files. A missing file has none.
func (a *Agent) Hooks(m Machine, file string) ([]Hook, error) {
	if a.Script != "" {
		return a.scriptHooks(m, file)
	}
	doc, err := loadDocument(file, a.Dialect)
	if err != nil {
		return nil, err
	}
	hooks := doc.hooks(m.Home)
	for i := range hooks {
		hooks[i].File = file
	}
	return hooks, nil
}

func (a *Agent) edit(apply func(*document) error) (*Change, error) {
	before, err := ReadFile(a.File)
	if err != nil {
		return nil, err
	}
	source := before
	if len(source) == 0 {
		source = []byte(a.Blank)
	}
	doc, err := parseDocument(source, a.Dialect)
	if err != nil {
		return nil, fmt.Errorf("cannot parse %s: %w", a.File, err)
	}
	untouched := compact(&doc.root)
	if err := apply(doc); err != nil {
		return nil, fmt.Errorf("cannot edit %s: %w", a.File, err)
	}
	change := &Change{Path: a.File, Before: before, After: before, shared: a.shared}
	switch edited := compact(&doc.root); {
	case edited == untouched && (!doc.recoded || len(doc.hooks("")) == 0):
	case a.Blank != "" && sameJSON(edited, a.Blank):
		change.After = nil
	default:
		change.After, change.Recoded = doc.bytes(), doc.recoded
	}
	return change, nil
}

func sameJSON(a, b string) bool {
	return reflect.DeepEqual(gjson.Parse(a).Value(), gjson.Parse(b).Value())
}

func (a *Agent) register(doc *document, home, binary string) error {
	registered := doc.hooks(home)
	options := ""
	if at := slices.IndexFunc(registered, func(h Hook) bool { return h.Options != "" }); at >= 0 {
		options = registered[at].Options
	}
	if !doc.eventsAtTop {
		if _, err := doc.child(&doc.root, 1, "hooks", "{}"); err != nil {
			return err
		}
	}
	hooks, eventDepth := doc.events()
	placed := make(map[string]int)
	for _, event := range a.Events {
		list, err := doc.child(hooks, eventDepth, event, "[]")
		if err != nil {
			return err
		}
		command := a.commandLine(binary)
		if a.shared {
			command = a.projectCommand(event)
		}
		placed[event] = doc.place(list, eventDepth+1, home, a.Entry(event, command+options))
	}
	doc.unregister(home, func(h Hook) bool {
		group, wanted := placed[h.Event]
		return !wanted || group != h.Group
	})
	return nil
}

// events returns the object that holds each event's list, or nil, and how many levels down those lists are.
func (d *document) events() (object *hujson.Value, depth int) {
	if d.eventsAtTop {
		return &d.root, 1
	}
	_, object = member(&d.root, "hooks")
	return object, 2
}

// child returns an object's member, adding it as empty if it is missing.
func (d *document) child(object *hujson.Value, depth int, name, empty string) (*hujson.Value, error) {
	_, value := member(object, name)
	if value == nil {
		return d.add(object, depth, name, empty), nil
	}
	if value.Value.Kind() == 'n' {
		value.Value = d.render(empty, depth)
	}
	if value.Value.Kind() != hujson.Kind(empty[0]) {
		return nil, fmt.Errorf("%q should have the form %c…%c", name, empty[0], empty[1])
	}
	return value, nil
}

// place puts the entry in an event's list and returns its index. An earlier entry
// of ours is replaced where it stands, since an agent may trust hooks by position.
func (d *document) place(list *hujson.Value, entryDepth int, home, entry string) int {
	items, _ := parts(list)
	for i, existing := range items {
		current := compact(existing.last)
		if ours, all := handlersOf(gjson.Parse(current), home); len(ours) == 1 && all == 1 {
			if !sameJSON(current, entry) {
				existing.last.Value = d.render(entry, entryDepth)
			}
			return i
		}
	}
	d.add(list, entryDepth, "", entry)
	return len(items)
}

// HandlerOf is the handler in an entry that [Agent.Entry] made.
func HandlerOf(entry string) gjson.Result {
	if handler := gjson.Get(entry, "hooks.0"); handler.Exists() {
		return handler
	}
	return gjson.Parse(entry)
}

// handlersOf picks ours from an entry, which is a group of handlers or is one itself.
func handlersOf(entry gjson.Result, home string) (ours []Hook, all int) {
	handlers := []gjson.Result{entry}
	if group := entry.Get("hooks"); group.IsArray() {
		handlers = group.Array()
	}
	for i, handler := range handlers {
		if hook, ok := recognise(handler, home); ok {
			hook.Index, hook.Matcher = i, entry.Get("matcher").Str
			ours = append(ours, hook)
		}
	}
	return ours, len(handlers)
}

// hooks lists our handlers in the order of the file.
func (d *document) hooks(home string) []Hook {
	hooks, _ := d.events()
	if hooks == nil || hooks.Value.Kind() != '{' {
		return nil
	}
	var found []Hook
	events, _ := parts(hooks)
	for i, event := range events {
		name := nameOf(event.first)
		if last, _ := member(hooks, name); last != i || event.last.Value.Kind() != '[' {
			continue
		}
		for group, entry := range gjson.Parse(compact(event.last)).Array() {
			ours, _ := handlersOf(entry, home)
			for _, hook := range ours {
				hook.Event, hook.Group = name, group
				found = append(found, hook)
			}
		}
	}
	return found
}

// unregister removes the unwanted handlers of ours, and each container that this leaves bare.
func (d *document) unregister(home string, unwanted func(Hook) bool) {
	for _, hook := range slices.Backward(d.hooks(home)) {
		if !unwanted(hook) {
			continue
		}
		hooks, _ := d.events()
		eventAt, list := member(hooks, hook.Event)
		entries, _ := parts(list)
		_, group := member(entries[hook.Group].last, "hooks")
		if handlers, _ := parts(cmp.Or(group, &hujson.Value{})); len(handlers) > 1 && group.Value.Kind() == '[' {
			d.remove(group, hook.Index)
			continue
		}
		d.remove(list, hook.Group)
		if isBare(list) {
			d.remove(hooks, eventAt)
		}
		if hooksAt, _ := member(&d.root, "hooks"); !d.eventsAtTop && isBare(hooks) {
			d.remove(&d.root, hooksAt)
		}
	}
}
