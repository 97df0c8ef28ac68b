"""`python -m codeskulptor_games` is the `skulptor` command."""

import sys

from .cli import script

if __name__ == "__main__":
    sys.exit(script())
