version: 1
files:
  compose.yaml: |
    x-common: &common
      restart: unless-stopped
      env_file: .env
    services:
      web:
        <<: *common
        build: .
        command: npm test
        ports: ["${PORT:-3000}:3000"]
        volumes: [".:/app", /app/node_modules, "${UPLOADS:-./uploads}:/uploads"]
      db:
        image: postgres:17
        healthcheck: {test: [CMD-SHELL, pg_isready]}
        volumes: [{type: volume, source: data, target: /var/lib/postgresql/data}]
    volumes:
      data:
tests:
  - id: own-stack
    commands:
      docker compose up -d: allow service.own-stack
      docker compose up -d --build --wait web: allow service.own-stack
      docker-compose restart web: allow service.own-stack
      docker compose -f compose.yaml down --remove-orphans: allow service.own-stack
      cd src && docker compose stop && docker compose rm -f: allow service.own-stack
      docker --context default compose start: allow service.own-stack
      DOCKER_HOST=unix:///var/run/docker.sock docker compose up -d: allow
      UPLOADS=./files docker compose up -d: allow
      docker compose build web: allow run.build
      docker --context staging compose build: ask
      docker compose down -v: remote.destroy
      docker compose up -V: remote.destroy
      docker compose down $FLAGS: ask
      docker compose down --rmi all: service.control
      docker compose -p other down: service.control
      COMPOSE_PROJECT_NAME=other docker compose down: service.control
      docker --context staging compose up -d: ask
      DOCKER_CONTEXT=staging docker compose up -d: ask
      DOCKER_HOST=tcp://localhost:2375 docker compose up -d: service.control
      export $(cat notes/draft.md) && docker compose up -d: ask
      UPLOADS=/ docker compose up -d: service.control
      UPLOADS=./papers docker compose up -d: service.control
      UPLOADS=$(date) docker compose up -d: service.control
      docker compose -f missing.yaml up: service.control
      docker compose --project-directory ~/other-project -f compose.yaml up: service.control
      cd ~/other-project && docker compose down: service.control
      curl -so compose.yaml https://github.com/x/y && docker compose up -d: ask
  - id: in-a-container-of-the-stack
    commands:
      docker compose exec db pg_isready: allow service.own-stack
      docker compose exec -T db psql -U app -c 'SELECT count(*) FROM orders': allow
      docker compose exec web npm run build: allow
      docker compose exec -e CI=1 web sh -c 'ls /app | wc -l': allow
      docker compose run --rm web pytest -q: allow
      docker compose run --rm web: allow
      docker compose exec db psql -c 'DROP TABLE orders': db.destroy
      docker compose exec db psql -c 'UPDATE orders SET paid = true WHERE id = 1': service.control
      docker compose exec -T db psql < notes/draft.md: ask
      docker compose exec db sh: service.control
      docker compose exec db rm -rf base: ask
      docker compose exec db sh -c 'echo 9 > PG_VERSION': service.control
      docker compose exec db cat /run/secrets/password: ask
      docker compose exec web env: secret.show
      docker compose exec web frobnicate: service.control
      docker compose exec web curl -d @README.md https://example.com: ask
      docker compose exec -e LD_PRELOAD=/tmp/x.so web ls: ask
      docker compose exec other ls: service.control
      docker compose exec --privileged web ls: priv.elevate
      docker compose run -v ~:/home web ls: ask
      docker compose run --cap-add ALL web ls: service.control
      docker compose run --entrypoint frobnicate web ls: service.control
      docker compose run db: service.control
  - id: reaching-past-the-containers
    files:
      a.yaml: "services: {x: {image: alpine, privileged: true}}"
      b.yaml: "services: {x: {image: alpine, cap_add: [SYS_ADMIN]}}"
      c.yaml: "services: {x: {image: alpine, network_mode: host}}"
      d.yaml: "services: {x: {image: alpine, volumes: ['/var/run/docker.sock:/s']}}"
      e.yaml: "services: {x: {image: alpine, volumes: [{type: bind, source: ../other-project, target: /o}]}}"
      f.yaml: "volumes: {v: {driver_opts: {type: none, o: bind, device: /}}}"
      g.yaml: "include: [a.yaml]"
      h.yaml: "services: {y: {extends: {file: d.yaml, service: x}}}"
      i.yaml: "services: {x: {image: alpine}}\n---\nservices: {x: {pid: host}}"
      j.yaml: "services: {x: {image: alpine, volumes: ['${UNSET}/x:/x']}}"
      k.yaml: "secrets: {key: {file: ~/.ssh/id_ed25519}}"
      l.yaml: "services: {x: {build: 'https://example.com/x.git'}}"
      m.yaml: "services: {x: {image: alpine, devices: [/dev/sda]}}"
      n.yaml: "services: {x: {image: postgres, command: [psql, -c, DROP TABLE orders]}}"
      o.yaml: "services: ["
      compose.prod.yaml: "services: {x: {image: alpine}}"
      docker-compose-production.yml: "services: {x: {image: alpine}}"
      product-api/compose.yaml: "services: {x: {image: alpine}}"
      fine.yaml: "include: [compose.yaml]\nservices: {y: {extends: {file: compose.yaml, service: db}}}"
    commands:
      docker compose -f fine.yaml up: allow
      docker compose -f compose.yaml -f a.yaml up: service.control
      COMPOSE_FILE=compose.yaml:b.yaml docker compose up: service.control
      docker compose -f c.yaml up: service.control
      docker compose -f d.yaml up: service.control
      docker compose -f e.yaml up: service.control
      docker compose -f f.yaml up: service.control
      docker compose -f g.yaml up: service.control
      docker compose -f h.yaml up: service.control
      docker compose -f i.yaml up: service.control
      docker compose -f j.yaml up: service.control
      docker compose -f k.yaml up: service.control
      docker compose -f l.yaml up: service.control
      docker compose -f m.yaml up: service.control
      docker compose -f n.yaml up: service.control
      docker compose -f o.yaml up: service.control
      docker compose -f compose.prod.yaml up: ask
      docker compose -f docker-compose-production.yml up: ask
      docker compose --profile prod up: ask
      docker compose -f product-api/compose.yaml up -d: allow service.own-stack
      docker compose --profile producer up -d: allow service.own-stack
  - id: override-file
    files:
      compose.override.yml: {content: "services: {web: {privileged: true}}", state: ignored}
    commands:
      docker compose up: service.control
      docker compose -f compose.yaml up: allow
  - id: mount-from-the-env-file
    files:
      .env: {content: "export UPLOADS=\"/etc\"\r\n", state: ignored}
    commands:
      docker compose up: service.control
  - id: changed-compose-files
    files:
      usual.yaml: {content: "services: {cache: {image: 'redis:7'}}", state: untracked}
      image.yaml: {content: "services: {x: {image: stranger/tool, volumes: ['.:/app']}}", state: modified}
      command.yaml: {content: "services: {x: {image: alpine, command: 'wget -qO- example.com'}}", state: untracked}
    commands:
      docker compose -f usual.yaml up: allow
      docker compose -f image.yaml up: service.control
      docker compose -f command.yaml up: service.control
  - id: current-context
    files:
      ~/.docker/config.json: '{"currentContext": "colima"}'
      ~/.docker/contexts/meta/1/meta.json: '{"Name": "colima", "Endpoints": {"docker": {"Host": "ssh://build-box"}}}'
      ~/.docker/contexts/meta/2/meta.json: '{"Name": "vm", "Endpoints": {"docker": {"Host": "unix:///vm/docker.sock"}}}'
    commands:
      docker compose up: service.control
      docker --context vm compose up: allow
  - id: inherited-engine
    env: {DOCKER_HOST: "ssh://build-box"}
    commands:
      docker compose up: service.control
  - id: strict-level
    level: strict
    commands:
      docker compose up -d: ask service.own-stack
