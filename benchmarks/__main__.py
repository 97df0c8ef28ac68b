"""Measures the product beside its peers. Each part is also a script with options of its own."""

import argparse
import subprocess
import sys
from pathlib import Path

PARTS = {
    "trace": ["tracing.py"],
    "window": ["window.py"],
    "games": ["game_handlers.py"],
    "grade": ["grading.py"],
    "class": ["grading.py", "--class"],
    "compare": ["comparing.py"],
}


def main() -> None:
    parser = argparse.ArgumentParser("python benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", choices=PARTS, help="default: all")
    parser.add_argument("--site", metavar="COMMAND", help="the peer of trace: see tracing.py")
    arguments = parser.parse_args()
    for part in arguments.parts or PARTS:
        script, *options = PARTS[part]
        if part == "trace" and arguments.site:
            options += ["--site", arguments.site]
        print(f"\n== {part}", flush=True)
        subprocess.run([sys.executable, Path(__file__).with_name(script), *options], check=True)


if __name__ == "__main__":
    main()
