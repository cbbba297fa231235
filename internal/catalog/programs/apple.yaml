# Swift and Xcode.

.package: &package
  --package-path: plugin
  --scratch-path, --build-path: create
  -c, --configuration, --product, --target, --arch, --triple, --sdk, -j, --jobs, --sanitize: value
  -Xswiftc, -Xcc, -Xlinker: value
  -v, --verbose, -q, --quiet, --build-tests, --show-bin-path, --skip-build, --skip-update, --static-swift-stdlib: none
  --disable-sandbox, --enable-code-coverage: none

swift:
  operands: file:other arg...
  stdin: code:other
  flags:
    -e: code:other
    -version: help
  commands:
    build: {does: run.build, flags: *package}
    test:
      does: run.check
      flags: [*package, {"--filter, --skip, --num-workers": value, "--parallel, --no-parallel, -l, --list-tests": none, --xunit-output: write}]
    run: {does: run, operands: value arg..., flags: *package}
    format: &swift-format
      operands: read
      flags:
        -i, --in-place: none
        --configuration: load
        -r, --recursive, -p, --parallel, -s, --strict: none
      cases:
        -i: {does: run.build, operands: edit}
    package:
      global_flags: *package
      commands:
        describe, dump-package, show-dependencies, tools-version: {flags: {"--type, --format": value}}
        resolve: {does: install.declared, manifests: [Package.swift]}
        update, add-dependency: {does: install, any_flag: true}
        clean, reset, purge-cache, init: {does: run.build, flags: {"--type, --name": value}}
    package-registry:
      commands:
        publish: {does: remote.publish, note: publishes a package, any_flag: true}
    repl: interactive
  examples:
    swift test --filter CartTests: safe
    swift build -c release: run.build
    swift package update: pkg.add
    swift -e 'print(1)': ask
    swift package resolve: pkg.install-declared
    swift package-registry publish: pkg.publish
    swift repl: proc.interactive
    swift run: run.project

swift-format:
  <<: *swift-format
  examples:
    swift-format lint -r Sources: safe
    swift-format -i Sources/Cart.swift: allow

swiftc:
  grammar: compiler
  does: run.build
  operands: load
  flags:
    -o: write
    -I, -L, -F, -l, -D, -sdk, -target, -module-name, -framework, -swift-version: value
    -typecheck, -parse: none
    -O, -Onone, -g, -parse-as-library, -emit-library, -emit-module, -warnings-as-errors: none
    -version: help
  cases:
    -typecheck: run.check
  examples:
    swiftc -typecheck main.swift: safe
    swiftc main.swift -o build/main: allow

xcodebuild:
  style: go
  does: run.build
  flags:
    -project, -workspace, -xcconfig: plugin
    -derivedDataPath, -resultBundlePath, -archivePath, -exportPath, -clonedSourcePackagesDirPath: create
    -exportOptionsPlist: load
    -scheme, -target, -configuration, -sdk, -destination, -arch, -testPlan, -jobs, -enableCodeCoverage, -parallel-testing-enabled: value
    -only-testing, -skip-testing, -destination-timeout: value
    -list, -showsdks, -version: none
    -showBuildSettings, -showdestinations, -showTestPlans: none
    -allowProvisioningUpdates, -allowProvisioningDeviceRegistration: +remote
    -runFirstLaunch, -license, -downloadPlatform, -downloadAllPlatforms: +system
    -only-testing:*, -skip-testing:*, -quiet, -verbose, -json, -alltargets, -exportArchive, -resolvePackageDependencies: none
    -skipPackagePluginValidation, -skipMacroValidation, -showBuildTimingSummary: none
  cases:
    arg=install|DSTROOT=*|SYMROOT=*|OBJROOT=*|CONFIGURATION_BUILD_DIR=*|CC=*|SWIFT_EXEC=*: unknown
    -list|-showBuildSettings: {does: none}
    arg=test|test-without-building|analyze !arg=clean|build|archive: run.check
  examples:
    xcodebuild -list: safe
    xcodebuild test -scheme Shop -destination 'platform=iOS Simulator,name=iPhone 16': safe
    xcodebuild -scheme Shop clean build CODE_SIGNING_ALLOWED=NO: run.build
    xcodebuild archive -allowProvisioningUpdates: remote.write
    xcodebuild -runFirstLaunch: system.change
    xcodebuild install: unknown.command

xcrun:
  style: go
  operands: command
  flags:
    -sdk, -toolchain: value
    -f, -find: none
    -show-sdk-path, -show-sdk-version, -show-sdk-platform-path, -r, -run: none
  cases:
    -f: {operands: value}
  examples:
    xcrun --sdk macosx --show-sdk-path: safe
    xcrun simctl list devices: safe
    xcrun rm -rf ~: deny

simctl:
  commands:
    list, listapps, appinfo, get_app_container, bootstatus, help: {any_flag: true}
    boot, shutdown, launch, terminate, install, openurl, create, clone, ui, privacy, push, status_bar: {does: service, any_flag: true}
    io: {operands: value value write, flags: {"--type, --codec": value}}
    spawn: {does: service, operands: value remote-command}
    erase, delete, uninstall: {does: destroy, note: erases a simulator's data, any_flag: true}
  examples:
    xcrun simctl io booted screenshot /tmp/screen.png: fs.change
    xcrun simctl boot 'iPhone 16': service.control
    xcrun simctl erase all: remote.destroy

notarytool:
  same_flags: [altool]
  does: remote.publish
  any_flag: true
  cases:
    arg1=history|info|log: query
  examples:
    xcrun notarytool submit Shop.zip: pkg.publish
    notarytool history: remote.query

xcode-select:
  flags:
    -p, --print-path: none
    -s, --switch: value +system
    -r, --reset: +system
    --install: +install.global
  examples:
    xcode-select -p: safe
    xcode-select --install: pkg.install-global
    xcode-select --switch /Applications/Xcode.app: system.change

codesign:
  operands: load
  flags:
    -s, --sign: value
    --remove-signature: none
    --entitlements, -o, --options, -i, --identifier: value
    --verbose, --timestamp: value optional
    -d, --display, -v, --verify, -f, --force, --deep, --strict: none
  cases:
    -s|--remove-signature: {operands: edit}
  examples:
    codesign -dv build/Shop.app: safe
    codesign -f -s - build/Shop.app: fs.change

xcbeautify:
  same_flags: [xcpretty]
  flags:
    -q, --quiet, --quieter, --is-ci, -c, --color, -s, --simple, -t, --test: none
    --renderer: value
  examples:
    xcodebuild -list | xcbeautify -q: safe

swiftlint:
  does: run.check
  operands: load
  flags:
    --fix, --autocorrect: none
    --config: load
    --output: write
    --reporter: value
    --strict, --quiet, --lenient, --format, --no-cache: none
  cases:
    --fix: {does: run.build, operands: edit}
  examples:
    swiftlint lint --strict: safe
    swiftlint --fix: run.build

swiftformat:
  does: run.build
  operands: edit
  flags:
    --lint, --dryrun: none
    --config: load
    --swiftversion, --exclude, --rules, --disable: value
    --quiet, --verbose: none
  cases:
    --lint: {does: run.check, operands: load}
  examples:
    swiftformat --lint .: safe
    swiftformat Sources: allow

xcodegen:
  same_flags: [tuist]
  does: run.build
  commands:
    generate, build: {does: run.build, flags: {"-s, --spec": plugin, "-q, --quiet, --no-open": none}}
    test: run.check
    version: {}
  examples:
    xcodegen generate: run.build
    xcodegen test: safe

pod:
  commands:
    install: {does: install.declared, manifests: [Podfile], flags: {"--repo-update, --clean-install, --verbose, --silent, --deployment": none}}
    update: {does: install, any_flag: true}
    outdated, search, list: {does: query, any_flag: true}
    init, deintegrate: run.build
    lib, spec: {commands: {lint: {does: run.check, flags: {"--allow-warnings, --quick, --verbose": none}}}}
    trunk, repo:
      commands:
        push: {does: remote.publish, note: publishes a package, any_flag: true}
        delete, deprecate: {does: destroy, note: removes a published package}
        update, add, remove: system
        list, info, me: query
  examples:
    pod install: pkg.install-declared
    pod update: pkg.add
    pod trunk push: pkg.publish
    pod init: run.build
    pod lib lint: safe
    pod outdated: remote.query
    pod trunk delete Shop 1.0.0: remote.destroy
    pod repo update: system.change

fastlane:
  does: unknown
  note: runs a lane, which is Ruby code
  any_flag: true
  cases:
    arg=nuke: {does: destroy, note: revokes signing certificates}
    arg=deliver|pilot|supply|*release*|*deploy*|*upload*|beta|*testflight*:
      does: remote.publish
      note: sends the app to a store or its testers
    operands=1 arg=scan|test|tests|lanes: run.check
  examples:
    fastlane test: safe
    fastlane ios release: pkg.publish
    fastlane match nuke distribution: remote.destroy
    fastlane screenshots: unknown.command

lipo:
  operands: load
  flags:
    -info, -detailed_info, -archs, -create: none
    -thin, -extract, -remove: value
    -output, -o: write
  examples:
    lipo -info build/out.o: safe
    lipo -create a b -output build/app: fs.change
