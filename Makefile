PYTHON ?= python3
BIN := .venv/bin

.PHONY: studio build test lint benchmark pictures

build: .venv/.base
	$(BIN)/printkit build $(ARGS)

studio: .venv/.base
	$(BIN)/printkit studio $(ARGS)

test: .venv/.test
	$(BIN)/pytest -n auto $(ARGS)

lint: .venv/.lint node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

benchmark: .venv/.base
	$(BIN)/python benchmarks/run.py $(ARGS)

pictures: .venv/.test
	$(BIN)/python docs/make_pictures.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.base: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@

# Only for checking the studio's page. printkit itself needs no Node.js.
node_modules/.installed: package.json
	npm install --silent --no-package-lock --no-audit --no-fund
	touch $@
