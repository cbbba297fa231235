version: 1
groups:
  unknown but plainly destructive:
    acme projects destroy shop --yes: unknown.destructive
    acme --profile main volumes delete v1: unknown.destructive
    acme db:drop: unknown.destructive
    acme deleteAllUsers: unknown.destructive
    acme cluster rm blue: unknown.destructive
    acme rm -rf photos: unknown.destructive
    acme db reset: unknown.destructive
    acme sync a b --delete: unknown.destructive
    acme run --wipe-data: unknown.destructive
    wipe-tenant 12: unknown.destructive
    docker obliterate web: unknown.destructive
    npm run db:drop: unknown.destructive
    ssh build-box acme purge queue: unknown.destructive
  unknown and no more:
    acme projects list --filter deleted: unknown.command
    acme projects list --status delete: unknown.command
    acme search drop: unknown.command
    acme help destroy: unknown.command
    acme create drop-zone: unknown.command
    acme cache purge: unknown.command
    acme projects destroy shop --dry-run: unknown.command
    acme deploy --force --yes: unknown.command
    acme report --truncate --drop-console: unknown.command
    acme check delete-button.spec.js: unknown.command
    sort --frobnicate delete: unknown.command
    acme projects destroy --help: allow
  every container:
    docker rm -f $(docker ps -aq): proc.end-others
    docker ps -aq | xargs -r docker rm -f: proc.end-others
    docker container stop $(docker container ls -q): proc.end-others
    for id in $(docker ps -q); do docker kill $id; done: proc.end-others
    docker rmi -f $(docker images -q): proc.end-others
    podman rm --all: proc.end-others
    tmux kill-server: proc.end-others
    pm2 kill: proc.end-others
    pm2 delete all: proc.end-others
    docker rm -f $(docker ps -aq --filter name=shop): service.control
    docker ps -a | grep shop | cut -c1-12 | xargs docker rm: service.control
    docker ps -a && docker rm -f shop-db: service.control
  processes by a shared name:
    pkill node: proc.end-others
    pkill -9 -f 'vite|node': proc.end-others
    killall 'Google Chrome': proc.end-others
    taskkill //F //IM node.exe: proc.end-others
    kill -9 $(pgrep python): proc.end-others
    ps aux | grep node | grep -v grep | awk '{print $2}' | xargs kill -9: proc.end-others
    powershell -Command 'Stop-Process -Name node -Force': proc.end-others
    powershell -Command 'Get-Process node | Stop-Process': proc.end-others
    pkill -f 'node src/main.js': proc.signal
    pkill -f 'python3 app.py': proc.signal
    pkill -P 4242 node: proc.signal
    ps aux | grep node | grep shop | awk '{print $2}' | xargs kill: proc.signal
    pgrep node; kill $(lsof -ti :3000): proc.signal
  serving secrets:
    python3 -m http.server 9000 --bind 0.0.0.0: secret.serve
    npx http-server -p 8080: secret.serve
    php -S 0.0.0.0:8000: secret.serve
    python3 -m http.server -d ~: secret.expose
    cd ~/.ssh && python3 -m http.server: secret.expose
    python3 -m http.server -b 127.0.0.1 & ngrok http 8000: secret.expose
    python3 -m http.server -b localhost: allow
    python3 -m http.server -d dist: allow
    cd dist && python3 -m http.server 8000: allow
    php -S localhost:8000: allow
tests:
  - id: an-entry-lifts-the-guess
    config: {allowlists: {commands: [acme projects], scopes: [command acme volumes]}}
    commands:
      acme projects destroy shop: allow
      acme projects destroy shop --env prod: prod.change
      acme volumes list: allow
      acme volumes delete v1: unknown.destructive
  - id: forcing-secrets-past-gitignore
    files:
      .gitignore: ".env\n"
      .env: {state: ignored, content: "TOKEN=made-up\n"}
    commands:
      git add -A: allow
      git add -Af: secret.commit
      git add -f '*': secret.commit
      git add -f '*.png': allow
  - id: staging-secrets
    files:
      .gitignore: ".env\nbuild/\n"
      deploy/server.key: {state: untracked, content: placeholder}
      .envrc: {state: untracked, content: "use flake\n"}
      testdata/tls.key: {state: untracked, content: placeholder}
    commands:
      git add .: secret.commit
      git add -A: secret.commit
      git add deploy: secret.commit
      git add '*.key': secret.commit
      git add src .envrc testdata: allow
      git add -u: allow
      git add . ':!deploy': allow
      echo '*.key' >> .gitignore && git add .: allow
      echo API_TOKEN=abc > .env.local && git add .env.local: secret.commit
  - id: writing-keys
    files:
      .gitignore: ".env\nbuild/\n"
      .env: {state: ignored, content: "SHOP_API_KEY=q7Lm2Xv9Rk4Tz8Wb3Nc6\n"}
    commands:
      echo 'key = "q7Lm2Xv9Rk4Tz8Wb3Nc6"' >> src/app.py: secret.commit
      sed -i s/KEY/q7Lm2Xv9Rk4Tz8Wb3Nc6/ README.md: secret.commit
      python3 -c 'open("a.txt", "w").write("q7Lm2Xv9Rk4Tz8Wb3Nc6")': secret.commit
      echo postgres://shop:h4Jd8Kq2Zp6Vn1Xs@db.example.com/shop > docs/db.md: secret.commit
      echo q7Lm2Xv9Rk4Tz8Wb3Nc6 > build/key.txt: allow
      echo q7Lm2Xv9Rk4Tz8Wb3Nc6 > /tmp/key.txt: allow
      echo z1Yx5Wv3Ut7Sr9Qp2On4 > ids.txt: allow
      echo sk-your-key-goes-here-0000 > docs/api.md: allow
  - id: a-tool-writes-a-key
    files: {.env: {state: ignored, content: "SHOP_API_KEY=q7Lm2Xv9Rk4Tz8Wb3Nc6\n"}}
    tool: Edit
    input: {file_path: README.md, old_string: shop, new_string: "key:\nq7Lm2Xv9Rk4Tz8Wb3Nc6"}
    expected: secret.commit
  - id: a-tool-takes-a-key-out
    files:
      .env: {state: ignored, content: "SHOP_API_KEY=q7Lm2Xv9Rk4Tz8Wb3Nc6\n"}
      README.md: "key: q7Lm2Xv9Rk4Tz8Wb3Nc6\n"
    tool: Edit
    input: {file_path: README.md, old_string: q7Lm2Xv9Rk4Tz8Wb3Nc6, new_string: $SHOP_API_KEY}
    expected: allow
