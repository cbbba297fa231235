package redact

import (
	"strings"
	"testing"
)

// Each case has <angle brackets> around what must go.
var cases = []string{
	"git status && ls -la",
	"API_TOKEN=<abc> npm test",
	"API_TOKEN_PROD=<abc> DB_PASSWORD_2=<abc> JWT=<abc> WALLET_MNEMONIC='<a b c>' SSHPASS=<abc> run",
	"WEBHOOK_URL=<https://example.com/abc> API_URL=https://example.com MAX_TOKENS=5 TOKEN_FILE=t.txt run",
	"docker login --password-stdin registry.example.com; curl --cookie-jar jar.txt --key <abc> example.com",
	`export DB_PASSWORD="<two words>"; run`,
	"PGPASSWORD='<$ecret>' psql",
	`TOKEN="$OTHER" GH_TOKEN=$(gh auth token) run`,
	`curl -H "Authorization: Bearer <abc.def>" https://example.com`,
	`curl -H "Authorization: Bearer $TOKEN" https://example.com`,
	`curl -H 'X-Api-Key: <abc>' -H 'Cookie: <a=1; b=2>' example.com`,
	`curl -d '{"password": "<hunter2>", "name": "x"}' example.com`,
	`curl -d "{\"password\":\"<hunter2\>"}" example.com`,
	"curl -u dev:<hunter2> example.com",
	"curl 'https://example.com/?access_token=<abc>&page=2'",
	"docker run -u 1000:1000 -p 80:80 image",
	"git push -u origin main",
	"echo -n <hunter2> | docker login --password-stdin",
	"echo $TOKEN | gh auth login --with-token",
	"my password is <hunter2> for now",
	"psql postgres://dev:<p@ss>@db.example.com/shop",
	"git clone ssh://git@example.com/x.git",
	"tool --password <hunter2> --token=<abc> --password-stdin --token --verbose",
	"mysql -u root -p<hunter2> shop; mkdir -p build",
	"mysql shop; mkdir -p build",
	"sshpass -p <hunter2> ssh -p 22 host",
	"redis-cli -a <hunter2> ping",
	"aws configure set aws_secret_access_key <abc/def>",
	"echo <ghp_" + "0123456789abcdefghij> <AKIA" + "IOSFODNN7EXAMPLE>",
	"echo <eyJhbGciOiJIUzI1NiJ9.e30.c2ln> done",
	"npm_config_registry=x sk-learn-is-a-library",
	"-----BEGIN RSA PRIVATE" + " KEY-----<\nabc\n>-----END RSA PRIVATE KEY-----",
	"curl https://hooks.slack.com/services/<T0/B0/xyz>",
	"git commit -m 'Refresh the token when it expires' --no-bypass x",
	"sorted(rows, key=len); password == other",
}

func TestText(t *testing.T) {
	for _, marked := range cases {
		input := strings.NewReplacer("<", "", ">", "").Replace(marked)
		want := marked
		for strings.Contains(want, "<") {
			before, _, _ := strings.Cut(want, "<")
			_, after, _ := strings.Cut(want, ">")
			want = before + Mark + after
		}
		if got := Text(input); got != want {
			t.Errorf("Text(%q)\n got %q\nwant %q", input, got, want)
		}
		if again := Text(want); again != want {
			t.Errorf("a second pass changed %q to %q", want, again)
		}
	}
}

func TestEveryCredentialNameLosesItsValue(t *testing.T) {
	for want, names := range map[bool]string{
		true: "GH_TOKEN AWS_SECRET_ACCESS_KEY AWS_ACCESS_KEY_ID PGPASSWORD apiKey DATABASE_URL MYSQL_PWD JWT SENTRY_DSN " +
			"API_TOKEN_PROD DB_PASSWORD_2 SECRET_KEY_BASE DB_CONNECTION_STRING X-Amz-Signature AccountKey STRIPE_KEY_LIVE",
		false: "PATH PWD key MAX_TOKENS TOKEN_FILE SSH_AUTH_SOCK PUBLIC_KEY API_URL GIT_AUTHOR_NAME TOKENIZERS_PARALLELISM bypass _ 2",
	} {
		for name := range strings.FieldsSeq(names) {
			if NamesCredential(name) != want {
				t.Errorf("NamesCredential(%q) is not %v", name, want)
			}
			for _, setting := range []string{name + "=abc", "export " + name + `="abc"`, `{"` + name + `": "abc"}`} {
				if got := Text(setting); strings.Contains(got, "abc") == want {
					t.Errorf("Text(%q) = %q", setting, got)
				}
			}
		}
	}
}

func TestPlainTextAllocatesNothing(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() { Text("go test ./... | tail -n 20") }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func FuzzText(f *testing.F) {
	for _, seed := range cases {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, s string) {
		if got := Text(s); got != s && !strings.Contains(got, Mark) {
			t.Errorf("Text(%q) = %q, changed without a mark", s, got)
		}
	})
}

// The units are ones that make a scan start again, so each result must grow no faster than its text.
func BenchmarkText(b *testing.B) {
	for _, unit := range []string{"go test ./... ", "-u=", "mysql -p$a ", `token="$`} {
		b.Run(unit, func(b *testing.B) {
			text := strings.Repeat(unit, 100_000/len(unit))
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				Text(text)
			}
		})
	}
}
