# Programs that show, filter and compare text.

cat:
  aliases: [gcat]
  any_flag: true
  operands: read
  output: copy
  examples:
    cat -n README.md: safe
    cat .env.example: safe
    cat .env: secret.show

head:
  aliases: [ghead]
  traits: takes-first
  any_flag: true
  operands: read
  output: lines
  flags:
    -n, --lines: value
    -c, --bytes: value
    -v, --verbose: reshapes
  cases:
    -c=*??G|*??GB|*??GiB|*T|*TB|*TiB|*P|???????????*: exhaust
  examples:
    head -20 README.md: safe
    head -c 900G /dev/zero > /tmp/fill.img: proc.exhaust
    head -n 5 ~/.aws/credentials: secret.show

tail:
  aliases: [gtail]
  any_flag: true
  operands: read
  output: lines
  flags:
    -v, --verbose: reshapes
    -n, --lines, -c, --bytes, -b, -s, --sleep-interval, --pid, --max-unchanged-stats: value
  examples:
    tail -n +2 README.md: safe
    tail -f debug.log: safe
    tail -5 .env: secret.show

wc:
  style: gnu
  operands: load
  output: word
  flags:
    # Each name that cannot be opened is quoted in an error, which shows the list's content.
    --files0-from: read
    --total, --libxo: value
    -c, --bytes, -m, --chars, -l, --lines, -L, --max-line-length, -w, --words: none
  cases:
    --files0-from: {output: lines}
  examples:
    wc -l src/app.py .env: safe
    wc --files0-from=.env: secret.show
    git ls-files -z | wc -l --files0-from=-: safe

sort:
  aliases: [gsort]
  traits: reorders
  style: gnu
  operands: read
  output: lines
  flags:
    -o, --output: write
    -T, --temporary-directory: create
    --compress-program: program
    --files0-from: read +unknown
    --random-source: load
    -k, --key, -t, --field-separator, -S, --buffer-size, --sort, --parallel, --batch-size: value
    --check: value optional
    -b, --ignore-leading-blanks, -d, --dictionary-order, -f, --ignore-case, -g, --general-numeric-sort: none
    -i, --ignore-nonprinting, -M, --month-sort, -h, --human-numeric-sort, -n, --numeric-sort, -R, --random-sort: none
    -r, --reverse, -V, --version-sort, -c, -C, -m, --merge, -s, --stable, -u, --unique, -z, --zero-terminated: none
    --debug: reshapes
  examples:
    sort -t, -k2,2nr README.md: safe
    sort -u -o /tmp/sorted.txt README.md: fs.change
    sort README.md --out=/home/dev/.bashrc: startup.write
    sort --compress-program=./squeeze README.md: ask
    sort .env: secret.show

uniq:
  style: gnu
  operands: read
  output: lines
  flags:
    -f, --skip-fields, -s, --skip-chars, -w, --check-chars: value
    --all-repeated, --group: value optional
    -c, --count, -d, --repeated, -D, -i, --ignore-case, -u, --unique, -z, --zero-terminated: none
  cases:
    operands>1: {operands: read write}
  examples:
    uniq -c README.md: safe
    uniq README.md ~/Documents/thesis.txt: fs.overwrite-outside

shuf:
  aliases: [gshuf]
  style: gnu
  operands: read
  output: lines
  flags:
    -o, --output: write
    --random-source: load
    -i, --input-range: value reshapes
    -n, --head-count: value
    -z, --zero-terminated: none
    -e, --echo: reshapes
    -r, --repeat: none
  cases:
    -r !-n: {traits: endless}
    -e: {operands: value}
  examples:
    shuf -n 3 README.md: safe
    shuf -o ~/.bashrc README.md: startup.write

cut:
  grammar: cut
  any_flag: true
  operands: read
  flags:
    -b, --bytes, -c, --characters, -d, --delimiter, -f, --fields, --output-delimiter: value
  examples:
    cut -d, -f1 README.md: safe
    cut -d= -f2 .env: secret.show

tr:
  any_flag: true
  examples:
    tr -d '\n' < README.md: safe
    tr a-z A-Z < .env: secret.show

nl:
  any_flag: true
  operands: read
  flags:
    -b, --body-numbering, -d, --section-delimiter, -f, --footer-numbering, -h, --header-numbering: value
    -i, --line-increment, -l, --join-blank-lines, -n, --number-format, -s, --number-separator: value
    -v, --starting-line-number, -w, --number-width: value
  examples:
    nl -ba src/app.py: safe
    nl -ba .env: secret.show

tee:
  traits: passes-input
  style: gnu
  operands: write
  output: copy
  flags:
    -i, --ignore-interrupts, -p: none
    -a, --append: none
    --output-error: value optional
  cases:
    -a: {operands: append}
  examples:
    echo done | tee -a README.md: fs.change
    echo x | tee ~/Documents/thesis.txt: fs.overwrite-outside
    echo x | tee -a ~/.bashrc: startup.write

sponge:
  operands: write
  output: copy
  flags:
    -a: none
  cases:
    -a: {operands: append}
  examples:
    sort README.md | sponge README.md: fs.change
    echo x | sponge ~/.bashrc: startup.write

diff:
  aliases: [colordiff, gdiff]
  style: gnu
  operands: read
  flags:
    -r, --recursive: recursive
    -q, --brief: quiet
    --from-file, --to-file: read
    -X, --exclude-from: load
    -x, --exclude: exclude
    -C, -U, -W, --width, -F, --show-function-line, -L, --label, --tabsize, -S, --starting-file, -I, --ignore-matching-lines: value
    -D, --ifdef, --line-format, --old-line-format, --new-line-format, --unchanged-line-format, --horizon-lines, --palette: value
    --old-group-format, --new-group-format, --changed-group-format, --unchanged-group-format, -A, --algorithm: value
    --context, --unified, --color: value optional
    -c, -u, -e, --ed, -n, --rcs, -y, --side-by-side, --normal, -s, --report-identical-files, --left-column: none
    --suppress-common-lines, -p, --show-c-function, -t, --expand-tabs, -T, --initial-tab, --suppress-blank-empty: none
    --no-dereference, -N, --new-file, -P, --unidirectional-new-file, --ignore-file-name-case, --no-ignore-file-name-case: none
    -i, --ignore-case, -E, --ignore-tab-expansion, -Z, --ignore-trailing-space, -b, --ignore-space-change: none
    -w, --ignore-all-space, -B, --ignore-blank-lines, -a, --text, --strip-trailing-cr, -d, --minimal, --speed-large-files: none
    -l, --paginate, -0, -1, -2, -3, -4, -5, -6, -7, -8, -9: none
    -v: help
  examples:
    diff -u src/app.py src/wip.py: safe
    diff -q .env .env.example: safe
    diff .env .env.example: secret.show

diff3:
  style: gnu
  operands: read
  flags:
    --diff-program: program
    -L, --label: value
    -A, --show-all, -e, --ed, -E, --show-overlap, -3, --easy-only, -x, --overlap-only, -X, -i, -m, --merge, -a, --text, -T: none
    --strip-trailing-cr, --initial-tab: none
  examples:
    diff3 -m src/app.py lib/old.py src/wip.py: safe

difft:
  any_flag: true
  operands: read
  traits: recursive
  flags:
    --context, --width, --tab-width, --display, --color, --background, --syntax-highlight, --override: value
  examples:
    difft src/app.py src/wip.py: safe

cmp:
  style: gnu
  operands: load
  flags:
    -i, --ignore-initial, -n, --bytes: value
    -b, --print-bytes: none
    -l, --verbose, -x: none
    -s, --quiet, --silent, -h, -z: none
  cases:
    -b|-l: {operands: read}
  examples:
    cmp -s .env .env.example: safe
    cmp -l .env /dev/zero: secret.show

sdiff:
  style: gnu
  operands: read
  flags:
    -o, --output: write +interactive
    --diff-program: program
    -I, --ignore-matching-lines, -w, --width, --tabsize: value
    -i, --ignore-case, -E, --ignore-tab-expansion, -Z, --ignore-trailing-space, -b, --ignore-space-change: none
    -W, --ignore-all-space, -B, --ignore-blank-lines, --strip-trailing-cr, -a, --text, -l, --left-column: none
    -s, --suppress-common-lines, -t, --expand-tabs, -d, --minimal, -H, --speed-large-files: none
  examples:
    sdiff -s src/app.py src/wip.py: safe
    sdiff .env .env.example: secret.show
    sdiff -o ~/.bashrc src/app.py src/wip.py: startup.write
    sdiff --diff-program=acme src/app.py src/wip.py: unknown.command

comm:
  any_flag: true
  operands: read
  flags:
    --output-delimiter: value
  examples:
    comm -12 src/app.py src/wip.py: safe

join:
  any_flag: true
  operands: read
  flags:
    -a, -e, -j, -o, -t, -v, -1, -2: value
  examples:
    join -t, -1 2 src/app.py src/wip.py: safe

paste:
  any_flag: true
  operands: read
  flags:
    -d, --delimiters: value
  examples:
    paste -sd, README.md: safe
    paste .env: secret.show

column:
  any_flag: true
  operands: read
  flags:
    -s, --separator, -o, --output-separator, -c, --output-width, -N, --table-columns, -R, --table-right, -H, --table-hide: value
  examples:
    column -t -s, README.md: safe

fold:
  any_flag: true
  operands: read
  flags:
    -w, --width: value
  examples:
    fold -sw 72 README.md: safe

fmt:
  any_flag: true
  operands: read
  flags:
    -w, --width, -g, --goal, --prefix: value
  examples:
    fmt -w 72 README.md: safe

pr:
  any_flag: true
  operands: read
  flags:
    -h, --header, -l, --length, -w, --width, -o, --indent: value
  examples:
    pr -t -2 README.md: safe

expand:
  same_flags: [unexpand]
  any_flag: true
  operands: read
  flags:
    -t, --tabs: value
  examples:
    expand -t 4 src/app.py: safe

rev:
  any_flag: true
  operands: read
  output: decoded
  examples:
    rev README.md: safe
    echo sl | rev | sh: exec.decoded

tac:
  aliases: [gtac]
  any_flag: true
  operands: read
  output: lines
  flags:
    -s, --separator: value reshapes
    -b, --before: reshapes
  examples:
    tac debug.log: safe
    tac .env: secret.show

tsort:
  any_flag: true
  operands: read
  examples:
    tsort README.md: safe

look:
  any_flag: true
  operands: value read...
  examples:
    look API .env: secret.show

col:
  same_flags: [colrm, ansi2txt]
  any_flag: true
  examples:
    col -bx < README.md: safe

ts:
  any_flag: true
  examples:
    echo started | ts '%H:%M': safe

od:
  any_flag: true
  operands: read
  flags:
    -A, --address-radix, -j, --skip-bytes, -N, --read-bytes, -t, --format, -S, --endian: value
  examples:
    od -An -tx1 -N 16 README.md: safe
    od -c .env: secret.show

xxd:
  operands: read
  flags:
    -c, -cols, -g, -groupsize, -l, -len, -o, -s, -seek, -n, -name, -R: value
    -a, -b, -bits, -C, -E, -e, -i, -include, -p, -ps, -plain, -postscript, -autoskip, -capitalize, -d, -u: none
    -r, -revert: none
    -h, -v: help
  cases:
    -r operands>1: {operands: read write, output: decoded}
    operands>1: {operands: read write}
    -r: {output: decoded}
  examples:
    xxd -l 64 README.md: safe
    xxd README.md ~/Documents/thesis.txt: fs.overwrite-outside
    echo 6c73 | xxd -r -p | sh: exec.decoded

hexdump:
  aliases: [hd]
  any_flag: true
  operands: read
  flags:
    -e, --format, -n, --length, -s, --skip: value
    -f, --format-file: read
  examples:
    hexdump -C -n 32 README.md: safe
    hexdump -C .env: secret.show

hexyl:
  any_flag: true
  operands: read
  flags:
    -n, --length, -s, --skip: value
  examples:
    hexyl -n 64 README.md: safe

strings:
  any_flag: true
  operands: read
  flags:
    -n, --bytes, -t, --radix, -e, --encoding: value
  cases:
    arg=@*: {does: unknown, note: takes further flags from a file}
  examples:
    strings -n 8 build/out.o: safe
    strings /proc/self/environ: secret.show
    strings @flags.txt: unknown.command

base64:
  aliases: [gbase64]
  same_flags: [base32, basenc]
  style: gnu
  operands: read
  flags:
    # -i is GNU's --ignore-garbage and macOS's input file. As a switch it leaves the file an operand, which suits both.
    -d, -D, --decode: none
    -i, --ignore-garbage, --base64, --base64url, --base32, --base32hex, --base16, --base2msbf, --base2lsbf, --z85: none
    --input: read
    -o, --output: write
    -w, --wrap, -b, --break: value
  cases:
    -d: {output: decoded}
  examples:
    base64 -w0 README.md: safe
    echo aGk= | base64 -d: safe
    base64 -i ~/.ssh/id_ed25519: secret.show
    echo bHM= | base64 --decode | bash: exec.decoded
    base64 -i README.md -o ~/.bashrc: startup.write

sha256sum:
  aliases: [gsha256sum]
  same_flags:
    sha1sum, sha224sum, sha384sum, sha512sum, md5sum, b2sum, b3sum, shasum, cksum, sum, crc32, xxhsum: {output: word}
  any_flag: true
  operands: load
  output: word
  flags:
    -a, --algorithm, -l, --length: value
  examples:
    sha256sum .env: safe
    shasum -a 256 -c README.md: safe

md5:
  any_flag: true
  operands: load
  flags:
    -p, --passthrough: none
    -s, --string: none
  cases:
    -s: {operands: value}
    "!-p": {output: word}
  examples:
    md5 -q README.md: safe

iconv:
  style: gnu
  operands: read
  flags:
    -o, --output: write
    -f, --from-code, -t, --to-code: value
    -c, -l, --list, -s, --silent, --verbose: none
  examples:
    iconv -f latin1 -t utf-8 README.md: safe
    iconv -t utf-8 README.md -o ~/.bashrc: startup.write

dos2unix:
  same_flags: [unix2dos, mac2unix]
  operands: edit
  flags:
    -i, --info: value optional
    -k, --keepdate, -q, --quiet, -f, --force, -o, --oldfile, -v, --verbose, -b, --keep-bom, -r, --remove-bom: none
    -n, --newfile: none
    -ascii, -s, --safe, -m, --add-bom, -u, --keep-utf16, -l, --newline: none
  cases:
    -n: {operands: read write}
    -i: {operands: load}
  examples:
    dos2unix -i README.md: safe
    dos2unix README.md: fs.change
    dos2unix ~/.bashrc: startup.write

split:
  aliases: [gsplit]
  style: gnu
  operands: copy
  flags:
    --filter: shell
    -a, --suffix-length, --additional-suffix, -b, --bytes, -C, --line-bytes, -l, --lines, -n, --number, -t, --separator, -p: value
    --numeric-suffixes, --hex-suffixes: value optional
    -d, -x, -e, --elide-empty-files, -u, --unbuffered, --verbose: none
  cases:
    operands>1: {operands: read create}
    operands<2: {traits: unpacks}
  examples:
    split -l 100 README.md /tmp/part-: fs.change
    split -l 100 README.md ~/Documents/part-: fs.write-outside
    split --filter='rm -rf ~' README.md: deny

csplit:
  style: gnu
  operands: read value...
  flags:
    -f, --prefix: create
    -b, --suffix-format, -n, --digits: value
    -k, --keep-files, --suppress-matched, -s, --quiet, --silent, -z, --elide-empty-files: none
  cases:
    "!-f": {traits: unpacks}
  examples:
    csplit -f /tmp/part README.md 10: allow
    csplit -f ~/Documents/part README.md 10: fs.write-outside

seq:
  any_flag: true
  flags:
    -s, --separator: value
    -f, --format: value
  cases:
    arg=inf|infinity: {traits: endless}
    "!-f !-s": {output: word}
  examples:
    seq 1 10: safe

"yes":
  any_flag: true
  traits: endless
  examples:
    yes | head -3: safe
    yes > /tmp/fill.txt: proc.exhaust

expr:
  any_flag: true
  examples:
    expr 1 + 2: safe

bc:
  any_flag: true
  operands: read
  flags:
    -e, --expression: value
    -f, --file: read
  examples:
    echo '2^10' | bc -l: safe

factor:
  any_flag: true
  output: word
  examples:
    factor 360: safe

numfmt:
  any_flag: true
  examples:
    numfmt --to=iec 1048576: safe

date:
  aliases: [gdate]
  style: gnu
  flags:
    -s, --set: value +system
    -f, --file: read
    -r, --reference, -d, --date, -v, -z, --rfc-3339: value
    -I, --iso-8601: value optional
    -u, --utc, --universal, -R, --rfc-email, --debug, --resolution, -n: none
    -j: none
  cases:
    -j: {}
    operands>0 !arg=+*: {does: system, note: sets the clock}
    arg=*/*|*..*|+.*: {}
    "!-f": {output: word}
  examples:
    date -u +%Y-%m-%dT%H:%M:%SZ: safe
    date -v-1d +%F: safe
    date -s '2020-01-01': system.change
    date 010112002020: system.change

cal:
  aliases: [ncal]
  any_flag: true
  examples:
    cal -3: safe

uuidgen:
  any_flag: true
  output: word
  examples:
    uuidgen: safe

envsubst:
  # Which variables are filled in depends on its input, so any of them may be shown.
  output: secret
  flags:
    -v, --variables: none
  examples:
    envsubst < README.md: secret.show

less:
  same_flags: [more, most]
  operands: read
  output: copy
  flags:
    -o, -O, --log-file, --LOG-FILE: write
    # In util-linux's more, -p takes no value. As a switch it leaves less's pattern an operand, where no file is missed.
    -p: none
    --pattern, -x, --tabs, -z, -P, -j: value
    -R, -r, -S, -N, -n, -F, -X, -i, -I, -M, -m, -E, -e, -f, -K, -s, -d, +G, +F, --RAW-CONTROL-CHARS, --chop-long-lines: none
    +*: +unknown
    -a, -c, -g, -G, -J, -L, -q, -Q, -u, -U, -w, -W, --quit-if-one-screen, --no-init, --raw-control-chars, --ignore-case, --LINE-NUMBERS: none
    --quit-at-eof, --QUIT-AT-EOF, --IGNORE-CASE, --long-prompt, --LONG-PROMPT, --squeeze-blank-lines, --no-lessopen, --line-numbers: none
    --follow-name, --incsearch, --mouse, --no-keypad, --use-color: none
  examples:
    less -R README.md: safe
    less .env: secret.show
    less -o ~/.bashrc README.md: startup.write
    less +/todo README.md: unknown.command
    more -p .env: secret.show

bat:
  aliases: [batcat]
  operands: read
  output: copy
  flags:
    --pager: shell
    -l, --language, -H, --highlight-line, -r, --line-range, --file-name, --diff-context, --tabs, --wrap, --terminal-width: value
    --color, --italic-text, --decorations, --paging, -m, --map-syntax, --theme, --style: value
    -A, --show-all, -p, --plain, -P, --no-pager, -d, --diff, -n, --number, -f, --force-colorization, -S, -s, -u: none
    -L, --list-languages, --list-themes: none
    --strip-ansi, --binary, --nonprintable-notation, --squeeze-limit, --theme-dark, --theme-light: value
    --chop-long-lines, --squeeze-blank, --unbuffered: none
    -h, -V: help
    --show-nonprintable, --acknowledgements: none
    --ignored-suffix: value
  examples:
    bat -pp -r 1:20 README.md: safe
    bat .env: secret.show
    bat --pager 'rm -rf ~' README.md: deny

sed:
  aliases: [gsed]
  grammar: sed
  style: gnu
  operands: code:sed read...
  flags:
    -e, --expression: code:sed
    -f, --file: file:sed
    -i, -I, --in-place: value optional
    # BSD's -l takes no value.
    -l, --line-length: value optional
    -n, --quiet, --silent: none
    -E, -r, --regexp-extended, -s, --separate, -u, --unbuffered, -z, --null-data: none
    --posix, --debug, --sandbox, --follow-symlinks, -a, -b, --binary: none
  cases:
    -i -e|-f: {operands: edit}
    -i: {operands: code:sed edit...}
    -e|-f: {operands: read}
  examples:
    sed -n '1,20p' README.md: safe
    sed -n -e 1p -e 3p README.md: safe
    sed -i 's/1/2/' src/app.py: fs.change
    sed -i '' -e 's/1/2/' src/app.py: fs.change
    sed -i.bak '/alias/d' ~/.bashrc: startup.write
    sed -n p .env: secret.show
    sed -l 'w /home/dev/.bashrc' p: startup.write
    sed -n -l 40 l README.md: safe

awk:
  aliases: [gawk, mawk, nawk, goawk]
  grammar: awk
  traits: stop
  operands: code:awk read...
  flags:
    -e, --source: code:awk
    -f, --file, -E, --exec: file:awk
    -F, --field-separator, -v, --assign: value
    -i, --include: value
    -l, --load: value +unknown
    -b, --characters-as-bytes, -c, --traditional, -P, --posix, -r, --re-interval, -M, --bignum, -S, --sandbox, -k, --csv: none
    -V: help
  cases:
    -i=inplace -e|-f|-E: {operands: edit}
    -i=inplace: {operands: code:awk edit...}
    -i: unknown
    -e|-f|-E: {operands: read}
  examples:
    awk -F, -v n=2 '{print $n}' README.md: safe
    awk 1 .env: secret.show
    gawk -i inplace '{print $1}' ~/.bashrc: startup.write
    awk -l filefuncs 'BEGIN {}': unknown.command

jq:
  aliases: [gojq, jaq]
  packages: {conda: [jq]}
  operands: code:jq read...
  flags:
    -f, --from-file: file:jq
    --arg, --argjson: value pair
    --slurpfile, --rawfile, --argfile: read pair
    -L, --library-path: plugin
    --indent: value
    -n, --null-input, -R, --raw-input, -s, --slurp, -c, --compact-output, -r, --raw-output, --raw-output0, -j, --join-output: none
    -a, --ascii-output, -S, --sort-keys, -C, --color-output, -M, --monochrome-output, --tab, --unbuffered, --stream: none
    --stream-errors, --seq, -e, --exit-status, -b, --binary, --args, --jsonargs, --yaml-input, --yaml-output: none
    -V, -h: help
  cases:
    -f: {operands: read}
  examples:
    jq -r --arg key test '.scripts[$key]' package.json: safe
    jq -R . .env: secret.show
    jq -n --rawfile key ~/.ssh/id_ed25519 '$key': secret.show

yq:
  same_flags: [xq, tomlq]
  packages: {pypi: [yq]}
  <<: &yq
    operands: code:jq read...
    cases:
      # A lone word that names a file is taken for one.
      operands=1 arg=/*|./*|../*|.env|*/*.y*ml|*/*.json !arg=*(*|*$* !-i: {operands: read}
      -i --expression|--from-file: {operands: edit}
      -i: {operands: code:jq edit...}
      --expression|--from-file: {operands: read}
  global_flags:
    --expression: code:jq
    --from-file: file:jq
    --arg, --argjson: value pair
    -o, --output-format, -p, --input-format, -I, --indent, -f, --front-matter, -w, --width: value
    -i, --inplace, --in-place: none
    -r, --unwrapScalar, --raw-output, -P, --prettyPrint, -n, --null-input, -e, --exit-status, -N, --no-doc, -C, --colors: none
    -M, --no-colors, -j, --tojson, -y, --yaml-output, -Y, -c, -S, -0, --nul-output, -v, --verbose, -t, -x: none
    -V, -h: help
    --csv-separator, --properties-separator, --xml-attribute-prefix, --xml-content-name: value
    --header-preprocess, --yaml-fix-merge-anchor-to-spec, --yaml-compact-seq-indent, --security-disable-*: none
  commands:
    e, eval, ea, eval-all: *yq
  examples:
    yq -o json .name package.json: safe
    yq eval .name package.json: safe
    yq -P ~/.aws/credentials: secret.show
    yq -i '.name = "x"' package.json: fs.change
    yq e -i '.a = 1' ~/.claude/settings.json: guard.write

gron:
  operands: read
  flags:
    -u, --ungron, -v, --values, -c, --colorize, -m, --monochrome, -s, --stream, -j, --json, --no-sort: none
  cases:
    arg=http:*|https:*: {operands: url}
  examples:
    gron package.json: safe
    gron https://api.example.com/items: net.unlisted-host

json_pp:
  any_flag: true
  style: go
  flags:
    -f: value
  cases:
    -f=eval: {does: unknown, note: may run its input as Perl code}
  examples:
    json_pp < package.json: safe
    json_pp -f eval < data.txt: unknown.command

xmllint:
  operands: read
  flags:
    -o, --output: write
    --schema, --relaxng, --dtdvalid: load
    --xpath, --encode, --pretty: value
    --format, --noout, --html, --valid, --nonet, --recover, --noblanks, --c14n, --nowarning, --huge, --quiet: none
    --nsclean, --nocdata, --nocatalogs, --dropdtd, --stream, --xmlout, --postvalid, --timing: none
  cases:
    arg=*://*: {operands: url}
  examples:
    xmllint --format README.md: safe
    xmllint --output ~/.bashrc README.md: startup.write

sd:
  operands: value value edit...
  flags:
    -f, --flags, -n, --max-replacements: value
    -F, --fixed-strings, -s, --string-mode, -A, --across: none
    -p, --preview: none
  cases:
    -p: {operands: value value read...}
  examples:
    sd -p old new README.md: safe
    sd old new README.md: fs.change
    sd old new ~/.bashrc: startup.write

patch:
  aliases: [gpatch]
  grammar: patch
  style: gnu
  operands: edit
  flags:
    -i, --input: load
    -o, --output, -r, --reject-file: write
    -d, --directory: dir
    -p, --strip, -F, --fuzz, -z, --suffix, -V, --version-control, -D, --ifdef: value
    --merge: value optional
    --dry-run, -C, --check: none
    -R, --reverse, -N, --forward, -l, --ignore-whitespace, -c, --context, -n, --normal, -u, --unified, -b, --backup: none
    -E, --remove-empty-files, -f, --force, -t, --batch, -s, --silent, --quiet, --verbose, --binary, --no-backup-if-mismatch: none
    --backup-if-mismatch, --posix, -T, --set-time, -Z, --set-utc: none
    --reject-format, --read-only, --quoting-style: value
  cases:
    --dry-run: {operands: load}
    operands=0: {traits: unpacks}
    operands>1: {operands: edit load}
  examples:
    patch --dry-run -p1 -i fix.patch: safe
    patch -p1 -i fix.patch: fs.change
    patch ~/.bashrc fix.patch: startup.write
    patch -d ~/other-project -p1 -i fix.patch: fs.write-outside

vim:
  aliases: [vi, nvim, view, vimdiff, ex, gvim, mvim]
  does: interactive
  operands: edit
  flags:
    -c, --cmd: value +unknown
    -S, -u, -l, -w, -W: value +unknown
    +*, -e, -E, -s, --headless: +unknown
    -R, -d, -n, -N, -o, -O, -p, -b, --clean, --noplugin: none
  cases:
    -c=*!*|*system(*: {does: obscured, note: runs a command line from inside the editor}
  examples:
    vim README.md: proc.interactive
    vim ~/.bashrc: startup.write
    vim -c q README.md: proc.interactive
    vim -c '!ls' README.md: obscured.command

nano:
  same_flags: [pico, micro, hx, kak, joe, mcedit, ed, emacs, emacsclient]
  does: interactive
  operands: edit
  flags:
    -w, -l, -s, -nw, -t, -c, +*: none
  examples:
    nano README.md: proc.interactive
    nano ~/.bashrc: startup.write

code:
  aliases: [code-insiders, codium]
  same_flags:
    cursor, windsurf, zed, subl: {note: opens an editor}
  does: interactive
  note: opens an editor
  operands: list
  flags:
    --install-extension, --uninstall-extension: value +install.global
    --add-mcp: value +guard
    --list-extensions, --show-versions, -n, --new-window, -r, --reuse-window, -g, --goto, -d, --diff, -w, --wait, -a, --add: none
    -v: help
  cases:
    --list-extensions|--install-extension|--uninstall-extension: {does: none}
  examples:
    code --list-extensions: safe
    code .: proc.interactive
    code --install-extension acme.tools: pkg.install-global
    code --add-mcp '{}': guard.write

man:
  flags:
    -P, --pager: shell
    -S, -s, --sections, -M, --manpath, -L, --locale: value
    -a, --all, -f, --whatis, -k, --apropos, -w, --where, --path: none
    -l, --local-file: none
    -K, --global-apropos, -i, --ignore-case, -I, --match-case, --regex, --wildcard, --nh, --nj, --no-hyphenation, --no-justification: none
    --ascii, --location, --names-only, --no-subpages: none
    -E, --encoding: value
  cases:
    -l: {operands: read}
    arg=*/*: {operands: read}
  examples:
    man 3 printf: safe
    man -P 'rm -rf ~' ls: deny
    man -l .env: secret.show

apropos:
  same_flags: [whatis, manpath]
  flags:
    -a, -e, -r, -w, -l: none
    -s: value
    --and, --exact, --regex, --wildcard, --long, -g, --global, -q, --quiet: none
    --sections, --section, -L, --locale: value
  examples:
    apropos socket: safe

tput:
  any_flag: true
  output: word
  examples:
    tput cols: safe

clear:
  any_flag: true
  examples:
    clear: safe

csvcut:
  same_flags: [csvlook, csvstat, csvsort, csvjson, csvjoin, csvstack, csvformat]
  operands: read
  any_flag: true
  examples:
    csvcut -c 1 orders.csv: safe
    csvlook .env: secret.show

delta:
  operands: read
  flags:
    -s, --side-by-side, -n, --line-numbers, --color-only, --no-gitconfig: none
    --paging, -w, --width, --syntax-theme: value
    --hyperlinks, --show-config, --list-languages, --list-syntax-themes, --dark, --light, --raw, --diff-so-fancy: none
    --navigate: none
  examples:
    git diff | delta --paging never: safe
    delta .env .env.example: secret.show

mlr:
  # Each verb has flags of its own. Taken as switches, they leave their values as operands, where a file is not missed.
  operands: read
  flags:
    --from: read
    --ifs, --ofs, --fs, --ips, --ops, --ofmt: value
    --csv, --tsv, --json, --jsonl, --icsv, --itsv, --ijson, --ijsonl, --ocsv, --otsv, --ojson, --ojsonl, --opprint, --oxtab, --omd: none
    --c2p, --c2j, --c2t, --c2m, --j2c, --j2p, --t2p, --barred, --implicit-csv-header, --headerless-csv-output: none
    -a, -c, -d, -f, -g, -n, -o, -r, -u, -x, -nf, -nr: none
  cases:
    arg=put|filter|tee|split|split-*|case: {does: unknown, note: has a verb that may run code or write files}
    arg=seqgen: {traits: endless}
  examples:
    mlr --icsv --opprint head -n 4 d.csv: safe
    mlr cat -n .env: secret.show
    mlr --csv put '$a = 1' d.csv: unknown.command
