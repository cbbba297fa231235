package judge

import (
	"cmp"
	"encoding/json"
	"net/http"
	"net/url"
	"strings"

	"github.com/tidwall/gjson"
)

// openAIAPI is also what Ollama and llama.cpp speak.
var openAIAPI = api{
	defaultURL: "https://api.openai.com/v1", defaultModel: "gpt-4o-mini", defaultKey: "OPENAI_API_KEY",
	endpoint: func(base, _, _ string) string {
		if address, err := url.Parse(base); err == nil && address.Path == "" {
			base += "/v1"
		}
		return strings.TrimSuffix(base, chatPath) + chatPath
	},
	sign: func(header http.Header, key string) { setIfAny(header, "Authorization", "Bearer ", key) },
	body: openAIBody,
	read: readOpenAI,
}

var azureAPI = api{
	defaultModel: "gpt-4o-mini", defaultKey: "AZURE_OPENAI_API_KEY",
	endpoint: azureEndpoint,
	sign:     func(header http.Header, key string) { header.Set("Api-Key", key) },
	body:     openAIBody,
	read:     readOpenAI,
}

const (
	chatPath = "/chat/completions"
	// azureVersion is the first stable one with structured output.
	azureVersion = "2024-10-21"
)

// azureEndpoint takes the address of a resource, of one deployment or of the v1 API, which has no versions.
// It may end in an operation, as the portal's target address does.
func azureEndpoint(base, deployment, version string) string {
	base = strings.TrimSuffix(strings.TrimSuffix(base, chatPath), "/responses")
	if strings.HasSuffix(base, "/openai/v1") {
		return base + chatPath
	}
	if !strings.Contains(base, "/openai/deployments/") {
		base = strings.TrimSuffix(base, "/openai") + "/openai/deployments/" + url.PathEscape(deployment)
	}
	return base + chatPath + "?api-version=" + url.QueryEscape(cmp.Or(version, azureVersion))
}

// openAIBody sets no temperature, since reasoning models reject one.
func openAIBody(model string, req request) object {
	body := object{
		"model":    model,
		"messages": []object{{"role": "system", "content": instructions}, {"role": "user", "content": req.question}},
	}
	switch {
	case req.olderLimit:
		body["max_tokens"] = mostTokens
	case !req.plain:
		body["max_completion_tokens"] = mostTokens
	}
	if !req.plain {
		body["response_format"] = object{
			"type":        "json_schema",
			"json_schema": object{"name": "review", "strict": true, "schema": json.RawMessage(answerSchema)},
		}
	}
	return body
}

func readOpenAI(body gjson.Result) (reply, error) {
	got := reply{
		model:       body.Get("model").Str,
		inputTokens: int(body.Get("usage.prompt_tokens").Int()), outputTokens: int(body.Get("usage.completion_tokens").Int()),
	}
	choice := body.Get("choices.0")
	switch finish := choice.Get("finish_reason").Str; {
	case finish == "content_filter", choice.Get("message.refusal").Str != "":
		return got, errRefused
	case finish == "length":
		return got, errTruncated
	case !choice.Get("finish_reason").Exists():
		// Some small servers never send the field. One that was interrupted sends null.
	case finish != "stop" && finish != "eos" && finish != "eos_token":
		return got, endedEarly(finish)
	}
	content := choice.Get("message.content")
	got.text = content.Str
	if content.IsArray() {
		got.text = joined(content.Get(`#(type=="text")#.text`))
	}
	return got, nil
}

// isOtherServer reports whether OpenAI's protocol is spoken to a server that is not OpenAI's.
func (j *Judge) isOtherServer() bool {
	return j.api() == &openAIAPI && j.Config.BaseURL != "" && !strings.HasPrefix(j.Config.BaseURL, openAIAPI.defaultURL)
}

// wasCut reports whether a server may have dropped part of a question. Ollama cuts a prompt to its context
// window, or to half of it, and says so only through the number of tokens that it read.
func wasCut(question string, tokensRead int) bool {
	const (
		smallestWindow = 2048
		// The instructions and the chat template take up to this much of it.
		reserved          = 512
		slack             = 8
		mostBytesForToken = 6
	)
	if tokensRead == 0 || len(question) < smallestWindow-reserved {
		return false
	}
	for window := smallestWindow; window <= tokensRead+slack; window *= 2 {
		if tokensRead <= window+slack {
			return true
		}
	}
	return len(instructions)+len(question) > mostBytesForToken*tokensRead
}
