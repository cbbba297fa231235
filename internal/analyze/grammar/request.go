package grammar

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/sql"
	"fairlead/internal/analyze/shell"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// IsDestroyingBody reports whether what a request sends destroys something, whatever its method is.
func IsDestroyingBody(sent shell.Data) bool {
	asksToDelete := func(field string) bool { return strings.EqualFold(field, "_method=delete") }
	return isDestroyingMutation(sent.Text) || holdsDestroyingSQL(sent.Text) ||
		slices.ContainsFunc(strings.Split(sent.Text, "&"), asksToDelete)
}

// OverridesToDelete reports whether a header tells the server to take the request for a DELETE.
func OverridesToDelete(header shell.Data) bool {
	name, value, _ := strings.Cut(strings.ToLower(header.Text), ":")
	return text.Among(name, "x-http-method-override x-http-method x-method-override") &&
		strings.TrimSpace(value) == "delete"
}

// holdsDestroyingSQL reads a statement that is the whole body or one field of it, as hosted databases take them.
func holdsDestroyingSQL(body string) bool {
	statements := []string{body}
	for _, name := range [...]string{"query", "sql", "statement"} {
		statements = append(statements, gjson.Get(body, name).Str)
		if field, isNamed := strings.CutPrefix(body, name+"="); isNamed {
			statements = append(statements, field)
		}
	}
	losesData := func(step lang.Step) bool { return step.Action == effect.DataLoss }
	return slices.ContainsFunc(statements, func(statement string) bool {
		return sql.Looks(statement) && slices.ContainsFunc(sql.Read(lang.Source{Text: statement}), losesData)
	})
}
