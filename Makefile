PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal
# On a busy machine, Chromium itself has been seen to die while loading a page. Only that is tried
# again, once, and the summary lists it.
AFTER_A_CRASH := -rfER --reruns 1 --only-rerun '(Target|Page) crashed'
# Without a browser, that plug-in would hold up each test for longer than most of them take.
NO_RERUNS := -p no:rerunfailures

.PHONY: play test tested-site chromium check lint format texts bench ladder puzzles smoke

play: .venv/installed
	$(BIN)/sesterce serve

# The site is built first, or the parallel tests would each start installing its packages.
test: .venv/installed-dev
	$(MAKE) -j3 tested-site lint chromium
	$(PYTEST) $(NO_RERUNS) tests
	$(PYTEST) $(AFTER_A_CRASH) e2e

tested-site:
	$(BIN)/sesterce build build/tested

chromium:
	$(BIN)/python -m sesterce.chromium

check: lint
	$(PYTEST) $(NO_RERUNS) -m "not slow" tests

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

format: .venv/installed-dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

texts: .venv/installed
	$(BIN)/python -m sesterce.site.update_catalogues

bench: .venv/installed-bench
	$(BIN)/python -m sesterce.chromium
	$(BIN)/sesterce bench

ladder: .venv/installed
	$(BIN)/python -m sesterce.ladder $(if $(WORKERS),--workers $(WORKERS)) $(if $(AGAINST),--against $(AGAINST))

puzzles: .venv/installed
	$(BIN)/python -m sesterce.puzzles prove

smoke: .venv/installed-dev .venv/installed-smoke
	$(if $(DISPLAY),,xvfb-run -a) $(BIN)/pytest -q e2e/smoke.py

.venv/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit("Sesterce needs Python 3.11 or later: try make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-%: .venv/installed
	$(BIN)/pip install --quiet --editable ".[$*]"
	touch $@
