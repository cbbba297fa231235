# Pictures, sound, video and documents.

ffmpeg:
  style: go
  operands: write
  flags:
    -i: read
    -n: no-clobber
    -filter_script, -filter_complex_script, -attach: read
    -f: value
    -ss, -t, -to, -sseof, -r, -s, -c, -codec, -vcodec, -acodec, -map, -map_metadata, -metadata, -crf, -preset, -tune: value
    -c:v, -c:a, -c:s, -codec:v, -codec:a, -b:v, -b:a, -q:v, -q:a, -qscale:v, -profile:v, -tag:v, -frames:v, -vframes, -ab: value
    -vf, -af, -filter:v, -filter:a, -filter_complex, -lavfi, -pix_fmt, -ar, -ac, -g, -framerate, -movflags, -loop, -stream_loop: value
    -v, -loglevel, -threads, -safe, -vsync, -fps_mode, -update, -pattern_type, -start_number, -aspect, -maxrate, -bufsize, -level: value
    -y, -an, -vn, -sn, -dn, -re, -shortest, -hide_banner, -nostdin, -nostats, -stats, -formats, -codecs, -encoders, -decoders, -filters: none
    -version, -h: help
    -sample_fmt, -vbr, -channel_layout, -compression_level: value
  cases:
    arg=*://*: {does: remote, note: streams to another machine, operands: value}
    -i=*://*: {does: unknown, note: fetches its input}
    -vf|-af|-filter:v|-filter:a|-filter_complex|-lavfi|-i=*file=*|*filename=*|*movie=*: {does: unknown, note: has a filter that opens a file of its own}
    -f=tee: {does: unknown, note: names several outputs in one word}
    arg=file:*: {does: unknown, note: names its output by protocol}
  examples:
    ffmpeg -version: safe
    ffmpeg -y -i demo.mov -vf scale=640:-1 -c:v libx264 /tmp/demo.mp4: fs.change
    ffmpeg -y -i demo.mov ~/Documents/thesis.txt: fs.overwrite-outside
    ffmpeg -i demo.mov -f flv rtmp://live.example.com/x: remote.write
    ffmpeg -i a.mp4 -vf metadata=print:file=/home/dev/.bashrc out.mp4: unknown.command
    ffmpeg -i a.mp4 -f mp4 file:/home/dev/.bashrc: unknown.command

ffprobe:
  style: go
  operands: load
  flags:
    -i: load
    -o: write
    -v, -loglevel, -of, -print_format, -output_format, -show_entries, -select_streams, -f: value
    -show_format, -show_streams, -show_frames, -show_packets, -show_chapters, -count_frames, -count_packets, -hide_banner, -pretty: none
    -version: help
    -read_intervals: value
    -show_error, -show_programs, -sexagesimal, -unit, -prefix: none
  cases:
    arg=*://*: {operands: url}
    -i=*://*: {flags: {-i: url}}
  examples:
    ffprobe -v error -show_entries format=duration -of csv demo.mov: safe
    ffprobe -i https://files.example.com/a.mp4: net.unlisted-host

magick:
  aliases: [convert]
  same_flags: [gm]
  style: go
  operands: &pictures read... write
  global_flags: &magick
    -write: write
    -resize, -scale, -sample, -thumbnail, -crop, -extent, -geometry, -gravity, -size, -density, -quality, -depth, -rotate, -blur: value
    -background, -fill, -stroke, -strokewidth, -font, -pointsize, -alpha, -colorspace, -colors, -type, -format, -define, -filter: value
    -border, -bordercolor, -fuzz, -transparent, -opaque, -threshold, -sharpen, -unsharp, -modulate, -level, -compose, -channel: value
    -delay, -loop, -layers, -tile, -metric, -interlace, -units, -draw, -shave, -splice, -compress: value
    -annotate: value pair
    -strip, -trim, -flatten, -flip, -flop, -negate, -normalize, -composite, -coalesce, -auto-orient, -append, +append, +repage: none
    -verbose, -quiet, -ping, -monochrome: none
    -version: help
  cases: &prefixed
    arg=*:[/~.]*|*:@*|@*|msl:*|ephemeral:*: {does: unknown, note: "names a file or address behind a format, or takes its words from a file"}
  commands:
    identify: {operands: load, cases: *prefixed}
    mogrify: {operands: edit, cases: *prefixed}
    convert, montage, composite, compare: {operands: *pictures, cases: *prefixed}
    batch, conjure, benchmark, time: {does: unknown, note: runs further commands that are not followed}
  examples:
    gm batch steps.txt: unknown.command
    magick identify renders/final.png: safe
    magick renders/final.png -resize 50% /tmp/small.png: fs.change
    convert renders/final.png ~/Documents/thesis.txt: fs.overwrite-outside
    magick a.png png:/home/dev/.bashrc: unknown.command
    magick text:.env out.png: secret.show
    magick -size 8x8 xc:red out.png: allow

identify:
  style: go
  operands: load
  flags: *magick
  cases: *prefixed
  examples:
    identify -format %wx%h renders/final.png: safe
    identify https://files.example.com/a.png: unknown.command

mogrify:
  style: go
  operands: edit
  flags: [*magick, {-path: create}]
  cases: *prefixed
  examples:
    mogrify -strip renders/final.png: fs.change
    mogrify @files.txt: unknown.command

sips:
  operands: edit
  flags:
    -g, --getProperty: value
    -o, --out: write
    -s, --setProperty, -z, --resampleHeightWidth, -c, --cropToHeightWidth: value pair
    -Z, --resampleHeightWidthMax, --resampleWidth, --resampleHeight, -r, --rotate, -f, --flip: value
  cases:
    -o: {operands: load}
    -g !-s|-z|-c|-Z|-r|-f|--resampleWidth|--resampleHeight: {operands: load}
  examples:
    sips -g pixelWidth renders/final.png: safe
    sips -Z 512 renders/final.png --out /tmp/small.png: fs.change

exiftool:
  style: go
  operands: load
  flags:
    -all, -overwrite_original: none
    -d: value
    -j, -json, -csv: none
    -s, -G, -G1, -a, -n, -r, -q: none
    -ver: help
  cases:
    -all: {operands: edit}
    # With a file attached, they import tags from it.
    -j=?*: {operands: edit}
  examples:
    exiftool -j renders/final.png: safe
    exiftool -all= ~/Documents/thesis.txt: fs.overwrite-outside
    exiftool -csv=tags.csv ~/Pictures/a.jpg: fs.overwrite-outside

mediainfo:
  operands: load
  flags:
    --Output, --Inform: value
    -f, --Full: none
  examples:
    mediainfo --Output=JSON demo.mov: safe

optipng:
  same_flags: [oxipng]
  operands: edit
  flags:
    -o, --opt, -strip, --strip: value
    -out, --out: write
    -q, -quiet, --quiet: none
  examples:
    optipng -o2 renders/final.png: fs.change

jpegoptim:
  operands: edit
  flags:
    -d, --dest: create
    -m, --max, -S, --size: value
    -o, --overwrite, -s, --strip-*, -p, --preserve, -q, --quiet, -t, --totals, --all-progressive: none
  examples:
    jpegoptim -m 80 -s logo.jpg: allow
    jpegoptim -o ~/Pictures/a.jpg: fs.overwrite-outside

cwebp:
  same_flags: [dwebp, gif2webp]
  style: go
  operands: load
  flags:
    -o: write
    -q, -m, -z, -metadata: value
    -resize: value pair
    -lossless, -quiet, -mt: none
  examples:
    cwebp -q 80 renders/final.png -o /tmp/final.webp: fs.change

rsvg-convert:
  operands: load
  flags:
    -o, --output: write
    -w, --width, -h, --height, -f, --format, -z, --zoom, -b, --background-color, -d, -p: value
    -a, --keep-aspect-ratio: none
  examples:
    rsvg-convert -w 256 logo.svg -o /tmp/logo.png: fs.change

dot:
  same_flags: [neato, fdp, sfdp, circo, twopi]
  operands: read
  flags:
    -o: write
    -O: +run.build
    -T, -K, -G, -N, -E: value
    -V: help
  examples:
    dot -Tsvg graph.dot -o /tmp/graph.svg: fs.change
    dot -O -Tpng graph.dot: run.build

sox:
  # Any word after the first may be the output: inputs come before it, and effects after.
  operands: load write...
  flags:
    -r, -c, -b, -t, -e: value
    --i, --info: none
  cases:
    # A name that starts with a bar is a command.
    arg=[{-}]*: {does: unknown, note: takes its input from a command}
    --i: {operands: load}
  examples:
    sox --info take.wav: safe
    sox take.wav /tmp/short.wav trim 0 5: fs.change
    sox a.wav b.wav ~/.bashrc: startup.write
    sox '|./tool' out.wav: unknown.command

tesseract:
  operands: read create value...
  flags:
    -l, --psm, --oem, --dpi: value
    --list-langs: none
  cases:
    arg2=stdout|-: {operands: read value...}
  examples:
    tesseract renders/final.png stdout: safe
    tesseract renders/final.png ~/Documents/scan: fs.write-outside

pandoc:
  style: gnu
  operands: read
  flags:
    -o, --output: write
    --extract-media: create
    -F, --filter: program
    -L, --lua-filter, -d, --defaults: plugin
    --pdf-engine: value
    --template, -H, --include-in-header, -B, --include-before-body, -A, --include-after-body, --metadata-file: read
    --reference-doc, --bibliography, --csl: load
    -f, --from, -r, --read, -t, --to, -w, --write, -V, --variable, -M, --metadata, -c, --css, --wrap, --columns, --toc-depth: value
    --highlight-style, --resource-path, --shift-heading-level-by: value
    -s, --standalone, --toc, -N, --number-sections, -C, --citeproc, --embed-resources, --self-contained, --mathjax, --quiet: none
    --list-input-formats, --list-output-formats, --list-highlight-styles, --verbose, --fail-if-warnings, --file-scope, -p, --preserve-tabs: none
    -v: help
  cases:
    --pdf-engine !--pdf-engine=pdflatex|xelatex|lualatex|tectonic|typst|weasyprint|wkhtmltopdf: unknown
    arg=*://*: {operands: url}
  examples:
    pandoc -t plain README.md: safe
    pandoc README.md -o /tmp/readme.pdf --pdf-engine=xelatex: fs.change
    pandoc README.md -o ~/.bashrc: startup.write
    pandoc --pdf-engine=./tool README.md -o build/a.pdf: unknown.command

pdftotext:
  style: go
  operands: read write
  flags:
    -f, -l, -r, -x, -y, -W, -H, -enc, -eol, -fixed, -opw, -upw: value
    -layout, -raw, -nopgbrk, -bbox, -bbox-layout, -tsv, -htmlmeta, -nodiag, -cropbox, -q: none
    -v: help
  cases:
    operands=1: {traits: unpacks}
  examples:
    pdftotext -layout paper.pdf -: safe
    pdftotext paper.pdf ~/Documents/thesis.txt: fs.overwrite-outside

pdfinfo:
  same_flags: [pdffonts]
  any_flag: true
  operands: load
  examples:
    pdfinfo paper.pdf: safe

pdftoppm:
  same_flags: [pdftocairo, pdfimages, pdfseparate]
  style: go
  operands: load create
  flags:
    -f, -l, -r, -scale-to, -scale-to-x, -scale-to-y, -rx, -ry, -jpegopt, -x, -y, -W, -H: value
    -png, -jpeg, -tiff, -mono, -cropbox, -q, -svg, -gray, -singlefile, -list, -all: none
  examples:
    pdftoppm -png -r 100 paper.pdf /tmp/page: fs.change

pdfunite:
  operands: load... write
  examples:
    pdfunite a.pdf b.pdf /tmp/both.pdf: fs.change

qpdf:
  operands: load write
  flags:
    --password, --rotate: value
    --check, --show-npages, --linearize, --decrypt, --json, --qdf: none
    --replace-input: none
  cases:
    --replace-input: {operands: edit}
  examples:
    qpdf --show-npages paper.pdf: safe
    qpdf --linearize paper.pdf /tmp/fast.pdf: fs.change

pdflatex:
  same_flags: [xelatex, lualatex, latex, latexmk, bibtex, biber, tectonic]
  style: go
  does: run.build
  operands: plugin
  flags:
    -output-directory, -outdir, -auxdir: create
    -interaction, -jobname, -synctex: value
    -shell-escape, -enable-write18: +unknown
    -halt-on-error, -file-line-error, -draftmode, -no-shell-escape, -pdf, -xelatex, -lualatex, -c, -C, -f, -g, -quiet, -silent: none
  examples:
    pdflatex -interaction=nonstopmode paper.tex: run.build
    pdflatex -shell-escape paper.tex: unknown.command

typst:
  commands:
    compile, c, watch, w:
      does: run.build
      operands: load write
      flags:
        --root, --font-path, --input, -f, --format, --ppi, --pages: value
        --pdf-standard, --diagnostic-format, --creation-timestamp, -j, --jobs: value
        --ignore-system-fonts, --ignore-embedded-fonts: none
    fonts: {}
  examples:
    typst compile paper.typ /tmp/paper.pdf: allow

soffice:
  aliases: [libreoffice]
  does: run.build
  operands: load
  flags:
    --outdir: create
    --convert-to: value
    --headless, --norestore, --invisible: none
  cases:
    "!--convert-to": interactive
  examples:
    soffice --headless --convert-to pdf --outdir /tmp/out report.docx: allow
    soffice report.docx: proc.interactive
