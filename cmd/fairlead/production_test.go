//go:build unix

package main

import (
	"strings"
	"testing"
)

func TestAProductionDatabaseIsAskedAboutOnce(t *testing.T) {
	const shop = "DATABASE_URL=postgres://shop:hunter2@prod-db.example.com/shop "
	w := newClone(t)
	c := w.attended("a")
	reason := c.approve(shop + "go test ./...")
	if contains(t, reason, "prod-db.example.com/shop", "Approving covers"); strings.Contains(reason, "hunter2") {
		t.Errorf("the prompt shows the password: %s", reason)
	}
	c.tryEach("allow", shop+"go test ./...", shop+"pytest")
	c.tryEach("ask", "DATABASE_URL=postgres://prod-db.example.com/billing pytest", shop+"rails db:migrate")
	w.attended("b").tryEach("ask", shop+"pytest")
}

func TestAChangeInProductionAsksEveryTime(t *testing.T) {
	const command = "kubectl --context prod-eu apply -f k8s"
	c := newClone(t).attended("a")
	contains(t, c.approve(command), "a change in production, going by the kube context prod-eu")
	c.tryEach("ask", command)
}

func TestThePromptLeadsWithTheGravestConsequence(t *testing.T) {
	c := newClone(t).attended("a")
	request := `curl -X DELETE -H "Authorization: Bearer $ACME_TOKEN" https://api.example.com/servers/1`
	contains(t, c.try(bash(request), "ask"), "sends a DELETE", "$ACME_TOKEN", "[remote.destroy]")
	contains(t, c.try(bash("psql -h db.example.com -c 'update users set a = 1 where id = 1'"), "ask"), "[db.change]")
}
