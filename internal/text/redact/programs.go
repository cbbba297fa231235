// Code generated from the catalog's password trait. DO NOT EDIT.

package redact

// passwordFlag is the short flag with which a program takes a password, or "".
func passwordFlag(program string) string {
	switch program {
	case "keydb-cli":
		return "-a"
	case "mariadb":
		return "-p"
	case "mariadb-admin":
		return "-p"
	case "mariadb-dump":
		return "-p"
	case "mongo":
		return "-p"
	case "mongodump":
		return "-p"
	case "mongoexport":
		return "-p"
	case "mongosh":
		return "-p"
	case "mycli":
		return "-p"
	case "mysql":
		return "-p"
	case "mysqladmin":
		return "-p"
	case "mysqldump":
		return "-p"
	case "mysqlshow":
		return "-p"
	case "redis-cli":
		return "-a"
	case "sqlcmd":
		return "-P"
	case "sshpass":
		return "-p"
	case "valkey-cli":
		return "-a"
	default:
		return ""
	}
}
