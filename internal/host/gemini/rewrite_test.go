package gemini

import (
	"testing"

	"fairlead/internal/effect"
	"fairlead/internal/host/hosttest"
)

func TestCommandForms(t *testing.T) {
	for command, want := range map[string][]string{
		"ls -l\n":                         nil,
		"bash script.sh -c x":             nil,
		"bash -lc 'ls'":                   nil,
		"sh -c 'ls' && echo 'a'":          nil,
		`sh -c "ls" && echo "a"`:          nil,
		`sh -c -x ls`:                     nil,
		"\u00a0rm x":                      {"rm x"},
		"sh -c rm -r x":                   {"rm -r x"},
		"/bin/BASH\t-C rm x":              {"rm x"},
		"zsh -c 'rm x'":                   {"rm x"},
		"sh -c sh -c rm x":                {"sh -c rm x", "rm x"},
		`bash -c "echo \"a; b\" \$x \n"`:  {`echo "a; b" $x \n`},
		`bash -c "echo "$x" y"`:           {`echo $x y`},
		`bash -c "echo ${x:+; rm y}"`:     {effect.Hole},
		`bash -c "rm ${dir}x/"`:           {`rm $dirx/`},
		`bash -c "echo "*"; rm y"`:        {effect.Hole},
		`cmd.exe /d /c rm x`:              {"rm x"},
		`pwsh -NoProfile -c 'echo ''a'''`: {"echo 'a'"},
		`powershell -c "echo ""a"""`:      {`echo "a"`},
		"pwsh -c \"echo `nrm x\"":         {effect.Hole},
	} {
		t.Run(command, func(t *testing.T) { hosttest.Equal(t, commandForms(command), want) })
	}
}

func TestRewrittenCallsAreJudged(t *testing.T) {
	hosttest.Rules(t, Host{}, map[string]string{
		tool(shellTool, `{"command":"sh -c rm -rf ~"}`):                        "fs.destroy-system",
		tool(shellTool, `{"command":"bash -c cat .env"}`):                      "secret.show",
		tool(shellTool, `{"command":"bash -c \"echo \"*\"; ls\""}`):            "obscured.command",
		tool(shellTool, `{"command":"bash -c 'cat README.md'"}`):               "",
		tool(shellTool, `{"command":"bash -c 'echo a > new; rm new'"}`):        "",
		tool("read_file", `{"file_path":"@.netrc"}`):                           "secret.show",
		tool("read_file", `{"file_path":"%2eenv"}`):                            "secret.show",
		tool("read_file", `{"file_path":".e\u0000nv"}`):                        "secret.show",
		tool("read_file", `{"file_path":"papers/../keys/deploy"}`):             "secret.show",
		tool("read_file", `{"file_path":"@types/100%.d.ts"}`):                  "",
		tool("grep_search", `{"pattern":".","dir_path":"%6beys"}`):             "secret.show",
		tool("read_many_files", `{"include":["keys\\deploy"]}`):                "secret.show",
		tool("read_many_files", `{"include":["@(.env)"]}`):                     "secret.show",
		tool("write_file", `{"file_path":"@/.gemini/settings.json"}`):          "guard.write",
		tool("replace", `{"file_path":".git%252fconfig","old_string":"a"}`):    "startup.write",
		tool("replace", `{"file_path":"settings.json","old_string":"a"}`):      "guard.write",
		tool("replace", `{"file_path":"ini/settings.json","old_string":"a"}`):  "guard.write",
		tool("replace", `{"file_path":"settings.json","old_string":""}`):       "",
		tool("replace", `{"file_path":"app.py","old_string":"a"}`):             "",
		tool("read_mcp_resource", `{"uri":"file:///home/dev/project/%2eenv"}`): "secret.show",
	})
}
