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
