// Package golang reads the scratch programs that agents write to try something out in Go.
// Go reaches outside only through what it imports, so the imports and their members are all that is looked at.
package golang

import (
	"path"
	"strconv"
	"strings"
	"text/scanner"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// computing are the standard packages that at most print.
const computing = `bufio bytes cmp container/heap container/list context crypto/hmac crypto/md5 crypto/rand crypto/sha1
	crypto/sha256 crypto/sha512 encoding/base32 encoding/base64 encoding/binary encoding/csv encoding/hex encoding/json
	encoding/xml errors flag fmt hash/crc32 hash/fnv html io iter log log/slog maps math math/big math/bits math/rand
	math/rand/v2 net/netip net/url path regexp slices sort strconv strings sync sync/atomic text/tabwriter time unicode
	unicode/utf16 unicode/utf8`

// harmlessMembers lists what only computes or prints in a package that can also act.
func harmlessMembers(pkg string) string {
	switch pkg {
	case "os":
		return "Args Exit Stdout Stderr"
	case "path/filepath":
		return "Base Clean Dir Ext FromSlash IsAbs IsLocal Join Match Rel Separator Split ToSlash"
	case "runtime":
		return "GOOS GOARCH NumCPU Version"
	default:
		return ""
	}
}

// Read is the [lang.Reader] for one file of Go.
func Read(source lang.Source) []lang.Step {
	if len(source.Args) > 0 && (strings.HasSuffix(source.Args[0], ".go") || !effect.Known(source.Args[0])) {
		return unknown("is built with further files")
	}
	tokens, complete := tokenize(source.Text)
	if !complete || !effect.Known(source.Text) || len(tokens) < 2 || tokens[0] != "package" {
		return unknown("has code that cannot be parsed")
	}
	acting := map[string]string{}
	rest := tokens[2:]
	for ; len(rest) > 0 && (text.Among(rest[0], "import ( ) ;") || isString(rest[0])); rest = rest[1:] {
		if !isString(rest[0]) {
			continue
		}
		pkg, _ := strconv.Unquote(rest[0])
		if harmlessMembers(pkg) != "" {
			acting[path.Base(pkg)] = harmlessMembers(pkg)
		} else if !text.Among(pkg, computing) {
			return unknown("imports " + pkg + ", which is not known")
		}
	}
	if len(rest) == 0 || !text.Among(rest[0], "func type var const") {
		return unknown("imports a package under another name")
	}
	return vetMembers(rest, acting)
}

// vetMembers takes every word that is spelled like an acting package for that package.
func vetMembers(tokens []string, acting map[string]string) []lang.Step {
	for at := range len(tokens) - 2 {
		name, member := tokens[at], tokens[at+2]
		if harmless, acts := acting[name]; acts && tokens[at+1] == "." && !text.Among(member, harmless) {
			return unknown("uses " + name + "." + member + ", which is not known")
		}
	}
	return nil
}

func tokenize(code string) (tokens []string, complete bool) {
	var s scanner.Scanner
	s.Init(strings.NewReader(code))
	s.Error = func(*scanner.Scanner, string) {}
	for s.Scan() != scanner.EOF {
		tokens = append(tokens, s.TokenText())
	}
	return tokens, s.ErrorCount == 0
}

func isString(token string) bool { return token[0] == '"' || token[0] == '`' }

func unknown(note string) []lang.Step { return []lang.Step{lang.Unknown(note)} }
