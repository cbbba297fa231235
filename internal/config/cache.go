package config

import (
	"hash/fnv"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"fairlead/internal/store/state"
	"fairlead/internal/workspace"
	"fairlead/internal/workspace/xdg"
)

const (
	// cacheFormat must change with the packing of a value, or with what a shape makes of a file.
	cacheFormat   = "fairlead config cache 1"
	maxCacheBytes = 16 * maxFileBytes
	cacheLifetime = 30 * day
)

// The cache holds one entry for each file: a header, the file's text, its packed
// value and a checksum. An entry counts only while the text is the same, byte for byte.
type cache struct {
	ws       workspace.Workspace
	writable bool
	header   string
}

// checksum names entries and pins, and notices damage. It is no defence against forgery.
func checksum(s string) string {
	sum := fnv.New64a()
	_, _ = io.WriteString(sum, s)
	return strconv.FormatUint(sum.Sum64()|1<<63, 16)
}

const checksumSize = 16

// stateFile is where something is kept about a configuration file, or "" with no state folder.
func stateFile(ws workspace.Workspace, folder, file string) string {
	if dir := xdg.StateDir(ws); dir != "" {
		return dir + "/" + folder + "/" + checksum(file)
	}
	return ""
}

// prefix ties an entry to this build, because another may compile differently. It is "" if the build is unknown.
func (c *cache) prefix(source string) string {
	if c.header == "" {
		stamp, err := buildStamp(c.ws.Executable())
		if err != nil {
			return ""
		}
		c.header = cacheFormat + " "
		for _, number := range stamp {
			c.header += strconv.FormatInt(number, 10) + " "
		}
	}
	return c.header + strconv.Itoa(len(source)) + "\n"
}

// parse returns a file's value from the cache, or else parses the file and keeps the result.
func (c *cache) parse(file, source string) (value, []*Problem) {
	if root := c.load(file, source); root.exists() {
		return root, nil
	}
	root, problems := parse(file, source)
	if len(problems) == 0 {
		c.save(file, source, root)
	}
	return root, problems
}

func (c *cache) load(file, source string) value {
	entry, err := c.ws.ReadFile(stateFile(c.ws, "config-cache", file), maxCacheBytes)
	if err != nil || c.prefix(source) == "" {
		return value{}
	}
	entry, sameBuild := strings.CutPrefix(entry, c.prefix(source))
	entry, sameText := strings.CutPrefix(entry, source)
	if !sameBuild || !sameText || len(entry) < checksumSize {
		return value{}
	}
	packed, sum := entry[:len(entry)-checksumSize], entry[len(entry)-checksumSize:]
	if checksum(packed) != sum {
		return value{}
	}
	return value{kind: mappingValue, text: packed}
}

// save ignores failure, which costs only time.
func (c *cache) save(file, source string, root value) {
	entry := stateFile(c.ws, "config-cache", file)
	if !c.writable || entry == "" || c.prefix(source) == "" {
		return
	}
	prune(filepath.Dir(entry))
	_ = state.WriteAtomic(entry, []byte(c.prefix(source)+source+root.text+checksum(root.text)), state.FileMode)
}

func prune(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > cacheLifetime {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
