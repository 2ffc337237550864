FROM docker.io/library/python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/harp \
    && /opt/harp/bin/pip install --no-cache-dir --constraint requirements.lock '.[postgres,uvicorn]'

FROM docker.io/library/python:3.13-slim
# The capability lets Caddy listen on ports 80 and 443 without being root.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends caddy libcap2-bin \
    && rm -r /var/lib/apt/lists \
    && setcap cap_net_bind_service=+ep /usr/bin/caddy \
    && useradd --system --create-home --home-dir /var/lib/harp harp
COPY --from=build /opt/harp /opt/harp
ENV PATH=/opt/harp/bin:$PATH HARP_DATA_DIR=/var/lib/harp
USER harp
WORKDIR /var/lib/harp
VOLUME /var/lib/harp
EXPOSE 8000
HEALTHCHECK --start-period=60s CMD ["python", "-c", \
    "import os, urllib.request as r; r.urlopen(f'http://127.0.0.1:{os.getenv(\"PORT\", 8000)}/readyz')"]
# With a domain, only its own Caddy needs to reach Harp.
CMD ["sh", "-c", "[ -z \"$HARP_DOMAIN\" ] || exec harpsite serve; exec harpsite serve --host 0.0.0.0"]
