#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the machine that marks.
set -euo pipefail
umask 022
cd "$(dirname "$0")"

if ! command -v uv >/dev/null; then
    if ! python3 -m pip --version >/dev/null; then
        apt-get update
        apt-get install -y python3-pip
    fi
    python3 -m pip install --target tools 'uv>=0.9,<0.12'
    PATH="$PWD/tools/bin:$PATH"
fi
# If the machine lacks Python 3.14, uv fetches it to where any user can run it.
export UV_PYTHON_INSTALL_DIR="$PWD/python"
uv venv --no-project --clear --python 3.14 venv
uv pip install --python venv/bin/python --compile-bytecode --requirements requirements.txt
venv/bin/python -m compileall -q library
