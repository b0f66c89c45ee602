# Wainscot on PostgreSQL. It needs no settings; WAINSCOT_DOMAIN in a file named .env adds HTTPS.
# See docs/hosting.md.
name: wainscot

services:
  app:
    build: .
    restart: unless-stopped
    # It backs up as it stops.
    stop_grace_period: 2m
    environment:
      DATABASE_URL: postgres://wainscot@database/wainscot
      PGPASSFILE: /secrets/pgpass
      WAINSCOT_URL: ${WAINSCOT_URL:-${WAINSCOT_DOMAIN:+https://${WAINSCOT_DOMAIN}}}
      WAINSCOT_PROXIES: ${WAINSCOT_PROXIES:-${WAINSCOT_SUBNET:-10.87.65}.2}
      WAINSCOT_HOST_PASSWORD: ${WAINSCOT_HOST_PASSWORD:-}
      WAINSCOT_POOL_SIZE: ${WAINSCOT_POOL_SIZE:-}
      WAINSCOT_RATE_LIMITS: ${WAINSCOT_RATE_LIMITS:-}
      WAINSCOT_SECRET_KEY: ${WAINSCOT_SECRET_KEY:-}
      WAINSCOT_WORKERS: ${WAINSCOT_WORKERS:-}
    ports:
      - ${WAINSCOT_LISTEN:-127.0.0.1:8000}:8000
    volumes:
      - data:/data
      - secrets:/secrets:ro
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    command:
      - postgres
      - --max_connections=250
      # A statement that fails, or the detail of its error, can quote an invite link's token.
      - --log_min_error_statement=panic
      - --log_error_verbosity=terse
    environment:
      POSTGRES_USER: wainscot
      # The image reads this as root, before it steps down.
      POSTGRES_PASSWORD_FILE: /secrets/database-password
    volumes:
      - database:/var/lib/postgresql/data
      - secrets:/secrets:ro
    healthcheck:
      # Over TCP, because during its first start it answers on its Unix socket too early.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, wainscot]
      interval: 5s
      retries: 12
    depends_on:
      secrets:
        condition: service_completed_successfully

  # It makes the database's password if there is none yet, and ends.
  secrets:
    build: .
    command: [python, -m, wainscot.database.password, /secrets]
    network_mode: none
    volumes:
      - secrets:/secrets
    healthcheck:
      disable: true

  caddy:
    image: caddy:2
    restart: unless-stopped
    deploy:
      # One with a domain, none without. A profile would be a second thing to set.
      replicas: 0${WAINSCOT_DOMAIN:+1}
    environment:
      WAINSCOT_DOMAIN: ${WAINSCOT_DOMAIN:-}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default:
        # Fixed, so that the app can believe this one address about who is asking.
        ipv4_address: ${WAINSCOT_SUBNET:-10.87.65}.2

networks:
  default:
    ipam:
      config:
        - subnet: ${WAINSCOT_SUBNET:-10.87.65}.0/24
          gateway: ${WAINSCOT_SUBNET:-10.87.65}.1
          ip_range: ${WAINSCOT_SUBNET:-10.87.65}.128/25

volumes:
  certificates:
  data:
  database:
  secrets:
