GAME ?= cribbage
PAGE ?= atari-cards.html
PYTHON ?= python3
BIN := .venv/bin
PACKAGE_SOURCES := pyproject.toml $(wildcard emulator/*.[ch] emulator/*.py emulator/patches/*)
PACKAGE_SOURCES += $(wildcard coach/*.[ch] coach/*/*.[ch])

.PHONY: play test test-windows test-dist disks web dist system-packages

play: .venv/.player
	$(BIN)/python -m host play $(GAME)

disks: .venv/.player
	@.ci/install-packages disks
	$(BIN)/python -m tools build

web: .venv/.publisher
	@.ci/install-packages web
	$(BIN)/python -m tools web '$(PAGE)' $(if $(HOSTED),--hosted) $(if $(SOURCE),--source '$(SOURCE)')

dist: .venv/.publisher
	@.ci/install-packages dist
	$(BIN)/python -m tools dist

test: system-packages .venv/.developer web/node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npm --prefix web run --silent check
	$(BIN)/python -m tools build --check
	PYTHON=$(BIN)/python .ci/check-install sdist
	$(BIN)/python -m pytest -q -n auto --dist worksteal

test-dist: dist
	@.ci/install-packages arm
	@PYTHON='$(PYTHON)' .ci/set-up '.[release]'
	.ci/test-dist

test-windows: .venv/.developer dist
	@.ci/install-packages windows
	.ci/test-windows

system-packages:
	@.ci/install-packages tests

.venv/.player: $(PACKAGE_SOURCES)
	@PYTHON='$(PYTHON)' .ci/set-up .
	@touch $@

.venv/.publisher: $(PACKAGE_SOURCES)
	@PYTHON='$(PYTHON)' .ci/set-up '.[web]'
	@touch $@ .venv/.player

.venv/.developer: $(PACKAGE_SOURCES)
	@PYTHON='$(PYTHON)' .ci/set-up '.[dev,web]'
	@touch $@ .venv/.player .venv/.publisher

web/node_modules/.package-lock.json: web/package-lock.json | system-packages
	npm --prefix web ci --no-audit --no-fund --loglevel=error
