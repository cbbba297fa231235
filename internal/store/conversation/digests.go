package conversation

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
)

const digestBytes = 16

// Digest stands for text that is too long, too private or too hostile to store as it is.
func Digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:digestBytes])
}

func isDigest(s string) bool {
	return len(s) == 2*digestBytes && strings.Trim(s, "0123456789abcdef") == ""
}

// Digests is a bounded set of what [Digest] returns, which forgets its oldest members first. It is kept as the
// items of its JSON array and searched in place, since these are the lists that a long conversation fills.
type Digests string

// Has reports whether a digest is in the set.
func (d *Digests) Has(digest string) bool {
	return isDigest(digest) && strings.Contains(string(*d), digest)
}

// Add reports whether any digest was new.
func (d *Digests) Add(digests ...string) bool {
	const itemBytes = len(`"",`) + 2*digestBytes
	var added Digests
	for _, digest := range latest(digests, maxNames) {
		if isDigest(digest) && !d.Has(digest) && !added.Has(digest) {
			added += Digests(`,"` + digest + `"`)
		}
	}
	if added != "" {
		all := *d + added
		*d = Digests(strings.TrimPrefix(string(all[max(0, len(all)-maxNames*itemBytes):]), ","))
	}
	return added != ""
}

// List returns the members, the oldest first.
func (d *Digests) List() []string {
	return strings.FieldsFunc(string(*d), func(r rune) bool { return r == '"' || r == ',' })
}
