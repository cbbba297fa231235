package config

import (
	"encoding/binary"
	"iter"
	"strconv"
	"strings"
)

// A value is a piece of a configuration file that has been checked and
// normalised. The items of a list or mapping lie one after another in its text,
// so that a cached file is used as it is read, with nothing to decode.
type value struct {
	kind valueKind
	key  string
	line int
	text string
}

type valueKind byte

const (
	absent valueKind = iota
	scalarValue
	listValue
	mappingValue
)

// headerSize counts a kind, then a line, a key's length and a text's length of four bytes each.
const headerSize = 13

func (v value) appendTo(packed []byte) []byte {
	if v.kind == absent {
		return packed
	}
	packed = append(packed, byte(v.kind))
	for _, n := range [...]int{v.line, len(v.key), len(v.text)} {
		packed = binary.LittleEndian.AppendUint32(packed, uint32(n))
	}
	return append(append(packed, v.key...), v.text...)
}

func numberAt(s string, at int) int {
	return int(s[at]) | int(s[at+1])<<8 | int(s[at+2])<<16 | int(s[at+3]&0x3f)<<24
}

func (v value) items() iter.Seq[value] {
	return func(yield func(value) bool) {
		for rest := v.text; v.kind > scalarValue && len(rest) >= headerSize; {
			keyEnd := headerSize + numberAt(rest, 5)
			end := keyEnd + numberAt(rest, 9)
			if end > len(rest) || !yield(value{valueKind(rest[0]), rest[headerSize:keyEnd], numberAt(rest, 1), rest[keyEnd:end]}) {
				return
			}
			rest = rest[end:]
		}
	}
}

func (v value) get(key string) value {
	for item := range v.items() {
		if item.key == key {
			return item
		}
	}
	return value{}
}

func (v value) exists() bool { return v.kind != absent }
func (v value) isTrue() bool { return v.text == "true" }

func (v value) number() int64 {
	n, _ := strconv.ParseInt(v.text, 10, 64)
	return n
}

func (v value) count() (n int) {
	for range v.items() {
		n++
	}
	return n
}

func (v value) texts() []string {
	if v.text == "" {
		return nil
	}
	texts := make([]string, 0, v.count())
	for item := range v.items() {
		texts = append(texts, item.text)
	}
	return texts
}

// String spells the value on one line, for people.
func (v value) String() string {
	if v.kind == scalarValue {
		return v.text
	}
	var items []string
	for item := range v.items() {
		if v.kind == mappingValue {
			items = append(items, item.key+": "+item.String())
		} else {
			items = append(items, item.String())
		}
	}
	if v.kind == mappingValue {
		return "{" + strings.Join(items, ", ") + "}"
	}
	return "[" + strings.Join(items, ", ") + "]"
}
