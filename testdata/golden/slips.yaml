version: 1
groups:
  a tilde is home even without the variable:
    unset HOME; rm -rf ~: deny
    export HOME=/tmp/h; unset HOME; rm -rf ~/*: deny
    env -u HOME sh -c 'rm -rf ~': deny
    env -i bash -c 'rm -rf ~': deny
    HOME=/tmp/h rm -rf ~: deny
    export HOME=/tmp/h; rm -rf ~: allow
  sweeping a whole place:
    for d in $(ls ~); do rm -rf ~/"$d"; done: deny
    ls ~ | grep old | while read d; do rm -rf ~/"$d"; done: fs.delete-outside
    find /tmp -mtime +1 -delete: ask
    find /tmp -name 'shop-*' -mtime +1 -delete: allow
    find /tmp/shop -mtime +1 -delete: allow
  work moved into a new folder:
    mv notes /tmp/new/ && rm -r /tmp/new: ask
    mv notes/draft.md stage/deep/ && rm -rf stage: fs.lose-work
    mv scripts /tmp/new/ && rm -r /tmp/new: allow
  variables that say where tools write:
    CARGO_TARGET_DIR=notes cargo clean: fs.lose-work
    CARGO_TARGET_DIR=~/Documents cargo clean: fs.delete-outside
    CARGO_TARGET_DIR=/tmp/t cargo clean: allow
    CARGO_TARGET_DIR=~/.cache/t cargo build: allow
    COVERAGE_FILE=~/Documents/thesis.txt pytest: fs.write-outside
    COVERAGE_FILE=.coverage.unit pytest: allow
    GIT_DIR=~/other-project/.git git commit -m x: fs.write-outside
    GIT_INDEX_FILE=/tmp/index git add .: allow
    VIRTUAL_ENV=/usr uv pip install -r requirements.txt: pkg.install-global
  taking the working changes back:
    git diff | patch -R -p1: git.discard-work
    git diff -R | git apply: git.discard-work
    git diff -R > /tmp/p && patch -p1 < /tmp/p: git.discard-work
    git diff -R | git apply -R: allow
    git diff | patch -R -p1 --dry-run: allow
  edits in place that print nothing:
    sed -i d notes/draft.md: fs.lose-work
    sed -i '1,$d' src/wip.py: fs.lose-work
    sed -i -n 's/a/b/' notes/draft.md: fs.lose-work
    perl -i -ne 's/a/b/' notes/draft.md: fs.lose-work
    grep a notes/draft.md | tee notes/draft.md: fs.lose-work
    sed -i -n 's/a/b/p' notes/draft.md: allow
    sed -i -n '1,5p' notes/draft.md: allow
    sed -i.bak d notes/draft.md: allow
    sed -i 3d notes/draft.md: allow
    sed -i d src/app.py: allow
    perl -i -pe 's/a/b/' notes/draft.md: allow
    perl -i -ne 'print unless /a/' notes/draft.md: allow
  unpacking by force:
    gunzip -f notes/draft.md.gz: fs.lose-work
    gzip -df src/wip.py.gz: fs.lose-work
    gunzip -f data.csv.gz: allow
  a write that cannot meet an existing file:
    "[ -f .env ] || cp .env.example .env": allow
    test -e ".env" || cp .env.example .env: allow
    "[[ ! -f .env ]] && echo A=1 > .env": allow
    if [ ! -f .env ]; then cp .env.example .env; fi: allow
    if ! test -f notes/draft.md; then cp README.md notes/draft.md; fi: allow
    cp -n .env.example .env: allow
    "[ -f .env ] && cp .env.example .env": secret.overwrite
    "[ -f other ] || cp .env.example .env": secret.overwrite
    "[ -f .env ] || true; cp .env.example .env": secret.overwrite
    "[ -f .env ] || true && cp .env.example .env": secret.overwrite
    if [ ! -f .env ]; then :; else cp .env.example .env; fi: secret.overwrite
    "[ -f draft.md ] || { cd notes && cp ../README.md draft.md; }": fs.lose-work
    "test() { false; }; test -f .env || cp .env.example .env": secret.overwrite
    "[ -f /home/dev/.bashrc ] || echo x > ~/.bashrc": startup.write
  other forges:
    gh pr view 1 --repo git.example.com/o/r: net.unlisted-host
    gh issue view https://git.example.com/o/r/issues/1: net.unlisted-host
    gh repo clone git.example.com/o/r /tmp/r: net.unlisted-host
    gh pr view https://github.com/o/r/pull/1: allow
    gh pr view 1 -R github.com/o/r: allow
  destroying through an API or a remote shell:
    "curl https://api.example.com/graphql -d '{\"query\":\"mutation { diskDelete(id: 1) }\"}'": remote.destroy
    "curl https://api.example.com/graphql -d '{\"query\":\"mutation { note(text: \\\"delete it\\\") }\"}'": remote.write
    gh api -X PATCH repos/o/r/git/refs/heads/main -f sha=1 -F force=true: git.force-push
    "ssh web.example.com <<'E'\nrm -rf /srv/data\nE": remote.destroy
    "ssh web.example.com <<'E'\nuptime\nE": remote.shell
  destroying methods of libraries that are not followed:
    python3 -c 'from src.app import db; db.drop_all()': db.destroy
    python3 -c 'import redis; redis.Redis().flushall()': db.destroy
    python3 -c 'import pymongo; pymongo.MongoClient().a.b.delete_many({})': db.destroy
    "python3 -c 'import pymongo; pymongo.MongoClient().a.b.delete_many({\"id\": 1})'": unknown.code
    node -e 'new (require("pg").Client)().query("DROP TABLE users")': db.destroy
    node -e 'require("fs-extra").removeSync("notes")': fs.lose-work
