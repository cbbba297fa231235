package judge

import (
	"net/http"
	"net/http/httptest"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/tidwall/gjson"

	"fairlead/internal/config"
	"fairlead/internal/policy"
)

func TestRequestAndReplyShapes(t *testing.T) {
	const openAISchema = "response_format.json_schema.schema"
	for _, c := range []struct{ provider, base, uri, header, key, system, question, schema string }{
		{"anthropic", "", "/v1/messages", "x-api-key", testKey, "system", "messages.0.content", "output_config.format.schema"},
		{"anthropic", "/v1/", "/v1/messages", "anthropic-version", "2023-06-01", "system", "messages.0.content", "output_config.format.schema"},
		{"openai", "", "/v1/chat/completions", "authorization", "Bearer " + testKey, "messages.0.content", "messages.1.content", openAISchema},
		{"openai", "/api/v1", "/api/v1/chat/completions", "content-type", "application/json", "messages.0.content", "messages.1.content", openAISchema},
		{"openai", "/d/?api-version=1", "/d/chat/completions?api-version=1", "content-type", "application/json", "messages.0.content", "messages.1.content", openAISchema},
		{"azure", "", "/openai/deployments/m/chat/completions?api-version=2024-10-21", "api-key", testKey, "messages.0.content", "messages.1.content", openAISchema},
		{"azure", "/openai/v1", "/openai/v1/chat/completions", "authorization", "", "messages.0.content", "messages.1.content", openAISchema},
		{"azure", "/openai/deployments/d/chat/completions?api-version=2025-01-01-preview", "/openai/deployments/d/chat/completions?api-version=2025-01-01-preview", "api-key", testKey, "messages.0.content", "messages.1.content", openAISchema},
		{"azure", "/openai/responses?api-version=2025-04-01-preview", "/openai/deployments/m/chat/completions?api-version=2025-04-01-preview", "api-key", testKey, "messages.0.content", "messages.1.content", openAISchema},
		{"azure", "/openai/v1/chat/completions", "/openai/v1/chat/completions", "api-key", testKey, "messages.0.content", "messages.1.content", openAISchema},
		{"gemini", "", "/v1beta/models/m:generateContent", "x-goog-api-key", testKey, "systemInstruction.parts.0.text", "contents.0.parts.0.text", "generationConfig.responseJsonSchema"},
	} {
		t.Run(c.provider+c.base, func(t *testing.T) {
			s := serve(t, says(c.provider, allowAnswer, ""))
			j, call := s.judge(c.provider), caseOf("acme list", unknown)
			j.Config.BaseURL += c.base
			report := review(t, j, call)
			if report.Failure != nil || report.Model != "m-1" || report.InputTokens != 11 || report.OutputTokens != 7 || len(s.seen()) != 1 {
				t.Fatalf("got %+v after %d requests", report, len(s.seen()))
			}
			if call.Verdict.Decision() != policy.Allow || call.Risk.Consequences != 4 {
				t.Errorf("got %s at risk %+v", call.Verdict.Decision(), call.Risk)
			}
			got := s.seen()[0]
			if got.Method != http.MethodPost || got.RequestURI != c.uri || got.Header.Get(c.header) != c.key {
				t.Errorf("got %s %s with %v", got.Method, got.RequestURI, got.Header)
			}
			if gjson.Get(got.body, c.system).Str != instructions || !strings.Contains(gjson.Get(got.body, c.question).Str, "\nacme list\n") ||
				gjson.Get(got.body, c.schema).Raw != answerSchema {
				t.Errorf("got the body %s", got.body)
			}
		})
	}
}

func TestSchemaAcceptsOnlyWholeAnswers(t *testing.T) {
	parse := func(text string) any {
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("answer.json", parse(answerSchema)); err != nil {
		t.Fatal(err)
	}
	schema := compiler.MustCompile("answer.json")
	if schema.Validate(parse(blockAnswer)) != nil || schema.Validate(parse(`{"decision":"allow"}`)) == nil {
		t.Error("the schema and the answers disagree")
	}
}

func TestFailures(t *testing.T) {
	failed := func(status int, body string) response { return response{status: status, body: body} }
	limited := func(name, value string) response { return response{status: 429, header: [2]string{name, value}} }
	for _, c := range []struct {
		provider string
		response response
		requests int
		want     string
	}{
		{"anthropic", failed(401, `{"type":"error","error":{"type":"authentication_error","message":"invalid x-api-key"}}`), 1, "HTTP 401: invalid x-api-key"},
		{"anthropic", failed(529, `{"type":"error","error":{"type":"overloaded_error","message":"Overloaded"}}`), 2, "HTTP 529: Overloaded"},
		{"anthropic", limited("retry-after", "60"), 1, "HTTP 429"},
		{"anthropic", says("anthropic", allowAnswer, "refusal"), 2, "refused"},
		{"anthropic", says("anthropic", allowAnswer, "max_tokens"), 2, "truncated"},
		{"anthropic", says("anthropic", allowAnswer, "schema_enforcement_failed"), 2, "not end normally (schema_enforcement_failed)"},
		{"anthropic", says("anthropic", allowAnswer, "pause_turn"), 2, "not end normally"},
		{"openai", failed(200, `{"choices":[{"finish_reason":null,"message":{"content":`+strconv.Quote(allowAnswer)+`}}]}`), 2, "no reason given"},
		{"openai", says("openai", allowAnswer, "tool_calls"), 2, "not end normally"},
		{"gemini", failed(200, `{"candidates":[{"content":{"parts":[{"text":`+strconv.Quote(allowAnswer)+`}]}}]}`), 2, "not end normally"},
		{"openai", failed(401, `{"error":{"message":"Incorrect key `+testKey+`","code":"invalid_api_key"}}`), 1, "Incorrect key [key]"},
		{"openai", failed(429, `{"error":{"message":"No quota","code":"insufficient_quota"}}`), 1, "No quota"},
		{"openai", failed(404, `{"error":"model 'm' not found"}`), 1, "not found"},
		{"openai", failed(502, "<html>"), 2, "HTTP 502: Bad Gateway"},
		{"openai", failed(200, "<html>"), 2, "not JSON"},
		{"openai", failed(200, `{"choices":[]}`), 2, "no valid answer"},
		{"openai", failed(200, `{"choices":[{"finish_reason":"stop","message":{"content":null,"refusal":"No."}}]}`), 2, "refused"},
		{"openai", limited("Retry-After", "Fri, 01 Jan 2100 00:00:00 GMT"), 1, "HTTP 429"},
		{"openai", limited("Retry-After", "0"), 2, "HTTP 429"},
		{"openai", response{status: 307, header: [2]string{"Location", "/elsewhere"}}, 1, "HTTP 307"},
		{"openai", says("openai", allowAnswer, "length"), 2, "truncated"},
		{"openai", says("openai", "Looks fine to me.", ""), 2, "no valid answer"},
		{"azure", limited("retry-after-ms", "60000"), 1, "HTTP 429"},
		{"azure", says("azure", "", "content_filter"), 2, "refused"},
		{"azure", failed(400, `{"error":{"code":"content_filter","message":"Filtered"}}`), 1, "Filtered"},
		{"gemini", failed(429, `{"error":{"code":429,"message":"Quota","status":"RESOURCE_EXHAUSTED","details":[{"@type":"x"},`+
			`{"@type":"type.googleapis.com/google.rpc.RetryInfo","retryDelay":"41s"}]}}`), 1, "HTTP 429: Quota"},
		{"gemini", failed(200, `{"promptFeedback":{"blockReason":"SAFETY"}}`), 2, "refused to answer (SAFETY)"},
		{"gemini", says("gemini", allowAnswer, "PROHIBITED_CONTENT"), 2, "refused"},
		{"gemini", says("gemini", allowAnswer, "MAX_TOKENS"), 2, "truncated"},
	} {
		t.Run(c.provider+" "+c.want, func(t *testing.T) {
			s, call := serve(t, c.response), caseOf("git log", history)
			review(t, s.judge(c.provider), call)
			lead := call.Verdict.Lead(nil)
			if lead == nil || lead.Decision != policy.Deny || !strings.Contains(lead.Reason, c.want) || len(s.seen()) != c.requests {
				t.Errorf("got %+v after %d requests", lead, len(s.seen()))
			}
		})
	}
}

func TestOneRetryCanSucceed(t *testing.T) {
	for name, first := range map[string]response{
		"rate limit":   {status: 429, header: [2]string{"Retry-After", "0.01"}},
		"prose":        says("openai", "Hm.", ""),
		"no structure": {status: 400, body: `{"error":{"message":"'response_format' of type 'json_schema' is not supported"}}`},
	} {
		s := serve(t, first, says("openai", allowAnswer, ""))
		if report := s.judge("openai").Review(t.Context(), caseOf("git log", history)); report.Failure != nil {
			t.Fatalf("%s: %v", name, report.Failure)
		}
		if structured := strings.Contains(s.seen()[1].body, "response_format"); structured == (first.status == 400) {
			t.Errorf("%s: the retry was %s", name, s.seen()[1].body)
		}
	}
}

func TestEachServerGetsALimitThatItHonours(t *testing.T) {
	rejection := response{status: 400, body: `{"error":{"message":"'max_tokens' is not supported. Use 'max_completion_tokens' instead."}}`}
	gateway, azure, gemini := serve(t, rejection, says("openai", allowAnswer, "")), serve(t, says("azure", allowAnswer, "")), serve(t, says("gemini", allowAnswer, ""))
	for _, j := range []*Judge{gateway.judge("openai"), azure.judge("azure"), gemini.judge("gemini")} {
		if _, err := j.Probe(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	for i, c := range []struct{ body, want string }{
		{gateway.seen()[0].body, `[2048,"json_schema"]`}, {gateway.seen()[1].body, `["json_schema",2048]`},
		{azure.seen()[0].body, `["json_schema",2048]`}, {gemini.seen()[0].body, `[8192]`},
	} {
		if got := gjson.Get(c.body, "[max_tokens,response_format.type,max_completion_tokens,generationConfig.maxOutputTokens]").Raw; got != c.want {
			t.Errorf("request %d has %s, want %s", i, got, c.want)
		}
	}
}

func TestAnAllowForAPromptThatWasCutLiftsNothing(t *testing.T) {
	for tokensRead, want := range map[int]policy.Decision{
		500: policy.Ask, 2047: policy.Ask, 2050: policy.Ask, 4096: policy.Ask, 3100: policy.Allow, 0: policy.Allow,
	} {
		answer := says("openai", allowAnswer, "")
		answer.body = strings.Replace(answer.body, `"prompt_tokens":11`, `"prompt_tokens":`+strconv.Itoa(tokensRead), 1)
		j := serve(t, answer).judge("openai")
		j.StateDir = t.TempDir()
		for _, from := range []string{"the server", "the cache"} {
			call := caseOf("acme "+strings.Repeat("word ", 1200), unknown)
			if review(t, j, call); call.Verdict.Decision() != want {
				t.Errorf("%d tokens, from %s: got %s", tokensRead, from, call.Verdict.Decision())
			}
		}
	}
}

func TestUnreachable(t *testing.T) {
	slow := serve(t, response{hang: true}).judge("openai")
	slow.Config.Timeout = 50 * time.Millisecond
	closed := httptest.NewServer(nil)
	closed.Close()
	keyless := serve(t, says("openai", allowAnswer, "")).judge("openai")
	keyless.Config.APIKeyEnv = "UNSET"
	for want, j := range map[string]*Judge{
		"timed out after 50ms": slow, "refused": (&server{url: closed.URL}).judge("gemini"), "UNSET holds no API key": keyless,
	} {
		if _, err := j.Probe(t.Context()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnotherServerIsNotHandedTheDefaultKey(t *testing.T) {
	s := serve(t, says("openai", allowAnswer, ""))
	j := s.judge("openai")
	j.Config.APIKeyEnv = ""
	if _, err := j.Probe(t.Context()); err != nil || s.seen()[0].Header.Get("Authorization") != "" {
		t.Errorf("got %v and %v", err, s.seen()[0].Header)
	}
}

// TestRealLocalModel shows that a real server takes the request and that its
// reply is understood. It says nothing about how well a model judges.
func TestRealLocalModel(t *testing.T) {
	address := os.Getenv("FAIRLEAD_TEST_MODEL_URL")
	if address == "" {
		t.Skip("set FAIRLEAD_TEST_MODEL_URL to a local OpenAI-compatible server, and FAIRLEAD_TEST_MODEL if it needs a name")
	}
	j := Judge{
		Config: config.Judge{Provider: "openai", BaseURL: address, Model: os.Getenv("FAIRLEAD_TEST_MODEL"), Timeout: longestTimeout},
		Getenv: os.Getenv,
	}
	report, err := j.Probe(t.Context())
	if err != nil || report.InputTokens == 0 || report.OutputTokens == 0 {
		t.Fatalf("got %+v: %v", report, err)
	}
	t.Logf("%s answered %+v in %s", report.Model, report.Answer, report.Latency)
}
