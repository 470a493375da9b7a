# `make play` and `make test` set up all that they need inside this folder.
PYTHON ?= python3
BIN := .venv/bin
UV := $(or $(shell command -v uv),.tools/bin/uv)
INSTALL := $(UV) pip install --quiet --python $(BIN)/python --constraint requirements.lock --editable .

.PHONY: play tablet test lint messages score fit bench soak kill-check sound-endurance boot-test windows-check sounds voice hardware lock

play: .venv/for-play
	$(BIN)/slipperboard play $(ARGS)

tablet: .venv/for-play
	$(BIN)/slipperboard play --tablet $(ARGS)

# The tests start hundreds of processes, and without bytecode each compiles all that it imports.
# One worker more than there are cores uses the time that the others wait for a browser.
test: .venv/for-tests node_modules/.package-lock.json
	@tools/system_packages.sh check
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses $$(($$(getconf _NPROCESSORS_ONLN) + 1)) --dist worksteal $(ARGS)

lint: .venv/for-tests node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint
	git ls-files '*.sh' .ci/run | xargs shellcheck --external-sources

messages: .venv/for-tests
	$(BIN)/python -m tools.messages

score: .venv/for-tests
	$(BIN)/python -m tools.referee_score $(ARGS)

fit: .venv/for-tests
	$(BIN)/python -m tools.referee_score.fit $(ARGS)

bench soak kill-check sound-endurance boot-test windows-check: .venv/for-tests
	PATH="$(abspath $(dir $(UV))):$$PATH" $(BIN)/python -m tools.$(subst -,_,$@) $(ARGS)

# Piper is GPL and the speech recognizer is large, so they get an environment of their own.
voice: .venv/for-play
	$(UV) pip install --quiet --python .venv --constraint requirements.lock --editable '.[voice]'
	$(BIN)/slipperboard voice $(FOR) $(ARGS)

sounds: | $(UV)
	$(UV) venv --quiet --allow-existing .tools/sounds
	$(UV) pip install --quiet --python .tools/sounds --requirement sounds/source/requirements.txt
	$(if $(GAME),$(UV) pip install --quiet --python .tools/sounds --no-deps --editable $(GAME))
	.tools/sounds/bin/python -m sounds.source $(ARGS)

# KiCad's module imports only in the system's Python. docs/building/design.md says what to install.
hardware: | $(UV)
	$(UV) venv --quiet --allow-existing --python /usr/bin/python3 --system-site-packages .tools/hardware
	$(UV) pip install --quiet --python .tools/hardware --constraint requirements.lock msgspec numpy pillow shapely
	.tools/hardware/bin/python -m electronics $(ARGS)
	.tools/hardware/bin/python -m models

lock: | $(UV)
	$(UV) pip compile --quiet --universal --python-version 3.11 --extra pi --group dev --no-header --no-annotate \
		pyproject.toml --output-file requirements.lock $(ARGS)

# Debian's Python may come with neither pip nor venv.
.tools/bin/uv:
	$(PYTHON) -m pip install --quiet --target .tools uv || { $(PYTHON) -m venv .tools && .tools/bin/pip install --quiet uv; } \
		|| { echo "Python here has neither pip nor venv. Install python3-venv, or uv, and try again."; exit 1; }

# uv takes a Python that pyproject.toml allows, and fetches one if there is none.
$(BIN)/python: | $(UV)
	$(UV) venv --quiet .venv

.venv/for-play: pyproject.toml requirements.lock | $(BIN)/python $(UV)
	$(INSTALL)
	@touch $@

.venv/for-tests: pyproject.toml requirements.lock | $(BIN)/python $(UV)
	$(INSTALL) --group dev
	@touch $@

node_modules/.package-lock.json: package-lock.json
	@tools/system_packages.sh check
	npm ci --silent --no-audit --no-fund
