PYTHON ?= python3
BIN := .venv/bin

# Everything in requirements.txt must have a wheel for each of these, so that no compiler is needed.
PYTHONS := 3.11 3.12 3.13 3.14
PLATFORMS := x86_64-manylinux_2_28 aarch64-manylinux_2_28 aarch64-apple-darwin x86_64-pc-windows-msvc

.PHONY: run test test-slow check bench requirements wheels

run: .venv/app-installed
	$(BIN)/disambig

test: .venv/tools-installed
	$(BIN)/pytest -m "not slow" --ignore tests/browser

test-slow: .venv/tools-installed
	$(BIN)/pytest -m slow --ignore tests/browser
	$(BIN)/pytest tests/browser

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
	$(MAKE) wheels

wheels: $(BIN)/uv
	@for python in $(PYTHONS); do for platform in $(PLATFORMS); do \
		echo "Wheels for Python $$python on $$platform"; \
		MACOSX_DEPLOYMENT_TARGET=14.0 $(BIN)/uv pip compile --quiet --only-binary :all: \
			--python-version $$python --python-platform $$platform requirements.txt >/dev/null || exit 1; \
	done; done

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
