FROM python:3.11-slim-bookworm

RUN useradd --system --uid 1666 tablewarden && install -d -o tablewarden /data
WORKDIR /app
COPY . .
RUN pip install --no-cache-dir -r requirements.txt

# One malloc arena for all threads saves about 10 MiB.
ENV TABLEWARDEN_DB=/data/tablewarden.db MALLOC_ARENA_MAX=1 PYTHONUNBUFFERED=1
USER tablewarden
WORKDIR /data
VOLUME /data
ENTRYPOINT ["tablewarden"]
CMD ["run"]
