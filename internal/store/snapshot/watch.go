package snapshot

import (
	"bytes"
	"encoding/binary"
	"path"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"fairlead/internal/workspace"
)

// watch is the stamp of every path that a list depends on: files, the folders that a new file would
// change, and git's own records. While all are the same the list is true, and git need not be asked.
//
// It is stored as a line, then blocks. A block is its length, a folder, and for each name there the
// name, whether git holds that file, and its stamp. The block with no folder is git's records.
type watch struct {
	// request sums up what the list was made for. It is empty if the list fell short for a passing reason.
	request string
	list    string
	expires time.Time
	// blocks are there only while [withWatch] runs.
	blocks [][]byte
}

const (
	// namesInBlock lets several threads share one large folder.
	namesInBlock = 512
	lengthSize   = 4
	// nameTrailer is what follows a name: a zero, the flag and the stamp.
	nameTrailer = 10
	// worthOpening is the size of about three names. For fewer, opening their folder costs more than it saves.
	worthOpening = 64
)

// withWatch lends out a watch, which is empty if it is missing or damaged.
func withWatch(name string, use func(*watch)) {
	viewFile(name, func(data []byte) {
		w := parseWatch(data)
		use(&w)
	})
}

// readWatch gives a watch without its blocks.
func readWatch(name string) (header watch) {
	withWatch(name, func(w *watch) { header = watch{request: w.request, list: w.list, expires: w.expires} })
	return header
}

func parseWatch(data []byte) (w watch) {
	header := bytes.IndexByte(data, '\n') + 1
	r, whole := readLine(string(data[:header]))
	w.request, w.list, w.expires = r.text(), r.text(), r.time()
	if data = data[header:]; !whole || r.number() != int64(len(data)) {
		return watch{}
	}
	for len(data) > lengthSize {
		end := lengthSize + int(binary.LittleEndian.Uint32(data))
		if end > len(data) {
			return watch{}
		}
		w.blocks, data = append(w.blocks, data[lengthSize:end]), data[end:]
	}
	return w
}

// eachName visits a block's names until visit returns false, and reports whether it got to the end.
func eachName(names []byte, visit func(name []byte, saved bool, was stamp) bool) bool {
	for len(names) > 0 {
		end := bytes.IndexByte(names, 0)
		if end < 0 || end+nameTrailer > len(names) {
			return false
		}
		if !visit(names[:end], names[end+1] == 1, stamp(binary.LittleEndian.Uint64(names[end+2:]))) {
			return false
		}
		names = names[end+nameTrailer:]
	}
	return true
}

func splitBlock(block []byte) (dir, names []byte) {
	dir, names, _ = bytes.Cut(block, []byte{0})
	return dir, names
}

func stampIn(f folder, name string) stamp {
	m, err := f.lstat(name)
	if err != nil {
		return missingStamp
	}
	return m.stamp()
}

func blockHolds(block []byte) bool {
	dir, names := splitBlock(block)
	in, prefix := anywhere, ""
	switch {
	case len(dir) == 0:
	case len(names) < worthOpening:
		prefix = string(dir) + "/"
	default:
		var err error
		if in, err = openFolder(string(dir)); err != nil {
			return false
		}
		defer in.close()
	}
	return eachName(names, func(name []byte, _ bool, was stamp) bool { return stampIn(in, prefix+string(name)) == was })
}

// holds reports whether nothing that is watched has changed.
func (w *watch) holds() bool {
	// Starting a thread costs as much as looking at some hundreds of files.
	const bytesForEachThread = 24 << 10
	var (
		next    atomic.Int64
		changed atomic.Bool
		helpers sync.WaitGroup
	)
	check := func() {
		for i := next.Add(1) - 1; i < int64(len(w.blocks)) && !changed.Load(); i = next.Add(1) - 1 {
			if !blockHolds(w.blocks[i]) {
				changed.Store(true)
			}
		}
	}
	size := 0
	for _, block := range w.blocks {
		size += len(block)
	}
	for range min(size/bytesForEachThread, runtime.GOMAXPROCS(0)-1) {
		helpers.Go(check)
	}
	check()
	helpers.Wait()
	return !changed.Load()
}

// knowsGit reports whether git's index and commit are as they were, so that [watch.saved] can be believed.
func (w *watch) knowsGit() bool {
	if w.request == "" || len(w.blocks) == 0 {
		return false
	}
	dir, _ := splitBlock(w.blocks[0])
	return len(dir) == 0 && blockHolds(w.blocks[0])
}

// saved says of each file whether git held it, and it has not changed since.
func (w *watch) saved(files []string) map[string]bool {
	saved, dirs := map[string]bool{}, map[string]bool{}
	for _, file := range files {
		saved[file], dirs[path.Dir(file)] = false, true
	}
	for _, block := range w.blocks {
		if dir, names := splitBlock(block); dirs[string(dir)] {
			eachName(names, func(name []byte, wasSaved bool, was stamp) bool {
				file := string(dir) + "/" + string(name)
				if _, asked := saved[file]; asked {
					saved[file] = wasSaved && stampIn(anywhere, file) == was
				}
				return true
			})
		}
	}
	return saved
}

// watcher builds a watch.
type watcher struct {
	// since is when the survey began. What has changed since, or just before, may have been seen half way.
	since      time.Time
	git, files blockWriter
}

func (w *watcher) stampOf(m *metadata) stamp {
	if m.steadyFrom().After(w.since) {
		return noStamp
	}
	return m.stamp()
}

func (w *watcher) add(name string, m *metadata, saved bool) {
	w.files.add(path.Dir(name), path.Base(name), saved, w.stampOf(m))
	spareMemory(len(w.files.data) / usualLineSize)
}

func (w *watcher) addMissing(name string) { w.files.add("", name, false, missingStamp) }

// addGit watches the records that say what is staged and committed in the working tree at root.
func (w *watcher) addGit(root string) {
	own, common := gitFolders(root)
	records := []string{
		own + "/index", own + "/HEAD",
		common + "/packed-refs", common + "/reftable/tables.list", common + "/info/exclude",
	}
	if own != common {
		records = append(records, own+"/reftable/tables.list")
	}
	if branch, ok := strings.CutPrefix(firstLine(own+"/HEAD"), "ref: "); ok {
		records = append(records, common+"/"+branch)
	}
	for _, name := range records {
		was := missingStamp
		if m, err := lstat(name); err == nil {
			was = w.stampOf(&m)
		}
		w.git.add("", name, false, was)
	}
}

func (w *watcher) encode(request, list string, expires time.Time) []byte {
	size := len(w.git.data) + len(w.files.data)
	header := new(lineWriter).text(request, list).time(expires).number(int64(size)).end()
	return bytes.Join([][]byte{header, w.git.data, w.files.data}, nil)
}

type blockWriter struct {
	data []byte
	// The open block starts at start, and has so many names in dir.
	start, names int
	dir          string
}

func (b *blockWriter) add(dir, name string, saved bool, was stamp) {
	isFull := dir != "" && b.names == namesInBlock
	if b.names == 0 || dir != b.dir || isFull {
		b.start, b.names, b.dir = len(b.data), 0, dir
		b.data = append(append(append(b.data, make([]byte, lengthSize)...), dir...), 0)
	}
	flag := byte(0)
	if saved {
		flag = 1
	}
	b.data = binary.LittleEndian.AppendUint64(append(append(b.data, name...), 0, flag), uint64(was))
	b.names++
	binary.LittleEndian.PutUint32(b.data[b.start:], uint32(len(b.data)-b.start-lengthSize))
}

// gitFolders are where git keeps a working tree's own records, and those that it shares with other trees.
func gitFolders(root string) (own, common string) {
	own = root + "/.git"
	if elsewhere, ok := strings.CutPrefix(firstLine(own), "gitdir: "); ok {
		own = workspace.Join(root, elsewhere)
	}
	if shared := firstLine(own + "/commondir"); shared != "" {
		return own, workspace.Join(own, shared)
	}
	return own, own
}

// mainTreeOf gives the main working tree if root is a linked one, and otherwise "".
func mainTreeOf(root string) string {
	if own, common := gitFolders(root); own != common {
		return strings.TrimSuffix(common, "/.git")
	}
	return ""
}

func firstLine(name string) string {
	data, _ := readFile(name, 4096)
	line, _, _ := strings.Cut(string(data), "\n")
	return strings.TrimSpace(line)
}
