package report

// Style adds colour to text, or leaves it plain.
type Style struct {
	Colour bool
}

func (s Style) paint(code, text string) string {
	if !s.Colour || text == "" {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

// Bold marks what a line is about.
func (s Style) Bold(text string) string { return s.paint("1", text) }

// Faint marks what can be read past.
func (s Style) Faint(text string) string { return s.paint("2", text) }

// Command marks what can be typed.
func (s Style) Command(text string) string { return s.paint("36", text) }

// Tone colours text as suits a decision or a class.
func (s Style) Tone(word, text string) string {
	switch word {
	case "allow", "safe":
		return s.paint("1;32", text)
	case "ask", "conditional":
		return s.paint("1;33", text)
	case "deny", "dangerous":
		return s.paint("1;31", text)
	case "unknown":
		return s.paint("1;35", text)
	default:
		return s.Faint(text)
	}
}
