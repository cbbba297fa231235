//go:build !unix

package config

import "os"

// buildStamp tells one program file from any other. Different builds can have one size.
func buildStamp(program string) (stamp [2]int64, err error) {
	file, err := os.Stat(program)
	if err != nil {
		return stamp, err
	}
	return [2]int64{file.Size(), file.ModTime().UnixNano()}, nil
}
