package place

import (
	"slices"
	"strings"

	"fairlead/internal/catalog/builtin"
	"fairlead/internal/effect"
	"fairlead/internal/text/wild"
)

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
	case host == "localhost", host == "::1", host == "0.0.0.0", strings.HasSuffix(host, ".localhost"),
		strings.HasPrefix(host, "127.") && strings.Trim(host, "0123456789.") == "":
		return effect.Loopback
	case builtin.Places.ListedHost.Has(host),
		slices.ContainsFunc(own, func(pattern string) bool { return wild.MatchFold(pattern, host) }):
		return effect.Listed
	default:
		return effect.Unlisted
	}
}

// ServesCredentials reports whether an address is where a cloud hands a machine its credentials.
func ServesCredentials(address string) bool {
	asksFor := func(what string) bool { return strings.Contains(address, what) }
	isPrivate := asksFor("credentials") || asksFor("token") || asksFor("user-data")
	return isPrivate && builtin.Places.CredentialHost.Has(HostOf(address))
}
