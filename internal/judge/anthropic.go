package judge

import (
	"encoding/json"
	"net/http"
	"strings"

	"github.com/tidwall/gjson"
)

var anthropicAPI = api{
	defaultURL: "https://api.anthropic.com", defaultModel: "claude-haiku-4-5", defaultKey: "ANTHROPIC_API_KEY",
	endpoint: func(base, _, _ string) string { return strings.TrimSuffix(base, "/v1") + "/v1/messages" },
	sign: func(header http.Header, key string) {
		header.Set("Anthropic-Version", "2023-06-01")
		setIfAny(header, "X-Api-Key", "", key)
	},
	body: anthropicBody,
	read: readAnthropic,
}

func anthropicBody(model string, req request) object {
	body := object{
		"model": model, "max_tokens": mostTokens, "system": instructions,
		"messages": []object{{"role": "user", "content": req.question}},
	}
	if !req.plain {
		body["output_config"] = object{"format": object{"type": "json_schema", "schema": json.RawMessage(answerSchema)}}
	}
	return body
}

// anthropicUsage reads the counts of tokens, which Claude Code prints in the API's own form.
func anthropicUsage(body gjson.Result) reply {
	usage := body.Get("usage")
	return reply{inputTokens: int(usage.Get("input_tokens").Int()), outputTokens: int(usage.Get("output_tokens").Int())}
}

func readAnthropic(body gjson.Result) (reply, error) {
	got := anthropicUsage(body)
	got.model = body.Get("model").Str
	switch stop := body.Get("stop_reason").Str; stop {
	case "end_turn":
	case "refusal":
		return got, errRefused
	case "max_tokens", "model_context_window_exceeded":
		return got, errTruncated
	default:
		return got, endedEarly(stop)
	}
	got.text = joined(body.Get(`content.#(type=="text")#.text`))
	return got, nil
}
