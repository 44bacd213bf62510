PYTHON ?= python3
BIN := .venv/bin
PEER ?= ../shared/bench/peer_diplomacy.py

.PHONY: play run demo test test-all lint bench

play: .venv/.base
	@$(BIN)/maproom play

run: .venv/.base
	@$(BIN)/maproom run

demo: .venv/.base
	@$(BIN)/maproom demo

test: .venv/.dev
	$(BIN)/pytest -q -n auto --dist worksteal -m "not slow"

test-all: .venv/.dev
	$(BIN)/pytest -q -n auto --dist worksteal

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev .venv/.bench
	$(BIN)/python -m tests.benchmarks $(PEER) $(ONLY)

.venv/.base: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q --disable-pip-version-check -e .
	@touch $@

.venv/.dev .venv/.bench: .venv/.%: .venv/.base
	$(BIN)/pip install -q --disable-pip-version-check -e '.[$*]'
	@touch $@
