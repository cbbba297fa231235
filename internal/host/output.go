package host

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// Output is what a call returned, as the JSON value that the host sent. It is read only when asked.
type Output string

// textKeys name the members in which the hosts put what the model reads.
const textKeys = "stdout stderr text content llmContent result results output file filenames " +
	"textResultForLlm text_result_for_llm"

// Text is the output as the model reads it, without the host's bookkeeping. A host may have cut it short.
func (o Output) Text() string {
	var texts []string
	var gather func(value gjson.Result)
	gather = func(value gjson.Result) {
		switch {
		case value.IsArray():
			for _, item := range value.Array() {
				gather(item)
			}
		case value.IsObject():
			for key := range strings.FieldsSeq(textKeys) {
				gather(value.Get(key))
			}
		case value.Str != "":
			texts = append(texts, value.Str)
		}
	}
	gather(gjson.Parse(string(o)))
	return strings.Join(texts, "\n")
}

// Links lists the "url" members of a search's results. Prose is left out, since a model wrote it.
func (o Output) Links() (links []string) {
	var gather func(key, value gjson.Result) bool
	gather = func(key, value gjson.Result) bool {
		if value.Type == gjson.JSON {
			value.ForEach(gather)
		} else if key.Str == "url" && value.Str != "" && !slices.Contains(links, value.Str) {
			links = append(links, value.Str)
		}
		return true
	}
	gather(gjson.Result{}, gjson.Parse(string(o)))
	return links
}
