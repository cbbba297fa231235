# Java, Kotlin, Scala and Clojure. Build tools take several goals, so their cases run from the gravest goal to the mildest.

java:
  traits: stop
  operands: file:other arg...
  flags:
    -jar: file:other
    -p, --module-path: plugin
    -cp, -classpath, --class-path: plugin
    -m, --module: value +run
    --add-opens, --add-exports, --add-modules, --source: value
    -javaagent*, -agentlib*, -agentpath*, -XX:OnError*, -XX:OnOutOfMemoryError*: +unknown
    # These load further code or options, or name a file to write.
    -Xbootclasspath*, -Xrun*, -XX:Flags*, -XX:VMOptionsFile*, -Xloggc*, -XX:ErrorFile*, -XX:HeapDumpPath*, -XX:LogFile*: +unknown
    -Xlog:*, -XX:StartFlightRecording*, -XX:ArchiveClassesAtExit*, -XX:SharedArchiveFile*, -XX:DumpLoadedClassList*: +unknown
    -D*, -X*, -ea, -server, --enable-preview: none
    -version: help
    -help: help
  cases:
    -jar=build/*|target/*|./build/*|./target/*|*/build/libs/*|*/target/*: {does: run, operands: arg}
    -jar|-m: {operands: arg}
    -cp !arg1=*.java: {does: run, operands: arg}
  examples:
    java -version: safe
    java -cp build/classes shop.Main: run.project
    java -jar /tmp/tool.jar: ask
    java -Xloggc:/home/dev/.bashrc -jar build/app.jar: unknown.command
    java -Xlog:gc:file=/home/dev/.bashrc -jar build/a.jar: unknown.command

javac:
  same_flags: [kotlinc, scalac, groovyc, javadoc]
  does: run.build
  operands: load
  flags:
    -d, -s, -h: create
    -cp, -classpath, --class-path, -sourcepath, --module-path, -processorpath: plugin
    --release, -source, --source, -target, --target, -encoding, -jvm-target, --add-modules: value
    -g, -Werror, -nowarn, -deprecation, -verbose, -parameters, -include-runtime, --enable-preview, -Xlint*, -proc:none: none
    -version: help
  cases:
    arg=@*: {does: unknown, note: takes further flags from a file}
  examples:
    javac -d build/classes src/Main.java: run.build
    javac -d ~/Documents src/Main.java: fs.write-outside
    javac @options: unknown.command

kotlin:
  same_flags: [groovy, scala, jshell]
  traits: stop
  operands: file:other arg...
  stdin: code:other
  flags:
    -e: code:other
    -cp, -classpath: plugin
    -version: help
  examples:
    kotlin -version: safe
    groovy -e 'println 1': ask

javap:
  same_flags: [jps]
  flags:
    -cp, -classpath: load
    -c, -p, -private, -public, -v, -verbose, -s, -l, -m, -constants, -protected, -package, -sysinfo: none
  examples:
    javap -p -cp build/classes shop.Main: safe

jar:
  style: tar
  flags:
    -c, --create, -u: none
    -x, --extract: none
    -t, --list, -v, --verbose, -M, -0: none
    -f, --file: load
    -m, --manifest: load
    -e, --main-class: value
    -C: dir
  cases:
    -c: {operands: copy, traits: recursive, flags: {"-f, --file": write}}
    -x: {traits: unpacks}
  examples:
    jar tf build/shop.jar: safe
    jar xf build/shop.jar: allow

keytool:
  style: go
  flags:
    -keystore, -file: load
    -alias, -storepass, -keypass, -keyalg, -keysize, -validity, -dname, -storetype: value
    -list, -printcert, -v, -rfc, -cacerts, -noprompt, -trustcacerts: none
    -genkey, -genkeypair, -import, -importcert, -importkeystore, -storepasswd, -keypasswd, -changealias, -genseckey, -importpass: +system
    -delete: +destroy
  examples:
    keytool -list -cacerts: safe
    keytool -importcert -cacerts -file ca.crt: system.change
    keytool -delete -alias release: remote.destroy

mvn:
  aliases: [mvnw, mvnd]
  launchers: [mvnw]
  does: run.build
  flags:
    -f, --file, -s, --settings: plugin
    -l, --log-file: write
    -D, --define: value
    -P, --activate-profiles, -pl, --projects, -rf, --resume-from, -T, --threads, --color: value
    -q, --quiet, -B, --batch-mode, -e, --errors, -X, --debug, -o, --offline, -U, --update-snapshots, -N, --non-recursive: none
    -am, --also-make, -amd, -ntp, --no-transfer-progress, -fae, --fail-at-end, -ff, -fn, -nsu, -V: none
    --also-make-dependents, --fail-fast, --fail-never, --no-snapshot-updates, --show-version, -C, --strict-checksums: none
    -v: help
  cases:
    arg=*deploy*|release:*|*publish*|jib:build|*:push|*:release: {does: remote.publish, note: publishes a release}
    arg=flyway:clean|liquibase:dropAll: {does: destroy.data, note: deletes data from the database}
    arg=flyway:migrate|flyway:repair|flyway:undo|liquibase:update*|liquibase:rollback*:
      does: data
      note: changes the database's schema or rows
    arg=versions:use-*|versions:update-*|dependency:get: install
    arg=*:*:*|archetype:*: {does: run.downloaded, note: downloads and runs a plugin}
    arg=exec:exec|antrun:*|scm:*|wagon:*|sql:*|docker:*|k8s:*|dependency:purge*|help:effective-settings|help:system: unknown
    -D=exec.executable*|maven.ext.class.path*|jvm=*|maven.repo.local=*/.[!m]*|*outputFile=[/~]*|*outputDirectory=[/~]*|output=[/~]*: unknown
    operands>0 every=test|verify|validate|test-compile|*:check|*:test|*:report|dependency:tree|dependency:list|dependency:analyze|help:*|versions:display-*: run.check
    "!every=test|verify|validate|test-compile|*:check|*:test|*:report|dependency:tree|dependency:list|dependency:analyze|help:*|versions:display-*|clean|compile|package|install|site|integration-test|generate-*|process-*|*:apply|*:format|*:run|*:dev|*:javadoc|exec:java|dependency:resolve|dependency:go-offline|dependency:copy-dependencies|dependency:build-classpath": unknown
  examples:
    mvn -q test -Dtest=CartTest -pl core -am: safe
    mvn clean package -DskipTests: run.build
    ./mvnw verify: allow
    mvn clean deploy: pkg.publish
    mvn flyway:clean: db.destroy
    mvn org.example:tool-plugin:1.0:run: exec.downloaded
    mvn flyway:migrate: db.change
    mvn versions:use-latest-releases: pkg.add
    mvn exec:exec: unknown.command
    mvn dependency:tree -DoutputFile=/home/dev/.bashrc: unknown.command

gradle:
  aliases: [gradlew]
  launchers: [gradlew]
  does: unknown
  note: runs a task whose name does not say what it does
  flags:
    -p, --project-dir, -b, --build-file, -I, --init-script, --include-build: plugin
    -x, --exclude-task, --tests, --console, --warning-mode, --max-workers, --configuration, --dependency, --args, --task, -P, --project-prop: value
    -D, --system-prop: value
    --gradle-version: value
    -m, --dry-run: none
    --scan: +remote
    --stop, --status: none
    -q, --quiet, -i, --info, -d, --debug, -w, --warn, -s, --stacktrace, -S, --full-stacktrace, --continue, --offline, --parallel: none
    --daemon, --build-cache, --configuration-cache, --rerun, --rerun-tasks, --refresh-dependencies, --fail-fast, --all, --no-*: none
    -t, --continuous, --profile: none
    -v: help
    --group: value
  cases:
    every=*:projects|*:help|*:buildEnvironment|buildEnvironment|javaToolchains: run.check
    -D=org.gradle.java.home*|org.gradle.jvmargs*agent*|gradle.user.home*: unknown
    -m: run.check
    arg=publishToMavenLocal|*:publishToMavenLocal operands=1: run.build
    arg=*publish*|*upload*|*deploy*|release|*:release|jib|*:jib|*push*|closeAndRelease*:
      does: remote.publish
      note: publishes a release
    arg=*flywayClean|*dropAll: {does: destroy.data, note: deletes data from the database}
    arg=*flywayMigrate|*flywayRepair|*liquibaseUpdate: {does: data, note: changes the database's schema or rows}
    arg=*connected*|*uninstall*|*delete*|*destroy*|*drop*|*reset*|*wipe*|*purge*: unknown
    operands=0: run.build
    every=*test*|*check*|*lint*|*detekt*|*verify*|tasks|*:tasks|projects|help|*dependencies|*dependencyInsight: run.check
    every=*test*|*check*|*lint*|*detekt*|*verify*|tasks|*:tasks|projects|help|*dependencies|*dependencyInsight|*build|*assemble*|*clean|*compile*|*jar|*war|*classes|*spotlessApply|*format|*generate*|*doc|*installDist|*bundle*|wrapper: run.build
    every=run|*:run|*bootRun|*quarkusDev|*clean|*build: run
  examples:
    gradle :core:test --tests CartTest --console plain: safe
    gradle clean build -x test: run.build
    ./gradlew assembleDebug: allow
    gradle build publish: pkg.publish
    gradle flywayClean: db.destroy
    gradle test rotateKeys: unknown.command
    gradle flywayMigrate: db.change
    gradle build --scan: remote.write
    gradle bootRun: run.project
    gradle -Dorg.gradle.java.home=/tmp/x test: unknown.command

sbt:
  aliases: [sbtn]
  same_flags:
    mill: {note: runs a task whose name does not say what it does}
  does: unknown
  note: runs a task whose name does not say what it does
  flags:
    -mem: value
    -D*, -batch, --batch, -client, --client, -no-colors, -v: none
  cases:
    arg=*publish*|*release*|*deploy*: {does: remote.publish, note: publishes a package}
    arg=*eval*|*set?*|*;*|*!*: unknown
    operands=0: interactive
    every=*test*|*check*: run.check
    every=*test*|*check*|*clean|*compile|*package|*assembly|*scalafmt*|*scalafix*|*doc|update: run.build
    every=run|run?*|*/run|*.run: run
  examples:
    sbt test: safe
    sbt clean compile: run.build
    sbt publishSigned: pkg.publish
    sbt: proc.interactive
    sbt run: run.project
    sbt 'eval 1': unknown.command

ant:
  operands: task:name
  does: run.build
  flags:
    -f, -file, -buildfile: plugin
    -D*, -q, -quiet, -v, -verbose: none
    -version: help
    -p, -projecthelp, -d, -debug, -k, -keep-going, -e, -emacs, -S, -silent: none
  examples:
    ant build: allow
    ant ship-it: ask

lein:
  commands:
    test, check, eastwood: run.check
    compile, jar, uberjar, clean, cljfmt: run.build
    run: {does: run, operands: arg}
    deps: {does: install.declared, manifests: [project.clj]}
    repl: interactive
    deploy: {does: remote.publish, note: deploys the project}
    release: {does: remote.publish, note: publishes a package}
    version, help: {}
  examples:
    lein test: safe
    lein deploy clojars: pkg.publish
    lein compile: run.build
    lein deps: pkg.install-declared
    lein repl: proc.interactive
    lein run: run.project

ktlint:
  does: run.check
  operands: load
  flags:
    -F, --format: none
    --relative, --color: none
  cases:
    arg1=installGit*: {does: system.startup, note: changes the repository's git hooks}
    -F: {does: run.build, operands: edit}
  examples:
    ktlint installGitPreCommitHook: startup.write
    ktlint src: safe
    ktlint -F src: allow

google-java-format:
  operands: read
  flags:
    -i, -r, --replace: none
    -n, --dry-run, --set-exit-if-changed, -a, --aosp: none
  cases:
    -i: {operands: edit}
  examples:
    google-java-format -n src/Main.java: safe
    google-java-format -i src/Main.java: fs.change

adb:
  global_flags:
    -s, -t: value
    -d, -e: none
  commands:
    devices, version, get-state, wait-for-device: {flags: {-l: none}}
    logcat: {does: query, flags: {"-v, -b, -T, -m": value, -c: +remote, -f: value +remote}}
    shell, exec-out:
      does: remote.shell
      note: runs a command on an attached device
      operands: remote-command
      commands:
        pm, cmd:
          does: remote.shell
          note: runs a command on an attached device
          any_flag: true
          cases:
            arg=clear|uninstall|remove-user: {does: destroy, note: deletes an app's data}
    push, install:
      does: remote
      note: copies files or an app to an attached device
      operands: upload value...
      any_flag: true
    pull: {does: query, operands: value write}
    uninstall: {does: destroy, note: removes an app and its data, any_flag: true}
    start-server, kill-server, connect, disconnect, reboot, root:
      does: service
      note: changes the connection to a device
      any_flag: true
    forward, reverse:
      does: service
      note: changes which ports are forwarded to or from a device
      flags:
        --remove, --remove-all, --no-rebind: none
        --list: none
      cases:
        --list operands=0: query
    pair: {does: service, note: pairs with a device, any_flag: true}
    install-multiple: {does: remote, note: installs apps on an attached device, any_flag: true}
  examples:
    adb devices -l: safe
    adb shell ls /sdcard: remote.shell
    adb uninstall com.example.shop: remote.destroy
    adb logcat: remote.query
    adb push dist/app.js /sdcard/: remote.write
    adb start-server: service.control
    adb shell pm clear com.shop: remote.destroy

clojure:
  aliases: [clj]
  does: unknown
  note: runs an alias whose name does not say what it does
  flags:
    -M, -X, -T: value optional
    -Spath, -Stree, -Sdescribe: none
  cases:
    -M|-X|-T=*deploy*|*release*|*publish*: {does: remote.publish, note: publishes a package}
    arg=deploy|release|publish: {does: remote.publish, note: publishes a package}
    operands=0 -M|-X|-T=:test|:lint|:kaocha|:clj-kondo|:dev:test|:test:runner: run.check
    operands=1 -T=:build arg1=jar|uber|uberjar|clean|compile|test: run.build
    operands=0 -Spath !-M|-X|-T: none
  examples:
    clojure -M:test: safe
    clojure -T:build uber: run.build
    clojure -T:build deploy: pkg.publish
    clojure -M:migrate: unknown.command
