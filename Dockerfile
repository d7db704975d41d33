# Any image with Python 3.11 or later and its venv module.
ARG BASE_IMAGE=python:3.11-slim

FROM ${BASE_IMAGE} AS build
# A file of requirements/: "otel" adds OpenTelemetry.
ARG LOCK=runtime
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_ONLY_BINARY=:all:
WORKDIR /source
RUN python3 -m venv /opt/build && python3 -m venv --without-pip /opt/arbitre
COPY requirements/build.txt requirements/${LOCK}.txt ./
# Behind a proxy that signs TLS itself: --secret id=ca,src=FILE. For a private index: --secret id=pip,src=pip.conf.
RUN --mount=type=secret,id=ca --mount=type=secret,id=pip,target=/etc/pip.conf \
    if [ -f /run/secrets/ca ]; then export PIP_CERT=/run/secrets/ca; fi \
    && /opt/build/bin/pip install -q --require-hashes -r build.txt \
    && /opt/build/bin/pip --python /opt/arbitre/bin/python install -q --require-hashes -r ${LOCK}.txt
COPY pyproject.toml README.md LICENSE NOTICE.md OGL.txt ./
COPY service service
RUN /opt/build/bin/hatchling build -t wheel \
    && /opt/build/bin/pip --python /opt/arbitre/bin/python install -q --no-index --no-deps dist/*.whl

FROM ${BASE_IMAGE}
LABEL org.opencontainers.image.title="arbitre" \
      org.opencontainers.image.description="A rules referee for tabletop role-playing games, over GraphQL and REST" \
      org.opencontainers.image.licenses="MIT AND LicenseRef-OGL-1.0a"
COPY --from=build /opt/arbitre /opt/arbitre
# The official Python images ship no bytecode, and a read-only file system could not keep any: each start would compile.
RUN python3 -c "import compileall, re, sysconfig; \
compileall.compile_dir(sysconfig.get_path('stdlib'), quiet=2, rx=re.compile('/(tests?|site-packages|idlelib|lib2to3)/'))"
ENV PATH=/opt/arbitre/bin:/usr/local/bin:/usr/bin:/bin PYTHONDONTWRITEBYTECODE=1
USER 10001:10001
EXPOSE 8000
ENTRYPOINT ["arbitre"]
CMD ["serve", "--host", "0.0.0.0"]
