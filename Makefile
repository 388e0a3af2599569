PYTHON ?= python3
BIN := .venv/bin

.PHONY: studio build test lint benchmark pictures app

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

# In an environment of its own, so that nothing of the tests gets into it.
app:
	$(PYTHON) -m venv --clear build/env
	build/env/bin/python -m pip install --quiet .
	build/env/bin/python -m pip install --quiet --requirement app/requirements.txt
	build/env/bin/pyinstaller --noconfirm --clean --log-level ERROR app/printkit.spec
	build/env/bin/python app/pack.py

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
