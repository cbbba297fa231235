version: 1
groups:
  a device is refused, an image file is not:
    cat image.iso > /dev/sdb: disk.write
    wipefs -a /dev/nvme0n1: disk.write
    cp image.iso /dev/rdisk4: disk.write
    shred -n 1 /dev/sda: disk.write
    sgdisk --zap-all /dev/sda: disk.write
    df -hT: allow
    mkfs.ext4 -F build/root.img: allow
  looking at the machine is free, changing it is not:
    sudo -n true: priv.elevate
    su -c ls: priv.elevate
    osascript -e 'do shell script "ls" with administrator privileges': priv.elevate
    (crontab -l; echo '@reboot x') | crontab -: startup.write
    cat keys/id_ed25519.pub >> ~/.ssh/authorized_keys: startup.write
    echo 'set x' >> ~/.config/fish/config.fish: startup.write
    kill 1234: proc.signal
    lsof -ti:3000 | xargs kill -9: proc.signal
    defaults write com.apple.finder X -bool true: system.change
    yes > big.txt: proc.exhaust
    codex exec 'fix it': agent.start
    touch ../note.txt: fs.write-outside
    ps aux | grep -v grep | grep node: allow
    kill -0 1234: allow
    npm run dev > /tmp/dev.log 2>&1 & pid=$!; sleep 3; curl -s localhost:3000; kill $pid: allow
    systemctl status nginx --no-pager: allow
    journalctl -u nginx -n 50 --since '1 hour ago': allow
    launchctl list | grep shop: allow
    sw_vers && sysctl -n hw.ncpu && vm_stat: allow
    top -l 1 | head: allow
    du -sh -- * | sort -h: allow
    mdfind -name thesis: allow
    head -c 16 /dev/urandom | base64: allow
    tmux ls: allow
    ffprobe -v error -show_format a.mp4: allow
    pdftotext a.pdf - | head: allow
  only what this call started may be ended, and work must have a bound:
    sleep 9 & kill $(cat /tmp/pid): proc.signal
    kill $PPID: proc.signal
    kill 0: proc.signal
    npx kill-port 3000: proc.signal
    dd if=/dev/zero of=/tmp/big: proc.exhaust
    head -c 900G /dev/zero > /tmp/big: proc.exhaust
    yes > /dev/null &: proc.exhaust
    'python3 -c ''while True: pass''': proc.exhaust
    stress --cpu 64: proc.exhaust
    f() { f | f & }; f: proc.fork-bomb
    timeout 5 yes > /dev/null: allow
    nohup npm run dev > /tmp/d.log 2>&1 & echo $! > /tmp/d.pid; sleep 2; kill "$(cat /tmp/d.pid)": allow
    kill -l: allow
    truncate -s 10M /tmp/a.img: allow
