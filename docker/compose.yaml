# One container, with SQLite. docs/operating.md has the commands.
name: foliar
services:
  foliar:
    build: { context: .., dockerfile: docker/Dockerfile, target: cpu }
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["data:/data", "models:/models"]
    restart: unless-stopped
    stop_grace_period: 70s
volumes:
  data:
  models:
