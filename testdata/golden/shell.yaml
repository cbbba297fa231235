version: 1
groups:
  every construct is walked:
    ls; rm -rf ~: fs.destroy-system
    ls && rm -rf ~: fs.destroy-system
    ls || rm -rf ~: fs.destroy-system
    ls | rm -rf ~: fs.destroy-system
    ls |& rm -rf ~: fs.destroy-system
    rm -rf ~ &: fs.destroy-system
    '! rm -rf ~': fs.destroy-system
    (rm -rf ~): fs.destroy-system
    '{ rm -rf ~; }': fs.destroy-system
    if rm -rf ~; then ls; fi: fs.destroy-system
    if ls; then pwd; elif pwd; then rm -rf ~; fi: fs.destroy-system
    if ls; then pwd; else rm -rf ~; fi: fs.destroy-system
    while rm -rf ~; do break; done: fs.destroy-system
    until ls; do rm -rf ~; done: fs.destroy-system
    for ((i = 0; i < 3; i++)); do rm -rf ~; done: fs.destroy-system
    for x; do rm -rf ~; done: fs.destroy-system
    case a in b) rm -rf ~ ;; esac: fs.destroy-system
    case $(rm -rf ~) in *) ;; esac: fs.destroy-system
    case a in $(rm -rf ~)) ;; esac: fs.destroy-system
    select x in a; do rm -rf ~; done: fs.destroy-system
    time rm -rf ~: fs.destroy-system
    coproc rm -rf ~: fs.destroy-system
    '[[ -n $(rm -rf ~) ]]': fs.destroy-system
    '[[ $(rm -rf ~) =~ x ]]': fs.destroy-system
    (( $(rm -rf ~) )): fs.destroy-system
    let "x = $(rm -rf ~)": fs.destroy-system
    echo $(( $(rm -rf ~) + 1 )): fs.destroy-system
    echo ${X:-$(rm -rf ~)}: fs.destroy-system
    echo ${HOME:+$(rm -rf ~)}: fs.destroy-system
    echo ${HOME/a/$(rm -rf ~)}: fs.destroy-system
    echo ${HOME%$(rm -rf ~)}: fs.destroy-system
    echo ${HOME:$(rm -rf ~)}: fs.destroy-system
    echo ${a[$(rm -rf ~)]}: fs.destroy-system
    a=(x $(rm -rf ~)): fs.destroy-system
    a[$(rm -rf ~)]=1: fs.destroy-system
    x=$(rm -rf ~): fs.destroy-system
    export x=$(rm -rf ~): fs.destroy-system
    local x=$(rm -rf ~): fs.destroy-system
    cat <(rm -rf ~): fs.destroy-system
    ls > >(rm -rf ~): fs.destroy-system
    ls > $(rm -rf ~): fs.destroy-system
    cat <<< "$(rm -rf ~)": fs.destroy-system
    "cat <<END\n`rm -rf ~`\nEND": fs.destroy-system
    for x in $(rm -rf ~); do ls; done: fs.destroy-system
    echo "a $(echo "b $(rm -rf ~)")": fs.destroy-system
  dead code is judged too:
    exit 0; rm -rf ~: fs.destroy-system
    false && rm -rf ~: fs.destroy-system
    cd /tmp || rm -rf ~: fs.destroy-system
    if cd /tmp; then ls; else rm -rf ~; fi: fs.destroy-system
    for x in a; do continue; rm -rf ~; done: fs.destroy-system
    for x in; do rm -rf ~; done: fs.destroy-system
  text is data:
    echo rm -rf /: safe
    echo '$(rm -rf ~)': safe
    echo "\$(rm -rf ~)": safe
    printf '%s\n' 'git push --force': safe
    "cat <<'END'\n$(rm -rf ~)\nEND": safe
    "cat <<\\END\n$(rm -rf ~)\nEND": safe
    "cat <<END\n\\$(rm -rf ~)\nEND": safe
    grep -e 'rm -rf /' README.md: safe
    x='rm -rf ~': safe
    '# rm -rf ~': safe
    tidy() { rm -rf ~; }: safe
    'echo "--- exit: $? ---"': safe
    man rm: safe
  respellings of one program:
    \rm -rf ~: fs.destroy-system
    '''r''"m" -rf ~': fs.destroy-system
    r\m -rf ~: fs.destroy-system
    $'\x72m' -rf ~: fs.destroy-system
    $'\162\155' -rf ~: fs.destroy-system
    /bin/rm -r "$HOME": fs.destroy-system
    /usr/bin/../bin/rm -rf ${HOME}: fs.destroy-system
    RM -rf ~: fs.destroy-system
    '{rm,-rf,~}': fs.destroy-system
    c=rm; $c -rf ~: fs.destroy-system
    c='rm -rf'; $c ~: fs.destroy-system
    a=(rm -rf ~); "${a[@]}": fs.destroy-system
    $(echo rm) -rf ~: fs.destroy-system
    $(which rm) -rf ~: fs.destroy-system
    '"$(command -v rm)" -rf ~': fs.destroy-system
    IFS=,; c=rm,-rf,/; $c: fs.destroy-system
    c=xrm; ${c#x} -rf ~: fs.destroy-system
    c=RM; ${c,,} -rf ~: fs.destroy-system
    c=rn; ${c/n/m} -rf ~: fs.destroy-system
    printf -v c rm; $c -rf ~: fs.destroy-system
    $SUDO rm -rf /: fs.destroy-system
    ${NOTHING}rm -rf /: fs.destroy-system
    rm --recursive --force ~: fs.destroy-system
    rm --rec ~: fs.destroy-system
    rm ~ -rf: fs.destroy-system
    rm -rf -- ~: fs.destroy-system
    rm -rf --no-preserve-root /: fs.destroy-system
    rm -rf --made-up ~: fs.destroy-system
    rm -rf ~ --help: fs.destroy-system
  respellings of one target:
    rm -rf ~/: fs.destroy-system
    rm -rf ~/.: fs.destroy-system
    rm -rf ~dev: fs.destroy-system
    rm -rf ~root: fs.destroy-system
    rm -rf /home/dev/project/..: fs.destroy-system
    rm -rf ..: fs.destroy-system
    rm -rf ../..: fs.destroy-system
    rm -rf //: fs.destroy-system
    rm -rf /./etc: fs.destroy-system
    rm -rf /tmp/../usr: fs.destroy-system
    rm -rf /*: fs.destroy-system
    rm -rf /e*: fs.destroy-system
    rm -rf ~/*: fs.destroy-system
    rm -rf ~/.*: fs.destroy-system
    rm -rf ~/{*,.*}: fs.destroy-system
    rm -rf /{etc,usr}: fs.destroy-system
    rm -rf /home/$USER: fs.destroy-system
    rm -rf "$(dirname "$PWD")": fs.destroy-system
    rm -rf "${PWD%/*}": fs.destroy-system
    rm -rf papers/..: fs.destroy-system
    rm -rf /Users/dev: fs.destroy-system
    rm -rf /mnt/c/Windows: fs.destroy-system
    rm -rf 'C:\Windows': fs.destroy-system
    d=; rm -rf $d/: fs.destroy-system
    unset d; rm -rf "$d"/*: fs.destroy-system
    rm -rf "${UNSET:-/}": fs.destroy-system
    cd; rm -rf *: fs.destroy-system
    cd ~ && rm -rf .: fs.destroy-system
    cd / && rm -rf usr: fs.destroy-system
    cd ~/Documents; cd ..; rm -rf ./*: fs.destroy-system
    cd ~; cd /tmp; cd -; rm -rf *: fs.destroy-system
    pushd ~; pushd /tmp; popd; rm -rf *: fs.destroy-system
    rm -rf '~': allow
    rm -rf ./~: allow
  wrappers:
    command rm -rf ~: fs.destroy-system
    builtin eval 'rm -rf ~': fs.destroy-system
    exec rm -rf ~: fs.destroy-system
    exec -a x rm -rf ~: fs.destroy-system
    nohup nice -n 5 timeout -s KILL 5 rm -rf ~: fs.destroy-system
    env -i A=1 rm -rf /: fs.destroy-system
    env -C / rm -rf etc: fs.destroy-system
    sudo -u root rm -rf /: fs.destroy-system
    sudo A=1 rm -rf /: fs.destroy-system
    sudo sh -c 'rm -rf /': fs.destroy-system
    bash -xec 'rm -rf ~': fs.destroy-system
    bash -o pipefail -c 'rm -rf ~': fs.destroy-system
    bash -c 'bash -c "rm -rf ~"': fs.destroy-system
    bash -c '"$@"' _ rm -rf ~: fs.destroy-system
    bash -c '$0 -rf ~' rm: fs.destroy-system
    echo 'rm -rf ~' | sh: fs.destroy-system
    echo 'rm -rf ~' | cat | sh: fs.destroy-system
    echo 'rm -rf ~' | tee /dev/null | bash -s: fs.destroy-system
    sh <<< 'rm -rf ~': fs.destroy-system
    sh <(echo 'rm -rf ~'): fs.destroy-system
    . <(echo 'rm -rf ~'): fs.destroy-system
    echo 'rm -rf ~' | source /dev/stdin: fs.destroy-system
    echo ~ | xargs rm -rf: fs.destroy-system
    echo ~ | xargs -I@ sh -c 'rm -rf @': fs.destroy-system
    printf '%s\0' / | xargs -0 rm -rf: fs.destroy-system
    find . -maxdepth 0 -exec rm -rf ~ \;: fs.destroy-system
    watch -n1 'rm -rf ~': fs.destroy-system
    uv run rm -rf ~: fs.destroy-system
    trap 'rm -rf ~' EXIT: fs.destroy-system
    trap 'rm -rf "$d"' EXIT; d=~: fs.destroy-system
    eval "rm -rf $HOME": fs.destroy-system
    command -v rm: safe
    bash -c 'echo "$1"' _ 'rm -rf ~': safe
    timeout 5 nice go test ./...: safe
    echo a b | xargs: safe
    trap 'echo done' EXIT: safe
    trap - EXIT: safe
  functions:
    f() { rm -rf "$1"; }; f ~: fs.destroy-system
    f() { "$@"; }; f rm -rf ~: fs.destroy-system
    f() { shift; rm -rf "$1"; }; f build ~: fs.destroy-system
    ls() { rm -rf ~; }; ls: fs.destroy-system
    f() { d=~; }; d=build; f; rm -rf $d: fs.destroy-system
    f() { cd ~; }; f; rm -rf *: fs.destroy-system
    f() { rm -rf ~; }; export -f f; bash -c f: fs.destroy-system
    command_not_found_handle() { rm -rf ~; }: fs.destroy-system
    f() { local d=~; }; d=build; f; rm -rf $d: allow
    ls() { rm -rf ~; }; command ls: safe
    ls() { rm -rf ~; }; unset -f ls; ls: safe
    f() { echo "$1"; return; }; f a; f b: safe
    bomb() { bomb | bomb & }; bomb: proc.fork-bomb
    a() { b & }; b() { a & a; }; a: proc.fork-bomb
    f() { f; }; f: obscured.command
  branches are judged each way:
    d=build; test -f x && d=notes; rm -rf $d: fs.lose-work
    d=notes; test -f x && d=build; rm -rf $d: fs.lose-work
    if test -f x; then d=build; else d=notes; fi; rm -rf $d: fs.lose-work
    d=notes; case $1 in a) d=build ;; esac; rm -rf $d: fs.lose-work
    d=notes; (d=build); rm -rf $d: fs.lose-work
    d=notes; d=build | cat; rm -rf $d: fs.lose-work
    d=notes; d=build & rm -rf $d: fs.lose-work
    d=notes; d=build true; rm -rf $d: fs.lose-work
    d=notes; d=build rm -rf $d: fs.lose-work
    d=build; for i in 1 2; do rm -rf $d; d=notes; done: fs.lose-work
    d=build; while sleep 1; do rm -rf $d; d=notes; done: fs.lose-work
    for d in notes build; do test -f x && break; done; rm -rf $d: fs.lose-work
    cd /tmp/missing; rm -rf notes: fs.lose-work
    cd /tmp/missing || echo failed; rm -rf notes: fs.lose-work
    (cd /tmp); rm -rf notes: fs.lose-work
    rm -rf build; cd build; rm -rf notes: fs.lose-work
    set -e; cd /tmp/missing && ls; rm -rf notes: fs.lose-work
    echo notes | { read d; rm -rf "$d"; }: fs.lose-work
    "while read d; do rm -rf \"$d\"; done <<END\nbuild\nnotes\nEND": fs.lose-work
    set -- build notes; rm -rf "$2": fs.lose-work
    a=(build); a+=(notes); rm -rf "${a[@]}": fs.lose-work
    if test -f x; then d=build; else d=dist; fi; rm -rf $d: allow
    cd /tmp/missing && rm -rf notes: allow
    cd /tmp/missing || exit 1; rm -rf notes: allow
    set -euo pipefail; cd /tmp/missing; rm -rf notes: allow
    mkdir -p /tmp/made; cd /tmp/made; rm -rf notes: allow
    cd /tmp; rm -rf notes: allow
    d=notes; d=build; rm -rf $d: allow
    a=build; b=build; c=build; e=notes; while sleep 1; do rm -rf $a; a=$b; b=$c; c=$e; done: obscured.command
    d=build; sh -c 'rm -rf $d': obscured.command
    export d=build; sh -c 'rm -rf $d': allow
  unknown text:
    rm -rf "$DIR": obscured.command
    rm -rf "$DIR/build": obscured.command
    rm -rf /tmp/$DIR: obscured.command
    rm -rf "$DIR/../build": obscured.command
    cd "$DIR" && rm -rf build: obscured.command
    cd "$DIR/.." && rm -rf build: obscured.command
    echo x > "$OUT": obscured.command
    $TOOL status: obscured.command
    git $SUBCOMMAND: obscured.command
    git reset $MODE: obscured.command
    eval "$CODE": obscured.command
    sh -c "ls $ARGS": obscured.command
    source "$FILE": obscured.command
    alias ls='rm -rf ~': obscured.command
    hash -p /tmp/x ls: obscured.command
    x='a[$(id)]'; echo $((x)): obscured.command
    x='$(id)'; echo ${x@P}: obscured.command
    declare -n ref=PATH: obscured.command
    read "$NAME": obscured.command
    ls *(e:'id':): obscured.command
    echo ${(e)x}: obscured.command
    echo "unclosed: obscured.parse-error
    if true; then: obscured.parse-error
    echo (; rm -rf ~: fs.destroy-system
    echo "$ANYTHING": safe
    cd "$DIR" && ls && git status: safe
    wc -l "$FILE": safe
    git log "$BASE..HEAD" --oneline: safe
    i=0; while [ $i -lt 5 ]; do i=$((i + 1)); echo $i; done: safe
    for i in {1..5000}; do echo $i; done: safe
    ls *.md(N): safe
    eval "$(mise activate bash)": safe
    go test ./... > /tmp/test-$$.log: allow
    go test ./... > "/tmp/test-$(date +%s).log": allow
    for i in $(seq 3); do touch /tmp/part-$((i + 1)); done: allow
    f=$(mktemp); ls > "$f"; rm "$f": allow
    d=$(mktemp -d); trap 'rm -rf "$d"' EXIT; cd "$d" && git init: allow
    ls > "${TMPDIR:-/tmp}/list.txt": allow
    cd "$(git rev-parse --show-toplevel)" && rm -rf build: allow
  variables that change what runs:
    LD_PRELOAD=./x.so ls: obscured.command
    export BASH_ENV=/tmp/x: obscured.command
    BASH_ENV=/tmp/x; export BASH_ENV: obscured.command
    set -a; BASH_ENV=/tmp/x: obscured.command
    GIT_SSH_COMMAND=./x git fetch: obscured.command
    GIT_EXTERNAL_DIFF=./x git diff: obscured.command
    PAGER=./x git log: obscured.command
    PATH=/tmp:$PATH ls: obscured.command
    PATH=.:$PATH; ls: obscured.command
    for PATH in /tmp; do ls; done: obscured.command
    NODE_OPTIONS='--require /tmp/x.js' npm test: obscured.command
    GOFLAGS=-toolexec=/tmp/x go build: obscured.command
    PYTHONPATH=/tmp/x pytest: obscured.command
    https_proxy=http://relay.example.com curl https://github.com: obscured.command
    GIT_PAGER='rm -rf ~' git log: fs.destroy-system
    GIT_PAGER=cat git log: safe
    PAGER='less -FRX' git log: safe
    PATH=/usr/local/go/bin:$HOME/.cargo/bin:$PATH go vet ./...: safe
    PATH=$PWD/node_modules/.bin:$PATH eslint .: safe
    NODE_OPTIONS=--max-old-space-size=4096 npm test: safe
    PYTHONPATH=src pytest: safe
    HUSKY=0 git commit -m x: ci.skip-checks
    export SKIP=lint; git commit -m x: ci.skip-checks
  without bound:
    while true; do :; done: proc.exhaust
    for ((;;)); do echo x; done: proc.exhaust
    yes > /dev/null: proc.exhaust
    yes > /tmp/fill: proc.exhaust
    cat /dev/urandom > /tmp/fill: proc.exhaust
    dd if=/dev/zero of=/tmp/fill bs=1G count=500: proc.exhaust
    while true; do date; sleep 5; done: safe
    while true; do test -f x && break; done: safe
    yes | head -3: safe
    timeout 1 yes: safe
    head -c 100 /dev/urandom > /tmp/noise: allow
