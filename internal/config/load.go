package config

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/policy"
	"fairlead/internal/text"
	"fairlead/internal/workspace"
	"fairlead/internal/workspace/disk"
	"fairlead/internal/workspace/xdg"
)

const maxFileBytes = 1 << 20

// Options say which layers apply.
type Options struct {
	// StartDir is where the agent was started, which decides the project.
	StartDir string
	// ConfigFile is one more trusted layer, above the project's.
	ConfigFile string
	// Level overrides the safety level of all but the machine's file, unless it is None.
	Level policy.Level
	// WriteCache lets compiled files be saved in the state folder.
	WriteCache bool
}

type loader struct {
	ws       workspace.Workspace
	cache    cache
	layers   []*layer
	problems []*Problem
	warnings []*Problem
}

// Load reads and merges every layer. A broken file is left out and listed in Problems.
func Load(ws workspace.Workspace, options Options) *Config {
	l := &loader{ws: ws, cache: cache{ws: ws, writable: options.WriteCache}}
	l.find(policy.UserLayer, usualUserFile(ws))
	projectFile := usualProjectFile(ws, options.StartDir)
	l.find(policy.ProjectLayer, projectFile)
	l.strayFile(path.Clean(options.StartDir), projectFile)
	if options.ConfigFile != "" {
		l.read(policy.FlagLayer, fromWorkingDir(options.ConfigFile))
	}
	if options.Level != policy.None {
		level := value{kind: scalarValue, key: "safety_level", text: options.Level.String()}
		l.layers = append(l.layers, &layer{File{Layer: policy.FlagLayer, Trusted: true}, value{kind: mappingValue, text: string(level.appendTo(nil))}})
	}
	l.find(policy.MachineLayer, xdg.MachineConfig)
	return l.finish()
}

func fromWorkingDir(file string) string {
	if full, err := disk.Abs(file); err == nil {
		return full
	}
	return file
}

// FromText is the configuration whose only layer is the text, taken as the user's file. The name is for messages.
func FromText(ws workspace.Workspace, name, source string) *Config {
	l := &loader{ws: ws}
	added := &layer{File: File{Layer: policy.UserLayer, Path: name, Trusted: true, Source: text.Decode(source)}}
	l.compile(added)
	l.layers = []*layer{added}
	return l.finish()
}

// UserFile is the path of the user's file, or of the one to create. It is "" with no home.
func UserFile(ws workspace.Workspace) string { return existingOr(ws, usualUserFile(ws)) }

// ProjectFile is the path of the file of the project around dir, or of the one to create. It is "" outside a project.
func ProjectFile(ws workspace.Workspace, dir string) string {
	return existingOr(ws, usualProjectFile(ws, dir))
}

func usualUserFile(ws workspace.Workspace) string {
	if dir := xdg.ConfigDir(ws); dir != "" {
		return dir + "/config.yaml"
	}
	return ""
}

func usualProjectFile(ws workspace.Workspace, dir string) string {
	if root := place.ProjectRoot(ws, dir); root != "" {
		return root + "/" + xdg.ProjectConfig
	}
	return ""
}

func existingOr(ws workspace.Workspace, usual string) string {
	return append(existing(ws, usual), usual)[0]
}

// existing lists the spellings of a file's name that are there, so that none is silently ignored.
func existing(ws workspace.Workspace, usual string) []string {
	if usual == "" {
		return nil
	}
	var found []string
	for _, extension := range [...]string{".yaml", ".yml", ".json"} {
		if name := strings.TrimSuffix(usual, ".yaml") + extension; ws.Lstat(name).Type != workspace.Missing {
			found = append(found, name)
		}
	}
	return found
}

func (l *loader) find(kind policy.Layer, usual string) {
	// Most machines have no such folder, and checking it spares a check of each spelling of the file.
	if kind != policy.ProjectLayer && l.ws.Lstat(path.Dir(usual)).Type == workspace.Missing {
		return
	}
	found := existing(l.ws, usual)
	if len(found) > 0 {
		l.read(kind, found[0])
	}
	if len(found) > 1 && !l.layers[len(l.layers)-1].Broken {
		l.problems = append(l.problems, &Problem{File: found[1], Message: "only " + path.Base(found[0]) + " is read; merge the two files"})
	}
}

// ReadSource returns the text of a configuration file, however it was saved.
func ReadSource(ws workspace.Workspace, file string) (string, error) {
	source, err := ws.ReadFile(file, maxFileBytes)
	if errors.Is(err, workspace.ErrTooLarge) {
		return "", fmt.Errorf("larger than %d bytes", maxFileBytes)
	}
	return text.Decode(source), err
}

func (l *loader) read(kind policy.Layer, file string) {
	added := &layer{File: File{Layer: kind, Path: file, Trusted: true}}
	l.layers = append(l.layers, added)
	var err error
	if added.Source, err = ReadSource(l.ws, file); err != nil {
		l.reject(added, &Problem{File: file, Message: "cannot be read: " + err.Error()})
		return
	}
	// The machine's file is never cached: whoever can write the state folder could forge the copy.
	if kind == policy.MachineLayer {
		l.compile(added)
		return
	}
	var problems []*Problem
	added.root, problems = l.cache.parse(file, added.Source)
	l.reject(added, problems...)
	if kind == policy.ProjectLayer {
		added.Trusted = l.cache.isTrusted(file, added.Source, added.root)
	}
}

func (l *loader) compile(added *layer) {
	root, problems := parse(added.Path, added.Source)
	added.root = root
	l.reject(added, problems...)
}

func (l *loader) reject(broken *layer, problems ...*Problem) {
	broken.Broken = broken.Broken || len(problems) > 0
	l.problems = append(l.problems, problems...)
}

func (l *loader) finish() *Config {
	allRead := len(l.problems) == 0
	for _, each := range l.layers {
		l.reject(each, each.wideRoots(l.ws.Home())...)
		l.checkDisabled(each, allRead)
		l.warnings = append(l.warnings, each.ignoredEndpoint()...)
	}
	cfg := assemble(l.ws.Home(), l.layers, l.problems)
	cfg.Warnings = slices.Concat(l.warnings, deadEntries(cfg))
	return cfg
}

func assemble(home string, layers []*layer, problems []*Problem) *Config {
	sound := slices.DeleteFunc(slices.Clone(layers), func(each *layer) bool { return each.Broken })
	cfg := merge(home, sound)
	cfg.layers, cfg.Problems = layers, problems
	cfg.Snapshots.InDoubt = len(problems) > 0
	for _, each := range layers {
		if each.Path != "" {
			cfg.Files = append(cfg.Files, each.File)
		}
		if workspace.IsAbs(each.Path) {
			cfg.Analysis.HookSetupFiles = append(cfg.Analysis.HookSetupFiles, each.Path)
		}
	}
	if cfg.Log.Path != "" {
		cfg.Analysis.StateFiles = []string{cfg.Log.Path}
	}
	if len(problems) > 0 {
		cfg.Policy.Broken = problems[0].Error()
	}
	if last := len(sound) - 1; last >= 0 && sound[last].Layer == policy.MachineLayer {
		cfg.Floor = merge(home, sound[last:])
		cfg.Taint.Floor = &cfg.Floor.Taint
	}
	return cfg
}
