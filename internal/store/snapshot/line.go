package snapshot

import (
	"strconv"
	"strings"
	"time"
)

// A line is fields with a tab after each, then a full stop. A write that was cut short lacks the stop.
// A field that holds a control character or starts with a quote is in Go's quotes.
const lineEnd = "\t.\n"

// lineWriter builds lines.
type lineWriter struct{ data []byte }

// newLine has room for a usual line. One that grew to its size would allocate in
// several size classes, and the first use of each costs a new process two page faults.
func newLine() *lineWriter { return &lineWriter{make([]byte, 0, 512)} }

func (w *lineWriter) text(fields ...string) *lineWriter {
	for _, field := range fields {
		if strings.HasPrefix(field, `"`) || strings.ContainsFunc(field, func(r rune) bool { return r < ' ' }) {
			field = strconv.Quote(field)
		}
		w.data = append(append(w.data, field...), '\t')
	}
	return w
}

func (w *lineWriter) number(fields ...int64) *lineWriter {
	for _, field := range fields {
		w.data = append(strconv.AppendInt(w.data, field, 10), '\t')
	}
	return w
}

func (w *lineWriter) time(t time.Time) *lineWriter {
	if t.IsZero() {
		return w.number(0)
	}
	return w.number(t.UnixNano())
}

func (w *lineWriter) flags(flags ...bool) *lineWriter {
	var bits int64
	for i, flag := range flags {
		if flag {
			bits |= 1 << i
		}
	}
	return w.number(bits)
}

func (w *lineWriter) end() []byte {
	w.data = append(w.data, lineEnd[1:]...)
	return w.data
}

// lineReader takes a line's fields in order. Past the last, each is empty.
type lineReader struct{ rest string }

func readLine(line string) (r lineReader, whole bool) {
	r.rest, whole = strings.CutSuffix(line, lineEnd)
	return r, whole
}

func (r *lineReader) text() (field string) {
	field, r.rest, _ = strings.Cut(r.rest, "\t")
	if strings.HasPrefix(field, `"`) {
		field, _ = strconv.Unquote(field)
	}
	return field
}

func (r *lineReader) number() int64 {
	n, _ := strconv.ParseInt(r.text(), 10, 64)
	return n
}

func (r *lineReader) time() time.Time {
	if n := r.number(); n != 0 {
		return time.Unix(0, n)
	}
	return time.Time{}
}

func (r *lineReader) flags(flags ...*bool) {
	bits := r.number()
	for i, flag := range flags {
		*flag = bits&(1<<i) != 0
	}
}
