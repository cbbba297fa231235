package analyze

import (
	"cmp"
	"errors"
	"path"
	"strings"

	"github.com/tidwall/gjson"

	"fairlead/internal/analyze/overlay"
	"fairlead/internal/analyze/place"
	"fairlead/internal/effect"
	"fairlead/internal/text"
	"fairlead/internal/workspace"
)

// localContexts are the contexts that the engines for desktops make for themselves.
const localContexts = "default desktop-linux desktop-windows orbstack colima rancher-desktop rootless"

// isLocalEngine reports whether everything that can choose a container engine chooses one on this machine.
// The context is the one that a flag names, if any does.
func (a *analyzer) isLocalEngine(context string, lookUp func(name string) (string, bool)) bool {
	getenv := func(name string) string {
		value, _ := lookUp(name)
		return value
	}
	if !isLocalSocket(getenv("DOCKER_HOST")) || !isLocalSocket(getenv("CONTAINER_HOST")) ||
		getenv("CONTAINER_CONNECTION") != "" {
		return false
	}
	folder := cmp.Or(getenv("DOCKER_CONFIG"), a.ws.Home()+"/.docker")
	settings, err := a.ws.ReadFile(folder+"/config.json", overlay.MaxFileBytes)
	isUnreadable := err != nil && !errors.Is(err, workspace.ErrNotFound)
	if _, _, changed := a.files.Written(folder + "/config.json"); changed || isUnreadable ||
		!effect.Known(folder) || !workspace.IsAbs(folder) {
		return false
	}
	context = cmp.Or(context, getenv("DOCKER_CONTEXT"), gjson.Get(settings, "currentContext").Str, "default")
	return a.isLocalContext(folder, context) && a.isPodmanLocal()
}

func (a *analyzer) isLocalContext(folder, name string) bool {
	contexts, _ := a.files.ReadDir(folder + "/contexts/meta")
	for _, context := range contexts {
		facts, _ := a.ws.ReadFile(folder+"/contexts/meta/"+context.Name+"/meta.json", overlay.MaxFileBytes)
		if address := gjson.Get(facts, "Endpoints.docker.Host").Str; gjson.Get(facts, "Name").Str == name {
			return address != "" && isLocalSocket(address)
		}
	}
	return text.Among(name, localContexts)
}

// isPodmanLocal reports whether Podman has no default connection, or one to its virtual machine here.
func (a *analyzer) isPodmanLocal() bool {
	settings, _ := a.ws.ReadFile(a.ws.Home()+"/.config/containers/podman-connections.json", overlay.MaxFileBytes)
	chosen := gjson.Get(settings, "Connection.Default").Str
	address := gjson.Get(settings, "Connection.Connections").Map()[chosen].Get("URI").Str
	return isLocalSocket(address) || place.OfHostname(place.HostnameOf(address), nil).Has(effect.Loopback)
}

// isLocalSocket is false of a port on loopback and of a socket in a temporary folder, which are often tunnels.
func isLocalSocket(address string) bool {
	file, isSocket := strings.CutPrefix(address, "unix://")
	isEngines := text.Among(path.Base(file), "docker.sock podman.sock") && !strings.HasPrefix(file, "/tmp/")
	isHere := isSocket && isEngines || strings.HasPrefix(address, "npipe:////./")
	return address == "" || effect.Known(address) && isHere
}
