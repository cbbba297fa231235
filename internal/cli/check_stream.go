package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"fairlead/internal/cli/report"
	"fairlead/internal/effect"
	"fairlead/internal/guard"
	"fairlead/internal/host/claude"
	"fairlead/internal/text"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace/disk"
)

const (
	streamBuffer  = 256 << 10
	casesPerBatch = 32
	usualAnswer   = 768
	// batchesAhead, for each worker, keeps the others busy while the batch that is next in order waits for git.
	batchesAhead = 8
	// bulkGCPercent trades a few megabytes for far fewer collections, since almost nothing outlives its case.
	bulkGCPercent = 800
	bulkMemory    = 512 << 20
)

// caseBatch is some lines of input on their way to being answered.
type caseBatch struct {
	firstLine int
	lines     []string

	answers    []byte
	allAllowed bool
	done       chan struct{}
}

func tuneForBulk() {
	debug.SetGCPercent(bulkGCPercent)
	debug.SetMemoryLimit(bulkMemory)
}

// checkStream judges batches side by side and prints them in order. A batch ends
// where the input pauses, so that a program can wait for each answer in turn.
func checkStream(command *cobra.Command, flags *judgingFlags) error {
	x, err := flags.open(command)
	if err != nil {
		return err
	}
	tuneForBulk()

	var (
		readErr    error
		unanswered atomic.Int64
	)
	workers := 2 * runtime.GOMAXPROCS(0)
	batches := make(chan *caseBatch, workers*batchesAhead)
	// Workers outlive a batch, since a new goroutine would have to grow its stack for the analysis all over again.
	// There are more than processors, as one may be waiting for git.
	waiting := make(chan *caseBatch, cap(batches))
	for range workers {
		go func() {
			for b := range waiting {
				x.answerBatch(b)
			}
		}()
	}
	go func() {
		defer close(batches)
		defer close(waiting)
		readErr = readBatches(command.InOrStdin(), func(b *caseBatch) {
			// Once the caller has had every answer it may have changed files, so what is cached about them is stale.
			if unanswered.Add(1) == 1 {
				x.ws.Forget()
			}
			batches <- b
			waiting <- b
		})
	}()

	allAllowed := true
	for b := range batches {
		<-b.done
		unanswered.Add(-1)
		if _, err := command.OutOrStdout().Write(b.answers); err != nil {
			return err
		}
		allAllowed = allAllowed && b.allAllowed
	}
	x.close()
	if readErr != nil {
		return fmt.Errorf("reading the cases: %w", readErr)
	}
	return failUnless(allAllowed)
}

func readBatches(input io.Reader, emit func(*caseBatch)) error {
	reader := bufio.NewReaderSize(input, streamBuffer)
	if first, _ := reader.Peek(1); len(first) == 1 && first[0] >= 0xfe {
		// UTF-16, as PowerShell writes it.
		all, err := io.ReadAll(io.LimitReader(reader, maxCommandInput+1))
		if err != nil {
			return err
		}
		if len(all) > maxCommandInput {
			return fmt.Errorf("UTF-16 input is over %d MiB: use UTF-8", maxCommandInput>>20)
		}
		reader = bufio.NewReaderSize(strings.NewReader(text.Decode(string(all))), streamBuffer)
	}
	for number := 1; ; {
		b := &caseBatch{firstLine: number, done: make(chan struct{})}
		var err error
		for err == nil && b.takesMore(reader) {
			var line string
			line, err = readCaseLine(reader)
			b.lines = append(b.lines, line)
		}
		number += len(b.lines)
		emit(b)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func holdsLine(reader *bufio.Reader) bool {
	buffered, _ := reader.Peek(reader.Buffered())
	return bytes.IndexByte(buffered, '\n') >= 0
}

// takesMore reports whether the batch has room for a line that can be read without keeping its others waiting.
func (b *caseBatch) takesMore(reader *bufio.Reader) bool {
	if len(b.lines) == 0 {
		return true
	}
	return len(b.lines) < casesPerBatch && holdsLine(reader)
}

// readCaseLine keeps little more than maxCommandInput bytes of a line that is longer.
func readCaseLine(reader *bufio.Reader) (string, error) {
	var line strings.Builder
	for {
		piece, err := reader.ReadSlice('\n')
		if line.Len() <= maxCommandInput {
			line.Write(piece)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return line.String(), err
		}
	}
}

func (x *examiner) answerBatch(b *caseBatch) {
	defer close(b.done)
	b.allAllowed = true
	b.answers = make([]byte, 0, len(b.lines)*usualAnswer)
	for i, line := range b.lines {
		if strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")) == "" {
			continue
		}
		var answer report.CaseAnswer
		call, id, err := parseCase(line, x.options.StartDir)
		if id != "" && json.Valid([]byte(id)) {
			answer.ID = json.RawMessage(id)
		}
		if err == nil {
			g := x.guardFor(call.Dir)
			answer.Report = x.report(g, &call, guard.Facts{})
		} else {
			answer.Error, answer.Line = err.Error(), b.firstLine+i
			answer.Report = x.fault(err)
		}
		b.answers = answer.AppendJSON(b.answers)
		b.allAllowed = b.allAllowed && answer.Allowed()
	}
}

func (x *examiner) fault(cause error) *report.Report {
	g := x.guardFor(x.options.StartDir)
	return x.report(g, &effect.Call{Dir: x.options.StartDir}, guard.Facts{Fault: "could not be examined: " + cause.Error()})
}

// parseCase also returns the JSON text of the case's id.
func parseCase(line, dir string) (call effect.Call, id string, err error) {
	if len(line) > maxCommandInput {
		return call, "", fmt.Errorf("the case is over %d MiB", maxCommandInput>>20)
	}
	members, err := wire.Parse(strings.TrimPrefix(line, "\ufeff"))
	if err == nil {
		id, err = members.Raw("id"), members.CheckStrings("command", "tool", "cwd")
	}
	tool := cmp.Or(members.String("tool"), "Bash")
	switch {
	case err != nil:
		return call, id, fmt.Errorf("the case %w", err)
	case members.Has("input") && !members.Has("command"):
		call, err = claude.Call(tool, members.Raw("input"))
	case members.Has("command") && !members.Has("input") && tool == "Bash":
		call = effect.Call{Tool: tool, Kind: effect.Shell, Command: members.String("command")}
	case members.Has("command") && !members.Has("input"):
		call, err = claude.Call(tool, `{"command":`+members.Raw("command")+`}`)
	case members.Has("tool") && !members.Has("command"):
		call, err = claude.Call(tool, "")
	default:
		err = errors.New(`the case needs either "command", or "tool" and "input"`)
	}
	call.Dir = disk.OS.Join(dir, members.String("cwd"))
	return call, id, err
}
