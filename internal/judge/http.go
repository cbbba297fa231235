package judge

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"fairlead/internal/text"
)

const (
	largestReply = 1 << 20
	// mostTokens leaves room for models whose reasoning counts against it.
	mostTokens   = 2048
	defaultPause = 250 * time.Millisecond
)

var (
	errRefused   = errors.New("the model refused to answer")
	errTruncated = errors.New("the reply was truncated")
)

// endedEarly is the failure for any reason to stop that is not known to be normal. Such a reply may hold half a thought.
func endedEarly(reason string) error {
	const reasonWidth = 40
	return fmt.Errorf("the reply holds no valid answer, since it did not end normally (%s)",
		text.Line(cmp.Or(reason, "no reason given"), reasonWidth))
}

type request struct {
	question string
	project  string
	// plain leaves out the structured-output fields, for a server that has rejected them.
	plain bool
	// olderLimit bounds the reply by max_tokens. Ollama ignores the newer field, and OpenAI rejects the older.
	olderLimit bool
}

type reply struct {
	text, model               string
	inputTokens, outputTokens int
}

// retryable is a failure that a second try may cure.
type retryable struct {
	error
	after time.Duration
	// plain and newerLimit say what the server rejected in the request.
	plain, newerLimit bool
}

func (r *retryable) Unwrap() error { return r.error }

// object is a JSON object in a request.
type object = map[string]any

// api is what differs between the providers that speak HTTP.
type api struct {
	defaultURL, defaultModel, defaultKey string

	endpoint func(base, model, version string) string
	sign     func(header http.Header, key string)
	body     func(model string, req request) object
	read     func(body gjson.Result) (reply, error)
}

func joined(texts gjson.Result) string {
	var all strings.Builder
	for _, piece := range texts.Array() {
		all.WriteString(piece.Str)
	}
	return all.String()
}

func setIfAny(header http.Header, name, prefix, key string) {
	if key != "" {
		header.Set(name, prefix+key)
	}
}

func (j *Judge) api() *api {
	switch j.Config.Provider {
	case "anthropic":
		return &anthropicAPI
	case "openai":
		return &openAIAPI
	case "azure":
		return &azureAPI
	case "gemini":
		return &geminiAPI
	default:
		return nil
	}
}

func (j *Judge) model() string {
	if api := j.api(); api != nil {
		return cmp.Or(j.Config.Model, api.defaultModel)
	}
	if len(j.Config.Command) > 0 {
		return cmp.Or(j.Config.Model, programName(j.Config.Command[0]))
	}
	return j.Config.Model
}

// key is empty for a server of the person's own that was given no api_key_env.
func (j *Judge) key(api *api) (string, error) {
	optional := j.Config.APIKeyEnv == "" && j.Config.BaseURL != "" && api.defaultURL != ""
	if optional && j.isOtherServer() {
		// Many services speak this protocol, and none of the others should be handed a key for OpenAI.
		return "", nil
	}
	name := cmp.Or(j.Config.APIKeyEnv, api.defaultKey)
	key := strings.TrimSpace(j.Getenv(name))
	if key == "" && !optional {
		return "", fmt.Errorf("the variable %s holds no API key", name)
	}
	return key, nil
}

func (j *Judge) post(ctx context.Context, req request) (reply, error) {
	api := j.api()
	if api == nil {
		return reply{}, fmt.Errorf("there is no provider called %q", j.Config.Provider)
	}
	key, err := j.key(api)
	if err != nil {
		return reply{}, err
	}
	post, err := j.newPost(ctx, api, req)
	if err != nil {
		return reply{}, err
	}
	api.sign(post.Header, key)
	response, body, err := exchange(post) //nolint:bodyclose // exchange has read and closed it.
	if err != nil {
		return reply{}, &retryable{error: err, after: defaultPause}
	}
	if response.StatusCode != http.StatusOK {
		if key != "" {
			// An error may quote the key that it rejects.
			body = strings.ReplaceAll(body, key, "[key]")
		}
		return reply{}, statusError(req, response, body)
	}
	if !gjson.Valid(body) {
		return reply{}, &retryable{error: errors.New("the server's reply is not JSON")}
	}
	got, err := api.read(gjson.Parse(body))
	if err != nil {
		return got, &retryable{error: err}
	}
	return got, nil
}

func (j *Judge) newPost(ctx context.Context, api *api, req request) (*http.Request, error) {
	base, query, hasQuery := strings.Cut(cmp.Or(j.Config.BaseURL, api.defaultURL), "?")
	if base = strings.TrimRight(base, "/"); base == "" {
		return nil, fmt.Errorf("the provider %s needs judge.base_url", j.Config.Provider)
	}
	var body bytes.Buffer
	encoder := json.NewEncoder(&body)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(api.body(j.model(), req)); err != nil {
		return nil, err
	}
	post, err := http.NewRequestWithContext(ctx, http.MethodPost, api.endpoint(base, j.model(), j.Config.APIVersion), &body)
	if err != nil {
		return nil, errors.New("judge.base_url is not a valid address")
	}
	if hasQuery {
		post.URL.RawQuery = query
	}
	post.Header.Set("Content-Type", "application/json")
	post.Header.Set("User-Agent", "fairlead")
	return post, nil
}

func exchange(post *http.Request) (*http.Response, string, error) {
	transport := &http.Transport{DisableKeepAlives: true}
	if post.URL.Scheme == "https" {
		// A project can set the proxy variables, and without TLS its proxy could answer for the model.
		transport.Proxy = http.ProxyFromEnvironment
	}
	client := http.Client{
		Transport: transport,
		// A redirect would carry the key to an address that the person did not name.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	response, err := client.Do(post)
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return nil, "", failed.Err
	} else if err != nil {
		return nil, "", err
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(io.LimitReader(response.Body, largestReply))
	return response, string(body), err
}

// statusError reads the error bodies of all the providers, which agree on error.message.
func statusError(req request, response *http.Response, body string) error {
	const messageWidth = 160
	detail := gjson.Get(body, "error")
	if !detail.Exists() {
		detail = gjson.Get(body, "0.error")
	}
	message := cmp.Or(detail.Get("message").Str, detail.Str, http.StatusText(response.StatusCode))
	err := fmt.Errorf("HTTP %d: %s", response.StatusCode, text.Line(message, messageWidth))
	switch status := response.StatusCode; {
	case detail.Get("code").Str == "insufficient_quota":
		return err
	case status == http.StatusTooManyRequests, status == http.StatusRequestTimeout, status >= http.StatusInternalServerError:
		return &retryable{error: err, after: retryDelay(response.Header, detail)}
	case status != http.StatusBadRequest && status != http.StatusUnprocessableEntity:
		return err
	case req.olderLimit && strings.Contains(body, "max_tokens"):
		return &retryable{error: err, newerLimit: true}
	case rejectsStructure(body):
		return &retryable{error: err, plain: true}
	default:
		return err
	}
}

func rejectsStructure(body string) bool {
	body = strings.ToLower(body)
	for _, field := range [...]string{"schema", "response_format", "output_config", "output format", "json mode", "max_completion_tokens"} {
		if strings.Contains(body, field) {
			return true
		}
	}
	return false
}

// retryDelay takes OpenAI's header in milliseconds, Retry-After in seconds or as a date, or Gemini's RetryInfo.
func retryDelay(header http.Header, detail gjson.Result) time.Duration {
	seconds := func(value string, perSecond float64) (time.Duration, bool) {
		n, err := strconv.ParseFloat(value, 64)
		return time.Duration(min(n/perSecond, time.Hour.Seconds()) * float64(time.Second)), err == nil && n >= 0
	}
	if delay, ok := seconds(header.Get("Retry-After-Ms"), 1000); ok {
		return delay
	}
	if delay, ok := seconds(header.Get("Retry-After"), 1); ok {
		return delay
	}
	if when, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		return max(time.Until(when), 0)
	}
	if delay, ok := seconds(strings.TrimSuffix(detail.Get("details.#.retryDelay|0").Str, "s"), 1); ok {
		return delay
	}
	return defaultPause
}
