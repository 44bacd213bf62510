# Put DISCORD_TOKEN=your-token in a file called .env beside this one. Then: docker compose up -d --build
name: maproom

services:
  maproom:
    build: .
    restart: unless-stopped
    user: "10001"
    environment:
      DISCORD_TOKEN: "${DISCORD_TOKEN:?put DISCORD_TOKEN=your-token in .env}"
      MAPROOM_WORKERS: "${MAPROOM_WORKERS:-}"
      MAPROOM_URL: "${MAPROOM_URL:-}"
      MAPROOM_PORT: "8080"
    volumes:
      - games:/data
    stop_grace_period: 30s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local  # It rotates its files, which the default does not.

  # For the table, add MAPROOM_URL=https://your.domain and COMPOSE_PROFILES=table to .env.
  proxy:
    image: caddy:2
    profiles: [table]
    restart: unless-stopped
    environment:
      MAPROOM_URL: "${MAPROOM_URL:-}"
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  certificates:
  games:
    name: maproom  # The same games as `docker run -v maproom:/data`.
