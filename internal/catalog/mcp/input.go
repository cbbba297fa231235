package mcp

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"fairlead/internal/catalog"
	"fairlead/internal/catalog/builtin"
	"fairlead/internal/effect"
	"fairlead/internal/text/wild"
)

// Input is a tool's arguments. Their names are compared in the form of [catalog.PlainName].
type Input []argument

type argument struct {
	name  string
	value gjson.Result
}

// ParseInput reads a call's arguments. Those inside a wrapper, such as "params", count as the call's own too.
func ParseInput(input effect.Input) Input { return unwrapped(gjson.Parse(string(input)), 0) }

const maxWrappers = 3

func unwrapped(object gjson.Result, depth int) Input {
	own := members(object)
	all := own
	for _, arg := range own {
		if depth == maxWrappers || !builtin.Words.WrapperArgument.Has(arg.name) {
			continue
		}
		for _, wrapped := range arg.value.Array() {
			if wrapped.Type == gjson.String {
				// A gateway takes another tool's arguments as JSON in a string.
				wrapped = gjson.Parse(wrapped.Str)
			}
			all = append(all, unwrapped(wrapped, depth+1)...)
		}
	}
	return all
}

func members(object gjson.Result) (in Input) {
	if !object.IsObject() {
		return nil
	}
	object.ForEach(func(name, value gjson.Result) bool {
		if value.Type != gjson.Null {
			in = append(in, argument{catalog.PlainName(name.Str), value})
		}
		return true
	})
	return in
}

// find follows a dotted name through objects, and through each element of an array.
func (in Input) find(name string) (found []gjson.Result) {
	first, rest, nested := strings.Cut(name, ".")
	first = catalog.PlainName(first)
	for _, arg := range in {
		switch {
		case arg.name != first:
		case !nested:
			found = append(found, arg.value)
		default:
			for _, element := range arg.value.Array() {
				found = append(found, members(element).find(rest)...)
			}
		}
	}
	return found
}

// Values gives an argument as text: one for each element if it is an array, and JSON for an object.
func (in Input) Values(name string) (values []string) {
	for _, value := range in.find(name) {
		values = append(values, texts(value)...)
	}
	return values
}

func texts(value gjson.Result) (all []string) {
	for _, element := range value.Array() {
		all = append(all, asText(element))
	}
	return all
}

// asText takes an array for the words of one command, in quotes that a shell and Redis both read.
func asText(element gjson.Result) string {
	if !element.IsArray() {
		return element.String()
	}
	var line []string
	for _, word := range element.Array() {
		line = append(line, strconv.Quote(word.String()))
	}
	return strings.Join(line, " ")
}

func (in Input) first(name string) string {
	if values := in.Values(name); len(values) > 0 {
		return values[0]
	}
	return ""
}

func (in Input) isArray(name string) bool {
	return slices.ContainsFunc(in.find(name), gjson.Result.IsArray)
}

// given reports whether an argument is there, and is not false or empty.
func (in Input) given(name string) bool {
	return slices.ContainsFunc(in.Values(name), func(value string) bool {
		return strings.Trim(value, "{} \t\r\n") != "" && value != "false"
	})
}

// named lists the names of the arguments that are in a set.
func (in Input) named(set catalog.PatternSet) (names []string) {
	for _, arg := range in {
		if set.Has(arg.name) && !slices.Contains(names, arg.name) {
			names = append(names, arg.name)
		}
	}
	return names
}

func (in Input) givesAny(set catalog.PatternSet) bool {
	return slices.ContainsFunc(in.named(set), in.given)
}

// holds tests the terms of a profile's needs or cases: "owner", "a|b", "method=delete*|drop", "!force".
func (in Input) holds(terms string) bool {
	for term := range strings.FieldsSeq(terms) {
		term, negated := strings.CutPrefix(term, "!")
		names, patterns, hasValue := strings.Cut(term, "=")
		matches := func(value string) bool {
			fits := func(pattern string) bool { return wild.MatchFold(pattern, value) }
			return slices.ContainsFunc(strings.Split(patterns, "|"), fits)
		}
		meets := func(name string) bool {
			if hasValue {
				return slices.ContainsFunc(in.Values(name), matches)
			}
			return in.given(name)
		}
		if slices.ContainsFunc(strings.Split(names, "|"), meets) == negated {
			return false
		}
	}
	return true
}

// fill puts arguments in a template. "<a|b>" is the first that is given, and "<a|>" may be left out.
func (in Input) fill(template string) (text string, complete bool) {
	return in.fillWith(template, gjson.Result.String)
}

func (in Input) fillWith(template string, spell func(gjson.Result) string) (text string, complete bool) {
	var out strings.Builder
	for complete = true; ; {
		before, rest, found := strings.Cut(template, "<")
		if out.WriteString(before); !found {
			return out.String(), complete
		}
		var names string
		names, template, _ = strings.Cut(rest, ">")
		name := in.choose(names)
		if values := in.find(name); len(values) > 0 {
			out.WriteString(spell(values[len(values)-1]))
		} else {
			complete = complete && strings.HasSuffix(names, "|")
		}
	}
}

func (in Input) choose(names string) string {
	for name := range strings.SplitSeq(names, "|") {
		if slices.ContainsFunc(in.Values(name), func(value string) bool { return value != "" }) {
			return name
		}
	}
	return ""
}

// words fills a template for a command. A word that lacks an argument is left out, and an array gives several.
func (in Input) words(template string) (words []string) {
	for word := range strings.FieldsSeq(template) {
		if names, alone := strings.CutPrefix(word, "<"); alone && strings.Index(names, ">") == len(names)-1 {
			words = append(words, in.Values(in.choose(strings.TrimSuffix(names, ">")))...)
		} else if text, complete := in.fill(word); complete {
			words = append(words, text)
		}
	}
	return words
}
