package grammar

import (
	"strings"

	"fairlead/internal/analyze/own"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// kill reads its own words, since -1 is a signal in one place and every process in the next.
func (c *Command) kill() {
	words, signal := c.Words[1:], ""
	if len(words) > 0 && strings.HasPrefix(words[0].Text, "-") && words[0].Text != "--" {
		signal, words = words[0].Text[1:], words[1:]
		if (signal == "s" || signal == "n" || signal == "-signal") && len(words) > 0 {
			signal, words = words[0].Text, words[1:]
		}
	}
	c.Args = nil
	for _, word := range words {
		switch {
		case signal == "0" || signal == "l" || signal == "L" || word.Text == "--":
		case word.Text == "-1" || word.Text == "1":
			c.Report(effect.Shutdown, "signals every process, or the first")
		case !IsOwnJob(word):
			c.Host.Perform(effect.Effect{Action: effect.Signal, Target: ProcessOf(word)})
		}
	}
}

// IsOwnJob reports whether a word names a process that the call itself started.
func IsOwnJob(word shell.Data) bool {
	return strings.TrimPrefix(word.Text, "-") == shell.OwnJob || strings.HasPrefix(word.Text, "%")
}

// ProcessOf is the resource behind a word that holds a process id.
func ProcessOf(word shell.Data) string {
	if word.Text == effect.Hole && word.Is.Has(shell.Copy) && word.File != "" {
		return own.IDFile + word.File
	}
	return word.Text
}

// Processes lists the resources that a program picks by port or name. It is nil unless every word is understood.
func (c *Command) Processes() []string {
	words := shell.Texts(c.Words[1:])
	switch c.Grammar {
	case "lsof":
		return socketsOf(words)
	case "fuser":
		return c.fuserPorts()
	case "kill-port":
		var ports []string
		for number := range strings.FieldsSeq(strings.ReplaceAll(strings.Join(words, " "), ",", " ")) {
			ports = append(ports, own.Port+strings.TrimPrefix(number, ":"))
		}
		if c.IsBorrowed() || c.HasFlags() {
			return nil
		}
		return ports
	case "pgrep":
		return c.namesOf(words)
	default:
		return nil
	}
}

// socketsOf reads `lsof -t -i:PORT` in its many spellings.
func socketsOf(words []string) (ports []string) {
	terse := false
	for i := 0; i < len(words); i++ {
		letters, isFlag := strings.CutPrefix(words[i], "-")
		rest := strings.TrimLeft(letters, "tnPw")
		terse = terse || strings.Contains(letters[:len(letters)-len(rest)], "t")
		if (rest == "i" || rest == "s") && i+1 < len(words) {
			i++
			rest += words[i]
		}
		address, selects := strings.CutPrefix(strings.ToLower(rest), "i")
		protocol, numbers, _ := strings.Cut(address, ":")
		switch {
		case isFlag && (rest == "" || rest[0] == 's' && strings.Contains(rest, ":")):
		case isFlag && selects && numbers != "" && (protocol == "" || text.Among(protocol, "tcp 4 6 4tcp 6tcp")):
			for number := range strings.SplitSeq(numbers, ",") {
				ports = append(ports, own.Port+number)
			}
		default:
			return nil
		}
	}
	if !terse {
		return nil
	}
	return ports
}

func (c *Command) fuserPorts() (ports []string) {
	space, _ := c.ValueOf("-n", "--namespace")
	for _, operand := range c.Operands() {
		number, isTCP := strings.CutSuffix(operand.Text, "/tcp")
		if !isTCP && space.Text != "tcp" {
			return nil
		}
		ports = append(ports, own.Port+number)
	}
	return ports
}

// namesOf reads the words of pgrep and its kin. It lets through flags that narrow the choice or name a signal.
func (c *Command) namesOf(words []string) (names []string) {
	for i := 0; i < len(words); i++ {
		flag, isFlag := strings.CutPrefix(words[i], "-")
		isSignal := flag != "" && strings.Trim(flag, "0123456789") == "" ||
			text.Among(strings.TrimPrefix(flag, "SIG"), "TERM KILL INT HUP QUIT USR1 USR2")
		switch {
		case !isFlag:
			names = append(names, own.Name+words[i])
		case flag == "-signal":
			i++
		case flag == "P" && len(words) == i+2 && len(names) == 0:
			// The children of a process are as much the agent's as the process is.
			return []string{ProcessOf(c.Words[i+2])}
		case (flag == "F" || flag == "-pidfile") && len(words) == i+2 && len(names) == 0:
			return []string{own.IDFile + c.Files.Locate(c.Dir(), words[i+1], true).Real}
		case !isSignal && !text.Among(flag, "f x fx xf n o e q -full -exact"):
			return nil
		}
	}
	return names
}
