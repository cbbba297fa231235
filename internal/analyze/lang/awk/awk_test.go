package awk

import (
	"testing"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/steptest"
)

var cases = []steptest.Case{
	{Code: "NR>=… && NR<=…+5"},
	{Code: "NR …", Want: "unknown.code"},
	{Code: "{print $1, $NF}"},
	{Code: "$3 > 100 && NR>=2 {n++} END {print n/NR, (n > 1)}"},
	{Code: "/system|getline/ {n++} END {print n+0}"},
	{Code: `{ if ($1 > 2) print "a > b | c"; else print $2 / 2 }`},
	{Code: `{ if (x) /"/; print }`},
	{Code: "/^[[:space:]]*[^/]+$/ { getline; print; getline line }"},
	{Code: `{ printf("%d\n", a[$1 > 2]) } # system("x")`},
	{Code: `FILENAME == ARGV[1] { print > "/dev/stderr" }`},
	{Code: `NR == № || /…/ { print "…" }`},
	{Code: `{ if ("CI" in ENVIRON) print }`},
	{Code: `{ print $1 > "out.txt" }`, Want: "write out.txt"},
	{Code: "{ print $1,\n $2 >> \"logs/\" NR \".log\" }", Want: "write.append logs/№.log"},
	{Code: `{ print > $1 ".txt" }`, Want: "write ….txt"},
	{Code: `{ print > (x ? "a" : "b") }`, Want: "write …"},
	{Code: `BEGIN { printf "" > "a" }`, Want: "write.empty a"},
	{Code: `{ print > "\057etc" }`, Want: "write …57etc"},
	{Code: `{ system("rm notes/" $1) }`, Want: "$ rm notes/…"},
	{Code: `{ x = a / 2; system("ls"); y = b / 2 }`, Want: "$ ls"},
	{Code: `{ system(sprintf("rm %s", $1)) }`, Want: "$ …"},
	{Code: `{ print "rm " $1 | "sh" }`, Want: "$ sh"},
	{Code: `BEGIN { while (("ls " dir | getline f) > 0) print f }`, Want: "$ ls …"},
	{Code: `BEGIN { if (x) "date" | getline d }`, Want: "$ date"},
	{Code: `BEGIN { while ((getline a[1] < ".env") > 0) print a[1] }`, Want: "read .env"},
	{Code: `BEGIN { print ENVIRON["TOKEN"] }`, Want: "reveal TOKEN"},
	{Code: "{ getline line < $1 }", Want: "read …; unknown.code"},
	{Code: "BEGIN { for (k in ENVIRON) print k, ENVIRON[k] }", Want: "reveal"},
	{Code: `BEGIN { ENVIRON["PATH"] = "." }`, Want: "unknown.code"},
	{Code: `BEGIN { ARGV[ARGC++] = ".env" } 1`, Want: "unknown.code"},
	{Code: `BEGIN { print "x" |& "cat" }`, Want: "unknown.code"},
	{Code: `BEGIN { print > "/inet/tcp/0/example.com/80" }`, Want: "unknown.code"},
	{Code: `BEGIN { f = "system"; @f("ls") }`, Want: "unknown.code"},
	{Code: `{ x++ /"/; system("ls") } #"`, Want: "unknown.code"},
	{Code: `{ system("ls"); … }`, Want: "$ ls; unknown.code"},
}

func TestRead(t *testing.T) { steptest.Run(t, Read, lang.Source{}, cases) }

func FuzzRead(f *testing.F) { steptest.Fuzz(f, Read, cases) }
