# Needs only Python 3.11+ and make. uv is fetched into .bootstrap/ if it is not installed.
PYTHON ?= python3
UV := $(shell command -v uv 2>/dev/null || echo .bootstrap/bin/uv)
RUN := $(UV) run --frozen

.PHONY: install demo lab test lint export site benchmark

install: | $(UV)
	$(UV) sync --frozen --no-dev --inexact --extra all
	.venv/bin/python -m compileall -q diaries_nb

demo: install
	.venv/bin/diaries demo

lab: install
	.venv/bin/diaries lab

test: lint
	$(RUN) python tools/install_programs.py
	$(RUN) pytest --numprocesses auto --maxprocesses 8 --dist worksteal -q

lint: install
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy

export: | $(UV)
	$(RUN) nbdev-export

site: | $(UV)
	$(RUN) python tools/course_site.py site

# For example: make benchmark ARGS="--quick", or ARGS="speed --fraction 0.1". ARGS=--help lists the parts.
benchmark: install
	$(RUN) python tools/install_programs.py
	$(RUN) python tools/benchmark.py $(ARGS)

.bootstrap/bin/uv:
	$(PYTHON) -m venv .bootstrap && .bootstrap/bin/pip install --quiet uv || $(PYTHON) -m pip install --quiet --upgrade --target .bootstrap uv
