# Wainscot with PostgreSQL. Put the settings in a file named .env: see docs/hosting.md.
name: wainscot

services:
  app:
    build: .
    restart: unless-stopped
    environment:
      DATABASE_URL: postgres://wainscot@database/wainscot
      # Apart from the URL, so that it needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password and put it in .env}
      WAINSCOT_URL: ${WAINSCOT_URL:-}
    ports:
      - ${WAINSCOT_LISTEN:-127.0.0.1:8000}:8000
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: wainscot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password and put it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because during its first start it answers on its Unix socket too early.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, wainscot]
      interval: 5s
      retries: 12

volumes:
  data:
  database:
