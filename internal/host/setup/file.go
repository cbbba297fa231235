package setup

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/tidwall/gjson"

	"fairlead/internal/store/state"
)

const (
	maxSettingsBytes = 8 << 20
	maxLinks         = 40
	ownerWrite       = 0o200
)

// ReadFile returns a settings file's content, or nil if there is no such file.
func ReadFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a regular file", path)
	case info.Size() > maxSettingsBytes:
		return nil, fmt.Errorf("%s is too large to be a settings file", path)
	}
	return os.ReadFile(path)
}

// ReadJSON reads a settings file as the agent would. A missing file is an empty object.
func ReadJSON(path string, dialect Dialect) (gjson.Result, error) {
	doc, err := loadDocument(path, dialect)
	if err != nil {
		return gjson.Result{}, err
	}
	return gjson.Parse(compact(&doc.root)), nil
}

func loadDocument(path string, dialect Dialect) (*document, error) {
	data, err := ReadFile(path)
	if err != nil {
		return nil, err
	}
	doc, err := parseDocument(data, dialect)
	if err == nil && doc.recoded {
		err = errors.New("the agent reads only plain UTF-8, and this is UTF-16 or has a byte order mark")
	}
	if err != nil {
		return nil, fmt.Errorf("cannot parse %s: %w", path, err)
	}
	return doc, nil
}

// Setting finds the value in force for a gjson path, where later files override
// earlier ones, and the file that sets it. Files that the agent cannot read set nothing.
func Setting(files []string, dialect Dialect, path string) (value gjson.Result, file string) {
	for _, candidate := range files {
		if settings, err := ReadJSON(candidate, dialect); err == nil && settings.Get(path).Exists() {
			value, file = settings.Get(path), candidate
		}
	}
	return value, file
}

// Change is an edit to a settings file that has yet to be made.
type Change struct {
	Path string
	// Before and After are nil where there is no file.
	Before, After []byte
	// Recoded says that the file becomes plain UTF-8, as the agent could not read it.
	Recoded bool
	// shared says that the file is a project's, where a backup would be litter and everyone must be able to read.
	shared bool
}

// Needed reports whether the file would differ.
func (c *Change) Needed() bool { return !bytes.Equal(c.Before, c.After) }

// Backup is where the earlier content is kept, or "" if there was none. It sits
// beside a symlink, not beside its target, to stay out of a dotfiles repository.
func (c *Change) Backup() string {
	if len(c.Before) == 0 || c.After == nil || c.shared {
		return ""
	}
	return c.Path + ".fairlead.bak"
}

// Apply makes the change in one step, through any symlinks.
func (c *Change) Apply() error {
	target, err := followLinks(c.Path)
	if err != nil {
		return err
	}
	if now, err := ReadFile(target); err != nil || !bytes.Equal(now, c.Before) {
		return errors.Join(err, fmt.Errorf("%s changed while it was being edited; try again", c.Path))
	}
	info, err := os.Stat(target)
	switch {
	case err != nil && c.shared:
		const folderMode, fileMode = 0o755, 0o644
		if err := os.MkdirAll(filepath.Dir(target), folderMode); err != nil {
			return err
		}
		return state.WriteDurably(target, c.After, fileMode)
	case err != nil:
		return state.WriteDurably(target, c.After, state.FileMode)
	case info.Mode()&ownerWrite == 0:
		return fmt.Errorf("%s is read-only; make it writable, or copy the entries from --dry-run to wherever it is generated", target)
	case c.After == nil:
		return os.Remove(c.Path)
	}
	if backup := c.Backup(); backup != "" {
		if err := writeLike(backup, c.Before, info); err != nil {
			return fmt.Errorf("cannot back up %s: %w", c.Path, err)
		}
	}
	return writeLike(target, c.After, info)
}

func writeLike(path string, data []byte, original fs.FileInfo) error {
	if err := state.WriteDurably(path, data, original.Mode().Perm()); err != nil {
		return err
	}
	keepOwner(path, original)
	return nil
}

// followLinks is like [filepath.EvalSymlinks], but the last target need not exist yet.
func followLinks(path string) (string, error) {
	for range maxLinks {
		if dir, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
			path = filepath.Join(dir, filepath.Base(path))
		}
		if info, err := os.Lstat(path); err != nil || info.Mode()&fs.ModeSymlink == 0 {
			return path, nil //nolint:nilerr // A file that is not there is one to create.
		}
		target, err := os.Readlink(path)
		if err != nil {
			return "", err
		}
		if !filepath.IsAbs(target) {
			target = filepath.Join(filepath.Dir(path), target)
		}
		path = target
	}
	return "", fmt.Errorf("%s: too many levels of symbolic links", path)
}
