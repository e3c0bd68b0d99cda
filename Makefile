PYTHON ?= python3
ON_POSTGRES ?= quick
BIN := .venv/bin

.PHONY: setup run test bench paper results

setup: .venv/.installed

# Without a GPU, torch goes in first, so that a CPU build is taken where pip or TORCH_INDEX offers one.
.venv/.installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q --upgrade pip
	command -v nvidia-smi >/dev/null || $(BIN)/pip install -q torch==2.13.0 $(if $(TORCH_INDEX),--index-url $(TORCH_INDEX))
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
	$(BIN)/python tests/postgres_server.py
	OMP_NUM_THREADS=1 $(BIN)/pytest -n 2 --dist loadfile --postgres=$(ON_POSTGRES)

paper: setup
	$(if $(and $(BASE_URL),$(MODEL)),,$(error Name the agent's endpoint: make paper BASE_URL=URL MODEL=NAME))
	$(BIN)/python -m mind.train +experiment=strategyqa extractor=llama-3.1-8b features=paper retriever=bge-large output_dir=outputs/paper
	$(BIN)/python -m mind.eval +experiment=paper "agent.base_url='$(BASE_URL)'" "agent.name='$(MODEL)'"

results: setup
	$(BIN)/python -m mind.bench.pages.manual

bench: setup
	$(BIN)/python -m mind.bench.speed
	$(BIN)/python -m mind.bench.store_speed
	$(BIN)/python tests/postgres_server.py $(BIN)/python -m mind.bench.postgres.speed URL
	$(BIN)/python -m mind.bench.ui_speed
	$(BIN)/python -m mind.bench.serve_speed
	$(BIN)/python -m mind.bench.hook_speed
