package jq

import (
	"testing"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/steptest"
)

var cases = []steptest.Case{
	{Code: `.items[] | select(.state == "open") | .name`},
	{Code: ".env, .jobs.build.env.TOKEN, $env, .load"},
	{Code: "{env: .a, env, include: 1}"},
	{Code: `"env \(.env) $ENV"`},
	{Code: ".a # env"},
	{Code: `.[№] | select(.name == "…")`},
	{Code: "env", Want: "reveal"},
	{Code: "$ENV | keys", Want: "reveal"},
	{Code: "{a: env}", Want: "reveal"},
	{Code: "{$ENV}", Want: "reveal"},
	{Code: "[1, env]", Want: "reveal"},
	{Code: `env.HOME, $ENV.API_KEY, env["A"], env."B"`, Want: "reveal HOME; reveal API_KEY; reveal A; reveal B"},
	{Code: `env["A", "B"]`, Want: "reveal"},
	{Code: "env[.name]", Want: "reveal"},
	{Code: `"a \("b \((1) + env.TOKEN)") env"`, Want: "reveal TOKEN"},
	{Code: ".a = strenv(TOKEN) | .b = env(PORT)", Want: "reveal TOKEN; reveal PORT"},
	{Code: ".a |= envsubst", Want: "reveal"},
	{Code: `. * load("other.yaml") | load_str(".env")`, Want: "read other.yaml; read .env"},
	{Code: `load("dir/" + .file)`, Want: "unknown.code"},
	{Code: `import "data" as $d; $d`, Want: "unknown.code"},
	{Code: "eval(.expression)", Want: "unknown.code"},
	{Code: ".a | …", Want: "unknown.code"},
	{Code: `"open`, Want: "unknown.code"},
}

func TestRead(t *testing.T) { steptest.Run(t, Read, lang.Source{}, cases) }

func FuzzRead(f *testing.F) { steptest.Fuzz(f, Read, cases) }
