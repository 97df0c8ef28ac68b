"""Outside tools that some tests need. CI installs them all, so there a missing one is a failure."""

import os
import shutil
import subprocess
import sys

import pytest


def unavailable(what):
    if os.environ.get("CI"):
        pytest.fail(f"{what} is missing")
    pytest.skip(f"{what} is missing", allow_module_level=True)


def need_program(name):
    return shutil.which(name) or unavailable(name)


def need_module(name):
    try:
        return __import__(name)
    except ImportError as error:
        unavailable(f"{name} ({error})")


def skulptor(*arguments, **options):
    """Run the command as a user would."""
    command = [sys.executable, "-m", "codeskulptor_games", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, **options)
