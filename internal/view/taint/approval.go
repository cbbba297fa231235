package taint

import (
	"cmp"
	"strings"

	"fairlead/internal/catalog/builtin"
	"fairlead/internal/effect"
)

// Approval names what a person's yes to a step vouches for from then on: a hostname,
// a tool or a program. It is "" for a step that asks each time, such as a push.
func Approval(call *effect.Call, analysis *effect.Analysis, step Step) string {
	if call.Kind == effect.MCP || call.Kind == effect.OtherTool {
		return "tool " + call.Tool
	}
	if step.Effect < 0 {
		return ""
	}
	name := ""
	switch e := &analysis.Effects[step.Effect]; {
	// An address that is built from unknown text may be a send.
	case e.Action == effect.Fetch && e.Target != "" && effect.Known(e.URL):
		name = "host " + strings.ToLower(e.Target)
	case e.IsUnknown() && e.Part >= 0:
		name = programApproval(&analysis.Parts[e.Part], e)
	}
	if !effect.Known(name) {
		return ""
	}
	return name
}

func programApproval(part *effect.Part, e *effect.Effect) string {
	if part.Program == "" || part.InlineCode {
		return ""
	}
	program := "program " + cmp.Or(part.Path, part.Program) + "\x00" + e.Target
	if _, catalogued := builtin.Table().Program(part.Program); e.Action == effect.Unknown && !catalogued {
		return program
	}
	// A yes to one odd use of git or python is no yes to every other.
	return program + "\x00" + strings.Join(part.Args, "\x00")
}

// Addresses lists the web addresses in a person's message, each as [Address] spells it.
func Addresses(message string) []string {
	var addresses []string
	for word := range strings.FieldsFuncSeq(message, endsAddress) {
		if scheme := strings.Index(word, "://"); scheme >= 0 {
			word = word[scheme:]
		} else if word = strings.TrimLeft(word, "([*"); !looksLikeAddress(word) {
			continue
		}
		// Closing punctuation may belong to the address or to the sentence, so each reading counts.
		for range longestPunctuation {
			addresses = append(addresses, Address(word))
			if !strings.ContainsAny(word[len(word)-1:], ".,;:!?)]}*'") {
				break
			}
			word = word[:len(word)-1]
		}
	}
	return addresses
}

const longestPunctuation = 5

func endsAddress(r rune) bool { return r <= ' ' || strings.ContainsRune("\"<>`“”", r) }

// looksLikeAddress accepts www.example.com and example.com/page, which have no scheme.
func looksLikeAddress(word string) bool {
	hostname, _, hasPath := strings.Cut(word, "/")
	return strings.HasPrefix(hostname, "www.") || hasPath && strings.Index(hostname, ".") > 0
}

// Address spells a URL so that the forms which reach the same page are equal.
// Hosts upgrade http to https, and a fragment is never sent.
func Address(url string) string {
	if scheme, rest, ok := strings.Cut(url, "://"); ok && !strings.ContainsAny(scheme, "./?") {
		url = rest
	}
	url, _, _ = strings.Cut(url, "#")
	hostname, page, _ := strings.Cut(url, "/")
	return strings.TrimRight(strings.ToLower(hostname)+"/"+page, "/")
}
