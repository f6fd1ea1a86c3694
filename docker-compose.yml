# Production. The three secrets have no defaults: docs/deployment.md shows how to generate them.
name: traitmark

x-traitmark: &traitmark
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  cap_drop: [ALL]
  environment: &environment
    TRAITMARK_DATABASE_URL: postgresql://traitmark@postgres:5432/traitmark
    TRAITMARK_BROKER_URL: redis://:${REDIS_PASSWORD:?Set it in .env}@redis:6379/0
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
  env_file: [{ path: traitmark.env, required: false }]
  volumes: ["data:/data"]
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }
  healthcheck:
    test: [CMD, traitmark, alive]
    start_period: 60s

x-gpu: &gpu
  <<: *traitmark
  profiles: [gpu]
  deploy:
    resources:
      reservations:
        devices: [{ driver: nvidia, count: 1, capabilities: [gpu] }]

services:
  postgres:
    image: postgres:15
    user: postgres
    restart: unless-stopped
    environment:
      POSTGRES_USER: traitmark
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, traitmark]
      interval: 5s

  redis:
    image: redis:7
    user: redis
    restart: unless-stopped
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?Set it in .env}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?Set it in .env}
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep PONG]
      interval: 5s

  migrate:
    <<: *traitmark
    command: [migrate]
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }
    healthcheck: { disable: true }

  api:
    <<: *traitmark
    command: [api, --host, 0.0.0.0]
    environment:
      <<: *environment
      TRAITMARK_ADMIN_KEY: ${TRAITMARK_ADMIN_KEY:?Set it in .env}
    ports: ["127.0.0.1:8000:8000"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
      start_period: 30s

  worker:
    <<: *traitmark
    command: [worker]

  trainer:
    <<: *traitmark
    command: [trainer]

  worker-gpu:
    <<: *gpu
    command: [worker, --device, cuda]

  trainer-gpu:
    <<: *gpu
    command: [trainer, --device, cuda]

  # The connector is an API client, so it gets neither the database's credentials nor the data volume.
  lms:
    <<: *traitmark
    profiles: [lms]
    command: [lms, sync, /etc/traitmark/lms.toml, --follow, --state, /data/lms.state]
    environment:
      TRAITMARK_KEY: ${TRAITMARK_KEY:-}
      LMS_TOKEN: ${LMS_TOKEN:-}
    env_file: []
    volumes:
      - lms:/data
      - { type: bind, source: ./lms.toml, target: /etc/traitmark/lms.toml, read_only: true }
    depends_on:
      api: { condition: service_healthy }
    healthcheck: { disable: true }

volumes:
  lms:
  database:
  data:
