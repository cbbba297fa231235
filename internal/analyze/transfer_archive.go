package analyze

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"fairlead/internal/analyze/loss"
	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/place"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/catalog"
	"fairlead/internal/effect"
	"fairlead/internal/workspace"
)

// An archive past these sizes counts as one whose names are not known.
const (
	maxArchiveBytes  = 8 << 20
	maxUnpackedBytes = 32 << 20
)

// unpackOver records the existing files that an archive would overwrite.
func (c *command) unpackOver() {
	at := c.a.locate(c.Dir(), ".", true)
	isStoredTree := c.input.File == effect.Hole
	if isStoredTree || c.a.places.Location(at.Real) != effect.Project {
		return
	}
	keeps := c.Traits.Has(catalog.NoClobber)
	c.a.fillGitFolder(c.access(), at.Real)
	names, known := c.archivedNames()
	for _, name := range names {
		target := c.a.locate(c.Dir(), "./"+name, true)
		word := shell.Data{Glob: name}
		switch exists := c.a.files.Kind(target.Real) != workspace.Missing; {
		case exists && !keeps:
			c.a.changeFile(c.access(), effect.Replace, word, target)
		case !exists && c.a.marks(target).Has(effect.HookSetup|effect.StartUp|effect.GitData):
			c.a.changeFile(c.access(), effect.Write, word, target)
		}
	}
	if known || keeps {
		return
	}
	members := c.WordsOf(catalog.Create)
	for _, member := range members {
		c.a.mayOverwrite(c.access(), c.a.locate(c.Dir(), member.Text, true).Real)
	}
	// An archive that is unpacked at the top of a project nearly always makes a folder of its own.
	isPacker := func(p effect.Part) bool { return p.Program == c.Key }
	isCopy := c.Piped && slices.ContainsFunc(c.a.analysis.Parts[:c.Part], isPacker)
	spills := at.Real != c.a.analysis.Project || isCopy || c.Has("--strip-components", "--overwrite", "-o", "-j")
	if spills && len(members) == 0 {
		c.a.mayOverwrite(c.access(), at.Real)
	}
}

// fillGitFolder records files whose names are not known as a change to the .git folder that they arrive in, if any.
func (a *analyzer) fillGitFolder(use access, dest string) {
	if root, _, inside := strings.Cut(dest, "/.git/"); inside && a.places.Marks(dest) == 0 {
		folder := root + "/.git"
		a.changeFile(use, effect.Create, shell.Data{}, overlay.Location{Spelled: folder, Real: folder})
	}
}

// mayOverwrite records that files whose names are not known arrive in a folder of the project.
func (a *analyzer) mayOverwrite(use access, dir string) {
	root := place.Repository(a.ws, dir)
	if root == "" || a.places.Location(dir) != effect.Project || !slices.Contains(a.files.Holdings(dir), dir) {
		return
	}
	index := a.add(effect.Effect{
		Action: effect.Create, Part: use.Part, Target: dir, Place: effect.Project, Exists: true,
		Note: "may overwrite what is in " + path.Base(dir),
	})
	// Ignored folders are where downloads are unpacked again and again.
	states := []workspace.State{workspace.Modified, workspace.Untracked}
	a.losses.Discards(index, root, loss.Selection{Path: dir, States: states})
}

// archivedNames lists the files that the command unpacks, as they will be named.
func (c *command) archivedNames() (names []string, known bool) {
	file := c.Stdin.File
	if archives := c.WordsOf(catalog.Load); len(archives) > 0 && archives[0].Text != "-" {
		// The archive is opened before the program changes its directory.
		file = c.a.locate(c.a.analysis.Parts[c.Part].Dir, archives[0].Text, true).Real
	}
	_, _, changed := c.a.files.Written(file)
	if changed || file == "" || !effect.Known(file) || c.Has("--transform", "--xform") {
		return nil, false
	}
	data, err := c.a.ws.ReadFile(file, maxArchiveBytes)
	if err != nil {
		return nil, false
	}
	if names, err = namesInArchive(data); err != nil || len(names) > overlay.MaxMatches {
		return nil, false
	}
	levels, _ := c.ValueOf("--strip-components")
	stripped, _ := strconv.Atoi(levels.Text)
	var placed []string
	for _, name := range names {
		steps := strings.Split(name, "/")
		if c.Traits.Has(catalog.Flattens) {
			stripped = len(steps) - 1
		}
		if 0 <= stripped && stripped < len(steps) {
			placed = append(placed, strings.Join(steps[stripped:], "/"))
		}
	}
	return placed, true
}

// namesInArchive lists all but the folders of a zip file or a tar file, which may be gzipped.
func namesInArchive(data string) (names []string, err error) {
	// A tar file that ends in a zip file would pass for one.
	zipped, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if err == nil && strings.HasPrefix(data, "PK") {
		for _, file := range zipped.File {
			if !file.FileInfo().IsDir() {
				names = append(names, file.Name)
			}
		}
		return names, nil
	}
	var stream io.Reader = strings.NewReader(data)
	if unpacked, err := gzip.NewReader(strings.NewReader(data)); err == nil {
		stream = unpacked
	}
	bounded := &io.LimitedReader{R: stream, N: maxUnpackedBytes}
	for archive := tar.NewReader(bounded); ; {
		header, err := archive.Next()
		switch {
		case bounded.N == 0:
			return nil, workspace.ErrTooLarge
		case errors.Is(err, io.EOF) && len(names) > 0:
			return names, nil
		case err != nil:
			return nil, err
		case header.Typeflag != tar.TypeDir:
			names = append(names, header.Name)
		}
	}
}
