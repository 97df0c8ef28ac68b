"""Reads the command line."""

from argparse import ArgumentParser, HelpFormatter, Namespace, RawDescriptionHelpFormatter
from types import ModuleType


class _Unseen(HelpFormatter):
    """argparse makes a formatter just to check each argument. Colours would cost that 20 ms."""

    def _set_color(self, color: bool) -> None:
        pass


def parse(name: str, summary: str, command: ModuleType, words: list[str]) -> Namespace:
    parser = ArgumentParser(
        prog=f"skulptor {name}",
        description=f"{summary[0].upper()}{summary[1:]}.",
        epilog="example:\n  " + command.EXAMPLE.replace("\n", "\n  "),
        formatter_class=lambda prog: _Unseen(prog, width=80),
    )
    command.add_arguments(parser)
    parser.formatter_class = RawDescriptionHelpFormatter
    return parser.parse_intermixed_args(words)


def overview(commands: dict[str, str], words: list[str]) -> int:
    from importlib.metadata import version

    parser = ArgumentParser(
        prog="skulptor",
        description="Run, grade and compare CodeSkulptor programs on your own machine.",
        epilog="example:\n  skulptor play memory",
        formatter_class=RawDescriptionHelpFormatter,
        suggest_on_error=True,
    )
    parser.add_argument("--version", action="version", version=version("codeskulptor-games"))
    choices = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in commands.items():
        choices.add_parser(name, help=summary)
    parser.parse_args(words)
    parser.print_help()
    return 0
