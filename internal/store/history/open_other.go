//go:build !unix

package history

import (
	"os"

	"fairlead/internal/store/state"
)

func openTable(path string, flags int) (*os.File, error) {
	return os.OpenFile(path, flags|os.O_RDWR, state.FileMode)
}
