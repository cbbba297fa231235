package analyze

import (
	"fairlead/internal/lang"
	"fairlead/internal/lang/awk"
	"fairlead/internal/lang/cmd"
	"fairlead/internal/lang/javascript"
	"fairlead/internal/lang/jq"
	"fairlead/internal/lang/mongo"
	"fairlead/internal/lang/perl"
	"fairlead/internal/lang/powershell"
	"fairlead/internal/lang/python"
	"fairlead/internal/lang/redis"
	"fairlead/internal/lang/sed"
	"fairlead/internal/lang/sql"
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
