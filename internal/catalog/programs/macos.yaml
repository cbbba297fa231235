# Programs that come with macOS.

sw_vers:
  same_flags: [system_profiler, ioreg, kextstat]
  any_flag: true
  examples:
    sw_vers -productVersion: safe

mdls:
  any_flag: true
  style: go
  operands: list
  flags:
    -plist: write
    -name, -nullMarker: value
  examples:
    mdls -name kMDItemKind README.md: safe
    mdls -plist ~/.zshrc README.md: startup.write

open:
  does: interactive
  note: opens another application
  flags:
    -a, -b: value
    -R, --reveal: none
    -e, -t, -g, -j, -n, -W, --args: none
  cases:
    operands=1 arg=http://*|https://* !-a: {does: none, operands: url}
    -R: {does: none, operands: list}
  examples:
    open http://localhost:3000: net.request
    open https://blog.example.com/: net.unlisted-host
    open -a Calculator: proc.interactive

osascript:
  operands: file:other arg...
  stdin: code:other
  flags:
    -e: code:other
    -l, -s: value
  cases:
    -e=*administrator?privileges*: {does: elevate, operands: arg}
    -e=*shut?down*|*to?restart*|*to?log?out*: {does: system.shutdown, operands: arg}
    -e=*do?shell?script*|*doShellScript*|*do?script*: {does: obscured, note: runs a command line from AppleScript, operands: arg}
    -e=*empty?trash*|*empty?the?trash*|*delete?every*: {does: destroy.guessed, note: tells an application to delete, operands: arg}
    -e: {operands: arg}
  examples:
    osascript -e 'beep': ask
    osascript -e 'tell application "Finder" to empty trash': unknown.destructive
    osascript -e 'do shell script "id" with administrator privileges': priv.elevate
    osascript -e 'do shell script "id"': obscured.command
    osascript -e 'tell app "System Events" to shut down': system.shutdown

defaults:
  global_flags:
    -currentHost, -g, -globalDomain: none
    -app, -host: value
  commands:
    read, read-type, domains, find, help: {}
    write, delete, rename, import: {does: system, any_flag: true}
  examples:
    defaults read com.apple.dock: safe
    defaults write com.apple.dock autohide -bool true: system.change

plutil:
  style: go
  operands: read
  flags:
    -o: write
    -convert: value
    -extract: value pair
    -remove, -replace, -insert: value
    -string, -bool, -integer, -float, -date, -data, -json, -xml, -type, -expect: value
    -p, -lint, -s, -r, -n, -append, -array, -dictionary: none
  cases:
    -o: {}
    -convert|-remove: {operands: edit}
    -extract !-extract=raw: {operands: edit}
  examples:
    plutil -p Info.plist: safe
    plutil -convert json -o - Info.plist: safe
    plutil -convert xml1 Info.plist: fs.change

PlistBuddy:
  operands: edit
  flags:
    -c: value
    -x: none
  cases:
    -c=Print* !-c=Set*|Add*|Delete*|Clear*|Copy*|Merge*|Import*: {operands: read}
  examples:
    PlistBuddy -c 'Print :CFBundleVersion' Info.plist: safe
    PlistBuddy -c 'Set :CFBundleVersion 2' Info.plist: fs.change

log:
  commands:
    show, stream, stats: {any_flag: true}
    config: {does: system, any_flag: true}
    erase: {does: destroy, note: erases the system log, any_flag: true}
  examples:
    log show --last 5m: safe
    log erase --all: remote.destroy
    log config: system.change

say:
  flags:
    -o, --output-file: write
    -f, --input-file: read
    -v, --voice, -r, --rate: value
  examples:
    say 'Build done': safe

afplay:
  any_flag: true
  operands: load
  examples:
    afplay /System/Library/Sounds/Glass.aiff: safe

screencapture:
  does: system
  note: takes a picture of the screen
  operands: write
  any_flag: true
  flags:
    -l, -R, -t, -T, -D: value
  examples:
    screencapture -x /tmp/screen.png: system.change

pmset:
  does: system
  flags:
    -g: none
    -a, -b, -c, -u: none
  cases:
    -g: {does: none}
    arg1=sleepnow: system.shutdown
  examples:
    pmset -g batt: safe
    pmset -a sleep 0: system.change
    pmset sleepnow: system.shutdown

scutil:
  flags:
    --get: value
    --set: value +system
    --dns, --proxy, --nwi: none
  examples:
    scutil --dns: safe
    scutil --set HostName build-box: system.change

networksetup:
  same_flags: [systemsetup]
  flags:
    -get*, -list*, -show*: none
    -set*, -create*, -remove*, -delete*, -add*: +system
  examples:
    networksetup -listallnetworkservices: safe
    networksetup -setdnsservers Wi-Fi 10.0.0.1: system.change

dscl:
  flags:
    -read, -list, -search, -readall: none
    -create, -append, -merge, -change, -passwd, -delete: +elevate
  cases:
    arg2=create|append|merge|change|passwd|delete: elevate
    operands>1 !-read|-list|-search|-readall !arg2=read|list|search: unknown
  examples:
    dscl . -list /Users: safe
    dscl . -delete /Users/dev: priv.elevate

dscacheutil:
  flags:
    -q, -a: value
    -flushcache: +system
  examples:
    dscacheutil -q group: safe
    dscacheutil -flushcache: system.change

csrutil:
  same_flags: [fdesetup]
  commands:
    status: {}
    enable, disable, clear: {does: elevate, note: changes the machine's protections, any_flag: true}
    list, isactive: {}
  examples:
    csrutil status: safe
    csrutil disable: priv.elevate

spctl:
  flags:
    -t, --type, --context: value
    -a, --assess, --status, -v, --verbose: none
    --master-disable, --master-enable, --global-disable, --add, --remove: +system
    --list: none
  examples:
    spctl --status: safe
    spctl --master-disable: system.change

tccutil:
  same_flags: [purge]
  does: system
  any_flag: true
  examples:
    tccutil reset All: system.change

nvram:
  flags:
    -p, -x: none
    -c: +system
    -d, -f: value +system
  cases:
    arg=*=*: system
  examples:
    nvram -p: safe
    nvram boot-args=-v: system.change

softwareupdate:
  flags:
    -l, --list, --history: +query
    -i, --install, -a, --all, -r, --recommended, --install-rosetta: +install.global
    -R, --restart: +system.shutdown
    --agree-to-license: none
  examples:
    softwareupdate --list: remote.query
    softwareupdate -ia: pkg.install-global
    softwareupdate -ia --restart: system.shutdown

installer:
  does: install.global
  any_flag: true
  examples:
    installer -pkg /tmp/tool.pkg -target /: pkg.install-global

pkgutil:
  flags:
    --pkgs, --pkg-info, --files, --file-info, --check-signature: none
    --forget: +system
  examples:
    pkgutil --pkgs: safe
    pkgutil --forget com.example.tool: system.change
