FROM python:3.12-slim

WORKDIR /src
COPY . .
RUN pip install --no-cache-dir . \
    && useradd --system --uid 10001 maproom \
    && install -d -o maproom -m 700 /data

USER maproom
WORKDIR /data
VOLUME /data
ENV MAPROOM_DB=/data/maproom.db

# The bot closes its database on SIGINT.
STOPSIGNAL SIGINT
ENTRYPOINT ["maproom"]
CMD ["run"]
