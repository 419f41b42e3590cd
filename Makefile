PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test check bench requirements

run: .venv/app-installed
	$(BIN)/disambig

test: .venv/tools-installed
	$(BIN)/pytest

check: .venv/tools-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/tools-installed
	$(BIN)/python -m benchmarks.speed

requirements: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-annotate \
		--custom-compile-command "make requirements" pyproject.toml -o requirements.txt

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv

.venv/app-installed: pyproject.toml requirements.txt | $(BIN)/uv
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python -r requirements.txt -e .
	$(BIN)/python -m compileall -q disambig
	touch $@

.venv/tools-installed: .venv/app-installed
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python -c requirements.txt -e ".[dev]"
	touch $@
