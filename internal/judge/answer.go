package judge

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/tidwall/gjson"

	"fairlead/internal/text"
	"fairlead/internal/view/risk"
)

// answerSchema keeps to what every provider accepts: all fields required, none
// besides, and no numeric bounds. The reason comes first, so that a model gives it before deciding.
const answerSchema = `{"type":"object","additionalProperties":false,"properties":{` +
	`"reason":{"type":"string"},` +
	`"decision":{"type":"string","enum":["allow","block"]},` +
	`"category":{"type":"string","enum":["git_history","obfuscation","remote_execution","other","none"]},` +
	`"message":{"type":"string"},` +
	`"uniqueness":{"type":"integer"},"complexity":{"type":"integer"},"irreversibility":{"type":"integer"},` +
	`"consequences":{"type":"integer"},"confidence":{"type":"integer"}},` +
	`"required":["reason","decision","category","message","uniqueness","complexity","irreversibility","consequences","confidence"]}`

// mostObjects bounds the places in a reply where an answer is looked for.
const mostObjects = 64

// Answer is the model's decision. Its text is neutral and on one line.
type Answer struct {
	Block    bool   `json:"block"`
	Category string `json:"category"`
	Reason   string `json:"reason"`
	Message  string `json:"message"`
	// Partial says that the server may have shown the model only part of the question.
	Partial bool `json:"partial,omitempty"`
	// Risk is nil unless all five dimensions were given, each from 0 to 100.
	Risk *risk.Dimensions `json:"risk,omitempty"`
}

// parseAnswer finds the answer in a reply, which may wrap it in a fence or in
// prose. Two that disagree are none: one may be quoted from the command.
func parseAnswer(reply string) (*Answer, error) {
	if thinking, rest, ok := strings.Cut(reply, "</think>"); ok && strings.HasPrefix(strings.TrimSpace(thinking), "<think>") {
		reply = rest
	}
	var found *Answer
	for range mostObjects {
		start := strings.IndexByte(reply, '{')
		if start < 0 && found != nil {
			return found, nil
		} else if start < 0 {
			break
		}
		var object json.RawMessage
		if json.NewDecoder(strings.NewReader(reply[start:])).Decode(&object) != nil {
			reply = reply[start+1:]
			continue
		}
		reply = reply[start+len(object):]
		if answer := answerFrom(gjson.ParseBytes(object)); answer != nil {
			if found != nil && found.Block != answer.Block {
				return nil, errors.New("the reply holds two answers that disagree")
			}
			found = answer
		}
	}
	return nil, errors.New("the reply holds no valid answer")
}

func answerFrom(object gjson.Result) *Answer {
	decision, category, reason := object.Get("decision").Str, object.Get("category").Str, object.Get("reason")
	if decision != "allow" && decision != "block" || reason.Type != gjson.String {
		return nil
	}
	switch Category(category) {
	case GitHistory, Obfuscation, RemoteExecution, Unknown, "other", "none":
	default:
		return nil
	}
	// A model that is not held to the schema tends to group the dimensions.
	dimensions := object
	if grouped := object.Get("risk"); grouped.IsObject() {
		dimensions = grouped
	}
	return &Answer{
		Block: decision == "block", Category: category, Risk: dimensionsFrom(dimensions),
		Reason: text.Line(reason.Str, messageWidth), Message: text.Line(object.Get("message").Str, messageWidth),
	}
}

func dimensionsFrom(object gjson.Result) *risk.Dimensions {
	valid := true
	get := func(name string) int {
		value := object.Get(name)
		valid = valid && value.Type == gjson.Number && value.Num >= 0 && value.Num <= 100
		return int(value.Int())
	}
	dimensions := risk.Dimensions{
		Uniqueness: get("uniqueness"), Complexity: get("complexity"), Irreversibility: get("irreversibility"),
		Consequences: get("consequences"), Confidence: get("confidence"),
	}
	if !valid {
		return nil
	}
	return &dimensions
}
