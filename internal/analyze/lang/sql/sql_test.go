package sql

import (
	"slices"
	"strings"
	"testing"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/steptest"
)

var commonCases = []steptest.Case{
	{Code: "SELECT count(*), max(updated_at) FROM t WHERE a IN (1, 2) AND b = 'x; DROP TABLE t'", Want: "query"},
	{Code: "-- DELETE FROM t\nselect /* drop table t */ 1", Want: "query"},
	{Code: "WITH a(n) AS (SELECT 1), b(m) AS (SELECT 2) SELECT CAST(n AS numeric(4, 2)) FROM a", Want: "query"},
	{Code: "SELECT * FROM t WHERE id = '…' LIMIT № FOR UPDATE", Want: "query"},
	{Code: "SELECT * FROM t WHERE id = …", Want: "unknown.code; query"},
	{Code: "SELECT wipe_all()", Want: "query; unknown.code"},
	{Code: "SELECT other.lower(a) FROM t", Want: "query; unknown.code"},
	{Code: "SELECT DISTINCT ON (a) wipe(a) FROM t", Want: "query; unknown.code"},
	{Code: "SELECT setval('s', 1)", Want: "query; data"},
	{Code: "SELECT * INTO u FROM t", Want: "query; data"},
	{Code: "SELECT 1 DROP TABLE t", Want: "destroy.data"},
	{Code: "SELECT '\n;\nDROP TABLE t; --'", Want: "unknown.code; query"},
	{Code: "SELECT 'open", Want: "unknown.code; query"},
	{Code: "WITH d AS (DELETE FROM t RETURNING *) SELECT * FROM d WHERE a = 1", Want: "destroy.data"},
	{Code: "WITH x AS (SELECT 1) UPDATE t SET a = 1 WHERE b = 2", Want: "data"},
	{Code: "EXPLAIN DELETE FROM t", Want: "query"},
	{Code: "EXPLAIN (ANALYZE, BUFFERS) DELETE FROM t", Want: "query; destroy.data"},
	{Code: "BEGIN; ALTER TABLE t ADD COLUMN c text; COMMIT", Want: "data"},
	{Code: "ALTER TABLE t DROP COLUMN c", Want: "data; destroy.data"},
	{Code: "ALTER TABLE t ALTER c DROP NOT NULL", Want: "data"},
	{Code: "CREATE TABLE t (a int REFERENCES u ON DELETE CASCADE)", Want: "data"},
	{Code: "INSERT INTO t VALUES (1) ON CONFLICT (a) DO UPDATE SET b = 1", Want: "data"},
	{Code: "DELETE FROM t WHERE id = 7", Want: "data"},
	{Code: "DELETE FROM t WHERE 1=1 AND id = 7", Want: "data"},
	{Code: "DELETE FROM t WHERE 1=1", Want: "destroy.data"},
	{Code: "DELETE FROM t WHERE id = 7 OR (true)", Want: "destroy.data"},
	{Code: "DELETE FROM t WHERE id = id", Want: "destroy.data"},
	{Code: "UPDATE t SET a = (SELECT b FROM u WHERE c = 1)", Want: "destroy.data"},
	{Code: "truncate t", Want: "destroy.data"},
	{Code: "DROP DATABASE", Want: "destroy.data"},
	{Code: "CALL tidy()", Want: "data"},
	{Code: "FROBNICATE t", Want: "unknown.code"},
}

var postgresCases = []steptest.Case{
	{Code: `\dt+ public.*`, Want: "query"},
	{Code: `\x \\ DROP TABLE t`, Want: "destroy.data"},
	{Code: `\dt \! rm x`, Want: "query; $ rm x"},
	{Code: `SELECT 1 \g out.txt`, Want: "query; write out.txt"},
	{Code: `SELECT 'DROP TABLE t' \gexec`, Want: "query; unknown.code"},
	{Code: "\\echo `rm x`", Want: "$ rm x"},
	{Code: `\i more.sql`, Want: "postgres: more.sql"},
	{Code: `\copy (SELECT a FROM t) TO 'o.csv' CSV`, Want: "query; write o.csv"},
	{Code: `\copy t from in.csv`, Want: "data; read in.csv"},
	{Code: "COPY t TO PROGRAM 'rm x'", Want: "query; data; $ rm x"},
	{Code: `SELECT $a$ ; DROP TABLE t; $a$, E'\'; DROP', a::varchar(3)`, Want: "query"},
	{Code: `SELECT '\'; DROP TABLE t; --'`, Want: "query; destroy.data"},
	{Code: "SELECT /* /* */ ; DROP TABLE t */ 1", Want: "query"},
	{Code: "SELECT :code", Want: "unknown.code; query"},
	{Code: "DO $$ BEGIN DELETE FROM t; END $$", Want: "destroy.data; unknown.code"},
	{Code: "SELECT pg_read_file('/etc/shadow')", Want: "query; read /etc/shadow"},
}

var mysqlCases = []steptest.Case{
	{Code: `USE shop; SHOW CREATE TABLE t\G`, Want: "query"},
	{Code: "use shop\ndrop table t", Want: "destroy.data"},
	{Code: `SELECT '\'; DROP TABLE t; --' # DROP`, Want: "query"},
	{Code: "SELECT 1--1; DROP TABLE t", Want: "query; destroy.data"},
	{Code: "/*!50000 DROP TABLE t */", Want: "destroy.data"},
	{Code: "SELECT a FROM t INTO OUTFILE '/tmp/o'", Want: "query; data; write /tmp/o"},
	{Code: "system rm x", Want: "$ rm x"},
	{Code: "source a.sql", Want: "mysql: a.sql"},
	{Code: "SET GLOBAL read_only = 1", Want: "data"},
}

var sqliteCases = []steptest.Case{
	{Code: ".headers on\n.schema t\nPRAGMA table_info(t);", Want: "query"},
	{Code: "PRAGMA user_version = 3", Want: "data"},
	{Code: ".shell rm x", Want: "$ rm x"},
	{Code: ".output o.txt", Want: "write o.txt"},
	{Code: ".restore old.db", Want: "destroy.data"},
	{Code: ".load ./x", Want: "unknown.code"},
	{Code: "SELECT writefile('a', b) FROM t", Want: "query; write a; unknown.code"},
	{Code: "SELECT readfile('.e' || 'nv')", Want: "query; unknown.code"},
	{Code: "SELECT [a'] FROM t; DROP TABLE t; --']", Want: "unknown.code; query"},
	{Code: "SELECT * FROM 'data/a.csv'", Want: "query; read data/a.csv"},
	{Code: "ATTACH 'o.db' AS o", Want: "read o.db"},
	{Code: "VACUUM INTO 'b.db'", Want: "write b.db"},
}

func TestRead(t *testing.T) {
	for dialect, cases := range map[string][]steptest.Case{postgres: postgresCases, mysql: mysqlCases, sqlite: sqliteCases, "sql": nil} {
		t.Run(dialect, func(t *testing.T) {
			steptest.Run(t, Read, lang.Source{Dialect: dialect}, slices.Concat(commonCases, cases))
		})
	}
}

func FuzzRead(f *testing.F) {
	steptest.Fuzz(f, func(source lang.Source) []lang.Step {
		return append(Read(source), Read(lang.Source{Text: source.Text, Dialect: sqlite})...)
	}, slices.Concat(commonCases, postgresCases, mysqlCases, sqliteCases))
}

func TestLooks(t *testing.T) {
	for line, want := range map[string]bool{
		`DROP DATABASE`:       true,
		`delete from t;`:      true,
		`TRUNCATE orders`:     true,
		`SELECT * FROM t`:     true,
		`update t set a = 1`:  true,
		`truncate -s 0 table`: false,
		`select x in from to`: false,
		`drop it`:             false,
		`create app`:          false,
		`update`:              false,
	} {
		if Looks(line) != want {
			t.Errorf("Looks(%q) = %v", line, !want)
		}
	}
}

// BenchmarkDump has the many comments of a database dump.
func BenchmarkDump(b *testing.B) {
	dump := lang.Source{Dialect: postgres, Text: strings.Repeat("--\n-- Name: orders\n--\nSELECT 1;\n", 5000)}
	for b.Loop() {
		Read(dump)
	}
}
