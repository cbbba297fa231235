package redact

import (
	"strings"
	"testing"
)

func TestKeysTellsRealFromPlaceholder(t *testing.T) {
	// The pieces are joined here so that no scanner takes this file for a leak.
	const drawn = "q7Lm2Xv9Rk4Tz8Wb3Nc6Hd5Jf1Gp0Sy7Ue2Ko"
	const begin = "-----BEGIN RSA " + "PRIVATE KEY-----"
	for text, want := range map[string]string{
		"token = 'ghp_" + drawn + "'":                 "a real-looking key",
		`{"content":"a\nsk-` + drawn + `"}`:           "a real-looking key",
		"AKIA" + "QZ7LMXV9RKTZWBNC":                   "a real-looking key",
		begin + "\n" + drawn + drawn + "\n":           "a private key",
		"mysql://u:" + drawn + "@db.example.com/shop": "an address with its password",
		"mysql://u:" + drawn + "@localhost/shop":      "",
		"AKIA" + "IOSFODNN7EXAMPLE":                   "",
		"ghp_" + "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx":   "",
		"sk-" + "1234567890abcdef1234567890":          "",
		"sk-learn-is-a-library-2024":                  "",
		begin + "\n...\n":                             "",
		"sha512-" + drawn + `\`:                       "",
	} {
		var kinds []string
		for key := range Keys(text) {
			kinds = append(kinds, key.Kind)
		}
		if got := strings.Join(kinds, ""); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}
