PYTHON ?= python3
ifeq ($(OS),Windows_NT)
SCRIPTS := Scripts
else
SCRIPTS := bin
endif
BIN := .venv/$(SCRIPTS)
OLDEST := build/oldest/$(SCRIPTS)/python
GUARDS := tests/classroom/test_guards.py tests/ui/web/test_channel.py tests/ui/web/test_local.py
# Installing compiles the catalogues. With a stale one, every start is slower.
INSTALLED_FROM := pyproject.toml $(wildcard locales/*/LC_MESSAGES/*.po)

.PHONY: run test test-slow test-quick test-oldest test-browser site test-site test-engines dist axe test-windows lint locales bench soak pictures

run: .venv/.run
	@$(BIN)/oczko

test: .venv/.test
	$(BIN)/python -m pytest -q -n auto --dist worksteal -m "not (slow or browser or site or dist)"

test-slow: .venv/.test
	$(BIN)/python -m pytest -q -n auto --dist worksteal -m slow

test-quick: .venv/.test
	$(BIN)/python -m pytest -q -n auto --dist worksteal -m "quick and not browser and not site and not dist"

test-oldest: build/oldest/.test
	$(OLDEST) -m pytest -q -m "not browser and not site" $(GUARDS)

test-browser: .venv/.test axe
	$(BIN)/python -m pytest -q -n auto --dist worksteal -m "browser and not site"

site: .venv/.site
	$(BIN)/python -m tools.site $(if $(LESSONS),--lessons "$(LESSONS)")

test-site: .venv/.test .venv/.site axe
	$(BIN)/python -m pytest -q -m "site and not engines" tests/pocket

test-engines: .venv/.test .venv/.site $(if $(shell command -v geckodriver),,.cache/geckodriver/bin/geckodriver)
	$(BIN)/python -m pytest -q -m engines tests/pocket

# Debian 12 has no package of Firefox's driver.
.cache/geckodriver/bin/geckodriver:
	micromamba create -q -y -p "$(CURDIR)/.cache/geckodriver" -c conda-forge geckodriver

dist: .venv/.dist
	$(BIN)/python -m tools.dist

test-windows: .venv/.test dist
	$(BIN)/python -m pytest -q -m dist tests/test_windows_zip.py
	tools/test_windows.sh

axe:
	npm install --silent --no-save --prefix .cache axe-core@4.14.1

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

locales: .venv/.run
	$(BIN)/python -m tools.catalogues

bench: .venv/.test site
	$(BIN)/python -m benchmarks.speed
	$(BIN)/python -m benchmarks.learner
	$(BIN)/python -m benchmarks.classroom
	$(BIN)/python -m benchmarks.gradebook
	$(BIN)/python -m benchmarks.simulator
	$(BIN)/python -m benchmarks.pocket

soak: .venv/.test
	$(BIN)/python -m benchmarks.soak_rounds
	$(BIN)/python -m benchmarks.soak_rules
	OCZKO_SOAK=1 $(MAKE) test test-slow

pictures: .venv/.test
	$(BIN)/python -m tools.pictures
	$(BIN)/python -m tools.desk_pictures

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/.run: $(INSTALLED_FROM) | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	@touch $@

.venv/.test .venv/.lint .venv/.site .venv/.dist: .venv/.%: $(INSTALLED_FROM) | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e ".[$*]"
	@touch $@ .venv/.run

# Of each dependency, the oldest version that pyproject.toml allows and this Python has a wheel of.
build/oldest/.test: pyproject.toml Makefile
	$(PYTHON) -m venv --clear build/oldest
	$(OLDEST) -m pip install --quiet --disable-pip-version-check uv hypothesis pytest pytest-asyncio
	$(OLDEST) -m uv pip install --quiet --resolution lowest-direct --only-binary :all: -r pyproject.toml
	@touch $@
