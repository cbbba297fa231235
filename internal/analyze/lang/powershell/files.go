package powershell

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/cmd"
	"fairlead/internal/effect"
)

const selecting = "literalpath filter include exclude"

// fileCommand handles the cmdlets that work on items, and reports whether this is one.
func (r *reader) fileCommand(name string, tokens []token, input stream) (output stream, ok bool) {
	switch name {
	case "get-childitem":
		return r.list(r.bind(signature{"path filter", selecting + " depth attributes", "recurse force name file directory hidden readonly system s"}, tokens), input), true
	case "get-item", "get-itemproperty", "get-acl", "resolve-path", "convert-path", "get-filehash":
		output.files = paths(r.bind(signature{"path name", selecting + " algorithm", "force relative"}, tokens), input)
		r.touch(effect.List, output.files, false)
	case "test-path":
		for _, target := range paths(r.bind(signature{"path", selecting + " pathtype", "isvalid"}, tokens), input) {
			if provider(target) == "" {
				r.touch(effect.List, []string{target}, false)
			}
		}
	case "get-content", "import-csv", "format-hex":
		args := r.bind(signature{"path", selecting + " totalcount head first tail last readcount encoding delimiter header", "raw force wait"}, tokens)
		r.touch(effect.Read, paths(args, input), input.deep)
	case "select-string":
		args := r.bind(signature{"pattern path", selecting + " context encoding", "simplematch casesensitive quiet list notmatch allmatches raw noemphasis"}, tokens)
		if args.has("path") || input.files != nil || input.mayHoldFiles {
			r.touch(effect.Read, paths(args, input), input.deep)
		}
	case "remove-item", "clear-content", "clear-item":
		r.remove(name, r.bind(signature{"path", selecting, "recurse force"}, tokens), input)
	case "set-content", "add-content", "out-file", "tee-object", "export-csv":
		r.write(name, tokens, input)
	case "new-item", "mkdir":
		r.create(r.bind(signature{"path", "name itemtype type value", "force"}, tokens), name == "mkdir")
	case "copy-item", "move-item", "rename-item":
		r.transfer(name, r.bind(signature{"path destination", selecting + " newname", "recurse force passthru container"}, tokens), input)
	case "set-location", "push-location":
		target := r.bind(signature{"path", "literalpath", "passthru"}, tokens).first("path")
		if r.blocks > 0 || cmd.Path(target) == "" || target == "-" || provider(target) != "" || strings.ContainsAny(target, "*?") {
			r.unknown("moves to a directory that is not known")
			target = effect.Hole
		}
		r.add(lang.Step{Chdir: cmd.Path(target)})
	default:
		return output, false
	}
	return output, true
}

// paths returns what a cmdlet works on: its Path, or else what is piped in.
func paths(args arguments, input stream) []string {
	switch {
	case len(args["path"]) > 0:
		return args["path"]
	case input.files != nil:
		return input.files
	case input.values != nil:
		return input.values
	default:
		return []string{effect.Hole}
	}
}

// provider returns the drive of a path that is not in the file system, such as "env" or "hklm".
func provider(target string) string {
	drive, _, found := strings.Cut(target, ":")
	if !found || len(drive) < 2 || strings.HasPrefix(cmd.Path(target), "/") || strings.HasPrefix(target, `\\?\`) {
		return ""
	}
	return strings.ToLower(drive)
}

func (r *reader) touch(action effect.Action, targets []string, recursive bool) {
	for _, target := range targets {
		switch drive := provider(target); {
		case drive == "env" && !action.ChangesFile():
			name := strings.ToUpper(strings.TrimLeft(target[len("env:"):], `\/`))
			if strings.ContainsAny(name, "*?[") || !effect.Known(name) {
				name = ""
			}
			r.add(lang.Step{Action: effect.Reveal, Target: name})
		case (strings.HasPrefix(drive, "hk") || drive == "registry") && action == effect.Delete:
			r.does(effect.Destroy, "deletes part of the registry")
		case drive != "":
			r.unknown("uses the " + drive + " drive")
		default:
			step := cmd.FileStep(action, target, recursive)
			step.Glob = step.Glob || strings.Contains(step.Target, "[")
			r.add(step)
		}
	}
}

func (r *reader) list(args arguments, input stream) (output stream) {
	folders, deep := []string{"."}, args.has("recurse") || args.has("depth") || args.has("s")
	if args.has("path") || input.piped {
		folders = paths(args, input)
	}
	r.touch(effect.List, folders, deep)
	patterns := slices.Concat(args["filter"], args["include"])
	for _, folder := range folders[:min(len(folders), maxSteps)] {
		dir, name := cmd.Path(folder), ""
		if strings.ContainsAny(path.Base(dir), "*?") {
			dir, name = path.Split(dir)
		}
		if deep && (name != "" || len(patterns) > 0) {
			dir = path.Join(dir, "**")
		}
		switch {
		case len(patterns) > 0:
			for _, pattern := range patterns[:min(len(patterns), maxSteps)] {
				output.files = append(output.files, path.Join(dir, pattern))
			}
		case name != "":
			output.files = append(output.files, path.Join(dir, name))
		default:
			// It may be a file as well as a folder.
			output.files, output.deep = append(output.files, dir), true
		}
	}
	if len(output.files) > maxSteps {
		output.files = []string{effect.Hole}
	}
	return output
}

func (r *reader) remove(name string, args arguments, input stream) {
	action := effect.Delete
	if name != "remove-item" {
		action = effect.Empty
	}
	if values, ok := args["whatif"]; ok && (values == nil || args.first("whatif") == "$true") {
		action = effect.List
	}
	r.touch(action, paths(args, input), args.has("recurse") || input.deep)
}

func (r *reader) write(name string, tokens []token, input stream) {
	args := r.bind(signature{"path value", "literalpath filepath encoding width inputobject delimiter", "append force nonewline noclobber notypeinformation passthru"}, tokens)
	if file, ok := args["filepath"]; ok {
		args["path"] = append(args["path"], file...)
	}
	action := effect.Write
	if name == "add-content" || args.has("append") {
		action = effect.Append
	}
	r.touch(action, paths(args, stream{files: input.files}), false)
}

func (r *reader) create(args arguments, isFolder bool) {
	kind := strings.ToLower(args.first("itemtype") + args.first("type"))
	action := effect.Write
	switch {
	case isFolder || kind != "" && abbreviates(kind, "directory"):
		action = effect.Create
	case !abbreviates(kind, "file"):
		r.unknown("creates a link or an item that is not a file")
	case args.has("force") && !args.has("value"):
		action = effect.Empty
	}
	folders := args["path"]
	if folders == nil {
		folders = []string{"."}
	}
	for _, folder := range folders {
		if name := args.first("name"); name != "" {
			folder += "/" + name
		}
		r.touch(action, []string{folder}, false)
	}
}

func abbreviates(short, full string) bool { return strings.HasPrefix(full, short) }

func (r *reader) transfer(name string, args arguments, input stream) {
	action, to := effect.Move, args.first("destination")+args.first("newname")
	if name == "copy-item" {
		action = effect.Read
	}
	if to == "" {
		to = "."
	}
	if provider(to) != "" || strings.HasPrefix(cmd.Path(to), "//") {
		r.unknown("copies or moves to a place outside this file system")
	}
	start := len(r.steps)
	r.touch(action, paths(args, input), args.has("recurse") || input.deep)
	for i := start; i < len(r.steps); i++ {
		if step := &r.steps[i]; step.Action == action {
			if step.To = cmd.Path(to); name == "rename-item" && !strings.Contains(step.To, "/") {
				step.To = path.Join(path.Dir(step.Target), step.To)
			}
		}
	}
}
