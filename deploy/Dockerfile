FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/harp \
    && /opt/harp/bin/pip install --no-cache-dir --constraint requirements.lock '.[postgres,uvicorn]'

FROM python:3.13-slim
RUN useradd --system --create-home --home-dir /var/lib/harp harp
COPY --from=build /opt/harp /opt/harp
ENV PATH=/opt/harp/bin:$PATH HARP_DATA_DIR=/var/lib/harp
USER harp
WORKDIR /var/lib/harp
VOLUME /var/lib/harp
EXPOSE 8000
HEALTHCHECK --start-period=60s CMD \
    ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz')"]
CMD ["harpsite", "serve", "--host", "0.0.0.0"]
