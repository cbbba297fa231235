package snapshot

import (
	"context"
	"errors"
	"io"
	"os"
	"strconv"
	"time"

	"fairlead/internal/store/state"
)

var errNoRoom = errors.New("the store is full")

// keeper adds to the store, and keeps it within its cap. It exists only while the store's lock is held.
type keeper struct {
	*Store
	claim
	ctx    context.Context
	ledger *ledger
	// placed is the content that no list names yet.
	placed []object
	// wanted is about how many more bytes will be added, and overhead how many of them are for lists.
	wanted, overhead int64
	collected        bool
}

// object is some content in the store.
type object struct {
	// mark is the start of its hash, which is enough to tell what to keep.
	mark uint64
	size int64
}

func objectOf(hash string, size int64) object {
	mark, _ := strconv.ParseUint(hash[:min(len(hash), 16)], 16, 64)
	return object{mark, size}
}

func (l list) objects() []object {
	objects := make([]object, 0, len(l))
	for i := range l {
		if l[i].Hash != "" {
			objects = append(objects, objectOf(l[i].Hash, l[i].Size))
		}
	}
	return objects
}

// claim says what may be removed to make room.
type claim struct {
	// pinned names the lists that must stay.
	pinned []string
	// urgent says that a loss is about to happen, which counts for more than an old one.
	urgent bool
}

func (s *Store) keeping(ctx context.Context, c claim, work func(*keeper) error) error {
	return s.locked(func() error {
		for _, dir := range s.countedDirs() {
			if err := os.MkdirAll(dir, state.DirMode); err != nil {
				return err
			}
		}
		ledger, err := s.openLedger()
		if err != nil {
			return err
		}
		defer ledger.file.Close()
		return work(&keeper{Store: s, claim: c, ctx: ctx, ledger: ledger})
	})
}

// reserve counts bytes before they are written, so that a kill can only leave the count too high.
func (k *keeper) reserve(size int64) error {
	l := k.ledger
	fits := func() bool { return size+k.overhead <= 0 || l.used+size+k.overhead <= l.limit }
	// Where old losses take the room, reading the whole store again would free nothing.
	mayHelp := k.urgent || l.losses+size+k.overhead <= l.limit || l.used > l.limit
	if !fits() && mayHelp && !k.collected {
		k.collected = true
		_ = k.collect(max(k.wanted, size) + k.overhead)
	}
	if !fits() {
		return errNoRoom
	}
	k.wanted -= size
	return l.add(size)
}

func (k *keeper) has(hash string, size int64) bool {
	m, err := lstat(k.objectPath(hash))
	return err == nil && m.size == size && m.mode.IsRegular()
}

// file stores a regular file's content, and completes its entry.
func (k *keeper) file(e *Entry) error {
	const small = 256 << 10
	m, err := lstat(e.Path)
	if err != nil {
		return err
	}
	if wait := time.Until(m.steadyFrom()); m.size > small && wait <= usualTick {
		// Waiting out the tick costs less than hashing a large file again at the next checkpoint.
		time.Sleep(wait)
	}
	e.Mode, e.stamp, e.fresh = m.mode, m.stamp(), m.steadyFrom().After(time.Now())
	source, err := openRegular(e.Path)
	if err != nil {
		return err
	}
	defer source.Close()
	if m.size <= small {
		content := make([]byte, m.size)
		n, err := io.ReadFull(source, content)
		if err != nil && !errors.Is(err, io.ErrUnexpectedEOF) && !errors.Is(err, io.EOF) {
			return err
		}
		return k.bytes(e, content[:n])
	}
	if e.Hash, e.Size, err = hashWhile(k.ctx, io.Discard, io.LimitReader(source, m.size)); err != nil {
		return err
	}
	if k.has(e.Hash, e.Size) {
		k.placed = append(k.placed, objectOf(e.Hash, e.Size))
		return nil
	}
	return k.stream(e, io.NewSectionReader(source, 0, e.Size), e.Size)
}

func (k *keeper) bytes(e *Entry, content []byte) error {
	e.Hash, e.Size = hashOf(content), int64(len(content))
	if !k.has(e.Hash, e.Size) {
		if err := k.reserve(e.Size); err != nil {
			return err
		}
		if err := k.write(k.objectPath(e.Hash), content); err != nil {
			return err
		}
	}
	k.placed = append(k.placed, objectOf(e.Hash, e.Size))
	return nil
}

// stream stores content of a known size.
func (k *keeper) stream(e *Entry, content io.Reader, size int64) error {
	if err := k.reserve(size); err != nil {
		return err
	}
	return k.unsized(e, io.LimitReader(content, size), size)
}

// unsized stores content for which too few bytes may have been reserved, and sets the count right.
func (k *keeper) unsized(e *Entry, content io.Reader, reserved int64) error {
	most := max(k.mostBytes(), reserved)
	err := k.place(func(draft *os.File) (name string, err error) {
		e.Hash, e.Size, err = hashWhile(k.ctx, draft, io.LimitReader(content, most+1))
		switch {
		case err != nil, k.has(e.Hash, e.Size):
		case e.Size > most:
			err = errors.New(k.tooManyBytes())
		case e.Size > reserved:
			err = k.reserve(e.Size)
		default:
			reserved -= e.Size
		}
		return k.objectPath(e.Hash), err
	})
	if err == nil {
		k.placed = append(k.placed, objectOf(e.Hash, e.Size))
	}
	return errors.Join(err, k.ledger.add(-reserved))
}

// list stores a sorted list, and gives its name.
func (k *keeper) list(entries list) (string, error) {
	data := entries.encode()
	hash := hashOf(data)
	k.pinned = append(k.pinned, hash)
	if m, err := lstat(k.listPath(hash)); err == nil && m.size == int64(len(data)) {
		return hash, nil
	}
	// A list is written even past the cap, since without it the content is of no use.
	if k.overhead = 0; k.reserve(int64(len(data))) != nil {
		if err := k.ledger.add(int64(len(data))); err != nil {
			return "", err
		}
	}
	return hash, k.write(k.listPath(hash), data)
}

// watch replaces a watch. Without one, the next checkpoint is only slower.
func (k *keeper) watch(key string, data []byte) {
	old, _ := lstat(k.watchPath(key))
	if growth := int64(len(data)) - old.size; k.reserve(growth) == nil {
		_ = k.write(k.watchPath(key), data)
	}
}

func (k *keeper) write(name string, data []byte) error {
	return k.place(func(draft *os.File) (string, error) {
		_, err := draft.Write(data)
		return name, err
	})
}

// place uses one name for every draft, so that kills leave at most one behind.
func (k *keeper) place(fill func(draft *os.File) (string, error)) error {
	return replace(k.dir+"/draft", fill)
}

// replace has fill write a draft and name its place, then moves it there in one step.
func replace(draftName string, fill func(draft *os.File) (string, error)) error {
	const flags = os.O_WRONLY | os.O_CREATE | os.O_EXCL
	draft, err := os.OpenFile(draftName, flags, state.FileMode)
	if errors.Is(err, os.ErrExist) && os.Remove(draftName) == nil {
		draft, err = os.OpenFile(draftName, flags, state.FileMode)
	}
	if err != nil {
		return err
	}
	name, err := fill(draft)
	if err = errors.Join(err, draft.Close()); err == nil {
		err = os.Rename(draftName, name)
	}
	if err != nil {
		_ = os.Remove(draftName)
	}
	return err
}
