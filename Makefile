PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --dist worksteal
NODE_BIN := node_modules/.bin
SCRIPT_AND_CSS := "{static,tools}/**/*.{js,ts,css}" eslint.config.js

.PHONY: run lan dev test test-slow lint lint-python lint-templates lint-script format bench messages

# Options go in ARGS, as in: make run ARGS="--port 8080", or make dev ARGS=8080
run: .venv/.run
	$(BIN)/mejapop $(ARGS)

lan: .venv/.run
	$(BIN)/mejapop --lan $(ARGS)

dev: .venv/.run
	$(BIN)/python manage.py runserver $(ARGS)

test: .venv/.dev
	$(PYTEST) --numprocesses auto --maxprocesses 4 -m "not slow" $(ARGS)

# A browser test waits about as long as it works, so even two cores keep four of them going.
test-slow: .venv/.dev
	$(PYTEST) --numprocesses 4 -m slow $(ARGS)

# A failure in one language does not hide those in the others.
lint:
	@$(MAKE) --no-print-directory --keep-going lint-python lint-templates lint-script

lint-python: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-templates: .venv/.dev
	$(BIN)/djlint templates --check --lint

lint-script: node_modules/.installed
	$(NODE_BIN)/prettier --check $(SCRIPT_AND_CSS)
	$(NODE_BIN)/eslint static tools
	$(NODE_BIN)/tsc
	$(NODE_BIN)/tsc --project tools/script_types/tsconfig.worker.json
	node --test tools/browser_floor/floor.test.js

format: .venv/.dev node_modules/.installed
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format --quiet .
	$(BIN)/djlint templates --reformat --warn --quiet
	$(NODE_BIN)/prettier --write --log-level warn $(SCRIPT_AND_CSS)

bench: .venv/.dev
	$(BIN)/python -m tools.benchmarks $(ARGS)

# Needs GNU gettext.
messages: .venv/.run
	$(BIN)/python manage.py makemessages --locale ms --locale zh_Hans --locale zh_Hant \
		--ignore tests --ignore docs --ignore node_modules --add-location file --no-obsolete

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"MejaPop needs Python 3.11 or later. Name one, as in: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[dev]"
	@touch $@ .venv/.run

# Only `lint` and `format` need Node.js.
node_modules/.installed: package.json
	npm install --no-package-lock --no-audit --no-fund --silent
	@touch $@
