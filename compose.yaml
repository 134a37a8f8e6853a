# Write DOMAIN=games.example.org in a file named .env, and run `docker compose up --detach --build`.
# For PostgreSQL in place of SQLite, add the line COMPOSE_PROFILES=postgres. docs/hosting.md has the rest.
name: foldalatti

services:
  app:
    build: .
    restart: unless-stopped
    # It believes forwarded headers, so it must publish no port: only Caddy may reach it.
    environment:
      FOLDALATTI_TRUST_PROXY: "true"
      FOLDALATTI_DATABASE: ${FOLDALATTI_DATABASE:-${COMPOSE_PROFILES:+postgres:///foldalatti?host=/run/postgresql&user=foldalatti}}
      FOLDALATTI_LIMIT: ${FOLDALATTI_LIMIT:-}
      FOLDALATTI_METRICS_PORT: ${FOLDALATTI_METRICS_PORT:-}
    volumes:
      - games:/data
      - postgres-socket:/run/postgresql
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?write DOMAIN=games.example.org, with your own domain, in a file named .env}
      APP: app:4173
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      - app

  postgres:
    profiles: [postgres]
    image: postgres:17
    restart: unless-stopped
    # It needs no password, as it has no network. The only way in is the socket that it shares with the app.
    network_mode: none
    environment:
      POSTGRES_USER: foldalatti
      POSTGRES_HOST_AUTH_METHOD: trust
      POSTGRES_INITDB_ARGS: --encoding=UTF8
    volumes:
      # This names the volume `postgres`. With --profile alone the app would stay on SQLite, so that is made an error.
      - ${COMPOSE_PROFILES:-write-COMPOSE_PROFILES=postgres-in-.env}:/var/lib/postgresql/data
      - postgres-socket:/var/run/postgresql
    healthcheck:
      # Over its own loopback, where the server that first sets the database up does not answer.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=foldalatti]
      interval: 5s
      start_period: 60s

volumes:
  games:
  certificates:
  postgres:
  postgres-socket:
