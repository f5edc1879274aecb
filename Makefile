PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test soak bench docs

demo: .venv/.app
	$(BIN)/winded demo

test: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q -n auto

# The fault and property tests at full length.
soak: .venv/.dev
	WINDED_SOAK=1 $(BIN)/pytest -q -n auto tests/faults tests/properties tests/screens/test_monkey.py

bench: .venv/.dev
	$(BIN)/python -m tests.bench

# The generated command page, the manual's pictures and the tests' snapshots of the screens.
docs: .venv/.dev
	$(BIN)/python -m tests.manual

# Made afresh until an install has worked, so that a failed try never blocks the next.
.venv/.app: pyproject.toml
	$(PYTHON) -m venv $(if $(wildcard .venv/.app),,--clear) .venv
	$(BIN)/python -m pip install -q --disable-pip-version-check -e .
	touch $@

.venv/.dev: .venv/.app
	$(BIN)/python -m pip install -q --disable-pip-version-check -e ".[dev]"
	touch $@
