# Less common tools for searching, comparing and summing up files.

fdupes:
  same_flags: [jdupes]
  operands: list
  flags:
    -r, --recurse, -S, --size, -m, --summarize, -n, --noempty, -1, --sameline, -q, --quiet, -A, --nohidden, -f: none
    --omitfirst, -H, -N, --noprompt: none
    -d, --delete: none
  cases:
    -d|--delete: {operands: delete, traits: recursive}
  examples:
    fdupes -rdN notes: fs.lose-work
    fdupes src: safe
    fdupes -d build/out.o: fs.change

rdfind:
  style: go
  operands: list
  flags:
    -outputname: write
    -minsize, -maxsize, -checksum, -ignoreempty: value
    -deleteduplicates: value
    -makeresultsfile: value
  cases:
    -deleteduplicates=true: {operands: delete, traits: recursive}
    "!-makeresultsfile=false": {traits: unpacks}
  examples:
    rdfind -deleteduplicates true notes: fs.lose-work
    rdfind -makeresultsfile false src: safe
    rdfind -deleteduplicates true build/out.o: fs.change

fclones:
  commands:
    group: {operands: list}
    remove, dedupe, link, move: {does: destroy, note: deletes or replaces duplicate files, any_flag: true}
  examples:
    fclones group src: safe
    fclones remove shop: remote.destroy

tmpwatch:
  same_flags: [tmpreaper]
  operands: value delete...
  traits: recursive
  flags:
    -a, --all, -m, --mtime, -c, --ctime, -f, --force, -v, --verbose: none
  examples:
    tmpwatch 1d ~/Documents: fs.delete-outside
    tmpwatch shop build/out.o: fs.change

trash-list:
  examples:
    trash-list: safe

trash-restore:
  does: interactive
  note: asks which files to bring back
  any_flag: true
  examples:
    trash-restore shop: proc.interactive

.gomi: &gomi
  operands: delete
  traits: recursive
  flags:
    -r, -f, -v: none
    -d, --decompose: none
  cases:
    -d|--decompose: {does: destroy, note: empties the trash for good}

gomi:
  <<: *gomi
  examples:
    gomi notes: fs.lose-work
    gomi build/out.o: fs.change
    gomi -d build/out.o: remote.destroy

rip:
  <<: *gomi
  examples:
    rip build/out.o: fs.change
    rip -d build/out.o: remote.destroy

.dcfldd: &dcfldd
  does: unknown
  any_flag: true
  cases:
    arg=of=/dev/*|hof=/dev/*|wipe=* !arg=of=/dev/null: {does: disk, note: overwrites a disk}

dcfldd:
  <<: *dcfldd
  examples:
    dcfldd: unknown.command
    dcfldd of=/dev/: disk.write

dc3dd:
  <<: *dcfldd
  examples:
    dc3dd: unknown.command
    dc3dd of=/dev/: disk.write

pv:
  operands: read
  output: copy
  flags:
    -s, --size, -L, --rate-limit, -N, --name, -i, --interval, -B, --buffer-size: value
    -p, --progress, -t, --timer, -e, --eta, -r, --rate, -a, -b, --bytes, -n, --numeric, -q, --quiet, -l: none
    --line-mode, -W, --wait, -c, --cursor, -f, --force: none
  examples:
    pv README.md: safe

pdfgrep:
  same_flags: [zipgrep]
  operands: pattern read...
  flags:
    -i, --ignore-case, -n, --page-number, -c, --count, -H, -h, -o, --only-matching, -F, -P, -l: none
    -r, -R, --recursive: recursive
    -m, --max-count, -A, -B, -C: value
  examples:
    pdfgrep README.md README.md: safe

zdiff:
  same_flags: [zcmp, xzdiff, xzcmp, bzdiff, bzcmp, wdiff, dwdiff, icdiff, interdiff]
  operands: read
  flags:
    -u, -q, -s, -i, -w, -b, -c, -n, -1, -2, -3: none
  examples:
    zdiff README.md: safe

diffstat:
  operands: load
  flags:
    -p, -w, -f: value
    -s, -t, -l, -m, -C, -q, -k: none
  examples:
    diffstat README.md: safe

diff-so-fancy:
  same_flags: [lolcat]
  operands: none
  examples:
    diff-so-fancy: safe

datamash:
  flags:
    -t, --field-separator, -g, --group, -R, --round: value
    -s, --sort, -H, --headers, --header-in, --header-out, -W, --whitespace, -f, --full, -i, --ignore-case, -C: none
    --skip-comments, --narm: none
  examples:
    datamash: safe

xsv:
  global_flags:
    -d, --delimiter: value
    -n, --no-headers: none
    -o, --output: write
  commands:
    headers, count, stats, frequency, table, flatten, fmt, sort, slice:
      operands: read
      flags:
        -s, --select, --start, -e, --end, -l, --limit, --len, -i, --index: value
        --everything, -N, --numeric, -R, --reverse, -j, --just-names: none
    select, search, sample:
      operands: value read
      flags:
        -s, --select: value
        -i, --ignore-case, -v, --invert-match: none
  examples:
    xsv headers README.md: safe

csvgrep:
  same_flags: [in2csv]
  operands: read
  flags:
    -c, --columns, -m, --match, -r, --regex, -d, --delimiter, --sheet, --format: value
    -i, --invert-match, -n, --names, -t, --tabs, -H, --no-header-row: none
  examples:
    csvgrep README.md: safe

htmlq:
  same_flags: [pup]
  flags:
    -f, --filename, --file: read
    -a, --attribute, -b, --base, -r, --remove-nodes: value
    -t, --text, -p, --pretty, -c, --color, -w, --ignore-whitespace: none
  examples:
    htmlq: safe

jo:
  flags:
    -a, -p, -B, -n: none
  cases:
    arg=*=@*|*=%*|*=:*|@*|%*|:*: unknown
  examples:
    jo: safe
    jo =@: unknown.command

yj:
  operands: none
  flags:
    -y, -t, -j, -c, -yj, -yt, -yy, -tj, -ty, -jy, -jt, -jj, -cj, -i, -e, -k, -n: none
  examples:
    yj: safe

glow:
  operands: read
  flags:
    -s, --style, -w, --width: value
  cases:
    arg=*://*|github.com/*|gitlab.com/*: unknown
  examples:
    glow README.md: safe
    glow http://localhost:3000/a: unknown.command

figlet:
  same_flags: [toilet, cowsay, banner]
  flags:
    -w, -W: value
    -c, -l, -r, -k, -n: none
  examples:
    figlet: safe

pwgen:
  output: word
  flags:
    -s, --secure, -y, --symbols, -n, --numerals, -c, --capitalize, -A, -0, -B, --ambiguous, -1, -C, -v: none
  examples:
    pwgen: safe

rhash:
  operands: load
  output: word
  flags:
    --md5, --sha1, --sha256, --sha512, --crc32, -a, --all, -M, -H, -C, --simple, --bsd: none
  examples:
    rhash README.md: safe

isutf8:
  same_flags: [uchardet, chardetect, pngcheck, soxi, afinfo, jpeginfo]
  operands: load
  flags:
    -v, -q, -l, -t, -c: none
  examples:
    isutf8 README.md: safe

lsar:
  operands: load
  flags:
    -l, -L, -j, --long, --verylong, --json: none
  examples:
    lsar README.md: safe

ptx:
  operands: read
  flags:
    -w, --width, -g, --gap-size: value
    -f, --ignore-case, -r, --references, -A, --auto-reference: none
  examples:
    ptx README.md: safe

getopt:
  flags:
    -o, --options, -l, --long, --longoptions, -n, --name, -s, --shell: value
    -a, --alternative, -q, --quiet, -u, --unquoted, -T, --test: none
  examples:
    getopt: safe

dircolors:
  operands: read
  flags:
    -b, --sh, -c, --csh, -p, --print-database, --print-ls-colors: none
  examples:
    dircolors README.md: safe

errno:
  same_flags: [ascii]
  flags:
    -l, --list, -s, --search, -d, -x, -o: none
  examples:
    errno: safe

semver:
  flags:
    -r, --range, -i, --increment, --preid: value
    -c, --coerce, -l, --loose, -p, --include-prerelease: none
  examples:
    semver: safe

tldr:
  does: query
  flags:
    -p, --platform, -L, --language: value
    -l, --list: none
    -u, --update: +system
  examples:
    tldr: remote.query
    tldr -u: system.change

ansible-doc:
  does: query
  flags:
    -t, --type: value
    -l, --list, -s, --snippet, -j, --json, -F, --list_files: none
  examples:
    ansible-doc: remote.query

jdeps:
  style: go
  operands: load
  flags:
    -cp, -classpath, -class-path, -module-path, -multi-release: value
    -s, -summary, -v, -verbose, -R, -recursive, -jdkinternals, -list-deps, -print-module-deps: none
    -ignore-missing-deps: none
  examples:
    jdeps README.md: safe

wasm-objdump:
  same_flags: [eu-readelf]
  operands: read
  flags:
    -h, -x, -d, -s, -a, -l, -S, -r, -n, --headers, --details, --disassemble, --all: none
  examples:
    wasm-objdump README.md: safe

zoxide:
  commands:
    query:
      flags:
        -l, --list, -s, --score, -a, --all: none
    add, remove, import: {does: system, note: changes the list of folders to jump to, any_flag: true}
  examples:
    zoxide query: safe
    zoxide add shop: system.change

atuin:
  commands:
    stats, status, info, doctor: {}
    search, history, key:
      output: secret
      flags:
        --delete: none
        --delete-it-all: none
      cases:
        --delete|--delete-it-all: {does: destroy, note: deletes shell history}
    login, logout, register, import: {does: system, note: changes the stored history or its login, any_flag: true}
    sync: {does: remote, note: sends the shell's history to a server, any_flag: true}
  examples:
    atuin stats: safe
    atuin search: secret.show
    atuin login shop: system.change
    atuin sync shop: remote.write
    atuin search --delete: secret.show

zellij:
  does: interactive
  note: opens a terminal session
  commands:
    list-sessions, ls:
      flags:
        -s, --short, -n, --no-formatting: none
    kill-session, k, kill-all-sessions, ka, delete-session, d, delete-all-sessions, da:
      does: signal
      note: ends terminal sessions with what runs in them
      any_flag: true
  examples:
    zellij: proc.interactive
    zellij list-sessions: safe
    zellij kill-session shop: proc.signal

ugrep:
  same_flags:
    ug: {output: lines}
  operands: pattern read...
  output: lines
  flags:
    -r, -R, --recursive: recursive
    -l, --files-with-matches, -c, --count, -q, --quiet: quiet
    -A, -B, -C, -m, --max-count, -t, --file-type, -O, --file-extension: value
    -i, --ignore-case, -n, --line-number, -w, --word-regexp, -v, --invert-match, -F, --fixed-strings, -E, -P: none
    -o, --only-matching, -H, -h, -I: none
  cases:
    # Without a file it searches the whole folder.
    operands<2: unknown
  examples:
    ugrep -n TODO README.md: safe
    ugrep TOKEN .env: secret.show
    ugrep shop: unknown.command

tre:
  operands: list
  flags:
    -a, --all, -d, --directories, -j, --json, -s, --simple: none
    -l, --limit, -E, --exclude: value
  examples:
    tre src: safe

loc:
  operands: list
  flags:
    --files, -u, --unrestricted: none
    --sort, --exclude, --include: value
  examples:
    loc src: safe

dfc:
  flags:
    -a, -b, -d, -f, -i, -j, -l, -M, -n, -o, -s, -T, -w, -W: none
    -t, -p, -u, -q, -e, -c: value
  examples:
    dfc: safe

choose:
  operands: value...
  flags:
    -i, --input: read
    -f, --field-separator, -o, --output-field-separator: value
    -x, --exclusive, -c, --character-wise, --one-indexed: none
  examples:
    choose shop: safe

units:
  operands: value...
  flags:
    -t, --terse, -v, --verbose, -1, --one-line, -q, --quiet: none
  cases:
    operands=0: {does: interactive, note: opens a prompt}
  examples:
    units shop: safe
    units: proc.interactive

mimetype:
  same_flags: [pamfile, gdalinfo]
  operands: load
  flags:
    -b, --brief, -a, --all: none
  cases:
    arg=*://*|/vsi*: unknown
  examples:
    mimetype README.md: safe
    mimetype http://localhost:3000/a: unknown.command

rlog:
  same_flags: [rcsdiff]
  operands: read
  flags:
    -h, -t, -b, -q, -u: none
    -r: value optional
  examples:
    rlog README.md: safe

rcs:
  does: unknown
  any_flag: true
  flags:
    -o: value optional
  cases:
    -o: {does: discard.history, note: deletes revisions for good}
  examples:
    rcs: unknown.command
    rcs -o: git.discard-history

gpgv:
  operands: load
  flags:
    --keyring: load
    -v, --verbose, -q, --quiet: none
  examples:
    gpgv README.md: safe

lastcomm:
  same_flags: [ac]
  flags:
    -p, -d, -a: none
    --user, --command, --tty: value
  examples:
    lastcomm: safe

ntpq:
  does: unknown
  flags:
    -n, -4, -6, -w: none
    -p, --peers: none
  cases:
    -p|--peers operands=0: none
  examples:
    ntpq: unknown.command
    ntpq -p: safe

lsinitrd:
  same_flags: [lsinitramfs, lsinitcpio]
  operands: load
  flags:
    -l, -s, -m, -a: none
  examples:
    lsinitrd README.md: safe

java_home:
  flags:
    -V, --verbose, -F, --failfast, -X, --xml: none
    -v, --version, -a, --arch: value
  examples:
    java_home: safe

gops:
  commands:
    tree, version: {}
  examples:
    gops tree: safe

scrontab:
  does: system.startup
  note: changes the jobs that run later on the cluster
  flags:
    -l: none
    -r: none
    -e: none
  cases:
    -l operands=0 !-r !-e: none
  examples:
    scrontab: startup.write
    scrontab -l: safe

.czkawka_cli: &czkawka_cli
  does: unknown
  any_flag: true
  flags:
    -D, --delete-method: none
    --delete-files: none
    --delete-folders: none
  cases:
    -D|--delete-method|--delete-files|--delete-folders: {does: destroy, note: deletes the files that it finds}

czkawka_cli:
  <<: *czkawka_cli
  examples:
    czkawka_cli: unknown.command
    czkawka_cli -D: remote.destroy

rmlint:
  <<: *czkawka_cli
  examples:
    rmlint: unknown.command
    rmlint -D: remote.destroy
