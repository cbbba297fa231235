package effect

import (
	"go/ast"
	"go/parser"
	"go/token"
	"strconv"
	"testing"
)

func TestEveryDeclaredActionHasOneRow(t *testing.T) {
	file, err := parser.ParseFile(token.NewFileSet(), "action.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	declared := 0
	ast.Inspect(file, func(node ast.Node) bool {
		if spec, ok := node.(*ast.ValueSpec); ok && len(spec.Values) == 1 {
			name, _ := strconv.Unquote(spec.Values[0].(*ast.BasicLit).Value)
			if declared++; Action(name).Nature().Action != Action(name) {
				t.Errorf("%s has no row", name)
			}
		}
		return true
	})
	if declared != len(natures) {
		t.Errorf("%d actions are declared, and the table has %d rows", declared, len(natures))
	}
}
