package common

import (
	"bufio"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"fairlead/internal/host"
	"fairlead/internal/text/lines"
	"fairlead/internal/text/wire"
)

// TailWindow is how far from its end a transcript is read during a call. It is
// large because bookkeeping rows and tool results dwarf the messages.
const TailWindow = 4 << 20

// FilesBelow lists the files below root whose names match a pattern.
func FilesBelow(root, pattern string) []string {
	var paths []string
	// A folder that cannot be read holds no transcripts that can.
	_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if matches, _ := path.Match(pattern, path.Base(name)); matches && err == nil && entry.Type().IsRegular() {
			paths = append(paths, root+"/"+name)
		}
		return nil
	})
	return paths
}

// Recent is [host.TranscriptReader.Recent], given the reading of one row. Rows come latest first.
// If the person's latest message is older than the others, it takes the place of the oldest.
func Recent(transcript string, count int, messageOf func(row wire.Object) host.Message) []host.Message {
	var messages []host.Message
	heardPerson := false
	_ = lines.Backward(transcript, TailWindow, func(line string) bool {
		row, _ := wire.Parse(line)
		message := messageOf(row)
		switch message.Text = strings.TrimSpace(message.Text); {
		case message.Text == "":
			return true
		case len(messages) < count:
			messages = append(messages, message)
		case message.FromPerson && count > 0:
			messages[count-1] = message
		}
		heardPerson = heardPerson || message.FromPerson
		return len(messages) < count || !heardPerson
	})
	slices.Reverse(messages)
	return messages
}

// Text reads content that is a string, or a list of parts with "text".
func Text(holder wire.Object, key string) string {
	texts := []string{holder.String(key)}
	for _, part := range holder.Objects(key) {
		if !part.Bool("thought") {
			texts = append(texts, part.String("text"))
		}
	}
	return strings.TrimSpace(strings.Join(texts, "\n"))
}

// PastCalls gathers a transcript's calls until its end, because a result may come many rows after its call.
type PastCalls struct {
	// Conversation, StartDir and Mode go into each call that is added.
	Conversation, StartDir, Mode string
	// MessageOf reads the message in a row, as for [Recent].
	MessageOf func(row wire.Object) host.Message

	typed string
	calls []host.PastCall
	index map[string]int
}

// Read hands each row to read, and then visits the calls that it added.
func (h *PastCalls) Read(transcript string, read func(row wire.Object), visit func(host.PastCall)) error {
	_, err := lines.Forward(transcript, 0, func(line string) {
		row, _ := wire.Parse(line)
		if message := h.MessageOf(row); message.FromPerson {
			h.typed += message.Text + "\n"
		}
		read(row)
	})
	for _, call := range h.calls {
		visit(call)
	}
	return err
}

// Add records a call, unless its id has been seen. Its directory may be relative to StartDir.
func (h *PastCalls) Add(past host.PastCall, timestamp string) {
	if _, repeated := h.index[past.ID]; repeated && past.ID != "" {
		return
	}
	past.Conversation, past.Mode = h.Conversation, h.Mode
	past.Typed, h.typed = h.typed, ""
	past.Call.StartDir, past.Call.Dir = Within(h.StartDir, ""), Within(h.StartDir, past.Call.Dir)
	past.Time, _ = time.Parse(time.RFC3339, timestamp)
	if h.index == nil {
		h.index = map[string]int{}
	}
	h.index[past.ID] = len(h.calls)
	h.calls = append(h.calls, past)
}

// Find returns the call with an id, or nil. The pointer holds until the next Add.
func (h *PastCalls) Find(id string) *host.PastCall {
	if at, ok := h.index[id]; ok {
		return &h.calls[at]
	}
	return nil
}

// Settle records what became of a call.
func (h *PastCalls) Settle(id string, outcome host.Outcome) {
	if past := h.Find(id); past != nil {
		past.Outcome = outcome
	}
}

// FirstRow reads a transcript's header. It is nil if there is none.
func FirstRow(transcript string) wire.Object {
	if info, err := os.Stat(transcript); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := os.Open(transcript)
	if err != nil {
		return nil
	}
	defer file.Close()
	line, _ := bufio.NewReader(io.LimitReader(file, TailWindow)).ReadString('\n')
	row, _ := wire.Parse(line)
	return row
}
