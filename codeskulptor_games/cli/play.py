"""`skulptor play`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..errors import SkulptorError
from . import run as run_command

EXAMPLE = "skulptor play memory"

_FOLDER = Path(__file__).parent.with_name("games")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", metavar="GAME", help="leave it out to list the games")
    run_command.add_window_arguments(parser)
    parser.set_defaults(watch=False, python=2)  # they are written to paste into CodeSkulptor 2


def run(arguments: Namespace) -> int:
    games = {path.stem: path for path in sorted(_FOLDER.glob("[!_]*.py"))}
    if arguments.game is None:
        for name, path in games.items():
            print(f"{name:<{max(map(len, games))}}  {_summary(path)}")
        print(f"\nPlay one with `{EXAMPLE}`. Their source is in {_FOLDER}")
        return 0
    name = arguments.game.lower().removesuffix(".py").replace("-", "_").replace(" ", "_")
    if name not in games:
        raise SkulptorError(
            f"There is no game called {arguments.game}: choose from {', '.join(games)}, "
            "or use `skulptor run` for a program of your own."
        )
    arguments.program = str(games[name])
    return run_command.run(arguments)


def _summary(path: Path) -> str:
    import ast

    return (ast.get_docstring(ast.parse(path.read_bytes())) or "").partition("\n")[0]
