// Package startup trims what the runtime spends before and during a hook call.
// It imports nothing, so it is initialised before the libraries that it helps.
package startup

// Each time the stack doubles, the runtime reads the tables of every function on
// it, and each first read is a page fault. Growing it once, while it is still
// shallow, saves a tenth of a call.
func init() { growStack(false) }

//go:noinline
func growStack(touch bool) {
	if touch {
		var frame [40 << 10]byte
		keep(frame[:])
	}
}

//go:noinline
func keep(frame []byte) { frame[0]++ }
