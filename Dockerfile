FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /opt/mejapop
RUN /opt/mejapop/bin/pip install --no-cache-dir "/source[postgres]"

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home --home-dir /data mejapop
RUN install -d -o mejapop -g mejapop -m 700 /data
COPY --from=build /opt/mejapop /opt/mejapop
ENV PATH=/opt/mejapop/bin:$PATH
ENV MEJAPOP_DATA_DIR=/data
USER mejapop
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["mejapop"]
CMD ["--host", "0.0.0.0"]
