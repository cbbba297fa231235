package disk

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"fairlead/internal/workspace"
)

// Repository asks git what checkpoints need to know about one working tree. It streams
// git's answers, which grow with the repository, and runs none of the tree's programs.
type Repository struct{ git *git }

// Repository opens the working tree at root.
func (d *Disk) Repository(ctx context.Context, root string) (*Repository, error) {
	g, err := d.findAndOpenGit(ctx, root)
	if err != nil {
		return nil, err
	}
	// These settings would have git overlook an edit that keeps a file's size and date.
	g.options = append(g.options, "-c", "core.trustctime=true", "-c", "core.checkStat=default")
	return &Repository{g}, nil
}

// Status is how a working tree differs from its last commit.
type Status struct {
	// Head is "" before the first commit, and Branch where none is checked out.
	Head, Branch string
	// Paths is keyed by absolute path. A folder stands for all that is in it.
	Paths map[string]PathStatus
}

// PathStatus is how one path differs.
type PathStatus struct {
	State workspace.State
	// Committed says that the last commit has a file there.
	Committed bool
	// Staged is the version in the index, if that is not the committed one.
	Staged Blob
	// EditedSince says that the working file is not the staged one.
	EditedSince bool
}

// Blob is a version of a file in git's own terms.
type Blob struct{ Mode, ID string }

// Status covers the paths, or the whole tree if there are none. It does not go into submodules.
func (r *Repository) Status(ctx context.Context, paths []string) (*Status, error) {
	specs := pathspecs(r.git.root, paths)
	var (
		unwatched []string
		indexErr  error
		both      sync.WaitGroup
	)
	both.Go(func() { unwatched, indexErr = r.unwatched(ctx, specs) })
	status := &Status{Paths: map[string]PathStatus{}}
	err := r.records(ctx, append([]string{
		"status", "--porcelain=v2", "-z", "--branch", "--no-ahead-behind", "--no-renames",
		"--untracked-files=normal", "--ignored=matching", "--ignore-submodules=all", "--",
	}, specs...), func(record string) bool {
		status.add(r.git.root, record)
		return true
	})
	both.Wait()
	for _, file := range unwatched {
		if _, listed := status.Paths[file]; !listed {
			status.Paths[file] = PathStatus{State: workspace.Modified, Committed: true}
		}
	}
	return status, errors.Join(err, indexErr)
}

// add reads a record such as "? notes/" or "1 MM N... 100644 100644 100644 <committed> <staged> src/app.py".
func (s *Status) add(root, record string) {
	const noFile = "000000"
	tag, rest, _ := strings.Cut(record, " ")
	switch tag {
	case "#":
		if name, value, _ := strings.Cut(rest, " "); name == "branch.oid" && value != "(initial)" {
			s.Head = value
		} else if name == "branch.head" && value != "(detached)" {
			s.Branch = value
		}
	case "?":
		s.Paths[path.Join(root, rest)] = PathStatus{State: workspace.Untracked}
	case "!":
		s.Paths[path.Join(root, rest)] = PathStatus{State: workspace.Ignored}
	case "1":
		fields := strings.SplitN(rest, " ", 8)
		if len(fields) < 8 {
			return
		}
		inIndex, inTree := fields[0][0], fields[0][1]
		file := PathStatus{State: workspace.Modified, Committed: fields[2] != noFile, EditedSince: inTree != '.'}
		if inIndex != '.' && fields[3] != noFile && fields[3] != submoduleMode {
			file.Staged = Blob{Mode: fields[3], ID: fields[6]}
		}
		if inTree == 'D' || inIndex == 'D' {
			file.State = workspace.Removed
		}
		s.Paths[path.Join(root, fields[7])] = file
	case "u":
		fields := strings.SplitN(rest, " ", 10)
		s.Paths[path.Join(root, fields[len(fields)-1])] = PathStatus{State: workspace.Modified, Committed: true}
	}
}

// unwatched lists the paths about which status is silent whatever they hold.
func (r *Repository) unwatched(ctx context.Context, specs []string) (paths []string, err error) {
	err = r.records(ctx, append([]string{"ls-files", "-z", "-v", "--stage", "--"}, specs...), func(record string) bool {
		files, submodules := parseIndex(r.git.root, []string{record})
		for _, file := range append(files, submodules...) {
			if _, err := lstat(file); err == nil {
				paths = append(paths, file)
			}
		}
		return true
	})
	if err != nil || len(r.git.lossyFilters) == 0 {
		return paths, err
	}
	filtered, err := r.git.filteredAway(ctx, specs)
	return append(paths, filtered...), err
}

// Index gives the version that is staged for each of the files that has one.
func (r *Repository) Index(ctx context.Context, files []string) (map[string]Blob, error) {
	staged := map[string]Blob{}
	question := append([]string{"ls-files", "-z", "--stage", "--"}, pathspecs(r.git.root, files)...)
	return staged, r.records(ctx, question, func(record string) bool {
		about, name, _ := strings.Cut(record, "\t")
		if fields := strings.Fields(about); len(fields) > 1 {
			staged[path.Join(r.git.root, name)] = Blob{Mode: fields[0], ID: fields[1]}
		}
		return true
	})
}

// Objects hands visit each named object that exists. A name is an id, or COMMIT:PATH.
func (r *Repository) Objects(
	ctx context.Context, names []string, visit func(name string, size int64, content io.Reader),
) error {
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return strings.Contains(name, "\n") })
	return r.stream(ctx, lines(names), []string{"cat-file", "--batch=%(objectsize)"}, func(out *bufio.Reader) error {
		for _, name := range names {
			header, err := out.ReadString('\n')
			if err != nil {
				return err
			}
			size, err := strconv.ParseInt(strings.TrimSpace(header), 10, 64)
			if err != nil {
				continue // It is missing.
			}
			content := &io.LimitedReader{R: out, N: size}
			visit(name, size, content)
			if _, err := io.CopyN(io.Discard, out, content.N+1); err != nil {
				return err
			}
		}
		return nil
	})
}

// OnRefs says which of the blobs one of the files has been, on any branch, tag, stash or other ref.
func (r *Repository) OnRefs(ctx context.Context, files, blobs []string) map[string]bool {
	// Most blobs that are asked about are not in the repository at all, which spares a walk of its history.
	sought, found := map[string]bool{}, map[string]bool{}
	_ = r.stream(ctx, lines(blobs), []string{"cat-file", "--batch-check=%(objectname)"}, func(out *bufio.Reader) error {
		return eachRecord(out, '\n', func(id string) bool {
			if !strings.HasSuffix(id, " missing") {
				sought[id] = true
			}
			return true
		})
	})
	if len(sought) == 0 {
		return found
	}
	question := []string{
		"log", "--all", "--full-history", "-m", "--root", "--raw", "-z", "--no-abbrev", "--no-renames",
		"--no-show-signature", "--no-color", "--format=",
	}
	for _, stash := range r.stashes(ctx) {
		question = append(question, stash.ID)
	}
	_ = r.records(ctx, slices.Concat(question, []string{"--"}, pathspecs(r.git.root, files)), func(record string) bool {
		// A record is ":100644 100644 <old> <new> M", or a path.
		if fields := strings.Fields(record); len(fields) == 5 && sought[fields[3]] {
			found[fields[3]] = true
		}
		return len(found) < len(sought)
	})
	return found
}

// Between gives git's letter (A, D, M or T) for each file that differs between two commits.
// With no first commit, every file of the second is added.
func (r *Repository) Between(ctx context.Context, from, to string) (map[string]byte, error) {
	letters, letter := map[string]byte{}, byte(0)
	question := []string{"diff-tree", "-r", "-z", "--name-status", "--no-renames", "--ignore-submodules", from, to}
	if from == "" {
		question = []string{"ls-tree", "-r", "-z", "--name-only", to}
	}
	return letters, r.records(ctx, question, func(record string) bool {
		switch {
		case from == "":
			letters[path.Join(r.git.root, record)] = 'A'
		case letter == 0:
			letter = record[0]
		default:
			letters[path.Join(r.git.root, record)], letter = letter, 0
		}
		return true
	})
}

func lines(items []string) io.Reader { return strings.NewReader(strings.Join(items, "\n") + "\n") }

// errEnough stops a command whose remaining output is not wanted.
var errEnough = errors.New("enough")

// records visits the NUL-terminated records that a subcommand prints, until visit returns false.
func (r *Repository) records(ctx context.Context, args []string, visit func(record string) bool) error {
	return r.stream(ctx, nil, args, func(out *bufio.Reader) error { return eachRecord(out, 0, visit) })
}

func eachRecord(out *bufio.Reader, end byte, visit func(record string) bool) error {
	for {
		record, err := out.ReadString(end)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case !visit(record[:len(record)-1]):
			return errEnough
		}
	}
}

// stream runs a subcommand, and ends it if read returns an error.
func (r *Repository) stream(ctx context.Context, stdin io.Reader, args []string, read func(*bufio.Reader) error) error {
	running, stop := context.WithCancel(ctx)
	defer stop()
	var stderr boundedBuffer
	cmd := r.git.command(running, args)
	cmd.Stdin, cmd.Stderr = stdin, &stderr
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return err
	}
	readErr := read(bufio.NewReaderSize(stdout, 64<<10))
	if readErr != nil {
		stop()
	}
	err = cmd.Wait()
	switch {
	case ctx.Err() != nil:
		return errGitTooSlow
	case errors.Is(readErr, errEnough):
		return nil
	case readErr != nil:
		return readErr
	case err != nil:
		return fmt.Errorf("git %s: %w: %s", args[0], err, stderr.firstLine())
	}
	return nil
}

// answer runs a subcommand that prints little, and gives that without its last line break.
func (r *Repository) answer(ctx context.Context, stdin io.Reader, args ...string) (string, error) {
	var all strings.Builder
	err := r.stream(ctx, stdin, args, func(out *bufio.Reader) error {
		_, err := out.WriteTo(&all)
		return err
	})
	return strings.TrimSuffix(all.String(), "\n"), err
}
