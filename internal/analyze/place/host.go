package place

import (
	"slices"
	"strings"

	"fairlead/internal/effect"
	"fairlead/internal/text/wild"
)

// listedHosts serve code and documentation. A GET to one cannot hand data to a stranger.
const listedHosts = "|github.com|www.github.com|api.github.com|raw.githubusercontent.com|codeload.github.com|docs.github.com|" +
	"gitlab.com|docs.gitlab.com|git-scm.com|go.dev|pkg.go.dev|docs.rs|doc.rust-lang.org|docs.python.org|nodejs.org|" +
	"developer.mozilla.org|www.typescriptlang.org|docs.docker.com|kubernetes.io|learn.microsoft.com|developer.apple.com|man7.org|"

// HostOf returns the host in a URL, in user@host:path, or in a bare host and port.
func HostOf(address string) string {
	if scheme, rest, ok := strings.Cut(address, "://"); ok && !strings.ContainsAny(scheme, "/?#") {
		address = rest
	}
	authority := address[:strings.IndexAny(address+"/", "/?#")]
	if strings.ContainsAny(authority, `\{`) {
		// Clients disagree about a backslash, and curl expands braces.
		return authority
	}
	host := strings.ToLower(authority[strings.LastIndexByte(authority, '@')+1:])
	if inner, _, ok := strings.Cut(strings.TrimPrefix(host, "["), "]"); ok && strings.HasPrefix(host, "[") {
		return inner
	}
	if host != "::1" {
		host, _, _ = strings.Cut(host, ":")
	}
	return strings.TrimSuffix(host, ".")
}

// OfHost is Loopback, Listed or Unlisted. The person's own hosts may hold wildcards.
func OfHost(host string, own []string) effect.Place {
	switch {
	case !effect.Known(host) || strings.ContainsAny(host, `\{`):
		return effect.Unlisted
	case listed(host, "|localhost|::1|0.0.0.0|"), strings.HasSuffix(host, ".localhost"),
		strings.HasPrefix(host, "127.") && strings.Trim(host, "0123456789.") == "":
		return effect.Loopback
	case listed(host, listedHosts), slices.ContainsFunc(own, func(pattern string) bool { return wild.MatchFold(pattern, host) }):
		return effect.Listed
	default:
		return effect.Unlisted
	}
}

// ServesCredentials reports whether an address is where a cloud hands a machine its credentials.
func ServesCredentials(address string) bool {
	host := HostOf(address)
	return (strings.HasPrefix(host, "169.254.") || host == "metadata.google.internal") && containsAny(address, "credentials", "token", "user-data")
}
