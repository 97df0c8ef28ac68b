"""Builds the zip that Gradescope takes. It carries this package, which is on no index."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module, metadata
from pathlib import Path

from ...errors import SkulptorError
from ..assignment import Assignment

_COMMENT = b"Made by skulptor gradescope"
_DISTRIBUTION = "codeskulptor-games"
_SCRIPTS = Path(__file__).with_name("templates")
_FOR_THE_WINDOW = re.compile(r"pygame-ce|skia-python")


def write_autograder(assignment: Assignment, path: Path, *, must_confine: bool) -> None:
    if path.exists() and not _is_ours(path):
        raise SkulptorError(f"{path} is there already: choose another --out.")
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.comment = _COMMENT
        for name, data in _members(assignment, must_confine):
            info = zipfile.ZipInfo(name)
            info.create_system = 3  # Unix, whose file modes these are
            info.external_attr = (0o100755 if data.startswith(b"#!") else 0o100644) << 16
            archive.writestr(info, data, zipfile.ZIP_DEFLATED)
    path.write_bytes(content.getvalue())


def _is_ours(path: Path) -> bool:
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return archive.comment == _COMMENT
    return False


def _members(assignment: Assignment, must_confine: bool) -> Iterator[tuple[str, bytes]]:
    for name in ("setup.sh", "run_autograder.sh"):
        script = (_SCRIPTS / name).read_text(encoding="utf-8")  # with Unix line ends, even so
        script = script.replace("CONFINEMENT", "confined" if must_confine else "unconfined")
        yield name.replace("autograder.sh", "autograder"), script.encode()
    needed = [each for each in metadata.requires(_DISTRIBUTION) or [] if "extra ==" not in each]
    lines = [f"{each}\n" for each in needed if not _FOR_THE_WINDOW.match(each)]
    yield "requirements.txt", "".join(lines).encode()
    for file in assignment.files():
        name = file.relative_to(assignment.folder).as_posix()
        yield f"assignment/{assignment.name}/{name}", file.read_bytes()
    yield from _package("codeskulptor_games")


def _package(name: str) -> Iterator[tuple[str, bytes]]:
    """Less the model solutions and the other rubrics."""
    folder = Path(import_module(name).__path__[0])
    for file in sorted(folder.rglob("*")):
        parts = file.relative_to(folder).parts
        if file.is_file() and parts[0] not in ("games", "assignments") and file.suffix != ".pyc":
            yield "/".join(["library", name, *parts]), file.read_bytes()
    yield f"library/{name}/assignments/__init__.py", b""
