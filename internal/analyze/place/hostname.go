package place

import (
	"slices"
	"strings"

	"fairlead/internal/catalog/builtin"
	"fairlead/internal/effect"
	"fairlead/internal/text/wild"
)

// HostnameOf returns the hostname in a URL, in user@hostname:path, or in a bare hostname and port.
func HostnameOf(address string) string {
	if scheme, rest, ok := strings.Cut(address, "://"); ok && !strings.ContainsAny(scheme, "/?#") {
		address = rest
	}
	authority := address[:strings.IndexAny(address+"/", "/?#")]
	if strings.ContainsAny(authority, `\{`) {
		// Clients disagree about a backslash, and curl expands braces.
		return authority
	}
	hostname := strings.ToLower(authority[strings.LastIndexByte(authority, '@')+1:])
	if inner, _, ok := strings.Cut(strings.TrimPrefix(hostname, "["), "]"); ok && strings.HasPrefix(hostname, "[") {
		return inner
	}
	if hostname != "::1" {
		hostname, _, _ = strings.Cut(hostname, ":")
	}
	return strings.TrimSuffix(hostname, ".")
}

// OfHostname is Loopback, Listed or Unlisted. The person's own hostnames may hold wildcards.
func OfHostname(hostname string, own []string) effect.Place {
	switch {
	case !effect.Known(hostname) || strings.ContainsAny(hostname, `\{`):
		return effect.Unlisted
	case hostname == "localhost", hostname == "::1", hostname == "0.0.0.0", strings.HasSuffix(hostname, ".localhost"),
		strings.HasPrefix(hostname, "127.") && strings.Trim(hostname, "0123456789.") == "":
		return effect.Loopback
	case builtin.Places.ListedHostname.Has(hostname),
		slices.ContainsFunc(own, func(pattern string) bool { return wild.MatchFold(pattern, hostname) }):
		return effect.Listed
	default:
		return effect.Unlisted
	}
}

// ServesCredentials reports whether an address is where a cloud hands a machine its credentials.
func ServesCredentials(address string) bool {
	asksFor := func(what string) bool { return strings.Contains(address, what) }
	isPrivate := asksFor("credentials") || asksFor("token") || asksFor("user-data")
	return isPrivate && builtin.Places.CredentialHostname.Has(HostnameOf(address))
}
