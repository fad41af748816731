# Two replicas behind nginx, with PostgreSQL and Neo4j. docs/operating.md has the commands.
name: foliar-full
x-replica: &replica
  build: { context: .., dockerfile: docker/Dockerfile, target: cpu }
  environment:
    FOLIAR_DATABASE_URL: postgresql://foliar@postgres/foliar
    FOLIAR_DATABASE_PASSWORD: ${POSTGRES_PASSWORD:?set it in docker/.env}
    FOLIAR_NEO4J_URI: bolt://neo4j:7687
    FOLIAR_NEO4J_PASSWORD: ${NEO4J_PASSWORD:?set it in docker/.env}
    FOLIAR_THREADS: ${FOLIAR_THREADS:-2}
    FOLIAR_LLM_URL: ${FOLIAR_LLM_URL:-}
    FOLIAR_LLM_MODEL: ${FOLIAR_LLM_MODEL:-}
    FOLIAR_LLM_API_KEY: ${FOLIAR_LLM_API_KEY:-}
  volumes: ["models:/models"]
  depends_on:
    postgres: { condition: service_healthy }
    neo4j: { condition: service_started }
  restart: unless-stopped
  stop_grace_period: 70s
services:
  foliar-1: *replica
  foliar-2: *replica
  nginx:
    image: nginxinc/nginx-unprivileged:1.28
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    depends_on:
      foliar-1: { condition: service_started, restart: true }
      foliar-2: { condition: service_started, restart: true }
    restart: unless-stopped
  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: foliar
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in docker/.env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=foliar]
      interval: 5s
      retries: 20
    restart: unless-stopped
  neo4j:
    image: neo4j:5.26
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?set it in docker/.env}
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_server_bolt_telemetry_enabled: "false"
    volumes: ["neo4j:/data"]
    restart: unless-stopped
volumes:
  models:
  postgres:
  neo4j:
