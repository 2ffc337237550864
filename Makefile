PYTHON ?= python3
JOBS ?= 3
BIN := .venv/bin
CORE := $(wildcard games/solver/core/*.[ch])
INSTALL := $(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python --constraint requirements.lock
# Checks load the settings, and must not touch the data of a site that runs from this checkout.
SCRATCH := HARP_DATA_DIR=.venv/scratch
# Without cached bytecode, each of pytest's processes would compile every module again.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest

.PHONY: run quick test check format lock bench catalogues

run: .venv/run.ready
	$(BIN)/harpsite serve $(ARGS)

quick: .venv/dev.ready
	$(PYTEST) --quiet --numprocesses 2 -m "not slow" $(ARGS)

test: .venv/dev.ready
	@sh tests/install-programs.sh
	@if command -v npm >/dev/null; then $(MAKE) --silent node_modules/.ready; fi
	$(PYTEST) --numprocesses $(JOBS) --dist loadgroup $(ARGS)

check: .venv/dev.ready node_modules/.ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(SCRATCH) $(BIN)/mypy
	$(BIN)/lint-imports
	$(SCRATCH) $(BIN)/harpsite makemigrations --check --dry-run
	npm run --silent check

format: .venv/dev.ready node_modules/.ready
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	npm run --silent format

bench: .venv/dev.ready
	@sh tests/install-programs.sh
	npm ci --silent --prefix bench/rivals/boardgame
	$(BIN)/python -m bench.moves $(ARGS)

catalogues: .venv/dev.ready
	$(BIN)/python -m tools.catalogues $(ARGS)

lock: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras --group dev \
		--no-header --no-annotate $(ARGS) pyproject.toml --output-file requirements.lock

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Harp needs Python 3.11 or newer: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv

.venv/run.ready: pyproject.toml requirements.lock $(CORE) | $(BIN)/uv
	$(INSTALL) --editable .
	@touch $@

.venv/dev.ready: pyproject.toml requirements.lock $(CORE) | $(BIN)/uv
	$(INSTALL) --editable '.[postgres,uvicorn]' --group dev
	@touch $@

node_modules/.ready: package.json package-lock.json
	npm ci --silent
	@touch $@
