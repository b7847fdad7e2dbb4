PYTHON ?= python3
BIN := .venv/bin
# Even on two cores a third process helps, since the protocol tests mostly wait.
WORKERS ?= 3
PYTEST := $(BIN)/pytest --numprocesses=$(WORKERS) --dist=worksteal

.PHONY: run test soak test-browser screenshots battle-report check translations reference requirements

run: .venv/runnable
	@$(BIN)/tablewarden run --or-demo

test: .venv/installed
	$(PYTEST)

# The long runs that `make test` leaves out.
soak: .venv/installed
	$(PYTEST) -m soak

# Needs Chromium on the PATH, or its path in CHROMIUM.
test-browser: .venv/installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e ".[browser]"
	$(BIN)/pytest tests/browser

# Retakes docs/pictures/ by playing the demo. It needs Chromium too, and Poppler's pdftoppm.
screenshots: .venv/installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e ".[browser]"
	$(BIN)/python -m tools.screenshots

# Plays a game against the computer, and redraws the replay that opens the README.
battle-report: .venv/installed
	$(BIN)/python -m tools.battle_report

check: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

.venv/runnable: pyproject.toml requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements.txt -e ".[demo]"
	@touch $@

.venv/installed: pyproject.toml requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements.txt -e ".[demo,dev]"
	@touch $@ .venv/runnable

# Adds new messages to the catalogues and drops those that are gone.
translations: .venv/installed
	$(BIN)/python -m tools.messages

# Writes docs/commands.md from the command tree.
reference: .venv/installed
	$(BIN)/python -m tools.reference

# Pins the newest versions that pyproject.toml allows.
requirements:
	rm -rf .venv-pins && $(PYTHON) -m venv .venv-pins
	.venv-pins/bin/python -m pip install --quiet --disable-pip-version-check .
	{ echo "# Made from pyproject.toml by \`make requirements\`."; \
	  .venv-pins/bin/python -m pip freeze --exclude tablewarden; echo "-e ."; } > requirements.txt
	rm -rf .venv-pins
