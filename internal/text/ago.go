package text

import "time"

// Ago words an age in its largest whole unit.
func Ago(age time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case age < time.Minute:
		return "just now"
	case age < time.Hour:
		return Count(int(age/time.Minute), "minute") + " ago"
	case age < day:
		return Count(int(age/time.Hour), "hour") + " ago"
	default:
		return Count(int(age/day), "day") + " ago"
	}
}
