# Needs only Python 3.11 or later. uv is installed into .tools, and the dependencies into .venv.
PYTHON ?= python3
UV_VERSION := 0.13.15
UV := .tools/$(UV_VERSION)/bin/uv
RUN := $(UV) run --locked --python $(PYTHON)
PYTEST := $(RUN) --group test pytest --numprocesses 2 --dist loadfile

.PHONY: run test test-all lint bench fuzz openapi ordering lock

run: $(UV)
	$(RUN) omaha-hilo serve $(ARGS)

test: $(UV)
	$(PYTEST) -m "not slow" $(ARGS)

test-all: $(UV)
	$(PYTEST) $(ARGS)

lint: $(UV)
	$(RUN) --group lint ruff check .
	$(RUN) --group lint ruff format --check .
	$(RUN) --group lint mypy
	.ci/scripts/check

bench: $(UV)
	$(RUN) --group bench python -m benchmarks $(ARGS)

fuzz: $(UV)
	$(RUN) --group test python -m tests.long_fuzz $(ARGS)

openapi: $(UV)
	$(RUN) flask --app service.api.app:create_api openapi > openapi.yaml.new
	mv openapi.yaml.new openapi.yaml

ordering: $(UV)
	$(RUN) python -m service.poker.equity.order_hands

lock: $(UV)
	$(UV) lock $(ARGS)

$(UV):
	$(PYTHON) -m venv .tools/$(UV_VERSION)
	.tools/$(UV_VERSION)/bin/python -m pip install --quiet uv==$(UV_VERSION)
