PYTHON ?= python3
BIN := .venv/bin

.PHONY: setup run test bench

setup: .venv/.installed

# Plain `pip install torch` takes a CUDA build of several GB, so without a GPU a CPU build goes in first.
.venv/.installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q --upgrade pip
	command -v nvidia-smi >/dev/null \
	  || $(BIN)/pip install -q --no-index --no-deps torch==2.13.0 2>/dev/null \
	  || $(BIN)/pip install -q torch==2.13.0 --index-url https://download.pytorch.org/whl/cpu \
	  || $(BIN)/pip install -q torch==2.13.0
	$(BIN)/pip install -q -e ".[dev]"
	touch $@

run: setup
	$(BIN)/python -m mind.train +experiment=sample
	$(BIN)/python -m mind.eval +experiment=sample

test: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest

bench: setup
	$(BIN)/python -m mind.bench.speed
	$(BIN)/python -m mind.bench.store_speed
