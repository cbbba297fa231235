package e2e

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"

	"fairlead/internal/host/setup"
)

// step is one use of a tool, with its input as JSON. The zero step ends the turn.
type step struct{ tool, input string }

// model plays a script to whichever client calls it, in that client's wire format.
type model struct {
	url string

	mu     sync.Mutex
	script []step
	served int
	last   string
}

func newModel(t *testing.T) *model {
	t.Helper()
	m := &model{}
	server := httptest.NewServer(m)
	t.Cleanup(server.Close)
	m.url = server.URL
	return m
}

func (m *model) play(script ...step) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.script, m.last = script, ""
}

func (m *model) lastRequest() string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.last
}

// lastWords is the end of the conversation as the model last saw it.
func (m *model) lastWords() string {
	all := gjson.Get(m.lastRequest(), "[messages,input,contents]").Raw
	return all[max(len(all)-3000, 0):]
}

func (m *model) next(request string) (next step, id string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.served++
	// A request without tools is the client's own housekeeping, such as a title.
	if len(gjson.Get(request, "tools").Array()) > 0 {
		m.last = request
		if len(m.script) > 0 {
			next, m.script = m.script[0], m.script[1:]
		}
	}
	return next, fmt.Sprint("call_", m.served)
}

func (m *model) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	var format func(step, string) []string
	switch path := r.URL.Path; {
	case strings.HasSuffix(path, "/messages"):
		format = anthropicEvents
	case strings.HasSuffix(path, "/responses"):
		format = responsesEvents
	case strings.HasSuffix(path, "/chat/completions"):
		format = chatEvents
	case strings.HasSuffix(path, ":streamGenerateContent"):
		format = geminiEvents
	case strings.HasSuffix(path, ":generateContent"):
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, geminiEvents(step{}, "")[0])
		return
	default:
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	for _, event := range format(m.next(string(body))) {
		if name := gjson.Get(event, "type").Str; name != "" {
			_, _ = fmt.Fprintf(w, "event: %s\n", name)
		}
		_, _ = fmt.Fprintf(w, "data: %s\n\n", event)
	}
}

func anthropicEvents(s step, id string) []string {
	block, delta, stop := `{"type":"text","text":""}`, `{"type":"text_delta","text":"Done."}`, "end_turn"
	if s.tool != "" {
		block = fmt.Sprintf(`{"type":"tool_use","id":%q,"name":%q,"input":{}}`, id, s.tool)
		delta, stop = `{"type":"input_json_delta","partial_json":`+setup.Quote(s.input)+`}`, "tool_use"
	}
	return []string{
		`{"type":"message_start","message":{"id":"msg_` + id + `","type":"message","role":"assistant","model":"scripted","content":[],"usage":{"input_tokens":1,"output_tokens":1}}}`,
		`{"type":"content_block_start","index":0,"content_block":` + block + `}`,
		`{"type":"content_block_delta","index":0,"delta":` + delta + `}`,
		`{"type":"content_block_stop","index":0}`,
		`{"type":"message_delta","delta":{"stop_reason":"` + stop + `"},"usage":{"output_tokens":1}}`,
		`{"type":"message_stop"}`,
	}
}

func responsesEvents(s step, id string) []string {
	call := func(id string, s step) string {
		return fmt.Sprintf(`{"type":"function_call","call_id":%q,"name":%q,"arguments":%s}`, id, s.tool, setup.Quote(s.input))
	}
	var items []string
	switch s.tool {
	case "":
		items = []string{`{"type":"message","id":"msg_` + id + `","role":"assistant","content":[{"type":"output_text","text":"Done."}]}`}
	case "apply_patch":
		items = []string{fmt.Sprintf(`{"type":"custom_tool_call","call_id":%q,"name":"apply_patch","input":%s}`, id, s.input)}
	case "web_search":
		// The vendor runs a search within a response, so a command follows it to keep the turn going.
		search := `{"type":"web_search_call","id":"ws_` + id + `","status":"completed","action":` + s.input + `}`
		items = []string{search, call(id, step{"exec_command", `{"cmd":"true"}`})}
	default:
		items = []string{call(id, s)}
	}
	events := []string{`{"type":"response.created","response":{"id":"resp_` + id + `"}}`}
	for _, item := range items {
		events = append(events, `{"type":"response.output_item.done","item":`+item+`}`)
	}
	return append(events, `{"type":"response.completed","response":{"id":"resp_`+id+`"}}`)
}

func chatEvents(s step, id string) []string {
	delta, stop := `{"role":"assistant","content":"Done."}`, "stop"
	if s.tool != "" {
		const format = `{"role":"assistant","tool_calls":[{"index":0,"id":%q,"type":"function","function":{"name":%q,"arguments":%s}}]}`
		delta, stop = fmt.Sprintf(format, id, s.tool, setup.Quote(s.input)), "tool_calls"
	}
	const chunk = `{"id":%q,"object":"chat.completion.chunk","created":1,"model":"scripted","choices":[{"index":0,"delta":%s,"finish_reason":%s}]}`
	return []string{fmt.Sprintf(chunk, id, delta, "null"), fmt.Sprintf(chunk, id, "{}", setup.Quote(stop)), "[DONE]"}
}

func geminiEvents(s step, _ string) []string {
	part := `{"text":"Done."}`
	if s.tool != "" {
		part = fmt.Sprintf(`{"functionCall":{"name":%q,"args":%s}}`, s.tool, s.input)
	}
	return []string{`{"candidates":[{"content":{"role":"model","parts":[` + part + `]},"finishReason":"STOP"}]}`}
}
