PYTHON ?= python3
BIN := .venv/bin
PEER ?= ../shared/bench/peer_diplomacy.py
# Workers and tests start many processes, and each would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play run demo test test-all lint lint-js bench

play: .venv/.base
	@$(BIN)/maproom play

run: .venv/.base
	@$(BIN)/maproom run

demo: .venv/.base
	@$(BIN)/maproom demo

test: .venv/.dev
	$(BIN)/pytest -q -n auto --dist worksteal -m "not slow"

test-all: .venv/.dev node_modules
	$(BIN)/pytest -q -n auto --dist worksteal

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-js: node_modules
	npx --no biome check --error-on-warnings bot
	npx --no tsc

bench: .venv/.dev .venv/.bench
	$(BIN)/python -m tests.benchmarks $(PEER) $(ONLY)

node_modules: package.json
	npm install --no-package-lock --no-audit --no-fund --silent
	@touch $@

.venv/.base: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q --disable-pip-version-check -e .
	@touch $@

.venv/.dev .venv/.bench: .venv/.%: .venv/.base
	$(BIN)/pip install -q --disable-pip-version-check -e '.[$*]'
	@touch $@
