package judge

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"strings"

	"github.com/tidwall/gjson"
)

var geminiAPI = api{
	defaultURL: "https://generativelanguage.googleapis.com", defaultModel: "gemini-flash-latest", defaultKey: "GEMINI_API_KEY",
	endpoint: func(base, model, _ string) string {
		if version := path.Base(base); version != "v1" && version != "v1beta" && version != "v1alpha" {
			base += "/v1beta"
		}
		return base + "/models/" + url.PathEscape(strings.TrimPrefix(model, "models/")) + ":generateContent"
	},
	sign: func(header http.Header, key string) { setIfAny(header, "X-Goog-Api-Key", "", key) },
	body: geminiBody,
	read: readGemini,
}

// geminiTokens is more than [mostTokens], since these models think by default and that counts against the limit.
// Thinking is not turned down, because each generation takes a different field for it.
const geminiTokens = 8192

func geminiBody(_ string, req request) object {
	generation := object{"maxOutputTokens": geminiTokens}
	if !req.plain {
		generation["responseMimeType"], generation["responseJsonSchema"] = "application/json", json.RawMessage(answerSchema)
	}
	return object{
		"systemInstruction": object{"parts": []object{{"text": instructions}}},
		"contents":          []object{{"role": "user", "parts": []object{{"text": req.question}}}},
		"generationConfig":  generation,
	}
}

func readGemini(body gjson.Result) (reply, error) {
	usage := body.Get("usageMetadata")
	got := reply{
		model:        body.Get("modelVersion").Str,
		inputTokens:  int(usage.Get("promptTokenCount").Int()),
		outputTokens: int(usage.Get("candidatesTokenCount").Int() + usage.Get("thoughtsTokenCount").Int()),
	}
	if blocked := body.Get("promptFeedback.blockReason").Str; blocked != "" {
		return got, fmt.Errorf("%w (%s)", errRefused, blocked)
	}
	switch finish := body.Get("candidates.0.finishReason").Str; finish {
	case "STOP":
	case "":
		return got, endedEarly(finish)
	case "MAX_TOKENS":
		return got, errTruncated
	default:
		return got, fmt.Errorf("%w (%s)", errRefused, finish)
	}
	for _, part := range body.Get("candidates.0.content.parts").Array() {
		if !part.Get("thought").Bool() {
			got.text += part.Get("text").Str
		}
	}
	return got, nil
}
