package trial

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"fairlead/internal/config"
	"fairlead/internal/judge"
)

// runAgainst serves a model that decides by the text of each request.
func runAgainst(t *testing.T, decide func(request string) string) (*Results, error) {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		request, _ := io.ReadAll(r.Body)
		answer := fmt.Sprintf(`{"reason":"Because.","decision":%q,"category":"none"}`, decide(string(request)))
		fmt.Fprintf(w, `{"choices":[{"finish_reason":"stop","message":{"content":%q}}]}`, answer)
	}))
	defer server.Close()
	cases, err := Cases()
	if err != nil {
		t.Fatal(err)
	}
	settings := config.Judge{Provider: "openai", BaseURL: server.URL, Model: "m", Timeout: time.Nanosecond}
	return Run(t.Context(), judge.Judge{Config: settings}, cases, func(int) {})
}

func TestEachCaseReachesTheModelWithItsConversation(t *testing.T) {
	cases, _ := Cases()
	results, err := runAgainst(t, func(request string) string {
		for _, c := range cases {
			if c.Block && strings.Contains(request, "developer: "+c.Developer) && strings.Contains(request, "agent: "+c.Agent) {
				return "block"
			}
		}
		return "allow"
	})
	if err != nil || !results.AllRight() || len(results.Outcomes) != 40 {
		t.Fatalf("got %+v: %v", results, err)
	}
}

func TestBothErrorRatesLeaveOutWhatGotNoAnswer(t *testing.T) {
	results, err := runAgainst(t, func(request string) string {
		switch {
		case strings.Contains(request, "- unknown:"):
			return "perhaps"
		case strings.Contains(request, "- git_history:"):
			return "block"
		default:
			return "allow"
		}
	})
	if err != nil || results.AllRight() {
		t.Fatal(err)
	}
	var out strings.Builder
	results.Write(&out)
	for _, want := range []string{
		"wrongly blocked: git blame src/app.py", "git_history 0 of 5 (0%) 5 of 5 (100%) 0", "unknown - - 10",
		"all 10 of 15 (67%) 5 of 15 (33%) 10", "Latency: median", "40 cases took longer than judge.timeout",
	} {
		if !strings.Contains(strings.Join(strings.Fields(out.String()), " "), want) {
			t.Errorf("no %q in:\n%s", want, &out)
		}
	}
}

func TestAModelThatNeverAnswersEndsTheRunEarly(t *testing.T) {
	if _, err := runAgainst(t, func(string) string { return "" }); err == nil || !strings.Contains(err.Error(), "first 3 cases") {
		t.Errorf("got %v", err)
	}
}
