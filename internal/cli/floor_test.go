package cli_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// The machine's file has a fixed path, so the test lays its own /etc in a private mount namespace.
func TestMachineFloor(t *testing.T) {
	inOwnEtc := func(script string) (string, error) {
		home := t.TempDir()
		cmd := exec.Command("unshare", "--map-root-user", "--mount", "sh", "-ec", "mount -t tmpfs none /etc; "+script)
		cmd.Dir, cmd.Env = home, []string{"HOME=" + home, "PATH=" + os.Getenv("PATH")}
		out, err := cmd.CombinedOutput()
		return string(out), err
	}
	if out, err := inOwnEtc("true"); err != nil {
		t.Skip("no private mounts here:", out, err)
	}
	out, err := inOwnEtc(`mkdir -p /etc/fairlead .config/fairlead
		echo 'allowlists: {commands: [git push]}' > .config/fairlead/config.yaml
		fairlead check 'git push'
		echo 'categories: {remote_write: true}' > /etc/fairlead/config.yaml
		! fairlead check --level critical 'git push'`)
	if err != nil || !strings.Contains(out, "This machine's configuration insists on it.") {
		t.Errorf("%v\n%s", err, out)
	}
}
