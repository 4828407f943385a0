# Turnpost behind Caddy, which fetches its own certificate. Put DOMAIN=games.example.org in a file
# named .env, with any other settings from docs/settings.md, such as TURNPOST_DISCORD_TOKEN, and run
# `docker compose up -d`.

services:
  turnpost:
    build: .
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    env_file: .env
    environment:
      TURNPOST_URL: https://${DOMAIN:?Put DOMAIN=games.example.org in .env}
      # Docker's private ranges. No port of this container is published, so only Caddy reaches it.
      TURNPOST_PROXIES: 10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16
    volumes:
      - data:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to turnpost:8000
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data

volumes:
  data:
  certificates:
