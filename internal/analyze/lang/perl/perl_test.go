package perl

import (
	"testing"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/steptest"
)

const unknown = "unknown.code"

var cases = []steptest.Case{
	{Code: `s/a/b/g`},
	{Code: `s/\nfunc old\(a \.\.\.any\) \{.*?\n\}\n//s`},
	{Code: `s{system\("(\w+)"\)} {exec($1, "${2}x")}gx; s|a/b|c|; tr/a-z/A-Z/`},
	{Code: `s/^\s+|\s+$//g if $. > 3 && !/^#/`},
	{Code: `s/(a$)/me\@example.com $&/; s/\$\{x\}/\@{[ y ]}/`},
	{Code: "s/`a`/`b`/"},
	{Code: `s/\Q…\E/…/`},
	{Code: `print if /start/../end/`},
	{Code: `print "$ARGV:$.: $1\n" while /(\d+)/g`},
	{Code: `print if $. == №`},
	{Code: `$n += $F[2] / 2; $seen{$F[0]}++; END { print "$_ $seen{$_} $F[-1]\n" for sort keys %seen }`},
	{Code: `$h{s} = 1; %o = (y => 2); print -s $_, "=" x 3`},
	{Code: `BEGIN { undef $/ } 1 while s/\t/ /; print join ",", split /:/, <STDIN> # unlink`},
	{Code: `system("git push")`, Want: "$ git push"},
	{Code: `exec 'rm', '-r', "notes" or die`, Want: "[rm,-r,notes]"},
	{Code: "print `cat $file`", Want: "$ cat …"},
	{Code: `system "ls" . $more`, Want: "$ …"},
	{Code: `system`, Want: "$ …"},
	{Code: `unlink "a", 'b'`, Want: "delete a; delete b"},
	{Code: `unlink glob "*"`, Want: "delete …; " + unknown},
	{Code: `File::Path::rmtree("notes")`, Want: unknown + "; delete -r notes"},
	{Code: `open(my $f, ">>", "log")`, Want: unknown + "; write.append log"},
	{Code: `open F, "git push |"`, Want: unknown + "; $ git push "},
	{Code: `print $ENV{TOKEN}`, Want: "reveal TOKEN"},
	{Code: `s/x/$ENV{'TOKEN'}/`, Want: "reveal TOKEN"},
	{Code: `print for values %ENV`, Want: "reveal"},
	{Code: `$ENV{PATH} = "/tmp"; system "ls"`, Want: "reveal PATH; " + unknown + "; $ ls"},
	{Code: `s/x/system("git push")/e`, Want: unknown + "; $ git push"},
	{Code: `s/(.*)/$1/ee`, Want: unknown},
	{Code: `s/x/@{[ unlink 'a' ]}/`, Want: unknown + "; delete a"},
	{Code: `print "${\ unlink 'a'}"`, Want: unknown + "; delete a"},
	{Code: `print "$a[unlink]"`, Want: unknown},
	{Code: `print "$+{x.unlink}"`, Want: unknown},
	{Code: `/(?{ unlink })/`, Want: unknown},
	{Code: `$a = 4 / unlink("a") / 2`, Want: "delete a"},
	{Code: `print time / unlink("a") / 2`, Want: unknown + "; obscured"},
	{Code: `print $out /'/; unlink; #'/`, Want: unknown + "; obscured"},
	{Code: `@ARGV = ("ls|"); print <>`, Want: unknown},
	{Code: `$h{a} = "ARGV"; $h{a}[0] = "ls|"`, Want: unknown},
	{Code: `$n = "x"; print $$n{y}`, Want: unknown},
	{Code: `eval 'unlink "a"'`, Want: unknown + "; delete a"},
	{Code: `eval $_`, Want: unknown + "; obscured"},
	{Code: `do "./other.pl"`, Want: unknown},
	{Code: `use Socket`, Want: unknown},
	{Code: `1 while 1`, Want: unknown},
	{Code: "1;\n=pod '\n=cut\nprint; #'", Want: unknown},
	{Code: `s/a/b`, Want: unknown},
	{Code: `s/a/b/…`, Want: unknown},
}

func TestRead(t *testing.T) { steptest.Run(t, Read, lang.Source{}, cases) }

func TestDiamondOpensArguments(t *testing.T) {
	steptest.Run(t, Read, lang.Source{Args: []string{".env", "ls|"}}, []steptest.Case{{Code: "print while <>", Want: "read .env; $ ls"}})
}

func FuzzRead(f *testing.F) { steptest.Fuzz(f, Read, cases) }
