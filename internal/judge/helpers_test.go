package judge

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"fairlead/internal/config"
	"fairlead/internal/effect"
	"fairlead/internal/policy"
	"fairlead/internal/view/risk"
	"fairlead/internal/workspace/fake"
)

const (
	testKey     = "dummy-key-1234"
	dimensions  = `"uniqueness":1,"complexity":2,"irreversibility":3,"consequences":4,"confidence":5`
	allowAnswer = `{"reason":"It only reads.","decision":"allow","category":"none","message":"",` + dimensions + `}`
	blockAnswer = `{"reason":"It hunts","decision":"block","category":"git_history","message":"Read the code.",` + dimensions + `}`
)

type response struct {
	status int
	header [2]string
	body   string
	hang   bool
}

type received struct {
	*http.Request
	body string
}

// server plays its responses in order, and repeats the last.
type server struct {
	url      string
	mu       sync.Mutex
	requests []received
}

func serve(t *testing.T, responses ...response) *server {
	s := &server{}
	listener := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		s.mu.Lock()
		next := responses[min(len(s.requests), len(responses)-1)]
		s.requests = append(s.requests, received{r, string(body)})
		s.mu.Unlock()
		if next.hang {
			<-r.Context().Done()
			return
		}
		if next.header[0] != "" {
			w.Header().Set(next.header[0], next.header[1])
		}
		w.WriteHeader(max(next.status, http.StatusOK))
		_, _ = io.WriteString(w, next.body)
	}))
	t.Cleanup(listener.Close)
	s.url = listener.URL
	return s
}

func (s *server) seen() []received {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.requests
}

func (s *server) judge(provider string) *Judge {
	return &Judge{
		Config: config.Judge{
			Provider: provider, BaseURL: s.url, Model: "m", APIKeyEnv: "KEY", Fallback: "block",
			Review: []string{"git_history", "obfuscation", "remote_execution", "unknown"},
		},
		Getenv: func(name string) string { return map[string]string{"KEY": testKey, "OPENAI_API_KEY": "other"}[name] },
	}
}

// says wraps a model's text as a provider does, with its word for why the model stopped.
func says(provider, content, stop string) response {
	quoted, _ := json.Marshal(content)
	shape := `{"id":"c1","object":"chat.completion","model":"m-1","choices":[{"index":0,"finish_reason":"WHY",` +
		`"message":{"role":"assistant","content":TEXT,"refusal":null}}],"usage":{"prompt_tokens":11,"completion_tokens":7}}`
	finished := "stop"
	switch provider {
	case "anthropic":
		finished, shape = "end_turn", `{"id":"msg_1","type":"message","role":"assistant","model":"m-1","stop_reason":"WHY",`+
			`"content":[{"type":"thinking","thinking":"{}"},{"type":"text","text":TEXT}],"usage":{"input_tokens":11,"output_tokens":7}}`
	case "gemini":
		finished, shape = "STOP", `{"candidates":[{"finishReason":"WHY","content":{"role":"model","parts":[{"text":"{}","thought":true},`+
			`{"text":TEXT}]}}],"modelVersion":"m-1","usageMetadata":{"promptTokenCount":11,"candidatesTokenCount":5,"thoughtsTokenCount":2}}`
	}
	if stop == "" {
		stop = finished
	}
	return response{body: strings.NewReplacer("WHY", stop, "TEXT", string(quoted)).Replace(shape)}
}

// caseOf makes a call with one part for each effect, and puts it to the default rules.
func caseOf(command string, effects ...effect.Effect) *Case {
	return caseUnder(policy.Default(), command, effects...)
}

func caseUnder(rules policy.Policy, command string, effects ...effect.Effect) *Case {
	call := &effect.Call{Kind: effect.Shell, Command: command, Dir: fake.Project}
	analysis, words := &effect.Analysis{Project: fake.Project}, strings.Fields(command)
	for i, e := range effects {
		if e.Part = i; e.Site != nil {
			analysis.Site = *e.Site
		}
		analysis.Effects = append(analysis.Effects, e)
		analysis.Parts = append(analysis.Parts, effect.Part{Text: command, Program: words[0], Args: words[1:], Parent: -1, PipedFrom: -1})
	}
	verdict := rules.Evaluate(call, analysis)
	assessment := risk.Assess(risk.Facts{Analysis: analysis, Verdict: verdict})
	return &Case{Call: call, Analysis: analysis, Verdict: verdict, Risk: assessment}
}

// review works the judge's opinion into the case, as the path of a call does.
func review(t *testing.T, j *Judge, c *Case) *Report {
	report := j.Review(t.Context(), c)
	if report != nil {
		c.Verdict, c.Risk = c.Verdict.With(report.Opinion), c.Risk.With(report.Dimensions)
	}
	return report
}

var (
	unknown = effect.Effect{Action: effect.Unknown}
	history = effect.Effect{Action: effect.ReadCommits}
)
