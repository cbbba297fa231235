# Databases and their hosts.

supabase:
  source: supabase-community/supabase-mcp
  target: database <project_id|branch_id>
  tools:
    execute_sql, apply_migration: {needs: query !sql, traits: private, input: {query: code:postgres}}
    list_tables, list_extensions, list_migrations, get_advisors, get_project_url, get_publishable_keys: query
    get_cost, generate_typescript_types, list_edge_functions, get_edge_function, list_storage_buckets: query
    get_storage_config: query
    confirm_cost: none
    deploy_edge_function, update_storage_config, pause_project: {does: remote, target: service <project_id>}
    restore_project: {does: remote, target: service <project_id>}
    merge_branch: {does: data, needs: branch_id, note: applies a branch's migrations to the main database}
    rebase_branch: {does: data, needs: branch_id}
    delete_branch: {does: destroy.data, needs: branch_id, note: deletes a database branch with its data}
    reset_branch: {does: destroy.data, needs: branch_id, note: "resets a database branch, which loses its data"}
  examples:
    - [execute_sql, {project_id: abc, query: TRUNCATE carts}, db.destroy]
    - [execute_sql, {project_id: abc, query: "select 'drop table carts'"}, remote.query]
    - [apply_migration, {name: x, query: create table carts (id int)}, db.change]
    - [reset_branch, {branch_id: b}, db.destroy]
    - [get_publishable_keys, {project_id: abc}, remote.query]

neon:
  source: neondatabase/mcp-server-neon
  needs: projectId
  target: database <projectId>/<branchId|branchIdOrName|>/<databaseName|>
  tools:
    run_sql: {needs: projectId sql, traits: private, input: {sql: code:postgres}}
    run_sql_transaction: {traits: private, input: {sqlStatements: code:postgres}}
    explain_sql_statement:
      does: query
      # It runs the statement unless it is told not to.
      cases: {"!analyze=false": {does: none, input: {sql: code:postgres}}}
    describe_project, describe_branch, describe_table_schema, get_database_tables, list_slow_queries: query
    list_branch_computes, compare_database_schema: query
    # These two work on a temporary branch.
    prepare_database_migration, prepare_query_tuning: remote
    complete_database_migration, complete_query_tuning:
      input: {"migrationSql, suggestedSqlStatements": code:postgres}
      does: data
      cases: {applyChanges=false: {does: remote, input: {"migrationSql, suggestedSqlStatements": value}}}
    reset_from_parent: {does: destroy.data, note: replaces a branch's data with its parent's}
    delete_project: {does: destroy, note: deletes the project <projectId>}
    get_connection_string: {does: reveal, note: shows a database's address with its password}
  examples:
    - [run_sql_transaction, {projectId: p, sqlStatements: [select 1, drop table carts]}, db.destroy]
    - [explain_sql_statement, {projectId: p, sql: delete from carts, analyze: false}, remote.query]
    - [explain_sql_statement, {projectId: p, sql: delete from carts}, db.destroy]
    - [get_connection_string, {projectId: p}, secret.show]

postgres:
  source: crystaldba/postgres-mcp
  tools:
    list_schemas, get_object_details, analyze_workload_indexes, analyze_query_indexes, analyze_db_health: query
    get_top_queries: query
    explain_query:
      does: query
      cases: {analyze: {does: none, input: {sql: code:postgres}}}
  examples:
    - [explain_query, {sql: delete from carts}, remote.query]
    - [explain_query, {sql: delete from carts, analyze: true}, db.destroy]

dbhub:
  source: bytebase/dbhub
  tools:
    # With several databases, each has a tool of its own.
    execute_sql, execute_sql_*: {needs: sql, traits: private, input: {sql: code:sql}}
    search_objects, explain_sql: query
  examples:
    - [execute_sql_orders, {sql: update carts set total = 0}, db.destroy]
    - [execute_sql, {sql: update carts set total = 0 where id = 1}, db.change]

clickhouse:
  source: ClickHouse/mcp-clickhouse
  tools:
    run_query, run_chdb_select_query:
      needs: query=select*|drop*|truncate*|alter*|insert*|create*
      traits: private
      input: {query: code:sql}
    list_databases: query
  examples:
    - [run_query, {query: DROP DATABASE events}, db.destroy]

mongodb:
  source: mongodb-js/mongodb-mcp-server
  needs: database
  target: database <database> <collection>
  tools:
    find, count: {does: query, traits: private}
    collection-indexes, collection-schema, collection-storage-size, db-stats, explain, list-collections: query
    aggregate, aggregate-db: {traits: private, input: {"db.collection.aggregate(<pipeline>)": code:mongo}}
    insert-many, create-collection, create-index, drop-index: data
    delete-many: {input: {"db.collection.deleteMany(<filter|>)": code:mongo}}
    update-many:
      does: data
      cases: {"!filter": {does: destroy.data, note: changes every document of <collection>}}
    rename-collection:
      does: data
      cases: {dropTarget: {does: destroy.data, note: drops the collection <newName> to take its name}}
    drop-collection: {does: destroy.data, note: drops the collection <collection>}
    drop-database: {does: destroy.data, note: drops the database <database>}
    atlas-local-delete-deployment, atlas-streams-teardown: {does: destroy, needs: ""}
    atlas-create-db-user:
      needs: ""
      does: remote
      cases: {"!password": {does: remote reveal, note: makes a database user and shows its password}}
  examples:
    - [delete-many, {database: d, collection: c, filter: {}}, db.destroy]
    - [delete-many, {database: d, collection: c}, db.destroy]
    - [delete-many, {database: d, collection: c, filter: {age: 3}}, db.change]
    - [update-many, {database: d, collection: c, update: {$set: {a: 1}}}, db.destroy]
    - [aggregate, {database: d, collection: c, pipeline: [{$out: c}]}, db.destroy]
    - [aggregate, {database: d, collection: c, pipeline: [{$match: {a: 1}}]}, remote.query]

redis:
  source: redis/mcp-redis
  needs: key|name
  target: database redis
  tools:
    hget, hgetall, hexists, json_get, lrange, llen, smembers, zrange, xrange: {does: query, traits: private}
    hset, hdel, json_set, json_del, lpush, rpush, lpop, rpop, lrem, sadd, srem, zadd, zrem, xadd, xdel, expire: data
    delete: {does: data, needs: key !bucket}
    scan_keys, scan_all_keys, dbsize: {does: query, needs: ""}
  examples:
    - [delete, {key: "cart:1"}, db.change]
    - [hgetall, {name: "cart:1"}, remote.query]
