package site

import (
	"path"
	"slices"
	"strings"

	"fairlead/internal/analyze/place"
	"fairlead/internal/effect"
	"fairlead/internal/text"
	"fairlead/internal/workspace"
)

// variables are those that one invocation sees. The walk keeps the values of secret files from itself, so they are
// read again here, where nothing but a host and a database's name is taken from them.
type variables struct {
	*Survey
	part *effect.Part
	// loaded are the files that the call has loaded by then, the latest first.
	loaded []string
	// usual are the files that the project's code loads by itself, for what is not set yet.
	usual []string
	// assignments are the words of the form NAME=value in the call so far, before expansion.
	assignments []setting
}

// setting is a variable's value, with where it is from.
type setting struct {
	name, value string
	// file is the one that sets it, or "".
	file string
}

func (s *Survey) variablesOf(index int) *variables {
	v := &variables{Survey: s, part: &s.Parts[index]}
	for i := range slices.Backward(s.Effects) {
		e := &s.Effects[i]
		if (e.Action == effect.Load || e.Action == effect.Read) && e.Part <= index && s.loads(e, index) {
			v.loaded = append(v.loaded, e.Target)
		}
	}
	for i := range index + 1 {
		if !strings.Contains(s.Parts[i].Text, "=") {
			continue
		}
		for field := range strings.FieldsSeq(s.Parts[i].Text) {
			if name, value, assigns := strings.Cut(field, "="); assigns {
				v.assignments = append(v.assignments, setting{name: name, value: value})
			}
		}
	}
	return v
}

// loads reports whether the reading of a file brings its variables to a part.
func (s *Survey) loads(e *effect.Effect, index int) bool {
	reader := &s.Parts[e.Part]
	if reader.Program == "source" || reader.Program == "." {
		return e.Place.Has(effect.Secret)
	}
	if !place.IsEnvFile(path.Base(e.Target)) {
		return false
	}
	for at := index; at >= 0; at = s.Parts[at].Parent {
		if at == e.Part {
			return true
		}
	}
	// As in `export $(cat .env | xargs)`.
	return slices.ContainsFunc(s.Parts, func(outer effect.Part) bool {
		at := strings.IndexAny(outer.Text, "(`")
		return at >= 0 && outer.Text != reader.Text && strings.Contains(outer.Text[at:], reader.Text)
	})
}

// withUsualFiles adds the files that dotenv and its kin look for: those of the stage first, nearest folder first.
func (v *variables) withUsualFiles(stage string) *variables {
	names := []string{".env.local", ".env"}
	switch stage {
	case "":
	case "test":
		names = []string{".env.test.local", ".env.test", ".env.testing", ".env"}
	default:
		names = append([]string{".env." + stage + ".local", ".env." + stage}, names...)
	}
	for _, dir := range slices.Compact([]string{v.part.Dir, v.Project}) {
		for _, name := range names {
			if v.Project != "" && workspace.Within(dir, v.Project) && v.read(dir+"/"+name) != "" {
				v.usual = append(v.usual, dir+"/"+name)
			}
		}
	}
	return v
}

// get finds a variable. Where it is made from one whose value is not known, the setting has that one's name.
func (v *variables) get(name string) setting {
	const mostAliases = 3
	found := v.own(name)
	for range mostAliases {
		other := reference(found.value)
		if other == "" || other == found.name {
			break
		}
		found = v.own(other)
	}
	return found
}

func (v *variables) own(name string) setting {
	given, isSet := assigned(v.part, name)
	if isSet && given != effect.Hole {
		return setting{name: name, value: given}
	}
	if written := v.written(name); reference(written) != "" && reference(written) != name {
		return setting{name: name, value: written}
	}
	if found, ok := v.inFiles(v.loaded, name); ok {
		return found
	}
	if isSet {
		return setting{name: name, value: given}
	}
	if inherited := v.Workspace.Getenv(name); inherited != "" {
		return setting{name: name, value: inherited}
	}
	found, _ := v.inFiles(v.usual, name)
	return found
}

// written is the text from the value on of the call's latest assignment to a variable, before expansion.
func (v *variables) written(name string) string {
	for _, assignment := range slices.Backward(v.assignments) {
		if assignment.name == name {
			return assignment.value
		}
	}
	return ""
}

func (v *variables) inFiles(files []string, name string) (setting, bool) {
	for _, file := range files {
		if value, ok := settingIn(v.read(file), name); ok {
			return setting{name: name, value: value, file: file}, true
		}
	}
	return setting{name: name}, false
}

// settingIn finds the last value that a file of variables gives to one.
func settingIn(content, name string) (value string, found bool) {
	if !strings.Contains(content, name) {
		return "", false
	}
	for line := range strings.Lines(content) {
		if key, given, assigns := cutAssignment(line); assigns && key == name {
			given, _, _ = strings.Cut(given, " #")
			value, found = strings.Trim(given, " \t\"'"), true
		}
	}
	return value, found
}

// cutAssignment parts a line of a file of variables. The value keeps its quotes and any comment.
func cutAssignment(line string) (name, value string, assigns bool) {
	name, value, assigns = strings.Cut(strings.TrimPrefix(strings.TrimSpace(line), "export "), "=")
	return strings.TrimSpace(name), value, assigns
}

// assigned is the value that the call itself gives a variable.
func assigned(part *effect.Part, name string) (value string, isSet bool) {
	for _, assignment := range slices.Backward(part.Env) {
		if key, value, _ := strings.Cut(assignment, "="); key == name {
			return value, true
		}
	}
	return "", false
}

// read gives what there is of a file, as the call has left it. One that cannot be read is no sign of anything.
func (s *Survey) read(file string) string {
	content, isRead := s.texts[file]
	if isRead || !effect.Known(file) {
		return content
	}
	if versions := s.Files.Versions(s.Files.Resolve(file, true)); len(versions) > 0 {
		content = text.Decode(versions[0].Text)
	}
	if s.texts == nil {
		s.texts = map[string]string{}
	}
	s.texts[file] = content
	return content
}
