package report

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"
	"unicode/utf8"

	"fairlead/internal/text"
	"fairlead/internal/view/risk"
)

// CaseAnswer is one line of `check --jsonl`. A case that could not be read has Error and Line, and is never allowed.
type CaseAnswer struct {
	// ID is valid JSON, or empty.
	ID json.RawMessage `json:"id,omitempty"`
	*Report
	Error string `json:"error,omitempty"`
	Line  int    `json:"line,omitempty"`
}

// AppendJSON appends the line that [WriteJSON] would write, which a test holds it to.
// Reflection would take a twentieth of a stream's time.
func (a *CaseAnswer) AppendJSON(line []byte) []byte {
	line = append(line, '{')
	if len(a.ID) > 0 {
		var id bytes.Buffer
		_ = json.Compact(&id, a.ID) // It is valid.
		line = append(append(append(line, `"id":`...), escapeActive(id.Bytes())...), ',')
	}
	line = appendText(line, `"decision":`, a.Decision)
	line = appendText(line, `,"rule":`, a.Rule)
	line = appendText(line, `,"reason":`, a.Reason)
	line = append(line, `,"effects":[`...)
	for i := range a.Effects {
		if i > 0 {
			line = append(line, ',')
		}
		line = a.Effects[i].appendJSON(line)
	}
	line = appendText(line, `],"class":`, a.Class)
	line = appendText(line, `,"class_reason":`, a.ClassReason)
	line = strconv.AppendFloat(append(line, `,"confidence":`...), a.Confidence, 'f', -1, 64)
	line = appendTexts(line, `,"concerns":`, a.Concerns)
	line = appendText(line, `,"taint":`, a.Taint)
	line = appendRisk(append(line, `,"risk":`...), &a.Risk)
	line = appendUnlessEmpty(line, `,"answer":`, a.Answer)
	line = appendUnlessEmpty(line, `,"answer_reason":`, a.AnswerReason)
	line = appendUnlessEmpty(line, `,"error":`, a.Error)
	if a.Line != 0 {
		line = appendNumber(line, `,"line":`, a.Line)
	}
	return append(line, "}\n"...)
}

func (e *Effect) appendJSON(line []byte) []byte {
	line = appendText(line, `{"kind":`, e.Kind)
	line = appendText(line, `,"target":`, e.Target)
	line = appendText(line, `,"action":`, e.Action)
	if len(e.Places) > 0 {
		line = appendTexts(line, `,"places":`, e.Places)
	}
	return append(line, '}')
}

func appendRisk(line []byte, a *risk.Assessment) []byte {
	line = appendNumber(line, `{"uniqueness":`, a.Uniqueness)
	line = appendNumber(line, `,"complexity":`, a.Complexity)
	line = appendNumber(line, `,"irreversibility":`, a.Irreversibility)
	line = appendNumber(line, `,"consequences":`, a.Consequences)
	line = appendNumber(line, `,"confidence":`, a.Confidence)
	line = appendText(line, `,"environment":`, string(a.Environment))
	line = appendText(line, `,"overall":`, string(a.Overall))
	line = appendText(line, `,"strategy":`, string(a.Strategy))
	line = appendUnlessEmpty(line, `,"note":`, a.Note)
	return append(line, '}')
}

func appendNumber(line []byte, before string, value int) []byte {
	return strconv.AppendInt(append(line, before...), int64(value), 10)
}

func appendUnlessEmpty(line []byte, before, value string) []byte {
	if value == "" {
		return line
	}
	return appendText(line, before, value)
}

func appendTexts(line []byte, before string, values []string) []byte {
	line, comma := append(append(line, before...), '['), ""
	for _, value := range values {
		line, comma = appendText(line, comma, value), ","
	}
	return append(line, ']')
}

// appendText appends before as it is, and then value as a JSON string.
func appendText(line []byte, before, value string) []byte {
	const shortEscapes, theirLetters = "\"\\\b\f\n\r\t", `"\bfnrt`
	line = append(append(line, before...), '"')
	copied := 0
	for at, r := range value {
		if ' ' <= r && r <= '~' && r != '"' && r != '\\' {
			continue
		}
		_, size := utf8.DecodeRuneInString(value[at:])
		line, copied = append(line, value[copied:at]...), at+size
		switch short := strings.IndexByte(shortEscapes, value[at]); {
		case short >= 0:
			line = append(line, '\\', theirLetters[short])
		case text.IsActive(r), r == utf8.RuneError && size == 1:
			line = appendEscaped(line, r)
		default:
			line = append(line, value[at:copied]...)
		}
	}
	return append(append(line, value[copied:]...), '"')
}
