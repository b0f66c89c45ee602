FROM python:3.11-slim

ENV PIP_NO_CACHE_DIR=1 \
    PIP_DISABLE_PIP_VERSION_CHECK=1 \
    PIP_ROOT_USER_ACTION=ignore \
    PYTHONUNBUFFERED=1 \
    WAINSCOT_DATA_DIR=/data

# The pins come first, so that a change to the code reuses this layer.
WORKDIR /src
COPY requirements.txt .
RUN pip install --requirement requirements.txt
COPY . .
# A new volume takes its owner from the folder that it is mounted on.
RUN pip install --no-deps . \
    && useradd --uid 1000 --no-create-home --home-dir /data wainscot \
    && install --directory --owner wainscot --group wainscot --mode 700 /data /secrets

USER 1000
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=30s --timeout=15s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["wainscot", "serve", "--host", "0.0.0.0", "--port", "8000"]
