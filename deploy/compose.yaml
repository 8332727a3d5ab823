# One node behind nginx, with a certificate that renews itself. Beside this file, write .env:
#
#     DOMAIN=timing.example.org
#     LIVETIMING_TOKEN=a-long-secret
#
# and run `docker compose up -d --build`. For three nodes on Redis add COMPOSE_PROFILES=cluster to .env.
# It must be the variable: the flag --profile would not tell the first node and nginx of the others.

name: livetiming

x-service: &service
  restart: unless-stopped
  logging: { driver: local }
  ulimits: { nofile: 65536 }

x-node: &node
  <<: *service
  build: { context: .., dockerfile: deploy/Dockerfile }
  init: true
  stop_grace_period: 30s
  # Any LIVETIMING_* setting may go there.
  env_file: [{ path: .env, required: false }]

# What stands under `environment` wins over .env, so each of these must name its own variable first.
x-settings: &settings
  LIVETIMING_TOKEN: ${LIVETIMING_TOKEN:-}
  LIVETIMING_ACCOUNTS: ${LIVETIMING_ACCOUNTS:-/accounts/accounts.json}
  LIVETIMING_TRUST_PROXY: ${LIVETIMING_TRUST_PROXY:-nginx}
  LIVETIMING_WARM: ${LIVETIMING_WARM:-http://nginx:8000}

x-further-node: &further-node
  <<: *node
  profiles: [cluster]
  depends_on: [redis]
  environment:
    <<: *settings
    LIVETIMING_REDIS: ${LIVETIMING_REDIS:-redis://redis:6379}

services:
  node:
    <<: *node
    environment:
      <<: *settings
      LIVETIMING_REDIS: ${LIVETIMING_REDIS:-${COMPOSE_PROFILES:+redis://redis:6379}}
    volumes: [node:/data, accounts:/accounts]

  node-2:
    <<: *further-node
    volumes: [node-2:/data, accounts:/accounts]

  node-3:
    <<: *further-node
    volumes: [node-3:/data, accounts:/accounts]

  redis:
    <<: *service
    profiles: [cluster]
    image: redis:8
    # The nodes trim the log themselves, and Redis must never drop a part of it.
    command: [redis-server, --appendonly, "yes", --maxmemory-policy, noeviction]
    volumes: [redis:/data]

  nginx:
    <<: *service
    image: nginx:1.28
    entrypoint: [sh, /start-nginx.sh]
    environment:
      NODES: node:8080 ${COMPOSE_PROFILES:+node-2:8080 node-3:8080}
      SHIPPED: /etc/livetiming
      CERTIFICATE: /etc/letsencrypt/live/livetiming
    ports: ["80:80", "443:443"]
    volumes:
      - ./start-nginx.sh:/start-nginx.sh:ro
      - ../nginx:/etc/livetiming:ro
      - certificates:/etc/letsencrypt:ro
      - challenges:/var/www/acme:ro

  certbot:
    <<: *service
    image: certbot/certbot
    init: true
    depends_on: [nginx]
    environment:
      DOMAIN: ${DOMAIN:?Set DOMAIN to the name under which viewers find this server.}
    # Starting this accepts the terms of Let's Encrypt, which allows five failures an hour.
    entrypoint:
      - sh
      - -c
      - |
        sleep 5
        while :; do
          if certbot certonly --non-interactive --agree-tos --register-unsafely-without-email --keep-until-expiring \
            --webroot --webroot-path /var/www/acme --cert-name livetiming --domain "$$DOMAIN"
          then sleep 43200; else sleep 900; fi
        done
    volumes: [certificates:/etc/letsencrypt, challenges:/var/www/acme]

volumes:
  node:
  node-2:
  node-3:
  accounts:
  redis:
  certificates:
  challenges:
