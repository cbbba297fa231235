# Programs that search files, and that find programs.

grep:
  aliases: [egrep, fgrep, ggrep, zgrep, zegrep, zfgrep, bzgrep, xzgrep, zstdgrep]
  grammar: grep
  style: gnu
  any_flag: true
  operands: pattern read...
  output: lines
  flags:
    -e, --regexp: pattern
    -f, --file: load
    -r, -R, --recursive, --dereference-recursive: recursive
    -q, --quiet, --silent, -c, --count: quiet
    -l, --files-with-matches, -L, --files-without-match: quiet
    --include: include
    --exclude, --exclude-dir: exclude
    --exclude-from: load
    -A, --after-context, -B, --before-context, -C, -m, --max-count, -D, --devices, --label, --binary-files, --group-separator: value
    -d, --directories: value recursive
    --color, --colour, --context: value optional
    -v, --invert-match: none
    -n, --line-number, -b, --byte-offset, -H, --with-filename, -T, --initial-tab: reshapes
    -V: help
  cases:
    -e|-f: {operands: read}
  default: "."
  examples:
    grep -rn handleLogin .: safe
    grep -A 3 -e shop README.md: safe
    grep -c TOKEN .env: safe
    grep -n TOKEN .env: secret.show
    grep -r key ~/.ssh: secret.show

rg:
  packages: {conda: [ripgrep]}
  grammar: grep
  operands: pattern read...
  default: "."
  output: lines
  traits: recursive skips-hidden
  flags:
    -e, --regexp: pattern
    -f, --file: load
    --ignore-file: load
    --pre, --hostname-bin: program
    -g, --glob, --iglob: include
    -., --hidden, -u, --unrestricted: hidden
    -q, --quiet, -c, --count, --count-matches, -l, --files-with-matches, --files-without-match: quiet
    -A, --after-context, -B, --before-context, -C, --context, -m, --max-count, -d, --max-depth, --maxdepth, -M, --max-columns: value
    -t, --type, -T, --type-not, --type-add, --type-clear, -r, --replace, -E, --encoding, -j, --threads, --max-filesize: value
    --color, --colors, --sort, --sortr, --engine, --context-separator, --field-context-separator, --field-match-separator: value
    --path-separator, --pre-glob, --dfa-size-limit, --regex-size-limit, --hyperlink-format, --generate: value
    --type-list, -v, --invert-match: none
    --files: none
    -i, --ignore-case, -s, --case-sensitive, -S, --smart-case, -F, --fixed-strings, -w, --word-regexp, -x, --line-regexp: none
    -n, --line-number, -H, --with-filename, -p, --pretty, -b, --byte-offset, --column, --vimgrep, --json: reshapes
    --stats, --trim: reshapes
    -N, -I, -o, --only-matching, -P, --pcre2, -U, --multiline: none
    --multiline-dotall, -a, --text, --binary, --heading: none
    -L, --follow, -z, --search-zip, -0, --null, --null-data, --crlf, --passthru, --passthrough, --line-buffered, --block-buffered: none
    --max-columns-preview, --include-zero, --one-file-system, --glob-case-insensitive, --sort-files, --mmap, --debug, --trace: none
    --ignore, --stop-on-nonmatch, --auto-hybrid-regex, --ignore-file-case-insensitive, --pcre2-version, --no-*: none
    -h, -V: help
    --unicode: none
  cases:
    --files: {operands: list, output: names}
    -e|-f: {operands: read}
  examples:
    rg -n -t py 'x =' src: safe
    rg --files -g '*.py': safe
    rg TOKEN: safe
    rg TOKEN .env: secret.show
    rg --pre ./filter x: ask

ag:
  operands: pattern read...
  default: "."
  output: lines
  traits: recursive skips-hidden
  flags:
    --pager: shell
    --hidden, -u, --unrestricted: hidden
    -c, --count, -l, --files-with-matches, -L, --files-without-matches: quiet
    --ignore, --ignore-dir: exclude
    -G, --file-search-regex, -m, --max-count, --depth, -W, --width: value
    -g: value
    -A, -B, -C, --after, --before, --context: value optional
    -i, --ignore-case, -s, --case-sensitive, -S, --smart-case, -Q, --literal, -F, -w, --word-regexp, -v, --invert-match: none
    -o, --only-matching, -a, -t, -f, --follow, -n, -r, -U, -z, -0, --column, --vimgrep, --stats, --numbers, --no*: none
    --python, --js, --ts, --go, --rust, --ruby, --java, --cpp, --cc, --php, --html, --css, --json, --yaml, --markdown, --shell: none
    --fixed-strings, --passthrough, --passthru, --silent, --stats-only, --search-binary, --search-zip, --null, --print0, --list-file-types: none
    --filename-pattern: value
    --color, --filename, --group, --multiline, --one-device, --print-long-lines, --ackmate: none
    --workers: value
  cases:
    --filename-pattern: {operands: list, output: names}
    -g: {operands: list, output: names}
  examples:
    ag -i --python todo src: safe
    ag TOKEN .env: secret.show
    ag -A . .env: secret.show
    ag -A 3 todo src: safe

ack:
  operands: pattern read...
  default: "."
  output: lines
  traits: recursive
  flags:
    --pager: shell
    -c, --count, -l, --files-with-matches, -L, --files-without-matches: quiet
    --ignore-dir: exclude
    -A, -B, -C: value optional
    -m, --max-count, -t, --type, -T: value
    -i, --ignore-case, -Q, --literal, -w, -v, -o, -h, -H, -r, -n, -k, --column, --no*: none
    -f: none
    --python, --js, --ts, --go, --rust, --ruby, --java, --cpp, --cc, --php, --perl: none
  cases:
    -f: {operands: list, output: names}
  examples:
    ack -i todo src: safe
    ack TOKEN .env: secret.show
    ack -C . .env: secret.show

ast-grep:
  packages: {npm: ["@ast-grep/cli"], pypi: [ast-grep-cli]}
  <<: &ast-grep-run
    operands: read
    default: "."
    traits: recursive skips-hidden
    cases:
      -U: {operands: edit}
  global_flags:
    -c, --config: plugin
    --rule: load
    -p, --pattern, -r, --rewrite, -l, --lang, --selector, --strictness, -k, --kind, --inline-rules, --filter, --format: value
    --globs, -j, --threads, --color, --heading, --inspect, -A, --after, -B, --before, -C, --context, --report-style: value
    --no-ignore: value hidden
    --json, --debug-query: value optional
    -i, --interactive: +interactive
    --stdin, --follow, --files-with-matches: none
    -U, --update-all: none
    --include-metadata, --skip-snapshot-tests: none
    --error, --warning, --info, --hint, --off: value optional
  commands:
    run, scan: *ast-grep-run
    test: run.check
    new: run.build
  examples:
    ast-grep -p 'print($A)' -l python src: safe
    ast-grep run -p 'print($A)' -r 'log($A)' -U src: fs.change
    ast-grep run -p a -r b -i src: proc.interactive
    ast-grep new project: run.build
    ast-grep test: safe

which:
  same_flags: [whereis, where, whence]
  grammar: which
  any_flag: true
  examples:
    which -a node: safe

locate:
  aliases: [plocate, mlocate]
  same_flags: [mdfind]
  any_flag: true
  examples:
    locate -i readme.md: safe

tokei:
  any_flag: true
  operands: list
  flags:
    -i, --input: load
  examples:
    tokei src: safe

cloc:
  operands: list
  flags:
    --out, --report-file: write
    --exclude-dir, --exclude-ext, --exclude-lang, --include-lang, --include-ext, --match-f, --not-match-f, --match-d, --not-match-d: value
    --vcs: value
    --by-file, --by-file-by-lang, --json, --csv, --yaml, --md, --quiet, --git, --hide-rate: none
    --diff, --by-percent, --no-autogen, --skip-uniqueness, --xml: none
  cases:
    --vcs !--vcs=git|svn|auto: unknown
  examples:
    cloc --vcs=git --exclude-dir=dist .: safe
    cloc --out ~/.bashrc src: startup.write
    cloc --vcs=./tool: unknown.command

scc:
  operands: list
  flags:
    -o, --output: write
    -f, --format, -i, --include-ext, -x, --exclude-ext, --exclude-dir, -s, --sort, -M, --not-match: value
    --by-file, -w, --wide, -c, --ci, --no-*: none
  examples:
    scc --by-file src: safe
    scc -o ~/.bashrc: startup.write

ctags:
  does: run.build
  operands: load
  flags:
    -f, -o: write
    --exclude, --languages, --fields, --extras, --output-format, --language-force: value
    -R, --recurse, -x, -e, -n, -a: none
  examples:
    ctags -R src: run.build
    ctags -f ~/.bashrc src: startup.write

fzf:
  does: interactive
  output: lines
  flags:
    -q, --query, -d, --delimiter, -n, --nth, --height, --prompt: value
    -f, --filter: value
    --preview: shell
    -e, --exact, -i, -m, --multi, --reverse, --no-sort, --ansi: none
  cases:
    -f: {does: none}
  examples:
    ls | fzf -f app: safe
    ls | fzf: proc.interactive
