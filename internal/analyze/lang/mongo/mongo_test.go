package mongo

import (
	"testing"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/steptest"
)

var cases = []steptest.Case{
	{Code: `db.users.find({note: "db.users.drop()", name: /o'b/i, drop: 1}).limit(5).toArray()`, Want: "query"},
	{Code: "use shop\nshow collections", Want: "query"},
	{Code: "db.getCollectionNames().forEach(c => print(c, db[c].countDocuments({})))", Want: "query"},
	{Code: "db.adminCommand({ping: 1})", Want: "query"},
	{Code: "db.runCommand({dropDatabase: 1})", Want: "destroy.data"},
	{Code: "db.runCommand({shutdown: 1})", Want: "unknown.code"},
	{Code: "use shop; db.dropDatabase()", Want: "destroy.data"},
	{Code: `db.users["drop"]()`, Want: "destroy.data; unknown.code"},
	{Code: "db.users.deleteMany({})", Want: "destroy.data"},
	{Code: "db.users.deleteMany({a: 1})", Want: "data"},
	{Code: `db.users.aggregate([{$out: "users"}])`, Want: "destroy.data"},
	{Code: `[1].forEach(db.users["dr" + "op"])`, Want: "unknown.code"},
	{Code: `const print = require; print("fs")`, Want: "unknown.code"},
	{Code: "print(`${db.users.drop()}`)", Want: "unknown.code; destroy.data"},
	{Code: "print(process.env)", Want: "unknown.code"},
	{Code: "db.users.find(…)", Want: "unknown.code"},
}

func TestRead(t *testing.T) { steptest.Run(t, Read, lang.Source{}, cases) }

func FuzzRead(f *testing.F) { steptest.Fuzz(f, Read, cases) }
