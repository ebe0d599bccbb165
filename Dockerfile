ARG BASE_IMAGE=python:3.13-slim

FROM ${BASE_IMAGE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /src
RUN python3 -m venv /tools \
 && /tools/bin/pip install uv==0.13.15 \
 && python3 -m venv --without-pip /opt/omaha-hilo
# Dependencies come first, so that a change to the code keeps their layer.
COPY pyproject.toml uv.lock ./
RUN /tools/bin/uv export --quiet --frozen --no-emit-project --output-file requirements.txt \
 && /tools/bin/pip --python /opt/omaha-hilo/bin/python install \
      --require-hashes --only-binary :all: --requirement requirements.txt
COPY README.md ./
COPY service service
RUN /tools/bin/pip --python /opt/omaha-hilo/bin/python install --no-deps .

FROM ${BASE_IMAGE}
COPY --from=build /opt/omaha-hilo /opt/omaha-hilo
# PORT makes the service listen on all interfaces.
ENV PATH=/opt/omaha-hilo/bin:/usr/local/bin:/usr/bin:/bin PORT=8000 PYTHONDONTWRITEBYTECODE=1
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=10s CMD ["python", "-m", "service.cli.probe"]
CMD ["omaha-hilo", "serve"]
