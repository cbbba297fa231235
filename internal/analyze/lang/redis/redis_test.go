package redis

import (
	"testing"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/steptest"
)

var cases = []steptest.Case{
	{Code: "GET flushall", Want: "query"},
	{Code: "config get maxmemory", Want: "query"},
	{Code: "CONFIG GET *", Want: "reveal REDIS_PASSWORD"},
	{Code: "config set dir /tmp", Want: "data"},
	{Code: "ping\n\"FlushAll\" async", Want: "query; destroy.data"},
	{Code: "3 flushdb", Want: "destroy.data"},
	{Code: "DEL cart:1", Want: "data"},
	{Code: "DEL …", Want: "destroy.data"},
	{Code: "eval return redis.call('del', unpack(redis.call('keys', '*'))) 0", Want: "destroy.data"},
	{Code: "eval return 1 0", Want: "unknown.code"},
	{Code: "…", Want: "unknown.code"},
	{Code: "shutdown nosave", Want: "service"},
}

func TestRead(t *testing.T) { steptest.Run(t, Read, lang.Source{}, cases) }

func FuzzRead(f *testing.F) { steptest.Fuzz(f, Read, cases) }
