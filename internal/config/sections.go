package config

import (
	"slices"
	"strings"
	"time"

	"fairlead/internal/policy"
)

// section merges one of the sections that no rule depends on.
func (m *merger) section(v value) {
	switch v.key {
	case "modes":
		m.modes(v)
	case "taint":
		m.taint(v)
	case "judge":
		m.judge(v)
	case "log":
		m.log(v)
	case "snapshots":
		m.snapshots(v)
	case "hosts":
		if ask := v.get("gemini").get("ask"); ask.exists() {
			m.Hosts.GeminiAsk = ask.isTrue()
		}
		if approve := v.get("codex").get("approve"); approve.exists() {
			m.Hosts.CodexApprove = approve.isTrue()
		}
	}
}

func (m *merger) modes(v value) {
	for named := range v.items() {
		mode := m.Modes[named.key]
		if grant := named.get("grant"); grant.exists() {
			mode.Grant = m.ordered(named.key+".grant", mode.Grant, grant, grants)
		}
		if ask := named.get("ask"); ask.exists() {
			mode.Ask = m.ordered(named.key+".ask", mode.Ask, ask, asks)
		}
		put(&m.Modes, named.key, mode)
	}
}

func (m *merger) taint(section value) {
	t := &m.Taint
	if answer := section.get("when_locked"); m.isFloor() && answer.exists() && answer.text != "off" {
		t.AllowWhenLocked, t.TrustedHosts = nil, nil
	}
	for v := range section.items() {
		switch v.key {
		case "when_locked":
			t.WhenLocked = m.ordered(v.key, t.WhenLocked, v, lockAnswers)
		case "exceptions":
			t.Exceptions = m.ordered(v.key, t.Exceptions, v, trueOrFalse)
		case "allow_when_locked":
			t.AllowWhenLocked = addUp(t.AllowWhenLocked, v.texts())
		case "trusted_hosts":
			t.TrustedHosts = addUp(t.TrustedHosts, v.texts())
		case "tools":
			for category := range v.items() {
				put(&t.Tools, category.key, addUp(t.Tools[category.key], category.texts()))
			}
		case "bash_patterns":
			m.bashPatterns(v)
		case "mcp_tools":
			for tool := range v.items() {
				put(&t.MCPTools, tool.key, tool.text)
			}
		case "mcp_default":
			t.MCPDefault = m.ordered(v.key, t.MCPDefault, v, TaintCategories)
		}
	}
}

func (m *merger) bashPatterns(v value) {
	t := &m.Taint
	for category := range v.items() {
		lower, patterns := t.BashPatterns[category.key], category.texts()
		for _, entry := range patterns {
			if bare, removes := strings.CutPrefix(entry, "!"); removes && !slices.Contains(lower, bare) {
				put(&t.Exempt, category.key, append(t.Exempt[category.key], bare))
			} else if at := slices.Index(t.Exempt[category.key], entry); at >= 0 {
				t.Exempt[category.key] = slices.Delete(t.Exempt[category.key], at, at+1)
			}
		}
		put(&t.BashPatterns, category.key, addUp(lower, patterns))
	}
}

func (m *merger) judge(section value) {
	j := &m.Judge
	if m.isFloor() && section.get("provider").exists() {
		// Otherwise a user's address would send the machine's judge elsewhere.
		j.BaseURL, j.Command = "", nil
	}
	for v := range section.items() {
		if !m.layer.maySet(v.key) {
			continue
		}
		switch v.key {
		case "provider":
			j.Provider = v.text
		case "base_url":
			j.BaseURL = v.text
		case "model":
			j.Model = v.text
		case "api_key_env":
			j.APIKeyEnv = v.text
		case "api_version":
			j.APIVersion = v.text
		case "command":
			if j.Command = v.texts(); len(j.Command) == 1 {
				j.Command = policy.SplitWords(j.Command[0])
			}
		case "timeout":
			j.Timeout, _ = time.ParseDuration(v.text)
		case "llm_fallback":
			j.Fallback = m.ordered(v.key, j.Fallback, v, fallbacks)
		}
	}
	m.review(section)
}

// defaultReview is what a judge reviews until judge.review says otherwise.
func defaultReview() []string { return []string{"obfuscation", "remote_execution", "unknown"} }

// review merges judge.review. In the file that names the provider, the list replaces the default
// categories, unless it has a "!category". In a later layer it adds to them.
func (m *merger) review(section value) {
	list := section.get("review")
	if !list.exists() {
		return
	}
	topics := list.texts()
	removes := slices.ContainsFunc(topics, isRemoval)
	besideProvider := section.get("provider").exists() && m.layer.maySet("provider")
	adds := len(topics) > 0 && !besideProvider
	defaultApplies := !m.reviewGiven && m.Judge.Provider != ""
	if defaultApplies && (removes || adds) {
		m.Judge.Review = defaultReview()
	}
	m.Judge.Review, m.reviewGiven = addUp(m.Judge.Review, topics), true
}

func (m *merger) log(section value) {
	for v := range section.items() {
		switch v.key {
		case "path":
			m.Log.Path = m.layer.absolute(m.Policy.Home, v.text)
		case "max_bytes":
			m.Log.MaxBytes = v.number()
		case "keep":
			m.Log.Keep = int(v.number())
		}
	}
}

func (m *merger) snapshots(section value) {
	s := &m.Snapshots
	for v := range section.items() {
		switch v.key {
		case "enabled":
			s.Disabled = !v.isTrue()
		case "routine":
			s.OnlyForPrompts = !v.isTrue()
		case "max_bytes":
			s.MaxBytes = v.number()
		case "max_files":
			s.MaxFiles = int(v.number())
		case "total_bytes":
			s.TotalBytes = v.number()
		case "keep":
			s.Keep, _ = time.ParseDuration(v.text)
		}
	}
}
