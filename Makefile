PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

# Tests start many short processes, and each would otherwise compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-all test-installs browser-edition test-browser-edition bench playthroughs lock

run: .venv/app-installed
	$(BIN)/opsroom

test: .venv/tools-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest --numprocesses auto --dist worksteal

test-all: test
	$(BIN)/pytest --numprocesses auto --dist worksteal -m thorough
	$(BIN)/python -m tests.installs git oldest

test-installs: .venv/tools-installed
	$(BIN)/python -m tests.installs

browser-edition: .venv/tools-installed
	$(BIN)/python -m browser.build

test-browser-edition: browser-edition
	$(BIN)/pytest -m edition

bench: browser-edition
	$(BIN)/python -m benchmarks.forecasts
	$(BIN)/python -m benchmarks.long_campaigns
	$(BIN)/python -m benchmarks.large_club
	$(BIN)/python -m benchmarks.calibration
	$(BIN)/python -m benchmarks.fairness
	$(BIN)/python -m benchmarks.shelf
	$(BIN)/python -m benchmarks.imports
	$(BIN)/python -m benchmarks.league
	$(BIN)/python -m benchmarks.publishing
	$(BIN)/python -m benchmarks.browser_edition

playthroughs: .venv/tools-installed
	$(BIN)/python -m tests.rulesets.regenerate_fixtures

lock:
	$(PYTHON) -m venv --clear .venv
	$(INSTALL) --editable '.[dev]'
	$(BIN)/python -m pip freeze --exclude-editable > constraints.txt

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/app-installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --constraint constraints.txt --editable .
	touch $@

.venv/tools-installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --constraint constraints.txt --no-compile --editable '.[dev]'
	touch $@ .venv/app-installed
