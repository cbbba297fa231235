//go:build !unix

package snapshot

import (
	"io"
	"os"
)

// folder is where names are looked up.
type folder string

const anywhere = folder("")

func openFolder(name string) (folder, error) { return folder(name + "/"), nil }

func (folder) close() {}

func lstat(name string) (metadata, error) { return anywhere.lstat(name) }

func (f folder) lstat(name string) (metadata, error) {
	info, err := os.Lstat(string(f) + name)
	if err != nil {
		return metadata{}, err
	}
	modified := info.ModTime().UnixNano()
	return metadata{mode: info.Mode(), size: info.Size(), modified: modified, changed: modified}, nil
}

// readFile gives the last bytes of one of the store's own files, or all of it if last is 0.
func readFile(name string, last int64) ([]byte, error) {
	file, err := openRegular(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	size, _ := file.Seek(0, io.SeekEnd)
	from, err := startOfRead(size, last)
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.NewSectionReader(file, from, size-from))
}

// viewFile lends out the bytes of a file, or none if it cannot be read.
func viewFile(name string, use func(data []byte)) {
	data, _ := readFile(name, 0)
	use(data)
}
