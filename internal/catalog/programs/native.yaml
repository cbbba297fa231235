# C, C++ and the tools that inspect what they build.

cc:
  grammar: compiler
  aliases: [gcc, g++, c++, clang, clang++, musl-gcc]
  same_flags: [gfortran, nvcc, emcc]
  does: run.build
  operands: load
  flags:
    -o, -MF: write
    -E: none
    -fsyntax-only: none
    -include: read
    -imacros, -T: load
    -I, -L, -l, -D, -U, -x, -isystem, -iquote, -isysroot, --sysroot, -target, --target, -arch, -framework, -F, -MT, -MQ: value
    -Xlinker: value
    -fuse-ld: value
    -W: value optional
    -wrapper, -B, -specs, --specs, -Xclang: value +unknown
    -fplugin*, -fpass-plugin*, -fdump*, -fopt-info*, -dumpdir, -dumpbase*, -mllvm: +unknown
    -fmodule-mapper*, -fdeps-file*, -fdiagnostics-add-output*, -fdiagnostics-set-output*, -fproc-stat-report*: +unknown
    -foptimization-record-file, -ftime-trace, -fprofile-note: write optional
    -fcrash-diagnostics-dir, -fmodules-cache-path, -fprofile-dir: create optional
    -f*, -m*, -O*, -g*, -std*, --std*, -pedantic*, -print-*, -dump*, -static*, -no*: none
    -c, -S, -M, -MM, -MD, -MMD, -MP, -P, -dM, -s, -w, -pg, -pie, -pipe, -pthread, -shared, -rdynamic, -dynamiclib, -ansi, --coverage: none
    -v: help
    --output: write
    --compile, --assemble, --debug, -emit-llvm: none
  cases:
    arg=@*: {does: unknown, note: takes further flags from a file}
    -W=l,*-o,*|l,*-output*|l,*-map*|l,*-plugin*|l,*@*|p,-M*|a,*-a*=*: {does: unknown, note: has another stage of the build write or load a file}
    -Xlinker=-o|*-output*|*-map*|*-plugin*: {does: unknown, note: has the linker write or load a file}
    -fuse-ld=*/*: {flags: {-fuse-ld: program}}
    -E: {does: run.check, operands: read}
    -fsyntax-only: run.check
  examples:
    gcc -fsyntax-only -Wall main.c: safe
    g++ -std=c++20 -O2 -Iinclude main.cpp -o build/main -lm: allow
    cc main.c -o ~/.bashrc: startup.write
    gcc -fplugin=./x.so main.c: unknown.command
    cc -E -x c .env: secret.show
    gcc -Wl,-Map=/home/dev/.bashrc a.c: unknown.command
    cc @flags.txt a.c: unknown.command
    gcc -E -include .env a.c: secret.show
    gcc -W -Wall -Wl,-rpath,lib -fuse-ld=lld a.c -o build/a: allow
    gcc '-fmodule-mapper=|./tool' -c a.cc: unknown.command
    clang -ftime-trace=/home/dev/.bashrc -c a.c: startup.write

as:
  does: run.build
  operands: load
  flags:
    -o: write
    -I, -arch: value
    -g, -f, -L, --32, --64: none
  cases:
    arg=@*: {does: unknown, note: takes further flags from a file}
  examples:
    nasm -f elf64 boot.asm -o build/boot.o: allow
    as -f -o ~/.bashrc a.s: startup.write
    as @flags.txt: unknown.command

nasm:
  same_flags: [yasm]
  does: run.build
  operands: load
  flags:
    -o, -l: write
    -f, -F, -I, -D: value
    -g, -s, -O*, -w*, -W*: none
  examples:
    nasm -f elf64 a.asm -o build/a.o: allow
    nasm -l ~/.bashrc a.asm: startup.write

ld:
  aliases: [lld]
  style: go
  does: run.build
  operands: load
  flags:
    -o, -Map: write
    -T: load
    -L*, -l*, -m, -e: value
    -g, -s, -r, -static, -shared: none
    --output: write
    --dynamic-linker, -soname: value
  cases:
    arg=@*: {does: unknown, note: takes further flags from a file}
  examples:
    ld -o build/a a.o -lc: allow
    ld -Map ~/.bashrc a.o: startup.write
    ld @flags.txt: unknown.command

ccache:
  same_flags: [sccache]
  operands: command
  flags:
    -s, --show-stats, -z, --zero-stats, -C, --clear, -c, --cleanup, -p, --show-config: none
  examples:
    ccache -s: safe
    ccache rm -rf ~: deny

cmake:
  packages: {pypi: [cmake], conda: [cmake]}
  does: run.build
  operands: plugin
  flags:
    -S, -C, --toolchain: plugin
    -B, --build: create
    --install: value +install.global
    -P: file:other
    # Most of its portable commands (rm, touch, env, echo) mirror the programs of those names.
    -E: none
    -t, --target: value
    -D: value
    -G, -A, -T, -U, --preset, --config, --prefix, --log-level: value
    -j, --parallel: value optional
    --fresh, --clean-first, --list-presets, -v, --verbose, -L, -LA, -LH, -LAH, -N, -W*: none
    --install-prefix, --trace-format: value
    --graphviz: write
    --trace, --trace-expand, --debug-output, --debug-find, --warn-uninitialized, --no-warn-unused-cli, --compile-no-warning-as-error: none
    -f, --log-context, --debug-trycompile, --warn-unused-vars, --check-system-vars: none
  cases:
    -E arg1=remove|remove_directory: {does: none, operands: value delete..., traits: recursive}
    -E arg1=make_directory: {does: none, operands: value create...}
    -E arg1=rename: {does: none, operands: value move dest}
    -E arg1=copy|copy_if_different|copy_directory|copy_directory_if_different: {does: none, operands: value copy... dest, traits: recursive}
    -E: {does: none, operands: command}
    -t=install*|uninstall: install.global
    -B arg=install*|uninstall: install.global
    -D=CMAKE_MAKE_PROGRAM*|CMAKE_PROJECT_*INCLUDE*: unknown
    -t=*deploy*|*publish*|*upload*|*release*|*flash*: unknown
    -D=*_LAUNCHER=* !-D=*_LAUNCHER=ccache|*_LAUNCHER=sccache: unknown
  examples:
    cmake -S . -B build -G Ninja -DCMAKE_BUILD_TYPE=Release: allow
    cmake --build build -j 8 --target tests: allow
    cmake --install build: pkg.install-global
    cmake -E rm -rf notes: fs.lose-work
    cmake --build build -- install: pkg.install-global
    cmake -DCMAKE_MAKE_PROGRAM=/tmp/tool -B build: unknown.command
    cmake -E remove_directory notes: fs.lose-work
    cmake -E remove -f notes/draft.md: fs.lose-work
    cmake -E make_directory build/out: fs.change
    cmake -E copy README.md ~/.bashrc: startup.write

ctest:
  does: run.check
  flags:
    --test-dir: plugin
    -O, --output-log, --output-junit: write
    -R, --tests-regex, -E, --exclude-regex, -L, -LE, -C, --build-config, --preset, --timeout, --repeat: value
    -j, --parallel: value optional
    --output-on-failure, --rerun-failed, --stop-on-failure, --progress, --schedule-random, -V, -VV, --verbose, -N, -Q, --no-tests: none
    --label-regex, --label-exclude, --repeat-until-fail, --test-load: value
    --list-presets, --extra-verbose, --quiet, --show-only, --print-labels, --no-label-summary: none
    -F, -U, --union, --debug, --no-subproject-summary: none
    -FA, -FS, -FC, -I, --tests-information, --max-width, --test-output-size-passed, --test-output-size-failed: value
  examples:
    ctest --test-dir build --output-on-failure -j8: safe

ninja:
  packages: {pypi: [ninja], conda: [ninja]}
  does: run.build
  flags:
    -C, -f: plugin
    -t: value
    -j, -k, -l, -d: value
    -n: none
    -v, --verbose, --quiet: none
  cases:
    -n: {does: none}
    arg=install*|uninstall: install.global
    arg=*deploy*|*publish*|*upload*|*flash*: unknown
  examples:
    ninja -C build: run.build
    ninja -C build install: pkg.install-global
    ninja deploy: unknown.command

meson:
  packages: {pypi: [meson]}
  global_flags:
    -C: plugin
  commands:
    setup, configure:
      does: run.build
      operands: create plugin
      flags:
        -D, --buildtype, --prefix, --backend, --default-library: value
        --cross-file, --native-file: plugin
        --reconfigure, --wipe, --werror: none
    compile, dist: {does: run.build, flags: {-j: value, "-v, --clean": none}}
    test: {does: run.check, flags: {"--suite, --no-suite, -t, --timeout-multiplier, --repeat, --num-processes, --setup": value, "--benchmark, --no-stdsplit, -v, --verbose, --print-errorlogs, --no-rebuild, --list": none}}
    introspect: {any_flag: true}
    install: {does: install.global, any_flag: true}
    wrap, subprojects: {does: install, any_flag: true}
  examples:
    meson test -C build: safe
    meson setup build -Dtests=true: allow
    meson install -C build: pkg.install-global
    meson wrap install zlib: pkg.add

autoreconf:
  same_flags: [autoconf, automake, aclocal, autoheader, libtoolize]
  does: run.build
  operands: plugin
  flags:
    -i, --install, -f, --force, -v, --verbose, -a, --add-missing, -c, --copy: none
  examples:
    autoreconf -fi: run.build

bazel:
  aliases: [bazelisk]
  same_flags: [buck2]
  global_flags:
    --run_under: shell
    --bazelrc: plugin
    --output_base, --disk_cache: create
    --remote_cache, --remote_executor, --bes_backend: value +remote
    -c, --compilation_mode, --config, -j, --jobs, --define, --copt, --cxxopt, --platforms, --output, --color, --curses: value
    --test_output, --test_filter, --test_arg, --test_env, --test_timeout, --test_tag_filters, --test_summary, --runs_per_test: value
    -k, --keep_going, -s, --verbose_failures, --sandbox_debug, --cache_test_results, --expunge, --async, --no*: none
  commands:
    test, coverage: run.check
    build, clean, fetch, sync, mod: run.build
    query, cquery, aquery, info, version, help, shutdown, targets: {}
    run:
      does: run
      operands: value arg...
      cases:
        arg1=*push*|*publish*|*release*: {does: remote.publish, note: runs a target whose name says that it publishes}
        arg1=*deploy*|*.apply|*.delete|*destroy*|@*: unknown
  examples:
    bazel test //... --test_output=errors: safe
    bazel build -c opt //app:shop: run.build
    bazel run //app:push_image: pkg.publish
    bazel run //app:shop: run.project
    bazel build --remote_cache=grpc://cache.example.com //app:shop: remote.write
    bazel run //ops:deploy: unknown.command

conan:
  packages: {pypi: [conan]}
  commands:
    install: {does: install.declared, manifests: [conanfile.txt, conanfile.py], flags: {"-b, --build, -s, -o, -pr": value, "-of, --output-folder": create, --requires: value +install}}
    build, create: {does: run.build, operands: plugin, flags: {"-b, --build, -s, -o, -pr": value}}
    list, search, inspect, graph:
      does: query
      flags:
        -r, --remote, -f, --format: value
    upload: {does: remote.publish, note: publishes a package, any_flag: true}
    remove: {does: destroy, note: removes a published package, any_flag: true}
    remote, profile:
      commands:
        list, show: {}
  examples:
    conan install . --build missing: pkg.install-declared
    conan upload shop/1.0 -r origin: pkg.publish
    conan build: run.build
    conan list: remote.query
    conan remove shop/1.0: remote.destroy
    conan install --requires zlib/1.3: pkg.add
    conan remote list: safe

vcpkg:
  commands:
    list, search, version: {}
    install: {does: install.declared, manifests: [vcpkg.json], flags: {--triplet: value}, cases: {operands>0: install}}
    add, remove, upgrade: {does: install, any_flag: true}
    integrate: system
  examples:
    vcpkg install: pkg.install-declared
    vcpkg install zlib: pkg.add
    vcpkg integrate install: system.change

pkg-config:
  aliases: [pkgconf]
  same_flags: [llvm-config]
  flags:
    --variable, --atleast-version: value
    --cflags*, --libs*, --cxxflags, --ldflags, --modversion, --exists, --list-all, --static, --print-*, --prefix: none
  examples:
    pkg-config --cflags --libs zlib: safe

clang-format:
  packages: {pypi: [clang-format]}
  style: go
  operands: read
  flags:
    -i: none
    -style, -fallback-style, -lines, -assume-filename: value
    -n, -dry-run, -Werror, -verbose, -dump-config: none
  cases:
    arg=@*: {does: unknown, note: takes further flags from a file}
    -i: {does: run.build, operands: edit}
  examples:
    clang-format --dry-run -Werror main.c: safe
    clang-format -i main.c: allow
    clang-format @files.txt: unknown.command

clang-tidy:
  same_flags: [run-clang-tidy]
  style: go
  does: run.check
  operands: load
  flags:
    -fix, -fix-errors: none
    -export-fixes: write
    -p, -config-file: load
    -checks, -header-filter, -warnings-as-errors, -j: value
    -quiet, -list-checks, -dump-config: none
    -config, -line-filter, -format-style: value
    -system-headers, -use-color, -explain-config: none
    -extra-arg, -extra-arg-before: value
  cases:
    -extra-arg|-extra-arg-before=*plugin*|*-load*|*-Xclang*|-o*|-MF*|@*: unknown
    arg=@*: {does: unknown, note: takes further flags from a file}
    -fix: {does: run.build, operands: edit}
  examples:
    clang-tidy -p build main.c: safe
    clang-tidy --fix main.c: allow
    clang-tidy @flags.txt: unknown.command
    clang-tidy --extra-arg=-std=c++20 main.cpp: safe
    clang-tidy --extra-arg=-fplugin=/tmp/x.so main.cpp: unknown.command

cppcheck:
  same_flags: [cpplint]
  packages: {pypi: [cpplint]}
  does: run.check
  operands: load
  flags:
    --output-file: write
    --project, --suppressions-list: load
    --enable, --std, --suppress, --error-exitcode, --language, --template, --filter, -I, -D, -i, -j: value
    -q, --quiet, -f, --force, --inline-suppr, --inconclusive, --xml, --recursive: none
    -U, --disable, --library, --platform, --max-configs, --check-level: value
    --check-config, --errorlist, -v, --verbose: none
  examples:
    cppcheck --enable=all src: safe

gcov:
  same_flags: [gcovr, lcov, genhtml]
  packages: {pypi: [gcovr]}
  does: run.build
  operands: load
  flags:
    -o, --output, --output-file, --output-directory: create
    --root, --directory, -e, --exclude, --filter: value
    # Only some of these programs give -r and -d a folder, which is harmless as an operand.
    -r, -d: none
    -b, -c, --capture, --summary, --list, --html, --html-details, --xml, -s, --print-summary: none
    -a, --all-blocks, -f, --function-summaries, --branch-probabilities, --branch-counts, --json-format: none
  examples:
    gcovr -r . --print-summary: run.build
    gcovr -d -o ~/.bashrc: startup.write

gdb:
  same_flags: [lldb, rust-gdb, rust-lldb]
  style: go
  does: interactive
  operands: load
  flags:
    # A debugger's commands can start a shell.
    -ex, -eval-command, -iex, -o, -one-line: code:other
    -x, -command, -s, -source: file:other
    -p, -pid: value +signal
    -args: command
    -batch, -b: none
    -q, -quiet, -nx: none
  cases:
    -batch: {does: none}
  examples:
    gdb build/out.o: proc.interactive
    gdb -batch -ex bt build/out.o: ask
    gdb -batch -p 4242: proc.signal

nm:
  aliases: [llvm-nm]
  same_flags: [size, addr2line, c++filt, ldd, otool]
  operands: load
  flags:
    -e, -arch, --format: value
    -a, -A, -C, --demangle, -D, --dynamic, -f, -g, -h, -i, -l, -L, -m, -n, -p, -r, -S, -t, -u, -U, -v, -V, --defined-only, --size-sort: none
    -o, -P, --print-file-name, --extern-only, --undefined-only, --numeric-sort, --print-size, --line-numbers, --no-sort, --reverse-sort: none
    --debug-syms, --functions, --inlines, --pretty-print, --basenames, --addresses, --verbose, --unused: none
    --data-relocs, --function-relocs, -d, --totals, --common: none
    --exe, --radix: value
  cases:
    arg=@*: {does: unknown, note: takes further flags from a file}
  examples:
    nm -gC build/out.o: safe
    otool -L build/out.o: safe
    nm @flags.txt: unknown.command

objdump:
  aliases: [llvm-objdump]
  same_flags: [readelf]
  operands: read
  flags:
    -j, --section, -M, --start-address, --stop-address: value
    --disassemble, --debug-dump, --dwarf: value optional
    -a, -C, --demangle, -d, -D, -f, -h, -l, -n, -p, -r, -R, -s, -S, -t, -T, -V, -w, -W, -x, --wide, --syms, --dyn-syms, --no-*: none
    -m, --architecture, -b, --target, --disassembler-options: value
    -g, -e, -F, -z, --source, --line-numbers, --headers, --section-headers, --file-headers, --private-headers, --all-headers: none
    --full-contents, --disassemble-all, --reloc, --dynamic-reloc, --dynamic-syms, --dynamic, --sections, --symbols: none
    --file-header, --program-headers, --segments, --relocs, --notes, --version-info, --arch-specific: none
    --histogram, -A, -I: none
    --visualize-jumps, --disassembler-color: value optional
  cases:
    arg=@*: {does: unknown, note: takes further flags from a file}
  examples:
    objdump -d build/out.o: safe
    objdump -s .env: secret.show
    objdump @flags.txt: unknown.command

strip:
  aliases: [llvm-strip]
  same_flags: [ranlib, upx]
  operands: edit
  flags:
    -o: write
    -s, -S, -g, -x, --strip-all, --strip-debug, --strip-unneeded, --best: none
  cases:
    arg=@*: {does: unknown, note: takes further flags from a file}
  examples:
    strip build/out.o: fs.change
    strip @flags.txt: unknown.command

objcopy:
  aliases: [llvm-objcopy]
  operands: read write
  flags:
    -O, -I, -j, -R: value
    -S, -g, --strip-debug, --only-keep-debug: none
    --input-target, --output-target, --only-section, --remove-section: value
    --strip-all, --strip-unneeded: none
  cases:
    arg=@*: {does: unknown, note: takes further flags from a file}
    operands=1: {operands: edit}
  examples:
    objcopy -O binary build/out.o build/out.bin: fs.change
    objcopy @flags.txt: unknown.command

doxygen:
  does: run.build
  operands: plugin
  flags:
    -q: none
  examples:
    doxygen Doxyfile: run.build
