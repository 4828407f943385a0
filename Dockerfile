FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
COPY . /source
WORKDIR /source
RUN uv venv /opt/turnpost \
    && uv pip install --python /opt/turnpost --compile-bytecode \
        --requirements requirements/postgres.txt --requirements requirements/discord.txt \
    && uv pip install --python /opt/turnpost --compile-bytecode --no-deps .

FROM python:3.11-slim
COPY --from=build /opt/turnpost /opt/turnpost
RUN useradd --uid 1000 turnpost && install -d -o turnpost -m 700 /data
ENV PATH=/opt/turnpost/bin:$PATH TURNPOST_DATA=/data
USER turnpost
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=1m --timeout=30s \
    CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["turnpost"]
CMD ["serve", "--host", "0.0.0.0"]
