PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -q --dist worksteal
# On a busy machine, Chromium itself has been seen to die while loading a page. Only that is tried
# again, once, and the summary lists it.
AFTER_A_CRASH := -rfER --reruns 1 --only-rerun '(Target|Page) crashed'
# A browser test often waits, so it takes three at a time to keep two cores busy.
BROWSER_TESTS := $(PYTEST) -n 3 $(AFTER_A_CRASH) e2e
# The plug-in for reruns would hold up each of these for longer than most of them take.
PYTHON_TESTS := $(PYTEST) -n auto --maxprocesses 4 -p no:rerunfailures tests

.PHONY: play test python-tests chromium check lint format texts bench ladder puzzles smoke

play: .venv/installed
	$(BIN)/sesterce serve

test: .venv/installed-dev
	$(MAKE) -j3 python-tests lint chromium
	$(BROWSER_TESTS)

# The site is built first, or the parallel tests would each start installing its packages.
python-tests: .venv/installed-dev
	$(BIN)/sesterce build build/tested
	$(PYTHON_TESTS)

chromium:
	$(BIN)/python -m sesterce.chromium

check: lint
	$(PYTHON_TESTS) -m "not slow"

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

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit("Sesterce needs Python 3.11 or later: try make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/installed: .venv/pyvenv.cfg pyproject.toml
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-%: .venv/pyvenv.cfg pyproject.toml
	$(BIN)/pip install --quiet --editable ".[$*]"
	touch $@ .venv/installed
