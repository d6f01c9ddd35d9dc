# From the repository's root:
#   docker build -f deploy/Dockerfile -t referee .
#   docker run --rm --stop-timeout 25 -p 8000:8000 referee
FROM python:3.11-slim

WORKDIR /srv/referee
COPY requirements.txt ./
RUN pip install --no-cache-dir -r requirements.txt

COPY app.py openapi.yaml ./
COPY referee referee
COPY schemas schemas
RUN python -m compileall -q .

USER 65534:65534
ENV PORT=8000
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import os, http.client as h; c = h.HTTPConnection('127.0.0.1', int(os.environ['PORT'])); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
CMD ["gunicorn", "--config", "python:referee.server.settings", "app:app"]
