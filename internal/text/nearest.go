package text

import "strings"

// Nearest returns the candidate that takes the fewest edits to reach from word, in any letter case.
func Nearest(word string, candidates []string) string {
	word = strings.ToLower(Truncate(word, 100))
	best, least := "", -1
	for _, candidate := range candidates {
		if d := distance(word, strings.ToLower(candidate)); least < 0 || d < least {
			best, least = candidate, d
		}
	}
	return best
}

// IsSlip reports whether a word is another with one letter wrong, or with its letters out of order.
func IsSlip(word, meant string) bool {
	word, meant = strings.ToLower(Truncate(word, 100)), strings.ToLower(meant)
	d := distance(word, meant)
	return d == 1 || d == 2 && len(word) == len(meant) && strings.Trim(word, meant) == "" && strings.Trim(meant, word) == ""
}

func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
