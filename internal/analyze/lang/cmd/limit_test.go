package cmd

import (
	"strings"
	"testing"

	"fairlead/internal/analyze/lang"
)

func TestCatastropheIsKeptPastTheLimit(t *testing.T) {
	steps := Read(lang.Source{Text: strings.Repeat("del a & ", 3*maxSteps) + `rd /s /q C:\Windows`})
	if len(steps) != maxSteps+2 || !strings.Contains(steps[maxSteps].Note, "limit of 500") || steps[maxSteps+1].Target != "C:/Windows" {
		t.Errorf("got %d steps, ending in %+v", len(steps), steps[len(steps)-2:])
	}
}
