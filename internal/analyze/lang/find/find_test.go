package find

import (
	"strings"
	"testing"
)

func TestWhichFilesReachTheLastAction(t *testing.T) {
	files := []File{{".", 0, 'd'}, {"./a.go", 1, 'f'}, {"./lib", 1, 'd'}, {"./lib/b.o", 2, 'f'}}
	for expression, want := range map[string]string{
		"":                                    ". ./a.go ./lib ./lib/b.o",
		"-name *.o -delete":                   "./lib/b.o",
		"-delete -name *.o":                   ". ./a.go ./lib ./lib/b.o",
		"-type f ! -iname *.GO":               "./lib/b.o",
		"-name *.o -o -name *.go -delete":     "./a.go",
		"( -name *.o -o -name *.go ) -delete": "./a.go ./lib/b.o",
		"-mindepth 1 -maxdepth 1":             "./a.go ./lib",
		"-path ./lib -prune -o -print":        ". ./a.go",
		"-path ./lib -prune -o -delete":       ". ./a.go ./lib/b.o",
		"-name lib -mtime 1 -prune -o -print": ". ./a.go ./lib ./lib/b.o",
		"-type f ! -size +1 -exec rm {} +":    "./a.go ./lib/b.o",
		"-name a.go , -type d -print":         ". ./lib",
	} {
		command := Parse(strings.Fields(expression))
		var reached []string
		for _, file := range files {
			reaches, descends := command.Visit(file, len(command.Actions)-1)
			if reaches {
				reached = append(reached, file.Path)
			}
			if file.Path == "./lib" && !descends {
				break
			}
		}
		if got := strings.Join(reached, " "); got != want || command.Unknown != "" {
			t.Errorf("find %s reaches %q, want %q (unknown: %q)", expression, got, want, command.Unknown)
		}
	}
}

func TestAnUnknownWordIsNamedAndTheRestIsRead(t *testing.T) {
	command := Parse(strings.Fields("-L src docs -frobnicate -delete"))
	if command.Unknown != "-frobnicate" || len(command.Roots) != 2 || !command.FollowsLinks || command.Actions[0].Name != "-delete" {
		t.Errorf("got %+v", command)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(". ( -name a -o ! -type d ) -exec rm {} ; -fprintf a b , -depth 2")
	f.Add("-exec + ) ( -fprint")
	f.Fuzz(func(t *testing.T, line string) {
		words := strings.Split(line, " ")
		command := Parse(words)
		for i, action := range command.Actions {
			if action.From > action.To || action.To > len(words) {
				t.Fatalf("%+v lies outside %d words", action, len(words))
			}
			command.Visit(File{"./a", 1, 'f'}, i)
		}
		command.OnlyEmpty()
	})
}
