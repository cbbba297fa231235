package sed

import (
	"testing"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/steptest"
)

var cases = []steptest.Case{
	{Code: "1,20p"},
	{Code: `$!N;s/\n/ /;P;D`},
	{Code: "/start/,/end/{/x/!d;p}"},
	{Code: "0~4 s|a/w|e|2gI"},
	{Code: "s/[/]w x/y/"},
	{Code: "s/[[:space:]/]*$//"},
	{Code: `\,a/b,Id`},
	{Code: `:a;N;$!ba;s/\n/ /g`},
	{Code: "/x/{n;b};p"},
	{Code: "y/abc/wer/"},
	{Code: "3a write this; w not-a-file"},
	{Code: "3i\\\nw text\\\ne more\np"},
	{Code: "s/…/…/g"},
	{Code: "№,+5p;№q"},
	{Code: "# w comment"},
	{Code: "s/a/b/w /dev/stdout"},
	{Code: "w out.txt", Want: "write out.txt"},
	{Code: "/x/W a;b", Want: "write a;b"},
	{Code: "s/a/b/gw /etc/hosts", Want: "write /etc/hosts"},
	{Code: "1r .env\n2R other", Want: "read .env; read other"},
	{Code: "b end;w out", Want: "write out"},
	{Code: ":x;a\\\nw hidden", Want: "write hidden"},
	{Code: "1e rm -rf x; ls", Want: "$ rm -rf x; ls"},
	{Code: "e", Want: "$ …"},
	{Code: "s/.*/rm &/ge", Want: "$ …"},
	{Code: "s/a/b", Want: "unknown.code"},
	{Code: "s/a/b/…", Want: "unknown.code"},
	{Code: "…,…p;…d"},
	{Code: "…", Want: "unknown.code"},
	{Code: "…;p", Want: "unknown.code"},
	{Code: "w out\nk", Want: "write out; unknown.code"},
}

func TestRead(t *testing.T) { steptest.Run(t, Read, lang.Source{}, cases) }

func FuzzRead(f *testing.F) { steptest.Fuzz(f, Read, cases) }
