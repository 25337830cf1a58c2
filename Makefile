PYTHON ?= python3
PRESET ?= standard
BIN := .venv/bin
READY := .venv/ready
RECENT := -c 'import sys; sys.version_info >= (3, 15) or sys.exit("gainbench needs Python 3.15 or later: make PYTHON=...")'

.PHONY: report test test-all lint lock

report: $(READY)
	$(BIN)/snakemake --config preset=$(PRESET)
	@echo "$$(pwd)/results/$(PRESET)/report/index.html"

test: $(READY)
	$(BIN)/pytest -n auto

test-all: $(READY)
	$(BIN)/pytest -n auto -m ""

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

$(READY): requirements.lock pyproject.toml
	@$(BIN)/python $(RECENT) 2>/dev/null || { $(PYTHON) $(RECENT) && $(PYTHON) -m venv --clear .venv; }
	$(BIN)/python -m pip install --quiet --no-deps --requirement requirements.lock
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	touch $@

# Needs uv.
lock:
	uv pip compile pyproject.toml --extra test --extra slurm --universal --upgrade \
		--no-header --no-annotate --quiet --output-file requirements.lock
