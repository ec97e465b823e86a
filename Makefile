GAME ?= cribbage
PYTHON ?= python3
BIN := .venv/bin
PACKAGE_SOURCES := pyproject.toml $(wildcard emulator/*.[ch] emulator/*.py emulator/patches/*)

.PHONY: play test test-windows disks system-packages

play: .venv/.player
	$(BIN)/python -m host play $(GAME)

disks: .venv/.player
	@.ci/install-packages disks
	$(BIN)/python -m tools build

test: system-packages .venv/.developer
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/python -m tools build --check
	PYTHON=$(BIN)/python .ci/check-install sdist
	$(BIN)/python -m pytest -q -n auto

test-windows: .venv/.developer
	@.ci/install-packages windows
	.ci/test-windows

system-packages:
	@.ci/install-packages tests

.venv/.player: $(PACKAGE_SOURCES)
	@PYTHON='$(PYTHON)' .ci/set-up .
	@touch $@

.venv/.developer: $(PACKAGE_SOURCES)
	@PYTHON='$(PYTHON)' .ci/set-up '.[dev]'
	@touch $@ .venv/.player
