PYTHON ?= python3
BIN := .venv/bin
RUNTIME := .venv/.runtime
DEV := .venv/.dev

# The tests start dozens of servers, and each would compile everything again.
unexport PYTHONDONTWRITEBYTECODE

.DEFAULT_GOAL := help

help: ## List these targets
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /|/' | awk -F'|' '{printf "%-16s %s\n", $$1, $$2}'

serve: $(RUNTIME) ## Serve on http://127.0.0.1:8000, with rooms kept in .data/; more flags go in ARGS
	$(BIN)/arbitre serve $(if $(ARBITRE_REDIS_URL)$(ARBITRE_DATA),,--data .data) $(ARGS)

install: $(RUNTIME) ## Install .venv/bin/arbitre

test: lint ## Run every check and test
	$(BIN)/pytest -q -n auto --maxprocesses 4 --dist loadgroup --rules all

lint: $(DEV) ## Check style, types, layers and generated files
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m scripts.generate --check

format: $(DEV) ## Reformat the code
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

generate: $(DEV) ## Rewrite the files that come from the registry
	$(BIN)/python -m scripts.generate

test-fuzz: $(DEV) ## Run schemathesis on every route, and spoil every field of every example; an hour or more
	THOROUGH=1 $(BIN)/pytest -q tests/api/test_conformance.py

mutation: $(DEV) ## Check that the tests notice nine in ten of 100 wrong rules a ruleset, for half an hour; ARGS=--help
	$(BIN)/python -m scripts.mutation $(ARGS)

bench: $(DEV) ## Measure the service beside its peers, for a quarter of an hour; ARGS=--help
	$(BIN)/python -m loadtests.bench $(ARGS)

bench-odds: $(DEV) ## Time odds beside icepool
	$(BIN)/python -m loadtests.bench_odds

image: $(DEV) ## Build the container image and smoke-test it; ARGS=--help
	$(BIN)/python -m scripts.image $(ARGS)

test-cluster: $(DEV) ## Install, upgrade and roll back the chart on a kube-apiserver of its own
	$(BIN)/pytest -q tests/helm/on_cluster.py

loadtest: $(DEV) ## Run Locust through a rolling restart, then play through each fault of Redis, and check every answer; ARGS=--help
	$(BIN)/python -m loadtests.run --restart $(ARGS)
	$(BIN)/python -m loadtests.history

soak: $(DEV) ## Run Locust for ten minutes, and fail if memory grows; ARGS=--help
	$(BIN)/python -m loadtests.run --seconds 600 --flat-memory $(ARGS)

LOCK := $(BIN)/uv pip compile -q --universal --python-version 3.11 --generate-hashes --no-header --no-annotate
lock: $(DEV) ## Lock the dependencies of pyproject.toml; ARGS=--upgrade moves them on
	$(LOCK) pyproject.toml --extra dev -o requirements/dev.txt $(ARGS)
	$(LOCK) pyproject.toml -c requirements/dev.txt -o requirements/runtime.txt $(ARGS)
	$(LOCK) pyproject.toml --extra otel -c requirements/dev.txt -o requirements/otel.txt $(ARGS)
	echo hatchling | $(LOCK) - -c requirements/dev.txt -o requirements/build.txt $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

$(RUNTIME): requirements/runtime.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q --no-deps -r requirements/runtime.txt
	$(BIN)/pip install -q --no-deps -e .
	@touch $@

$(DEV): requirements/dev.txt | $(RUNTIME)
	$(BIN)/pip install -q --no-deps --no-compile -r requirements/dev.txt
	@touch $@

.PHONY: image test-cluster loadtest soak
.PHONY: help serve install test lint format generate test-fuzz mutation bench bench-odds lock
