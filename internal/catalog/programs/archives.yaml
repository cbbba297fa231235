# Archivers and compressors. Unpacking writes names that the command does not show, so it counts as writing into a folder.

tar:
  aliases: [gtar, bsdtar, gnutar]
  style: tar
  operands: value
  flags:
    -c, --create: none
    -r, --append: none
    -u, --update: none
    -x, --extract, --get: none
    -t, --list: none
    --delete: none
    -A, --catenate, --concatenate: none
    --recursive-unlink: none
    -g, --listed-incremental: write
    --pax-option, --exclude-tag, --exclude-tag-all, --level, --quoting-style: value
    --atime-preserve: value optional
    -W, --verify, --exclude-caches-all, --show-transformed-names, --overwrite-dir, --delay-directory-restore, --verbatim-files-from: none
    -O, --to-stdout: none
    -d, --diff, --compare, --keep-newer-files, --keep-directory-symlink, --same-permissions, --exclude-backups, --hard-dereference, --posix: none
    --index-file: write
    -f, --file: load
    -C, --directory: dir
    -T, --files-from: read +unknown
    -X, --exclude-from: load
    --exclude: exclude
    -I, --use-compress-program, --to-command, -F, --info-script, --new-volume-script: shell
    --checkpoint-action, --rsh-command, --rmt-command: value +obscured
    --remove-files: none
    -k, --keep-old-files, --skip-old-files: no-clobber
    --overwrite: none
    --strip-components: value
    -P, --absolute-names, --absolute-paths: none
    --transform, --xform, --owner, --group, --mode, --mtime, --sort, -H, --format, -b, --blocking-factor: value
    -N, --newer, --newer-mtime, --warning, --include, --options, --uid, --gid, --uname, --gname: value
    --one-top-level: create optional
    --checkpoint, --totals, --occurrence: value optional
    -z, --gzip, --gunzip, -j, --bzip2, -J, --xz, -Z, -a, --auto-compress, --zstd, --lzma, --lz4, --lzip, -v, --verbose: none
    -p, --preserve-permissions, --same-owner, -h, --dereference, -m, --touch, -o: none
    --wildcards, --anchored, --exclude-vcs, --exclude-vcs-ignores, --exclude-caches, --numeric-owner, --xattrs, --acls, -S, --sparse: none
    --ignore-failed-read, --one-file-system, --null, --no-*, --disable-copyfile, -i, --ignore-zeros, --full-time, --utc: none
    --selinux, --ignore-case, --wildcards-match-slash, --preserve-order, --same-order, --clamp-mtime: none
    --block-number, --check-links, --show-stored-names: none
    --record-size, --xattrs-exclude, --xattrs-include, --hole-detection: value
  cases:
    -f=*:*: {does: remote.shell, note: keeps the archive on another machine, operands: upload, traits: recursive}
    -c|-r|-u --remove-files: {operands: delete, traits: recursive, flags: {"-f, --file": write}}
    -c: {operands: copy, traits: recursive, flags: {"-f, --file": write}}
    -r|-u: {operands: copy, traits: recursive, flags: {"-f, --file": edit}}
    --delete|-A: {flags: {"-f, --file": edit}}
    -x --recursive-unlink: {does: obscured, note: empties each folder that the archive names}
    -x -O: {operands: read, output: decoded}
    -x -P: {does: obscured, note: unpacks to any path that the archive names}
    -x: {operands: create, traits: unpacks}
  examples:
    tar -tzf /tmp/release.tgz: safe
    tar czf /tmp/notes.tgz notes: fs.change
    tar -xzf /tmp/release.tgz -C /tmp/release: allow
    tar -xzf /tmp/release.tgz -C ~/Documents: fs.write-outside
    tar -cf ~/Documents/thesis.txt notes: fs.overwrite-outside
    tar -cf /tmp/notes.tar --remove-files notes: fs.lose-work
    tar -czf /tmp/keys.tgz ~/.ssh: secret.show
    tar -xf /tmp/release.tar --to-command='rm -rf ~': deny
    tar -xPf /tmp/release.tar: obscured.command
    tar -cf backup.example.com:notes.tar notes: remote.shell
    tar xf a.tar --one-top-level=/home/dev/.ssh: secret.overwrite
    tar df a.tar: safe
    tar cf /tmp/a.tar -T files.txt: unknown.command
    tar --delete -f ~/Documents/thesis.txt a: fs.overwrite-outside
    tar -xf /tmp/release.tar --recursive-unlink: obscured.command
    tar -cf /tmp/a.tar -g ~/.bashrc src: startup.write

zip:
  operands: write copy...
  flags:
    -r, --recurse-paths, -R: recursive
    -m, --move: none
    -d, --delete: none
    -sf, --show-files: none
    -x, --exclude: exclude
    -i, --include, -P, --password, -n, -Z, -t: value
    -O, --out: write
    -TT, --unzip-command: shell
    -@: +unknown
    -e, --encrypt: +interactive
    -q, --quiet, -v, -j, --junk-paths, -u, --update, -f, -y, --symlinks, -X, -D, -T, -FS, -g, -l, -o: none
    -s, --split-size: value
    --freshen, --test, --recurse-patterns: none
  cases:
    -m: {operands: write delete...}
    -d: {operands: edit value...}
    -sf: {operands: load value...}
  examples:
    zip -qr /tmp/notes.zip notes -x '*.log': fs.change
    zip -rm /tmp/notes.zip notes: fs.lose-work
    zip -r /tmp/keys.zip ~/.ssh: secret.show
    zip ~/Documents/shop.zip README.md: fs.write-outside
    zip -e /tmp/notes.zip README.md: proc.interactive
    zip a.zip -@: unknown.command

unzip:
  operands: load value...
  flags:
    -j: flattens
    -d: dir
    -x, -P, -O: value
    -l, -t, -v, -Z, -z: none
    -p, -c: none
    -o: none
    -n: no-clobber
    -q, -u, -f, -a, -C, -L, -X, -D, -b, -K, -U, -V, -W: none
  cases:
    -p: {operands: read}
    "!-l|-t|-v|-Z|-z": {operands: load create..., traits: unpacks}
  examples:
    unzip -l /tmp/release.zip: safe
    unzip -p /tmp/release.zip README.md: safe
    unzip -q /tmp/release.zip -d /tmp/release: allow
    unzip -o /tmp/release.zip -d ~/Documents: fs.write-outside

zipinfo:
  any_flag: true
  operands: load value...
  examples:
    zipinfo -1 /tmp/release.zip: safe

# These replace a file with its packed or unpacked form, from which it can be had again.
gzip:
  aliases: [pigz, bzip2, pbzip2, xz, lzma, lzip, compress]
  style: gnu
  operands: edit
  flags: &compressor
    -c, --stdout, --to-stdout: none
    -d, --decompress, --uncompress: decompresses
    -l, --list: none
    -t, --test: none
    -r, --recursive: recursive
    -S, --suffix, -T, --threads, -p, --processes, --format: value
    -f, --force, -k, --keep, -n, --no-name, -N, --name, -q, --quiet, -v, --verbose, -z, -e, --extreme, --fast, --best, --rsyncable: none
    -h, -V: help
  cases:
    -d -c: {operands: read, output: decoded}
    -d operands=0: {output: decoded}
    -c: {operands: read}
    -l|-t: {operands: load}
  examples:
    gzip -9c README.md: safe
    gzip debug.log: fs.change
    gzip ~/Documents/thesis.txt: fs.overwrite-outside
    gzip -c .env: secret.show
    gzip -dc /tmp/payload.gz | sh: exec.decoded
    gzip -V: safe

gunzip:
  aliases: [unpigz, bunzip2, unxz, unlzma, uncompress]
  traits: decompresses
  style: gnu
  operands: edit
  output: decoded
  flags: *compressor
  cases:
    -c: {operands: read}
    -l|-t: {operands: load}
  examples:
    gunzip -c /tmp/dump.gz: safe
    gunzip /tmp/dump.gz: fs.change

zcat:
  aliases: [gzcat, bzcat, xzcat, lzcat, zstdcat, lz4cat, zless, zmore]
  operands: read
  output: decoded
  flags:
    -f, --force, -q, --quiet: none
  examples:
    zcat /tmp/app.log.gz: safe
    zcat /tmp/payload.gz | bash: exec.decoded

zstd:
  aliases: [unzstd, brotli, lz4]
  operands: edit
  flags:
    - *compressor
    - -o, --output: write
      --long: value optional
      --rm: none
      --ultra, --compress, --no-progress, --adapt: none
  cases:
    -d -c: {operands: read, output: decoded}
    -d operands=0: {output: decoded}
    --rm -o: {operands: edit}
    -c|-o: {operands: read}
    -l|-t: {operands: load}
  examples:
    zstd -l /tmp/dump.zst: safe
    zstd -19 debug.log: fs.change
    zstd README.md -o ~/.bashrc: startup.write
    zstd --rm ~/Documents/thesis.txt -o /tmp/a.zst: fs.overwrite-outside

7z:
  aliases: [7za, 7zr, 7zz]
  global_flags:
    -o*: dir
    -sdel: none
    -so: none
    -y, -r, -t*, -m*, -p*, -x*, -ao*, -bb*, -bd, -bs*, -ba, -slt: none
  commands:
    l, t, h, i: {operands: load value...}
    a, u:
      operands: write copy...
      traits: recursive
      cases:
        -sdel: {operands: write delete...}
    x, e:
      operands: load value...
      cases:
        -so: {operands: read, output: decoded}
        "!-so": {traits: unpacks}
    d, rn: {operands: edit value...}
  examples:
    7z l /tmp/release.7z: safe
    7z a /tmp/notes.7z notes: fs.change
    7z a -sdel /tmp/notes.7z notes: fs.lose-work
    7z x /tmp/release.7z -o/home/dev/Documents: fs.write-outside

unrar:
  global_flags:
    -y, -o+, -o-, -p*, -inul: none
  commands:
    l, lb, v, t: {operands: load value...}
    x, e: {operands: load create..., traits: unpacks}
  examples:
    unrar l /tmp/release.rar: safe
    unrar x /tmp/release.rar ~/Documents/: fs.write-outside

ar:
  aliases: [llvm-ar]
  style: tar
  operands: edit load...
  flags:
    -t: none
    -p: none
    -x: none
    -r, -c, -s, -q, -d, -u, -v, -D: none
  cases:
    arg=@*: {does: unknown, note: takes further flags from a file}
    -t: {operands: load value...}
    -p: {operands: read value...}
    -x: {operands: load value..., traits: unpacks}
  examples:
    ar t build/libshop.a: safe
    ar rcs build/libshop.a build/out.o: fs.change
    ar t build/libshop.a @.env: unknown.command

cpio:
  does: unknown
  note: takes the names of its files from its input
  flags:
    -t, --list: none
    -i, --extract, -o, --create, -d, -m, -v, --quiet: none
    -H, --format: value
  cases:
    -t: {does: none}
  examples:
    cpio -it < /tmp/initrd.cpio: safe
    cpio -idm < /tmp/initrd.cpio: unknown.command
