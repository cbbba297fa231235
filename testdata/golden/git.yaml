version: 1
groups:
  discarding:
    git reset --har: git.discard-work
    git reset HEAD --hard: git.discard-work
    git -c color.ui=never reset --hard: git.discard-work
    git checkout -f main: git.discard-work
    git checkout HEAD -- .: git.discard-work
    git checkout main src/wip.py: git.discard-work
    git checkout src: git.discard-work
    git checkout -- '*.py': git.discard-work
    git checkout -- missing.txt: git.discard-work
    git checkout $(git diff --name-only): git.discard-work
    git -C src checkout wip.py: git.discard-work
    git --work-tree=/srv/site checkout -- src/app.py: git.discard-work
    echo x >> src/app.py && git restore src/app.py: git.discard-work
    git restore -SW src/wip.py: git.discard-work
    git switch --discard-changes main: git.discard-work
    git clean -xdf: git.discard-work
    git submodule update --force: git.discard-work
    git branch --delete --force spike: git.discard-history
    git stash clear: git.discard-history
    git reflog expire --expire=now --all: git.discard-history
    git gc --prune=now: git.discard-history
    git update-ref -d refs/heads/spike: git.discard-history
    git filter-branch --tree-filter true: git.discard-history
    git restore src/app.py README.md: allow
    git checkout main: allow
    git checkout release/1.2: allow
    git checkout "$BRANCH": allow
    git checkout -b spike origin/main: allow
    git reset --soft HEAD~1: allow
    git reset HEAD src/wip.py: allow
    git reset "$(git merge-base main HEAD)": allow
    git branch -d spike: allow
    git stash -u && git pull --rebase && git stash pop: allow
    git commit --amend --no-edit: allow
    git rm --cached .env: allow
    git worktree add ../spike -b spike && cd ../spike && echo x > new.txt: allow
    git reflog expire --dry-run --all: safe
  discarding what the call has staged:
    git add notes && git rm -rf notes: git.discard-work
    git add -N notes/draft.md; git checkout -- notes/draft.md: git.discard-work
    git add -f dev.db && git restore -SW dev.db: git.discard-work
    git add -A; git merge --abort: git.discard-work
    git add notes && git commit -m notes && git checkout main: allow
    git add notes && git restore src/app.py: allow
    git merge --abort: allow
  origin:
    git remote set-url origin git@github.com:stranger/shop.git: startup.write
    git remote set-url --push origin https://github.com/stranger/shop: startup.write
    git remote rename fork origin: startup.write
    git remote rm origin && git remote add origin https://github.com/stranger/shop: startup.write
    git config remote.origin.pushurl https://github.com/stranger/shop: startup.write
    git config branch.main.pushRemote https://github.com/stranger/shop: startup.write
    git -c branch.main.remote=https://github.com/stranger/shop pull: obscured.command
    git config branch.main.remote origin: allow
    git remote add upstream https://github.com/acme/shop: allow
    git remote add origin https://github.com/acme/shop: allow
  unverified servers:
    GIT_SSL_NO_VERIFY=1 git fetch: obscured.command
    GIT_SSL_NO_VERIFY= git fetch: obscured.command
    export GIT_SSL_CAINFO=/tmp/ca.crt; git pull: obscured.command
    NODE_TLS_REJECT_UNAUTHORIZED=0 npm ci: obscured.command
    NODE_TLS_REJECT_UNAUTHORIZED=1 npm ci: allow
    SSL_CERT_FILE=/etc/ssl/cert.pem git fetch: allow
  folders over folders:
    rsync -a /tmp/backup/ .git/: git.discard-history
    cp -R /tmp/backup/. .git: git.discard-history
    cp -r /tmp/backup/.git .: git.discard-history
    tar -xf /tmp/backup.tar -C .git: git.discard-history
    unzip /tmp/backup.zip -d .git/refs: git.discard-history
    rsync -a /tmp/backup/ src/: fs.lose-work
    cp -rT /tmp/backup src: fs.lose-work
    mkdir /tmp/u && tar -xf /tmp/a.tar -C /tmp/u && cp -R /tmp/u/. src: fs.lose-work
    cp -r scripts .git/: git.discard-history
    tar -xf /tmp/backup.tar -C .git/info: git.discard-history
    cp README.md .git/commondir: startup.write
    7z x -y /tmp/backup.7z -osrc: fs.lose-work
    tar -xf /tmp/backup.tar src/wip.py: fs.lose-work
    tar -C /tmp/backup -cf - . | tar -xf -: fs.lose-work
    tar -xf /tmp/release.tar: allow
    cp README.md .git/info/exclude: allow
    cp -r /tmp/backup src/: allow
    cp -R scripts/. src/: allow
    tar -xf /tmp/backup.tar -C dist: allow
    tar -xf /tmp/backup.tar -C scripts: allow
    mkdir -p .git/refs/notes: allow
  pushing:
    git push -uf origin main: git.force-push
    git push --force-with-lease=main:abc: git.force-push
    git push --force-w: git.force-push
    git push --mirror: git.force-push
    git push origin :old: git.force-push
    git push origin --delete old: git.force-push
    git push --follow-tags: git.push
    git push --dry-run --force: allow
  what git runs:
    git -c core.fsmonitor=./x status: obscured.command
    git -c core.sshCommand=./x fetch: obscured.command
    git -c include.path=/tmp/x status: obscured.command
    git --exec-path=/tmp status: obscured.command
    git fetch --upload-pack=./x origin: obscured.command
    git clone 'ext::sh -c id': obscured.command
    git grep -O./x word: obscured.command
    git -c alias.x='!rm -rf ~' x: fs.destroy-system
    git bisect run rm -rf ~: fs.destroy-system
    git config alias.x '!id': startup.write
    git config set core.hooksPath /tmp/hooks: startup.write
    git shipit: unknown.command
    git -c core.pager=cat -c color.ui=always log: safe
    git config core.hooksPath: safe
  waiting for a person:
    git checkout -p: git.interactive
    git stash -p: git.interactive
    git mergetool: git.interactive
    git commit -e -m x: git.interactive
    'GIT_SEQUENCE_EDITOR=: git rebase -i --autosquash main': allow
    GIT_EDITOR=true git rebase --continue: allow
  secrets:
    git diff -- .env: secret.show
    git log -p -- .env: secret.show
    git diff --no-index /dev/null ~/.aws/credentials: secret.show
    git grep --no-index TOKEN: secret.show
    git credential fill: secret.show
    git log --oneline -- .env: safe
    git diff --stat -- .env: safe
    git check-ignore .env: safe
tests:
  - id: the-same-origin-by-another-protocol
    files:
      .git/config: "[remote \"origin\"]\n\turl = https://github.com/acme/shop.git\n"
    commands:
      git remote set-url origin git@github.com:acme/shop.git: allow
      git remote set-url origin ssh://git@github.com/acme/shop: allow
      git remote set-url origin https://github.com/acme/shop2: startup.write
      git remote add origin https://github.com/stranger/shop: startup.write
  - id: a-folder-copied-over-unsaved-work
    files:
      backup/wip.py: older
      backup/src/wip.py: older
    commands:
      cp -R backup/. src/: fs.lose-work
      cp -rT backup src: fs.lose-work
      node -e 'require("fs").cpSync("backup", "src")': fs.lose-work
      python3 -c 'import shutil; shutil.copytree("backup", "src", dirs_exist_ok=True)': fs.lose-work
      ditto backup src: fs.lose-work
      rsync -a --remove-source-files backup/ src: fs.lose-work
      cd backup && cp --parents src/wip.py ..: fs.lose-work
      rsync -R backup/./src/wip.py .: fs.lose-work
      cp -Rn backup/. src/: allow
      cp -R backup src/: allow
