package claude

import (
	"cmp"
	"slices"
	"strings"

	"fairlead/internal/guard"
	"fairlead/internal/host"
	"fairlead/internal/text"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace"
)

const maxSettingsBytes = 1 << 20

// Permissions implements [host.Permitter]. A file that cannot be parsed counts
// for nothing, as it does for the client.
func (Host) Permissions(ws workspace.Workspace, event *host.Event) guard.AgentSettings {
	project := cmp.Or(event.Call.StartDir, event.Call.Dir)
	rules := commandRules{tool: event.Call.Tool}
	if rules.tool == "Monitor" {
		rules.tool = "Bash"
	}
	var dirs []string
	personal := []string{configDir(ws) + "/settings.json", project + "/.claude/settings.json", project + "/.claude/settings.local.json"}
	personalAllows := 0
	for at, file := range slices.Concat(personal, managedSettings(ws, "")) {
		data, err := ws.ReadFile(file, maxSettingsBytes)
		if err != nil {
			continue
		}
		settings, _ := wire.Parse(text.Decode(data))
		permissions := settings.Object("permissions")
		rules.allow = append(rules.allow, permissions.Strings("allow")...)
		if at < len(personal) {
			personalAllows = len(rules.allow)
		} else if settings.Bool("allowManagedPermissionRulesOnly") {
			rules.allow, personalAllows = rules.allow[personalAllows:], 0
		}
		rules.withhold = slices.Concat(rules.withhold, permissions.Strings("ask"), permissions.Strings("deny"))
		for _, dir := range permissions.Strings("additionalDirectories") {
			dirs = append(dirs, workspace.Expand(ws.Home(), project, dir))
		}
	}
	return guard.AgentSettings{ExtraDirs: dirs, Allows: rules.allows}
}

// managedSettings lists an administrator's file and its drop-ins, each of which overrides those before.
// The root is that of [setup.Machine].
func managedSettings(ws workspace.Workspace, root string) []string {
	const mostDropIns = 1000
	files := []string{root + managedSettingsFile(ws.OS())}
	folder := strings.TrimSuffix(files[0], ".json") + ".d"
	entries, _ := ws.ReadDir(folder, mostDropIns)
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name, ".json") && !strings.HasPrefix(entry.Name, ".") {
			files = append(files, folder+"/"+entry.Name)
		}
	}
	return files
}

func managedSettingsFile(system workspace.OS) string {
	if system == workspace.MacOS {
		return "/Library/Application Support/ClaudeCode/managed-settings.json"
	}
	return "/etc/claude-code/managed-settings.json"
}

// commandRules are the client's rules, such as "Bash(git push *)", as they bear on one tool.
type commandRules struct {
	tool string
	// withhold holds the ask and deny rules, which beat the allow rules.
	allow, withhold []string
}

func (r commandRules) allows(command string) bool {
	words := withoutStreamRedirects(strings.Fields(command))
	whole, inner := strings.Join(words, " "), strings.Join(unwrapped(words), " ")
	covers := func(rule string) bool { return r.covers(rule, whole) || r.covers(rule, inner) }
	return slices.ContainsFunc(r.allow, covers) && !slices.ContainsFunc(r.withhold, covers)
}

func (r commandRules) covers(rule, command string) bool {
	if rule == r.tool {
		return true
	}
	pattern, ok := strings.CutPrefix(rule, r.tool+"(")
	if !ok || !strings.HasSuffix(pattern, ")") {
		return false
	}
	pattern = strings.Join(strings.Fields(pattern[:len(pattern)-1]), " ")
	if strings.HasSuffix(pattern, ":*") || strings.HasSuffix(pattern, " *") {
		prefix := pattern[:len(pattern)-2]
		return matchStars(prefix, command) || matchStars(prefix+" *", command)
	}
	return matchStars(pattern, command)
}

// matchStars matches a pattern in which a star stands for any text.
func matchStars(pattern, s string) bool {
	pieces := strings.Split(pattern, "*")
	s, ok := strings.CutPrefix(s, pieces[0])
	if !ok || len(pieces) == 1 {
		return ok && s == ""
	}
	for _, piece := range pieces[1 : len(pieces)-1] {
		if _, s, ok = strings.Cut(s, piece); !ok {
			return false
		}
	}
	return strings.HasSuffix(s, pieces[len(pieces)-1])
}

func withoutStreamRedirects(words []string) []string {
	return slices.DeleteFunc(words, func(word string) bool {
		return word == "2>&1" || word == "2>/dev/null" || word == ">/dev/null"
	})
}

// unwrapped drops the wrappers that the client's rules see through.
func unwrapped(words []string) []string {
	for len(words) > 2 {
		switch words[0] {
		case "timeout":
			words = words[2:]
		case "time", "nice", "nohup":
			words = words[1:]
		default:
			return words
		}
	}
	return words
}
