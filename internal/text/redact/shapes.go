package redact

import "strings"

// tokenPrefixes are how vendors start their tokens.
var tokenPrefixes = [...]string{
	"ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_", "glpat-", "glrt-", "sk-", "sk_live_", "sk_test_", "rk_live_",
	"whsec_", "xoxb-", "xoxp-", "xoxa-", "xoxs-", "xapp-", "AKIA", "ASIA", "AIza", "GOCSPX-", "pypi-Ag", "hf_", "gsk_",
	"xai-", "dop_v1_", "shpat_", "sbp_", "lin_api_", "tskey-", "dckr_pat_", "AGE-SECRET-KEY-", "eyJ", "npm_",
}

// webhooks are addresses whose path is the credential.
var webhooks = [...]string{"hooks.slack.com/services/", "discord.com/api/webhooks/", "api.telegram.org/bot"}

func isToken(word string) bool {
	const shortest = 16
	if len(word) < shortest {
		return false
	}
	for _, prefix := range tokenPrefixes {
		// Names such as npm_config_registry share a prefix with a token, but not its mix of characters.
		if rest, ok := strings.CutPrefix(word, prefix); ok && looksRandom(rest) {
			return true
		}
	}
	return false
}

func looksRandom(s string) bool {
	const longestWord = 15
	return strings.ContainsAny(s, "0123456789") || len(s) > longestWord && !strings.ContainsAny(s, "_-")
}

// hasSuffixFold takes a suffix that ends in a lower-case letter.
func hasSuffixFold(s, suffix string) bool {
	return len(s) >= len(suffix) && s[len(s)-1]|0x20 == suffix[len(suffix)-1] &&
		strings.EqualFold(s[len(s)-len(suffix):], suffix)
}

// takesBareValue picks the settings that `aws configure set` and `npm config set` take with no equals sign.
func takesBareValue(name string) bool {
	return name == "aws_secret_access_key" || name == "aws_session_token" || name == "_authToken"
}

func isHeader(name string) bool {
	return hasSuffixFold(name, "authorization") || hasSuffixFold(name, "cookie")
}

func isScheme(word string) bool {
	return strings.EqualFold(word, "bearer") || strings.EqualFold(word, "basic") || strings.EqualFold(word, "token")
}
