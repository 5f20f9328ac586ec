# Every target sets up what it needs in .venv, and compiles the engine if its source has changed.

PYTHON ?= python3
MINUTES ?= 3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
AS_ROOT := $(if $(filter 0,$(shell id -u)),,sudo)
RUN := runs/demo-$(shell date +%Y%m%d-%H%M%S)

.PHONY: help demo play test lint format build browser clean

help:
	@echo "make demo    train an agent for $(MINUTES) minutes, then show a game and its results"
	@echo "make play    play Rainbow Hydra against the trained agent, in a browser"
	@echo "make test    run the tests"
	@echo "make lint    run ruff, mypy and import-linter"
	@echo "make format  apply ruff's fixes and formatting"
	@echo "make build   set up .venv and compile the engine"
	@echo "make browser install Debian's Chromium for the tests, unless there is one"
	@echo "make clean   remove the compiled engine; .venv and runs stay"

demo: build
	$(BIN)/hydra-env train hydra --minutes $(MINUTES) --out $(RUN)
	$(BIN)/python -m hydra_app.cli.demo $(RUN)

play: build
	$(BIN)/hydra-env play hydra

# The tests start hundreds of processes, which need cached bytecode and must not compete for cores.
# Loading a network first has its loops compiled once for them all.
test: build browser
	@$(BIN)/python -c "import agents; agents.load('trained')"
	PYTHONDONTWRITEBYTECODE= OMP_NUM_THREADS=1 $(BIN)/python -m pytest --numprocesses 2 --dist worksteal

lint: .venv/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/.installed
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

build: .venv/.installed
	@$(BIN)/python hydra_env/_build.py || $(BIN)/python setup.py --quiet build_ext --inplace

browser:
	@command -v "$${HYDRA_ENV_CHROMIUM:-chromium}" >/dev/null || { \
		echo "Installing Chromium for the browser tests" && \
		$(AS_ROOT) apt-get -qq update && \
		$(AS_ROOT) env DEBIAN_FRONTEND=noninteractive apt-get -qq install chromium fonts-liberation >/dev/null || \
		{ echo "Install Chromium, or name it or Chrome in HYDRA_ENV_CHROMIUM" && false; }; }

# torch goes first and alone, so that no other requirement chooses its build.
.venv/.installed: pyproject.toml constraints.txt
	@echo "Installing into .venv"
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(PIP) torch==2.13.0
	$(PIP) setuptools
	HYDRA_ENV_INTERPRETED=1 $(PIP) --no-build-isolation --editable ".[dev]"
	@touch $@

clean:
	rm -rf build hydra_env/_build.json hydra_env_engine__mypyc.*
	find hydra_env agents -name '*.so' -delete
