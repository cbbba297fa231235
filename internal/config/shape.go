package config

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"fairlead/internal/analyze/place"
	"fairlead/internal/policy"
	"fairlead/internal/text"
	"fairlead/internal/text/jsregex"
)

// A shape says what may stand at one place of a file. The loader and the JSON Schema are both made from it.
type shape struct {
	kind shapeKind
	// words are a choice's values.
	words []string
	// clean checks a scalar and returns its normal form.
	clean func(string) (string, error)
	// jsonTypes are a scalar's types in the JSON Schema, where it is not just a string.
	jsonTypes []string
	// fields are a mapping's keys. With none, any key is taken.
	fields []field
	// item is the shape of a list's items, or of the values of a mapping with no fields.
	item *shape
	// long is a mapping that may be written instead. Its first field holds the value.
	long *shape
	// removable lets a "!entry" stand for an item.
	removable bool
	// verify checks a value as a whole.
	verify func(value) error
}

type shapeKind uint8

const (
	scalarShape shapeKind = iota
	listShape
	mappingShape
	programsShape
	serversShape
)

type field struct {
	key      string
	shape    *shape
	doc      string
	required bool
	// repeatable lets a section appear twice, so that a suggested line can be pasted at the end of a file.
	repeatable bool
}

func key(name string, s *shape, doc string) field { return field{key: name, shape: s, doc: doc} }

func required(name string, s *shape, doc string) field {
	return field{key: name, shape: s, doc: doc, required: true}
}

func mapping(fields ...field) *shape { return &shape{kind: mappingShape, fields: fields} }
func mappingOf(item *shape) *shape   { return &shape{kind: mappingShape, item: item} }
func listOf(item *shape) *shape      { return &shape{kind: listShape, item: item} }
func choice(words ...string) *shape  { return &shape{words: words} }

func scalar(clean func(string) (string, error), jsonTypes ...string) *shape {
	return &shape{clean: clean, jsonTypes: jsonTypes}
}

// layered is a list that adds to the lists of lower layers, or removes from them.
func layered(item *shape) *shape { return &shape{kind: listShape, item: item, removable: true} }

// keyed is a mapping whose keys all take the same shape.
func keyed(keys []string, item *shape) *shape {
	s := mapping()
	for _, name := range keys {
		s.fields = append(s.fields, key(name, item, ""))
	}
	return s
}

func (s *shape) or(long *shape) *shape {
	s.long = long
	return s
}

func (s *shape) verified(verify func(value) error) *shape {
	s.verify = verify
	return s
}

func anyText(s string) (string, error) {
	if strings.TrimSpace(s) == "" {
		return "", errors.New("is empty")
	}
	return s, nil
}

func oneWord(s string) (string, error) {
	if len(strings.Fields(s)) != 1 {
		return "", errors.New("must be one word")
	}
	return strings.TrimSpace(s), nil
}

func programName(s string) (string, error) {
	if len(strings.Fields(s)) != 1 || strings.ContainsAny(s, "*?") {
		return "", errors.New("must be the name of one program; put the words after it under args")
	}
	return strings.TrimSpace(s), nil
}

func commandEntry(s string) (string, error) {
	words := policy.SplitWords(s)
	switch {
	case len(words) == 0:
		return "", errors.New("is empty")
	case strings.ContainsAny(words[0], "*(="):
		return "", errors.New("must start with the name of a program, as in \"acme list\"")
	}
	for word := range strings.FieldsSeq(s) {
		isOperator := text.Among(word, "&& || | >") || strings.HasSuffix(word, ";")
		if isOperator && !strings.ContainsAny(s, `'"`) {
			return "", errors.New("must be one command; list each part by itself")
		}
	}
	return policy.JoinWords(words), nil
}

func scopeEntry(s string) (string, error) {
	kind, words, _ := strings.Cut(s, " ")
	if kinds := policy.LastingScopeKinds(); !slices.Contains(kinds, kind) || strings.TrimSpace(words) == "" {
		return "", errors.New("must be a kind and what it is about, as in \"branches origin\"; the kinds are " + strings.Join(kinds, ", "))
	}
	if entry := policy.ScopeEntry(s); entry.Form == policy.Prefix {
		_, err := commandEntry(entry.Text)
		return s, err
	}
	return s, nil
}

func plainHostname(s string) (string, error) {
	hostname := strings.ToLower(strings.TrimSpace(s))
	if rest := strings.TrimPrefix(hostname, "*."); rest == "" || strings.ContainsAny(rest, "/ *@") || strings.Count(rest, ":") == 1 {
		return "", errors.New("must be a host's name alone, such as docs.example.com or *.example.com")
	}
	return hostname, nil
}

func glob(s string) (string, error) {
	if !policy.ValidGlob(s) {
		return "", errors.New("is not a valid glob: a [ or { is not closed")
	}
	return anyText(s)
}

func pattern(s string) (string, error) {
	if err := jsregex.Check(s); err != nil {
		return "", fmt.Errorf("is not a valid pattern: %w", err)
	}
	return anyText(s)
}

func address(s string) (string, error) {
	scheme, _, hasScheme := strings.Cut(strings.ToLower(s), "://")
	if isWeb := hasScheme && text.Among(scheme, "http https"); !isWeb || place.HostnameOf(s) == "" {
		return "", errors.New("must start with http:// or https://")
	}
	return s, nil
}

// errSecret is reported without the value, which is probably a key.
var errSecret = errors.New("must be the name of an environment variable, not the key itself")

func variableName(s string) (string, error) {
	if s == "" || strings.Trim(strings.ToUpper(s), "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") != "" {
		return "", errSecret
	}
	return s, nil
}

func boolean(s string) (string, error) {
	switch strings.ToLower(strings.TrimSpace(s)) {
	case "true", "yes", "on":
		return "true", nil
	case "false", "no", "off":
		return "false", nil
	default:
		return "", errors.New("must be true or false")
	}
}

func wholeNumber(s string) (string, error) {
	n, err := strconv.ParseUint(strings.TrimSpace(s), 10, 31)
	if err != nil {
		return "", errors.New("must be a whole number")
	}
	return strconv.FormatUint(n, 10), nil
}

func formatVersion(s string) (string, error) {
	if s != "1" && s != "1.0" {
		return "", errors.New("is not a version that this fairlead reads; write 1, or upgrade fairlead")
	}
	return "1", nil
}

// measure reads a positive number with one of the units.
func measure(s string, unit func(string) float64) (int64, bool) {
	s = strings.ToLower(strings.TrimSpace(s))
	suffix := strings.TrimLeft(s, "0123456789.")
	n, err := strconv.ParseFloat(s[:len(s)-len(suffix)], 64)
	n *= unit(strings.TrimSpace(suffix))
	return int64(n), err == nil && n >= 1 && n < math.MaxInt64/2
}

func byteSize(s string) (string, error) {
	n, ok := measure(s, func(unit string) float64 {
		return map[string]float64{"": 1, "k": 1 << 10, "m": 1 << 20, "g": 1 << 30}[strings.TrimSuffix(strings.TrimSuffix(unit, "b"), "i")]
	})
	if !ok {
		return "", errors.New("must be a size, such as 4096, 500KB or 10MB")
	}
	return strconv.FormatInt(n, 10), nil
}

// duration reads a time of at most limit. A number with no unit is a multiple of bare.
func duration(bare, limit time.Duration, hint string) *shape {
	units := map[string]time.Duration{"": bare, "ms": time.Millisecond, "s": time.Second, "m": time.Minute, "h": time.Hour, "d": day}
	return scalar(func(s string) (string, error) {
		n, ok := measure(s, func(unit string) float64 { return float64(units[unit]) })
		if !ok || time.Duration(n) > limit {
			return "", errors.New("must be a time " + hint)
		}
		return time.Duration(n).String(), nil
	}, "string", "number")
}

const day = 24 * time.Hour
