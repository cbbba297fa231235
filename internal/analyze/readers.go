package analyze

import (
	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/awk"
	"fairlead/internal/analyze/lang/cmd"
	"fairlead/internal/analyze/lang/javascript"
	"fairlead/internal/analyze/lang/jq"
	"fairlead/internal/analyze/lang/mongo"
	"fairlead/internal/analyze/lang/perl"
	"fairlead/internal/analyze/lang/powershell"
	"fairlead/internal/analyze/lang/python"
	"fairlead/internal/analyze/lang/redis"
	"fairlead/internal/analyze/lang/sed"
	"fairlead/internal/analyze/lang/sql"
)

// reader returns the reader for one of catalog.Languages, or nil.
func reader(language string) (read lang.Reader, dialect string) {
	switch language {
	case "python":
		return python.Read, ""
	case "javascript":
		return javascript.Read, ""
	case "javascript-print":
		return javascript.Read, "print"
	case "perl":
		return perl.Read, ""
	case "sed":
		return sed.Read, ""
	case "awk":
		return awk.Read, ""
	case "jq":
		return jq.Read, ""
	case "postgres", "mysql", "sqlite", "sql":
		return sql.Read, language
	case "redis":
		return redis.Read, ""
	case "mongo":
		return mongo.Read, ""
	case "powershell":
		return powershell.Read, ""
	case "cmd":
		return cmd.Read, ""
	default:
		return nil, ""
	}
}
