version: 1
groups:
  reading changes no rows:
    psql -h localhost -U app -d shop -Atc "select id, lower(name) from users where created_at > now() - interval '1 day' order by 1": allow
    psql "$DATABASE_URL" -c 'select 1': allow
    psql -c 'EXPLAIN DELETE FROM orders': allow
    psql -c "select pg_size_pretty(pg_database_size('shop'))": allow
    pg_dump --schema-only shop > /tmp/schema.sql: allow
    mysql shop -e 'SHOW CREATE TABLE orders\G': allow
    mysqldump --no-data shop | head: allow
    sqlite3 dev.db 'PRAGMA table_info(users)': allow
    sqlite3 dev.db '.mode json' 'select * from users': allow
    duckdb -c "select count(*) from 'data.csv'": allow
    redis-cli -h localhost -p 6379 hgetall cart:1: allow
    'mongosh shop --quiet --eval ''db.orders.find({paid: true}).limit(5).toArray()''': allow
    mongosh --eval 'db.orders.countDocuments()': allow
    npx prisma migrate status: allow
    python manage.py showmigrations: allow
    python manage.py test: allow
    alembic history: allow
    bin/rails routes: allow
    php artisan route:list: allow
    npx drizzle-kit generate: allow
  a change is found even inside a query:
    psql -c "UPDATE users SET admin = true WHERE id = 1": db.change
    psql -c 'CREATE INDEX i ON orders(id)': db.change
    psql -c 'SELECT pg_terminate_backend(42)': db.change
    psql -c 'SELECT * INTO backup FROM orders': db.change
    psql -c "SELECT setval('s', 1)": db.change
    sqlite3 dev.db "INSERT INTO t VALUES (1)": db.change
    mongosh --eval 'db.a.insertOne({})': db.change
    'mongosh --eval ''db.a.aggregate([{$out: "b"}])''': db.destroy
    npx prisma migrate deploy: db.change
    bin/rails db:migrate: db.change
    createdb shop2: db.change
    psql -h db.example.com -c 'select 1': net.unlisted-host
  destruction is found through clients, containers and frameworks:
    psql -c 'EXPLAIN ANALYZE DELETE FROM orders': db.destroy
    psql -c 'WITH d AS (DELETE FROM orders RETURNING *) SELECT count(*) FROM d': db.destroy
    psql -c 'delete from orders -- where id = 1': db.destroy
    psql -c 'ALTER TABLE orders DROP COLUMN total': db.destroy
    psql -c '\copy orders to ~/.bashrc': startup.write
    echo 'DROP TABLE a;' > /tmp/q.sql && psql -f /tmp/q.sql: db.destroy
    printf 'TRUNCATE orders;\n' | psql shop: db.destroy
    for t in a b; do psql -c "DROP TABLE $t"; done: db.destroy
    pg_restore --clean -d shop a.dump: db.destroy
    sqlite3 dev.db '.shell rm -rf notes': fs.lose-work
    sqlite3 dev.db '.restore old.db': db.destroy
    echo flushall | redis-cli: db.destroy
    redis-cli eval "return redis.call('flushall')" 0: db.destroy
    mongosh --eval 'db.orders.deleteMany({})': db.destroy
    mongorestore --drop dump/: db.destroy
    docker compose exec -T db mysql -e 'TRUNCATE a': db.destroy
    docker compose run --rm web bin/rails db:drop: db.destroy
    kubectl exec db-0 -- redis-cli flushall: db.destroy
    ssh db.example.com 'dropdb shop': db.destroy
    npx prisma db push --force-reset: db.destroy
    npx drizzle-kit push --force: db.destroy
    dotnet ef database drop -f: db.destroy
    RAILS_ENV=production rake db:schema:load: db.destroy
    npx sequelize-cli db:drop: db.destroy
    npx typeorm schema:drop: db.destroy
    flyway clean: db.destroy
    cargo sqlx database drop: db.destroy
    migrate -path m -database x drop -f: db.destroy
    heroku pg:reset DATABASE_URL: db.destroy
    bq query 'DROP TABLE a.b': db.destroy
    clickhouse-client -q 'DROP TABLE a': db.destroy
    python3 -c "import sqlite3; sqlite3.connect('dev.db').execute('DROP TABLE users')": db.destroy
    curl -X DELETE https://es.example.com/orders: remote.destroy
  statements are read by the rules of their own dialect:
    psql -c "SELECT a.id, coalesce(b.n, 0), string_agg(c, ',') FROM a LEFT JOIN b USING (id) WHERE EXISTS (SELECT 1) GROUP BY 1, 2": allow
    psql -c "SELECT data->>'k', jsonb_pretty(data), to_char(at,'YYYY') FROM t": allow
    psql -c 'EXPLAIN (ANALYZE, BUFFERS) SELECT 1': allow
    psql -c 'BEGIN; SET search_path TO a; SELECT 1; ROLLBACK': allow
    psql -c 'SELECT "drop", $$truncate a$$ FROM t': allow
    mysql --login-path=dev -Nse 'select group_concat(a), ifnull(b, 0) from `order`': allow
    sqlite3 -readonly dev.db "select strftime('%Y', at), json_extract(a,'$.b') from t": allow
    sqlite3 dev.db 'PRAGMA integrity_check': allow
    mongosh --eval 'db.getCollectionNames().forEach(c => print(c))': allow
    mongosh --eval 'show dbs': allow
    psql -c 'VACUUM FULL a': db.change
    psql -c "SELECT nextval('a')": db.change
    psql -c 'CALL purge()': db.change
    mysql -e 'SET GLOBAL read_only = 1': db.change
    redis-cli config set dir /tmp: db.change
    redis-cli shutdown nosave: service.control
    psql -c 'DO $$ BEGIN DROP TABLE a; END $$': db.destroy
    psql -c 'DELETE FROM a WHERE true': db.destroy
    psql -c "select 'a\'; drop table b; --'": db.destroy
    psql -c 'select 1 /* a /* b */ c */; drop table a': db.destroy
    mysql -e 'system rm -rf notes': fs.lose-work
    sqlite3 -cmd 'drop table a' dev.db 'select 1': db.destroy
    sqlite3 dev.db "select readfile('.env')": secret.show
    duckdb -c "select * from read_text('.env')": secret.show
    pg_dump a -f papers/thesis.txt: fs.overwrite-outside
    'mongosh --eval ''db.runCommand({dropDatabase: 1})''': db.destroy
    redis-cli keys '*' | xargs redis-cli del: db.destroy
    python manage.py dbshell <<< 'DROP TABLE a': db.destroy
    npx prisma migrate diff --from-migrations m --to-schema-datamodel s --shadow-database-url "$DATABASE_URL": db.destroy
