package history

import (
	"encoding/binary"
	"errors"
	"hash/fnv"
	"io"
	"os"
)

// The outcomes file is a hash table of fixed size, so a call costs the same
// however much has been recorded. A bucket holds four slots, latest first, and
// a fifth pushes the oldest out. A slot is a key and a value of eight bytes
// each, little-endian; a zero key marks it free.
//
// Nothing is locked. Two hooks that write one bucket at the same moment can
// lose a count, which moves a confidence by two points and no decision.
const (
	slotSize   = 16
	bucketSize = 4 * slotSize
)

// region is a run of buckets that holds one kind of value.
type region struct {
	first, buckets uint64
}

var (
	// pendingCalls maps a call that may be about to run to its shape.
	pendingCalls = region{first: 0, buckets: 1 << 10}
	// shapes maps a shape in a project to its record.
	shapes = region{first: 1 << 10, buckets: 1 << 14}
)

type bucket struct {
	file   *os.File
	offset int64
	key    uint64
	data   [bucketSize]byte
}

// load reads the bucket of a key. What lies past the end of the file is empty.
func (r region) load(file *os.File, key uint64) (*bucket, error) {
	b := &bucket{file: file, key: key, offset: int64((r.first + key>>32%r.buckets) * bucketSize)} //nolint:gosec // Bounded by the region.
	if _, err := file.ReadAt(b.data[:], b.offset); err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	return b, nil
}

// find gives the offset of the key's slot, or of the oldest slot if it has none.
func (b *bucket) find() (at int, found bool) {
	for at = 0; at < bucketSize; at += slotSize {
		if binary.LittleEndian.Uint64(b.data[at:]) == b.key {
			return at, true
		}
	}
	return bucketSize - slotSize, false
}

// get gives the key's value, or zero.
func (b *bucket) get() uint64 {
	if at, found := b.find(); found {
		return binary.LittleEndian.Uint64(b.data[at+slotSize/2:])
	}
	return 0
}

func (b *bucket) put(value uint64) error {
	at, _ := b.find()
	copy(b.data[slotSize:], b.data[:at])
	binary.LittleEndian.PutUint64(b.data[:], b.key)
	binary.LittleEndian.PutUint64(b.data[slotSize/2:], value)
	_, err := b.file.WriteAt(b.data[:], b.offset)
	return err
}

// hash is FNV-1a with a final mix, since buckets are picked by the high bits. It is never zero.
func hash(first, second string) uint64 {
	const mixer = 0x9e3779b97f4a7c15
	digest := fnv.New64a()
	_, _ = digest.Write([]byte(first + "\x00" + second))
	sum := digest.Sum64()
	return (sum^sum>>32)*mixer | 2
}
