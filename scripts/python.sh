#!/usr/bin/env bash
# Checks packages/python in a virtual environment of its own: ruff, mypy, pytest and the AutoGen example. Build first.
#   scripts/python.sh           installs, then checks
#   scripts/python.sh install   only installs
#   scripts/python.sh lock      rewrites requirements.lock after a change to pyproject.toml
# It exits with 77 if python3 is not suitable.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../packages/python"

example=../../examples/autogen_support.py
bin=.venv/bin

install() {
  if ! python3 -c 'import ensurepip, sys; sys.exit(not (3, 11) <= sys.version_info < (3, 14))' 2>/dev/null; then
    echo "python3 must be 3.11 to 3.13, with the venv module" >&2
    exit 77
  fi
  local wanted
  wanted=$(pwd && python3 --version && cat requirements.lock pyproject.toml)
  [ "$wanted" != "$(cat .venv/installed 2>/dev/null)" ] || return 0
  python3 -m venv --clear .venv
  $bin/pip install --quiet --disable-pip-version-check "$(grep '^uv==' requirements.lock)"
  $bin/uv pip install --quiet --python .venv --requirements requirements.lock
  $bin/uv pip install --quiet --python .venv --no-build-isolation --offline --editable '.[autogen,crewai]'
  echo "$wanted" >.venv/installed
}

check() {
  $bin/ruff check --config pyproject.toml . "$example"
  $bin/ruff format --check --config pyproject.toml . "$example"
  $bin/mypy src "$example" &
  local types=$! status=0
  $bin/pytest --quiet && node ../../examples/autogen-mastra.ts || status=1
  wait "$types" || status=1
  return "$status"
}

case "${1:-check}" in
  check) install; check ;;
  install) install ;;
  lock)
    [ -x $bin/uv ] || install
    $bin/uv pip compile --quiet pyproject.toml --all-extras --group dev --universal --python-version 3.11 \
      --no-header --no-annotate --output-file requirements.lock
    ;;
  *) echo "Usage: scripts/python.sh [install | lock]" >&2; exit 2 ;;
esac
