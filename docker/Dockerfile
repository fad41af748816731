# From the repository's root:
#   docker build -f docker/Dockerfile -t foliar .
#   docker build -f docker/Dockerfile --target cuda -t foliar:cuda .
FROM eclipse-temurin:25-jdk-noble AS source
WORKDIR /src
COPY . .

FROM source AS build-cpu
RUN ./mvnw --batch-mode --quiet -Dmaven.test.skip=true package && tar xf target/foliar.tar -C /opt

FROM source AS build-cuda
RUN ./mvnw --batch-mode --quiet -Dmaven.test.skip=true -Pgpu package && tar xf target/foliar.tar -C /opt

FROM eclipse-temurin:25-jre-noble AS java

FROM nvidia/cuda:12.8.1-cudnn-runtime-ubuntu24.04 AS cuda
COPY docker/prepare.sh /tmp/
RUN /tmp/prepare.sh
COPY --from=java /opt/java/openjdk /opt/java/openjdk
COPY --from=build-cuda /opt/foliar /opt/foliar
ENV PATH=/opt/foliar:$PATH FOLIAR_HOME=/data FOLIAR_MODELS=/models FOLIAR_DEVICE=cuda
USER 10001
VOLUME ["/data", "/models"]
EXPOSE 8080
HEALTHCHECK --start-period=20m CMD curl -fsk "http${FOLIAR_TLS_CERT:+s}://127.0.0.1:8080/q/health/ready"
ENTRYPOINT ["foliar"]
CMD ["serve", "--host", "0.0.0.0"]

FROM java AS cpu
COPY docker/prepare.sh /tmp/
RUN /tmp/prepare.sh
COPY --from=build-cpu /opt/foliar /opt/foliar
ENV PATH=/opt/foliar:$PATH FOLIAR_HOME=/data FOLIAR_MODELS=/models
USER 10001
VOLUME ["/data", "/models"]
EXPOSE 8080
HEALTHCHECK --start-period=20m CMD curl -fsk "http${FOLIAR_TLS_CERT:+s}://127.0.0.1:8080/q/health/ready"
ENTRYPOINT ["foliar"]
CMD ["serve", "--host", "0.0.0.0"]
