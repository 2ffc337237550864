# A large site on one machine. `docs/deploying.md` says what goes in `.env`.
name: harp

services:
  harp:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: [harpsite, serve, --host, 0.0.0.0, --server, uvicorn, --workers, "${WORKERS:-2}"]
    env_file: .env
    environment:
      DATABASE_URL: postgres://harp:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres/harp
      REDIS_URL: redis://redis
      HARP_DOMAIN: ${HARP_DOMAIN:?set it in deploy/.env}
    ports: ["80:80", "443:443"]
    volumes: [harp:/var/lib/harp]
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }
    stop_grace_period: 20s
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: harp
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, harp]
      interval: 5s
    restart: unless-stopped

  redis:
    image: redis:7
    command: [redis-server, --save, ""] # It holds nothing that must last.
    restart: unless-stopped

networks:
  default:
    # Without this, Docker would pass on every IPv6 visitor from one address of its own.
    enable_ipv6: true

volumes:
  harp:
  postgres:
