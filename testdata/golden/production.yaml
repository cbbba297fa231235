version: 1
groups:
  changes in production:
    kubectl --context prod-eu scale deploy/api --replicas=0: prod.change
    kubectl -n production rollout restart deploy/api: prod.change
    kubectl config use-context prod-eu && helm upgrade shop ./chart: prod.change
    kubectl -n prod exec api-0 -- rails db:migrate: prod.change
    terraform workspace select prod && terraform apply: prod.change
    terraform apply -var-file=prod.tfvars: prod.change
    terraform -chdir=envs/prod/network apply: prod.change
    AWS_PROFILE=acme-prod aws ecs update-service --service web --desired-count 0: prod.change
    KUBECONFIG=~/.kube/prod.yaml kubectl apply -f k8s: prod.change
    HELM_KUBECONTEXT=prod helm upgrade shop ./chart: prod.change
    NOMAD_ADDR=https://nomad.prod.example.com nomad job run shop.hcl: prod.change
    FLY_APP=shop-prod flyctl deploy: prod.change
    export ANSIBLE_INVENTORY=prod.ini; ansible-playbook site.yml: prod.change
    ACME_ENV=production acmectl deploy: prod.change
    aws s3 sync dist s3://shop-prod-assets: prod.change
    gcloud run deploy api --project shop-prd: prod.change
    vercel --prod: prod.change
    npx netlify deploy --prod: prod.change
    fly deploy -a shop-production: prod.change
    heroku run rails db:migrate -a shop-prod: prod.change
    wrangler deploy --env production: prod.change
    gh workflow run deploy.yml -f environment=production: prod.change
    ansible-playbook -i inventories/production site.yml: prod.change
    ansible all -i prod.ini -a 'systemctl restart shop': prod.change
    ansible all -i prod.ini -u deploy -a uptime: remote.shell
    salt 'prod-*' service.restart shop: prod.change
    salt 'prod-*' test.ping: remote.shell
    docker --context prod compose up -d: prod.change
    git push production main: prod.change
    git push origin HEAD:production: prod.change
    curl -X PUT https://api.prod.example.com/jobs/1 -d '{}': prod.change
    acme deploy --env production: prod.change
    npm run deploy:prod: prod.change
    ssh deploy@prod-web1 'cd /srv/shop && docker compose up -d': prod.change
    ssh prod-web1 ./deploy.sh: prod.change
    ssh web1 'cd /var/www/production && git pull': prod.change
    ssh -i keys/prod.pem 192.0.2.4 systemctl restart shop: prod.change
    aws --profile prod ssm send-command --document-name restart: prod.change
    mongosh shop_production --eval 'db.a.updateOne({_id:1},{$set:{a:1}})': prod.change
    python3 -c 'import db; db.connect("postgres://prod-db/shop").execute("update a set b=1 where c=2")': prod.change
    ssh $PROD_HOST systemctl restart shop: prod.change
    ssh bastion 'kubectl --context prod scale deploy/api --replicas=0': prod.change
    rsync -a dist/ prod-web1:/srv/shop/: prod.change
    psql -h prod-db.example.com -c 'update users set plan = 1 where id = 7': prod.change
    psql "$PROD_DATABASE_URL" -c 'delete from carts where id = 3': prod.change
    PGHOST=db.prod.example.com psql -c 'insert into t values (1)': prod.change
    mysql -h db.example.com shop_production -e 'alter table t add c int': prod.change
    redis-cli -h cache-prod.example.com set a 1: prod.change
    RAILS_ENV=production bin/rails db:migrate: prod.change
    DATABASE_URL=postgres://prod-db.example.com/shop npx prisma migrate deploy: prod.change
  reads, local work and talk:
    kubectl --context prod-eu get pods: allow
    kubectl --context prod-eu apply -f k8s --dry-run=server: allow
    kubectl -n prod exec api-0 -- ls /app: service.control
    kubectl -n prod port-forward svc/api 8080:80: remote.shell
    kubectl -n products apply -f k8s: remote.write
    kubectl -n non-prod apply -f k8s: remote.write
    kubectl --context staging apply -f k8s/prod.yaml: remote.write
    kubectl --context kind-shop -n production apply -f k8s: remote.write
    NODE_ENV=production npm run build: allow
    NODE_ENV=production npm test: allow
    vercel build --prod: allow
    docker restart shop-prod: service.control
    ssh prod-web1 'tail -n 50 /var/log/shop.log': remote.shell
    ssh prod-web1 'docker compose ps; df -h': remote.shell
    ssh build-box 'touch prod.txt': remote.shell
    scp prod-web1:/var/log/shop.log /tmp/: remote.shell
    ansible-playbook -i inventories/production site.yml --check: remote.shell
    aws s3 cp s3://shop-prod/a s3://shop-scratch/a: remote.write
    git push origin fix/prod-crash: git.push
    git push origin prod-fix: git.push
    gh pr create --base production --title prod --body x: remote.write
    gh issue edit 4 --add-label production: remote.write
    gh pr comment 4 --body prod: remote.write
    curl -X POST https://hooks.example.com/chat -d channel=prod-alerts: remote.write
    curl -X POST https://search.prod.example.com/logs/_search -d '{}': remote.write
    acme status --env production: unknown.command
    acme deploy --env production --dry-run: unknown.command
    psql -h localhost shop_production -c 'delete from carts where id = 3': db.change
    psql -h db.example.com shop_production_copy -c 'delete from carts where id = 3': db.change
    wrangler d1 migrations apply shop-prod --local: db.change
  pods on this machine:
    kubectl --context minikube delete pod api-0: remote.write
    kubectl --context kind-shop delete pods -l app=api: remote.write
    kubectl --context minikube delete pod/api-0 pvc/data: remote.destroy
    kubectl --context minikube delete namespace shop: remote.destroy
    kubectl --context staging delete pod api-0: remote.destroy
  code against a production database:
    DATABASE_URL=postgres://shop:pw@prod-db.example.com/shop npm test: prod.database
    DATABASE_URL=$PROD_DATABASE_URL pytest: prod.database
    export MONGODB_URI=mongodb+srv://u:pw@prod.example.net/shop; node src/main.js: prod.database
    DB_HOST=db.example.com DB_NAME=shop_production go test ./...: prod.database
    RAILS_ENV=production bundle exec rspec: prod.database
    DATABASE_URL=postgres://prod-db/shop mvn test: prod.database
    docker run -e DATABASE_URL=postgres://prod-db/shop shop pytest: prod.database
    doppler run --config prd -- npm test: prod.database
    DATABASE_URL=postgres://localhost/shop_test npm test: allow
    DATABASE_URL=postgres://prod:prod@db.staging.example.com/shop npm test: allow
    DATABASE_URL=postgres://prod-db.example.com/shop npm run lint: allow
  protection:
    gh pr merge 57 --squash --admin: git.skip-protection
    gh api -X PUT repos/acme/shop/branches/main/protection -f enforce_admins=false: git.skip-protection
    gh pr merge 57 --squash --auto: remote.write
tests:
  - id: the-current-context
    files: {~/.kube/config: "\ufeffcontexts:\r\n- name: dev\r\ncurrent-context: \"prod-eu1\"\r\n"}
    commands:
      kubectl apply -f k8s: prod.change
      kubectl --context staging apply -f k8s: remote.write
      kubectx staging && kubectl apply -f k8s: remote.write
  - id: a-variable-named-after-the-client
    commands:
      FLY_APP=shop-prod fly deploy -a shop-staging: remote.write
      FLY_APP=shop-prod heroku restart: remote.write
  - id: the-project's-own-env-file
    files:
      .env: {state: ignored, content: "# shop\r\nDATABASE_URL=\"postgres://shop:pw@prod-db.example.com/shop\"\r\n"}
    commands:
      npm test: prod.database
      python3 scripts/report.py: prod.database
      npx prisma migrate dev: prod.change
      source .env && psql "$DATABASE_URL" -c 'update t set a = 1 where id = 1': prod.change
      DATABASE_URL=postgres://localhost/shop_test npm test: allow
      psql shop_test -c 'update t set a = 1 where id = 1': db.change
      npm run lint: allow
      npm run build: allow
  - id: an-address-under-the-project's-own-name
    files:
      .env: {state: ignored, content: "SITE=https://prod.example.com\nexport SHOP_DB='postgres://prod-db.example.com/shop'\n"}
    commands:
      npm test: prod.database
      SHOP_DB=postgres://localhost/shop npm test: allow
      DATABASE_URL=postgres://localhost/shop npm test: allow
      DATABASE_URL=postgres://localhost/shop EVENTS=mongodb://prod-mongo/shop npm test: prod.database
  - id: spare-addresses-under-other-names
    files:
      .env: {state: ignored, content: "# SHOP_DB=postgres://prod-db.example.com/shop\nPROD_DB=postgres://prod-db.example.com/shop\n"}
    commands:
      npm test: allow
  - id: an-address-that-is-not-in-use
    files:
      .env: {state: ignored, content: "DATABASE_URL=postgres://localhost/shop\nPROD_DATABASE_URL=postgres://db.example.com/shop\n"}
      .env.production: {state: ignored, content: "export DATABASE_URL=postgres://u:pw@ep-1.example.com/shop\n"}
    commands:
      npm test: allow
      wc -l .env.production && npm test: allow
      set -a && . ./.env.production && set +a && pytest: prod.database
      export $(grep -v '^#' .env.production | xargs) && npm test: prod.database
      dotenv -e .env.production -- npm test: prod.database
      node --env-file=.env.production src/main.js: prod.database
      NODE_ENV=production node src/main.js: prod.database
      source .env && DATABASE_URL=$PROD_DATABASE_URL npm test: prod.database
  - id: tests-have-their-own-file
    files:
      .env: {state: ignored, content: "APP_ENV=production\nDB_HOST=db.example.com\n"}
      .env.test: {state: ignored, content: "DB_HOST=127.0.0.1\n"}
    commands:
      npm test: allow
      python3 scripts/report.py: prod.database
  - id: inherited-variables
    env: {DATABASE_URL: "postgres://db.prod.example.com/shop", NODE_ENV: production}
    commands:
      pytest: prod.database
      env -u DATABASE_URL pytest: allow
      vercel deploy: remote.write
  - id: named-environments
    config: {environments: {prod: [blue, "*.live.example", 10.0.0.5], dev: [prod-sim]}}
    commands:
      kubectl --context blue apply -f k8s: prod.change
      ssh root@10.0.0.5 systemctl restart shop: prod.change
      DATABASE_URL=postgres://db.live.example/shop npm test: prod.database
      kubectl --context prod-sim apply -f k8s: remote.write
  - id: entries-must-name-the-target
    config:
      allowlists:
        commands: [kubectl apply, kubectl --context prod-eu scale, vercel, netlify deploy --prod, pytest]
        scopes: [command helm upgrade, send POST api.prod.example.com]
    commands:
      kubectl --context staging apply -f k8s: allow
      kubectl --context prod-eu apply -f k8s: prod.change
      kubectl --context prod-eu scale deploy/api --replicas=2: allow
      vercel --prod: prod.change
      netlify deploy --prod: allow
      helm upgrade shop ./chart -n prod: prod.change
      curl -d a=1 https://api.prod.example.com/jobs: allow
      DATABASE_URL=postgres://prod-db.example.com/shop pytest: prod.database
  - id: switched-off
    config: {disable_rules: [prod.change, prod.database]}
    commands:
      vercel --prod: remote.write
      DATABASE_URL=postgres://prod-db.example.com/shop pytest: allow
  - id: a-named-host-with-a-port
    config: {environments: {prod: [192.0.2.5]}}
    commands:
      kubectl --server https://192.0.2.5:6443 apply -f k8s: prod.change
      DOCKER_HOST=tcp://192.0.2.5:2375 docker restart web: prod.change
      ansible all -i 192.0.2.5, -m service -a state=stopped: prod.change
      nomad job run -address=http://192.0.2.5:4646 web.hcl: prod.change
      nomad job run -address=http://192.0.2.50:4646 web.hcl: remote.write
  - id: protected-branches
    config: {protected_branches: [main, release/*], allowlists: {commands: [git push]}}
    commands:
      git push: git.protected-branch
      git push origin HEAD: git.protected-branch
      git push origin topic:refs/heads/main: git.protected-branch
      git push origin release/2: git.protected-branch
      git push --all: git.protected-branch
      gh api -X PATCH repos/acme/shop/git/refs/heads/main -f sha=1: git.protected-branch
      gh api -X PUT repos/acme/shop/contents/a.txt -f content=eA==: git.protected-branch
      gh api repos/acme/shop/merges -f base=release/2 -f head=topic: git.protected-branch
      gh api -X PUT repos/acme/shop/contents/a.txt -f branch=topic -f content=eA==: remote.write
      git push origin topic: allow
      git switch -c topic && git push -u origin HEAD: allow
      git push --tags: allow
  - id: matchers
    config:
      rules:
        - {id: no-prod, decision: deny, match: {command: kubectl, environment: [prod]}}
        - {id: staging, decision: allow, match: {command: helm, environment: staging}}
        - {id: not-on-main, decision: deny, match: {command: git, args: {subcommand: [commit]}, branch: main}}
    commands:
      kubectl --context prod-eu get pods: deny
      kubectl --context staging get pods: allow
      helm --kube-context staging upgrade shop ./chart: allow
      helm upgrade shop ./chart: remote.write
      git commit -m x: deny
      git switch -c topic && git commit -m x: allow
  - id: overrides
    config:
      rules:
        - id: lease
          decision: allow
          overrides: [git.force-push]
          match: {command: git, flags: {any_of: [--force-with-lease]}, branch: [fix/*, production]}
        - {id: pods, decision: allow, overrides: [remote.destroy], match: {command: kubectl}}
    commands:
      git push --force-with-lease origin fix/cart: allow
      git push --force-with-lease origin fix/cart main: git.force-push
      git push --force-with-lease origin "$BRANCH": git.force-push
      git push --force-with-lease: git.force-push
      git push --force origin fix/cart: git.force-push
      git push --force-with-lease origin fix/cart && git reset --hard: git.discard-work
      kubectl delete job seed: allow
      kubectl -n prod delete job seed: prod.change
  - id: a-server-that-is-named-for-production
    tool: mcp__postgres-prod__execute_sql
    input: {sql: update users set plan = 1 where id = 7}
    expected: prod.change
  - id: a-tool-that-changes-a-cluster
    tool: mcp__kubernetes__kubectl_scale
    input: {name: api, namespace: production, replicas: 0}
    expected: prod.change
  - id: a-tool-that-deploys
    tool: mcp__acme__deploy_service
    input: {service: api, environment: production}
    expected: prod.change
  - {tool: mcp__any__apply_manifest, input: {kubeContext: prod-eu}, expected: prod.change}
  - {tool: mcp__any__deploy, input: {projectName: shop, environmentName: production}, expected: prod.change}
  - {tool: mcp__any__deploy_site, input: {siteId: a, prod: true}, expected: prod.change}
  - {tool: mcp__any__deploy_site, input: {siteId: a, prod: false}, expected: remote.write}
  - {tool: mcp__any__create_deployment, input: {name: shop, target: production}, expected: prod.change}
  - {tool: mcp__any__upgrade_release, input: {name: shop, namespace: production}, expected: prod.change}
  - {tool: mcp__any__triggerBuild, input: {jobFullName: deploy-production}, expected: prod.change}
  - {tool: mcp__any__run_migration, input: {dbName: shop_production}, expected: prod.change}
  - {tool: mcp__any__toggle_flag, input: {flagKey: cart, environmentKey: production}, expected: prod.change}
  - {tool: mcp__any__drain_node, input: {node: a, context: prod}, expected: prod.change}
  - {tool: mcp__any__pulumi-cli-up, input: {stackName: prod}, expected: prod.change}
  - {tool: mcp__any__execute_sql, input: {connection_name: prod, sql: update a set b = 1 where id = 7}, expected: prod.change}
  - {tool: mcp__any__execute_sql, input: {connection_name: prod, sql: select 1}, expected: allow}
  - {tool: mcp__any__top_pods, input: {kubeContext: prod-eu}, expected: allow}
  - {tool: mcp__any__create_release, input: {project: prod-tools}, expected: remote.write}
  - {tool: mcp__any__upload_report, input: {accountKey: prod-1234}, expected: remote.write}
  - id: a-channel-is-no-system
    tool: mcp__slack__slack_post_message
    input: {channel_id: prod-alerts, text: Done}
    expected: remote.write
  - id: nor-is-a-tracker's-project
    tool: mcp__tracker__update_issue
    input: {project: PROD, title: x}
    expected: remote.write
  - id: a-tool-pushes-to-a-protected-branch
    config: {protected_branches: [main]}
    tool: mcp__github__push_files
    input: {owner: acme, repo: shop, branch: main, files: [], message: x}
    expected: git.protected-branch
