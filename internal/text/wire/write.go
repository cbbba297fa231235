package wire

import (
	"strconv"
	"unicode/utf16"
	"unicode/utf8"

	"fairlead/internal/text"
)

// Writer builds one JSON object on one line. The zero value is ready to use.
//
// It leaves out empty values, because a host drops a whole answer over one null or empty field.
type Writer struct {
	buf []byte
}

// String adds a member, unless the value is empty.
func (w *Writer) String(name, value string) {
	if value != "" {
		w.name(name)
		w.buf = appendString(w.buf, value)
	}
}

// Int adds a member, unless the value is 0.
func (w *Writer) Int(name string, value int64) {
	if value != 0 {
		w.name(name)
		w.buf = strconv.AppendInt(w.buf, value, 10)
	}
}

// Bool adds a member, even a false one.
func (w *Writer) Bool(name string, value bool) {
	w.name(name)
	w.buf = strconv.AppendBool(w.buf, value)
}

// Flag adds a member only if it is true.
func (w *Writer) Flag(name string, value bool) {
	if value {
		w.Bool(name, true)
	}
}

// Strings adds an array, unless it is empty.
func (w *Writer) Strings(name string, values []string) {
	w.array(name, len(values), func(i int) { w.buf = appendString(w.buf, values[i]) })
}

// Items adds an array whose items are JSON text already, unless there are none.
func (w *Writer) Items(name, items string) {
	if items != "" {
		w.array(name, 1, func(int) { w.buf = append(w.buf, items...) })
	}
}

// Object adds an object whose members are those that fill adds.
func (w *Writer) Object(name string, fill func()) {
	w.name(name)
	w.object(fill)
}

// Objects adds an array of count objects, unless that is none.
func (w *Writer) Objects(name string, count int, fill func(i int)) {
	w.array(name, count, func(i int) { w.object(func() { fill(i) }) })
}

// Line ends the object and returns it with a final newline.
func (w *Writer) Line() []byte {
	if w.buf == nil {
		return []byte("{}\n")
	}
	return append(w.buf, '}', '\n')
}

func (w *Writer) object(fill func()) {
	w.buf = append(w.buf, '{')
	fill()
	w.buf = append(w.buf, '}')
}

func (w *Writer) array(name string, count int, item func(i int)) {
	if count == 0 {
		return
	}
	w.name(name)
	w.buf = append(w.buf, '[')
	for i := range count {
		if i > 0 {
			w.buf = append(w.buf, ',')
		}
		item(i)
	}
	w.buf = append(w.buf, ']')
}

func (w *Writer) name(name string) {
	const usual = 1024
	if w.buf == nil {
		w.buf = append(make([]byte, 0, usual), '{')
	}
	if w.buf[len(w.buf)-1] != '{' {
		w.buf = append(w.buf, ',')
	}
	w.buf = append(appendString(w.buf, name), ':')
}

// appendString also escapes what a terminal or a line reader would act on, and mends invalid UTF-8.
func appendString(buf []byte, s string) []byte {
	const hex = "0123456789abcdef"
	buf = append(buf, '"')
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			buf = append(buf, '\\', byte(r))
		case r == '\n':
			buf = append(buf, '\\', 'n')
		case text.IsActive(r):
			for _, unit := range utf16.AppendRune(nil, r) {
				buf = append(buf, '\\', 'u', hex[unit>>12], hex[unit>>8&15], hex[unit>>4&15], hex[unit&15])
			}
		default:
			buf = utf8.AppendRune(buf, r)
		}
	}
	return append(buf, '"')
}
