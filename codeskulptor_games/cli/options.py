"""Options that several commands share."""

from argparse import ArgumentParser


def add_python(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--python",
        type=int,
        choices=(2, 3),
        help="2 for CodeSkulptor 2, 3 for CodeSkulptor3 (default: chosen from the source)",
    )


def add_download(parser: ArgumentParser) -> None:
    about = "fetch the site's modules that a program imports (default: only from the cache)"
    parser.add_argument("--download", action="store_true", help=about)


def add_assignment(parser: ArgumentParser) -> None:
    parser.add_argument(
        "assignment", metavar="ASSIGNMENT", help="a shipped one, such as memory, or a folder"
    )
