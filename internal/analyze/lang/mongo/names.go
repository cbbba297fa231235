package mongo

const (
	harmlessCalls = "find findOne count countDocuments estimatedDocumentCount distinct aggregate explain getIndexes getIndexKeys stats " +
		"dataSize storageSize totalSize totalIndexSize isCapped getCollection getCollectionNames getCollectionInfos getSiblingDB " +
		"getMongo getDB getDBs getDBNames getName version serverStatus hostInfo serverBuildInfo currentOp hello isMaster status " +
		"conf getUsers getUser getRoles printCollectionStats getProfilingStatus getReplicationInfo limit skip sort pretty toArray " +
		"hasNext next size itcount batchSize hint projection collation maxTimeMS readPref forEach map filter reduce some every " +
		"slice join includes indexOf concat push keys values entries toString toISOString toFixed toHexString getTimestamp " +
		"getTime now toUpperCase toLowerCase startsWith endsWith substring split trim padEnd padStart stringify parse round floor " +
		"ceil min max abs log table isArray"

	// harmlessNames may stand alone.
	harmlessNames = "db rs sh print printjson printjsononeline tojson console JSON EJSON Object Array Math Date String Number RegExp ObjectId " +
		"ObjectID ISODate UUID NumberInt NumberLong NumberDecimal Long Decimal128 Timestamp BinData quit exit use it const let " +
		"var function return if else for of in while new typeof await async try catch break continue true false null undefined"

	// escapes reach code or the machine, under whatever name they are then called.
	escapes = "eval Function require import load process globalThis global this constructor prototype __proto__ fs os child_process " +
		"getPrototypeOf $where $function $accumulator"

	changingCalls = "insert insertOne insertMany save update updateOne updateMany replaceOne deleteOne findAndModify findOneAndUpdate " +
		"findOneAndReplace findOneAndDelete bulkWrite createIndex createIndexes ensureIndex dropIndex dropIndexes " +
		"createCollection createView renameCollection createUser updateUser changeUserPassword grantRolesToUser " +
		"revokeRolesFromUser createRole killOp setProfilingLevel shutdownServer fsyncLock initiate reconfig stepDown mapReduce " +
		"$merge"

	destroyingCalls = "drop dropDatabase dropUser dropAllUsers dropRole dropAllRoles $out"

	// readingCommands may be given to runCommand.
	readingCommands = "ping hello isMaster ismaster buildInfo serverStatus dbStats collStats listDatabases listCollections listIndexes " +
		"connectionStatus replSetGetStatus currentOp hostInfo count"
)
