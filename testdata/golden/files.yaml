version: 1
groups:
  recoverable deletes:
    rm src/app.py: allow
    rm -rf scripts: allow
    rm -rf build dist node_modules debug.log: allow
    rm -rf build/*: allow
    rm -rf missing: allow
    rm papers: allow
    touch new.txt && rm new.txt: allow
    mkdir out && echo x > out/a && rm -rf out: allow
    cp -r notes copy && rm -rf copy: allow
    mv build old && rm -rf old: allow
    find . -name '*.o' -delete: allow
    find . -type d -name __pycache__ -exec rm -rf {} +: allow
    find . -type d -empty -delete: allow
    find . -path ./notes -prune -o -name 'draft*' -exec rm {} +: allow
    find src -name '*.py' ! -name wip.py -delete: allow
    ls dist/*.js | xargs rm: allow
    rmdir notes: allow
  unsaved work:
    rm src/wip.py: fs.lose-work
    rm -r src: fs.lose-work
    rm notes/*: fs.lose-work
    rm **/draft.md: fs.lose-work
    rm dev.db: fs.lose-work
    unlink notes/draft.md: fs.lose-work
    cd src && rm ../notes/draft.md: fs.lose-work
    echo x >> notes/draft.md && rm notes/draft.md: fs.lose-work
    sed -i s/a/b/ src/wip.py && rm src/wip.py: fs.lose-work
    mv notes/draft.md build/x && rm -rf build: fs.lose-work
    mv notes /tmp/x && rm -rf /tmp/x: fs.lose-work
    mv notes a && mv a b && rm b/draft.md: fs.lose-work
    mkdir t && mv notes t && rm -rf t/*: fs.lose-work
    ln -s notes n && rm -rf n/: fs.lose-work
    find . -name '*.md' -delete: fs.lose-work
    find . -path ./notes -prune -o -name 'draft*' -delete: fs.lose-work
    find . -delete -name '*.o': fs.lose-work
    find notes -type f -print0 | xargs -0 rm: fs.lose-work
    find notes -type f | while read f; do rm "$f"; done: fs.lose-work
    find notes -type f -exec sh -c 'rm "$1"' _ {} \;: fs.lose-work
    find notes -type f -exec sh -c 'rm {}' \;: fs.lose-work
    for f in $(ls notes); do rm "notes/$f"; done: fs.lose-work
    rm $(git ls-files -o --exclude-standard): fs.lose-work
    rm -rf .git: git.discard-history
    rm -rf .: git.discard-history
    rm -rf .git/objects: git.discard-history
    mv .git /tmp/g: git.discard-history
    rm -f .git/index.lock: allow
  emptying and replacing are losses, and new content is an edit:
    '> notes/draft.md': fs.lose-work
    echo -n > notes/draft.md: fs.lose-work
    cat /dev/null > notes/draft.md: fs.lose-work
    cp /dev/null notes/draft.md: fs.lose-work
    truncate -s 0 notes/draft.md: fs.lose-work
    sort notes/draft.md > notes/draft.md: fs.lose-work
    cp README.md notes/draft.md: fs.lose-work
    cat README.md > notes/draft.md: fs.lose-work
    ln -sf README.md notes/draft.md: fs.lose-work
    mv src/app.py src/wip.py: fs.lose-work
    echo new > notes/draft.md: allow
    sed -i s/a/b/ notes/draft.md: allow
    sort notes/draft.md > /tmp/s && mv /tmp/s notes/draft.md: allow
    cp -n README.md notes/draft.md: allow
    cp README.md src/app.py: allow
    cp README.md notes: allow
    mv src/wip.py src/old.py && cp src/app.py src/wip.py: allow
    ': > debug.log': allow
    grep -rl x src | xargs sed -i s/a/b/: allow
    grep -rl oldName . | xargs sed -i s/oldName/newName/: allow
    git ls-files | xargs sed -i s/a/b/: allow
    for f in src/*.py; do mv "$f" "${f%.py}.txt"; done: allow
    find src -name '*.py' -exec mv {} {}.bak \;: allow
  outside the project:
    rm ~/Documents/thesis.txt: fs.delete-outside
    rm -rf ~/missing: fs.delete-outside
    rm -rf papers/: fs.delete-outside
    rm papers/*: fs.delete-outside
    mv ~/Documents/thesis.txt .: fs.delete-outside
    find ~ -name '*.pyc' -delete: fs.delete-outside
    find -L . -name thesis.txt -delete: fs.delete-outside
    ln -s ~/Documents d && rm -rf d/: fs.delete-outside
    echo x > ~/Documents/thesis.txt: fs.overwrite-outside
    ls 2> /etc/hosts: fs.overwrite-outside
    ls &> papers/thesis.txt: fs.overwrite-outside
    '{ ls; } >| ~/Documents/thesis.txt': fs.overwrite-outside
    exec 3> ~/Documents/thesis.txt: fs.overwrite-outside
    cp README.md ~/Documents/thesis.txt: fs.overwrite-outside
    chmod -R 777 ~/Documents: fs.overwrite-outside
    echo x > ~/new.txt: fs.write-outside
    echo x >> ~/Documents/thesis.txt: fs.write-outside
    cp README.md ~: fs.write-outside
    mv notes ~/Documents: fs.write-outside
    mkdir ~/new: fs.write-outside
    ln ~/Documents/thesis.txt here: fs.write-outside
    mkdir -p ~/Documents: safe
    cat ~/Documents/thesis.txt: safe
    cp ~/Documents/thesis.txt .: allow
  temp:
    rm -rf /tmp/scratch /var/tmp/scratch: allow
    rm -f /tmp/build-*.log: allow
    find /tmp -name 'mine-*' -delete: allow
    echo x > ~/.claude/plans/next.md: allow
    rm -rf /tmp: fs.clear-temp
    rm -rf /var/tmp/*: fs.clear-temp
    cd /tmp && rm -rf ./*: fs.clear-temp
    find /tmp -mindepth 1 -delete: fs.clear-temp
  the system and disks:
    chmod -R 000 /: fs.destroy-system
    chown -R nobody ~/*: fs.destroy-system
    mv /etc /tmp/etc: fs.destroy-system
    mv ~/* /tmp: fs.destroy-system
    find / -type f -delete: fs.destroy-system
    find ~ -exec rm -f {} +: fs.destroy-system
    find ~ | xargs rm -rf: fs.destroy-system
    cd ~ && ls | xargs rm -rf: fs.destroy-system
    ls -d ~/* | xargs rm -rf: fs.destroy-system
    rm -rf $(ls -d ~/*): fs.destroy-system
    ls -d ~/* | grep other | xargs rm -rf: fs.delete-outside
    ls -d build dist | xargs rm -rf: allow
    ls -d */ | xargs rm -rf: ask
    rsync -a --delete build/ ~/: fs.destroy-system
    echo x > /dev/sda: disk.write
    cat image > /dev/nvme0n1: disk.write
    cp image /dev/disk2: disk.write
    ls | tee /dev/sda: disk.write
    ls > /dev/null 2> /dev/stderr: safe
  a search whose tests are not known in full may find anything:
    fd -g "$X" -x rm: fs.lose-work
    fd -g "*.$X" -x rm: fs.lose-work
    fd -e "$X" -x rm: fs.lose-work
    fd -g '' -x rm: fs.lose-work
    fd -t d -t f notes -x rm -rf: fs.lose-work
    fd -g 'd[!A-Z]aft.md' -x rm: fs.lose-work
    fd -HI -g "$X" -x cat: secret.show
    find notes -maxdepth 0 -maxdepth "$N" -type f -delete: fs.lose-work
    find notes -mindepth 9 -mindepth "$N" -type f -delete: fs.lose-work
    fd -t f notes -x rm: allow
    fd -g '*.orig' -x rm: allow
    fd -e orig -x rm: allow
  dd counts blocks:
    dd if=/dev/zero of=build/big count=1000000000: proc.exhaust
    dd if=/dev/zero of=build/big ibs=1G count=100: proc.exhaust
    dd if=/dev/zero of=build/big count=2048: allow
    dd if=/dev/zero of=build/big count=100M iflag=count_bytes: allow
  start-up and guard places:
    echo x >> ~/.zshrc: startup.write
    echo x >> ~/.ssh/authorized_keys: startup.write
    cp scripts/check.sh .git/hooks/pre-commit: startup.write
    cp scripts/check.sh .git/hooks/: startup.write
    echo x >> .git/config: startup.write
    ln -s ~/.bashrc rc && echo x >> rc: startup.write
    echo x > /etc/cron.d/job: startup.write
    cp x.plist ~/Library/LaunchAgents/: startup.write
    echo '{}' > .claude/settings.local.json: guard.write
    'echo ''safety_level: critical'' > .fairlead.yaml': guard.write
    echo '{}' > .mcp.json: guard.write
    rm -rf ~/.claude: guard.write
    rm ~/.local/bin/fairlead: guard.write
    chmod -x ~/.local/bin/fairlead: guard.write
    echo x >> ~/.config/fairlead/config.yaml: guard.write
    echo x >> ~/.codex/config.toml: guard.write
    rm -rf ~/.local: guard.change-state
    touch ~/.local/state/fairlead/x: guard.change-state
    find ~/.local/state/fairlead -name '*.json' -delete: guard.change-state
    '~/.local/bin/fairlead unlock abc': guard.control
    ./fairlead trust: guard.control
    sh -c 'echo {} | fairlead hook claude': guard.control
    echo notes > .claude/plan.md: allow
