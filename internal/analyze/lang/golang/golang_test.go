package golang

import (
	"testing"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/steptest"
)

const unknownCode = "unknown.code"

var cases = []steptest.Case{
	{Code: `package main; func main() { println(1) }`},
	{Code: "package main\nimport (\n\t\"fmt\"\n\t`strings`\n)\nfunc main() { fmt.Println(strings.ToUpper(\"os.Remove\")) }"},
	{Code: `package main; import "os"; import "fmt"; func main() { fmt.Fprintln(os.Stderr, 'x'); os.Exit(1) } // os.Remove`},
	{Code: `package main; import "path/filepath"; func main() { println(filepath.Join("a", "b")) }`},
	{Code: `package main; import "os"; func main() { os.RemoveAll("src") }`, Want: unknownCode},
	{Code: "package main; import \"os\"; func main() { os /* x */ .\n Remove(\"a\") }", Want: unknownCode},
	{Code: `package main; import "os"; var f = os.Remove`, Want: unknownCode},
	{Code: `package main; import "\x6fs"; var f = os.Remove`, Want: unknownCode},
	{Code: `package main; import o "os"; func main() { o.Remove("a") }`, Want: unknownCode},
	{Code: `package main; import ("fmt"; . "os"); func main() { fmt.Print(Remove("a")) }`, Want: unknownCode},
	{Code: `package main; import _ "example.com/starts"; func main() {}`, Want: unknownCode},
	{Code: `package main; import "os/exec"; func main() { exec.Command("ls").Run() }`, Want: unknownCode},
	{Code: `package main; import "fmt os"; func main() {}`, Want: unknownCode},
	{Code: "package main\n// int x;\nimport \"C\"\nfunc main() {}", Want: unknownCode},
	{Code: `package main; import "fmt"; func main() { fmt.Println("…") }`, Want: unknownCode},
	{Code: `package main; func main() { println("open) }`, Want: unknownCode},
	{Code: `rm -rf src`, Want: unknownCode},
}

func TestRead(t *testing.T) { steptest.Run(t, Read, lang.Source{}, cases) }

func TestAFurtherFileIsNotKnown(t *testing.T) {
	program := `package main; func main() {}`
	steptest.Run(t, Read, lang.Source{Args: []string{"more.go"}}, []steptest.Case{{Code: program, Want: unknownCode}})
	steptest.Run(t, Read, lang.Source{Args: []string{"-n", "more.go"}}, []steptest.Case{{Code: program}})
}

func FuzzRead(f *testing.F) { steptest.Fuzz(f, Read, cases) }
