// Package redis reads Redis commands, one to a line.
package redis

import (
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

// A command with subcommands is listed as "command.subcommand".
const (
	reading = "ping echo info dbsize time role lastsave select auth hello quit exit help command multi exec discard watch unwatch " +
		"readonly get mget getrange strlen substr lcs exists type ttl pttl expiretime pexpiretime keys scan randomkey dump object " +
		"getbit bitcount bitpos bitfield_ro hget hmget hgetall hkeys hvals hlen hexists hstrlen hscan hrandfield httl lrange llen " +
		"lindex lpos smembers scard sismember smismember srandmember sscan sinter sintercard sunion sdiff zrange zrevrange " +
		"zrangebyscore zrevrangebyscore zrangebylex zrevrangebylex zcard zcount zlexcount zscore zmscore zrank zrevrank zscan " +
		"zrandmember zinter zunion zdiff xrange xrevrange xlen xread xinfo xpending pfcount geopos geodist geohash geosearch " +
		"sort_ro pubsub subscribe psubscribe monitor json.get json.mget json.type json.objkeys json.arrlen ft.search ft.info " +
		"ft._list ft.aggregate ts.get ts.range ts.info config.get client.list client.info client.id client.getname memory.usage " +
		"memory.stats memory.doctor slowlog.get slowlog.len latency.latest latency.history latency.doctor cluster.info " +
		"cluster.nodes cluster.slots cluster.shards cluster.keyslot cluster.myid acl.whoami acl.users acl.cat module.list " +
		"script.exists function.list sentinel.masters sentinel.master sentinel.replicas sentinel.get-master-addr-by-name"

	changing = "set setex psetex setnx mset msetnx getset getdel getex append setrange setbit bitop bitfield incr incrby incrbyfloat " +
		"decr decrby del unlink expire pexpire expireat pexpireat persist rename renamenx copy move restore sort hset hsetnx " +
		"hmset hdel hincrby hincrbyfloat lpush rpush lpushx rpushx lpop rpop blpop brpop lset lrem ltrim linsert lmove rpoplpush " +
		"sadd srem spop smove sinterstore sunionstore sdiffstore zadd zrem zincrby zpopmin zpopmax zremrangebyscore " +
		"zremrangebyrank zremrangebylex zunionstore zinterstore xadd xdel xtrim xack xclaim xautoclaim xgroup xreadgroup pfadd " +
		"pfmerge geoadd publish save bgsave bgrewriteaof json.set json.del ft.create ts.add config.set config.rewrite " +
		"config.resetstat client.kill client.pause slowlog.reset acl.setuser acl.deluser script.load script.flush function.load " +
		"function.delete memory.purge"

	destroying = "flushall flushdb swapdb replicaof slaveof migrate ft.dropindex function.flush cluster.reset cluster.flushslots " +
		"cluster.forget debug.reload debug.flushall"
)

// Read returns what the commands would do.
func Read(source lang.Source) (steps []lang.Step) {
	seen := map[effect.Action]bool{}
	for line := range strings.Lines(source.Text) {
		words := strings.Fields(strings.ToLower(text.Without(line, `"'`)))
		// A number in front repeats the command.
		if len(words) > 0 && strings.Trim(words[0], "0123456789") == "" {
			words = words[1:]
		}
		if len(words) == 0 {
			continue
		}
		if step := command(words[0], strings.Join(words[1:], " ")); !seen[step.Action] {
			seen[step.Action] = true
			steps = append(steps, step)
		}
	}
	return steps
}

func command(name, arguments string) lang.Step {
	subcommand, rest, _ := strings.Cut(arguments, " ")
	in := func(list string) bool { return text.Among(name, list) || text.Among(name+"."+subcommand, list) }
	isScript, isDelete := in("eval evalsha fcall"), in("del unlink")
	holds := func(piece string) bool { return strings.Contains(arguments, piece) }
	deletesAnyKey := isDelete && holds(effect.Hole) && !holds(":")
	deletesFoundKeys := isScript && holds("(keys,") && (holds("(del,") || holds("(unlink,"))
	mayNamePassword := rest == "*" || strings.Contains(rest, "pass") || strings.Contains(rest, "auth") || !effect.Known(rest)
	switch {
	case in(destroying), isScript && holds("flush"):
		return lang.Step{Action: effect.DataLoss, Note: "discards what a Redis database holds"}
	case deletesAnyKey, deletesFoundKeys:
		return lang.Step{Action: effect.DataLoss, Note: "deletes every Redis key that it is handed"}
	case in("shutdown"):
		return lang.Step{Action: effect.Service, Note: "stops the Redis server"}
	case in("acl.list acl.getuser"), in("config.get") && mayNamePassword:
		return lang.Step{Action: effect.Reveal, Target: "REDIS_PASSWORD", Note: "shows the Redis server's password"}
	case in(reading):
		return lang.Step{Action: effect.Query}
	case in(changing):
		return lang.Step{Action: effect.DataChange, Note: "changes what Redis holds"}
	default:
		return lang.Unknown("runs a Redis command that is not known")
	}
}
