// Package own works out which processes a call has started, from its words and from what it printed.
//
// A process is known by claims, which are also the resources of signals: "4242", "port 3000", "name src/server.js".
// Only what sets a process apart from the person's other work is claimed.
package own

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// The prefixes of claims and resources. A process id has none.
const (
	Port = "port "
	// Name is text in a command line. As a resource it is a pattern.
	Name = "name "
	// IDFile is a file that holds process ids.
	IDFile = "the id in "
	// Log and Task are the places where later calls can read what a process has printed.
	Log  = "log "
	Task = "task "
)

// Covers reports whether some claims hold all the processes that a resource stands for.
func Covers(claims []string, resource string) bool {
	pattern, isPattern := strings.CutPrefix(resource, Name)
	if !isPattern {
		return effect.Known(resource) && slices.Contains(claims, resource)
	}
	// A pattern that holds a name, and no way round it, matches only command lines that hold the name.
	pattern = strings.ReplaceAll(strings.ReplaceAll(pattern, `\.`, "."), ".*", "\x00")
	if strings.ContainsAny(pattern, `|?*{[(\`) || !effect.Known(pattern) {
		return false
	}
	return mentionsName(claims, pattern)
}

func mentionsName(claims []string, line string) bool {
	return slices.ContainsFunc(claims, func(claim string) bool {
		name, isName := strings.CutPrefix(claim, Name)
		return isName && strings.Contains(line, name)
	})
}

// Started lists what a call's words say of the processes that outlive it. InBackground says that the whole call does.
func Started(analysis *effect.Analysis, inBackground bool) (claims []string) {
	for i := range analysis.Parts {
		if part := &analysis.Parts[i]; (part.Background || inBackground) && runsProgram(analysis, i) {
			claims = slices.Concat(claims, names(part), ports(part))
		}
	}
	if !StartsAny(analysis, inBackground) {
		return nil
	}
	for _, e := range analysis.Effects {
		if e.Redirect && e.Kind() == "write" && (analysis.Parts[e.Part].Background || inBackground) {
			claims = append(claims, Log+e.Target)
		}
	}
	return slices.DeleteFunc(claims, func(claim string) bool { return !effect.Known(claim) })
}

// StartsAny reports whether a call leaves a program running.
func StartsAny(analysis *effect.Analysis, inBackground bool) bool {
	for i := range analysis.Parts {
		if (analysis.Parts[i].Background || inBackground) && runsProgram(analysis, i) {
			return true
		}
	}
	return false
}

// runsProgram tells a server, a watcher or a script from a client or a text tool, whose words name other things.
func runsProgram(analysis *effect.Analysis, index int) bool {
	if analysis.Parts[index].InContainer {
		return false
	}
	runs := slices.ContainsFunc(analysis.Effects, func(e effect.Effect) bool {
		return e.Part == index && (e.Action == effect.RunProject || e.Action == effect.Build || e.IsUnknown())
	})
	return runs || slices.ContainsFunc(analysis.Parts, func(part effect.Part) bool {
		return part.Parent == index && part.Via != ""
	})
}

// commonNames are those that any project may give a program or its first file.
const commonNames = `agent api app application backend build cli client daemon demo dev frontend index java main manage
	node proxy python run serve server service start test watch web worker`

// names lists the pieces of a command line that other work is unlikely to share.
func names(part *effect.Part) (claims []string) {
	isCommon := func(file string) bool {
		stem, _, _ := strings.Cut(path.Base(file), ".")
		return len(stem) < 4 || text.Among(strings.ToLower(stem), commonNames)
	}
	isInstalled := func(file string) bool {
		return strings.Contains(file, "node_modules/") || strings.Contains(file, "env/bin/") ||
			path.IsAbs(file) && strings.Contains(file, "/bin/")
	}
	if part.Path != "" && !isInstalled(part.Path) {
		if claims = append(compounds(part.Path), Name+part.Path); !isCommon(part.Path) {
			claims = append(claims, Name+part.Program)
		}
	}
	previous := part.Program
	for _, word := range part.Args {
		isValue := strings.HasPrefix(previous, "-")
		file := strings.TrimPrefix(word, "./")
		namesCode := path.Ext(file) != "" && !strings.ContainsAny(file, "= @*") && !strings.Contains(file, "://") &&
			strings.ToLower(file) != strings.ToUpper(file) && !strings.HasPrefix(file, "-")
		switch {
		case !namesCode || isValue || isInstalled(file):
		case !isCommon(file):
			return append(append(claims, compounds(file)...), Name+path.Base(file))
		case strings.Contains(file, "/"):
			return append(append(claims, compounds(file)...), Name+file)
		default:
			return append(claims, Name+previous+" "+word)
		}
		previous = word
	}
	return claims
}

// compounds lists the names of several words in a script's path, such as "mock-routing", which stand for it by
// themselves. The folders of an absolute path may hold other work too.
func compounds(file string) (claims []string) {
	const shortest = 8
	if path.IsAbs(file) || strings.Contains(file, "..") {
		file = path.Base(file)
	}
	for name := range strings.SplitSeq(strings.TrimSuffix(file, path.Ext(file)), "/") {
		words := strings.FieldsFunc(name, func(r rune) bool { return r == '-' || r == '_' })
		isRare := func(word string) bool { return !text.Among(word, commonNames) }
		if len(name) >= shortest && len(words) > 1 && slices.ContainsFunc(words, isRare) {
			claims = append(claims, Name+name)
		}
	}
	return claims
}

// ports lists those that a command is told to listen on.
func ports(part *effect.Part) (claims []string) {
	add := func(before, address string) {
		if port, ok := portNumber(address[strings.LastIndexByte(address, ':')+1:]); ok {
			claims = append(claims, port)
			if before != "" {
				claims = append(claims, Name+before+address)
			}
		}
	}
	for _, assignment := range part.Env {
		name, value, _ := strings.Cut(assignment, "=")
		if text.Among(name, "PORT HTTP_PORT SERVER_PORT APP_PORT LISTEN_ADDR FLASK_RUN_PORT") {
			add("", value)
		}
	}
	const beforePort = "--port -port -p --bind -b --listen -l --addr -addr --http -S runserver http.server"
	words := append([]string{part.Program}, part.Args...)
	for i, word := range words {
		if flag, value, joined := strings.Cut(word, "="); joined && text.Among(flag, beforePort) {
			add(flag+"=", value)
		} else if i > 0 && text.Among(words[i-1], beforePort) {
			add(words[i-1]+" ", word)
		}
	}
	return claims
}

// servicePorts are those of databases and brokers, which a program names in order to connect to them.
const servicePorts = "1433 1521 2375 2376 3306 5432 5672 6379 9042 9092 9200 11211 27017"

func portNumber(digits string) (claim string, ok bool) {
	number, err := strconv.ParseUint(digits, 10, 16)
	return Port + digits, err == nil && number >= 1024 && !text.Among(digits, servicePorts)
}
