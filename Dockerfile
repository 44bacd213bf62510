FROM python:3.12-slim

WORKDIR /src
COPY . .
RUN pip install --no-cache-dir . \
    && useradd --no-create-home --shell /usr/sbin/nologin --uid 10001 maproom \
    && install -d -o maproom -m 700 /data

USER 10001
WORKDIR /data
VOLUME /data
ENV MAPROOM_DB=/data/maproom.db MAPROOM_HOST=0.0.0.0

ENTRYPOINT ["maproom"]
CMD ["run"]
